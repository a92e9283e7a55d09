/* The top layer: the current node, the start and goals, and what follows the pointer. */
#include "core/explain/explain.h"
#include "core/world/grid/shapes.h"
#include "ui/scene/renderer.h"

/* In logical pixels. In a smaller pane a note would hide the search. */
#define LEAST_HEIGHT_FOR_NOTES 200

/* Moves the origin to a pixel and scales 1 to `size` pixels, unless that is out of sight. */
static gboolean enter_point(const PtPainter *painter, PtPoint centre, double size)
{
    if (!pt_painter_may_show(painter, centre, centre, 2 * size))
        return FALSE;
    cairo_save(painter->cr);
    cairo_translate(painter->cr, centre.x, centre.y);
    cairo_scale(painter->cr, size, size);
    return TRUE;
}

static gboolean enter_place(const PtPainter *painter, PtPlace place, double size)
{
    return place != PT_NO_PLACE && enter_point(painter, pt_painter_locate(painter, place), size);
}

guint pt_painter_list_current(const PtPainter *painter, PtCurrent current[2])
{
    const double calm = pt_animation_get_calm(&painter->frame->animation);
    const PtCursor *cursor = painter->cursor;
    if (!cursor || calm == 0 || cursor->current == PT_NO_STATE)
        return 0;

    /* Sooner than the rest, so that it is in place before the next step even in brisk play. */
    const double arrived = pt_ease(2 * pt_painter_get_progress(painter, cursor->first));
    const PtCursor last = pt_index_seek(cursor->index, cursor->step - 1);
    guint count = 0;
    if (arrived < 1 && last.current != PT_NO_STATE &&
        last.iteration_start == cursor->iteration_start)
        current[count++] = (PtCurrent){last.current, calm * (1 - arrived)};
    if (!painter->frame->moment.ended)
        current[count++] = (PtCurrent){cursor->current, calm * arrived};
    return count;
}

static void draw_faint_ring(const PtPainter *painter, PtPlace place, PtColour colour,
                            gboolean dashed, double strength)
{
    static const double dashes[] = {0.18, 0.12};
    cairo_t *cr = painter->cr;
    const double node = pt_painter_get_node_radius(painter);
    double across = node > 0 ? 2 * node + 7 : painter->logical_zoom;
    if (pt_world_has(painter->frame->document->world, PT_WORLD_NETWORK))
        across = 2.15 * node;
    const double size = MAX(across, 11) * painter->unit * (1.25 - 0.25 * strength);
    if (!enter_place(painter, place, size))
        return;
    if (node > 0)
        cairo_arc(cr, 0, 0, 0.5, 0, 2 * G_PI);
    else
        pt_figure_outline(cr, pt_painter_get_outline(painter), 0.01);
    cairo_set_dash(cr, dashes, dashed ? G_N_ELEMENTS(dashes) : 0, 0);
    cairo_set_line_width(cr, MAX(0.075, 2 * painter->unit / size));
    pt_set_source(cr, colour, strength);
    cairo_stroke(cr);
    cairo_restore(cr);
}

static void draw_ring(const PtPainter *painter, PtPlace place, PtColour colour, gboolean dashed)
{
    draw_faint_ring(painter, place, colour, dashed, 1);
}

static void draw_endpoint(const PtPainter *painter, PtPlace place, gboolean is_goal)
{
    if (place == PT_NO_PLACE || painter->fades_out)
        return;

    const PtFrame *frame = painter->frame;
    const PtWorld *world = frame->document->world;
    PtBadge badge = pt_scene_get_badge(&frame->camera, world, place, is_goal);
    const PtPoint middle = pt_camera_to_view(&frame->camera, pt_world_get_position(world, place));
    const PtEdited *moved =
        pt_edits_find(frame->animation.edits, is_goal ? PT_EDITED_GOAL : PT_EDITED_START, place);
    PtPoint at = pt_painter_locate(painter, place);
    if (moved) {
        const double progress =
            pt_ease_out(pt_edited_get_progress(moved, frame->animation.seconds));
        at = pt_point_mix(pt_painter_project(painter, moved->from), at, progress);
        badge.radius *= moved->is_new ? MAX(progress, 0.01) : 1;
    }
    at = (PtPoint){at.x + (badge.centre.x - middle.x) * painter->unit,
                   at.y + (badge.centre.y - middle.y) * painter->unit};
    if (!enter_point(painter, at, badge.radius * painter->unit))
        return;
    (is_goal ? pt_figure_goal : pt_figure_start)(painter->cr, painter->palette);
    cairo_restore(painter->cr);
}

static void draw_bubble(const PtPainter *painter, PtPlace place, const char *words, PtColour border)
{
    const PtPoint size = pt_text_set(painter->text, words, 13 * painter->unit, TRUE);
    const PtPoint at = pt_painter_locate(painter, place);
    const double lift = CLAMP(0.85 * painter->zoom, 8 * painter->unit, 44 * painter->unit) + size.y;
    if (!pt_painter_may_show(painter, at, at, 0))
        return;
    const PtPoint centre = {
        MAX(MIN(at.x, painter->pixels.width - size.x / 2 - size.y), size.x / 2 + size.y),
        at.y > lift + size.y ? at.y - lift : at.y + lift};
    pt_text_show_on_plate(painter->text, painter->cr, centre, painter->palette->text,
                          painter->palette->halo, border, 1.5 * painter->unit);
}

/* A bubble over the current node, or over the goal at the end, names the keys held there. */
static void draw_held_keys(const PtPainter *painter)
{
    const PtRun *run = painter->run;
    const GArray *path = run->result.path;
    PtKeyedPlace held = {PT_NO_PLACE, 0};
    if (painter->frame->moment.ended && path->len > 0)
        held = (PtKeyedPlace){g_array_index(path, PtWaypoint, path->len - 1).place,
                              g_array_index(path, PtWaypoint, path->len - 1).keys};
    else if (!painter->frame->moment.ended && painter->cursor->current != PT_NO_STATE &&
             pt_animation_get_calm(&painter->frame->animation) > 0.5)
        held = pt_states_get(run->trace->states, painter->cursor->current);
    if (held.keys == 0)
        return;
    g_autofree char *keys = pt_explain_keys(run->problem->space, held.keys);
    g_autofree char *words = g_strdup_printf(_("Holds %s"), keys);
    draw_bubble(painter, held.place, words, painter->palette->path);
}

static void draw_cross(const PtPainter *painter, PtPlace place)
{
    cairo_t *cr = painter->cr;
    if (!enter_place(painter, place, CLAMP(0.2 * painter->logical_zoom, 3, 9) * painter->unit))
        return;
    cairo_move_to(cr, -1, -1);
    cairo_line_to(cr, 1, 1);
    cairo_move_to(cr, -1, 1);
    cairo_line_to(cr, 1, -1);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_width(cr, 0.95);
    pt_set_source(cr, painter->palette->halo, 0.9);
    cairo_stroke_preserve(cr);
    cairo_set_line_width(cr, 0.45);
    pt_set_source(cr, painter->palette->path, 1);
    cairo_stroke(cr);
    cairo_restore(cr);
}

/* A cross on what the bound cut off or what blocked a line of sight; a ring on the neighbour in
 * hand. */
static void draw_neighbours(const PtPainter *painter)
{
    const guint count = pt_painter_count_neighbours(painter);
    for (guint i = 0; i < count; i++) {
        const PtNeighbour *neighbour = pt_step_get_neighbour(painter->step, i);
        const gboolean skipped = pt_fate_is_skipped(neighbour->fate);
        if (neighbour->fate == PT_FATE_OVER_BOUND && neighbour->known == PT_COST_INFINITE)
            draw_cross(painter, neighbour->place);
        draw_cross(painter, neighbour->obstacle);
        if (painter->frame->moment.in_beats && i + 1 == count)
            draw_ring(painter, neighbour->place,
                      skipped ? painter->palette->cursor : painter->palette->start, skipped);
    }
}

static void draw_bound(const PtPainter *painter)
{
    const PtRun *run = painter->run;
    const PtCost bound = pt_cursor_get_bound(painter->cursor);
    const gboolean by_f = pt_run_get_algorithm(run)->bound == PT_BOUND_F;
    if (run->trace->iterations->len == 0)
        return;
    g_autofree char *words = g_strdup_printf(
        _("Round %s · %s ≤ %s"),
        pt_number_grouped(pt_trace_get(run->trace, painter->cursor->iteration_start).iteration)
            .text,
        by_f ? "f" : _("depth"),
        pt_number_brief((double)bound / (by_f ? run->problem->space->scale : 1)).text);
    const PtPoint size = pt_text_set(painter->text, words, 14 * painter->unit, TRUE);
    pt_text_show_on_plate(painter->text, painter->cr, (PtPoint){size.x / 2 + size.y, size.y},
                          painter->palette->text, painter->palette->halo, painter->palette->arrow,
                          1.5 * painter->unit);
}

static void draw_notes(const PtPainter *painter)
{
    const PtPlace meeting =
        painter->frame->moment.ended ? pt_run_get_meeting(painter->run) : PT_NO_PLACE;
    draw_neighbours(painter);
    draw_held_keys(painter);
    draw_bound(painter);
    draw_ring(painter, meeting, painter->palette->far_ring, FALSE);
    if (meeting != PT_NO_PLACE && painter->frame->camera.height >= LEAST_HEIGHT_FOR_NOTES)
        draw_bubble(painter, meeting, _("Met here"), painter->palette->far_ring);
}

static void draw_brush(const PtPainter *painter, const GArray *shape)
{
    cairo_t *cr = painter->cr;
    const PtOutline outline = pt_painter_get_outline(painter);
    PT_EACH (const PtCellRun, run, shape) {
        const PtPoint centre = pt_painter_locate(painter, run->first);
        if (outline == PT_OUTLINE_SQUARE)
            cairo_rectangle(cr, centre.x - painter->zoom / 2, centre.y - painter->zoom / 2,
                            run->length * painter->zoom, painter->zoom);
        for (guint32 k = 0; outline != PT_OUTLINE_SQUARE && k < run->length; k++) {
            if (enter_place(painter, run->first + k, painter->zoom)) {
                pt_figure_outline(cr, outline, 0);
                cairo_restore(cr);
            }
        }
    }
    pt_set_source(cr, painter->palette->cursor, 0.2);
    cairo_fill(cr);
}

/* What a large agent covers: where the search is, or at both ends of its path. */
static void draw_footprints(const PtPainter *painter)
{
    const PtRun *run = painter->run;
    const GArray *path = run->result.path;
    const gboolean ended = painter->frame->moment.ended;
    pt_draw_footprint(
        painter,
        pt_painter_locate(painter, !ended && painter->cursor->current != PT_NO_STATE &&
                                           pt_animation_get_calm(&painter->frame->animation) > 0.5
                                       ? pt_run_get_place(run, painter->cursor->current)
                                       : run->problem->start),
        painter->palette->start);
    if (ended && path->len > 1)
        pt_draw_footprint(
            painter,
            pt_painter_locate(painter, g_array_index(path, PtWaypoint, path->len - 1).place),
            painter->palette->path);
}

void pt_draw_markers(const PtPainter *painter)
{
    const PtFrame *frame = painter->frame;
    const PtDocument *document = frame->document;
    pt_draw_source_marks(painter);
    if (frame->brush)
        draw_brush(painter, frame->brush);
    if (painter->run)
        draw_footprints(painter);
    if (painter->run && frame->moment.ended)
        draw_ring(painter, painter->run->nearest, painter->palette->path, TRUE);
    PtCurrent current[2];
    const guint n_current = painter->run ? pt_painter_list_current(painter, current) : 0;
    for (guint i = 0; i < n_current; i++)
        draw_faint_ring(painter, pt_run_get_place(painter->run, current[i].state),
                        painter->palette->path, FALSE, current[i].strength);
    PT_EACH_PLACE (place, document->goals)
        draw_endpoint(painter, place, TRUE);
    draw_endpoint(painter, document->start, FALSE);
    if (painter->run)
        draw_notes(painter);
    draw_ring(painter, frame->chosen, painter->palette->text, FALSE);
    draw_ring(painter, frame->cursor, painter->palette->cursor, FALSE);
}
