#include "core/world/platformer/motion.h"
#include "core/base/words.h"

const PtName pt_motion_names[] = {
    [PT_MOTION_WALK] = {"walk", N_("Walk")},
    [PT_MOTION_JUMP] = {"jump", N_("Jump")},
    [PT_MOTION_FALL] = {"fall", N_("Fall")},
    [PT_MOTION_DROP] = {"drop", N_("Drop")},
    [PT_MOTION_CLIMB] = {"climb", N_("Climb")},
    [PT_MOTION_TELEPORT] = {"teleport", N_("Teleport")},
    {NULL, NULL},
};

static double get_arc_rise(const PtMotion *motion, double flown)
{
    return flown * (motion->launch - motion->gravity * flown / 2);
}

static double get_rise(const PtMotion *motion, double flown)
{
    const double n_done =
        motion->n_air_jumps > 0 ? fmin(floor(flown / motion->arc_time), motion->n_air_jumps) : 0;
    return n_done * get_arc_rise(motion, motion->arc_time) +
           get_arc_rise(motion, flown - n_done * motion->arc_time);
}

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
    const double x = a.x + (b.x - a.x) * (time - a.time) / (b.time - a.time);
    /* The run to the lip may be downhill, so heights are reckoned back from the landing. */
    const double lip = motion->to.y - get_rise(motion, motion->air_time);
    return (PtPoint){x,
                     time < motion->takeoff
                         ? motion->from.y + (lip - motion->from.y) * time / motion->takeoff
                         : lip + get_rise(motion, MIN(time - motion->takeoff, motion->air_time))};
}
