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

/* A block of 8 × 8 cells is a byte for each row, from the lowest, with a bit for each open cell. */
static guint64 read_block(const PtGrid *grid, const guint8 *passable, PtCell corner)
{
    const int width = MIN(8, grid->width - corner.x);
    guint64 block = 0;
    for (int y = MIN(8, grid->height - corner.y); y-- > 0;) {
        const guint8 *cells = grid->cells + (gsize)(corner.y + y) * grid->width + corner.x;
        guint row = 0;
        for (int x = 0; x < 8; x++)
            row |= x < width ? (guint)passable[cells[x]] << x : 0;
        block = block << 8 | row;
    }
    return block;
}

/* Exchanges the bits of `mask` with those `distance` above them. */
static guint64 exchange(guint64 block, guint64 mask, int distance)
{
    const guint64 differing = (block ^ block >> distance) & mask;
    return block ^ differing ^ differing << distance;
}

static guint64 transpose(guint64 block)
{
    return exchange(exchange(exchange(block, 0x00AA00AA00AA00AAU, 7), 0x0000CCCC0000CCCCU, 14),
                    0x00000000F0F0F0F0U, 28);
}

static guint64 mirror(guint64 block)
{
    return exchange(exchange(exchange(block, 0x5555555555555555U, 1), 0x3333333333333333U, 2),
                    0x0F0F0F0F0F0F0F0FU, 4);
}

static void open_block(PtBitGrid *bits, guint direction, PtCell corner, guint64 block)
{
    const PtCell move = pt_direction_offsets[direction];
    const PtBitLayout *layout = &bits->layouts[direction];
    const gboolean runs_back = move.x + move.y < 0;
    guint64 lines = move.x != 0 ? block : transpose(block);
    lines = runs_back ? mirror(lines) : lines;
    const guint32 first = pt_bit_layout_find(layout, corner) - (runs_back ? 7 : 0);
    for (guint8 *bytes = bits->bytes + first / 8; lines != 0; lines >>= 8, bytes += layout->pitch) {
        const guint line = (guint)(lines & 0xFF) << first % 8;
        bytes[0] ^= (guint8)line;
        bytes[1] ^= (guint8)(line >> 8);
    }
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
    for (int y = 0; y < grid->height; y += 8) {
        for (int x = 0; x < grid->width; x += 8) {
            const guint64 block = read_block(grid, passable, (PtCell){x, y});
            for (guint direction = 0; block != 0 && direction < G_N_ELEMENTS(layouts); direction++)
                open_block(bits, direction, (PtCell){x, y}, block);
        }
    }
    return bits;
}
