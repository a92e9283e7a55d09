/* Pictures are decoded and encoded by the browser. */

#include "app/web/system/system.h"
#include "core/base/bitmap.h"
#include "core/base/error.h"
#include "ui/export/page.h"

gboolean pt_bitmap_measure(const char *path, int *width, int *height)
{
    int size[2] = {0};
    pt_host_measure_picture(path, size);
    *width = size[0];
    *height = size[1];
    return size[0] > 0;
}

PtBitmap *pt_bitmap_load(const char *path, int longest, GError **error)
{
    int width = 0;
    int height = 0;
    if (!pt_bitmap_measure(path, &width, &height)) {
        g_autofree char *name = g_filename_display_basename(path);
        return pt_fail_null(error, PT_ERROR_INVALID, _("\"%s\" is missing, or is no picture"),
                            name);
    }
    const double scale = MIN((double)longest / MAX(width, height), 1);
    width = MAX((int)(width * scale), 1);
    height = MAX((int)(height * scale), 1);
    PtBitmap *bitmap = g_malloc(sizeof *bitmap + 4 * (gsize)width * height);
    *bitmap = (PtBitmap){width, height};
    pt_host_read_picture(path, bitmap->pixels, width, height);
    return bitmap;
}

static guint32 swap_red_and_blue(guint32 pixel)
{
    return (pixel & 0xFF00FF00) | (pixel >> 16 & 0xFF) | (pixel & 0xFF) << 16;
}

static guint32 divide_by_alpha(guint32 pixel)
{
    const guint32 alpha = pixel >> 24;
    if (alpha == 0 || alpha == 255)
        return pixel;
    guint32 divided = alpha << 24;
    for (int shift = 0; shift < 24; shift += 8)
        divided |= MIN((pixel >> shift & 255) * 255 / alpha, 255) << shift;
    return divided;
}

const guint8 *pt_image_get_rgba(cairo_surface_t *image, gboolean is_opaque)
{
    static guint32 *out;
    static gsize room;
    const gsize count =
        (gsize)cairo_image_surface_get_width(image) * cairo_image_surface_get_height(image);
    if (count > room) {
        g_free(out);
        out = g_new(guint32, room = count);
    }
    cairo_surface_flush(image);
    const guint32 *restrict from = (const guint32 *)cairo_image_surface_get_data(image);
    guint32 *restrict to = out;
    for (gsize i = 0; is_opaque && i < count; i++)
        to[i] = swap_red_and_blue(from[i]) | 0xFF000000;
    for (gsize i = 0; !is_opaque && i < count; i++)
        to[i] = swap_red_and_blue(divide_by_alpha(from[i]));
    return (const guint8 *)out;
}

char *pt_image_encode(cairo_surface_t *image)
{
    return pt_host_encode_picture(pt_image_get_rgba(image, FALSE),
                                  cairo_image_surface_get_width(image),
                                  cairo_image_surface_get_height(image));
}
