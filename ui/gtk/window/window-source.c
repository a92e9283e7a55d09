/* Following the file that a map was imported from. */
#include "core/base/words.h"
#include "core/doc/platformer/side-document.h"
#include "core/io/reload.h"
#include "ui/gtk/window/transfer.h"
#include "ui/gtk/window/window-private.h"
#include "ui/gtk/window/workspace-artwork.h"

/* An editor may save in several writes. */
#define QUIET_MS 300
#define MOST_WATCHED 200 /* of its parts, and of its pictures */

static void read_source(gpointer data, GCancellable *cancellable)
{
    PtTransfer *transfer = data;
    g_autoptr(PtDocument) old = transfer->document;
    transfer->document = pt_document_reload(old, transfer->warnings, &transfer->error);
    if (transfer->document)
        pt_document_suggest_endpoints(transfer->document);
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
                              : _("Reloaded, keeping your edits"));
}

static void show_asked(gpointer data)
{
    PtTransfer *transfer = data;
    g_autoptr(PtWindow) self = pt_transfer_report(transfer, _("Could Not Reload the Source"));
    if (self)
        take_source(self, transfer);
}

/* The user is in another program, so nothing here may wait for an answer. */
static void show_unasked(gpointer data)
{
    PtTransfer *transfer = data;
    g_autoptr(PtWindow) self = g_weak_ref_get(&transfer->window);
    if (!self || !self->workspace)
        return;
    if (!transfer->error) {
        take_source(self, transfer);
        return;
    }
    pt_workspace_set_source_fault(self->workspace, transfer->error->message);
    pt_window_toast(self, _("The source cannot be read now, so the map stays"));
}

static void start(PtWindow *self, const PtChore *chore)
{
    if (pt_workspace_get_document(self->workspace)->source)
        pt_transfer_start(self, chore, NULL);
}

void pt_window_reload(PtWindow *self)
{
    static const PtChore chore = {N_("Reloading…"), PT_CHORE_REPLACES, read_source, show_asked,
                                  pt_transfer_free};
    start(self, &chore);
}

static gboolean reload_when_idle(gpointer data)
{
    static const PtChore chore = {N_("Reloading…"), PT_CHORE_REPLACES, read_source, show_unasked,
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

static void stop_watching(gpointer monitor)
{
    g_file_monitor_cancel(monitor);
    g_object_unref(monitor);
}

static void add_paths(GString *list, char *const *paths)
{
    for (guint i = 0; paths && paths[i] && i < MOST_WATCHED; i++)
        g_string_append_printf(list, "\n%s", paths[i]);
}

void pt_window_watch_source(PtWindow *self, const PtSource *source)
{
    g_autoptr(GString) wanted = g_string_new(source ? source->path : "");
    if (source) {
        add_paths(wanted, source->parts);
        add_paths(wanted, pt_workspace_get_artwork(self->workspace)->pictures);
    }
    if (g_strcmp0(source ? wanted->str : NULL, self->watched_paths) == 0)
        return;
    for (guint i = 0; self->monitors && i < self->monitors->len; i++)
        g_signal_handlers_disconnect_by_data(g_ptr_array_index(self->monitors, i), self);
    g_clear_pointer(&self->monitors, g_ptr_array_unref);
    if (!source || !self->watched_paths || !g_str_has_prefix(self->watched_paths, source->path))
        g_clear_handle_id(&self->reload_timer, g_source_remove);
    g_clear_pointer(&self->watched_paths, g_free);
    if (!source)
        return;
    self->watched_paths = g_strdup(wanted->str);
    self->monitors = g_ptr_array_new_with_free_func(stop_watching);
    g_auto(GStrv) paths = g_strsplit(wanted->str, "\n", -1);
    for (char **path = paths; *path; path++) {
        g_autoptr(GFile) file = g_file_new_for_path(*path);
        GFileMonitor *monitor = g_file_monitor_file(file, G_FILE_MONITOR_NONE, NULL, NULL);
        if (!monitor)
            continue;
        g_signal_connect_swapped(monitor, "changed", G_CALLBACK(on_source_changed), self);
        g_ptr_array_add(self->monitors, monitor);
    }
}

void pt_window_copy_edits(PtWindow *self)
{
    const PtDocument *document = pt_workspace_get_document(self->workspace);
    g_autofree char *text = pt_document_list_edits(document);
    if (*text)
        gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self)), text);
    pt_window_toast(self,
                    *text ? _("Copied the edited cells") : _("No cell differs from the source"));
}
