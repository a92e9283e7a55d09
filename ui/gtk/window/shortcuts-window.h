#pragma once

#include <gtk/gtk.h>

/* Lists the keys and the pointer's gestures. */
void pt_shortcuts_window_show(GtkWindow *parent);
