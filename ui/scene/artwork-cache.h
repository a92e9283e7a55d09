/* A level's artwork, painted once so that any frame can show it cheaply. Immutable. */
#pragma once

#include <cairo.h>

#include "core/doc/artwork.h"
#include "core/world/grid/grid.h"

#define PT_ARTWORK_LEVELS 12
#define PT_USUAL_ARTWORK_OPACITY 0.8

typedef struct {
    /* Each is half the size of the one before; NULL after the last. */
    cairo_surface_t *images[PT_ARTWORK_LEVELS];
    PtRect area; /* that they cover, in world units from the middle of the editor's cell (0, 0) */
} PtArtworkCache;

/* `base` is the grid that the artwork is of. NULL if none of its pictures could be loaded. */
PtArtworkCache *pt_artwork_cache_new(const PtArtwork *artwork, const PtGrid *base);
void pt_artwork_cache_free(PtArtworkCache *cache);

/* A graph's background picture, made smaller if it is huge. */
cairo_surface_t *pt_image_load(const char *path, GError **error);
