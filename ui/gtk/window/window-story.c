/* The Story page, recording and presenting. */
#include "core/base/words.h"
#include "ui/gtk/panels/studio/export-dialog.h"
#include "ui/gtk/window/window-private.h"
#include "ui/gtk/window/workspace-story.h"
#include "ui/gtk/window/workspace-teaching.h"

static PtView *get_view(PtWindow *self)
{
    return pt_workspace_get_view(self->workspace);
}

static gboolean is_on_story_page(PtWindow *self)
{
    return g_strcmp0(gtk_stack_get_visible_child_name(self->pages), "story") == 0;
}

static void focus_stage(PtWindow *self)
{
    gtk_widget_grab_focus(gtk_stack_get_visible_child(self->stages));
}

static void show_story(PtWindow *self, gboolean shown)
{
    pt_window_commit_typing(self);
    pt_workspace_show_story(self->workspace, shown);
    gtk_stack_set_visible_child_name(self->stages, shown ? "story" : "canvas");
    focus_stage(self);
}

static void on_page_turned(PtWindow *self)
{
    if (self->workspace && is_on_story_page(self) != get_view(self)->on_story)
        show_story(self, is_on_story_page(self));
}

/* Bookmarks alone leave the presenter free to edit the map. */
static gboolean has_story(PtWindow *self)
{
    const PtStoryboard *storyboard = &pt_workspace_get_document(self->workspace)->storyboard;
    return storyboard->cues->len > pt_storyboard_count(storyboard, PT_CUE_BOOKMARK);
}

void pt_window_play_any_story(PtWindow *self)
{
    if (has_story(self) || is_on_story_page(self))
        gtk_stack_set_visible_child_name(self->pages, has_story(self) ? "story" : "explain");
    if (has_story(self) && adw_get_enable_animations(GTK_WIDGET(self)))
        pt_workspace_toggle_story(self->workspace);
}

static void set_presenting(PtWindow *self, gboolean presenting)
{
    PtView *view = get_view(self);
    if (presenting == view->presenting)
        return;
    pt_window_commit_typing(self);
    self->had_sidebar = presenting ? gtk_widget_get_visible(self->sidebar) : self->had_sidebar;
    view->presenting = presenting;
    view->spotlight = FALSE;
    gtk_widget_set_visible(self->header, !presenting);
    gtk_widget_set_visible(self->sidebar, !presenting && self->had_sidebar);
    pt_widget_set_class(self, "presenting", presenting);
    (presenting ? gtk_window_fullscreen : gtk_window_unfullscreen)(GTK_WINDOW(self));
    const gboolean records = pt_workspace_get_recorded(self->workspace) >= 0;
    show_story(self, presenting ? has_story(self) && !records : is_on_story_page(self));
    PtPlayback *playback = pt_workspace_get_playback(self->workspace);
    if (presenting && !view->on_story && !playback->in_frames && playback->time >= playback->length)
        pt_playback_seek(playback, 0);
    pt_workspace_changed(self->workspace, PT_CHANGED_EVERYTHING & ~PT_CHANGED_DOCUMENT);
    if (presenting)
        pt_window_toast(
            self,
            _("Page Down: next · Space: play · Ctrl+L: spotlight · Ctrl+K: keys · Esc: leave"));
}

static void on_fullscreen_changed(PtWindow *self)
{
    if (self->workspace && !gtk_window_is_fullscreen(GTK_WINDOW(self)))
        set_presenting(self, FALSE);
}

static gboolean on_key(PtWindow *self, guint key, guint code, GdkModifierType state)
{
    GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(self));
    if (key != GDK_KEY_Escape || !get_view(self)->presenting || GTK_IS_EDITABLE(focus) ||
        pt_workspace_is_in_stroke(self->workspace))
        return FALSE;
    set_presenting(self, FALSE);
    return TRUE;
}

static void present(PtWindow *self)
{
    set_presenting(self, !get_view(self)->presenting);
}

static void toggle_spotlight(PtWindow *self)
{
    get_view(self)->spotlight = get_view(self)->presenting && !get_view(self)->spotlight;
    pt_workspace_changed(self->workspace, PT_CHANGED_VIEW);
}

static void toggle_keys(PtWindow *self)
{
    if (!get_view(self)->presenting)
        return;
    get_view(self)->shows_keys = !get_view(self)->shows_keys;
    pt_window_toast(self, get_view(self)->shows_keys ? _("Keys are shown") : _("Keys are hidden"));
}

static void record(PtWindow *self)
{
    pt_window_commit_typing(self);
    if (pt_workspace_get_recorded(self->workspace) >= 0) {
        pt_workspace_stop_recording(self->workspace);
        gtk_stack_set_visible_child_name(self->pages, "story");
        return;
    }
    const gboolean replaces = pt_workspace_get_document(self->workspace)->storyboard.cues->len > 0;
    gtk_stack_set_visible_child_name(self->pages, "explain");
    show_story(self, FALSE);
    pt_workspace_start_recording(self->workspace);
    if (replaces)
        pt_window_toast(self, _("This will replace the storyboard. Undo brings that back"));
}

static void add_bookmark(PtWindow *self)
{
    PtCue cue = pt_cue_new(PT_CUE_BOOKMARK, 0);
    cue.text = g_intern_static_string("");
    pt_window_commit_typing(self);
    pt_workspace_add_cue(self->workspace, cue);
    if (!get_view(self)->on_story)
        pt_window_toast(self, _("Bookmark added"));
}

static void go_to_previous(PtWindow *self)
{
    pt_workspace_go_to_bookmark(self->workspace, -1);
}

static void go_to_next(PtWindow *self)
{
    pt_workspace_go_to_bookmark(self->workspace, 1);
}

static void edit_cue(PtWindow *self)
{
    pt_cue_panel_begin(self->cue_panel);
}

static void show_export(PtWindow *self)
{
    if (pt_workspace_plays_a_file(self->workspace)) {
        pt_workspace_tell(self->workspace, _("Cannot Export This"),
                          _("An export shows the document’s own searches and agents. Close the "
                            "trace or the plan first."));
        return;
    }
    pt_window_commit_typing(self);
    pt_workspace_stop_recording(self->workspace);
    pt_export_dialog_show(GTK_WINDOW(self), self->workspace, pt_window_get_nearby_path(self));
}

void pt_window_add_story_actions(PtWindow *self)
{
    static const PtWindowAction actions[] = {
        {"present", present},          {"spotlight", toggle_spotlight},
        {"show-keys", toggle_keys},    {"record", record},
        {"bookmark", add_bookmark},    {"previous-bookmark", go_to_previous},
        {"next-bookmark", go_to_next}, {"edit-cue", edit_cue},
        {"export", show_export},       {NULL},
    };
    pt_window_install_actions(self, actions);
    g_signal_connect_object(self->pages, "notify::visible-child", G_CALLBACK(on_page_turned), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect(self, "notify::fullscreened", G_CALLBACK(on_fullscreen_changed), NULL);
    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
    pt_spotlight_listen(self->spotlight, GTK_WIDGET(self));
}
