/* Agents larger than one cell. Such an agent is a square, and its place is the cell in its middle
 * or, at an even size, up and to the left of that. Staggered grids have no such squares. */
#pragma once

#include "core/world/grid.h"

/* The size that applies. */
static inline int pt_grid_get_agent_size(const PtGrid *grid)
{
    return pt_grid_is_staggered(grid) ? 1 : grid->agent_size;
}

/* The top left cell of an agent at `cell`. */
static inline PtCell pt_grid_get_agent_corner(const PtGrid *grid, PtCell cell)
{
    const int reach = (pt_grid_get_agent_size(grid) - 1) / 2;
    return (PtCell){cell.x - reach, cell.y - reach};
}

/* A grid on which an agent of one cell fares as the large one does here: each cell is the worst of
 * all that it would cover, or else a key among them. Release it with pt_world_unref(). */
PtGrid *pt_grid_new_as_found(const PtGrid *grid);

/* The nearest place that is open in `found` and from which the agent of `grid` covers `place`;
 * `place` itself if there is none. */
PtPlace pt_grid_find_room(const PtGrid *grid, const PtGrid *found, PtPlace place);

/* A new reference to any world, with another size of agent if it is a grid. */
PtWorld *pt_world_with_agent_size(const PtWorld *world, int size);
