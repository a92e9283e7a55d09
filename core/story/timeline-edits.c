/* Placing cues by the time at which they are seen. */
#include "core/story/cues.h"
#include "core/story/timeline-private.h"

#define LEAST_PAUSE 0.05 /* that is worth dividing off, in seconds */

/* The pane, from 1, whose path is being traced while other searches go on; or 0. */
static guint find_pane_just_ended(const PtSegment *segment, double seconds)
{
    for (guint pane = segment->evaluation->n_panes; pane-- > 0;) {
        const PtRun *run = pt_evaluation_get_run(segment->evaluation, pane);
        if (run && run->index->n_steps >= segment->from &&
            run->index->n_steps < segment->evaluation->length &&
            seconds >= segment->ended_at[pane] &&
            seconds < segment->ended_at[pane] + PT_TRACING_SECONDS)
            return pane + 1;
    }
    return 0;
}

guint pt_timeline_insert_cue(const PtClipTimeline *timeline, PtStoryboard *storyboard, PtCue cue,
                             double seconds)
{
    const guint number = pt_timeline_find_segment(timeline, seconds);
    const PtSegment *segment = pt_timeline_segment(timeline, number);
    const double step = floor(pt_timeline_look(timeline, seconds).step);
    /* Among agents, an edit at "end" would start them all again. */
    const gboolean is_live =
        pt_cue_is_live(&cue, segment->evaluation->document->world, timeline->view, (guint32)step);
    cue.end_of = step < segment->evaluation->length ? find_pane_just_ended(segment, seconds) : 0;
    cue.at = cue.end_of > 0 || (step == segment->evaluation->length && step > 0 && !is_live)
                 ? PT_AT_END
                 : (guint32)step;
    guint index = 0;
    while (index < timeline->timings->len && pt_timeline_timing(timeline, index)->segment <= number)
        index++;

    /* Within a pause, or the hold at the end, it comes after as much of that as has gone by. */
    const gboolean in_hold = number + 1 == timeline->segments->len;
    while (in_hold && index > 0 && pt_storyboard_count(storyboard, PT_CUE_FINISH) > 0 &&
           (!pt_timeline_timing(timeline, index - 1)->works ||
            pt_storyboard_cue(storyboard, index - 1)->kind == PT_CUE_FINISH))
        index--;
    PtCue *pause = !in_hold && index > 0 &&
                           pt_timeline_timing(timeline, index - 1)->segment == number &&
                           pt_storyboard_cue(storyboard, index - 1)->kind == PT_CUE_PAUSE
                       ? pt_storyboard_cue(storyboard, index - 1)
                       : NULL;
    PtCue gone = pt_cue_new(PT_CUE_PAUSE, cue.at);
    gone.end_of = cue.end_of;
    gone.number = round(100 * (seconds - segment->start) / timeline->squeeze) / 100;
    /* At the very end, a caption is meant for the last picture and not for a longer clip. */
    const gboolean closes = cue.kind == PT_CUE_CAPTION && seconds >= timeline->duration;
    const gboolean divides = (pause || in_hold) && gone.number >= LEAST_PAUSE && !closes;
    if (pause) {
        const double rest = pt_cue_get_number(pause) - (divides ? gone.number : 0);
        pause->number = MAX(round(100 * rest) / 100, 0);
        index--;
    }
    if (divides)
        g_array_insert_vals(storyboard->cues, index++, &gone, 1);
    g_array_insert_val(storyboard->cues, index, cue);
    /* What follows an edit counts its steps anew, but a pause belongs to this moment. */
    if (pause)
        pt_storyboard_cue(storyboard, index + 1)->at = 0;
    return index;
}

static void shift_edit(const PtClipTimeline *timeline, PtStoryboard *storyboard, guint index,
                       double seconds)
{
    const PtTiming *timing = pt_timeline_timing(timeline, index);
    const PtSegment *segment = pt_timeline_segment(timeline, MAX(timing->segment, 1) - 1);
    const PtShot shot = pt_timeline_look(timeline, seconds);
    const PtCue *before = index > 0 ? pt_storyboard_cue(storyboard, index - 1) : NULL;
    const double least = before && !pt_cue_edits(before) ? timing[-1].step : 0;
    double step = 0;
    if (seconds > timing->seconds)
        step = timing->step + (seconds - timing->seconds) * timeline->rate;
    else if (shot.evaluation == segment->evaluation)
        step = shot.step;
    pt_storyboard_cue(storyboard, index)->end_of = 0;
    pt_storyboard_cue(storyboard, index)->at =
        step >= segment->evaluation->length ? PT_AT_END : (guint32)MAX(step, least);
}

guint pt_timeline_move_cue(const PtClipTimeline *timeline, PtStoryboard *storyboard, guint index,
                           double seconds)
{
    const PtCue cue = *pt_storyboard_cue(storyboard, index);
    const PtWorld *world = pt_timeline_look(timeline, seconds).evaluation->document->world;
    const guint length = storyboard->cues->len;
    const gboolean overtakes =
        index > 0 && seconds < pt_timeline_timing(timeline, index - 1)->seconds;
    if (pt_cue_edits(&cue) && !overtakes &&
        !pt_cue_is_live(&cue, world, timeline->view, pt_timeline_timing(timeline, index)->step)) {
        shift_edit(timeline, storyboard, index, seconds);
        return index;
    }
    /* Nor can a pause be put within itself. */
    if (cue.kind == PT_CUE_PAUSE && seconds >= pt_timeline_timing(timeline, index)->seconds &&
        seconds < pt_timeline_timing(timeline, index)->until)
        return index;
    const guint copy = pt_timeline_insert_cue(timeline, storyboard, cue, seconds);
    const guint n_added = storyboard->cues->len - length;
    const gboolean is_earlier = copy + 1 - n_added <= index;
    pt_storyboard_remove(storyboard, is_earlier ? index + n_added : index);
    return is_earlier ? copy : copy - 1;
}
