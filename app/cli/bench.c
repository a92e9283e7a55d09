#include "app/cli/cli.h"
#include "core/io/exchange/exchange.h"
#include "core/search/algorithm.h"
#include "core/search/batch.h"

static void print_json(const PtBatchReport *report)
{
    json_t *costs = json_array();
    for (guint i = 0; i < report->costs->len; i++)
        json_array_append_new(costs, cli_json_number(g_array_index(report->costs, double, i)));
    cli_print_json(json_pack("{s:i, s:I, s:I, s:f, s:o}", "wrong", (int)report->wrong, "expanded",
                             (json_int_t)report->expanded, "events", (json_int_t)report->events,
                             "search_seconds", report->seconds, "costs", costs));
}

static void print_summary(const PtBatchReport *report, const GArray *tasks,
                          const PtAlgorithm *algorithm)
{
    g_print(P_("%s matched %s of %s published cost.\n", "%s matched %s of %s published costs.\n",
               report->costs->len),
            _(algorithm->title), pt_number_grouped(report->costs->len - report->wrong).text,
            pt_number_grouped(report->costs->len).text);
    if (report->wrong > 0) {
        const PtTask *task = &g_array_index(tasks, PtTask, report->first_wrong);
        const double cost = g_array_index(report->costs, double, report->first_wrong);
        g_print(_("The first that differs is query %u: %s, not %s.\n"), task->number,
                isnan(cost) ? _("no path") : pt_number_brief(cost).text,
                pt_number_brief(task->known_cost).text);
    }
    g_print(P_("%s step in %s s of processor time", "%s steps in %s s of processor time",
               report->expanded),
            pt_number_grouped(report->expanded).text, pt_number_brief(report->seconds).text);
    if (report->events > 0)
        g_print(_(", recording %s events"), pt_number_grouped(report->events).text);
    g_print(".\n");
}

static GArray *read_tasks(Cli *cli, const PtDocument *map, GError **error)
{
    guint count = G_MAXUINT;
    if (!cli_get_whole(cli, "sample", 1, &count, error))
        return NULL;
    if (!pt_world_has(map->world, PT_WORLD_CELLS))
        return pt_fail_null(error, PT_ERROR_INVALID, _("%s: a scenario needs a grid"),
                            cli->arguments[0]);
    g_autoptr(PtInput) input = pt_input_open(cli->arguments[1], cli->warnings, error);
    g_autoptr(GArray) tasks = input ? pt_scenario_read(input, map->world, error) : NULL;
    return tasks ? pt_batch_sample(tasks, count) : NULL;
}

static CliStatus run(Cli *cli, GError **error)
{
    g_autoptr(PtDocument) map = cli_open(cli, cli->arguments[0], error);
    g_autoptr(GArray) tasks = map ? read_tasks(cli, map, error) : NULL;
    if (map)
        cli_warn_idle_settings(cli, &map->options, 1);
    if (!tasks)
        return CLI_BAD;
    g_autoptr(PtSpace) space = pt_space_new(map->world, map->options.neighbours, error);
    g_autoptr(PtTrace) trace = cli_get(cli, "record") ? pt_trace_new() : NULL;
    g_auto(PtBatchReport) report = {0};
    if (!space || !pt_batch_run(space, tasks, &map->options, trace, &report, error))
        return CLI_BAD;
    if (cli_get(cli, "json"))
        print_json(&report);
    else
        print_summary(&report, tasks, map->options.algorithm);
    return report.wrong == 0 ? CLI_YES : CLI_NO;
}

const CliCommand cli_bench = {
    .name = "bench",
    .arguments = N_("MAP SCEN"),
    .summary = N_("Time a Moving AI scenario and check its published costs"),
    .examples = "  pathtide-cli bench arena.map arena.map.scen\n"
                "  pathtide-cli bench arena.map arena.map.scen --record --sample 100 --json\n",
    .groups = CLI_MOVES_FLAG | CLI_SEARCH_FLAGS,
    .flags = (const CliFlag[]){{"record", NULL, N_("Log every event, as the window does")},
                               {"sample", "N", N_("Run only N evenly spaced queries")},
                               {NULL}},
    .run = run,
};
