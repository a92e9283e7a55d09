/* Bellman-Ford: passes over the places in their order, relaxing the moves out of each. A place
 * whose cost has not fallen since its last turn would change nothing, so the frontier is those
 * whose cost has, and a step takes the next of them. */
#include "core/search/tree.h"

typedef struct {
    PtTree tree;
    guint64 *waiting; /* a bit for each place, and then one for each word of those that is not 0 */
    guint32 n_words, n_waiting;
    PtPlace next;      /* from which this pass goes on */
    PtState cycle_end; /* the last place of a negative cycle */
    PtMove closing;    /* from there back to its first */
} BellmanFord;

static void push(BellmanFord *self, PtPlace place)
{
    self->waiting[place / 64] |= G_GUINT64_CONSTANT(1) << place % 64;
    self->waiting[self->n_words + place / 64 / 64] |= G_GUINT64_CONSTANT(1) << place / 64 % 64;
    self->n_waiting++;
}

/* The first from `word` on that is not 0, going round at the end. */
static guint32 find_word(const BellmanFord *self, guint32 word)
{
    const guint64 *summary = self->waiting + self->n_words;
    while (summary[word / 64] >> word % 64 == 0)
        word = (word | 63) + 1 < self->n_words ? (word | 63) + 1 : 0;
    return word + __builtin_ctzll(summary[word / 64] >> word % 64);
}

static PtPlace pop(BellmanFord *self)
{
    PtPlace place = self->next;
    if (self->waiting[place / 64] >> place % 64 == 0)
        place = 64 * find_word(self, place / 64 + 1);
    const guint32 word = place / 64;
    place += __builtin_ctzll(self->waiting[word] >> place % 64);
    self->waiting[word] ^= G_GUINT64_CONSTANT(1) << place % 64;
    self->waiting[self->n_words + word / 64] ^= (guint64)(self->waiting[word] == 0) << word % 64;
    self->n_waiting--;
    self->next = place + 1;
    return place;
}

static gboolean start(gpointer memory, PtSearchState *progress)
{
    BellmanFord *self = memory;
    self->n_words = progress->problem->space->n_places / 64 + 1;
    self->n_waiting = self->next = 0;
    g_free(self->waiting);
    self->waiting = g_new0(guint64, self->n_words + self->n_words / 64 + 1);
    pt_tree_reset(&self->tree, progress);
    push(self, pt_tree_plant_start(&self->tree, progress));
    return TRUE;
}

static gboolean leads_through(const PtTree *tree, PtState state, PtState other)
{
    while (state != PT_NO_STATE && state != other)
        state = tree->nodes[state].parent;
    return state == other;
}

static void step(BellmanFord *self, PtSearchState *progress)
{
    PtTree *tree = &self->tree;
    const PtState taken = pop(self);
    const guint n_moves = pt_tree_expand(tree, progress, taken);
    for (guint i = 0; i < n_moves && progress->outcome == PT_OUTCOME_RUNNING; i++) {
        const PtMove *move = &tree->moves[i];
        const PtSearchNode known = tree->nodes[move->other];
        if (known.status != PT_NODE_UNSEEN && tree->nodes[taken].g + move->cost >= known.g)
            continue;
        /* A cheaper way to a place that goes through that very place is a negative cycle. */
        if (known.status != PT_NODE_UNSEEN && progress->problem->space->has_negative_costs &&
            leads_through(tree, taken, move->other)) {
            progress->outcome = PT_OUTCOME_NEGATIVE_CYCLE;
            self->cycle_end = taken;
            self->closing = *move;
            return;
        }
        pt_tree_reach(tree, progress, taken, move);
        if (known.status != PT_NODE_QUEUED)
            push(self, move->other);
    }
}

static void finish(const BellmanFord *self, PtSearchState *progress)
{
    const PtSearchNode *nodes = self->tree.nodes;
    PT_EACH_PLACE (goal, progress->problem->open_goals) {
        if (nodes[goal].status != PT_NODE_UNSEEN &&
            (progress->reached == PT_NO_STATE || nodes[goal].g < nodes[progress->reached].g))
            progress->reached = goal;
    }
    progress->outcome = progress->reached != PT_NO_STATE ? PT_OUTCOME_FOUND : PT_OUTCOME_NO_PATH;
}

static void advance(gpointer memory, PtSearchState *progress, guint64 until)
{
    BellmanFord *self = memory;
    while (progress->outcome == PT_OUTCOME_RUNNING) {
        if (self->n_waiting == 0)
            finish(self, progress);
        else if (progress->steps < until)
            step(self, progress);
        else
            break;
    }
}

static double write_path(gconstpointer memory, const PtSearchState *progress, GArray *path)
{
    const BellmanFord *self = memory;
    if (progress->outcome == PT_OUTCOME_FOUND)
        return pt_tree_write_path(memory, progress, path);
    const PtSearchNode *nodes = self->tree.nodes;
    pt_path_append(path, progress->states, self->closing.other, self->closing.edge);
    for (PtState state = self->cycle_end; state != self->closing.other; state = nodes[state].parent)
        pt_path_append(path, progress->states, state, nodes[state].edge);
    pt_path_append(path, progress->states, self->closing.other, PT_NO_EDGE);
    pt_path_reverse(path);
    return pt_path_finish(path, progress->problem->space);
}

static void clear(gpointer memory)
{
    BellmanFord *self = memory;
    pt_tree_clear(&self->tree);
    g_free(self->waiting);
}

static char *doubt(const PtProblem *problem)
{
    return NULL;
}

static const PtEngine engine = {sizeof(BellmanFord), start, advance, write_path, clear};

const PtAlgorithm pt_algorithm_bellman_ford = {
    .name = "bellman-ford",
    .title = N_("Bellman-Ford"),
    .summary = N_("Passes over every edge until no cost falls, so costs may be negative"),
    .cannot = PT_FEATURE_KEYS,
    .uses = PT_USES_NEIGHBOUR_ORDER,
    .order = PT_ORDER_PASSES,
    .doubt = doubt,
    .engine = &engine,
};
