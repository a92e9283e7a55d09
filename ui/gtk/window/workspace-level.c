#include "core/base/error.h"
#include "core/base/words.h"
#include "core/doc/platformer/level-edit.h"
#include "core/world/platformer/touch.h"
#include "ui/gtk/window/workspace-private.h"

/* Baking may take this long before it moves to a worker. */
#define SECONDS_AT_ONCE 0.06
#define REWIND_SPEED 2

/* In pixels of height. */
#define SMALLEST_PLAYER 12
#define USUAL_PLAYER 32

/* Of the view, the middle within which the player is kept once it has been zoomed or moved. */
#define PLAYER_ZONE 0.5

const PtDesign *pt_workspace_get_design(PtWorkspace *self)
{
    const PtLevel *level = pt_world_as_level(self->document->world);
    return !level ? NULL : self->workshop.draft ? self->workshop.draft : level->design;
}

void pt_workspace_drop_draft(PtWorkspace *self)
{
    g_clear_pointer(&self->workshop.draft, pt_design_free);
    self->workshop.drafts++;
    self->workshop.draft_waits = FALSE;
    self->view.level.draft = NULL;
}

void pt_workspace_set_draft(PtWorkspace *self, const PtDesign *design)
{
    PtDesign *draft = design ? pt_design_copy(design) : NULL;
    pt_workspace_drop_draft(self);
    self->view.level.draft = self->workshop.draft = draft;
    self->workshop.draft_waits = draft != NULL;
}

static void refuse(PtWorkspace *self, GError *error)
{
    pt_workspace_drop_draft(self);
    pt_workspace_end_stroke(self);
    pt_capitalise(error->message);
    pt_workspace_tell(self, _("Could Not Bake the Level"), error->message);
    pt_workspace_changed(self, PT_CHANGED_DOCUMENT); /* so that controls go back */
}

static gboolean has_footing(const PtLevel *level, const PtLevel *old, PtPlace place)
{
    return pt_level_find_footing(level, pt_level_get_pin(old, place)) != PT_NO_PLACE;
}

static gboolean has_lost_footing(PtDocument *before, const PtDocument *after)
{
    const PtLevel *old = pt_world_as_level(before->world);
    const PtLevel *level = pt_world_as_level(after->world);
    g_autoptr(GPtrArray) places = pt_document_list_places(before);
    gboolean lost = FALSE;
    for (guint i = 0;
         level->design->platforms->len < old->design->platforms->len && i < places->len; i++)
        lost |= has_footing(old, old, *(const PtPlace *)places->pdata[i]) &&
                !has_footing(level, old, *(const PtPlace *)places->pdata[i]);
    return lost;
}

static void use_level(PtWorkspace *self, const PtWorld *level)
{
    if (!self->in_stroke) {
        g_autoptr(PtDocument) before = pt_document_copy(self->document);
        pt_workspace_drop_draft(self);
        pt_workspace_edit(self, pt_command_set_level(self->document, level));
        if (has_lost_footing(before, self->document))
            pt_workspace_tell(self, NULL, _("What stood there is now in mid-air"));
        return;
    }
    pt_workspace_rewind_stroke(self);
    pt_workspace_drop_draft(self);
    pt_workspace_extend_stroke(self, pt_command_set_level(self->document, level));
}

typedef struct {
    PtWorkspace *workspace; /* its chores hold it */
    PtDesign *design;
    guint64 number;
    PtWorld *level;
    GError *error;
} Baking;

static void bake(gpointer data, GCancellable *cancellable)
{
    Baking *baking = data;
    baking->level = pt_level_bake(baking->design, (PtBakeControl){cancellable}, &baking->error);
}

static void deliver(gpointer data)
{
    const Baking *baking = data;
    PtWorkspace *self = baking->workspace;
    if (baking->number != self->workshop.drafts)
        return;
    /* A stroke that has not changed the design must not be rewound over this. */
    pt_workspace_end_stroke(self);
    if (baking->level)
        use_level(self, baking->level);
    else
        refuse(self, baking->error);
}

static void free_baking(gpointer data)
{
    Baking *baking = data;
    if (baking->number == baking->workspace->workshop.drafts) {
        pt_workspace_drop_draft(baking->workspace);
        pt_workspace_changed(baking->workspace, PT_CHANGED_DOCUMENT);
    }
    pt_design_free(baking->design);
    g_clear_pointer(&baking->level, pt_world_unref);
    g_clear_error(&baking->error);
    g_free(baking);
}

void pt_workspace_bake_draft(PtWorkspace *self)
{
    static const PtChore chore = {N_("Baking…"), PT_CHORE_REPLACES, bake, deliver, free_baking};
    if (!self->workshop.draft_waits)
        return;
    self->workshop.draft_waits = FALSE;
    const Baking baking = {self, pt_design_copy(self->workshop.draft), self->workshop.drafts};
    pt_workspace_start_chore(self, &chore, g_memdup2(&baking, sizeof baking));
}

void pt_workspace_redesign(PtWorkspace *self, const PtDesign *design)
{
    if (pt_design_equal(design, pt_workspace_get_design(self)))
        return;
    const gboolean may_be_quick =
        pt_world_as_level(self->document->world)->seconds < SECONDS_AT_ONCE;
    const PtBakeControl control = {NULL, g_get_monotonic_time() +
                                             (gint64)(SECONDS_AT_ONCE * G_USEC_PER_SEC)};
    g_autoptr(GError) error = NULL;
    g_autoptr(PtWorld) level = may_be_quick ? pt_level_bake(design, control, &error) : NULL;
    if (level) {
        use_level(self, level);
    } else if (error && error->domain == PT_ERROR) {
        refuse(self, error);
    } else {
        pt_workspace_set_draft(self, design);
        if (!self->in_stroke)
            pt_workspace_bake_draft(self);
        pt_workspace_changed(self, PT_CHANGED_DOCUMENT);
    }
}

void pt_workspace_select_platform(PtWorkspace *self, guint selected)
{
    if (selected == self->view.level.selected)
        return;
    self->view.level.selected = selected;
    pt_workspace_changed(self, PT_CHANGED_LAYOUT);
}

/* One axis of the camera: near the player, and showing no more beyond the level than it must. */
static double follow_axis(double centre, double player, double half_view, double low, double size)
{
    centre = CLAMP(centre, player - PLAYER_ZONE * half_view, player + PLAYER_ZONE * half_view);
    return size <= 2 * half_view
               ? low + size / 2
               : CLAMP(centre, low + 0.9 * half_view, low + size - 0.9 * half_view);
}

static void follow_player(PtWorkspace *self)
{
    PtCamera *camera = &self->view.camera;
    const PtRect bounds = pt_world_get_bounds(self->document->world);
    const PtPoint player =
        pt_flip(pt_chase_look(self->workshop.chase, (guint32)self->playback.time)->player.position);
    if (!self->view.fitted)
        camera->centre =
            (PtPoint){follow_axis(camera->centre.x, player.x, camera->width / 2.0 / camera->zoom,
                                  bounds.x, bounds.width),
                      follow_axis(camera->centre.y, player.y, camera->height / 2.0 / camera->zoom,
                                  bounds.y, bounds.height)};
}

/* A large level cannot be played from afar. */
static void come_close(PtWorkspace *self)
{
    PtCamera *camera = &self->view.camera;
    const double height = pt_world_as_level(self->document->world)->design->body.height;
    if (!self->workshop.chase || self->view.level.chase || height * camera->zoom >= SMALLEST_PLAYER)
        return;
    self->view.fitted = FALSE;
    camera->zoom = USUAL_PLAYER / height;
    follow_player(self);
}

void pt_workspace_restart_chase(PtWorkspace *self)
{
    const PtDocument *document = self->document;
    PtWorkshop *shop = &self->workshop;
    g_clear_pointer(&shop->chase, pt_chase_free);
    shop->held = shop->tapped = 0;
    shop->rewinds = FALSE;
    if (self->view.mode == PT_MODE_PLAY) {
        shop->chase = pt_document_begin_chase(document);
        pt_playback_set_length(&self->playback, 0);
        come_close(self);
    }
    self->view.level.chase = shop->chase;
}

PtLevelView pt_workspace_look_at_level(PtWorkspace *self)
{
    PtLevelView view = self->view.level;
    view.frame = view.chase ? (guint32)self->playback.time : 0;
    return view;
}

static void set_going(PtWorkspace *self)
{
    if (!self->workshop.chase || self->playback.playing)
        return;
    self->playback.playing = TRUE;
    pt_workspace_changed(self, PT_CHANGED_PLAYBACK);
}

void pt_workspace_press(PtWorkspace *self, PtControls keys, gboolean down)
{
    PtWorkshop *shop = &self->workshop;
    shop->tapped |= down ? keys & ~shop->held : 0;
    shop->held = down ? shop->held | keys : shop->held & ~keys;
    if (down)
        set_going(self);
}

void pt_workspace_rewind_chase(PtWorkspace *self, gboolean rewinds)
{
    const gboolean stops = self->workshop.rewinds && !rewinds;
    self->workshop.rewinds = rewinds;
    if (rewinds)
        set_going(self);
    if (!stops)
        return;
    pt_playback_seek(&self->playback, self->playback.time);
    pt_workspace_changed(self, PT_CHANGED_PLAYBACK);
}

void pt_workspace_advance_chase(PtWorkspace *self, double seconds)
{
    PtWorkshop *shop = &self->workshop;
    PtPlayback *playback = &self->playback;
    const double time =
        CLAMP(playback->time + seconds * PT_CHASE_RATE * (shop->rewinds ? -REWIND_SPEED : 1), 0,
              PT_LONGEST_CHASE);
    for (guint32 frame = (guint32)playback->time; shop->chase && frame < (guint32)time; frame++) {
        if (shop->held || shop->tapped || frame == playback->length)
            pt_chase_advance(shop->chase, frame, shop->held | shop->tapped);
        shop->tapped = 0;
        playback->length = pt_chase_get_length(shop->chase);
    }
    playback->time = MIN(time, playback->length + 0.999);
    playback->playing &= shop->chase && time < PT_LONGEST_CHASE;
    if (shop->chase)
        follow_player(self);
    pt_workspace_changed(self, PT_CHANGED_PLAYBACK);
    if (time == PT_LONGEST_CHASE)
        pt_workspace_tell(self, NULL,
                          _("A chase lasts ten minutes at most. Home goes back to the start"));
}
