/* The registry of algorithms. Menus, --help and the contract tests all follow pt_algorithms. */
#pragma once

#include "core/search/problem.h"

typedef struct PtEngine PtEngine;

/* Things in a world that an algorithm may be unable to handle. */
typedef enum {
    PT_FEATURE_KEYS = 1 << 0,
    PT_FEATURE_ZERO_COSTS = 1 << 1,
} PtFeatures;

struct PtAlgorithm {
    const char *name;
    const char *title;
    const char *summary;
    PtFeatures cannot;
    gboolean uses_estimate;                   /* heuristic, weight and reopening apply */
    gboolean uses_priority;                   /* ties apply */
    char *(*doubt)(const PtProblem *problem); /* see pt_problem_doubt() */
    const PtEngine *engine;
    const PtEngine *specialisation; /* a faster engine with the same events, or NULL */
};

/* Ends with NULL. */
extern const PtAlgorithm *const pt_algorithms[];

const PtAlgorithm *pt_algorithm_find(const char *name, GError **error);

/* "bfs, dijkstra, astar". The caller frees it. */
char *pt_algorithms_join_names(void);

/* FALSE, with the reason, if the space has something that the algorithm cannot handle. */
gboolean pt_algorithm_accepts(const PtAlgorithm *algorithm, const PtSpace *space, GError **error);

extern const PtAlgorithm pt_algorithm_bfs;
extern const PtAlgorithm pt_algorithm_dijkstra;
extern const PtAlgorithm pt_algorithm_astar;
