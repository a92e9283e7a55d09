#include "core/doc/artwork.h"

#include "core/base/number.h"
#include "core/base/words.h"

#define MOST_SHEET_PIXELS ((gint64)128 * 1024 * 1024) /* of all together */

static void clear_sheet(gpointer data)
{
    PtSheet *sheet = data;
    g_free(sheet->path);
    g_free(sheet->image);
}

PtArtwork *pt_artwork_new(void)
{
    PtArtwork *artwork =
        pt_new(PtArtwork, pt_array_new(PtSheet), pt_array_new(PtSprite), .unit = {1, 1});
    g_array_set_clear_func(artwork->sheets, clear_sheet);
    return artwork;
}

void pt_artwork_free(PtArtwork *artwork)
{
    g_array_unref(artwork->sheets);
    g_array_unref(artwork->sprites);
    g_free(artwork);
}

guint pt_artwork_find_sheet(PtArtwork *artwork, const char *path, guint32 clear, guint32 tint)
{
    for (guint i = artwork->sheets->len; i-- > 0;) {
        const PtSheet *sheet = &g_array_index(artwork->sheets, PtSheet, i);
        if (sheet->clear == clear && sheet->tint == tint && g_str_equal(sheet->path, path))
            return i;
    }
    const PtSheet sheet = {g_strdup(path), clear, tint};
    g_array_append_val(artwork->sheets, sheet);
    return artwork->sheets->len - 1;
}

void pt_artwork_add(PtArtwork *artwork, const PtSprite *sprite)
{
    if (artwork->sprites->len < PT_MOST_SPRITES)
        g_array_append_vals(artwork->sprites, sprite, 1);
}

static guint32 to_channel(double share)
{
    return (guint32)lround(255 * fmax(0, fmin(share, 1)));
}

guint32 pt_tint_new(double red, double green, double blue, double alpha)
{
    return to_channel(alpha) << 24 | to_channel(red) << 16 | to_channel(green) << 8 |
           to_channel(blue);
}

guint32 pt_tint_multiply(guint32 a, guint32 b)
{
    guint32 product = 0;
    for (int shift = 0; shift < 32; shift += 8)
        product |= ((a >> shift & 255) * (b >> shift & 255) + 127) / 255 << shift;
    return product;
}

static void apply_colours(const PtSheet *sheet)
{
    const guint32 tint = sheet->tint;
    const guint32 factors[] = {tint >> 16 & 255, tint >> 8 & 255, tint & 255, tint >> 24};
    guint8 *pixel = sheet->image->pixels;
    for (gsize n = (gsize)sheet->image->width * sheet->image->height; n > 0; n--, pixel += 4) {
        if ((0xFF000000 | pixel[0] << 16 | pixel[1] << 8 | pixel[2]) == sheet->clear)
            pixel[3] = 0;
        for (int i = 0; i < 4; i++)
            pixel[i] = (guint8)((pixel[i] * factors[i] + 127) / 255);
    }
}

/* Returns what is wrong with it, or NULL. */
static const char *load(PtSheet *sheet, gint64 *n_pixels)
{
    int width = 0;
    int height = 0;
    if (!g_file_test(sheet->path, G_FILE_TEST_IS_REGULAR))
        return _("is missing");
    pt_bitmap_measure(sheet->path, &width, &height);
    if (*n_pixels + (gint64)width * height > MOST_SHEET_PIXELS || MAX(width, height) > G_MAXINT16)
        return _("is too large");
    sheet->image = width > 0 ? pt_bitmap_load(sheet->path, G_MAXINT, NULL) : NULL;
    if (!sheet->image)
        return _("cannot be read");
    *n_pixels += (gint64)width * height;
    if (sheet->clear != 0 || sheet->tint != PT_NO_TINT)
        apply_colours(sheet);
    return NULL;
}

void pt_artwork_load_sheets(PtArtwork *artwork, GPtrArray *warnings)
{
    g_autoptr(GString) first = g_string_new(NULL);
    guint n_faults = 0;
    gint64 n_pixels = 0;
    PT_EACH (PtSheet, sheet, artwork->sheets) {
        g_autofree char *name = g_filename_display_basename(sheet->path);
        const char *fault = sheet->is_withheld ? NULL : load(sheet, &n_pixels);
        if (fault && n_faults++ == 0)
            g_string_printf(first, _("the picture \"%s\" %s"), name, fault);
    }
    if (n_faults > 1)
        g_string_append_printf(first, _(", and %u more cannot be shown"), n_faults - 1);
    if (warnings && n_faults > 0)
        g_ptr_array_add(warnings, g_strdup(first->str));
    if (warnings && artwork->sprites->len == PT_MOST_SPRITES)
        g_ptr_array_add(warnings, g_strdup_printf(_("only the first %s tiles are drawn"),
                                                  pt_number_grouped(PT_MOST_SPRITES).text));
}

static int to_pixels(double length)
{
    return (int)fmax(-(1 << 24), fmin(floor(length), 1 << 24));
}

void pt_sprite_cut(PtSprite *sprite, PtRect piece)
{
    sprite->left = to_pixels(piece.x);
    sprite->top = to_pixels(piece.y);
    sprite->across = to_pixels(piece.width);
    sprite->down = to_pixels(piece.height);
    sprite->width = (float)(sprite->transposed ? sprite->down : sprite->across);
    sprite->height = (float)(sprite->transposed ? sprite->across : sprite->down);
}

PtTransform pt_sprite_get_orientation(const PtSprite *sprite)
{
    const PtTransform rest =
        pt_transform_new((PtPoint){0, 0}, sprite->turn,
                         (PtPoint){sprite->flipped_across ? -1 : 1, sprite->flipped_down ? -1 : 1});
    return sprite->transposed ? (PtTransform){{0, 0}, rest.down, rest.across} : rest;
}

static float to_float(double number)
{
    return (float)fmax(-1e12, fmin(number, 1e12));
}

PtSprite pt_sprite_transform(PtSprite sprite, const PtTransform *frame)
{
    const PtPoint middle = pt_transform_point(frame, (PtPoint){sprite.x, sprite.y});
    sprite.x = to_float(middle.x);
    sprite.y = to_float(middle.y);
    if (frame->across.x == 1 && frame->down.y == 1 && frame->across.y == 0 && frame->down.x == 0)
        return sprite;
    const PtTransform both =
        pt_transform_nest(frame, pt_transform_new((PtPoint){0, 0}, sprite.turn, (PtPoint){1, 1}));
    const gboolean mirrors = pt_transform_get_determinant(&both) < 0;
    /* Of the two flips that mirror it, the one that needs the smaller turn. */
    const double sign = mirrors && both.across.x < 0 ? -1 : 1;
    sprite.flipped_across ^= sign < 0;
    sprite.flipped_down ^= mirrors && sign > 0;
    sprite.turn = to_float(atan2(sign * both.across.y, sign * both.across.x));
    sprite.width = to_float(sprite.width * hypot(both.across.x, both.across.y));
    sprite.height = to_float(sprite.height * hypot(both.down.x, both.down.y));
    return sprite;
}
