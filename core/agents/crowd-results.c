#include "core/agents/crowd-results.h"

#include "core/agents/policy.h"

static const PtCrowdRun *find_run(const PtCrowdResults *results, const PtPolicy *policy)
{
    for (guint i = 0; results && i < results->length; i++) {
        if (results->runs[i]->policy == policy)
            return results->runs[i];
    }
    return NULL;
}

PtCrowdResults *pt_crowd_results_new(const PtWorld *world, const GArray *goals,
                                     const PtCrowd *crowd, const PtCrowdResults *earlier,
                                     PtCrowdControl control)
{
    g_autoptr(PtCrowdResults) results = g_atomic_rc_box_new0(PtCrowdResults);
    for (guint i = 0; i < crowd->n_policies; results->length = ++i) {
        const PtPolicy *policy = results->policies[i] = pt_crowd_get_policy(crowd, world, i);
        control.earlier = find_run(earlier, policy);
        PtCrowdRun *run =
            pt_crowd_run_new(world, goals, crowd, policy, &control, &results->refusals[i]);
        results->runs[i] = run ? run : pt_crowd_run_new_standing(world, goals, crowd);
    }
    return pt_is_cancelled(control.cancel) ? NULL : g_steal_pointer(&results);
}

PtCrowdResults *pt_crowd_results_new_standing(const PtWorld *world, const GArray *goals,
                                              const PtCrowd *crowd, const PtCrowdResults *earlier)
{
    g_autoptr(PtCrowdRun) standing = pt_crowd_run_new_standing(world, goals, crowd);
    PtCrowdResults *results = g_atomic_rc_box_new0(PtCrowdResults);
    for (guint i = 0; i < crowd->n_policies; results->length = ++i) {
        results->policies[i] = pt_crowd_get_policy(crowd, world, i);
        const PtCrowdRun *known = find_run(earlier, results->policies[i]);
        results->runs[i] = pt_crowd_run_ref(known ? known : standing);
    }
    return results;
}

PtCrowdResults *pt_crowd_results_new_for_run(PtCrowdRun *run)
{
    PtCrowdResults *results = g_atomic_rc_box_new(PtCrowdResults);
    *results = (PtCrowdResults){1, {run->policy}, {run}};
    return results;
}

static void clear_results(gpointer data)
{
    PtCrowdResults *results = data;
    for (guint i = 0; i < results->length; i++) {
        pt_crowd_run_unref(results->runs[i]);
        g_clear_error(&results->refusals[i]);
    }
}

PT_DEFINE_REF_COUNTED(PtCrowdResults, pt_crowd_results, clear_results)

guint32 pt_crowd_results_get_length(const PtCrowdResults *results)
{
    guint32 length = 0;
    for (guint i = 0; i < results->length; i++)
        length = MAX(length, results->runs[i]->length);
    return length;
}

gboolean pt_crowd_results_has_outcome(const PtCrowdResults *results, PtCrowdOutcome outcome)
{
    for (guint i = 0; i < results->length; i++) {
        if (results->runs[i]->outcome == outcome)
            return TRUE;
    }
    return FALSE;
}

gboolean pt_crowd_results_is_best(const PtCrowdResults *results, guint index)
{
    gboolean best = results->runs[index]->outcome == PT_CROWD_SOLVED;
    for (guint i = 0; i < results->length; i++)
        best &= results->runs[i]->outcome != PT_CROWD_SOLVED ||
                results->runs[i]->sum_of_costs >= results->runs[index]->sum_of_costs;
    return best;
}
