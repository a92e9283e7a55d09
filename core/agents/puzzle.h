/* What a solver is asked: a course for every agent, with no two at one site or swapping along a
 * link. Ticks count from the moment of asking. */
#pragma once

#include "core/agents/crowd.h"
#include "core/agents/roadmap.h"
#include "core/base/cancel.h"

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
    gint64 time;      /* as g_get_monotonic_time() */
    PtCancel *cancel; /* or NULL */
} PtDeadline;

static inline gboolean pt_deadline_has_passed(const PtDeadline *deadline)
{
    return g_get_monotonic_time() > deadline->time || pt_is_cancelled(deadline->cancel);
}

typedef struct {
    const PtDistance *distances; /* by node; 0 at a goal, and finite at the start */
    PtNode start;
    guint32 release; /* 0 if it is on the map; else it enters at this tick or any later one */
    PtSite home;     /* the one site where it must stay in the end; or PT_NO_SITE */
    gboolean leaves; /* it is gone one tick after touching a goal */
    const PtDistance *guide; /* see traffic.h; or NULL */
} PtAgentTask;

/* What a move with nobody about adds to a guide. */
#define PT_GUIDE_STRIDE 8

/* The tick at which it would arrive with nobody in the way. */
static inline guint32 pt_trip_get_least_cost(const PtAgentTask *trip)
{
    return trip->release + trip->distances[trip->start];
}

/* Borrows what it points to. */
typedef struct {
    const PtRoadmap *map;
    const PtAgentTask *trips;
    guint n_trips;
    guint32 seed;
    PtDeadline deadline;
    gint64 refine_until; /* a time like the deadline's, or 0 to take the first plan */
    double time_limit;   /* seconds, as the user set it: unlike the clock, it may decide a plan */
} PtPuzzle;

/* A node for each tick from `first` to `last`, which is the final arrival and so the cost. */
typedef struct {
    guint32 first, last;
    PtNode nodes[];
} PtCourse;

/* Free it with g_free(). The nodes are left for the caller to fill in. */
static inline PtCourse *pt_course_new(guint32 first, guint32 last)
{
    PtCourse *course = g_malloc(sizeof *course + (last - first + 1) * sizeof(PtNode));
    course->first = first;
    course->last = last;
    return course;
}

/* PT_NO_NODE while the agent is off the map. */
static inline PtNode pt_course_get_node(const PtCourse *course, const PtAgentTask *trip,
                                        guint32 tick)
{
    return tick < course->first || (tick > course->last && trip->leaves)
               ? PT_NO_NODE
               : course->nodes[MIN(tick, course->last) - course->first];
}

typedef struct {
    PtCrowdOutcome outcome;
    GPtrArray *courses; /* PtCourse by trip, which it owns; NULL unless solved */
    guint culprits[2];  /* trips to name for a failure, as far as there are any; or PT_NO_AGENT */
} PtSolution;

static inline PtSolution pt_solution_new(PtCrowdOutcome outcome, GPtrArray *courses)
{
    return (PtSolution){outcome, courses, {PT_NO_AGENT, PT_NO_AGENT}};
}

static inline void pt_solution_clear(PtSolution *solution)
{
    g_clear_pointer(&solution->courses, g_ptr_array_unref);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PtSolution, pt_solution_clear)

/* For PtSolution.courses: `length` NULLs. */
static inline GPtrArray *pt_courses_new(guint length)
{
    GPtrArray *courses = g_ptr_array_new_full(length, g_free);
    g_ptr_array_set_size(courses, (int)length);
    return courses;
}

static inline guint64 pt_courses_sum(const GPtrArray *courses)
{
    guint64 sum = 0;
    for (guint i = 0; i < courses->len; i++)
        sum += ((const PtCourse *)g_ptr_array_index(courses, i))->last;
    return sum;
}
