#include "core/search/grid/neighbours.h"

static void plan_ways(PtNeighbours *self, gboolean shifted)
{
    const PtGridSpace *space = self->space;
    guint8 *in_order = self->in_order[shifted];
    guint8 bits[PT_N_DIRECTIONS] = {0};
    for (guint i = space->order.length; i < PT_N_DIRECTIONS; i++)
        self->ways[shifted][i] = (PtWay){.prices = self->prices[0]};
    for (guint i = 0; i < space->order.length; i++) {
        const guint direction = space->order.directions[shifted][i];
        self->ways[shifted][i] =
            (PtWay){(shifted ? space->shifted_strides : space->strides)[direction],
                    pt_grid_unfold_offset(space->grid, pt_direction_offsets[direction], shifted),
                    direction, self->prices[space->lengths[direction] == PT_DIAGONAL_LENGTH]};
        bits[direction] = (guint8)(1U << i);
        self->margin = MAX(self->margin, (guint32)ABS(self->ways[shifted][i].stride));
    }
    in_order[0] = 0;
    for (guint exits = 1; exits < 256; exits++)
        in_order[exits] = in_order[exits & (exits - 1)] | bits[__builtin_ctz(exits)];
}

void pt_neighbours_prepare(PtNeighbours *self, const PtProblem *problem)
{
    const PtGridSpace *space = pt_space_as_grid(problem->space);
    const PtEstimate *estimate = &problem->estimate;
    const gboolean suits =
        space && !space->covers && problem->space->n_keys == 0 && !problem->options.tree_search;
    self->space = suits ? space : NULL;
    if (!suits)
        return;
    const PtGrid *grid = space->grid;
    self->is_staggered = pt_grid_is_staggered(grid);
    self->row_reciprocal = (G_GUINT64_CONSTANT(1) << 40) / (guint)grid->width + 1;
    self->cells = grid->cells;
    self->margin = self->width = grid->width;
    plan_ways(self, FALSE);
    if (self->is_staggered)
        plan_ways(self, TRUE);
    self->n_inner = space->space.n_places - MIN(2 * self->margin, space->space.n_places);
    for (guint i = 0; i < grid->legend.length; i++) {
        self->prices[0][i] = PT_STRAIGHT_LENGTH * space->weights[i] + space->tolls[i];
        self->prices[1][i] = PT_DIAGONAL_LENGTH * space->weights[i] + space->tolls[i];
    }
    const gboolean estimates = estimate->heuristic != PT_HEURISTIC_ZERO;
    self->metric = estimates ? pt_heuristic_get_metric(estimate->heuristic) : 0;
    self->factors[PT_SIDE_FORWARD] = estimates ? estimate->factor : 0;
    self->factors[PT_SIDE_BACKWARD] = estimate->backward_factor;
    self->has_many_goals = problem->open_goals->len != 1;
    self->ends[PT_SIDE_BACKWARD] = pt_grid_get_cell(grid, problem->start);
    if (!self->has_many_goals)
        self->ends[PT_SIDE_FORWARD] =
            pt_grid_get_cell(grid, g_array_index(problem->open_goals, PtPlace, 0));
}
