/* The files of a Godot project, and its settings. */
#include "core/io/project.h"
#include "core/io/levels/godot/godot.h"
#include "core/io/levels/guess.h"
#include "core/io/output.h"

#define HEAD_LENGTH 400 /* within which a file gives its uid */
#define RES "res://"

char *pt_godot_read_uid(const char *path)
{
    g_autoptr(GString) head = pt_file_read_head(path, HEAD_LENGTH);
    const gboolean is_sidecar = g_str_has_suffix(path, ".import");
    const char *uid = strstr(head->str, "uid=\"uid://");
    return uid && (is_sidecar || !memchr(head->str, ']', uid - head->str))
               ? pt_godot_read_string(uid, NULL)
               : NULL;
}

static const char *find_by_uid(PtGodot *self, const char *uid)
{
    if (!self->uids) {
        g_autoptr(GPtrArray) paths = pt_list_files_below(
            self->root, (const char *const[]){".tscn", ".tres", ".import", NULL});
        self->uids = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
        PT_EACH_POINTER (const char, path, paths) {
            char *own = pt_godot_read_uid(path);
            if (own)
                g_hash_table_insert(
                    self->uids, own,
                    g_strndup(path,
                              strlen(path) -
                                  (g_str_has_suffix(path, ".import") ? strlen(".import") : 0)));
        }
    }
    return g_hash_table_lookup(self->uids, uid);
}

static gboolean is_text_resource(const char *path)
{
    return g_str_has_suffix(path, ".tscn") || g_str_has_suffix(path, ".tres");
}

/* The uid outranks the path, but the project is searched for it only if the two disagree. */
static gboolean has_moved(const char *path, const char *uid)
{
    g_autofree char *own = is_text_resource(path) ? pt_godot_read_uid(path) : NULL;
    return own ? !g_str_equal(own, uid) : !g_file_test(path, G_FILE_TEST_EXISTS);
}

const char *pt_godot_locate(PtGodot *self, const PtGodotSection *resource)
{
    const char *name = pt_godot_get_attribute(resource, "path");
    const char *uid = pt_godot_get_attribute(resource, "uid");
    const char *known = g_hash_table_lookup(self->paths, resource);
    if (known || (!*name && !*uid))
        return known ? known : "";
    g_autofree char *path = g_str_has_prefix(name, RES)
                                ? g_canonicalize_filename(name + strlen(RES), self->root)
                                : pt_path_resolve(resource->file->path, name);
    const gboolean is_needed = is_text_resource(path) || self->map->artwork;
    const char *moved = *uid && self->has_project && is_needed && has_moved(path, uid)
                            ? find_by_uid(self, uid)
                            : NULL;
    known = g_string_chunk_insert_const(self->strings, moved ? moved : path);
    g_hash_table_insert(self->paths, (gpointer)resource, (gpointer)known);
    return known;
}

static PtGodotFile *read_file(PtGodot *self, const char *path, const char *what, GError **error)
{
    const gboolean is_within = g_str_has_prefix(path, self->root) && path[strlen(self->root)];
    const char *name = is_within ? path + strlen(self->root) + 1 : path;
    g_hash_table_add(self->map->parts, g_strdup(path));
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return pt_fail_null(error, PT_ERROR_INVALID, _("the %s \"%s\" is missing"), what, name);
    if (!is_text_resource(path))
        return pt_fail_null(error, PT_ERROR_UNSUPPORTED,
                            _("the %s \"%s\" is binary; save it in Godot as *.tscn or *.tres"),
                            what, name);
    g_autoptr(PtInput) input = pt_input_open(path, self->map->input->warnings, error);
    return input ? pt_godot_parse(input, error) : NULL;
}

const PtGodotFile *pt_godot_open(PtGodot *self, const char *path, const char *what, GError **error)
{
    PtGodotFile *file = g_hash_table_lookup(self->files, path);
    const char *fault = file ? NULL : g_hash_table_lookup(self->faults, path);
    g_autoptr(GError) cause = NULL;
    if (!file && !fault && (file = read_file(self, path, what, &cause)))
        g_hash_table_insert(self->files, file->path, file);
    if (cause)
        g_hash_table_insert(self->faults, g_strdup(path), g_strdup(cause->message));
    if (!file)
        g_set_error_literal(error, PT_ERROR, PT_ERROR_INVALID,
                            g_hash_table_lookup(self->faults, path));
    return file;
}

const PtGodotSection *pt_godot_follow(PtGodot *self, PtGodotValue value, const char *what,
                                      GError **error)
{
    const PtGodotSection *section = pt_godot_find_resource(value);
    if (!section || *section->tag != 'e')
        return section;
    const PtGodotFile *file = pt_godot_open(self, pt_godot_locate(self, section), what, error);
    if (!file || file->sections->len == 0)
        return NULL;
    section = &g_array_index(file->sections, PtGodotSection, file->sections->len - 1);
    return g_str_equal(section->tag, "resource") ? section : NULL;
}

const char *pt_godot_get_type(const PtGodotSection *resource)
{
    return pt_godot_get_attribute(resource && g_str_equal(resource->tag, "resource")
                                      ? (const PtGodotSection *)resource->file->sections->data
                                      : resource,
                                  "type");
}

static int vote_by_actions(const PtGodotSection *section)
{
    gboolean jumps = FALSE;
    gboolean goes_up = FALSE;
    for (guint i = 0; i < section->length; i++) {
        g_autofree char *words = pt_name_split(pt_godot_get_entry(section, i)->key);
        jumps |= PT_HAS(words, " jump");
        goes_up |= PT_HAS(words, " up ") && !PT_HAS(words, " ui ", " pick");
    }
    return jumps ? 2 - goes_up : -goes_up;
}

static void read_settings(PtGodot *self, const PtGodotSection *section)
{
    PtEngineCharacter *character = &self->map->game.character;
    character->rate = pt_godot_to_number(pt_godot_get(section, "common/physics_ticks_per_second"),
                                         character->rate);
    if (g_str_equal(section->tag, "input"))
        self->map->side_votes += vote_by_actions(section);
    if (pt_godot_to_number(pt_godot_get(section, "2d/default_gravity"), 1) == 0)
        self->map->side_votes -= PT_SURE_VOTES;
    for (guint i = 0; g_str_equal(section->tag, "layer_names") && i < 32; i++) {
        g_autofree char *name = pt_godot_read_string(
            pt_godot_get_printf(section, "2d_physics/layer_%u", i + 1).text, NULL);
        self->things->layer_names[i] = g_intern_string(name);
    }
}

void pt_godot_read_project(PtGodot *self)
{
    g_autofree char *path = g_build_filename(self->root, "project.godot", NULL);
    g_autoptr(PtInput) input = self->has_project ? pt_input_open(path, NULL, NULL) : NULL;
    PtGodotFile *file = input ? pt_godot_parse(input, NULL) : NULL;
    if (!file)
        return;
    g_hash_table_add(self->map->parts, g_steal_pointer(&path));
    PT_EACH (const PtGodotSection, section, file->sections)
        read_settings(self, section);
    pt_godot_file_free(file);
}

const PtGodotNode *pt_godot_find_player_scene(PtGodot *self)
{
    if (!self->has_project)
        return NULL;
    g_autoptr(GPtrArray) paths =
        pt_list_files_below(self->root, (const char *const[]){"player.tscn", "Player.tscn",
                                                              "hero.tscn", "Hero.tscn", NULL});
    PT_EACH_POINTER (const char, path, paths) {
        const PtGodotFile *file = pt_godot_open(self, path, _("scene"), NULL);
        const PtGodotNode *root = file ? pt_godot_make_tree(self, file, NULL) : NULL;
        if (root && g_str_equal(root->type, "CharacterBody2D"))
            return root;
    }
    return NULL;
}
