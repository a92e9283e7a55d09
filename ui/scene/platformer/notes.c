/* Over a level: the size of the character, the selected platform and an attempt with its reason. */
#include "core/explain/platformer-words.h"
#include "ui/scene/platformer/layers.h"

#define LEAST_HEIGHT_FOR_REASONS 200
#define HANDLE 3.5 /* logical pixels from its middle */

void pt_outline_body(const PtPainter *painter, const PtPhysique *body, PtPoint feet)
{
    const PtRect box = pt_painter_place_rect(
        painter, (PtRect){feet.x - body->width / 2, feet.y, body->width, body->height});
    const double round = 0.25 * MIN(box.width, box.height);
    if (!pt_painter_may_show(painter, (PtPoint){box.x, box.y},
                             (PtPoint){box.x + box.width, box.y + box.height}, 0))
        return;
    cairo_new_sub_path(painter->cr);
    for (int corner = 0; corner < 4; corner++)
        cairo_arc(painter->cr, corner % 3 == 0 ? box.x + box.width - round : box.x + round,
                  corner < 2 ? box.y + box.height - round : box.y + round, round, corner * G_PI_2,
                  (corner + 1) * G_PI_2);
    cairo_close_path(painter->cr);
}

static void draw_ghost(const PtPainter *painter, const PtPhysique *body, PtPoint feet,
                       PtColour colour)
{
    pt_outline_body(painter, body, feet);
    pt_set_source(painter->cr, colour, 0.13);
    cairo_fill_preserve(painter->cr);
    cairo_set_line_width(painter->cr, 1.3 * painter->unit);
    pt_set_source(painter->cr, colour, 0.8);
    cairo_stroke(painter->cr);
}

static void draw_handles(const PtPainter *painter, PtRect area)
{
    const PtRect box = pt_painter_place_rect(painter, area);
    const PtPoint corners[] = {{box.x, box.y},
                               {box.x + box.width, box.y},
                               {box.x + box.width, box.y + box.height},
                               {box.x, box.y + box.height}};
    cairo_surface_flush(cairo_get_target(painter->cr));
    for (int i = 0; i < 4; i++)
        pt_pixels_draw_line(&painter->pixels, corners[i], corners[(i + 1) % 4], 2 * painter->unit,
                            painter->palette->cursor, 1);
    for (int i = 0; i < 4; i++) {
        pt_pixels_plot(&painter->pixels, corners[i], (int)((2 * HANDLE + 3) * painter->unit),
                       painter->palette->cursor);
        pt_pixels_plot(&painter->pixels, corners[i], (int)((2 * HANDLE - 1) * painter->unit),
                       painter->palette->halo);
    }
    cairo_surface_mark_dirty(cairo_get_target(painter->cr));
}

static void draw_end(const PtPainter *painter, PtPlace place, PtColour colour)
{
    const PtDocument *document = painter->frame->document;
    if (place != document->start && pt_document_find_goal(document, place) < 0)
        pt_pixels_draw_disc(&painter->pixels, pt_painter_locate(painter, place), 7 * painter->unit,
                            2 * painter->unit, colour, painter->palette->halo);
}

/* Above both the body and the target, and within the view. */
static void draw_reason(const PtPainter *painter, const PtAttempt *attempt, PtPoint head,
                        PtPoint target, PtColour colour)
{
    g_autofree char *words = pt_explain_attempt_briefly(attempt);
    const PtPoint size = pt_text_set_whole(painter->text, words, 13 * painter->unit, TRUE);
    const gboolean hides_target = fabs(target.x - head.x) < size.x / 2 + 2 * size.y &&
                                  fabs(target.y - head.y + 1.2 * size.y) < 1.6 * size.y;
    const PtPoint centre = {
        MAX(MIN(head.x, painter->pixels.width - size.x / 2 - size.y), size.x / 2 + size.y),
        MAX(MIN((hides_target ? target.y - 0.6 * size.y : head.y) - 1.2 * size.y,
                painter->pixels.height - size.y),
            size.y)};
    if (pt_painter_may_show(painter, head, target, 0))
        pt_text_show_on_plate(painter->text, painter->cr, centre, painter->palette->text,
                              painter->palette->halo, colour, 1.5 * painter->unit);
}

static void draw_attempt(const PtPainter *painter, const PtPlatformer *platformer, PtPlace from,
                         PtPlace to, PtAttempt attempt)
{
    const PtPhysique *body = &platformer->design->body;
    const gboolean fails = !pt_attempt_succeeds(attempt.outcome);
    const PtColour colour = fails ? painter->palette->stale : painter->palette->start;
    const PtPoint feet = pt_motion_locate(&attempt.motion, attempt.until);
    cairo_surface_flush(cairo_get_target(painter->cr));
    pt_draw_motion(painter, &attempt.motion, 0, attempt.until,
                   (PtArcPen){colour, 2.4 * painter->unit, fails ? 11 : 0});
    draw_end(painter, from, colour);
    draw_end(painter, to, colour);
    cairo_surface_mark_dirty(cairo_get_target(painter->cr));
    if (from == to)
        return;
    draw_ghost(painter, body, feet, colour);
    draw_reason(painter, &attempt,
                pt_painter_place(painter, (PtPoint){feet.x, feet.y + body->height}),
                pt_painter_locate(painter, to), colour);
}

void pt_draw_platformer_notes(const PtPainter *painter, const PtPlatformer *platformer,
                              const PtShortfall *shortfall)
{
    const PtFrame *frame = painter->frame;
    const PtPlatformerView *view = &frame->platformer;
    const PtDesign *design = view->draft ? view->draft : platformer->design;
    if (!view->chase && frame->document->start != PT_NO_PLACE)
        draw_ghost(painter, &design->body, pt_platformer_locate(platformer, frame->document->start),
                   painter->palette->start);
    if (view->selected > 0 && view->selected <= design->platforms->len)
        draw_handles(painter, pt_design_platform(design, view->selected - 1)->area);
    if (view->n_asked > 0 && platformer->surfaces.nodes->len > 0) {
        PtPoint end;
        if (view->n_asked > 1)
            end = view->asked[1];
        else if (view->has_pointer)
            end = view->pointer;
        else
            end = view->asked[0];
        const PtPlace from = pt_platformer_look_up(platformer, view->asked[0]).node;
        const PtPlace to = pt_platformer_look_up(platformer, end).node;
        draw_attempt(painter, platformer, from, to, pt_platformer_attempt(platformer, from, to));
    } else if (shortfall && shortfall->from != PT_NO_PLACE &&
               frame->camera.height >= LEAST_HEIGHT_FOR_REASONS) {
        draw_attempt(painter, platformer, shortfall->from, shortfall->to,
                     pt_shortfall_get_attempt(shortfall, platformer));
    }
    if (view->buckets)
        pt_draw_lookup(painter, platformer);
}
