#include "core/world/platformer/side-view.h"

#include "core/base/limits.h"
#include "core/base/number.h"

#define AIR (-1)
#define BODY_HEIGHT 0.9

#define BUCKETS_ACROSS 1000 /* at most */

static int get_kind(const PtTerrain *terrain)
{
    g_autofree char *name = g_ascii_strdown(terrain->name ? terrain->name : "", -1);
    if (terrain->blocked)
        return terrain->outside ? AIR : PT_PLATFORM_SOLID;
    if (strstr(name, "ladder"))
        return PT_PLATFORM_LADDER;
    if (pt_terrain_is_hazard(terrain))
        return PT_PLATFORM_HAZARD;
    /* One can stand on a block, or break through it. */
    return terrain->breakable || strstr(name, "platform") ||
                   strstr(g_strdelimit(name, " _", '-'), "one-way")
               ? PT_PLATFORM_ONE_WAY
               : AIR;
}

/* By terrain. */
static void list_kinds(const PtGrid *grid, gint8 kinds[PT_MAX_TERRAINS])
{
    for (guint i = 0; i < grid->legend.length; i++)
        kinds[i] = (gint8)get_kind(&grid->legend.terrains[i]);
}

static gboolean is_run(const gint8 *cells, int length, int kind)
{
    for (int i = 0; i < length; i++) {
        if (cells[i] != kind)
            return FALSE;
    }
    return TRUE;
}

/* Grows a rectangle from a cell, to the right and then down, and takes its cells out. */
static PtPlatform take_platform(const PtGrid *grid, gint8 *cells, PtCell cell)
{
    gint8 *corner = cells + (gsize)cell.y * grid->width + cell.x;
    const int kind = (int)*corner;
    int width = 1;
    int height = 1;
    while (kind != PT_PLATFORM_LADDER && cell.x + width < grid->width && corner[width] == kind)
        width++;
    while (kind != PT_PLATFORM_ONE_WAY && cell.y + height < grid->height &&
           is_run(corner + (gsize)height * grid->width, width, kind))
        height++;
    for (int row = 0; row < height; row++)
        memset(corner + (gsize)row * grid->width, AIR, width);
    const double thickness = kind == PT_PLATFORM_ONE_WAY ? PT_ONE_WAY_THICKNESS : height;
    return (PtPlatform){{cell.x, grid->height - cell.y - thickness, width, thickness}, NULL, kind};
}

PtDesign *pt_design_new_from_grid(const PtGrid *grid, GError **error)
{
    const guint32 n_cells = pt_world_count_places(&grid->world);
    g_autoptr(PtDesign) design = pt_design_new();
    g_autofree gint8 *cells = g_new0(gint8, n_cells);
    gint8 kinds[PT_MAX_TERRAINS] = {0};
    design->width = grid->width;
    design->height = grid->height;
    design->bucket =
        MAX(design->bucket, ceil((double)MAX(grid->width, grid->height) / BUCKETS_ACROSS));
    design->body.height = BODY_HEIGHT;
    list_kinds(grid, kinds);
    for (PtPlace place = 0; place < n_cells; place++)
        cells[place] = kinds[grid->cells[place]];
    for (PtPlace place = 0; place < n_cells; place++) {
        if (cells[place] != AIR &&
            !pt_design_add_platform(
                design, take_platform(grid, cells, pt_grid_get_cell(grid, place)), error))
            return NULL;
    }
    return g_steal_pointer(&design);
}

static int compare_fittings(gconstpointer a, gconstpointer b)
{
    return pt_compare_doubles(&((const PtFitting *)a)->corner.x, &((const PtFitting *)b)->corner.x);
}

void pt_design_take_fittings(PtDesign *design, const PtGrid *grid)
{
    g_array_set_size(design->fittings, 0);
    for (PtPlace place = 0; place < pt_world_count_places(&grid->world); place++) {
        const PtTerrain *terrain = pt_grid_get_terrain(grid, place);
        if (!terrain->lock && !terrain->key)
            continue;
        const PtCell cell = pt_grid_get_cell(grid, place);
        const PtFitting fitting = {{cell.x, grid->height - 1 - cell.y},
                                   g_intern_string(terrain->lock ? terrain->lock : terrain->key),
                                   !terrain->lock};
        g_array_append_val(design->fittings, fitting);
    }
    g_array_sort(design->fittings, compare_fittings);
}

/* The highest top of a piece that is under a point; or -INFINITY. */
static double find_piece_below(const GArray *pieces, PtPoint point)
{
    double highest = -INFINITY;
    for (guint i = 0; pieces && i < pieces->len; i++) {
        const PtPlatform *piece = &g_array_index(pieces, PtPlatform, i);
        const double along = (point.x - piece->area.x) / piece->area.width;
        double share = 1;
        if (piece->kind == PT_PLATFORM_RISING || piece->kind == PT_PLATFORM_FALLING)
            share = piece->kind == PT_PLATFORM_RISING ? along : 1 - along;
        const double top = pt_tidy(piece->area.y + share * piece->area.height);
        if (along >= 0 && along <= 1 && top < point.y && piece->kind != PT_PLATFORM_HAZARD)
            highest = MAX(highest, top);
    }
    return highest;
}

PtPoint pt_side_view_locate(const PtGrid *grid, const GArray *pieces, PtPlace place)
{
    const PtCell cell = pt_grid_get_cell(grid, place);
    const PtPoint own = {cell.x + 0.5, grid->height - 1 - cell.y};
    if (get_kind(pt_grid_get_terrain(grid, place)) == PT_PLATFORM_LADDER)
        return own;
    double ground = find_piece_below(pieces, (PtPoint){own.x, own.y + 1 - PT_TOUCH});
    for (int below = cell.y + 1; below < grid->height && grid->height - below > ground; below++) {
        const int kind =
            get_kind(pt_grid_get_terrain(grid, pt_grid_get_place(grid, (PtCell){cell.x, below})));
        if (kind != AIR && kind != PT_PLATFORM_HAZARD)
            ground = grid->height - below;
    }
    return (PtPoint){own.x, isfinite(ground) ? ground : own.y};
}

PtCell pt_side_view_find_cell(const PtGrid *grid, PtPoint feet)
{
    return (PtCell){(int)floor(feet.x), grid->height - 1 - (int)floor(feet.y + PT_TOUCH)};
}

/* Marks its cells, if they would make that very platform and are all free. */
static gboolean lay_platform(const PtGrid *grid, gint8 *cells, const PtPlatform *platform)
{
    const PtRect area = platform->area;
    const gboolean one_way = platform->kind == PT_PLATFORM_ONE_WAY;
    const PtRect box = {area.x, grid->height - area.y - area.height, area.width,
                        one_way ? 1 : area.height};
    gboolean is_shaped = FALSE;
    if (one_way)
        is_shaped = area.height == PT_ONE_WAY_THICKNESS;
    else if (platform->kind == PT_PLATFORM_LADDER)
        is_shaped = area.width == 1;
    else
        is_shaped = platform->kind == PT_PLATFORM_SOLID || platform->kind == PT_PLATFORM_HAZARD;
    if (!is_shaped || platform->extras ||
        !pt_rect_equal(box,
                       (PtRect){floor(box.x), floor(box.y), floor(box.width), floor(box.height)}) ||
        box.x < 0 || box.y < 0 || box.x + box.width > grid->width ||
        box.y + box.height > grid->height)
        return FALSE;
    gint8 *corner = cells + (gsize)box.y * grid->width + (gsize)box.x;
    for (int row = 0; row < (int)box.height; row++) {
        if (!is_run(corner + (gsize)row * grid->width, (int)box.width, AIR))
            return FALSE;
    }
    for (int row = 0; row < (int)box.height; row++)
        memset(corner + (gsize)row * grid->width, (int)platform->kind, (gsize)box.width);
    return TRUE;
}

/* Its index in the legend, or -1. */
static int find_terrain(PtLegend *legend, int kind, GError **error)
{
    for (guint i = 0; i < legend->length; i++) {
        if (get_kind(&legend->terrains[i]) == kind && !legend->terrains[i].breakable)
            return (int)i;
    }
    static const gunichar symbols[] = {
        [PT_PLATFORM_ONE_WAY] = '=', [PT_PLATFORM_LADDER] = 'H', [PT_PLATFORM_HAZARD] = '!'};
    const PtTerrain terrain = {symbols[kind], .name = pt_platform_names[kind].name,
                               .cost = kind == PT_PLATFORM_HAZARD ? PT_HAZARD_COST : 1};
    return pt_legend_add(legend, &terrain, error) ? (int)legend->length - 1 : -1;
}

void pt_side_view_complete_legend(PtLegend *legend)
{
    find_terrain(legend, PT_PLATFORM_LADDER, NULL);
    find_terrain(legend, PT_PLATFORM_ONE_WAY, NULL);
}

PtWorld *pt_side_view_flatten(const PtDesign *design, const PtGrid *base, GArray *loose,
                              GError **error)
{
    const guint32 n_cells = pt_world_count_places(&base->world);
    PtGrid *grid = pt_grid_new_resized(base, base->width, base->height);
    g_autoptr(PtWorld) world = &grid->world;
    g_autofree gint8 *cells = g_new(gint8, n_cells);
    gint8 kinds[PT_MAX_TERRAINS] = {0};
    memset(cells, AIR, n_cells);
    list_kinds(base, kinds);
    for (guint i = 0; i < design->platforms->len; i++) {
        if (!lay_platform(grid, cells, pt_design_platform(design, i)))
            g_array_append_vals(loose, pt_design_platform(design, i), 1);
    }
    for (PtPlace place = 0; place < n_cells; place++) {
        const int terrain = cells[place] == kinds[base->cells[place]]
                                ? base->cells[place]
                                : find_terrain(&grid->legend, cells[place], error);
        if (terrain < 0)
            return NULL;
        grid->cells[place] = (guint8)terrain;
    }
    return g_steal_pointer(&world);
}
