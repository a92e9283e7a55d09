/* unreachable: no way to any goal, even with every door unlocked. */
#include "core/diagnose/rule.h"

static char *explain(const PtTrip *trip, const GArray *beyond, guint n_reached)
{
    const PtWorld *world = trip->space->world;
    if (pt_world_has(world, PT_WORLD_BAKED))
        return NULL;

    const PtWords size = pt_world_say_count(world, MIN(n_reached, beyond->len));
    if (!pt_world_has(world, PT_WORLD_CELLS) && trip->reach.layers)
        return g_strdup_printf(n_reached < beyond->len
                                   ? _("The start leads to only %s, itself included.")
                                   : _("It can be reached from only %s, itself included."),
                               size.text);
    return g_strdup_printf(n_reached < beyond->len
                               ? _("The start is shut in a sealed region of %s.")
                               : _("It lies in a sealed region of %s."),
                           size.text);
}

static char *make_headline(const PtTrip *trip)
{
    if (trip->agent)
        return g_strdup_printf(trip->chases ? _("%s cannot reach its target.")
                                            : _("%s cannot reach its goal."),
                               trip->agent);
    return pt_trip_say_failure(trip);
}

void pt_check_unreachable(const PtTrip *trip)
{
    g_autoptr(GArray) beyond = pt_places_new();
    PT_EACH_PLACE (place, trip->goals) {
        if (!pt_world_is_blocked(trip->space->world, place))
            g_array_append_val(beyond, place);
    }
    if (beyond->len == 0 || pt_places_meet(beyond, trip->unlocked))
        return;
    GArray *goals = g_array_copy(
        pt_world_has(trip->space->world, PT_WORLD_BAKED) ? (GArray *)trip->given_goals : beyond);
    g_autofree guint8 *seen = g_malloc0(trip->space->n_places);
    pt_flood(trip->space, PT_BACKWARD, PT_ALL_KEYS, beyond, seen);
    guint n_reached = 0;
    for (PtPlace place = 0; place < trip->space->n_places; place++)
        n_reached += trip->unlocked[place];
    g_autofree char *why = explain(trip, beyond, n_reached);
    g_autofree char *remedy = NULL;
    const PtFix fix = pt_find_fix(trip, &remedy);
    PtFinding *finding = pt_report(trip, PT_RULE_UNREACHABLE, goals, make_headline(trip),
                                   why ? g_strjoin(" ", why, remedy, NULL) : g_strdup(remedy));
    pt_report_fix(trip, finding, fix);
    /* Otherwise one walled-in enemy would mark the whole level as unreachable. */
    const gboolean is_enemy = trip->agent && trip->diagnosis->document->start != PT_NO_PLACE;
    const guint8 *area = is_enemy && n_reached < beyond->len ? trip->unlocked : seen;
    for (PtPlace place = 0; place < trip->space->n_places; place++) {
        if (area[place])
            trip->diagnosis->marks[place] = PT_RULE_UNREACHABLE + 1;
    }
}
