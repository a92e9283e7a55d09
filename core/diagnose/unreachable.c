/* unreachable: no way to any goal, even with every door unlocked. */
#include "core/diagnose/rule.h"

static guint count_reached(const PtTrip *trip)
{
    guint count = 0;
    for (PtPlace place = 0; place < trip->space->n_places; place++)
        count += trip->unlocked[place];
    return count;
}

static guint count_leading(const PtTrip *trip, const GArray *goals)
{
    g_autofree guint8 *seen = g_malloc0(trip->space->n_places);
    g_autoptr(GArray) beyond = pt_places_new();
    PT_EACH_PLACE (place, goals) {
        if (!seen[place])
            g_array_append_val(beyond, place);
        seen[place] = 1;
    }
    pt_flood(trip->space, PT_BACKWARD, PT_ALL_KEYS, beyond, seen);
    return beyond->len;
}

char *pt_explain_isolation(const PtTrip *trip, const GArray *goals, guint count)
{
    const PtWorld *world = trip->space->world;
    if (pt_world_has(world, PT_WORLD_BAKED))
        return NULL;
    const guint n_reached = count_reached(trip);
    const guint n_leading = count_leading(trip, goals);
    const PtWords size = pt_world_say_count(world, MIN(n_reached, n_leading));
    if (!pt_world_has(world, PT_WORLD_CELLS) && trip->reach.layers)
        return g_strdup_printf(n_reached < n_leading
                                   ? _("The start leads to only %s, itself included.")
                                   : _("It can be reached from only %s, itself included."),
                               size.text);
    if (n_reached < n_leading)
        return g_strdup_printf(trip->around && !trip->agent
                                   ? _("The way in is shut in a sealed region of %s.")
                                   : _("The start is shut in a sealed region of %s."),
                               size.text);
    return g_strdup_printf(count > 1 ? _("The first lies in a sealed region of %s.")
                                     : _("It lies in a sealed region of %s."),
                           size.text);
}

static void mark(const PtTrip *trip, const guint8 *area)
{
    for (PtPlace place = 0; pt_trip_has_own_places(trip) && place < trip->space->n_places;
         place++) {
        if (area[place])
            trip->diagnosis->marks[place] = PT_RULE_UNREACHABLE + 1;
    }
}

void pt_trip_mark_unreachable(const PtTrip *trip, const GArray *goals)
{
    g_autofree guint8 *leading = pt_flood_from(trip->space, PT_BACKWARD, PT_ALL_KEYS, goals);
    mark(trip, leading);
}

static char *make_headline(const PtTrip *trip)
{
    if (trip->agent)
        return g_strdup_printf(trip->chases ? _("%s cannot reach its target.")
                                            : _("%s cannot reach its goal."),
                               trip->agent);
    return pt_trip_say_failure(trip);
}

/* An earlier finding whose fix would let this agent arrive too; or NULL. */
static PtFinding *find_same_cause(const PtTrip *trip)
{
    PT_EACH_POINTER (PtFinding, finding, trip->diagnosis->findings) {
        g_autoptr(PtSpace) mended = trip->agent && finding->rule == PT_RULE_UNREACHABLE
                                        ? pt_fix_try(trip, &finding->fix)
                                        : NULL;
        if (mended && pt_can_reach(mended, pt_trip_get_walk(trip), trip->goals))
            return finding;
    }
    return NULL;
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
    PtFinding *finding = find_same_cause(trip);
    if (finding) {
        finding->n_agents++;
        g_array_append_vals(finding->anchors, &trip->start, 1);
        return;
    }
    GArray *goals = g_array_copy(
        pt_world_has(trip->space->world, PT_WORLD_BAKED) ? (GArray *)trip->given_goals : beyond);
    g_autofree char *why = pt_explain_isolation(trip, beyond, 1);
    g_autofree char *remedy = NULL;
    const PtFix fix = pt_find_fix(trip, &remedy);
    finding = pt_report(trip, PT_RULE_UNREACHABLE, goals, make_headline(trip),
                        why ? g_strjoin(" ", why, remedy, NULL) : g_strdup(remedy));
    pt_report_fix(trip, finding, fix);
    /* Otherwise one walled-in enemy would mark the whole level as unreachable. */
    if (trip->agent && trip->diagnosis->document->start != PT_NO_PLACE &&
        count_reached(trip) < count_leading(trip, beyond))
        mark(trip, trip->unlocked);
    else
        pt_trip_mark_unreachable(trip, beyond);
}
