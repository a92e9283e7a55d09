/* Pictures, decoded: by gdk-pixbuf on the desktop, and by the browser in the page. */
#pragma once

#include <glib.h>

typedef struct {
    int width, height;
    guint8 pixels[]; /* red, green, blue and alpha, not premultiplied, row after row */
} PtBitmap;

/* In pixels, without decoding. FALSE, with both 0, if it is no picture. */
gboolean pt_bitmap_measure(const char *path, int *width, int *height);

/* Made smaller if a side is longer than `longest`. The caller frees it with g_free(). */
PtBitmap *pt_bitmap_load(const char *path, int longest, GError **error);
