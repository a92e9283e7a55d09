/* Agents larger than one cell. Such an agent is a square, and its place is the cell in its middle
 * or, at an even size, up and to the left of that. Staggered grids have no such squares. */
#pragma once

#include "core/world/grid/grid.h"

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

/* Whether two such agents would share a cell. */
gboolean pt_grid_agents_overlap(const PtGrid *grid, PtPlace a, PtPlace b);

/* The configuration space: a grid that an agent of one cell can cross wherever the large one can
 * cross this. Each cell is the worst obstacle that the agent would cover there, or else the
 * costliest ground. Release it with pt_world_unref(). */
PtGrid *pt_grid_new_as_found(const PtGrid *grid);

/* sides.c. Makes walls of the places of `found` at which the agent would stand across a wall
 * between two cells. */
void pt_grid_block_straddling(const PtGrid *grid, PtGrid *found);

/* By place, the terrain of the highest cost that the agent would cover. The caller frees it. */
guint8 *pt_grid_find_dearest(const PtGrid *grid);

/* The nearest place that is open in `found` and from which the agent of `grid` covers `place`;
 * `place` itself if there is none. */
PtPlace pt_grid_find_room(const PtGrid *grid, const PtGrid *found, PtPlace place);
