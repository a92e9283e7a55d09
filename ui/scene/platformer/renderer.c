#include "ui/scene/renderer.h"
#include "ui/scene/crowd/poses.h"
#include "ui/scene/platformer/layers.h"

#define ARTWORK_SHARE 0.75 /* where air and solids cannot be told apart by their pixels */

double pt_scene_get_platformer_node_radius(const PtCamera *camera, const PtPlatformer *platformer)
{
    return CLAMP(0.17 * MIN(platformer->design->spacing, platformer->design->body.height) *
                     camera->zoom,
                 1.2, 7);
}

/* NULL unless the frame shows a search that has ended without a path, or the diagnosis of that. */
static const PtShortfall *find_shortfall(const PtFrame *frame)
{
    const PtRun *run = frame->moment.run;
    if (frame->diagnosis && frame->diagnosis->document->world == frame->document->world)
        return &frame->diagnosis->shortfall;
    return run && frame->moment.ended && run->has_shortfall &&
                   pt_run_get_world(run) == frame->document->world
               ? &run->shortfall
               : NULL;
}

static const PtPlatformer *get_level(const PtPainter *painter)
{
    return pt_world_as_platformer(painter->frame->document->world);
}

static void draw(const PtPainter *painter)
{
    const PtPlatformer *platformer = get_level(painter);
    g_autoptr(GArray) nodes = pt_platformer_list_in_view(painter, platformer);
    pt_draw_platformer_ground(painter, platformer);
    cairo_surface_flush(cairo_get_target(painter->cr));
    if (painter->pixels.vector)
        pt_draw_vector_artwork(painter, ARTWORK_SHARE);
    else
        pt_draw_artwork(painter);
    cairo_surface_mark_dirty(cairo_get_target(painter->cr));
    pt_draw_platformer_links(painter, platformer, nodes);
    pt_draw_platformer_routes(painter, platformer, nodes);
    pt_draw_platformer_nodes(painter, platformer, nodes);
}

static void draw_notes(const PtPainter *painter)
{
    if (painter->frame->platformer.chase)
        pt_draw_chase(painter, get_level(painter));
    pt_draw_platformer_notes(painter, get_level(painter), find_shortfall(painter->frame));
}

static void draw_path(const PtPainter *painter, const PtPlace *place, PtPathPen pen)
{
    const PtArcPen arc = {pt_colour_mix(painter->palette->floor, pen.colour,
                                        pen.alpha > 0 ? (guint)(256 * pen.alpha) : 256),
                          pen.width,
                          pen.alpha > 0 ? 0 : PT_DASH,
                          FALSE,
                          {0, -fabs(pen.aside)}};
    for (; place[1] != PT_NO_PLACE; place++) {
        const PtEdgeId link = pt_platformer_find_link(get_level(painter), place[0], place[1]);
        if (link != PT_NO_EDGE)
            pt_draw_link(painter, get_level(painter), link, arc);
    }
}

static double get_node_radius(const PtWorld *world, const PtCamera *camera)
{
    return pt_scene_get_platformer_node_radius(camera, pt_world_as_platformer(world));
}

static double get_agent_radius(const PtWorld *world, const PtCamera *camera)
{
    const PtPhysique *body = &pt_world_as_platformer(world)->design->body;
    return MIN(MIN(0.6 * body->width, body->height / 2) * camera->zoom, 40);
}

static PtBadge get_badge(const PtWorld *world, const PtCamera *camera, PtPlace place,
                         gboolean is_goal)
{
    return (PtBadge){
        .radius =
            CLAMP(0.4 * pt_world_as_platformer(world)->design->body.width * camera->zoom, 8, 14)};
}

static PtPoint locate_on_edge(const PtWorld *world, PtEdgeId edge, double phase)
{
    const PtMotion motion = pt_platformer_get_motion(pt_world_as_platformer(world), edge);
    return pt_flip(pt_motion_locate(&motion, phase * motion.duration));
}

const PtRenderer pt_platformer_renderer = {&pt_platformer_class,
                                           draw,
                                           get_agent_radius,
                                           get_node_radius,
                                           pt_poses_get_radius,
                                           get_badge,
                                           draw_notes,
                                           locate_on_edge,
                                           draw_path};
