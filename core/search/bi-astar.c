/* Two A* searches that take turns, one from each end. Their first meeting is not the end: that
 * comes when neither frontier can hold a path cheaper than the best meeting so far. */
#include "core/search/best-first.h"

typedef struct {
    PtBestFirst searches;
    PtCost best;
    PtPlace meeting;
} BiAstar;

static void note_meeting(BiAstar *self, const PtSearchState *progress, PtPlace place)
{
    const PtSearchNode *forward = &self->searches.tree.nodes[place];
    const PtSearchNode *backward = forward + progress->problem->space->n_places;
    const PtCost cost = (PtCost)forward->g + (PtCost)backward->g;
    if (forward->status != PT_NODE_UNSEEN && backward->status != PT_NODE_UNSEEN &&
        cost < self->best) {
        self->best = cost;
        self->meeting = place;
    }
}

static gboolean is_over(BiAstar *self, const PtSearchState *progress)
{
    const PtHeapEntry *forward = pt_best_first_peek(&self->searches, PT_SIDE_FORWARD);
    const PtHeapEntry *backward = pt_best_first_peek(&self->searches, PT_SIDE_BACKWARD);
    if (!forward || !backward)
        return TRUE;
    /* With no estimate, each priority is only one part of a path. */
    if (progress->problem->estimate.heuristic == PT_HEURISTIC_ZERO)
        return self->best <= forward->priority + backward->priority;
    return self->best <= MAX(forward->priority, backward->priority);
}

static void advance(gpointer memory, PtSearchState *progress, guint64 until)
{
    BiAstar *self = memory;
    PtTree *tree = &self->searches.tree;
    while (!is_over(self, progress)) {
        if (progress->steps >= until)
            return;
        const PtState state = pt_best_first_take(&self->searches, progress, progress->steps % 2);
        const guint n_moves = pt_tree_expand(tree, progress, state);
        for (guint i = 0; i < n_moves; i++) {
            if (pt_best_first_offer(&self->searches, progress, state, &tree->moves[i]))
                note_meeting(self, progress,
                             pt_states_get(progress->states, tree->moves[i].other).place);
        }
    }
    progress->outcome = self->meeting != PT_NO_PLACE ? PT_OUTCOME_FOUND : PT_OUTCOME_NO_PATH;
    progress->reached = self->meeting;
}

static gboolean start(gpointer memory, PtSearchState *progress)
{
    BiAstar *self = memory;
    self->best = PT_COST_INFINITE;
    self->meeting = PT_NO_PLACE;
    pt_best_first_start(&self->searches, progress);
    note_meeting(self, progress, progress->problem->start);
    advance(self, progress, 0);
    return TRUE;
}

static const PtEngine engine = {sizeof(BiAstar), start, advance, pt_tree_write_path,
                                pt_best_first_clear};

const PtAlgorithm pt_algorithm_bi_astar = {
    .name = "bi-astar",
    .title = N_("Bidirectional A*"),
    .summary = N_("A* from both ends, until no better meeting is possible"),
    .cannot = PT_FEATURE_KEYS,
    .uses = PT_USES_HEURISTIC | PT_USES_WEIGHT | PT_USES_TIES | PT_USES_NEIGHBOUR_ORDER,
    .order = PT_ORDER_LOWEST_F,
    .origin = PT_FROM_BOTH,
    .doubt = pt_best_first_doubt,
    .engine = &engine,
};
