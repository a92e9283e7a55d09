#include "app/cli/cli.h"
#include "core/explain/step.h"
#include "core/io/exchange/exchange.h"
#include "core/io/overwrite.h"

#define PIECE_BYTES 65536

/* The only tags are <b> and </b>, and the only entities those that escaping makes. */
static void append_markup(GString *text, char *markup)
{
    static const char *const plain[][2] = {{"<b>", ""},   {"</b>", ""},     {"&lt;", "<"},
                                           {"&gt;", ">"}, {"&quot;", "\""}, {"&apos;", "'"},
                                           {"&amp;", "&"}};
    for (const char *at = markup; *at;) {
        const gsize length = strcspn(at, "<&");
        g_string_append_len(text, at, (gssize)length);
        at += length;
        gsize i = 0;
        while (*at && i < G_N_ELEMENTS(plain) && strncmp(at, plain[i][0], strlen(plain[i][0])) != 0)
            i++;
        if (*at && i == G_N_ELEMENTS(plain)) {
            g_string_append_c(text, *at++);
        } else if (*at) {
            g_string_append(text, plain[i][1]);
            at += strlen(plain[i][0]);
        }
    }
    g_string_append_c(text, '\n');
    g_free(markup);
}

/* Many lines at a time, since g_print() flushes. */
static void print_steps(const PtRun *run)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(PtTieTable) ties = pt_tie_table_new(run);
    for (guint32 number = 0; number <= run->index->n_steps; number++) {
        g_auto(PtStep) step = pt_step_read(run, number);
        step.ties = ties;
        g_string_append_printf(text, _("Step %u. "), number);
        append_markup(text, pt_explain_step(&step, 0));
        for (guint beat = 1; beat <= step.neighbours->len; beat++)
            append_markup(g_string_append(text, "    "), pt_explain_step(&step, (int)beat));
        if (text->len < PIECE_BYTES)
            continue;
        g_print("%s", text->str);
        g_string_truncate(text, 0);
    }
    g_print("%s\n", text->str);
}

/* A level whose exit was not found must not pass for one that has a path. */
static gboolean get_query(const PtDocument *document, const char *path, PtQuery *query,
                          GError **error)
{
    const gboolean is_level = document->source && document->source->mapping;
    return (is_level ? cli_get_query : cli_get_open_query)(document, path, query, error);
}

static PtEvaluation *search_file(Cli *cli, const char *path, const PtEvaluationRequest *request,
                                 GError **error)
{
    g_autoptr(PtDocument) document = cli_open(cli, path, error);
    PtQuery query;
    const char *trace = cli_get(cli, "trace");
    if (!document || !get_query(document, path, &query, error) ||
        (trace && !pt_output_check(trace, PT_CONTENT_TRACE, document, error)))
        return NULL;
    /* The distances come from the recording. */
    PtEvaluationRequest own = *request;
    own.unrecorded &= query.n_goals > 0;
    return cli_evaluate(document, path, &own, error);
}

static CliStatus run_search(Cli *cli, GError **error)
{
    const char *before = cli_get(cli, "repair");
    if (cli_get(cli, "json"))
        cli_warn_idle(cli, "explain", _("with --json"));
    const gboolean with_order = cli_get(cli, "order") != NULL;
    const gboolean with_steps = cli_get(cli, "explain") && !cli_get(cli, "json");
    g_autoptr(PtEvaluation) earlier =
        before ? search_file(cli, before, &(PtEvaluationRequest){PT_VIEW_SEARCH}, error) : NULL;
    if (before && !earlier)
        return CLI_BAD;
    const PtEvaluationRequest request = {PT_VIEW_SEARCH, earlier,
                                         .unrecorded =
                                             !with_order && !with_steps && !cli_get(cli, "trace")};
    g_autoptr(PtEvaluation) evaluation = search_file(cli, cli->arguments[0], &request, error);
    if (!evaluation)
        return CLI_BAD;
    const PtRun *run = pt_evaluation_get_run(evaluation, 0);
    if (before && !run->problem->inherited) {
        g_set_error(error, PT_ERROR, PT_ERROR_INVALID,
                    _("--repair needs --algorithm dstar-lite, and the same places, goals and "
                      "settings in both files"));
        return CLI_BAD;
    }
    if (cli_get(cli, "trace") && !pt_trace_file_write(run, cli_get(cli, "trace"), error))
        return CLI_BAD;
    const PtSource *engine = NULL;
    if (!cli_get_engine(cli, evaluation->document, &engine, error))
        return CLI_BAD;
    if (!cli_get(cli, "json"))
        cli_warn_idle(cli, "engine-units", _("without --json"));
    cli_warn_idle_settings(cli, &run->problem->options, 1);
    if (with_steps)
        print_steps(run);
    if (cli_get(cli, "json")) {
        json_t *report = cli_describe_run(run, with_order);
        cli_add_reading(report, evaluation->document);
        if (engine)
            cli_add_links(report, run, engine);
        cli_print_json(report);
    } else {
        cli_print_run(run);
    }
    if (with_order && !cli_get(cli, "json"))
        cli_print_order(run);
    return run->result.outcome == PT_OUTCOME_FOUND || run->result.outcome == PT_OUTCOME_COMPLETE
               ? CLI_YES
               : CLI_NO;
}

const CliCommand cli_search = {
    .name = "search",
    .arguments = "FILE",
    .summary = N_("Find a path; flags override what the file says"),
    .examples =
        "  pathtide-cli search level.pathtide\n"
        "  pathtide-cli search arena.map --from 1,11 --to 40,40 --json\n"
        "  pathtide-cli search level.pathtide --algorithm bfs --neighbours WNES --explain\n",
    .groups = CLI_IMPORT_FLAGS | CLI_MOVES_FLAG | CLI_PLACE_FLAGS | CLI_SEARCH_FLAGS,
    .flags =
        (const CliFlag[]){
            {"order", NULL, N_("List the places as they are expanded")},
            {"explain", NULL, N_("Say what each step does, and why")},
            {"trace", "OUT",
             N_("Write the events as JSON Lines; or, as NAME.trace.json, for Posthoc")},
            {"engine-units", NULL, N_("Give the path in the level's own coordinates")},
            {"repair", "FILE",
             N_("With dstar-lite: search this earlier version first, and report the repair")},
            {NULL}},
    .run = run_search,
};
