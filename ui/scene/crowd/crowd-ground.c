#include "ui/scene/crowd/crowd-layers.h"
#include "ui/scene/graph/graph-layers.h"

/* With more agents than this, only the selected one has its path or its goal drawn. */
#define MOST_PATHS 60
#define MOST_GOALS 60
#define MOST_SHORTCUTS 12
#define MOST_CHANGES 2000

PtColour pt_heat_get_colour(double share)
{
    return share < 0.5 ? pt_colour_mix(0xFFE08A, 0xF58A2E, (guint)(512 * share))
                       : pt_colour_mix(0xF58A2E, 0xB3122F, (guint)(512 * (share - 0.5)));
}

static void draw_heat(const PtPainter *painter)
{
    const PtCrowdRun *run = painter->frame->crowd.run;
    const PtWorld *world = painter->frame->document->world;
    const gboolean on_grid = pt_world_has(world, PT_WORLD_CELLS);
    const gboolean is_square = on_grid && pt_painter_get_outline(painter) == PT_OUTLINE_SQUARE;
    double size = on_grid ? MAX(painter->zoom, 1) : 2 * pt_painter_agent_radius(painter);
    if (pt_world_has(world, PT_WORLD_NETWORK))
        size = 2 * pt_painter_node_radius(painter) + 10 * painter->unit;
    for (guint i = 0; i < run->heat->len; i++) {
        const PtHeat heat = g_array_index(run->heat, PtHeat, i);
        const PtPoint centre = pt_painter_locate(painter, heat.place);
        const double share = sqrt((double)heat.ticks / run->hottest);
        if (!pt_painter_may_show(painter, centre, centre, size) ||
            pt_world_is_blocked(painter->frame->document->world, heat.place))
            continue;
        if (is_square)
            pt_pixels_fill_box(&painter->pixels,
                               (PtRect){centre.x - size / 2, centre.y - size / 2, size, size},
                               pt_heat_get_colour(share), (guint)(70 + 150 * share));
        else
            pt_pixels_draw_line(&painter->pixels, centre, centre, size, pt_heat_get_colour(share),
                                on_grid ? 0.27 + 0.6 * share : 0.2 + 0.4 * share);
    }
}

static void draw_dashes(const PtPainter *painter, PtPoint a, PtPoint b, double width,
                        PtColour colour)
{
    const double length = hypot(b.x - a.x, b.y - a.y);
    const int n_dashes = (int)CLAMP(round(length / (PT_DASH * painter->unit + width)), 1, 400);
    for (int i = 0; i < n_dashes; i++) {
        const double from = (i + 0.3) / n_dashes;
        const double to = (i + 0.7) / n_dashes;
        pt_pixels_draw_line(
            &painter->pixels, (PtPoint){a.x + from * (b.x - a.x), a.y + from * (b.y - a.y)},
            (PtPoint){a.x + to * (b.x - a.x), a.y + to * (b.y - a.y)}, width, colour, 1);
    }
}

static gboolean runs_straight(PtPoint a, PtPoint b, PtPoint c)
{
    return fabs((b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x)) < 1e-3 &&
           (b.x - a.x) * (c.x - b.x) + (b.y - a.y) * (c.y - b.y) > 0;
}

/* From `from` through the places of a way after its first. On a graph it keeps off the nodes. */
static void draw_way(const PtPainter *painter, PtPoint from, guint32 way, PtPathPen pen)
{
    const PtPlace *place = &g_array_index(painter->frame->crowd.run->ways, PtPlace, way + 1);
    if (painter->renderer->draw_path) {
        painter->renderer->draw_path(painter, place - 1, pen);
        return;
    }
    const gboolean on_graph = pt_world_has(painter->frame->document->world, PT_WORLD_NETWORK);
    const double gap = on_graph ? pt_painter_node_radius(painter) + pen.width : 0;
    for (; *place != PT_NO_PLACE; place++) {
        const PtPoint to = pt_painter_locate(painter, *place);
        if (!on_graph && place[1] != PT_NO_PLACE &&
            runs_straight(from, to, pt_painter_locate(painter, place[1])))
            continue;
        const double trim = MIN(gap / MAX(hypot(to.x - from.x, to.y - from.y), 1e-6), 0.5);
        const PtPoint inset = {trim * (to.x - from.x), trim * (to.y - from.y)};
        const PtPoint a = {from.x + inset.x + pen.aside, from.y + inset.y + pen.aside};
        const PtPoint b = {to.x - inset.x + pen.aside, to.y - inset.y + pen.aside};
        from = to;
        if (trim == 0.5 || !pt_painter_may_show(painter, a, b, pen.width))
            continue;
        if (pen.alpha > 0)
            pt_pixels_draw_line(&painter->pixels, a, b, pen.width, pen.colour, pen.alpha);
        else
            draw_dashes(painter, a, b, pen.width, pen.colour);
    }
}

static void draw_ways(const PtPainter *painter, const GArray *poses)
{
    const PtCrowdMoment *moment = &painter->frame->crowd;
    const PtCrowdRun *run = moment->run;
    const double radius = pt_painter_agent_radius(painter);
    const double width = CLAMP(0.16 * radius, 1.2 * painter->unit, 2.5 * painter->unit);
    const gboolean all = (moment->layers & PT_SHOW_PATHS) && poses->len <= MOST_PATHS;
    guint n_shortcuts = 0;
    PT_EACH (const PtPose, pose, poses) {
        const guint member = pt_crowd_run_agent(run, pose->agent)->member;
        if (all && pose->stance->way != PT_NO_WAY && pose->agent != moment->agent)
            draw_way(painter, pt_painter_from_view(painter, pose->ground), pose->stance->way,
                     (PtPathPen){pt_member_get_colour(run->crowd, member), width,
                                 moment->agent == PT_NO_AGENT ? 0.8 : 0.4,
                                 ((int)((member + 2) % 5) - 2) * 0.22 * radius});
        if (pose->stance->shortcut != PT_NO_WAY &&
            (pose->agent == moment->agent || (all && n_shortcuts++ < MOST_SHORTCUTS)))
            draw_way(painter, pt_painter_locate(painter, pose->stance->place),
                     pose->stance->shortcut, (PtPathPen){painter->palette->stale, 1.3 * width});
    }
}

static void draw_selected_way(const PtPainter *painter, const GArray *poses)
{
    const PtCrowdMoment *moment = &painter->frame->crowd;
    const PtAgentState *stance =
        moment->agent == PT_NO_AGENT
            ? NULL
            : pt_crowd_run_look(moment->run, moment->agent, pt_crowd_moment_get_tick(moment));
    if (!stance || stance->way == PT_NO_WAY)
        return;
    PtPoint from = pt_painter_locate(painter, stance->place);
    PT_EACH (const PtPose, pose, poses) {
        if (pose->agent == moment->agent)
            from = pt_painter_from_view(painter, pose->ground);
    }
    const PtColour colour = pt_member_get_colour(
        moment->run->crowd, pt_crowd_run_agent(moment->run, moment->agent)->member);
    const double width =
        CLAMP(0.3 * pt_painter_agent_radius(painter), 2.5 * painter->unit, 5 * painter->unit);
    draw_way(painter, from, stance->way,
             (PtPathPen){pt_colour_get_rim(colour), width + 2 * painter->unit, 1});
    draw_way(painter, from, stance->way, (PtPathPen){colour, width, 1});
}

gboolean pt_crowd_moment_shows_goal(const PtCrowdMoment *moment, guint member)
{
    const PtCrowd *crowd = moment->run->crowd;
    return pt_crowd_member(crowd, member)->aim == PT_AIM_OWN_GOAL &&
           (crowd->members->len <= MOST_GOALS || member == moment->member);
}

/* Moves the origin there and scales 1 to a cell, unless it is out of sight. */
static gboolean enter_place(const PtPainter *painter, PtPlace place, double least)
{
    const PtFrame *frame = painter->frame;
    const PtWorld *world = frame->document->world;
    const double size =
        MAX(pt_painter_agent_radius(painter) / PT_BODY_RADIUS, least * painter->unit);
    const PtPoint centre = pt_painter_from_view(
        painter,
        pt_poses_lift(world, &frame->camera,
                      pt_camera_to_view(&frame->camera, pt_world_get_position(world, place))));
    if (!pt_painter_may_show(painter, centre, centre, size))
        return FALSE;
    cairo_save(painter->cr);
    cairo_translate(painter->cr, centre.x, centre.y);
    cairo_scale(painter->cr, size, size);
    return TRUE;
}

static void draw_fixtures(const PtPainter *painter)
{
    const PtCrowdMoment *moment = &painter->frame->crowd;
    const PtCrowd *crowd = moment->run->crowd;
    for (guint i = 0; i < crowd->members->len; i++) {
        const PtMember *member = pt_crowd_member(crowd, i);
        const gboolean selected = i == moment->member;
        if (pt_crowd_moment_shows_goal(moment, i) &&
            enter_place(painter, member->goal, selected ? 26 : 12)) {
            pt_figure_flag(painter->cr, pt_member_get_colour(crowd, i), painter->palette);
            cairo_restore(painter->cr);
        }
        if (member->spawns && enter_place(painter, member->start, 14)) {
            pt_figure_spawner(painter->cr, pt_member_get_colour(crowd, i));
            if (selected && moment->agent == PT_NO_AGENT)
                pt_figure_outline(painter->cr, pt_painter_get_outline(painter), -0.08);
            pt_set_source(painter->cr, painter->palette->text, 1);
            cairo_set_line_width(painter->cr, 0.07);
            cairo_stroke(painter->cr);
            cairo_restore(painter->cr);
        }
    }
    if (pt_crowd_has_aim(crowd, PT_AIM_TARGET) &&
        enter_place(painter, pt_crowd_get_target(crowd, (guint32)ceil(moment->time)), 22)) {
        pt_figure_target(painter->cr, painter->palette);
        cairo_restore(painter->cr);
    }
}

/* A small clock tells a place that has changed on the timeline from one that was always so. */
static void draw_changes(const PtPainter *painter)
{
    const PtCrowdMoment *moment = &painter->frame->crowd;
    const PtCrowd *crowd = moment->run->crowd;
    const double body = pt_painter_agent_radius(painter);
    const double radius = MIN(0.42 * body, 7 * painter->unit);
    for (guint i = 0; radius >= 3 && i < MIN(crowd->changes->len, MOST_CHANGES); i++) {
        const PtChange *change = pt_crowd_change(crowd, i);
        const PtPoint middle = pt_painter_locate(painter, change->place);
        const PtPoint at = {middle.x + 1.15 * body - radius, middle.y + 1.15 * body - radius};
        const PtColour ink = painter->palette->cursor;
        if (change->kind == PT_CHANGE_TARGET || !pt_painter_may_show(painter, at, at, radius))
            continue;
        pt_pixels_draw_disc(&painter->pixels, at, radius, 1.2 * painter->unit,
                            painter->palette->halo, ink);
        pt_pixels_draw_line(&painter->pixels, at, (PtPoint){at.x, at.y - 0.5 * radius},
                            painter->unit, ink, 1);
        pt_pixels_draw_line(&painter->pixels, at, (PtPoint){at.x + 0.4 * radius, at.y},
                            painter->unit, ink, 1);
    }
}

void pt_draw_crowd_ground(const PtPainter *painter, const GArray *poses)
{
    const PtCrowdMoment *moment = &painter->frame->crowd;
    if (moment->at_turn)
        return;
    cairo_surface_flush(cairo_get_target(painter->cr));
    if (moment->layers & PT_SHOW_HEAT)
        draw_heat(painter);
    draw_ways(painter, poses);
    draw_selected_way(painter, poses);
    draw_changes(painter);
    cairo_surface_mark_dirty(cairo_get_target(painter->cr));
    draw_fixtures(painter);
}
