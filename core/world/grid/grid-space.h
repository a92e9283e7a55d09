/* A grid prepared for searching. The fields are public for searches that specialise on grids. */
#pragma once

#include "core/world/grid/bit-grid.h"
#include "core/world/grid/compass.h"
#include "core/world/space.h"

/* Lengths of a straight and a diagonal move. 3363 / 2378 is √2 to seven digits: close enough to
 * rank paths rightly, and whole, so that the same moves in another order tie exactly. */
#define PT_STRAIGHT_LENGTH 2378
#define PT_DIAGONAL_LENGTH 3363

/* All that a large agent covers at one place, beside the ground. */
typedef struct {
    PtCost toll; /* of every breakable cell */
    PtKeys locks, keys;
} PtCover;

typedef struct {
    PtPlace from, to;
} PtPlaceLink;

typedef struct {
    PtSpace space;
    PtGrid *grid; /* the world as its agent finds it; see room.h */
    PtCompassOrder order;
    guint8 *exits; /* by place: a bit for each PtDirection that can be taken */
    guint8
        *entries; /* the same for each that a move comes from; `exits` itself, if all are two-way */
    GArray *links;  /* PtPlaceLink: those that can be taken */
    guint8 *linked; /* by place, whether one of them has an end there; NULL if there are none */
    int strides[PT_N_DIRECTIONS];         /* what each direction adds to a place */
    int shifted_strides[PT_N_DIRECTIONS]; /* the same from a shifted cell */
    int lengths[PT_N_DIRECTIONS];         /* one of the two above */
    double precision;                     /* a power of ten: the weight of a cost of 1 */
    PtCost least_weight;                  /* of any cell that can be entered */
    gboolean uniform;   /* all such cells cost the same, and have no key, shut side or link */
    gboolean plain;     /* all such cells have exactly one cost, and none is a door or a block */
    gboolean is_folded; /* see pt_grid_get_offset() */
    PtBitGrid *bits;    /* NULL until asked for */
    guint8 open[PT_MAX_TERRAINS]; /* see pt_terrain_is_open() */
    double safe_factors[PT_METRIC_HEX + 1];
    PtCost weights[PT_MAX_TERRAINS]; /* a move costs length * weight + toll */
    PtCost tolls[PT_MAX_TERRAINS];
    PtKeys locks[PT_MAX_TERRAINS];
    PtKeys keys[PT_MAX_TERRAINS];
    /* By place, for a large agent on a map that has more than ground and walls; otherwise NULL.
     * They then decide a move in place of the cell of `grid`. */
    PtCover *covers;
    guint8 *dearest; /* see pt_grid_find_dearest() */
} PtGridSpace;

/* Use pt_space_new(). A move's edge id is its source place * 8 + its direction. Links are numbered
 * as if they led north from places past the last. */
PtSpace *pt_grid_space_new(const PtWorld *world, const char *neighbours, GError **error);

/* The same object, or NULL if it is another kind of space. */
const PtGridSpace *pt_space_as_grid(const PtSpace *space);

/* Made on first use. The space owns it. */
const PtBitGrid *pt_grid_space_get_bits(const PtGridSpace *space);

/* In the units of the lengths above. */
double pt_grid_measure_straight_line(const PtGrid *grid, PtCell from, PtCell to);

/* PtSpaceClass.measure for cells that need not be on the grid. */
static inline double pt_grid_space_measure(const PtGridSpace *self, PtMetric metric, PtCell from,
                                           PtCell to)
{
    if (metric == PT_METRIC_EUCLIDEAN)
        return self->precision * pt_grid_measure_straight_line(self->grid, from, to);
    if (metric == PT_METRIC_HEX)
        return self->precision *
               (PT_STRAIGHT_LENGTH * pt_grid_get_hex_distance(self->grid, from, to));
    static const int extras[] = {[PT_METRIC_MANHATTAN] = PT_STRAIGHT_LENGTH,
                                 [PT_METRIC_OCTILE] = PT_DIAGONAL_LENGTH - PT_STRAIGHT_LENGTH,
                                 [PT_METRIC_CHEBYSHEV] = 0};
    const PtCell offset = self->is_folded ? pt_grid_get_offset(self->grid, from, to)
                                          : (PtCell){to.x - from.x, to.y - from.y};
    const int across = ABS(offset.x);
    const int down = ABS(offset.y);
    return self->precision *
           (PT_STRAIGHT_LENGTH * MAX(across, down) + extras[metric] * MIN(across, down));
}

static inline PtEdgeId pt_grid_edge_id(PtPlace from, guint direction)
{
    return from * PT_N_DIRECTIONS + direction;
}

static inline gboolean pt_grid_edge_is_link(const PtGridSpace *space, PtEdgeId edge)
{
    return edge != PT_NO_EDGE && edge / PT_N_DIRECTIONS >= space->space.n_places;
}

/* By place, a bit for each PtDirection of `order` that can be taken. The caller frees it. */
guint8 *pt_grid_find_exits(const PtGrid *grid, const PtCompassOrder *order);

/* sides.c. Takes out of `exits`, which are those of `found`, what the shut sides of `grid` forbid.
 * Returns the entries, which the caller frees. */
guint8 *pt_grid_shut_sides(const PtGrid *grid, const PtGrid *found, guint8 *exits);

/* The graph that a search of the grid walks on: a node named "x,y" for each cell that is not a
 * wall, or is one of `kept`. Those places are replaced by their nodes. NULL if it is too large. */
PtWorld *pt_grid_to_graph(const PtGrid *grid, PtPlace *const *kept, guint n_kept, GError **error);

/* Line of sight between the middles of square cells. Returns the first cell that blocks it, or
 * PT_NO_PLACE. Doors block it. Through the very corner of a cell it obeys the rule for diagonal
 * moves. */
PtPlace pt_sight_find_obstacle(const PtGridSpace *space, PtPlace from, PtPlace to);

/* The cost of the line on a uniform grid, in cost units. */
PtCost pt_sight_get_cost(const PtGridSpace *space, PtPlace from, PtPlace to);

/* The largest area of cells that are not walls and are joined by their sides, as a shape that the
 * caller frees. Empty if the grid is all wall. */
GArray *pt_grid_find_largest_region(const PtGrid *grid);

/* Picks a start and a goal that make a search worth watching: joined, far apart and, where there
 * is room, clear of the walls. FALSE if the grid is all wall. */
gboolean pt_grid_suggest_endpoints(const PtGrid *grid, PtPlace *start, PtPlace *goal);
