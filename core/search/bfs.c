/* Breadth-first search: a first-in, first-out frontier, and each state queued once. From both ends
 * it is still one queue, which makes the sides take turns a whole layer at a time; so the first
 * place that both have seen lies on a path of the fewest moves. */
#include "core/search/tree.h"

typedef struct {
    PtTree tree;
    GArray *queue; /* PtState */
    guint head;
    guint waiting[2]; /* by side */
    gboolean from_both;
} Bfs;

static void enqueue(Bfs *self, PtSearchState *progress, PtState state)
{
    g_array_append_val(self->queue, state);
    self->waiting[pt_tree_get_side(&self->tree, state)]++;
    if (!self->from_both)
        return;
    const PtPlace place = pt_states_get(progress->states, state).place;
    const PtSearchNode *nodes = self->tree.nodes;
    if (nodes[place].status != PT_NODE_UNSEEN &&
        nodes[place + progress->problem->space->n_places].status != PT_NODE_UNSEEN) {
        progress->outcome = PT_OUTCOME_FOUND;
        progress->reached = place;
    }
}

static gboolean start(gpointer memory, PtSearchState *progress)
{
    Bfs *self = memory;
    const PtProblem *problem = progress->problem;
    if (!self->queue)
        self->queue = pt_array_new(PtState);
    g_array_set_size(self->queue, 0);
    self->head = self->waiting[0] = self->waiting[1] = 0;
    self->from_both = problem->options.algorithm->origin == PT_FROM_BOTH;
    pt_tree_reset(&self->tree, progress);
    enqueue(self, progress, pt_tree_plant_start(&self->tree, progress));
    for (guint i = 0; self->from_both && i < problem->open_goals->len; i++) {
        const PtState goal =
            problem->space->n_places + g_array_index(problem->open_goals, PtPlace, i);
        enqueue(self, progress, pt_tree_plant(&self->tree, progress, goal));
    }
    return TRUE;
}

static void bring_forward(const Bfs *self, PtState state)
{
    PtState *first = &g_array_index(self->queue, PtState, self->head);
    PtState *last = first;
    while (*last != state)
        last++;
    memmove(first + 1, first, (gsize)(last - first) * sizeof *first);
    *first = state;
}

static void step(Bfs *self, PtSearchState *progress)
{
    PtTree *tree = &self->tree;
    const PtState pick = pt_problem_get_pick(progress->problem, progress->steps);
    if (pick != PT_NO_STATE)
        bring_forward(self, pick);
    const PtState state = g_array_index(self->queue, PtState, self->head++);
    self->waiting[pt_tree_get_side(&self->tree, state)]--;
    const guint n_moves = pt_tree_expand(tree, progress, state);
    for (guint i = 0; i < n_moves && progress->outcome == PT_OUTCOME_RUNNING; i++) {
        const PtMove *move = &tree->moves[i];
        if (tree->nodes[move->other].status == PT_NODE_UNSEEN)
            enqueue(self, progress, pt_tree_reach(tree, progress, state, move));
    }
}

static void advance(gpointer memory, PtSearchState *progress, guint64 until)
{
    Bfs *self = memory;
    while (progress->outcome == PT_OUTCOME_RUNNING) {
        if (self->waiting[PT_SIDE_FORWARD] == 0 ||
            (self->from_both && self->waiting[PT_SIDE_BACKWARD] == 0))
            progress->outcome = PT_OUTCOME_NO_PATH;
        else if (progress->steps < until)
            step(self, progress);
        else
            break;
    }
}

static void clear(gpointer memory)
{
    Bfs *self = memory;
    pt_tree_clear(&self->tree);
    g_array_unref(self->queue);
}

static char *doubt(const PtProblem *problem)
{
    if (problem->space->equal_costs)
        return NULL;
    return g_strdup(
        _("Breadth-first search finds the fewest moves, but moves here differ in cost."));
}

static const PtEngine engine = {sizeof(Bfs), start, advance, pt_tree_write_path, clear};

const PtAlgorithm pt_algorithm_bfs = {
    .name = "bfs",
    .title = N_("Breadth-first"),
    .summary = N_("Spreads evenly, one move at a time"),
    .uses = PT_USES_NEIGHBOUR_ORDER | PT_USES_GOAL_TEST | PT_USES_TREE_SEARCH,
    .order = PT_ORDER_FIFO,
    .doubt = doubt,
    .engine = &engine,
};

const PtAlgorithm pt_algorithm_bi_bfs = {
    .name = "bi-bfs",
    .title = N_("Bidirectional BFS"),
    .summary = N_("Spreads from the start and from the goal until the two meet"),
    .cannot = PT_FEATURE_KEYS,
    .uses = PT_USES_NEIGHBOUR_ORDER,
    .order = PT_ORDER_FIFO,
    .origin = PT_FROM_BOTH,
    .doubt = doubt,
    .engine = &engine,
};
