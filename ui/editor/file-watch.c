/* Waiting for quiet. The system's part, which notices a change, is in desktop/file-monitors.c. */
#include "ui/editor/file-watch.h"

#define QUIET_MS 300

static gboolean report(gpointer data)
{
    PtFileWatch *self = data;
    self->timer = 0;
    if (self->changed(self->data) == G_SOURCE_CONTINUE)
        pt_file_watch_touch(self);
    return G_SOURCE_REMOVE;
}

void pt_file_watch_touch(PtFileWatch *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    self->timer = g_timeout_add(QUIET_MS, report, self);
}

void pt_file_watch_clear(PtFileWatch *self)
{
    pt_file_watch_set_paths(self, NULL);
    g_clear_handle_id(&self->timer, g_source_remove);
}
