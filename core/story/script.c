/* Runs a storyboard cue by cue. An edit ends one evaluation and begins the next at step 0. The next
 * is computed only when it must be shown, so several edits in a row need only one. */
#include "core/base/error.h"
#include "core/story/cues.h"
#include "core/story/timeline-private.h"

typedef struct {
    PtClipTimeline *timeline;
    const PtClipTimelineOptions *options;
    PtCancel *cancel;
    PtDocument *document;     /* with the edits so far */
    PtEvaluation *evaluation; /* NULL until the document is worked out */
    guint first_cue;          /* of that act */
    guint first_unmerged;     /* live cues before this one are in the evaluation already */
    guint32 step;
    double speed;
    guint64 size; /* of all acts */
    gboolean finished;
} Script;

static PtTiming *get_timing(const Script *script, guint index)
{
    return &g_array_index(script->timeline->timings, PtTiming, index);
}

static void complain(const Script *script, guint index, const char *error)
{
    PtTiming *timing = get_timing(script, index);
    if (!timing->error)
        timing->error = g_strdup(error);
}

static gboolean apply(Script *script, guint index, guint32 tick)
{
    g_autoptr(GError) error = NULL;
    get_timing(script, index)->works =
        pt_cue_apply(pt_storyboard_cue(&script->timeline->storyboard, index), script->document,
                     script->timeline->view, tick, script->cancel, &error);
    if (error)
        complain(script, index, error->message);
    return get_timing(script, index)->works;
}

/* A crowd is simulated to its end at once, so it needs its later changes in advance. */
static void merge_live_cues(Script *script, guint first)
{
    const PtStoryboard *storyboard = &script->timeline->storyboard;
    guint32 tick = 0;
    guint i = first;
    for (; i < storyboard->cues->len; i++) {
        const PtCue *cue = pt_storyboard_cue(storyboard, i);
        if (!pt_cue_suits_view(cue->kind, PT_VIEW_AGENTS))
            continue;
        tick = MAX(tick, cue->at);
        if (pt_cue_is_live(cue, script->document->world, PT_VIEW_AGENTS, tick))
            apply(script, i, tick);
        else if (pt_cue_edits(cue) || cue->kind == PT_CUE_FINISH)
            break;
        else if (cue->kind == PT_CUE_JUMP)
            tick = (guint32)pt_cue_get_number(cue);
    }
    script->first_unmerged = i;
}

static gboolean check_panes(const PtEvaluation *evaluation, GError **error)
{
    for (guint i = 0; i < evaluation->n_panes; i++) {
        if (!pt_evaluation_get_refusal(evaluation, i))
            return TRUE;
    }
    g_propagate_error(error, g_error_copy(pt_evaluation_get_refusal(evaluation, 0)));
    return FALSE;
}

/* `next` is the cue that has to wait for it. */
static gboolean begin_evaluation(Script *script, guint next, GError **error)
{
    PtClipTimeline *timeline = script->timeline;
    if (script->evaluation)
        return TRUE;
    if (timeline->view == PT_VIEW_AGENTS)
        merge_live_cues(script, next);
    const PtEvaluation *earlier = timeline->evaluations->len > 0
                                      ? timeline->evaluations->pdata[timeline->evaluations->len - 1]
                                      : NULL;
    PtEvaluation *evaluation = pt_evaluate(
        script->document,
        &(PtEvaluationRequest){timeline->view, earlier && earlier->comparison ? earlier : NULL,
                               script->cancel, .survey = script->options->survey},
        error);
    if (!evaluation)
        return FALSE;
    g_ptr_array_add(timeline->evaluations, evaluation);
    script->evaluation = evaluation;
    if (evaluation->chase) {
        pt_chase_replay(evaluation->chase, &timeline->storyboard, script->first_cue);
        evaluation->length = pt_chase_get_length(evaluation->chase);
    }
    for (guint i = 0; earlier && i < evaluation->n_panes; i++) {
        if (pt_evaluation_get_refusal(evaluation, i) && !pt_evaluation_get_refusal(earlier, i))
            complain(script, script->first_cue - 1,
                     pt_evaluation_get_refusal(evaluation, i)->message);
    }
    script->size += pt_evaluation_measure(evaluation);
    if (earlier && script->size > PT_MAX_EVENTS)
        return pt_fail(
            error, PT_ERROR_TOO_BIG,
            _("the storyboard changes the search too often for a map of this size; there "
              "is no room for what follows cue %u"),
            script->first_cue);
    return earlier || check_panes(evaluation, error);
}

static void add_segment(Script *script, guint32 to, double seconds)
{
    const PtSegment segment = {
        script->evaluation, script->step, to, 0, seconds, to > script->step ? script->speed : 0};
    g_array_append_val(script->timeline->segments, segment);
    script->step = to;
}

static gboolean finds_path(const PtEvaluation *evaluation)
{
    gboolean found = FALSE;
    for (guint i = 0; i < evaluation->n_panes; i++) {
        const PtRun *run = pt_evaluation_get_run(evaluation, i);
        found |= run && run->result.path->len > 1;
    }
    return found;
}

static void play_to(Script *script, guint32 step)
{
    const guint32 length = script->evaluation->length;
    if (MIN(step, length) <= script->step)
        return;
    add_segment(script, MIN(step, length), 0);
    if (step >= length && finds_path(script->evaluation))
        add_segment(script, length, PT_TRACING_SECONDS);
}

static void wait_for(Script *script, guint index, const PtCue *cue)
{
    const gboolean is_for_pane = cue->at == PT_AT_END && cue->end_of > 0;
    const PtRun *run =
        is_for_pane ? pt_evaluation_get_run(script->evaluation, cue->end_of - 1) : NULL;
    const guint32 at = run ? run->index->n_steps : cue->at;
    if (is_for_pane && !run)
        complain(script, index, _("that pane has no search, so it happens at the end"));
    const char *noun = pt_view_get_time_unit(script->timeline->view);
    g_autofree char *error = NULL;
    if (at < script->step)
        error = g_strdup_printf(_("%s %s has gone by, so it happens at %s"), noun,
                                pt_number_grouped(at).text, pt_number_grouped(script->step).text);
    else if (at > script->evaluation->length && at != PT_AT_END)
        error = g_strdup_printf(_("there is no %s %s, so it happens at the last, %s"), noun,
                                pt_number_grouped(at).text,
                                pt_number_grouped(script->evaluation->length).text);
    if (error)
        complain(script, index, error);
    play_to(script, at);
}

static void point(Script *script, guint index, const PtCue *cue)
{
    PtTiming *timing = get_timing(script, index);
    const PtDocument *document = script->document;
    g_autoptr(GError) error = NULL;
    if (cue->pane > pt_view_count_panes(script->timeline->view, document))
        g_set_error(&error, PT_ERROR, PT_ERROR_INVALID, _("there is no pane %u"), cue->pane);
    else
        timing->spots = pt_cue_find_spots(cue, document->world, &error);
    timing->works = timing->spots != NULL;
    if (error)
        complain(script, index, error->message);
}

static void carry_out(Script *script, guint index, const PtCue *cue)
{
    g_autoptr(GError) error = NULL;
    PtControls controls = 0;
    if (pt_cue_edits(cue)) {
        /* Even one that fails, since the cues after it count their steps from here. */
        if (index >= script->first_unmerged) {
            apply(script, index, 0);
            script->evaluation = NULL;
            script->step = 0;
            script->first_cue = index + 1;
        }
        return;
    }
    get_timing(script, index)->works = TRUE;
    if (pt_cue_types[cue->kind].value == PT_CUE_TAKES_PLACES)
        point(script, index, cue);
    else if (cue->kind == PT_CUE_PAUSE)
        add_segment(script, script->step, pt_cue_get_number(cue));
    else if (cue->kind == PT_CUE_SPEED)
        script->speed = pt_cue_get_number(cue);
    else if (cue->kind == PT_CUE_JUMP)
        script->step = (guint32)MIN(pt_cue_get_number(cue), script->evaluation->length);
    else if (cue->kind == PT_CUE_KEYS && !pt_controls_parse(cue->text, &controls, &error))
        complain(script, index, error->message);
    script->finished = cue->kind == PT_CUE_FINISH;
}

static gboolean follow(Script *script, guint index, GError **error)
{
    const PtClipTimeline *timeline = script->timeline;
    const PtCue *cue = pt_storyboard_cue(&timeline->storyboard, index);
    const gboolean counts = !script->finished && pt_cue_suits_view(cue->kind, timeline->view);
    if (script->finished)
        complain(script, index, _("it comes after the finish"));
    else if (!counts && cue->kind != PT_CUE_KEYS)
        complain(script, index, _("it does nothing in this view"));
    if (counts && (cue->at > 0 || cue->kind == PT_CUE_PAUSE || cue->kind == PT_CUE_JUMP) &&
        !begin_evaluation(script, index, error))
        return FALSE;
    if (counts && cue->at > 0)
        wait_for(script, index, cue);
    get_timing(script, index)->segment = timeline->segments->len;
    get_timing(script, index)->step = script->step;
    if (counts)
        carry_out(script, index, cue);
    return !pt_fail_if_cancelled(script->cancel, error);
}

#define LONGEST_CLOSING 20 /* seconds */

/* A closing caption extends the final hold to its own length, unless the hold was set or the
 * caption is so long that it means "until the end". */
static double choose_hold(const Script *script)
{
    const PtClipTimeline *timeline = script->timeline;
    for (guint i = timeline->timings->len; i-- > 0;) {
        const PtCue *cue = pt_storyboard_cue(&timeline->storyboard, i);
        if (cue->kind != PT_CUE_CAPTION || !get_timing(script, i)->works)
            continue;
        double wanted = pt_cue_get_number(cue);
        for (guint k = get_timing(script, i)->segment; k < timeline->segments->len; k++)
            wanted -= pt_timeline_segment(timeline, k)->speed > 0
                          ? INFINITY
                          : pt_timeline_segment(timeline, k)->seconds;
        return script->options->hold == PT_USUAL_HOLD && wanted <= LONGEST_CLOSING
                   ? fmax(wanted, PT_USUAL_HOLD)
                   : script->options->hold;
    }
    return script->options->hold;
}

gboolean pt_timeline_follow_script(PtClipTimeline *timeline, const PtDocument *document,
                                   const PtClipTimelineOptions *options, PtCancel *cancel,
                                   GError **error)
{
    g_autoptr(PtDocument) edited = pt_document_copy(document);
    /* Each evaluation would keep a copy of the storyboard. */
    pt_storyboard_clear(&edited->storyboard);
    edited->storyboard = pt_storyboard_new();
    Script script = {timeline, options, cancel, edited, .speed = 1};
    for (guint i = 0; i < timeline->timings->len; i++) {
        if (!follow(&script, i, error))
            return FALSE;
    }
    if (!begin_evaluation(&script, timeline->timings->len, error))
        return FALSE;
    if (!script.finished)
        play_to(&script, PT_AT_END);
    add_segment(&script, script.step, choose_hold(&script));
    return TRUE;
}
