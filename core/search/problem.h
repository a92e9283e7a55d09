/* One question for one algorithm: from here to the nearest of these goals, with these options.
 * Immutable, reference counted, and safe on any thread. */
#pragma once

#include "core/search/heap.h"
#include "core/search/key-estimate.h"
#include "core/search/options.h"
#include "core/trace/trace.h"

/* It decides whether a slow A* may start again with an estimate that knows the keys. */
typedef enum {
    PT_PURPOSE_WATCHING, /* only if it might not fit in memory otherwise */
    PT_PURPOSE_RESULT,
    PT_PURPOSE_TEACHING, /* never, since a student does not */
} PtPurpose;

/* Borrows what it points to. */
typedef struct {
    PtPlace start;
    const PtPlace *goals;
    guint n_goals; /* 0 floods everything that can be reached */
    PtSearchOptions options;
    gboolean goals_changed; /* they are not those that the world's typed estimates are for */
    /* For an algorithm that repairs: by place, the cost to the goals that an earlier search had
     * settled on, or PT_COST_INFINITE. Any values give the right path. NULL to start afresh. */
    GArray *inherited;
    GArray *ranks; /* by place, a guint32 that stands for its name in a tie; or NULL */
    /* By step from 0, the PtState of the frontier that it takes, which must tie with the rule's
     * choice; or PT_NO_STATE for that. May be NULL. An algorithm that repairs ignores it. */
    GArray *picks;
    PtPurpose purpose;
} PtQuery;

typedef struct {
    PtHeuristic heuristic; /* never AUTO */
    double factor;         /* what the metric is multiplied by, before the weight */
    /* With the weight applied: */
    gboolean admissible;    /* sure never to exceed the true remaining cost */
    gboolean consistent;    /* sure never to fall by more than a move costs */
    PtPlace overestimated;  /* on a graph, one node where it does exceed it; else PT_NO_PLACE */
    PtCost true_cost;       /* from that node */
    double backward_factor; /* the same as `factor`, for the distance from the start */
} PtEstimate;

typedef struct {
    PtSpace *space;
    PtPlace start;
    GArray *goals;           /* PtPlace, as asked */
    GArray *open_goals;      /* where they are reached, unless that is blocked; ascending */
    PtSearchOptions options; /* normalised */
    PtEstimate estimate;
    GArray *inherited; /* PtCost; see PtQuery */
    GArray *ranks, *picks;
    gboolean ranks_by_g, ties_by_name;
    int tie_by_g; /* 1 if the smaller wins a tie, and -1 if the larger; otherwise 0 */
    PtPurpose purpose;
    /* Stands in for `estimate` where there are many keys, up to `most_by_keys`; or NULL. */
    PtKeyEstimate *by_keys;
    PtCost most_by_keys;
    gboolean is_hopeless; /* only the result is wanted, and there is known to be no path */
} PtProblem;

/* NULL, with the reason, if the algorithm cannot work on this space. The space must have been
 * made with the options' neighbour order. */
PtProblem *pt_problem_new(const PtSpace *space, const PtQuery *query, GError **error);

/* The same, preparing a space for this one question. */
PtProblem *pt_problem_new_for_world(const PtWorld *world, const PtQuery *query, GError **error);

PT_DECLARE_REF_COUNTED(PtProblem, pt_problem)

gboolean pt_problem_is_goal(const PtProblem *problem, PtPlace place);

/* h, in cost units; 0 for an algorithm that uses no estimate. */
PtCost pt_problem_estimate(const PtProblem *problem, PtPlace place);

/* The same for a node of either side: the backward one is heading for the start. */
PtCost pt_problem_estimate_side(const PtProblem *problem, PtPlace place, PtSide side);

/* The same for a state of a search, whose keys may count. */
PtCost pt_problem_estimate_state(const PtProblem *problem, PtKeyedPlace at, PtSide side);

static inline PtCost pt_estimate_round(double units)
{
    /* Leaves room to add any g. */
    return (PtCost)(MIN(units, 0x1p61) + 0.5);
}

/* What a best-first search adds to g: h times the weight. */
static inline PtCost pt_problem_weigh(const PtProblem *problem, PtCost h)
{
    return problem->options.weight == 1 ? h
                                        : pt_estimate_round((double)h * problem->options.weight);
}

/* For the next: where a place comes among those that tie, under the rules that go by names. */
gint64 pt_problem_rank_name(const PtProblem *problem, PtPlace place);

/* A node's place in the queue, for the algorithms that take the lowest of something. Later
 * arrivals have larger numbers. The state is left for the caller to fill in. */
static inline PtHeapEntry pt_problem_rank_by(const PtProblem *problem, PtPlace place, PtCost g,
                                             PtCost h, guint32 arrival)
{
    PtHeapEntry entry = {(problem->ranks_by_g ? g : 0) + pt_problem_weigh(problem, h),
                         problem->tie_by_g * g, arrival};
    if (problem->options.ties == PT_TIES_LIFO && problem->tie_by_g == 0)
        entry.tie = -(gint64)arrival;
    else if (problem->ties_by_name)
        entry.tie = pt_problem_rank_name(problem, place);
    return entry;
}

/* The same with the problem's own estimate. */
PtHeapEntry pt_problem_rank(const PtProblem *problem, PtKeyedPlace at, PtSide side, PtCost g,
                            guint32 arrival);

/* `step` counts from 0. PT_NO_STATE if the rule decides. */
static inline PtState pt_problem_get_pick(const PtProblem *problem, guint64 step)
{
    return problem->picks && step < problem->picks->len
               ? g_array_index(problem->picks, PtState, step)
               : PT_NO_STATE;
}

/* The most steps that the search may take; G_MAXUINT64 if only memory limits it. */
guint64 pt_problem_get_budget(const PtProblem *problem);

/* NULL if these settings guarantee the cheapest path; otherwise a sentence that says why not,
 * which the caller frees. */
char *pt_problem_doubt(const PtProblem *problem);

/* The metric of a heuristic from MANHATTAN to HEX. */
static inline PtMetric pt_heuristic_get_metric(PtHeuristic heuristic)
{
    return (PtMetric)(heuristic - PT_HEURISTIC_MANHATTAN);
}

/* Sets problem->estimate, and finds out whether it is admissible and consistent. FALSE, with the
 * reason, if the world cannot give the heuristic asked for. */
gboolean pt_problem_choose_estimate(PtProblem *problem, gboolean goals_changed, GError **error);

/* Whether A* is left to choose its estimate, among keys that might make it slow. */
gboolean pt_problem_may_go_by_keys(const PtProblem *problem);

/* The same question with a filled estimate, which it takes. NULL if that shows that there is no
 * path, and the search for one is to be watched. */
PtProblem *pt_problem_new_by_keys(const PtProblem *plain, PtKeyEstimate *by_keys);

/* Why an estimate that is not admissible is not. The caller frees it. */
char *pt_problem_explain_overestimate(const PtProblem *problem);
