/* How a level looks in its editor: pieces of pictures, from the bottom up. Lengths are the editor's
 * pixels. */
#pragma once

#include "core/base/bitmap.h"
#include "core/world/transform.h"

#define PT_MOST_SPRITES 4000000
#define PT_NO_TINT G_MAXUINT32

typedef struct {
    char *path;
    guint32 clear;        /* 0xFFRRGGBB, the colour that stands for transparent; or 0 */
    guint32 tint;         /* 0xAARRGGBB, by which every pixel is multiplied */
    gboolean is_withheld; /* it is not to be loaded */
    PtBitmap *image;      /* NULL until it is loaded, and if it cannot be */
} PtSheet;

/* The piece is transposed, then flipped, then stretched to its size, and then turned. Floats halve
 * the memory that a large map needs. */
typedef struct {
    guint sheet;
    int left, top, across, down; /* the piece; with `across` 0, the whole sheet */
    float x, y;                  /* the middle; or for a sprite without a width, the top left */
    float width, height;         /* 0 for those of the piece */
    float turn;                  /* clockwise, in radians */
    float opacity;
    guint8 transposed, flipped_across, flipped_down;
} PtSprite;

/* Sets its piece, and its size to that of the piece. */
void pt_sprite_cut(PtSprite *sprite, PtRect piece);

/* What its transposing, its flips and its turn do to a point that is measured from its middle. */
PtTransform pt_sprite_get_orientation(const PtSprite *sprite);

/* Of a sprite that has a width. A frame that skews it only turns it. */
PtSprite pt_sprite_transform(PtSprite sprite, const PtTransform *frame);

typedef struct {
    GArray *sheets;     /* PtSheet */
    GArray *sprites;    /* PtSprite */
    guint32 background; /* 0xAARRGGBB, behind the grid */
    PtPoint anchor;     /* the middle of the editor's cell (0, 0) */
    PtPoint unit;       /* pixels a world unit */
} PtArtwork;

PtArtwork *pt_artwork_new(void);
void pt_artwork_free(PtArtwork *artwork);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtArtwork, pt_artwork_free)

/* The index of such a sheet, which is added if it is new. */
guint pt_artwork_find_sheet(PtArtwork *artwork, const char *path, guint32 clear, guint32 tint);

/* Those past the most are left out, which loading reports. */
void pt_artwork_add(PtArtwork *artwork, const PtSprite *sprite);

/* Reads the sheets. `warnings`, which may be NULL, gets a string for what cannot be shown. */
void pt_artwork_load_sheets(PtArtwork *artwork, GPtrArray *warnings);

/* As 0xAARRGGBB, from shares. */
guint32 pt_tint_new(double red, double green, double blue, double alpha);

/* Of two 0xAARRGGBB. */
guint32 pt_tint_multiply(guint32 a, guint32 b);
