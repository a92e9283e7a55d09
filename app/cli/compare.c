#include "app/cli/cli.h"
#include "core/explain/verdict.h"
#include "core/io/json-write.h"
#include "core/search/algorithm.h"

#define MOST_ENTRIES 32

gboolean cli_list_entries(const Cli *cli, const PtDocument *document, GArray *list, GError **error)
{
    const char *names = cli_get(cli, "algorithms");
    if (cli_get(cli, "algorithm"))
        return pt_reject(error, _("--algorithm: name those to compare with --algorithms"));
    for (guint i = 0; !names && i < document->compared.length; i++) {
        g_array_append_val(list, document->compared.options[i]);
        if (!cli_apply_settings(cli, pt_search_settings, &g_array_index(list, PtSearchOptions, i),
                                error))
            return FALSE;
    }
    if (!names)
        return TRUE;
    g_auto(GStrv) entries = g_strsplit(names, ",", -1);
    if (!entries[0] || g_strv_length(entries) > MOST_ENTRIES)
        return pt_reject(error, _("--algorithms: name from 1 to %d, as in bfs,astar"),
                         MOST_ENTRIES);
    for (guint i = 0; entries[i]; i++) {
        g_array_append_val(list, document->options);
        if (!pt_search_options_parse(&g_array_index(list, PtSearchOptions, i), entries[i], error)) {
            g_prefix_error(error, _("--algorithms: "));
            return FALSE;
        }
    }
    return TRUE;
}

static json_t *describe_refusal(const PtComparisonEntry *entry)
{
    g_assert(entry->refusal);
    json_t *result =
        json_pack("{s:b, s:n, s:i, s:b, s:s, s:s, s:[], s:[]}", "found", FALSE, "cost", "expanded",
                  0, "optimal", FALSE, "algorithm", entry->options.algorithm->name, "outcome",
                  "refused", "path", "actions");
    pt_json_add_text(result, "message", entry->refusal->message);
    return result;
}

static void print_json(const PtComparison *comparison, gboolean with_order)
{
    json_t *results = json_array();
    for (guint i = 0; i < comparison->length; i++) {
        const PtComparisonEntry *entry = &comparison->entries[i];
        const PtRun *run = entry->run;
        g_autofree char *name = pt_comparison_format_cell(comparison, i, PT_COLUMN_SEARCH);
        g_autofree char *verdict = pt_comparison_format_cell(comparison, i, PT_COLUMN_VERDICT);
        json_t *result = run ? cli_describe_run(run, with_order) : describe_refusal(entry);
        json_object_update_new(result,
                               json_pack("{s:s, s:o, s:I, s:f, s:s}", "search", name, "excess",
                                         cli_json_number(pt_comparison_get_excess(comparison, i)),
                                         "largest_frontier",
                                         (json_int_t)(run ? run->index->largest_frontier : 0),
                                         "seconds", entry->seconds, "verdict", verdict));
        json_array_append_new(results, result);
    }
    g_autofree char *summary = pt_comparison_sum_up(comparison);
    cli_print_json(json_pack("{s:o, s:s, s:o}", "cheapest", cli_json_number(comparison->cheapest),
                             "summary", summary, "results", results));
}

static void print_table(const Cli *cli, const PtWorld *world, const PtComparison *comparison)
{
    if (cli_get(cli, "csv") || cli_get(cli, "markdown")) {
        g_autofree char *table = cli_get(cli, "csv") ? pt_comparison_to_csv(comparison)
                                                     : pt_comparison_to_markdown(comparison);
        g_print("%s", table);
        cli_warn_idle(cli, "order", _("with --csv or --markdown"));
        return;
    }
    g_autofree char *table = pt_comparison_to_text(comparison);
    g_autofree char *summary = pt_comparison_sum_up(comparison);
    g_print("%s\n%s\n", table, summary);
    cli_print_cost_attribute(world);
    for (guint i = 0; cli_get(cli, "order") && i < comparison->length; i++) {
        if (!comparison->entries[i].run)
            continue;
        g_autofree char *name = pt_comparison_format_cell(comparison, i, PT_COLUMN_SEARCH);
        g_print("\n%s\n", name);
        cli_print_order(comparison->entries[i].run);
    }
}

static CliStatus run_compare(Cli *cli, GError **error)
{
    const char *path = cli->arguments[0];
    if (!!cli_get(cli, "json") + !!cli_get(cli, "csv") + !!cli_get(cli, "markdown") > 1) {
        g_set_error(error, PT_ERROR, PT_ERROR_INVALID,
                    _("choose one of --json, --csv and --markdown"));
        return CLI_BAD;
    }
    g_autoptr(PtDocument) document = cli_open(cli, path, error);
    g_autoptr(GArray) options = pt_array_new(PtSearchOptions);
    PtQuery query;
    if (!document || !cli_get_query(document, path, &query, error) ||
        !cli_list_entries(cli, document, options, error))
        return CLI_BAD;
    g_autoptr(PtEvaluation) evaluation = pt_evaluate(
        document, &(PtEvaluationRequest){PT_VIEW_COMPARE, .searches = options, .judged = TRUE},
        error);
    if (!evaluation)
        return CLI_BAD;
    const PtComparison *comparison = evaluation->comparison;
    cli_warn_idle_settings(cli, (const PtSearchOptions *)options->data, options->len);
    CliStatus status = CLI_YES;
    for (guint i = 0; i < comparison->length; i++) {
        const PtComparisonEntry *entry = &comparison->entries[i];
        if (entry->refusal)
            g_ptr_array_add(cli->warnings, g_strdup(entry->refusal->message));
        if (!entry->run || entry->run->result.outcome != PT_OUTCOME_FOUND)
            status = CLI_NO;
    }
    if (cli_get(cli, "json"))
        print_json(comparison, cli_get(cli, "order") != NULL);
    else
        print_table(cli, document->world, comparison);
    return status;
}

const CliCommand cli_compare = {
    .name = "compare",
    .arguments = "FILE",
    .summary = N_("Run several searches on one question, and judge them"),
    .examples = "  pathtide-cli compare level.pathtide\n"
                "  pathtide-cli compare level.pathtide --algorithms bfs,dijkstra,greedy,astar\n"
                "  pathtide-cli compare level.pathtide --algorithms astar,astar:weight=2 --csv\n",
    .groups = CLI_IMPORT_FLAGS | CLI_MOVES_FLAG | CLI_PLACE_FLAGS | CLI_SEARCH_FLAGS,
    .flags = (const CliFlag[]){{"algorithms", "LIST",
                                N_("As in bfs,astar:weight=2 (default: the file's comparison)")},
                               {"order", NULL, N_("List the places as they are expanded")},
                               {"csv", NULL, N_("Print the table as CSV")},
                               {"markdown", NULL, N_("Print the table as Markdown")},
                               {NULL}},
    .run = run_compare,
};
