/* The reports and the pictures of `check`. */
#include "app/cli/check.h"
#include "core/io/output.h"
#include "core/io/overwrite.h"
#include "core/world/graph/layout.h"

#include "ui/export/report.h"

#include <errno.h>

#define PICTURE_WIDTH 1280
#define PICTURE_HEIGHT 800

/* XML has no way to write most control characters. */
static char *escape(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    for (char *c = valid; *c; c++) {
        if ((guchar)*c < ' ' && *c != '\n')
            *c = ' ';
    }
    return g_markup_escape_text(valid, -1);
}

/* A test case for each rule, so that a report keeps its shape from one run to the next. */
static gboolean add_case(GString *xml, const Cli *cli, const CliChecked *file, PtRule rule)
{
    g_autoptr(GString) lines = g_string_new(NULL);
    const PtFinding *first = NULL;
    PT_EACH_POINTER (const PtFinding, finding, file->diagnosis->findings) {
        if (finding->rule != rule)
            continue;
        first = first ? first : finding;
        g_string_append_printf(lines, "%s %s\n", finding->headline, finding->cause);
    }
    const gboolean fails = first && cli_is_failure(cli, first);
    g_autofree char *path = escape(file->name);
    g_autofree char *headline = escape(first ? first->headline : "");
    g_autofree char *body = escape(lines->str);
    g_string_append_printf(xml, "    <testcase classname=\"%s\" name=\"%s\">", path,
                           pt_rule_names[rule].name);
    if (fails)
        g_string_append_printf(xml, "<failure message=\"%s\">%s</failure>", headline, body);
    else if (first)
        g_string_append_printf(xml, "<system-out>%s</system-out>", body);
    g_string_append(xml, "</testcase>\n");
    return fails;
}

static gboolean write_junit(const Cli *cli, const GArray *files, GError **error)
{
    if (!cli_get(cli, "junit"))
        return TRUE;
    g_autoptr(GString) xml =
        g_string_new("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n");
    PT_EACH (const CliChecked, file, files) {
        g_autofree char *path = escape(file->name);
        g_autoptr(GString) cases = g_string_new(NULL);
        int n_failed = 0;
        for (PtRule rule = 0; file->diagnosis && rule < PT_N_RULES; rule++)
            n_failed += add_case(cases, cli, file, rule);
        const guint n_notes = file->diagnosis ? file->diagnosis->notes->len : 0;
        for (guint k = 0; k < n_notes; k++) {
            g_autofree char *note = escape(g_ptr_array_index(file->diagnosis->notes, k));
            g_string_append_printf(cases,
                                   "    <testcase classname=\"%s\" name=\"unchecked\"><failure "
                                   "message=\"%s\"/></testcase>\n",
                                   path, note);
            n_failed++;
        }
        if (file->error) {
            g_autofree char *message = escape(file->error->message);
            g_string_append_printf(
                cases,
                "    <testcase classname=\"%s\" name=\"open\"><error message=\"%s\"/></testcase>\n",
                path, message);
        }
        g_string_append_printf(xml,
                               "  <testsuite name=\"%s\" tests=\"%d\" failures=\"%d\" "
                               "errors=\"%d\">\n%s  </testsuite>\n",
                               path, file->error ? 1 : PT_N_RULES + (int)n_notes, n_failed,
                               file->error != NULL, cases->str);
    }
    return pt_output_replace(cli_get(cli, "junit"), g_string_append(xml, "</testsuites>\n"), error);
}

static gboolean write_picture(const Cli *cli, const CliChecked *file, const char *path,
                              GError **error)
{
    GPtrArray *warnings = cli->warnings;
    /* A clip would diagnose it again, without the rest of its game. */
    if (file->game)
        return pt_report_write_picture(file->diagnosis, path, warnings, error);
    g_autoptr(PtDocument) document = pt_document_without_cues(file->diagnosis->document);
    g_autofree char *name = pt_path_get_stem(file->path);
    pt_world_arrange(&document->world);
    PtClip clip = pt_clip_default();
    clip.timeline.view = PT_VIEW_DIAGNOSE;
    clip.timeline.survey = file->diagnosis->survey.kind;
    clip.size = (PtSize){PICTURE_WIDTH, PICTURE_HEIGHT};
    clip.parts = PT_PART_TITLE | PT_PART_LEGEND | PT_PART_FINDINGS;
    g_autoptr(PtClipAssets) assets =
        pt_clip_assets_new(document, name, &clip.timeline, warnings, NULL, error);
    if (assets)
        cli_offer_trust(cli, assets);
    return assets &&
           pt_export_run(
               &(PtExport){assets, pt_clip_adapt(&clip, PT_MEDIUM_PNG, warnings), PT_MEDIUM_PNG,
                           path, pt_timeline_look_at_step(assets->timeline, PT_AT_END), warnings},
               error);
}

static gboolean has_picture_folder(const Cli *cli, const GArray *files)
{
    return cli->arguments[1] ||
           (files->len > 1 && !pt_path_has_extension(cli_get(cli, "picture"), ".png")) ||
           g_file_test(cli_get(cli, "picture"), G_FILE_TEST_IS_DIR);
}

static char *name_picture(const Cli *cli, const GArray *files, guint index)
{
    /* Named after the whole path, since two folders may hold levels of one name. */
    g_autofree char *name = g_strdelimit(
        g_strconcat(g_array_index(files, CliChecked, index).name, ".png", NULL), "/", '_');
    return has_picture_folder(cli, files) ? g_build_filename(cli_get(cli, "picture"), name, NULL)
                                          : g_strdup(cli_get(cli, "picture"));
}

static gboolean write_pictures(const Cli *cli, const GArray *files, GError **error)
{
    const char *out = cli_get(cli, "picture");
    if (out && has_picture_folder(cli, files) && g_mkdir_with_parents(out, 0777) != 0)
        return pt_reject(error, "%s: %s", out, g_strerror(errno));
    /* One picture of a whole project shows its first level that fails. */
    gboolean is_drawn = FALSE;
    gboolean shows_failure = FALSE;
    for (guint i = 0; out && i < files->len; i++) {
        const CliChecked *file = &g_array_index(files, CliChecked, i);
        g_autofree char *path = name_picture(cli, files, i);
        if (!file->diagnosis || (is_drawn && (file->passed || shows_failure)))
            continue;
        if (!write_picture(cli, file, path, error))
            return FALSE;
        is_drawn = !has_picture_folder(cli, files);
        shows_failure = !file->passed;
    }
    return TRUE;
}

/* One level's picture must not replace what another level reads. */
static gboolean check_picture(const GArray *files, const char *path, GError **error)
{
    for (guint i = 0; g_file_test(path, G_FILE_TEST_EXISTS) && i < files->len; i++) {
        const CliChecked *file = &g_array_index(files, CliChecked, i);
        if (pt_paths_are_same_file(path, file->path) ||
            (file->diagnosis && pt_document_reads(file->diagnosis->document, path)))
            return pt_output_refuse_input(path, error);
    }
    return pt_output_check(path, PT_CONTENT_PNG, NULL, error);
}

typedef struct {
    PtReport report;
    const char *path;
    GError **error;
    gboolean is_written;
} ReportJob;

static void run_report_job(gpointer data, PtProgress *progress, PtCancel *cancel)
{
    ReportJob *job = data;
    job->report.progress = progress;
    job->report.cancel = cancel;
    job->is_written = pt_report_write(&job->report, job->path, job->error);
}

static gboolean write_html(const Cli *cli, const GArray *files, GError **error)
{
    if (!cli_get(cli, "report"))
        return TRUE;
    g_autoptr(GArray) entries = pt_array_new(PtReportEntry);
    PT_EACH (const CliChecked, file, files)
        g_array_append_vals(entries,
                            &(PtReportEntry){file->game && !cli->arguments[1]
                                                 ? pt_game_get_map(file->game, file->map)->name
                                                 : file->name,
                                             file->diagnosis,
                                             file->error ? file->error->message : NULL},
                            1);
    g_autofree char *absolute = g_canonicalize_filename(cli->arguments[0], NULL);
    g_autofree char *name = g_filename_display_basename(absolute);
    ReportJob job = {{cli->arguments[1] ? _("Check of the levels") : name, entries, cli->warnings},
                     cli_get(cli, "report"),
                     error};
    cli_watch(run_report_job, &job, _("Drawing"));
    return job.is_written;
}

gboolean cli_write_reports(Cli *cli, const GArray *files, GError **error)
{
    if (!write_junit(cli, files, error) || !write_html(cli, files, error))
        return FALSE;
    for (guint i = 0; cli_get(cli, "picture") && i < files->len; i++) {
        g_autofree char *path = name_picture(cli, files, i);
        if (!check_picture(files, path, error))
            return FALSE;
    }
    return write_pictures(cli, files, error);
}
