/* A grid's moves and estimates, laid out so that a search can try them all without a call or a
 * branch for each. They are those that the space and the problem give. */
#pragma once

#include "core/search/tree.h"
#include "core/world/grid/grid-space.h"

/* One of the moves from a cell, in the order of neighbours. */
typedef struct {
    int stride;
    PtCell offset;
    guint direction;
    const PtCost *prices; /* by the terrain that is entered */
} PtWay;

typedef struct {
    const PtGridSpace *space; /* NULL if the problem is not one that this suits */
    gboolean is_staggered;
    const guint8 *cells;
    int width;
    guint32 margin,
        n_inner; /* from place `margin` on, so many have all their ways inside the array of cells */
    guint64 row_reciprocal;
    PtWay ways[2][PT_N_DIRECTIONS]; /* by whether the cell is shifted; those left over stay put */
    guint8 in_order[2][256];        /* turns a bit for each direction into one for each way */
    PtCost prices[2][PT_MAX_TERRAINS]; /* straight and diagonal */

    PtMetric metric;
    PtCell ends[2];    /* by side, where it heads for */
    double factors[2]; /* 0 if it has no estimate */
    gboolean has_many_goals;
} PtNeighbours;

void pt_neighbours_prepare(PtNeighbours *self, const PtProblem *problem);

static inline PtCell pt_neighbours_get_cell(const PtNeighbours *self, PtPlace place)
{
    const int y = (int)((place * self->row_reciprocal) >> 40);
    return (PtCell){(int)place - y * self->width, y};
}

/* As pt_problem_estimate_side(). */
PT_ALWAYS_INLINE PtCost pt_neighbours_estimate(const PtNeighbours *self, const PtProblem *problem,
                                               PtPlace place, PtCell cell, PtSide side)
{
    if (self->factors[side] == 0)
        return 0;
    if (G_UNLIKELY(self->has_many_goals))
        return pt_problem_estimate_side(problem, place, side);
    return pt_estimate_round(
        pt_grid_space_measure(self->space, self->metric, cell, self->ends[side]) *
        self->factors[side]);
}
