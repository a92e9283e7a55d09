#include "core/search/run.h"

#include "core/search/nearest.h"

static void search_to_end(PtRun *run, const PtRunControl *control)
{
    g_autoptr(PtSearch) search = pt_search_new(PT_SEARCH_FASTEST);
    pt_search_start(search, run->problem, run->trace);
    pt_search_finish(search, control->cancellable, control->steps_done);
    run->result = pt_search_get_result(search);
}

PtRun *pt_run_new(const PtWorld *world, const PtQuery *query, const PtRunControl *control,
                  GError **error)
{
    static const PtRunControl plain = {0};
    control = control ? control : &plain;
    PtProblem *problem = pt_problem_new_for_world(world, query, error);
    if (!problem)
        return NULL;

    g_autoptr(PtRun) run = g_atomic_rc_box_new0(PtRun);
    run->problem = problem;
    run->trace = control->unrecorded ? NULL : pt_trace_new();
    search_to_end(run, control);
    const PtOutcome outcome = run->result.outcome;
    run->nearest = outcome == PT_OUTCOME_NO_PATH || outcome == PT_OUTCOME_GOAL_BLOCKED
                       ? pt_find_nearest_reachable(problem, control->cancellable)
                       : PT_NO_PLACE;
    if (run->trace && !g_cancellable_is_cancelled(control->cancellable))
        run->index = pt_index_new(run->trace, control->cancellable);
    if (g_cancellable_set_error_if_cancelled(control->cancellable, error))
        return NULL;
    return g_steal_pointer(&run);
}

PtRun *pt_run_ref(const PtRun *run)
{
    return g_atomic_rc_box_acquire((PtRun *)run);
}

static void clear_run(gpointer data)
{
    PtRun *run = data;
    g_clear_pointer(&run->index, pt_index_free);
    g_clear_pointer(&run->trace, pt_trace_free);
    pt_result_clear(&run->result);
    pt_problem_unref(run->problem);
}

void pt_run_unref(PtRun *run)
{
    g_atomic_rc_box_release_full(run, clear_run);
}

PtScores pt_run_get_scores(const PtRun *run, const PtLabel *label)
{
    const PtProblem *problem = run->problem;
    const double scale = problem->space->scale;
    const PtCost h = pt_problem_estimate(problem, pt_run_get_place(run, label->state));
    return (PtScores){(double)label->g / scale, (double)h / scale,
                      (double)(label->g + pt_problem_weigh(problem, h)) / scale};
}
