#include "core/world/grid/shapes.h"

#include <stdlib.h>

#include "core/world/grid/compass.h"

GArray *pt_shape_new(void)
{
    return pt_array_new(PtCellRun);
}

static void add_row(GArray *shape, const PtGrid *grid, int y, int left, int right)
{
    left = MAX(left, 0);
    right = MIN(right, grid->width - 1);
    if (y < 0 || y >= grid->height || left > right)
        return;
    const PtCellRun run = {pt_grid_get_place(grid, (PtCell){left, y}), (guint32)(right - left + 1)};
    g_array_append_val(shape, run);
}

static gboolean brush_covers(const PtGrid *grid, PtCell centre, int size, PtCell cell)
{
    /* A brush of even size is centred on the corner below and to the right. */
    const double lean = size % 2 == 0 ? 0.5 : 0;
    const PtCell offset = pt_grid_get_offset(grid, centre, cell);
    if (grid->moves != PT_MOVES_HEX)
        return hypot(offset.x - lean, offset.y - lean) <= size / 2.0;
    const PtPoint middle = pt_grid_get_centre(grid, centre);
    const PtPoint point = pt_grid_get_centre(grid, cell);
    return hypot(point.x - middle.x - lean, point.y - middle.y - lean) <= size / 2.0;
}

static void add_dab(GArray *shape, const PtGrid *grid, PtCell centre, int size)
{
    for (int y = centre.y - size; y <= centre.y + size; y++) {
        int left = centre.x - size;
        int right = centre.x + size;
        while (left <= right && !brush_covers(grid, centre, size, (PtCell){left, y}))
            left++;
        while (left <= right && !brush_covers(grid, centre, size, (PtCell){right, y}))
            right--;
        add_row(shape, grid, y, left, right);
    }
}

static void add_hex_line(GArray *shape, const PtGrid *grid, PtCell from, PtCell to, int size)
{
    const int moves = pt_grid_get_hex_distance(grid, from, to);
    const PtPoint a = pt_grid_get_centre(grid, from);
    const PtPoint b = pt_grid_get_centre(grid, to);
    const double nudge = 1e-6; /* off the borders between cells, always to the same side */
    for (int i = 0; i <= moves; i++) {
        const double t = moves > 0 ? (double)i / moves : 0;
        const PtPoint point = {a.x + (b.x - a.x) * t + nudge, a.y + (b.y - a.y) * t + nudge};
        add_dab(shape, grid, pt_grid_get_cell_at(grid, point), size);
    }
}

void pt_shape_add_line(GArray *shape, const PtGrid *grid, PtCell from, PtCell to, int size)
{
    if (grid->moves == PT_MOVES_HEX) {
        add_hex_line(shape, grid, from, to, size);
        return;
    }
    const PtCell offset = pt_grid_get_offset(grid, from, to);
    const gint64 columns = abs(offset.x);
    const gint64 rows = abs(offset.y);
    PtCell cell = from;
    add_dab(shape, grid, cell, size);
    for (gint64 across = 0, down = 0; across < columns || down < rows;) {
        if ((2 * across + 1) * rows < (2 * down + 1) * columns) {
            cell = pt_grid_step(grid, cell, offset.x > 0 ? PT_EAST : PT_WEST);
            across++;
        } else {
            cell = pt_grid_step(grid, cell, offset.y > 0 ? PT_SOUTH : PT_NORTH);
            down++;
        }
        add_dab(shape, grid, cell, size);
    }
}

void pt_shape_add_rectangle(GArray *shape, const PtGrid *grid, PtCell corner, PtCell opposite,
                            int thickness)
{
    const int left = MIN(corner.x, opposite.x);
    const int right = MAX(corner.x, opposite.x);
    const int top = MIN(corner.y, opposite.y);
    const int bottom = MAX(corner.y, opposite.y);
    for (int y = top; y <= bottom; y++) {
        if (y - top < thickness || bottom - y < thickness || right - left < 2 * thickness) {
            add_row(shape, grid, y, left, right);
        } else {
            add_row(shape, grid, y, left, left + thickness - 1);
            add_row(shape, grid, y, right - thickness + 1, right);
        }
    }
}

/* Adds the whole run of `terrain` through each unseen cell from `left` to `right`. */
static void flood_row(GArray *shape, const PtGrid *grid, guint8 terrain, guint8 *seen, int y,
                      int left, int right)
{
    if (y < 0 || y >= grid->height)
        return;
    const guint8 *cells = grid->cells + (gsize)y * grid->width;
    seen += (gsize)y * grid->width;
    for (int x = MAX(left, 0); x <= MIN(right, grid->width - 1); x++) {
        if (cells[x] != terrain || seen[x])
            continue;
        int first = x;
        while (first > 0 && cells[first - 1] == terrain)
            first--;
        while (x + 1 < grid->width && cells[x + 1] == terrain)
            x++;
        memset(seen + first, 1, x - first + 1);
        add_row(shape, grid, y, first, x);
    }
}

/* Cell by cell, since on most staggered grids neighbours in a row do not touch. */
static void flood_staggered(GArray *shape, const PtGrid *grid, PtPlace seed, guint8 *seen)
{
    PtGrid by_sides = *grid;
    PtCompassOrder order;
    by_sides.moves = grid->moves == PT_MOVES_HEX ? PT_MOVES_HEX : PT_MOVES_4;
    pt_compass_order_parse("", &by_sides, &order, NULL);
    guint next = shape->len;
    g_array_append_vals(shape, &(const PtCellRun){seed, 1}, !seen[seed]);
    seen[seed] = 1;
    while (next < shape->len) {
        const PtCell cell = pt_grid_get_cell(grid, g_array_index(shape, PtCellRun, next++).first);
        for (guint i = 0; i < order.length; i++) {
            const guint direction = order.directions[pt_grid_is_shifted(grid, cell)][i];
            const PtCellRun other = {pt_grid_get_place(grid, pt_grid_step(grid, cell, direction)),
                                     1};
            if (other.first == PT_NO_PLACE || seen[other.first] ||
                grid->cells[other.first] != grid->cells[seed])
                continue;
            seen[other.first] = 1;
            g_array_append_val(shape, other);
        }
    }
}

void pt_shape_add_unseen_flood(GArray *shape, const PtGrid *grid, PtCell seed, guint8 *seen)
{
    if (!pt_grid_contains(grid, seed))
        return;
    if (pt_grid_is_staggered(grid) && pt_grid_get_outline(grid) != PT_OUTLINE_POINTY) {
        flood_staggered(shape, grid, pt_grid_get_place(grid, seed), seen);
        return;
    }
    const guint8 terrain = grid->cells[pt_grid_get_place(grid, seed)];
    guint next = shape->len;
    flood_row(shape, grid, terrain, seen, seed.y, seed.x, seed.x);
    while (next < shape->len) {
        const PtCellRun run = g_array_index(shape, PtCellRun, next++);
        const PtCell first = pt_grid_get_cell(grid, run.first);
        int left = first.x;
        int right = first.x + (int)run.length - 1;
        if (grid->moves == PT_MOVES_HEX && pt_grid_is_shifted(grid, first))
            right++;
        else if (grid->moves == PT_MOVES_HEX)
            left--;
        flood_row(shape, grid, terrain, seen, first.y - 1, left, right);
        flood_row(shape, grid, terrain, seen, first.y + 1, left, right);
    }
}

void pt_shape_add_flood(GArray *shape, const PtGrid *grid, PtCell seed)
{
    g_autofree guint8 *seen = g_malloc0(pt_world_count_places(&grid->world));
    pt_shape_add_unseen_flood(shape, grid, seed, seen);
}

void pt_shape_remove_place(GArray *shape, PtPlace place)
{
    for (guint i = shape->len; i-- > 0;) {
        PtCellRun *run = &g_array_index(shape, PtCellRun, i);
        if (place < run->first || place - run->first >= run->length)
            continue;
        const PtCellRun after = {place + 1, run->first + run->length - place - 1};
        run->length = place - run->first;
        g_array_append_val(shape, after);
    }
}
