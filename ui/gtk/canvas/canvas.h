/* Shows the workspace's world and searches, in one pane or several. Its input is in canvas-input.h.
 */
#pragma once

#include <gtk/gtk.h>

#include "ui/gtk/window/workspace.h"

#define PT_TYPE_CANVAS (pt_canvas_get_type())
G_DECLARE_FINAL_TYPE(PtCanvas, pt_canvas, PT, CANVAS, GtkWidget)

/* Call once. Like every widget's bind function, it keeps a reference to the workspace. */
void pt_canvas_bind(PtCanvas *self, PtWorkspace *workspace);
