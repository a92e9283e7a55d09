/* From an editor's pixels to cells. Shapes are worked out in a plane where the cells are unit
 * squares or, if they are staggered, where they lie as in the world. */
#include "core/io/levels/tile-map.h"

#define MOST_STAGGERED_TESTS 200000000.0 /* of a cell against a side, for one shape */

void pt_tile_map_lay_out(PtTileMap *map, PtTiling tiling, PtPoint tile, double overlap)
{
    const gboolean hexagons = overlap > 0;
    map->lattice = (PtGrid){.moves = hexagons ? PT_MOVES_HEX : PT_MOVES_4, .tiling = tiling};
    const gboolean by_columns = pt_grid_shifts_columns(&map->lattice);
    const double pitch = overlap / PT_HEX_ROW_PITCH;
    if (hexagons)
        map->unit = (PtPoint){tile.x * (by_columns ? pitch : 1), tile.y * (by_columns ? 1 : pitch)};
    else
        map->unit = (PtPoint){tiling == PT_TILING_ORTHOGONAL ? tile.x : tile.x / 2, tile.y};
    map->anchor = (PtPoint){tile.x / 2, tile.y / 2};
    if (pt_grid_is_shifted(&map->lattice, (PtCell){0, 0}))
        *(by_columns ? &map->anchor.y : &map->anchor.x) *= 2;
}

PtPoint pt_tile_map_get_middle(const PtTileMap *map, PtCell cell)
{
    const PtPoint zero = pt_grid_get_centre(&map->lattice, (PtCell){0, 0});
    const PtPoint centre = pt_grid_get_centre(&map->lattice, cell);
    return (PtPoint){map->anchor.x + (centre.x - zero.x) * map->unit.x,
                     map->anchor.y + (centre.y - zero.y) * map->unit.y};
}

static PtPoint to_plane(const PtTileMap *map, PtPoint pixel)
{
    const PtPoint off = {(pixel.x - map->anchor.x) / map->unit.x,
                         (pixel.y - map->anchor.y) / map->unit.y};
    const PtPoint zero = pt_grid_get_centre(&map->lattice, (PtCell){0, 0});
    return map->lattice.tiling == PT_TILING_ISOMETRIC
               ? (PtPoint){0.5 + off.y + off.x / 2, 0.5 + off.y - off.x / 2}
               : (PtPoint){zero.x + off.x, zero.y + off.y};
}

static PtCell find_in_plane(const PtTileMap *map, PtPoint point)
{
    return pt_grid_is_staggered(&map->lattice)
               ? pt_grid_get_cell_at(&map->lattice, point)
               : (PtCell){pt_floor_to_cell(point.x), pt_floor_to_cell(point.y)};
}

PtCell pt_tile_map_find_cell(const PtTileMap *map, PtPoint point)
{
    return find_in_plane(map, to_plane(map, point));
}

static int compare_doubles(gconstpointer a, gconstpointer b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* Returns whether it holds the middle of any cell, as does the next. */
static gboolean fill(PtTileMap *map, PtFeature *feature, const PtPoint *points, guint n_points)
{
    gboolean hits = FALSE;
    double top = INFINITY;
    double bottom = -INFINITY;
    for (guint i = 0; i < n_points; i++) {
        top = fmin(top, points[i].y);
        bottom = fmax(bottom, points[i].y);
    }
    g_autoptr(GArray) crossings = pt_array_new(double);
    const int first = pt_floor_to_cell(top);
    for (int y = first; y <= MIN(pt_floor_to_cell(bottom), first + PT_MAX_GRID_SIDE); y++) {
        g_array_set_size(crossings, 0);
        for (guint i = 0; i < n_points; i++) {
            const PtPoint a = points[i];
            const PtPoint b = points[(i + 1) % n_points];
            if ((a.y <= y + 0.5) == (b.y <= y + 0.5))
                continue;
            const double x = pt_point_mix(a, b, (y + 0.5 - a.y) / (b.y - a.y)).x;
            g_array_append_val(crossings, x);
        }
        g_array_sort(crossings, compare_doubles);
        for (guint i = 0; i + 1 < crossings->len; i += 2) {
            const int from = -pt_floor_to_cell(0.5 - g_array_index(crossings, double, i));
            const int until = -pt_floor_to_cell(0.5 - g_array_index(crossings, double, i + 1));
            hits |= until > from;
            if (until > from)
                pt_tile_map_add_run(map, feature, (PtTileRun){from, y, until - from});
        }
    }
    return hits;
}

static gboolean holds(const PtPoint *points, guint n_points, PtPoint point)
{
    gboolean inside = FALSE;
    for (guint i = 0; i < n_points; i++) {
        const PtPoint a = points[i];
        const PtPoint b = points[(i + 1) % n_points];
        if ((a.y <= point.y) != (b.y <= point.y))
            inside ^= pt_point_mix(a, b, (point.y - a.y) / (b.y - a.y)).x > point.x;
    }
    return inside;
}

static gboolean fill_staggered(PtTileMap *map, PtFeature *feature, const PtPoint *points,
                               guint n_points)
{
    PtRect box = {points[0].x, points[0].y};
    for (guint i = 1; i < n_points; i++)
        box = pt_rect_join(box, (PtRect){points[i].x, points[i].y});
    PtCell first;
    PtCell last;
    pt_grid_cover(&map->lattice, box, &first, &last);
    if ((double)(last.x - first.x) * (last.y - first.y) * n_points > MOST_STAGGERED_TESTS) {
        map->n_runs = PT_MOST_TILE_RUNS + 1;
        return TRUE;
    }
    gboolean hits = FALSE;
    for (PtCell cell = first; cell.y <= last.y; cell.y++) {
        for (cell.x = first.x; cell.x <= last.x; cell.x++) {
            if (!holds(points, n_points, pt_grid_get_centre(&map->lattice, cell)))
                continue;
            hits = TRUE;
            pt_tile_map_add(map, feature, cell);
        }
    }
    return hits;
}

/* Without diagonal gaps, so that it holds under every movement rule. */
static void trace(PtTileMap *map, PtFeature *feature, PtPoint a, PtPoint b)
{
    const PtGrid *lattice = &map->lattice;
    const int n_steps =
        (int)fmin((pt_grid_is_staggered(lattice) ? 8 : 2) * pt_point_distance(a, b) + 1,
                  16 * PT_MAX_GRID_SIDE);
    PtCell last = {0};
    for (int i = 0; i <= n_steps; i++) {
        const PtCell cell = find_in_plane(map, pt_point_mix(a, b, (double)i / n_steps));
        const PtCell offset = pt_grid_get_offset(lattice, last, cell);
        if (i > 0 && lattice->moves != PT_MOVES_HEX && offset.x != 0 && offset.y != 0) {
            const PtCell aside = pt_grid_unfold_offset(lattice, (PtCell){offset.x, 0},
                                                       pt_grid_is_shifted(lattice, last));
            pt_tile_map_add(map, feature, (PtCell){last.x + aside.x, last.y + aside.y});
        }
        if (i == 0 || cell.x != last.x || cell.y != last.y)
            pt_tile_map_add(map, feature, cell);
        last = cell;
    }
}

void pt_tile_map_add_shape(PtTileMap *map, PtFeature *feature, const GArray *points,
                           gboolean closed)
{
    g_autofree PtPoint *corners = g_new0(PtPoint, points->len + 1);
    PtPoint middle = {0};
    for (guint i = 0; i < points->len; i++) {
        corners[i] = to_plane(map, g_array_index(points, PtPoint, i));
        middle = pt_point_mix(middle, corners[i], 1.0 / (i + 1));
    }
    if (closed && (pt_grid_is_staggered(&map->lattice) ? fill_staggered
                                                       : fill)(map, feature, corners, points->len))
        return;
    /* A little inward, or an edge on a grid line would take the cells beyond it. */
    const double inward = closed ? 1e-6 : 0;
    for (guint i = 0; i + !closed < points->len; i++)
        trace(map, feature, pt_point_mix(corners[i], middle, inward),
              pt_point_mix(corners[(i + 1) % points->len], middle, inward));
}

GArray *pt_tile_outline_box(PtRect box)
{
    GArray *corners = g_array_sized_new(FALSE, FALSE, sizeof(PtPoint), 4);
    for (int i = 0; i < 4; i++) {
        const PtPoint corner = {box.x + (i == 1 || i == 2) * box.width,
                                box.y + (i >= 2) * box.height};
        g_array_append_val(corners, corner);
    }
    return corners;
}
