/* The tree of a Godot scene, and the nodes in it that are objects. */
#include "core/io/levels/godot.h"

#define CIRCLE_SIDES 32

static PtPoint turn(const PtGodotFrame *frame, PtPoint vector)
{
    return (PtPoint){frame->across.x * vector.x + frame->down.x * vector.y,
                     frame->across.y * vector.x + frame->down.y * vector.y};
}

static PtPoint locate(const PtGodotFrame *frame, PtPoint point)
{
    const PtPoint off = turn(frame, point);
    return (PtPoint){frame->origin.x + off.x, frame->origin.y + off.y};
}

static PtGodotFrame nest(const PtGodotFrame *outer, const PtGodotSection *node)
{
    const PtPoint scale = pt_godot_get_pair(node, "scale", (PtPoint){1, 1});
    const double angle = pt_godot_get_number(node, "rotation", 0);
    return (PtGodotFrame){locate(outer, pt_godot_get_pair(node, "position", (PtPoint){0, 0})),
                          turn(outer, (PtPoint){scale.x * cos(angle), scale.x * sin(angle)}),
                          turn(outer, (PtPoint){-scale.y * sin(angle), scale.y * cos(angle)})};
}

static void clear_node(gpointer data)
{
    PtGodotNode *node = data;
    g_free(node->name);
    g_free(node->type);
}

GArray *pt_godot_list_nodes(const GPtrArray *scene)
{
    static const PtGodotNode world = {.frame = {{0, 0}, {1, 0}, {0, 1}}, .visible = TRUE};
    GArray *nodes = pt_array_new(PtGodotNode);
    g_autoptr(GHashTable) indices = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_array_set_clear_func(nodes, clear_node);
    PT_EACH_POINTER (const PtGodotSection, section, scene) {
        if (!g_str_has_prefix(section->heading, "[node "))
            continue;
        g_autofree char *above = pt_godot_get_attribute(section, "parent");
        const guint parent = GPOINTER_TO_UINT(g_hash_table_lookup(indices, above));
        const PtGodotNode *outer =
            nodes->len > 0 ? &g_array_index(nodes, PtGodotNode, parent) : &world;
        const PtGodotNode node = {section,
                                  pt_godot_get_attribute(section, "name"),
                                  pt_godot_get_attribute(section, "type"),
                                  parent,
                                  nest(&outer->frame, section),
                                  outer->visible &&
                                      !g_str_equal(pt_godot_get(section, "visible"), "false")};
        if (*above)
            g_hash_table_insert(indices,
                                g_str_equal(above, ".") ? g_strdup(node.name)
                                                        : g_strconcat(above, "/", node.name, NULL),
                                GUINT_TO_POINTER(nodes->len));
        g_array_append_val(nodes, node);
    }
    return nodes;
}

/* "Enemy2" is an "Enemy". */
static char *get_kind(const PtGodotNode *node)
{
    gsize length = strlen(node->name);
    while (length > 1 && g_ascii_isdigit(node->name[length - 1]))
        length--;
    return g_strndup(node->name, length);
}

/* In the node's own frame. Empty for a shape that is not known. */
static GArray *outline_shape(const GPtrArray *scene, const PtGodotSection *node)
{
    const PtGodotSection *shape = pt_godot_follow(scene, pt_godot_get(node, "shape"));
    g_autofree char *type = shape ? pt_godot_get_attribute(shape, "type") : g_strdup("");
    const gboolean is_capsule = g_str_equal(type, "CapsuleShape2D");
    if (shape && g_str_equal(type, "RectangleShape2D")) {
        const PtPoint size = pt_godot_get_pair(shape, "size", (PtPoint){20, 20});
        return pt_tile_outline_box((PtRect){-size.x / 2, -size.y / 2, size.x, size.y});
    }
    GArray *points = pt_array_new(PtPoint);
    g_autoptr(GArray) numbers = pt_godot_read_numbers(shape ? pt_godot_get(shape, "points")
                                                            : pt_godot_get(node, "polygon"));
    g_array_append_vals(points, numbers->data, numbers->len / 2);
    for (int i = 0; shape && (is_capsule || g_str_equal(type, "CircleShape2D")) && i < CIRCLE_SIDES;
         i++) {
        const double angle = 2 * G_PI * (i + 0.5) / CIRCLE_SIDES;
        const double radius = pt_godot_get_number(shape, "radius", 10);
        const double stretch =
            is_capsule ? pt_godot_get_number(shape, "height", 30) / 2 - radius : 0;
        const PtPoint point = {radius * cos(angle),
                               radius * sin(angle) + copysign(stretch, sin(angle))};
        g_array_append_val(points, point);
    }
    return points;
}

static void add_shape(PtTileMap *map, const GPtrArray *scene, const PtGodotNode *node,
                      const PtGodotNode *body, PtWallHint hint)
{
    g_autoptr(GArray) outline = outline_shape(scene, node->section);
    g_autofree char *kind = get_kind(body);
    const gboolean one_way = g_str_equal(pt_godot_get(node->section, "one_way_collision"), "true");
    PtFeature *feature = pt_tile_map_get_named(map, kind, one_way ? "one-way" : "solid", hint);
    if (outline->len == 0) {
        feature->is_partly_read = TRUE;
        return;
    }
    for (guint i = 0; i < outline->len; i++)
        g_array_index(outline, PtPoint, i) =
            locate(&node->frame, g_array_index(outline, PtPoint, i));
    pt_tile_map_add_shape(map, feature, outline, TRUE);
}

/* `known` remembers the answers, by resource. */
static gboolean hides_walls(PtTileMap *map, const GPtrArray *scene, const PtGodotNode *node,
                            GHashTable *known)
{
    const char *reference = strstr(node->section->heading, " instance=");
    const PtGodotSection *resource =
        reference ? pt_godot_follow(scene, reference + strlen(" instance=")) : NULL;
    if (resource && !g_hash_table_contains(known, resource)) {
        g_autofree char *name = pt_godot_locate(map->input, resource);
        g_autoptr(PtInput) part = pt_tile_map_open_part(map, map->input, name, _("scene"), NULL);
        g_hash_table_insert(known, (gpointer)resource,
                            GINT_TO_POINTER(part && (strstr(part->text, "type=\"StaticBody2D\"") ||
                                                     strstr(part->text, "type=\"TileMap"))));
    }
    return resource && g_hash_table_lookup(known, resource);
}

static PtFeature *add_node(PtTileMap *map, const PtGodotNode *node, PtPoint origin)
{
    /* A character's origin is often at its feet, on the top of a wall. */
    const PtPoint foot = {origin.x, origin.y - 0.5};
    g_autoptr(GArray) outline = pt_tile_outline_box((PtRect){foot.x, foot.y});
    g_autoptr(GPtrArray) no_traits = g_ptr_array_new();
    g_autofree char *kind = get_kind(node);
    pt_tile_map_add_object(map, &(PtTileObject){"Nodes", kind, no_traits, outline, TRUE, foot});
    /* An instance's size is defined in another scene, so its walls are unknown. */
    PtFeature *feature = pt_tile_map_get_feature(map, "Nodes", kind);
    feature->hint = PT_HINT_NONE;
    return feature;
}

void pt_godot_add_objects(PtTileMap *map, const GPtrArray *scene, const GArray *nodes)
{
    /* Bodies block as well as the tiles, and not instead of them. */
    PtWallHint hint = PT_HINT_PAINTED;
    for (guint i = 0; i < map->features->len; i++)
        hint = pt_hint_choose_surer(hint,
                                    ((const PtFeature *)g_ptr_array_index(map->features, i))->hint);
    g_autoptr(GHashTable) known = g_hash_table_new(NULL, NULL);
    for (guint i = 1; i < nodes->len; i++) {
        const PtGodotNode *node = &g_array_index(nodes, PtGodotNode, i);
        const PtGodotNode *parent = &g_array_index(nodes, PtGodotNode, node->parent);
        if (g_str_equal(parent->type, "StaticBody2D") &&
            g_str_has_prefix(node->type, "Collision") &&
            !g_str_equal(pt_godot_get(node->section, "disabled"), "true"))
            add_shape(map, scene, node, parent, hint);
        if (g_str_equal(parent->type, "Area2D") && g_str_has_prefix(node->type, "Collision") &&
            g_strcmp0(pt_guess_role(parent->name, TRUE), "goal") == 0)
            add_node(map, parent, node->frame.origin);
        /* Nodes at the origin, such as menus, have no real position. */
        const gboolean hides = hides_walls(map, scene, node, known);
        if (hides ||
            ((node->frame.origin.x != 0 || node->frame.origin.y != 0) &&
             (strstr(node->section->heading, " instance=") || g_str_equal(node->type, "Marker2D") ||
              g_str_equal(node->type, "CharacterBody2D"))))
            add_node(map, node, node->frame.origin)->hides_walls |= hides;
    }
}
