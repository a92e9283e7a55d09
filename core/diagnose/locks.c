/* locked-out: a door that one can get to and never open. */
#include "core/diagnose/rule.h"

static gboolean has_key_in_the_air(const PtWorld *world, const char *name)
{
    const PtWorldRules *kind = pt_world_get_rules(world);
    return kind->has_key_in_the_air && kind->has_key_in_the_air(world, name);
}

/* The far sides of the locks of `keys` that the trip comes to. */
static GArray *list_doors(const PtTrip *trip, PtKeys keys)
{
    const PtSpace *space = trip->space;
    g_autofree PtMove *moves = g_new(PtMove, space->max_moves + 1);
    g_autofree guint8 *listed = g_malloc0(space->n_places);
    GArray *doors = pt_places_new();
    for (PtPlace place = 0; place < space->n_places; place++) {
        const guint n_moves =
            trip->reach.places[place] ? space->klass->get_successors(space, place, moves) : 0;
        for (guint k = 0; k < n_moves; k++) {
            const PtPlace door = moves[k].other;
            if ((moves[k].lock & keys) && !trip->reach.places[door] && !listed[door]) {
                listed[door] = 1;
                g_array_append_val(doors, door);
            }
        }
    }
    return doors;
}

const PtMissingKey *pt_trip_find_missing_key(const PtTrip *trip, const char *name)
{
    for (guint i = 0; trip->around && i < trip->around->missing->len; i++) {
        if (g_array_index(trip->around->missing, PtMissingKey, i).name == name)
            return &g_array_index(trip->around->missing, PtMissingKey, i);
    }
    return NULL;
}

char *pt_missing_key_explain(const PtMissingKey *key)
{
    return key->map
               ? g_strdup_printf(_("The %s key lies in %s, and cannot be had before it is needed."),
                                 key->name, key->map)
               : g_strdup_printf(_("There is no %s key in any map. If the game's code gives it, "
                                   "list it under “keys” in the game file."),
                                 key->name);
}

static char *explain(const PtTrip *trip, guint key, GArray *places)
{
    const PtSpace *space = trip->space;
    const char *name = space->key_names[key];
    g_autoptr(GArray) lying = pt_places_new();
    for (PtPlace place = 0; place < space->n_places; place++) {
        if ((space->klass->get_keys_at(space, place) & (1U << key)) &&
            !pt_world_is_blocked(space->world, place))
            g_array_append_val(lying, place);
    }
    if (lying->len == 0 && has_key_in_the_air(space->world, name))
        return g_strdup_printf(_("The %s key is out of reach."), name);
    if (lying->len == 0 && pt_trip_find_missing_key(trip, g_intern_string(name)))
        return pt_missing_key_explain(pt_trip_find_missing_key(trip, g_intern_string(name)));
    if (lying->len == 0)
        return g_strdup_printf(_("There is no %s key."), name);
    g_array_append_vals(places, lying->data, lying->len);
    g_autoptr(GArray) start =
        trip->others ? g_array_copy((GArray *)trip->others) : pt_places_new_one(trip->start);
    g_autofree guint8 *otherwise = pt_flood_from(space, PT_FORWARD, (PtKeys) ~(1U << key), start);
    g_autofree char *where = pt_list_places(space->world, lying);
    const char *trouble = _("lies behind another locked door");
    if (trip->reach.keys & (1U << key))
        trouble = _("can be had, but no way leads from it to the door");
    else if (!pt_places_meet(lying, trip->unlocked))
        trouble = _("is walled off");
    else if (!pt_places_meet(lying, otherwise))
        trouble = _("lies behind its own door");
    return g_strdup_printf(_("The %s key at %s %s."), name, where, trouble);
}

void pt_check_locks(const PtTrip *trip)
{
    const PtSpace *space = trip->space;
    gboolean needs_fix = !trip->arrives && pt_places_meet(trip->goals, trip->unlocked);
    for (guint key = 0; key < space->n_keys; key++) {
        if ((trip->reach.keys & (1U << key)) && !trip->reach.layers)
            continue;
        g_autoptr(GArray) places = list_doors(trip, (PtKeys)(1U << key));
        if (places->len == 0)
            continue;
        g_autofree guint8 *behind =
            needs_fix ? pt_flood_from(space, PT_FORWARD, PT_ALL_KEYS, places) : NULL;
        const gboolean bars_goal = behind && pt_places_meet(trip->goals, behind);
        if (trip->is_for_exit && !bars_goal)
            continue;
        g_autofree char *doors = pt_list_places(space->world, places);
        g_autofree char *where = g_strdup_printf(
            pt_world_has(space->world, PT_WORLD_NETWORK) ? _("before %s") : _("at %s"), doors);
        char *headline = trip->agent
                             ? g_strdup_printf(P_("%s cannot open the %s lock %s.",
                                                  "%s cannot open the %s locks %s.", places->len),
                                               trip->agent, space->key_names[key], where)
                             : g_strdup_printf(P_("The %s lock %s cannot be opened.",
                                                  "The %s locks %s cannot be opened.", places->len),
                                               space->key_names[key], where);
        const guint n_doors = places->len;
        g_autofree char *why = explain(trip, key, places);
        g_autofree char *verdict = pt_trip_say_failure(trip);
        g_autofree char *remedy = NULL;
        const PtFix fix = bars_goal ? pt_find_fix(trip, &remedy) : (PtFix){PT_FIX_NONE};
        PtFinding *finding =
            pt_report(trip, PT_RULE_LOCKED_OUT, g_steal_pointer(&places), headline,
                      g_strjoin(" ", why, bars_goal ? verdict : NULL, remedy, NULL));
        finding->what = g_intern_string(space->key_names[key]);
        finding->n_doors = n_doors;
        if (bars_goal)
            pt_report_fix(trip, finding, fix);
        needs_fix &= !bars_goal;
    }
}
