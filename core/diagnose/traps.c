/* one-way-trap: places that one can get into, and from which no goal can be reached. */
#include "core/diagnose/rule.h"

enum {
    UNREACHED,
    STUCK,
    LEADS_ON
};

static gboolean leads_to_more_keys(const PtSpace *space, const PtReach *reach, PtPlace place,
                                   guint keys, PtMove *moves)
{
    const guint n_moves = space->klass->get_successors(space, place, moves);
    for (guint k = 0; k < n_moves; k++) {
        const guint then = keys | space->klass->get_keys_at(space, moves[k].other);
        const guint8 *layer = g_ptr_array_index(reach->layers, then);
        if (then != keys && !(moves[k].lock & ~keys) && layer && layer[moves[k].other] == LEADS_ON)
            return TRUE;
    }
    return FALSE;
}

/* The layers with more keys must be done first. */
static void settle(const PtTrip *trip, const PtReach *reach, guint keys, guint8 *trapped)
{
    const PtSpace *space = trip->space;
    guint8 *layer = g_ptr_array_index(reach->layers, keys);
    g_autofree PtMove *moves = g_new(PtMove, space->max_moves + 1);
    g_autofree guint8 *seen = g_malloc(space->n_places);
    g_autoptr(GArray) exits = pt_places_new();
    PT_EACH_PLACE (place, trip->goals) {
        if (layer[place])
            g_array_append_val(exits, place);
    }
    for (PtPlace place = 0; place < space->n_places; place++) {
        seen[place] = layer[place] == UNREACHED;
        if (layer[place] && space->n_keys > 0 &&
            leads_to_more_keys(space, reach, place, keys, moves))
            g_array_append_val(exits, place);
    }
    pt_flood(space, PT_BACKWARD, (PtKeys)keys, exits, seen);
    for (guint i = 0; i < exits->len; i++)
        layer[pt_places_get(exits, i)] = LEADS_ON;
    for (PtPlace place = 0; place < space->n_places; place++)
        trapped[place] |= layer[place] == STUCK;
}

/* One with an entrance in it has no way out. */
static gboolean is_reported(const PtTrip *trip, const GArray *trap)
{
    for (guint i = 0; trip->others && i < trip->others->len; i++) {
        if (pt_places_have(trap, pt_places_get(trip->others, i)))
            return TRUE;
    }
    return FALSE;
}

void pt_check_traps(const PtTrip *trip)
{
    const PtSpace *space = trip->space;
    if (!trip->arrives || !trip->reach.layers)
        return;
    g_auto(PtReach) reach = pt_reach_explore(
        space, (PtWalk){trip->start, PT_NO_PLACE, .stops = trip->goals, trip->others, trip->held});
    g_autofree guint8 *trapped = g_malloc0(space->n_places);
    for (guint keys = reach.layers ? reach.layers->len : 0; keys-- > 0;) {
        if (g_ptr_array_index(reach.layers, keys))
            settle(trip, &reach, keys, trapped);
    }
    g_autofree guint8 *with_keys = pt_flood_from(space, PT_BACKWARD, PT_ALL_KEYS, trip->goals);
    g_autoptr(GPtrArray) traps = pt_split_places(space, trapped);
    PT_EACH_POINTER (GArray, trap, traps) {
        const PtWords size = pt_world_say_count(space->world, trap->len);
        g_autofree char *names = pt_list_places(space->world, trap);
        if (is_reported(trip, trap))
            continue;
        pt_report(trip, PT_RULE_ONE_WAY_TRAP, g_array_ref(trap),
                  g_strdup_printf(_("A trap of %s."), size.text),
                  g_strdup_printf(_("One can get to %s%s, but not on from there to the goal."),
                                  names,
                                  pt_places_meet(trap, with_keys) ? _(" without a key") : ""));
    }
}
