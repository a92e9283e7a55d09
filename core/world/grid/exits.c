#include "core/world/grid/grid-space.h"

enum {
    ENTERABLE = 1,
    OPEN = 2,
};

/* One row as 0 or 1 a cell, with a 0 before the first and after the last. */
typedef struct {
    guint8 *enterable;
    guint8 *open;
} RowFlags;

static void read_row(const PtGrid *grid, int y, const guint8 *flags, RowFlags row)
{
    const int width = grid->width;
    if (y < 0 || y >= grid->height) {
        memset(row.enterable, 0, width);
        memset(row.open, 0, width);
        return;
    }
    const guint8 *cells = grid->cells + (gsize)y * width;
    for (int x = 0; x < width; x++) {
        const guint8 flag = flags[cells[x]];
        row.enterable[x] = flag & ENTERABLE;
        row.open[x] = flag / OPEN;
    }
}

static void add_exits(guint8 *restrict exits, const RowFlags rows[3], int width, guint direction,
                      guint8 sides_needed)
{
    const PtCell offset = pt_direction_offsets[direction];
    const guint8 *here = rows[1].enterable;
    const guint8 *there = rows[1 + offset.y].enterable + offset.x;
    const guint8 *beside = rows[1].open + offset.x;
    const guint8 *ahead = rows[1 + offset.y].open;
    const guint8 bit = (guint8)(1U << direction);
    for (int x = 0; x < width; x++) {
        const guint8 clear_sides = (guint8)(beside[x] + ahead[x]) >= sides_needed;
        exits[x] |= (guint8) - (here[x] & there[x] & clear_sides) & bit;
    }
}

static void find_by_row(const PtGrid *grid, const PtCompassOrder *order, const guint8 *flags,
                        guint8 *exits)
{
    const guint8 diagonal_sides = (guint8)pt_moves_get_sides_needed(grid->moves);
    const gsize padded = (gsize)grid->width + 2;
    g_autofree guint8 *buffer = g_malloc0(6 * padded);
    RowFlags rows[3];
    for (int i = 0; i < 3; i++) {
        rows[i] = (RowFlags){buffer + padded * i + 1, buffer + padded * (i + 3) + 1};
        read_row(grid, i - 1, flags, rows[i]);
    }

    for (int y = 0; y < grid->height; y++) {
        for (guint i = 0; i < order->length; i++) {
            const guint direction = order->directions[pt_grid_is_shifted(grid, (PtCell){0, y})][i];
            add_exits(exits + (gsize)y * grid->width, rows, grid->width, direction,
                      pt_direction_is_diagonal(direction) ? diagonal_sides : 0);
        }
        const RowFlags spare = rows[0];
        rows[0] = rows[1];
        rows[1] = rows[2];
        rows[2] = spare;
        read_row(grid, y + 2, flags, rows[2]);
    }
}

static guint8 get_flags(const PtGrid *grid, const guint8 *flags, PtCell cell)
{
    const PtPlace place = pt_grid_get_place(grid, cell);
    return place == PT_NO_PLACE ? 0 : flags[grid->cells[place]];
}

/* Slower, for neighbours that differ from cell to cell of a row, or lie two rows away. */
static void find_by_cell(const PtGrid *grid, const PtCompassOrder *order, const guint8 *flags,
                         guint8 *exits)
{
    const int sides_needed = pt_moves_get_sides_needed(grid->moves);
    for (int place = 0; place < grid->width * grid->height; place++) {
        const PtCell cell = pt_grid_get_cell(grid, place);
        for (guint i = 0; (flags[grid->cells[place]] & ENTERABLE) && i < order->length; i++) {
            const guint direction = order->directions[pt_grid_is_shifted(grid, cell)][i];
            int sides = 2;
            for (guint k = 0; k < 2 && pt_direction_is_diagonal(direction); k++)
                sides -=
                    !(get_flags(grid, flags, pt_grid_step(grid, cell, (direction + k) % 4)) & OPEN);
            if (sides >= sides_needed &&
                (get_flags(grid, flags, pt_grid_step(grid, cell, direction)) & ENTERABLE))
                exits[place] |= (guint8)(1U << direction);
        }
    }
}

guint8 *pt_grid_find_exits(const PtGrid *grid, const PtCompassOrder *order)
{
    guint8 flags[PT_MAX_TERRAINS] = {0};
    for (guint i = 0; i < grid->legend.length; i++) {
        const PtTerrain *terrain = &grid->legend.terrains[i];
        flags[i] = (terrain->blocked ? 0 : ENTERABLE) | (pt_terrain_is_open(terrain) ? OPEN : 0);
    }
    guint8 *exits = g_malloc0((gsize)grid->width * grid->height);
    const gboolean regular =
        !pt_grid_is_staggered(grid) || pt_grid_get_outline(grid) == PT_OUTLINE_POINTY;
    (regular ? find_by_row : find_by_cell)(grid, order, flags, exits);
    return exits;
}
