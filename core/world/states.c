#include "core/world/states.h"

PtStates *pt_states_new(const PtSpace *space)
{
    PtStates *states = g_atomic_rc_box_new0(PtStates);
    states->space = pt_space_ref(space);
    states->keyed = pt_array_new(PtKeyedPlace);
    return states;
}

static void clear_states(gpointer data)
{
    PtStates *states = data;
    pt_space_unref(states->space);
    g_array_unref(states->keyed);
    g_free(states->slots);
}

PT_DEFINE_REF_COUNTED(PtStates, pt_states, clear_states)

/* The slot that holds `wanted`, or the empty one where it belongs. */
static PtState *find_slot(const PtStates *states, PtKeyedPlace wanted)
{
    const guint64 hash = ((guint64)wanted.keys << 32 | wanted.place) * 0x9E3779B97F4A7C15U;
    for (guint32 i = (guint32)(hash >> 32);; i++) {
        PtState *slot = &states->slots[i & (states->n_slots - 1)];
        if (*slot == 0)
            return slot;
        const PtKeyedPlace there = pt_states_get(states, *slot);
        if (there.place == wanted.place && there.keys == wanted.keys)
            return slot;
    }
}

static void grow_slots(PtStates *states)
{
    g_autofree PtState *old = states->slots;
    const guint32 n_old = states->n_slots;
    states->n_slots = MAX(256, states->n_slots * 2);
    states->slots = g_new0(PtState, states->n_slots);
    for (guint32 i = 0; i < n_old; i++) {
        if (old[i] != 0)
            *find_slot(states, pt_states_get(states, old[i])) = old[i];
    }
}

PtState pt_states_enter(PtStates *states, PtPlace place, PtKeys held)
{
    const PtSpace *space = states->space;
    const PtKeyedPlace entered = {place, held | space->klass->get_keys_at(space, place)};
    if (entered.keys == 0)
        return place;
    if (states->n_filed >= states->n_slots / 2)
        grow_slots(states);
    PtState *slot = find_slot(states, entered);
    if (*slot == 0) {
        *slot = pt_states_count(states);
        states->n_filed++;
        g_array_append_val(states->keyed, entered);
    }
    return *slot;
}

PtState pt_states_find(const PtStates *states, PtPlace place, PtKeys held)
{
    const PtSpace *space = states->space;
    const PtKeyedPlace entered = {place, held | space->klass->get_keys_at(space, place)};
    if (entered.keys == 0)
        return place;
    const PtState state = states->n_slots > 0 ? *find_slot(states, entered) : 0;
    return state != 0 ? state : PT_NO_STATE;
}

PtState pt_states_copy(PtStates *states, PtState state)
{
    const PtKeyedPlace copy = pt_states_get(states, state);
    states->copied = TRUE;
    g_array_append_val(states->keyed, copy);
    return pt_states_count(states) - 1;
}

guint pt_states_get_successors(PtStates *states, PtState state, PtMove *moves)
{
    const PtSpace *space = states->space;
    const PtKeyedPlace here = pt_states_get(states, state);
    const guint n_moves = space->klass->get_successors(space, here.place, moves);
    if (space->n_keys == 0)
        return n_moves;

    guint n_allowed = 0;
    for (guint i = 0; i < n_moves; i++) {
        if (moves[i].lock & ~here.keys)
            continue;
        moves[n_allowed] = moves[i];
        moves[n_allowed++].other = pt_states_enter(states, moves[i].other, here.keys);
    }
    return n_allowed;
}
