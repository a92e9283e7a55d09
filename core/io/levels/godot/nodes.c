/* Walks the tree of a Godot scene, and makes things of its nodes. */
#include "core/io/levels/godot/godot.h"
#include "core/io/levels/guess.h"
#include "core/io/output.h"

#define PROCESS_DISABLED 4
#define MOTION_FLOATING 1

static gboolean is_a(const PtGodotNode *node, const char *type)
{
    return g_str_equal(node->type, type);
}

/* One whose scene is missing is taken to be. */
static gboolean is_flat(const PtGodotNode *node)
{
    return g_str_has_suffix(node->type, "2D") || g_str_has_prefix(node->type, "TileMap") ||
           is_a(node, "CanvasGroup") || node->fault;
}

static PtTransform get_transform(const PtGodotSection *section)
{
    const double angle = pt_godot_to_number(pt_godot_get(section, "rotation"), 0);
    const double skew = pt_godot_to_number(pt_godot_get(section, "skew"), 0);
    const PtPoint scale = pt_godot_to_pair(pt_godot_get(section, "scale"), (PtPoint){1, 1});
    PtTransform own = pt_transform_new(
        pt_godot_to_pair(pt_godot_get(section, "position"), (PtPoint){0, 0}), angle, scale);
    if (skew != 0)
        own.down = pt_transform_new(own.origin, angle + skew, scale).down;
    return own;
}

/* A part of an instance comes from a scene that the instance is of, or that this inherits. */
static guint count_instances(const PtGodotNode *node, const PtGodotPlace *outer)
{
    const PtGodotPlace *placer = outer;
    while (placer->outer && placer->node->origin != node->origin)
        placer = placer->outer;
    if (placer->outer)
        return placer->n_instances;
    return outer->n_instances + (outer->depth > 1 && outer->node->scene);
}

static void set_look(const PtGodot *self, PtGodotPlace *place, const PtGodotPlace *outer)
{
    const PtGodotSection *section = place->node->section;
    const int z = pt_floor_to_cell(pt_godot_to_number(pt_godot_get(section, "z_index"), 0));
    const gboolean is_relative = pt_godot_to_flag(pt_godot_get(section, "z_as_relative"), TRUE);
    const gboolean is_in_sort = outer->sorts || outer->is_in_sort;
    place->tint =
        pt_godot_to_flag(pt_godot_get(section, "visible"), TRUE)
            ? pt_tint_multiply(outer->tint, pt_godot_to_colour(pt_godot_get(section, "modulate")))
            : 0;
    place->sorts = pt_godot_to_flag(pt_godot_get(section, "y_sort_enabled"), FALSE) &&
                   (outer->sorts || !is_in_sort);
    place->is_in_sort = is_in_sort;
    place->rank = (PtSpriteRank){CLAMP((is_relative ? outer->rank.z : 0) + z, -4096, 4096),
                                 is_in_sort ? outer->rank.turn : self->n_visited,
                                 outer->sorts || !is_in_sort
                                     ? (float)fmax(-1e9, fmin(place->frame.origin.y, 1e9))
                                     : outer->rank.y};
}

/* What is on a canvas layer collides like anything else. */
static gboolean holds_level(const PtGodotNode *node, int depth)
{
    gboolean holds = g_str_has_prefix(node->type, "TileMap") || is_a(node, "StaticBody2D");
    for (guint i = 0; !holds && depth > 0 && node->children && i < node->children->len; i++)
        holds = holds_level(g_ptr_array_index(node->children, i), depth - 1);
    return holds;
}

/* The place of a control that is anchored at its parent's corner. */
static PtTransform get_offset(const PtGodotSection *section)
{
    return pt_transform_moved(
        (PtPoint){pt_godot_to_number(pt_godot_get(section, "offset_left"), 0),
                  pt_godot_to_number(pt_godot_get(section, "offset_top"), 0)});
}

static PtGodotPlace locate(const PtGodot *self, const PtGodotNode *node, const PtGodotPlace *outer)
{
    const double mode = pt_godot_to_number(pt_godot_get(node->section, "process_mode"), 0);
    const gboolean is_apart = (is_a(node, "CanvasLayer") && !holds_level(node, 2)) ||
                              g_str_has_prefix(node->type, "Parallax");
    PtGodotPlace place = {PT_IDENTITY,
                          node,
                          outer,
                          outer->thing,
                          outer->depth + 1,
                          count_instances(node, outer),
                          .is_disabled = mode == 0 ? outer->is_disabled : mode == PROCESS_DISABLED,
                          .is_overlay = outer->depth > 0 && !is_a(node, "SubViewport") &&
                                        (outer->is_overlay || is_apart)};
    /* Any other kind of node starts its children afresh. */
    if (is_flat(node) && pt_godot_to_flag(pt_godot_get(node->section, "top_level"), FALSE))
        place.frame = get_transform(node->section);
    else if (is_flat(node))
        place.frame = pt_transform_nest(&outer->frame, get_transform(node->section));
    else if (is_a(node, "Control") || is_a(node, "ColorRect") || is_a(node, "TextureRect"))
        place.frame = pt_transform_nest(&outer->frame, get_offset(node->section));
    if (outer->tint)
        set_look(self, &place, outer);
    return place;
}

static gboolean is_engine_property(const char *key)
{
    static const char *const starts[] = {
        "position",      "scale",       "rotation", "collision_", "metadata/_",  "lock_rotation",
        "editor_",       "script",      "z_",       "y_sort",     "unique_name", "process_",
        "visible",       "motion_mode", "tile_",    "layer_",     "texture",     "material",
        "sprite_frames", "monitor"};
    for (gsize i = 0; i < G_N_ELEMENTS(starts); i++) {
        if (pt_text_starts_with(key, starts[i]))
            return TRUE;
    }
    return FALSE;
}

/* NULL for a value that tells nothing. The caller owns it. */
static json_t *read_setting(PtGodotValue value)
{
    const PtGodotSection *resource = pt_godot_find_resource(value);
    if (resource) {
        const char *name = pt_godot_get_attribute(resource, "path");
        g_autofree char *stem = pt_path_get_stem(name);
        if (g_str_has_suffix(name, ".tscn"))
            return json_string(name);
        return g_str_has_suffix(name, ".tres") ? json_string(stem) : NULL;
    }
    if (pt_text_starts_with(value.text, "Vector2")) {
        const PtPoint pair = pt_godot_to_pair(value, (PtPoint){0, 0});
        return json_sprintf("%s,%s", pt_number_exact(pair.x).text, pt_number_exact(pair.y).text);
    }
    if (*value.text == '"' || *value.text == '&' || pt_text_starts_with(value.text, "NodePath(")) {
        g_autofree char *text = pt_godot_read_string(value.text, NULL);
        return json_string(text);
    }
    return strpbrk(value.text, "([{") || g_str_equal(value.text, "null") ? NULL
                                                                         : json_string(value.text);
}

static void add_clues(const PtGodotSection *top, PtThing *thing)
{
    for (const PtGodotSection *section = top; section; section = section->base) {
        const char *groups = pt_godot_get_attribute(section, "groups");
        for (char *group; (group = pt_godot_read_string(groups, &groups));)
            pt_thing_add_tag(thing, group);
        for (guint i = section->n_attributes; i < MIN(section->length, PT_MOST_TRAITS); i++) {
            const PtGodotEntry *entry = pt_godot_get_entry(section, i);
            if (is_engine_property(entry->key) || pt_godot_get(top, entry->key).text != entry->text)
                continue;
            g_autoptr(json_t) value = read_setting((PtGodotValue){entry->text, section->file});
            if (!thing->settings)
                thing->settings = pt_traits_new();
            pt_tile_add_trait(thing->settings, entry->key, value);
        }
    }
    const char *script =
        pt_godot_get_attribute(pt_godot_find_resource(pt_godot_get(top, "script")), "path");
    /* An instance may have been renamed, while its scene's root says what it is. */
    const PtGodotSection *root = top;
    while (root && root->base)
        root = root->base;
    if (root != top && thing->file)
        pt_thing_add_tag(thing, g_strdup(pt_godot_get_attribute(root, "name")));
    if (*script)
        pt_thing_add_tag(thing, pt_path_get_stem(script));
}

/* Only a character that falls asks whether it is on the floor. */
int pt_godot_vote_by_script(PtGodot *self, const PtGodotSection *character)
{
    const PtGodotSection *script = pt_godot_find_resource(pt_godot_get(character, "script"));
    g_autoptr(GString) text =
        pt_file_read_head(script ? pt_godot_locate(self, script) : "", PT_LONGEST_SCRIPT);
    return strstr(text->str, "is_on_floor(") || strstr(text->str, "IsOnFloor(") ? PT_SURE_VOTES / 2
                                                                                : 0;
}

void pt_godot_describe_character(const PtGodotSection *section, PtThing *thing)
{
    const gboolean floats =
        pt_godot_to_number(pt_godot_get(section, "motion_mode"), 0) == MOTION_FLOATING;
    thing->kind = PT_THING_CHARACTER;
    thing->mask = pt_godot_to_bits(pt_godot_get(section, "collision_mask"));
    thing->side_votes = floats ? -PT_SURE_VOTES : 0;
}

static guint add_thing(PtGodot *self, const PtGodotPlace *place)
{
    const PtGodotNode *node = place->node;
    PtThing thing = {
        place->thing,       PT_THING_PLAIN,
        node->name,         is_flat(node) ? node->scene : NULL,
        place->n_instances, is_flat(node) ? place->frame.origin : place->outer->frame.origin};
    if (is_a(node, "CharacterBody2D"))
        g_hash_table_insert(self->characters, GUINT_TO_POINTER(self->things->all->len),
                            (gpointer)node->section);
    if (is_a(node, "CharacterBody2D"))
        pt_godot_describe_character(node->section, &thing);
    else if (g_str_has_suffix(node->type, "Body2D") || is_a(node, "Area2D"))
        thing.kind = PT_THING_BODY;
    else if (is_a(node, "Marker2D"))
        thing.kind = PT_THING_MARKER;
    if (is_flat(node))
        add_clues(node->section, &thing);
    return pt_things_add(self->things, &thing);
}

static gboolean is_thing(const PtGodotNode *node)
{
    if (g_str_has_prefix(node->type, "TileMap"))
        return FALSE;
    return node->scene || node->children || strstr(node->type, "Sprite2D") ||
           g_str_has_suffix(node->type, "Body2D") || is_a(node, "Area2D") ||
           is_a(node, "Marker2D") || is_a(node, "Node2D") || is_a(node, "Node") ||
           is_a(node, "NavigationRegion2D");
}

static gboolean read_node(PtGodot *self, PtGodotPlace *place, GError **error)
{
    const PtGodotNode *node = place->node;
    if (node->fault && g_hash_table_add(self->told, (gpointer)node->fault))
        pt_tile_map_note_gap(
            self->map, g_strdup_printf(_("%s, so \"%s\" is left out"), node->fault, node->name));
    if (is_thing(node) || self->things->all->len == 0)
        place->thing = add_thing(self, place);
    if (g_str_has_prefix(node->type, "Collision") && place->outer->node)
        pt_godot_add_collider(self, place, place->outer);
    else if (is_a(node, "NavigationRegion2D"))
        pt_godot_add_navigation(self, place);
    else if (is_a(node, "Path2D"))
        pt_godot_route_path(self, place);
    else if (is_a(node, "AnimationPlayer") && place->outer->outer)
        g_array_append_vals(self->animators,
                            &(PtGodotAnimator){node, place->outer->node, place->outer->thing,
                                               place->outer->outer->frame},
                            1);
    else if (strstr(node->type, "Sprite2D"))
        pt_godot_draw(self, place);
    else if (g_str_has_prefix(node->type, "TileMap") ||
             *pt_godot_get(node->section, "tile_set").text)
        return pt_godot_gather_layers(self, place, error);
    return TRUE;
}

gboolean pt_godot_visit(PtGodot *self, const PtGodotNode *node, const PtGodotPlace *outer,
                        GError **error)
{
    if (!pt_things_check_size(self->things, ++self->n_visited, outer->depth, error))
        return FALSE;
    PtGodotPlace place = locate(self, node, outer);
    if (!place.is_overlay && !read_node(self, &place, error))
        return FALSE;
    for (guint i = 0; node->children && i < node->children->len; i++) {
        if (!pt_godot_visit(self, g_ptr_array_index(node->children, i), &place, error))
            return FALSE;
    }
    return TRUE;
}
