/* Where every agent is at every tick, as another solver gives it. */
#pragma once

#include "core/agents/crowd-run.h"

typedef struct {
    guint n_agents;
    guint32 n_ticks;
    GArray *places; /* PtPlace, by tick * n_agents + agent; PT_NO_PLACE off the map */
    GArray *goals;  /* PtPlace by agent; empty if the plan does not say */
} PtPlan;

PtPlan *pt_plan_new(void);
PT_DECLARE_REF_COUNTED(PtPlan, pt_plan)

/* Plays the plan and notes its faults. If `crowd` has as many agents on the same starts, they are
 * its agents, with their goals and the changes on the way; otherwise the plan brings its own.
 * Every agent must be on the map at some tick. */
PtCrowdRun *pt_plan_play(const PtPlan *plan, const PtWorld *world, const GArray *goals,
                         const PtCrowd *crowd, PtCancel *cancel);

/* Whether pt_plan_play() would use the crowd's agents; the error says why not. */
gboolean pt_plan_fits(const PtPlan *plan, const PtWorld *world, const GArray *goals,
                      const PtCrowd *crowd, GError **error);

static inline PtPlace pt_plan_get(const PtPlan *plan, guint agent, guint32 tick)
{
    return g_array_index(plan->places, PtPlace,
                         (gsize)MIN(tick, plan->n_ticks - 1) * plan->n_agents + agent);
}
