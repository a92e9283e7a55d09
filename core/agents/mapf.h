/* The multi-agent pathfinding (MAPF) problem: find a path for every agent so that no two share a
 * site (a vertex conflict) or swap along a link (an edge conflict). Ticks count from the moment of
 * asking. */
#pragma once

#include "core/agents/crowd.h"
#include "core/agents/distance-table.h"

typedef enum {
    PT_CROWD_PENDING, /* nothing has been worked out yet */
    PT_CROWD_SOLVED,
    PT_CROWD_COLLIDED,    /* all arrived, but not unscathed */
    PT_CROWD_UNREACHABLE, /* the map itself has no way for some agent */
    PT_CROWD_DEADLOCK,
    PT_CROWD_LIVELOCK,
    PT_CROWD_IMPOSSIBLE, /* proved */
    PT_CROWD_GAVE_UP,
    PT_CROWD_INVALID_PLAN,
    PT_CROWD_OUT_OF_TICKS,
    PT_CROWD_OUT_OF_TIME,
    PT_CROWD_OUT_OF_MEMORY,
} PtCrowdOutcome;

extern const PtName pt_crowd_outcome_names[];

/* Whether some agents cannot get on, so that a change of the map might help them. */
static inline gboolean pt_crowd_outcome_is_stuck(PtCrowdOutcome outcome)
{
    return outcome == PT_CROWD_UNREACHABLE || outcome == PT_CROWD_DEADLOCK ||
           outcome == PT_CROWD_LIVELOCK || outcome == PT_CROWD_IMPOSSIBLE ||
           outcome == PT_CROWD_GAVE_UP;
}

/* Whether it ran out of ticks, time or memory. */
static inline gboolean pt_crowd_outcome_is_limit(PtCrowdOutcome outcome)
{
    return outcome == PT_CROWD_OUT_OF_TICKS || outcome == PT_CROWD_OUT_OF_TIME ||
           outcome == PT_CROWD_OUT_OF_MEMORY;
}

static inline gboolean pt_crowd_outcome_is_failure(PtCrowdOutcome outcome)
{
    return outcome != PT_CROWD_PENDING && outcome != PT_CROWD_SOLVED &&
           outcome != PT_CROWD_COLLIDED;
}

typedef struct {
    gint64 time;                 /* as g_get_monotonic_time() */
    PtCancel *cancel;            /* or NULL */
    const PtTableBudget *tables; /* running out of this is like running out of time */
} PtDeadline;

static inline gboolean pt_deadline_has_passed(const PtDeadline *deadline)
{
    return g_get_monotonic_time() > deadline->time || pt_is_cancelled(deadline->cancel) ||
           deadline->tables->is_spent;
}

/* A distance with the delays of traffic; see PtTraffic. */
typedef guint16 PtGuideCost;
#define PT_UNGUIDED G_MAXUINT16

typedef struct {
    PtDistanceTable *distances; /* 0 at a goal, and finite at the start */
    PtNode start;
    guint32 release; /* 0 if it is on the map; else it enters at this tick or any later one */
    PtSite home;     /* the one site where it must stay in the end; or PT_NO_SITE */
    gboolean leaves; /* it is gone one tick after touching a goal */
    const PtGuideCost *guide; /* by node; or NULL */
} PtAgentTask;

/* Extra cost of a guide-path move through a cell that no other agent uses. */
#define PT_GUIDE_STRIDE 8

/* The tick at which it would arrive with nobody in the way. */
static inline guint32 pt_agent_task_get_least_cost(const PtAgentTask *task)
{
    return task->release + pt_distance_table_get(task->distances, task->start);
}

/* Borrows what it points to. */
typedef struct {
    const PtRoadmap *map;
    const PtAgentTask *tasks;
    guint n_tasks;
    guint32 seed;
    PtDeadline deadline;
    gint64 refine_until; /* a time like the deadline's, or 0 to take the first plan */
    double time_limit;   /* seconds, as the user set it: unlike the clock, it may decide a plan */
} PtMapfProblem;

/* A node for each tick from `first` to `last`, which is the final arrival and so the cost. */
typedef struct {
    guint32 first, last;
    PtNode nodes[];
} PtAgentPath;

/* Free it with g_free(). The nodes are left for the caller to fill in. */
static inline PtAgentPath *pt_agent_path_new(guint32 first, guint32 last)
{
    PtAgentPath *path = g_malloc(sizeof *path + (last - first + 1) * sizeof(PtNode));
    path->first = first;
    path->last = last;
    return path;
}

/* PT_NO_NODE while the agent is off the map. */
static inline PtNode pt_agent_path_get_node(const PtAgentPath *path, const PtAgentTask *task,
                                            guint32 tick)
{
    return tick < path->first || (tick > path->last && task->leaves)
               ? PT_NO_NODE
               : path->nodes[MIN(tick, path->last) - path->first];
}

typedef struct {
    PtCrowdOutcome outcome;
    GPtrArray *paths;  /* PtAgentPath by task, which it owns; NULL unless solved */
    guint culprits[2]; /* the tasks to blame for a failure; or PT_NO_AGENT */
} PtSolution;

static inline PtSolution pt_solution_new(PtCrowdOutcome outcome, GPtrArray *paths)
{
    return (PtSolution){outcome, paths, {PT_NO_AGENT, PT_NO_AGENT}};
}

static inline void pt_solution_clear(PtSolution *solution)
{
    g_clear_pointer(&solution->paths, g_ptr_array_unref);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PtSolution, pt_solution_clear)

/* For PtSolution.paths: `length` NULLs. */
static inline GPtrArray *pt_agent_paths_new(guint length)
{
    GPtrArray *paths = g_ptr_array_new_full(length, g_free);
    g_ptr_array_set_size(paths, (int)length);
    return paths;
}

static inline guint64 pt_agent_paths_sum(const GPtrArray *paths)
{
    guint64 sum = 0;
    for (guint i = 0; i < paths->len; i++)
        sum += ((const PtAgentPath *)g_ptr_array_index(paths, i))->last;
    return sum;
}
