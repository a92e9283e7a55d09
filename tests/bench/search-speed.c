/* A* and jump point search, recording, against Boost's A*; then every published cost. The argument
 * is pathtide-cli.
 */
#include <math.h>
#include <time.h>

#include "core/io/json-read.h"
#include "core/search/algorithm.h"
#include "tests/bench/peer.h"
#include "tests/support/corpus.h"

#define QUERIES 100
#define ROUNDS 3

static const struct {
    const PtAlgorithm *algorithm;
    double target; /* while recording */
} entries[] = {{&pt_algorithm_astar, 8}, {&pt_algorithm_jps, 100}};

/* Each algorithm in a fresh process, as users have it; and in this one, once it is warm. */
#define N_COLUMNS (2 * G_N_ELEMENTS(entries))

static const char *const timed_maps[] = {
    "den520d",      "brc202d",     "Aftershock", "AR0011SR",
    "Paris_0_1024", "maze512-8-0", "8room_000",  "random512-10-0",
};

static double time_fresh(const char *program, const char *map, const PtAlgorithm *algorithm)
{
    g_autofree char *relative = g_strdup_printf("maps/single/%s.map", map);
    g_autofree char *path = corpus_get_path(relative);
    g_autofree char *scenario = g_strconcat(path, ".scen", NULL);
    const char *argv[] = {program,       "bench",         path,       scenario,
                          "--record",    "--json",        "--sample", G_STRINGIFY(QUERIES),
                          "--algorithm", algorithm->name, NULL};
    g_autofree char *output = NULL;
    int status = 0;
    g_assert_true(
        g_spawn_sync(NULL, (char **)argv, NULL, 0, NULL, NULL, &output, NULL, &status, NULL));
    g_assert_cmpint(status, ==, 0);
    g_autoptr(json_t) report = json_loads(output, 0, NULL);
    g_assert_nonnull(json_object_get(report, "search_seconds"));
    return json_number_value(json_object_get(report, "search_seconds"));
}

static double time_warm(const PtSpace *space, const GArray *tasks, const PtAlgorithm *algorithm)
{
    PtSearchOptions options = pt_search_options_default();
    options.algorithm = algorithm;
    g_autoptr(PtTrace) trace = pt_trace_new();
    g_auto(PtBatchReport) report = {0};
    g_assert_true(pt_batch_run(space, tasks, &options, trace, &report, NULL));
    g_assert_cmpuint(report.wrong, ==, 0);
    return report.seconds;
}

static void compare_with_boost(const char *program)
{
    g_print("Speed as a multiple of Boost's A* (%d queries a map, best of %d rounds)\n", QUERIES,
            ROUNDS);
    g_print("  %-16s %9s", "map", "Boost ms");
    for (gsize i = 0; i < G_N_ELEMENTS(entries); i++)
        g_print(" %10s fresh %8s", entries[i].algorithm->name, "warm");
    double logs[N_COLUMNS] = {0};
    for (gsize i = 0; i < G_N_ELEMENTS(timed_maps); i++) {
        g_auto(CorpusMap) map = corpus_open_map(timed_maps[i]);
        g_autoptr(GArray) tasks = pt_batch_sample(map.tasks, QUERIES);
        g_auto(Peer) peer = peer_new(map.space);
        double boost = INFINITY;
        double seconds[N_COLUMNS];
        for (int round = 0; round < ROUNDS; round++) {
            boost = fmin(boost, peer_time(&peer, tasks, BOOST_OCTILE, 1));
            for (gsize k = 0; k < N_COLUMNS; k++)
                seconds[k] =
                    fmin(round > 0 ? seconds[k] : INFINITY,
                         k % 2 ? time_warm(map.space, tasks, entries[k / 2].algorithm)
                               : time_fresh(program, timed_maps[i], entries[k / 2].algorithm));
        }

        g_print("\n  %-16s %9.1f", timed_maps[i], 1000 * boost);
        for (gsize k = 0; k < N_COLUMNS; k++) {
            g_print(" %*.2fx", k % 2 ? 7 : 15, boost / seconds[k]);
            logs[k] += log(boost / seconds[k]) / G_N_ELEMENTS(timed_maps);
        }
    }
    g_print("\n  %-26s", "geometric mean");
    for (gsize k = 0; k < N_COLUMNS; k++)
        g_print(" %*.2fx", k % 2 ? 7 : 15, exp(logs[k]));
    g_print("\n");
    for (gsize i = 0; i < G_N_ELEMENTS(entries); i++)
        g_print("  %s, target %.0fx fresh: %s\n", entries[i].algorithm->title, entries[i].target,
                exp(logs[2 * i]) >= entries[i].target ? "met" : "MISSED");
    g_print("\n");
}

static guint check_published_costs(const PtAlgorithm *algorithm)
{
    PtSearchOptions options = pt_search_options_default();
    options.algorithm = algorithm;
    g_auto(GStrv) names = corpus_list_maps();
    guint total = 0;
    guint wrong = 0;
    for (gsize i = 0; names[i]; i++) {
        g_auto(CorpusMap) map = corpus_open_map(names[i]);
        g_auto(PtBatchReport) report = {0};
        g_assert_true(pt_batch_run(map.space, map.tasks, &options, NULL, &report, NULL));
        total += map.tasks->len;
        wrong += report.wrong;
    }
    g_print("%s: %u of %u published costs matched, on %u maps\n", algorithm->title, total - wrong,
            total, g_strv_length(names));
    return wrong;
}

int main(int argc, char **argv)
{
    if (!corpus_is_present()) {
        g_print("Search speed: skipped. %s\n", CORPUS_ADVICE);
        return 0;
    }
    g_assert_cmpint(argc, >=, 2);
    compare_with_boost(argv[1]);
    if (argc > 2 && g_str_equal(argv[2], "--speed-only"))
        return 0;
    const guint wrong = check_published_costs(&pt_algorithm_astar) +
                        check_published_costs(&pt_algorithm_dijkstra) +
                        check_published_costs(&pt_algorithm_jps);
    return wrong > 0;
}
