/* One try at getting straight from a node to another, and what comes of it. */
#pragma once

#include "core/world/platformer/platformer.h"

typedef enum {
    PT_ATTEMPT_LINKED,
    PT_ATTEMPT_SAME_SURFACE, /* so a row of links leads there */
    PT_ATTEMPT_POSSIBLE,     /* but other links do as well, so it was not baked */
    PT_ATTEMPT_TOO_HIGH,
    PT_ATTEMPT_TOO_DEEP,
    PT_ATTEMPT_TOO_FAR,
    PT_ATTEMPT_CEILING,
    PT_ATTEMPT_WALL,
    PT_ATTEMPT_LANDS, /* on something else first */
} PtAttemptOutcome;

static inline gboolean pt_attempt_succeeds(PtAttemptOutcome outcome)
{
    return outcome == PT_ATTEMPT_LINKED || outcome == PT_ATTEMPT_SAME_SURFACE ||
           outcome == PT_ATTEMPT_POSSIBLE;
}

static inline gboolean pt_attempt_is_obstructed(PtAttemptOutcome outcome)
{
    return outcome == PT_ATTEMPT_CEILING || outcome == PT_ATTEMPT_WALL ||
           outcome == PT_ATTEMPT_LANDS;
}

extern const PtName pt_attempt_names[];

typedef struct {
    PtAttemptOutcome outcome;
    PtMotion motion;
    double until; /* seconds into it at which it fails, or else its duration */
    /* The jump height, drop or distance in question, and what the character has. */
    double needed, available;
    /* If it is too high or too far, a jump height or a speed that has been tried and works; or 0.
     */
    double enough_height, enough_speed;
} PtAttempt;

/* `from` is a node; `to` may be a spot. */
PtAttempt pt_platformer_attempt(const PtPlatformer *self, PtPlace from, PtPlace to);

/* The lowest jump height, from `low` up to the character's, with which one flight leads from a node
 * to a position. */
double pt_platformer_find_least_jump(const PtPlatformer *self, PtPlace from, PtPoint to,
                                     double low);
