/* Small crowds for tests. Every function asserts that it succeeds. */
#pragma once

#include "core/agents/crowd-run.h"
#include "tests/support/worlds.h"

typedef enum {
    CROWD_PLAIN = 0,        /* placed agents, each with a goal of its own */
    CROWD_SHARING = 1 << 0, /* the goal, and spawners */
    CROWD_CHANGES = 1 << 1,
    CROWD_CHASING = 1 << 2, /* and speeds */
} CrowdFeatures;

/* Puts up to `most` agents on open places, nearly all with a goal that they could reach alone.
 * FALSE if there is room for none. */
gboolean add_random_crowd(PtDocument *document, GRand *random, guint most, CrowdFeatures features);

/* A grid or a graph with a crowd on it, by the seed alone. */
PtDocument *make_random_crowd(guint32 seed, CrowdFeatures features);

/* A 4-way grid. `rows` are separated by '/'; `rest` is more of the document, as for read_json(). */
PtDocument *make_crowd(const char *rows, const char *rest);

PtCrowdRun *run_crowd(const PtDocument *document, const PtPolicy *policy);

/* That every agent is at the same places in both, up to and including `last`. */
void assert_same_walks(const PtCrowdRun *a, const PtCrowdRun *b, guint32 last);
