/* Simple shapes written straight into an image, for when there are too many for cairo. */
#pragma once

#include "core/world/types.h"
#include "ui/scene/colour.h"

/* Borrowed pixels of a 32-bit image. */
typedef struct {
    guint32 *data;
    int width, height;
    gsize stride; /* in pixels */
} PtPixels;

/* Antialiased, with round ends: a disc if `a` is `b`. `alpha` is from 0 to 1. */
void pt_pixels_draw_line(const PtPixels *pixels, PtPoint a, PtPoint b, double width,
                         PtColour colour, double alpha);

/* Antialiased, with a rim `ring` wide inside its radius. */
void pt_pixels_draw_disc(const PtPixels *pixels, PtPoint centre, double radius, double ring,
                         PtColour fill, PtColour rim);

/* Whole pixels, `size` across. */
static inline void pt_pixels_plot(const PtPixels *pixels, PtPoint centre, int size, PtColour colour)
{
    if (!(centre.x >= 0 && centre.y >= 0 && centre.x < pixels->width && centre.y < pixels->height))
        return;
    if (size == 1) {
        pixels->data[(int)centre.y * pixels->stride + (int)centre.x] = PT_OPAQUE | colour;
        return;
    }
    const int left = (int)(centre.x - (size - 1) / 2.0);
    const int top = (int)(centre.y - (size - 1) / 2.0);
    for (int y = MAX(top, 0); y < MIN(top + size, pixels->height); y++) {
        for (int x = MAX(left, 0); x < MIN(left + size, pixels->width); x++)
            pixels->data[y * pixels->stride + x] = PT_OPAQUE | colour;
    }
}
