/* The consolation for a goal that cannot be reached. */
#pragma once

#include "core/base/cancel.h"
#include "core/search/search.h"

/* The reachable place that is closest to a goal in a straight line, the cheapest among equals.
 * PT_NO_PLACE if the start is blocked, nodes lack positions or the work is cancelled. */
PtPlace pt_find_nearest_reachable(const PtProblem *problem, PtCancel *cancel);
