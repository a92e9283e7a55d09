#include "core/world/grid/grid.h"

#include "core/base/error.h"
#include "core/base/number.h"
#include "core/world/grid/grid-space.h"
#include "core/world/grid/room.h"

#include <inttypes.h>

const PtName pt_moves_names[] = {
    [PT_MOVES_4] = {"4", "4-way"},
    [PT_MOVES_8] = {"8", "8-way"},
    [PT_MOVES_8_CUT] = {"8-cut", N_("8-way, cut corners")},
    [PT_MOVES_8_SQUEEZE] = {"8-squeeze", N_("8-way, squeeze")},
    [PT_MOVES_HEX] = {"hex", N_("Hexagonal")},
    {NULL, NULL},
};

const PtName pt_godot_moves_names[] = {
    [PT_MOVES_4] = {"godot-never"},
    [PT_MOVES_8] = {"godot-only-if-no-obstacles"},
    [PT_MOVES_8_CUT] = {"godot-at-least-one-walkable"},
    [PT_MOVES_8_SQUEEZE] = {"godot-always"},
    {NULL, NULL},
};

static PtWorld *copy(const PtWorld *world)
{
    const PtGrid *grid = (const PtGrid *)world;
    return &pt_grid_new_resized(grid, grid->width, grid->height)->world;
}

static void clear(PtWorld *world)
{
    PtGrid *grid = (PtGrid *)world;
    pt_legend_clear(&grid->legend);
    g_free(grid->cells);
    g_array_unref(grid->links);
}

static guint32 count_places(const PtWorld *world)
{
    const PtGrid *grid = (const PtGrid *)world;
    return (guint32)(grid->width * grid->height);
}

static gboolean is_blocked(const PtWorld *world, PtPlace place)
{
    return pt_grid_get_terrain((const PtGrid *)world, place)->blocked;
}

static PtPoint get_position(const PtWorld *world, PtPlace place)
{
    const PtGrid *grid = (const PtGrid *)world;
    return pt_grid_get_centre(grid, pt_grid_get_cell(grid, place));
}

static PtRect get_bounds(const PtWorld *world)
{
    return pt_grid_get_bounds((const PtGrid *)world);
}

static char *describe(const PtWorld *world)
{
    const PtGrid *grid = (const PtGrid *)world;
    const int size = pt_grid_get_agent_size(grid);
    g_autofree char *agent = size > 1 ? g_strdup_printf(_(" · agent %d × %d"), size, size) : NULL;
    return g_strdup_printf(_("Grid %d × %d · %s%s"), grid->width, grid->height,
                           _(pt_moves_names[grid->moves].title), agent ? agent : "");
}

static char *name_place(const PtWorld *world, PtPlace place)
{
    const PtGrid *grid = (const PtGrid *)world;
    const PtCell cell = pt_grid_get_cell(grid, place);
    return g_strconcat("(", pt_number_rounded(cell.x + grid->origin.x, 0).text, ", ",
                       pt_number_rounded(cell.y + grid->origin.y, 0).text, ")", NULL);
}

static char *describe_place(const PtWorld *world, PtPlace place)
{
    const PtGrid *grid = (const PtGrid *)world;
    return grid->cells[place] == PT_TERRAIN_FLOOR
               ? g_strdup("")
               : pt_terrain_describe(pt_grid_get_terrain(grid, place));
}

static PtPlace parse_place(const PtWorld *world, const char *text, GError **error)
{
    gint64 x = 0;
    gint64 y = 0;
    if (pt_number_parse_pair(text, ",", &x, &y))
        return pt_grid_find_place((const PtGrid *)world, x, y, error);
    g_set_error(error, PT_ERROR, PT_ERROR_INVALID,
                _("\"%s\" is not a cell; give its column and row, as in 3,7"), text);
    return PT_NO_PLACE;
}

static PtPlace carry_place(const PtWorld *world, PtPlace place, const PtWorld *other)
{
    const PtGrid *grid = (const PtGrid *)world;
    const PtCell cell = pt_grid_get_cell(grid, place);
    return pt_grid_find_place((const PtGrid *)other, cell.x + grid->origin.x,
                              cell.y + grid->origin.y, NULL);
}

static gboolean suggest_endpoints(const PtWorld *world, PtPlace *start, PtPlace *goal)
{
    return pt_grid_suggest_endpoints((const PtGrid *)world, start, goal);
}

static PtCells get_cells(const PtWorld *world)
{
    const PtGrid *grid = pt_world_as_grid(world);
    return (PtCells){grid->width,
                     grid->height,
                     grid->origin,
                     pt_grid_get_outline(grid),
                     grid->moves,
                     grid->agent_size,
                     pt_grid_is_staggered(grid),
                     &grid->legend,
                     grid->cells};
}

static void set_movement(PtWorld *world, PtMoves moves, int agent_size)
{
    pt_world_as_grid(world)->moves = moves;
    pt_world_as_grid(world)->agent_size = agent_size;
}

static void set_blocked(PtWorld **world, const PtWorld *original, PtPlace place, gboolean blocked)
{
    guint8 terrain = blocked ? PT_TERRAIN_WALL : PT_TERRAIN_FLOOR;
    if (original && !is_blocked(original, place) == !blocked)
        terrain = pt_world_as_grid(original)->cells[place];
    pt_world_unshare(world);
    pt_world_as_grid(*world)->cells[place] = terrain;
}

static PtPoint get_coordinates(const PtWorld *world, PtPlace place)
{
    const PtGrid *grid = (const PtGrid *)world;
    const PtCell cell = pt_grid_get_cell(grid, place);
    return (PtPoint){cell.x + grid->origin.x, cell.y + grid->origin.y};
}

static PtPlace find_coordinates(const PtWorld *world, PtPoint at)
{
    if (at.x != floor(at.x) || at.y != floor(at.y) || MAX(fabs(at.x), fabs(at.y)) > G_MAXINT)
        return PT_NO_PLACE;
    return pt_grid_find_place((const PtGrid *)world, (gint64)at.x, (gint64)at.y, NULL);
}

static gboolean is_undirected(const PtWorld *world)
{
    const PtGrid *grid = (const PtGrid *)world;
    for (guint i = 0; i < grid->legend.length; i++) {
        if (grid->legend.terrains[i].no_entry != grid->legend.terrains[i].no_exit &&
            memchr(grid->cells, (int)i, count_places(world)))
            return FALSE;
    }
    return grid->links->len == 0;
}

const PtWorldClass pt_grid_class = {
    .traits = PT_WORLD_CELLS,
    .kind = "grid",
    .noun = N_("cell"),
    .copy = copy,
    .clear = clear,
    .count_places = count_places,
    .is_blocked = is_blocked,
    .get_position = get_position,
    .get_bounds = get_bounds,
    .describe = describe,
    .name_place = name_place,
    .describe_place = describe_place,
    .parse_place = parse_place,
    .carry_place = carry_place,
    .suggest_endpoints = suggest_endpoints,
    .new_space = pt_grid_space_new,
    .get_cells = get_cells,
    .set_movement = set_movement,
    .set_blocked = set_blocked,
    .get_coordinates = get_coordinates,
    .find_coordinates = find_coordinates,
    .is_undirected = is_undirected,
};

gboolean pt_grid_check_size(gint64 width, gint64 height, GError **error)
{
    if (width < 1 || height < 1)
        return pt_reject(error, _("a grid needs at least one column and one row"));
    if (width > PT_MAX_GRID_SIDE || height > PT_MAX_GRID_SIDE)
        return pt_fail(
            error, PT_ERROR_TOO_BIG,
            _("a grid of %" PRId64 " × %" PRId64 " cells is too large; the limit is %d × %d"),
            width, height, PT_MAX_GRID_SIDE, PT_MAX_GRID_SIDE);
    return TRUE;
}

PtGrid *pt_grid_new(int width, int height)
{
    g_assert(pt_grid_check_size(width, height, NULL));
    PtGrid *grid = pt_world_alloc(&pt_grid_class, sizeof *grid);
    grid->width = width;
    grid->height = height;
    grid->agent_size = 1;
    grid->legend = pt_legend_new();
    grid->links = pt_array_new(PtGridLink);
    grid->cells = g_malloc0((gsize)width * height);
    return grid;
}

PtGrid *pt_grid_new_resized(const PtGrid *grid, int width, int height)
{
    PtGrid *resized = pt_grid_new(width, height);
    resized->world.extras = g_strdup(grid->world.extras);
    resized->origin = grid->origin;
    resized->moves = grid->moves;
    resized->tiling = grid->tiling;
    resized->agent_size = grid->agent_size;
    g_array_append_vals(resized->links, grid->links->data, grid->links->len);
    pt_legend_clear(&resized->legend);
    resized->legend = pt_legend_copy(&grid->legend);
    for (int y = 0; y < MIN(height, grid->height); y++)
        memcpy(resized->cells + (gsize)y * width, grid->cells + (gsize)y * grid->width,
               MIN(width, grid->width));
    return resized;
}

PtGrid *pt_world_as_grid(const PtWorld *world)
{
    return world->klass == &pt_grid_class ? (PtGrid *)world : NULL;
}

void pt_grid_count_terrains(const PtGrid *grid, guint32 *counts)
{
    /* Several tallies, because a run of one terrain would wait on a single counter. */
    enum {
        TALLIES = 8
    };
    guint32 tallies[TALLIES][PT_MAX_TERRAINS] = {{0}};
    const guint32 n_places = count_places(&grid->world);
    for (PtPlace place = 0; place < n_places; place++)
        tallies[place % TALLIES][grid->cells[place]]++;
    for (int terrain = 0; terrain < PT_MAX_TERRAINS; terrain++) {
        counts[terrain] = 0;
        for (int i = 0; i < TALLIES; i++)
            counts[terrain] += tallies[i][terrain];
    }
}

guint32 pt_grid_count_blocked(const PtGrid *grid)
{
    guint32 counts[PT_MAX_TERRAINS];
    pt_grid_count_terrains(grid, counts);
    guint32 blocked = 0;
    for (guint i = 0; i < grid->legend.length; i++)
        blocked += grid->legend.terrains[i].blocked ? counts[i] : 0;
    return blocked;
}

PtPlace pt_grid_find_place(const PtGrid *grid, gint64 x, gint64 y, GError **error)
{
    const PtCell first = grid->origin;
    const PtCell last = {first.x + grid->width - 1, first.y + grid->height - 1};
    if (x >= first.x && y >= first.y && x <= last.x && y <= last.y)
        return pt_grid_get_place(grid, (PtCell){(int)x - first.x, (int)y - first.y});
    g_set_error(
        error, PT_ERROR, PT_ERROR_INVALID,
        _("(%" PRId64 ", %" PRId64 ") is off the map, which runs from (%d, %d) to (%d, %d)"), x, y,
        first.x, first.y, last.x, last.y);
    return PT_NO_PLACE;
}
