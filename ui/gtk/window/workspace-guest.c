#include "core/io/exchange/trace-file.h"
#include "ui/gtk/window/workspace-private.h"

/* A program writes its trace a line at a time. */
#define QUIET_MS 250

const PtGuest *pt_workspace_get_guest(PtWorkspace *self)
{
    return &self->guest;
}

gboolean pt_workspace_plays_a_file(PtWorkspace *self)
{
    return !self->view.on_story && (self->view.mode == PT_MODE_AGENTS
                                        ? pt_workspace_plays_plan(self)
                                        : self->guest.log && self->view.mode <= PT_MODE_COMPARE);
}

static void show_guest(PtWorkspace *self)
{
    pt_workspace_show_results(self, NULL, NULL);
    self->view.pane = self->view.pointed_pane = 0;
    self->next_run = MAX(self->next_run, NEXT_RUN_IS_SHOWN);
    pt_workspace_changed(self, PT_CHANGED_EVERYTHING);
    pt_workspace_search_afresh(self);
}

static void read_log(GTask *task, gpointer source, gpointer path, GCancellable *cancellable)
{
    GError *error = NULL;
    PtLog *log = pt_log_open(path, NULL, &error);
    if (log)
        g_task_return_pointer(task, log, (GDestroyNotify)pt_log_unref);
    else
        g_task_return_error(task, error);
}

static void on_read(GObject *source, GAsyncResult *result, gpointer data)
{
    if (g_cancellable_is_cancelled(g_task_get_cancellable(G_TASK(result))))
        return; /* and `data` may be gone */
    PtWorkspace *self = data;
    PtGuest *guest = &self->guest;
    g_autoptr(GError) error = NULL;
    PtLog *log = g_task_propagate_pointer(G_TASK(result), &error);
    g_clear_object(&guest->reading);
    g_free(guest->fault);
    guest->fault = error ? g_strdup(error->message) : NULL;
    if (!log) {
        pt_workspace_changed(self, PT_CHANGED_TEACHING | PT_CHANGED_BUSY);
        return;
    }
    g_clear_pointer(&guest->log, pt_log_unref);
    guest->log = log;
    if (self->view.mode < PT_MODE_PLAY)
        show_guest(self);
}

static void start_reading(gpointer data)
{
    PtWorkspace *self = data;
    PtGuest *guest = &self->guest;
    guest->timer = 0;
    g_cancellable_cancel(guest->reading);
    g_clear_object(&guest->reading);
    guest->reading = g_cancellable_new();
    g_autoptr(GTask) task = g_task_new(NULL, guest->reading, on_read, self);
    g_task_set_task_data(task, g_strdup(guest->path), g_free);
    g_task_run_in_thread(task, read_log);
}

static void on_file_changed(PtWorkspace *self, GFile *file, GFile *other, GFileMonitorEvent event)
{
    if (event == G_FILE_MONITOR_EVENT_ATTRIBUTE_CHANGED)
        return;
    g_clear_handle_id(&self->guest.timer, g_source_remove);
    self->guest.timer = g_timeout_add_once(QUIET_MS, start_reading, self);
}

void pt_workspace_drop_guest(PtWorkspace *self)
{
    PtGuest *guest = &self->guest;
    if (guest->monitor) {
        g_signal_handlers_disconnect_by_data(guest->monitor, self);
        g_file_monitor_cancel(guest->monitor);
    }
    g_cancellable_cancel(guest->reading);
    g_clear_object(&guest->monitor);
    g_clear_object(&guest->reading);
    g_clear_handle_id(&guest->timer, g_source_remove);
    g_clear_pointer(&guest->log, pt_log_unref);
    g_clear_pointer(&guest->path, g_free);
    g_clear_pointer(&guest->fault, g_free);
}

void pt_workspace_play_trace(PtWorkspace *self, const char *path)
{
    PtGuest *guest = &self->guest;
    if (self->view.mode >= PT_MODE_PLAY)
        pt_workspace_set_mode(self, PT_MODE_SEARCH);
    pt_searcher_cancel(self->searcher);
    pt_workspace_drop_guest(self);
    self->view.predicting = guest->overrules = FALSE;
    if (path) {
        g_autoptr(GFile) file = g_file_new_for_path(path);
        guest->path = g_strdup(path);
        guest->monitor = g_file_monitor_file(file, G_FILE_MONITOR_NONE, NULL, NULL);
        if (guest->monitor)
            g_signal_connect_swapped(guest->monitor, "changed", G_CALLBACK(on_file_changed), self);
        start_reading(self);
    }
    show_guest(self);
}

gboolean pt_workspace_is_strict(PtWorkspace *self)
{
    return self->guest.overrules ? self->guest.strict
                                 : pt_search_options_fix_order(&self->document->options);
}

void pt_workspace_set_strict(PtWorkspace *self, gboolean strict)
{
    self->guest.overrules = TRUE;
    self->guest.strict = strict;
    pt_workspace_search_afresh(self);
}
