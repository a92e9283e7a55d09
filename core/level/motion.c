#include "core/level/motion.h"

const PtName pt_motion_names[] = {
    [PT_MOTION_WALK] = {"walk", "Walk"},    [PT_MOTION_JUMP] = {"jump", "Jump"},
    [PT_MOTION_FALL] = {"fall", "Fall"},    [PT_MOTION_DROP] = {"drop", "Drop"},
    [PT_MOTION_CLIMB] = {"climb", "Climb"}, {NULL, NULL},
};

PtPoint pt_motion_locate(const PtMotion *motion, double time)
{
    if (time >= motion->duration)
        return motion->to;
    if (motion->air_time == 0)
        return pt_point_mix(motion->from, motion->to, time / motion->duration);
    guint next = 1;
    while (pt_motion_get_knot(motion, next).time <= time)
        next++;
    const PtKnot a = pt_motion_get_knot(motion, next - 1);
    const PtKnot b = pt_motion_get_knot(motion, next);
    const double flown = CLAMP(time - motion->takeoff, 0, motion->air_time);
    return (PtPoint){a.x + (b.x - a.x) * (time - a.time) / (b.time - a.time),
                     motion->from.y + flown * (motion->launch - motion->gravity * flown / 2)};
}
