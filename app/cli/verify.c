#include "core/teach/verify.h"
#include "app/cli/cli.h"
#include "core/io/exchange/exchange.h"
#include "core/io/json-write.h"
#include "core/io/native/native.h"

static void print_json(const PtMarking *marking, const PtWorld *world)
{
    const PtPlaceRef got = marking->got;
    const gboolean matches = marking->step == 0;
    json_t *taken = NULL;
    if (got.id)
        taken = json_string(got.id);
    else if (pt_place_ref_is_given(got))
        taken = json_pack("[f, f]", got.at.x, got.at.y);
    else
        taken = json_null();
    json_t *report = json_pack(
        "{s:b, s:o, s:o, s:o, s:s?, s:o, s:I}", "matches", matches, "first_difference",
        matches ? json_null() : json_integer(marking->step), "expected",
        marking->expected == PT_NO_PLACE ? json_null()
                                         : pt_native_write_place(world, marking->expected),
        "got", taken, "cause", matches ? NULL : pt_mistake_names[marking->mistake].name, "line",
        marking->line > 0 ? json_integer(marking->line) : json_null(), "steps",
        (json_int_t)marking->n_steps);
    pt_json_add_text(report, "message", marking->message);
    cli_print_json(report);
}

static CliStatus run_verify(Cli *cli, GError **error)
{
    const char *path = cli->arguments[0];
    g_autoptr(PtDocument) document = cli_open(cli, path, error);
    PtQuery query;
    if (!document || !cli_get_query(document, path, &query, error))
        return CLI_BAD;
    g_autoptr(PtProblem) problem = pt_problem_new_for_world(document->world, &query, error);
    if (!problem) {
        pt_error_locate(error, path, 0);
        return CLI_BAD;
    }
    const gboolean is_given = cli_get(cli, "ties") || cli_get(cli, "neighbours");
    if (is_given && cli_get(cli, "any-order")) {
        g_set_error_literal(error, PT_ERROR, PT_ERROR_INVALID,
                            _("--any-order cannot go with --ties or --neighbours"));
        return CLI_BAD;
    }
    /* Here --ties has an effect on any search. */
    if (!cli_get(cli, "ties"))
        cli_warn_idle_settings(cli, &query.options, 1);
    const gboolean strict =
        is_given || (pt_search_options_fix_order(&query.options) && !cli_get(cli, "any-order"));
    g_autoptr(PtLog) log = pt_log_open(cli->arguments[1], cli->warnings, error);
    g_auto(PtMarking) marking = {0};
    if (!log || !pt_verify(problem, log, strict, NULL, &marking, error))
        return CLI_BAD;
    if (cli_get(cli, "json")) {
        print_json(&marking, document->world);
    } else if (marking.step > 0) {
        g_print(_("Step %u"), marking.step);
        if (marking.line > 0)
            g_print(_(" (line %u)"), marking.line);
        g_print(": %s.\n%s\n", _(pt_mistake_names[marking.mistake].title), marking.message);
    } else {
        g_print("%s\n", marking.message);
    }
    return marking.step == 0 ? CLI_YES : CLI_NO;
}

const CliCommand cli_verify = {
    .name = "verify",
    .arguments = N_("FILE TRACE"),
    .summary = N_("Check another program's search, and name its first wrong step"),
    .examples = "  pathtide-cli verify maze.pathtide mine.jsonl --algorithm bfs\n"
                "  pathtide-cli verify roads.pathtide mine.jsonl --ties name --json\n",
    .groups = CLI_IMPORT_FLAGS | CLI_MOVES_FLAG | CLI_PLACE_FLAGS | CLI_SEARCH_FLAGS,
    .flags =
        (const CliFlag[]){{"any-order", NULL,
                           N_("Let ties and neighbours go any way, whatever the document says")},
                          {NULL}},
    .run = run_verify,
};
