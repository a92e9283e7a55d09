#include "core/base/limits.h"
#include "core/base/words.h"
#include "core/story/chase-keys.h"
#include "ui/gtk/window/workspace-private.h"

static const PtStoryView views[] = {
    [PT_MODE_SEARCH] = PT_STORY_SEARCH, [PT_MODE_COMPARE] = PT_STORY_COMPARE,
    [PT_MODE_PLAY] = PT_STORY_CHASE,    [PT_MODE_DIAGNOSE] = PT_STORY_DIAGNOSE,
    [PT_MODE_AGENTS] = PT_STORY_AGENTS, [PT_MODE_REPLAN] = PT_STORY_AGENTS,
};

PtMode pt_story_view_get_mode(PtStoryView view)
{
    PtMode mode = PT_MODE_AGENTS;
    while (mode > PT_MODE_SEARCH && views[mode] != view)
        mode--;
    return mode;
}

PtStudio *pt_workspace_get_studio(PtWorkspace *self)
{
    return &self->studio;
}

static void take_look(const PtWorkspace *self, PtClip *clip)
{
    const PtView *view = &self->view;
    clip->reel.view = views[view->mode];
    clip->reel.survey = view->survey;
    clip->labels = view->labels;
    clip->shading = view->shading;
    clip->overlaid = view->overlaid;
    clip->layers = view->layers | PT_SHOW_GESTURES;
    clip->links = view->level.links;
    clip->buckets = view->level.buckets;
    clip->artwork_opacity = view->artwork_opacity;
    clip->area = (PtRect){0};
    if (!self->document->storyboard.clip)
        clip->theme = pt_theme_find(view->palette);
}

PtDocument *pt_workspace_stage(PtWorkspace *self, gboolean with_story, PtClip *clip)
{
    PtDocument *document = pt_document_copy(self->document);
    *clip = pt_clip_read(&document->storyboard, NULL);
    if (with_story && document->storyboard.cues->len > 0)
        return document;
    take_look(self, clip);
    g_array_set_size(document->storyboard.cues, 0);
    if (self->workshop.chase && self->playback.length > 0)
        pt_storyboard_take_keys(&document->storyboard, self->workshop.chase, self->playback.length);
    return document;
}

/* Of a camera, the end of its move, since at the start there is nothing to see. */
static double find_telling_moment(const PtReel *reel, guint cue)
{
    const PtTiming *timing = pt_reel_timing(reel, cue);
    return pt_storyboard_cue(&reel->storyboard, cue)->kind == PT_CUE_CAMERA ? timing->until
                                                                            : timing->seconds;
}

static void on_filmed(gpointer data)
{
    PtWorkspace *self = data;
    PtStudio *studio = &self->studio;
    const PtReel *reel = studio->filmer.film ? studio->filmer.film->reel : NULL;
    if (reel && studio->follows && studio->selected < reel->timings->len)
        studio->seconds = studio->picking ? pt_reel_timing(reel, studio->selected)->seconds
                                          : find_telling_moment(reel, studio->selected);
    studio->follows = FALSE;
    studio->seconds = reel ? MIN(studio->seconds, reel->duration) : studio->seconds;
    studio->playing &= reel != NULL;
    pt_workspace_changed(self, PT_CHANGED_STORY | PT_CHANGED_BUSY);
}

void pt_workspace_refilm(PtWorkspace *self)
{
    PtStudio *studio = &self->studio;
    if (studio->selected >= self->document->storyboard.cues->len) {
        studio->selected = PT_NO_CUE;
        studio->picking = FALSE;
    }
    if (!self->view.on_story) {
        pt_filmer_clear(&studio->filmer);
        return;
    }
    studio->filmer.made = on_filmed;
    studio->filmer.owner = self;
    PtDocument *document = pt_workspace_stage(self, TRUE, &studio->clip);
    pt_filmer_request(&studio->filmer, document, pt_workspace_get_heading(self),
                      &studio->clip.reel);
}

void pt_workspace_show_story(PtWorkspace *self, gboolean shown)
{
    if (shown == self->view.on_story)
        return;
    pt_workspace_stop_recording(self);
    const PtStoryboard *storyboard = &self->document->storyboard;
    if (shown && storyboard->cues->len > 0)
        pt_workspace_set_mode(self, pt_story_view_get_mode(pt_story_view_resolve(
                                        pt_clip_read(storyboard, NULL).reel.view, self->document)));
    if (shown && self->playback.playing)
        pt_playback_toggle(&self->playback);
    self->view.on_story = shown;
    self->view.pointed = PT_NO_PLACE;
    self->studio.playing = self->studio.picking = FALSE;
    pt_workspace_changed(self, PT_CHANGED_EVERYTHING);
}

PtStoryboard pt_workspace_copy_story(PtWorkspace *self)
{
    PtClip clip;
    g_autoptr(PtDocument) staged = pt_workspace_stage(self, TRUE, &clip);
    pt_clip_write(&clip, &staged->storyboard);
    return pt_storyboard_copy(&staged->storyboard);
}

void pt_workspace_set_story(PtWorkspace *self, const PtStoryboard *storyboard)
{
    if (self->document->storyboard.fault)
        pt_workspace_tell(self, _("The Storyboard Cannot Be Read"),
                          self->document->storyboard.fault);
    if (storyboard->cues->len > PT_MAX_CUES) {
        pt_workspace_tell(self, NULL, _("The storyboard is full"));
        return;
    }
    /* A diagnosis is of one edition of the document, so it has to be made again. */
    if (self->view.mode == PT_MODE_DIAGNOSE) {
        pt_workspace_edit(self, pt_command_set_storyboard(self->document, storyboard));
        return;
    }
    pt_workspace_end_stroke(self);
    if (!pt_history_do(self->history, pt_command_set_storyboard(self->document, storyboard)))
        return;
    self->edition++;
    self->searched_revision = pt_history_get_revision(self->history);
    pt_workspace_changed(self, PT_CHANGED_DOCUMENT | PT_CHANGED_FILE | PT_CHANGED_STORY |
                                   PT_CHANGED_BUSY);
}

void pt_workspace_retell_story(PtWorkspace *self)
{
    if (!self->view.on_story || self->document->storyboard.cues->len == 0)
        return;
    g_auto(PtStoryboard) storyboard = pt_workspace_copy_story(self);
    PtClip clip = pt_clip_read(&storyboard, NULL);
    clip.reel.view = views[self->view.mode];
    pt_clip_write(&clip, &storyboard);
    pt_workspace_set_story(self, &storyboard);
}

static void set_and_select(PtWorkspace *self, const PtStoryboard *storyboard, guint index)
{
    self->studio.selected = index;
    self->studio.follows = TRUE;
    self->studio.playing = FALSE;
    pt_workspace_set_story(self, storyboard);
    self->studio.follows = self->studio.filmer.running != NULL;
    pt_workspace_changed(self, PT_CHANGED_STORY);
}

void pt_workspace_add_cue(PtWorkspace *self, PtCue cue)
{
    if (self->tape.scribe) {
        cue.at = self->view.mode == PT_MODE_PLAY ? pt_playback_get_step(&self->playback) : 0;
        pt_workspace_record_cue(self, cue);
        return;
    }
    g_auto(PtStoryboard) storyboard = pt_workspace_copy_story(self);
    /* The film that shows will do, even if a caption has just been retyped. */
    const PtFilm *film = self->studio.filmer.film;
    film = film && film->reel->timings->len == storyboard.cues->len ? film : NULL;
    cue.at = self->view.on_story ? 0 : pt_playback_get_step(&self->playback);
    self->studio.picking = pt_cue_types[cue.kind].value == PT_CUE_TAKES_PLACES && !cue.places;
    set_and_select(self, &storyboard,
                   film ? pt_reel_insert_cue(film->reel, &storyboard, cue, self->studio.seconds)
                        : pt_storyboard_insert_by_step(&storyboard, &cue));
}

const PtCue *pt_workspace_get_cue(PtWorkspace *self)
{
    const PtStoryboard *storyboard = &self->document->storyboard;
    return self->studio.selected < storyboard->cues->len
               ? pt_storyboard_cue(storyboard, self->studio.selected)
               : NULL;
}

void pt_workspace_select_cue(PtWorkspace *self, guint index)
{
    PtStudio *studio = &self->studio;
    const PtFilm *film = pt_filmer_get_current(&studio->filmer);
    studio->selected = index < self->document->storyboard.cues->len ? index : PT_NO_CUE;
    studio->picking = FALSE;
    studio->follows = !film;
    pt_workspace_seek_story(self, film && index < film->reel->timings->len
                                      ? find_telling_moment(film->reel, index)
                                      : studio->seconds);
}

void pt_workspace_set_cue(PtWorkspace *self, const PtCue *cue)
{
    g_auto(PtStoryboard) storyboard = pt_workspace_copy_story(self);
    if (!pt_workspace_get_cue(self))
        return;
    *pt_storyboard_cue(&storyboard, self->studio.selected) = *cue;
    set_and_select(self, &storyboard, self->studio.selected);
}

void pt_workspace_move_cue(PtWorkspace *self, double seconds)
{
    const PtFilm *film = pt_filmer_get_current(&self->studio.filmer);
    g_auto(PtStoryboard) storyboard = pt_workspace_copy_story(self);
    if (film && pt_workspace_get_cue(self))
        set_and_select(self, &storyboard,
                       pt_reel_move_cue(film->reel, &storyboard, self->studio.selected,
                                        CLAMP(seconds, 0, film->reel->duration)));
}

void pt_workspace_remove_cue(PtWorkspace *self)
{
    g_auto(PtStoryboard) storyboard = pt_workspace_copy_story(self);
    if (!pt_workspace_get_cue(self))
        return;
    pt_storyboard_remove(&storyboard, self->studio.selected);
    set_and_select(self, &storyboard, PT_NO_CUE);
}

void pt_workspace_seek_story(PtWorkspace *self, double seconds)
{
    const PtFilm *film = self->studio.filmer.film;
    self->studio.seconds = film ? CLAMP(seconds, 0, film->reel->duration) : 0;
    self->studio.playing = FALSE;
    pt_workspace_changed(self, PT_CHANGED_STORY);
}

void pt_workspace_toggle_story(PtWorkspace *self)
{
    PtStudio *studio = &self->studio;
    if (studio->filmer.film && studio->seconds >= studio->filmer.film->reel->duration)
        studio->seconds = 0;
    studio->playing = !studio->playing && (studio->filmer.film || studio->filmer.running);
    studio->picking = FALSE;
    pt_workspace_changed(self, PT_CHANGED_STORY);
}

void pt_workspace_advance_story(PtWorkspace *self, double seconds)
{
    PtStudio *studio = &self->studio;
    if (!studio->filmer.film || !studio->playing)
        return;
    const PtReel *reel = studio->filmer.film->reel;
    const double stop =
        self->view.presenting ? pt_reel_find_bookmark(reel, studio->seconds, 1) : reel->duration;
    studio->seconds += seconds;
    if (studio->seconds >= stop)
        pt_workspace_seek_story(self, stop);
    else
        pt_workspace_changed(self, PT_CHANGED_PHASE);
}

void pt_workspace_go_to_bookmark(PtWorkspace *self, int direction)
{
    const PtStoryboard *storyboard = &self->document->storyboard;
    const PtFilm *film = self->studio.filmer.film;
    const guint32 step = pt_playback_get_step(&self->playback);
    if (film && direction > 0 && self->view.presenting && !self->studio.playing &&
        pt_storyboard_count(storyboard, PT_CUE_BOOKMARK) == 0)
        pt_workspace_toggle_story(self);
    else if (film)
        pt_workspace_seek_story(self,
                                pt_reel_find_bookmark(film->reel, self->studio.seconds, direction));
    if (self->view.on_story)
        return;
    pt_playback_seek(&self->playback, pt_storyboard_count(storyboard, PT_CUE_BOOKMARK) > 0
                                          ? pt_storyboard_find_bookmark(storyboard, step, direction)
                                          : (double)step + direction);
    pt_workspace_changed(self, PT_CHANGED_PLAYBACK);
}
