/* expectation: what the document says must hold. */
#include "core/diagnose/rule.h"

/* Costs are sums of doubles. */
#define SLACK 1e-9

static char *check_key(const PtTrip *trip, const char *name, PtPlace from, const GArray *goals)
{
    const PtSpace *space = trip->sized ? trip->sized : trip->space;
    g_autoptr(GArray) stances =
        space->n_keys > 0 ? pt_space_list_arrivals(space, (const PtPlace *)goals->data, goals->len)
                          : NULL;
    for (guint key = 0; key < space->n_keys; key++) {
        if (!g_str_equal(space->key_names[key], name))
            continue;
        g_auto(PtReach) reach = pt_reach_explore(
            space, (PtWalk){pt_space_find_room(space, from), PT_NO_PLACE, (PtKeys)(1U << key)});
        const char *reason = NULL;
        if (pt_places_meet(stances, reach.places))
            reason = _("There is a way without that key.");
        else if (reach.partial)
            reason = _("It cannot be checked: the keys combine in too many ways.");
        return g_strdup(reason);
    }
    return g_strdup(_("There is no such key or lock."));
}

/* Why it does not hold, or NULL. Its ends are appended to `places`. */
static char *check(const PtTrip *trip, const PtExpectation *expected, GArray *places)
{
    const PtDocument *document = trip->diagnosis->document;
    g_autoptr(PtWorld) world = pt_world_ref(document->world);
    g_autoptr(GError) error = NULL;
    const PtPlace from =
        expected->from ? pt_world_parse_marker(&world, expected->from, &error) : document->start;
    g_autoptr(GArray) goals =
        expected->to && !error
            ? pt_places_new_one(pt_world_parse_marker(&world, expected->to, &error))
            : g_array_copy(document->goals);
    if (error || from == PT_NO_PLACE || goals->len == 0)
        return g_strdup_printf(_("It cannot be checked: %s."),
                               error ? error->message : _("the start or the goal is missing"));
    for (guint i = 0; i <= goals->len; i++) {
        const PtPlace end = i == 0 ? from : pt_places_get(goals, i - 1);
        if (end < trip->space->n_places)
            g_array_append_val(places, end);
    }
    g_auto(PtResult) way = pt_find_cheapest(world, from, goals, trip->cancel);
    if (way.outcome == PT_OUTCOME_RUNNING || pt_outcome_is_limit(way.outcome))
        return g_strdup(_("It cannot be checked: the search reached its limit."));
    if (way.outcome == PT_OUTCOME_NEGATIVE_CYCLE)
        return g_strdup(_("It cannot be checked: there is a negative cycle."));
    /* An end that is open but too tight for a large agent is only out of its reach. */
    if ((way.outcome == PT_OUTCOME_START_BLOCKED && pt_world_is_blocked(world, from)) ||
        (way.outcome == PT_OUTCOME_GOAL_BLOCKED &&
         pt_world_is_blocked(world, pt_places_get(goals, 0))))
        return g_strdup(_("One of its ends is blocked."));
    if (way.outcome != PT_OUTCOME_FOUND)
        return expected->never ? NULL : g_strdup(_("There is no way."));
    if (expected->never || way.cost > expected->within * (1 + SLACK))
        return g_strdup_printf(_("The cheapest way costs %s."),
                               pt_number_rounded(way.cost, 4).text);
    return expected->needs ? check_key(trip, expected->needs, from, goals) : NULL;
}

void pt_check_expectations(const PtTrip *trip)
{
    const PtChecks *checks = &trip->diagnosis->document->checks;
    const gboolean lacks_walls =
        pt_source_lacks_walls(trip->diagnosis->document->source, trip->space->world);
    /* Among many maps one may well have none, which can then be accepted. */
    if (lacks_walls && trip->around)
        pt_report_note(trip, _("Nothing in the map is set to block, so it has no walls."));
    else if (lacks_walls)
        pt_report(trip, PT_RULE_EXPECTATION, pt_places_new(), g_strdup(_("The map has no walls.")),
                  g_strdup(_("Nothing in its source is set to block. Choose what does, under "
                             "“Walls and Layers of the Level”.")));
    if (trip->diagnosis->document->crowd_error)
        pt_report(trip, PT_RULE_EXPECTATION, pt_places_new(),
                  g_strdup(_("The document's agents cannot be read.")),
                  g_strconcat(trip->diagnosis->document->crowd_error, ".", NULL));
    if (checks->stray)
        pt_report(trip, PT_RULE_EXPECTATION, pt_places_new(),
                  g_strdup(_("A checking key is in the wrong place.")),
                  g_strdup_printf(_("%s. Expectations go in the list “expect” within “check”, and "
                                    "“agent_size” goes in “world”."),
                                  checks->stray));
    if (checks->error)
        pt_report(trip, PT_RULE_EXPECTATION, pt_places_new(),
                  g_strdup(_("The document's checks cannot be read.")),
                  g_strconcat(checks->error, ".", NULL));
    for (guint i = 0; i < checks->expectations->len && !pt_is_cancelled(trip->cancel); i++) {
        const PtExpectation *expected = &g_array_index(checks->expectations, PtExpectation, i);
        g_autoptr(GArray) places = pt_places_new();
        g_autofree char *wanted = pt_expectation_describe(expected);
        char *cause = check(trip, expected, places);
        if (cause)
            pt_report(trip, PT_RULE_EXPECTATION, g_steal_pointer(&places),
                      g_strdup_printf(_("“%s” does not hold."), wanted), cause);
    }
}
