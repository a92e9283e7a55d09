/* A level's artwork, painted once so that any frame can show it cheaply. Immutable. */
#pragma once

#include "core/doc/artwork.h"
#include "core/doc/document.h"
#include "core/world/grid/grid.h"

#include <cairo.h>

#define PT_ARTWORK_LEVELS 12
#define PT_USUAL_ARTWORK_OPACITY 0.8

typedef struct {
    /* Each is half the size of the one before; NULL after the last. */
    cairo_surface_t *images[PT_ARTWORK_LEVELS];
    PtRect area; /* that they cover, in world units from the middle of the editor's cell (0, 0) */
} PtArtworkCache;

/* `base` is the grid that the artwork is of. NULL if none of its pictures could be loaded. */
PtArtworkCache *pt_artwork_cache_new(const PtArtwork *artwork, const PtGrid *base);
/* NULL if it cannot be loaded. */
PtArtworkCache *pt_artwork_cache_new_flat(const PtFlatArtwork *artwork);
void pt_artwork_cache_free(PtArtworkCache *cache);

/* What it covers of the document, in world units. */
PtRect pt_artwork_cache_place(const PtArtworkCache *cache, const PtDocument *document);

/* A graph's background picture, made smaller if it is huge. */
cairo_surface_t *pt_image_load(const char *path, GError **error);
