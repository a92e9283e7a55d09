/* expectation: what the document says must hold. */
#include "core/diagnose/rule.h"

/* Costs are sums of doubles. */
#define SLACK 1e-9

static char *check_key(const PtTrip *trip, const char *name, PtPlace from, const GArray *goals)
{
    const PtSpace *space = trip->space;
    for (guint key = 0; key < space->n_keys; key++) {
        if (g_str_equal(space->key_names[key], name))
            return pt_can_reach(space, (PtWalk){from, PT_NO_PLACE, (PtKeys)(1U << key)}, goals)
                       ? g_strdup("There is a way without that key.")
                       : NULL;
    }
    return g_strdup("There is no such key or lock.");
}

/* Why it does not hold, or NULL. Its ends are appended to `places`. */
static char *check(const PtTrip *trip, const PtExpectation *expected, GArray *places)
{
    const PtWorld *world = trip->space->world;
    g_autoptr(GError) error = NULL;
    const PtPlace from =
        expected->from ? pt_world_parse_place(world, expected->from, &error) : trip->start;
    g_autoptr(GArray) goals =
        expected->to && !error
            ? pt_places_new_one(pt_world_parse_place(world, expected->to, &error))
            : g_array_copy((GArray *)trip->goals);
    if (error || from == PT_NO_PLACE || goals->len == 0)
        return g_strdup_printf("It cannot be checked: %s.",
                               error ? error->message : "the start or the goal is missing");
    g_array_append_val(places, from);
    g_array_append_vals(places, goals->data, goals->len);
    g_auto(PtResult) way = pt_find_cheapest(world, from, goals, trip->cancellable);
    if (way.outcome == PT_OUTCOME_RUNNING || way.outcome >= PT_OUTCOME_STEP_LIMIT)
        return g_strdup("It cannot be checked: the search reached its limit.");
    if (way.outcome != PT_OUTCOME_FOUND)
        return expected->never ? NULL : g_strdup("There is no way.");
    if (expected->never || way.cost > expected->within * (1 + SLACK))
        return g_strdup_printf("The cheapest way costs %s.", pt_number_rounded(way.cost, 4).text);
    return expected->needs ? check_key(trip, expected->needs, from, goals) : NULL;
}

void pt_check_expectations(const PtTrip *trip)
{
    const PtChecks *checks = &trip->diagnosis->document->checks;
    if (pt_source_lacks_walls(trip->diagnosis->document->source, trip->space->world))
        pt_report(trip, PT_RULE_EXPECTATION, pt_places_new(), g_strdup("The map has no walls."),
                  g_strdup("Nothing in its source is set to block. Choose what does, on the Edit page."));
    if (checks->fault)
        pt_report(trip, PT_RULE_EXPECTATION, pt_places_new(),
                  g_strdup("The document's checks cannot be read."),
                  g_strconcat(checks->fault, ".", NULL));
    for (guint i = 0;
         i < checks->expectations->len && !g_cancellable_is_cancelled(trip->cancellable); i++) {
        const PtExpectation *expected = &g_array_index(checks->expectations, PtExpectation, i);
        g_autoptr(GArray) places = pt_places_new();
        g_autofree char *wanted = pt_expectation_describe(expected);
        char *cause = check(trip, expected, places);
        if (cause)
            pt_report(trip, PT_RULE_EXPECTATION, g_steal_pointer(&places),
                      g_strdup_printf("“%s” does not hold.", wanted), cause);
    }
}
