/* A flow field's lines of equal cost, drawn through triangles of neighbouring cells. From far away,
 * the bands of shades.h stand in for them. */

#include "core/world/grid/compass.h"
#include "ui/scene/painter.h"

typedef struct {
    PtPoint at;
    double level; /* g in contour intervals; NAN if the cell has not been visited */
} Corner;

static Corner read_corner(const PtPainter *painter, const PtGrid *grid, PtCell cell)
{
    const PtPlace place = pt_grid_get_place(grid, cell);
    const guint32 visit =
        place != PT_NO_PLACE ? painter->cursor->index->spans[place].settled : PT_NEVER;
    if (visit >= painter->cursor->end)
        return (Corner){.level = NAN};
    const double g =
        (double)pt_trace_get_g(painter->run->trace, visit) / painter->run->problem->space->scale;
    return (Corner){pt_painter_project(painter, pt_grid_get_centre(grid, cell)),
                    pt_shades_get_level(painter->shades, g)};
}

static void draw_triangle(const PtPainter *painter, Corner a, Corner b, Corner c)
{
    const Corner corners[] = {a, b, c, a};
    const double level = floor(fmax(a.level, fmax(b.level, c.level)));
    if (isnan(a.level + b.level + c.level))
        return;
    PtPoint ends[3];
    int n_ends = 0;
    for (int i = 0; i < 3; i++) {
        const Corner from = corners[i];
        const Corner to = corners[i + 1];
        if ((from.level < level) == (to.level < level))
            continue;
        const double share = (level - from.level) / (to.level - from.level);
        ends[n_ends++] = (PtPoint){from.at.x + share * (to.at.x - from.at.x),
                                   from.at.y + share * (to.at.y - from.at.y)};
    }
    if (n_ends == 2)
        pt_pixels_draw_line(
            &painter->pixels, ends[0], ends[1], 1.3 * painter->unit,
            pt_colour_mix(painter->palette->visited_last, painter->palette->arrow, 130), 1);
}

void pt_draw_contours(const PtPainter *painter, const PtGrid *grid)
{
    if (painter->shades->contour_interval == 0 || painter->logical_zoom < PT_ZOOM_FOR_SHAPES)
        return;
    PtCell first;
    PtCell last;
    pt_painter_get_visible_cells(painter, &first, &last);
    /* Each cell is the top left corner of a square of four; on diamonds, the top one. */
    for (int y = first.y; y <= last.y; y++) {
        for (int x = first.x; x <= last.x; x++) {
            const PtCell cell = {x, y};
            const Corner top_left = read_corner(painter, grid, cell);
            const Corner top_right = read_corner(painter, grid, pt_grid_step(grid, cell, PT_EAST));
            const Corner bottom_left =
                read_corner(painter, grid, pt_grid_step(grid, cell, PT_SOUTH));
            const Corner bottom_right =
                read_corner(painter, grid, pt_grid_step(grid, cell, PT_SOUTH_EAST));
            /* Hexagons decide where a square is cut; otherwise a missing corner does. */
            const gboolean falling = grid->moves == PT_MOVES_HEX
                                         ? pt_grid_is_shifted(grid, cell)
                                         : isnan(top_right.level + bottom_left.level);
            draw_triangle(painter, top_left, top_right, falling ? bottom_right : bottom_left);
            draw_triangle(painter, bottom_left, bottom_right, falling ? top_left : top_right);
        }
    }
}
