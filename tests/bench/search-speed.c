/* A* against Boost's, as ratios from one run; then every published cost. */
#include <math.h>
#include <time.h>

#include "core/search/algorithm.h"
#include "tests/bench/boost-peer.h"
#include "tests/support/corpus.h"

#define QUERIES 100
#define ROUNDS 3
#define TARGET 7.0

static const char *const timed_maps[] = {
    "den520d",      "brc202d",     "Aftershock", "AR0011SR",
    "Paris_0_1024", "maze512-8-0", "8room_000",  "random512-10-0",
};

static double time_boost(BoostPeer *peer, const GArray *tasks)
{
    const clock_t began = clock();
    for (guint i = 0; i < tasks->len; i++) {
        const PtTask *task = &g_array_index(tasks, PtTask, i);
        const double cost = boost_peer_search(peer, task->start, task->goal);
        g_assert_cmpfloat_with_epsilon(cost, task->known_cost, PT_BATCH_TOLERANCE);
    }
    return (double)(clock() - began) / CLOCKS_PER_SEC;
}

static double time_pathtide(const PtSpace *space, const GArray *tasks, gboolean record)
{
    const PtSearchOptions options = pt_search_options_default();
    g_autoptr(PtTrace) trace = record ? pt_trace_new() : NULL;
    g_auto(PtBatchReport) report = {0};
    g_assert_true(pt_batch_run(space, tasks, &options, trace, &report, NULL));
    g_assert_cmpuint(report.wrong, ==, 0);
    return report.seconds;
}

static void compare_with_boost(void)
{
    g_print("A* as a multiple of Boost's speed (%d queries a map, best of %d rounds)\n", QUERIES,
            ROUNDS);
    g_print("  %-16s %9s %10s %8s\n", "map", "Boost ms", "recording", "bare");
    double log_recording = 0;
    double log_bare = 0;
    for (gsize i = 0; i < G_N_ELEMENTS(timed_maps); i++) {
        g_auto(CorpusMap) map = corpus_open_map(timed_maps[i]);
        g_autoptr(GArray) tasks = pt_batch_sample(map.tasks, QUERIES);
        const PtGrid *grid = pt_world_as_grid(map.space->world);
        BoostPeer *peer = boost_peer_new(grid->cells, grid->width, grid->height);
        double boost = INFINITY;
        double recording = INFINITY;
        double bare = INFINITY;
        for (int round = 0; round < ROUNDS; round++) {
            boost = fmin(boost, time_boost(peer, tasks));
            recording = fmin(recording, time_pathtide(map.space, tasks, TRUE));
            bare = fmin(bare, time_pathtide(map.space, tasks, FALSE));
        }
        boost_peer_free(peer);
        g_print("  %-16s %9.1f %9.2fx %7.2fx\n", timed_maps[i], 1000 * boost, boost / recording,
                boost / bare);
        log_recording += log(boost / recording) / G_N_ELEMENTS(timed_maps);
        log_bare += log(boost / bare) / G_N_ELEMENTS(timed_maps);
    }
    g_print("  %-26s %9.2fx %7.2fx   target %.0fx recording: %s\n\n", "geometric mean",
            exp(log_recording), exp(log_bare), TARGET,
            exp(log_recording) >= TARGET ? "met" : "MISSED");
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
    compare_with_boost();
    if (argc > 1 && g_str_equal(argv[1], "--speed-only"))
        return 0;
    const guint wrong =
        check_published_costs(&pt_algorithm_astar) + check_published_costs(&pt_algorithm_dijkstra);
    return wrong > 0;
}
