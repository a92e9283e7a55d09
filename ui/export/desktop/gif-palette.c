#include "ui/export/gif-palette.h"

#include "ui/scene/pixels.h"

#define N_BINS (1 << 18) /* six bits a channel */
#define LEAST_ALPHA 40

/* Colours that are nearly alike. The commonest stands for them, so that flat areas stay exact. */
typedef struct {
    guint32 count;
    PtColour commonest;
    guint32 lead; /* of that one, in a running vote */
    guint8 index; /* of the nearest that was chosen; 0 until it is asked for */
} Bin;

struct PtGifPalette {
    Bin bins[N_BINS];
    PtColour matte;
    PtColour chosen[PT_GIF_COLOURS];
    guint8 channels[3 * PT_GIF_COLOURS];
};

PtGifPalette *pt_gif_palette_new(PtColour matte)
{
    PtGifPalette *self = g_new0(PtGifPalette, 1);
    self->matte = matte;
    return self;
}

void pt_gif_palette_free(PtGifPalette *self)
{
    g_free(self);
}

static Bin *find_bin(PtGifPalette *self, PtColour colour)
{
    return &self->bins[(colour >> 6 & 0x3F000) | (colour >> 4 & 0xFC0) | (colour >> 2 & 0x3F)];
}

/* FALSE for a pixel that is left transparent. */
static gboolean get_colour(const PtGifPalette *self, guint32 pixel, gboolean has_alpha,
                           PtColour *colour)
{
    const guint32 alpha = has_alpha ? pixel >> 24 : 255;
    *colour = (pixel & 0xFFFFFF) + (alpha == 255 ? 0 : pt_colour_mix(self->matte, 0, alpha + 1));
    return alpha >= LEAST_ALPHA;
}

void pt_gif_palette_count(PtGifPalette *self, cairo_surface_t *image)
{
    const PtPixels pixels = pt_pixels_of_image(image);
    const gboolean has_alpha = cairo_image_surface_get_format(image) == CAIRO_FORMAT_ARGB32;
    for (int y = 0; y < pixels.height; y++) {
        for (int x = 0; x < pixels.width; x++) {
            PtColour colour = 0;
            if (!get_colour(self, pixels.data[y * pixels.stride + x], has_alpha, &colour))
                continue;
            Bin *bin = find_bin(self, colour);
            bin->count += bin->count < G_MAXUINT32;
            bin->commonest = bin->lead == 0 ? colour : bin->commonest;
            bin->lead = bin->commonest == colour ? MIN(bin->lead + 1, G_MAXINT32) : bin->lead - 1;
        }
    }
}

/* Squared, and weighted as the eye does. */
static int measure(PtColour a, PtColour b)
{
    const int red = (int)(a >> 16) - (int)(b >> 16);
    const int green = (int)(a >> 8 & 255) - (int)(b >> 8 & 255);
    const int blue = (int)(a & 255) - (int)(b & 255);
    return 3 * red * red + 4 * green * green + 2 * blue * blue;
}

typedef struct {
    PtColour colour;
    double weight;
    int distance; /* from the nearest chosen so far */
} Candidate;

/* Farthest-point sampling: each colour is the one worst matched by those chosen before it. */
guint8 *pt_gif_palette_choose(PtGifPalette *self)
{
    g_autoptr(GArray) candidates = pt_array_new(Candidate);
    for (const Bin *bin = self->bins; bin < self->bins + N_BINS; bin++) {
        const Candidate candidate = {bin->commonest, pow(bin->count, 0.75), G_MAXINT};
        if (bin->count > 0)
            g_array_append_val(candidates, candidate);
    }
    for (gsize index = 1; index < PT_GIF_COLOURS; index++) {
        double worst = -1;
        PT_EACH (Candidate, each, candidates) {
            if (index > 1)
                each->distance =
                    MIN(each->distance, measure(each->colour, self->chosen[index - 1]));
            if (each->weight * each->distance > worst) {
                worst = each->weight * each->distance;
                self->chosen[index] = each->colour;
            }
        }
        for (gsize channel = 0; channel < 3; channel++)
            self->channels[3 * index + channel] =
                (guint8)(self->chosen[index] >> (16 - 8 * channel));
    }
    return self->channels;
}

static guint8 find_nearest(PtGifPalette *self, PtColour colour)
{
    Bin *bin = find_bin(self, colour);
    if (bin->index > 0)
        return bin->index;
    const PtColour typical = bin->count > 0 ? bin->commonest : (colour & 0xFCFCFC) | 0x020202;
    int least = G_MAXINT;
    for (int index = 1; index < PT_GIF_COLOURS; index++) {
        const int distance = measure(typical, self->chosen[index]);
        bin->index = distance < least ? (guint8)index : bin->index;
        least = MIN(least, distance);
    }
    return bin->index;
}

void pt_gif_palette_map(PtGifPalette *self, cairo_surface_t *image, guint8 *indices)
{
    const PtPixels pixels = pt_pixels_of_image(image);
    const gboolean has_alpha = cairo_image_surface_get_format(image) == CAIRO_FORMAT_ARGB32;
    for (int y = 0; y < pixels.height; y++) {
        for (int x = 0; x < pixels.width; x++) {
            PtColour colour = 0;
            *indices++ = get_colour(self, pixels.data[y * pixels.stride + x], has_alpha, &colour)
                             ? find_nearest(self, colour)
                             : 0;
        }
    }
}
