/* One step in full. The trace holds only what changed; the neighbours that were passed over, and
 * why, are worked out again here. */
#pragma once

#include "core/explain/ties.h"

#include "core/search/run.h"

typedef enum {
    PT_FATE_QUEUED,
    PT_FATE_IMPROVED,
    PT_FATE_REOPENED,
    PT_FATE_MOVED_UP,  /* to the top of the stack */
    PT_FATE_RETHOUGHT, /* by a repair: its way led through a node that is out of date */
    PT_FATE_DROPPED,   /* by a repair: its g is right after all */
    /* From here on it is skipped. */
    PT_FATE_VISITED,
    PT_FATE_WAITING,
    PT_FATE_NOT_REOPENED,
    PT_FATE_OVER_BOUND,
    PT_FATE_ON_PATH,    /* that leads to the node taken */
    PT_FATE_CYCLE,      /* the move closes a negative one */
    PT_FATE_UNAFFECTED, /* by a repair */
    /* From here on there is no move to it. */
    PT_FATE_DEAD_END, /* a scan; the place is where it ended */
    PT_FATE_LOCKED,
    PT_FATE_TAKEN, /* by another agent */
    PT_FATE_NO_ROOM,
    PT_FATE_CORNER,
    PT_FATE_SIDE, /* a wall between the cells, or a one-way side */
    PT_FATE_WALL,
} PtFate;

static inline gboolean pt_fate_is_impassable(PtFate fate)
{
    return fate == PT_FATE_DEAD_END || fate == PT_FATE_LOCKED || fate == PT_FATE_TAKEN ||
           fate == PT_FATE_NO_ROOM || fate == PT_FATE_CORNER || fate == PT_FATE_SIDE ||
           fate == PT_FATE_WALL;
}

/* Costs are in cost units. */
typedef struct {
    PtPlace place;
    PtFate fate;
    PtEdgeId edge; /* PT_NO_EDGE for a line of sight */
    PtPlace from;  /* the node taken or, by a line of sight, its parent */
    PtCost from_g;
    PtCost cost;      /* from there */
    PtCost known;     /* its g beforehand, or PT_COST_INFINITE */
    PtCost other_g;   /* its g on the other side of a search from both ends, or PT_COST_INFINITE */
    PtPlace obstacle; /* that hides it from the parent of the node taken, or PT_NO_PLACE */
    PtKeys missing;   /* with PT_FATE_LOCKED */
    guint32 end;      /* of the events, once it has been dealt with */
} PtNeighbour;

/* Borrows from its run. */
typedef struct {
    const PtRun *run;
    PtCursor cursor;
    PtLabel taken;      /* as it was on the frontier; unset at step 0 */
    PtPlace place;      /* PT_NO_PLACE at step 0 */
    guint32 first_end;  /* of the events, before any neighbour */
    guint depth;        /* in moves, under a bound on depth */
    gboolean is_goal;   /* and that ends the search */
    gboolean at_limit;  /* of depth, so that it is not expanded */
    gboolean cut_short; /* its last neighbour ended the search */
    GArray *neighbours; /* PtNeighbour, in the order tried */
    PtTieTable *ties;   /* may be set by one who explains the steps in order; borrowed */
} PtStep;

PtStep pt_step_read(const PtRun *run, guint32 number);
void pt_step_clear(PtStep *step);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PtStep, pt_step_clear)

/* A step has a beat for taking its node, numbered 0, and then one for each neighbour. */
#define PT_WHOLE_STEP (-1)

/* In beats: how far a time may be off the one that it means. */
#define PT_BEAT_TOLERANCE 1e-4

/* The moment after a beat. */
PtCursor pt_step_get_cursor(const PtStep *step, int beat);

/* Like pt_run_look(), but the time up to each whole step is shared among that step's beats. */
PtMoment pt_run_look_closely(const PtRun *run, double time);

/* How many beats the step has that is under way at such a time, or that ends at it. */
guint pt_run_count_beats(const PtRun *run, double time);

static inline int pt_moment_get_beat(const PtMoment *moment)
{
    return moment->in_beats ? (int)moment->beat : PT_WHOLE_STEP;
}

static inline const PtNeighbour *pt_step_get_neighbour(const PtStep *step, guint index)
{
    return &g_array_index(step->neighbours, PtNeighbour, index);
}

static inline gboolean pt_fate_is_skipped(PtFate fate)
{
    return fate != PT_FATE_QUEUED && fate != PT_FATE_IMPROVED && fate != PT_FATE_REOPENED &&
           fate != PT_FATE_MOVED_UP && fate != PT_FATE_RETHOUGHT && fate != PT_FATE_DROPPED;
}

/* A step in words, with its real numbers, as markup with <b> tags that the caller frees. For a
 * whole step it says why the node was taken and what became of its neighbours; for a beat, only
 * that beat. */
char *pt_explain_step(const PtStep *step, int beat);

/* One line of a table: what became of a neighbour, without its name. */
char *pt_explain_fate(const PtStep *step, guint index);

/* The same for an event in a place's history. */
char *pt_explain_event(const PtRun *run, guint32 position);
