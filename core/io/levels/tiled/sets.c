/* Tiled's tilesets, and what they say of each tile. */
#include "core/io/levels/guess.h"
#include "core/io/levels/tiled/tiled.h"
#include "core/io/output.h"

static void clear_tileset(gpointer data)
{
    PtTileset *tileset = data;
    json_decref(tileset->json);
    g_free(tileset->path);
    g_hash_table_unref(tileset->tiles);
}

PtTiled pt_tiled_new(PtTileMap *map)
{
    const PtTiled self = {
        map,
        pt_array_new(PtTileset),
        g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref),
        g_hash_table_new(NULL, NULL),
        json_object(),
        json_object(),
        json_object()};
    g_array_set_clear_func(self.tilesets, clear_tileset);
    return self;
}

void pt_tiled_clear(PtTiled *self)
{
    g_array_unref(self->tilesets);
    g_hash_table_unref(self->traits);
    g_hash_table_unref(self->described);
    json_decref(self->templates);
    json_decref(self->classes);
    json_decref(self->keys);
}

static guint32 to_id(double number)
{
    return (guint32)fmax(0, fmin(number, PT_TILED_WITHOUT_FLIPS));
}

static GPtrArray *make_traits(const PtTiled *self, double id)
{
    gpointer key = GUINT_TO_POINTER(to_id(id));
    if (!g_hash_table_contains(self->traits, key))
        g_hash_table_insert(self->traits, key, g_ptr_array_new_with_free_func(g_free));
    return g_hash_table_lookup(self->traits, key);
}

static void file_tile(const PtTileset *tileset, double id, json_t *tile)
{
    g_hash_table_insert(tileset->tiles, GUINT_TO_POINTER(to_id(id)), tile);
}

/* Only for the tiles that are used, since a map uses few of a tileset's. */
static void read_tile(const PtTiled *self, guint32 id, const json_t *tile)
{
    GPtrArray *traits = make_traits(self, id);
    if (*pt_tiled_get_class(tile))
        g_ptr_array_add(traits, g_strdup(pt_tiled_get_class(tile)));
    g_autoptr(json_t) values = json_object();
    pt_tiled_gather_properties(self, tile, values);
    pt_tiled_add_traits(traits, values);
}

/* The terrain, from 1, that has more than half of a tile's corners and edges; or 0. */
static guint find_main_terrain(const json_t *wang_id)
{
    g_autofree char *listed =
        json_is_string(wang_id) ? g_strconcat("[", json_string_value(wang_id), "]", NULL) : NULL;
    g_autoptr(json_t) parsed = listed ? json_loads(listed, 0, NULL) : NULL;
    const json_t *parts = parsed ? parsed : wang_id;
    for (gsize i = 0; i < MIN(json_array_size(parts), 8); i++) {
        const json_int_t terrain = json_integer_value(json_array_get(parts, i));
        int lead = 0;
        for (gsize k = 0; k < json_array_size(parts); k++) {
            const json_int_t other = json_integer_value(json_array_get(parts, k));
            int vote = -1;
            if (other == 0)
                vote = 0;
            else if (other == terrain)
                vote = 1;
            lead += vote;
        }
        if (lead > 0)
            return (guint)terrain;
    }
    return 0;
}

static void read_terrains(PtTiled *self, const PtTileset *tileset, const json_t *set)
{
    const json_t *colours =
        json_object_get(set, json_object_get(set, "colors") ? "colors" : "wangcolors");
    const json_t *tiles = json_object_get(set, "wangtiles");
    for (gsize i = 0; i < json_array_size(tiles); i++) {
        const json_t *tile = json_array_get(tiles, i);
        const char *name = pt_tile_text(
            json_array_get(colours, find_main_terrain(json_object_get(tile, "wangid")) - 1),
            "name");
        if (*name)
            g_ptr_array_add(make_traits(self, tileset->first + pt_tile_number(tile, "tileid", 0)),
                            g_strconcat("terrain=", name, NULL));
    }
}

/* The caller owns it. */
static json_t *open_tileset(PtTileMap *map, const char *name, const char *path, GError **error)
{
    json_t *known = pt_parse_cache_find(map->cache, path);
    if (known) {
        g_hash_table_add(map->parts, g_strdup(path));
        return known;
    }
    g_autoptr(PtInput) file = pt_tile_map_open_part(map, map->input, name, _("tileset"), error);
    return file ? pt_parse_cache_keep(map->cache, path, pt_tiled_parse(file, error)) : NULL;
}

gboolean pt_tiled_read_tileset(PtTiled *self, json_t *entry, GError **error)
{
    const char *source = pt_tile_text(entry, "source");
    g_autofree char *path = *source ? pt_path_resolve(self->map->input->path, source)
                                    : g_strdup(self->map->input->path);
    json_t *json = *source ? open_tileset(self->map, source, path, error) : json_incref(entry);
    if (!json)
        return FALSE;
    const PtTileset tileset = {to_id(pt_tile_number(entry, "firstgid", 1)), json,
                               g_canonicalize_filename(path, NULL), g_hash_table_new(NULL, NULL)};
    g_array_append_val(self->tilesets, tileset);
    pt_tiled_name_pictures(self, tileset.path, json);
    json_t *tiles = json_object_get(json, "tiles");
    for (gsize i = 0; i < json_array_size(json_object_get(json, "wangsets")); i++)
        read_terrains(self, &tileset, json_array_get(json_object_get(json, "wangsets"), i));
    json_t *old = json_object_get(json, "tileproperties");
    for (gsize i = 0; i < json_array_size(tiles); i++)
        file_tile(&tileset, pt_tile_number(json_array_get(tiles, i), "id", 0),
                  json_array_get(tiles, i));
    for (void *it = json_object_iter(tiles); it; it = json_object_iter_next(tiles, it))
        file_tile(&tileset, g_ascii_strtod(json_object_iter_key(it), NULL),
                  json_object_iter_value(it));
    for (void *it = json_object_iter(old); it; it = json_object_iter_next(old, it))
        pt_tiled_add_traits(
            make_traits(self, tileset.first + g_ascii_strtod(json_object_iter_key(it), NULL)),
            json_object_iter_value(it));
    return TRUE;
}

const PtTileset *pt_tiled_find_tileset(const PtTiled *self, guint32 id)
{
    const PtTileset *found = NULL;
    PT_EACH (const PtTileset, each, self->tilesets) {
        if (each->first <= (id & PT_TILED_WITHOUT_FLIPS) && (!found || each->first > found->first))
            found = each;
    }
    return found;
}

const GPtrArray *pt_tiled_get_traits(const PtTiled *self, guint32 id)
{
    id &= PT_TILED_WITHOUT_FLIPS;
    if (g_hash_table_add(self->described, GUINT_TO_POINTER(id)) && pt_tiled_find_tile(self, id))
        read_tile(self, id, pt_tiled_find_tile(self, id));
    return g_hash_table_lookup(self->traits, GUINT_TO_POINTER(id));
}

const json_t *pt_tiled_find_tile(const PtTiled *self, guint32 id)
{
    const PtTileset *tileset = pt_tiled_find_tileset(self, id);
    return tileset ? g_hash_table_lookup(
                         tileset->tiles,
                         GUINT_TO_POINTER((id & PT_TILED_WITHOUT_FLIPS) - tileset->first))
                   : NULL;
}
