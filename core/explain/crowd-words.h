/* What happens in a crowd, in words. All text is plain, and the caller frees it. */
#pragma once

#include "core/agents/crowd-run.h"

/* How the run ends and why, naming the agents concerned. */
char *pt_explain_crowd(const PtCrowdRun *run);

/* What one agent is doing at a tick, and who is in its way. */
char *pt_explain_agent(const PtCrowdRun *run, guint agent, guint32 tick);

/* The same in a few words, for a list. */
char *pt_explain_agent_briefly(const PtCrowdRun *run, guint agent, guint32 tick);

/* "A waits for B, who waits for A." */
char *pt_explain_waiting(const PtCrowdRun *run, guint agent, guint32 tick);

char *pt_explain_fault(const PtCrowdRun *run, const PtFault *fault);

/* Why the path was worked out, and what came of it: "Blocked by Orc", "12 moves (was 8)". */
char *pt_explain_planning_cause(const PtCrowdRun *run, const PtPlanning *planning);
char *pt_explain_planning_result(const PtPlanning *planning);

/* The same in full, to go with its search. */
char *pt_explain_planning(const PtCrowdRun *run, const PtPlanning *planning);

typedef enum {
    PT_CROWD_COLUMN_POLICY,
    PT_CROWD_COLUMN_ARRIVALS,
    PT_CROWD_COLUMN_COSTS,
    PT_CROWD_COLUMN_MAKESPAN,
    PT_CROWD_COLUMN_WAITS,
    PT_CROWD_COLUMN_REPLANS,
    PT_CROWD_COLUMN_COLLISIONS,
    PT_CROWD_COLUMN_OUTCOME,
    PT_N_CROWD_COLUMNS,
} PtCrowdColumn;

extern const PtName pt_crowd_column_names[];

/* `run` is NULL if the policy refuses the crowd, and `policy` for a plan from elsewhere. */
char *pt_crowd_format_cell(const PtCrowdRun *run, const PtPolicy *policy, PtCrowdColumn column);
