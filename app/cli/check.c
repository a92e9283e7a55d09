#include "app/cli/check.h"
#include "core/base/words.h"
#include "core/io/json-write.h"
#include "core/io/native.h"
#include "core/level/level.h"

gboolean cli_is_failure(const Cli *cli, const PtFinding *finding)
{
    /* A document may well be meant to differ from its source. */
    if (finding->rule == PT_RULE_ONLY_EDITED)
        return cli_get(cli, "unedited") != NULL;
    return pt_rule_get_severity(finding->rule) <=
           (cli_get(cli, "strict") ? PT_SEVERITY_WARNING : PT_SEVERITY_ERROR);
}

static json_t *describe_places(const PtWorld *world, const GArray *places)
{
    json_t *list = json_array();
    for (guint i = 0; i < places->len; i++)
        json_array_append_new(list, pt_native_write_place(world, pt_places_get(places, i)));
    return list;
}

static json_t *describe_finding(const CliChecked *file, const PtFinding *finding)
{
    const PtWorld *world = file->diagnosis->document->world;
    const PtFix *fix = &finding->fix;
    g_autofree char *message = g_strconcat(finding->headline, " ", finding->cause, NULL);
    json_t *object = json_pack("{s:s, s:s}", "rule", pt_rule_names[finding->rule].name, "severity",
                               pt_severity_names[pt_rule_get_severity(finding->rule)].name);
    pt_json_add_text(object, "message", message);
    json_object_set_new(object, "places", describe_places(world, finding->places));
    json_object_set_new(
        object, "fix",
        fix->kind == PT_FIX_NONE
            ? json_null()
            : json_pack("{s:o}", pt_fix_names[fix->kind].name,
                        fix->level ? cli_json_number(
                                         pt_world_as_level(fix->level)->design->body.jump_height)
                                   : describe_places(world, fix->places)));
    pt_json_add_text(object, "file", file->path);
    return object;
}

static void print_json(const GArray *files)
{
    json_t *findings = json_array();
    json_t *summaries = json_array();
    for (guint i = 0; i < files->len; i++) {
        const CliChecked *file = &g_array_index(files, CliChecked, i);
        const PtDiagnosis *diagnosis = file->diagnosis;
        json_t *summary = json_pack("{s:b, s:i, s:[]}", "passed", file->passed, "dismissed",
                                    diagnosis ? (int)diagnosis->n_dismissed : 0, "notes");
        pt_json_add_text(summary, "file", file->path);
        pt_json_add_text(summary, "error", file->error ? file->error->message : NULL);
        for (guint k = 0; diagnosis && k < diagnosis->notes->len; k++)
            json_array_append_new(json_object_get(summary, "notes"),
                                  json_string(g_ptr_array_index(diagnosis->notes, k)));
        for (guint k = 0; diagnosis && k < diagnosis->findings->len; k++)
            json_array_append_new(
                findings, describe_finding(file, g_ptr_array_index(diagnosis->findings, k)));
        json_array_append_new(summaries, summary);
    }
    cli_print_json(json_pack("{s:o, s:o}", "findings", findings, "files", summaries));
}

static void print_file(const CliChecked *file)
{
    const PtDiagnosis *diagnosis = file->diagnosis;
    g_autofree char *summary = pt_diagnosis_summarise(diagnosis);
    g_print("%s: %s", file->path, summary);
    if (diagnosis->n_dismissed > 0)
        g_print(_(" (%u dismissed)"), diagnosis->n_dismissed);
    g_print("\n");
    for (guint i = 0; i < diagnosis->findings->len; i++) {
        const PtFinding *finding = g_ptr_array_index(diagnosis->findings, i);
        g_print("  %s: %s %s [%s]\n", pt_severity_names[pt_rule_get_severity(finding->rule)].name,
                finding->headline, finding->cause, pt_rule_names[finding->rule].name);
    }
    for (guint i = 0; i < diagnosis->notes->len; i++)
        g_print("  %s\n", (const char *)g_ptr_array_index(diagnosis->notes, i));
}

/* For a file that has no error. */
static void explain_failure(const Cli *cli, const CliChecked *file)
{
    gboolean rests_on_edits = FALSE;
    for (guint i = 0; i < file->diagnosis->findings->len; i++) {
        const PtFinding *finding = g_ptr_array_index(file->diagnosis->findings, i);
        rests_on_edits |= finding->rule == PT_RULE_ONLY_EDITED && cli_is_failure(cli, finding);
    }
    g_printerr(_("%s: fails because of --%s\n"), file->path,
               rests_on_edits ? "unedited" : "strict");
}

/* A check that asks nothing must not pass. */
static gboolean check_questions(const PtDocument *document, const char *path, GError **error)
{
    const PtChecks *checks = &document->checks;
    if (document->start != PT_NO_PLACE || document->crowd->members->len > 0 ||
        checks->expectations->len > 0 || checks->fault || document->crowd_fault)
        return TRUE;
    return pt_fail(error, PT_ERROR_INVALID,
                   _("%s: there is no start, agent or expectation to check; give --from and --to"),
                   path);
}

static CliChecked check_file(Cli *cli, const char *path, PtSurveyKind survey)
{
    CliChecked file = {path};
    g_autoptr(PtDocument) document = cli_open(cli, path, &file.error);
    if (!document || !check_questions(document, path, &file.error))
        return file;
    const PtSource *source = document->source;
    if (source && cli_get(cli, "unedited") && !g_file_test(source->path, G_FILE_TEST_EXISTS)) {
        g_set_error(&file.error, PT_ERROR, PT_ERROR_INVALID,
                    _("%s: --unedited needs the source, which is missing"), path);
        return file;
    }
    file.diagnosis = pt_diagnose(document, survey, NULL);
    if (source && document->start != PT_NO_PLACE && document->goals->len == 0 &&
        file.diagnosis->notes->len == 0 && document->checks.expectations->len == 0)
        g_ptr_array_add(
            cli->warnings,
            g_strdup_printf(_("%s: the map has no exit, so only its agents' routes were checked"),
                            path));
    file.passed = !cli_get(cli, "strict") || file.diagnosis->notes->len == 0;
    for (guint i = 0; i < file.diagnosis->findings->len; i++)
        file.passed &= !cli_is_failure(cli, g_ptr_array_index(file.diagnosis->findings, i));
    return file;
}

static void clear_file(gpointer data)
{
    CliChecked *file = data;
    g_clear_pointer(&file->diagnosis, pt_diagnosis_free);
    g_clear_error(&file->error);
}

static CliStatus run_check(Cli *cli, GError **error)
{
    const char *overlay = cli_get(cli, "overlay");
    const int survey = overlay ? pt_names_parse(pt_survey_names, N_("overlay"), overlay, error) : 0;
    if (survey < 0 || !cli_check_outputs(cli, error))
        return CLI_BAD;
    g_autoptr(GArray) files = g_array_new(FALSE, FALSE, sizeof(CliChecked));
    g_array_set_clear_func(files, clear_file);
    cli->follows_source = TRUE;
    CliStatus status = CLI_YES;
    guint n_read = 0;
    for (char **path = cli->arguments; *path; path++) {
        const CliChecked file = check_file(cli, *path, survey);
        g_array_append_val(files, file);
        if (file.diagnosis && !cli_check_sources(cli, file.diagnosis->document, error))
            return CLI_BAD;
        status = MAX(status, file.error ? CLI_BAD : file.passed ? CLI_YES : CLI_NO);
        n_read += !file.error;
        if (file.error)
            g_printerr(_("error: %s\n"), file.error->message);
        if (file.diagnosis && !cli_get(cli, "json"))
            print_file(&file);
        if (file.diagnosis && !file.passed &&
            pt_diagnosis_count(file.diagnosis, PT_SEVERITY_ERROR) == 0)
            explain_failure(cli, &file);
    }
    if (cli_get(cli, "json") && n_read > 0)
        print_json(files);
    return cli_write_junit(cli, files, error) && cli_write_pictures(cli, files, error) ? status
                                                                                       : CLI_BAD;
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
            {"strict", NULL, N_("Fail on warnings, and on anything left unchecked")},
            {"unedited", NULL,
             N_("Fail if the way rests on edits that the source lacks, or the source is missing")},
            {"junit", "OUT", N_("Write a JUnit XML report")},
            {"picture", "OUT", N_("Write a marked-up PNG; for several files, OUT is a folder")},
            {"overlay", "NAME",
             N_("In the picture: reach, regions, distance, clearance or traffic")},
            {NULL}},
    .run = run_check,
};
