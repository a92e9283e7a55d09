#include "core/diagnose/rule.h"

#define MOST_PLACES_NAMED 4

PtFinding *pt_diagnosis_add(PtDiagnosis *self, PtRule rule, GArray *places, char *headline,
                            char *cause)
{
    PtFinding *finding = g_new0(PtFinding, 1);
    finding->severity = pt_rule_get_severity(rule);
    finding->rule = rule;
    finding->headline = headline;
    finding->cause = cause;
    finding->places = places;
    finding->anchors = g_array_append_vals(pt_places_new(), places->data, MIN(places->len, 1));
    g_ptr_array_add(self->findings, finding);
    return finding;
}

gboolean pt_trip_has_own_places(const PtTrip *trip)
{
    const PtWorld *world = trip->diagnosis->document->world;
    return !pt_world_has(world, PT_WORLD_BAKED) || trip->space->world == world;
}

static PtPlace carry_place(const PtTrip *trip, PtPlace place)
{
    const PtWorld *world = trip->diagnosis->document->world;
    return pt_trip_has_own_places(trip)
               ? place
               : pt_world_get_rules(world)->find_nearest(
                     world, pt_world_get_position(trip->space->world, place));
}

guint8 *pt_trip_carry_set(const PtTrip *trip, const guint8 *set)
{
    const PtWorld *world = trip->diagnosis->document->world;
    const PtWorldRules *kind = pt_world_get_rules(world);
    if (pt_trip_has_own_places(trip))
        return g_memdup2(set, trip->space->n_places);
    guint8 *carried = g_malloc0(pt_world_count_places(world));
    for (PtPlace place = 0; place < pt_world_count_places(world); place++)
        carried[place] =
            set[kind->find_nearest(trip->space->world, pt_world_get_position(world, place))];
    return carried;
}

PtFinding *pt_report(const PtTrip *trip, PtRule rule, GArray *places, char *headline, char *cause)
{
    PT_EACH (PtPlace, place, places)
        *place = carry_place(trip, *place);
    PtFinding *finding = pt_diagnosis_add(trip->diagnosis, rule, places, headline, cause);
    /* Without its number, which changes when another is added. */
    g_autofree char *name = g_strdup(trip->agent);
    for (gsize i = name ? strlen(name) : 0; i > 0 && strchr("0123456789 ", name[i - 1]); i--)
        name[i - 1] = '\0';
    finding->what = g_intern_string(name);
    return finding;
}

void pt_report_too_many_keys(const PtTrip *trip)
{
    pt_report_note(trip, _("The routes cannot be checked: one-way moves let the keys be picked "
                           "up in too many combinations."));
}

void pt_report_fix(const PtTrip *trip, PtFinding *finding, PtFix fix)
{
    finding->fix = fix;
    const PtPlace anchor =
        carry_place(trip, trip->is_for_exit ? pt_places_get(trip->given_goals, 0) : trip->start);
    g_array_append_val(g_array_set_size(finding->anchors, 0), anchor);
}

char *pt_trip_say_failure(const PtTrip *trip)
{
    if (!trip->is_for_exit)
        return g_strdup(trip->failure ? trip->failure : _("The goal cannot be reached."));
    g_autofree char *name = pt_list_places(trip->space->world, trip->given_goals);
    return g_strdup_printf(_("The exit at %s cannot be reached."), name);
}

void pt_report_note(const PtTrip *trip, const char *sentence)
{
    if (!g_ptr_array_find_with_equal_func(trip->diagnosis->notes, sentence, g_str_equal, NULL))
        g_ptr_array_add(trip->diagnosis->notes, g_strdup(sentence));
}

PtResult pt_find_cheapest(const PtWorld *world, PtPlace start, const GArray *goals,
                          PtCancel *cancel)
{
    g_autoptr(PtRun) run =
        pt_run_new_cheapest(world, (PtQuery){start, (const PtPlace *)goals->data, goals->len},
                            (PtRunControl){.cancel = cancel});
    if (!run)
        return (PtResult){PT_OUTCOME_RUNNING, .path = pt_array_new(PtWaypoint)};
    PtResult result = run->result;
    result.path = g_array_ref(result.path);
    return result;
}

PtDocument *pt_try_design(const PtTrip *trip, const PtDesign *design)
{
    g_autoptr(PtWorld) world = pt_platformer_bake(design, (PtBakeControl){trip->cancel}, NULL);
    if (!world || pt_world_count_places(world) == 0)
        return NULL;
    g_autoptr(PtDocument) tried = pt_document_new(trip->space->world);
    tried->start = trip->start;
    g_array_append_vals(tried->goals, trip->given_goals->data, trip->given_goals->len);
    pt_document_replace_world(tried, world);
    g_autoptr(PtSpace) space = pt_space_new(world, "", NULL);
    g_autoptr(GArray) arrivals =
        pt_space_list_arrivals(space, (const PtPlace *)tried->goals->data, tried->goals->len);
    return pt_can_reach(space, pt_walk_from(pt_space_find_room(space, tried->start)), arrivals)
               ? g_steal_pointer(&tried)
               : NULL;
}

char *pt_list_places(const PtWorld *world, const GArray *places)
{
    GString *text = g_string_new(NULL);
    const guint named = places->len > MOST_PLACES_NAMED ? MOST_PLACES_NAMED - 1 : places->len;
    for (guint i = 0; i < named; i++) {
        g_autofree char *name = pt_world_name_place(world, pt_places_get(places, i));
        const char *separator = ", ";
        if (i == 0)
            separator = "";
        else if (i + 1 == places->len)
            separator = _(" and ");
        g_string_append_printf(text, "%s%s", separator, name);
    }
    if (named < places->len)
        g_string_append_printf(text, _(" and %s more"),
                               pt_number_grouped(places->len - named).text);
    return g_string_free(text, FALSE);
}

char *pt_list_walls(const PtTrip *trip, const GArray *cells)
{
    g_autofree char *names = pt_list_places(trip->space->world, cells);
    const PtSource *source = trip->diagnosis->document->source;
    const char *maker = cells->len > 0 && cells->len <= MOST_PLACES_NAMED
                            ? pt_source_blame_wall(source, pt_places_get(cells, 0))
                            : NULL;
    for (guint i = 1; maker && i < cells->len; i++)
        maker = pt_source_blame_wall(source, pt_places_get(cells, i)) == maker ? maker : NULL;
    return maker ? g_strdup_printf(_("%s in “%s”"), names, maker) : g_steal_pointer(&names);
}
