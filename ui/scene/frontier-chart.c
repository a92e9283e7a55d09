#include "ui/scene/charts.h"

#include "ui/scene/overlay.h"

#define SAMPLES 100
#define TEXT_SIZE 11
#define LINE_WIDTH 1.8

struct PtFrontierChart {
    PtText *text;
    PtPoint most;                               /* steps and nodes */
    PtPoint points[PT_MOST_PANES][SAMPLES + 1]; /* the same */
    guint lengths[PT_MOST_PANES];
    /* Dashed lines are slow to draw, so all but the rule is kept: */
    cairo_surface_t *image;
    const PtPalette *palette;
    PtRect plot;
};

PtFrontierChart *pt_frontier_chart_new(const PtComparison *comparison)
{
    PtFrontierChart *self = g_new0(PtFrontierChart, 1);
    self->text = pt_text_new();
    self->most = (PtPoint){1, 1};
    for (guint pane = 0; pane < MIN(comparison->length, PT_MOST_PANES); pane++) {
        if (!comparison->entries[pane].run)
            continue;
        const PtIndex *index = comparison->entries[pane].run->index;
        const guint last = MIN(index->n_steps, SAMPLES);
        self->most = (PtPoint){fmax(self->most.x, index->n_steps),
                               fmax(self->most.y, index->largest_frontier)};
        self->lengths[pane] = last + 1;
        for (guint64 i = 0; i <= last; i++) {
            const PtCursor cursor =
                pt_index_seek(index, (guint32)(i * index->n_steps / MAX(last, 1)));
            self->points[pane][i] = (PtPoint){cursor.step, cursor.n_frontier};
        }
    }
    return self;
}

void pt_frontier_chart_free(PtFrontierChart *chart)
{
    pt_text_free(chart->text);
    cairo_surface_destroy(chart->image);
    g_free(chart);
}

/* It ends at the point. */
static void draw_label(const PtFrontierChart *self, cairo_t *cr, double number, PtPoint at,
                       PtColour colour)
{
    const PtPoint size =
        pt_text_set(self->text, pt_number_grouped((guint64)number).text, TEXT_SIZE, FALSE);
    pt_text_show(self->text, cr, (PtPoint){at.x - size.x / 2, at.y}, colour);
    cairo_new_path(cr);
}

static void draw_lines(PtFrontierChart *chart, cairo_t *cr, PtPoint size, const PtPalette *palette)
{
    const double left =
        round(pt_text_set(chart->text, pt_number_grouped((guint64)chart->most.y).text, TEXT_SIZE,
                          FALSE)
                  .x) +
        12.5;
    const PtRect plot = {left, 7.5, size.x - left - 12, size.y - 26};
    chart->plot = plot;
    const double bottom = plot.y + plot.height;
    draw_label(chart, cr, chart->most.y, (PtPoint){left - 5, plot.y}, palette->minor_text);
    draw_label(chart, cr, 0, (PtPoint){left - 5, bottom + 4}, palette->minor_text);
    draw_label(chart, cr, chart->most.x, (PtPoint){left + plot.width, bottom + 10},
               palette->minor_text);
    cairo_move_to(cr, left, plot.y);
    cairo_line_to(cr, left, bottom);
    cairo_rel_line_to(cr, plot.width, 0);
    cairo_set_line_width(cr, 1);
    pt_set_source(cr, palette->minor_text, 0.55);
    cairo_stroke(cr);

    cairo_set_line_width(cr, LINE_WIDTH);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_BEVEL);
    for (guint pane = 0; pane < PT_MOST_PANES; pane++) {
        for (guint i = 0; i < chart->lengths[pane]; i++)
            cairo_line_to(cr, left + plot.width * chart->points[pane][i].x / chart->most.x,
                          bottom - plot.height * chart->points[pane][i].y / chart->most.y);
        pt_overlay_set_dashes(cr, pane, LINE_WIDTH);
        pt_set_source(cr, palette->panes[pane], 1);
        cairo_stroke(cr);
    }
}

void pt_frontier_chart_draw(PtFrontierChart *chart, cairo_t *cr, PtPoint size, int pixel_scale,
                            const PtPalette *palette, guint32 step)
{
    const int width = (int)size.x * pixel_scale;
    const int height = (int)size.y * pixel_scale;
    if (chart->palette != palette || cairo_image_surface_get_width(chart->image) != width ||
        cairo_image_surface_get_height(chart->image) != height) {
        cairo_surface_destroy(chart->image);
        chart->image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
        chart->palette = palette;
        cairo_surface_set_device_scale(chart->image, pixel_scale, pixel_scale);
        cairo_t *own = cairo_create(chart->image);
        draw_lines(chart, own, size, palette);
        cairo_destroy(own);
    }
    cairo_set_source_surface(cr, chart->image, 0, 0);
    cairo_paint(cr);
    const PtRect plot = chart->plot;
    cairo_rectangle(cr, floor(plot.x + plot.width * fmin(step / chart->most.x, 1)), floor(plot.y),
                    1, plot.height);
    pt_set_source(cr, palette->minor_text, 0.55);
    cairo_fill(cr);
}
