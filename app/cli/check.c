#include "app/cli/check.h"

#include "core/io/json-write.h"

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

static gboolean has_tight_jump(const PtDiagnosis *diagnosis)
{
    PT_EACH_POINTER (const PtFinding, finding, diagnosis->findings) {
        if (finding->rule == PT_RULE_TIGHT_JUMP)
            return TRUE;
    }
    return FALSE;
}

static void print_file(const CliChecked *file)
{
    const PtDiagnosis *diagnosis = file->diagnosis;
    /* Among hundreds of maps, those with only notes would bury the rest. */
    if (file->game && pt_diagnosis_get_state(diagnosis) == PT_MAP_PASSES &&
        !has_tight_jump(diagnosis))
        return;
    g_autofree char *summary = pt_diagnosis_summarise(diagnosis);
    g_print("%s: %s", file->name, summary);
    if (diagnosis->n_dismissed > 0)
        g_print(_(" (%u dismissed)"), diagnosis->n_dismissed);
    if (diagnosis->accepted->len > 0)
        g_print(_(" (%u accepted)"), diagnosis->accepted->len);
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

/* What --accept is about to record does not count. */
static gboolean passes(const Cli *cli, const PtDiagnosis *diagnosis)
{
    const gboolean accepts = cli_get(cli, "accept") && pt_document_is_level(diagnosis->document);
    gboolean passed = accepts || diagnosis->notes->len == 0;
    PT_EACH_POINTER (const PtFinding, finding, diagnosis->findings)
        passed &= !cli_is_failure(cli, finding) || (accepts && pt_finding_can_be_accepted(finding));
    return passed;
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
    file.passed = passes(cli, file.diagnosis);
    return file;
}

static void clear_file(gpointer data)
{
    CliChecked *file = data;
    g_clear_pointer(&file->evaluation, pt_evaluation_unref);
    g_clear_pointer(&file->game, pt_game_unref);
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

/* Takes `file`. Unless `status` is NULL, reports it and makes `*status` the worse of the two. */
static void add_file(const Cli *cli, GArray *files, CliChecked file, CliStatus *status)
{
    const CliStatus own = status ? report_file(cli, &file) : CLI_YES;
    g_array_append_val(files, file);
    if (status)
        *status = MAX(*status, own);
}

static gboolean check_folder(Cli *cli, const char *folder, GArray *files, CliStatus *status,
                             GError **error)
{
    if (cli_get(cli, "from") || cli_get(cli, "to"))
        return pt_reject(error, _("--%s is for a file, not a folder"),
                         cli_get(cli, "from") ? "from" : "to");
    g_autoptr(PtGame) game = cli_open_game(cli, folder, FALSE, error);
    for (guint i = 0; game && i < game->maps->len; i++) {
        const PtGameMap *map = pt_game_get_map(game, i);
        add_file(cli, files,
                 (CliChecked){map->path,
                              map->level ? g_strdup_printf("%s (%s)", map->path, map->level)
                                         : g_strdup(map->path),
                              g_strdup(map->level), NULL, pt_game_ref(game), i, map->diagnosis,
                              map->error ? g_error_copy(map->error) : NULL,
                              map->diagnosis && passes(cli, map->diagnosis)},
                 status);
    }
    g_autofree char *summary = game ? pt_game_summarise(game) : NULL;
    if (game && status && !cli_get(cli, "json"))
        g_print("%s: %s\n", folder, summary);
    return game != NULL;
}

static gboolean check_argument(Cli *cli, const char *path, PtSurveyKind survey, GArray *files,
                               CliStatus *status, GError **error)
{
    if (g_file_test(path, G_FILE_TEST_IS_DIR))
        return check_folder(cli, path, files, status, error);
    g_autoptr(json_t) levels = list_levels(cli, path);
    for (gsize i = 0; i < MAX(json_array_size(levels), 1); i++)
        add_file(cli, files,
                 check_file(cli, path, json_string_value(json_array_get(levels, i)), survey),
                 status);
    return TRUE;
}

static GArray *new_files(void)
{
    GArray *files = pt_array_new(CliChecked);
    g_array_set_clear_func(files, clear_file);
    return files;
}

static GPtrArray *list_diagnoses(const GArray *files, guint first)
{
    GPtrArray *diagnoses = g_ptr_array_new();
    for (guint i = first; i < files->len; i++) {
        if (g_array_index(files, CliChecked, i).diagnosis)
            g_ptr_array_add(diagnoses, (gpointer)g_array_index(files, CliChecked, i).diagnosis);
    }
    return diagnoses;
}

/* Those that only show once the first have been accepted. */
static gboolean accept_hidden(Cli *cli, const char *argument, const char *folder, GError **error)
{
    g_autoptr(GPtrArray) written = pt_warnings_new();
    for (int round = 1; round < PT_MOST_ACCEPT_ROUNDS; round++) {
        const guint n_warnings = cli->warnings->len;
        g_autoptr(GArray) files = new_files();
        if (!check_argument(cli, argument, PT_SURVEY_REACH, files, NULL, error))
            return FALSE;
        g_ptr_array_set_size(cli->warnings, (int)n_warnings);
        g_autoptr(GPtrArray) diagnoses = list_diagnoses(files, 0);
        if (!pt_any_can_be_accepted(diagnoses))
            break;
        PT_EACH (const CliChecked, file, files) {
            if (file->diagnosis && pt_diagnosis_get_state(file->diagnosis) != PT_MAP_PASSES &&
                !cli_get(cli, "json"))
                print_file(file);
        }
        if (!pt_accept_findings(diagnoses, folder, FALSE, written, error))
            return FALSE;
    }
    return TRUE;
}

/* A folder's check knows all that applies to its maps, so it drops the entries that no longer do.
 */
static gboolean accept_findings(Cli *cli, const GArray *files, const char *argument, guint first,
                                GError **error)
{
    const gboolean is_folder = g_file_test(argument, G_FILE_TEST_IS_DIR);
    g_autoptr(GPtrArray) diagnoses = list_diagnoses(files, first);
    g_autoptr(GPtrArray) written = pt_warnings_new();
    g_autofree char *folder = is_folder ? g_strdup(argument) : NULL;
    PT_EACH_POINTER (const PtDiagnosis, diagnosis, diagnoses) {
        if (!pt_document_is_level(diagnosis->document))
            return pt_reject(error,
                             _("%s: --accept is for the levels of a game; a document's findings "
                               "are dismissed in it"),
                             argument);
        if (!folder)
            folder = pt_source_find_game_folder(diagnosis->document->source);
    }
    if (!pt_accept_findings(diagnoses, folder, is_folder, written, error) ||
        (pt_any_can_be_accepted(diagnoses) && !accept_hidden(cli, argument, folder, error)))
        return FALSE;
    PT_EACH_POINTER (const char, path, written)
        g_printerr(_("These findings are now accepted in %s\n"), path);
    return TRUE;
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
    if (cli_get(cli, "report") &&
        !pt_output_check(cli_get(cli, "report"), PT_CONTENT_REPORT, NULL, error))
        return CLI_BAD;
    if (overlay && !cli_get(cli, "picture"))
        cli_warn_idle(cli, "overlay", _("without --picture"));
    cli->keeps_source = TRUE;
    cli->drops_edits = !cli_get(cli, "edited");
    CliStatus status = CLI_YES;
    for (char **path = cli->arguments; *path; path++) {
        const guint first = files->len;
        if (!check_argument(cli, *path, survey, files, &status, error) ||
            (cli_get(cli, "accept") && !accept_findings(cli, files, *path, first, error))) {
            g_array_append_vals(
                files, &(CliChecked){*path, g_strdup(*path), .error = g_error_copy(*error)}, 1);
            cli_write_reports(cli, files, NULL);
            return CLI_BAD;
        }
    }
    return cli_write_reports(cli, files, error) ? status : CLI_BAD;
}

static CliStatus run_check(Cli *cli, GError **error)
{
    g_autoptr(GArray) files = new_files();
    const CliStatus status = check_files(cli, files, error);
    if (cli_get(cli, "json"))
        cli_print_check(files, *error);
    return status;
}

static void report_misuse(char **argv, const GError *error)
{
    g_autoptr(GArray) none = pt_array_new(CliChecked);
    if (g_strv_contains((const char *const *)argv, "--json"))
        cli_print_check(none, error);
}

const CliCommand cli_check = {
    .name = "check",
    .arguments = "FILE…",
    .summary = N_("Say what is wrong with levels, or with a game's whole folder"),
    .examples = "  pathtide-cli check level.pathtide\n"
                "  pathtide-cli check my-game --report report.html\n"
                "  pathtide-cli check levels/*.pathtide --strict --junit report.xml\n"
                "  pathtide-cli check arena.map --from 1,11 --to 40,40 --picture arena.png\n",
    .groups = CLI_IMPORT_FLAGS | CLI_MOVES_FLAG | CLI_PLACE_FLAGS,
    .flags =
        (const CliFlag[]){
            {"strict", NULL, N_("Fail on warnings too")},
            {"edited", NULL, N_("Check a document with its edits, which its source lacks")},
            {"unedited", NULL, N_("Check the source as it is, without those (default)")},
            {"accept", NULL,
             N_("Record the findings in the game file, so that only new ones fail")},
            {"report", "OUT", N_("Write an HTML report, with a picture for each finding")},
            {"junit", "OUT", N_("Write a JUnit XML report")},
            {"picture", "OUT", N_("Write a marked-up PNG; for several files, OUT is a folder")},
            {"overlay", "NAME",
             N_("In the picture: reach, regions, distance, clearance or traffic")},
            {NULL}},
    .report_misuse = report_misuse,
    .run = run_check,
};
