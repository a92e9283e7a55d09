#include "core/world/space.h"

const PtName pt_action_names[] = {
    [PT_ACTION_WALK] = {"walk", "walk"},
    [PT_ACTION_STAIRS_UP] = {"stairs-up", N_("stairs up")},
    [PT_ACTION_STAIRS_DOWN] = {"stairs-down", N_("stairs down")},
    [PT_ACTION_CLIMB] = {"climb", "climb"},
    [PT_ACTION_JUMP] = {"jump", "jump"},
    [PT_ACTION_FALL] = {"fall", "fall"},
    [PT_ACTION_DROP] = {"drop", "drop"},
    [PT_ACTION_TELEPORT] = {"teleport", N_("teleport")},
    [PT_ACTION_OPEN] = {"open", "open"},
    [PT_ACTION_UNLOCK] = {"unlock", "unlock"},
    [PT_ACTION_BREAK] = {"break", "break"},
    [PT_ACTION_TAKE_KEY] = {"take-key", N_("take key")},
    {NULL, NULL},
};

PtSpace *pt_space_new(const PtWorld *world, const char *neighbours, GError **error)
{
    return world->klass->new_space(world, neighbours, error);
}

gpointer pt_space_alloc(const PtSpaceClass *klass, gsize size, const PtWorld *world)
{
    PtSpace *space = g_atomic_rc_box_alloc0(size);
    space->klass = klass;
    space->world = pt_world_ref(world);
    space->n_places = pt_world_count_places(world);
    space->grain = 1;
    space->equal_costs = TRUE;
    return space;
}

static void clear_space(gpointer data)
{
    PtSpace *space = data;
    space->klass->clear(space);
    pt_world_unref(space->world);
}

PT_DEFINE_REF_COUNTED(PtSpace, pt_space, clear_space)

PtPlace pt_space_find_room(const PtSpace *space, PtPlace place)
{
    const PtSpace *whole = pt_space_get_whole(space);
    return whole->klass->find_room ? whole->klass->find_room(whole, place) : place;
}

GArray *pt_space_list_arrivals(const PtSpace *space, const PtPlace *goals, guint n_goals)
{
    const PtSpace *whole = pt_space_get_whole(space);
    GArray *places = pt_places_new();
    for (guint i = 0; i < n_goals; i++) {
        if (whole->klass->list_arrivals)
            whole->klass->list_arrivals(whole, goals[i], places);
        else
            g_array_append_vals(places, &(const PtPlace){pt_space_find_room(whole, goals[i])}, 1);
    }
    return places;
}

PtKeys pt_space_add_key(PtSpace *space, const char *name)
{
    if (!name)
        return 0;
    guint bit = 0;
    while (bit < space->n_keys && strcmp(space->key_names[bit], name) != 0)
        bit++;
    if (bit == space->n_keys) {
        g_assert(bit < PT_MAX_KEYS);
        space->key_names[space->n_keys++] = name;
    }
    return (PtKeys)(1U << bit);
}

void pt_space_note_cost(PtSpace *space, PtCost cost, PtCost *first)
{
    space->has_negative_costs |= cost < 0;
    space->equal_costs &= cost >= 0;
    cost = ABS(cost);
    if (*first < 0) {
        *first = cost;
        space->grain = MAX(cost, 1);
    }
    space->equal_costs &= cost == *first;
    space->has_zero_costs |= cost == 0;
    space->n_costs += cost != 0;
    space->cost_bits += cost != 0 ? 64 - __builtin_clzll((guint64)cost) : 0;
    while (cost != 0) {
        const PtCost rest = space->grain % cost;
        space->grain = cost;
        cost = rest;
    }
}

PtCost pt_space_round(PtSpace *space, double units)
{
    space->coarse |= fabs(round(units) - units) > 1e-4 * fabs(units);
    return llround(units);
}

double pt_cost_choose_precision(double total, double most)
{
    return total > 0 ? MIN(most, pow(10, floor(log10(0x1p52 / total)))) : most;
}
