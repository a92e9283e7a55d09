/* Following the file that a map was imported from. */
#include "ui/widgets/transfer.h"
#include "ui/widgets/window-private.h"

/* An editor may save in several writes. */
#define QUIET_MS 300

static void read_source(gpointer data, GCancellable *cancellable)
{
    PtTransfer *transfer = data;
    g_autoptr(PtDocument) old = transfer->document;
    transfer->document = pt_document_reload(old, transfer->warnings, &transfer->error);
}

static void reload_soon(PtWindow *self);

static void take_source(PtWindow *self, PtTransfer *transfer)
{
    if (pt_workspace_get_edition(self->workspace) != transfer->edition) {
        reload_soon(self); /* so that the edits made in the meantime are carried too */
        return;
    }
    pt_workspace_edit(self->workspace, pt_command_replace(g_steal_pointer(&transfer->document)));
    pt_window_toast(self, transfer->warnings->len > 0
                              ? g_ptr_array_index(transfer->warnings, transfer->warnings->len - 1)
                              : "Reloaded, keeping your edits");
}

static void show_asked(gpointer data)
{
    PtTransfer *transfer = data;
    g_autoptr(PtWindow) self = pt_transfer_report(transfer, "Could Not Reload the Source");
    g_ptr_array_set_size(transfer->warnings, 0);
    if (self)
        take_source(self, transfer);
}

/* The user is in another program, so nothing here may wait for an answer. */
static void show_unasked(gpointer data)
{
    PtTransfer *transfer = data;
    g_autoptr(PtWindow) self = g_weak_ref_get(&transfer->window);
    if (self && self->workspace && transfer->error)
        pt_window_toast(self, "The source cannot be read now, so the map stays. Reload says why");
    else if (self && self->workspace)
        take_source(self, transfer);
}

static void start(PtWindow *self, const PtChore *chore)
{
    if (pt_workspace_get_document(self->workspace)->source)
        pt_workspace_start_chore(self->workspace, chore, pt_transfer_new(self, NULL));
}

void pt_window_reload(PtWindow *self)
{
    static const PtChore chore = {"Reloading…", PT_CHORE_REPLACES, read_source, show_asked,
                                  pt_transfer_free};
    start(self, &chore);
}

static gboolean reload_when_idle(gpointer data)
{
    static const PtChore chore = {"Reloading…", PT_CHORE_REPLACES, read_source, show_unasked,
                                  pt_transfer_free};
    PtWindow *self = data;
    if (pt_workspace_is_in_stroke(self->workspace) ||
        pt_chores_get_current(pt_workspace_get_chores(self->workspace)))
        return G_SOURCE_CONTINUE;
    self->reload_timer = 0;
    start(self, &chore);
    return G_SOURCE_REMOVE;
}

static void reload_soon(PtWindow *self)
{
    g_clear_handle_id(&self->reload_timer, g_source_remove);
    self->reload_timer = g_timeout_add(QUIET_MS, reload_when_idle, self);
}

static void on_source_changed(PtWindow *self, GFile *file, GFile *other, GFileMonitorEvent event)
{
    if (event == G_FILE_MONITOR_EVENT_CHANGED || event == G_FILE_MONITOR_EVENT_CREATED)
        reload_soon(self);
}

void pt_window_watch_source(PtWindow *self, const PtSource *source)
{
    if (g_strcmp0(source ? source->path : NULL, self->watched_path) == 0)
        return;
    if (self->monitor) {
        g_signal_handlers_disconnect_by_data(self->monitor, self);
        g_file_monitor_cancel(self->monitor);
    }
    g_clear_object(&self->monitor);
    g_clear_pointer(&self->watched_path, g_free);
    g_clear_handle_id(&self->reload_timer, g_source_remove);
    if (!source)
        return;
    g_autoptr(GFile) file = g_file_new_for_path(source->path);
    self->watched_path = g_strdup(source->path);
    self->monitor = g_file_monitor_file(file, G_FILE_MONITOR_NONE, NULL, NULL);
    if (self->monitor)
        g_signal_connect_swapped(self->monitor, "changed", G_CALLBACK(on_source_changed), self);
}

void pt_window_copy_edits(PtWindow *self)
{
    const PtDocument *document = pt_workspace_get_document(self->workspace);
    g_autofree char *text =
        pt_source_list_edits(document->source, pt_world_as_grid(document->world));
    if (*text)
        gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self)), text);
    pt_window_toast(self, *text ? "Copied the edited cells" : "No cell differs from the source");
}
