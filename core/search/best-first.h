/* The engine that takes the state of the lowest rank, for algorithms that differ from A* only in
 * what they do with that state. */
#pragma once

#include "core/search/frontier.h"
#include "core/search/grid/neighbours.h"

typedef struct {
    PtTree tree;
    PtFrontier frontiers[2]; /* by side; an improved state is pushed again */
    guint32 arrivals;
    gboolean improves, reopens;
    PtNeighbours grid;
} PtBestFirst;

/* Takes a step at `state`, which has left the frontier. */
typedef void (*PtBestFirstStep)(PtBestFirst *self, PtSearchState *progress, PtState state);

/* For PtEngine. */
gboolean pt_best_first_start(gpointer memory, PtSearchState *progress);
void pt_best_first_clear(gpointer memory);

/* For PtEngine.advance, in a search from one end. */
void pt_best_first_advance(PtBestFirst *self, PtSearchState *progress, guint64 until,
                           PtBestFirstStep step);

/* The next entry of a side, or NULL if it has none. */
static inline const PtHeapEntry *pt_best_first_peek(PtBestFirst *self, PtSide side)
{
    return pt_frontier_peek(&self->frontiers[side], self->tree.nodes);
}

/* The state that this step takes. `lowest` is what a peek at that side has just found. */
static inline PtState pt_best_first_take(PtBestFirst *self, const PtSearchState *progress,
                                         PtSide side, const PtHeapEntry *lowest)
{
    /* A state that was picked out of turn leaves a stale entry, which is skipped. */
    const PtState pick = pt_problem_get_pick(progress->problem, progress->steps);
    if (pick != PT_NO_STATE)
        return pick;
    const PtState state = lowest->state;
    pt_frontier_pop(&self->frontiers[side], lowest);
    return state;
}

/* Reaches the far end of a move, if that is new or this way is cheaper. Returns whether it did. */
gboolean pt_best_first_offer(PtBestFirst *self, PtSearchState *progress, PtState parent,
                             const PtMove *move);

/* Visits a state and offers its moves. Returns how many were taken up, and leaves their far ends in
 * the tree's moves. */
guint pt_best_first_step(PtBestFirst *self, PtSearchState *progress, PtState state);

/* For PtAlgorithm. */
char *pt_best_first_doubt(const PtProblem *problem);
