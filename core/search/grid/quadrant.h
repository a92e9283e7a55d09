/* The scans of jump.h for the usual eight moves and one goal, made three at a time: a diagonal and
 * the straight directions on either side of it. That is what nearly every jump point needs. The two
 * straight directions share a vector and each step along the diagonal reads one more line of each.
 */
#pragma once

#include "core/search/grid/jump.h"

typedef guint64 PtWordPair __attribute__((vector_size(16)));

/* Steps after which the diagonal is too near to the end of its words. */
#define PT_QUADRANT_STRIDE 24

typedef struct {
    const PtBitGrid *bits;
    PtBitLayout layouts[2];
    guint directions[3]; /* the diagonal last */
    guint32 goal_bits[2];
    int strides[2];       /* what a diagonal move adds to a bit's number */
    gssize line_steps[2]; /* and to the address of its line */
    PtCell move, goal;
} PtQuadrant;

static inline PtQuadrant pt_quadrant_new(const PtBitGrid *bits, guint diagonal, PtCell goal)
{
    PtQuadrant self = {.bits = bits,
                       .directions = {diagonal % 4, (diagonal + 1) % 4, diagonal},
                       .move = pt_direction_offsets[diagonal],
                       .goal = goal};
    for (int i = 0; i < 2; i++) {
        const PtBitLayout *layout = &bits->layouts[self.directions[i]];
        self.layouts[i] = *layout;
        self.goal_bits[i] = pt_bit_layout_find(layout, goal);
        self.strides[i] = self.move.x * layout->column + self.move.y * layout->row;
        self.line_steps[i] = (self.strides[i] - 1) / 8;
    }
    return self;
}

/* The lines through a cell of the diagonal. */
typedef struct {
    const guint8 *next_lines[2];
    PtWordPair walls, next_walls;
    PtWordPair last_ends, ends, next_ends; /* the open cells just past a wall */
    PtWordPair first;                      /* the bit after the cell's own */
} PtQuadrantView;

static inline PtWordPair pt_word_pair_read(const guint8 *a, const guint8 *b)
{
    return (PtWordPair){pt_bits_read(a), pt_bits_read(b)};
}

static inline PtWordPair pt_word_pair_find_ends(PtWordPair walls)
{
    return (walls + walls) & ~walls;
}

static inline PtQuadrantView pt_quadrant_look(const PtQuadrant *self, const guint32 at[2])
{
    const guint8 *a = self->bits->bytes + at[0] / 8;
    const guint8 *b = self->bits->bytes + at[1] / 8;
    const gssize *steps = self->line_steps;
    const PtWordPair walls = pt_word_pair_read(a, b);
    const PtWordPair next = pt_word_pair_read(a + steps[0], b + steps[1]);
    return (PtQuadrantView){
        {a + steps[0], b + steps[1]},
        walls,
        next,
        pt_word_pair_find_ends(pt_word_pair_read(a - steps[0], b - steps[1])),
        pt_word_pair_find_ends(walls),
        pt_word_pair_find_ends(next),
        {2U << at[0] % 8, 2U << at[1] % 8},
    };
}

static inline void pt_quadrant_step(const PtQuadrant *self, PtQuadrantView *view)
{
    view->next_lines[0] += self->line_steps[0];
    view->next_lines[1] += self->line_steps[1];
    view->walls = view->next_walls;
    view->next_walls = pt_word_pair_read(view->next_lines[0], view->next_lines[1]);
    view->last_ends = view->ends;
    view->ends = view->next_ends;
    view->next_ends = pt_word_pair_find_ends(view->next_walls);
    view->first += view->first;
}

/* For each line, the bit of the turn that its scan finds; the top bit if the word is too short to
 * tell; or 0. */
static inline PtWordPair pt_quadrant_find_turns(const PtQuadrantView *view)
{
    const guint64 top = G_GUINT64_CONSTANT(1) << 63;
    const PtWordPair stops = (view->last_ends | view->next_ends | view->walls) | top;
    return stops & ~(stops - view->first) & (~view->walls | top);
}

static inline guint64 pt_quadrant_is_blocked(const PtQuadrantView *view)
{
    const PtWordPair blocked = (view->walls | view->next_walls) & view->first;
    return blocked[0] | blocked[1];
}

static inline int pt_quadrant_scan_exactly(const PtQuadrant *self, int i, guint32 from)
{
    return pt_jump_stop_at(self->goal_bits[i], from,
                           pt_jump_scan(self->bits, self->directions[i], from, PT_MOVES_8));
}

/* Whether a scan that runs on past its word finds a turn. `line` is that word's address. */
static inline guint64 pt_quadrant_scan_on(const guint8 *line, gssize step)
{
    guint64 walls;
    guint64 stops;
    do {
        line += 7;
        const guint64 left = pt_bits_read(line - step);
        const guint64 right = pt_bits_read(line + step);
        walls = pt_bits_read(line);
        stops = walls | (2 * left & ~left) | (2 * right & ~right);
    } while (stops == 0);
    return stops & -stops & ~walls;
}

/* The length of the diagonal jump, or 0. */
static inline int pt_quadrant_follow_diagonal(const PtQuadrant *self, PtQuadrantView view,
                                              const guint32 from[2], int in_line_with_goal)
{
    int distance = 0;
    int due = MIN((guint)in_line_with_goal - 1, PT_QUADRANT_STRIDE) + 1;
    guint64 found = 0;
    for (guint64 blocked = pt_quadrant_is_blocked(&view); !(found | blocked);) {
        pt_quadrant_step(self, &view);
        const PtWordPair turns = pt_quadrant_find_turns(&view);
        blocked = pt_quadrant_is_blocked(&view);
        found = turns[0] | turns[1];
        if (found >> 63) {
            found <<= 1;
            for (int i = 0; i < 2; i++) {
                if (turns[i] >> 63)
                    found |= pt_quadrant_scan_on(view.next_lines[i] - self->line_steps[i],
                                                 self->line_steps[i]);
            }
        }
        if (G_LIKELY(++distance != due))
            continue;
        const guint32 at[2] = {from[0] + distance * self->strides[0],
                               from[1] + distance * self->strides[1]};
        if (distance == in_line_with_goal)
            found = at[0] == self->goal_bits[0] || pt_quadrant_scan_exactly(self, 0, at[0]) > 0 ||
                    pt_quadrant_scan_exactly(self, 1, at[1]) > 0;
        view = pt_quadrant_look(self, at);
        due += MIN((guint)(in_line_with_goal - distance) - 1, PT_QUADRANT_STRIDE) + 1;
    }
    return found ? distance : 0;
}

/* Sets the three `lengths`, by direction, and returns a bit for each that is of a jump. */
static inline guint pt_quadrant_scan(const PtQuadrant *self, PtCell cell, int *lengths)
{
    const guint32 at[2] = {pt_bit_layout_find(&self->layouts[0], cell),
                           pt_bit_layout_find(&self->layouts[1], cell)};
    const PtQuadrantView view = pt_quadrant_look(self, at);
    const PtWordPair turns = pt_quadrant_find_turns(&view);
    guint found = 0;
    for (int i = 0; i < 2; i++) {
        int length = (63 ^ __builtin_clzll(turns[i] | 1)) - (int)(at[i] % 8);
        if (G_UNLIKELY((turns[i] >> 63) | (self->goal_bits[i] - at[i] < 64)))
            length = pt_quadrant_scan_exactly(self, i, at[i]);
        lengths[self->directions[i]] = length;
        found |= (guint)(length > 0) << self->directions[i];
    }
    const int length = pt_quadrant_follow_diagonal(
        self, view, at,
        MIN(self->move.x * (self->goal.x - cell.x), self->move.y * (self->goal.y - cell.y)));
    lengths[self->directions[2]] = length;
    return found | (guint)(length > 0) << self->directions[2];
}
