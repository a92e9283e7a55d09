/* Straight lines between the middles of square cells. */
#pragma once

#include "core/world/grid/grid-space.h"

/* The first cell that blocks the line, or PT_NO_PLACE. Between its ends a line passes only open
 * cells, so not doors. Through the very corner of a cell it obeys the rule for diagonal moves. */
PtPlace pt_sight_find_obstacle(const PtGridSpace *space, PtPlace from, PtPlace to);

/* The cost of the line on a uniform grid, in cost units. */
PtCost pt_sight_get_cost(const PtGridSpace *space, PtPlace from, PtPlace to);
