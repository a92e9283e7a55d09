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
    /* Fills an empty array of PtWaypoint, and returns the cost; see pt_path_finish(). */
    double (*write_path)(gconstpointer self, const PtSearchState *progress, GArray *path);
    void (*clear)(gpointer self);
};

extern const PtEngine pt_engine_open_grid;
extern const PtEngine pt_engine_jump_grid;

/* For engines: turning the states that a search ends with into a path of PtWaypoint.
 *
 * `edge` is the move that leads to the state from the start's side; PT_NO_EDGE for the start. */
void pt_path_append(GArray *path, const PtStates *states, PtState state, PtEdgeId edge);

void pt_path_reverse(GArray *path);

/* Each takes a path from start to goal, fills in its actions, and returns its cost. */

/* Each waypoint is one move from the last. */
double pt_path_finish(GArray *path, const PtSpace *space);

/* On a uniform grid, each is a straight line from the last. */
double pt_path_finish_lines(GArray *path, const PtSpace *space);

/* On a uniform grid, each is some moves on in the direction of its edge. Adds the cells in between.
 */
double pt_path_finish_jumps(GArray *path, const PtSpace *space);
