/* Questions about the connected areas of a grid. */
#pragma once

#include "core/world/grid/shapes.h"

/* The largest area of cells that are not walls and are joined by their sides, as a shape that
 * the caller frees. Empty if the grid is all wall. */
GArray *pt_grid_find_largest_region(const PtGrid *grid);

/* Picks a start and a goal that make a search worth watching: joined, far apart and, where there
 * is room, clear of the walls. FALSE if the grid is all wall. */
gboolean pt_grid_suggest_endpoints(const PtGrid *grid, PtPlace *start, PtPlace *goal);
