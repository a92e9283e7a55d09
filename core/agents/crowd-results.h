/* One crowd under each of its policies, to show side by side. Immutable and reference counted. */
#pragma once

#include "core/agents/crowd-run.h"

typedef struct {
    guint length;
    const PtPolicy *policies[PT_MOST_PANES]; /* NULL for a plan from elsewhere */
    PtCrowdRun *runs[PT_MOST_PANES]; /* if the policy refuses, everybody stays at the start */
    GError *refusals[PT_MOST_PANES];
} PtCrowdResults;

/* `earlier` is as in PtCrowdControl, and may be NULL. Returns NULL only if cancelled. */
PtCrowdResults *pt_crowd_results_new(const PtWorld *world, const GArray *goals,
                                     const PtCrowd *crowd, const PtCrowdResults *earlier,
                                     PtCrowdControl control);

/* A placeholder while the real results are computed. It keeps the runs of `earlier`, which may be
 * NULL, for policies that it has. Otherwise every agent stands at its start. */
PtCrowdResults *pt_crowd_results_new_standing(const PtWorld *world, const GArray *goals,
                                              const PtCrowd *crowd, const PtCrowdResults *earlier);

/* Takes the run. */
PtCrowdResults *pt_crowd_results_new_for_run(PtCrowdRun *run);

PT_DECLARE_REF_COUNTED(PtCrowdResults, pt_crowd_results)

/* The tick at which the last run ends. */
guint32 pt_crowd_results_get_length(const PtCrowdResults *results);

gboolean pt_crowd_results_has_outcome(const PtCrowdResults *results, PtCrowdOutcome outcome);

/* Whether all agents arrive without a fault in that run, and no other such run has a lower sum of
 * costs. */
gboolean pt_crowd_results_is_best(const PtCrowdResults *results, guint index);
