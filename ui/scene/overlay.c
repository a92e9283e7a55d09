#include "ui/scene/overlay.h"

#include "ui/scene/polyline.h"

#define LONGEST_TRAIL 2000

PtColour pt_overlay_get_colour(const PtPalette *palette, guint visitors)
{
    return visitors & (visitors - 1)
               ? pt_colour_mix(palette->kept, palette->wall, 24)
               : pt_colour_mix(palette->floor, palette->panes[__builtin_ctz(visitors)], 84);
}

void pt_overlay_set_dashes(cairo_t *cr, guint pane, double line_width)
{
    /* In line widths, allowing for round ends. */
    static const double patterns[PT_MOST_PANES][4] = {
        {0}, {2.4, 2, 2.4, 2}, {0, 1.7, 0, 1.7}, {3, 1.8, 0, 1.8}};
    double dashes[4];
    for (gsize i = 0; i < G_N_ELEMENTS(dashes); i++)
        dashes[i] = patterns[pane][i] * line_width;
    cairo_set_dash(cr, dashes, pane > 0 ? G_N_ELEMENTS(dashes) : 0, 0);
}

static void add_place(const PtPainter *painter, PtPolyline *line, PtPlace place, PtPoint offset)
{
    const PtPoint point = pt_painter_locate(painter, place);
    pt_polyline_add(line, (PtPoint){point.x + offset.x, point.y + offset.y});
}

/* The path, or until the search has ended, the way to its current node. */
static void draw_line(const PtPainter *painter, guint pane, double width, double aside)
{
    const PtMoment *moment = &painter->frame->overlay[pane];
    const GArray *path = moment->run->result.path;
    /* Askew, so that lines are apart along rows, columns and both diagonals. */
    const PtPoint offset = {1.5 * aside, -0.8 * aside};
    g_auto(PtPolyline) line = pt_polyline_new(painter);
    for (guint i = 0; moment->ended && i < path->len; i++)
        add_place(painter, &line, g_array_index(path, PtWaypoint, i).place, offset);
    g_autoptr(GArray) trail = pt_cursor_get_trail(&moment->cursor, moment->cursor.current,
                                                  moment->ended ? 0 : LONGEST_TRAIL);
    PT_EACH (const PtLabel, label, trail)
        add_place(painter, &line, pt_run_get_place(moment->run, label->state), offset);
    if (pt_polyline_is_dense(&line))
        width = 1.5 * painter->unit;
    else
        pt_polyline_stroke(&line, painter->palette->halo, 0.8, width + 1.5 * painter->unit);
    pt_overlay_set_dashes(painter->cr, pane, width);
    pt_polyline_stroke(&line, painter->palette->panes[pane], 1, width);
    cairo_set_dash(painter->cr, NULL, 0, 0);
}

/* A finished path follows its edges, which may be bent. */
static void draw_edges(const PtPainter *painter, guint pane, double width, double aside)
{
    const GArray *path = painter->frame->overlay[pane].run->result.path;
    for (guint i = 1; i < path->len; i++) {
        const PtEdgeId move = g_array_index(path, PtWaypoint, i).edge;
        painter->renderer->stroke_edge(
            painter, &(PtEdgeStroke){move, 0, 1, move % 2 ? -aside : aside, width,
                                     painter->palette->panes[pane], 1, .pattern = pane});
    }
}

void pt_draw_overlaid_routes(const PtPainter *painter, const PtInView *in_view)
{
    const PtFrame *frame = painter->frame;
    const double width = CLAMP(0.1 * painter->zoom, 2.5 * painter->unit, 4.5 * painter->unit);
    for (guint pane = 0; pane < frame->n_overlaid; pane++) {
        const double aside = (pane - (frame->n_overlaid - 1) / 2.0) * 1.3 * width;
        if (frame->overlay[pane].ended && in_view && !in_view->dense)
            draw_edges(painter, pane, width, aside);
        else if (frame->overlay[pane].run)
            draw_line(painter, pane, width, aside);
    }
}
