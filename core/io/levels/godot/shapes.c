/* Godot's collision shapes and navigation polygons. */
#include "core/io/levels/godot/godot.h"

#define BUILD_SEGMENTS 1

static void add_points(PtPolygons *shapes, const PtTransform *frame, const char *text,
                       gboolean closed)
{
    g_autoptr(GArray) numbers = pt_godot_read_numbers(text);
    if (numbers->len < (closed ? 6 : 4))
        return;
    /* A hollow polygon comes back to where it began. */
    const PtPoint first = *(const PtPoint *)numbers->data;
    g_array_set_size(numbers, numbers->len & ~1U);
    g_array_append_vals(numbers, &first, closed ? 0 : 2);
    pt_polygons_add(shapes, frame, (const PtPoint *)numbers->data, numbers->len / 2, closed);
}

void pt_godot_add_polygon(PtPolygons *shapes, const PtTransform *frame, const char *points)
{
    add_points(shapes, frame, points, TRUE);
}

static void add_segments(PtPolygons *shapes, const char *text)
{
    g_autoptr(GArray) numbers = pt_godot_read_numbers(text);
    for (guint i = 0; i + 3 < numbers->len; i += 4)
        pt_polygons_add(shapes, &PT_IDENTITY, (const PtPoint *)&g_array_index(numbers, double, i),
                        2, FALSE);
}

/* NULL for a kind that is not known. */
static PtPolygons *read_shape(const PtGodotSection *shape)
{
    const char *type = pt_godot_get_type(shape);
    const double radius = pt_godot_to_number(pt_godot_get(shape, "radius"), 10);
    g_autoptr(PtPolygons) shapes = pt_polygons_new();
    if (g_str_equal(type, "RectangleShape2D")) {
        const PtPoint size = pt_godot_to_pair(pt_godot_get(shape, "size"), (PtPoint){20, 20});
        pt_polygons_add_box(shapes, &PT_IDENTITY,
                            (PtRect){-size.x / 2, -size.y / 2, size.x, size.y});
    } else if (g_str_equal(type, "CircleShape2D") || g_str_equal(type, "CapsuleShape2D")) {
        const double height =
            type[1] == 'a' ? pt_godot_to_number(pt_godot_get(shape, "height"), 30) : 2 * radius;
        pt_polygons_add_capsule(shapes, &PT_IDENTITY,
                                (PtRect){-radius, -height / 2, 2 * radius, height});
    } else if (g_str_equal(type, "ConvexPolygonShape2D")) {
        pt_godot_add_polygon(shapes, &PT_IDENTITY, pt_godot_get(shape, "points").text);
    } else if (g_str_equal(type, "ConcavePolygonShape2D")) {
        add_segments(shapes, pt_godot_get(shape, "segments").text);
    } else if (g_str_equal(type, "SegmentShape2D")) {
        pt_polygons_add(
            shapes, &PT_IDENTITY,
            (const PtPoint[]){pt_godot_to_pair(pt_godot_get(shape, "a"), (PtPoint){0, 0}),
                              pt_godot_to_pair(pt_godot_get(shape, "b"), (PtPoint){0, 10})},
            2, FALSE);
    } else if (g_str_equal(type, "WorldBoundaryShape2D")) {
        pt_polygons_add_box(shapes, &PT_IDENTITY, (PtRect){-1, 0, 2, 1});
    } else if (!g_str_equal(type, "SeparationRayShape2D")) {
        return NULL;
    }
    return g_steal_pointer(&shapes);
}

/* So that the half-plane below the x axis is the one behind the boundary. */
static PtTransform place_boundary(const PtGodotSection *shape, const PtTransform *frame)
{
    const PtPoint normal = pt_godot_to_pair(pt_godot_get(shape, "normal"), (PtPoint){0, -1});
    const double distance = pt_godot_to_number(pt_godot_get(shape, "distance"), 0);
    return pt_transform_nest(frame, (PtTransform){{normal.x * distance, normal.y * distance},
                                                  {-normal.y, normal.x},
                                                  {-normal.x, -normal.y}});
}

/* Returns whether the node has any. Instances share what is read. */
static gboolean find_shapes(PtGodot *self, const PtGodotSection *node, PtCollider *collider)
{
    g_autoptr(GError) error = NULL;
    const PtGodotSection *shape =
        pt_godot_follow(self, pt_godot_get(node, "shape"), _("shape"), &error);
    const char *points = pt_godot_get(node, "polygon").text;
    const gboolean is_hollow =
        pt_godot_to_number(pt_godot_get(node, "build_mode"), 0) == BUILD_SEGMENTS;
    gconstpointer key = shape ? (gconstpointer)shape : points + (*points && is_hollow);
    if (error && collider->kind == PT_COLLIDER_STATIC &&
        g_hash_table_add(self->told, g_string_chunk_insert_const(self->strings, error->message)))
        pt_tile_map_note_gap(self->map, g_strdup(error->message));
    if (!shape && !*points)
        return FALSE;
    PtPolygons *shapes = g_hash_table_lookup(self->shapes, key);
    if (!shapes && (shapes = shape ? read_shape(shape) : pt_polygons_new())) {
        add_points(shapes, &PT_IDENTITY, points, !is_hollow);
        g_hash_table_insert(self->shapes, (gpointer)key, shapes);
    }
    collider->shapes = shapes ? pt_polygons_ref(shapes) : NULL;
    collider->is_endless = g_str_equal(pt_godot_get_type(shape), "WorldBoundaryShape2D");
    if (collider->is_endless)
        collider->frame = place_boundary(shape, &collider->frame);
    return TRUE;
}

/* -1 for a node that has no shapes. */
static int get_kind(const PtGodotNode *body)
{
    if (g_str_equal(body->type, "Area2D"))
        return PT_COLLIDER_TRIGGER;
    if (g_str_equal(body->type, "StaticBody2D") || g_str_equal(body->type, "AnimatableBody2D") ||
        pt_godot_to_flag(pt_godot_get(body->section, "freeze"), FALSE))
        return PT_COLLIDER_STATIC;
    return g_str_has_suffix(body->type, "Body2D") ? PT_COLLIDER_MOVING : -1;
}

void pt_godot_add_collider(PtGodot *self, const PtGodotPlace *place, const PtGodotPlace *body)
{
    const PtGodotSection *node = place->node->section;
    const int kind = get_kind(body->node);
    const gboolean is_removed =
        body->is_disabled &&
        pt_godot_to_number(pt_godot_get(body->node->section, "disable_mode"), 0) == 0;
    if (kind < 0 || is_removed || pt_godot_to_flag(pt_godot_get(node, "disabled"), FALSE))
        return;
    PtCollider collider = {body->thing,
                           kind,
                           NULL,
                           place->frame,
                           pt_godot_to_bits(pt_godot_get(body->node->section, "collision_layer")),
                           pt_godot_to_flag(pt_godot_get(node, "one_way_collision"), FALSE)};
    if (find_shapes(self, node, &collider))
        pt_things_add_collider(self->things, &collider);
}

/* As it was baked; or, if it has not been, as it was drawn. */
static PtPolygons *read_mesh(const PtGodotSection *mesh)
{
    g_autoptr(GArray) vertices = pt_godot_read_numbers(pt_godot_get(mesh, "vertices").text);
    PtPolygons *shapes = pt_polygons_new();
    for (const char *at = pt_godot_get(mesh, "polygons").text; (at = strstr(at, "Int32Array("));
         at++) {
        g_autoptr(GArray) indices = pt_godot_read_numbers(at);
        g_autoptr(GArray) points = pt_array_new(PtPoint);
        PT_EACH (const double, index, indices) {
            if (*index >= 0 && 2 * *index + 1 < vertices->len)
                g_array_append_vals(points, &g_array_index(vertices, double, 2 * (gsize)*index), 1);
        }
        pt_polygons_add(shapes, &PT_IDENTITY, (const PtPoint *)points->data, points->len, TRUE);
    }
    const char *outline = strstr(pt_godot_get(mesh, "outlines").text, "Vector2Array(");
    if (shapes->all->len == 0 && outline)
        pt_godot_add_polygon(shapes, &PT_IDENTITY, outline);
    return shapes;
}

void pt_godot_add_navigation(PtGodot *self, const PtGodotPlace *place)
{
    const PtGodotSection *node = place->node->section;
    g_autoptr(GError) error = NULL;
    const PtGodotSection *mesh = pt_godot_follow(self, pt_godot_get(node, "navigation_polygon"),
                                                 _("navigation polygon"), &error);
    if (error)
        pt_tile_map_note_gap(self->map, g_strdup(error->message));
    if (mesh && pt_godot_to_flag(pt_godot_get(node, "enabled"), TRUE))
        pt_things_add_collider(self->things, &(PtCollider){place->thing, PT_COLLIDER_FLOOR,
                                                           read_mesh(mesh), place->frame});
}
