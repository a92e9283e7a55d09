/* Dijkstra, greedy best-first search, A* and the flow field, which is Dijkstra from the goals. */
#include "core/search/best-first.h"

static void push(PtBestFirst *self, const PtSearchState *progress, PtState state)
{
    const PtSide side = pt_tree_get_side(&self->tree, state);
    PtHeapEntry entry = pt_problem_rank(progress->problem, pt_states_get(progress->states, state),
                                        side, (PtCost)self->tree.nodes[state].g, self->arrivals++);
    entry.state = state;
    pt_frontier_push(&self->frontiers[side], entry);
}

gboolean pt_best_first_start(gpointer memory, PtSearchState *progress)
{
    PtBestFirst *self = memory;
    const PtProblem *problem = progress->problem;
    const PtOrigin origin = problem->options.algorithm->origin;
    pt_frontier_reset(&self->frontiers[0], pt_space_get_typical_cost(problem->space));
    pt_frontier_reset(&self->frontiers[1], pt_space_get_typical_cost(problem->space));
    pt_neighbours_prepare(&self->grid, problem);
    self->improves = pt_algorithm_compares_costs(problem->options.algorithm);
    self->reopens = !problem->options.no_reopen;
    self->arrivals = 0;
    self->problem = problem;
    pt_tree_reset(&self->tree, progress);
    if (origin != PT_FROM_GOALS)
        push(self, progress, pt_tree_plant_start(&self->tree, progress));
    for (guint i = 0; origin != PT_FROM_START && i < problem->open_goals->len; i++) {
        const PtState goal = g_array_index(problem->open_goals, PtPlace, i) +
                             (origin == PT_FROM_BOTH ? problem->space->n_places : 0);
        push(self, progress, pt_tree_plant(&self->tree, progress, goal));
    }
    return TRUE;
}

/* Without a branch: which neighbours are improved cannot be predicted. */
static inline gboolean is_improved(const PtBestFirst *self, PtState state, PtCost g)
{
    const PtSearchNode *known = &self->tree.nodes[state];
    return (known->status == PT_NODE_UNSEEN) |
           ((g < (PtCost)known->g) & self->improves &
            (self->reopens | (known->status == PT_NODE_QUEUED)));
}

gboolean pt_best_first_offer(PtBestFirst *self, PtSearchState *progress, PtState parent,
                             const PtMove *move)
{
    if (!is_improved(self, move->other, (PtCost)self->tree.nodes[parent].g + move->cost))
        return FALSE;
    push(self, progress, pt_tree_reach(&self->tree, progress, parent, move));
    return TRUE;
}

guint pt_best_first_step(PtBestFirst *self, PtSearchState *progress, PtState state)
{
    PtTree *tree = &self->tree;
    const guint n_moves = pt_tree_expand(tree, progress, state);
    guint count = 0;
    for (guint i = 0; i < n_moves && progress->outcome == PT_OUTCOME_RUNNING; i++) {
        if (pt_best_first_offer(self, progress, state, &tree->moves[i]))
            tree->moves[count++].other = tree->moves[i].other;
    }
    return count;
}

void pt_best_first_advance(PtBestFirst *self, PtSearchState *progress, guint64 until,
                           PtBestFirstStep step)
{
    const PtProblem *problem = progress->problem;
    const PtSide side = pt_tree_get_side(&self->tree, 0);
    while (progress->outcome == PT_OUTCOME_RUNNING) {
        if (!step)
            pt_best_first_take_batch(self, progress, until);
        const PtHeapEntry *lowest = pt_best_first_peek(self, side);
        if (!lowest) {
            const gboolean found = problem->options.algorithm->floods &&
                                   self->tree.nodes[problem->start].status == PT_NODE_VISITED;
            progress->outcome = found ? PT_OUTCOME_FOUND : PT_OUTCOME_NO_PATH;
            progress->reached = found ? problem->start : PT_NO_STATE;
        } else if (progress->steps >= until) {
            break;
        } else if (step) {
            step(self, progress, pt_best_first_take(self, progress, side, lowest));
        } else {
            pt_best_first_step(self, progress, pt_best_first_take(self, progress, side, lowest));
        }
    }
}

void pt_best_first_clear(gpointer memory)
{
    PtBestFirst *self = memory;
    pt_tree_clear(&self->tree);
    pt_frontier_clear(&self->frontiers[0]);
    pt_frontier_clear(&self->frontiers[1]);
}

char *pt_best_first_doubt(const PtProblem *problem)
{
    const PtEstimate *estimate = &problem->estimate;
    if (!estimate->admissible)
        return pt_problem_explain_overestimate(problem);
    const gboolean breadth_first =
        problem->space->equal_costs && estimate->heuristic == PT_HEURISTIC_ZERO;
    if (problem->options.goal_test == PT_GOAL_TEST_GENERATE && !breadth_first)
        return g_strdup(_("Stopping when the goal is first seen can miss a cheaper way to it."));
    if (problem->options.no_reopen && !estimate->consistent)
        return g_strdup(_("The estimates are inconsistent, and visited nodes are never reopened."));
    return NULL;
}

static void advance(gpointer memory, PtSearchState *progress, guint64 until)
{
    pt_best_first_advance(memory, progress, until, NULL);
}

static char *doubt_greedy(const PtProblem *problem)
{
    return g_strdup(_("Greedy search goes by the estimate alone, and ignores the cost so far."));
}

static const PtEngine engine = {sizeof(PtBestFirst), pt_best_first_start, advance,
                                pt_tree_write_path, pt_best_first_clear};

#define USUAL_SETTINGS \
    (PT_USES_TIES | PT_USES_NEIGHBOUR_ORDER | PT_USES_GOAL_TEST | PT_USES_TREE_SEARCH)

const PtAlgorithm pt_algorithm_dijkstra = {
    .name = "dijkstra",
    .title = N_("Dijkstra"),
    .summary = N_("Spreads in order of cost so far"),
    .uses = USUAL_SETTINGS,
    .order = PT_ORDER_LOWEST_G,
    .doubt = pt_best_first_doubt,
    .engine = &engine,
    .specialisation = &pt_engine_open_grid,
};

const PtAlgorithm pt_algorithm_ucs = {
    .name = "ucs",
    .title = N_("Uniform-cost"),
    .summary = N_("Dijkstra’s search, under the name that courses in AI give it"),
    .uses = USUAL_SETTINGS,
    .order = PT_ORDER_LOWEST_G,
    .doubt = pt_best_first_doubt,
    .engine = &engine,
    .specialisation = &pt_engine_open_grid,
};

const PtAlgorithm pt_algorithm_greedy = {
    .name = "greedy",
    .title = N_("Greedy best-first"),
    .summary = N_("Heads for whatever looks nearest to the goal"),
    .uses = USUAL_SETTINGS | PT_USES_HEURISTIC,
    .order = PT_ORDER_LOWEST_H,
    .doubt = doubt_greedy,
    .engine = &engine,
};

const PtAlgorithm pt_algorithm_astar = {
    .name = "astar",
    .title = "A*",
    .summary = N_("Leans towards the goal, by cost so far plus an estimate"),
    .uses = USUAL_SETTINGS | PT_USES_HEURISTIC | PT_USES_WEIGHT | PT_USES_REOPENING,
    .order = PT_ORDER_LOWEST_F,
    .doubt = pt_best_first_doubt,
    .engine = &engine,
    .specialisation = &pt_engine_open_grid,
};

const PtAlgorithm pt_algorithm_flow = {
    .name = "flow",
    .title = N_("Flow field"),
    .summary = N_("One flood from the goal gives every place its path"),
    .cannot = PT_FEATURE_KEYS,
    .uses = PT_USES_TIES | PT_USES_NEIGHBOUR_ORDER,
    .order = PT_ORDER_LOWEST_G,
    .origin = PT_FROM_GOALS,
    .floods = TRUE,
    .doubt = pt_best_first_doubt,
    .engine = &engine,
};
