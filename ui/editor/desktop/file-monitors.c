#include "ui/editor/file-watch.h"

#include <gio/gio.h>

static void on_changed(PtFileWatch *self, GFile *file, GFile *other, GFileMonitorEvent event)
{
    if (event == G_FILE_MONITOR_EVENT_CHANGED || event == G_FILE_MONITOR_EVENT_CREATED ||
        (event == G_FILE_MONITOR_EVENT_DELETED && self->notices_deletion))
        pt_file_watch_touch(self);
}

void pt_file_watch_set_paths(PtFileWatch *self, const char *const *paths)
{
    for (guint i = 0; self->monitors && i < self->monitors->len; i++) {
        g_signal_handlers_disconnect_by_data(self->monitors->pdata[i], self);
        g_file_monitor_cancel(self->monitors->pdata[i]);
    }
    g_clear_pointer(&self->monitors, g_ptr_array_unref);
    self->monitors = paths ? g_ptr_array_new_with_free_func(g_object_unref) : NULL;
    for (; paths && *paths; paths++) {
        g_autoptr(GFile) file = g_file_new_for_path(*paths);
        GFileMonitor *monitor = g_file_monitor_file(file, G_FILE_MONITOR_NONE, NULL, NULL);
        if (!monitor)
            continue;
        g_signal_connect_swapped(monitor, "changed", G_CALLBACK(on_changed), self);
        g_ptr_array_add(self->monitors, monitor);
    }
}
