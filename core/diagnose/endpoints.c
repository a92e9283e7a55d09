/* blocked-endpoint: a start or a goal inside a wall. */
#include "core/diagnose/rule.h"

static void check(const PtTrip *trip, PtPlace place, gboolean is_start)
{
    const PtWorld *world = trip->space->world;
    const PtSupport support = pt_world_get_support(world, place);
    if (!pt_world_is_blocked(world, place) && (support == PT_SUPPORT_FIRM || !is_start))
        return;
    /* The tour says what can be reached only through a hazard. */
    if (trip->is_toured && pt_world_get_rules(world)->is_in_hazard &&
        pt_world_get_rules(world)->is_in_hazard(world, place))
        return;
    g_autofree char *name = pt_world_name_place(world, place);
    char *headline = NULL;
    if (trip->agent)
        headline = g_strdup_printf(is_start ? _("The start of %s is blocked.")
                                            : _("The goal of %s is blocked."),
                                   trip->agent);
    else
        headline = g_strdup(is_start ? _("The start is blocked.") : _("The goal is blocked."));
    char *cause = NULL;
    if (support == PT_SUPPORT_FIRM)
        cause =
            g_strdup_printf(is_start ? _("Nobody can stand at %s. Move the start, or open that %s.")
                                     : _("Nobody can stand at %s. Move the goal, or open that %s."),
                            name, _(world->klass->noun));
    else
        cause = g_strdup_printf(support == PT_SUPPORT_IN_SOLID
                                    ? _("The character does not fit anywhere around %s.")
                                    : _("There is no ground below %s."),
                                name);
    PtFinding *finding =
        pt_report(trip, PT_RULE_BLOCKED_ENDPOINT, pt_places_new_one(place), headline, cause);
    if (pt_world_get_rules(world)->apply_fix && !pt_world_has(world, PT_WORLD_BAKED))
        finding->fix = (PtFix){PT_FIX_OPEN, pt_places_new_one(place)};
}

void pt_check_endpoints(const PtTrip *trip)
{
    check(trip, trip->start, TRUE);
    PT_EACH_PLACE (place, trip->goals) {
        if (place != trip->start)
            check(trip, place, FALSE);
    }
}
