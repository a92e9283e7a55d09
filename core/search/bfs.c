/* Breadth-first search: a first-in, first-out frontier, and each state queued once. */
#include "core/search/tree.h"

typedef struct {
    PtTree tree;
    GArray *queue; /* PtState */
    guint head;
} Bfs;

static gboolean start(gpointer memory, PtProgress *progress)
{
    Bfs *self = memory;
    if (!self->queue)
        self->queue = g_array_new(FALSE, FALSE, sizeof(PtState));
    const PtState first = pt_tree_start(&self->tree, progress);
    g_array_set_size(self->queue, 0);
    g_array_append_val(self->queue, first);
    self->head = 0;
    return TRUE;
}

static void step(Bfs *self, PtProgress *progress)
{
    PtTree *tree = &self->tree;
    const PtState state = g_array_index(self->queue, PtState, self->head++);
    const guint n_moves = pt_tree_expand(tree, progress, state);
    for (guint i = 0; i < n_moves && progress->outcome == PT_OUTCOME_RUNNING; i++) {
        const PtMove *move = &tree->moves[i];
        if (tree->nodes[move->other].status != PT_NODE_UNSEEN)
            continue;
        pt_tree_reach(tree, progress, state, move);
        g_array_append_val(self->queue, move->other);
    }
}

static void advance(gpointer memory, PtProgress *progress, guint64 until)
{
    Bfs *self = memory;
    while (progress->outcome == PT_OUTCOME_RUNNING) {
        if (self->head == self->queue->len)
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
    return g_strdup("Breadth-first search finds the fewest moves, but moves here differ in cost.");
}

static const PtEngine engine = {sizeof(Bfs), start, advance, pt_tree_walk_back, clear};

const PtAlgorithm pt_algorithm_bfs = {
    .name = "bfs",
    .title = "Breadth-first",
    .summary = "Spreads evenly, one move at a time",
    .doubt = doubt,
    .engine = &engine,
};
