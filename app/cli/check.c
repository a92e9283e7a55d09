#include "app/cli/check.h"

#include "core/io/json-write.h"
#include "core/io/native/native.h"
#include "core/io/output.h"
#include "core/io/overwrite.h"

gboolean cli_is_failure(const Cli *cli, const PtFinding *finding)
{
    /* The verdict is about one of the two maps, so their differences are not reported. */
    if (finding->rule == PT_RULE_ONLY_EDITED)
        return FALSE;
    const PtSeverity severity = finding->severity;
    return severity == PT_SEVERITY_ERROR ||
           (severity == PT_SEVERITY_WARNING && cli_get(cli, "strict"));
}

static json_t *describe_places(const PtWorld *world, const GArray *places)
{
    json_t *list = json_array();
    PT_EACH_PLACE (place, places)
        json_array_append_new(list, pt_native_write_place(world, place));
    return list;
}

static json_t *describe_finding(const CliChecked *file, const PtFinding *finding)
{
    const PtWorld *world = file->diagnosis->document->world;
    const PtFix *fix = &finding->fix;
    g_autofree char *message = g_strconcat(finding->headline, " ", finding->cause, NULL);
    json_t *object = json_pack("{s:s, s:s}", "rule", pt_rule_names[finding->rule].name, "severity",
                               pt_severity_names[finding->severity].name);
    pt_json_add_text(object, "message", message);
    json_object_set_new(object, "places", describe_places(world, finding->places));
    json_t *remedy = json_null();
    if (fix->kind != PT_FIX_NONE)
        remedy = json_pack("{s:o}", pt_fix_names[fix->kind].name,
                           fix->platformer ? cli_json_number(fix->jump_height)
                                           : describe_places(world, fix->places));
    json_object_set_new(object, "fix", remedy);
    pt_json_add_text(object, "file", file->path);
    if (file->level)
        pt_json_add_text(object, "level", file->level);
    return object;
}

/* `error` is that of the whole command, or NULL. */
static void print_json(const GArray *files, const GError *error)
{
    json_t *findings = json_array();
    json_t *summaries = json_array();
    PT_EACH (const CliChecked, file, files) {
        const PtDiagnosis *diagnosis = file->diagnosis;
        json_t *summary = json_pack("{s:b, s:i, s:[]}", "passed", file->passed, "dismissed",
                                    diagnosis ? (int)diagnosis->n_dismissed : 0, "notes");
        pt_json_add_text(summary, "file", file->path);
        if (file->level)
            pt_json_add_text(summary, "level", file->level);
        pt_json_add_text(summary, "error", file->error ? file->error->message : NULL);
        for (guint k = 0; diagnosis && k < diagnosis->notes->len; k++)
            json_array_append_new(json_object_get(summary, "notes"),
                                  json_string(g_ptr_array_index(diagnosis->notes, k)));
        for (guint k = 0; diagnosis && k < diagnosis->findings->len; k++)
            json_array_append_new(
                findings, describe_finding(file, g_ptr_array_index(diagnosis->findings, k)));
        json_array_append_new(summaries, summary);
    }
    json_t *report = json_pack("{s:o, s:o}", "findings", findings, "files", summaries);
    pt_json_add_text(report, "error", error ? error->message : NULL);
    cli_print_json(report);
}

static void print_file(const CliChecked *file)
{
    const PtDiagnosis *diagnosis = file->diagnosis;
    g_autofree char *summary = pt_diagnosis_summarise(diagnosis);
    g_print("%s: %s", file->name, summary);
    if (diagnosis->n_dismissed > 0)
        g_print(_(" (%u dismissed)"), diagnosis->n_dismissed);
    g_print("\n");
    PT_EACH_POINTER (const PtFinding, finding, diagnosis->findings)
        g_print("  %s: %s %s [%s]\n", pt_severity_names[finding->severity].name, finding->headline,
                finding->cause, pt_rule_names[finding->rule].name);
    for (guint i = 0; i < diagnosis->notes->len; i++)
        g_print("  %s\n", (const char *)g_ptr_array_index(diagnosis->notes, i));
}

/* Fails if the document gives nothing to check, so that such a check does not pass. */
static gboolean check_questions(const PtDocument *document, const char *path, GError **error)
{
    const PtChecks *checks = &document->checks;
    if (document->start != PT_NO_PLACE || document->crowd->members->len > 0 ||
        checks->expectations->len > 0 || checks->error || checks->stray || document->crowd_error ||
        document->stand_ins[PT_MARK_START].left_source)
        return TRUE;
    return pt_reject(
        error, _("%s: there is no start, agent or expectation to check; give --from and --to"),
        path);
}

static gboolean check_source(const PtDocument *document, const char *path, GError **error)
{
    return !document->source || !document->source->is_saved_copy ||
           pt_reject(error, _("%s: its source, %s, is missing, so the level cannot be checked"),
                     path, document->source->path);
}

/* `level` may be NULL. */
static CliChecked check_file(Cli *cli, const char *path, const char *level, PtSurveyKind survey)
{
    CliChecked file = {path, level ? g_strdup_printf("%s (%s)", path, level) : g_strdup(path),
                       g_strdup(level)};
    if (level)
        pt_json_add_text(cli->mapping, "level", level);
    g_autoptr(PtDocument) document = cli_open(cli, path, &file.error);
    if (level)
        json_object_del(cli->mapping, "level");
    if (level && !document)
        g_prefix_error(&file.error, "%s: ", level);
    if (!document || !check_source(document, file.name, &file.error) ||
        !check_questions(document, file.name, &file.error))
        return file;
    if (!document->source)
        cli_warn_idle(cli, "edited", _("to a document without a source"));
    file.evaluation =
        pt_evaluate(document, &(PtEvaluationRequest){PT_VIEW_DIAGNOSE, .survey = survey}, NULL);
    file.diagnosis = file.evaluation->diagnosis;
    file.passed = file.diagnosis->notes->len == 0;
    for (guint i = 0; i < file.diagnosis->findings->len; i++)
        file.passed &= !cli_is_failure(cli, g_ptr_array_index(file.diagnosis->findings, i));
    return file;
}

static void clear_file(gpointer data)
{
    CliChecked *file = data;
    g_clear_pointer(&file->evaluation, pt_evaluation_unref);
    g_clear_error(&file->error);
    g_free(file->name);
    g_free(file->level);
}

/* The names of a project's levels as JSON, or NULL if the flags choose one level. */
static json_t *list_levels(const Cli *cli, const char *path)
{
    if (!pt_path_has_extension(path, ".ldtk") || json_object_get(cli->mapping, "level") ||
        cli_get(cli, "from") || cli_get(cli, "to"))
        return NULL;
    g_autoptr(PtDocument) first = pt_document_open(path, NULL, NULL, NULL, NULL);
    g_autoptr(json_t) choices = first && first->source && first->source->choices
                                    ? json_loads(first->source->choices, 0, NULL)
                                    : NULL;
    json_t *levels = json_object_get(choices, "levels");
    return json_array_size(levels) > 1 ? json_incref(levels) : NULL;
}

static CliStatus report_file(const Cli *cli, const CliChecked *file)
{
    if (file->error) {
        g_printerr(_("error: %s\n"), file->error->message);
        return CLI_BAD;
    }
    if (!cli_get(cli, "json"))
        print_file(file);
    if (!file->passed && file->diagnosis->notes->len == 0 &&
        pt_diagnosis_count(file->diagnosis, PT_SEVERITY_ERROR) == 0)
        g_printerr(_("%s: fails because of --strict\n"), file->name);
    return file->passed ? CLI_YES : CLI_NO;
}

static CliStatus check_files(Cli *cli, GArray *files, GError **error)
{
    const char *overlay = cli_get(cli, "overlay");
    const int survey = overlay ? pt_names_parse(pt_survey_names, N_("overlay"), overlay, error) : 0;
    if (survey < 0)
        return CLI_BAD;
    if (cli_get(cli, "edited") && cli_get(cli, "unedited")) {
        g_set_error_literal(error, PT_ERROR, PT_ERROR_INVALID,
                            _("give --edited or --unedited, not both"));
        return CLI_BAD;
    }
    if (cli_get(cli, "junit") &&
        !pt_output_check(cli_get(cli, "junit"), PT_CONTENT_JUNIT, NULL, error))
        return CLI_BAD;
    if (overlay && !cli_get(cli, "picture"))
        cli_warn_idle(cli, "overlay", _("without --picture"));
    cli->keeps_source = TRUE;
    cli->drops_edits = !cli_get(cli, "edited");
    CliStatus status = CLI_YES;
    for (char **path = cli->arguments; *path; path++) {
        g_autoptr(json_t) levels = list_levels(cli, *path);
        for (gsize i = 0; i < MAX(json_array_size(levels), 1); i++) {
            const CliChecked file =
                check_file(cli, *path, json_string_value(json_array_get(levels, i)), survey);
            const CliStatus own = report_file(cli, &file);
            g_array_append_val(files, file);
            if (status != CLI_BAD && own != CLI_YES)
                status = own;
        }
    }
    return cli_write_reports(cli, files, error) ? status : CLI_BAD;
}

static CliStatus run_check(Cli *cli, GError **error)
{
    g_autoptr(GArray) files = pt_array_new(CliChecked);
    g_array_set_clear_func(files, clear_file);
    const CliStatus status = check_files(cli, files, error);
    if (cli_get(cli, "json"))
        print_json(files, *error);
    return status;
}

static void report_misuse(char **argv, const GError *error)
{
    g_autoptr(GArray) none = pt_array_new(CliChecked);
    if (g_strv_contains((const char *const *)argv, "--json"))
        print_json(none, error);
}

const CliCommand cli_check = {
    .name = "check",
    .arguments = "FILE…",
    .summary = N_("Say what is wrong with levels, and test their expectations"),
    .examples = "  pathtide-cli check level.pathtide\n"
                "  pathtide-cli check levels/*.pathtide --strict --junit report.xml\n"
                "  pathtide-cli check arena.map --from 1,11 --to 40,40 --picture arena.png\n",
    .groups = CLI_IMPORT_FLAGS | CLI_MOVES_FLAG | CLI_PLACE_FLAGS,
    .flags =
        (const CliFlag[]){
            {"strict", NULL, N_("Fail on warnings too")},
            {"edited", NULL, N_("Check a document with its edits, which its source lacks")},
            {"unedited", NULL, N_("Check the source as it is, without those (default)")},
            {"junit", "OUT", N_("Write a JUnit XML report")},
            {"picture", "OUT", N_("Write a marked-up PNG; for several files, OUT is a folder")},
            {"overlay", "NAME",
             N_("In the picture: reach, regions, distance, clearance or traffic")},
            {NULL}},
    .report_misuse = report_misuse,
    .run = run_check,
};
