/* `render` for a web page. */

#include "ui/export/page.h"
#include "app/cli/cli.h"
#include "core/io/json-write.h"

#include <glib/gstdio.h>

typedef struct {
    const PtPage *page;
    const PtDocument *document;
    const char *path;
    GPtrArray *warnings;
    GError **error;
    gboolean is_written;
} Job;

static void write_page(gpointer data, PtProgress *progress, PtCancel *cancel)
{
    Job *job = data;
    job->is_written =
        pt_page_export(job->page, job->document, job->path, job->warnings, cancel, job->error);
}

static void warn_of_idle_flags(const Cli *cli, const PtPage *page, const PtDocument *document)
{
    static const char *const of_clips[] = {"size", "fps",    "transparent", "opaque",
                                           "area", "strict", NULL};
    static const char *const of_stories[] = {"duration", "rate",  "hold", "show",
                                             "captions", "scale", NULL};
    for (const char *const *flag = of_clips; *flag; flag++)
        cli_warn_idle(cli, *flag, _("to a web page"));
    for (const char *const *flag = of_stories;
         *flag &&
         (page->kind != PT_PAGE_FIGURE || !pt_storyboard_tells_story(&document->storyboard));
         flag++)
        cli_warn_idle(cli, *flag, _("to a web page that plays no storyboard"));
    if (page->kind != PT_PAGE_FIGURE)
        cli_warn_idle(cli, "controls", _("without --page figure"));
}

static void report(const Cli *cli, const PtPage *page, const char *path)
{
    GStatBuf status = {0};
    g_stat(path, &status);
    if (!cli_get(cli, "json")) {
        g_autofree char *size = g_format_size((guint64)status.st_size);
        g_print(_("Wrote %s: a %s page of %s\n"), path, pt_page_names[page->kind].name, size);
        return;
    }
    json_t *object = json_pack(
        "{s:s, s:s, s:s, s:I}", "format", "html", "page", pt_page_names[page->kind].name, "view",
        pt_view_names[page->clip.timeline.view].name, "bytes", (json_int_t)status.st_size);
    pt_json_add_text(object, "output", path);
    cli_print_json(object);
}

CliStatus cli_render_page(Cli *cli, GError **error)
{
    const char *path = cli_get(cli, "output");
    if (cli_get(cli, "step") || cli_get(cli, "time")) {
        (void)pt_reject(
            error, _("a web page has every step; to open it at one, end its address with #step=N"));
        return CLI_BAD;
    }
    g_autoptr(PtDocument) document =
        pt_player_check(error) ? cli_open(cli, cli->arguments[0], error) : NULL;
    if (!document)
        return CLI_BAD;

    PtPage page = pt_page_default(document);
    g_autofree char *title = cli_get_title(cli, document);
    page.name = g_intern_string(title);
    page.has_theme = cli_get(cli, "theme") != NULL;
    page.clip = pt_clip_read(&document->storyboard, cli->warnings);
    if (!cli_apply_settings(cli, pt_page_settings, &page, error))
        return CLI_BAD;
    /* In the others the reader can place what is missing. */
    if (page.kind != PT_PAGE_FIGURE && !document->lesson)
        pt_document_suggest_endpoints(document);
    if (!cli_set_stage(cli, document, &page.clip, error))
        return CLI_BAD;
    if (cli_get(cli, "no-cues"))
        g_array_set_size(document->storyboard.cues, 0);

    Job job = {&page, document, path, cli->warnings, error};
    cli_watch(write_page, &job, NULL);
    if (!job.is_written)
        return CLI_BAD;
    warn_of_idle_flags(cli, &page, document);
    report(cli, &page, path);
    return CLI_YES;
}
