#include "core/world/grid/grid-space.h"

#include <stdlib.h>

static gboolean is_open(const PtGridSpace *space, PtPlace place)
{
    return space->open[space->grid->cells[place]];
}

PtPlace pt_sight_find_obstacle(const PtGridSpace *space, PtPlace from, PtPlace to)
{
    const PtGrid *grid = space->grid;
    const PtCell a = pt_grid_get_cell(grid, from);
    const PtCell b = pt_grid_get_cell(grid, to);
    const int across = b.x > a.x ? 1 : -1;
    const int down = b.y > a.y ? grid->width : -grid->width;
    const int sides_needed = pt_moves_get_sides_needed(grid->moves);
    /* Positive while the line will leave its cell by the left or right side. */
    int lean = abs(b.x - a.x) - abs(b.y - a.y);
    for (PtPlace place = from; place != to;) {
        if (place != from && !is_open(space, place))
            return place;
        if (lean == 0 &&
            is_open(space, place + across) + is_open(space, place + down) < sides_needed)
            return is_open(space, place + across) ? place + down : place + across;
        place += (lean >= 0 ? across : 0) + (lean <= 0 ? down : 0);
        lean += (lean <= 0 ? 2 * abs(b.x - a.x) : 0) - (lean >= 0 ? 2 * abs(b.y - a.y) : 0);
    }
    return PT_NO_PLACE;
}

PtCost pt_sight_get_cost(const PtGridSpace *space, PtPlace from, PtPlace to)
{
    const double length = space->space.klass->measure(&space->space, PT_METRIC_EUCLIDEAN, from, to);
    return llround(length / space->precision * (double)space->least_weight);
}
