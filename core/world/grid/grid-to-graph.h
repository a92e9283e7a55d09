#pragma once

#include "core/world/graph/graph.h"
#include "core/world/grid/grid.h"

/* The graph that a search of the grid walks on: a node named "x,y" for each cell that is not a
 * wall, or is one of `kept`. Those places are replaced by their nodes. NULL if it is too large. */
PtWorld *pt_grid_to_graph(const PtGrid *grid, PtPlace *const *kept, guint n_kept, GError **error);
