/* The cheapest route where there are keys. A search would try every cell with every set of keys.
 * This finds the ways between the landmarks once (the ends, the keys and the far sides of locks),
 * and tries the sets of keys on those alone. */
#pragma once

#include "core/search/search.h"

/* With fewer, a search is as quick. */
#define PT_FEWEST_KEYS_TO_ROUTE 3

/* FALSE if the problem does not suit it, or it was cancelled. Otherwise the caller clears `result`,
 * whose `expanded` is 0. */
gboolean pt_find_key_route(const PtProblem *problem, PtCancel *cancel, PtResult *result);
