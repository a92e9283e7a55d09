/* Two A* searches that take turns, one from each end. Their first meeting is not the end: that
 * comes when neither frontier can hold a path cheaper than the best meeting so far. */
#include "core/search/best-first.h"

static void advance(gpointer memory, PtSearchState *progress, guint64 until)
{
    PtBestFirst *self = memory;
    for (;;) {
        pt_best_first_take_batch(self, progress, until);
        const PtHeapEntry *lowest[] = {pt_best_first_peek(self, PT_SIDE_FORWARD),
                                       pt_best_first_peek(self, PT_SIDE_BACKWARD)};
        const PtSide side = progress->steps % 2;
        if (pt_best_first_have_met(self, lowest[0], lowest[1]))
            break;
        if (progress->steps >= until)
            return;
        const guint count = pt_best_first_step(
            self, progress, pt_best_first_take(self, progress, side, lowest[side]));
        for (guint i = 0; i < count; i++)
            pt_best_first_note_meeting(
                self, pt_states_get(progress->states, self->tree.moves[i].other).place,
                progress->problem->space->n_places);
    }
    progress->outcome = self->meeting != PT_NO_PLACE ? PT_OUTCOME_FOUND : PT_OUTCOME_NO_PATH;
    progress->reached = self->meeting;
}

static gboolean start(gpointer memory, PtSearchState *progress)
{
    PtBestFirst *self = memory;
    self->meeting_cost = PT_COST_INFINITE;
    self->meeting = PT_NO_PLACE;
    pt_best_first_start(self, progress);
    pt_best_first_note_meeting(self, progress->problem->start, progress->problem->space->n_places);
    advance(self, progress, 0);
    return TRUE;
}

static const PtEngine engine = {sizeof(PtBestFirst), start, advance, pt_tree_write_path,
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
