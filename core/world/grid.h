/* A world of square or hexagonal cells. Columns and rows count from 0 at the top left; the
 * coordinates that people see are those plus the origin. */
#pragma once

#include "core/base/names.h"
#include "core/world/legend.h"
#include "core/world/world.h"

typedef enum {
    PT_MOVES_4,
    PT_MOVES_8,         /* a diagonal needs both side cells open */
    PT_MOVES_8_CUT,     /* one of them */
    PT_MOVES_8_SQUEEZE, /* neither */
    PT_MOVES_HEX,       /* pointy-top, odd rows shifted right */
} PtMoves;

extern const PtName pt_moves_names[];

/* How many of the two cells beside a diagonal must be open. */
static inline int pt_moves_get_sides_needed(PtMoves moves)
{
    return moves <= PT_MOVES_8 ? 2 : moves == PT_MOVES_8_CUT ? 1 : 0;
}

/* From one row of hexagons to the next, and from a hexagon's middle to its tip. */
#define PT_HEX_ROW_PITCH 0.86602540378443865
#define PT_HEX_RADIUS 0.57735026918962576

/* A column and a row, which may lie outside the grid. */
typedef struct {
    int x, y;
} PtCell;

typedef struct {
    PtWorld world;
    int width, height;
    PtCell origin;
    PtMoves moves;
    PtLegend legend;
    guint8 *cells; /* legend indices, by place */
} PtGrid;

/* Refuses a size that pt_grid_new() cannot take. */
gboolean pt_grid_check_size(gint64 width, gint64 height, GError **error);

/* All floor, with 4 moves. Release it with pt_world_unref(). */
PtGrid *pt_grid_new(int width, int height);

/* A copy cut or extended with floor on the right and at the bottom. */
PtGrid *pt_grid_new_resized(const PtGrid *grid, int width, int height);

/* The same object, or NULL if it is another kind of world. */
PtGrid *pt_world_as_grid(const PtWorld *world);

/* How many cells use each legend index. `counts` has room for PT_MAX_TERRAINS. */
void pt_grid_count_terrains(const PtGrid *grid, guint32 *counts);
guint32 pt_grid_count_blocked(const PtGrid *grid);

/* The place at the coordinates that people see; PT_NO_PLACE and an error if that is outside. */
PtPlace pt_grid_find_place(const PtGrid *grid, gint64 x, gint64 y, GError **error);

PtCell pt_grid_get_cell_at(const PtGrid *grid, PtPoint point);

/* How many moves apart two cells would be if the grid were hexagonal. */
int pt_grid_get_hex_distance(const PtGrid *grid, PtCell from, PtCell to);

static inline gboolean pt_grid_contains(const PtGrid *grid, PtCell cell)
{
    return cell.x >= 0 && cell.y >= 0 && cell.x < grid->width && cell.y < grid->height;
}

/* PT_NO_PLACE outside the grid. */
static inline PtPlace pt_grid_get_place(const PtGrid *grid, PtCell cell)
{
    return pt_grid_contains(grid, cell) ? (PtPlace)(cell.y * grid->width + cell.x) : PT_NO_PLACE;
}

static inline PtCell pt_grid_get_cell(const PtGrid *grid, PtPlace place)
{
    return (PtCell){(int)(place % (guint)grid->width), (int)(place / (guint)grid->width)};
}

static inline const PtTerrain *pt_grid_get_terrain(const PtGrid *grid, PtPlace place)
{
    return &grid->legend.terrains[grid->cells[place]];
}

/* Whether the row would be shifted right if the grid were hexagonal. */
static inline gboolean pt_grid_row_is_odd(const PtGrid *grid, int row)
{
    return (row + grid->origin.y) & 1;
}

static inline PtPoint pt_grid_get_centre(const PtGrid *grid, PtCell cell)
{
    if (grid->moves != PT_MOVES_HEX)
        return (PtPoint){cell.x + 0.5, cell.y + 0.5};
    return (PtPoint){cell.x + (pt_grid_row_is_odd(grid, cell.y) ? 1.0 : 0.5),
                     cell.y * PT_HEX_ROW_PITCH + PT_HEX_RADIUS};
}
