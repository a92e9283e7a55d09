/* Tells what a map holds, and what each thing was taken for. */
#include "core/io/json-write.h"
#include "core/io/levels/roles.h"

#define MOST_CHOICES_NAMED 24
#define MOST_RUNS_KEPT 500000

char *pt_roles_list_names(const PtTileMap *map, const PtRole *roles, const char *role)
{
    GString *names = g_string_new(NULL);
    for (guint i = 0, count = 0; i < map->features->len; i++) {
        const PtFeature *feature = g_ptr_array_index(map->features, i);
        if (feature->n_cells == 0 || feature->is_minor ||
            (role && !(roles[i].is_guess && g_str_equal(roles[i].text, role))))
            continue;
        if (count++ == MOST_CHOICES_NAMED)
            return g_string_free(g_string_append(names, _(" and more")), FALSE);
        g_string_append_printf(names, "%s\"%s\"", names->len > 0 ? ", " : "", feature->name);
    }
    return g_string_free(names, FALSE);
}

/* Features that may have a role come first, whatever their role is now, so that the order is
 * stable.
 */
static guint get_rank(const PtFeature *feature)
{
    if (feature->hint || feature->guess)
        return 0;
    return feature->is_minor ? 2 : 1;
}

char *pt_roles_describe(const PtTileMap *map, const PtRole *roles)
{
    g_autoptr(json_t) choices = json_pack("{s:[], s:[]}", "levels", "layers");
    for (guint i = 0; i < map->levels->len; i++)
        json_array_append_new(json_object_get(choices, "levels"),
                              json_string(g_ptr_array_index(map->levels, i)));
    pt_json_add_text(choices, "level",
                     map->levels->len > 0 ? g_ptr_array_index(map->levels, map->level) : NULL);
    for (guint k = 0; k < 3 * map->features->len; k++) {
        const guint i = k % map->features->len;
        const PtFeature *feature = g_ptr_array_index(map->features, i);
        if (get_rank(feature) != k / map->features->len ||
            (feature->name[0] == '(' && feature->n_cells == 0))
            continue;
        json_array_append_new(json_object_get(choices, "layers"),
                              json_pack("{s:s, s:I, s:o*, s:i, s:s, s:b, s:o*}", "name",
                                        feature->name, "cells", (json_int_t)feature->n_cells,
                                        "tiles",
                                        feature->n_tiles > 0 && feature->n_tiles != feature->n_cells
                                            ? json_integer((json_int_t)feature->n_tiles)
                                            : NULL,
                                        "objects", (int)pt_feature_count_objects(feature), "role",
                                        roles[i].text, "guessed", roles[i].is_guess, "alias",
                                        feature->alias ? json_string(feature->alias) : NULL));
    }
    return pt_json_to_line(choices);
}

void pt_roles_tell_guess(const PtTileMap *map, const PtRole *roles, const PtGrid *grid)
{
    g_autofree char *walls = pt_roles_list_names(map, roles, "wall");
    g_autofree char *all = pt_roles_list_names(map, roles, NULL);
    if (pt_grid_count_blocked(grid) == 0 && !pt_grid_has_sides(grid))
        pt_input_warn(map->input, 0,
                      _("nothing says what blocks, so the map has no walls yet. It has %s"),
                      *all ? all : _("no layers"));
    else if (*walls && !map->hushed)
        pt_input_warn(map->input, 0, _("guessed that these are walls: %s"), walls);
}

static void clear_thing(gpointer thing)
{
    g_array_unref(((PtSourceThing *)thing)->runs);
}

static gboolean is_object_in_wall_layer(const PtFeature *feature, GHashTable *walls)
{
    const char *slash = strrchr(feature->name, '/');
    g_autofree char *layer = slash ? g_strndup(feature->name, slash - feature->name) : NULL;
    return layer && feature->marks && g_hash_table_contains(walls, layer);
}

GArray *pt_roles_list_things(const PtTileMap *map, const PtRole *roles)
{
    if (map->is_plain || map->weight > MOST_RUNS_KEPT)
        return NULL;
    g_autoptr(GHashTable) walls = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < map->features->len; i++) {
        if (roles[i].kind == PT_ROLE_WALL)
            g_hash_table_add(walls, ((const PtFeature *)g_ptr_array_index(map->features, i))->name);
    }
    GArray *things = pt_array_new(PtSourceThing);
    g_array_set_clear_func(things, clear_thing);
    for (guint k = 0; k < 2 * map->features->len; k++) {
        const guint i = k % map->features->len;
        const PtFeature *feature = g_ptr_array_index(map->features, i);
        if (is_object_in_wall_layer(feature, walls) != (k == i))
            continue;
        const PtSourceThing thing = {
            g_intern_string(feature->name), pt_coverage_list_runs(&feature->coverage, TRUE),
            k == i || roles[i].kind == PT_ROLE_WALL, roles[i].kind != PT_ROLE_IGNORE};
        g_array_append_val(things, thing);
    }
    return things;
}
