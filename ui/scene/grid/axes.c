/* The numbers of the columns and rows. They stand beside the map, or along the sides of the view
 * where the map runs past those. */
#include "ui/scene/painter.h"

#include <math.h>

/* In logical pixels. */
#define TEXT_SIZE 10.5
#define DIGIT_WIDTH 6.0
#define HEIGHT 14.0
#define GAP 3.0

static void write_index(const PtPainter *painter, int index, PtPoint at, double align)
{
    const PtPalette *palette = painter->palette;
    const PtPoint size =
        pt_text_set(painter->text, pt_number_exact(index).text, TEXT_SIZE * painter->unit, FALSE);
    pt_text_show(painter->text, painter->cr, (PtPoint){at.x - align * size.x / 2, at.y},
                 pt_colour_mix(palette->backdrop, palette->minor_text, 210));
}

static double count_digits(int first, int last)
{
    return (double)MAX(strlen(pt_number_exact(first).text), strlen(pt_number_exact(last).text));
}

static int choose_stride(double room, double pitch)
{
    if (pitch >= room)
        return 1;
    return 2 * pitch >= room ? 2 : 5;
}

static void clear_strip(const PtPainter *painter, PtRect strip)
{
    cairo_surface_flush(cairo_get_target(painter->cr));
    pt_pixels_fill_box(&painter->pixels, strip, painter->palette->backdrop, 235);
    cairo_surface_mark_dirty(cairo_get_target(painter->cr));
}

void pt_draw_axes(const PtPainter *painter, const PtGrid *grid)
{
    if (!painter->run || !pt_painter_shows_numbers(painter) ||
        pt_grid_get_outline(grid) == PT_OUTLINE_DIAMOND)
        return;
    PtCell first;
    PtCell last;
    pt_painter_get_visible_cells(painter, &first, &last);
    if (last.x < first.x || last.y < first.y)
        return;

    const double unit = painter->unit;
    const PtRect bounds = pt_world_get_bounds(&grid->world);
    const PtPoint corner = pt_painter_project(painter, (PtPoint){bounds.x, bounds.y});
    const PtPoint least = {
        (DIGIT_WIDTH * count_digits(first.y + grid->origin.y, last.y + grid->origin.y) + GAP + 1) *
            unit,
        (HEIGHT + 1) * unit};
    const PtPoint side = {MAX(corner.x, least.x), MAX(corner.y, least.y)};
    if (corner.x < least.x)
        clear_strip(painter, (PtRect){0, 0, side.x, painter->pixels.height});
    if (corner.y < least.y)
        clear_strip(painter, (PtRect){0, 0, painter->pixels.width, side.y});

    const int stride = choose_stride(
        DIGIT_WIDTH * (count_digits(first.x + grid->origin.x, last.x + grid->origin.x) + 1),
        painter->logical_zoom);
    for (int x = first.x + (stride - (first.x + grid->origin.x) % stride) % stride; x <= last.x;
         x += stride) {
        const double at = pt_painter_project(painter, pt_grid_get_centre(grid, (PtCell){x, 0})).x;
        if (at > side.x)
            write_index(painter, x + grid->origin.x,
                        (PtPoint){at, side.y - (HEIGHT / 2 + 1) * unit}, 0);
    }
    for (int y = first.y; y <= last.y; y++) {
        const double at = pt_painter_project(painter, pt_grid_get_centre(grid, (PtCell){0, y})).y;
        if (at > side.y + GAP * unit)
            write_index(painter, y + grid->origin.y, (PtPoint){side.x - GAP * unit, at}, 1);
    }
}
