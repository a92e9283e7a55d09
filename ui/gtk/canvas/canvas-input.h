/* The pointer, touchpad and keyboard on the canvas. */
#pragma once

#include <gtk/gtk.h>

#include "ui/gtk/window/workspace.h"

typedef struct PtCanvasInput PtCanvasInput;

/* Adds event controllers and "canvas.*" actions to `widget`, which must free the result only
 * when it is finalized. Borrows both. */
PtCanvasInput *pt_canvas_input_new(GtkWidget *widget, PtWorkspace *workspace);
void pt_canvas_input_free(PtCanvasInput *self);

/* The keyboard's cursor, or PT_NO_PLACE while it is hidden. */
PtPlace pt_canvas_input_get_cursor(const PtCanvasInput *self);

/* The cells that a click would paint, which the caller frees; or NULL. */
GArray *pt_canvas_input_get_brush(const PtCanvasInput *self);
