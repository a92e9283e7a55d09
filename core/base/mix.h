/* Hashing, and seeded random numbers for loops in which GRand is too slow. */
#pragma once

#include <glib.h>

/* Every bit of the result depends on every bit of both. */
static inline guint64 pt_mix(guint64 hash, guint64 value)
{
    guint64 x = hash * 0x9E3779B97F4A7C15U + value + 1;
    x = (x ^ x >> 30) * 0xBF58476D1CE4E5B9U;
    x = (x ^ x >> 27) * 0x94D049BB133111EBU;
    return x ^ x >> 31;
}

/* Start with the seed as `state`. */
typedef struct {
    guint64 state;
} PtRandom;

static inline guint32 pt_random_below(PtRandom *rng, guint32 sides)
{
    rng->state = rng->state * 6364136223846793005U + 1442695040888963407U;
    return (guint32)((rng->state >> 32) * sides >> 32);
}

static inline void pt_random_shuffle(PtRandom *rng, guint32 *items, guint length)
{
    for (guint i = length; i > 1; i--) {
        const guint other = pt_random_below(rng, i);
        const guint32 held = items[i - 1];
        items[i - 1] = items[other];
        items[other] = held;
    }
}
