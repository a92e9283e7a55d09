/* blocked-endpoint: a start or a goal inside a wall. */
#include "core/diagnose/rule.h"

static void check(const PtTrip *trip, PtPlace place, const char *role)
{
    const PtWorld *world = trip->space->world;
    if (!pt_world_is_blocked(world, place))
        return;
    g_autofree char *name = pt_world_name_place(world, place);
    PtFinding *finding =
        pt_report(trip, PT_RULE_BLOCKED_ENDPOINT, pt_places_new_one(place),
                  g_strdup_printf("The %s%s%s is blocked.", role, trip->agent ? " of " : "",
                                  trip->agent ? trip->agent : ""),
                  g_strdup_printf("Nobody can stand at %s. Move the %s, or open that %s.", name,
                                  role, world->klass->noun));
    finding->fix = (PtFix){PT_FIX_OPEN, pt_places_new_one(place)};
}

void pt_check_endpoints(const PtTrip *trip)
{
    check(trip, trip->start, "start");
    for (guint i = 0; i < trip->goals->len; i++) {
        if (pt_places_get(trip->goals, i) != trip->start)
            check(trip, pt_places_get(trip->goals, i), "goal");
    }
}
