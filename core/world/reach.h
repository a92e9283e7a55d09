/* Where one can get to. A set of places is a byte for each place of a space, 0 or 1; a list is a
 * GArray of PtPlace. The caller frees both. */
#pragma once

#include "core/world/world.h"

#define PT_ALL_KEYS ((PtKeys)G_MAXUINT16)

static inline PtPlace pt_places_get(const GArray *places, guint index)
{
    return g_array_index(places, PtPlace, index);
}

gboolean pt_places_have(const GArray *places, PtPlace place);
gboolean pt_places_meet(const GArray *places, const guint8 *set);

typedef enum {
    PT_FORWARD = 1 << 0,
    PT_BACKWARD = 1 << 1,
} PtWays;

/* Adds to `seen` what the places in `queue` lead to with these keys, and appends it to `queue`.
 * It does not pass what was in `seen` already. */
void pt_flood(const PtSpace *space, PtWays ways, PtKeys keys, GArray *queue, guint8 *seen);
/* The same, but it stops once the queue has `enough`. */
void pt_flood_at_most(const PtSpace *space, PtWays ways, PtKeys keys, GArray *queue, guint8 *seen,
                      guint enough);

/* The set that `seeds` lead to. */
guint8 *pt_flood_from(const PtSpace *space, PtWays ways, PtKeys keys, const GArray *seeds);

/* The joined parts of a set, as lists, whichever way the moves go. */
GPtrArray *pt_split_places(const PtSpace *space, const guint8 *set);

/* Whether every move can be taken back. */
gboolean pt_space_is_two_way(const PtSpace *space, PtPlace start);

typedef struct {
    PtPlace start;
    PtPlace avoided;      /* or PT_NO_PLACE */
    PtKeys withheld;      /* keys that are never picked up */
    const GArray *stops;  /* places that end a walk; or NULL */
    const GArray *others; /* places from which it may begin too; or NULL */
    PtKeys held;          /* from the beginning */
} PtWalk;

static inline PtWalk pt_walk_from(PtPlace start)
{
    return (PtWalk){start, PT_NO_PLACE};
}

/* The outcome of walking everywhere and picking up keys. */
typedef struct {
    guint8 *places;
    PtKeys keys;       /* that can be had */
    GPtrArray *layers; /* by set of keys held, the places; NULL where order makes no difference */
    gboolean partial;  /* one-way moves made too many sets of keys to follow */
} PtReach;

PtReach pt_reach_explore(const PtSpace *space, PtWalk walk);
void pt_reach_clear(PtReach *reach);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PtReach, pt_reach_clear)

/* `partial` counts as no. */
gboolean pt_can_reach(const PtSpace *space, PtWalk walk, const GArray *goals);
