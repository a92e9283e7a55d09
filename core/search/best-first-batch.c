/* The inner loop of a best-first search. It takes the steps at which nothing special can happen,
 * with the same events as the general step, but with all that it needs in local variables. */
#include "core/search/best-first.h"

#include "core/trace/writer.h"

#define MOST_EVENTS 4096 /* of a batch, unless one step may have more */
#define CACHE_LINE 64
#define MOVES_AT_ONCE 4 /* of a node, which are tried without a branch */

typedef enum {
    MOVES_FOUR_WAYS,
    MOVES_EIGHT_WAYS,
    MOVES_LISTED,
} Moves;

typedef struct {
    PtBestFirst *search;
    PtProblem problem;
    PtSearchNode *nodes;
    PtTraceWriter log;
    guint64 n_touched;
    guint32 arrivals;
    guint32 n_places;
    PtCost least_beaten; /* 0 if a cheaper way improves a node; otherwise above every g */
    /* Of the step: */
    PtSide side;
    PtState state;
    PtPlace place;
    PtCost g;
} Batch;

/* Whether a node is unseen or has a g above this, or else has a g of 0. One less than all the bits
 * of an unseen node has the highest g, which saves a test. */
PT_ALWAYS_INLINE gboolean may_improve(const PtSearchNode *node, PtCost g)
{
    return (((guint64)node->g - 1) & ((G_GUINT64_CONSTANT(1) << 62) - 1)) >= (guint64)g;
}

/* Reaches a neighbour of the step's state, if that is better. */
PT_ALWAYS_INLINE gboolean reach(Batch *self, PtState state, PtCost g, PtEdgeId edge,
                                gboolean from_both)
{
    PtBestFirst *search = self->search;
    PtSearchNode *node = &self->nodes[state];
    const PtNodeStatus status = node->status;
    if (G_UNLIKELY((status != PT_NODE_UNSEEN) &
                   ((node->g == 0) | ((status == PT_NODE_VISITED) & !search->reopens))))
        return FALSE;
    *node = (PtSearchNode){.g = g, .status = PT_NODE_QUEUED, .parent = self->state, .edge = edge};
    search->tree.touched[self->n_touched++ & search->tree.touched_mask] = state;
    pt_trace_writer_add(&self->log,
                        (status == PT_NODE_QUEUED ? PT_EVENT_IMPROVED : PT_EVENT_FRONTIER) |
                            self->side * PT_RECORD_BACKWARD,
                        state, g, self->state, edge);
    if (from_both)
        pt_best_first_note_meeting(search, state - self->side * self->n_places, self->n_places);
    return TRUE;
}

PT_ALWAYS_INLINE void push(Batch *self, PtState state, PtPlace place, PtCost g, PtCost h)
{
    PtHeapEntry entry = pt_problem_rank_by(&self->problem, place, g, h, self->arrivals++);
    entry.state = state;
    pt_frontier_push(&self->search->frontiers[self->side], entry);
}

/* Most of a step would be spent waiting for the rows above and below. */
PT_ALWAYS_INLINE void prefetch_cells(const Batch *self, PtState state, gssize width)
{
    const PtNeighbours *grid = &self->search->grid;
    const PtPlace place = state - (self->state - self->place);
    if (place - grid->margin >= grid->n_inner)
        return;
    __builtin_prefetch(self->nodes + state - width);
    __builtin_prefetch(self->nodes + state + width);
    __builtin_prefetch(grid->cells + place - width);
    __builtin_prefetch(grid->cells + place);
    __builtin_prefetch(grid->cells + place + width);
    __builtin_prefetch(grid->space->exits + place);
}

/* On the backward side the moves lead into the cell. */
PT_ALWAYS_INLINE void expand_cell(Batch *self, int n_ways, gboolean from_both)
{
    const PtNeighbours *grid = &self->search->grid;
    const PtPlace place = self->place;
    const PtCell cell = pt_neighbours_get_cell(grid, place);
    const gboolean shifted = grid->is_staggered && pt_grid_is_shifted(grid->space->grid, cell);
    const gboolean inward = self->side == PT_SIDE_BACKWARD;
    const PtWay *ways = grid->ways[shifted];
    const guint8 *here = grid->cells + place;
    const PtSearchNode *nodes = self->nodes + self->state;
    const PtCost g = MAX(self->g, self->least_beaten);
    prefetch_cells(self, pt_frontier_foresee(&self->search->frontiers[self->side]), grid->width);
    guint likely = 0;
    /* Without a branch: which neighbours are improved cannot be predicted. */
#pragma GCC unroll 8
    for (int i = n_ways - 1; i >= 0; i--)
        likely = 2 * likely + may_improve(&nodes[ways[i].stride],
                                          g + ways[i].prices[here[inward ? 0 : ways[i].stride]]);
    likely &= grid->in_order[shifted][(inward ? grid->space->entries : grid->space->exits)[place]];
    for (; likely; likely &= likely - 1) {
        const PtWay *way = &ways[__builtin_ctz(likely)];
        const PtPlace next = place + way->stride;
        const PtCost next_g = self->g + way->prices[here[inward ? 0 : way->stride]];
        if (reach(self, self->state + way->stride, next_g,
                  inward ? pt_grid_edge_id(next, pt_direction_reverse(way->direction))
                         : pt_grid_edge_id(place, way->direction),
                  from_both))
            push(self, self->state + way->stride, next, next_g,
                 pt_neighbours_estimate(grid, &self->problem, next,
                                        (PtCell){cell.x + way->offset.x, cell.y + way->offset.y},
                                        self->side));
    }
}

/* As pt_problem_estimate_side(). */
PT_ALWAYS_INLINE PtCost estimate_node(const Batch *self, PtPlace place)
{
    const PtProblem *problem = &self->problem;
    const PtSpace *space = problem->space;
    if (problem->estimate.heuristic == PT_HEURISTIC_ZERO)
        return 0;
    if (problem->estimate.heuristic == PT_HEURISTIC_TABLE || problem->open_goals->len != 1 ||
        self->side == PT_SIDE_BACKWARD)
        return pt_problem_estimate_side(problem, place, self->side);
    return pt_estimate_round(
        space->scale *
        pt_metric_measure(pt_heuristic_get_metric(problem->estimate.heuristic),
                          space->positions[place],
                          space->positions[g_array_index(problem->open_goals, PtPlace, 0)]) *
        problem->estimate.factor);
}

PT_ALWAYS_INLINE void expand_node(Batch *self, gboolean from_both)
{
    const PtSpace *space = self->problem.space;
    const PtAdjacency adjacency = self->side == PT_SIDE_BACKWARD ? space->in : space->out;
    const PtState first = self->state - self->place;
    const PtCost g = MAX(self->g, self->least_beaten);
    const PtMove *end = adjacency.moves + adjacency.starts[self->place + 1];
    for (const PtMove *moves = adjacency.moves + adjacency.starts[self->place]; moves < end;
         moves += MOVES_AT_ONCE) {
        guint likely = 0;
#pragma GCC unroll 4
        for (int i = MOVES_AT_ONCE - 1; i >= 0; i--) {
            const PtMove *move = MIN(moves + i, end - 1);
            likely = 2 * likely + (may_improve(&self->nodes[first + move->other], g + move->cost) &
                                   (moves + i < end));
        }
        for (; likely; likely &= likely - 1) {
            const PtMove *move = moves + __builtin_ctz(likely);
            /* An earlier move may have led to the same node. */
            if (!may_improve(&self->nodes[first + move->other], g + move->cost) ||
                !reach(self, first + move->other, self->g + move->cost, move->edge, from_both))
                continue;
            /* The search will be there some steps from now. */
            const char *ahead = (const char *)(adjacency.moves + adjacency.starts[move->other]);
            __builtin_prefetch(ahead);
            __builtin_prefetch(ahead + CACHE_LINE);
            push(self, first + move->other, move->other, self->g + move->cost,
                 estimate_node(self, move->other));
        }
    }
    const PtState soon = pt_frontier_foresee(&self->search->frontiers[self->side]);
    if (soon == PT_NO_STATE)
        return;
    const PtMove *move = adjacency.moves + adjacency.starts[soon - first];
    const PtMove *last = adjacency.moves + adjacency.starts[soon - first + 1] - 1;
    for (int i = 0; i < MOVES_AT_ONCE && move <= last; i++) {
        const PtPlace other = MIN(move + i, last)->other;
        __builtin_prefetch(self->nodes + first + other);
        __builtin_prefetch(space->positions + other);
        __builtin_prefetch(adjacency.starts + other);
    }
}

PT_ALWAYS_INLINE gboolean is_special(const Batch *self, Moves moves, PtState state, PtPlace place)
{
    const PtTree *tree = &self->search->tree;
    const PtNeighbours *grid = &self->search->grid;
    return (state - tree->first_goal <= tree->last_goal - tree->first_goal &&
            pt_problem_is_goal(self->search->problem, place)) ||
           self->nodes[state].g > PT_LARGEST_G / 2 ||
           (moves != MOVES_LISTED && (place - grid->margin >= grid->n_inner ||
                                      (grid->space->linked && grid->space->linked[place])));
}

PT_ALWAYS_INLINE void take_steps(PtBestFirst *search, PtSearchState *progress, guint64 until,
                                 Moves moves, PtOrigin origin)
{
    const guint most_moves =
        moves == MOVES_LISTED ? progress->problem->space->max_moves : PT_N_DIRECTIONS;
    const guint n_steps =
        (guint)MIN(until - progress->steps, MAX(MOST_EVENTS / (most_moves + 1), 1));
    Batch self = {search,
                  *progress->problem,
                  search->tree.nodes,
                  pt_trace_writer_open(progress->trace, n_steps * (most_moves + 1)),
                  search->tree.n_touched,
                  search->arrivals,
                  progress->problem->space->n_places,
                  search->improves ? 0 : PT_LARGEST_G,
                  .state = PT_NO_STATE};
    guint64 step = progress->steps;
    for (const guint64 end = step + n_steps; step < end; step++) {
        self.side = origin == PT_FROM_BOTH ? step % 2 : origin == PT_FROM_GOALS;
        const PtHeapEntry *lowest = pt_frontier_peek(&search->frontiers[self.side], self.nodes);
        if (!lowest ||
            (origin == PT_FROM_BOTH &&
             pt_best_first_have_met(search, lowest,
                                    pt_frontier_peek(&search->frontiers[!self.side], self.nodes))))
            break;
        const PtState state = lowest->state;
        const PtPlace place = state - (origin == PT_FROM_BOTH ? self.side * self.n_places : 0);
        if (G_UNLIKELY(is_special(&self, moves, state, place)))
            break;
        pt_frontier_pop(&search->frontiers[self.side], lowest);
        self.state = state;
        self.place = place;
        self.g = self.nodes[state].g;
        self.nodes[state].status = PT_NODE_VISITED;
        pt_trace_writer_add(&self.log, PT_EVENT_VISITED | self.side * PT_RECORD_BACKWARD, state,
                            self.g, PT_NO_STATE, PT_NO_EDGE);
        if (moves == MOVES_LISTED)
            expand_node(&self, origin == PT_FROM_BOTH);
        else
            expand_cell(&self, moves == MOVES_FOUR_WAYS ? 4 : PT_N_DIRECTIONS,
                        origin == PT_FROM_BOTH);
    }
    progress->steps = step;
    search->arrivals = self.arrivals;
    search->tree.n_touched = self.n_touched;
    pt_trace_writer_close(&self.log, progress->trace, self.state);
}

void pt_best_first_take_batch(PtBestFirst *self, PtSearchState *progress, guint64 until)
{
    const PtProblem *problem = progress->problem;
    const PtSpace *space = problem->space;
    const PtOrigin origin = problem->options.algorithm->origin;
    if (progress->steps >= until || self->tree.watches || problem->picks || space->n_keys > 0 ||
        space->has_negative_costs || !(self->grid.space || space->out.starts))
        return;
    Moves moves = MOVES_LISTED;
    if (self->grid.space)
        moves = self->grid.space->order.length <= 4 ? MOVES_FOUR_WAYS : MOVES_EIGHT_WAYS;
    /* The usual cases are compiled apart. */
    if (origin != PT_FROM_START)
        take_steps(self, progress, until, moves, origin);
    else if (moves == MOVES_FOUR_WAYS)
        take_steps(self, progress, until, MOVES_FOUR_WAYS, PT_FROM_START);
    else if (moves == MOVES_EIGHT_WAYS)
        take_steps(self, progress, until, MOVES_EIGHT_WAYS, PT_FROM_START);
    else
        take_steps(self, progress, until, MOVES_LISTED, PT_FROM_START);
}
