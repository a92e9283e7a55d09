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
    PtState reached;   /* once found: the goal, the start, or where two sides met */
    gboolean outgrown; /* a specialised engine cannot go on, so the general one takes over */
} PtSearchState;

struct PtEngine {
    gsize size; /* of its memory, which starts zeroed and is kept from one start to the next */
    /* Puts the start on the frontier. A specialised engine returns FALSE, having emitted
     * nothing, if the problem is not one that it handles. */
    gboolean (*start)(gpointer self, PtSearchState *progress);
    /* Steps until progress->steps is `until` or the outcome is known. */
    void (*advance)(gpointer self, PtSearchState *progress, guint64 until);
    /* Fills an empty array of PtWaypoint, and returns the cost; see path.h. */
    double (*write_path)(gconstpointer self, const PtSearchState *progress, GArray *path);
    void (*clear)(gpointer self);
};

extern const PtEngine pt_engine_open_grid;
extern const PtEngine pt_engine_jump_grid;
