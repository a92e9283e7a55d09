/* What lies between cells, and what joins distant ones: thin walls, one-way sides and links. */
#include "core/world/grid/compass.h"
#include "ui/scene/painter.h"

#define ZOOM_FOR_SIDES 2.5

/* From the middle of a cell to the middle of its side, in pixels. */
static PtPoint reach_side(const PtPainter *painter, const PtGrid *grid, PtCell cell, guint side)
{
    const PtPoint from = pt_grid_get_centre(grid, cell);
    const PtPoint to = pt_grid_get_centre(grid, pt_grid_step(grid, cell, side % 4));
    return (PtPoint){(to.x - from.x) * painter->zoom / 2, (to.y - from.y) * painter->zoom / 2};
}

/* A line for a wall; for a one-way side, two chevrons that point the way. */
static void trace_side(const PtPainter *painter, const PtGrid *grid, PtCell cell, guint side,
                       int way)
{
    const PtPoint centre = pt_painter_project(painter, pt_grid_get_centre(grid, cell));
    const PtPoint out = reach_side(painter, grid, cell, side);
    const PtTransform axes = {
        {centre.x + out.x, centre.y + out.y}, reach_side(painter, grid, cell, side + 1), out};
    static const PtPoint wall[] = {{-1, 0}, {1, 0}};
    static const PtPoint chevrons[] = {{-0.8, -0.16}, {-0.48, 0.16}, {-0.16, -0.16},
                                       {0.16, -0.16}, {0.48, 0.16},  {0.8, -0.16}};
    for (gsize i = 0; i < (way ? G_N_ELEMENTS(chevrons) : G_N_ELEMENTS(wall)); i++) {
        const PtPoint at = pt_transform_point(
            &axes, way ? (PtPoint){chevrons[i].x, way * chevrons[i].y} : wall[i]);
        (i % 3 == 0 ? cairo_move_to : cairo_line_to)(painter->cr, at.x, at.y);
    }
}

static void trace_sides(const PtPainter *painter, const PtGrid *grid, gboolean walls)
{
    PtCell first;
    PtCell last;
    pt_painter_get_visible_cells(painter, &first, &last);
    for (PtCell cell = first; cell.y <= last.y; cell.y++) {
        for (cell.x = first.x; cell.x <= last.x; cell.x++) {
            const PtTerrain *terrain = pt_grid_get_terrain(grid, pt_grid_get_place(grid, cell));
            const guint sides =
                walls ? terrain->no_entry & terrain->no_exit : terrain->no_entry ^ terrain->no_exit;
            for (guint side = 0; sides >> side; side++) {
                if (sides & 1U << side)
                    trace_side(painter, grid, cell, side,
                               (terrain->no_entry >> side & 1) - (terrain->no_exit >> side & 1));
            }
        }
    }
}

/* With a rim, so that it shows on artwork. */
static void stroke(const PtPainter *painter, PtColour colour, double width)
{
    cairo_set_line_width(painter->cr, width + 2 * painter->unit);
    pt_set_source(painter->cr, painter->palette->floor, 0.8);
    cairo_stroke_preserve(painter->cr);
    cairo_set_line_width(painter->cr, width);
    pt_set_source(painter->cr, colour, 1);
    cairo_stroke(painter->cr);
}

static void draw_links(const PtPainter *painter, const PtGrid *grid)
{
    cairo_t *cr = painter->cr;
    const double radius = MAX(0.28 * painter->zoom, 2 * painter->unit);
    for (int is_line = FALSE; is_line <= TRUE; is_line++) {
        PT_EACH (const PtGridLink, link, grid->links) {
            const PtPlace from = pt_grid_find_place(grid, link->from.x, link->from.y, NULL);
            const PtPlace to = pt_grid_find_place(grid, link->to.x, link->to.y, NULL);
            if (from == PT_NO_PLACE || to == PT_NO_PLACE)
                continue;
            const PtPoint a = pt_painter_locate(painter, from);
            const PtPoint b = pt_painter_locate(painter, to);
            cairo_move_to(cr, a.x + (is_line ? 0 : radius), a.y);
            if (is_line)
                cairo_line_to(cr, b.x, b.y);
            else
                cairo_arc(cr, a.x, a.y, radius, 0, 2 * G_PI);
        }
        cairo_set_dash(cr, (const double[]){0, 6 * painter->unit}, 2 * is_line, 0);
        stroke(painter, painter->palette->cursor, 2 * painter->unit);
    }
}

void pt_draw_sides(const PtPainter *painter, const PtGrid *grid)
{
    const gboolean has_sides = painter->logical_zoom >= ZOOM_FOR_SIDES &&
                               grid->moves != PT_MOVES_HEX && pt_legend_has_sides(&grid->legend);
    if (!has_sides && grid->links->len == 0)
        return;
    cairo_save(painter->cr);
    cairo_set_line_cap(painter->cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(painter->cr, CAIRO_LINE_JOIN_ROUND);
    if (has_sides) {
        const PtPalette *palette = painter->palette;
        trace_sides(painter, grid, TRUE);
        stroke(painter, pt_colour_average(palette->wall, palette->text),
               MAX(0.15 * painter->zoom, painter->unit));
        trace_sides(painter, grid, FALSE);
        stroke(painter, palette->text, MAX(0.06 * painter->zoom, painter->unit));
    }
    draw_links(painter, grid);
    cairo_restore(painter->cr);
}
