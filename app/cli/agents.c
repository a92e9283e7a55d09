#include "app/cli/cli.h"
#include "core/agents/policy.h"
#include "core/explain/crowd-words.h"
#include "core/explain/explain.h"
#include "core/io/exchange/exchange.h"
#include "core/io/native/native.h"
#include "core/io/output.h"

#include <time.h>

#define MOST_FAULTS_PRINTED 20
#define MOST_AGENTS_PRINTED 20

/* `places` has the JSON of each place so far, which the paths share to save memory. */
static json_t *describe_path(const PtCrowdRun *run, guint agent, GHashTable *places)
{
    const PtTrack *track = &run->tracks[agent];
    json_t *path = json_array();
    for (guint32 tick = 0; tick <= MIN(MIN(track->arrival, track->last), run->length); tick++) {
        const PtAgentState *stance = pt_crowd_run_look(run, agent, tick);
        gpointer key = GUINT_TO_POINTER(stance ? stance->place : PT_NO_PLACE);
        if (stance && !g_hash_table_contains(places, key))
            g_hash_table_insert(places, key, pt_native_write_place(run->world, stance->place));
        json_array_append(path, stance ? g_hash_table_lookup(places, key) : json_null());
    }
    return path;
}

static json_t *describe_agent(const PtCrowdRun *run, guint agent)
{
    const PtTrack *track = &run->tracks[agent];
    g_autofree char *name = pt_crowd_run_name(run, agent);
    return json_pack("{s:s, s:o, s:b, s:i}", "name", name, "arrival",
                     track->arrival == PT_NO_TICK ? json_null() : json_integer(track->arrival),
                     "leaves", track->last != PT_NO_TICK, "waits", (int)track->waits);
}

static json_t *describe_run(const PtCrowdRun *run, double seconds)
{
    g_autofree char *message = pt_explain_crowd(run);
    json_t *agents = json_array();
    json_t *faults = json_array();
    json_t *paths = json_array();
    g_autoptr(GHashTable) places =
        g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)json_decref);
    for (guint i = 0; i < run->agents->len; i++) {
        json_array_append_new(agents, describe_agent(run, i));
        json_array_append_new(paths, describe_path(run, i, places));
    }
    for (guint i = 0; i < MIN(run->faults->len, MOST_FAULTS_PRINTED); i++) {
        g_autofree char *fault = pt_explain_fault(run, &g_array_index(run->faults, PtFault, i));
        json_array_append_new(faults, json_string(fault));
    }
    return json_pack(
        "{s:b, s:s, s:s, s:s?, s:i, s:I, s:o, s:i, s:I, s:I, s:I, s:I, s:o, s:o, s:o, s:o}",
        "solved", run->outcome == PT_CROWD_SOLVED, "outcome",
        pt_crowd_outcome_names[run->outcome].name, "message", message, "policy",
        run->policy ? run->policy->name : NULL, "arrived", (int)run->n_arrived, "sum_of_costs",
        (json_int_t)run->sum_of_costs, "lower_bound",
        run->lower_bound > 0 || run->sum_of_costs == 0 ? json_integer((json_int_t)run->lower_bound)
                                                       : json_null(),
        "makespan", (int)run->makespan, "waits", (json_int_t)run->waits, "replans",
        (json_int_t)run->replans, "collisions", (json_int_t)run->collisions, "stale_ticks",
        (json_int_t)run->stale_ticks, "solve_seconds", cli_json_number(seconds), "faults", faults,
        "agents", agents, "paths", paths);
}

static void add_row(GPtrArray *cells, const PtCrowdRun *run, const PtPolicy *policy)
{
    for (PtCrowdColumn column = 0; column < PT_N_CROWD_COLUMNS; column++)
        g_ptr_array_add(cells, pt_crowd_format_cell(run, policy, column));
}

static void print_run(const PtCrowdRun *run)
{
    g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func(g_free);
    add_row(cells, run, run->policy);
    g_autofree char *table = pt_text_table_new(pt_crowd_column_names, cells);
    g_autofree char *message = pt_explain_crowd(run);
    g_print("%s\n%s\n", table, message);
    for (guint i = 1; !run->policy && i < MIN(run->faults->len, MOST_FAULTS_PRINTED); i++) {
        g_autofree char *fault = pt_explain_fault(run, &g_array_index(run->faults, PtFault, i));
        g_print("%s\n", fault);
    }
    for (guint i = 0; run->agents->len <= MOST_AGENTS_PRINTED && i < run->agents->len; i++) {
        const PtTrack *track = &run->tracks[i];
        g_autofree char *name = pt_crowd_run_name(run, i);
        g_autofree char *state =
            track->arrival == PT_NO_TICK
                ? pt_explain_agent_briefly(run, i, run->length)
                : g_strdup_printf(P_("Arrives at tick %u, after %u wait",
                                     "Arrives at tick %u, after %u waits", track->waits),
                                  track->arrival, track->waits);
        g_print("%s%s: %s\n", i == 0 ? "\n" : "", name, state);
    }
}

/* `*seconds` is processor time. */
static PtCrowdRun *move_crowd(const PtDocument *document, const PtPolicy *policy, double *seconds,
                              GError **error)
{
    g_autoptr(PtDocument) alone = pt_document_copy(document);
    PtCrowd *crowd = pt_crowd_edit(&alone->crowd);
    crowd->policies[0] = policy;
    crowd->n_policies = 1;
    const clock_t began = clock();
    g_autoptr(PtEvaluation) evaluation =
        pt_evaluate(alone, &(PtEvaluationRequest){PT_VIEW_AGENTS}, error);
    *seconds = (double)(clock() - began) / CLOCKS_PER_SEC;
    const GError *refusal = evaluation ? pt_evaluation_get_refusal(evaluation, 0) : NULL;
    if (refusal)
        g_propagate_error(error, g_error_copy(refusal));
    return evaluation && !refusal ? pt_crowd_run_ref(evaluation->results->runs[0]) : NULL;
}

static CliStatus compare_policies(Cli *cli, const PtDocument *document, GError **error)
{
    g_autoptr(GPtrArray) policies = g_ptr_array_new();
    if (!cli_list_policies(cli, "policies", G_MAXUINT, policies, error))
        return CLI_BAD;
    g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func(g_free);
    cli_warn_idle_crowd_flags(cli, (const PtPolicy *const *)policies->pdata, policies->len);
    g_autoptr(GString) reasons = g_string_new(NULL);
    g_autoptr(json_t) results = json_array();
    CliStatus status = CLI_YES;
    PT_EACH_POINTER (const PtPolicy, policy, policies) {
        g_autoptr(GError) refusal = NULL;
        double seconds = 0;
        g_autoptr(PtCrowdRun) run = move_crowd(document, policy, &seconds, &refusal);
        if (run && cli_get(cli, "json") && !pt_crowd_run_check_size(run, error))
            return CLI_BAD;
        g_autofree char *message = run ? pt_explain_crowd(run) : g_strdup(refusal->message);
        add_row(cells, run, policy);
        if (!run || run->outcome != PT_CROWD_SOLVED) {
            g_string_append_printf(reasons, "\n%s: %s\n", _(policy->title), message);
            status = CLI_NO;
        }
        if (cli_get(cli, "json"))
            json_array_append_new(results, run ? describe_run(run, seconds)
                                               : json_pack("{s:b, s:s, s:s, s:s}", "solved", FALSE,
                                                           "outcome", "refused", "message", message,
                                                           "policy", policy->name));
    }
    g_autofree char *table = pt_text_table_new(pt_crowd_column_names, cells);
    if (cli_get(cli, "json"))
        cli_print_json(json_pack("{s:O}", "results", results));
    else
        g_print("%s%s", table, reasons->str);
    return status;
}

/* Solvers use the first N agents of a scenario, so the plan gives N unless --count does. */
static PtCrowdRun *play_plan(Cli *cli, PtDocument *document, GError **error)
{
    g_autoptr(PtInput) input = pt_input_open(cli_get(cli, "validate"), cli->warnings, error);
    g_autoptr(PtPlan) plan = input ? pt_plan_read(input, document->world, error) : NULL;
    if (!plan)
        return NULL;
    cli_warn_idle_crowd_flags(cli, NULL, 0);
    GArray *members = document->crowd->members;
    if (cli_get_scenario(cli) && !cli_get(cli, "count"))
        g_array_set_size(members, MIN(members->len, plan->n_agents));
    if (members->len > 0 &&
        !pt_plan_fits(plan, document->world, document->goals, document->crowd, error)) {
        pt_error_locate(error, input->path, 0);
        return NULL;
    }
    g_autoptr(PtEvaluation) evaluation =
        pt_evaluate(document, &(PtEvaluationRequest){PT_VIEW_AGENTS, .plan = plan}, error);
    return evaluation ? pt_crowd_run_ref(evaluation->results->runs[0]) : NULL;
}

static PtCrowdRun *run_policy(Cli *cli, const PtDocument *document, double *seconds, GError **error)
{
    g_autoptr(GPtrArray) chosen = g_ptr_array_new();
    if (cli_get(cli, "policy") && !cli_list_policies(cli, "policy", 1, chosen, error))
        return NULL;
    const PtPolicy *policy = chosen->len > 0
                                 ? chosen->pdata[0]
                                 : pt_crowd_get_policy(document->crowd, document->world, 0);
    cli_warn_idle_crowd_flags(cli, &policy, 1);
    PtCrowdRun *run = move_crowd(document, policy, seconds, error);
    if (!run)
        pt_error_locate(error, cli->arguments[0], 0);
    return run;
}

static gboolean check_flags(const Cli *cli, GError **error)
{
    const char *plan = cli_get(cli, "plan");
    if (!!cli_get(cli, "policy") + !!cli_get(cli, "policies") + !!cli_get(cli, "validate") > 1)
        return pt_reject(error, _("choose one of --policy, --policies and --validate"));
    if (plan && cli_get(cli, "policies"))
        return pt_reject(error, _("--plan writes one plan, so it needs one --policy"));
    static const char *const inputs[] = {"scen", "validate"};
    for (gsize i = 0; plan && i < G_N_ELEMENTS(inputs); i++) {
        if (cli_get(cli, inputs[i]) && pt_paths_are_same_file(plan, cli_get(cli, inputs[i])))
            return pt_reject(error, _("%s: --%s reads this file; choose another name for the plan"),
                             plan, inputs[i]);
    }
    return TRUE;
}

static CliStatus run_agents(Cli *cli, GError **error)
{
    const char *path = cli->arguments[0];
    g_autoptr(PtDocument) document = check_flags(cli, error) ? cli_open(cli, path, error) : NULL;
    if (!document || !cli_gather_agents(cli, document, error))
        return CLI_BAD;
    if (cli_get(cli, "policies")) {
        if (pt_crowd_check(document->crowd, document->world, document->goals, error))
            return compare_policies(cli, document, error);
        pt_error_locate(error, path, 0);
        return CLI_BAD;
    }
    double seconds = 0;
    g_autoptr(PtCrowdRun) run = cli_get(cli, "validate")
                                    ? play_plan(cli, document, error)
                                    : run_policy(cli, document, &seconds, error);
    if (!run || (cli_get(cli, "json") && !pt_crowd_run_check_size(run, error)) ||
        (cli_get(cli, "plan") && !pt_plan_save(run, cli_get(cli, "plan"), document, path, error)))
        return CLI_BAD;
    if (cli_get(cli, "json"))
        cli_print_json(describe_run(run, seconds));
    else
        print_run(run);
    return run->outcome == PT_CROWD_SOLVED ? CLI_YES : CLI_NO;
}

static char *explain(void)
{
    GString *text = g_string_new(_("Policies:\n"));
    for (const PtPolicy *const *policy = pt_policies; *policy; policy++)
        g_string_append_printf(text, "  %-12s %s\n", (*policy)->name, _((*policy)->summary));
    return g_string_free(g_string_append_c(text, '\n'), FALSE);
}

const CliCommand cli_agents = {
    .name = "agents",
    .arguments = "FILE",
    .summary = N_("Move many agents across one map"),
    .examples =
        "  pathtide-cli agents level.pathtide --policy wait --patience 3\n"
        "  pathtide-cli agents level.pathtide --policies replan,wait,periodic,lacam\n"
        "  pathtide-cli agents city.map --scen city.scen --count 500 --refine --plan plan.txt\n"
        "  pathtide-cli agents city.map --moves 4 --validate plan.txt\n",
    .groups = CLI_IMPORT_FLAGS | CLI_MOVES_FLAG | CLI_GOAL_FLAGS | CLI_CROWD_FLAGS,
    .flags =
        (const CliFlag[]){
            {"policy", "NAME", N_("How they move (default: the file's, or lacam)")},
            {"policies", "LIST", N_("Compare several, as in replan,wait,lacam")},
            {"scen", "FILE", N_("Take the agents from a Moving AI scenario")},
            {"count", "N",
             N_("Only the first N placed agents; in a file with none and no spawners, scatter N")},
            {"leave", NULL, N_("Agents leave the map when they arrive")},
            {"refine", NULL, N_("lacam improves its plan until the time limit")},
            {"plan", "OUT", N_("Write every agent's place at every tick")},
            {"validate", "PLAN", N_("Check such a plan instead of making one")},
            {NULL}},
    .explain = explain,
    .run = run_agents,
};
