/* Steering through the air. Once the launch speed is chosen, the height at every moment is fixed,
 * so each obstacle forbids a range of x for a range of time. The flight is a taut line around those
 * blocks in the (time, x) plane that is never faster than the character. */
#pragma once

#include "core/world/platformer/design.h"
#include "core/world/platformer/meter.h"
#include "core/world/platformer/motion.h"

typedef struct {
    PtPoint from, to; /* of the flight itself */
    double launch;
    double left, right; /* between which it must stay */
    double margin;      /* seconds by which to keep clear of corners */
    gboolean drops;     /* through the one-way platforms that it starts on */
    guint n_air_jumps;
    double step; /* the height gained from each jump to the next */
} PtThrow;

/* Working memory. Use it from one thread at a time. */
typedef struct PtSteering PtSteering;

/* Borrows both. */
PtSteering *pt_steering_new(const PtPhysique *body, PtMeter *meter);
void pt_steering_free(PtSteering *self);

/* Sets the flight's `air_time`, `launch`, `arc_time` and knots, with times from take-off. FALSE if
 * there is no such flight. `obstacles` is an array of PtObstacle. */
gboolean pt_steering_find(PtSteering *self, const PtThrow *throw, const GArray *obstacles,
                          PtMotion *flight);
