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
