#include "core/search/grid/jump.h"

#include "core/world/grid/grid-space.h"

PtJumper pt_jumper_new(const PtProblem *problem)
{
    const PtGridSpace *space = pt_space_as_grid(problem->space);
    return (PtJumper){pt_grid_space_get_bits(space), space->grid, problem->open_goals};
}

static gboolean is_blocked(guint around, int dx, int dy)
{
    return (around >> ((dy + 1) * 3 + dx + 1)) & 1;
}

static gboolean can_move(PtMoves moves, guint around, PtCell move)
{
    if (is_blocked(around, move.x, move.y))
        return FALSE;
    return move.x == 0 || move.y == 0 ||
           (moves != PT_MOVES_4 &&
            !is_blocked(around, move.x, 0) + !is_blocked(around, 0, move.y) >=
                pt_moves_get_sides_needed(moves));
}

/* Whether, having come by `in`, going on by `out` can be the only best way. */
static gboolean is_needed(PtMoves moves, guint around, PtCell in, PtCell out)
{
    const int ahead = in.x * out.x + in.y * out.y;
    if (in.x != 0 && in.y != 0) {
        const PtCell behind = {out.x == in.x ? 0 : out.x, out.y == in.y ? 0 : out.y};
        return ahead > 0 ||
               (ahead == 0 && moves != PT_MOVES_8 && is_blocked(around, behind.x, behind.y));
    }
    const PtCell side = {out.x - ahead * in.x, out.y - ahead * in.y};
    if (ahead < 0 || (side.x == 0 && side.y == 0))
        return ahead > 0;
    if (moves == PT_MOVES_4 && in.y != 0)
        return TRUE;
    if (!pt_moves_cut_corners(moves))
        return is_blocked(around, side.x - in.x, side.y - in.y);
    return ahead > 0 && is_blocked(around, side.x, side.y);
}

guint pt_jump_choose_directions(PtMoves moves, guint arrival, guint around)
{
    guint chosen = 0;
    for (guint direction = 0; direction < PT_N_DIRECTIONS; direction++) {
        const PtCell out = pt_direction_offsets[direction];
        if (can_move(moves, around, out) &&
            (arrival == PT_NO_DIRECTION ||
             is_needed(moves, around, pt_direction_offsets[arrival], out)))
            chosen |= 1U << direction;
    }
    return chosen;
}

static PtCell get_goal(const PtJumper *jumper, guint index)
{
    return pt_grid_get_cell(jumper->grid, g_array_index(jumper->goals, PtPlace, index));
}

static gboolean is_goal(const PtJumper *jumper, PtCell cell)
{
    PT_EACH_PLACE (place, jumper->goals) {
        if (place == pt_grid_get_place(jumper->grid, cell))
            return TRUE;
    }
    return FALSE;
}

static int jump_straight(const PtJumper *jumper, PtCell cell, guint direction)
{
    const PtBitLayout *layout = &jumper->bits->layouts[direction];
    const guint32 from = pt_bit_layout_find(layout, cell);
    int reach = pt_jump_scan(jumper->bits, direction, from, jumper->grid->moves);
    for (guint i = 0; i < jumper->goals->len; i++)
        reach = pt_jump_stop_at(pt_bit_layout_find(layout, get_goal(jumper, i)), from, reach);
    return reach;
}

/* Where corners may be cut, a diagonal can be forced to turn back around one. */
static gboolean forces_turn(PtMoves moves, guint around, PtCell move)
{
    return pt_moves_cut_corners(moves) &&
           ((is_blocked(around, -move.x, 0) &&
             can_move(moves, around, (PtCell){-move.x, move.y})) ||
            (is_blocked(around, 0, -move.y) && can_move(moves, around, (PtCell){move.x, -move.y})));
}

int pt_jump(const PtJumper *jumper, PtCell from, guint direction)
{
    const PtMoves moves = jumper->grid->moves;
    const PtCell move = pt_direction_offsets[direction];
    guint sides[2];
    if (!pt_jump_get_side_scans(moves, direction, sides))
        return jump_straight(jumper, from, direction);
    for (int distance = 1;; distance++) {
        const PtCell cell = {from.x + distance * move.x, from.y + distance * move.y};
        const guint around = pt_jumper_look_around(jumper, cell);
        if (is_goal(jumper, cell) || forces_turn(moves, around, move) ||
            jump_straight(jumper, cell, sides[0]) > 0 || jump_straight(jumper, cell, sides[1]) > 0)
            return distance;
        if (!can_move(moves, around, move))
            return -distance;
    }
}
