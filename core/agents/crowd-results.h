/* One crowd under each of its policies, to show side by side. Immutable and reference counted. */
#pragma once

#include "core/agents/plan.h"

typedef struct {
    guint length;
    const PtPolicy *policies[PT_MOST_PANES]; /* NULL for a plan from elsewhere */
    PtCrowdRun *runs[PT_MOST_PANES];         /* one that only stands where there is a refusal */
    GError *refusals[PT_MOST_PANES];
} PtCrowdResults;

/* `earlier` is as in PtCrowdControl, and may be NULL. Returns NULL only if cancelled. */
PtCrowdResults *pt_crowd_results_new(const PtWorld *world, const GArray *goals,
                                     const PtCrowd *crowd, const PtCrowdResults *earlier,
                                     PtCrowdControl control);

/* Something to show meanwhile: the runs of `earlier`, which may be NULL, where it has the policy,
 * and otherwise everybody at their start. */
PtCrowdResults *pt_crowd_results_new_standing(const PtWorld *world, const GArray *goals,
                                              const PtCrowd *crowd, const PtCrowdResults *earlier);

/* Takes the run. */
PtCrowdResults *pt_crowd_results_new_for_run(PtCrowdRun *run);

PtCrowdResults *pt_crowd_results_ref(const PtCrowdResults *results);
void pt_crowd_results_unref(PtCrowdResults *results);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtCrowdResults, pt_crowd_results_unref)

/* The tick at which the last run ends. */
guint32 pt_crowd_results_get_length(const PtCrowdResults *results);

gboolean pt_crowd_results_has_outcome(const PtCrowdResults *results, PtCrowdOutcome outcome);

/* Whether all arrive unscathed in that run, and in no other at a lower sum of costs. */
gboolean pt_crowd_results_is_best(const PtCrowdResults *results, guint index);
