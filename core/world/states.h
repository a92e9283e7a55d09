/* Keys wrap a space: a state is a place and the keys held there. With no keys held the state's
 * number is the place's own; other states are numbered from n_places as a search finds them.
 * A search that must tell apart two nodes with the same place and keys gives each its own number:
 * a tree search by copying the state, and a search from both ends by mirroring all of them.
 * One search fills the table; once that has ended, any thread may read it. */
#pragma once

#include "core/world/space.h"

typedef struct {
    PtPlace place;
    PtKeys keys;
} PtKeyedPlace;

typedef struct {
    PtSpace *space;
    GArray *keyed;     /* PtKeyedPlace, by state - n_places */
    PtState *slots;    /* an open-addressed table over `keyed`; 0 is empty */
    guint32 n_filed;   /* in `slots` */
    guint32 n_slots;   /* 0 or a power of two */
    gboolean mirrored; /* there are no keys, and n_places + place is that place's second state */
    gboolean copied;   /* pt_states_copy() has been used */
} PtStates;

PtStates *pt_states_new(const PtSpace *space);
PT_DECLARE_REF_COUNTED(PtStates, pt_states)

/* The state of arriving at `place` with `held`, after picking up what lies there. */
PtState pt_states_enter(PtStates *states, PtPlace place, PtKeys held);

/* The same, but PT_NO_STATE if the search never came across it. */
PtState pt_states_find(const PtStates *states, PtPlace place, PtKeys held);

/* A new number for the same place and keys, which pt_states_enter() never gives. */
PtState pt_states_copy(PtStates *states, PtState state);

/* The moves that the keys held allow. `moves` has room for the space's max_moves. */
guint pt_states_get_successors(PtStates *states, PtState state, PtMove *moves);

/* Every state found so far is below this. */
static inline guint32 pt_states_count(const PtStates *states)
{
    return states->space->n_places +
           (states->mirrored ? states->space->n_places : states->keyed->len);
}

static inline PtKeyedPlace pt_states_get(const PtStates *states, PtState state)
{
    const guint32 n_places = states->space->n_places;
    if (state < n_places)
        return (PtKeyedPlace){state, 0};
    return states->mirrored ? (PtKeyedPlace){state - n_places, 0}
                            : g_array_index(states->keyed, PtKeyedPlace, state - n_places);
}
