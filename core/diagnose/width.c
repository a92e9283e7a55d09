/* too-narrow: a smaller body would get to the goal, and this one does not. */
#include "core/diagnose/rule.h"

static void check_grid(const PtTrip *trip, int size)
{
    const PtSpace *sized = trip->sized;
    g_auto(PtReach) reach =
        pt_reach_explore(sized, pt_walk_from(pt_space_find_room(sized, trip->start)));
    if (reach.partial) {
        pt_report_note(trip,
                       _("The keys combine in too many ways for the agent's size to be checked."));
        return;
    }
    PT_EACH_PLACE (place, trip->goals) {
        const PtPlace goal = pt_space_find_room(sized, place);
        if (reach.places[goal] && !pt_space_is_shut(sized, goal))
            return;
    }
    g_auto(PtResult) small =
        pt_find_cheapest(trip->space->world, trip->start, trip->goals, trip->cancel);
    const GArray *route = small.path;
    PtPlace place = trip->start;
    /* Back from the goal, to the last cell of the route that the body gets to. */
    for (guint i = route->len; i-- > 0;) {
        const PtPlace passed = g_array_index(route, PtWaypoint, i).place;
        const PtPlace stance = pt_space_find_room(sized, passed);
        if (reach.places[stance] && !pt_space_is_shut(sized, stance))
            break;
        place = passed;
    }
    g_autofree char *name = pt_world_name_place(sized->world, place);
    PtFinding *finding = pt_report(
        trip, PT_RULE_TOO_NARROW, pt_places_new_one(place),
        g_strdup_printf(_("An agent of %d × %d cells does not get through."), size, size),
        g_strdup_printf(_("One of a single cell does, but there is no room for this one at %s."),
                        name));
    if (trip->is_for_exit)
        pt_report_fix(trip, finding, (PtFix){PT_FIX_NONE});
}

void pt_check_width(const PtTrip *trip)
{
    const PtWorldRules *kind = pt_world_get_rules(trip->space->world);
    const int size = trip->sized ? pt_world_get_agent_size(trip->sized->world) : 1;
    if (kind->check_size && !trip->arrives && trip->goals->len > 0)
        kind->check_size(trip);
    if (size > 1 && trip->arrives)
        check_grid(trip, size);
}
