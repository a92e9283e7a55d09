/* Layers of tiles. What a kind of tile covers is worked out once, where the layer lies as the map
 * does, and then only moved. */
#include "core/io/levels/tile-map.h"

#define ALIGNMENT 1e-6 /* of a tile */

typedef struct {
    PtFeature *feature;
    PtPolygons *shapes; /* or NULL */
    gboolean fills;     /* the whole tile; the shapes are then its profile */
    gboolean is_worked_out;
    PtCoverage at_origin; /* of the tile (0, 0) */
} Part;

struct PtTileKind {
    guint64 number; /* first, since it is its own key */
    GArray *parts;
    PtSprite sprite;
};

static void free_kind(gpointer data)
{
    PtTileKind *kind = data;
    PT_EACH (Part, part, kind->parts) {
        g_clear_pointer(&part->shapes, pt_polygons_unref);
        pt_coverage_clear(&part->at_origin);
    }
    g_array_unref(kind->parts);
    g_free(kind);
}

static gboolean has_map_tile_at(const PtTileLayer *layer, PtCell tile)
{
    const PtLattice *tiles = &layer->map->tiles;
    return pt_point_distance(pt_tile_layer_locate(layer, tile).origin,
                             pt_lattice_get_middle(tiles, (PtCell){tile.x + layer->shift.x,
                                                                   tile.y + layer->shift.y})) <=
           ALIGNMENT * tiles->size.x;
}

PtTileLayer pt_tile_layer_new(PtTileMap *map, PtLattice lattice, PtTransform frame)
{
    PtTileLayer layer = {map, lattice, frame,
                         .kinds =
                             g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, free_kind)};
    layer.shift =
        pt_lattice_find_cell(&map->tiles, pt_tile_layer_locate(&layer, (PtCell){0, 0}).origin);
    layer.is_aligned = TRUE;
    for (int i = 0; i < 4; i++)
        layer.is_aligned &= has_map_tile_at(&layer, (PtCell){i % 2, i / 2});
    return layer;
}

void pt_tile_layer_clear(PtTileLayer *layer)
{
    g_hash_table_unref(layer->kinds);
}

PtTileKind *pt_tile_layer_get_kind(PtTileLayer *layer, guint64 number, gboolean *is_new)
{
    PtTileKind *kind = g_hash_table_lookup(layer->kinds, &number);
    *is_new = !kind;
    if (!kind) {
        kind = pt_new(PtTileKind, number, pt_array_new(Part));
        g_hash_table_add(layer->kinds, kind);
    }
    return kind;
}

void pt_tile_kind_fill(PtTileKind *kind, PtFeature *feature, const PtPolygons *profile)
{
    const Part part = {feature, profile ? pt_polygons_ref(profile) : NULL, TRUE};
    g_array_append_val(kind->parts, part);
}

void pt_tile_kind_add_shapes(PtTileKind *kind, PtFeature *feature, const PtPolygons *shapes)
{
    const Part part = {feature, pt_polygons_ref(shapes)};
    g_array_append_val(kind->parts, part);
}

PtSprite *pt_tile_kind_get_sprite(PtTileKind *kind)
{
    return &kind->sprite;
}

PtTransform pt_tile_layer_locate(const PtTileLayer *layer, PtCell tile)
{
    return pt_transform_nest(&layer->frame,
                             pt_transform_moved(pt_lattice_get_middle(&layer->lattice, tile)));
}

static void cover_whole_tile(const PtTileLayer *layer, const PtTransform *frame,
                             PtCoverage *coverage)
{
    const PtLattice *cells = &layer->map->cells;
    const PtPoint half = {layer->lattice.size.x / 2, layer->lattice.size.y / 2};
    g_autoptr(PtPolygons) outline = pt_polygons_new();
    if (pt_grid_is_staggered(&cells->grid)) {
        const PtCell cell = pt_lattice_find_cell(cells, frame->origin);
        pt_coverage_add_run(coverage, (PtTileRun){cell.x, cell.y, 1});
    } else if (pt_grid_get_outline(&layer->lattice.grid) == PT_OUTLINE_DIAMOND) {
        pt_polygons_add(outline, &PT_IDENTITY,
                        (const PtPoint[]){{0, -half.y}, {half.x, 0}, {0, half.y}, {-half.x, 0}}, 4,
                        TRUE);
    } else {
        pt_polygons_add_box(outline, &PT_IDENTITY,
                            (PtRect){-half.x, -half.y, 2 * half.x, 2 * half.y});
    }
    pt_coverage_add(coverage, cells, frame, outline);
}

static void cover(const PtTileLayer *layer, const Part *part, PtCell tile, PtCoverage *coverage)
{
    const PtTransform frame = pt_tile_layer_locate(layer, tile);
    const PtLattice *cells = &layer->map->cells;
    if (!part->fills) {
        pt_coverage_add(coverage, cells, &frame, part->shapes);
    } else if (!part->shapes || pt_grid_get_outline(&cells->grid) != PT_OUTLINE_SQUARE) {
        cover_whole_tile(layer, &frame, coverage);
    } else {
        PtCoverage whole = {0};
        cover_whole_tile(layer, &frame, &whole);
        g_autoptr(GArray) runs = pt_coverage_list_runs(&whole, TRUE);
        pt_coverage_add_profile(coverage, cells, &frame, part->shapes, runs);
        pt_coverage_clear(&whole);
    }
}

static void add_part(const PtTileLayer *layer, Part *part, PtCell tile)
{
    PtTileMap *map = layer->map;
    PtCoverage *coverage = &part->feature->coverage;
    const gsize before = coverage->weight;
    if (layer->is_aligned && !part->shapes && map->split == 1) {
        pt_coverage_add_run(coverage,
                            (PtTileRun){tile.x + layer->shift.x, tile.y + layer->shift.y, 1});
    } else if (layer->is_aligned && !pt_grid_is_staggered(&map->cells.grid)) {
        if (!part->is_worked_out)
            cover(layer, part, (PtCell){0, 0}, &part->at_origin);
        part->is_worked_out = TRUE;
        pt_coverage_append(coverage, &part->at_origin,
                           (PtCell){tile.x * map->split, tile.y * map->split});
    } else {
        cover(layer, part, tile, coverage);
    }
    map->weight += coverage->weight - before;
}

void pt_tile_layer_add(PtTileLayer *layer, PtTileKind *kind, PtCell tile)
{
    PtTileMap *map = layer->map;
    if (map->weight > PT_MOST_TILE_RUNS)
        return;
    if (layer->grows_map && layer->is_aligned) {
        pt_tile_map_include(map, (PtCell){tile.x + layer->shift.x, tile.y + layer->shift.y});
    } else if (layer->grows_map) {
        const PtTransform frame = pt_tile_layer_locate(layer, tile);
        const double reach =
            pt_grid_get_outline(&layer->lattice.grid) == PT_OUTLINE_SQUARE ? 0.5 : 0;
        const PtPoint half = {reach * layer->lattice.size.x, reach * layer->lattice.size.y};
        pt_tile_map_include_box(
            map, pt_rect_between(pt_transform_point(&frame, (PtPoint){-half.x, -half.y}),
                                 pt_transform_point(&frame, half)));
    }
    PT_EACH (Part, part, kind->parts) {
        add_part(layer, part, tile);
        part->feature->n_tiles +=
            part == (const Part *)kind->parts->data || part->feature != part[-1].feature;
    }
}
