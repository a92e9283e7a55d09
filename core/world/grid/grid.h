/* A world of square or hexagonal cells. Columns and rows count from 0 at the top left; the
 * coordinates that people see are those plus the origin. */
#pragma once

#include "core/base/names.h"
#include "core/world/world.h"

extern const PtWorldClass pt_grid_class;

extern const PtName pt_moves_names[];

/* The same rules, but for hexagons, by the diagonal modes of Godot's AStarGrid2D. */
extern const PtName pt_godot_moves_names[];

/* How many of the two cells beside a diagonal must be open. */
static inline int pt_moves_get_sides_needed(PtMoves moves)
{
    static const int sides[] = {[PT_MOVES_4] = 2,
                                [PT_MOVES_8] = 2,
                                [PT_MOVES_8_CUT] = 1,
                                [PT_MOVES_8_SQUEEZE] = 0,
                                [PT_MOVES_HEX] = 0};
    return sides[moves];
}

/* How columns and rows lie in the plane. Hexagons are always staggered: by odd rows, unless this
 * says otherwise. Other cells are squares, or else diamonds 2 wide and 1 high. */
typedef enum {
    PT_TILING_ORTHOGONAL,
    PT_TILING_ISOMETRIC, /* a row runs down to the right, and a column down to the left */
    PT_TILING_ODD_ROWS,  /* are shifted right by half a cell */
    PT_TILING_EVEN_ROWS,
    PT_TILING_ODD_COLUMNS, /* are shifted down */
    PT_TILING_EVEN_COLUMNS,
} PtTiling;

extern const PtName pt_tiling_names[];

#define PT_LARGEST_AGENT 64

/* From one row of hexagons to the next, and from a hexagon's middle to its tip. */
#define PT_HEX_ROW_PITCH 0.86602540378443865
#define PT_HEX_RADIUS 0.57735026918962576

/* A move from one cell to a distant one, such as a teleporter gives. Both are in the coordinates
 * that people see. */
typedef struct {
    PtCell from, to;
} PtGridLink;

#define PT_MOST_GRID_LINKS 4000

typedef struct {
    PtWorld world;
    int width, height;
    PtCell origin;
    PtMoves moves;
    PtTiling tiling;
    int agent_size; /* in cells a side; see room.h */
    PtLegend legend;
    guint8 *cells; /* legend indices, by place */
    GArray *links; /* PtGridLink; one with an end outside the grid counts for nothing */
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

/* sides.c. Whether some cell has a shut side. Hexagons have none. */
gboolean pt_grid_has_sides(const PtGrid *grid);

/* Whether a shut side forbids the move in a straight PtDirection from a cell to its neighbour. */
gboolean pt_grid_bars(const PtGrid *grid, PtCell from, guint direction);

/* tiling.c. These take cells and points outside the grid too. */
PtCell pt_grid_get_cell_at(const PtGrid *grid, PtPoint point);
PtPoint pt_grid_get_tiled_centre(const PtGrid *grid, PtCell cell);
PtRect pt_grid_get_bounds(const PtGrid *grid);

/* The corners of a box of columns and rows that holds every cell that touches `area`. */
void pt_grid_cover(const PtGrid *grid, PtRect area, PtCell *first, PtCell *last);

/* How far east and south `to` is, along the cells' own sides. Hexagons give columns and rows. */
PtCell pt_grid_get_offset(const PtGrid *grid, PtCell from, PtCell to);

/* The reverse: what such an offset adds to the column and row of a cell. */
PtCell pt_grid_unfold_offset(const PtGrid *grid, PtCell offset, gboolean from_shifted);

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

static inline gboolean pt_grid_is_staggered(const PtGrid *grid)
{
    return grid->moves == PT_MOVES_HEX ||
           (grid->tiling != PT_TILING_ORTHOGONAL && grid->tiling != PT_TILING_ISOMETRIC);
}

static inline gboolean pt_grid_shifts_columns(const PtGrid *grid)
{
    return grid->tiling == PT_TILING_ODD_COLUMNS || grid->tiling == PT_TILING_EVEN_COLUMNS;
}

/* Whether the cell's row or column is shifted, or would be if the grid were staggered. */
static inline gboolean pt_grid_is_shifted(const PtGrid *grid, PtCell cell)
{
    const gboolean even =
        grid->tiling == PT_TILING_EVEN_ROWS || grid->tiling == PT_TILING_EVEN_COLUMNS;
    return ((pt_grid_shifts_columns(grid) ? cell.x + grid->origin.x : cell.y + grid->origin.y) &
            1) != even;
}

static inline PtOutline pt_grid_get_outline(const PtGrid *grid)
{
    if (grid->moves == PT_MOVES_HEX)
        return pt_grid_shifts_columns(grid) ? PT_OUTLINE_FLAT : PT_OUTLINE_POINTY;
    return grid->tiling == PT_TILING_ORTHOGONAL ? PT_OUTLINE_SQUARE : PT_OUTLINE_DIAMOND;
}

static inline PtPoint pt_grid_get_centre(const PtGrid *grid, PtCell cell)
{
    return pt_grid_get_outline(grid) == PT_OUTLINE_SQUARE ? (PtPoint){cell.x + 0.5, cell.y + 0.5}
                                                          : pt_grid_get_tiled_centre(grid, cell);
}
