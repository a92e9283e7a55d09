/* Tiled's custom properties, and the classes of a project that give them defaults. */
#include "core/io/levels/guess.h"
#include "core/io/levels/tiled/tiled.h"
#include "core/io/project.h"

#define DEEPEST_MEMBER 4

const char *pt_tiled_get_class(const json_t *object)
{
    return *pt_tile_text(object, "class") ? pt_tile_text(object, "class")
                                          : pt_tile_text(object, "type");
}

void pt_tiled_read_project(PtTiled *self)
{
    g_autofree char *path = pt_find_file_above(self->map->input->path, ".tiled-project");
    g_autoptr(GError) error = NULL;
    g_autoptr(PtInput) file =
        path ? pt_tile_map_open_part(self->map, self->map->input, path, _("project"), &error)
             : NULL;
    g_autoptr(json_t) project = file ? pt_tile_parse_json(file, &error) : NULL;
    const json_t *types = json_object_get(project, "propertyTypes");
    if (error)
        pt_tile_map_note_gap(self->map, g_strdup_printf(_("the project's classes are not read: %s"),
                                                        error->message));
    for (gsize i = 0; i < json_array_size(types); i++)
        json_object_set(self->classes, pt_tile_text(json_array_get(types, i), "name"),
                        json_object_get(json_array_get(types, i), "members"));
}

static gboolean is_reference(const json_t *property)
{
    return g_str_equal(pt_tile_text(property, "type"), "object");
}

static void gather(const PtTiled *self, json_t *properties, const char *prefix, int depth,
                   json_t *values);

static void gather_one(const PtTiled *self, const char *name, const json_t *property, json_t *value,
                       int depth, json_t *values)
{
    if (g_str_equal(pt_tile_text(property, "type"), "class") || json_is_object(value)) {
        g_autofree char *prefix = g_strconcat(name, ".", NULL);
        const char *class = *pt_tile_text(property, "propertytype")
                                ? pt_tile_text(property, "propertytype")
                                : pt_tile_text(property, "propertyType");
        gather(self, json_object_get(self->classes, class), prefix, depth + 1, values);
        gather(self, value ? value : json_object_get(property, "properties"), prefix, depth + 1,
               values);
    } else if (is_reference(property)) {
        const int id = pt_floor_to_cell(pt_tile_number(property, "value", 0));
        json_object_set_new(values, name,
                            id == 0 ? json_null()
                                    : json_sprintf("%s%d", pt_asks_for_key(name) ? "" : "@", id));
    } else {
        json_object_set_new(values, name, value ? json_incref(value) : json_null());
    }
}

/* A list now, and an object before Tiled 1.2 and for the members of a class. */
static void gather(const PtTiled *self, json_t *properties, const char *prefix, int depth,
                   json_t *values)
{
    if (depth > DEEPEST_MEMBER || json_object_size(values) > PT_MOST_TRAITS)
        return;
    for (gsize i = 0; i < MIN(json_array_size(properties), PT_MOST_TRAITS); i++) {
        const json_t *property = json_array_get(properties, i);
        g_autofree char *name = g_strconcat(prefix, pt_tile_text(property, "name"), NULL);
        /* So that classes that hold each other come to an end. */
        json_object_set_new(values, name, json_null());
        gather_one(self, name, property, json_object_get(property, "value"), depth, values);
    }
    for (void *it = json_object_iter(properties); it; it = json_object_iter_next(properties, it)) {
        g_autofree char *name = g_strconcat(prefix, json_object_iter_key(it), NULL);
        gather_one(self, name, NULL, json_object_iter_value(it), depth, values);
    }
}

void pt_tiled_gather_properties(const PtTiled *self, const json_t *owner, json_t *values)
{
    g_autoptr(json_t) defaults = json_object();
    gather(self, json_object_get(self->classes, pt_tiled_get_class(owner)), "", 0, defaults);
    json_object_update_missing(values, defaults);
    gather(self, json_object_get(owner, "properties"), "", 0, values);
}

void pt_tiled_add_traits(GPtrArray *traits, json_t *values)
{
    for (void *it = json_object_iter(values); it; it = json_object_iter_next(values, it))
        pt_tile_add_trait(traits, json_object_iter_key(it), json_object_iter_value(it));
    pt_traits_settle(traits);
}

static void find_keys_of(PtTiled *self, const json_t *object)
{
    const json_t *properties = json_object_get(object, "properties");
    for (gsize i = 0; i < json_array_size(properties); i++) {
        const json_t *property = json_array_get(properties, i);
        if (is_reference(property) && pt_asks_for_key(pt_tile_text(property, "name")))
            json_object_set_new(self->keys,
                                pt_number_exact(pt_tile_number(property, "value", 0)).text,
                                json_true());
    }
}

void pt_tiled_find_keys(PtTiled *self, const json_t *group)
{
    const json_t *objects = json_object_get(group, "objects");
    const json_t *layers = json_object_get(group, "layers");
    for (gsize i = 0; i < json_array_size(objects); i++)
        find_keys_of(self, json_array_get(objects, i));
    for (gsize i = 0; i < json_array_size(layers); i++)
        pt_tiled_find_keys(self, json_array_get(layers, i));
}
