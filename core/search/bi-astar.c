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

static gboolean is_over(const BiAstar *self, const PtSearchState *progress,
                        const PtHeapEntry *forward, const PtHeapEntry *backward)
{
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
    PtBestFirst *searches = &self->searches;
    for (;;) {
        const PtHeapEntry *lowest[] = {pt_best_first_peek(searches, PT_SIDE_FORWARD),
                                       pt_best_first_peek(searches, PT_SIDE_BACKWARD)};
        const PtSide side = progress->steps % 2;
        if (is_over(self, progress, lowest[0], lowest[1]))
            break;
        if (progress->steps >= until)
            return;
        const guint count = pt_best_first_step(
            searches, progress, pt_best_first_take(searches, progress, side, lowest[side]));
        for (guint i = 0; i < count; i++)
            note_meeting(self, progress,
                         pt_states_get(progress->states, searches->tree.moves[i].other).place);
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
