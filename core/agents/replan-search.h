/* The search behind one of a reactive agent's plannings, run again with a trace. */
#pragma once

#include "core/agents/crowd-run.h"

/* Where `other` stood when it was `agent`'s turn at `tick`; PT_NO_PLACE if it was off the map. */
PtPlace pt_crowd_run_locate_at_turn(const PtCrowdRun *run, guint agent, guint32 tick, guint other);

/* `index` is among the agent's plannings, under a reactive policy. NULL only if cancelled. */
PtRun *pt_crowd_run_search_again(const PtCrowdRun *run, guint agent, guint index, PtCancel *cancel);
