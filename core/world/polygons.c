#include "core/world/polygons.h"

#define ARC_SIDES 4 /* of a quarter circle */
#define FINE_ARC_SIDES 8
#define LARGE_RADIUS 24
#define FARTHEST 1e12

static void clear(gpointer data)
{
    const PtPolygons *self = data;
    g_array_unref(self->points);
    g_array_unref(self->all);
}

PT_DEFINE_REF_COUNTED(PtPolygons, pt_polygons, clear)

PtPolygons *pt_polygons_new(void)
{
    PtPolygons *self = g_atomic_rc_box_new(PtPolygons);
    *self = (PtPolygons){pt_array_new(PtPoint), pt_array_new(PtPolygon)};
    return self;
}

void pt_polygons_add(PtPolygons *self, const PtTransform *frame, const PtPoint *points,
                     guint length, gboolean closed)
{
    const PtPolygon polygon = {self->points->len, length, closed};
    gboolean is_sound = length > 0;
    g_array_set_size(self->points, polygon.first + length);
    for (guint i = 0; i < length; i++) {
        const PtPoint point = pt_transform_point(frame, points[i]);
        pt_polygons_get_points(self, &polygon)[i] = point;
        is_sound &= fabs(point.x) < FARTHEST && fabs(point.y) < FARTHEST;
    }
    if (is_sound)
        g_array_append_val(self->all, polygon);
    else
        g_array_set_size(self->points, polygon.first);
}

void pt_polygons_add_box(PtPolygons *self, const PtTransform *frame, PtRect box)
{
    const PtPoint far = {box.x + box.width, box.y + box.height};
    pt_polygons_add(self, frame,
                    (const PtPoint[]){{box.x, box.y}, {far.x, box.y}, far, {box.x, far.y}}, 4,
                    TRUE);
}

void pt_polygons_add_rounded(PtPolygons *self, const PtTransform *frame, PtRect box, PtPoint radii)
{
    const int n_sides =
        hypot(frame->across.x, frame->across.y) * MAX(radii.x, radii.y) > LARGE_RADIUS
            ? FINE_ARC_SIDES
            : ARC_SIDES;
    const PtPoint middle = pt_rect_get_middle(box);
    const PtPoint straight = {box.width / 2 - radii.x, box.height / 2 - radii.y};
    PtPoint points[4 * (FINE_ARC_SIDES + 1)];
    guint length = 0;
    for (int corner = 0; corner < 4; corner++) {
        for (int i = 0; i <= n_sides; i++) {
            const double angle = G_PI_2 * (corner + (double)i / n_sides);
            points[length++] = (PtPoint){
                middle.x + (corner % 3 == 0 ? straight.x : -straight.x) + radii.x * cos(angle),
                middle.y + (corner < 2 ? straight.y : -straight.y) + radii.y * sin(angle)};
        }
    }
    pt_polygons_add(self, frame, points, length, TRUE);
}

void pt_polygons_add_capsule(PtPolygons *self, const PtTransform *frame, PtRect box)
{
    const double radius = MIN(box.width, box.height) / 2;
    pt_polygons_add_rounded(self, frame, box, (PtPoint){radius, radius});
}

PtPolygons *pt_polygons_transform(const PtPolygons *self, const PtTransform *frame)
{
    PtPolygons *moved = self ? pt_polygons_new() : NULL;
    if (self)
        pt_polygons_append(moved, frame, self);
    return moved;
}

void pt_polygons_tag(PtPolygons *self, guint first, int tag)
{
    for (guint i = first; i < self->all->len; i++)
        g_array_index(self->all, PtPolygon, i).tag = tag;
}

void pt_polygons_append(PtPolygons *self, const PtTransform *frame, const PtPolygons *other)
{
    PT_EACH (const PtPolygon, polygon, other->all) {
        const guint first = self->all->len;
        pt_polygons_add(self, frame, pt_polygons_get_points(other, polygon), polygon->length,
                        polygon->closed);
        pt_polygons_tag(self, first, polygon->tag);
    }
}

PtRect pt_points_get_bounds(const PtPoint *points, guint length)
{
    PtPoint low = points[0];
    PtPoint high = points[0];
    for (guint i = 1; i < length; i++) {
        low = (PtPoint){MIN(low.x, points[i].x), MIN(low.y, points[i].y)};
        high = (PtPoint){MAX(high.x, points[i].x), MAX(high.y, points[i].y)};
    }
    return pt_rect_between(low, high);
}

gboolean pt_points_enclose(const PtPoint *points, guint length, PtPoint point)
{
    gboolean inside = FALSE;
    for (guint i = 0; i < length; i++) {
        const PtPoint a = points[i];
        const PtPoint b = points[(i + 1) % length];
        if ((a.y <= point.y) != (b.y <= point.y))
            inside ^= pt_point_mix(a, b, (point.y - a.y) / (b.y - a.y)).x > point.x;
    }
    return inside;
}
