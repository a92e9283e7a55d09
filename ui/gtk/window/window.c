#include "core/doc/shipped.h"
#include "ui/gtk/common/dialogs.h"
#include "ui/gtk/common/number-entry.h"
#include "ui/gtk/window/library.h"
#include "ui/gtk/window/window-private.h"
#include "ui/gtk/window/workspace-artwork.h"
#include "ui/gtk/window/workspace-diagnosis.h"

/* A file that opens within this time is the first thing that the window shows. */
#define PRESENT_WITHIN_MS 250

#define USUAL_DPI 96
#define LEAST_LARGE_TEXT 1.1 /* a screen may just report a little more */

G_DEFINE_FINAL_TYPE(PtWindow, pt_window, ADW_TYPE_APPLICATION_WINDOW)

/* The side panel turns to whatever the user has just reached for. */
static void turn_page(PtWindow *self)
{
    const PtTool tool = pt_workspace_get_tools(self->workspace)->tool;
    const PtPlace chosen = pt_workspace_get_view(self->workspace)->chosen;
    const guint platform = pt_workspace_get_view(self->workspace)->level.selected;
    if (pt_workspace_get_view(self->workspace)->on_story) {
        self->last_tool = tool;
        return;
    }
    if ((tool != self->last_tool &&
         (tool == PT_TOOL_TERRAIN || pt_tool_places_agents(tool) || tool >= PT_TOOL_LOCK)) ||
        (platform != self->last_platform && platform > 0))
        gtk_stack_set_visible_child_name(self->pages, "edit");
    self->last_platform = platform;
    if (chosen != self->last_chosen && chosen != PT_NO_PLACE)
        pt_window_show_explanation(self);
    self->last_tool = tool;
    self->last_chosen = chosen;
}

void pt_window_show_explanation(PtWindow *self)
{
    if (!pt_workspace_get_view(self->workspace)->on_story)
        gtk_stack_set_visible_child_name(self->pages, "explain");
}

/* With a source, it says whether this is the level that ships. */
static char *describe(PtWorkspace *workspace)
{
    const PtDocument *document = pt_workspace_get_document(workspace);
    g_autofree char *world = pt_world_describe(document->world);
    if (!document->source)
        return g_steal_pointer(&world);
    g_autofree char *edits =
        pt_workspace_get_shipped(workspace) ? NULL : pt_document_sum_up_edits(document);
    if (document->source->is_saved_copy || pt_workspace_get_source_fault(workspace))
        return g_strdup(_("The last good copy of its source"));
    /* The header has no room for the moves too. */
    char *moves = strstr(world, " · ");
    if (moves)
        *moves = '\0';
    return g_strdup_printf(edits ? _("With my edits · %s") : _("As it ships · %s"), world);
}

static void on_changed(gpointer data, PtChanges changes)
{
    PtWindow *self = data;
    if (changes == PT_CHANGED_PHASE)
        return;
    turn_page(self);
    pt_window_resume_if_baked(self);
    pt_window_watch_source(self, pt_workspace_get_document(self->workspace)->source);
    pt_window_update_actions(self);
    pt_window_update_view_actions(self);
    pt_window_follow_teaching(self);
    if (!(changes & PT_CHANGED_FILE))
        return;
    pt_window_keep_work(self);
    const gboolean modified = pt_window_has_unsaved_work(self);
    g_autofree char *title =
        g_strconcat(pt_workspace_get_title(self->workspace), modified ? " •" : "", NULL);
    g_autofree char *description = describe(self->workspace);
    g_autofree char *window_title = g_strconcat(title, " – Pathtide", NULL);
    adw_window_title_set_title(self->heading, title);
    adw_window_title_set_subtitle(self->heading, description);
    if (g_strcmp0(gtk_window_get_title(GTK_WINDOW(self)), window_title) != 0)
        gtk_window_set_title(GTK_WINDOW(self), window_title);
}

static void follow_style(PtWindow *self)
{
    if (!self->workspace)
        return;
    AdwStyleManager *style = adw_style_manager_get_default();
    pt_workspace_get_view(self->workspace)->palette = pt_palette_get(
        adw_style_manager_get_dark(style), adw_style_manager_get_high_contrast(style));
    pt_widget_set_class(self, "dark", adw_style_manager_get_dark(style));
    int dpi = 0;
    g_object_get(gtk_widget_get_settings(GTK_WIDGET(self)), "gtk-xft-dpi", &dpi, NULL);
    const double text_scale = dpi / (USUAL_DPI * 1024.0);
    pt_workspace_get_view(self->workspace)->text_scale =
        text_scale < LEAST_LARGE_TEXT ? 1 : fmin(text_scale, 2);
    pt_workspace_changed(self->workspace, PT_CHANGED_EVERYTHING);
}

/* Filled as it opens, so that it never changes under the pointer. */
static void list_recent(GtkMenuButton *button, gpointer window)
{
    pt_library_list_recent(PT_WINDOW(window)->recent_menu);
    pt_library_list_examples(PT_WINDOW(window)->examples_menu);
}

static gboolean on_drop(GtkDropTarget *target, const GValue *value, double x, double y,
                        PtWindow *self)
{
    pt_window_open(self, g_value_get_object(value));
    return TRUE;
}

static void show_message(PtWindow *self, const char *heading, const char *body)
{
    if (heading)
        pt_dialog_tell(GTK_WINDOW(self), heading, body);
    else
        pt_window_toast(self, body);
}

void pt_window_commit_typing(PtWindow *self)
{
    pt_typing_commit(GTK_WINDOW(self));
    pt_inline_editor_commit(self->inline_editor);
    pt_workspace_end_stroke(self->workspace);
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

PtWindow *pt_window_present_new(GtkApplication *application, GFile *file)
{
    PtWindow *self = g_object_new(PT_TYPE_WINDOW, "application", application, NULL);
    pt_window_open_example(self, PT_FIRST_EXAMPLE);
    if (file) {
        self->present_timer = g_timeout_add_once(PRESENT_WITHIN_MS, reveal_late, self);
        pt_window_open(self, file);
        /* While it is read: it may open in a view that needs any of the panels. */
        pt_window_finish_building(self);
    } else {
        pt_window_reveal(self);
    }
    return self;
}

PtWorkspace *pt_window_get_workspace(PtWindow *self)
{
    return self->workspace;
}

static gboolean close_request(GtkWindow *window)
{
    pt_window_close_when_safe(PT_WINDOW(window));
    return GDK_EVENT_STOP;
}

static void dispose(GObject *object)
{
    PtWindow *self = PT_WINDOW(object);
    g_clear_handle_id(&self->present_timer, g_source_remove);
    g_queue_clear(&self->late_panels);
    if (self->workspace) {
        g_signal_handlers_disconnect_by_data(self->workspace, self);
        pt_chores_cancel(pt_workspace_get_chores(self->workspace));
    }
    pt_window_watch_source(self, NULL);
    pt_window_stop_keeping_work(self);
    g_clear_handle_id(&self->toast_timer, g_source_remove);
    g_clear_object(&self->workspace);
    g_clear_pointer(&self->interrupted_argument, g_free);
    g_clear_pointer(&self->path_to_save, g_free);
    g_clear_pointer(&self->trace_to_play, g_free);
    g_clear_pointer(&self->path_in_question, g_free);
    g_clear_pointer(&self->stamps, g_hash_table_unref);
    g_clear_pointer(&self->mentioned_stamp, g_free);
    G_OBJECT_CLASS(pt_window_parent_class)->dispose(object);
}

static void pt_window_class_init(PtWindowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = dispose;
    GTK_WINDOW_CLASS(klass)->close_request = close_request;
    pt_window_register_panels();
    gtk_widget_class_set_template_from_resource(widget_class, PT_RESOURCES "/ui/window.ui");
    gtk_widget_class_bind_template_child(widget_class, PtWindow, heading);
    gtk_widget_class_bind_template_child(widget_class, PtWindow, toast);
    gtk_widget_class_bind_template_child(widget_class, PtWindow, toast_text);
    gtk_widget_class_bind_template_child(widget_class, PtWindow, reopen);
    gtk_widget_class_bind_template_child(widget_class, PtWindow, open_button);
    gtk_widget_class_bind_template_child(widget_class, PtWindow, recent_menu);
    gtk_widget_class_bind_template_child(widget_class, PtWindow, examples_menu);
    gtk_widget_class_bind_template_child(widget_class, PtWindow, sidebar);
    gtk_widget_class_bind_template_child(widget_class, PtWindow, play_view);
    gtk_widget_class_bind_template_child(widget_class, PtWindow, canvas);
    gtk_widget_class_bind_template_child(widget_class, PtWindow, stage);
    gtk_widget_class_bind_template_child(widget_class, PtWindow, pages);
    gtk_widget_class_bind_template_child(widget_class, PtWindow, header);
    gtk_widget_class_bind_template_child(widget_class, PtWindow, fronts);
    gtk_widget_class_bind_template_child(widget_class, PtWindow, start_page);
    gtk_widget_class_bind_template_child(widget_class, PtWindow, stages);
    gtk_widget_class_bind_template_child(widget_class, PtWindow, spotlight);
    gtk_widget_class_bind_template_child(widget_class, PtWindow, cue_panel);
    gtk_widget_class_bind_template_child(widget_class, PtWindow, brief_step);
    gtk_widget_class_bind_template_child(widget_class, PtWindow, inline_editor);
}

static void pt_window_init(PtWindow *self)
{
    self->stamps = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    gtk_widget_init_template(GTK_WIDGET(self));
    self->workspace = pt_workspace_new();
    pt_window_restore_choices(self);
    pt_window_add_actions(self);
    pt_window_add_view_actions(self);
    pt_window_add_keys(self);
    pt_window_add_player_keys(self);
    pt_window_add_story_actions(self);
    pt_window_add_teaching_actions(self);
    pt_step_panel_make_brief(self->brief_step);
    pt_window_bind_panels(self);
    pt_canvas_bind(self->canvas, self->workspace);
    pt_workspace_watch(self->workspace, on_changed, self);
    g_signal_connect_swapped(self->workspace, "message", G_CALLBACK(show_message), self);
    gtk_window_set_focus(GTK_WINDOW(self), GTK_WIDGET(self->canvas));

    AdwStyleManager *style = adw_style_manager_get_default();
    g_signal_connect_object(style, "notify::dark", G_CALLBACK(follow_style), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(style, "notify::high-contrast", G_CALLBACK(follow_style), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(gtk_widget_get_settings(GTK_WIDGET(self)), "notify::gtk-xft-dpi",
                            G_CALLBACK(follow_style), self, G_CONNECT_SWAPPED);
    follow_style(self);

    gtk_menu_button_set_create_popup_func(self->open_button, list_recent, self, NULL);

    g_signal_connect(self, "notify::is-active", G_CALLBACK(pt_window_mention_changed_file), NULL);

    GtkDropTarget *drop = gtk_drop_target_new(G_TYPE_FILE, GDK_ACTION_COPY);
    g_signal_connect(drop, "drop", G_CALLBACK(on_drop), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(drop));
}
