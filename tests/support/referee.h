/* The rules for agents written again, on top of reference.h. Of a run it reads only where each
 * agent is at each tick, and the figures that it checks. */
#pragma once

#include "core/agents/crowd-run.h"
#include "core/doc/document.h"

/* Asserts that every agent enters, moves and leaves legally, that none meet unless the policy is
 * to ignore each other, and that the run's outcome and figures say what happened. */
void referee_check(const PtDocument *document, const PtCrowdRun *run);

#define REFEREE_MOST_AGENTS 3
#define REFEREE_UNSOLVABLE G_MAXUINT

/* The least sum of costs, by trying everything, for a few placed agents with goals of their own on
 * a world of at most 32 places. */
guint referee_find_optimum(const PtDocument *document);
