/* Dijkstra and A*: take the state with the lowest g + weight * h, where Dijkstra's h is 0. */
#include "core/search/estimate.h"
#include "core/search/heap.h"
#include "core/search/tree.h"

typedef struct {
    PtTree tree;
    PtHeap frontier; /* an improved state is pushed again; its older entry comes out later */
    guint32 arrivals;
} BestFirst;

static void push(BestFirst *self, const PtProgress *progress, PtState state)
{
    const PtProblem *problem = progress->problem;
    const PtPlace place = pt_states_get(progress->states, state).place;
    const PtCost g = (PtCost)self->tree.nodes[state].g;
    PtHeapEntry entry = {
        .priority = g + pt_problem_weigh(problem, pt_problem_estimate(problem, place)),
        .arrival = self->arrivals++,
        .state = state,
    };
    if (problem->options.ties == PT_TIES_LARGER_G)
        entry.tie = -g;
    else if (problem->options.ties == PT_TIES_LIFO)
        entry.tie = -(gint64)entry.arrival;
    else if (problem->options.ties == PT_TIES_NAME)
        entry.tie = problem->space->klass->rank_name
                        ? problem->space->klass->rank_name(problem->space, place)
                        : place;
    pt_heap_push(&self->frontier, entry);
}

static gboolean start(gpointer memory, PtProgress *progress)
{
    BestFirst *self = memory;
    self->frontier.length = 0;
    self->arrivals = 0;
    push(self, progress, pt_tree_start(&self->tree, progress));
    return TRUE;
}

static void step(BestFirst *self, PtProgress *progress)
{
    PtTree *tree = &self->tree;
    const PtState state = pt_heap_pop(&self->frontier).state;
    const guint n_moves = pt_tree_expand(tree, progress, state);
    const PtCost g = (PtCost)tree->nodes[state].g;
    for (guint i = 0; i < n_moves && progress->outcome == PT_OUTCOME_RUNNING; i++) {
        const PtMove *move = &tree->moves[i];
        const PtNode *known = &tree->nodes[move->other];
        if (known->status != PT_NODE_UNSEEN && g + move->cost >= (PtCost)known->g)
            continue;
        if (known->status == PT_NODE_VISITED && progress->problem->options.no_reopen)
            continue;
        pt_tree_reach(tree, progress, state, move);
        push(self, progress, move->other);
    }
}

static void advance(gpointer memory, PtProgress *progress, guint64 until)
{
    BestFirst *self = memory;
    PtHeap *frontier = &self->frontier;
    while (progress->outcome == PT_OUTCOME_RUNNING) {
        if (frontier->length == 0)
            progress->outcome = PT_OUTCOME_NO_PATH;
        else if (self->tree.nodes[frontier->entries[0].state].status != PT_NODE_QUEUED)
            pt_heap_pop(frontier);
        else if (progress->steps < until)
            step(self, progress);
        else
            break;
    }
}

static void clear(gpointer memory)
{
    BestFirst *self = memory;
    pt_tree_clear(&self->tree);
    pt_heap_clear(&self->frontier);
}

static char *doubt(const PtProblem *problem)
{
    const PtEstimate *estimate = &problem->estimate;
    if (!estimate->admissible)
        return pt_problem_explain_overestimate(problem);
    const gboolean breadth_first =
        problem->space->equal_costs && estimate->heuristic == PT_HEURISTIC_ZERO;
    if (problem->options.goal_test == PT_GOAL_TEST_GENERATE && !breadth_first)
        return g_strdup("Stopping when the goal is first seen can miss a cheaper way to it.");
    if (problem->options.no_reopen && !estimate->consistent)
        return g_strdup("The estimates are inconsistent, and visited nodes are never reopened.");
    return NULL;
}

static const PtEngine engine = {sizeof(BestFirst), start, advance, pt_tree_walk_back, clear};

const PtAlgorithm pt_algorithm_dijkstra = {
    .name = "dijkstra",
    .title = "Dijkstra",
    .summary = "Spreads in order of cost so far",
    .uses_priority = TRUE,
    .doubt = doubt,
    .engine = &engine,
    .specialisation = &pt_engine_open_grid,
};

const PtAlgorithm pt_algorithm_astar = {
    .name = "astar",
    .title = "A*",
    .summary = "Leans towards the goal, by cost so far plus an estimate",
    .uses_estimate = TRUE,
    .uses_priority = TRUE,
    .doubt = doubt,
    .engine = &engine,
    .specialisation = &pt_engine_open_grid,
};
