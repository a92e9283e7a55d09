#include "core/agents/trial.h"

static const PtCrowdRun *find_run(const PtTrial *trial, const PtPolicy *policy)
{
    for (guint i = 0; trial && i < trial->length; i++) {
        if (trial->runs[i]->policy == policy)
            return trial->runs[i];
    }
    return NULL;
}

PtTrial *pt_trial_new(const PtWorld *world, const GArray *goals, const PtCrowd *crowd,
                      const PtTrial *earlier, PtCrowdControl control)
{
    g_autoptr(PtTrial) trial = g_atomic_rc_box_new0(PtTrial);
    for (guint i = 0; i < crowd->n_policies; trial->length = ++i) {
        const PtPolicy *policy = trial->policies[i] = pt_crowd_get_policy(crowd, world, i);
        control.earlier = find_run(earlier, policy);
        PtCrowdRun *run =
            pt_crowd_run_new(world, goals, crowd, policy, &control, &trial->refusals[i]);
        trial->runs[i] = run ? run : pt_crowd_run_new_standing(world, goals, crowd);
    }
    return pt_is_cancelled(control.cancel) ? NULL : g_steal_pointer(&trial);
}

PtTrial *pt_trial_new_standing(const PtWorld *world, const GArray *goals, const PtCrowd *crowd,
                               const PtTrial *earlier)
{
    g_autoptr(PtCrowdRun) standing = pt_crowd_run_new_standing(world, goals, crowd);
    PtTrial *trial = g_atomic_rc_box_new0(PtTrial);
    for (guint i = 0; i < crowd->n_policies; trial->length = ++i) {
        trial->policies[i] = pt_crowd_get_policy(crowd, world, i);
        const PtCrowdRun *known = find_run(earlier, trial->policies[i]);
        trial->runs[i] = pt_crowd_run_ref(known ? known : standing);
    }
    return trial;
}

PtTrial *pt_trial_new_for_run(PtCrowdRun *run)
{
    PtTrial *trial = g_atomic_rc_box_new(PtTrial);
    *trial = (PtTrial){1, {run->policy}, {run}};
    return trial;
}

PtTrial *pt_trial_ref(const PtTrial *trial)
{
    return g_atomic_rc_box_acquire((PtTrial *)trial);
}

static void clear_trial(gpointer data)
{
    PtTrial *trial = data;
    for (guint i = 0; i < trial->length; i++) {
        pt_crowd_run_unref(trial->runs[i]);
        g_clear_error(&trial->refusals[i]);
    }
}

void pt_trial_unref(PtTrial *trial)
{
    g_atomic_rc_box_release_full(trial, clear_trial);
}

guint32 pt_trial_get_length(const PtTrial *trial)
{
    guint32 length = 0;
    for (guint i = 0; i < trial->length; i++)
        length = MAX(length, trial->runs[i]->length);
    return length;
}

gboolean pt_trial_has_outcome(const PtTrial *trial, PtCrowdOutcome outcome)
{
    for (guint i = 0; i < trial->length; i++) {
        if (trial->runs[i]->outcome == outcome)
            return TRUE;
    }
    return FALSE;
}

gboolean pt_trial_is_best(const PtTrial *trial, guint index)
{
    gboolean best = trial->runs[index]->outcome == PT_CROWD_SOLVED;
    for (guint i = 0; i < trial->length; i++)
        best &= trial->runs[i]->outcome != PT_CROWD_SOLVED ||
                trial->runs[i]->sum_of_costs >= trial->runs[index]->sum_of_costs;
    return best;
}
