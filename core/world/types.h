/* The small values that every layer passes around. */
#pragma once

#include "core/base/containers.h"
#include <math.h>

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

/* Which neighbours a cell has. */
typedef enum {
    PT_MOVES_4,
    PT_MOVES_8,         /* a diagonal needs both cells beside it open */
    PT_MOVES_8_CUT,     /* it needs one of them */
    PT_MOVES_8_SQUEEZE, /* it needs neither */
    PT_MOVES_HEX,
} PtMoves;

static inline gboolean pt_moves_cut_corners(PtMoves moves)
{
    return moves == PT_MOVES_8_CUT || moves == PT_MOVES_8_SQUEEZE;
}

/* Loops with `PtPlace place` set to each element of a GArray, which may grow meanwhile. */
#define PT_EACH_PLACE(place, array)                                                                \
    for (PtPlace place = 0, place##_at = 0;                                                        \
         place##_at < (array)->len && ((place) = g_array_index(array, PtPlace, place##_at), TRUE); \
         place##_at++)

static inline GArray *pt_places_new(void)
{
    return pt_array_new(PtPlace);
}

static inline GArray *pt_places_new_one(PtPlace place)
{
    return g_array_append_val(pt_places_new(), place);
}

static inline double pt_point_distance(PtPoint a, PtPoint b)
{
    return hypot(b.x - a.x, b.y - a.y);
}

/* `a` at a share of 0, and `b` at 1. */
static inline PtPoint pt_point_mix(PtPoint a, PtPoint b, double share)
{
    return (PtPoint){a.x + share * (b.x - a.x), a.y + share * (b.y - a.y)};
}

static inline PtRect pt_rect_between(PtPoint a, PtPoint b)
{
    return (PtRect){MIN(a.x, b.x), MIN(a.y, b.y), fabs(b.x - a.x), fabs(b.y - a.y)};
}

/* The least that holds both. */
static inline PtRect pt_rect_join(PtRect a, PtRect b)
{
    return pt_rect_between(
        (PtPoint){MIN(a.x, b.x), MIN(a.y, b.y)},
        (PtPoint){MAX(a.x + a.width, b.x + b.width), MAX(a.y + a.height, b.y + b.height)});
}

static inline gboolean pt_rect_equal(PtRect a, PtRect b)
{
    return a.x == b.x && a.y == b.y && a.width == b.width && a.height == b.height;
}

typedef enum {
    PT_OUTLINE_SQUARE,
    PT_OUTLINE_DIAMOND,
    PT_OUTLINE_POINTY, /* hexagons, by their top */
    PT_OUTLINE_FLAT,
} PtOutline;

/* A column and a row, which may lie outside the grid. */
typedef struct {
    int x, y;
} PtCell;

static inline gboolean pt_rect_contains(PtRect area, PtPoint point)
{
    return point.x >= area.x && point.x <= area.x + area.width && point.y >= area.y &&
           point.y <= area.y + area.height;
}

/* Coordinates beyond this are no level's, and keep arithmetic on cells within an int. */
#define PT_FARTHEST_CELL (1 << 24)

/* Rounds down, to within the farthest cells. */
static inline int pt_floor_to_cell(double value)
{
    return (int)fmax(-PT_FARTHEST_CELL, fmin(floor(value), PT_FARTHEST_CELL));
}
