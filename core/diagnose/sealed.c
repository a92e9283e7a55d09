/* sealed-region: open places that the start does not lead to, even with every door unlocked. */
#include "core/diagnose/rule.h"

void pt_check_sealed_regions(const PtTrip *trip)
{
    const PtSpace *space = trip->space;
    const guint8 *marks = trip->diagnosis->marks;
    g_autofree guint8 *sealed = g_malloc(space->n_places);
    /* Places that lead to an unreachable goal have been reported with that goal. */
    for (PtPlace place = 0; place < space->n_places; place++)
        sealed[place] = !trip->unlocked[place] && marks[place] != PT_RULE_UNREACHABLE + 1 &&
                        !pt_world_is_blocked(space->world, place) &&
                        pt_world_get_support(space->world, place) == PT_SUPPORT_FIRM;
    g_autoptr(GPtrArray) regions = pt_split_places(space, sealed);
    PT_EACH_POINTER (GArray, region, regions) {
        const PtWords size = pt_world_say_count(space->world, region->len);
        g_autofree char *first = pt_world_name_place(space->world, pt_places_get(region, 0));
        pt_report(trip, PT_RULE_SEALED_REGION, g_array_ref(region),
                  g_strdup_printf(_("A region of %s is sealed off."), size.text),
                  g_strdup_printf(_("Nothing leads from the start to %s."), first));
    }
}
