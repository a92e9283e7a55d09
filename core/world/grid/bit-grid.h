/* A grid's walls at one bit a cell, laid out once for each straight direction so that a scan that
 * way reads 64 cells at a time, upwards from the lowest bit. All around the grid is wall. */
#pragma once

#include "core/world/grid/grid.h"

typedef struct {
    int origin;      /* the bit of cell (0, 0) */
    int column, row; /* what one more of each adds to a bit's number */
    int pitch;       /* bytes from one line to the next */
} PtBitLayout;

typedef struct {
    PtBitLayout layouts[4]; /* by PtDirection */
    guint8 bytes[];
} PtBitGrid;

/* Free it with g_free(). */
PtBitGrid *pt_bit_grid_new(const PtGrid *grid);

/* The cell may be one outside the grid. */
static inline guint32 pt_bit_layout_find(const PtBitLayout *layout, PtCell cell)
{
    return layout->origin + cell.x * layout->column + cell.y * layout->row;
}

/* The 64 cells from that byte on. */
static inline guint64 pt_bits_read(const guint8 *byte)
{
    guint64 word;
    memcpy(&word, byte, sizeof word);
    return GUINT64_FROM_LE(word);
}
