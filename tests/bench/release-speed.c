/* Whole commands, against the same in the first release. The arguments are the two pathtide-cli. */
#include <gio/gio.h>
#include <glib/gstdio.h>

#include "core/io/input.h"
#include "tests/bench/command.h"
#include "tests/support/corpus.h"

#define ROUNDS 3
#define SLOW_SECONDS 1 /* a command that takes longer runs once */

#define CROWD(map, rest) \
    "agents maps/agents/" map ".map --scen maps/agents/" map "-random-1.scen --json " rest
#define WAREHOUSE "warehouse-10-20-10-2-1"
#define PARIS "agents maps/single/Paris_0_1024.map --json "

/* A target of 0 is none. */
typedef struct {
    const char *name, *command;
    double speedup;
    const char *before; /* what the release does instead; or NULL for the same, or "" for nothing */
    double seconds, megabytes, memory_share;
    gboolean keeps_cost;    /* the sum of costs is within 2% of the release's */
    const char *small_file; /* that it writes in under 10 MB */
} Job;

static const Job jobs[] = {
    {"check, 12 keys on 64 x 64", "check maps/keys/dungeon64-k12.pathtide", 50},
    {"search, the same", "search maps/keys/dungeon64-k12.pathtide --json", 50},
    {"check, 8 keys on 256 x 256", "check maps/keys/dungeon256-k8.pathtide", 50},
    {"search, the same", "search maps/keys/dungeon256-k8.pathtide --json", 50},
    {"Paris, 1,000 against 150", PARIS "--count 1000", 1, PARIS "--count 150", .megabytes = 800},
    {"the same, 4-way", PARIS "--moves 4 --count 1000", 1, PARIS "--moves 4 --count 150",
     .megabytes = 800},
    {"10,000 on an open 256 x 256", "agents open.txt --count 10000 --json", .before = "",
     .seconds = 30},
    {"replan, 1,000 on den520d", CROWD("den520d", "--policy replan"), 4, .keeps_cost = TRUE},
    {"wait", CROWD("den520d", "--policy wait"), 4, .keeps_cost = TRUE},
    {"periodic", CROWD("den520d", "--policy periodic"), 4, .keeps_cost = TRUE},
    {"cooperative, 1,000 against 700", CROWD(WAREHOUSE, "--policy cooperative"), 1,
     CROWD(WAREHOUSE, "--policy cooperative --count 700")},
    {"lacam, 1,000 on den520d", CROWD("den520d", "--count 1000"), 2, .keeps_cost = TRUE},
    {"lacam, 1,000 in the warehouse", CROWD(WAREHOUSE, "--count 1000"), 2, .keeps_cost = TRUE},
    {"lacam, 400 on random-32-32-20", CROWD("random-32-32-20", "--count 400"), 2,
     .keeps_cost = TRUE},
    {"cbs, 80 on den520d", CROWD("den520d", "--policy cbs --count 80"), .before = "",
     .seconds = 10},
    {"cbs, 35 on room-32-32-4", CROWD("room-32-32-4", "--policy cbs --count 35"), .before = "",
     .seconds = 10},
    {"opening 575,000 edges", "info graph.pathtide", 3, .memory_share = 1.0 / 3},
    {"that graph as SVG", "render graph.pathtide --algorithm dijkstra -o out.svg",
     .small_file = "out.svg"},
    {"512 x 512 hexagons as SVG", "render hexagons.pathtide --algorithm dijkstra -o out.svg",
     .small_file = "out.svg"},
    {"--explain on 256 x 256 terrain", "search terrain.pathtide --algorithm dijkstra --explain", 4},
    {"--trace, the same", "search terrain.pathtide --algorithm dijkstra --trace out.jsonl", 4},
};

typedef struct {
    Cost cost;
    gboolean has_failed;
    double sum_of_costs, file_megabytes;
} Outcome;

static Outcome run(const char *program, const char *command, const Job *job)
{
    const char *output = strstr(command, "--json") ? "out.json" : NULL;
    Outcome outcome = {command_measure(program, command, output, 1)};
    if (outcome.cost.seconds < SLOW_SECONDS)
        outcome.cost = command_measure(program, command, output, ROUNDS);
    /* Only its start: memory that this program took would count for the next command too. */
    g_autoptr(GString) report = pt_file_read_head(output ? output : "", 1000);
    const char *sum = strstr(report->str, "\"sum_of_costs\":");
    outcome.has_failed = output && !strstr(report->str, "\"solved\": true") &&
                         !strstr(report->str, "\"found\": true");
    outcome.sum_of_costs = sum ? g_ascii_strtod(strchr(sum, ':') + 1, NULL) : 0;
    GStatBuf status = {0};
    if (job->small_file && g_stat(job->small_file, &status) == 0)
        outcome.file_megabytes = (double)status.st_size / 1e6;
    return outcome;
}

static void compare(const char *program, const char *release, const Job *job)
{
    const Outcome now = run(program, job->command, job);
    const gboolean has_peer = !job->before || *job->before;
    const Outcome then =
        has_peer ? run(release, job->before ? job->before : job->command, job) : (Outcome){{0}};
    g_print("  %-34s %6.3f s %4.0f MB", job->name, now.cost.seconds, now.cost.megabytes);
    if (has_peer)
        g_print("; %6.3f s %4.0f MB%s: %5.1fx", then.cost.seconds, then.cost.megabytes,
                then.has_failed ? ", in vain" : "", then.cost.seconds / now.cost.seconds);
    if (job->keeps_cost)
        g_print(", %.3f of its cost", now.sum_of_costs / then.sum_of_costs);
    if (job->small_file)
        g_print(", a file of %.1f against %.0f MB", now.file_megabytes, then.file_megabytes);
    const gboolean is_met =
        !now.has_failed && now.cost.seconds * job->speedup <= then.cost.seconds &&
        (job->seconds == 0 || now.cost.seconds <= job->seconds) &&
        (job->megabytes == 0 || now.cost.megabytes <= job->megabytes) &&
        (job->memory_share == 0 || now.cost.megabytes <= job->memory_share * then.cost.megabytes) &&
        (!job->keeps_cost || now.sum_of_costs <= 1.02 * then.sum_of_costs) &&
        now.file_megabytes < 10;
    g_print(": %s\n", is_met ? "met" : "MISSED");
}

static void make_inputs(const char *program, const char *maps)
{
    g_autoptr(GFile) link = g_file_new_for_path("maps");
    g_assert_true(g_file_make_symbolic_link(link, maps, NULL, NULL));
    command_measure(program, "generate geometric --size 1900x1900 -o graph.pathtide", NULL, 1);
    command_measure(program, "generate caves --size 512x512 --moves hex -o hexagons.pathtide", NULL,
                    1);
    command_measure(program, "generate terrain --size 256x256 -o terrain.pathtide", NULL, 1);
    g_autoptr(GString) rows = g_string_new(NULL);
    for (int i = 0; i < 256 * 257; i++)
        g_string_append_c(rows, i % 257 == 256 ? '\n' : '.');
    g_assert_true(g_file_set_contents("open.txt", rows->str, -1, NULL));
}

int main(int argc, char **argv)
{
    g_assert_cmpint(argc, ==, 3);
    if (!corpus_is_present()) {
        g_print("%s\n", CORPUS_ADVICE);
        return 0;
    }
    g_autofree char *program = g_canonicalize_filename(argv[1], NULL);
    g_autofree char *release = g_canonicalize_filename(argv[2], NULL);
    g_autofree char *relative = corpus_get_path("maps");
    g_autofree char *maps = g_canonicalize_filename(relative, NULL);
    g_autofree char *folder = g_dir_make_tmp("pathtide-bench-XXXXXX", NULL);
    g_assert_cmpint(g_chdir(folder), ==, 0);
    make_inputs(program, maps);
    g_print("Processor time and peak memory; then the first release's\n");
    for (gsize i = 0; i < G_N_ELEMENTS(jobs); i++)
        compare(program, release, &jobs[i]);
    g_autoptr(GDir) files = g_dir_open(".", 0, NULL);
    for (const char *name = NULL; (name = g_dir_read_name(files));)
        g_remove(name);
    g_rmdir(folder);
    return 0;
}
