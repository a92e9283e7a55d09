/* What an algorithm implements. The stepper deals with blocked ends, limits, the FINISHED event
 * and the result, so an engine only moves its frontier. */
#pragma once

#include "core/search/algorithm.h"
#include "core/search/search.h"

/* Shared by the stepper and its engine. */
typedef struct {
    const PtProblem *problem;
    PtStates *states;
    PtTrace *trace; /* or NULL */
    guint64 steps;
    PtOutcome outcome;
    PtState reached;   /* the goal, once found */
    gboolean outgrown; /* set by a specialised engine that cannot go on; the general one will */
} PtProgress;

/* One state of a path, and the move that led to it. */
typedef struct {
    PtState state;
    PtEdgeId edge;
} PtHop;

struct PtEngine {
    gsize size; /* of its memory, which starts zeroed and is kept from one start to the next */
    /* Puts the start on the frontier. A specialised engine returns FALSE, having emitted
     * nothing, if the problem is not one that it handles. */
    gboolean (*start)(gpointer self, PtProgress *progress);
    /* Steps until progress->steps is `until` or the outcome is known. */
    void (*advance)(gpointer self, PtProgress *progress, guint64 until);
    /* Appends PtHops from the goal back to the start. */
    void (*walk_back)(gconstpointer self, const PtProgress *progress, GArray *hops);
    void (*clear)(gpointer self);
};

extern const PtEngine pt_engine_open_grid;
