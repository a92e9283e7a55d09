/* Theta*: A* in which a neighbour that the current node's parent can see becomes that parent's
 * child, by the straight line. */
#include "core/search/best-first.h"
#include "core/world/grid/grid-space.h"

static void step(PtBestFirst *self, PtSearchState *progress, PtState state)
{
    const PtGridSpace *space = pt_space_as_grid(progress->problem->space);
    const PtState parent = self->tree.nodes[state].parent;
    const guint n_moves = pt_tree_expand(&self->tree, progress, state);
    for (guint i = 0; i < n_moves; i++) {
        const PtMove *move = &self->tree.moves[i];
        if (self->tree.nodes[move->other].status == PT_NODE_VISITED)
            continue;
        if (parent == PT_NO_STATE ||
            pt_sight_find_obstacle(space, parent, move->other) != PT_NO_PLACE)
            pt_best_first_offer(self, progress, state, move);
        else
            pt_best_first_offer(
                self, progress, parent,
                &(PtMove){pt_sight_get_cost(space, parent, move->other), move->other, PT_NO_EDGE});
    }
}

static void advance(gpointer memory, PtSearchState *progress, guint64 until)
{
    pt_best_first_advance(memory, progress, until, step);
}

static gboolean accepts(const PtSpace *space, GError **error)
{
    return pt_algorithm_require_plain_grid(&pt_algorithm_theta, space, error);
}

static char *doubt(const PtProblem *problem)
{
    char *as_astar = pt_best_first_doubt(problem);
    return as_astar ? as_astar
                    : g_strdup(_("Theta* is never longer than the best path by grid moves, but "
                                 "another path at any angle may be a little shorter."));
}

static const PtEngine engine = {sizeof(PtBestFirst), pt_best_first_start, advance,
                                pt_tree_write_path, pt_best_first_clear};

const PtAlgorithm pt_algorithm_theta = {
    .name = "theta",
    .title = N_("Theta*"),
    .summary = N_("A* that cuts straight across wherever it has a line of sight"),
    .cannot = PT_FEATURE_KEYS,
    .uses = PT_USES_HEURISTIC | PT_USES_WEIGHT | PT_USES_TIES | PT_USES_NEIGHBOUR_ORDER,
    .order = PT_ORDER_LOWEST_F,
    .link = PT_LINK_SIGHT,
    .accepts = accepts,
    .doubt = doubt,
    .engine = &engine,
};
