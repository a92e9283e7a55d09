#include "app/cli/cli.h"
#include "core/explain/explain.h"
#include "core/io/json-write.h"
#include "core/world/graph/layout.h"
#include "ui/export/page.h"

typedef struct {
    const char *path;
    char *title;
    PtDocument *document;
    PtExport export;
    guint step;     /* PT_AT_END if none is asked for */
    double seconds; /* or NAN */
    PtClipAssets *assets;
    GError *error;
} Job;

static void clear_job(Job *job)
{
    g_clear_pointer(&job->assets, pt_clip_assets_unref);
    g_clear_pointer(&job->document, pt_document_free);
    g_clear_error(&job->error);
    g_free(job->title);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Job, clear_job)

static gboolean apply_clip_flags(const Cli *cli, PtClip *clip, GError **error)
{
    if (cli_get(cli, "duration") && cli_get(cli, "rate"))
        return pt_reject(error, _("give --duration or --rate, not both"));
    if (!cli_apply_settings(cli, pt_clip_settings, clip, error))
        return FALSE;
    clip->transparent &= !cli_get(cli, "opaque");
    return TRUE;
}

/* A flag that belongs to one view asks for that view. */
static gboolean choose_view(const Cli *cli, PtClip *clip, const PtDocument *document,
                            GError **error)
{
    static const struct {
        const char *flag;
        PtView view;
    } hints[] = {{"algorithms", PT_VIEW_COMPARE}, {"overlaid", PT_VIEW_COMPARE},
                 {"policy", PT_VIEW_AGENTS},      {"scen", PT_VIEW_AGENTS},
                 {"count", PT_VIEW_AGENTS},       {"overlay", PT_VIEW_DIAGNOSE},
                 {"algorithm", PT_VIEW_SEARCH}};
    const char *asker = cli_get(cli, "view") && clip->timeline.view != PT_VIEW_AUTO ? "view" : NULL;
    for (gsize i = 0; i < G_N_ELEMENTS(hints); i++) {
        if (!cli_get(cli, hints[i].flag))
            continue;
        if (asker && clip->timeline.view != hints[i].view)
            return pt_reject(error, _("--%s is for the %s view, but --%s asks for %s"),
                             hints[i].flag, pt_view_names[hints[i].view].name, asker,
                             pt_view_names[clip->timeline.view].name);
        asker = hints[i].flag;
        clip->timeline.view = hints[i].view;
    }
    clip->timeline.view = pt_view_resolve(clip->timeline.view, document);
    return TRUE;
}

static gboolean choose_searches(const Cli *cli, PtDocument *document, PtClip *clip, GError **error)
{
    g_autoptr(GArray) list = pt_array_new(PtSearchOptions);
    if (!cli_list_entries(cli, document, list, error))
        return FALSE;
    if (list->len > PT_MOST_PANES)
        return pt_reject(error, _("--algorithms: a frame holds at most %d"), PT_MOST_PANES);
    if (list->len == 1) {
        document->options = g_array_index(list, PtSearchOptions, 0);
        clip->timeline.view = PT_VIEW_SEARCH;
        return TRUE;
    }
    document->compared.length = list->len;
    memcpy(document->compared.options, list->data, list->len * sizeof(PtSearchOptions));
    return TRUE;
}

static gboolean choose_policies(const Cli *cli, PtDocument *document, GError **error)
{
    g_autoptr(GPtrArray) policies = g_ptr_array_new();
    if (!cli_list_policies(cli, "policy", PT_MOST_PANES, policies, error))
        return FALSE;
    PtCrowd *crowd = pt_crowd_edit(&document->crowd);
    crowd->n_policies = policies->len;
    for (guint i = 0; i < policies->len; i++)
        crowd->policies[i] = g_ptr_array_index(policies, i);
    return TRUE;
}

gboolean cli_set_stage(Cli *cli, PtDocument *document, PtClip *clip, GError **error)
{
    PtQuery query;
    if (!apply_clip_flags(cli, clip, error) || !choose_view(cli, clip, document, error))
        return FALSE;
    /* A level that places no player gets the endpoints that the window would suggest. */
    if (document->source && document->source->side.is_level && document->start == PT_NO_PLACE)
        pt_document_suggest_endpoints(document);
    if (clip->timeline.view == PT_VIEW_AGENTS)
        return cli_gather_agents(cli, document, error) &&
               (!cli_get(cli, "policy") || choose_policies(cli, document, error));
    return !pt_view_get_class(clip->timeline.view)->searches ||
           ((clip->timeline.view == PT_VIEW_SEARCH ? cli_get_open_query : cli_get_query)(
                document, cli->arguments[0], &query, error) &&
            (clip->timeline.view == PT_VIEW_SEARCH || choose_searches(cli, document, clip, error)));
}

static gboolean choose_moment(const Cli *cli, Job *job, GError **error)
{
    const char *time = cli_get(cli, "time");
    const gboolean is_still = pt_medium_is_still(job->export.medium);
    if (time && cli_get(cli, "step"))
        return pt_reject(error, _("give --step or --time, not both"));
    if (time && !is_still)
        return pt_reject(error, _("--time is for a still: a PNG, SVG or PDF"));
    if (time && (!pt_number_parse(time, &job->seconds) || job->seconds < 0))
        return pt_reject(error, _("--time must be seconds from 0, not \"%s\""), time);
    if (!cli_get_whole(cli, "step", 0, &job->step, error))
        return FALSE;
    if (cli_get(cli, "no-cues"))
        g_array_set_size(job->document->storyboard.cues, 0);
    if (!time && (is_still || cli_get(cli, "step"))) {
        g_autoptr(PtDocument) whole = job->document;
        job->document = pt_document_without_cues(whole);
        /* However slow its clip would be, a still has one frame. */
        job->export.clip.timeline.duration = is_still ? 1 : job->export.clip.timeline.duration;
    } else if (job->document->storyboard.error && !cli_get(cli, "no-cues")) {
        cli_withdraw_warning(cli, job->document->storyboard.error);
        return pt_reject(error, "%s", job->document->storyboard.error);
    }
    const PtCue finish = pt_cue_new(PT_CUE_FINISH, job->step);
    if (cli_get(cli, "step") && (!is_still || job->export.clip.timeline.view == PT_VIEW_CHASE)) {
        const guint index = pt_storyboard_insert_by_step(&job->document->storyboard, &finish);
        g_array_set_size(job->document->storyboard.cues, index + 1);
    }
    return TRUE;
}

static void render(gpointer data, PtProgress *progress, PtCancel *cancel)
{
    Job *job = data;
    PtExport *export = &job->export;
    job->assets = pt_clip_assets_new(job->document, job->title, &export->clip.timeline,
                                     export->warnings, cancel, &job->error);
    if (!job->assets) {
        pt_error_locate(&job->error, job->path, 0);
        return;
    }
    export->assets = job->assets;
    export->shot = isnan(job->seconds) ? pt_timeline_look_at_step(job->assets->timeline, job->step)
                                       : pt_timeline_look(job->assets->timeline, job->seconds);
    export->progress = progress;
    export->cancel = cancel;
    pt_export_run(export, &job->error);
}

static void warn_of_moment(const Job *job, GPtrArray *warnings)
{
    const PtClipTimeline *timeline = job->assets->timeline;
    const PtEvaluation *evaluation = job->export.shot.evaluation;
    if (job->step != PT_AT_END && job->step > evaluation->length)
        g_ptr_array_add(warnings,
                        g_strdup_printf(_("the last %s is %u, so that is shown"),
                                        pt_view_get_time_unit(timeline->view), evaluation->length));
    if (job->seconds > timeline->duration)
        g_ptr_array_add(warnings, g_strdup_printf(_("the clip ends at %s s, so that is shown"),
                                                  pt_number_brief(timeline->duration).text));
    if (timeline->squeeze < 1 && pt_storyboard_count(&timeline->storyboard, PT_CUE_PAUSE) > 0)
        g_ptr_array_add(warnings,
                        g_strdup_printf(_("the pauses are cut to %.0f%% to fit the duration"),
                                        100 * timeline->squeeze));
    const PtRun *run = pt_evaluation_get_run(evaluation, 0);
    if (run && (run->result.outcome == PT_OUTCOME_MEMORY_LIMIT ||
                (run->index->n_steps == 0 && run->result.outcome != PT_OUTCOME_FOUND)))
        g_ptr_array_add(warnings, pt_explain_outcome(run));
    for (guint i = 0; i < evaluation->n_panes; i++) {
        if (pt_evaluation_get_refusal(evaluation, i))
            g_ptr_array_add(warnings, g_strdup(pt_evaluation_get_refusal(evaluation, i)->message));
    }
}

static json_t *describe_cues(const PtClipTimeline *timeline)
{
    json_t *cues = json_array();
    for (guint i = 0; i < timeline->timings->len; i++) {
        const PtTiming *timing = pt_timeline_timing(timeline, i);
        json_t *cue = json_pack(
            "{s:s, s:o, s:b}", "kind",
            pt_cue_types[pt_storyboard_cue(&timeline->storyboard, i)->kind].name, "seconds",
            cli_json_number(round(timing->seconds * 1000) / 1000), "used", timing->works);
        pt_json_add_text(cue, "fault", timing->error);
        json_array_append_new(cues, cue);
    }
    return cues;
}

static void report(const Cli *cli, const Job *job)
{
    const PtExport *export = &job->export;
    const PtClipTimeline *timeline = job->assets->timeline;
    const PtSize size = export->clip.size;
    const gboolean is_still = pt_medium_is_still(export->medium);
    const guint n_frames = is_still ? 1 : pt_clip_count_frames(&export->clip, timeline);
    g_autofree char *subtitles = pt_export_name_subtitles(export);
    if (cli_get(cli, "json")) {
        json_t *object = json_pack(
            "{s:s, s:s, s:i, s:i, s:i, s:o, s:o, s:o, s:o}", "format",
            pt_medium_names[export->medium].name, "view", pt_view_names[timeline->view].name,
            "width", size.width, "height", size.height, "frames", (int)n_frames, "fps",
            cli_json_number(is_still ? NAN : export->clip.fps), "duration",
            cli_json_number(is_still ? NAN : timeline->duration), "step",
            cli_json_number(is_still ? floor(export->shot.step) : NAN), "cues",
            job->step == PT_AT_END && (!is_still || export->shot.with_cues)
                ? describe_cues(timeline)
                : json_array());
        pt_json_add_text(object, "output", export->path);
        pt_json_add_text(object, "subtitles", subtitles);
        cli_print_json(object);
    } else if (is_still) {
        g_print(_("Wrote %s: %d × %d"), export->path, size.width, size.height);
        if (timeline->view != PT_VIEW_DIAGNOSE)
            g_print(", %s %u", pt_view_get_time_unit(timeline->view), (guint) export->shot.step);
        g_print("\n");
    } else if (!pt_medium_is_subtitles(export->medium)) {
        g_print(P_("Wrote %s: %d × %d, %s s, %u frame\n", "Wrote %s: %d × %d, %s s, %u frames\n",
                   n_frames),
                export->path, size.width, size.height, pt_number_brief(timeline->duration).text,
                n_frames);
    }
    if (!cli_get(cli, "json") && (subtitles || pt_medium_is_subtitles(export->medium)))
        g_print(_("Wrote %s\n"), subtitles ? subtitles : export->path);
}

static gboolean prepare(Cli *cli, Job *job, GError **error)
{
    const char *out = cli_get(cli, "output");
    if (!out)
        return pt_reject(error, _("name the file to write with -o, as in -o clip.gif"));
    const int medium = pt_medium_find(out, error);
    if (medium < 0 || !pt_medium_check(medium, error) ||
        !(job->document = cli_open(cli, job->path, error)))
        return FALSE;
    pt_world_arrange(&job->document->world);
    job->title = cli_get_title(cli, job->document);
    PtClip clip = pt_clip_read(&job->document->storyboard, cli->warnings);
    if (!cli_set_stage(cli, job->document, &clip, error))
        return FALSE;
    job->export = (PtExport){.clip = pt_clip_adapt(&clip, medium, cli->warnings),
                             .medium = medium,
                             .path = out,
                             .warnings = cli->warnings};
    return choose_moment(cli, job, error);
}

static CliStatus run_render(Cli *cli, GError **error)
{
    if (cli_get(cli, "output") && pt_path_is_page(cli_get(cli, "output")))
        return cli_render_page(cli, error);
    g_auto(Job) job = {cli->arguments[0], .step = PT_AT_END, .seconds = NAN};
    if (!prepare(cli, &job, error))
        return CLI_BAD;
    cli_watch(render, &job, NULL);
    if (g_error_matches(job.error, PT_ERROR, PT_ERROR_CANCELLED)) {
        g_set_error(error, PT_ERROR, PT_ERROR_INVALID, _("cancelled; nothing was written"));
        return CLI_BAD;
    }
    if (job.error) {
        g_propagate_error(error, g_steal_pointer(&job.error));
        return CLI_BAD;
    }
    /* With --step or for a still, the cues are not the file's own. */
    const gboolean has_own_cues = job.step == PT_AT_END && (job.export.shot.with_cues ||
                                                            !pt_medium_is_still(job.export.medium));
    GPtrArray *errors =
        has_own_cues ? pt_timeline_list_errors(job.assets->timeline) : g_ptr_array_new();
    const gboolean fails = errors->len > 0 && cli_get(cli, "strict");
    g_ptr_array_extend_and_steal(cli->warnings, errors);
    warn_of_moment(&job, cli->warnings);
    cli_warn_idle_clip_flags(cli, &job.export);
    for (const PtSetting *setting = pt_page_settings; setting->key; setting++)
        cli_warn_idle(cli, setting->key, _("unless the output is a web page, as in -o page.html"));
    cli_offer_trust(cli, job.assets);
    report(cli, &job);
    return fails ? CLI_NO : CLI_YES;
}

const CliCommand cli_render = {
    .name = "render",
    .arguments = "FILE",
    .summary = N_("Draw a still, a clip or a web page: PNG, SVG, PDF, GIF, MP4, WebM, HTML"),
    .examples =
        "  pathtide-cli render level.pathtide -o step.svg --step 40\n"
        "  pathtide-cli render level.pathtide -o race.gif --algorithms bfs,astar\n"
        "  pathtide-cli render story.pathtide -o story.mp4 --size 1080p --duration 30\n"
        "  pathtide-cli render story.pathtide -o frames/%04d.png --transparent\n"
        "  pathtide-cli render level.pathtide -o figure.html --controls algorithms,counters\n",
    .groups = CLI_IMPORT_FLAGS | CLI_MOVES_FLAG | CLI_PLACE_FLAGS | CLI_SEARCH_FLAGS |
              CLI_CROWD_FLAGS | CLI_CLIP_FLAGS,
    .flags =
        (const CliFlag[]){
            {"output", "OUT", N_("The file to write; its extension gives the format"), 'o'},
            {"step", "N", N_("The step that a still shows or a clip ends at, without the cues")},
            {"time", "S", N_("A still of the storyboard, so many seconds in")},
            {"algorithms", "LIST", N_("Compare these, as in bfs,astar:weight=2")},
            {"policy", "LIST", N_("Show the agents under one policy, or several side by side")},
            {"scen", "FILE", N_("Take the agents from a Moving AI scenario")},
            {"count", "N", N_("Only the first N agents; or, if there are none, scatter N")},
            {"no-cues", NULL, N_("Leave out the storyboard's cues")},
            {"opaque", NULL, N_("Keep the background, whatever the document says")},
            {"strict", NULL, N_("Exit with 1 if a cue no longer fits")},
            {NULL}},
    .run = run_render,
};
