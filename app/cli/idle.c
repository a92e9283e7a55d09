#include "app/cli/cli.h"
#include "core/agents/policy.h"
#include "core/search/algorithm.h"
#include "ui/export/render-context.h"

void cli_warn_idle(const Cli *cli, const char *flag, const char *when)
{
    if (cli_get(cli, flag))
        g_ptr_array_add(cli->warnings,
                        g_strdup_printf(_("--%s makes no difference %s"), flag, when));
}

static void warn_of_each(const Cli *cli, const char *flags, const char *when)
{
    g_auto(GStrv) names = g_strsplit(flags, " ", -1);
    for (char **name = names; *name; name++)
        cli_warn_idle(cli, *name, when);
}

static void warn_of_settings(const Cli *cli, PtUses uses, const char *when)
{
    for (const PtSetting *setting = pt_search_settings; setting->key; setting++) {
        g_autofree char *flag = cli_get_flag_name(setting->key);
        if (setting->group & ~uses)
            cli_warn_idle(cli, flag, when);
    }
}

void cli_warn_idle_settings(const Cli *cli, const PtSearchOptions *options, guint length)
{
    PtUses uses = 0;
    for (guint i = 0; i < length; i++)
        uses |= pt_search_options_get_uses(&options[i]);
    g_autofree char *when = NULL;
    if (length > 1)
        when = g_strdup(_("to any of these searches"));
    else
        when = g_strdup_printf(_("to %s%s"), _(options->algorithm->title),
                               uses != options->algorithm->uses ? _(" as a tree search") : "");
    warn_of_settings(cli, uses, when);
}

void cli_warn_idle_crowd_flags(const Cli *cli, const PtPolicy *const *policies, guint length)
{
    PtPolicy any = {0};
    for (guint i = 0; i < length; i++) {
        any.refines |= policies[i]->refines;
        any.waits |= policies[i]->waits;
        any.periodic |= policies[i]->periodic;
    }
    g_autofree char *when = NULL;
    if (length == 0)
        when = g_strdup(_("to a plan that is checked"));
    else if (length > 1)
        when = g_strdup(_("to any of these policies"));
    else
        when = g_strdup_printf(_("to %s"), policies[0]->name);
    if (!any.refines)
        cli_warn_idle(cli, "refine", when);
    if (!any.waits)
        cli_warn_idle(cli, "patience", when);
    if (!any.periodic)
        cli_warn_idle(cli, "period", when);
    if (length == 0)
        warn_of_each(cli, "seed max-ticks time-limit", when);
}

static void warn_of_parts(const Cli *cli, const PtExport *export, const char *in_view)
{
    const PtParts possible = pt_view_list_parts(export->assets->timeline->view);
    const PtRenderContext context = {export->assets, &export->clip,
                                     pt_clip_get_palette(&export->clip), pt_text_new()};
    const PtParts shown = pt_render_lay_out(&context).parts;
    pt_text_free(context.text);
    for (guint bit = 0; cli_get(cli, "show") && pt_part_names[bit].name; bit++) {
        if (export->clip.parts & ~(shown & possible) & 1U << bit)
            g_ptr_array_add(
                cli->warnings,
                g_strdup_printf(_("--show %s makes no difference %s"), pt_part_names[bit].name,
                                possible & 1U << bit ? _("in a frame this small") : in_view));
    }
    if (!(shown & PT_PART_TITLE))
        cli_warn_idle(cli, "title", _("where no title is shown"));
}

static void warn_of_view(const Cli *cli, const PtExport *export, const char *in_view)
{
    const PtView view = export->assets->timeline->view;
    const PtEvaluation *evaluation = g_ptr_array_index(export->assets->timeline->evaluations, 0);
    const PtDocument *document = evaluation->document;
    if (evaluation->compared.length > 0) {
        cli_warn_idle_settings(cli, evaluation->compared.options, evaluation->compared.length);
    } else {
        warn_of_settings(cli, 0, in_view);
        warn_of_each(cli, "max-steps labels shading", in_view);
    }
    if (view == PT_VIEW_AGENTS) {
        cli_warn_idle_crowd_flags(cli, evaluation->results->policies, evaluation->n_panes);
        cli_warn_idle(cli, "from", in_view);
    } else {
        warn_of_each(cli, "layers leave refine patience period seed max-ticks time-limit", in_view);
    }
    if (view == PT_VIEW_DIAGNOSE)
        warn_of_each(cli, "step rate", in_view);
    if (!pt_world_has(document->world, PT_WORLD_BAKED))
        warn_of_each(cli, "links buckets", _("except to a platformer"));
    if (!document->source)
        cli_warn_idle(cli, "artwork", _("except to a level editor's map"));
}

void cli_warn_idle_clip_flags(const Cli *cli, const PtExport *export)
{
    const PtClipTimeline *timeline = export->assets->timeline;
    if (pt_medium_is_subtitles(export->medium)) {
        warn_of_each(cli,
                     "size fps theme transparent opaque show title captions scale labels shading "
                     "layers links buckets artwork area",
                     _("to a file of captions"));
        return;
    }
    g_autofree char *in_view =
        g_strdup_printf(_("in the %s view"), pt_view_names[timeline->view].name);
    if (cli_get(cli, "show") || cli_get(cli, "title"))
        warn_of_parts(cli, export, in_view);
    warn_of_view(cli, export, in_view);
    if (pt_medium_is_still(export->medium))
        warn_of_each(cli, cli_get(cli, "time") ? "fps" : "fps duration rate hold captions strict",
                     _("to a still of one step"));
    else if (pt_storyboard_count(&timeline->storyboard, PT_CUE_CAPTION) == 0)
        cli_warn_idle(cli, "captions", _("without a caption"));
    if (cli_get(cli, "opaque"))
        cli_warn_idle(cli, "transparent", _("with --opaque"));
}
