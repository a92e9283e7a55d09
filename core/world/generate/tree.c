/* A random tree with whole costs, drawn from its root down. The width sets the number of leaves
 * and the height the number of levels. */
#include "core/world/generate/generate.h"
#include "core/world/graph/graph.h"

#define LEAF_GAP 2.5
#define LEVEL_GAP 4.0
#define MOST_LEVELS 64

/* A node that stands over a range of leaves. */
typedef struct {
    PtPlace parent;
    int first_leaf, n_leaves, level;
} Branch;

static void add_children(GArray *branches, PtPlace place, gboolean last_level, GRand *random)
{
    const Branch branch = g_array_index(branches, Branch, place);
    if (branch.n_leaves == 1)
        return;
    int n_children =
        last_level ? branch.n_leaves : g_rand_int_range(random, 2, MIN(branch.n_leaves, 3) + 1);
    for (int used = 0; n_children > 0; n_children--) {
        const int left = branch.n_leaves - used;
        const int fair = left / n_children;
        const int wanted = g_rand_int_range(random, (fair + 1) / 2, fair * 3 / 2 + 1);
        const int share = n_children == 1 ? left : CLAMP(wanted, 1, left - n_children + 1);
        const Branch child = {place, branch.first_leaf + used, share, branch.level + 1};
        g_array_append_val(branches, child);
        used += share;
    }
}

static PtWorld *generate(int width, int height, GRand *random)
{
    const int n_levels = CLAMP((int)(height / LEVEL_GAP), 2, MOST_LEVELS);
    g_autoptr(GArray) branches = pt_array_new(Branch);
    const Branch root = {PT_NO_PLACE, 0, MAX((int)(width / LEAF_GAP), 1), 0};
    g_array_append_val(branches, root);
    for (PtPlace place = 0; place < branches->len; place++)
        add_children(branches, place, g_array_index(branches, Branch, place).level == n_levels - 2,
                     random);

    PtGraph *graph = pt_graph_new();
    for (PtPlace place = 0; place < branches->len; place++) {
        const Branch branch = g_array_index(branches, Branch, place);
        g_autofree char *name = pt_make_node_name(place, branches->len > 26);
        PtGraphNode *node = pt_graph_add_node(graph, name);
        node->position = (PtPoint){(branch.first_leaf + branch.n_leaves / 2.0) * LEAF_GAP,
                                   branch.level * LEVEL_GAP};
        node->placed = TRUE;
        if (branch.parent != PT_NO_PLACE)
            pt_graph_add_edge(graph, branch.parent, place)->cost = g_rand_int_range(random, 1, 10);
    }
    return &graph->world;
}

const PtGenerator pt_generator_tree = {
    .name = "tree",
    .title = N_("Tree"),
    .summary = N_("A root and its branches, with costs from 1 to 9"),
    .makes_graph = TRUE,
    .generate = generate,
};
