/* sealed-region: open places that the start does not lead to, even with every door unlocked. */
#include "core/diagnose/rule.h"

/* In a level, whatever is in one has its own finding, and the rest is usually scenery. */
static void note_empty_regions(const PtTrip *trip, const GPtrArray *regions)
{
    GArray *places = pt_places_new();
    g_autoptr(GArray) firsts = pt_places_new();
    PT_EACH_POINTER (const GArray, region, regions) {
        g_array_append_vals(places, region->data, region->len);
        g_array_append_vals(firsts, region->data, 1);
    }
    const PtWords size = pt_world_say_count(trip->space->world, places->len);
    g_autofree char *where = pt_list_places(trip->space->world, firsts);
    char *headline = regions->len == 1
                         ? g_strdup_printf(_("A region of %s is sealed off."), size.text)
                         : g_strdup_printf(_("%s regions of %s in all are sealed off."),
                                           pt_number_grouped(regions->len).text, size.text);
    pt_report(trip, PT_RULE_SEALED_REGION, places, headline, g_strdup_printf(_("See %s."), where))
        ->severity = PT_SEVERITY_INFO;
}

void pt_check_sealed_regions(const PtTrip *trip)
{
    const PtSpace *space = trip->space;
    const guint8 *marks = pt_trip_has_own_places(trip) ? trip->diagnosis->marks : NULL;
    g_autofree guint8 *sealed = g_malloc(space->n_places);
    /* Places that lead to an unreachable goal have been reported with that goal. */
    for (PtPlace place = 0; place < space->n_places; place++)
        sealed[place] = !trip->unlocked[place] &&
                        !(marks && marks[place] == PT_RULE_UNREACHABLE + 1) &&
                        !pt_world_is_blocked(space->world, place) &&
                        pt_world_get_support(space->world, place) == PT_SUPPORT_FIRM;
    g_autoptr(GPtrArray) regions = pt_split_places(space, sealed);
    if (regions->len > 0 && pt_document_is_level(trip->diagnosis->document)) {
        note_empty_regions(trip, regions);
        return;
    }
    PT_EACH_POINTER (GArray, region, regions) {
        const PtWords size = pt_world_say_count(space->world, region->len);
        g_autofree char *first = pt_world_name_place(space->world, pt_places_get(region, 0));
        pt_report(trip, PT_RULE_SEALED_REGION, g_array_ref(region),
                  g_strdup_printf(_("A region of %s is sealed off."), size.text),
                  g_strdup_printf(_("Nothing leads from the start to %s."), first));
    }
}
