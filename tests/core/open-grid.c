/* The specialised grid engines must be indistinguishable from the general ones. */
#include "tests/support/corpus.h"
#include "tests/support/worlds.h"

/* Returns whether `fast` was still specialised at the end. */
static gboolean compare_engines(PtSearch *fast, const PtProblem *problem)
{
    g_autoptr(PtSearch) general = pt_search_new(PT_SEARCH_GENERAL);
    g_autoptr(PtTrace) expected = pt_trace_new();
    g_autoptr(PtTrace) got = pt_trace_new();
    pt_search_start(general, problem, expected);
    pt_search_start(fast, problem, got);
    g_assert_cmpint(pt_search_finish(fast, NULL, NULL), ==, pt_search_finish(general, NULL, NULL));
    g_assert_false(pt_search_is_specialised(general));
    assert_same_events(got, expected);

    g_auto(PtResult) a = pt_search_get_result(fast);
    g_auto(PtResult) b = pt_search_get_result(general);
    g_assert_cmpfloat(a.cost, ==, b.cost);
    g_assert_cmpuint(a.path->len, ==, b.path->len);
    for (guint i = 0; i < a.path->len; i++)
        g_assert_cmpuint(g_array_index(a.path, PtWaypoint, i).edge, ==,
                         g_array_index(b.path, PtWaypoint, i).edge);
    return pt_search_is_specialised(fast);
}

static void test_random_worlds(void)
{
    static const char *const settings[] = {
        "algorithm=astar",     "algorithm=dijkstra", "neighbours=name", "neighbours=SW,S,NE,W",
        "heuristic=chebyshev", "heuristic=octile",   "heuristic=zero",
    };
    g_autoptr(PtSearch) reused = pt_search_new(PT_SEARCH_FASTEST);
    int specialised = 0;
    for (guint32 seed = 0; seed < 1400; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(PtDocument) document =
            make_random_grid(random, seed % 20 == 0 ? 120 : 30, WITH_WALLS_ONLY);
        apply_settings(document, settings[seed % G_N_ELEMENTS(settings)]);
        g_autoptr(PtProblem) problem = make_problem(document);
        specialised += compare_engines(reused, problem);
    }
    g_assert_cmpint(specialised, >, 700);
}

/* Sparse walls on wide maps make scans run over several words. */
static void test_jump_points(void)
{
    g_autoptr(PtSearch) reused = pt_search_new(PT_SEARCH_FASTEST);
    int specialised = 0;
    for (guint32 seed = 0; seed < 900; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(PtDocument) document =
            make_random_grid(random, seed % 3 == 0 ? 260 : 30, WITH_WALLS_ONLY);
        PtGrid *grid = pt_world_as_grid(document->world);
        grid->moves = seed % 2 == 0 ? PT_MOVES_8 : seed / 6 % PT_MOVES_HEX;
        for (int place = 0; seed % 3 == 0 && place < grid->width * grid->height; place++)
            grid->cells[place] *= g_rand_int_range(random, 0, 1 + (int)seed) == 0;
        g_autoptr(PtRun) astar = run_document(document);
        apply_settings(document, "algorithm=jps");
        g_autoptr(PtProblem) problem = make_problem(document);
        specialised += compare_engines(reused, problem);
        g_auto(PtResult) result = pt_search_get_result(reused);
        g_assert_cmpfloat_with_epsilon(result.cost, astar->result.cost, 1e-9);
    }
    g_assert_cmpint(specialised, >, 350);
}

static void test_one_dear_terrain(void)
{
    g_autoptr(PtDocument) document = make_grid("~~~~~/~~#~~/~~#~~/~~~~~", "8", "'~': {'cost': 2.5}",
                                               (PtCell){0, 2}, (PtCell){4, 1});
    g_autoptr(PtSearch) search = pt_search_new(PT_SEARCH_FASTEST);
    g_autoptr(PtProblem) problem = make_problem(document);
    g_assert_true(compare_engines(search, problem));
    apply_settings(document, "algorithm=jps");
    g_autoptr(PtProblem) jumping = make_problem(document);
    g_assert_true(compare_engines(search, jumping));
}

/* A corridor so long that its cost no longer fits the engine's narrow numbers. */
static void test_outgrowing(gconstpointer algorithm)
{
    enum {
        SIDE = 501
    };
    g_autoptr(PtWorld) world = &pt_grid_new(SIDE, SIDE)->world;
    PtGrid *grid = pt_world_as_grid(world);
    grid->moves = PT_MOVES_8;
    for (gsize y = 1; y < SIDE; y += 2)
        memset(grid->cells + y * SIDE + (y % 4 == 3), PT_TERRAIN_WALL, SIDE - 1);
    g_autoptr(PtDocument) document = pt_document_new(world);
    document->start = 0;
    document->options.algorithm = algorithm;
    pt_document_set_goal(document, SIDE * SIDE - 1);
    g_autoptr(PtProblem) problem = make_problem(document);

    g_autoptr(PtSearch) search = pt_search_new(PT_SEARCH_FASTEST);
    pt_search_start(search, problem, NULL);
    g_assert_true(pt_search_is_specialised(search));
    g_assert_false(compare_engines(search, problem));
    g_auto(PtResult) result = pt_search_get_result(search);
    g_assert_cmpfloat(result.cost, ==, 251 * 500 + 500);
}

static void test_published_costs(void)
{
    if (!corpus_is_present()) {
        g_test_skip(CORPUS_ADVICE);
        return;
    }
    g_auto(GStrv) names = corpus_list_maps();
    g_assert_nonnull(names[0]);
    g_autoptr(PtSearch) reused = pt_search_new(PT_SEARCH_FASTEST);
    for (gsize i = 0; names[i]; i++) {
        g_auto(CorpusMap) map = corpus_open_map(names[i]);
        g_autoptr(GArray) sample = pt_batch_sample(map.tasks, 30);
        PtSearchOptions options = pt_search_options_default();
        const PtAlgorithm *algorithms[] = {&pt_algorithm_dijkstra, &pt_algorithm_astar,
                                           &pt_algorithm_jps};
        for (gsize k = 0; k < G_N_ELEMENTS(algorithms); k++) {
            options.algorithm = algorithms[k];
            g_auto(PtBatchReport) report = {0};
            g_assert_true(pt_batch_run(map.space, sample, &options, NULL, &report, NULL));
            g_assert_cmpuint(report.wrong, ==, 0);

            const PtTask *task = &g_array_index(sample, PtTask, sample->len / 2);
            g_autoptr(PtProblem) problem =
                pt_problem_new(map.space, &(PtQuery){task->start, &task->goal, 1, options}, NULL);
            g_assert_true(compare_engines(reused, problem));
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/open-grid/random-worlds", test_random_worlds);
    g_test_add_func("/open-grid/one-dear-terrain", test_one_dear_terrain);
    g_test_add_func("/open-grid/jump-points", test_jump_points);
    g_test_add_data_func("/open-grid/outgrowing/astar", &pt_algorithm_astar, test_outgrowing);
    g_test_add_data_func("/open-grid/outgrowing/jps", &pt_algorithm_jps, test_outgrowing);
    g_test_add_func("/open-grid/published-costs", test_published_costs);
    return g_test_run();
}
