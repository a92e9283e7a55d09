/* Searches that reach past their neighbours: the jumps and scans of jump point search, and the
 * lines of sight of Theta*. */
#include "core/search/grid/jump.h"
#include "core/world/grid/grid-space.h"
#include "ui/scene/painter.h"

/* Of a long search, only the latest jumps are drawn. */
#define MOST_EVENTS 2500

static void draw_line(const PtPainter *painter, PtPlace from, PtPlace to, double width,
                      PtColour colour, double alpha)
{
    pt_pixels_draw_line(&painter->pixels, pt_painter_locate(painter, from),
                        pt_painter_locate(painter, to), width * painter->unit, colour, alpha);
}

static void draw_jumps(const PtPainter *painter)
{
    const PtTrace *trace = painter->run->trace;
    const guint32 end = painter->cursor->end;
    for (guint32 position = end > MOST_EVENTS ? end - MOST_EVENTS : 0; position < end; position++) {
        const PtEvent event = pt_trace_get(trace, position);
        const gboolean visit = event.kind == PT_EVENT_VISITED;
        if (!pt_event_queues_or_visits(event.kind))
            continue;
        if (event.parent != PT_NO_STATE &&
            pt_cursor_get_state(painter->cursor, event.state).g == event.g)
            draw_line(painter, event.parent, event.state,
                      painter->logical_zoom < PT_ZOOM_FOR_SHAPES ? 1 : 2, painter->palette->arrow,
                      0.35);
        if (painter->logical_zoom < 3)
            pt_pixels_plot(&painter->pixels, pt_painter_locate(painter, event.state),
                           (int)(3 * painter->unit),
                           visit ? painter->palette->arrow : painter->palette->frontier_ring);
    }
}

static void draw_scan(const PtPainter *painter, const PtJumper *jumper, const PtNeighbour *scan)
{
    const PtGridSpace *space = pt_space_as_grid(painter->run->problem->space);
    const PtPalette *palette = painter->palette;
    const guint direction = scan->edge % PT_N_DIRECTIONS;
    guint sides[2];
    const gboolean looks_aside = pt_jump_get_side_scans(space->grid->moves, direction, sides);
    const guint stride = (guint)ceil(4 * painter->unit / painter->zoom);
    for (PtPlace place = scan->from, count = 0; looks_aside && place != scan->place;) {
        place += space->strides[direction];
        for (int i = 0; i < 2 && (count % stride == 0 || place == scan->place); i++) {
            const int reach = pt_jump(jumper, pt_grid_get_cell(space->grid, place), sides[i]);
            if (reach != 0)
                draw_line(painter, place, place + space->strides[sides[i]] * ABS(reach),
                          reach > 0 ? 2 : 1.2,
                          reach > 0 ? palette->frontier_ring : palette->minor_text,
                          reach > 0 ? 0.9 : 0.35);
        }
        count++;
    }
    const gboolean dead = scan->fate == PT_FATE_DEAD_END;
    draw_line(painter, scan->from, scan->place, dead ? 2 : 4,
              dead ? palette->minor_text : palette->frontier_ring, dead ? 0.6 : 1);
}

static void draw_sight(const PtPainter *painter, const PtNeighbour *neighbour)
{
    cairo_t *cr = painter->cr;
    const gboolean clear = neighbour->from != painter->step->place;
    if (!clear && neighbour->obstacle == PT_NO_PLACE)
        return;
    const PtPoint from = pt_painter_locate(painter, painter->step->taken.parent);
    const PtPoint to = pt_painter_locate(painter, neighbour->place);
    const double dashes[] = {5 * painter->unit, 4 * painter->unit};
    cairo_save(cr);
    cairo_set_dash(cr, dashes, clear ? 0 : G_N_ELEMENTS(dashes), 0);
    cairo_set_line_width(cr, 2 * painter->unit);
    pt_set_source(cr, clear ? painter->palette->start : painter->palette->path, 0.85);
    cairo_move_to(cr, from.x, from.y);
    cairo_line_to(cr, to.x, to.y);
    cairo_stroke(cr);
    cairo_restore(cr);
}

void pt_draw_rays(const PtPainter *painter, const PtGrid *grid)
{
    const PtLink link = painter->run ? pt_run_get_algorithm(painter->run)->link : PT_LINK_MOVE;
    for (guint i = 0; link == PT_LINK_SIGHT && i < pt_painter_count_neighbours(painter); i++)
        draw_sight(painter, pt_step_get_neighbour(painter->step, i));
    if (link != PT_LINK_JUMP)
        return;
    const PtJumper jumper = pt_jumper_new(painter->run->problem);
    cairo_surface_flush(cairo_get_target(painter->cr));
    draw_jumps(painter);
    for (guint i = 0; i < pt_painter_count_neighbours(painter); i++)
        draw_scan(painter, &jumper, pt_step_get_neighbour(painter->step, i));
    cairo_surface_mark_dirty(cairo_get_target(painter->cr));
}
