/* Showing and playing the storyboard's clip, and presenting. */
#include "ui/editor/story.h"

#include "ui/editor/editor-private.h"

const PtStoryState *pt_editor_get_story(const PtEditor *self)
{
    return &self->story;
}

PtDocument *pt_editor_prepare_clip(const PtEditor *self, gboolean with_story, PtClip *clip)
{
    const PtDisplay *display = &self->display;
    PtDocument *document = pt_document_copy(self->document);
    *clip = pt_clip_read(&document->storyboard, NULL);
    if (with_story && document->storyboard.cues->len > 0)
        return document;

    clip->timeline.view = display->view;
    clip->timeline.survey = display->survey;
    clip->timeline.by_rings = self->playback.rings != NULL;
    clip->appearance = display->appearance;
    clip->appearance.layers |= PT_SHOW_GESTURES;
    clip->area = (PtRect){0};
    if (!document->storyboard.clip)
        clip->theme = pt_theme_find(display->style.palette);
    g_array_set_size(document->storyboard.cues, 0);
    if (self->evaluation->chase && self->playback.length > 0)
        pt_storyboard_take_keys(&document->storyboard, self->evaluation->chase,
                                self->playback.length);
    return document;
}

double pt_timeline_find_telling_moment(const PtClipTimeline *timeline, guint cue)
{
    const PtTiming *timing = pt_timeline_timing(timeline, cue);
    return pt_storyboard_cue(&timeline->storyboard, cue)->kind == PT_CUE_CAMERA ? timing->until
                                                                                : timing->seconds;
}

static void on_loaded(gpointer data)
{
    PtEditor *self = data;
    PtStoryState *story = &self->story;
    const PtClipTimeline *timeline = story->loader.assets ? story->loader.assets->timeline : NULL;
    if (timeline && story->follows && story->selected < timeline->timings->len)
        story->seconds = story->picking
                             ? pt_timeline_timing(timeline, story->selected)->seconds
                             : pt_timeline_find_telling_moment(timeline, story->selected);
    story->follows = FALSE;
    story->seconds = timeline ? MIN(story->seconds, timeline->duration) : story->seconds;
    story->playing &= timeline != NULL;
    pt_editor_notify(self, PT_CHANGED_STORY);
}

static void reset(PtEditor *self)
{
    if (self->story.loader.editor)
        pt_clip_loader_clear(&self->story.loader);
    self->story = (PtStoryState){{self, on_loaded, self}, .selected = PT_NO_CUE};
}

static void follow_document(PtEditor *self, PtChanges changes)
{
    PtStoryState *story = &self->story;
    if (!(changes & PT_CHANGED_DOCUMENT))
        return;
    if (story->selected >= self->document->storyboard.cues->len) {
        story->selected = PT_NO_CUE;
        story->picking = FALSE;
    }
    if (!self->display.on_story) {
        pt_clip_loader_clear(&story->loader);
        return;
    }
    PtDocument *document = pt_editor_prepare_clip(self, TRUE, &story->clip);
    pt_clip_loader_request(&story->loader, document, pt_editor_get_heading(self),
                           &story->clip.timeline);
}

const PtObserver pt_story_observer = {.unloading = reset, .changed = follow_document};

void pt_editor_show_story(PtEditor *self, gboolean shown)
{
    if (shown == self->display.on_story)
        return;
    pt_editor_commit(self);
    pt_editor_stop_recording(self);
    const PtStoryboard *storyboard = &self->document->storyboard;
    if (shown && storyboard->cues->len > 0)
        pt_editor_set_view(
            self, pt_view_resolve(pt_clip_read(storyboard, NULL).timeline.view, self->document));
    if (shown && self->playback.playing)
        pt_playback_toggle(&self->playback);
    self->display.on_story = shown;
    self->display.pointed = PT_NO_PLACE;
    self->story.playing = self->story.picking = FALSE;
    self->display.on_start_page = FALSE;
    pt_editor_notify(self, PT_CHANGED_EVERYTHING);
    pt_editor_request(self, PT_REQUEST_FOCUS_CANVAS, NULL);
}

void pt_editor_seek_story(PtEditor *self, double seconds)
{
    const PtClipAssets *assets = self->story.loader.assets;
    self->story.seconds = assets ? CLAMP(seconds, 0, assets->timeline->duration) : 0;
    self->story.playing = FALSE;
    pt_editor_notify(self, PT_CHANGED_STORY);
}

void pt_editor_toggle_story(PtEditor *self)
{
    PtStoryState *story = &self->story;
    if (story->loader.assets && story->seconds >= story->loader.assets->timeline->duration)
        story->seconds = 0;
    story->playing =
        !story->playing && (story->loader.assets || pt_clip_loader_is_busy(&story->loader));
    story->picking = FALSE;
    pt_editor_notify(self, PT_CHANGED_STORY);
}

void pt_editor_advance_story(PtEditor *self, double seconds)
{
    PtStoryState *story = &self->story;
    if (!story->loader.assets || !story->playing)
        return;
    const PtClipTimeline *timeline = story->loader.assets->timeline;
    const double stop = self->display.presenting
                            ? pt_timeline_find_bookmark(timeline, story->seconds, 1)
                            : timeline->duration;
    story->seconds += seconds;
    if (story->seconds >= stop)
        pt_editor_seek_story(self, stop);
    else
        pt_editor_notify(self, PT_CHANGED_PHASE);
}

/* Without bookmarks, the timeline moves by a step, and a presented clip plays. */
static void go_to_bookmark(PtEditor *self, int direction)
{
    const PtStoryboard *storyboard = &self->document->storyboard;
    const PtClipAssets *assets = self->story.loader.assets;
    const gboolean has_bookmarks = pt_storyboard_count(storyboard, PT_CUE_BOOKMARK) > 0;
    const guint32 step = pt_playback_get_step(&self->playback);
    if (!self->display.on_story)
        pt_editor_seek(self, has_bookmarks
                                 ? pt_storyboard_find_bookmark(storyboard, step, direction)
                                 : (double)step + direction);
    else if (assets && direction > 0 && self->display.presenting && !self->story.playing &&
             !has_bookmarks)
        pt_editor_toggle_story(self);
    else if (assets)
        pt_editor_seek_story(
            self, pt_timeline_find_bookmark(assets->timeline, self->story.seconds, direction));
}

static gboolean has_story(const PtEditor *self)
{
    return pt_storyboard_tells_story(&self->document->storyboard);
}

void pt_editor_play_any_story(PtEditor *self)
{
    pt_editor_show_story(self, has_story(self));
    if (has_story(self) && self->display.style.animates)
        pt_editor_toggle_story(self);
}

void pt_editor_set_presenting(PtEditor *self, gboolean presenting)
{
    PtDisplay *display = &self->display;
    PtPlayback *playback = &self->playback;
    if (presenting == display->presenting)
        return;
    pt_editor_commit(self);
    if (presenting)
        display->was_on_story = display->on_story;
    display->presenting = presenting;
    display->spotlight = display->on_start_page = FALSE;
    pt_editor_show_story(self, presenting ? has_story(self) && !self->recorder.recorder
                                          : display->was_on_story);
    if (presenting && !display->on_story && !playback->in_frames &&
        playback->time >= playback->length)
        pt_playback_seek(playback, 0);
    pt_editor_refit(self);
    pt_editor_notify(self, PT_CHANGED_EVERYTHING & ~PT_CHANGED_DOCUMENT);
    pt_editor_request(self, PT_REQUEST_FOCUS_CANVAS, NULL);
    if (presenting)
        pt_editor_toast(
            self,
            _("Page Down: next · Space: play · Ctrl+L: spotlight · Ctrl+K: keys · Esc: leave"));
}

/* Its order would give Predict's answer away. */
static gboolean can_present_frontier(const PtEditor *self)
{
    return self->display.presenting && !self->quiz.active;
}

static void present(PtEditor *self)
{
    pt_editor_set_presenting(self, !self->display.presenting);
}

static gboolean is_presenting(const PtEditor *self)
{
    return self->display.presenting;
}

static void toggle_keys(PtEditor *self)
{
    self->display.shows_keys = !self->display.shows_keys;
    pt_editor_tell(self, NULL,
                   self->display.shows_keys ? _("Keys are shown") : _("Keys are hidden"));
}

static void add_bookmark(PtEditor *self)
{
    pt_editor_add_cue(self, PT_CUE_BOOKMARK);
    if (!self->display.on_story)
        pt_editor_toast(self, _("Bookmark added"));
}

static void select_neighbour(PtEditor *self, int direction)
{
    const guint length = self->document->storyboard.cues->len;
    pt_editor_select_cue(
        self, direction > 0 ? self->story.selected + 1 : MIN(self->story.selected, length) - 1,
        FALSE);
}

/* Stops picking or, failing that, lets go of the cue. */
static void let_go_of_cue(PtEditor *self)
{
    if (!self->story.picking)
        self->story.selected = PT_NO_CUE;
    self->story.picking = FALSE;
    pt_editor_notify(self, PT_CHANGED_STORY);
}

static void begin_export(PtEditor *self)
{
    const gboolean plays_file = self->display.shown == PT_VIEW_AGENTS
                                    ? self->agents.plan != NULL
                                    : self->trace.log && pt_display_searches(&self->display);
    if (plays_file && !self->display.on_story) {
        pt_editor_tell(self, _("Cannot Export This"),
                       _("An export shows the document’s own searches and agents. Close the trace "
                         "or the plan first."));
        return;
    }
    pt_editor_commit(self);
    pt_editor_stop_recording(self);
    pt_editor_request(self, PT_REQUEST_EXPORT_DIALOG, NULL);
}

const PtEditorAction pt_story_actions[] = {
    {"present", present},
    {"spotlight", .is_enabled = is_presenting, PT_STATE(display.spotlight),
     .changes = PT_CHANGED_VIEW},
    {"present-frontier", .is_enabled = can_present_frontier, PT_STATE(display.presents_frontier),
     .changes = PT_CHANGED_PAGE},
    {"present-code", .is_enabled = is_presenting, PT_STATE(display.presents_code),
     .changes = PT_CHANGED_PAGE},
    {"show-keys", toggle_keys, is_presenting},
    {"bookmark", add_bookmark, .commits = TRUE},
    {"previous-bookmark", .choose = go_to_bookmark, .value = -1},
    {"next-bookmark", .choose = go_to_bookmark, .value = 1},
    {"previous-cue", .choose = select_neighbour, .value = -1},
    {"next-cue", .choose = select_neighbour, .value = 1},
    {"let-go-of-cue", let_go_of_cue},
    {"remove-cue", pt_editor_remove_cue},
    {"clear-cues", pt_editor_clear_cues},
    {"export", begin_export, pt_editor_may_publish},
    {NULL},
};
