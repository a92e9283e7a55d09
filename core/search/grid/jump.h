/* The scans of jump point search (Harabor and Grastien, 2011 and 2014). A scan passes over every
 * cell that some other way reaches at no more cost, and stops at a goal or a jump point: a cell
 * where a wall's corner forces a turn. A diagonal scan looks along the row and the column of each
 * cell that it passes, and stops where one of those finds something. With four moves, a scan up or
 * down plays the diagonal's part, and looks both ways along each row. */
#pragma once

#include "core/search/problem.h"
#include "core/world/grid/bit-grid.h"
#include "core/world/grid/compass.h"

/* How the start was arrived at. */
#define PT_NO_DIRECTION PT_N_DIRECTIONS

/* Borrows from its problem. */
typedef struct {
    const PtBitGrid *bits;
    const PtGrid *grid;
    const GArray *goals;
} PtJumper;

PtJumper pt_jumper_new(const PtProblem *problem);

/* Which of the 3 × 3 cells around one are blocked: a bit each, in reading order. */
static inline guint pt_jumper_look_around(const PtJumper *jumper, PtCell cell)
{
    const PtBitLayout *rows = &jumper->bits->layouts[PT_EAST];
    const guint32 bit = pt_bit_layout_find(rows, cell) - 1;
    const guint8 *byte = jumper->bits->bytes + bit / 8;
    const guint64 three = (pt_bits_read(byte - rows->pitch) & 0xFFFF) |
                          (pt_bits_read(byte) & 0xFFFF) << 16 |
                          pt_bits_read(byte + rows->pitch) << 32;
    const guint64 cells = three >> (bit % 8) & 0x700070007;
    return (guint)((cells | cells >> 13 | cells >> 26) & 0x1FF);
}

/* The scans worth making from a cell, a bit for each PtDirection. */
guint pt_jump_choose_directions(PtMoves moves, guint arrival, guint around);

/* How many moves lead to the jump point; or, if there is none, minus how many to the wall. A
 * scan that looks aside must be able to make its first move. */
int pt_jump(const PtJumper *jumper, PtCell from, guint direction);

/* The two ways that a scan looks from each cell that it passes. FALSE if it does not. */
static inline gboolean pt_jump_get_side_scans(PtMoves moves, guint direction, guint sides[2])
{
    const PtCell move = pt_direction_offsets[direction];
    sides[0] = move.x < 0 ? PT_WEST : PT_EAST;
    if (moves == PT_MOVES_4)
        sides[1] = PT_WEST;
    else
        sides[1] = move.y < 0 ? PT_NORTH : PT_SOUTH;
    return moves == PT_MOVES_4 ? move.y != 0 : pt_direction_is_diagonal(direction);
}

/* As pt_jump(), from a bit of a straight direction's layout, and heeding no goal. */
static inline int pt_jump_scan(const PtBitGrid *bits, guint direction, guint32 from, PtMoves moves)
{
    const int pitch = bits->layouts[direction].pitch;
    /* Successive words overlap by a byte, since the cell at either end cannot be judged. */
    guint64 ahead = ~G_GUINT64_CONSTANT(1) << (from % 8);
    for (guint32 at = from / 8;; at += 7, ahead = G_MAXUINT64) {
        const guint64 walls = pt_bits_read(bits->bytes + at);
        const guint64 left = pt_bits_read(bits->bytes + at - pitch);
        const guint64 right = pt_bits_read(bits->bytes + at + pitch);
        /* Without cutting corners, the turn comes just past a wall's end; with, beside it. */
        const guint64 way = moves == PT_MOVES_8_CUT ? ~walls : G_MAXUINT64;
        const guint64 turns = !pt_moves_cut_corners(moves)
                                  ? (left << 1 & ~left) | (right << 1 & ~right)
                                  : (left & (way & ~left) >> 1) | (right & (way & ~right) >> 1);
        const guint64 stops = (walls | turns) & ahead;
        if (G_LIKELY(stops != 0)) {
            const int distance = (int)(8 * at + __builtin_ctzll(stops) - from);
            const int at_wall = -((stops & -stops & walls) != 0);
            return (distance ^ at_wall) - 2 * at_wall;
        }
    }
}

/* Cuts such a scan short at a goal's bit. */
static inline int pt_jump_stop_at(guint32 goal, guint32 from, int reach)
{
    return G_UNLIKELY(goal - from - 1 < (guint32)ABS(reach)) ? (int)(goal - from) : reach;
}
