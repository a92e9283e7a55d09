#include "core/search/problem.h"

#include "core/base/error.h"
#include "core/base/number.h"
#include "core/search/algorithm.h"

#include <stdlib.h>

static int compare_places(gconstpointer a, gconstpointer b)
{
    const PtPlace first = *(const PtPlace *)a;
    const PtPlace second = *(const PtPlace *)b;
    return (first > second) - (first < second);
}

/* Leaves them sorted. */
static void drop_repeats(GArray *goals)
{
    g_array_sort(goals, compare_places);
    PtPlace *places = (PtPlace *)goals->data;
    guint count = 0;
    for (guint i = 0; i < goals->len; i++) {
        if (count == 0 || places[i] != places[count - 1])
            places[count++] = places[i];
    }
    g_array_set_size(goals, count);
}

PtProblem *pt_problem_new(const PtSpace *space, const PtQuery *query, GError **error)
{
    g_assert(query->start < space->n_places);
    if (!pt_algorithm_accepts(query->options.algorithm, space, error))
        return NULL;

    const PtAlgorithm *algorithm = query->options.algorithm;
    if (query->n_goals == 0 && (algorithm->origin != PT_FROM_START ||
                                algorithm->link != PT_LINK_MOVE || algorithm->sorts_by_h))
        return pt_fail_null(error, PT_ERROR_UNSUPPORTED, _("%s needs a goal"), _(algorithm->title));

    PtProblem *problem = g_atomic_rc_box_new0(PtProblem);
    problem->space = pt_space_ref(space);
    problem->start = pt_space_find_room(space, query->start);
    problem->options = pt_search_options_normalise(&query->options);
    /* Or it would go round a negative cycle for ever. */
    problem->options.no_reopen |= space->has_negative_costs &&
                                  pt_order_infos[algorithm->order].counts_g &&
                                  !problem->options.tree_search;
    if (query->inherited && query->options.algorithm->repairs) {
        g_assert(query->inherited->len == space->n_places);
        problem->inherited = g_array_ref(query->inherited);
    }
    problem->ranks = query->ranks ? g_array_ref(query->ranks) : NULL;
    problem->ranks_by_g = algorithm->order != PT_ORDER_LOWEST_H;
    problem->tie_by_g =
        algorithm->order == PT_ORDER_LOWEST_KEY ? 1 : -(problem->options.ties == PT_TIES_LARGER_G);
    problem->ties_by_name =
        problem->tie_by_g == 0 && (problem->ranks || problem->options.ties == PT_TIES_NAME);
    problem->picks = query->picks ? g_array_ref(query->picks) : NULL;
    problem->purpose = query->purpose;
    problem->goals = pt_places_new();
    problem->open_goals = pt_places_new();
    for (guint i = 0; i < query->n_goals; i++)
        g_assert(query->goals[i] < space->n_places);
    g_array_append_vals(problem->goals, query->goals, query->n_goals);
    g_autoptr(GArray) arrivals = pt_space_list_arrivals(space, query->goals, query->n_goals);
    PT_EACH_PLACE (place, arrivals) {
        if (!pt_space_is_shut(space, place))
            g_array_append_val(problem->open_goals, place);
    }
    drop_repeats(problem->open_goals);
    if (!pt_problem_choose_estimate(problem, query->goals_changed, error))
        g_clear_pointer(&problem, pt_problem_unref);

    return problem;
}

PtProblem *pt_problem_new_for_world(const PtWorld *world, const PtQuery *query, GError **error)
{
    g_autoptr(PtSpace) space = pt_space_new(world, query->options.neighbours, error);
    return space ? pt_problem_new(space, query, error) : NULL;
}

PtProblem *pt_problem_new_by_keys(const PtProblem *plain, PtKeyEstimate *by_keys)
{
    const PtSpace *space = plain->space;
    const PtCost cost = pt_key_estimate_get(
        by_keys, (PtKeyedPlace){plain->start, space->klass->get_keys_at(space, plain->start)});
    if (cost == PT_COST_INFINITE && plain->purpose != PT_PURPOSE_RESULT) {
        pt_key_estimate_free(by_keys);
        return NULL;
    }
    PtProblem *problem = pt_problem_new(
        space,
        &(PtQuery){plain->start, (const PtPlace *)plain->goals->data, plain->goals->len,
                   plain->options, TRUE, .ranks = plain->ranks, .purpose = plain->purpose},
        NULL);
    g_assert(problem);
    problem->by_keys = by_keys;
    problem->is_hopeless = cost == PT_COST_INFINITE;
    /* It stays consistent, and a dead end gets a number. */
    problem->most_by_keys = problem->is_hopeless ? 0 : 2 * cost + 1;
    return problem;
}

static void clear_problem(gpointer data)
{
    PtProblem *problem = data;
    pt_space_unref(problem->space);
    g_array_unref(problem->goals);
    g_array_unref(problem->open_goals);
    g_clear_pointer(&problem->inherited, g_array_unref);
    g_clear_pointer(&problem->ranks, g_array_unref);
    g_clear_pointer(&problem->picks, g_array_unref);
    g_clear_pointer(&problem->by_keys, pt_key_estimate_free);
}

PT_DEFINE_REF_COUNTED(PtProblem, pt_problem, clear_problem)

gboolean pt_problem_is_goal(const PtProblem *problem, PtPlace place)
{
    const GArray *goals = problem->open_goals;
    if (goals->len <= 1)
        return goals->len == 1 && g_array_index(goals, PtPlace, 0) == place;
    return bsearch(&place, goals->data, goals->len, sizeof place, compare_places) != NULL;
}

PtCost pt_problem_estimate(const PtProblem *problem, PtPlace place)
{
    if (problem->estimate.heuristic == PT_HEURISTIC_ZERO)
        return 0;
    const PtSpace *space = problem->space;
    if (problem->estimate.heuristic == PT_HEURISTIC_TABLE)
        return pt_estimate_round(space->klass->get_typed_estimate(space, place));
    const PtMetric metric = pt_heuristic_get_metric(problem->estimate.heuristic);
    double nearest = INFINITY;
    PT_EACH_PLACE (goal, problem->open_goals) {
        const double distance = space->klass->measure(space, metric, place, goal);
        nearest = MIN(nearest, distance);
    }
    return pt_estimate_round(nearest * problem->estimate.factor);
}

PtCost pt_problem_estimate_side(const PtProblem *problem, PtPlace place, PtSide side)
{
    const PtEstimate *estimate = &problem->estimate;
    if (side == PT_SIDE_FORWARD)
        return pt_problem_estimate(problem, place);
    if (estimate->backward_factor == 0)
        return 0;
    return pt_estimate_round(
        estimate->backward_factor *
        problem->space->klass->measure(problem->space, pt_heuristic_get_metric(estimate->heuristic),
                                       problem->start, place));
}

gint64 pt_problem_rank_name(const PtProblem *problem, PtPlace place)
{
    const PtSpace *space = problem->space;
    if (problem->ranks)
        return g_array_index(problem->ranks, guint32, place);
    return space->klass->rank_name ? space->klass->rank_name(space, place) : place;
}

PtCost pt_problem_estimate_state(const PtProblem *problem, PtKeyedPlace at, PtSide side)
{
    if (!problem->by_keys)
        return pt_problem_estimate_side(problem, at.place, side);
    const PtCost cost = pt_key_estimate_get(problem->by_keys, at);
    return MIN(cost, problem->most_by_keys);
}

PtHeapEntry pt_problem_rank(const PtProblem *problem, PtKeyedPlace at, PtSide side, PtCost g,
                            guint32 arrival)
{
    return pt_problem_rank_by(problem, at.place, g, pt_problem_estimate_state(problem, at, side),
                              arrival);
}

guint64 pt_problem_get_budget(const PtProblem *problem)
{
    const PtSearchOptions *options = &problem->options;
    if (options->max_steps > 0)
        return options->max_steps;
    if (options->tree_search)
        return PT_TREE_SEARCH_BUDGET;
    return options->algorithm->bound != PT_BOUND_NONE ? PT_DEEPENING_BUDGET : G_MAXUINT64;
}

static char *doubt_negative_cost(const PtProblem *problem)
{
    const PtSpace *space = problem->space;
    g_autofree PtMove *moves = g_new(PtMove, space->max_moves);
    for (PtPlace place = 0; place < space->n_places; place++) {
        const guint n_moves = space->klass->get_successors(space, place, moves);
        for (guint i = 0; i < n_moves; i++) {
            if (moves[i].cost >= 0)
                continue;
            g_autofree char *from = pt_world_name_place(space->world, place);
            g_autofree char *to = pt_world_name_place(space->world, moves[i].other);
            return g_strdup_printf(
                _("The move from %s to %s costs %s, so a path can grow cheaper after it has been "
                  "passed over. Bellman-Ford allows for that."),
                from, to, pt_number_brief((double)moves[i].cost / space->scale).text);
        }
    }
    return NULL;
}

char *pt_problem_doubt(const PtProblem *problem)
{
    char *negative =
        problem->space->has_negative_costs && problem->options.algorithm->order != PT_ORDER_PASSES
            ? doubt_negative_cost(problem)
            : NULL;
    if (negative)
        return negative;
    if (problem->space->coarse)
        return g_strdup(_("The costs differ so much in size that the smallest had to be rounded."));
    return problem->options.algorithm->doubt(problem);
}
