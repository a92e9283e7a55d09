/* The engine that takes the state of the lowest rank, for algorithms that differ from A* only in
 * what they do with that state. */
#pragma once

#include "core/search/multi-fifo.h"
#include "core/search/tree.h"

typedef struct {
    PtTree tree;
    PtMultiFifo frontiers[2]; /* by side; an improved state is pushed again, and comes out twice */
    guint32 arrivals;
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
const PtHeapEntry *pt_best_first_peek(PtBestFirst *self, PtSide side);

/* The state that this step takes. Call it straight after a peek that found one. */
PtState pt_best_first_take(PtBestFirst *self, const PtSearchState *progress, PtSide side);

/* Reaches the far end of a move, if that is new or this way is cheaper. Returns whether it did. */
gboolean pt_best_first_offer(PtBestFirst *self, PtSearchState *progress, PtState parent,
                             const PtMove *move);

/* For PtAlgorithm. */
char *pt_best_first_doubt(const PtProblem *problem);
