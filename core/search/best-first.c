/* Dijkstra, greedy best-first search, A* and the flow field, which is Dijkstra from the goals. */
#include "core/search/best-first.h"

PT_ALWAYS_INLINE void push_by(PtBestFirst *self, const PtProblem *problem, PtState state,
                              PtPlace place, PtSide side, PtCost h)
{
    PtHeapEntry entry =
        pt_problem_rank_by(problem, place, (PtCost)self->tree.nodes[state].g, h, self->arrivals++);
    entry.state = state;
    pt_frontier_push(&self->frontiers[side], entry);
}

PT_ALWAYS_INLINE void push(PtBestFirst *self, const PtSearchState *progress, PtState state)
{
    const PtSide side = pt_tree_get_side(&self->tree, state);
    const PtPlace place = pt_states_get(progress->states, state).place;
    push_by(self, progress->problem, state, place, side,
            pt_problem_estimate_side(progress->problem, place, side));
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

PT_ALWAYS_INLINE gboolean offer(PtBestFirst *self, PtSearchState *progress, PtState parent,
                                const PtMove *move)
{
    if (!is_improved(self, move->other, (PtCost)self->tree.nodes[parent].g + move->cost))
        return FALSE;
    push(self, progress, pt_tree_reach(&self->tree, progress, parent, move));
    return TRUE;
}

gboolean pt_best_first_offer(PtBestFirst *self, PtSearchState *progress, PtState parent,
                             const PtMove *move)
{
    return offer(self, progress, parent, move);
}

/* Most of a step is spent waiting for the rows above and below. `first` is the side's first state.
 */
PT_ALWAYS_INLINE void prefetch_around(const PtBestFirst *self, PtSide side, PtState first)
{
    const PtGridSpace *space = self->grid.space;
    const PtState state = pt_frontier_foresee(&self->frontiers[side]);
    const guint width = (guint)space->grid->width;
    const PtPlace place = state - first;
    if (place < width || place >= space->space.n_places - width)
        return;
    __builtin_prefetch(self->tree.nodes + state - width);
    __builtin_prefetch(self->tree.nodes + state + width);
    __builtin_prefetch(space->grid->cells + place - width);
    __builtin_prefetch(space->grid->cells + place);
    __builtin_prefetch(space->grid->cells + place + width);
    __builtin_prefetch(space->exits + place);
}

/* The same as offering each of the space's moves. On the backward side they lead into the cell. */
PT_ALWAYS_INLINE guint offer_neighbours(PtBestFirst *self, PtSearchState *progress, PtState state,
                                        PtPlace place, PtSide side)
{
    const PtNeighbours *grid = &self->grid;
    const PtCell cell = pt_neighbours_get_cell(grid, place);
    const gboolean shifted = grid->is_staggered && pt_grid_is_shifted(grid->space->grid, cell);
    const gboolean inward = side == PT_SIDE_BACKWARD;
    const PtWay *ways = grid->ways[shifted];
    const guint8 *here = grid->space->grid->cells + place;
    const PtSearchNode *nodes = self->tree.nodes + state;
    const PtCost g = self->improves ? (PtCost)nodes->g : PT_LARGEST_G;
    prefetch_around(self, side, state - place);
    guint likely = 0;
    for (guint open =
             grid->in_order[shifted][(inward ? grid->space->entries : grid->space->exits)[place]];
         open; open &= open - 1) {
        const PtWay *way = &ways[__builtin_ctz(open)];
        const PtSearchNode *known = &nodes[way->stride];
        const gboolean is_better = (known->status == PT_NODE_UNSEEN) |
                                   (g + way->prices[here[inward ? 0 : way->stride]] < known->g);
        likely |= open & -open & -(guint)is_better;
    }
    guint count = 0;
    for (; likely && progress->outcome == PT_OUTCOME_RUNNING; likely &= likely - 1) {
        const PtWay *way = &ways[__builtin_ctz(likely)];
        const PtPlace next = place + way->stride;
        const PtMove move = {way->prices[here[inward ? 0 : way->stride]], state + way->stride,
                             inward ? pt_grid_edge_id(next, pt_direction_reverse(way->direction))
                                    : pt_grid_edge_id(place, way->direction)};
        if (!self->reopens && nodes[way->stride].status == PT_NODE_VISITED)
            continue;
        pt_tree_reach(&self->tree, progress, state, &move);
        push_by(self, progress->problem, move.other, next, side,
                pt_neighbours_estimate(grid, progress->problem, next,
                                       (PtCell){cell.x + way->offset.x, cell.y + way->offset.y},
                                       side));
        self->tree.moves[count++].other = move.other;
    }
    return count;
}

PT_ALWAYS_INLINE guint step_anywhere(PtBestFirst *self, PtSearchState *progress, PtState state)
{
    PtTree *tree = &self->tree;
    const PtGridSpace *grid = self->grid.space;
    if (!pt_tree_visit(tree, progress, state))
        return 0;
    if (grid) {
        const gboolean is_forward = pt_tree_get_side(tree, state) == PT_SIDE_FORWARD;
        const PtPlace place = is_forward ? state : state - tree->first_backward;
        if (G_LIKELY(!grid->linked || !grid->linked[place]))
            return is_forward ? offer_neighbours(self, progress, state, place, PT_SIDE_FORWARD)
                              : offer_neighbours(self, progress, state, place, PT_SIDE_BACKWARD);
    }
    const guint n_moves = pt_tree_list_moves(tree, progress, state);
    guint count = 0;
    for (guint i = 0; i < n_moves && progress->outcome == PT_OUTCOME_RUNNING; i++) {
        if (offer(self, progress, state, &tree->moves[i]))
            tree->moves[count++].other = tree->moves[i].other;
    }
    return count;
}

guint pt_best_first_step(PtBestFirst *self, PtSearchState *progress, PtState state)
{
    return step_anywhere(self, progress, state);
}

/* Without `step`, it takes the usual ones. */
PT_ALWAYS_INLINE void advance_by(PtBestFirst *self, PtSearchState *progress, guint64 until,
                                 PtBestFirstStep step)
{
    const PtProblem *problem = progress->problem;
    const PtSide side = pt_tree_get_side(&self->tree, 0);
    while (progress->outcome == PT_OUTCOME_RUNNING) {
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
            step_anywhere(self, progress, pt_best_first_take(self, progress, side, lowest));
        }
    }
}

void pt_best_first_advance(PtBestFirst *self, PtSearchState *progress, guint64 until,
                           PtBestFirstStep step)
{
    advance_by(self, progress, until, step);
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
    advance_by(memory, progress, until, NULL);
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
