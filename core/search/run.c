#include "core/search/run.h"

#include "core/base/clock.h"
#include "core/base/error.h"
#include "core/search/algorithm.h"

/* After so many steps among keys, it is worth looking for the landmarks. */
#define STEPS_BEFORE_KEYS 16384
#define STEPS_BETWEEN_LOOKS 4096

/* Returns whether it has still not ended, or only for want of memory. */
static gboolean outlasts(PtSearch *search, guint64 n_steps, PtCancel *cancel)
{
    PtOutcome outcome = pt_search_advance(search, 0);
    for (guint64 step = 0;
         step < n_steps && outcome == PT_OUTCOME_RUNNING && !pt_is_cancelled(cancel);
         step += STEPS_BETWEEN_LOOKS)
        outcome = pt_search_advance(search, STEPS_BETWEEN_LOOKS);
    return (outcome == PT_OUTCOME_RUNNING || outcome == PT_OUTCOME_MEMORY_LIMIT) &&
           !pt_is_cancelled(cancel);
}

/* Starts again with an estimate that knows the keys, once the search has shown that to be worth its
 * time. */
static void consider_keys(PtRun *run, PtSearch *search, PtCancel *cancel)
{
    if (!pt_problem_may_go_by_keys(run->problem) || !outlasts(search, STEPS_BEFORE_KEYS, cancel))
        return;
    g_autoptr(PtKeyEstimate) by_keys =
        pt_key_estimate_new(run->problem->space, run->problem->open_goals);
    if (!by_keys || !outlasts(search, pt_key_estimate_get_worth(by_keys), cancel) ||
        !pt_key_estimate_fill(by_keys, cancel))
        return;
    PtProblem *informed = pt_problem_new_by_keys(run->problem, g_steal_pointer(&by_keys));
    if (!informed)
        return;
    pt_problem_unref(run->problem);
    run->problem = informed;
    pt_search_start(search, informed, run->trace);
}

static void search_to_end(PtRun *run, const PtRunControl *control)
{
    g_autoptr(PtSearch) search = pt_search_new(PT_SEARCH_FASTEST);
    const double began = pt_get_processor_time();
    pt_search_share_memory(search, control->held);
    pt_search_start(search, run->problem, run->trace);
    consider_keys(run, search, control->cancel);
    pt_search_finish(search, control->cancel, control->steps_done);
    run->result = pt_search_get_result(search);
    run->seconds = pt_get_processor_time() - began;
}

static gboolean can_repair(const PtRun *earlier, const PtSpace *space, const PtQuery *query)
{
    if (!earlier || !earlier->trace || !query->options.algorithm->repairs)
        return FALSE;
    const PtProblem *before = earlier->problem;
    const PtSearchOptions options = pt_search_options_normalise(&query->options);
    return (before->space->world != space->world || before->start != query->start) &&
           pt_search_options_equal(&before->options, &options) &&
           before->space->klass == space->klass && before->space->n_places == space->n_places &&
           before->space->scale == space->scale && before->goals->len == query->n_goals &&
           memcmp(before->goals->data, query->goals, query->n_goals * sizeof(PtPlace)) == 0;
}

/* See PtQuery.inherited. */
static GArray *list_settled_costs(const PtRun *run)
{
    const PtSpace *space = run->problem->space;
    GArray *costs = g_array_set_size(pt_array_new(PtCost), space->n_places);
    for (PtPlace place = 0; place < space->n_places; place++) {
        const PtCost g = pt_run_get_inherited(run, place);
        g_array_index(costs, PtCost, place) =
            g != PT_COST_INFINITE && pt_space_is_shut(space, place) ? PT_COST_INFINITE : g;
    }
    for (guint32 position = 0; position < run->trace->length; position++) {
        if (pt_trace_get_kind(run->trace, position) != PT_EVENT_VISITED)
            continue;
        const PtEvent event = pt_trace_get(run->trace, position);
        g_array_index(costs, PtCost, event.state) = event.outdated ? PT_COST_INFINITE : event.g;
    }
    return costs;
}

static PtProblem *pose(const PtWorld *world, PtQuery query, const PtRun *earlier, GError **error)
{
    g_autoptr(PtSpace) space = pt_space_new(world, query.options.neighbours, error);
    if (!space)
        return NULL;
    g_autoptr(GArray) settled =
        can_repair(earlier, space, &query) ? list_settled_costs(earlier) : NULL;
    query.inherited = settled ? settled : query.inherited;
    return pt_problem_new(space, &query, error);
}

PtRun *pt_run_new(const PtWorld *world, const PtQuery *query, const PtRunControl *control,
                  GError **error)
{
    static const PtRunControl plain = {0};
    control = control ? control : &plain;
    g_autoptr(PtProblem) problem = pose(world, *query, control->earlier, error);
    return problem ? pt_run_new_for_problem(problem, control, error) : NULL;
}

PtRun *pt_run_new_for_problem(const PtProblem *problem, const PtRunControl *control, GError **error)
{
    if (!control->unrecorded &&
        !pt_memory_has_room(control->held, pt_index_estimate_size(problem->space->n_places, 0)))
        return pt_fail_null(error, PT_ERROR_TOO_BIG,
                            _("there is not enough memory to record %s on a map this large; search "
                              "one at a time"),
                            _(problem->options.algorithm->title));
    g_autoptr(PtRun) run = g_atomic_rc_box_new0(PtRun);
    run->problem = pt_problem_ref(problem);
    run->trace = control->unrecorded ? NULL : pt_trace_new();
    search_to_end(run, control);
    const PtOutcome outcome = run->result.outcome;
    run->nearest = outcome == PT_OUTCOME_NO_PATH || outcome == PT_OUTCOME_GOAL_BLOCKED
                       ? pt_find_nearest_reachable(problem, control->cancel)
                       : PT_NO_PLACE;
    const PtPlatformer *platformer = pt_world_as_platformer(problem->space->world);
    run->has_shortfall = control->explains && platformer && outcome == PT_OUTCOME_NO_PATH &&
                         !pt_platformer_get_spot(platformer, problem->start);
    if (run->has_shortfall && control->sibling && control->sibling->has_shortfall)
        run->shortfall = control->sibling->shortfall;
    else if (run->has_shortfall)
        run->shortfall = pt_platformer_find_shortfall(platformer, problem->start, problem->goals,
                                                      control->cancel);
    if (run->trace && !pt_is_cancelled(control->cancel))
        run->index = pt_index_new(run->trace, control->cancel);
    if (pt_fail_if_cancelled(control->cancel, error))
        return NULL;
    return g_steal_pointer(&run);
}

PtRun *pt_run_new_cheapest(const PtWorld *world, PtQuery query, PtRunControl control)
{
    g_autoptr(PtSpace) space = pt_space_new(world, "", NULL);
    query.options = pt_search_options_default();
    if (space->has_negative_costs)
        query.options.algorithm = &pt_algorithm_bellman_ford;
    /* That turns off typed estimates, which may be wrong. */
    query.goals_changed = TRUE;
    query.purpose = PT_PURPOSE_RESULT;
    query.picks = NULL;
    control.unrecorded = TRUE;
    control.explains = FALSE;
    g_autoptr(PtProblem) problem = pt_problem_new(space, &query, NULL);
    return problem ? pt_run_new_for_problem(problem, &control, NULL) : NULL;
}

PtRun *pt_run_new_blank(const PtProblem *problem)
{
    PtRun *run = g_atomic_rc_box_new(PtRun);
    *run = (PtRun){pt_problem_ref(problem),
                   {.path = pt_array_new(PtWaypoint)},
                   PT_NO_PLACE,
                   .trace = pt_trace_new()};
    return run;
}

static void clear_run(gpointer data)
{
    PtRun *run = data;
    g_clear_pointer(&run->index, pt_index_free);
    g_clear_pointer(&run->trace, pt_trace_free);
    pt_result_clear(&run->result);
    g_free(run->remark.text);
    pt_problem_unref(run->problem);
}

PT_DEFINE_REF_COUNTED(PtRun, pt_run, clear_run)

PtScores pt_run_get_scores(const PtRun *run, const PtLabel *label)
{
    const PtProblem *problem = run->problem;
    const double scale = problem->space->scale;
    const PtCost h = pt_problem_estimate_state(
        problem, pt_states_get(run->trace->states, label->state), label->side);
    const PtCost g = problem->options.algorithm->order == PT_ORDER_LOWEST_H ? 0 : label->g;
    return (PtScores){(double)label->g / scale, (double)h / scale,
                      (double)(g + pt_problem_weigh(problem, h)) / scale};
}

guint64 pt_run_count_expanded(const PtRun *run)
{
    const PtSearchOptions *options = &run->problem->options;
    return run->result.expanded - (options->course == PT_COURSE_CS188 &&
                                   run->result.outcome == PT_OUTCOME_FOUND &&
                                   options->goal_test == PT_GOAL_TEST_EXPAND &&
                                   pt_algorithm_tests_goal(options->algorithm));
}

PtPlace pt_run_get_meeting(const PtRun *run)
{
    if (pt_run_get_algorithm(run)->origin != PT_FROM_BOTH ||
        run->result.outcome != PT_OUTCOME_FOUND)
        return PT_NO_PLACE;
    return run->trace->records[run->trace->length - 1].state;
}

PtMoment pt_run_look(const PtRun *run, double time)
{
    if (!run)
        return (PtMoment){0};
    const guint32 step = (guint32)CLAMP(time, 0, G_MAXUINT32);
    const PtCursor cursor = pt_index_seek(run->index, step);
    return (PtMoment){run, cursor, cursor.step == run->index->n_steps};
}
