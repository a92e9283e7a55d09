#include "ui/export/report.h"

#include "core/base/parallel.h"
#include "core/game/game.h"
#include "core/io/output.h"
#include "core/io/overwrite.h"
#include "core/world/graph/layout.h"
#include "ui/export/clip-assets.h"
#include "ui/export/clip.h"

#define CLOSE_UP ((PtSize){480, 300})
#define WHOLE ((PtSize){1280, 800})

static const char style[] =
    ":root{color-scheme:light dark;font:16px/1.45 system-ui,sans-serif}"
    "body{max-width:68rem;margin:2rem auto;padding:0 1rem}"
    "h2{margin:2.2rem 0 .6rem;font-size:1.15rem;overflow-wrap:anywhere}"
    "table{border-collapse:collapse}td{padding:.15rem 1.2rem .15rem 0;overflow-wrap:anywhere}"
    "article{display:flex;flex-wrap:wrap;gap:1rem;margin:.7rem 0;padding:.8rem;border-radius:.5rem;"
    "border-left:.35rem solid #888;background:#8881}"
    "article div{flex:1 1 18rem;overflow-wrap:anywhere}article p{margin:0 0 .5rem}"
    "img{max-width:100%;height:auto;border-radius:.3rem}small{opacity:.75}summary{cursor:pointer;"
    "margin:2rem 0 .5rem}"
    ".error{border-color:#e01b24}.warning,.unchecked{border-color:#e5a50a}";

static cairo_status_t append_bytes(void *png, const unsigned char *bytes, unsigned int length)
{
    g_string_append_len(png, (const char *)bytes, length);
    return CAIRO_STATUS_SUCCESS;
}

/* With `finding`, a close-up of that alone. The caller frees the PNG. */
static GString *draw(PtScene *scene, const PtDiagnosis *diagnosis, const PtFinding *finding,
                     const PtClipAssets *pictures)
{
    const PtClip clip = pt_clip_default();
    const PtSize size = finding ? CLOSE_UP : WHOLE;
    g_autoptr(GPtrArray) alone = g_ptr_array_new();
    g_autoptr(PtDocument) document = pt_document_copy(diagnosis->document);
    PtDiagnosis shown = *diagnosis;
    g_ptr_array_add(alone, (gpointer)finding);
    shown.findings = finding ? alone : shown.findings;
    shown.document = document;
    pt_world_arrange(&document->world);
    PtFrame frame =
        pt_frame_new(&(PtEvaluation){PT_VIEW_DIAGNOSE, document, 1, .diagnosis = &shown}, document,
                     0, (PtTime){0}, &clip.appearance);
    frame.camera = (PtCamera){.width = size.width, size.height};
    frame.pixel_scale = 1;
    frame.palette = pt_clip_get_palette(&clip);
    frame.artwork = pictures->artwork;
    frame.picture = pictures->picture;
    pt_camera_fit(&frame.camera, finding ? pt_finding_get_area(finding, document)
                                         : pt_world_get_bounds(document->world));
    g_autoptr(cairo_surface_t) image =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, size.width, size.height);
    GString *png = g_string_new(NULL);
    pt_scene_draw(scene, &frame, image);
    cairo_surface_write_to_png_stream(image, append_bytes, png);
    return png;
}

gboolean pt_report_write_picture(const PtDiagnosis *diagnosis, const char *path,
                                 GPtrArray *warnings, GError **error)
{
    g_autoptr(PtClipAssets) pictures = pt_clip_assets_new_pictures(diagnosis->document, warnings);
    g_autoptr(PtScene) scene = pt_scene_new();
    g_autoptr(GString) png = draw(scene, diagnosis, NULL, pictures);
    return pt_output_replace(path, png, error);
}

typedef struct {
    GString *html;
    GPtrArray *warnings;
} Section;

typedef struct {
    const PtReport *report;
    Section *sections;
} Writing;

static gboolean has_section(const PtReportEntry *entry)
{
    return !entry->diagnosis || entry->diagnosis->findings->len + entry->diagnosis->notes->len > 0;
}

static void add_unchecked(GString *html, const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    pt_append_taken(
        html, g_markup_printf_escaped(
                  "<article class=\"unchecked\"><div><p>%s</p><small>%s</small></div></article>\n",
                  valid, _("Not checked")));
}

static void write_section(guint index, gpointer data)
{
    const Writing *self = data;
    const PtReportEntry *entry = &g_array_index(self->report->entries, PtReportEntry, index);
    const PtDiagnosis *diagnosis = entry->diagnosis;
    GString *html = self->sections[index].html;
    if (!has_section(entry))
        return;
    g_autofree char *name = g_utf8_make_valid(entry->name, -1);
    pt_append_taken(html, g_markup_printf_escaped("<h2 id=\"map-%u\">%s</h2>\n", index, name));
    if (!diagnosis) {
        add_unchecked(html, entry->error);
        return;
    }
    PT_EACH_POINTER (const char, note, diagnosis->notes)
        add_unchecked(html, note);
    g_autoptr(PtClipAssets) pictures =
        diagnosis->findings->len > 0
            ? pt_clip_assets_new_pictures(diagnosis->document, self->sections[index].warnings)
            : NULL;
    g_autoptr(PtScene) scene = pt_scene_new();
    PT_EACH_POINTER (const PtFinding, finding, diagnosis->findings) {
        const PtName *severity = &pt_severity_names[finding->severity];
        g_autoptr(GString) png = draw(scene, diagnosis, finding, pictures);
        pt_append_taken(
            html, g_markup_printf_escaped("<article class=\"%s\"><img alt=\"%s\" width=\"%d\" "
                                          "height=\"%d\" src=\"data:image/png;base64,",
                                          severity->name, finding->headline, CLOSE_UP.width,
                                          CLOSE_UP.height));
        pt_append_taken(html, g_base64_encode((const guchar *)png->str, png->len));
        pt_append_taken(
            html, g_markup_printf_escaped(
                      "\"><div><p><b>%s</b></p><p>%s</p><small>%s · %s</small></div></article>\n",
                      finding->headline, finding->cause, _(severity->title),
                      pt_rule_names[finding->rule].name));
    }
}

static void add_row(GString *html, const PtReportEntry *entry, guint index)
{
    g_autofree char *name = g_utf8_make_valid(entry->name, -1);
    g_autofree char *summary =
        entry->diagnosis ? pt_diagnosis_summarise(entry->diagnosis) : g_strdup(_("Cannot be read"));
    pt_append_taken(html,
                    has_section(entry)
                        ? g_markup_printf_escaped("<tr><td><a href=\"#map-%u\">%s</a><td>%s\n",
                                                  index, name, summary)
                        : g_markup_printf_escaped("<tr><td>%s<td>%s\n", name, summary));
}

/* The maps that pass are folded away, with their notes. */
static void add_group(GString *html, const Writing *self, gboolean passes)
{
    const GArray *entries = self->report->entries;
    g_autoptr(GArray) order = pt_array_new(guint);
    for (PtMapState state = passes ? PT_MAP_PASSES : 0;
         state < (passes ? PT_N_MAP_STATES : PT_MAP_PASSES); state++) {
        for (guint i = 0; i < entries->len; i++) {
            if (pt_diagnosis_get_state(g_array_index(entries, PtReportEntry, i).diagnosis) == state)
                g_array_append_val(order, i);
        }
    }
    if (order->len == 0)
        return;
    pt_append_taken(
        html,
        passes ? g_markup_printf_escaped("<details><summary>%s</summary>",
                                         PT_COUNTED("%s map has nothing wrong",
                                                    "%s maps have nothing wrong", order->len)
                                             .text)
               : g_markup_printf_escaped(
                     "<p>%s</p>",
                     PT_COUNTED("%s map needs a look:", "%s maps need a look:", order->len).text));
    g_string_append(html, "<table>\n");
    PT_EACH (const guint, index, order)
        add_row(html, &g_array_index(entries, PtReportEntry, *index), *index);
    g_string_append(html, "</table>\n");
    PT_EACH (const guint, index, order)
        g_string_append(html, self->sections[*index].html->str);
    g_string_append(html, passes ? "</details>\n" : "");
}

gboolean pt_report_write(const PtReport *report, const char *path, GError **error)
{
    const guint count = report->entries->len;
    if (!pt_output_check(path, PT_CONTENT_REPORT, NULL, error))
        return FALSE;
    g_autofree Section *sections = g_new0(Section, count + 1);
    Writing self = {report, sections};
    for (guint i = 0; i < count; i++)
        sections[i] = (Section){g_string_new(NULL), pt_warnings_new()};
    if (report->progress)
        g_atomic_int_set(&report->progress->total, (int)count);
    pt_run_in_parallel(count, write_section, &self, report->cancel, report->progress);

    g_autofree char *title = g_utf8_make_valid(report->title, -1);
    g_autoptr(GString) html = g_string_new(NULL);
    pt_append_taken(
        html, g_markup_printf_escaped(
                  "<!doctype html>\n<html lang=\"en\" class=\"pathtide-report\">\n<meta "
                  "charset=\"utf-8\">"
                  "<meta name=\"viewport\" content=\"width=device-width\">\n<title>%s</title>\n",
                  title));
    g_string_append_printf(html, "<style>%s</style>\n", style);
    pt_append_taken(html, g_markup_printf_escaped("<h1>%s</h1>\n", title));
    add_group(html, &self, FALSE);
    add_group(html, &self, TRUE);
    /* The maps of a game share their pictures, so one map's trouble with them is enough to tell. */
    for (guint i = 0, n_before = report->warnings->len; i < count; i++) {
        if (report->warnings->len == n_before && sections[i].warnings->len > 0)
            g_ptr_array_add(report->warnings, g_strdup(sections[i].warnings->pdata[0]));
        g_string_free(sections[i].html, TRUE);
        g_ptr_array_unref(sections[i].warnings);
    }
    return !pt_fail_if_cancelled(report->cancel, error) &&
           pt_output_replace(path, g_string_append(html, "</html>\n"), error);
}
