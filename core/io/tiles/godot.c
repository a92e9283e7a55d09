/* The tile maps of a Godot 4 scene, *.tscn. */
#include <string.h>

#include "core/io/tiles/godot-text.h"
#include "core/io/tiles/tile-map.h"

#define CELL_BYTES 12
#define WITHOUT_TRANSFORMS 0x0FFF

/* Adds the tiles of one source that collide, as "source/x:y/alternative", with their feature's
 * name. */
static void read_atlas(const PtGodotSection *atlas, const char *source, GHashTable *colliders)
{
    GHashTableIter iter;
    gpointer key = NULL;
    g_hash_table_iter_init(&iter, atlas->properties);
    while (g_hash_table_iter_next(&iter, &key, NULL)) {
        const char *name = key;
        const char *physics = strstr(name, "/physics_layer_");
        if (!physics || !g_str_has_suffix(name, "/points"))
            continue;
        g_autofree char *flag =
            g_strdup_printf("%.*sone_way", (int)(strlen(name) - strlen("points")), name);
        char *tile = g_strdup_printf("%s/%.*s", source, (int)(physics - name), name);
        const gboolean solid = !g_str_equal(pt_godot_get(atlas, flag), "true") ||
                               g_strcmp0(g_hash_table_lookup(colliders, tile), "solid") == 0;
        g_hash_table_insert(colliders, tile, (gpointer)(solid ? "solid" : "one-way"));
    }
}

/* res:// is the nearest folder above the scene that has a project.godot; without one, the scene's.
 */
static char *resolve(const PtInput *scene, const char *path)
{
    if (!g_str_has_prefix(path, "res://"))
        return g_strdup(path);
    g_autofree char *folder = g_canonicalize_filename(scene->path, NULL);
    for (char *slash; (slash = strrchr(folder, '/'));) {
        *slash = '\0';
        g_autofree char *project = g_strconcat(folder, "/project.godot", NULL);
        if (g_file_test(project, G_FILE_TEST_EXISTS))
            return g_strconcat(folder, "/", path + strlen("res://"), NULL);
    }
    return g_strdup(path + strlen("res://"));
}

static gboolean read_tile_set(const PtInput *input, const GPtrArray *scene, const char *reference,
                              GHashTable *colliders, GError **error)
{
    const PtGodotSection *tile_set = pt_godot_follow(scene, reference);
    g_autoptr(GPtrArray) resource = NULL;
    if (tile_set && *reference == 'E') {
        g_autofree char *written = pt_godot_get_attribute(tile_set, "path");
        g_autofree char *path = resolve(input, written);
        g_autoptr(PtInput) file = pt_tile_open_beside(input, path, "tile set", error);
        if (!file)
            return FALSE;
        resource = pt_godot_parse(file);
        tile_set = resource->len > 0 ? g_ptr_array_index(resource, resource->len - 1) : NULL;
    }
    if (!tile_set)
        return pt_input_fail(input, 0, error, "a tile map has no tile set");
    if (g_ascii_strtoll(pt_godot_get(tile_set, "tile_shape"), NULL, 10) != 0)
        return pt_input_fail(input, 0, error, "only square tiles are supported in a Godot scene");
    GHashTableIter iter;
    gpointer key = NULL;
    gpointer value = NULL;
    g_hash_table_iter_init(&iter, tile_set->properties);
    while (g_hash_table_iter_next(&iter, &key, &value)) {
        const PtGodotSection *atlas = g_str_has_prefix((const char *)key, "sources/")
                                          ? pt_godot_follow(resource ? resource : scene, value)
                                          : NULL;
        if (atlas)
            read_atlas(atlas, (const char *)key + strlen("sources/"), colliders);
    }
    return TRUE;
}

static gboolean read_cells(PtTileMap *map, const char *name, const char *value, guint header,
                           GHashTable *colliders, GError **error)
{
    g_autoptr(GByteArray) bytes = pt_godot_read_bytes(value);
    if (bytes->len > 0 && bytes->len % CELL_BYTES != header)
        return pt_input_fail(map->input, 0, error, "the tile data of \"%s\" is corrupt", name);
    PtFeature *whole = pt_tile_map_get_named(
        map, name, NULL, g_hash_table_size(colliders) > 0 ? PT_HINT_NONE : PT_HINT_NAME);
    if (g_hash_table_size(colliders) == 0 && !pt_is_decoration(name))
        whole->hint = MAX(whole->hint, PT_HINT_PAINTED);
    for (guint at = header; at < bytes->len; at += CELL_BYTES) {
        guint16 fields[CELL_BYTES / 2];
        memcpy(fields, bytes->data + at, CELL_BYTES);
        const PtCell cell = {(gint16)GUINT16_FROM_LE(fields[0]),
                             (gint16)GUINT16_FROM_LE(fields[1])};
        g_autofree char *tile = g_strdup_printf(
            "%d/%d:%d/%d", GUINT16_FROM_LE(fields[2]), GUINT16_FROM_LE(fields[3]),
            GUINT16_FROM_LE(fields[4]), GUINT16_FROM_LE(fields[5]) & WITHOUT_TRANSFORMS);
        const char *kind = g_hash_table_lookup(colliders, tile);
        pt_tile_map_include(map, cell);
        pt_tile_map_add(map, whole, cell);
        if (kind)
            pt_tile_map_add(map, pt_tile_map_get_named(map, name, kind, PT_HINT_SHAPES), cell);
    }
    return TRUE;
}

static gboolean read_node(PtTileMap *map, const GPtrArray *scene, const PtGodotSection *node,
                          GError **error)
{
    g_autofree char *name = pt_godot_get_attribute(node, "name");
    g_autoptr(GHashTable) colliders = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    if (!read_tile_set(map->input, scene, pt_godot_get(node, "tile_set"), colliders, error))
        return FALSE;
    if (*pt_godot_get(node, "position"))
        pt_input_warn(map->input, 0, "the position of \"%s\" is not applied", name);
    if (*pt_godot_get(node, "tile_map_data"))
        return read_cells(map, name, pt_godot_get(node, "tile_map_data"), 2, colliders, error);
    for (guint i = 0; i < g_hash_table_size(node->properties); i++) {
        g_autofree char *key = g_strdup_printf("layer_%u/tile_data", i);
        g_autofree char *layer = g_strdup_printf("%s/layer_%u", name, i);
        if (*pt_godot_get(node, key) &&
            !read_cells(map, layer, pt_godot_get(node, key), 0, colliders, error))
            return FALSE;
    }
    return TRUE;
}

static PtDocument *read_scene(const PtInput *input, const PtImportOptions *options, GError **error)
{
    g_auto(PtTileMap) map = pt_tile_map_new(input, options);
    g_autoptr(GPtrArray) scene = pt_godot_parse(input);
    for (guint i = 0; i < scene->len; i++) {
        const PtGodotSection *section = g_ptr_array_index(scene, i);
        if (*pt_godot_get(section, "tile_set") && !read_node(&map, scene, section, error))
            return NULL;
    }
    if (map.features->len > 0)
        return pt_tile_map_finish(&map, &pt_format_godot, error);
    pt_input_fail(input, 0, error, "the scene has no painted TileMapLayer or TileMap of Godot 4");
    return NULL;
}

static gboolean recognise(const PtInput *input)
{
    return g_str_has_prefix(input->text + strspn(input->text, " \t\n"), "[gd_scene");
}

const PtFormat pt_format_godot = {
    .name = "godot",
    .title = "Godot scene",
    .extensions = {".tscn"},
    .recognise = recognise,
    .read = read_scene,
    .is_mapped = TRUE,
};
