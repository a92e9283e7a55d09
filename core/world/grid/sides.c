/* Walls between cells, and sides that can be crossed in one direction only. */
#include "core/base/limits.h"
#include "core/world/grid/grid-space.h"
#include "core/world/grid/room.h"

gboolean pt_grid_has_sides(const PtGrid *grid)
{
    for (guint i = 0; grid->moves != PT_MOVES_HEX && i < grid->legend.length; i++) {
        if (pt_terrain_has_sides(&grid->legend.terrains[i]) &&
            memchr(grid->cells, (int)i, (gsize)grid->width * grid->height))
            return TRUE;
    }
    return FALSE;
}

gboolean pt_grid_bars(const PtGrid *grid, PtCell from, guint direction)
{
    const PtPlace here = pt_grid_get_place(grid, from);
    const PtPlace there = pt_grid_get_place(grid, pt_grid_step(grid, from, direction));
    return here != PT_NO_PLACE && there != PT_NO_PLACE && grid->moves != PT_MOVES_HEX &&
           ((pt_grid_get_terrain(grid, here)->no_exit & 1U << direction) ||
            (pt_grid_get_terrain(grid, there)->no_entry & 1U << pt_direction_reverse(direction)));
}

/* One of the places from which the agent covers `cell`, or PT_NO_PLACE. */
static PtPlace find_stance(const PtGrid *grid, PtCell cell, int index)
{
    const int size = pt_grid_get_agent_size(grid);
    return pt_grid_get_place(
        grid, (PtCell){cell.x + index % size - size / 2, cell.y + index / size - size / 2});
}

/* By place, the straight directions in which some part of the agent would cross a shut side. */
static PtSides *find_barred(const PtGrid *grid)
{
    const int size = pt_grid_get_agent_size(grid);
    const guint32 n_places = pt_world_count_places(&grid->world);
    PtSides *barred = g_new0(PtSides, n_places);
    for (PtPlace place = 0; place < n_places; place++) {
        const PtTerrain *terrain = pt_grid_get_terrain(grid, place);
        for (guint side = 0; pt_terrain_has_sides(terrain) && side < 4; side++) {
            const PtCell cell = pt_grid_get_cell(grid, place);
            for (int i = 0; i < size * size; i++) {
                const PtPlace inner = find_stance(grid, cell, i);
                const PtPlace outer = find_stance(grid, pt_grid_step(grid, cell, side), i);
                if (inner != PT_NO_PLACE)
                    barred[inner] |= terrain->no_exit & 1U << side;
                if (outer != PT_NO_PLACE && (terrain->no_entry & 1U << side))
                    barred[outer] |= (PtSides)(1U << pt_direction_reverse(side));
            }
        }
    }
    return barred;
}

/* A diagonal move stands for two straight ones, in either order. */
static gboolean allows_diagonal(const PtGrid *found, const PtSides *barred, PtPlace place,
                                guint direction)
{
    int n_unbarred = 0;
    int n_open = 0;
    for (guint k = 0; k < 2; k++) {
        const guint first = (direction + k) % 4;
        const guint second = (direction + 1 - k) % 4;
        const PtPlace between =
            pt_grid_get_place(found, pt_grid_step(found, pt_grid_get_cell(found, place), first));
        if ((barred[place] & 1U << first) ||
            (between != PT_NO_PLACE && (barred[between] & 1U << second)))
            continue;
        n_unbarred++;
        n_open += between != PT_NO_PLACE && pt_terrain_is_open(pt_grid_get_terrain(found, between));
    }
    return n_unbarred > 0 && n_open >= pt_moves_get_sides_needed(found->moves);
}

guint8 *pt_grid_shut_sides(const PtGrid *grid, const PtGrid *found, guint8 *exits)
{
    const guint32 n_places = pt_world_count_places(&grid->world);
    g_autofree PtSides *barred = find_barred(grid);
    guint8 *entries = g_malloc0(n_places);
    for (PtPlace place = 0; place < n_places; place++) {
        exits[place] &= (guint8)~barred[place];
        for (guint direction = 0; exits[place] >> direction; direction++) {
            if (!(exits[place] & 1U << direction))
                continue;
            if (pt_direction_is_diagonal(direction) &&
                !allows_diagonal(found, barred, place, direction))
                exits[place] &= (guint8) ~(1U << direction);
            else
                entries[pt_grid_get_place(
                    grid, pt_grid_step(grid, pt_grid_get_cell(grid, place), direction))] |=
                    (guint8)(1U << pt_direction_reverse(direction));
        }
    }
    return entries;
}

void pt_grid_block_straddling(const PtGrid *grid, PtGrid *found)
{
    const int size = pt_grid_get_agent_size(grid);
    for (PtPlace place = 0; place < pt_world_count_places(&grid->world); place++) {
        const PtCell cell = pt_grid_get_cell(grid, place);
        for (guint side = PT_EAST; side <= PT_SOUTH; side++) {
            if (!pt_grid_bars(grid, cell, side) ||
                !pt_grid_bars(grid, pt_grid_step(grid, cell, side), pt_direction_reverse(side)))
                continue;
            for (int i = 0; i < size * size; i++) {
                const PtPlace stance = find_stance(grid, cell, i);
                if (stance != PT_NO_PLACE && (side == PT_EAST ? i % size : i / size) > 0)
                    found->cells[stance] = PT_TERRAIN_WALL;
            }
        }
    }
}
