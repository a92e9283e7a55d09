/* Where the cells of a grid lie. Shifted columns are worked out as shifted rows, turned over. */
#include <stdlib.h>

#include "core/base/limits.h"
#include "core/world/grid/grid.h"

const PtName pt_tiling_names[] = {
    [PT_TILING_ORTHOGONAL] = {"orthogonal"},
    [PT_TILING_ISOMETRIC] = {"isometric"},
    [PT_TILING_ODD_ROWS] = {"staggered"},
    [PT_TILING_EVEN_ROWS] = {"staggered-even"},
    [PT_TILING_ODD_COLUMNS] = {"staggered-columns"},
    [PT_TILING_EVEN_COLUMNS] = {"staggered-columns-even"},
    {NULL, NULL},
};

static PtCell turn_cell(const PtGrid *grid, PtCell cell)
{
    return pt_grid_shifts_columns(grid) ? (PtCell){cell.y, cell.x} : cell;
}

static PtPoint turn_point(const PtGrid *grid, PtPoint point)
{
    return pt_grid_shifts_columns(grid) ? (PtPoint){point.y, point.x} : point;
}

/* Of a staggered grid whose lines run across. */
typedef struct {
    double length; /* of a cell, along its line */
    double pitch;  /* from one line to the next */
    double reach;  /* from a cell's middle to its tip in the next line */
} Spacing;

static Spacing get_spacing(const PtGrid *grid)
{
    if (grid->moves == PT_MOVES_HEX)
        return (Spacing){1, PT_HEX_ROW_PITCH, PT_HEX_RADIUS};
    return pt_grid_shifts_columns(grid) ? (Spacing){1, 1, 1} : (Spacing){2, 0.5, 0.5};
}

PtPoint pt_grid_get_tiled_centre(const PtGrid *grid, PtCell cell)
{
    if (!pt_grid_is_staggered(grid))
        return (PtPoint){cell.x - cell.y + grid->height, (cell.x + cell.y + 1) / 2.0};
    const Spacing spacing = get_spacing(grid);
    const PtCell turned = turn_cell(grid, cell);
    return turn_point(
        grid, (PtPoint){(turned.x + (pt_grid_is_shifted(grid, cell) ? 1.0 : 0.5)) * spacing.length,
                        turned.y * spacing.pitch + spacing.reach});
}

PtRect pt_grid_get_bounds(const PtGrid *grid)
{
    if (pt_grid_get_outline(grid) == PT_OUTLINE_SQUARE)
        return (PtRect){0, 0, grid->width, grid->height};
    if (!pt_grid_is_staggered(grid))
        return (PtRect){0, 0, grid->width + grid->height, (grid->width + grid->height) / 2.0};
    const Spacing spacing = get_spacing(grid);
    const PtCell size = turn_cell(grid, (PtCell){grid->width, grid->height});
    return pt_rect_between(
        (PtPoint){0, 0},
        turn_point(grid, (PtPoint){(size.x + 0.5) * spacing.length,
                                   (size.y - 1) * spacing.pitch + 2 * spacing.reach}));
}

static int floor_near_grid(double value)
{
    return (int)floor(fmax(-2.0 * PT_MAX_GRID_SIDE, fmin(value, 3.0 * PT_MAX_GRID_SIDE)));
}

/* The nearer of two middles. Diamonds are measured as if they were as high as they are wide. */
static PtCell find_staggered(const PtGrid *grid, PtPoint point)
{
    const Spacing spacing = get_spacing(grid);
    const PtPoint turned = turn_point(grid, point);
    const double stretch = grid->moves == PT_MOVES_HEX ? 1 : 2;
    const int above = floor_near_grid((turned.y - spacing.reach) / spacing.pitch);
    PtCell nearest = {0, 0};
    double least = INFINITY;
    for (int line = above; line <= above + 1; line++) {
        const double shift = pt_grid_is_shifted(grid, (PtCell){line, line}) ? 0.5 : 0;
        const PtCell cell =
            turn_cell(grid, (PtCell){floor_near_grid(turned.x / spacing.length - shift), line});
        const PtPoint centre = pt_grid_get_tiled_centre(grid, cell);
        const PtPoint apart = {centre.x - point.x, (centre.y - point.y) * stretch};
        const double squared = apart.x * apart.x + apart.y * apart.y;
        if (squared < least) {
            least = squared;
            nearest = cell;
        }
    }
    return nearest;
}

PtCell pt_grid_get_cell_at(const PtGrid *grid, PtPoint point)
{
    if (pt_grid_is_staggered(grid))
        return find_staggered(grid, point);
    if (grid->tiling == PT_TILING_ORTHOGONAL)
        return (PtCell){floor_near_grid(point.x), floor_near_grid(point.y)};
    const double aside = (point.x - grid->height) / 2;
    return (PtCell){floor_near_grid(point.y + aside), floor_near_grid(point.y - aside)};
}

void pt_grid_cover(const PtGrid *grid, PtRect area, PtCell *first, PtCell *last)
{
    *first = (PtCell){G_MAXINT, G_MAXINT};
    *last = (PtCell){G_MININT, G_MININT};
    for (int i = 0; i < 4; i++) {
        const PtCell cell = pt_grid_get_cell_at(
            grid, (PtPoint){area.x + (i & 1) * area.width, area.y + (i >> 1) * area.height});
        *first = (PtCell){MIN(first->x, cell.x - 1), MIN(first->y, cell.y - 1)};
        *last = (PtCell){MAX(last->x, cell.x + 1), MAX(last->y, cell.y + 1)};
    }
}

/* In half cells along the lines, and in lines. */
static PtCell count_halves(const PtGrid *grid, PtCell from, PtCell to)
{
    const PtCell apart = turn_cell(grid, (PtCell){to.x - from.x, to.y - from.y});
    return (PtCell){2 * apart.x + pt_grid_is_shifted(grid, to) - pt_grid_is_shifted(grid, from),
                    apart.y};
}

int pt_grid_get_hex_distance(const PtGrid *grid, PtCell from, PtCell to)
{
    const PtCell apart = count_halves(grid, from, to);
    return abs(apart.y) + MAX(0, (abs(apart.x) - abs(apart.y)) / 2);
}

PtCell pt_grid_get_offset(const PtGrid *grid, PtCell from, PtCell to)
{
    if (!pt_grid_is_staggered(grid) || grid->moves == PT_MOVES_HEX)
        return (PtCell){to.x - from.x, to.y - from.y};
    const PtCell apart = turn_cell(grid, count_halves(grid, from, to));
    return (PtCell){(apart.y + apart.x) / 2, (apart.y - apart.x) / 2};
}

PtCell pt_grid_unfold_offset(const PtGrid *grid, PtCell offset, gboolean from_shifted)
{
    if (!pt_grid_is_staggered(grid) || grid->moves == PT_MOVES_HEX)
        return offset;
    const PtCell halves = turn_cell(grid, (PtCell){offset.x - offset.y, offset.x + offset.y});
    return turn_cell(grid, (PtCell){(int)floor((halves.x + from_shifted) / 2.0), halves.y});
}
