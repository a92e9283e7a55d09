/* Which links pass a locked door, and at which nodes a key is picked up. Baking treats doors as
 * air, so it makes no link that jumps over one. */
#pragma once

#include "core/world/platformer/platformer.h"

/* Both are NULL in a level without fittings. */
typedef struct {
    PtKeys *locks; /* by link */
    PtKeys *keys;  /* by place */
} PtFittings;

/* Adds the names to the space, which is of a level. */
PtFittings pt_fittings_new(PtSpace *space);
void pt_fittings_clear(PtFittings *fittings);

/* pt_platformer_list_takeoffs(), without those that have a locked door in between. */
void pt_platformer_list_clear_takeoffs(const PtPlatformer *platformer, PtPoint position,
                                       GArray *nodes);
