/* The player: the same physics as the links, driven by keys. */
#pragma once

#include "core/world/platformer/platformer.h"

typedef enum {
    PT_KEY_LEFT = 1 << 0,
    PT_KEY_RIGHT = 1 << 1,
    PT_KEY_UP = 1 << 2, /* climbs at a ladder, and otherwise jumps */
    PT_KEY_DOWN = 1 << 3,
    PT_KEY_JUMP = 1 << 4, /* letting go cuts the jump short */
} PtControls;

typedef enum {
    PT_FOOTING_GROUND,
    PT_FOOTING_AIR,
    PT_FOOTING_LADDER,
} PtFooting;

typedef struct {
    PtPoint position;
    double rising; /* its speed upward */
    PtFooting footing;
    gboolean spent;  /* the key that is down has had its jump */
    int n_air_jumps; /* since it left the ground */
} PtBody;

PtBody pt_body_new(const PtPlatformer *platformer, PtPlace place);

void pt_body_advance(PtBody *body, const PtPlatformer *platformer, PtControls controls,
                     double seconds);

gboolean pt_body_touches_hazard(const PtBody *body, const PtPlatformer *platformer);
