/* The straight stretches along which the body can walk or climb, and the nodes on them. */
#pragma once

#include "core/world/platformer/meter.h"
#include "core/world/platformer/obstacles.h"

typedef enum {
    PT_SURFACE_FLAT,
    PT_SURFACE_RAMP,
    PT_SURFACE_LADDER,
} PtSurfaceKind;

typedef struct {
    PtPoint a, b; /* from the left, or on a ladder from the bottom */
    PtSurfaceKind kind;
    GArray *nodes;     /* PtPlace, in that order; never empty */
    GArray *landmarks; /* those of them where a flight is likeliest to work */
} PtSurface;

#define PT_NO_LIP (-1.0)

/* The share of the body's width that stays on a ledge until it means to leave. */
#define PT_TOEHOLD 0.025

typedef struct {
    PtPoint position;
    /* At a ledge, how far the feet can go on to the left and to the right before the body loses its
     * hold; otherwise PT_NO_LIP. */
    double lips[2];
    double sink;   /* by how much the lip is lower, at the foot of a ramp */
    guint surface; /* where several meet, the first; a ladder only if there is no floor */
    gboolean is_landmark;
} PtPlatformNode;

typedef struct {
    GArray *all;   /* PtSurface */
    GArray *nodes; /* PtPlatformNode */
    PtBoxIndex *index;
} PtSurfaces;

/* Clear it even after a failure, which the meter explains. */
gboolean pt_surfaces_find(PtSurfaces *surfaces, const PtDesign *design,
                          const PtObstacles *obstacles, PtMeter *meter);
void pt_surfaces_clear(PtSurfaces *surfaces);

static inline const PtSurface *pt_surfaces_get(const PtSurfaces *surfaces, guint index)
{
    return &g_array_index(surfaces->all, PtSurface, index);
}

static inline const PtPlatformNode *pt_surfaces_node(const PtSurfaces *surfaces, PtPlace place)
{
    return &g_array_index(surfaces->nodes, PtPlatformNode, place);
}

/* Whether the point lies on it. */
gboolean pt_surface_has(const PtSurface *surface, PtPoint point);

/* The coordinate by which its nodes are in order. */
static inline double pt_surface_get_along(const PtSurface *surface, PtPoint point)
{
    return surface->kind == PT_SURFACE_LADDER ? point.y : point.x;
}

/* The first half of finding surfaces: where they run. For surfaces.c alone. */
typedef struct {
    double from, to;
} PtInterval;

typedef struct {
    PtSurface surface; /* without nodes */
    gboolean open[2];  /* whether each end is a ledge, and not a wall */
    GArray *firm;      /* PtInterval along it: where the middle of the feet is on something */
} PtSurfaceSpan;

/* An array of PtSurfaceSpan, floors before ladders, which frees them with itself. It is incomplete
 * if the meter has stopped. */
GArray *pt_trace_spans(const PtDesign *design, const PtObstacles *obstacles, PtMeter *meter);
