/* What keeps a platformer's start from its goals. Search and Diagnose both tell this. */
#pragma once

#include "core/world/platformer/attempt.h"

typedef struct {
    PtPlace from, to;   /* the flight that is to blame; PT_NO_PLACE if there is no one such */
    double jump_height; /* the least, to 0.05, with which there is a way; or 0 */
} PtShortfall;

#define PT_NO_SHORTFALL ((PtShortfall){PT_NO_PLACE, PT_NO_PLACE, 0})

/* For a start that leads to none of the goals, which are PtPlace. Bakes the level about a dozen
 * times. */
PtShortfall pt_platformer_find_shortfall(const PtPlatformer *platformer, PtPlace start,
                                         const GArray *goals, PtCancel *cancel);

/* The flight to blame, with the shortfall's jump height as the one that it needs. */
PtAttempt pt_shortfall_get_attempt(const PtShortfall *shortfall, const PtPlatformer *platformer);

/* NULL if baking fails. */
PtWorld *pt_platformer_with_jump_height(const PtPlatformer *platformer, double height,
                                        PtCancel *cancel);
