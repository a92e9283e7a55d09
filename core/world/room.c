#include "core/world/room.h"

#include <stdlib.h>

#include "core/base/limits.h"

static double weigh(const PtTerrain *terrain)
{
    const int rank = terrain->blocked     ? 5
                     : terrain->lock      ? 4
                     : terrain->key       ? 3
                     : terrain->breakable ? 2
                                          : terrain->door;
    return rank * 2.0 * PT_MAX_CELL_COST + terrain->cost;
}

typedef struct {
    PtLegend *legend; /* of the grid as found, which gains what no one terrain says */
    guint8 known[PT_MAX_TERRAINS][PT_MAX_TERRAINS]; /* 0 until worked out */
} Mixer;

static guint8 work_out_mix(PtLegend *legend, guint8 a, guint8 b)
{
    const guint8 heavier = weigh(&legend->terrains[b]) > weigh(&legend->terrains[a]) ? b : a;
    const PtTerrain *other = &legend->terrains[a + b - heavier];
    PtTerrain both = legend->terrains[heavier];
    /* A move has room for one lock only. */
    if (both.blocked || (both.lock && other->lock && !g_str_equal(both.lock, other->lock)))
        return PT_TERRAIN_WALL;
    if (other->cost <= both.cost)
        return heavier;
    both.cost = other->cost;
    return pt_legend_add(legend, &both, NULL) ? (guint8)(legend->length - 1) : heavier;
}

static guint8 mix(Mixer *mixer, guint8 a, guint8 b)
{
    if (a != b && mixer->known[a][b] == 0)
        mixer->known[a][b] = work_out_mix(mixer->legend, a, b);
    return a == b ? a : mixer->known[a][b];
}

/* Each cell becomes the mix of those that the agent covers along one axis. */
static void spread(const PtGrid *grid, Mixer *mixer, const guint8 *from, PtCell axis, guint8 *to)
{
    const int reach = -pt_grid_get_agent_corner(grid, (PtCell){0, 0}).x;
    for (int y = 0; y < grid->height; y++) {
        for (int x = 0; x < grid->width; x++) {
            guint8 worst = from[y * grid->width + x];
            for (int i = -reach; i < grid->agent_size - reach && worst != PT_TERRAIN_WALL; i++) {
                const PtPlace place =
                    pt_grid_get_place(grid, (PtCell){x + i * axis.x, y + i * axis.y});
                worst = place == PT_NO_PLACE ? PT_TERRAIN_WALL : mix(mixer, worst, from[place]);
            }
            *to++ = worst;
        }
    }
}

PtGrid *pt_grid_new_as_found(const PtGrid *grid)
{
    if (pt_grid_get_agent_size(grid) == 1)
        return pt_world_as_grid(pt_world_ref(&grid->world));
    PtGrid *found = pt_grid_new_resized(grid, grid->width, grid->height);
    g_autofree guint8 *across = g_malloc0((gsize)grid->width * grid->height);
    found->agent_size = 1;
    g_autofree Mixer *mixer = g_new0(Mixer, 1);
    mixer->legend = &found->legend;
    spread(grid, mixer, grid->cells, (PtCell){1, 0}, across);
    spread(grid, mixer, across, (PtCell){0, 1}, found->cells);
    return found;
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

PtWorld *pt_world_with_agent_size(const PtWorld *world, int size)
{
    PtWorld *sized = pt_world_ref(world);
    if (pt_world_as_grid(world) && pt_world_as_grid(world)->agent_size != size) {
        pt_world_unshare(&sized);
        pt_world_as_grid(sized)->agent_size = size;
    }
    return sized;
}
