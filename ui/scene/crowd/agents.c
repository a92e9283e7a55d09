
#include "ui/scene/crowd/crowd-layers.h"

/* In logical pixels of radius. */
#define LEAST_RADIUS_FOR_FACES 6.5
#define LEAST_RADIUS_FOR_ARROWS 6.5

/* How many of the latest faults keep their mark. */
#define MOST_SCARS 400

static PtPoint find_fault(const PtPainter *painter, const PtFault *fault)
{
    const PtPoint a =
        pt_painter_locate(painter, fault->place != PT_NO_PLACE ? fault->place : fault->other_place);
    const PtPoint b =
        fault->other_place != PT_NO_PLACE ? pt_painter_locate(painter, fault->other_place) : a;
    return fault->kind == PT_FAULT_SWAP ? (PtPoint){(a.x + b.x) / 2, (a.y + b.y) / 2} : b;
}

static void draw_rays(const PtPainter *painter, PtPoint at, int n_rays, double from, double to,
                      double width, double alpha)
{
    for (int i = 0; pt_painter_may_show(painter, at, at, to) && i < n_rays; i++) {
        const double angle = G_PI_4 + i * 2 * G_PI / n_rays;
        pt_pixels_draw_line(&painter->pixels,
                            (PtPoint){at.x + from * cos(angle), at.y + from * sin(angle)},
                            (PtPoint){at.x + to * cos(angle), at.y + to * sin(angle)}, width,
                            painter->palette->alarm, alpha);
    }
}

/* A burst for each fault of this moment, or a small cross for each that is past. */
static void draw_faults(const PtPainter *painter, gboolean present)
{
    const PtCrowdMoment *moment = &painter->frame->crowd;
    const double radius = pt_painter_agent_radius(painter);
    const double width = CLAMP(0.16 * radius, 1.2 * painter->unit, 3 * painter->unit);
    const guint end = pt_crowd_run_find_fault(moment->run, (guint32)ceil(moment->time) + 1);
    for (guint i = end > MOST_SCARS ? end - MOST_SCARS : 0; i < end; i++) {
        const PtFault *fault = &g_array_index(moment->run->faults, PtFault, i);
        const gboolean of_move = fault->place != PT_NO_PLACE && fault->other_place != PT_NO_PLACE &&
                                 fault->place != fault->other_place;
        const double age = moment->time - fault->tick - (of_move ? 0.5 : 0);
        if (present && fabs(age) <= 0.5)
            draw_rays(painter, find_fault(painter, fault), 8, 1.1 * radius,
                      1.6 * radius + painter->unit, width, 1);
        else if (!present && age > 0.5)
            draw_rays(painter, find_fault(painter, fault), 4, 0, 0.4 * radius + painter->unit,
                      0.8 * width, 0.7);
    }
}

static void draw_ring(const PtPainter *painter, PtPoint centre, double radius, PtColour colour,
                      int n_pieces, double filled)
{
    const double width = CLAMP(0.16 * radius, 1.4 * painter->unit, 3 * painter->unit);
    for (int i = 0; i < n_pieces; i++) {
        const double from = i * 2 * G_PI / n_pieces;
        const double to = from + filled * 2 * G_PI / n_pieces;
        pt_pixels_draw_line(&painter->pixels,
                            (PtPoint){centre.x + radius * cos(from), centre.y + radius * sin(from)},
                            (PtPoint){centre.x + radius * cos(to), centre.y + radius * sin(to)},
                            width, colour, 1);
    }
}

/* A wedge on its rim points at whom it waits for. */
static void draw_wait(const PtPainter *painter, const PtPose *pose, PtPoint centre, double radius)
{
    const PtCrowdMoment *moment = &painter->frame->crowd;
    const guint32 tick = pt_crowd_moment_get_tick(moment);
    const PtAgentState *other = pt_crowd_run_look(moment->run, pose->stance->blocker, tick);
    PtPlace ahead = 0;
    if (pose->stance->doing != PT_DOING_YIELD)
        ahead = g_array_index(moment->run->ways, PtPlace, pose->stance->way + 1);
    else if (other)
        ahead = other->place;
    else
        ahead = pose->stance->place;
    const PtPoint from = pt_painter_locate(painter, pose->stance->place);
    const PtPoint to = pt_painter_locate(painter, ahead);
    const double angle = atan2(to.y - from.y, to.x - from.x);
    const PtPoint tip = {centre.x + 1.27 * radius * cos(angle),
                         centre.y + 1.27 * radius * sin(angle)};
    const PtColour colour = pose->is_deadlocked ? painter->palette->alarm : painter->palette->text;
    for (int side = -1; side <= 1 && ahead != pose->stance->place; side += 2)
        pt_pixels_draw_line(&painter->pixels, tip,
                            (PtPoint){centre.x + 1.04 * radius * cos(angle + 0.3 * side),
                                      centre.y + 1.04 * radius * sin(angle + 0.3 * side)},
                            MAX(0.12 * radius, 1.3 * painter->unit), colour, 1);
}

static void draw_keys(const PtPainter *painter, PtPoint centre, double radius)
{
    const PtPoint bow = {centre.x + 0.55 * radius, centre.y + 0.72 * radius};
    const PtPoint tip = {centre.x + 1.25 * radius, bow.y};
    for (int inner = 0; inner < 2; inner++) {
        const double width = 0.14 * radius + (inner ? 0 : 2 * painter->unit);
        const PtColour colour = inner ? 0xFFD23F : 0x4A3600;
        pt_pixels_draw_line(&painter->pixels, bow, bow, width + 0.3 * radius, colour, 1);
        pt_pixels_draw_line(&painter->pixels, bow, tip, width, colour, 1);
        pt_pixels_draw_line(&painter->pixels, tip, (PtPoint){tip.x, tip.y + 0.2 * radius}, width,
                            colour, 1);
    }
}

static void draw_body(const PtPainter *painter, const PtPose *pose, double full_radius)
{
    const PtCrowdRun *run = painter->frame->crowd.run;
    const PtColour colour =
        pt_member_get_colour(run->crowd, pt_crowd_run_agent(run, pose->agent)->member);
    const PtPoint centre = pt_painter_from_view(painter, pose->centre);
    const double radius = pose->radius * painter->unit;
    const gboolean has_face = pose->radius >= LEAST_RADIUS_FOR_FACES && radius > 0.85 * full_radius;
    /* Too small for a face, one that is held up has a heavy rim instead. */
    const gboolean heavy = !has_face && pt_doing_is_held_up(pose->stance->doing);
    pt_pixels_draw_disc(&painter->pixels, centre, radius,
                        MAX(0.08 * radius, (heavy ? 1.5 : 0.8) * painter->unit), colour,
                        heavy ? painter->palette->text : pt_colour_get_rim(colour));
    if (has_face)
        pt_stamps_press(painter->stamps, &painter->pixels, PT_STAMP_FACES + pose->mood, centre,
                        pt_colour_get_ink(colour));
    if (has_face && pose->stance->keys)
        draw_keys(painter, centre, radius);
}

static void draw_marks(const PtPainter *painter, const PtPose *pose)
{
    const PtAgentState *stance = pose->stance;
    const PtPoint centre = pt_painter_from_view(painter, pose->centre);
    const double radius = pose->radius * painter->unit;
    const double around = 1.12 * radius + painter->unit;
    if (pose->agent == painter->frame->crowd.agent)
        draw_ring(painter, centre, MAX(1.16 * around, 9 * painter->unit), painter->palette->text,
                  36, 1);
    if (painter->frame->crowd.at_turn)
        return;
    if (pose->is_deadlocked)
        draw_ring(painter, centre, around, painter->palette->alarm, 24, 1);
    else if (stance->shortcut != PT_NO_WAY)
        draw_ring(painter, centre, around, painter->palette->stale, 8, 0.45);
    if (pose->radius >= LEAST_RADIUS_FOR_ARROWS && stance->blocker != PT_NO_AGENT &&
        pt_doing_is_waiting(stance->doing))
        draw_wait(painter, pose, centre, radius);
}

void pt_draw_agents(const PtPainter *painter, const GArray *poses)
{
    const double radius = pt_painter_agent_radius(painter);
    const gboolean at_turn = painter->frame->crowd.at_turn;
    if (!pt_world_has(painter->frame->document->world, PT_WORLD_CELLS))
        pt_stamps_set_size(painter->stamps, radius / PT_BODY_RADIUS, PT_OUTLINE_SQUARE);
    PT_EACH (const PtPose, pose, poses) {
        const PtCrowdRun *run = painter->frame->crowd.run;
        pt_draw_footprint(
            painter, pt_painter_from_view(painter, pose->centre),
            pt_member_get_colour(run->crowd, pt_crowd_run_agent(run, pose->agent)->member));
    }
    cairo_surface_flush(cairo_get_target(painter->cr));
    if (!at_turn)
        draw_faults(painter, FALSE);
    for (guint i = 0; i < poses->len; i++)
        draw_body(painter, &g_array_index(poses, PtPose, i), radius);
    for (guint i = 0; i < poses->len; i++)
        draw_marks(painter, &g_array_index(poses, PtPose, i));
    if (!at_turn)
        draw_faults(painter, TRUE);
    cairo_surface_mark_dirty(cairo_get_target(painter->cr));
}
