/* Walks the game objects of a Unity scene, and makes things of them. */
#include "core/io/levels/guess.h"
#include "core/io/levels/unity/unity.h"
#include "core/io/output.h"

enum {
    DYNAMIC,
    KINEMATIC
};

static gboolean is_enabled(const PtUnityObject *component)
{
    return !g_str_equal(pt_yaml_text(&component->body, "m_Enabled"), "0");
}

const PtYaml *pt_unity_get_component(const PtUnityObject *object, const char *type)
{
    for (const PtUnityObject *part = object ? object->components : NULL; part; part = part->next) {
        if (pt_unity_is(part, type) && is_enabled(part))
            return &part->body;
    }
    return NULL;
}

/* As it is seen along z. */
static PtTransform get_transform(const PtYaml *transform)
{
    const PtYaml *turn = pt_yaml_get(transform, "m_LocalRotation");
    const PtPoint scale = pt_yaml_pair(transform, "m_LocalScale", (PtPoint){1, 1});
    const double x = pt_yaml_number(turn, "x", 0);
    const double y = pt_yaml_number(turn, "y", 0);
    const double z = pt_yaml_number(turn, "z", 0);
    const double w = pt_yaml_number(turn, "w", 1);
    const double twice = 2 / fmax(x * x + y * y + z * z + w * w, 1e-12);
    return (PtTransform){
        pt_unity_to_pixels(pt_yaml_pair(transform, "m_LocalPosition", (PtPoint){0, 0})),
        {scale.x * (1 - twice * (y * y + z * z)), -scale.x * twice * (x * y + z * w)},
        {-scale.y * twice * (x * y - z * w), scale.y * (1 - twice * (x * x + z * z))}};
}

static double get_body_type(const PtYaml *body)
{
    return pt_yaml_number(body, "m_BodyType", pt_yaml_number(body, "m_IsKinematic", DYNAMIC));
}

static PtUnityPlace locate(const PtUnityObject *object, const PtUnityPlace *outer)
{
    const PtYaml *transform = pt_unity_get_component(object, "Transform");
    const PtYaml *grid = pt_unity_get_component(object, "Grid");
    const PtYaml *body = pt_unity_get_component(object, "Rigidbody2D");
    PtTransform own = get_transform(transform);
    PtUnityPlace place = *outer;
    if (outer->is_tile)
        own.origin = (PtPoint){0, 0};
    place.frame = pt_transform_nest(&outer->frame, own);
    place.z += pt_yaml_number(pt_yaml_get(transform, "m_LocalPosition"), "z", 0);
    place.object = object;
    place.grid = grid ? grid : outer->grid;
    place.depth++;
    place.n_instances += outer->is_tile;
    place.is_tile = FALSE;
    if (body) {
        /* Constraints of 3 or 7 fix its position. */
        place.body = object;
        place.moves = get_body_type(body) == DYNAMIC &&
                      fmod(pt_yaml_number(body, "m_Constraints", 0), 4) != 3;
    }
    return place;
}

static void add_setting(PtUnity *self, const PtUnityObject *script, const PtYaml *field,
                        PtThing *thing)
{
    const PtUnityObject *to = pt_unity_resolve(self, script, field);
    if (to) {
        g_autofree char *words = pt_name_split(field->key);
        const PtUnityReference reference = {self->things->all->len, field->key,
                                            to->owner ? to->owner : to};
        if (PT_HAS(words, " connect", " dest", " target ", " exit ", " link", " other ", " pair",
                   " teleport"))
            g_array_append_val(self->references, reference);
    } else if (field->text) {
        g_autoptr(json_t) value = json_string(field->text);
        if (!thing->settings)
            thing->settings = pt_traits_new();
        if (thing->settings->len < PT_MOST_TRAITS)
            pt_tile_add_trait(thing->settings, field->key, value);
    }
}

static gboolean applies_gravity(const char *script)
{
    g_autoptr(GString) text = pt_file_read_head(script, PT_LONGEST_SCRIPT);
    return strstr(text->str, "Physics2D.gravity") || strstr(text->str, "gravity * Time.") ||
           strstr(text->str, "Gravity * Time.");
}

static void add_clues(PtUnity *self, const PtUnityObject *object, PtThing *thing)
{
    const char *tag = pt_yaml_text(&object->body, "m_TagString");
    if (*tag && !g_str_equal(tag, "Untagged"))
        pt_thing_add_tag(thing, g_strdup(tag));
    for (const PtUnityObject *part = object->components; part; part = part->next) {
        if (!pt_unity_is(part, "MonoBehaviour") || !is_enabled(part))
            continue;
        const char *script = pt_unity_locate(self, pt_yaml_get(&part->body, "m_Script"));
        if (script)
            pt_thing_add_tag(thing, pt_path_get_stem(script));
        if (script && thing->kind == PT_THING_CHARACTER && thing->side_votes <= 0 &&
            applies_gravity(script))
            thing->side_votes = PT_SURE_VOTES;
        for (guint i = 0; i < part->body.length; i++) {
            if (!pt_text_starts_with(part->body.children[i].key, "m_"))
                add_setting(self, part, &part->body.children[i], thing);
        }
    }
}

static gboolean has_collider(const PtUnityObject *object)
{
    const PtUnityObject *part = object->components;
    while (part && !g_str_has_suffix(part->body.key, "Collider2D"))
        part = part->next;
    return part != NULL;
}

static void describe_body(const PtUnity *self, PtUnityPlace *place, PtThing *thing)
{
    const PtUnityObject *object = place->object;
    const PtYaml *body = pt_unity_get_component(object, "Rigidbody2D");
    const gboolean is_player =
        g_str_equal(pt_yaml_text(&object->body, "m_TagString"), "Player") ||
        (pt_names_player(thing->name) && g_strcmp0(pt_guess_role(thing->name, TRUE), "start") == 0);
    if (pt_unity_get_component(object, "Tilemap")) {
        place->moves = FALSE;
    } else if (body ? place->moves || is_player
                    : is_player && !place->body && has_collider(object)) {
        const gboolean falls = self->has_gravity && pt_yaml_number(body, "m_GravityScale", 1) != 0;
        thing->kind = PT_THING_CHARACTER;
        thing->mask =
            self->masks[pt_floor_to_cell(pt_yaml_number(&object->body, "m_Layer", 0)) & 31];
        /* Some platformers turn gravity off, to do it themselves. */
        if (body && get_body_type(body) == DYNAMIC)
            thing->side_votes = falls ? PT_SURE_VOTES : -3;
        place->moves = TRUE;
    } else if (body || has_collider(object)) {
        thing->kind = PT_THING_BODY;
    } else if (!object->children && !object->components->next) {
        thing->kind = PT_THING_MARKER;
    }
}

static gboolean visit(PtUnity *self, PtUnityObject *object, const PtUnityPlace *outer,
                      GError **error)
{
    if (!pt_things_check_size(self->things, ++self->n_visited, outer->depth, error))
        return FALSE;
    PtUnityPlace place = locate(object, outer);
    PtThing thing = {outer->thing,
                     PT_THING_PLAIN,
                     pt_yaml_text(&object->body, "m_Name"),
                     object->prefab,
                     outer->n_instances + object->depth,
                     place.frame.origin};
    const gboolean has_tiles = pt_unity_get_component(object, "Tilemap") != NULL;
    describe_body(self, &place, &thing);
    if (has_tiles || pt_unity_get_component(object, "Grid"))
        thing = (PtThing){thing.parent, PT_THING_PLAIN,
                          thing.name,   NULL,
                          thing.depth,  pt_things_get(self->things, outer->thing)->origin};
    else
        add_clues(self, object, &thing);
    object->thing = place.thing = pt_things_add(self->things, &thing);
    for (const PtUnityObject *part = object->components; part; part = part->next) {
        if (is_enabled(part) && pt_unity_is(part, "SpriteRenderer"))
            pt_unity_draw(self, &place, &part->body);
        else if (pt_unity_is(part, "Camera") && self->map->artwork)
            self->map->artwork->background =
                pt_unity_to_tint(pt_yaml_get(&part->body, "m_BackGroundColor")) | 0xFF000000U;
        else if (is_enabled(part))
            pt_unity_add_collider(self, &place, &part->body);
    }
    return (!has_tiles || pt_unity_gather_layer(self, &place, error)) &&
           pt_unity_visit_children(self, &place, error);
}

gboolean pt_unity_visit_children(PtUnity *self, const PtUnityPlace *place, GError **error)
{
    for (PtUnityObject *child = place->object->children; child; child = child->next) {
        if (pt_yaml_number(&child->body, "m_IsActive", 1) != 0 &&
            !g_str_equal(pt_yaml_text(&child->body, "m_TagString"), "EditorOnly") &&
            !visit(self, child, place, error))
            return FALSE;
    }
    return TRUE;
}

void pt_unity_add_references(const PtUnity *self)
{
    PT_EACH (const PtUnityReference, reference, self->references) {
        PtThing *thing = pt_things_get(self->things, reference->thing);
        if (!reference->to->thing)
            continue;
        if (!thing->settings)
            thing->settings = pt_traits_new();
        g_ptr_array_add(thing->settings,
                        g_strdup_printf("%s=@%u", reference->key, reference->to->thing));
        pt_things_get(self->things, reference->to->thing)->is_referred_to = TRUE;
        /* A script moves a platform between the things that it names. */
        if (pt_names_moving_platform(thing->name) &&
            pt_things_get(self->things, reference->to->thing) != thing) {
            thing->is_path = TRUE;
            pt_thing_add_stop(thing, pt_things_get(self->things, reference->to->thing)->origin);
        }
    }
}
