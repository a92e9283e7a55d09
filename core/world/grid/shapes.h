/* Sets of cells that tools paint, as runs of consecutive places. Every function appends to a
 * GArray of PtCellRun and leaves out what lies off the grid. Runs may overlap. */
#pragma once

#include "core/world/grid/grid.h"

typedef struct {
    PtPlace first;
    guint32 length;
} PtCellRun;

GArray *pt_shape_new(void);

/* The track of a round brush, `size` cells across. It has no diagonal gaps, so a wall drawn with
 * it holds under every movement rule. */
void pt_shape_add_line(GArray *shape, const PtGrid *grid, PtCell from, PtCell to, int size);

/* An outline `thickness` cells wide, growing inward; a thick enough one is solid. */
void pt_shape_add_rectangle(GArray *shape, const PtGrid *grid, PtCell corner, PtCell opposite,
                            int thickness);

/* The cells of one terrain that are joined to `seed` by their sides. */
void pt_shape_add_flood(GArray *shape, const PtGrid *grid, PtCell seed);

/* The same, skipping places that are set in `seen`, and setting those that it adds. */
void pt_shape_add_unseen_flood(GArray *shape, const PtGrid *grid, PtCell seed, guint8 *seen);

void pt_shape_remove_place(GArray *shape, PtPlace place);
