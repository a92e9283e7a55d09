/* The small values that every layer passes around. */
#pragma once

#include <glib.h>

/* A cell or node of one world, from 0. On a grid it is row * width + column. */
typedef guint32 PtPlace;
#define PT_NO_PLACE G_MAXUINT32

/* A place together with the keys held there; see states.h. */
typedef guint32 PtState;
#define PT_NO_STATE G_MAXUINT32

/* Tells apart the moves that join two places. */
typedef guint32 PtEdgeId;
#define PT_NO_EDGE G_MAXUINT32

/* A set of key names, one bit each. */
typedef guint16 PtKeys;

/* A cost in whole units, so that equal routes tie exactly. PtSpace.scale units make 1. */
typedef gint64 PtCost;
#define PT_COST_INFINITE G_MAXINT64

/* In world units: one cell of a grid is 1 wide. y grows downward. */
typedef struct {
    double x, y;
} PtPoint;

typedef struct {
    double x, y, width, height;
} PtRect;
