/* The true cost to the goals from any place with any keys. A search would try every place with
 * every set of keys. This finds the ways to the landmarks once (the goals, the keys and the far
 * sides of locks), and tries the sets of keys on those alone. Immutable, and safe on any thread. */
#pragma once

#include "core/world/states.h"

typedef struct PtKeyEstimate PtKeyEstimate;

/* No cost may be negative. `goals` is PtPlace. NULL if there are too many landmarks. */
PtKeyEstimate *pt_key_estimate_new(const PtSpace *space, const GArray *goals);
void pt_key_estimate_free(PtKeyEstimate *self);

/* `at` holds any key that lies there. PT_COST_INFINITE if there is no way. */
PtCost pt_key_estimate_get(const PtKeyEstimate *self, PtKeyedPlace at);
