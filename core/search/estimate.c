#include "core/base/error.h"
#include "core/base/number.h"
#include "core/search/algorithm.h"

static PtCost get_weighted(const PtProblem *problem, PtPlace place)
{
    return pt_problem_weigh(problem, pt_problem_estimate(problem, place));
}

/* Spreads back from the goals, as if every lock were open, and tests each place and move. */
static void audit(PtProblem *problem)
{
    const PtSpace *space = problem->space;
    PtEstimate *estimate = &problem->estimate;
    g_autofree PtMove *moves = g_new(PtMove, space->max_moves);
    g_autofree guint8 *done = g_malloc0(space->n_places);
    PtHeap heap = {0};
    PT_EACH_PLACE (place, problem->open_goals)
        pt_heap_push(&heap, (PtHeapEntry){.state = place});
    estimate->admissible = estimate->consistent = TRUE;
    while (heap.length > 0 && estimate->admissible) {
        const PtHeapEntry entry = pt_heap_pop(&heap);
        if (done[entry.state])
            continue;
        done[entry.state] = TRUE;
        const PtCost h = get_weighted(problem, entry.state);
        if (h > entry.priority) {
            estimate->admissible = estimate->consistent = FALSE;
            estimate->overestimated = entry.state;
            estimate->true_cost = entry.priority;
        }
        const guint n_moves = space->klass->get_predecessors(space, entry.state, moves);
        for (guint i = 0; i < n_moves; i++) {
            estimate->consistent &= get_weighted(problem, moves[i].other) <= moves[i].cost + h;
            if (!done[moves[i].other])
                pt_heap_push(&heap, (PtHeapEntry){.priority = entry.priority + moves[i].cost,
                                                  .state = moves[i].other});
        }
    }
    pt_heap_clear(&heap);
}

static gboolean check_available(const PtSpace *space, PtHeuristic heuristic, GError **error)
{
    const gboolean is_graph = space->klass->get_typed_estimate != NULL;
    if (heuristic == PT_HEURISTIC_TABLE)
        return is_graph ||
               pt_fail(error, PT_ERROR_UNSUPPORTED, _("only a graph has typed estimates"));
    if (heuristic == PT_HEURISTIC_HEX && is_graph)
        return pt_fail(error, PT_ERROR_UNSUPPORTED, _("hex distance needs a grid; use euclidean"));
    if (space->lacks_positions)
        return pt_fail(error, PT_ERROR_UNSUPPORTED,
                       _("%s distance needs a position for every node; use auto, zero or table"),
                       pt_heuristic_names[heuristic].name);
    return TRUE;
}

static PtHeuristic resolve(const PtProblem *problem, gboolean goals_changed)
{
    const PtSpace *space = problem->space;
    const PtSearchOptions *options = &problem->options;
    const PtAlgorithm *algorithm = options->algorithm;
    if (!(algorithm->uses & PT_USES_HEURISTIC) || problem->goals->len == 0)
        return PT_HEURISTIC_ZERO;
    /* Typed estimates are to the goal, so a search that heads for the start has no use for them. */
    const gboolean can_use_table = algorithm->origin != PT_FROM_GOALS;
    if (options->heuristic != PT_HEURISTIC_AUTO &&
        (options->heuristic != PT_HEURISTIC_TABLE || can_use_table))
        return options->heuristic;
    if (space->has_typed_estimates && !goals_changed && can_use_table)
        return PT_HEURISTIC_TABLE;
    if (algorithm->link == PT_LINK_SIGHT)
        return PT_HEURISTIC_EUCLIDEAN;
    return space->is_schematic ? PT_HEURISTIC_ZERO : PT_HEURISTIC_MANHATTAN + space->natural_metric;
}

gboolean pt_problem_choose_estimate(PtProblem *problem, gboolean goals_changed, GError **error)
{
    const PtSpace *space = problem->space;
    PtEstimate *estimate = &problem->estimate;
    *estimate = (PtEstimate){resolve(problem, goals_changed), 1, TRUE, TRUE, PT_NO_PLACE};
    if (estimate->heuristic == PT_HEURISTIC_ZERO)
        return TRUE;
    if (!check_available(space, estimate->heuristic, error))
        return FALSE;

    gboolean sound = FALSE;
    double safe = 0;
    if (estimate->heuristic != PT_HEURISTIC_TABLE) {
        safe = space->klass->get_safe_factor(space, pt_heuristic_get_metric(estimate->heuristic));
        /* A repair that stopped too soon could leave a loop in the path. */
        if (problem->options.heuristic == PT_HEURISTIC_AUTO)
            estimate->factor = safe;
        else
            estimate->factor = problem->options.algorithm->repairs ? MIN(safe, 1) : 1;
        estimate->backward_factor = estimate->factor;
        sound = estimate->factor * problem->options.weight <= safe;
    }
    /* A grid is judged by its rules, which costs nothing; a graph, node by node. */
    estimate->admissible = estimate->consistent = sound;
    if (!sound && space->klass->get_typed_estimate)
        audit(problem);
    /* The audit only covers estimates towards the goals. */
    if (!sound && estimate->admissible)
        estimate->backward_factor = safe > 0 ? safe / problem->options.weight : 0;
    return TRUE;
}

gboolean pt_problem_may_go_by_keys(const PtProblem *problem)
{
    const PtSpace *space = problem->space;
    const PtSearchOptions *options = &problem->options;
    const gboolean may_overflow = (guint64)space->n_places << space->n_keys > PT_MAX_KEYED_STATES;
    return space->n_keys > 0 && !problem->by_keys && !problem->picks &&
           (problem->purpose == PT_PURPOSE_RESULT ||
            (problem->purpose == PT_PURPOSE_WATCHING && may_overflow)) &&
           options->algorithm == &pt_algorithm_astar && options->heuristic == PT_HEURISTIC_AUTO &&
           options->course == PT_COURSE_NONE && options->weight == 1 && !options->tree_search &&
           problem->estimate.heuristic != PT_HEURISTIC_TABLE && !space->has_negative_costs &&
           problem->open_goals->len > 0;
}

char *pt_problem_explain_overestimate(const PtProblem *problem)
{
    const PtSpace *space = problem->space;
    const PtEstimate *estimate = &problem->estimate;
    if (estimate->overestimated != PT_NO_PLACE) {
        g_autofree char *name = pt_world_name_place(space->world, estimate->overestimated);
        if (estimate->heuristic == PT_HEURISTIC_TABLE &&
            pt_problem_is_goal(problem, estimate->overestimated))
            return g_strdup_printf(
                _("The typed estimates seem to be for another goal, since h is not 0 at %s. "
                  "Choose another heuristic, or type them again."),
                name);
        return g_strdup_printf(
            _("The %sestimate at %s is %s, but the goal is only %s away."),
            problem->options.weight == 1 ? "" : _("weighted "), name,
            pt_number_brief((double)get_weighted(problem, estimate->overestimated) / space->scale)
                .text,
            pt_number_brief((double)estimate->true_cost / space->scale).text);
    }
    const char *title = _(pt_heuristic_names[estimate->heuristic].title);
    if (estimate->factor <=
        space->klass->get_safe_factor(space, pt_heuristic_get_metric(estimate->heuristic)))
        return g_strdup_printf(_("A weight of %s lets the estimate exceed the true cost."),
                               pt_number_brief(problem->options.weight).text);
    if (space->klass->get_safe_factor(space, space->natural_metric) < 1)
        return g_strdup_printf(_("%s distance can overestimate here, because some moves cost less "
                                 "than their length. Automatic allows for that."),
                               title);
    return g_strdup_printf(_("%s distance can overestimate here: it counts a diagonal move as "
                             "more than it costs."),
                           title);
}
