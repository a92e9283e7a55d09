/* Moving platforms, as ledges in all the places that they serve. */
#include "core/io/levels/guess.h"
#include "core/io/levels/tile-map.h"

#define MOST_LEDGES 400 /* of one stretch */

static void add_ledge(PtPolygons *ledges, PtRect box, PtPoint from, PtPoint to, double thickness)
{
    pt_polygons_add_box(ledges, &PT_IDENTITY,
                        (PtRect){box.x + MIN(from.x, to.x), box.y + from.y,
                                 box.width + fabs(to.x - from.x), thickness});
}

/* A stretch that rises is a stair with a step for each tile, which reaches on to the next. */
void pt_tile_map_add_route(PtTileMap *map, const char *layer, const char *kind, PtRect box,
                           const GArray *offsets)
{
    const double thickness = map->tiles.size.y / 4;
    g_autoptr(PtPolygons) ledges = pt_polygons_new();
    for (guint i = 1; i < offsets->len; i++) {
        const PtPoint from = g_array_index(offsets, PtPoint, i - 1);
        const PtPoint to = g_array_index(offsets, PtPoint, i);
        const int n_steps = (int)fmin(ceil(fabs(to.y - from.y) / map->tiles.size.y), MOST_LEDGES);
        if (pt_point_distance(from, to) < thickness)
            continue;
        if (n_steps == 0)
            add_ledge(ledges, box, from, to, thickness);
        for (int k = 0; n_steps > 0 && k <= n_steps; k++) {
            const double y = pt_point_mix(from, to, (double)k / n_steps).y;
            add_ledge(
                ledges, box, (PtPoint){pt_point_mix(from, to, MAX(k - 0.5, 0) / n_steps).x, y},
                (PtPoint){pt_point_mix(from, to, MIN(k + 0.5, n_steps) / n_steps).x, y}, thickness);
        }
    }
    if (ledges->all->len == 0)
        return;
    g_autofree char *name = g_strconcat(kind, " route", NULL);
    PtFeature *feature = pt_tile_map_get_feature(map, layer, name);
    feature->is_route = TRUE;
    pt_tile_map_add_shapes(map, feature, &PT_IDENTITY, ledges);
}

/* An object that waits for the line that it names. */
typedef struct {
    const char *layer, *kind; /* interned */
    PtRect box;
    GPtrArray *names;
} Mover;

static void clear_mover(gpointer mover)
{
    g_ptr_array_unref(((Mover *)mover)->names);
}

static void release_line(gpointer line)
{
    pt_polygons_unref(line);
}

void pt_tile_map_note_mover(PtTileMap *map, const PtTileObject *object)
{
    if (!map->movers) {
        map->movers = pt_array_new(Mover);
        g_array_set_clear_func(map->movers, clear_mover);
        map->lines = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, release_line);
    }
    const PtPolygon *outline =
        object->shapes->all->len == 1 ? (const PtPolygon *)object->shapes->all->data : NULL;
    if (outline && !outline->closed && outline->length > 1) {
        if (object->name && *object->name)
            g_hash_table_insert(map->lines, g_strdup(object->name),
                                pt_polygons_ref(object->shapes));
        if (object->id)
            g_hash_table_insert(map->lines, g_strconcat("@", object->id, NULL),
                                pt_polygons_ref(object->shapes));
    } else if (outline && object->traits->len > 0 &&
               pt_names_moving_platform(*object->kind ? object->kind : object->layer)) {
        const Mover mover = {g_intern_string(object->layer),
                             g_intern_string(*object->kind ? object->kind : "platform"),
                             pt_polygons_get_bounds(object->shapes), pt_traits_new()};
        PT_EACH_POINTER (const char, trait, object->traits) {
            if (strchr(trait, '='))
                g_ptr_array_add(mover.names, g_strdup(strchr(trait, '=') + 1));
        }
        g_array_append_val(map->movers, mover);
    }
}

void pt_tile_map_route_movers(PtTileMap *map)
{
    for (guint i = 0; map->movers && i < map->movers->len; i++) {
        const Mover *mover = &g_array_index(map->movers, Mover, i);
        const PtPolygons *line = NULL;
        PT_EACH_POINTER (const char, name, mover->names)
            line = line ? line : g_hash_table_lookup(map->lines, name);
        const PtPoint middle = pt_rect_get_middle(mover->box);
        const PtTransform to_offsets = pt_transform_moved((PtPoint){-middle.x, -middle.y});
        g_autoptr(PtPolygons) offsets = pt_polygons_transform(line, &to_offsets);
        if (offsets)
            pt_tile_map_add_route(map, mover->layer, mover->kind, mover->box, offsets->points);
    }
}
