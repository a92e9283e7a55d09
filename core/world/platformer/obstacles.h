/* Each platform grown by the size of the body, so that the body can be taken as one point: its
 * feet. The feet may touch an obstacle, and stand on its top. */
#pragma once

#include "core/world/platformer/design.h"

/* Finds the boxes that touch another, in a time that follows their number and not the level's. */
typedef struct PtBoxIndex PtBoxIndex;

/* Takes the array of PtRect. */
PtBoxIndex *pt_box_index_new(GArray *boxes);
void pt_box_index_free(PtBoxIndex *self);

/* Sets `found`, an array of guint, to their indices. Safe on any thread. */
void pt_box_index_find(const PtBoxIndex *self, PtRect area, GArray *found);

typedef struct {
    double left, right, bottom, top;
    double slope, crest; /* a ramp falls away from `top` at x = `crest`; both are 0 without one */
    gboolean solid;      /* otherwise only its top counts */
} PtObstacle;

typedef struct {
    PtObstacle *all; /* by platform */
    PtBoxIndex *index;
    double left, right; /* the level's sides are walls, and the feet stay between these */
} PtObstacles;

PtObstacles pt_obstacles_new(const PtDesign *design);
void pt_obstacles_clear(PtObstacles *obstacles);

/* The part of the line from `a` to `b`, in shares of its length, that is inside a solid obstacle.
 * FALSE if it only touches, or misses. */
gboolean pt_obstacle_cut(const PtObstacle *obstacle, PtPoint a, PtPoint b, double *from,
                         double *to);

static inline double pt_obstacle_get_top(const PtObstacle *obstacle, double x)
{
    return obstacle->top + MIN(obstacle->slope * (x - obstacle->crest), 0);
}

static inline gboolean pt_obstacle_spans(const PtObstacle *obstacle, double x)
{
    return x > obstacle->left + PT_TOUCH && x < obstacle->right - PT_TOUCH;
}

static inline gboolean pt_obstacle_holds(const PtObstacle *obstacle, PtPoint feet)
{
    return obstacle->solid && pt_obstacle_spans(obstacle, feet.x) &&
           feet.y > obstacle->bottom + PT_TOUCH &&
           feet.y < pt_obstacle_get_top(obstacle, feet.x) - PT_TOUCH;
}
