#include "ui/gtk/window/window.h"

#include "ui/editor/files.h"
#include "ui/editor/forms/forms.h"
#include "ui/editor/teaching.h"
#include "ui/gtk/common/dialogs.h"
#include "ui/gtk/common/widgets.h"
#include "ui/gtk/window/window-private.h"

/* A file that opens within this time is the first thing that the window shows. */
#define PRESENT_WITHIN_MS 250

#define USUAL_DPI 96
#define LEAST_LARGE_TEXT 1.1 /* a screen may just report a little more */

#define TREE_SHARE 0.4 /* of the height, until it is dragged */
#define LEAST_STAGE_HEIGHT 480

G_DEFINE_FINAL_TYPE(PtWindow, pt_window, ADW_TYPE_APPLICATION_WINDOW)

static void show_start_page(PtWindow *self, gboolean shown)
{
    if (shown == (gtk_stack_get_visible_child(self->fronts) == GTK_WIDGET(self->start_page)))
        return;
    gtk_stack_set_visible_child_name(self->fronts, shown ? "start" : "work");
    if (shown)
        pt_start_page_open(self->start_page);
    else
        gtk_widget_grab_focus(gtk_stack_get_visible_child(self->stages));
}

static void show_inspector(PtWindow *self, const PtDisplay *display)
{
    const gboolean searches = display->view == PT_VIEW_SEARCH && !display->on_story;
    const gboolean predicts = pt_editor_get_quiz(self->editor)->active;
    pt_set_visible(self->inspector, pt_editor_shows_inspector(self->editor));
    pt_set_visible(self->canvas_panels, !display->on_story);
    pt_set_visible(self->studio_panels, display->on_story);
    pt_set_visible(self->presented,
                   display->presenting && searches &&
                       ((display->presents_frontier && !predicts) || display->presents_code));

    const guint subject = pt_editor_get_subject(self->editor);
    if (subject != self->subject)
        gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller), 0);
    self->subject = subject;
}

static void show_layout(PtWindow *self, const PtDisplay *display)
{
    show_inspector(self, display);
    pt_set_visible(self->top_bar,
                   !pt_display_is_bare(display) && !pt_editor_is_guided(self->editor));
    pt_set_visible(self->modes, !pt_editor_get_lesson_step(self->editor));
    pt_set_visible(self->footer, !pt_display_is_bare(display));
    gtk_stack_set_visible_child_name(self->stages, display->on_story ? "story" : "canvas");
    pt_set_visible(self->play_view,
                   pt_view_suits(PT_VIEW_CHASE, pt_editor_get_document(self->editor)->world));
    show_start_page(self, display->on_start_page);
    /* A lesson may show the tree before the stage has a size. */
    const int height = gtk_widget_get_height(GTK_WIDGET(self->stage));
    if (display->with_tree != self->has_tree)
        gtk_paned_set_position(
            self->stage, (int)((1 - TREE_SHARE) * (height > 0 ? height : LEAST_STAGE_HEIGHT)));
    self->has_tree = display->with_tree;
    if (display->presenting != gtk_widget_has_css_class(GTK_WIDGET(self), "presenting")) {
        pt_widget_set_class(self, "presenting", display->presenting);
        pt_set_visible(self->header, !display->presenting);
        if (!display->presenting)
            pt_set_visible(self->toast, FALSE);
        (display->presenting ? gtk_window_fullscreen : gtk_window_unfullscreen)(GTK_WINDOW(self));
    }
}

static void on_changed(gpointer data, PtChanges changes)
{
    PtWindow *self = data;
    pt_ticker_run(&self->ticker, pt_editor_is_moving(self->editor));
    if (changes == PT_CHANGED_PHASE)
        return;
    pt_window_update_actions(self);
    show_layout(self, pt_editor_get_display(self->editor));
    /* The subtitle may compare the whole map with its source, so it waits for the end of a stroke.
     */
    if (!(changes & PT_CHANGED_FILE) || pt_editor_is_in_stroke(self->editor))
        return;
    const gboolean modified = pt_editor_has_unsaved_work(self->editor);
    g_autofree char *title =
        g_strconcat(pt_editor_get_title(self->editor), modified ? " •" : "", NULL);
    g_autofree char *description = pt_editor_describe_document(self->editor);
    g_autofree char *window_title = g_strconcat(title, " – Pathtide", NULL);
    adw_window_title_set_title(self->heading, title);
    adw_window_title_set_subtitle(self->heading, description);
    if (g_strcmp0(gtk_window_get_title(GTK_WINDOW(self)), window_title) != 0)
        gtk_window_set_title(GTK_WINDOW(self), window_title);
}

static void follow_style(PtWindow *self)
{
    if (!self->editor)
        return;
    AdwStyleManager *style = adw_style_manager_get_default();
    pt_widget_set_class(self, "dark", adw_style_manager_get_dark(style));
    int dpi = 0;
    g_object_get(gtk_widget_get_settings(GTK_WIDGET(self)), "gtk-xft-dpi", &dpi, NULL);
    const double text_scale = dpi / (USUAL_DPI * 1024.0);
    pt_editor_set_style(self->editor,
                        (PtStyle){pt_palette_get(adw_style_manager_get_dark(style),
                                                 adw_style_manager_get_high_contrast(style)),
                                  text_scale < LEAST_LARGE_TEXT ? 1 : fmin(text_scale, 2),
                                  adw_get_enable_animations(GTK_WIDGET(self))});
}

static void advance(gpointer window, double seconds)
{
    if (PT_WINDOW(window)->editor)
        pt_editor_advance(PT_WINDOW(window)->editor, seconds);
}

static void on_fullscreen_changed(PtWindow *self)
{
    if (self->editor && !gtk_window_is_fullscreen(GTK_WINDOW(self)))
        pt_editor_set_presenting(self->editor, FALSE);
}

static void on_activity_changed(PtWindow *self)
{
    if (self->editor && gtk_window_is_active(GTK_WINDOW(self)))
        pt_editor_check_file(self->editor);
}

void pt_window_open(PtWindow *self, GFile *file)
{
    g_autofree char *path = g_file_get_path(file);
    if (path) {
        pt_editor_open(self->editor, path);
        return;
    }
    pt_window_reveal(self);
    pt_dialog_tell(GTK_WINDOW(self), _("Could Not Open the File"),
                   _("Pathtide opens files on this computer. Download it first."));
}

static gboolean on_drop(GtkDropTarget *target, const GValue *value, double x, double y,
                        PtWindow *self)
{
    pt_window_open(self, g_value_get_object(value));
    return TRUE;
}

void pt_window_reveal(PtWindow *self)
{
    g_clear_handle_id(&self->present_timer, g_source_remove);
    if (!gtk_widget_get_visible(GTK_WIDGET(self)))
        gtk_window_present(GTK_WINDOW(self));
}

static void reveal_late(gpointer data)
{
    PT_WINDOW(data)->present_timer = 0;
    pt_window_reveal(data);
}

static void bind(PtWindow *self, PtPreferences *preferences)
{
    self->editor = pt_editor_new(&pt_window_front_end, self, preferences);
    follow_style(self);
    pt_window_restore_size(self);
    pt_window_add_actions(self);
    pt_window_add_keys(self);
    pt_spotlight_listen(self->spotlight, GTK_WIDGET(self));
    pt_window_bind_panels(self);
    pt_canvas_bind(self->canvas, self->editor);
    pt_editor_watch(self->editor, on_changed, self);
    gtk_window_set_focus(GTK_WINDOW(self), GTK_WIDGET(self->canvas));
}

PtWindow *pt_window_present_new(GtkApplication *application, GFile *file)
{
    PtWindow *self = g_object_new(PT_TYPE_WINDOW, "application", application, NULL);
    bind(self, pt_application_get_preferences(application));
    pt_editor_welcome(self->editor);
    if (file) {
        self->present_timer = g_timeout_add_once(PRESENT_WITHIN_MS, reveal_late, self);
        pt_window_open(self, file);
    } else {
        pt_window_reveal(self);
    }
    return self;
}

PtEditor *pt_window_get_editor(PtWindow *self)
{
    return self->editor;
}

static gboolean close_request(GtkWindow *window)
{
    gtk_widget_activate_action(GTK_WIDGET(window), "win.close", NULL);
    return GDK_EVENT_STOP;
}

static void dispose(GObject *object)
{
    PtWindow *self = PT_WINDOW(object);
    g_clear_handle_id(&self->present_timer, g_source_remove);
    if (self->editor)
        pt_editor_close(self->editor);
    g_clear_handle_id(&self->toast_timer, g_source_remove);
    g_clear_pointer(&self->editor, pt_editor_unref);
    g_clear_pointer(&self->actions, g_ptr_array_unref);
    G_OBJECT_CLASS(pt_window_parent_class)->dispose(object);
}

static void pt_window_class_init(PtWindowClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
    GTK_WINDOW_CLASS(klass)->close_request = close_request;
    pt_window_register_panels();
    PT_BIND_TEMPLATE(klass, PtWindow, "window", heading, toast, toast_text, reopen, play_view,
                     canvas, stage, header, split, top_bar, footer, inspector, canvas_panels,
                     studio_panels, modes, scroller, presented, presented_panels, fronts,
                     start_page, stages, spotlight, cue_panel, inline_editor);
}

static void pt_window_init(PtWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->ticker = (PtTicker){GTK_WIDGET(self), advance};

    AdwStyleManager *style = adw_style_manager_get_default();
    g_signal_connect_object(style, "notify::dark", G_CALLBACK(follow_style), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(style, "notify::high-contrast", G_CALLBACK(follow_style), self,
                            G_CONNECT_SWAPPED);
    GtkSettings *settings = gtk_widget_get_settings(GTK_WIDGET(self));
    g_signal_connect_object(settings, "notify::gtk-xft-dpi", G_CALLBACK(follow_style), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(settings, "notify::gtk-enable-animations", G_CALLBACK(follow_style),
                            self, G_CONNECT_SWAPPED);
    g_signal_connect(self, "notify::fullscreened", G_CALLBACK(on_fullscreen_changed), NULL);
    g_signal_connect(self, "notify::is-active", G_CALLBACK(on_activity_changed), NULL);
    gtk_widget_set_layout_manager(self->split, pt_split_layout_new());
    gtk_widget_set_layout_manager(self->top_bar, pt_wrap_layout_new(TRUE));

    GtkDropTarget *drop = gtk_drop_target_new(G_TYPE_FILE, GDK_ACTION_COPY);
    g_signal_connect(drop, "drop", G_CALLBACK(on_drop), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(drop));
}
