/* Writing a game file: from the guesses, and with the findings that are intended. */
#include "core/game/steps.h"
#include "core/io/json-write.h"
#include "core/io/levels/tile-map.h"
#include "core/io/output.h"
#include "core/io/project.h"

#define MOST_ROLES 24

typedef struct {
    const char *role; /* NULL if the maps disagree */
    guint n_maps;
} Tally;

/* Locks and keys are many, and each is guessed from its own name. */
static gboolean is_worth_listing(const char *name, const char *role, gboolean knows_view)
{
    /* The view is guessed from the walls, of which ledges are at first a part. */
    if (!knows_view && g_str_equal(role, "one-way"))
        return FALSE;
    return *name != '(' && !strchr(role, ':') && !g_str_equal(role, "ignore");
}

/* By interned name, in `order` as they are first met. */
static void count_roles(const PtSource *source, gboolean knows_view, GHashTable *tallies,
                        GPtrArray *order)
{
    g_autoptr(json_t) choices = json_loads(source->choices, 0, NULL);
    const json_t *layers = json_object_get(choices, "layers");
    for (gsize i = 0; i < json_array_size(layers); i++) {
        const char *name = g_intern_string(pt_tile_text(json_array_get(layers, i), "name"));
        const char *role = g_intern_string(pt_tile_text(json_array_get(layers, i), "role"));
        Tally *tally = g_hash_table_lookup(tallies, name);
        if (pt_tile_number(json_array_get(layers, i), "cells", 0) == 0)
            continue;
        if (!tally) {
            g_hash_table_insert(
                tallies, (gpointer)name,
                tally = pt_new(Tally, is_worth_listing(name, role, knows_view) ? role : NULL));
            g_ptr_array_add(order, (gpointer)name);
        }
        tally->role = tally->role == role ? role : NULL;
        tally->n_maps++;
    }
}

static int compare_counts(gconstpointer a, gconstpointer b, gpointer tallies)
{
    const Tally *one = g_hash_table_lookup(tallies, *(const char *const *)a);
    const Tally *other = g_hash_table_lookup(tallies, *(const char *const *)b);
    return (int)(other->role ? other->n_maps : 0) - (int)(one->role ? one->n_maps : 0);
}

/* The commonest of those on which all maps agree, so that writing them down changes nothing. */
static void guess_roles(const PtGame *self, json_t *root)
{
    g_autoptr(GHashTable) tallies = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    g_autoptr(GPtrArray) order = g_ptr_array_new();
    for (guint i = 0; i < self->maps->len; i++) {
        if (pt_game_get_source(self, i))
            count_roles(pt_game_get_source(self, i), json_object_get(root, "view") != NULL, tallies,
                        order);
    }
    g_ptr_array_sort_with_data(order, compare_counts, tallies);
    for (guint i = 0; i < MIN(order->len, MOST_ROLES); i++) {
        const Tally *tally = g_hash_table_lookup(tallies, order->pdata[i]);
        if (tally->role)
            pt_json_add_text(pt_json_ensure_object(root, "roles"), order->pdata[i], tally->role);
    }
}

/* The character of the first side view, for the designer to correct. Its jump is left out, since
 * that would pass for the game's own. */
static void guess_view(const PtGame *self, json_t *root)
{
    guint n_side_views = 0;
    guint n_read = 0;
    PtEngineCharacter character = pt_character_new();
    for (guint i = 0; i < self->maps->len; i++) {
        const PtSource *source = pt_game_get_source(self, i);
        n_read += source != NULL;
        n_side_views += source && source->side.is_guessed;
        if (source && source->side.is_guessed && source->side.body.x > 0 &&
            isnan(character.width)) {
            character.width = pt_tidy(source->side.body.x * source->game.cell.x);
            character.height = pt_tidy(source->side.body.y * source->game.cell.y);
        }
    }
    if (n_side_views == 0 || n_side_views == n_read)
        pt_json_add_text(root, "view", n_side_views > 0 ? "side" : "top-down");
    pt_game_settings_set_character(root, &character);
}

PtGameFile *pt_game_guess_file(const PtGame *self)
{
    PtGameFile *file = pt_game_file_new(self->folder);
    guess_view(self, file->root);
    guess_roles(self, file->root);
    return file;
}

PtGameFile *pt_source_open_game_file(const PtSource *source, const char *folder, GError **error)
{
    PtGameFile *file = NULL;
    if (!pt_game_file_find(source->path, NULL, &file, error))
        return NULL;
    return file ? file : pt_game_file_new(folder);
}

char *pt_source_find_game_folder(const PtSource *source)
{
    static const char *const signs[] = {PT_GAME_FILE_NAME, "project.godot", "Assets"};
    for (gsize i = 0; i < G_N_ELEMENTS(signs); i++) {
        char *folder = pt_find_folder_above(source->path, signs[i]);
        if (folder)
            return folder;
    }
    g_autofree char *project = pt_find_file_above(source->path, ".tiled-project");
    return g_path_get_dirname(project ? project : source->path);
}

void pt_game_file_take_roles(PtGameFile *self, const PtDocument *document)
{
    const PtSource *source = document->source;
    g_autoptr(json_t) chosen = json_loads(source->mapping ? source->mapping : "{}", 0, NULL);
    if (source->side.is_on != source->side.is_guessed)
        pt_json_add_text(chosen, "view", source->side.is_on ? "side" : "top-down");
    const PtMoves moves = pt_world_get_cells(document->world).moves;
    if (!source->side.is_on && moves != pt_source_get_grid(source)->moves)
        pt_json_add_text(chosen, "moves", pt_moves_names[moves].name);
    pt_game_settings_add(self->root, chosen);
}

void pt_game_file_accept(PtGameFile *self, const PtDocument *document, const PtFinding *finding)
{
    const PtSource *source = document->source;
    g_autoptr(GArray) accepted = pt_game_file_list_accepted(self, source->path, source->game.level);
    pt_finding_list_acceptances(finding, document, accepted);
    pt_game_file_set_accepted(self, source->path, source->game.level, accepted);
}

gboolean pt_any_can_be_accepted(const GPtrArray *diagnoses)
{
    gboolean any = FALSE;
    PT_EACH_POINTER (const PtDiagnosis, diagnosis, diagnoses) {
        g_autoptr(GArray) needed = pt_diagnosis_list_acceptances(diagnosis);
        any |= needed->len > diagnosis->accepted->len;
    }
    return any;
}

static void release_file(gpointer file)
{
    pt_game_file_unref(file);
}

gboolean pt_accept_findings(const GPtrArray *diagnoses, const char *folder, gboolean replaces,
                            GPtrArray *written, GError **error)
{
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(release_file);
    g_autoptr(GHashTable) by_path = g_hash_table_new(NULL, NULL);
    PT_EACH_POINTER (const PtDiagnosis, diagnosis, diagnoses) {
        const PtSource *source = diagnosis->document->source;
        PtGameFile *file = g_hash_table_lookup(by_path, source->game.file);
        if (!file) {
            if (!(file = pt_source_open_game_file(source, folder, error)))
                return FALSE;
            g_hash_table_insert(by_path, (gpointer)source->game.file, file);
            g_ptr_array_add(files, file);
        }
        g_autoptr(GArray) accepted = pt_diagnosis_list_acceptances(diagnosis);
        if (!replaces || !pt_paths_are_same_file(file->folder, folder))
            g_array_append_vals(accepted, diagnosis->unused->data, diagnosis->unused->len);
        pt_game_file_set_accepted(file, source->path, source->game.level, accepted);
    }
    PT_EACH_POINTER (const PtGameFile, file, files) {
        if (replaces && pt_paths_are_same_file(file->folder, folder))
            pt_game_file_drop_lost_maps((PtGameFile *)file);
        if (!pt_game_file_write(file, error))
            return FALSE;
        g_ptr_array_add(written, g_strdup(file->path));
    }
    return TRUE;
}
