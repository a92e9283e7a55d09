/* A grid read as a side view. */
#pragma once

#include "core/world/grid/grid.h"
#include "core/world/platformer/design.h"
#include "core/world/polygons.h"

#define PT_ONE_WAY_THICKNESS 0.25

/* pieces.c. The platforms of polygons that are in the grid's coordinates and are tagged with a
 * PtPlatformKind: solid, one-way, ladder or hazard. As PtPlatform, in the order of the next
 * function. The caller frees them. */
GArray *pt_side_view_cut_pieces(const PtGrid *grid, const PtPolygons *polygons);
int pt_platforms_compare(gconstpointer a, gconstpointer b);

/* Walls become solids, one unit a cell. So that a map can have the rest, terrain named "ladder"
 * becomes ladders, "hazard" hazards, and "platform", "one-way" or breakable terrain one-way
 * platforms. The body is small enough for a passage of one cell. NULL if that makes too many
 * platforms. */
PtDesign *pt_design_new_from_grid(const PtGrid *grid, GError **error);

/* Gives the design the grid's locks and keys, instead of any that it had. */
void pt_design_take_fittings(PtDesign *design, const PtGrid *grid);

/* Where the feet come to rest of one who is put in that cell. `pieces` are the platforms beside
 * those of the cells, or NULL. */
PtPoint pt_side_view_locate(const PtGrid *grid, const GArray *pieces, PtPlace place);

/* Adds the terrains for ladders and one-way platforms, where the legend lacks them and has room. */
void pt_side_view_complete_legend(PtLegend *legend);

/* The reverse: a copy of `base` in which each cell is what `design` has there. Platforms that are
 * not made of whole cells are appended to `loose`, of PtPlatform. NULL if the legend is full. */
PtWorld *pt_side_view_flatten(const PtDesign *design, const PtGrid *base, GArray *loose,
                              GError **error);

/* The cell that holds feet at that position, which may lie outside the grid. */
PtCell pt_side_view_find_cell(const PtGrid *grid, PtPoint feet);
