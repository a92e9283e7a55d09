/* The registry of algorithms. Menus, --help and the contract tests all follow pt_algorithms. */
#pragma once

#include "core/search/problem.h"

typedef struct PtEngine PtEngine;

/* Things in a world that an algorithm may be unable to handle. */
typedef enum {
    PT_FEATURE_KEYS = 1 << 0,
    PT_FEATURE_ZERO_COSTS = 1 << 1,
} PtFeatures;

/* Which node of the frontier is taken next. */
typedef enum {
    PT_TAKE_OLDEST,
    PT_TAKE_NEWEST, /* of those that one step queued, the first */
    PT_TAKE_LOWEST_G,
    PT_TAKE_LOWEST_H,
    PT_TAKE_LOWEST_F,
    PT_TAKE_LOWEST_KEY, /* f, and then the smaller g */
} PtTake;

typedef enum {
    PT_FROM_START,
    PT_FROM_GOALS,
    PT_FROM_BOTH,
} PtOrigin;

/* What limits each iteration. */
typedef enum {
    PT_BOUND_NONE,
    PT_BOUND_DEPTH,
    PT_BOUND_F,
} PtBound;

/* How far a node can be from its parent. */
typedef enum {
    PT_LINK_MOVE,
    PT_LINK_JUMP,  /* many moves in one direction */
    PT_LINK_SIGHT, /* a straight line at any angle */
} PtLink;

/* The traits are what the explanations and the drawing go by. */
struct PtAlgorithm {
    const char *name;
    const char *title;
    const char *summary;
    PtFeatures cannot;
    PtUses uses;
    PtTake take;
    PtOrigin origin;
    PtBound bound;
    PtLink link;
    gboolean floods;    /* goes on until the frontier is empty */
    gboolean is_played; /* from a file, so it has no engine, and its choices have no reasons */
    gboolean repairs;   /* can begin from an earlier search; see PtQuery */
    gboolean (*accepts)(const PtSpace *space, GError **error); /* beyond `cannot`; or NULL */
    char *(*doubt)(const PtProblem *problem);                  /* see pt_problem_doubt() */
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

/* For PtAlgorithm.accepts: square cells that all cost the same. */
gboolean pt_algorithm_require_plain_grid(const PtAlgorithm *algorithm, const PtSpace *space,
                                         GError **error);

/* Whether it goes by g + h. */
static inline gboolean pt_algorithm_has_f(const PtAlgorithm *algorithm)
{
    return algorithm->take >= PT_TAKE_LOWEST_F || algorithm->bound == PT_BOUND_F;
}

/* Whether a cheaper way to a node that is already known replaces the dearer. */
static inline gboolean pt_algorithm_compares_costs(const PtAlgorithm *algorithm)
{
    return algorithm->bound == PT_BOUND_F ||
           (algorithm->take >= PT_TAKE_LOWEST_G && algorithm->take != PT_TAKE_LOWEST_H);
}

extern const PtAlgorithm pt_algorithm_bfs;
extern const PtAlgorithm pt_algorithm_dfs;
extern const PtAlgorithm pt_algorithm_dijkstra;
extern const PtAlgorithm pt_algorithm_greedy;
extern const PtAlgorithm pt_algorithm_astar;
extern const PtAlgorithm pt_algorithm_bi_bfs;
extern const PtAlgorithm pt_algorithm_bi_astar;
extern const PtAlgorithm pt_algorithm_iddfs;
extern const PtAlgorithm pt_algorithm_idastar;
extern const PtAlgorithm pt_algorithm_jps;
extern const PtAlgorithm pt_algorithm_theta;
extern const PtAlgorithm pt_algorithm_dstar_lite;
extern const PtAlgorithm pt_algorithm_flow;
