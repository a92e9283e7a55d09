#include "core/world/grid/bit-grid.h"

#include "core/search/grid/quadrant.h"

#define MARGIN 8 /* bytes that a scan may read past the last line */

/* Begins at byte `*size`, and moves that to its end. */
static PtBitLayout lay_out(const PtGrid *grid, guint direction, int *size)
{
    const PtCell move = pt_direction_offsets[direction];
    const int length = move.x != 0 ? grid->width : grid->height;
    const int n_lines = move.x != 0 ? grid->height : grid->width;
    const int pitch = length / 8 + 1;
    const int origin = 8 * (*size + 1 + pitch) + (move.x + move.y < 0 ? length - 1 : 0);
    *size += 1 + (n_lines + 2) * pitch + MARGIN;
    return move.x != 0 ? (PtBitLayout){origin, move.x, 8 * pitch, pitch}
                       : (PtBitLayout){origin, 8 * pitch, move.y, pitch};
}

PtBitGrid *pt_bit_grid_new(const PtGrid *grid)
{
    PtBitLayout layouts[4];
    int size = 0;
    for (guint direction = 0; direction < G_N_ELEMENTS(layouts); direction++)
        layouts[direction] = lay_out(grid, direction, &size);
    PtBitGrid *bits = g_malloc(sizeof *bits + size);
    memcpy(bits->layouts, layouts, sizeof layouts);
    memset(bits->bytes, 0xFF, size);

    guint8 passable[PT_MAX_TERRAINS] = {0};
    for (guint i = 0; i < grid->legend.length; i++)
        passable[i] = !grid->legend.terrains[i].blocked;
    const guint8 *cell = grid->cells;
    for (int y = 0; y < grid->height; y++) {
        for (int x = 0; x < grid->width; x++, cell++) {
            for (guint direction = 0; direction < G_N_ELEMENTS(layouts); direction++) {
                const guint32 bit = pt_bit_layout_find(&layouts[direction], (PtCell){x, y});
                bits->bytes[bit / 8] ^= passable[*cell] << (bit % 8);
            }
        }
    }
    return bits;
}
