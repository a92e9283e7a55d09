/* The JUnit report and the pictures of `check`. */
#include <errno.h>

#include "app/cli/check.h"
#include "core/base/words.h"
#include "core/io/output.h"
#include "core/world/layout.h"
#include "ui/export/export.h"

#define PICTURE_WIDTH 1280
#define PICTURE_HEIGHT 800

gboolean cli_check_outputs(const Cli *cli, GError **error)
{
    const char *outputs[] = {cli_get(cli, "junit"), cli_get(cli, "picture")};
    for (char **path = cli->arguments; *path; path++) {
        for (gsize i = 0; i < G_N_ELEMENTS(outputs); i++) {
            if (outputs[i] && pt_paths_are_same_file(outputs[i], *path))
                return pt_fail(error, PT_ERROR_INVALID,
                               _("%s is being checked, and is not written over"), *path);
        }
    }
    return TRUE;
}

gboolean cli_check_sources(const Cli *cli, const PtDocument *document, GError **error)
{
    const char *outputs[] = {cli_get(cli, "junit"), cli_get(cli, "picture")};
    for (gsize i = 0; i < G_N_ELEMENTS(outputs); i++) {
        if (outputs[i] && !cli_check_output(cli, document, outputs[i], error))
            return FALSE;
    }
    return TRUE;
}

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
    for (guint i = 0; i < file->diagnosis->findings->len; i++) {
        const PtFinding *finding = g_ptr_array_index(file->diagnosis->findings, i);
        if (finding->rule != rule)
            continue;
        first = first ? first : finding;
        g_string_append_printf(lines, "%s %s\n", finding->headline, finding->cause);
    }
    const gboolean fails = first && cli_is_failure(cli, first);
    g_autofree char *path = escape(file->path);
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

gboolean cli_write_junit(const Cli *cli, const GArray *files, GError **error)
{
    if (!cli_get(cli, "junit"))
        return TRUE;
    g_autoptr(GString) xml =
        g_string_new("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n");
    for (guint i = 0; i < files->len; i++) {
        const CliChecked *file = &g_array_index(files, CliChecked, i);
        g_autofree char *path = escape(file->path);
        g_autoptr(GString) cases = g_string_new(NULL);
        int n_failed = 0;
        for (PtRule rule = 0; file->diagnosis && rule < PT_N_RULES; rule++)
            n_failed += add_case(cases, cli, file, rule);
        const guint n_notes = file->diagnosis ? file->diagnosis->notes->len : 0;
        for (guint k = 0; k < n_notes; k++) {
            g_autofree char *note = escape(g_ptr_array_index(file->diagnosis->notes, k));
            g_string_append_printf(cases,
                                   "    <testcase classname=\"%s\" name=\"unchecked\"><%s "
                                   "message=\"%s\"/></testcase>\n",
                                   path, cli_get(cli, "strict") ? "failure" : "skipped", note);
            n_failed += cli_get(cli, "strict") != NULL;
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

static gboolean write_picture(const CliChecked *file, const char *path, GPtrArray *warnings,
                              GError **error)
{
    g_autoptr(PtDocument) document = pt_document_without_cues(file->diagnosis->document);
    g_autofree char *name = pt_path_get_stem(file->path);
    pt_world_arrange(&document->world);
    PtClip clip = pt_clip_default();
    clip.reel.view = PT_STORY_DIAGNOSE;
    clip.reel.survey = file->diagnosis->survey.kind;
    clip.size = (PtSize){PICTURE_WIDTH, PICTURE_HEIGHT};
    clip.parts = PT_PART_TITLE | PT_PART_LEGEND | PT_PART_FINDINGS;
    g_autoptr(PtFilm) film = pt_film_new(document, name, &clip.reel, warnings, NULL, error);
    return film && pt_export_run(&(PtExport){film, pt_clip_adapt(&clip, PT_MEDIUM_PNG, warnings),
                                             PT_MEDIUM_PNG, path,
                                             pt_reel_look_at_step(film->reel, PT_AT_END), warnings},
                                 error);
}

gboolean cli_write_pictures(const Cli *cli, const GArray *files, GError **error)
{
    const char *out = cli_get(cli, "picture");
    const gboolean is_folder = out && (files->len > 1 || g_file_test(out, G_FILE_TEST_IS_DIR));
    if (is_folder && g_mkdir_with_parents(out, 0777) != 0)
        return pt_fail(error, PT_ERROR_INVALID, "%s: %s", out, g_strerror(errno));
    for (guint i = 0; out && i < files->len; i++) {
        const CliChecked *file = &g_array_index(files, CliChecked, i);
        /* Named after the whole path, since two folders may hold levels of one name. */
        g_autofree char *name = g_strdelimit(g_strconcat(file->path, ".png", NULL), "/", '_');
        g_autofree char *path = is_folder ? g_build_filename(out, name, NULL) : g_strdup(out);
        if (file->diagnosis && !write_picture(file, path, cli->warnings, error))
            return FALSE;
    }
    return TRUE;
}
