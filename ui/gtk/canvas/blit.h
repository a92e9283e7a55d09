/* Gets a picture to GTK frame after frame, in tiles, so that only those that differ are redrawn. */
#pragma once

#include <gtk/gtk.h>

/* Zeroed memory is a valid, empty value. */
typedef struct {
    cairo_surface_t *image, *last_image;
    int width, height, pixel_scale;
    GPtrArray *tiles; /* GskRenderNode, in reading order */
} PtBlitter;

/* An image to set every pixel of. The size is in logical pixels. */
cairo_surface_t *pt_blitter_begin(PtBlitter *self, int width, int height, int pixel_scale);

/* Appends that image with its top left at (0, 0). */
void pt_blitter_end(PtBlitter *self, GtkSnapshot *snapshot);

void pt_blitter_clear(PtBlitter *self);
