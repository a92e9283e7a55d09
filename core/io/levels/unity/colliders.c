/* Unity's colliders in two dimensions. */
#include "core/io/levels/guess.h"
#include "core/io/levels/unity/unity.h"

#define MOST_JOINED 200 /* paths among which holes are looked for */

void pt_unity_add_path(PtPolygons *shapes, const PtTransform *frame, const PtYaml *points,
                       gboolean closed)
{
    g_autoptr(GArray) path = pt_array_new(PtPoint);
    for (guint i = 0; i < pt_yaml_count(points); i++) {
        const PtPoint point = {pt_yaml_number(&points->children[i], "x", 0),
                               -pt_yaml_number(&points->children[i], "y", 0)};
        g_array_append_val(path, point);
    }
    pt_polygons_add(shapes, frame, (const PtPoint *)path->data, path->len, closed);
}

static gboolean is_on(const PtYaml *component, const char *key)
{
    return pt_yaml_number(component, key, 0) != 0;
}

PtCollider pt_unity_describe_collider(const PtUnityPlace *place, const PtYaml *component)
{
    const PtYaml *composite =
        is_on(component, "m_UsedByComposite") || is_on(component, "m_CompositeOperation")
            ? pt_unity_get_component(place->body, "CompositeCollider2D")
            : NULL;
    const PtUnityObject *object = composite ? place->body : place->object;
    const PtYaml *settings = composite ? composite : component;
    const PtYaml *effector = pt_unity_get_component(object, "PlatformEffector2D");
    const gboolean is_simulated =
        pt_yaml_number(pt_unity_get_component(place->body, "Rigidbody2D"), "m_Simulated", 1) != 0;
    const PtColliderKind solid =
        place->moves || !is_simulated ? PT_COLLIDER_MOVING : PT_COLLIDER_STATIC;
    return (PtCollider){
        place->thing,
        is_on(settings, "m_IsTrigger") ? PT_COLLIDER_TRIGGER : solid,
        NULL,
        pt_transform_nest(&place->frame, pt_transform_moved(pt_unity_to_pixels(pt_yaml_pair(
                                             component, "m_Offset", (PtPoint){0, 0})))),
        1U << (pt_floor_to_cell(pt_yaml_number(&object->body, "m_Layer", 0)) & 31),
        is_on(settings, "m_UsedByEffector") && is_on(effector, "m_UseOneWay")};
}

static PtRect centre(PtPoint size)
{
    return (PtRect){-size.x / 2, -size.y / 2, size.x, size.y};
}

static gboolean has_hole(const PtPolygons *paths)
{
    PT_EACH (const PtPolygon, outer, paths->all) {
        PT_EACH (const PtPolygon, inner, paths->all) {
            if (inner != outer &&
                pt_points_enclose(pt_polygons_get_points(paths, outer), outer->length,
                                  *pt_polygons_get_points(paths, inner)))
                return TRUE;
        }
    }
    return FALSE;
}

/* A path within another is a hole in it. All are then joined into one outline, by bridges that have
 * no width. */
static void add_paths(PtPolygons *shapes, const PtTransform *frame, const PtYaml *paths)
{
    for (guint i = 0; i < pt_yaml_count(paths); i++)
        pt_unity_add_path(shapes, frame, &paths->children[i], TRUE);
    if (shapes->all->len > MOST_JOINED || !has_hole(shapes))
        return;
    g_autoptr(GArray) outline = pt_array_new(PtPoint);
    PT_EACH (const PtPolygon, path, shapes->all) {
        g_array_append_vals(outline, pt_polygons_get_points(shapes, path), path->length);
        g_array_append_vals(outline, pt_polygons_get_points(shapes, path), 1);
        g_array_append_vals(outline, shapes->points->data, 1);
    }
    g_array_set_size(shapes->all, 0);
    g_array_set_size(shapes->points, 0);
    pt_polygons_add(shapes, &PT_IDENTITY, (const PtPoint *)outline->data, outline->len, TRUE);
}

/* A circle stays one, however its object is stretched. */
static void add_circle(PtPolygons *shapes, const PtTransform *units, const PtTransform *frame,
                       double radius)
{
    const PtPoint scale = {hypot(frame->across.x, frame->across.y),
                           hypot(frame->down.x, frame->down.y)};
    const double most = fmax(scale.x, scale.y);
    const PtPoint radii = {radius * most / scale.x, radius * most / scale.y};
    pt_polygons_add_rounded(shapes, units, centre((PtPoint){2 * radii.x, 2 * radii.y}), radii);
}

static PtPolygons *read_shapes(const PtYaml *component, const PtTransform *frame)
{
    const PtTransform units = {{0, 0}, {PT_UNITY_UNIT, 0}, {0, PT_UNITY_UNIT}};
    const PtPoint size = pt_yaml_pair(component, "m_Size", (PtPoint){1, 1});
    const double edge = pt_yaml_number(component, "m_EdgeRadius", 0);
    const PtYaml *points = pt_yaml_get(component, "m_Points");
    g_autoptr(PtPolygons) shapes = pt_polygons_new();
    if (g_str_equal(component->key, "BoxCollider2D"))
        pt_polygons_add_box(shapes, &units,
                            centre((PtPoint){size.x + 2 * edge, size.y + 2 * edge}));
    else if (g_str_equal(component->key, "CircleCollider2D"))
        add_circle(shapes, &units, frame, pt_yaml_number(component, "m_Radius", 0.5));
    else if (g_str_equal(component->key, "CapsuleCollider2D"))
        pt_polygons_add_capsule(shapes, &units,
                                centre(is_on(component, "m_Direction")
                                           ? (PtPoint){fmax(size.x, size.y), size.y}
                                           : (PtPoint){size.x, fmax(size.x, size.y)}));
    else if (g_str_equal(component->key, "EdgeCollider2D"))
        pt_unity_add_path(shapes, &units, points, FALSE);
    else if (g_str_equal(component->key, "PolygonCollider2D"))
        add_paths(shapes, &units,
                  pt_yaml_get(points ? points : pt_yaml_get(component, "m_Poly"), "m_Paths"));
    else
        return NULL;
    return g_steal_pointer(&shapes);
}

/* A camera is kept within a collider that is often no trigger. */
static gboolean confines_camera(const PtUnityPlace *place)
{
    g_autofree char *words = pt_name_split(pt_yaml_text(&place->object->body, "m_Name"));
    return PT_HAS(words, " confine") ||
           (PT_HAS(words, " camera", " cam ", " cinemachine") && !PT_HAS(words, " wall"));
}

void pt_unity_add_collider(PtUnity *self, const PtUnityPlace *place, const PtYaml *component)
{
    if (!g_str_has_suffix(component->key, "Collider2D") ||
        g_str_equal(component->key, "TilemapCollider2D") ||
        g_str_equal(component->key, "CompositeCollider2D") || confines_camera(place))
        return;
    PtCollider collider = pt_unity_describe_collider(place, component);
    collider.shapes = read_shapes(component, &collider.frame);
    pt_things_add_collider(self->things, &collider);
}
