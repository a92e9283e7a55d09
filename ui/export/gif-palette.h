/* One set of colours for a whole GIF, so what stands still costs nothing and cannot flicker. */
#pragma once

#include "ui/scene/colour.h"

/* The first stands for transparent. The 256th is left to libcgif, for what a frame does not change.
 */
#define PT_GIF_COLOURS 255

typedef struct PtGifPalette PtGifPalette;

/* Pixels that are partly transparent are laid on `matte`, since a GIF has nothing in between. */
PtGifPalette *pt_gif_palette_new(PtColour matte);
void pt_gif_palette_free(PtGifPalette *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtGifPalette, pt_gif_palette_free)

void pt_gif_palette_count(PtGifPalette *self, cairo_surface_t *image);

/* From the images counted. Returns red, green and blue for each colour, which it keeps. */
guint8 *pt_gif_palette_choose(PtGifPalette *self);

/* `indices` has room for every pixel. */
void pt_gif_palette_map(PtGifPalette *self, cairo_surface_t *image, guint8 *indices);
