/* What conflict-based search knows of two agents alone. The same pairs come up in many branches. */
#pragma once

#include "core/agents/mdd.h"

#define PT_LOSS_UNKNOWN G_MAXUINT32

/* For a split; see mutex.h. Both are NULL if there is none. */
typedef struct {
    const GArray *sites[2]; /* PtTimedSite */
} PtBarriers;

typedef struct {
    const PtMdd *mdds[2];
    PtBarriers barriers; /* if all their cheapest paths conflict */
    guint32 loss;        /* for the caller: the least extra cost of planning both */
} PtPair;

/* Owns the pairs and the barriers. Equal barriers are one array. */
typedef struct PtPairSet PtPairSet;

/* Borrows both. */
PtPairSet *pt_pair_set_new(const PtMapfProblem *problem, PtMddSet *mdds);
void pt_pair_set_free(PtPairSet *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtPairSet, pt_pair_set_free)

gsize pt_pair_set_count_bytes(const PtPairSet *self);

PtPair *pt_pair_set_get(PtPairSet *self, const PtMdd *a, const PtMdd *b);

/* Those that split the conflict of two paths at `tick` better than forbidding its site would. */
PtBarriers pt_pair_set_find_barriers(PtPairSet *self, const PtMddChoice *a, const PtMddChoice *b,
                                     guint32 tick);
