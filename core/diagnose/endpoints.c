/* blocked-endpoint: a start or a goal inside a wall. */
#include "core/base/words.h"
#include "core/diagnose/rule.h"

static char *explain_spot(const PtSpot *spot, const char *name)
{
    return g_strdup_printf(spot->is_blocked ? _("The character does not fit anywhere around %s.")
                                            : _("There is no ground below %s."),
                           name);
}

static void check(const PtTrip *trip, PtPlace place, gboolean is_start)
{
    const PtWorld *world = trip->space->world;
    const PtLevel *level = pt_world_as_level(world);
    const PtSpot *spot = level ? pt_level_get_spot(level, place) : NULL;
    if (!pt_world_is_blocked(world, place) && !(spot && is_start))
        return;
    g_autofree char *name = pt_world_name_place(world, place);
    PtFinding *finding = pt_report(
        trip, PT_RULE_BLOCKED_ENDPOINT, pt_places_new_one(place),
        trip->agent ? g_strdup_printf(is_start ? _("The start of %s is blocked.")
                                               : _("The goal of %s is blocked."),
                                      trip->agent)
                    : g_strdup(is_start ? _("The start is blocked.") : _("The goal is blocked.")),
        spot ? explain_spot(spot, name)
             : g_strdup_printf(is_start
                                   ? _("Nobody can stand at %s. Move the start, or open that %s.")
                                   : _("Nobody can stand at %s. Move the goal, or open that %s."),
                               name, _(world->klass->noun)));
    if (!level)
        finding->fix = (PtFix){PT_FIX_OPEN, pt_places_new_one(place)};
}

void pt_check_endpoints(const PtTrip *trip)
{
    check(trip, trip->start, TRUE);
    for (guint i = 0; i < trip->goals->len; i++) {
        if (pt_places_get(trip->goals, i) != trip->start)
            check(trip, pt_places_get(trip->goals, i), FALSE);
    }
}
