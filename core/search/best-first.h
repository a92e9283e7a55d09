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
    const PtProblem *problem;
    /* In a search from both ends: */
    PtPlace meeting; /* the best so far, or PT_NO_PLACE */
    PtCost meeting_cost;
} PtBestFirst;

/* Takes a step at `state`, which has left the frontier. */
typedef void (*PtBestFirstStep)(PtBestFirst *self, PtSearchState *progress, PtState state);

/* For PtEngine. */
gboolean pt_best_first_start(gpointer memory, PtSearchState *progress);
void pt_best_first_clear(gpointer memory);

/* For PtEngine.advance, in a search from one end. Without `step`, it takes the usual ones. */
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

/* Takes some of the steps up to `until`, much faster. It stops before any that is out of the
 * ordinary, and before the end of the search, so it may take none. */
void pt_best_first_take_batch(PtBestFirst *self, PtSearchState *progress, guint64 until);

static inline void pt_best_first_note_meeting(PtBestFirst *self, PtPlace place, guint32 n_places)
{
    const PtSearchNode *forward = &self->tree.nodes[place];
    const PtSearchNode *backward = forward + n_places;
    const PtCost cost = (PtCost)forward->g + (PtCost)backward->g;
    if (forward->status != PT_NODE_UNSEEN && backward->status != PT_NODE_UNSEEN &&
        cost < self->meeting_cost) {
        self->meeting_cost = cost;
        self->meeting = place;
    }
}

/* Whether no better meeting is possible, given the next entry of each side. */
static inline gboolean pt_best_first_have_met(const PtBestFirst *self, const PtHeapEntry *one,
                                              const PtHeapEntry *other)
{
    if (!one || !other)
        return TRUE;
    /* With no estimate, each priority is only one part of a path. */
    if (self->problem->estimate.heuristic == PT_HEURISTIC_ZERO)
        return self->meeting_cost <= one->priority + other->priority;
    return self->meeting_cost <= MAX(one->priority, other->priority);
}

/* For PtAlgorithm. */
char *pt_best_first_doubt(const PtProblem *problem);
