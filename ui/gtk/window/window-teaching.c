/* The start page, lessons, predicting, auditing, worksheets and students' traces. */
#include "core/base/words.h"
#include "ui/gtk/panels/teach/worksheet-dialog.h"
#include "ui/gtk/window/library.h"
#include "ui/gtk/window/window-private.h"
#include "ui/gtk/window/workspace-teaching.h"

gboolean pt_window_is_on_start_page(PtWindow *self)
{
    return gtk_stack_get_visible_child(self->fronts) == GTK_WIDGET(self->start_page);
}

static void show_start_page(PtWindow *self, gboolean shown)
{
    if (shown == pt_window_is_on_start_page(self))
        return;
    if (shown)
        pt_start_page_fill(self->start_page);
    self->start_page_mode = pt_workspace_get_view(self->workspace)->mode;
    self->start_page_edition = pt_workspace_get_edition(self->workspace);
    gtk_stack_set_visible_child_name(self->fronts, shown ? "start" : "work");
    if (shown)
        gtk_widget_child_focus(GTK_WIDGET(self->start_page), GTK_DIR_TAB_FORWARD);
    else
        gtk_widget_grab_focus(gtk_stack_get_visible_child(self->stages));
}

static void toggle_start_page(PtWindow *self)
{
    pt_window_commit_typing(self);
    show_start_page(self, !pt_window_is_on_start_page(self) &&
                              !pt_workspace_get_view(self->workspace)->presenting);
}

static void show_side_panel(PtWindow *self)
{
    gtk_stack_set_visible_child_name(self->pages, "explain");
    gtk_widget_set_visible(self->sidebar, !pt_workspace_get_view(self->workspace)->presenting);
}

static void toggle_predicting(PtWindow *self)
{
    pt_window_commit_typing(self);
    show_side_panel(self);
    pt_workspace_set_predicting(self->workspace,
                                !pt_workspace_get_view(self->workspace)->predicting);
}

static void toggle_auditing(PtWindow *self)
{
    pt_window_commit_typing(self);
    show_side_panel(self);
    pt_workspace_set_auditing(self->workspace, !pt_workspace_get_view(self->workspace)->auditing);
}

void pt_window_play_trace(PtWindow *self, const char *path)
{
    pt_window_reveal(self);
    show_start_page(self, FALSE);
    show_side_panel(self);
    pt_workspace_play_trace(self->workspace, path);
}

static void on_trace_chosen(GtkWindow *window, const char *path)
{
    if (path)
        pt_window_play_trace(PT_WINDOW(window), path);
}

static void choose_trace(PtWindow *self)
{
    pt_dialog_choose_kind(GTK_WINDOW(self), _("Play a Trace"), _("JSON Lines"), PT_TRACE_EXTENSION,
                          pt_window_get_nearby_path(self), on_trace_chosen);
}

static void show_worksheet(PtWindow *self)
{
    pt_window_commit_typing(self);
    pt_worksheet_dialog_show(GTK_WINDOW(self), self->workspace, pt_window_get_nearby_path(self));
}

void pt_window_begin_any_lesson(PtWindow *self, const char *unused)
{
    if (!pt_workspace_get_document(self->workspace)->lesson)
        return;
    show_side_panel(self);
    pt_workspace_begin_lesson(self->workspace);
}

static void begin_lesson(PtWindow *self)
{
    pt_window_when_safe(self, pt_window_begin_any_lesson, NULL);
}

static void go_on(PtWindow *self)
{
    const PtTuition *tuition = pt_workspace_get_tuition(self->workspace);
    if (!tuition->before)
        return;
    if (tuition->n_done <= tuition->index) {
        pt_window_commit_typing(self);
        if (pt_workspace_get_lesson_step(self->workspace)->kind == PT_TASK_CHECK)
            pt_workspace_check_work(self->workspace, NULL);
        return;
    }
    if (tuition->index + 1 < tuition->document->lesson->steps->len) {
        show_side_panel(self);
        pt_workspace_go_to_lesson_step(self->workspace, tuition->index + 1);
        return;
    }
    g_autofree char *notice =
        g_strdup_printf(_("You have finished “%s”"), pt_workspace_get_title(self->workspace));
    const gboolean is_built_in =
        !tuition->path && g_strv_contains(pt_library_lessons, tuition->name);
    if (is_built_in)
        pt_library_finish_lesson(tuition->name);
    pt_workspace_leave_lesson(self->workspace);
    pt_window_toast(self, notice);
    show_start_page(self, is_built_in);
}

void pt_window_add_teaching_actions(PtWindow *self)
{
    static const PtWindowAction actions[] = {
        {"start-page", toggle_start_page},
        {"predict", toggle_predicting, TRUE},
        {"audit", toggle_auditing, TRUE},
        {"play-trace", choose_trace},
        {"worksheet", show_worksheet},
        {"begin-lesson", begin_lesson},
        {"next-step", go_on},
        {NULL},
    };
    pt_window_install_actions(self, actions);
}

void pt_window_follow_teaching(PtWindow *self)
{
    const PtView *view = pt_workspace_get_view(self->workspace);
    const PtLessonStep *step = pt_workspace_get_lesson_step(self->workspace);
    GActionMap *map = G_ACTION_MAP(self);
    GSimpleAction *predict = G_SIMPLE_ACTION(g_action_map_lookup_action(map, "predict"));
    g_simple_action_set_state(predict, g_variant_new_boolean(view->predicting));
    g_simple_action_set_enabled(predict, !pt_workspace_get_guest(self->workspace)->path &&
                                             !(step && step->kind == PT_TASK_PREDICT));
    g_simple_action_set_state(G_SIMPLE_ACTION(g_action_map_lookup_action(map, "audit")),
                              g_variant_new_boolean(view->auditing));
    /* Whatever a shortcut does to the map has to be seen. */
    if (pt_workspace_get_edition(self->workspace) != self->start_page_edition ||
        view->mode != self->start_page_mode || view->presenting)
        show_start_page(self, FALSE);
}
