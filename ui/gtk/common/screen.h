/* Shows a frame of a clip, as large as fits. */
#pragma once

#include "ui/export/clip-assets.h"
#include "ui/export/clip.h"

#include <gtk/gtk.h>

#define PT_TYPE_SCREEN (pt_screen_get_type())
G_DECLARE_FINAL_TYPE(PtScreen, pt_screen, PT, SCREEN, GtkWidget)

/* Keeps a reference to the clip, which may be NULL. With `fills`, the frame takes the screen's own
 * size instead of the clip's. */
void pt_screen_load(PtScreen *self, const PtClipAssets *assets, const PtClip *clip, gboolean fills);

/* Of the clip that is loaded. */
void pt_screen_show(PtScreen *self, const PtShot *shot);

/* The point of the world under a point of the widget. FALSE if nothing is shown. */
gboolean pt_screen_unproject(PtScreen *self, PtPoint at, PtPoint *point);

/* A box that is being dragged out, in the widget's pixels; an empty one for none. */
void pt_screen_set_band(PtScreen *self, PtRect band);
