/* Jump point search: A* whose neighbours are what the scans of jump.h find. */
#include "core/base/error.h"
#include "core/search/best-first.h"
#include "core/search/grid/jump.h"
#include "core/world/grid/grid-space.h"

static void step(PtBestFirst *self, PtSearchState *progress, PtState state)
{
    if (!pt_tree_visit(&self->tree, progress, state))
        return;
    const PtGridSpace *space = pt_space_as_grid(progress->problem->space);
    const PtJumper jumper = pt_jumper_new(progress->problem);
    const PtCell cell = pt_grid_get_cell(space->grid, state);
    const PtEdgeId edge = self->tree.nodes[state].edge;
    const guint directions = pt_jump_choose_directions(
        space->grid->moves, edge == PT_NO_EDGE ? PT_NO_DIRECTION : edge % PT_N_DIRECTIONS,
        pt_jumper_look_around(&jumper, cell));
    for (guint i = 0; i < space->order.length; i++) {
        const guint direction = space->order.directions[0][i];
        const int length = (directions >> direction) & 1 ? pt_jump(&jumper, cell, direction) : 0;
        if (length > 0)
            pt_best_first_offer(self, progress, state,
                                &(PtMove){space->least_weight * space->lengths[direction] * length,
                                          state + space->strides[direction] * length,
                                          pt_grid_edge_id(state, direction)});
    }
}

static void advance(gpointer memory, PtSearchState *progress, guint64 until)
{
    pt_best_first_advance(memory, progress, until, step);
}

static gboolean accepts(const PtSpace *space, GError **error)
{
    if (!pt_algorithm_require_plain_grid(&pt_algorithm_jps, space, error))
        return FALSE;
    const PtGridSpace *grid_space = pt_space_as_grid(space);
    const PtGrid *grid = grid_space->grid;
    const gboolean minds_corners = grid->moves == PT_MOVES_8 || grid->moves == PT_MOVES_8_CUT;
    for (guint i = 0; minds_corners && i < grid->legend.length; i++) {
        if (grid_space->weights[i] > 0 && !grid_space->open[i])
            return pt_fail(error, PT_ERROR_UNSUPPORTED,
                           _("%s cannot follow diagonal moves around doors; use A*"),
                           _(pt_algorithm_jps.title));
    }
    return TRUE;
}

static const PtEngine engine = {sizeof(PtBestFirst), pt_best_first_start, advance,
                                pt_tree_write_path, pt_best_first_clear};

const PtAlgorithm pt_algorithm_jps = {
    .name = "jps",
    .title = N_("Jump point search"),
    .summary = N_("A* that scans along straight lines and queues only the turning points"),
    .cannot = PT_FEATURE_KEYS,
    .uses = PT_USES_HEURISTIC | PT_USES_WEIGHT | PT_USES_TIES | PT_USES_NEIGHBOUR_ORDER,
    .order = PT_ORDER_LOWEST_F,
    .link = PT_LINK_JUMP,
    .accepts = accepts,
    .doubt = pt_best_first_doubt,
    .engine = &engine,
    .specialisation = &pt_engine_jump_grid,
};
