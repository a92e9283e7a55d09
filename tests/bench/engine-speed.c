/* The general engine: against Boost on terrain and on a graph, and against the plain case's time
 * for a step under other settings. All searches are recorded. */
#include "core/doc/document.h"
#include "core/search/algorithm.h"
#include "core/world/generate/generate.h"
#include "core/world/graph/graph.h"
#include "core/world/grid/grid.h"
#include "tests/bench/peer.h"

#define SIDE 512
#define GRAPH_SIDE 500
#define QUERIES 30
#define ROUNDS 3

static PtWorld *generate(const char *kind, PtMoves moves)
{
    g_autoptr(PtDocument) document =
        pt_document_generate(pt_generator_find(kind, NULL), SIDE, SIDE, 1, NULL);
    pt_world_as_grid(document->world)->moves = moves;
    return pt_world_ref(document->world);
}

/* A jittered lattice with streets missing, of which each is up to half as dear again as its length.
 */
static PtWorld *make_roads(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    PtGraph *graph = pt_graph_new();
    for (int i = 0; i < GRAPH_SIDE * GRAPH_SIDE; i++) {
        const PtCell cell = {i % GRAPH_SIDE, i / GRAPH_SIDE};
        PtGraphNode *node = pt_graph_add_node(graph, pt_number_exact(i).text);
        node->position = (PtPoint){cell.x + g_rand_int_range(random, 0, 48) / 64.0,
                                   cell.y + g_rand_int_range(random, 0, 48) / 64.0};
        node->placed = TRUE;
        for (int down = 0; down < 2; down++) {
            if ((down ? cell.y : cell.x) == 0 || g_rand_double(random) < 0.2)
                continue;
            PtGraphEdge *edge = pt_graph_add_edge(graph, i - (down ? GRAPH_SIDE : 1), i);
            edge->cost = pt_graph_get_length(graph, edge) * g_rand_double_range(random, 1, 1.5);
        }
    }
    graph->settings.unit = 1;
    return &graph->world;
}

static PtBatchReport run(const PtSpace *space, const GArray *tasks, const char *settings)
{
    PtSearchOptions options = pt_search_options_default();
    g_autoptr(PtTrace) trace = pt_trace_new();
    PtBatchReport report;
    g_assert_true(pt_search_options_parse(&options, settings, NULL));
    g_assert_true(pt_batch_run(space, tasks, &options, trace, &report, NULL));
    return report;
}

/* Between places that are joined, with the costs that Dijkstra finds. */
static GArray *draw_tasks(const PtSpace *space)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    GArray *tasks = pt_array_new(PtTask);
    while (tasks->len < QUERIES) {
        PtTask task = {.start = g_rand_int(random) % space->n_places,
                       .goal = g_rand_int(random) % space->n_places};
        g_autoptr(GArray) one = g_array_append_val(pt_array_new(PtTask), task);
        g_auto(PtBatchReport) report = run(space, one, "dijkstra");
        task.known_cost = g_array_index(report.costs, double, 0);
        if (!isnan(task.known_cost))
            g_array_append_val(tasks, task);
    }
    return tasks;
}

static void race(const char *name, PtWorld *taken, double target)
{
    g_autoptr(PtWorld) world = taken;
    g_autoptr(PtSpace) space = pt_space_new(world, "", NULL);
    g_autoptr(GArray) tasks = draw_tasks(space);
    g_auto(Peer) peer = peer_new(space);
    const double factor = space->klass->get_safe_factor(space, space->natural_metric);
    const BoostEstimate estimates[] = {
        space->natural_metric == PT_METRIC_OCTILE ? BOOST_OCTILE : BOOST_EUCLIDEAN, BOOST_DIJKSTRA};
    for (int i = 0; i < 2; i++) {
        const char *algorithm = i == 0 ? "astar" : "dijkstra";
        double own = INFINITY;
        double boost = INFINITY;
        guint64 steps = 0;
        for (int round = 0; round < ROUNDS; round++) {
            g_auto(PtBatchReport) report = run(space, tasks, algorithm);
            g_assert_cmpuint(report.wrong, ==, 0);
            own = fmin(own, report.seconds);
            boost = fmin(boost, peer_time(&peer, tasks, estimates[i], factor));
            steps = report.expanded;
        }
        g_print("  %-20s %-9s %5.1f ns a step  %5.2fx Boost; target %.0fx: %s\n", name, algorithm,
                1e9 * own / (double)steps, boost / own, target,
                boost / own >= target ? "met" : "MISSED");
    }
}

typedef struct {
    double step; /* nanoseconds */
    double whole;
} Time;

static Time measure(const PtSpace *space, const GArray *tasks, const char *settings)
{
    Time best = {INFINITY, INFINITY};
    for (int round = 0; round < ROUNDS; round++) {
        g_auto(PtBatchReport) report = run(space, tasks, settings);
        if (report.seconds < best.whole)
            best = (Time){1e9 * report.seconds / (double)report.expanded, report.seconds};
    }
    return best;
}

static void compare_settings(const char *kind)
{
    static const char *const settings[] = {
        "astar",          "astar:ties=fifo",           "astar:ties=lifo", "astar:ties=name",
        "astar:weight=2", "astar:heuristic=euclidean", "greedy",          "bi-astar",
    };
    g_autoptr(PtWorld) world = generate(kind, PT_MOVES_8);
    g_autoptr(PtWorld) hexagons = generate(kind, PT_MOVES_HEX);
    g_autoptr(PtSpace) space = pt_space_new(world, "", NULL);
    g_autoptr(PtSpace) hex_space = pt_space_new(hexagons, "", NULL);
    g_autoptr(GArray) tasks = draw_tasks(space);
    g_autoptr(GArray) hex_tasks = draw_tasks(hex_space);
    const Time plain = measure(space, tasks, settings[0]);
    g_print("  %s: plain A* takes %.1f ns a step; the target is at most twice that\n", kind,
            plain.step);
    for (gsize i = 1; i <= G_N_ELEMENTS(settings); i++) {
        const gboolean is_hex = i == G_N_ELEMENTS(settings);
        const Time own = is_hex ? measure(hex_space, hex_tasks, settings[0])
                                : measure(space, tasks, settings[i]);
        g_print("    %-28s %5.2fx a step, %5.2fx in all: %s\n",
                is_hex ? "astar on hexagons" : settings[i], own.step / plain.step,
                own.whole / plain.whole, own.step <= 2 * plain.step ? "met" : "MISSED");
    }
}

int main(void)
{
    g_print("The general engine (%d queries, best of %d rounds)\n", QUERIES, ROUNDS);
    race("terrain, 512 x 512", generate("terrain", PT_MOVES_8), 4);
    race("roads, 250,000 nodes", make_roads(), 2);
    compare_settings("caves");
    compare_settings("rooms");
    return 0;
}
