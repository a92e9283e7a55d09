#include "core/world/grid/grid-space.h"
#include "core/world/grid/shapes.h"

#include <stdlib.h>

GArray *pt_grid_find_largest_region(const PtGrid *grid)
{
    const guint32 n_places = pt_world_count_places(&grid->world);
    g_autoptr(PtWorld) plain_world = &pt_grid_new_resized(grid, grid->width, grid->height)->world;
    PtGrid *plain = pt_world_as_grid(plain_world);
    for (PtPlace place = 0; place < n_places; place++)
        plain->cells[place] =
            pt_grid_get_terrain(grid, place)->blocked ? PT_TERRAIN_WALL : PT_TERRAIN_FLOOR;

    g_autofree guint8 *seen = g_malloc0(n_places);
    g_autoptr(GArray) region = pt_shape_new();
    GArray *largest = pt_shape_new();
    guint32 largest_area = 0;
    for (PtPlace place = 0; place < n_places; place++) {
        if (seen[place] || plain->cells[place] == PT_TERRAIN_WALL)
            continue;
        g_array_set_size(region, 0);
        pt_shape_add_unseen_flood(region, plain, pt_grid_get_cell(plain, place), seen);
        guint32 area = 0;
        PT_EACH (const PtCellRun, run, region)
            area += run->length;
        if (area > largest_area) {
            largest_area = area;
            GArray *smaller = largest;
            largest = region;
            region = smaller;
        }
    }
    return largest;
}

/* How many rings of plain floor surround a cell, up to `most`; -1 if it is not floor itself. */
static int get_clearance(const PtGrid *grid, PtCell cell, int most)
{
    for (int ring = 0; ring <= most; ring++) {
        for (int dy = -ring; dy <= ring; dy++) {
            for (int dx = -ring; dx <= ring; dx += abs(dy) == ring ? 1 : 2 * ring) {
                const PtPlace place = pt_grid_get_place(grid, (PtCell){cell.x + dx, cell.y + dy});
                if (place == PT_NO_PLACE || grid->cells[place] != PT_TERRAIN_FLOOR)
                    return ring - 1;
            }
        }
    }
    return most;
}

/* The place in `region` that lies farthest along `heading`; room around it is worth a few cells. */
static PtPlace find_extreme(const PtGrid *grid, const GArray *region, PtCell heading)
{
    const int most_room = CLAMP(MIN(grid->width, grid->height) / 24, 1, 4);
    const int room_worth = 4 * (abs(heading.x) + abs(heading.y));
    PtPlace best = PT_NO_PLACE;
    int best_score = G_MININT;
    PT_EACH (const PtCellRun, run, region) {
        const PtCell first = pt_grid_get_cell(grid, run->first);
        for (int along = 0; along < (int)run->length; along++) {
            const PtCell cell = {first.x + (heading.x < 0 ? along : (int)run->length - 1 - along),
                                 first.y};
            const int reach = cell.x * heading.x + cell.y * heading.y;
            if (reach + most_room * room_worth <= best_score)
                break;
            const int score = reach + get_clearance(grid, cell, most_room) * room_worth;
            if (score > best_score) {
                best_score = score;
                best = pt_grid_get_place(grid, cell);
            }
        }
    }
    return best;
}

gboolean pt_grid_suggest_endpoints(const PtGrid *grid, PtPlace *start, PtPlace *goal)
{
    g_autoptr(GArray) region = pt_grid_find_largest_region(grid);
    if (region->len == 0)
        return FALSE;

    /* Left to right, along whichever diagonal spans more of the region. */
    int widest = -1;
    for (int slope = 1; slope >= -1; slope -= 2) {
        const PtPlace left = find_extreme(grid, region, (PtCell){-3, -2 * slope});
        const PtPlace right = find_extreme(grid, region, (PtCell){3, 2 * slope});
        const PtCell from = pt_grid_get_cell(grid, left);
        const PtCell to = pt_grid_get_cell(grid, right);
        const int span = abs(to.x - from.x) + abs(to.y - from.y);
        if (span > widest) {
            widest = span;
            *start = left;
            *goal = right;
        }
    }
    if (*start == *goal) {
        const PtCellRun last = g_array_index(region, PtCellRun, region->len - 1);
        *start = g_array_index(region, PtCellRun, 0).first;
        *goal = last.first + last.length - 1;
    }
    return TRUE;
}
