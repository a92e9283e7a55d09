/* How the character gets from one node to another. Times are in seconds from setting out. */
#pragma once

#include "core/base/names.h"
#include "core/world/types.h"

typedef enum {
    PT_MOTION_WALK,
    PT_MOTION_JUMP,
    PT_MOTION_FALL, /* off a ledge, or a ladder */
    PT_MOTION_DROP, /* through a one-way platform */
    PT_MOTION_CLIMB,
    PT_MOTION_TELEPORT,
    PT_N_MOTIONS,
} PtMotionKind;

extern const PtName pt_motion_names[];

/* Where the speed sideways changes. */
typedef struct {
    double time, x;
} PtKnot;

#define PT_MOST_KNOTS 12

typedef struct {
    PtMotionKind kind;
    PtPoint from, to;
    double duration;
    /* A flight may begin and end with a short run. Without one, `air_time` is 0 and the motion is a
     * straight line. */
    double takeoff, air_time;
    double launch, gravity;
    guint n_knots;
    PtKnot knots[PT_MOST_KNOTS]; /* between its ends, by time */
    /* Each jump in the air has the same launch speed, and comes `arc_time` after the one before. */
    guint n_air_jumps;
    double arc_time;
} PtMotion;

PtPoint pt_motion_locate(const PtMotion *motion, double time);

/* The knots with both ends, from 0 to n_knots + 1. */
static inline PtKnot pt_motion_get_knot(const PtMotion *motion, guint index)
{
    if (index == 0)
        return (PtKnot){0, motion->from.x};
    return index > motion->n_knots ? (PtKnot){motion->duration, motion->to.x}
                                   : motion->knots[index - 1];
}
