#include "core/base/words.h"
#include "core/story/chase-keys.h"
#include "ui/gtk/window/workspace-private.h"

#define SAMPLE_MS 40
#define SECONDS_A_STROKE_SAMPLE 0.15 /* each costs a search when it is played back */

static double read_clock(void)
{
    return (double)g_get_monotonic_time() / G_USEC_PER_SEC;
}

static PtSample take_sample(PtWorkspace *self)
{
    const PtCamera *camera = &self->view.camera;
    /* A chase is recorded as its keys, at the end. */
    if (self->view.mode == PT_MODE_PLAY)
        return (PtSample){self->tape.began, self->document};
    return (PtSample){
        read_clock(),
        self->document,
        self->playback.time,
        self->playback.length,
        self->playback.playing,
        pt_playback_get_rate(&self->playback),
        self->view.fitted
            ? (PtRect){0}
            : pt_rect_between(pt_camera_to_world(camera, (PtPoint){0, 0}),
                              pt_camera_to_world(camera, (PtPoint){camera->width, camera->height})),
    };
}

static gboolean on_timer(gpointer data)
{
    PtWorkspace *self = data;
    const PtSample sample = take_sample(self);
    if (self->view.mode == PT_MODE_PLAY || self->view.mode == PT_MODE_REPLAN ||
        pt_searcher_is_busy(self->searcher) ||
        (self->in_stroke && sample.clock - self->tape.sampled < SECONDS_A_STROKE_SAMPLE))
        return G_SOURCE_CONTINUE;
    self->tape.sampled = sample.clock;
    if (!pt_scribe_sample(self->tape.scribe, &sample)) {
        pt_workspace_stop_recording(self);
        pt_workspace_tell(self, _("Recording Stopped"), _("The storyboard is full."));
    }
    return G_SOURCE_CONTINUE;
}

void pt_workspace_record_cue(PtWorkspace *self, PtCue cue)
{
    /* The last sample may be a step or two old. */
    if (self->view.mode != PT_MODE_PLAY && self->view.mode != PT_MODE_REPLAN &&
        !pt_searcher_is_busy(self->searcher)) {
        const PtSample sample = take_sample(self);
        pt_scribe_sample(self->tape.scribe, &sample);
    }
    pt_scribe_add(self->tape.scribe, cue);
}

void pt_workspace_start_recording(PtWorkspace *self)
{
    if (self->document->storyboard.fault) {
        pt_workspace_tell(self, _("The Storyboard Cannot Be Read"),
                          self->document->storyboard.fault);
        return;
    }
    pt_workspace_drop_recording(self);
    pt_workspace_show_story(self, FALSE);
    pt_workspace_restart_chase(self);
    pt_playback_seek(&self->playback, 0);
    PtClip clip;
    pt_document_free(pt_workspace_stage(self, FALSE, &clip));
    self->tape.began = read_clock();
    const PtSample first = take_sample(self);
    self->tape.scribe = pt_scribe_new(clip.reel.view, &first);
    self->tape.timer = g_timeout_add(SAMPLE_MS, on_timer, self);
    pt_workspace_changed(self, PT_CHANGED_STORY | PT_CHANGED_PLAYBACK | PT_CHANGED_RUN);
}

void pt_workspace_drop_recording(PtWorkspace *self)
{
    g_clear_pointer(&self->tape.scribe, pt_scribe_free);
    g_clear_handle_id(&self->tape.timer, g_source_remove);
}

void pt_workspace_stop_recording(PtWorkspace *self)
{
    if (!self->tape.scribe)
        return;
    pt_workspace_end_stroke(self);
    PtClip clip;
    PtDocument *staged = pt_workspace_stage(self, FALSE, &clip);
    const PtSample last = take_sample(self);
    const gboolean is_chase = self->view.mode == PT_MODE_PLAY;
    if (!is_chase && self->view.mode != PT_MODE_REPLAN)
        pt_scribe_sample(self->tape.scribe, &last);
    PtRecording recording = pt_scribe_finish(self->tape.scribe);
    pt_workspace_drop_recording(self);
    if (is_chase) {
        for (guint i = 0; i < recording.document->storyboard.cues->len; i++)
            pt_storyboard_insert_by_step(&staged->storyboard,
                                         pt_storyboard_cue(&recording.document->storyboard, i));
        PT_SWAP(PtDocument *, recording.document, staged);
    }
    pt_document_free(staged);
    clip.reel.duration = 0;
    clip.reel.rate = round(1000 * recording.rate) / 1000;
    pt_clip_write(&clip, &recording.document->storyboard);
    self->studio.seconds = 0;
    self->studio.selected = PT_NO_CUE;
    pt_workspace_edit(self, pt_command_replace(recording.document));
    pt_workspace_changed(self, PT_CHANGED_STORY);
    if (!recording.complete)
        pt_workspace_tell(
            self, _("Some Edits Were Not Recorded"),
            _("A storyboard can change cells, platforms, edges, markers, algorithms and "
              "policies, but not the rest, such as nodes or agents. The map is back as "
              "it was before the recording; Undo brings back all that you did."));
}

double pt_workspace_get_recorded(PtWorkspace *self)
{
    return self->tape.scribe ? read_clock() - self->tape.began : -1;
}
