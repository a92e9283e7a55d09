/* Finds the levels under a folder, and reads them. */
#include "core/base/parallel.h"
#include "core/game/steps.h"
#include "core/io/format.h"
#include "core/io/json-write.h"
#include "core/io/output.h"
#include "core/io/project.h"

#define TAIL_OF_A_MAP "\"layers\""
#define MOST_NAMED 3

typedef struct {
    const PtGame *game;
    const PtGameOptions *options;
    GPtrArray *paths;
    GPtrArray **maps; /* by path */
    PtParseCache *cache;
} Reading;

void pt_game_map_free(gpointer data)
{
    PtGameMap *map = data;
    PtSurroundings *around = &map->around;
    g_free(map->path);
    g_clear_pointer(&map->document, pt_document_free);
    g_clear_pointer(&map->diagnosis, pt_diagnosis_free);
    g_clear_error(&map->error);
    g_clear_pointer(&around->level, pt_level_unref);
    g_array_unref(around->edges);
    g_array_unref(around->entrances);
    g_array_unref(around->cut_off);
    g_ptr_array_unref(around->keys);
    g_array_unref(around->missing);
    g_array_unref(around->findings);
    g_free(map);
}

static const char *get_relative(const PtGame *game, const char *path)
{
    const char *rest = path + strlen(game->folder);
    return rest + strspn(rest, G_DIR_SEPARATOR_S);
}

static PtGameMap *new_map(const Reading *self, const char *path, const char *level)
{
    g_autofree char *file = g_filename_display_name(get_relative(self->game, path));
    g_autofree char *name = level ? g_strdup_printf("%s (%s)", file, level) : g_strdup(file);
    g_autofree char *stem = level ? g_strdup(level) : pt_path_get_stem(path);
    return pt_new(PtGameMap, g_strdup(path), g_intern_string(level), g_intern_string(name),
                  .stem = g_intern_string(stem),
                  .around = {NULL, pt_marks_new(), pt_array_new(PtEntrance), pt_array_new(PtCell),
                             g_ptr_array_new(), pt_array_new(PtMissingKey),
                             pt_array_new(PtOuterFinding)},
                  .is_start = pt_game_file_lists(self->game->file, "start", path, level));
}

static PtDocument *read_level(const Reading *self, const PtInput *input, const char *level,
                              GError **error)
{
    g_autoptr(json_t) mapping =
        json_loads(self->options->mapping ? self->options->mapping : "{}", 0, NULL);
    pt_json_add_text(mapping, "level", level);
    g_autofree char *text = json_object_size(mapping) > 0 ? pt_json_to_line(mapping) : NULL;
    PtDocument *document = pt_document_read(input,
                                            &(PtImportOptions){.mapping = text,
                                                               .shows_guesses = TRUE,
                                                               .game_file = self->game->file,
                                                               self->options->settings,
                                                               self->cache},
                                            NULL, error);
    if (document)
        document->opened_from = g_intern_string(document->imported_from);
    return document;
}

static void list_levels(const json_t *world, GPtrArray *names)
{
    const json_t *levels = json_object_get(world, "levels");
    for (gsize i = 0; i < json_array_size(levels); i++) {
        const char *name =
            json_string_value(json_object_get(json_array_get(levels, i), "identifier"));
        const gboolean is_taken =
            name && g_ptr_array_find_with_equal_func(names, name, g_str_equal, NULL);
        if (name)
            g_ptr_array_add(
                names, is_taken
                           ? g_strjoin("/", json_string_value(json_object_get(world, "identifier")),
                                       name, NULL)
                           : g_strdup(name));
    }
}

/* Any other JSON file, such as a tileset, is no level. A damaged one may have been. */
static gboolean is_level_file(const PtInput *input)
{
    const PtFormat *format = input ? pt_format_recognise(input) : NULL;
    const gboolean has_layers = input && strstr(input->text, TAIL_OF_A_MAP);
    if (format && format->is_level)
        return format != &pt_format_tiled || has_layers;
    g_autoptr(json_t) whole = has_layers ? json_loads(input->text, 0, NULL) : NULL;
    return has_layers && !whole;
}

static void read_file(guint index, gpointer data)
{
    const Reading *self = data;
    const char *path = g_ptr_array_index(self->paths, index);
    g_autoptr(GError) error = NULL;
    g_autoptr(PtInput) input = pt_input_open(path, NULL, &error);
    GPtrArray *maps = self->maps[index] = g_ptr_array_new();
    if (pt_path_has_extension(path, ".json") && !is_level_file(input))
        return;

    g_autoptr(PtDocument) first = input ? read_level(self, input, NULL, &error) : NULL;
    g_autoptr(json_t) project = pt_parse_cache_find(self->cache, path);
    g_autoptr(GPtrArray) levels = g_ptr_array_new_with_free_func(g_free);
    list_levels(project, levels);
    for (gsize i = 0; i < json_array_size(json_object_get(project, "worlds")); i++)
        list_levels(json_array_get(json_object_get(project, "worlds"), i), levels);
    if (first && !pt_document_is_level(first))
        return;
    for (guint i = 0; i < MAX(levels->len, 1) && !pt_is_cancelled(self->options->cancel); i++) {
        const char *level = levels->len > 1 ? levels->pdata[i] : NULL;
        if (level && pt_game_file_lists(self->game->file, "ignore", path, level))
            continue;
        PtGameMap *map = new_map(self, path, level);
        map->document =
            i == 0 ? g_steal_pointer(&first) : read_level(self, input, level, &map->error);
        if (i == 0)
            map->error = g_steal_pointer(&error);
        if (map->error && level)
            g_prefix_error(&map->error, "%s: ", level);
        g_ptr_array_add(maps, map);
    }
}

gboolean pt_path_is_of_tool(const char *relative)
{
    static const char *const parts[] = {"/node_modules/", "/addons/",  "/Library/",
                                        "/Temp/",         "/backups/", "/._"};
    g_autofree char *within = g_strdelimit(g_strconcat("/", relative, NULL), "\\", '/');
    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++) {
        if (strstr(within, parts[i]))
            return TRUE;
    }
    return FALSE;
}

static gboolean is_left_out(const PtGame *game, const char *path)
{
    return pt_path_is_of_tool(get_relative(game, path)) ||
           pt_game_file_lists(game->file, "ignore", path, NULL);
}

static gboolean has_marks(const PtSource *source, guint kinds)
{
    PT_EACH (const PtMark, mark, source->marks) {
        if (kinds >> mark->kind & 1 && !mark->is_derived)
            return TRUE;
    }
    return FALSE;
}

/* An engine keeps its props, and the parts of its levels, in files of the same kind as the levels.
 * `parts` are the paths of all that some scene is made of. */
static gboolean is_only_part(const PtGameMap *map, GHashTable *parts)
{
    const PtSource *source = map->document ? map->document->source : NULL;
    if (!source)
        return g_error_matches(map->error, PT_ERROR, PT_ERROR_NO_LEVEL);
    const gboolean is_scene = g_str_equal(source->format, pt_format_godot.name) ||
                              g_str_equal(source->format, pt_format_unity.name);
    const guint ways_in = 1U << PT_MARK_START | 1U << PT_MARK_ENTRANCE;
    return is_scene && !map->is_start &&
           (g_hash_table_contains(parts, source->path) ||
            !has_marks(source, source->game.is_prop
                                   ? ways_in
                                   : ways_in | 1U << PT_MARK_LINK | 1U << PT_MARK_GOAL));
}

/* They have tiles and are no part of anything, so they may well be levels. */
static void warn_of_rooms(PtGame *self, const guint8 *is_kept, GHashTable *parts)
{
    g_autoptr(GString) names = g_string_new(NULL);
    guint count = 0;
    for (guint i = 0; i < self->maps->len; i++) {
        const PtSource *source = pt_game_get_source(self, i);
        if (is_kept[i] || !source || source->game.is_prop ||
            g_hash_table_contains(parts, source->path) || ++count > MOST_NAMED)
            continue;
        g_string_append_printf(names, "%s%s", count > 1 ? ", " : "",
                               pt_game_get_map(self, i)->name);
    }
    if (count > 0)
        g_ptr_array_add(
            self->warnings,
            g_strdup_printf(_("left out %s with no player, way in or way out: %s%s. To check one, "
                              "give its doors the role link"),
                            PT_COUNTED("%s scene", "%s scenes", count).text, names->str,
                            count > MOST_NAMED ? "…" : ""));
}

/* A scene that a link leads to is a level, whatever else it is. */
static void drop_parts(PtGame *self)
{
    g_autoptr(GHashTable) parts = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(PtMapIndex) index = pt_map_index_new(self);
    g_autofree guint8 *is_kept = g_malloc0(self->maps->len + 1);
    for (guint i = 0; i < self->maps->len; i++) {
        const PtSource *source = pt_game_get_source(self, i);
        for (char **part = source ? source->parts : NULL; part && *part; part++) {
            if (!g_str_equal(*part, source->path))
                g_hash_table_add(parts, *part);
        }
    }
    for (guint i = 0; i < self->maps->len; i++) {
        const PtSource *source = pt_game_get_source(self, i);
        if (is_only_part(pt_game_get_map(self, i), parts))
            continue;
        is_kept[i] = TRUE;
        for (guint k = 0; source && k < source->marks->len; k++) {
            const PtMark *mark = &g_array_index(source->marks, PtMark, k);
            const guint to = mark->kind == PT_MARK_LINK && mark->to.map
                                 ? pt_map_index_find(index, i, mark->to.map)
                                 : PT_NO_MAP;
            if (pt_game_get_source(self, to) && !pt_game_get_source(self, to)->game.is_prop)
                is_kept[to] = TRUE;
        }
    }
    warn_of_rooms(self, is_kept, parts);
    for (guint i = self->maps->len; i-- > 0;) {
        if (!is_kept[i])
            g_ptr_array_remove_index(self->maps, i);
    }
}

static void give_titles(PtGame *self)
{
    g_autoptr(GHashTable) counts = g_hash_table_new(NULL, NULL);
    PT_EACH_POINTER (PtGameMap, map, self->maps) {
        map->title = map->stem;
        g_hash_table_insert(
            counts, (gpointer)map->title,
            GUINT_TO_POINTER(GPOINTER_TO_UINT(g_hash_table_lookup(counts, map->title)) + 1));
    }
    PT_EACH_POINTER (PtGameMap, map, self->maps) {
        if (GPOINTER_TO_UINT(g_hash_table_lookup(counts, map->title)) > 1)
            map->title = map->name;
    }
}

void pt_game_read_maps(PtGame *self, const PtGameOptions *options)
{
    g_autoptr(GPtrArray) paths =
        pt_list_files_below(self->folder, (const char *const[]){".tmx", ".TMX", ".tmj", ".json",
                                                                ".ldtk", ".tscn", ".unity", NULL});
    for (guint i = paths->len; i-- > 0;) {
        if (is_left_out(self, paths->pdata[i]))
            g_ptr_array_remove_index(paths, i);
    }
    g_autofree GPtrArray **maps = g_new0(GPtrArray *, paths->len + 1);
    g_autoptr(PtParseCache) cache = pt_parse_cache_new();
    if (options->progress)
        g_atomic_int_set(&options->progress->total, 3 * (int)paths->len);
    pt_run_in_parallel(paths->len, read_file, &(Reading){self, options, paths, maps, cache},
                       options->cancel, options->progress);
    for (guint i = 0; i < paths->len; i++) {
        if (maps[i])
            g_ptr_array_extend_and_steal(self->maps, maps[i]);
    }
    drop_parts(self);
    give_titles(self);
}
