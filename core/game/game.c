#include "core/game/steps.h"

#include "core/base/parallel.h"
#include "core/doc/platformer/platformer-edit.h"
#include "core/io/output.h"

#define N_ROUNDS 3 /* reading, baking and diagnosing */

static void clear(gpointer data)
{
    PtGame *self = data;
    g_free(self->folder);
    g_clear_pointer(&self->file, pt_game_file_unref);
    g_ptr_array_unref(self->maps);
    g_array_unref(self->links);
    g_ptr_array_unref(self->warnings);
}

PT_DEFINE_REF_COUNTED(PtGame, pt_game, clear)

void pt_game_map_report(PtGameMap *map, PtRule rule, PtSeverity severity, const PtMark *mark,
                        char *headline, char *cause)
{
    g_array_append_vals(
        map->around.findings,
        &(PtOuterFinding){rule, severity, mark, g_intern_string(headline), g_intern_string(cause)},
        1);
    g_free(headline);
    g_free(cause);
}

typedef struct {
    PtGame *game;
    PtCancel *cancel;
} Work;

static void prepare(guint index, gpointer data)
{
    const Work *work = data;
    PtGameMap *map = pt_game_get_map(work->game, index);
    if (map->document && pt_document_looks_like_side_view(map->document)) {
        g_autoptr(PtDocument) grid = map->document;
        map->document = pt_document_to_platformer(grid, NULL, work->cancel, &map->error);
        if (!map->document)
            pt_error_locate(&map->error, map->path, 0);
    }
    if (map->document)
        map->around.level = pt_level_new(map->document, map->around.edges,
                                         map->around.links_need_floor, work->cancel);
}

static void diagnose(guint index, gpointer data)
{
    const Work *work = data;
    PtGameMap *map = pt_game_get_map(work->game, index);
    if (map->document)
        map->diagnosis =
            pt_diagnose_within(map->document, &map->around, PT_SURVEY_REACH, work->cancel);
}

static void warn_unless_used(PtGame *self, const char *name)
{
    for (guint i = 0; i < self->maps->len; i++) {
        const PtSource *source = pt_game_get_source(self, i);
        if (!source || g_ptr_array_find(source->game.used_roles, g_intern_string(name), NULL))
            return;
    }
    g_ptr_array_add(
        self->warnings,
        g_strdup_printf(_("nothing in any map is called \"%s\", so its role has no effect"), name));
}

static void warn_of_unused_roles(PtGame *self, const json_t *settings)
{
    json_t *roles = json_object_get(settings, "roles");
    const json_t *blocked = json_object_get(settings, "blocked");
    for (void *it = json_object_iter(roles); it; it = json_object_iter_next(roles, it))
        warn_unless_used(self, json_object_iter_key(it));
    for (gsize i = 0; i < json_array_size(blocked); i++)
        warn_unless_used(self, json_string_value(json_array_get(blocked, i)));
}

gboolean pt_game_is_whole(const PtGame *self)
{
    return self->file && pt_paths_are_same_file(self->file->folder, self->folder);
}

static gboolean check_start(const PtGame *self, GError **error)
{
    const json_t *names =
        pt_game_is_whole(self) ? json_object_get(self->file->root, "start") : NULL;
    for (gsize i = 0; i < json_array_size(names); i++) {
        const char *name = json_string_value(json_array_get(names, i));
        gboolean fits = FALSE;
        PT_EACH_POINTER (const PtGameMap, map, self->maps)
            fits |= map->is_start && pt_game_file_names(self->file, name, map->path, map->level);
        if (!fits)
            return pt_reject(error, _("%s: under \"start\", \"%s\" names none of the maps"),
                             self->file->path, name);
    }
    return TRUE;
}

/* Or a slip in the game file would leave every link unchecked. */
static gboolean check_spelling(const PtGame *self, GError **error)
{
    gboolean is_used = !pt_game_is_whole(self) || !json_object_get(self->file->root, "links");
    PT_EACH (const PtGameLink, link, self->links)
        is_used |= link->mark.to.is_spelled || link->mark.to.is_joined;
    return is_used || pt_reject(error, _("%s: nothing in any map is spelt as \"links\" says"),
                                self->file->path);
}

static void warn_of_unused_names(PtGame *self)
{
    json_t *maps = pt_game_is_whole(self) ? json_object_get(self->file->root, "maps") : NULL;
    for (void *it = json_object_iter(maps); it; it = json_object_iter_next(maps, it)) {
        gboolean fits = FALSE;
        PT_EACH_POINTER (const PtGameMap, map, self->maps)
            fits |= pt_game_file_names(self->file, json_object_iter_key(it), map->path, map->level);
        if (!fits)
            g_ptr_array_add(self->warnings,
                            g_strdup_printf(_("under \"maps\", \"%s\" names none of the maps"),
                                            json_object_iter_key(it)));
    }
}

PtGame *pt_game_check(const char *folder, const PtGameOptions *options, GError **error)
{
    g_autoptr(PtGame) self = g_atomic_rc_box_new(PtGame);
    *self = (PtGame){g_strdup(folder), NULL, g_ptr_array_new_with_free_func(pt_game_map_free),
                     pt_array_new(PtGameLink), pt_warnings_new()};
    g_autofree char *inside = g_build_filename(folder, PT_GAME_FILE_NAME, NULL);
    if (!pt_game_file_find(inside, NULL, &self->file, error))
        return NULL;
    pt_game_read_maps(self, options);
    if (pt_fail_if_cancelled(options->cancel, error))
        return NULL;
    if (self->maps->len == 0)
        return pt_fail_null(
            error, PT_ERROR_NO_LEVEL,
            _("%s: there is no level of Tiled, LDtk, Godot or Unity in this folder"), folder);
    if (!check_start(self, error))
        return NULL;
    warn_of_unused_roles(self, pt_game_is_whole(self) ? self->file->root : NULL);
    warn_of_unused_roles(self, options->settings);
    warn_of_unused_names(self);
    pt_game_list_links(self);
    if (!check_spelling(self, error) || !pt_game_add_edges(self, error))
        return NULL;
    if (options->only_reads)
        return g_steal_pointer(&self);
    if (options->progress) {
        g_atomic_int_set(&options->progress->done, (int)self->maps->len);
        g_atomic_int_set(&options->progress->total, N_ROUNDS * (int)self->maps->len);
    }
    Work work = {self, options->cancel};
    pt_run_in_parallel(self->maps->len, prepare, &work, options->cancel, options->progress);
    if (pt_fail_if_cancelled(options->cancel, error))
        return NULL;
    pt_game_land_links(self);
    g_autoptr(GArray) roots = pt_game_find_roots(self, options->cancel);
    pt_game_travel(self, roots, options->cancel);
    pt_run_in_parallel(self->maps->len, diagnose, &work, options->cancel, options->progress);
    return pt_fail_if_cancelled(options->cancel, error) ? NULL : g_steal_pointer(&self);
}

guint pt_game_find_source(const PtGame *self, const PtSource *source)
{
    for (guint i = 0; source && i < self->maps->len; i++) {
        const PtSource *own = pt_game_get_source(self, i);
        if (own && own->game.level == source->game.level && g_str_equal(own->path, source->path))
            return i;
    }
    return PT_NO_MAP;
}

guint pt_game_find_map(const PtGame *self, const char *name, GError **error)
{
    for (guint i = 0; i < self->maps->len; i++) {
        const PtGameMap *map = pt_game_get_map(self, i);
        if (g_str_equal(map->name, name) || g_str_equal(map->title, name) ||
            g_str_equal(map->path, name))
            return i;
    }
    g_autoptr(PtMapIndex) index = pt_map_index_new(self);
    const guint found = pt_map_index_find(index, 0, name);
    if (found == PT_NO_MAP)
        g_set_error(error, PT_ERROR, PT_ERROR_INVALID, _("no map is called \"%s\""), name);
    return found;
}

char *pt_game_summarise(const PtGame *self)
{
    guint counts[PT_N_MAP_STATES] = {0};
    guint n_links = 0;
    PT_EACH_POINTER (const PtGameMap, map, self->maps)
        counts[pt_diagnosis_get_state(map->diagnosis)]++;
    PT_EACH (const PtGameLink, link, self->links)
        n_links += !link->is_minor;
    const char *const phrases[] = {[PT_MAP_FAILS] = _("with errors"),
                                   [PT_MAP_UNCHECKED] = _("not all checked"),
                                   [PT_MAP_WARNS] = _("with warnings")};
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%s, %s: ", PT_COUNTED("%s map", "%s maps", self->maps->len).text,
                    PT_COUNTED("%s link", "%s links", n_links).text);
    const gsize length = text->len;
    for (PtMapState state = 0; state < PT_MAP_PASSES; state++) {
        if (counts[state] > 0)
            g_string_append_printf(text, "%s%s %s", text->len > length ? ", " : "",
                                   pt_number_grouped(counts[state]).text, phrases[state]);
    }
    return g_string_free(g_string_append(text, text->len > length ? "" : _("nothing wrong")),
                         FALSE);
}
