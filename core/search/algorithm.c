#include "core/search/algorithm.h"

#include "core/base/error.h"
#include "core/world/grid/grid-space.h"

const PtAlgorithm *const pt_algorithms[] = {
    &pt_algorithm_bfs,           &pt_algorithm_dfs,   &pt_algorithm_dijkstra,
    &pt_algorithm_greedy,        &pt_algorithm_astar, &pt_algorithm_bi_bfs,
    &pt_algorithm_bi_astar,      &pt_algorithm_iddfs, &pt_algorithm_idastar,
    &pt_algorithm_jps,           &pt_algorithm_theta, &pt_algorithm_dstar_lite,
    &pt_algorithm_flow,          &pt_algorithm_ucs,   &pt_algorithm_bellman_ford,
    &pt_algorithm_hill_climbing, &pt_algorithm_beam,  NULL,
};

typedef struct {
    PtName names[G_N_ELEMENTS(pt_algorithms)];
} NameTable;

static NameTable list_names(void)
{
    NameTable table = {{{0}}};
    for (int i = 0; pt_algorithms[i]; i++)
        table.names[i].name = pt_algorithms[i]->name;
    return table;
}

const PtAlgorithm *pt_algorithm_find(const char *name, GError **error)
{
    const NameTable table = list_names();
    const int index = pt_names_parse(table.names, N_("algorithm"), name, error);
    return index < 0 ? NULL : pt_algorithms[index];
}

char *pt_algorithms_join_names(void)
{
    const NameTable table = list_names();
    return pt_names_join(table.names);
}

gboolean pt_algorithm_accepts(const PtAlgorithm *algorithm, const PtSpace *space, GError **error)
{
    if ((algorithm->cannot & PT_FEATURE_KEYS) && space->n_keys > 0)
        return pt_fail(error, PT_ERROR_UNSUPPORTED,
                       _("%s cannot follow keys and locks; use Dijkstra or A*"),
                       _(algorithm->title));
    if ((algorithm->cannot & (PT_FEATURE_NEGATIVE_COSTS | PT_FEATURE_ZERO_COSTS)) &&
        space->has_negative_costs)
        return pt_fail(error, PT_ERROR_UNSUPPORTED,
                       _("%s might never end on a negative cost; use Bellman-Ford"),
                       _(algorithm->title));
    if ((algorithm->cannot & PT_FEATURE_ZERO_COSTS) && space->has_zero_costs)
        return pt_fail(error, PT_ERROR_UNSUPPORTED,
                       _("%s needs every move to cost more than 0; use Dijkstra or A*"),
                       _(algorithm->title));
    return !algorithm->accepts || algorithm->accepts(space, error);
}

gboolean pt_algorithm_require_plain_grid(const PtAlgorithm *algorithm, const PtSpace *space,
                                         GError **error)
{
    const PtGridSpace *grid_space = pt_space_as_grid(space);
    if (!grid_space || pt_grid_is_staggered(grid_space->grid)) {
        const char *kind = _("staggered grid");
        if (!grid_space)
            kind = space->world->klass->kind;
        else if (grid_space->grid->moves == PT_MOVES_HEX)
            kind = _("grid of hexagons");
        return pt_fail(
            error, PT_ERROR_UNSUPPORTED,
            _("%s follows straight lines through square cells, and this is a %s; use A*"),
            _(algorithm->title), kind);
    }
    return grid_space->uniform ||
           pt_fail(error, PT_ERROR_UNSUPPORTED,
                   grid_space->linked || grid_space->entries != grid_space->exits
                       ? _("%s cannot follow thin walls, one-way sides or teleporters, which this "
                           "map has; use A*")
                       : _("%s needs every cell to cost the same, and this map has terrain or "
                           "breakable blocks; use A*"),
                   _(algorithm->title));
}
