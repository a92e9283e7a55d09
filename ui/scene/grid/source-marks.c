/* What a level's source places besides its cells, and the thing that is lit among its roles. */
#include "core/doc/marks.h"
#include "ui/scene/painter.h"

#define ZOOM_FOR_MARKS 3

static void trace_mark(const PtPainter *painter, const PtMark *mark, PtPoint at)
{
    cairo_t *cr = painter->cr;
    const double radius = CLAMP(0.2 * painter->zoom, 2 * painter->unit, 9 * painter->unit);
    if (!pt_painter_may_show(painter, at, at, 2 * radius))
        return;
    cairo_new_sub_path(cr);
    if (mark->kind == PT_MARK_TARGET) {
        for (int i = 0; i < 4; i++)
            cairo_line_to(cr, at.x + radius * cos(i * G_PI_2), at.y + radius * sin(i * G_PI_2));
        cairo_close_path(cr);
    } else if (mark->kind == PT_MARK_LINK) {
        cairo_rectangle(cr, at.x - radius, at.y - radius, 2 * radius, 2 * radius);
    } else {
        cairo_arc(cr, at.x, at.y, radius, 0, 2 * G_PI);
    }
}

static void draw_marks(const PtPainter *painter, const PtSource *source, PtMarkKind kind,
                       PtColour colour)
{
    PT_EACH (const PtMark, mark, source->marks) {
        if (mark->kind == kind && (source->side.is_on || !mark->to.is_joined))
            trace_mark(painter, mark,
                       pt_painter_project(painter, pt_source_locate_cell(source, mark->cell)));
    }
    cairo_set_line_width(painter->cr, 2.5 * painter->unit);
    pt_set_source(painter->cr, painter->palette->halo, 0.9);
    cairo_stroke_preserve(painter->cr);
    pt_set_source(painter->cr, colour, 1);
    cairo_fill(painter->cr);
}

static void trace_run(const PtPainter *painter, const PtSource *source, PtTileRun run)
{
    cairo_t *cr = painter->cr;
    const PtOutline outline = pt_grid_get_outline(pt_source_get_grid(source));
    const PtPoint first =
        pt_painter_project(painter, pt_source_locate_cell(source, (PtCell){run.x, run.y}));
    if (outline == PT_OUTLINE_SQUARE) {
        cairo_rectangle(cr, first.x - painter->zoom / 2, first.y - painter->zoom / 2,
                        run.length * painter->zoom, painter->zoom);
        return;
    }
    for (int x = run.x; x < run.x + run.length; x++) {
        const PtPoint at =
            pt_painter_project(painter, pt_source_locate_cell(source, (PtCell){x, run.y}));
        if (!pt_painter_may_show(painter, at, at, 2 * painter->zoom))
            continue;
        cairo_save(cr);
        cairo_translate(cr, at.x, at.y);
        cairo_scale(cr, painter->zoom, painter->zoom);
        pt_figure_outline(cr, outline, 0);
        cairo_restore(cr);
    }
}

/* The rest is veiled, so that it stands out on any artwork. */
static void light_up(const PtPainter *painter, const PtSource *source, const PtSourceThing *thing)
{
    cairo_t *cr = painter->cr;
    pt_set_source(cr, painter->palette->backdrop, 0.5);
    cairo_paint(cr);
    PT_EACH (const PtTileRun, run, thing->runs)
        trace_run(painter, source, *run);
    pt_set_source(cr, painter->palette->path, 0.6);
    cairo_fill(cr);
}

void pt_draw_source_marks(const PtPainter *painter)
{
    const PtFrame *frame = painter->frame;
    const PtSource *source = frame->document->source;
    if (!source || pt_world_has(frame->document->world, PT_WORLD_NETWORK))
        return;
    cairo_save(painter->cr);
    if (source->marks && painter->logical_zoom >= ZOOM_FOR_MARKS) {
        draw_marks(painter, source, PT_MARK_ENTRANCE, painter->palette->start);
        draw_marks(painter, source, PT_MARK_LINK, painter->palette->cursor);
        draw_marks(painter, source, PT_MARK_TARGET, painter->palette->frontier_ring);
    }
    if (frame->lit)
        light_up(painter, source, frame->lit);
    cairo_restore(painter->cr);
}
