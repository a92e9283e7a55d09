/* Moving AI scenarios, *.scen: queries on one map, with their optimal costs. */
#pragma once

#include "core/io/input.h"
#include "core/search/batch.h"
#include "core/world/grid/grid.h"

/* An array of at least one PtTask, each checked against `grid`. The caller frees it. */
GArray *pt_scenario_read(const PtInput *input, const PtWorld *world, GError **error);
