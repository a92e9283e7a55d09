/* The JUnit report and the pictures of `check`. */
#include <errno.h>

#include "app/cli/check.h"
#include "core/base/words.h"
#include "core/io/output.h"
#include "core/io/reload.h"
#include "ui/scene/scene.h"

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

static cairo_status_t append_bytes(void *text, const unsigned char *bytes, unsigned int length)
{
    g_string_append_len(text, (const char *)bytes, length);
    return CAIRO_STATUS_SUCCESS;
}

static gboolean write_picture(const PtDiagnosis *diagnosis, const char *path, GPtrArray *warnings,
                              GError **error)
{
    PtFrame frame = {
        .document = diagnosis->document,
        .diagnosis = diagnosis,
        .camera = {.width = PICTURE_WIDTH, .height = PICTURE_HEIGHT},
        .pixel_scale = 1,
        .artwork_opacity = PT_USUAL_ARTWORK_OPACITY,
        .palette = pt_palette_get(FALSE, FALSE),
        .chosen = PT_NO_PLACE,
        .inspected = PT_NO_PLACE,
        .cursor = PT_NO_PLACE,
    };
    const PtSource *source = frame.document->source;
    g_autoptr(PtArtwork) artwork = source ? pt_source_load_artwork(source, warnings) : NULL;
    g_autoptr(PtBackcloth) backcloth =
        artwork ? pt_backcloth_new(artwork, pt_world_as_grid(source->base)) : NULL;
    frame.artwork = backcloth;
    pt_camera_fit(&frame.camera, pt_world_get_bounds(frame.document->world));
    g_autoptr(PtScene) scene = pt_scene_new();
    g_autoptr(GString) png = g_string_new(NULL);
    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, PICTURE_WIDTH, PICTURE_HEIGHT);
    pt_scene_draw(scene, &frame, image);
    const cairo_status_t status = cairo_surface_write_to_png_stream(image, append_bytes, png);
    cairo_surface_destroy(image);
    if (status != CAIRO_STATUS_SUCCESS)
        return pt_fail(error, PT_ERROR_UNSUPPORTED, "%s: %s", path, cairo_status_to_string(status));
    return pt_output_replace(path, png, error);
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
        if (file->diagnosis && !write_picture(file->diagnosis, path, cli->warnings, error))
            return FALSE;
    }
    return TRUE;
}
