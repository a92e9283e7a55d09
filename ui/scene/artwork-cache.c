#include "ui/scene/artwork-cache.h"

#include "ui/scene/colour.h"

#define MOST_PIXELS 24e6
#define LONGEST_SIDE 16000.0
#define OVERHANG 4 /* world units around the grid in which tall tiles still show */

/* A new image with the same pixels. */
static cairo_surface_t *convert_bitmap(const PtBitmap *bitmap)
{
    const guint8 *in = bitmap->pixels;
    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, bitmap->width, bitmap->height);
    for (int y = 0; y < cairo_image_surface_get_height(image); y++) {
        guint32 *out = (guint32 *)(cairo_image_surface_get_data(image) +
                                   (gsize)y * cairo_image_surface_get_stride(image));
        for (int x = 0; x < cairo_image_surface_get_width(image); x++, in += 4) {
            const guint32 alpha = in[3];
            out[x] = alpha << 24 | (in[0] * alpha + 127) / 255 << 16 |
                     (in[1] * alpha + 127) / 255 << 8 | (in[2] * alpha + 127) / 255;
        }
    }
    cairo_surface_mark_dirty(image);
    return image;
}

/* With its piece, size and middle filled in. */
static PtSprite complete(PtSprite sprite, cairo_surface_t *sheet)
{
    if (sprite.across == 0) {
        sprite.across = cairo_image_surface_get_width(sheet);
        sprite.down = cairo_image_surface_get_height(sheet);
    }
    if (sprite.width == 0) {
        sprite.width = (float)sprite.across;
        sprite.height = (float)sprite.down;
        sprite.x += sprite.width / 2;
        sprite.y += sprite.height / 2;
    }
    return sprite;
}

static void draw_sprite(cairo_t *cr, const PtSprite *sprite, cairo_surface_t *sheet)
{
    const double across = sprite->transposed ? sprite->down : sprite->across;
    const double down = sprite->transposed ? sprite->across : sprite->down;
    const PtPoint scale = {sprite->width / across, sprite->height / down};
    /* A matrix that cannot be inverted would end all drawing. */
    if (!(scale.x > 1e-4 && scale.y > 1e-4 && scale.x < 1e4 && scale.y < 1e4 &&
          fabsf(sprite->x) < 1e9 && fabsf(sprite->y) < 1e9 && isfinite(sprite->turn)))
        return;
    cairo_save(cr);
    cairo_translate(cr, sprite->x, sprite->y);
    cairo_rotate(cr, sprite->turn);
    cairo_scale(cr, sprite->flipped_across ? -scale.x : scale.x,
                sprite->flipped_down ? -scale.y : scale.y);
    if (sprite->transposed)
        cairo_transform(cr, &(cairo_matrix_t){0, 1, 1, 0, 0, 0});
    cairo_translate(cr, -sprite->across / 2.0, -sprite->down / 2.0);
    cairo_rectangle(cr, 0, 0, sprite->across, sprite->down);
    cairo_clip(cr);
    cairo_set_source_surface(cr, sheet, -sprite->left, -sprite->top);
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_NEAREST);
    cairo_paint_with_alpha(cr, sprite->opacity);
    cairo_restore(cr);
}

static void release_image(gpointer image)
{
    cairo_surface_destroy(image);
}

/* In the editor's pixels, as all boxes here. */
static PtRect find_grid(const PtArtwork *artwork, const PtGrid *base)
{
    const PtPoint zero = pt_grid_get_centre(base, (PtCell){-base->origin.x, -base->origin.y});
    const PtRect bounds = pt_grid_get_bounds(base);
    return (PtRect){artwork->anchor.x - zero.x * artwork->unit.x,
                    artwork->anchor.y - zero.y * artwork->unit.y, bounds.width * artwork->unit.x,
                    bounds.height * artwork->unit.y};
}

static PtRect measure(const PtArtwork *artwork, const GPtrArray *sheets, PtRect grid)
{
    PtRect all = grid;
    PT_EACH (const PtSprite, given, artwork->sprites) {
        if (!g_ptr_array_index(sheets, given->sheet))
            continue;
        const PtSprite sprite = complete(*given, g_ptr_array_index(sheets, given->sheet));
        all = pt_rect_join(all, (PtRect){sprite.x - sprite.width / 2, sprite.y - sprite.height / 2,
                                         sprite.width, sprite.height});
    }
    const PtPoint slack = {OVERHANG * artwork->unit.x, OVERHANG * artwork->unit.y};
    /* Rounding must not add a pixel to a box that is whole but for its last digit. */
    const double hair = 1e-6;
    return pt_rect_between(
        (PtPoint){floor(fmax(all.x, grid.x - slack.x) + hair),
                  floor(fmax(all.y, grid.y - slack.y) + hair)},
        (PtPoint){ceil(fmin(all.x + all.width, grid.x + grid.width + slack.x) - hair),
                  ceil(fmin(all.y + all.height, grid.y + grid.height + slack.y) - hair)});
}

static cairo_surface_t *paint(const PtArtwork *artwork, const GPtrArray *sheets, PtRect grid,
                              PtRect box)
{
    double scale = 1;
    while (box.width * box.height * scale * scale > MOST_PIXELS ||
           MAX(box.width, box.height) * scale > LONGEST_SIDE)
        scale /= 2;
    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)MAX(ceil(box.width * scale), 1),
                                   (int)MAX(ceil(box.height * scale), 1));
    cairo_t *cr = cairo_create(image);
    cairo_set_antialias(cr, CAIRO_ANTIALIAS_NONE);
    cairo_scale(cr, cairo_image_surface_get_width(image) / MAX(box.width, 1),
                cairo_image_surface_get_height(image) / MAX(box.height, 1));
    cairo_translate(cr, -box.x, -box.y);
    pt_set_source(cr, artwork->background, (artwork->background >> 24) / 255.0);
    cairo_rectangle(cr, grid.x, grid.y, grid.width, grid.height);
    cairo_fill(cr);
    PT_EACH (const PtSprite, given, artwork->sprites) {
        pt_take_turns();
        cairo_surface_t *sheet = g_ptr_array_index(sheets, given->sheet);
        const PtSprite sprite = sheet ? complete(*given, sheet) : *given;
        if (sheet)
            draw_sprite(cr, &sprite, sheet);
    }
    cairo_destroy(cr);
    cairo_surface_flush(image);
    return image;
}

static cairo_surface_t *halve(cairo_surface_t *image)
{
    const int width = cairo_image_surface_get_width(image);
    const int height = cairo_image_surface_get_height(image);
    if (MIN(width, height) < 16)
        return NULL;
    cairo_surface_t *half = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width / 2, height / 2);
    cairo_t *cr = cairo_create(half);
    cairo_scale(cr, (double)cairo_image_surface_get_width(half) / width,
                (double)cairo_image_surface_get_height(half) / height);
    cairo_set_source_surface(cr, image, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_BILINEAR);
    cairo_paint(cr);
    cairo_destroy(cr);
    cairo_surface_flush(half);
    return half;
}

static PtArtworkCache *new_cache(cairo_surface_t *image, PtRect area)
{
    PtArtworkCache *self = pt_new(PtArtworkCache, {image}, area);
    for (int i = 1; i < PT_ARTWORK_LEVELS && self->images[i - 1]; i++)
        self->images[i] = halve(self->images[i - 1]);
    return self;
}

PtArtworkCache *pt_artwork_cache_new_flat(const PtFlatArtwork *artwork)
{
    g_autofree PtBitmap *bitmap = pt_bitmap_load(artwork->path, (int)LONGEST_SIDE, NULL);
    return bitmap ? new_cache(convert_bitmap(bitmap), artwork->area) : NULL;
}

PtRect pt_artwork_cache_place(const PtArtworkCache *cache, const PtDocument *document)
{
    if (!document->source)
        return cache->area;
    const PtGrid *base = pt_source_get_grid(document->source);
    const PtPoint zero = pt_grid_get_centre(base, (PtCell){-base->origin.x, -base->origin.y});
    /* A platformer stands on the x axis, where a grid hangs from it. */
    const double rise = pt_world_has(document->world, PT_WORLD_CELLS) ? 0 : base->height;
    return (PtRect){zero.x + cache->area.x, zero.y + cache->area.y - rise, cache->area.width,
                    cache->area.height};
}

PtArtworkCache *pt_artwork_cache_new(const PtArtwork *artwork, const PtGrid *base)
{
    g_autoptr(GPtrArray) sheets = g_ptr_array_new_with_free_func(release_image);
    gboolean has_any = FALSE;
    for (guint i = 0; i < artwork->sheets->len; i++) {
        const PtBitmap *image = g_array_index(artwork->sheets, PtSheet, i).image;
        g_ptr_array_add(sheets, image ? convert_bitmap(image) : NULL);
        has_any |= image != NULL;
    }
    const PtRect grid = find_grid(artwork, base);
    const PtRect box = measure(artwork, sheets, grid);
    if (!has_any || !(box.width < 1e9 && box.height < 1e9))
        return NULL;
    return new_cache(paint(artwork, sheets, grid, box),
                     (PtRect){(box.x - artwork->anchor.x) / artwork->unit.x,
                              (box.y - artwork->anchor.y) / artwork->unit.y,
                              box.width / artwork->unit.x, box.height / artwork->unit.y});
}

void pt_artwork_cache_free(PtArtworkCache *cache)
{
    for (int i = 0; i < PT_ARTWORK_LEVELS; i++)
        cairo_surface_destroy(cache->images[i]);
    g_free(cache);
}

cairo_surface_t *pt_image_load(const char *path, GError **error)
{
    const int largest = 3000;
    g_autofree PtBitmap *bitmap = pt_bitmap_load(path, largest, error);
    return bitmap ? convert_bitmap(bitmap) : NULL;
}
