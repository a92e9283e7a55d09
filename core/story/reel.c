#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/number.h"
#include "core/base/words.h"
#include "core/story/fill-ins.h"
#include "core/story/reel-private.h"
#include "core/world/graph/graph.h"

#define LONGEST_USUAL_ACT 15.0 /* seconds */
#define LEAST_PLAYING_SHARE 0.25
#define LEAST_DURATION 0.1

/* Slow enough to follow a small search step by step. */
static double choose_rate(const PtReel *reel)
{
    guint32 length = 0;
    for (guint i = 0; i < reel->acts->len; i++)
        length = MAX(length, ((const PtEvaluation *)reel->acts->pdata[i])->length);
    const PtEvaluation *first = reel->acts->pdata[0];
    const gboolean on_graph = pt_world_has(first->document->world, PT_WORLD_NETWORK);
    const gboolean is_small = length <= (on_graph ? 40 : 25);
    if (reel->view == PT_VIEW_CHASE)
        return PT_CHASE_RATE;
    const double slow = on_graph ? 2 : 5;
    const double rate = reel->view == PT_VIEW_AGENTS || is_small ? slow : 20;
    return MAX(rate, length / LONGEST_USUAL_ACT);
}

static void set_pace(PtReel *reel, const PtReelOptions *options)
{
    double steps = 0;
    double standing = 0;
    for (guint i = 0; i < reel->stretches->len; i++) {
        const PtStretch *stretch = pt_reel_stretch(reel, i);
        steps += stretch->speed > 0 ? (stretch->to - stretch->from) / stretch->speed : 0;
        standing += stretch->seconds;
    }
    reel->rate = options->rate > 0 ? options->rate : choose_rate(reel);
    reel->squeeze = 1;
    reel->duration = options->duration > 0 ? options->duration
                                           : MAX(standing + steps / reel->rate, LEAST_DURATION);
    if (options->duration == 0)
        return;
    const double room = options->duration * (steps > 0 ? 1 - LEAST_PLAYING_SHARE : 1);
    reel->squeeze = standing > room ? room / standing : 1;
    if (steps > 0)
        reel->rate = steps / (options->duration - standing * reel->squeeze);
}

static void time_stretches(PtReel *reel)
{
    double clock = 0;
    for (guint i = 0; i < reel->stretches->len; i++) {
        PtStretch *stretch = pt_reel_stretch(reel, i);
        const PtStretch *before = i > 0 ? stretch - 1 : NULL;
        const gboolean goes_on =
            before && before->act == stretch->act && before->to == stretch->from;
        const double steps = stretch->to - stretch->from;
        stretch->start = clock;
        stretch->seconds = stretch->speed > 0 ? steps / stretch->speed / reel->rate
                                              : stretch->seconds * reel->squeeze;
        clock += stretch->seconds;
        for (guint pane = 0; stretch->act->comparison && pane < stretch->act->n_panes; pane++) {
            const PtRun *run = pt_evaluation_get_run(stretch->act, pane);
            const double end = run ? run->index->n_steps : 0;
            if (end > stretch->from && end <= stretch->to)
                stretch->ended_at[pane] =
                    stretch->start + stretch->seconds * (end - stretch->from) / steps;
            else
                stretch->ended_at[pane] = goes_on ? before->ended_at[pane] : -INFINITY;
        }
    }
}

static void write_caption(const PtReel *reel, const PtCue *cue, PtTiming *timing)
{
    g_autoptr(GError) error = NULL;
    timing->caption =
        pt_fill_in(cue->text ? cue->text : "", pt_reel_stretch(reel, timing->stretch)->act, &error);
    g_autofree char *earlier = g_steal_pointer(&timing->fault);
    if (*timing->caption && timing->until <= timing->seconds)
        timing->fault = earlier ? g_strdup_printf(_("%s, where the next caption hides it"), earlier)
                                : g_strdup(_("it has no time on screen; put a pause after it"));
    else
        timing->fault = g_strdup(earlier || !error ? earlier : error->message);
}

static void time_cues(PtReel *reel)
{
    double next_caption = reel->duration;
    for (guint i = reel->timings->len; i-- > 0;) {
        const PtCue *cue = pt_storyboard_cue(&reel->storyboard, i);
        PtTiming *timing = &g_array_index(reel->timings, PtTiming, i);
        const double number = pt_cue_get_number(cue);
        timing->until = timing->seconds =
            MIN(pt_reel_stretch(reel, timing->stretch)->start, reel->duration);
        if (!timing->works)
            continue;
        if (cue->kind == PT_CUE_PAUSE) {
            timing->until += number * reel->squeeze;
        } else if (cue->kind == PT_CUE_CAPTION) {
            timing->until = fmin(timing->seconds + number, next_caption);
            next_caption = timing->seconds;
        } else if (timing->spots) {
            timing->until += number;
        }
        if (cue->kind == PT_CUE_CAPTION)
            write_caption(reel, cue, timing);
    }
}

static void clear_timing(gpointer data)
{
    PtTiming *timing = data;
    g_free(timing->caption);
    g_free(timing->fault);
    g_clear_pointer(&timing->spots, g_array_unref);
}

PtReel *pt_reel_new(const PtDocument *document, const PtReelOptions *options, PtCancel *cancel,
                    GError **error)
{
    g_autoptr(PtReel) reel = g_new(PtReel, 1);
    *reel = (PtReel){
        pt_view_resolve(options->view, document), pt_storyboard_copy(&document->storyboard),
        g_ptr_array_new_with_free_func((GDestroyNotify)pt_evaluation_unref),
        g_array_new(FALSE, FALSE, sizeof(PtStretch)), g_array_new(FALSE, TRUE, sizeof(PtTiming))};
    g_array_set_clear_func(reel->timings, clear_timing);
    g_array_set_size(reel->timings, reel->storyboard.cues->len);
    if (!pt_reel_follow_script(reel, document, options, cancel, error))
        return NULL;
    set_pace(reel, options);
    if (reel->duration > PT_LONGEST_CLIP) {
        g_set_error(error, PT_ERROR, PT_ERROR_TOO_BIG,
                    _("the clip would last %s seconds, and the most is %d; give it a duration, or "
                      "more steps a second"),
                    pt_number_grouped((guint64)MIN(reel->duration, 1e18)).text, PT_LONGEST_CLIP);
        return NULL;
    }
    time_stretches(reel);
    time_cues(reel);
    return g_steal_pointer(&reel);
}

void pt_reel_free(PtReel *reel)
{
    pt_storyboard_clear(&reel->storyboard);
    g_ptr_array_unref(reel->acts);
    g_array_unref(reel->stretches);
    g_array_unref(reel->timings);
    g_free(reel);
}

guint pt_reel_find_stretch(const PtReel *reel, double seconds)
{
    guint index = reel->stretches->len - 1;
    while (index > 0 && seconds < reel->duration && pt_reel_stretch(reel, index)->start > seconds)
        index--;
    return index;
}

PtShot pt_reel_look(const PtReel *reel, double seconds)
{
    seconds = CLAMP(seconds, 0, reel->duration);
    const PtStretch *stretch = pt_reel_stretch(reel, pt_reel_find_stretch(reel, seconds));
    /* The small excess keeps rounding from holding a step back for a frame. */
    const double gone = (seconds - stretch->start) * stretch->speed * reel->rate * (1 + 1e-12);
    PtShot shot = {stretch->act, CLAMP(stretch->from + gone, stretch->from, stretch->to), seconds,
                   TRUE};
    for (guint pane = 0; stretch->act->comparison && pane < stretch->act->n_panes; pane++)
        shot.path_hidden[pane] = seconds < reel->duration
                                     ? 1 - pt_ease((seconds - stretch->ended_at[pane]) /
                                                   (PT_TRACING_SECONDS * reel->squeeze))
                                     : 0;
    return shot;
}

PtShot pt_reel_look_at_step(const PtReel *reel, guint32 step)
{
    const PtEvaluation *act = g_ptr_array_index(reel->acts, 0);
    return (PtShot){act, MIN(step, act->length), MIN(step, act->length) / choose_rate(reel)};
}

const char *pt_reel_get_caption(const PtReel *reel, double seconds)
{
    for (guint i = reel->timings->len; i-- > 0;) {
        const PtTiming *timing = pt_reel_timing(reel, i);
        if (timing->caption && timing->seconds <= seconds)
            return (seconds < timing->until || timing->until >= reel->duration) && *timing->caption
                       ? timing->caption
                       : NULL;
    }
    return NULL;
}

GPtrArray *pt_reel_list_faults(const PtReel *reel)
{
    GPtrArray *faults = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < reel->timings->len; i++) {
        const PtTiming *timing = pt_reel_timing(reel, i);
        if (timing->fault) {
            const char *effect = _(" is left out");
            if (timing->works)
                effect = "";
            else if (pt_cue_edits(pt_storyboard_cue(&reel->storyboard, i)))
                effect = _(" changes nothing");
            g_ptr_array_add(
                faults,
                g_strdup_printf(_("cue %u (%s)%s: %s"), i + 1,
                                pt_cue_types[pt_storyboard_cue(&reel->storyboard, i)->kind].name,
                                effect, timing->fault));
        }
    }
    return faults;
}

double pt_reel_find_bookmark(const PtReel *reel, double seconds, int direction)
{
    double found = direction > 0 ? reel->duration : 0;
    for (guint i = 0; i < reel->timings->len; i++) {
        const PtTiming *timing = pt_reel_timing(reel, i);
        if (pt_storyboard_cue(&reel->storyboard, i)->kind == PT_CUE_BOOKMARK && timing->works &&
            (timing->seconds - seconds) * direction > 0 &&
            (found - timing->seconds) * direction > 0)
            found = timing->seconds;
    }
    return found;
}
