/* Simple shapes written straight into an image, for when there are too many for cairo. */
#pragma once

#include "core/world/types.h"
#include "ui/scene/colour.h"

/* Borrowed pixels of a 32-bit image; or, without `data`, an area of `vector` to draw shapes on. */
typedef struct {
    guint32 *data;
    int width, height;
    gsize stride; /* in pixels */
    cairo_t *vector;
} PtPixels;

static inline PtPixels pt_pixels_of_image(cairo_surface_t *image)
{
    return (PtPixels){(guint32 *)cairo_image_surface_get_data(image),
                      cairo_image_surface_get_width(image), cairo_image_surface_get_height(image),
                      cairo_image_surface_get_stride(image) / sizeof(guint32)};
}

/* The caller frees its data. */
static inline PtPixels pt_pixels_new(int width, int height)
{
    return (PtPixels){g_new(guint32, (gsize)width * height), width, height, width};
}

typedef struct {
    int x, y, width, height;
} PtPixelBox;

/* The box must lie within the image. */
static inline PtPixels pt_pixels_get_part(const PtPixels *pixels, PtPixelBox box)
{
    return (PtPixels){pixels->data + box.y * pixels->stride + box.x, box.width, box.height,
                      pixels->stride};
}

/* Both have one size. They may be overlapping parts of one image. */
void pt_pixels_copy(const PtPixels *to, const PtPixels *from);

/* For drawing on the same pixels with cairo. The caller destroys it. */
static inline cairo_surface_t *pt_pixels_new_surface(const PtPixels *pixels)
{
    return cairo_image_surface_create_for_data((guchar *)pixels->data, CAIRO_FORMAT_ARGB32,
                                               pixels->width, pixels->height,
                                               (int)(pixels->stride * sizeof(guint32)));
}

/* Antialiased, with round ends: a disc if `a` is `b`. `alpha` is from 0 to 1. */
void pt_pixels_draw_line(const PtPixels *pixels, PtPoint a, PtPoint b, double width,
                         PtColour colour, double alpha);

/* Antialiased, with a rim `ring` wide inside its radius. */
void pt_pixels_draw_disc(const PtPixels *pixels, PtPoint centre, double radius, double ring,
                         PtColour fill, PtColour rim);

/* `share` of the colour, out of 256, over the whole pixels nearest to `box`. */
void pt_pixels_fill_box(const PtPixels *pixels, PtRect box, PtColour colour, guint share);

/* Whole pixels, `size` across. */
static inline void pt_pixels_plot(const PtPixels *pixels, PtPoint centre, int size, PtColour colour)
{
    const int reach = size - 1;
    if (!(centre.x >= -reach && centre.y >= -reach && centre.x < pixels->width + reach &&
          centre.y < pixels->height + reach))
        return;
    if (pixels->vector) {
        pt_pixels_fill_box(pixels,
                           (PtRect){centre.x - size / 2.0, centre.y - size / 2.0, size, size},
                           colour, 256);
        return;
    }
    if (size == 1) {
        pixels->data[(int)centre.y * pixels->stride + (int)centre.x] = PT_OPAQUE | colour;
        return;
    }
    /* A cast rounds down only what is positive. */
    const int left = (int)(centre.x + 1.5 * reach) - 2 * reach;
    const int top = (int)(centre.y + 1.5 * reach) - 2 * reach;
    for (int y = MAX(top, 0); y < MIN(top + size, pixels->height); y++) {
        for (int x = MAX(left, 0); x < MIN(left + size, pixels->width); x++)
            pixels->data[y * pixels->stride + x] = PT_OPAQUE | colour;
    }
}

/* Gives a picture that was drawn over black the opacity that shows in the same drawn over white. */
void pt_image_take_opacity(cairo_surface_t *over_black, cairo_surface_t *over_white);

/* Paints an image at the origin of `cr`. */
void pt_paint_faded(cairo_t *cr, cairo_surface_t *image, cairo_filter_t filter, double alpha);

/* Shares the rows of an image between the processors. */
typedef void (*PtDrawBand)(gconstpointer data, int first_row, int end_row);

/* Calls `draw` for bands that together make rows 0 to `n_rows`, at the same time, and returns when
 * all are done. The picture must not depend on where the bands are cut. */
void pt_draw_in_bands(PtDrawBand draw, gconstpointer data, int n_rows);

/* For a function whose loops run over pixels: it is compiled for wider registers too, and the
 * processor's is chosen at launch. */
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
#define PT_VECTORISED __attribute__((target_clones("avx2", "default")))
#else
#define PT_VECTORISED
#endif
