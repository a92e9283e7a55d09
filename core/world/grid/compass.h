/* The eight cells around a cell, and the order in which a search tries them. */
#pragma once

#include "core/world/grid/grid.h"

typedef enum {
    PT_NORTH,
    PT_EAST,
    PT_SOUTH,
    PT_WEST,
    PT_NORTH_EAST,
    PT_SOUTH_EAST,
    PT_SOUTH_WEST,
    PT_NORTH_WEST,
    PT_N_DIRECTIONS,
} PtDirection;

#define PT_N_STRAIGHT_DIRECTIONS 4 /* which are numbered first */

/* Columns and rows moved, by PtDirection. */
extern const PtCell pt_direction_offsets[PT_N_DIRECTIONS];

typedef struct {
    guint length;
    /* Entries of pt_direction_offsets, from unshifted and shifted cells, which differ only on
     * hexagons. */
    guint8 directions[2][PT_N_DIRECTIONS];
} PtCompassOrder;

/* `text` is "" for the usual order, "name" for reading order, or points as in "WNES" or
 * "N,NE,E". Points left out follow in the usual order; those that the grid lacks are skipped. */
gboolean pt_compass_order_parse(const char *text, const PtGrid *grid, PtCompassOrder *order,
                                GError **error);

/* Where a direction leads, which may be off the grid. On diamonds, north is up and to the right. */
static inline PtCell pt_grid_step(const PtGrid *grid, PtCell cell, guint direction)
{
    const PtCell offset = pt_grid_unfold_offset(grid, pt_direction_offsets[direction],
                                                pt_grid_is_shifted(grid, cell));
    return (PtCell){cell.x + offset.x, cell.y + offset.y};
}

static inline gboolean pt_direction_is_diagonal(guint direction)
{
    return direction >= PT_N_STRAIGHT_DIRECTIONS;
}

static inline guint pt_direction_reverse(guint direction)
{
    return direction ^ 2;
}
