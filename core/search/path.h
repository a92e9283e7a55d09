/* For engines: turning the states that a search ends with into a path of PtWaypoint. */
#pragma once

#include "core/world/states.h"

/* `edge` is the move that leads to the state from the start's side; PT_NO_EDGE for the start. */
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
