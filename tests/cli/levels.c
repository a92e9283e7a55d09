/* The commands for platformers. Scripts depend on everything that is asserted here. */

#include <math.h>

#include "tests/support/cli.h"

static void write_level(void)
{
    g_autoptr(PtDocument) document =
        read_json("{'format': 'pathtide', 'version': 1, 'start': [2, 1], 'goal': [7, 4.4], "
                  "'world': {'kind': 'platformer', 'width': 30, 'height': 20,"
                  "'platforms': [{'x': 0, 'y': 0, 'w': 30, 'h': 1}, {'x': 5, 'y': 3.5, 'w': 4, "
                  "'h': 0.5, 'one_way': true}, {'x': 20, 'y': 4.7, 'w': 4, 'h': 0.5}]}}");
    g_autofree char *text = write_json(document);
    g_free(write_scratch("level.pathtide", text));
}

static double get_coordinate(json_t *points, gsize index, gsize axis)
{
    return json_number_value(json_array_get(json_array_get(points, index), axis));
}

static void test_bake(void)
{
    write_level();
    assert_json("info level.pathtide", 0, "'kind': 'platformer', 'platforms': 3, 'width': 30");
    g_auto(Output) output = run_cli("bake level.pathtide --trajectories --json", 0);
    json_t *links = json_object_get(output.json, "links");
    g_assert_cmpuint(json_array_size(links), >, 60);
    for (gsize i = 0; i < json_array_size(links); i++) {
        json_t *link = json_array_get(links, i);
        json_t *points = json_object_get(link, "points");
        json_t *to = json_array_get(json_object_get(output.json, "nodes"),
                                    json_integer_value(json_object_get(link, "to")));
        const gsize last = json_array_size(points) - 1;
        for (gsize k = 0; k < last; k++)
            g_assert_cmpfloat_with_epsilon(get_coordinate(points, k, 0), (double)k / 60, 1e-8);
        g_assert_cmpfloat(get_coordinate(points, last, 0), ==,
                          json_number_value(json_object_get(link, "cost")));
        g_assert_cmpfloat(get_coordinate(points, last, 0) - get_coordinate(points, last - 1, 0), <,
                          1.0 / 60 + 1e-7);
        g_assert_cmpfloat(get_coordinate(points, last, 1), ==,
                          json_number_value(json_object_get(to, "x")));
        g_assert_cmpfloat(get_coordinate(points, last, 2), ==,
                          json_number_value(json_object_get(to, "y")));
    }
    assert_prints("bake level.pathtide -o graph.json", 0, "Wrote graph.json");
    assert_prints("bake level.pathtide -o level.pathtide", 2, "never overwritten");
}

static void test_nearest_and_reach(void)
{
    write_level();
    assert_json("nearest level.pathtide --at 23,16", 0, "'x': 23, 'y': 5.2, 'bucket': [0, 4]");
    assert_json("nearest level.pathtide --at -8,-3.5", 0,
                "'node': 0, 'x': 0.4, 'y': 1, 'bucket': [3, 0]");
    assert_prints("nearest level.pathtide", 2, "--at");
    assert_json("reach level.pathtide --from 5,1", 0, "'possible': true");
    assert_json("reach level.pathtide --from 19,1 --to 20,5.2", 1,
                "'possible': false, 'outcome': 'too-high', 'message': 'Needs a jump of 4.2, has "
                "3.5. It works with a jump height of 4.21.'");
}

static void test_search(void)
{
    write_level();
    assert_json("search level.pathtide --from 7,5 --to 7,0.9", 0,
                "'path': [[7, 4], [7, 1]], 'actions': ['drop']");
    assert_json("search level.pathtide --to 22,6", 1, "'found': false, 'links': []");
    g_auto(Output) output = run_cli("search level.pathtide --from 7,1 --json", 0);
    json_t *jump = json_array_get(json_object_get(output.json, "links"), 0);
    const double launch = json_number_value(json_object_get(jump, "launch_speed"));
    const double time = json_number_value(json_object_get(output.json, "cost"));
    g_assert_cmpfloat_with_epsilon(launch * time - 30 * time * time / 2, 3, 1e-6);
    assert_prints("compare level.pathtide --algorithms bfs,dijkstra,astar", 0, "Dijkstra");
    assert_prints("search level.pathtide --from 999,1", 2, "far outside the level");
    assert_prints("search level.pathtide --algorithm jps", 2, "this is a platformer");
    assert_json("agents level.pathtide --count 4 --plan plan.txt", 0, "'solved': true");
    assert_json("agents level.pathtide --validate plan.txt", 0, "'solved': true");
}

static void test_side_view(void)
{
    g_free(write_scratch(
        "cave.map",
        "type octile\nheight 5\nwidth 6\nmap\n@@@@@@\n......\n....@@\n......\n@@@@@@\n"));
    assert_prints("bake cave.map", 2, "--as platformer");
    assert_json("info cave.map --as platformer", 0,
                "'kind': 'platformer', 'platforms': 3, 'height': 5");
    assert_json("search cave.map --as platformer --from 1,1 --to 5,3", 0, "'found': true");
    assert_json("convert cave.map cave.pathtide --as platformer", 0, "'kind': 'platformer'");
    assert_prints("info cave.pathtide --as graph", 2, "only a grid");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/levels/bake", test_bake);
    g_test_add_func("/levels/nearest-and-reach", test_nearest_and_reach);
    g_test_add_func("/levels/search", test_search);
    g_test_add_func("/levels/side-view", test_side_view);
    return g_test_run();
}
