/* choke-point: places on every route from the start to a goal. */
#include "core/diagnose/rule.h"

/* The most places to visit when candidates must be tested one by one, which only happens with keys.
 */
#define BUDGET 30000000

/* A part of the route on which no key is picked up, so that it passes no place twice. */
typedef struct {
    const PtWaypoint *first;
    guint length;
    const GArray *other_ends; /* as good as its last place; or NULL */
} Leg;

/* Floods from each place of the leg in turn, without crossing the leg. A place is a cut vertex if
 * no flood from before it has reached past it. */
static void mark_cuts(const PtSpace *space, Leg leg, guint8 *cuts)
{
    const guint32 flooded = G_MAXUINT32;
    g_autofree guint32 *ranks = g_new0(guint32, space->n_places);
    g_autofree PtMove *moves = g_new(PtMove, space->max_moves + 1);
    g_autoptr(GArray) queue = pt_places_new();
    for (guint i = 0; leg.other_ends && i < leg.other_ends->len; i++)
        ranks[pt_places_get(leg.other_ends, i)] = leg.length + 1;
    for (guint i = 0; i < leg.length; i++)
        ranks[leg.first[i].place] = i + 1;
    guint32 farthest = 0;
    for (guint i = 0; i < leg.length; i++) {
        cuts[leg.first[i].place] |= farthest <= i + 1;
        g_array_append_val(g_array_set_size(queue, 0), leg.first[i].place);
        for (guint at = 0; at < queue->len && farthest < leg.length; at++) {
            const guint n_moves =
                space->klass->get_successors(space, pt_places_get(queue, at), moves);
            for (guint k = 0; k < n_moves; k++) {
                guint32 *rank = &ranks[moves[k].other];
                if (*rank == flooded || (moves[k].lock & ~leg.first->keys))
                    continue;
                farthest = MAX(farthest, *rank);
                if (*rank == 0) {
                    *rank = flooded;
                    g_array_append_val(queue, moves[k].other);
                }
            }
        }
    }
}

static void mark_candidates(const PtTrip *trip, guint8 *cuts)
{
    const PtWaypoint *route = (const PtWaypoint *)trip->route->data;
    for (guint first = 0, i = 1; i < trip->route->len; i++) {
        const gboolean is_last = i + 1 == trip->route->len;
        if (is_last || route[i].keys != route[first].keys) {
            mark_cuts(trip->space,
                      (Leg){route + first, i - first + 1, is_last ? trip->goals : NULL}, cuts);
            first = i;
        }
    }
    cuts[trip->start] = cuts[route[trip->route->len - 1].place] = 0;
}

/* Whether the place only leads from one neighbour to another. Fills `moves`. */
static gboolean is_corridor(const PtTrip *trip, PtPlace place, PtMove *moves)
{
    const PtSpace *space = trip->space;
    return space->klass->get_successors(space, place, moves) == 2 && place != trip->start &&
           !space->klass->get_keys_at(space, place) && !pt_places_have(trip->goals, place);
}

/* Shutting either of two neighbours in a corridor comes to the same. PT_NO_PLACE if no such
 * neighbour has been tried. */
static PtPlace find_equivalent(const PtTrip *trip, PtPlace place, const guint8 *tried,
                               PtMove *moves)
{
    if (!pt_space_is_two_way(trip->space, trip->start) || !is_corridor(trip, place, moves))
        return PT_NO_PLACE;
    const PtPlace others[] = {moves[0].other, moves[1].other};
    for (gsize i = 0; i < G_N_ELEMENTS(others); i++) {
        if (tried[others[i]] && is_corridor(trip, others[i], moves))
            return others[i];
    }
    return PT_NO_PLACE;
}

/* With keys taken in another order, a cut vertex of this route may still be avoidable. */
static void try_candidates(const PtTrip *trip, guint8 *cuts)
{
    g_autofree guint8 *tried = g_malloc0(trip->space->n_places);
    g_autofree PtMove *moves = g_new(PtMove, trip->space->max_moves + 1);
    guint64 work = 0;

    for (PtPlace place = 0; place < trip->space->n_places; place++) {
        if (!cuts[place])
            continue;
        const PtPlace known = find_equivalent(trip, place, tried, moves);
        tried[place] = TRUE;
        if (known != PT_NO_PLACE) {
            cuts[place] = cuts[known];
            continue;
        }
        work += trip->space->n_places;
        if (work > BUDGET || pt_is_cancelled(trip->cancel)) {
            memset(cuts + place, 0, trip->space->n_places - place);
            pt_report(trip, PT_RULE_CHOKE_POINT, pt_places_new(),
                      g_strdup(_("Some choke points are left out.")),
                      g_strdup(_(
                          "With keys, finding them all on a map this large would take too long.")));
            return;
        }
        cuts[place] = !pt_can_reach(trip->space, (PtWalk){trip->start, place}, trip->goals);
    }
}

void pt_check_choke_points(const PtTrip *trip)
{
    const PtSpace *space = trip->space;
    if (!trip->route)
        return;
    g_autofree guint8 *cuts = g_malloc0(space->n_places);
    mark_candidates(trip, cuts);
    if (space->n_keys > 0)
        try_candidates(trip, cuts);
    g_autoptr(GPtrArray) chokes = pt_split_places(space, cuts);
    PT_EACH_POINTER (GArray, choke, chokes) {
        const PtWords size = pt_world_say_count(space->world, choke->len);
        g_autofree char *names = pt_list_places(space->world, choke);
        pt_report(trip, PT_RULE_CHOKE_POINT, g_array_ref(choke),
                  g_strdup_printf(_("A choke point of %s."), size.text),
                  g_strdup_printf(_("Every route to the goal passes %s."), names));
    }
}
