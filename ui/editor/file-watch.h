/* Tells when files have changed. Programs save in several writes, so it waits for quiet first. */
#pragma once

#include <glib.h>

/* Set the first three, and leave the rest zeroed. */
typedef struct {
    GSourceFunc changed; /* G_SOURCE_CONTINUE asks to be called again shortly */
    gpointer data;
    gboolean notices_deletion;
    GPtrArray *monitors;
    guint timer;
} PtFileWatch;

/* `paths` ends with NULL, or is NULL for none. A change that has been seen is still reported. */
void pt_file_watch_set_paths(PtFileWatch *self, const char *const *paths);

/* Acts as if a file had just changed. */
void pt_file_watch_touch(PtFileWatch *self);

/* Stops watching, and forgets any change. */
void pt_file_watch_clear(PtFileWatch *self);
