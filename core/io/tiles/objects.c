/* Objects, entities and nodes, whichever editor placed them. */
#include <string.h>

#include "core/base/number.h"
#include "core/io/tiles/tile-map.h"

void pt_tile_add_trait(GPtrArray *traits, const char *name, const json_t *value)
{
    const char *text = json_string_value(value);
    if (json_is_true(value) || g_strcmp0(text, "true") == 0)
        g_ptr_array_add(traits, g_strdup(name));
    else if (json_is_number(value) || (text && *text && !g_str_equal(text, "false")))
        g_ptr_array_add(traits,
                        g_strconcat(name, "=",
                                    text ? text : pt_number_exact(json_number_value(value)).text,
                                    NULL));
}

PtFeature *pt_tile_map_get_trait(PtTileMap *map, const char *layer, const char *trait)
{
    /* "collides=0" and "solid=no" say nothing for certain. */
    PtFeature *feature = strchr(trait, '=') && !g_str_has_suffix(trait, "=1")
                             ? pt_tile_map_get_feature(map, layer, trait)
                             : pt_tile_map_get_named(map, layer, trait, PT_HINT_PROPERTY);
    if (g_str_equal(trait, PT_TRAIT_SHAPES) && !pt_is_decoration(layer))
        feature->hint = PT_HINT_SHAPES;
    return feature;
}

static void add(PtTileMap *map, PtFeature *feature, const PtTileObject *object)
{
    const PtCell foot = pt_tile_map_find_cell(map, object->foot);
    pt_tile_map_add_shape(map, feature, object->outline, object->closed);
    g_array_append_val(feature->marks, foot);
}

void pt_tile_map_add_object(PtTileMap *map, const PtTileObject *object)
{
    const char *layer = object->layer;
    const char *named_by = *object->kind ? object->kind : layer;
    const char *key_role = pt_guess_key_role(named_by, object->traits);
    const char *role = key_role ? key_role : pt_guess_role(named_by, TRUE);
    add(map, pt_tile_map_get_named(map, layer, NULL, PT_HINT_NAME), object);
    role = g_strcmp0(role, "wall") == 0 || pt_is_decoration(layer) ? NULL : role;
    if (*object->kind || role) {
        /* Each key and each lock apart, since a feature has one role. */
        g_autofree char *what = key_role
                                    ? g_strconcat(named_by, " ", strchr(key_role, ':') + 1, NULL)
                                    : g_strdup(*object->kind ? object->kind : role);
        PtFeature *feature = pt_tile_map_get_named(map, layer, what, PT_HINT_NAME);
        feature->guess = role;
        add(map, feature, object);
    }
    for (guint i = 0; i < object->traits->len; i++) {
        const char *trait = g_ptr_array_index(object->traits, i);
        if (!g_str_equal(trait, object->kind))
            add(map, pt_tile_map_get_trait(map, layer, trait), object);
    }
}
