#include "tests/support/worlds.h"
#include "ui/scene/graph/graph-layers.h"

/* An arrowhead lies along its edge, from the rim out to 2.1 radii. */
static void test_no_badge_covers_an_arrowhead(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    for (int round = 0; round < 300; round++) {
        PtGraph *graph = pt_graph_new();
        pt_graph_add_node(graph, "hub")->key = round % 2 ? "red" : NULL;
        for (PtPlace place = 1; place <= 1 + (guint)round % 12; place++) {
            const double angle = g_rand_double_range(random, 0, 2 * G_PI);
            pt_graph_add_node(graph, "rim")->position = (PtPoint){9 * cos(angle), 9 * sin(angle)};
            pt_graph_add_edge(graph, place, 0)->directed = TRUE;
        }
        const double radius = g_rand_double_range(random, 7, 23);
        for (PtBadgeKind kind = 0; kind < PT_N_BADGES; kind++) {
            const PtBadge badge = pt_graph_place_badge(graph, 0, kind, radius);
            for (PtPlace place = 1; place < graph->nodes->len; place++) {
                const PtPoint way = pt_graph_node(graph, place)->position;
                for (int tenths = 10; tenths <= 21; tenths++) {
                    const double along = tenths * radius / 90;
                    g_assert_cmpfloat(
                        pt_point_distance(badge.centre, (PtPoint){way.x * along, way.y * along}), >,
                        badge.radius - 1e-6);
                }
            }
        }
        pt_world_unref(&graph->world);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/badges/no-badge-covers-an-arrowhead", test_no_badge_covers_an_arrowhead);
    return g_test_run();
}
