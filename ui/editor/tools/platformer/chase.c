/* Playing a platformer. */
#include "ui/editor/editor-private.h"

#define REWIND_SPEED 2

/* The player's height, in pixels. */
#define SMALLEST_PLAYER 12
#define USUAL_PLAYER 32

/* Once the camera has been moved, the player is kept within this middle share of the view. */
#define PLAYER_ZONE 0.5

PtPlatformerView pt_editor_look_at_platformer(const PtEditor *self)
{
    PtPlatformerView view = self->display.platformer;
    view.links = self->display.appearance.links;
    view.buckets = self->display.appearance.buckets;
    view.draft = self->platformer.draft;
    view.chase = self->evaluation->chase;
    view.frame = view.chase ? (guint32)self->playback.time : 0;
    return view;
}

/* One axis of the camera: near the player, and showing no more beyond the level than it must. */
static double follow_axis(double centre, double player, double half_view, double low, double size)
{
    centre = CLAMP(centre, player - PLAYER_ZONE * half_view, player + PLAYER_ZONE * half_view);
    return size <= 2 * half_view
               ? low + size / 2
               : CLAMP(centre, low + 0.9 * half_view, low + size - 0.9 * half_view);
}

static void follow_player(PtEditor *self)
{
    PtCamera *camera = &self->display.camera;
    const PtRect bounds = pt_world_get_bounds(self->document->world);
    const PtPoint player = pt_flip(
        pt_chase_look(self->evaluation->chase, (guint32)self->playback.time)->player.position);
    if (!self->display.fitted)
        camera->centre =
            (PtPoint){follow_axis(camera->centre.x, player.x, camera->width / 2.0 / camera->zoom,
                                  bounds.x, bounds.width),
                      follow_axis(camera->centre.y, player.y, camera->height / 2.0 / camera->zoom,
                                  bounds.y, bounds.height)};
}

static void begin_chase(PtEditor *self)
{
    PtPlatformerState *state = &self->platformer;
    const PtChase *chase = self->evaluation->chase;
    const gboolean was_close = state->has_come_close;
    state->held = state->tapped = 0;
    state->rewinds = FALSE;
    state->has_come_close = chase != NULL;
    if (!chase || was_close)
        return;

    /* A large level cannot be played from afar. */
    const double height = pt_chase_get_platformer(chase)->design->body.height;
    if (height * self->display.camera.zoom >= SMALLEST_PLAYER)
        return;
    self->display.fitted = FALSE;
    self->display.camera.zoom = USUAL_PLAYER / height;
    follow_player(self);
    pt_editor_notify_later(self, PT_CHANGED_VIEW);
}

const PtObserver pt_chase_observer = {.evaluated = begin_chase};

static void set_going(PtEditor *self)
{
    if (!self->evaluation->chase || self->playback.playing)
        return;
    self->playback.playing = TRUE;
    pt_editor_notify(self, PT_CHANGED_PLAYBACK);
}

void pt_editor_press_keys(PtEditor *self, PtControls keys, gboolean down)
{
    PtPlatformerState *state = &self->platformer;
    if (!down) {
        state->held &= ~keys;
        return;
    }
    state->tapped |= keys & ~state->held;
    state->held |= keys;
    set_going(self);
}

void pt_editor_rewind_chase(PtEditor *self, gboolean rewinds)
{
    const gboolean stops = self->platformer.rewinds && !rewinds;
    self->platformer.rewinds = rewinds;
    if (rewinds)
        set_going(self);
    if (stops)
        pt_editor_seek(self, self->playback.time);
}

void pt_editor_advance_chase(PtEditor *self, double seconds)
{
    PtPlatformerState *state = &self->platformer;
    PtPlayback *playback = &self->playback;
    PtChase *chase = self->evaluation->chase;
    const double time =
        CLAMP(playback->time + seconds * PT_CHASE_RATE * (state->rewinds ? -REWIND_SPEED : 1), 0,
              PT_LONGEST_CHASE);
    for (guint32 frame = (guint32)playback->time; chase && frame < (guint32)time; frame++) {
        if (state->held || state->tapped || frame == playback->length)
            pt_chase_advance(chase, frame, state->held | state->tapped);
        state->tapped = 0;
        playback->length = pt_chase_get_length(chase);
    }
    playback->time = MIN(time, playback->length + 0.999);
    playback->playing &= chase && time < PT_LONGEST_CHASE;
    if (chase)
        follow_player(self);
    pt_editor_notify(self, PT_CHANGED_PLAYBACK);
    if (time == PT_LONGEST_CHASE)
        pt_editor_toast(self, _("A chase lasts ten minutes at most. Home goes back to the start"));
}
