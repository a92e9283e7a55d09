/* Tables that are filled on demand, and swept guides, against relaxing until nothing changes. */
#include "core/agents/sweep.h"
#include "tests/support/worlds.h"

#define FAR G_MAXUINT32

static guint32 *relax(const PtRoadmap *map, PtPlace goal, const guint8 *weights)
{
    guint32 *distances = g_new(guint32, map->n_nodes);
    for (PtNode node = 0; node < map->n_nodes; node++)
        distances[node] = pt_roadmap_get_place(map, node) == goal ? 0 : FAR;
    for (gboolean has_changed = TRUE; has_changed;) {
        has_changed = FALSE;
        for (PtNode node = 0; node < map->n_nodes; node++) {
            for (guint32 i = map->out.starts[node]; i < map->out.starts[node + 1]; i++) {
                const guint64 sum =
                    (guint64)distances[map->out.nodes[i]] + (weights ? weights[i] : 1);
                has_changed |= sum < distances[node];
                distances[node] = (guint32)MIN(distances[node], sum);
            }
        }
    }
    return distances;
}

static void check_guide(PtRoadmap *map, const PtAgentTask *task, PtPlace goal, GRand *random)
{
    g_autofree guint8 *weights = g_malloc(map->out.starts[map->n_nodes] + 1);
    for (guint32 i = 0; i < map->out.starts[map->n_nodes]; i++)
        weights[i] = (guint8)g_rand_int_range(random, 1, 40);
    g_autofree guint32 *least = relax(map, goal, weights);
    g_autofree PtGuideCost *guide = g_new(PtGuideCost, map->n_nodes);
    PtSweep *sweep = pt_sweep_new(map);
    pt_sweep_measure(sweep, weights, task, 1, guide);
    pt_sweep_free(sweep);
    g_assert_cmpint(guide[task->start] == PT_UNGUIDED, ==, least[task->start] == FAR);
    for (PtNode node = 0; node < map->n_nodes; node++) {
        gboolean leads_down = least[node] == 0 || guide[node] == PT_UNGUIDED;
        for (guint32 i = map->out.starts[node]; i < map->out.starts[node + 1]; i++)
            leads_down |= guide[map->out.nodes[i]] + weights[i] <= guide[node];
        g_assert_true(leads_down);
        g_assert_cmpuint(guide[node], >=, MIN(least[node], PT_UNGUIDED));
    }
}

static void test_random_worlds(void)
{
    for (guint32 seed = 0; seed < 300; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(PtDocument) document =
            seed % 3 ? make_random_grid(random, 40, seed % 4) : make_random_graph(random, seed % 4);
        g_autoptr(PtSpace) space = pt_space_new(document->world, "", NULL);
        const PtKeyedPlace seeds[] = {{document->start}, {g_rand_int(random) % space->n_places}};
        PtNode nodes[2];
        g_autoptr(PtRoadmap) map = pt_roadmap_new(space, NULL, seeds, 2, nodes, G_MAXINT64);
        map->landmarks = seed % 5 ? pt_landmarks_new(map) : NULL;
        const PtPlace goal = pt_roadmap_get_place(map, g_rand_int(random) % map->n_nodes);
        g_autofree guint32 *expected = relax(map, goal, NULL);
        PtTableBudget budget = {0};
        PtDistanceTable *table = pt_distance_table_new(map, &goal, 1, nodes[0], &budget);
        for (guint i = 0; i < 60; i++) {
            const PtNode node = i == 0 ? nodes[0] : g_rand_int(random) % map->n_nodes;
            g_assert_cmpuint(pt_distance_table_get(table, node), ==,
                             MIN(expected[node], PT_OUT_OF_REACH));
        }
        check_guide(map, &(PtAgentTask){table, nodes[0]}, goal, random);
        pt_distance_table_free(table);
        g_assert_cmpuint(budget.bytes, ==, 0);
    }
}

static void test_very_long_way(void)
{
    g_autoptr(GString) rows = g_string_new(NULL);
    for (int y = 0; y < 301; y++) {
        for (int x = 0; x < 500; x++)
            g_string_append_c(rows, y % 2 == 0 || x == (y % 4 == 1 ? 499 : 0) ? '.' : '#');
        g_string_append(rows, y < 300 ? "/" : "");
    }
    g_autoptr(PtDocument) document =
        make_grid(rows->str, "4", NULL, (PtCell){0, 0}, (PtCell){499, 300});
    g_autoptr(PtSpace) space = pt_space_new(document->world, "", NULL);
    PtNode start = 0;
    g_autoptr(PtRoadmap) map =
        pt_roadmap_new(space, NULL, &(PtKeyedPlace){document->start}, 1, &start, G_MAXINT64);
    map->landmarks = pt_landmarks_new(map);
    PtDistanceTable *table =
        pt_distance_table_new(map, (const PtPlace *)document->goals->data, 1, start, NULL);
    g_assert_cmpuint(pt_distance_table_get(table, start), ==, 151 * 499 + 300);
    pt_distance_table_free(table);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/distance-tables/random-worlds", test_random_worlds);
    g_test_add_func("/distance-tables/very-long-way", test_very_long_way);
    return g_test_run();
}
