/* Unity's scenes and prefabs, *.unity and *.prefab. */
#include "core/io/levels/unity/unity.h"

#include "core/io/levels/guess.h"
#include "core/io/output.h"
#include "core/io/project.h"

#define FEWEST_CELLS 40 /* along a scene without tiles */

static PtUnity start_reading(PtTileMap *map, PtThings *things)
{
    return (PtUnity){
        map,
        things,
        pt_find_folder_above(map->input->path, "Assets"),
        pt_yaml_store_new(),
        .files = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, pt_unity_file_free),
        .metas = g_hash_table_new_full(NULL, NULL, NULL, g_free),
        .sprites = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
        .told = g_hash_table_new(g_str_hash, g_str_equal),
        .objects = g_ptr_array_new_with_free_func(g_free),
        .by_id = g_hash_table_new(g_int64_hash, g_int64_equal),
        .layers = pt_array_new(PtUnityPlace),
        .references = pt_array_new(PtUnityReference),
    };
}

static void end_reading(PtUnity *self)
{
    g_array_unref(self->references);
    g_array_unref(self->layers);
    g_hash_table_unref(self->by_id);
    g_ptr_array_unref(self->objects);
    g_hash_table_unref(self->told);
    g_hash_table_unref(self->sprites);
    g_hash_table_unref(self->metas);
    g_hash_table_unref(self->files);
    g_clear_pointer(&self->guids, g_hash_table_unref);
    pt_yaml_store_clear(&self->store);
    g_free(self->root);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PtUnity, end_reading)

/* Gives a scene without tiles cells of a unit, or of less if it is small. Returns whether it has
 * anything solid. */
static gboolean lay_out_by_colliders(const PtUnity *self)
{
    g_autoptr(PtPolygons) all = pt_polygons_new();
    PT_EACH (const PtCollider, collider, self->things->colliders) {
        if (collider->kind == PT_COLLIDER_STATIC && collider->shapes)
            pt_polygons_append(all, &collider->frame, collider->shapes);
    }
    if (all->all->len == 0)
        return FALSE;
    const PtRect box = pt_polygons_get_bounds(all);
    double side = PT_UNITY_UNIT;
    while (side > PT_UNITY_UNIT / 16 && fmax(box.width, box.height) < FEWEST_CELLS * side)
        side /= 2;
    pt_things_lay_out(self->things, pt_lattice_new(PT_TILING_ORTHOGONAL, (PtPoint){side, side}, 0),
                      &PT_IDENTITY);
    return TRUE;
}

#define PHYSICS_RATE 50

/* A game often adds its player to each level as that is loaded. */
static void borrow_mask(const PtUnity *self)
{
    for (gsize i = 0; i < G_N_ELEMENTS(self->masks); i++) {
        const char *name = self->things->layer_names[i];
        if (name && g_ascii_strcasecmp(name, "player") == 0) {
            self->things->mask = self->masks[i];
            self->things->knows_player = TRUE;
        }
    }
}

static PtDocument *read_scene(const PtInput *input, const PtImportOptions *options, GError **error)
{
    g_auto(PtTileMap) map = pt_tile_map_new(input, options);
    g_auto(PtThings) things = pt_things_new(&map);
    g_auto(PtUnity) unity = start_reading(&map, &things);
    g_autofree char *name = pt_path_get_stem(input->path);
    PtUnityFile *file = pt_unity_parse(&unity, input, error);
    const PtUnityObject *scene = file ? pt_unity_unfold(&unity, file, error) : NULL;
    pt_unity_read_project(&unity);
    map.units_a_pixel = (PtPoint){1 / PT_UNITY_UNIT, -1 / PT_UNITY_UNIT};
    map.game.character.rate = PHYSICS_RATE;
    map.game.character.gravity_first = 1;
    pt_things_add(&things, &(PtThing){.name = name});
    if (!scene ||
        !pt_unity_visit_children(&unity, &(PtUnityPlace){PT_IDENTITY, .object = scene}, error))
        return NULL;
    if (unity.layers->len == 0 && !lay_out_by_colliders(&unity)) {
        g_set_error(error, PT_ERROR, PT_ERROR_NO_LEVEL, "%s: %s", input->path,
                    map.gaps->len > 0
                        ? (const char *)map.gaps->pdata[0]
                        : _("this Unity scene has no game object with painted tiles or a solid "
                            "collider in two dimensions"));
        return NULL;
    }
    pt_unity_add_references(&unity);
    pt_things_survey(&things);
    if (!things.player)
        borrow_mask(&unity);
    pt_unity_read_layers(&unity);
    return pt_things_finish(&things, &pt_format_unity, error);
}

static gboolean recognise(const PtInput *input)
{
    return pt_text_starts_with(input->text + strspn(input->text, " \t\n"), "%YAML") &&
           g_strstr_len(input->text, (gssize)MIN(input->length, 200), "%TAG !u!");
}

const PtFormat pt_format_unity = {
    .name = "unity",
    .title = N_("Unity scene"),
    .extensions = {".unity", ".prefab"},
    .recognise = recognise,
    .read = read_scene,
    .is_mapped = TRUE,
    .is_level = TRUE,
};
