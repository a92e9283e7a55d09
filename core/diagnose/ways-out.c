/* no-way-out: an entrance from which no exit or link can be reached. */
#include "core/diagnose/tour.h"

static void report(const PtTour *self, const PtEntrance *entrance, PtPlace place,
                   const GArray *ways_out)
{
    PtTarget subject = {entrance->mark};
    g_autoptr(GPtrArray) group = g_ptr_array_new();
    g_autofree char *where = pt_source_name_cell(self->level->source, entrance->mark.cell);
    if (pt_tour_excuses(self, PT_RULE_NO_WAY_OUT, &subject))
        return;
    g_ptr_array_add(group, &subject);
    PtTrip trip = self->trip;
    trip.start = place;
    trip.goals = trip.given_goals = ways_out;
    g_auto(PtReach) reach = pt_reach_explore(trip.space, pt_trip_get_walk(&trip));
    trip.reach = reach;
    char *cause = NULL;
    const PtFix fix = ways_out->len > 0 ? pt_find_fix(&trip, &cause) : (PtFix){PT_FIX_NONE};
    PtFinding *finding = pt_tour_report(
        self, PT_RULE_NO_WAY_OUT, group,
        entrance->from ? g_strdup_printf(_("There is no way out for one who comes from %s to %s."),
                                         entrance->from, where)
                       : g_strdup_printf(_("There is no way out from the entrance at %s."), where),
        cause
            ? cause
            : g_strdup(_("The map has no exit or link. That is right only where the game ends.")));
    finding->fix = fix;
    if (ways_out->len == 0 && !(self->around && self->around->knows_start))
        finding->severity = PT_SEVERITY_WARNING;
}

void pt_check_ways_out(const PtTour *self)
{
    const PtSpace *space = self->level->space;
    g_autoptr(GArray) ways_out = pt_places_new();
    gboolean has_any = FALSE;
    PT_EACH (const PtTarget, target, self->level->targets) {
        has_any |= pt_target_is_way_out(target);
        if (pt_target_is_way_out(target))
            g_array_append_vals(ways_out, target->touches->data, target->touches->len);
    }
    /* A way out that cannot be reached has been reported, with the same fix. */
    if (!self->checks_exits || self->misses_way_out || (has_any && ways_out->len == 0) ||
        (self->around && self->around->has_script_out))
        return;
    g_autofree guint8 *settled = pt_flood_from(space, PT_BACKWARD, PT_ALL_KEYS, ways_out);
    PT_EACH (const PtEntrance, entrance, self->entrances) {
        const PtPlace place =
            pt_mark_find_landing(&entrance->mark, self->level->source, space->world);
        if (settled[place] || (!has_any && !entrance->from))
            continue;
        report(self, entrance, place, ways_out);
        g_autoptr(GArray) region = pt_places_new_one(place);
        pt_flood(space, PT_FORWARD | PT_BACKWARD, PT_ALL_KEYS, region, settled);
        if (!has_any)
            return;
    }
}
