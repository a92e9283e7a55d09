/* Hands an image to GTK with as little copying as its software renderer allows. */
#pragma once

#include <gtk/gtk.h>

/* Shows `image`, which has `pixel_scale` pixels to a logical one, at (0, 0). The pixels are read
 * when the frame is rendered, so draw on it again only in the widget's next snapshot. */
void pt_snapshot_append_image(GtkSnapshot *snapshot, cairo_surface_t *image, int pixel_scale);
