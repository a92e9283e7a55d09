/* Scenes of Godot 4, *.tscn. */
#include "core/io/levels/godot/godot.h"

#include "core/io/project.h"

#define FIRST_FORMAT 3 /* that Godot 4 writes */

#define PHYSICS_RATE 60 /* unless the project sets another */

static void free_file(gpointer file)
{
    pt_godot_file_free(file);
}

static void release_shapes(gpointer shapes)
{
    pt_polygons_unref(shapes);
}

static void clear_layer(gpointer layer)
{
    g_byte_array_unref(((PtGodotLayer *)layer)->bytes);
}

static PtGodot start_reading(PtTileMap *map, PtThings *things)
{
    char *project = pt_find_folder_above(map->input->path, "project.godot");
    g_autofree char *absolute = g_canonicalize_filename(map->input->path, NULL);
    const PtGodot self = {
        map,
        things,
        project ? project : g_path_get_dirname(absolute),
        project != NULL,
        .files = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, free_file),
        .faults = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
        .paths = g_hash_table_new(NULL, NULL),
        .trees = g_hash_table_new(NULL, NULL),
        .shapes = g_hash_table_new_full(NULL, NULL, NULL, release_shapes),
        .told = g_hash_table_new(NULL, NULL),
        .characters = g_hash_table_new(NULL, NULL),
        .nodes = g_ptr_array_new_with_free_func(pt_godot_node_free),
        .strings = g_string_chunk_new(4096),
        .layers = pt_array_new(PtGodotLayer),
        .animators = pt_array_new(PtGodotAnimator),
    };
    g_array_set_clear_func(self.layers, clear_layer);
    return self;
}

static void end_reading(PtGodot *self)
{
    g_array_unref(self->layers);
    g_array_unref(self->animators);
    g_string_chunk_free(self->strings);
    g_ptr_array_unref(self->nodes);
    g_hash_table_unref(self->told);
    g_hash_table_unref(self->characters);
    g_hash_table_unref(self->shapes);
    g_hash_table_unref(self->trees);
    g_clear_pointer(&self->uids, g_hash_table_unref);
    g_hash_table_unref(self->paths);
    g_hash_table_unref(self->faults);
    g_hash_table_unref(self->files);
    g_free(self->root);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PtGodot, end_reading)

/* A game often adds its player to each level as that is loaded. */
static void borrow_player(PtGodot *self)
{
    const PtGodotNode *root = pt_godot_find_player_scene(self);
    PtThing player = {.mask = self->things->mask};
    if (root)
        pt_godot_describe_character(root->section, &player);
    self->things->mask = player.mask;
    self->things->knows_player = root != NULL;
    self->map->side_votes +=
        player.side_votes + (root ? pt_godot_vote_by_script(self, root->section) : 0);
}

static gboolean has_level(const PtGodot *self)
{
    PT_EACH (const PtCollider, collider, self->things->colliders) {
        if (collider->kind == PT_COLLIDER_STATIC || collider->kind == PT_COLLIDER_FLOOR)
            return TRUE;
    }
    return self->layers->len > 0;
}

static gboolean read_tree(PtGodot *self, const PtGodotFile *file, GError **error)
{
    const PtInput *input = self->map->input;
    const PtGodotSection *header =
        file->sections->len > 0 ? (const PtGodotSection *)file->sections->data : NULL;
    if (pt_godot_to_number((PtGodotValue){pt_godot_get_attribute(header, "format")}, FIRST_FORMAT) <
        FIRST_FORMAT)
        return pt_input_fail(input, 0, error,
                             _("this is a scene of Godot 3; open and save it in Godot 4"));
    const PtGodotNode *root = pt_godot_make_tree(self, file, error);
    if (root && root->fault)
        return pt_input_fail(input, 0, error, "%s", root->fault);
    if (!root ||
        !pt_godot_visit(self, root,
                        &(PtGodotPlace){PT_IDENTITY, .tint = self->map->artwork ? PT_NO_TINT : 0},
                        error))
        return FALSE;
    if (!has_level(self) && self->map->gaps->len > 0)
        return pt_fail(error, PT_ERROR_NO_LEVEL, "%s: %s", input->path,
                       (const char *)self->map->gaps->pdata[0]);
    if (*pt_godot_get_attribute(header, "uid"))
        self->map->uid = g_intern_string(pt_godot_get_attribute(header, "uid"));
    return has_level(self) || pt_fail(error, PT_ERROR_NO_LEVEL,
                                      _("%s: the scene has no painted tiles, static bodies or "
                                        "navigation polygon in two dimensions"),
                                      input->path);
}

static PtDocument *read_scene(const PtInput *input, const PtImportOptions *options, GError **error)
{
    g_auto(PtTileMap) map = pt_tile_map_new(input, options);
    g_auto(PtThings) things = pt_things_new(&map);
    g_auto(PtGodot) godot = start_reading(&map, &things);
    PtGodotFile *file = pt_godot_parse(input, error);
    if (!file)
        return NULL;
    g_hash_table_insert(godot.files, file->path, file);
    things.names_paths = TRUE;
    map.game.character.rate = PHYSICS_RATE;
    if (!read_tree(&godot, file, error))
        return NULL;
    pt_godot_route_animations(&godot);
    pt_godot_read_project(&godot);
    pt_things_survey(&things);
    if (things.player)
        map.side_votes += pt_godot_vote_by_script(
            &godot, g_hash_table_lookup(godot.characters, GUINT_TO_POINTER(things.player)));
    else
        borrow_player(&godot);
    return pt_godot_read_layers(&godot, error) ? pt_things_finish(&things, &pt_format_godot, error)
                                               : NULL;
}

static gboolean recognise(const PtInput *input)
{
    return pt_text_starts_with(input->text + strspn(input->text, " \t\n"), "[gd_scene");
}

const PtFormat pt_format_godot = {
    .name = "godot",
    .title = N_("Godot scene"),
    .extensions = {".tscn"},
    .recognise = recognise,
    .read = read_scene,
    .is_mapped = TRUE,
    .is_level = TRUE,
};
