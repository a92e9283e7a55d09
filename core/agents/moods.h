/* How an agent feels, and what it says. Both follow from the run, so they rewind with it. */
#pragma once

#include "core/agents/crowd-run.h"

/* For an agent that is on the map. `since`, which may be NULL, is set to how many ticks it has felt
 * so, counting no further back than a few. */
PtMood pt_crowd_run_get_mood(const PtCrowdRun *run, guint agent, guint32 tick, guint *since);

/* What those without phrases of their own say, unless the crowd has a character for everyone. */
extern const PtCharacter pt_stock_character;

/* The phrase that it says in its `turn`, one after another from 0; it never repeats the last if it
 * has another. The caller frees it. */
char *pt_crowd_run_get_phrase(const PtCrowdRun *run, guint agent, PtMood mood, guint32 turn);

/* Lines of text as a character holds them: trimmed, without blank ones, and interned. NULL if there
 * are none. */
const char *pt_phrases_tidy(const char *lines);
