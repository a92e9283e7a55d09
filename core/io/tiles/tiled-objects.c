/* The shapes of Tiled's objects. */
#include "core/io/tiles/tiled.h"

#define ELLIPSE_SIDES 32

static gboolean has(const json_t *object, const char *key)
{
    return json_object_get(object, key) && !json_is_false(json_object_get(object, key));
}

static void add_corners(GArray *points, const json_t *object, gboolean isometric)
{
    const double width = pt_tile_number(object, "width", 0);
    const double height = pt_tile_number(object, "height", 0);
    /* A tile hangs from its bottom left corner or, on an isometric map, its bottom. */
    const gboolean is_tile = has(object, "gid");
    const PtPoint corner = {is_tile && isometric ? -width : 0, is_tile ? -height : 0};
    const int n_sides = has(object, "ellipse") ? ELLIPSE_SIDES : 4;
    for (int i = 0; i < n_sides; i++) {
        const double angle = 2 * G_PI * i / n_sides;
        const PtPoint share = n_sides == 4 ? (PtPoint){i == 1 || i == 2, i >= 2}
                                           : (PtPoint){(1 + cos(angle)) / 2, (1 + sin(angle)) / 2};
        const PtPoint point = {corner.x + share.x * width, corner.y + share.y * height};
        g_array_append_val(points, point);
    }
}

GArray *pt_tiled_outline(const json_t *object, gboolean isometric, gboolean *closed)
{
    GArray *points = g_array_new(FALSE, FALSE, sizeof(PtPoint));
    *closed = !has(object, "polyline");
    const json_t *listed = json_object_get(object, *closed ? "polygon" : "polyline");
    for (gsize i = 0; i < json_array_size(listed); i++) {
        const json_t *each = json_array_get(listed, i);
        const PtPoint point = {pt_tile_number(each, "x", 0), pt_tile_number(each, "y", 0)};
        g_array_append_val(points, point);
    }
    if (points->len == 0)
        add_corners(points, object, isometric);
    const double angle = pt_tile_number(object, "rotation", 0) * G_PI / 180;
    for (guint i = 0; i < points->len; i++) {
        PtPoint *point = &g_array_index(points, PtPoint, i);
        *point = (PtPoint){
            pt_tile_number(object, "x", 0) + point->x * cos(angle) - point->y * sin(angle),
            pt_tile_number(object, "y", 0) + point->x * sin(angle) + point->y * cos(angle)};
    }
    return points;
}
