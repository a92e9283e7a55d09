/* Stops controls from acting once they are hidden, by when the view or the world that they belong
 * to may be gone. */
#pragma once

#include <gtk/gtk.h>

/* Call once. */
void pt_hidden_controls_init(void);

void pt_hidden_controls_watch(GtkWindow *window);
