/* pathtide-cli, given as the argument: its time and memory at ten times the usual size, and how
 * soon it refuses what is past a limit. */
#include <glib/gstdio.h>
#include <math.h>

#include "tests/bench/command.h"
#include "tests/support/oversize.h"

#define ROUNDS 5

static void measure_growth(const char *program)
{
    static const struct {
        const char *name, *worlds[2], *commands[2];
    } jobs[] = {
        {"opening a grid", {"caves --size 512x512", "caves --size 1619x1619"}, {"info w.pathtide"}},
        {"Dijkstra, terrain",
         {"terrain --size 512x512", "terrain --size 1619x1619"},
         {"search w.pathtide --algorithm dijkstra"}},
        {"BFS, recorded",
         {"scatter --size 512x512", "scatter --size 1619x1619"},
         {"render w.pathtide --algorithm bfs --size 640x360 -o w.png"}},
        {"diagnosing", {"rooms --size 512x512", "rooms --size 1619x1619"}, {"check w.pathtide"}},
        {"Dijkstra, graph",
         {"geometric --size 320x200", "geometric --size 1012x632"},
         {"search w.pathtide --algorithm dijkstra"}},
        {"lacam, 100 agents",
         {"scatter --size 200x200", "scatter --size 200x200"},
         {"agents w.pathtide --policy lacam --count 100",
          "agents w.pathtide --policy lacam --count 1000"}},
        {"a clip of 3 s",
         {"caves --size 80x50", "caves --size 80x50"},
         {"render w.pathtide --size 400x300 --duration 3 -o w.gif",
          "render w.pathtide --size 400x300 --duration 30 -o w.gif"}},
    };
    g_print("The whole command at its usual size and at ten times that (best of %d)\n", ROUNDS);
    for (gsize i = 0; i < G_N_ELEMENTS(jobs); i++) {
        Cost costs[2];
        for (int size = 0; size < 2; size++) {
            g_autofree char *making =
                g_strdup_printf("generate %s -o w.pathtide", jobs[i].worlds[size]);
            command_measure(program, making, NULL, 1);
            costs[size] = command_measure(program, jobs[i].commands[jobs[i].commands[1] ? size : 0],
                                          NULL, ROUNDS);
        }
        const double time = costs[1].seconds / costs[0].seconds;
        const double memory = costs[1].megabytes / costs[0].megabytes;
        g_print("  %-18s %6.3f s x %4.1f  %4.0f MB x %4.1f; target at most 10: %s\n", jobs[i].name,
                costs[0].seconds, time, costs[0].megabytes, memory,
                fmax(time, memory) <= 10 ? "met" : "MISSED");
    }
    g_remove("w.pathtide");
    g_remove("w.png");
    g_remove("w.gif");
}

static void measure_refusals(const char *program)
{
    double slowest = 0;
    const char *name = "";
    for (const Oversize *file = oversize_files; file->name; file++) {
        g_autofree char *message = NULL;
        oversize_write(file, file->name);
        const gint64 began = g_get_monotonic_time();
        g_assert_cmpint(oversize_open(program, file->name, &message), ==, 2);
        const double seconds = (double)(g_get_monotonic_time() - began) / G_USEC_PER_SEC;
        g_remove(file->name);
        name = seconds > slowest ? file->name : name;
        slowest = fmax(slowest, seconds);
    }
    g_print("Slowest refusal of a file past a limit, in 1 GB: %.2f s (%s); target under 1: %s\n",
            slowest, name, slowest < 1 ? "met" : "MISSED");
}

int main(int argc, char **argv)
{
    g_assert_cmpint(argc, ==, 2);
    g_autofree char *program = g_canonicalize_filename(argv[1], NULL);
    g_autofree char *folder = g_dir_make_tmp("pathtide-bench-XXXXXX", NULL);
    g_assert_cmpint(g_chdir(folder), ==, 0);
    measure_growth(program);
    measure_refusals(program);
    g_rmdir(folder);
    return 0;
}
