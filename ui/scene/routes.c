/* Lines through places: the path, the trail of the current node, and that of the inspected one. */
#include <math.h>

#include "ui/scene/painter.h"

/* A trail is looked up node by node on every frame, so only its newest part is drawn. */
#define LONGEST_TRAIL 8000

typedef struct {
    const PtPainter *painter;
    double tolerance; /* how far the line may stray from the places, in pixels */
    PtPoint drawn;    /* where the pen is */
    PtPoint held;     /* the latest point, not yet drawn to */
    PtPoint heading;  /* of the stretch from `drawn`; (0, 0) until it has one */
    gboolean started, pen_down;
} Pen;

static gboolean may_be_visible(const Pen *pen, PtPoint a, PtPoint b)
{
    const PtPixels *pixels = &pen->painter->pixels;
    const double margin = pen->painter->zoom + 10;
    return MAX(a.x, b.x) > -margin && MIN(a.x, b.x) < pixels->width + margin &&
           MAX(a.y, b.y) > -margin && MIN(a.y, b.y) < pixels->height + margin;
}

static void pen_flush(Pen *pen)
{
    const gboolean visible = pen->started && may_be_visible(pen, pen->drawn, pen->held);
    if (visible && !pen->pen_down)
        cairo_move_to(pen->painter->cr, pen->drawn.x, pen->drawn.y);
    if (visible)
        cairo_line_to(pen->painter->cr, pen->held.x, pen->held.y);
    pen->pen_down = visible;
    pen->drawn = pen->held;
    pen->heading = (PtPoint){0, 0};
}

/* Points that carry on in the same direction become one segment. */
static void pen_add(Pen *pen, PtPlace place)
{
    const PtPoint point = pt_painter_locate(pen->painter, place);
    if (!pen->started)
        pen->drawn = pen->held = point;
    pen->started = TRUE;
    const PtPoint heading = pen->heading;
    const double aside =
        (point.x - pen->drawn.x) * heading.y - (point.y - pen->drawn.y) * heading.x;
    const double ahead = (point.x - pen->held.x) * heading.x + (point.y - pen->held.y) * heading.y;
    if (fabs(aside) > pen->tolerance || ahead < 0)
        pen_flush(pen);
    pen->held = point;
    const double length = hypot(point.x - pen->drawn.x, point.y - pen->drawn.y);
    if (pen->heading.x == 0 && pen->heading.y == 0 && length > 2 * pen->tolerance)
        pen->heading =
            (PtPoint){(point.x - pen->drawn.x) / length, (point.y - pen->drawn.y) / length};
}

static Pen pen_new(const PtPainter *painter)
{
    return (Pen){.painter = painter, .tolerance = 0.9 * painter->unit};
}

static void trace_path(const PtPainter *painter)
{
    const GArray *path = painter->run->result.path;
    const guint stride = (guint)MAX(1, 0.5 / painter->zoom);
    Pen pen = pen_new(painter);
    for (guint i = 0; i < path->len + stride - 1; i += stride)
        pen_add(&pen, g_array_index(path, PtWaypoint, MIN(i, path->len - 1)).place);
    pen_flush(&pen);
}

static void trace_trail(const PtPainter *painter, PtState state)
{
    g_autoptr(GArray) trail = pt_cursor_get_trail(painter->cursor, state, LONGEST_TRAIL);
    Pen pen = pen_new(painter);
    for (guint i = 0; i < trail->len; i++)
        pen_add(&pen, pt_run_get_place(painter->run, g_array_index(trail, PtLabel, i).state));
    pen_flush(&pen);
}

static void stroke(const PtPainter *painter, PtColour colour, double alpha, double width)
{
    pt_set_source(painter->cr, colour, alpha);
    cairo_set_line_width(painter->cr, width);
    cairo_stroke_preserve(painter->cr);
}

void pt_draw_routes(const PtPainter *painter)
{
    if (!painter->run)
        return;
    cairo_t *cr = painter->cr;
    const PtPalette *palette = painter->palette;
    const double width = CLAMP(0.14 * painter->zoom, 3 * painter->unit, 9 * painter->unit);
    const gboolean under_numbers = pt_painter_shows_numbers(painter);
    cairo_save(cr);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, painter->logical_zoom >= PT_ZOOM_FOR_SHAPES ? CAIRO_LINE_JOIN_ROUND
                                                                        : CAIRO_LINE_JOIN_BEVEL);
    if (painter->frame->moment.ended && painter->run->result.outcome == PT_OUTCOME_FOUND) {
        trace_path(painter);
        if (under_numbers) {
            /* A band wide enough to give the numbers a clear ground. */
            const double band = 0.86 * painter->zoom;
            stroke(painter, palette->path, 1, band + 0.09 * painter->zoom);
            stroke(painter, pt_colour_mix(palette->halo, palette->path, 60), 1, band);
        } else {
            stroke(painter, palette->halo, 0.85, width + 2.5 * painter->unit);
            stroke(painter, palette->path, 1, width);
        }
    } else if (!painter->frame->moment.ended) {
        trace_trail(painter, painter->cursor->current);
        stroke(painter, palette->path, under_numbers ? 0.3 : 0.55, 0.9 * width);
    }
    cairo_new_path(cr);

    if (painter->frame->inspected != PT_NO_PLACE) {
        trace_trail(painter, pt_cursor_get_place(painter->cursor, painter->frame->inspected).state);
        stroke(painter, palette->cursor, under_numbers ? 0.6 : 0.9, 0.7 * width);
        cairo_new_path(cr);
    }
    cairo_restore(cr);
}
