/* A random geometric graph: points are linked when they are near. Each lies in a square of its
 * own, so that no two overlap. */
#include "core/base/limits.h"
#include "core/world/generate/generate.h"
#include "core/world/graph/graph.h"

#define REACH 1.42 /* squares */
#define JITTER 0.27

static void link_to_earlier(PtGraph *graph, int columns, int column, int row, double side)
{
    static const int earlier[][2] = {{-1, 0}, {-1, -1}, {0, -1}, {1, -1}};
    for (gsize i = 0; i < G_N_ELEMENTS(earlier); i++) {
        const int x = column + earlier[i][0];
        const int y = row + earlier[i][1];
        if (x < 0 || x >= columns || y < 0)
            continue;
        const PtGraphEdge edge = {.from = y * columns + x, .to = row * columns + column};
        const double reach = earlier[i][0] != 0 && earlier[i][1] != 0 ? 0.93 * REACH : REACH;
        if (pt_graph_get_length(graph, &edge) <= reach * side)
            pt_graph_add_edge(graph, edge.from, edge.to);
    }
}

static PtWorld *generate(int width, int height, GRand *random)
{
    const double side =
        MAX(PT_EDGE_LENGTH + 0.5, sqrt((double)width * height / (0.9 * PT_MAX_NODES)));
    const int columns = MAX((int)(width / side), 1);
    const int rows = MAX((int)(height / side), 1);
    PtGraph *graph = pt_graph_new();
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            g_autofree char *name = pt_make_node_name(graph->nodes->len, columns * rows > 26);
            PtGraphNode *node = pt_graph_add_node(graph, name);
            node->position.x =
                round(10 * side * (column + 0.5 + g_rand_double_range(random, -JITTER, JITTER))) /
                10;
            node->position.y =
                round(10 * side * (row + 0.5 + g_rand_double_range(random, -JITTER, JITTER))) / 10;
            node->placed = TRUE;
            link_to_earlier(graph, columns, column, row, side);
        }
    }
    return &graph->world;
}

const PtGenerator pt_generator_geometric = {
    .name = "geometric",
    .title = N_("Geometric graph"),
    .summary = N_("Scattered nodes, linked where they are near"),
    .makes_graph = TRUE,
    .generate = generate,
};
