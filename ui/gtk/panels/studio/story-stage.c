#include "ui/gtk/panels/studio/story-stage.h"

#include "core/base/words.h"
#include "core/story/spots.h"
#include "ui/gtk/common/screen.h"
#include "ui/gtk/window/workspace-story.h"

#define LEAST_DRAG 6 /* pixels */
#define LONGEST_TICK_SECONDS 0.25

struct _PtStoryStage {
    PtPanel parent;
    PtScreen *screen;
    GtkLabel *note;
    const PtFilm *loaded; /* the screen holds it */
    gboolean fills;
    guint tick;
    gint64 last_frame;
};

G_DEFINE_FINAL_TYPE(PtStoryStage, pt_story_stage, PT_TYPE_PANEL)

static gboolean on_tick(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    PtStoryStage *self = PT_STORY_STAGE(widget);
    const gint64 now = gdk_frame_clock_get_frame_time(clock);
    const double seconds =
        self->last_frame > 0 ? (double)(now - self->last_frame) / G_USEC_PER_SEC : 0;
    self->last_frame = now;
    pt_workspace_advance_story(pt_panel_get_workspace(self), MIN(seconds, LONGEST_TICK_SECONDS));
    return G_SOURCE_CONTINUE;
}

static void follow_playing(PtStoryStage *self, gboolean playing)
{
    if (playing && !self->tick) {
        self->last_frame = 0;
        self->tick = gtk_widget_add_tick_callback(GTK_WIDGET(self), on_tick, NULL, NULL);
    } else if (!playing && self->tick) {
        gtk_widget_remove_tick_callback(GTK_WIDGET(self), self->tick);
        self->tick = 0;
    }
}

static const char *get_hint(const PtCue *cue, const PtWorld *world)
{
    const guint most = pt_cue_types[cue->kind].most_places;
    if (cue->kind == PT_CUE_CAMERA)
        return _("Drag a box around what the camera is to show");
    if (pt_world_as_level(world) && cue->kind >= PT_CUE_BLOCK && cue->kind <= PT_CUE_PAINT)
        return cue->kind == PT_CUE_OPEN ? _("Click the platform to take away")
                                        : _("Drag out the new platform");
    return most == 1   ? _("Click a place")
           : most == 2 ? _("Click the two nodes")
                       : _("Click places to add or remove them, or drag a box. Esc when done");
}

static void update(PtPanel *panel, PtChanges changes)
{
    PtStoryStage *self = PT_STORY_STAGE(panel);
    PtWorkspace *workspace = pt_panel_get_workspace(self);
    const PtStudio *studio = pt_workspace_get_studio(workspace);
    const PtView *view = pt_workspace_get_view(workspace);
    const PtFilm *film = studio->filmer.film;
    if (!(changes & (PT_CHANGED_STORY | PT_CHANGED_PHASE | PT_CHANGED_DOCUMENT)))
        return;
    if (film != self->loaded || view->presenting != self->fills)
        pt_screen_load(self->screen, film, &studio->clip, view->presenting);
    self->loaded = film;
    self->fills = view->presenting;
    if (film) {
        PtShot shot = pt_reel_look(film->reel, studio->seconds);
        shot.at_rest = !studio->playing;
        pt_screen_show(self->screen, &shot);
    }
    if (changes == PT_CHANGED_PHASE)
        return;
    follow_playing(self, studio->playing);
    const PtCue *cue = studio->picking ? pt_workspace_get_cue(workspace) : NULL;
    const char *note =
        cue ? get_hint(cue, pt_workspace_get_document(workspace)->world) : studio->filmer.fault;
    gtk_widget_set_visible(GTK_WIDGET(self->note), note != NULL);
    gtk_widget_set_valign(GTK_WIDGET(self->note), film ? GTK_ALIGN_START : GTK_ALIGN_CENTER);
    pt_label_take(self->note, g_strdup(note ? note : ""));
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self->screen), cue ? "crosshair" : NULL);
}

/* Returns whether the cue has all the places that it can take. */
static gboolean toggle_place(PtCue *cue, const char *place, gboolean replaces)
{
    const guint most = pt_cue_types[cue->kind].most_places;
    g_auto(GStrv) old = pt_cue_list_places(cue);
    g_autoptr(GPtrArray) places = g_ptr_array_new();
    const gboolean starts_over = replaces || (most > 0 && g_strv_length(old) >= most);
    for (char **each = old; !starts_over && *each; each++) {
        if (!g_str_equal(*each, place))
            g_ptr_array_add(places, *each);
    }
    if (starts_over || places->len == g_strv_length(old))
        g_ptr_array_add(places, (gpointer)place);
    pt_cue_set_places(cue, (const char *const *)places->pdata, places->len);
    return replaces || places->len == most;
}

static void pick(PtWorkspace *workspace, PtPoint from, PtPoint to, gboolean is_box)
{
    PtStudio *studio = pt_workspace_get_studio(workspace);
    const PtWorld *world = pt_workspace_get_document(workspace)->world;
    PtCue cue = *pt_workspace_get_cue(workspace);
    const gboolean is_camera = cue.kind == PT_CUE_CAMERA;
    const char *place = pt_spot_spell(world, to);
    is_box &= pt_cue_types[cue.kind].most_places == 0;
    if (is_box ? !(is_camera ? pt_cue_frame_area : pt_cue_fill_area)(&cue, world,
                                                                     pt_rect_between(from, to))
               : !place) {
        pt_workspace_tell(workspace, NULL,
                          is_box ? _("That box holds no place, or too many")
                                 : _("There is no place there"));
        return;
    }
    studio->picking =
        !is_box &&
        !toggle_place(&cue, place, is_camera || (pt_world_as_level(world) && pt_cue_edits(&cue)));
    pt_workspace_set_cue(workspace, &cue);
}

static gboolean is_picking(PtStoryStage *self)
{
    PtWorkspace *workspace = pt_panel_get_workspace(self);
    return pt_workspace_get_studio(workspace)->picking && pt_workspace_get_cue(workspace);
}

static void on_drag_begun(PtStoryStage *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->screen));
}

static void on_dragged(GtkGestureDrag *drag, double dx, double dy, PtStoryStage *self)
{
    PtPoint from;
    gtk_gesture_drag_get_start_point(drag, &from.x, &from.y);
    if (is_picking(self) && hypot(dx, dy) >= LEAST_DRAG)
        pt_screen_set_band(self->screen,
                           pt_rect_between(from, (PtPoint){from.x + dx, from.y + dy}));
}

static void on_drag_ended(GtkGestureDrag *drag, double dx, double dy, PtStoryStage *self)
{
    PtPoint start;
    PtPoint from;
    PtPoint to;
    gtk_gesture_drag_get_start_point(drag, &start.x, &start.y);
    pt_screen_set_band(self->screen, (PtRect){0});
    const gboolean picked = is_picking(self);
    if (picked && pt_screen_unproject(self->screen, start, &from) &&
        pt_screen_unproject(self->screen, (PtPoint){start.x + dx, start.y + dy}, &to))
        pick(pt_panel_get_workspace(self), from, to, hypot(dx, dy) >= LEAST_DRAG);
    if (!picked && !pt_workspace_get_view(pt_panel_get_workspace(self))->presenting)
        pt_workspace_tell(pt_panel_get_workspace(self), NULL,
                          _("This is the clip. To change the map, turn to the Edit page"));
    if (picked && !is_picking(self))
        gtk_widget_activate_action(GTK_WIDGET(self), "win.edit-cue", NULL);
}

static gboolean on_key(PtStoryStage *self, guint key, guint code, GdkModifierType state)
{
    PtWorkspace *workspace = pt_panel_get_workspace(self);
    PtStudio *studio = pt_workspace_get_studio(workspace);
    if (pt_workspace_get_view(workspace)->presenting)
        return FALSE;
    if (key == GDK_KEY_Delete || key == GDK_KEY_BackSpace) {
        pt_workspace_remove_cue(workspace);
    } else if (key == GDK_KEY_Escape) {
        studio->selected = studio->picking ? studio->selected : PT_NO_CUE;
        studio->picking = FALSE;
        pt_workspace_changed(workspace, PT_CHANGED_STORY);
    } else if (key == GDK_KEY_Down) {
        pt_workspace_select_cue(workspace, studio->selected + 1);
    } else if (key == GDK_KEY_Up) {
        pt_workspace_select_cue(
            workspace,
            MIN(studio->selected, pt_workspace_get_document(workspace)->storyboard.cues->len) - 1);
    } else {
        return FALSE;
    }
    return TRUE;
}

static gboolean grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(PT_STORY_STAGE(widget)->screen));
}

static void pt_story_stage_class_init(PtStoryStageClass *klass)
{
    PT_PANEL_CLASS(klass)->update = update;
    GTK_WIDGET_CLASS(klass)->grab_focus = grab_focus;
}

static void pt_story_stage_init(PtStoryStage *self)
{
    self->screen = g_object_new(PT_TYPE_SCREEN, "name", "screen", "focusable", TRUE, NULL);
    self->note = g_object_new(GTK_TYPE_LABEL, "name", "story-note", "wrap", TRUE, "halign",
                              GTK_ALIGN_CENTER, "can-target", FALSE, "css-classes",
                              (const char *[]){"canvas-note", NULL}, NULL);
    pt_widget_set_label(self->screen, _("Clip"));
    GtkWidget *overlay = g_object_new(GTK_TYPE_OVERLAY, "child", self->screen, NULL);
    gtk_overlay_add_overlay(GTK_OVERLAY(overlay), GTK_WIDGET(self->note));
    adw_bin_set_child(ADW_BIN(self), overlay);

    GtkGesture *drag = gtk_gesture_drag_new();
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begun), self);
    g_signal_connect(drag, "drag-update", G_CALLBACK(on_dragged), self);
    g_signal_connect(drag, "drag-end", G_CALLBACK(on_drag_ended), self);
    gtk_widget_add_controller(GTK_WIDGET(self->screen), GTK_EVENT_CONTROLLER(drag));
    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
}
