/* Marks where an estimate is too high, and the moves along which it falls too fast. */
#include "ui/scene/renderer.h"

#define MOST_MARKS 6000 /* of each kind in view; beyond that they are dots, or left out */
#define MOST_PLATES 40

static void draw_overestimates(const PtPainter *painter)
{
    const GArray *places = painter->frame->audit->overestimates;
    const gboolean on_grid = !painter->renderer->get_node_radius;
    const double radius =
        on_grid ? painter->zoom / 2 : (pt_painter_get_node_radius(painter) + 3) * painter->unit;
    guint n_drawn = 0;
    cairo_surface_flush(cairo_get_target(painter->cr));
    PT_EACH_PLACE (place, places) {
        const PtPoint at = pt_painter_locate(painter, place);
        if (!pt_painter_may_show(painter, at, at, radius))
            continue;
        if (radius < 6 * painter->unit || n_drawn++ >= MOST_MARKS) {
            pt_pixels_plot(&painter->pixels, at, MAX((int)radius, 1), painter->palette->alarm);
        } else if (on_grid) {
            cairo_save(painter->cr);
            cairo_translate(painter->cr, at.x, at.y);
            cairo_scale(painter->cr, painter->zoom, painter->zoom);
            pt_figure_outline(painter->cr, pt_painter_get_outline(painter), 0.06);
            cairo_restore(painter->cr);
        } else {
            cairo_new_sub_path(painter->cr);
            cairo_arc(painter->cr, at.x, at.y, radius, 0, 2 * G_PI);
        }
    }
    cairo_surface_mark_dirty(cairo_get_target(painter->cr));
    cairo_set_line_width(painter->cr, (on_grid ? 1.4 : 3) * painter->unit);
    pt_set_source(painter->cr, painter->palette->alarm, 1);
    cairo_stroke(painter->cr);
}

static void draw_breaches(const PtPainter *painter)
{
    const PtRenderer *kind = painter->renderer;
    const GArray *breaches = painter->frame->audit->breaches;
    const PtColour colour = painter->palette->stale;
    g_autoptr(GPtrArray) shown = g_ptr_array_new();
    for (guint i = 0; i < breaches->len && shown->len < MOST_MARKS; i++) {
        PtBreach *breach = &g_array_index(breaches, PtBreach, i);
        const PtPoint from = pt_painter_locate(painter, breach->from);
        const PtPoint to = pt_painter_locate(painter, breach->to);
        if (!pt_painter_may_show(painter, from, to, 0))
            continue;
        g_ptr_array_add(shown, breach);
        if (kind->stroke_edge) {
            kind->stroke_edge(painter, &(PtEdgeStroke){breach->edge, 0, 1, 7 * painter->unit,
                                                       3 * painter->unit, colour, 1, TRUE, TRUE});
            continue;
        }
        const double reach = 0.09 * painter->zoom / MAX(pt_point_distance(from, to), 1);
        pt_set_source(painter->cr, colour, 1);
        pt_figure_arrowhead(painter->cr, pt_point_mix(from, to, 0.5 - reach),
                            pt_point_mix(from, to, 0.5 + reach));
    }
    if (kind->label_breaches && shown->len <= MOST_PLATES)
        kind->label_breaches(painter, shown);
}

void pt_draw_audit(const PtPainter *painter)
{
    cairo_new_path(painter->cr);
    draw_overestimates(painter);
    if (painter->logical_zoom >= PT_ZOOM_FOR_TEXTURES)
        draw_breaches(painter);
}
