#include "core/base/bitmap.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

gboolean pt_bitmap_measure(const char *path, int *width, int *height)
{
    if (gdk_pixbuf_get_file_info(path, width, height) && *width > 0 && *height > 0)
        return TRUE;
    *width = *height = 0;
    return FALSE;
}

PtBitmap *pt_bitmap_load(const char *path, int longest, GError **error)
{
    int width = 0;
    int height = 0;
    pt_bitmap_measure(path, &width, &height);
    g_autoptr(GdkPixbuf) read =
        MAX(width, height) > longest
            ? gdk_pixbuf_new_from_file_at_size(path, longest, longest, error)
            : gdk_pixbuf_new_from_file(path, error);
    if (!read)
        return NULL;
    width = gdk_pixbuf_get_width(read);
    height = gdk_pixbuf_get_height(read);
    PtBitmap *bitmap = g_malloc(sizeof *bitmap + 4 * (gsize)width * height);
    *bitmap = (PtBitmap){width, height};
    g_autoptr(GdkPixbuf) view = gdk_pixbuf_new_from_data(bitmap->pixels, GDK_COLORSPACE_RGB, TRUE,
                                                         8, width, height, 4 * width, NULL, NULL);
    gdk_pixbuf_copy_area(read, 0, 0, width, height, view, 0, 0);
    return bitmap;
}
