/* diagonal-gap: the goal can be reached only by squeezing between two corners. */
#include "core/diagnose/rule.h"

void pt_check_diagonal_gaps(const PtTrip *trip)
{
    const PtWorld *world = trip->space->world;
    const PtCells cells = pt_world_get_cells(world);
    /* The other movement rules all reach the same cells. Squeezing reaches those and perhaps more.
     */
    if (!cells.legend || cells.moves == PT_MOVES_HEX || trip->goals->len == 0 ||
        trip->arrives != (cells.moves == PT_MOVES_8_SQUEEZE))
        return;
    g_autoptr(PtWorld) other = pt_world_ref(world);
    pt_world_set_movement(&other, trip->arrives ? PT_MOVES_4 : PT_MOVES_8_SQUEEZE,
                          cells.agent_size);
    g_autoptr(PtSpace) space = pt_space_new(other, "", NULL);
    g_auto(PtReach) reach = pt_reach_explore(space, pt_walk_from(trip->start));
    if (pt_places_meet(trip->goals, reach.places) == trip->arrives)
        return;
    const guint8 *strict = trip->arrives ? reach.places : trip->reach.places;
    g_auto(PtResult) squeezed =
        pt_find_cheapest(trip->arrives ? world : other, trip->start, trip->goals, trip->cancel);
    GArray *gap = pt_places_new();
    for (guint i = 1; i < squeezed.path->len && gap->len == 0; i++) {
        const PtWaypoint *step = &g_array_index(squeezed.path, PtWaypoint, i - 1);
        if (!strict[step[1].place])
            g_array_append_vals(gap, (const PtPlace[]){step[0].place, step[1].place}, 2);
    }
    g_autofree char *names = pt_list_places(world, gap);
    pt_report(trip, PT_RULE_DIAGONAL_GAP, gap, g_strdup(_("The way depends on the corner rule.")),
              g_strdup_printf(trip->arrives
                                  ? _("Only an agent that squeezes between corners gets through at "
                                      "%s. Under this map's rule it does.")
                                  : _("Only an agent that squeezes between corners gets through at "
                                      "%s. Under this map's rule it does not."),
                              names));
}
