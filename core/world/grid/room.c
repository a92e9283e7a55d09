#include "core/world/grid/room.h"

#include <stdlib.h>

#include "core/base/limits.h"

static int rank_obstacle(const PtTerrain *terrain)
{
    if (terrain->blocked)
        return 5;
    if (terrain->lock)
        return 4;
    if (terrain->breakable)
        return 3;
    return terrain->door ? 2 : terrain->key != NULL;
}

/* Each cell becomes the heaviest of those that the agent covers along one axis. */
static void spread(const PtGrid *grid, const double *weights, const guint8 *from, PtCell axis,
                   guint8 *to)
{
    const int reach = -pt_grid_get_agent_corner(grid, (PtCell){0, 0}).x;
    for (int y = 0; y < grid->height; y++) {
        for (int x = 0; x < grid->width; x++) {
            guint8 worst = from[y * grid->width + x];
            for (int i = -reach; i < grid->agent_size - reach && worst != PT_TERRAIN_WALL; i++) {
                const PtPlace place =
                    pt_grid_get_place(grid, (PtCell){x + i * axis.x, y + i * axis.y});
                const guint8 other = place == PT_NO_PLACE ? PT_TERRAIN_WALL : from[place];
                worst = weights[other] > weights[worst] ? other : worst;
            }
            *to++ = worst;
        }
    }
}

/* Obstacles outweigh any cost if they count at all. */
static void find_heaviest(const PtGrid *grid, gboolean counts_obstacles, guint8 *cells)
{
    double weights[PT_MAX_TERRAINS] = {0};
    for (guint i = 0; i < grid->legend.length; i++) {
        const PtTerrain *terrain = &grid->legend.terrains[i];
        weights[i] = terrain->cost;
        if (counts_obstacles || terrain->blocked)
            weights[i] += rank_obstacle(terrain) * 2.0 * PT_MAX_CELL_COST;
    }
    g_autofree guint8 *across = g_malloc0((gsize)grid->width * grid->height);
    spread(grid, weights, grid->cells, (PtCell){1, 0}, across);
    spread(grid, weights, across, (PtCell){0, 1}, cells);
}

PtGrid *pt_grid_new_as_found(const PtGrid *grid)
{
    if (pt_grid_get_agent_size(grid) == 1)
        return pt_world_as_grid(pt_world_ref(&grid->world));
    PtGrid *found = pt_grid_new_resized(grid, grid->width, grid->height);
    found->agent_size = 1;
    find_heaviest(grid, TRUE, found->cells);
    if (pt_grid_has_sides(grid))
        pt_grid_block_straddling(grid, found);
    return found;
}

guint8 *pt_grid_find_dearest(const PtGrid *grid)
{
    guint8 *cells = g_malloc((gsize)grid->width * grid->height);
    find_heaviest(grid, FALSE, cells);
    return cells;
}

gboolean pt_grid_agents_overlap(const PtGrid *grid, PtPlace a, PtPlace b)
{
    const PtCell first = pt_grid_get_cell(grid, a);
    const PtCell second = pt_grid_get_cell(grid, b);
    return MAX(abs(first.x - second.x), abs(first.y - second.y)) < pt_grid_get_agent_size(grid);
}

PtPlace pt_grid_find_room(const PtGrid *grid, const PtGrid *found, PtPlace place)
{
    const int size = pt_grid_get_agent_size(grid);
    const PtCell cell = pt_grid_get_cell(grid, place);
    PtPlace nearest = place;
    int least = G_MAXINT;
    for (int i = 0; i < size * size; i++) {
        const PtCell offset = {i % size - size / 2, i / size - size / 2};
        const PtPlace other =
            pt_grid_get_place(grid, (PtCell){cell.x + offset.x, cell.y + offset.y});
        if (other != PT_NO_PLACE && !pt_grid_get_terrain(found, other)->blocked &&
            abs(offset.x) + abs(offset.y) < least) {
            least = abs(offset.x) + abs(offset.y);
            nearest = other;
        }
    }
    return nearest;
}
