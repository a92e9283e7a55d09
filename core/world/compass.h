/* The eight cells around a cell, and the order in which a search tries them. */
#pragma once

#include "core/world/grid.h"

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

/* Columns and rows moved, by PtDirection. */
extern const PtCell pt_direction_offsets[PT_N_DIRECTIONS];

typedef struct {
    guint length;
    /* Entries of pt_direction_offsets, for even and odd rows, which differ only on hexagons. */
    guint8 directions[2][PT_N_DIRECTIONS];
} PtCompassOrder;

/* `text` is "" for the usual order, "name" for reading order, or points as in "WNES" or
 * "N,NE,E". Points left out follow in the usual order; those that `moves` lacks are skipped. */
gboolean pt_compass_order_parse(const char *text, PtMoves moves, PtCompassOrder *order,
                                GError **error);

static inline gboolean pt_direction_is_diagonal(guint direction)
{
    return direction >= PT_NORTH_EAST;
}

static inline guint pt_direction_reverse(guint direction)
{
    return direction ^ 2;
}
