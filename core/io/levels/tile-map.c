#include "core/io/levels/tile-map.h"

#include "core/io/levels/guess.h"
#include "core/io/output.h"

#define LONGEST_MASK 2048 /* pixels */

static void free_feature(gpointer data)
{
    PtFeature *feature = data;
    g_free(feature->name);
    g_free(feature->alias);
    pt_coverage_clear(&feature->coverage);
    g_clear_pointer(&feature->marks, g_array_unref);
    g_free(feature);
}

/* A project of one level is known by its file alone. */
static void take_settings(PtTileMap *map)
{
    map->game.level =
        map->levels->len > 1 ? g_intern_string(g_ptr_array_index(map->levels, map->level)) : NULL;
    json_decref(map->settings);
    map->settings = pt_game_file_get_settings(map->game_file, map->input->path, map->game.level);
    pt_game_settings_add(map->settings, map->more_settings);
    const char *pattern = pt_tile_text(json_object_get(map->settings, "links"), "pattern");
    g_clear_pointer(&map->link_pattern, g_regex_unref);
    map->link_pattern = *pattern ? pt_link_pattern_compile(pattern, NULL) : NULL;
}

PtTileMap pt_tile_map_new(const PtInput *input, const PtImportOptions *options)
{
    json_t *mapping = options->mapping ? json_loads(options->mapping, 0, NULL) : NULL;
    PtTileMap map = {
        .input = input,
        .game_file = options->game_file,
        .more_settings = options->settings,
        .cache = options->cache,
        .game = {.character = pt_character_new()},
        .units_a_pixel = {1, 1},
        .used_roles = g_ptr_array_new(),
        .mapping = mapping ? mapping : json_object(),
        .levels = g_ptr_array_new_with_free_func(g_free),
        .features = g_ptr_array_new_with_free_func(free_feature),
        .by_name = g_hash_table_new(g_str_hash, g_str_equal),
        .last = {-1, -1},
        .cells = pt_lattice_new(PT_TILING_ORTHOGONAL, (PtPoint){1, 1}, 0),
        .split = 1,
        .bitmaps = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
        .sizes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
        .feet = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
        .artwork = options->artwork,
        .parts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .pictures = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .gaps = g_ptr_array_new_null_terminated(0, g_free, TRUE),
        .lost_names = g_ptr_array_new_null_terminated(0, g_free, TRUE),
        .hushed = options->shows_guesses,
    };
    take_settings(&map);
    if (map.game_file)
        g_hash_table_add(map.parts, g_strdup(map.game_file->path));
    return map;
}

void pt_tile_map_clear(PtTileMap *map)
{
    json_decref(map->mapping);
    json_decref(map->settings);
    g_clear_pointer(&map->link_pattern, g_regex_unref);
    g_clear_pointer(&map->movers, g_array_unref);
    g_clear_pointer(&map->lines, g_hash_table_unref);
    g_ptr_array_unref(map->used_roles);
    g_ptr_array_unref(map->levels);
    g_ptr_array_unref(map->gaps);
    g_ptr_array_unref(map->lost_names);
    g_hash_table_unref(map->by_name);
    g_hash_table_unref(map->parts);
    g_hash_table_unref(map->feet);
    g_hash_table_unref(map->bitmaps);
    g_hash_table_unref(map->sizes);
    g_hash_table_unref(map->pictures);
    g_ptr_array_unref(map->features);
}

static gboolean find_level(PtTileMap *map, GError **error)
{
    const char *wanted = json_string_value(json_object_get(map->mapping, "level"));
    g_autoptr(GString) names = g_string_new(NULL);
    if (wanted && g_ptr_array_find_with_equal_func(map->levels, wanted, g_str_equal, &map->level))
        return TRUE;
    for (map->level = 0; map->level < map->levels->len; map->level++) {
        const char *name = g_ptr_array_index(map->levels, map->level);
        if (!wanted || g_ascii_strcasecmp(name, wanted) == 0)
            return TRUE;
        g_string_append_printf(names, "%s%s", names->len > 0 ? ", " : "", name);
    }
    return names->len == 0
               ? pt_input_fail(map->input, 0, error, _("the file has no levels to choose from"))
               : pt_input_fail(map->input, 0, error, _("there is no level \"%s\"; choose from %s"),
                               wanted, names->str);
}

gboolean pt_tile_map_choose_level(PtTileMap *map, GError **error)
{
    if (!find_level(map, error))
        return FALSE;
    take_settings(map);
    return TRUE;
}

void pt_tile_map_lay_out(PtTileMap *map, PtLattice tiles)
{
    const double split = pt_tile_number(map->mapping, PT_CELLS_PER_TILE_KEY,
                                        pt_tile_number(map->settings, PT_CELLS_PER_TILE_KEY, 1));
    map->is_level = TRUE;
    map->cells = map->tiles = tiles;
    if (split > 1 && pt_grid_is_staggered(&tiles.grid)) {
        pt_input_warn(map->input, 0, _("staggered tiles cannot be cut into smaller cells"));
    } else if (split > 1) {
        map->split = (int)MIN(split, PT_MOST_CELLS_PER_TILE);
        map->cells = pt_lattice_subdivide(&tiles, map->split);
    }
}

PtFeature *pt_tile_map_get_feature(PtTileMap *map, const char *layer, const char *what)
{
    g_autofree char *name = g_strjoin("/", layer, what, NULL);
    PtFeature *feature = g_hash_table_lookup(map->by_name, name);
    if (feature)
        return feature;
    feature = pt_new(PtFeature, g_steal_pointer(&name));
    g_ptr_array_add(map->features, feature);
    g_hash_table_insert(map->by_name, feature->name, feature);
    return feature;
}

PtFeature *pt_tile_map_get_named(PtTileMap *map, const char *layer, const char *what,
                                 PtWallHint hint)
{
    const guint n_before = map->features->len;
    PtFeature *feature = pt_tile_map_get_feature(map, layer, what);
    /* An explicit property counts even in a layer with a decorative name. */
    if (map->features->len == n_before ||
        (pt_is_decoration(layer) && !(what && pt_says_collision(what))))
        return feature;
    const char *role = pt_guess_role(what ? what : layer, FALSE);
    if (g_strcmp0(role, "wall") == 0)
        feature->hint = hint;
    else
        feature->guess = role;
    return feature;
}

PtFeature *pt_tile_map_get_tile_layer(PtTileMap *map, const char *layer)
{
    const char *slash = strrchr(layer, '/');
    PtFeature *feature = pt_tile_map_get_named(
        map, layer, NULL,
        pt_says_collision(layer) && !pt_names_obstacle(layer) ? PT_HINT_SIGN : PT_HINT_NAME);
    if (!feature->is_tile_layer && !feature->hint && !feature->guess && !pt_is_decoration(layer))
        feature->guess = pt_guess_tile_role(slash ? slash + 1 : layer);
    feature->is_tile_layer = TRUE;
    return feature;
}

void pt_feature_take_role(PtFeature *feature, const char *role)
{
    if (!role)
        return;
    feature->hint = g_str_equal(role, "wall") ? PT_HINT_SIGN : PT_HINT_NONE;
    feature->guess = feature->hint || g_str_equal(role, "ignore") ? NULL : role;
}

void pt_tile_map_add_run(PtTileMap *map, PtFeature *feature, PtTileRun run)
{
    const gsize before = feature->coverage.weight;
    if (map->weight <= PT_MOST_TILE_RUNS)
        pt_coverage_add_run(&feature->coverage, run);
    feature->n_cells += (guint)run.length;
    map->weight += feature->coverage.weight - before;
}

void pt_tile_map_add_shapes(PtTileMap *map, PtFeature *feature, const PtTransform *frame,
                            const PtPolygons *polygons)
{
    const gsize before = feature->coverage.weight;
    if (map->weight <= PT_MOST_TILE_RUNS)
        pt_coverage_add(&feature->coverage, &map->cells, frame, polygons);
    map->weight += feature->coverage.weight - before;
}

void pt_tile_map_add(PtTileMap *map, PtFeature *feature, PtCell cell)
{
    pt_tile_map_add_run(map, feature, (PtTileRun){cell.x, cell.y, 1});
}

void pt_tile_map_include(PtTileMap *map, PtCell cell)
{
    const gboolean empty = map->last.x < map->first.x;
    map->first = empty ? cell : (PtCell){MIN(map->first.x, cell.x), MIN(map->first.y, cell.y)};
    map->last = empty ? cell : (PtCell){MAX(map->last.x, cell.x), MAX(map->last.y, cell.y)};
}

void pt_tile_map_include_box(PtTileMap *map, PtRect box)
{
    /* A little inside, since a side often lies on the edge of the next tile. */
    const PtPoint inset = {MIN(box.width / 2, 0.02 * map->tiles.size.x),
                           MIN(box.height / 2, 0.02 * map->tiles.size.y)};
    for (int i = 0; i < 4; i++)
        pt_tile_map_include(
            map, pt_lattice_find_cell(&map->tiles,
                                      (PtPoint){box.x + (i % 2 ? box.width - inset.x : inset.x),
                                                box.y + (i / 2 ? box.height - inset.y : inset.y)}));
}

void pt_tile_map_note_gap(const PtTileMap *map, char *text)
{
    pt_input_warn(map->input, 0, "%s", text);
    g_ptr_array_add(map->gaps, text);
}

void pt_tile_map_name_picture(PtTileMap *map, const char *from, const char *name)
{
    if (*name)
        g_hash_table_add(map->pictures, pt_path_resolve(from, name));
}

PtInput *pt_tile_map_open_part(PtTileMap *map, const PtInput *from, const char *name,
                               const char *what, GError **error)
{
    g_autofree char *path = pt_path_resolve(from->path, name);
    g_hash_table_add(map->parts, g_strdup(path));
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        pt_input_fail(from, 0, error, _("the %s \"%s\" is missing"), what, name);
        return NULL;
    }
    return pt_input_open(path, from->warnings, error);
}

guint pt_tile_map_find_sheet(PtTileMap *map, const char *from, const char *name, guint32 clear,
                             guint32 tint)
{
    g_autofree char *path = pt_path_resolve(from, name);
    return pt_artwork_find_sheet(map->artwork, path, clear, tint);
}

PtPoint pt_tile_map_measure_picture(PtTileMap *map, const char *path)
{
    PtPoint *size = g_hash_table_lookup(map->sizes, path);
    if (!size) {
        int width = 0;
        int height = 0;
        if (g_file_test(path, G_FILE_TEST_IS_REGULAR))
            pt_bitmap_measure(path, &width, &height);
        size = pt_new(PtPoint, width, height);
        g_hash_table_insert(map->sizes, g_strdup(path), size);
    }
    return *size;
}

const PtBitmap *pt_tile_map_load_picture(PtTileMap *map, const char *path)
{
    if (!g_hash_table_contains(map->bitmaps, path)) {
        const PtPoint size = pt_tile_map_measure_picture(map, path);
        const gboolean fits = size.x > 0 && MAX(size.x, size.y) <= LONGEST_MASK;
        g_hash_table_insert(map->bitmaps, g_strdup(path),
                            fits ? pt_bitmap_load(path, LONGEST_MASK, NULL) : NULL);
        g_hash_table_add(map->parts, g_strdup(path));
    }
    return g_hash_table_lookup(map->bitmaps, path);
}
