/* Which moves each cell of a grid allows. */
#pragma once

#include "core/world/grid/compass.h"

/* By place, a bit for each PtDirection of `order` that can be taken. The caller frees it. */
guint8 *pt_grid_find_exits(const PtGrid *grid, const PtCompassOrder *order);
