/* The true cost to the goals from any place with any keys. A search would try every place with
 * every set of keys. This finds the ways to the landmarks once (the goals, the keys and the far
 * sides of locks), and tries the sets of keys on those alone. Once filled it is immutable, and safe
 * on any thread. */
#pragma once

#include "core/base/cancel.h"
#include "core/world/states.h"

typedef struct PtKeyEstimate PtKeyEstimate;

/* Only finds the landmarks. No cost may be negative, and `goals` is PtPlace. Borrows the space.
 * NULL if there are too many. */
PtKeyEstimate *pt_key_estimate_new(const PtSpace *space, const GArray *goals);
void pt_key_estimate_free(PtKeyEstimate *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtKeyEstimate, pt_key_estimate_free)

/* About how many steps of a search take half as long as filling it. */
guint64 pt_key_estimate_get_worth(const PtKeyEstimate *self);

/* FALSE if there is no memory for it, or it was cancelled. */
gboolean pt_key_estimate_fill(PtKeyEstimate *self, PtCancel *cancel);

/* `at` holds any key that lies there. PT_COST_INFINITE if there is no way. */
PtCost pt_key_estimate_get(const PtKeyEstimate *self, PtKeyedPlace at);
