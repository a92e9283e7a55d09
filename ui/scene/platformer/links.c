/* A level's links, as the arcs that the feet follow. */
#include "ui/scene/platformer/layers.h"

/* Beyond this many in view, arcs would hide the level. */
#define MOST_ARCS 5000
#define MOST_SEGMENTS 600
#define SEGMENT 6.0 /* logical pixels of a solid line */

GArray *pt_platformer_list_in_view(const PtPainter *painter, const PtPlatformer *platformer)
{
    const PtPhysique *body = &platformer->design->body;
    const PtBuckets *buckets = &platformer->buckets;
    const PtRect view = pt_painter_get_platformer_view(painter);
    const double reach = body->width +
                         body->speed * pt_physique_get_longest_flight(body, -body->max_drop) +
                         platformer->design->spacing;
    const PtBucket first =
        pt_buckets_locate(buckets, (PtPoint){view.x - reach, view.y + view.height + body->max_drop +
                                                                 platformer->design->spacing});
    const PtBucket last = pt_buckets_locate(
        buckets, (PtPoint){view.x + view.width + reach,
                           view.y - pt_physique_get_highest(body) - platformer->design->spacing});
    GArray *nodes = pt_places_new();
    for (int row = first.row; row <= last.row; row++) {
        const guint32 *starts = &buckets->starts[(gsize)row * buckets->columns];
        g_array_append_vals(nodes, buckets->places + starts[first.column],
                            starts[last.column + 1] - starts[first.column]);
    }
    return nodes;
}

PtArcPen pt_motion_get_pen(PtMotionKind kind, const PtPalette *palette)
{
    if (kind == PT_MOTION_JUMP)
        return (PtArcPen){palette->far_ring, 1, 0, TRUE};
    if (kind == PT_MOTION_FALL)
        return (PtArcPen){palette->panes[0], 1, 9, TRUE};
    if (kind == PT_MOTION_TELEPORT)
        return (PtArcPen){palette->visited_last, 1, 4.5};
    return kind == PT_MOTION_DROP ? (PtArcPen){palette->start, 1, 4.5, TRUE}
                                  : (PtArcPen){palette->visited_last, 1};
}

static PtPoint follow(const PtPainter *painter, const PtMotion *motion, double time, PtPoint offset)
{
    const PtPoint point = pt_painter_place(painter, pt_motion_locate(motion, time));
    return (PtPoint){point.x + offset.x, point.y + offset.y};
}

static void draw_arrowhead(const PtPainter *painter, PtPoint before, PtPoint tip, PtArcPen pen)
{
    const double angle = atan2(tip.y - before.y, tip.x - before.x);
    const double length = 3.5 * painter->unit + 1.2 * pen.width;
    for (int side = -1; side <= 1; side += 2)
        pt_pixels_draw_line(&painter->pixels, tip,
                            (PtPoint){tip.x - length * cos(angle + 0.55 * side),
                                      tip.y - length * sin(angle + 0.55 * side)},
                            pen.width, pen.colour, 1);
}

void pt_draw_motion(const PtPainter *painter, const PtMotion *motion, double from, double until,
                    PtArcPen pen)
{
    const double peak =
        motion->launch > 0 ? motion->launch * motion->launch / (2 * motion->gravity) : 0;
    const double length = painter->zoom * (pt_point_distance(motion->from, motion->to) +
                                           2 * peak * (motion->n_air_jumps + 1));
    PtPoint last = follow(painter, motion, from, pen.offset);
    if (until <= from ||
        !pt_painter_may_show(painter, last, follow(painter, motion, until, pen.offset),
                             pen.width + (motion->air_time > 0 ? length : 0)))
        return;
    const double stride = painter->unit * (pen.dash > 0 ? pen.dash / 5 : SEGMENT);
    const int n_segments =
        motion->air_time == 0 && pen.dash == 0 ? 1 : (int)CLAMP(length / stride, 4, MOST_SEGMENTS);
    double travelled = 0;
    for (int i = 1; i <= n_segments; i++) {
        const PtPoint point =
            follow(painter, motion, from + (until - from) * i / n_segments, pen.offset);
        if (pen.dash == 0 ||
            fmod(travelled / (pen.dash * painter->unit), 1) < (pen.dash < 6 ? 0.3 : 0.5))
            pt_pixels_draw_line(&painter->pixels, last, point, pen.width, pen.colour, 1);
        if (pen.arrow && motion->air_time > 0 && length > 40 * painter->unit &&
            i == n_segments * 9 / 10)
            draw_arrowhead(painter, last, point, pen);
        travelled += pen.dash > 0 ? pt_point_distance(last, point) : 0;
        last = point;
    }
}

void pt_draw_link(const PtPainter *painter, const PtPlatformer *platformer, PtEdgeId link,
                  PtArcPen pen)
{
    const PtMotion motion = pt_platformer_get_motion(platformer, link);
    pt_draw_motion(painter, &motion, 0, motion.duration, pen);
}

static gboolean is_shown(const PtPlatformLink *link, PtLinksShown shown)
{
    if (link->kind == PT_MOTION_TELEPORT)
        return shown != PT_LINKS_NONE;
    return link->air_time > 0 &&
           (shown == PT_LINKS_ALL || (shown == PT_LINKS_MAIN && link->featured));
}

static guint count_arcs(const PtPlatformer *platformer, const GArray *nodes, PtLinksShown shown)
{
    guint count = 0;
    for (guint i = 0; i < nodes->len && count <= MOST_ARCS; i++) {
        const guint32 *start = &platformer->links.starts[g_array_index(nodes, PtPlace, i)];
        for (PtEdgeId link = start[0]; link < start[1]; link++)
            count += is_shown(pt_platformer_link(platformer, link), shown);
    }
    return count;
}

/* `strength` is out of 256. */
static void draw_flights(const PtPainter *painter, const PtPlatformer *platformer, PtPlace from,
                         PtLinksShown shown, double width, guint strength)
{
    for (PtEdgeId link = platformer->links.starts[from]; link < platformer->links.starts[from + 1];
         link++) {
        if (!is_shown(pt_platformer_link(platformer, link), shown))
            continue;
        PtArcPen pen =
            pt_motion_get_pen(pt_platformer_link(platformer, link)->kind, painter->palette);
        pen.width = width * painter->unit;
        pen.colour = pt_colour_mix(painter->palette->floor, pen.colour, strength);
        pt_draw_link(painter, platformer, link, pen);
    }
}

void pt_draw_platformer_links(const PtPainter *painter, const PtPlatformer *platformer,
                              const GArray *nodes)
{
    const PtFrame *frame = painter->frame;
    const double radius = pt_scene_get_platformer_node_radius(&frame->camera, platformer);
    PtLinksShown shown = frame->platformer.links;
    if (shown == PT_LINKS_ALL && count_arcs(platformer, nodes, shown) > MOST_ARCS)
        shown = PT_LINKS_MAIN;
    if (shown == PT_LINKS_MAIN && count_arcs(platformer, nodes, shown) > MOST_ARCS)
        shown = PT_LINKS_NONE;
    /* Links fade while something else is highlighted. */
    const gboolean faint = frame->inspected != PT_NO_PLACE || frame->platformer.chase ||
                           frame->crowd.run || frame->platformer.n_asked > 0;
    cairo_surface_flush(cairo_get_target(painter->cr));
    for (guint i = 0; shown != PT_LINKS_NONE && i < nodes->len; i++) {
        guint opacity = 165;
        if (faint)
            opacity = 70;
        else if (shown == PT_LINKS_ALL)
            opacity = 120;
        draw_flights(painter, platformer, g_array_index(nodes, PtPlace, i), shown, 1.3, opacity);
    }
    for (guint i = 0; i < platformer->surfaces.all->len; i++) {
        const GArray *own = pt_surfaces_get(&platformer->surfaces, i)->nodes;
        pt_pixels_draw_line(&painter->pixels,
                            pt_painter_locate(painter, g_array_index(own, PtPlace, 0)),
                            pt_painter_locate(painter, g_array_index(own, PtPlace, own->len - 1)),
                            MIN(radius, 2) * painter->unit,
                            pt_motion_get_pen(PT_MOTION_WALK, painter->palette).colour, 1);
    }
    if (frame->inspected < platformer->surfaces.nodes->len && frame->platformer.n_asked == 0)
        draw_flights(painter, platformer, frame->inspected, PT_LINKS_ALL, 1.8, 256);
    cairo_surface_mark_dirty(cairo_get_target(painter->cr));
}
