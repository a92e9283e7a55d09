/* Lowers a plan's sum of costs. */
#pragma once

#include "core/agents/puzzle.h"

/* Until the puzzle's `refine_until`, or until it has long found nothing to gain. */
void pt_refine(const PtPuzzle *puzzle, GPtrArray *courses);
