/* The top layer: the current node, the start and goals, and what follows the pointer. */
#include "ui/scene/painter.h"

/* Moves the origin to a place and scales 1 to `size` pixels, unless that is out of sight. */
static gboolean enter_place(const PtPainter *painter, PtPlace place, double size)
{
    if (place == PT_NO_PLACE)
        return FALSE;
    const PtPoint centre = pt_painter_locate(painter, place);
    if (!pt_painter_may_show(painter, centre, centre, 2 * size))
        return FALSE;
    cairo_save(painter->cr);
    cairo_translate(painter->cr, centre.x, centre.y);
    cairo_scale(painter->cr, size, size);
    return TRUE;
}

static gboolean has_hexagons(const PtPainter *painter)
{
    return pt_world_as_grid(painter->frame->document->world)->moves == PT_MOVES_HEX;
}

static void draw_ring(const PtPainter *painter, PtPlace place, PtColour colour, gboolean dashed)
{
    static const double dashes[] = {0.18, 0.12};
    cairo_t *cr = painter->cr;
    const double size = MAX(painter->zoom, 11 * painter->unit);
    if (!enter_place(painter, place, size))
        return;
    pt_figure_outline(cr, has_hexagons(painter), 0.01);
    cairo_set_dash(cr, dashes, dashed ? G_N_ELEMENTS(dashes) : 0, 0);
    cairo_set_line_width(cr, MAX(0.075, 2 * painter->unit / size));
    pt_set_source(cr, colour, 1);
    cairo_stroke(cr);
    cairo_restore(cr);
}

static void draw_endpoint(const PtPainter *painter, PtPlace place,
                          void (*figure)(cairo_t *, const PtPalette *))
{
    if (!enter_place(painter, place,
                     pt_scene_get_marker_radius(&painter->frame->camera) * painter->unit))
        return;
    figure(painter->cr, painter->palette);
    cairo_restore(painter->cr);
}

static void draw_brush(const PtPainter *painter, const GArray *shape)
{
    cairo_t *cr = painter->cr;
    const gboolean hexagons = has_hexagons(painter);
    for (guint i = 0; i < shape->len; i++) {
        const PtCellRun run = g_array_index(shape, PtCellRun, i);
        const PtPoint centre = pt_painter_locate(painter, run.first);
        if (!hexagons)
            cairo_rectangle(cr, centre.x - painter->zoom / 2, centre.y - painter->zoom / 2,
                            run.length * painter->zoom, painter->zoom);
        for (guint32 k = 0; hexagons && k < run.length; k++) {
            if (enter_place(painter, run.first + k, painter->zoom)) {
                pt_figure_outline(cr, TRUE, 0);
                cairo_restore(cr);
            }
        }
    }
    pt_set_source(cr, painter->palette->cursor, 0.2);
    cairo_fill(cr);
}

void pt_draw_markers(const PtPainter *painter)
{
    const PtFrame *frame = painter->frame;
    const PtDocument *document = frame->document;
    if (frame->brush)
        draw_brush(painter, frame->brush);
    if (painter->run && frame->moment.ended)
        draw_ring(painter, painter->run->nearest, painter->palette->path, TRUE);
    else if (painter->run && painter->cursor->current != PT_NO_STATE)
        draw_ring(painter, pt_run_get_place(painter->run, painter->cursor->current),
                  painter->palette->path, FALSE);
    for (guint i = 0; i < document->goals->len; i++)
        draw_endpoint(painter, g_array_index(document->goals, PtPlace, i), pt_figure_goal);
    draw_endpoint(painter, document->start, pt_figure_start);
    draw_ring(painter, frame->cursor, painter->palette->cursor, FALSE);
}
