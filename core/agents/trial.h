/* One crowd under each of its policies, to show side by side. Immutable and reference counted. */
#pragma once

#include "core/agents/plan.h"

typedef struct {
    guint length;
    const PtPolicy *policies[PT_MOST_PANES]; /* NULL for a plan from elsewhere */
    PtCrowdRun *runs[PT_MOST_PANES];         /* one that only stands where there is a refusal */
    GError *refusals[PT_MOST_PANES];
} PtTrial;

/* `earlier` is as in PtCrowdControl, and may be NULL. Returns NULL only if cancelled. */
PtTrial *pt_trial_new(const PtWorld *world, const GArray *goals, const PtCrowd *crowd,
                      const PtTrial *earlier, PtCrowdControl control);

/* Something to show meanwhile: the runs of `earlier`, which may be NULL, where it has the policy,
 * and otherwise everybody at their start. */
PtTrial *pt_trial_new_standing(const PtWorld *world, const GArray *goals, const PtCrowd *crowd,
                               const PtTrial *earlier);

/* Takes the run. */
PtTrial *pt_trial_new_for_run(PtCrowdRun *run);

PtTrial *pt_trial_ref(const PtTrial *trial);
void pt_trial_unref(PtTrial *trial);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtTrial, pt_trial_unref)

/* The tick at which the last run ends. */
guint32 pt_trial_get_length(const PtTrial *trial);

gboolean pt_trial_has_outcome(const PtTrial *trial, PtCrowdOutcome outcome);

/* Whether all arrive unscathed in that run, and in no other at a lower sum of costs. */
gboolean pt_trial_is_best(const PtTrial *trial, guint index);
