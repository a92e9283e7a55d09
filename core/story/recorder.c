#include "core/story/recorder.h"

#include "core/doc/grid/grid-edit.h"
#include "core/story/cues.h"

/* In seconds. */
#define LEAST_PAUSE 0.05
#define LATEST_FRAME 0.1 /* by which the picture may lag behind the clock */
#define CAMERA_REST 0.5  /* after which a move is over */
#define QUICKEST_CAMERA 0.4

#define SPARE_CUES 8 /* for ending with */

struct PtRecorder {
    PtView view;
    PtDocument *first, *latest;
    GArray *cues; /* PtCue */
    PtSample last;
    guint32 at;    /* the step that the storyboard has reached */
    double waited; /* seconds since it was last seen moving, and not yet in a pause */
    double rate;   /* the first that was played at; or 0 */
    double speed;
    guint camera; /* the cue of the latest move */
    double camera_began, camera_moved;
    gboolean complete;
};

static double to_hundredths(double seconds)
{
    return round(seconds * 100) / 100;
}

static guint32 name_step(double step, guint32 length)
{
    return step >= length && length > 0 ? PT_AT_END : (guint32)step;
}

/* After any time that has been spent standing. Returns its index. */
static guint append(PtRecorder *self, PtCue cue)
{
    PtCue pause = pt_cue_new(PT_CUE_PAUSE, self->at);
    pause.number = MIN(to_hundredths(self->waited), PT_LONGEST_CLIP);
    if (self->waited >= LEAST_PAUSE) {
        g_array_append_val(self->cues, pause);
        self->waited = 0;
    }
    cue.at = MAX(cue.at, self->at);
    if (cue.kind != PT_CUE_PAUSE || !isnan(cue.number))
        g_array_append_val(self->cues, cue);
    return self->cues->len - 1;
}

static void flush(PtRecorder *self)
{
    append(self, pt_cue_new(PT_CUE_PAUSE, 0));
}

static void follow_edits(PtRecorder *self, const PtDocument *document)
{
    g_autoptr(GArray) cues = pt_array_new(PtCue);
    self->complete &= pt_cues_add_differences(cues, self->latest, document, self->view);
    pt_document_free(self->latest);
    self->latest = pt_document_copy(document);
    if (self->cues->len + cues->len + SPARE_CUES > PT_MAX_CUES) {
        self->complete = FALSE;
        return;
    }
    for (guint i = 0; i < cues->len; i++) {
        const PtCue *cue = &g_array_index(cues, PtCue, i);
        const gboolean is_live = cue->at > 0;
        /* This edit restarts the agents, so the clip must first return to tick 0. */
        if (!is_live && pt_cue_is_live(cue, document->world, self->view, self->at)) {
            append(self, pt_cue_new(PT_CUE_JUMP, 0));
            self->at = 0;
        }
        flush(self);
        g_array_append_val(self->cues, *cue);
        if (!is_live)
            g_array_index(self->cues, PtCue, self->cues->len - 1).at = self->at;
        self->at = cue->at;
    }
}

static void follow_camera(PtRecorder *self, const PtSample *now)
{
    if (pt_rect_equal(now->area, self->last.area))
        return;
    PtCue move = pt_cue_new(PT_CUE_CAMERA, 0);
    if (now->area.width > 0 && !pt_cue_frame_area(&move, now->document->world, now->area))
        return;
    if (now->clock - self->camera_moved > CAMERA_REST) {
        self->camera = append(self, move);
        self->camera_began = now->clock;
    }
    PtCue *cue = &g_array_index(self->cues, PtCue, self->camera);
    cue->places = move.places;
    cue->number = MAX(to_hundredths(now->clock - self->camera_began), QUICKEST_CAMERA);
    self->camera_moved = now->clock;
}

static void follow_speed(PtRecorder *self, const PtSample *now)
{
    if (!now->playing || now->rate <= 0)
        return;
    flush(self);
    self->rate = self->rate > 0 ? self->rate : now->rate;
    PtCue change = pt_cue_new(PT_CUE_SPEED, 0);
    change.number = CLAMP(round(1e6 * now->rate / self->rate) / 1e6,
                          pt_cue_types[PT_CUE_SPEED].least, pt_cue_types[PT_CUE_SPEED].most);
    if (change.number != self->speed)
        append(self, change);
    self->speed = change.number;
}

gboolean pt_recorder_sample(PtRecorder *self, const PtSample *now)
{
    const PtSample *last = &self->last;
    const double seconds = now->clock - last->clock;
    const double gone = floor(now->step) - floor(last->step);
    /* Seeking pauses, so what is still playing has not been moved by hand. */
    const double reach = last->playing && now->playing
                             ? INFINITY
                             : (seconds + LATEST_FRAME) * MAX(last->rate, now->rate) + 1;
    const gboolean has_played = (last->playing || now->playing) && gone >= 0 && gone <= reach;
    if (has_played) {
        follow_speed(self, now);
        self->at = MAX(self->at, name_step(now->step, last->length));
    } else {
        self->waited += seconds;
    }
    const guint32 reached = self->at;
    const guint n_cues = self->cues->len;
    follow_edits(self, now->document);

    const guint32 step = name_step(now->step, now->length);
    /* A change among agents begins with the next tick. */
    const gboolean is_ahead = self->view == PT_VIEW_AGENTS && step + 1 == self->at &&
                              (has_played || self->cues->len > n_cues || gone == 0);
    const gboolean has_grown = reached == PT_AT_END && self->at == PT_AT_END && gone == 0;
    if (step != self->at && !is_ahead && !has_grown) {
        PtCue jump = pt_cue_new(PT_CUE_JUMP, 0);
        jump.number = step;
        append(self, jump);
        self->at = step;
    }
    follow_camera(self, now);
    follow_speed(self, now);
    self->last = *now;
    return self->cues->len + SPARE_CUES < PT_MAX_CUES;
}

void pt_recorder_add(PtRecorder *self, PtCue cue)
{
    append(self, cue);
}

PtRecorder *pt_recorder_new(PtView view, const PtSample *first)
{
    PtRecorder *self =
        pt_new(PtRecorder, view, pt_document_copy(first->document),
               pt_document_copy(first->document), pt_array_new(PtCue), {first->clock}, .speed = 1,
               .camera_moved = -INFINITY, .complete = TRUE);
    pt_recorder_sample(self, first);
    /* The clip opens on that view, and does not move to it. */
    if (isfinite(self->camera_moved))
        g_array_index(self->cues, PtCue, self->camera).number = 0;
    self->camera_moved = -INFINITY;
    return self;
}

void pt_recorder_free(PtRecorder *self)
{
    pt_document_free(self->first);
    pt_document_free(self->latest);
    g_array_unref(self->cues);
    g_free(self);
}

static void take_new_terrains(PtDocument *document, const PtLegend *latest)
{
    const PtLegend *first = pt_world_get_legend(document->world);
    for (guint i = first ? first->length : G_MAXUINT; latest && i < latest->length; i++) {
        PtCommand *command = pt_command_add_terrain(document, &latest->terrains[i], NULL);
        if (command)
            command->swap(command, document);
        g_clear_pointer(&command, pt_command_free);
    }
}

PtRecording pt_recorder_finish(PtRecorder *self)
{
    flush(self);
    if (self->at != PT_AT_END && self->last.length > 0)
        append(self, pt_cue_new(PT_CUE_FINISH, 0));
    PtDocument *document = pt_document_copy(self->first);
    take_new_terrains(document, pt_world_get_legend(self->latest->world));
    g_array_unref(document->storyboard.cues);
    document->storyboard.cues = g_array_copy(self->cues);
    return (PtRecording){document, self->rate, self->complete};
}
