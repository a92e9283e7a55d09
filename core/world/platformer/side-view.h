/* A grid read as a side view. */
#pragma once

#include "core/world/grid/grid.h"
#include "core/world/platformer/design.h"

/* Walls become solids, one unit a cell. So that a map can have the rest, terrain named "ladder"
 * becomes ladders, and terrain named "platform" or "one-way" one-way platforms. The body is small
 * enough for a passage of one cell. NULL if that makes too many platforms. */
PtDesign *pt_design_new_from_grid(const PtGrid *grid, GError **error);

/* Gives the design the grid's locks and keys, instead of any that it had. */
void pt_design_take_fittings(PtDesign *design, const PtGrid *grid);

/* Where the feet come to rest of one who is put in that cell. */
PtPoint pt_side_view_locate(const PtGrid *grid, PtPlace place);

/* Adds the terrains for ladders and one-way platforms, where the legend lacks them and has room. */
void pt_side_view_complete_legend(PtLegend *legend);

/* The reverse: a copy of `base` in which each cell is what `design` has there. Platforms that are
 * not made of whole cells are appended to `loose`, of PtPlatform. NULL if the legend is full. */
PtWorld *pt_side_view_flatten(const PtDesign *design, const PtGrid *base, GArray *loose,
                              GError **error);

/* The cell that holds feet at that position, which may lie outside the grid. */
PtCell pt_side_view_find_cell(const PtGrid *grid, PtPoint feet);
