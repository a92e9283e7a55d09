#include "core/io/levels/tile-map.h"

#include "core/io/graphs/limit-scan.h"
#include "core/io/output.h"

static void free_feature(gpointer data)
{
    PtFeature *feature = data;
    g_free(feature->name);
    g_free(feature->alias);
    g_array_unref(feature->runs);
    g_array_unref(feature->marks);
    g_array_unref(feature->boxes);
    g_free(feature);
}

PtTileMap pt_tile_map_new(const PtInput *input, const PtImportOptions *options)
{
    json_t *mapping = options->mapping ? json_loads(options->mapping, 0, NULL) : NULL;
    return (PtTileMap){
        .input = input,
        .mapping = mapping ? mapping : json_object(),
        .levels = g_ptr_array_new_with_free_func(g_free),
        .features = g_ptr_array_new_with_free_func(free_feature),
        .by_name = g_hash_table_new(g_str_hash, g_str_equal),
        .last = {-1, -1},
        .anchor = {0.5, 0.5},
        .unit = {1, 1},
        .artwork = options->artwork,
        .parts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .pictures = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .gaps = g_ptr_array_new_null_terminated(0, g_free, TRUE),
        .lost_names = g_ptr_array_new_null_terminated(0, g_free, TRUE),
        .hushed = options->shows_guesses,
    };
}

void pt_tile_map_clear(PtTileMap *map)
{
    json_decref(map->mapping);
    g_ptr_array_unref(map->levels);
    g_ptr_array_unref(map->gaps);
    g_ptr_array_unref(map->lost_names);
    g_hash_table_unref(map->by_name);
    g_hash_table_unref(map->parts);
    g_hash_table_unref(map->pictures);
    g_ptr_array_unref(map->features);
}

gboolean pt_tile_map_choose_level(PtTileMap *map, GError **error)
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

PtFeature *pt_tile_map_get_feature(PtTileMap *map, const char *layer, const char *what)
{
    g_autofree char *name = g_strjoin("/", layer, what, NULL);
    PtFeature *feature = g_hash_table_lookup(map->by_name, name);
    if (feature)
        return feature;
    feature = g_new(PtFeature, 1);
    *feature = (PtFeature){g_steal_pointer(&name), .runs = pt_array_new(PtTileRun),
                           .marks = pt_array_new(PtCell), .boxes = pt_array_new(PtCellBox)};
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

void pt_tile_map_add_run(PtTileMap *map, PtFeature *feature, PtTileRun run)
{
    GArray *runs = feature->runs;
    PtTileRun *last = runs->len > 0 ? &g_array_index(runs, PtTileRun, runs->len - 1) : NULL;
    if (last && last->y == run.y && run.x >= last->x &&
        run.x + run.length <= last->x + last->length)
        return;
    feature->n_cells += (guint)run.length;
    if (last && last->y == run.y && last->x + last->length == run.x)
        last->length += run.length;
    else if (map->n_runs++ < PT_MOST_TILE_RUNS)
        g_array_append_val(runs, run);
}

void pt_tile_map_add(PtTileMap *map, PtFeature *feature, PtCell cell)
{
    pt_tile_map_add_run(map, feature, (PtTileRun){cell.x, cell.y, 1});
}

int pt_floor_to_cell(double value)
{
    return (int)fmax(-PT_FARTHEST_CELL, fmin(floor(value), PT_FARTHEST_CELL));
}

void pt_tile_map_include(PtTileMap *map, PtCell cell)
{
    const gboolean empty = map->last.x < map->first.x;
    map->first = empty ? cell : (PtCell){MIN(map->first.x, cell.x), MIN(map->first.y, cell.y)};
    map->last = empty ? cell : (PtCell){MAX(map->last.x, cell.x), MAX(map->last.y, cell.y)};
}

double pt_tile_number(const json_t *object, const char *key, double otherwise)
{
    const json_t *value = json_object_get(object, key);
    double number = 0;
    if (json_is_string(value) && pt_number_parse(json_string_value(value), &number))
        return number;
    if (json_is_number(value))
        return json_number_value(value);
    return json_is_boolean(value) ? json_is_true(value) : otherwise;
}

const char *pt_tile_text(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

json_t *pt_tile_parse_json(const PtInput *input, GError **error)
{
    /* Tiled's map, and LDtk's layers in a level, a project and a project of several worlds. In a
     * small file these are left for later, when it is known whether they matter. */
    static const PtJsonLimit sides[] = {
        {"width", 1, PT_MAX_GRID_SIDE},
        {"height", 1, PT_MAX_GRID_SIDE},
        {"__cWid", 3, PT_MAX_GRID_SIDE},
        {"__cHei", 3, PT_MAX_GRID_SIDE},
        {"__cWid", 5, PT_MAX_GRID_SIDE},
        {"__cHei", 5, PT_MAX_GRID_SIDE},
        {"__cWid", 7, PT_MAX_GRID_SIDE},
        {"__cHei", 7, PT_MAX_GRID_SIDE},
        {NULL},
    };
    g_autoptr(PtJsonFile) file = pt_json_file_parse(
        input, pt_limit_scan_is_needed(input) ? sides : (const PtJsonLimit[]){{NULL}}, error);
    return file ? json_incref(file->root) : NULL;
}

guint32 pt_tile_colour(const json_t *object, const char *key, guint32 otherwise)
{
    const char *digits = pt_tile_text(object, key);
    guint64 value = 0;
    digits += *digits == '#';
    if (!g_ascii_string_to_unsigned(digits, 16, 0, G_MAXUINT32, &value, NULL))
        return otherwise;
    return (guint32)value | (strlen(digits) <= 6 ? 0xFF000000U : 0);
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
