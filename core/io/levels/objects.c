/* Objects, entities and nodes, whichever editor placed them. */

#include "core/io/levels/tile-map.h"

void pt_tile_add_trait(GPtrArray *traits, const char *name, const json_t *value)
{
    const char *text = json_string_value(value);
    const gboolean is_false = json_is_false(value) || (text && !g_ascii_strcasecmp(text, "false"));
    if (json_is_true(value) || (text && !g_ascii_strcasecmp(text, "true")))
        g_ptr_array_add(traits, g_strdup(name));
    else if (is_false && pt_says_passage(name))
        g_ptr_array_add(traits, g_strconcat(name, "=false", NULL));
    else if (json_is_number(value) || (text && *text && !is_false))
        g_ptr_array_add(traits,
                        g_strconcat(name, "=",
                                    text ? text : pt_number_exact(json_number_value(value)).text,
                                    NULL));
}

gboolean pt_trait_is_true(const char *trait)
{
    const char *equals = strchr(trait, '=');
    return !equals || g_str_equal(equals, "=1") || !g_ascii_strcasecmp(equals, "=yes") ||
           !g_ascii_strcasecmp(equals, "=on");
}

gboolean pt_trait_blocks(const char *trait)
{
    if (pt_trait_is_true(trait))
        return g_str_equal(trait, PT_TRAIT_SHAPES) ||
               (pt_says_collision(trait) && g_strcmp0(pt_guess_role(trait, FALSE), "wall") == 0);
    const char *equals = strchr(trait, '=');
    g_autofree char *name = g_strndup(trait, equals - trait);
    return pt_says_passage(name) && (g_str_equal(equals, "=false") || g_str_equal(equals, "=0") ||
                                     !g_ascii_strcasecmp(equals, "=no"));
}

PtFeature *pt_tile_map_get_trait(PtTileMap *map, const char *layer, const char *trait)
{
    const guint n_before = map->features->len;
    PtFeature *feature = pt_trait_is_true(trait)
                             ? pt_tile_map_get_named(map, layer, trait, PT_HINT_SIGN)
                             : pt_tile_map_get_feature(map, layer, trait);
    if (map->features->len > n_before && pt_trait_blocks(trait))
        feature->hint = PT_HINT_SIGN;
    return feature;
}

PtFeature *pt_tile_map_get_tile_trait(PtTileMap *map, const char *layer, const GPtrArray *traits,
                                      guint index)
{
    const char *trait = g_ptr_array_index(traits, index);
    const guint n_before = map->features->len;
    PtFeature *feature = pt_tile_map_get_trait(map, layer, trait);
    if (map->features->len > n_before && !feature->hint && !feature->guess && pt_says_locked(trait))
        feature->guess = pt_guess_key_role("door", traits);
    return feature;
}

static void add(PtTileMap *map, PtFeature *feature, const PtTileObject *object)
{
    const PtCell foot = pt_tile_map_find_cell(map, object->foot);
    pt_tile_map_add_shape(map, feature, object->outline, object->closed);
    g_array_append_val(feature->marks, foot);
    PtCellBox box = {foot, foot};
    PT_EACH (const PtPoint, point, object->outline) {
        /* A little inside, since a corner often lies on the edge of the next cell. */
        const PtPoint corner = *point;
        const PtCell cell =
            pt_tile_map_find_cell(map, (PtPoint){corner.x + 0.02 * (object->foot.x - corner.x),
                                                 corner.y + 0.02 * (object->foot.y - corner.y)});
        box = (PtCellBox){{MIN(box.first.x, cell.x), MIN(box.first.y, cell.y)},
                          {MAX(box.last.x, cell.x), MAX(box.last.y, cell.y)}};
    }
    g_array_append_val(feature->boxes, box);
}

static PtFeature *add_as(PtTileMap *map, const char *what, const char *role,
                         const PtTileObject *object)
{
    PtFeature *feature = pt_tile_map_get_named(map, object->layer, what, PT_HINT_SIGN);
    feature->guess = role;
    add(map, feature, object);
    return feature;
}

void pt_tile_map_add_object(PtTileMap *map, const PtTileObject *object)
{
    const char *layer = object->layer;
    const char *named_by = *object->kind ? object->kind : layer;
    const char *key_role = pt_guess_key_role(named_by, object->traits);
    const char *possible_lock = key_role || pt_is_decoration(layer)
                                    ? NULL
                                    : pt_guess_possible_lock(named_by, object->traits);
    const char *role = pt_guess_role(named_by, TRUE);
    add(map, pt_tile_map_get_named(map, layer, NULL, PT_HINT_SIGN), object);
    if (g_strcmp0(role, "wall") == 0 || pt_is_decoration(layer))
        role = NULL;
    if (key_role && pt_is_decoration(layer) && !g_str_has_prefix(key_role, "lock"))
        key_role = NULL;
    if (key_role) {
        /* Each key and each lock apart, since a feature has one role. */
        g_autofree char *what = g_strconcat(named_by, " ", strchr(key_role, ':') + 1, NULL);
        add_as(map, what, key_role, object);
    }
    /* A locked exit is both a lock and an exit. */
    if (possible_lock) {
        g_autofree char *what = g_strconcat(named_by, " ", strchr(possible_lock, ':') + 1, NULL);
        add_as(map, g_str_has_suffix(possible_lock, ":0") ? what : named_by, possible_lock, object)
            ->is_lock_if_keyed = TRUE;
    } else if (key_role ? g_strcmp0(role, "goal") == 0 : *object->kind || role) {
        add_as(map, *object->kind ? object->kind : role, role, object);
    }
    PT_EACH_POINTER (const char, trait, object->traits) {
        if (!g_str_equal(trait, object->kind))
            add(map, pt_tile_map_get_trait(map, layer, trait), object);
    }
}
