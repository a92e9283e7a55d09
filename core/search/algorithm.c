#include "core/search/algorithm.h"

#include "core/base/error.h"

const PtAlgorithm *const pt_algorithms[] = {
    &pt_algorithm_bfs,
    &pt_algorithm_dijkstra,
    &pt_algorithm_astar,
    NULL,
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
    const int index = pt_names_parse(table.names, "algorithm", name, error);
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
                       "%s cannot follow keys and locks; use Dijkstra or A*", algorithm->title);
    if ((algorithm->cannot & PT_FEATURE_ZERO_COSTS) && space->has_zero_costs)
        return pt_fail(error, PT_ERROR_UNSUPPORTED,
                       "%s needs every move to cost more than 0; use Dijkstra or A*",
                       algorithm->title);
    return TRUE;
}
