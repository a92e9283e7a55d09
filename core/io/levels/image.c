/* Images, with one cell for each pixel. They are not text, so only the input's path is used. */
#include "core/io/levels/tile-map.h"

#include <glib/gstdio.h>

gboolean pt_path_holds_image(const char *path)
{
    g_autoptr(GString) read = pt_file_read_head(path, 8);
    const char *head = read->str;
    return read->len == 8 &&
           (memcmp(head, "\x89PNG", 4) == 0 || memcmp(head, "\xFF\xD8\xFF", 3) == 0 ||
            memcmp(head, "GIF8", 4) == 0 ||
            (memcmp(head, "BM", 2) == 0 && head[6] == 0 && head[7] == 0));
}

static PtBitmap *load(const char *path, GError **error)
{
    int width = 0;
    int height = 0;
    if (!pt_path_holds_image(path) || !pt_bitmap_measure(path, &width, &height))
        return pt_fail_null(error, PT_ERROR_INVALID,
                            _("this is not a whole PNG, JPEG, GIF or BMP picture"));
    return pt_grid_check_size(width, height, error) ? pt_bitmap_load(path, G_MAXINT, error) : NULL;
}

static PtDocument *read_image(const PtInput *input, const PtImportOptions *options, GError **error)
{
    g_autofree PtBitmap *image = load(input->path, error);
    if (!image) {
        pt_error_locate(error, input->path, 0);
        return NULL;
    }
    g_auto(PtTileMap) map = pt_tile_map_new(input, options);
    PtFeature *dark = pt_tile_map_get_feature(&map, "dark", NULL);
    PtFeature *light = pt_tile_map_get_feature(&map, "light", NULL);
    const guint8 *pixel = image->pixels;
    dark->hint = PT_HINT_SIGN;
    map.is_plain = TRUE;
    map.last = (PtCell){image->width - 1, image->height - 1};
    for (int y = 0; y <= map.last.y; y++) {
        for (int x = 0; x <= map.last.x; x++, pixel += 4) {
            const gboolean is_dark =
                299 * pixel[0] + 587 * pixel[1] + 114 * pixel[2] < 127500 && pixel[3] >= 128;
            pt_tile_map_add(&map, is_dark ? dark : light, (PtCell){x, y});
        }
    }
    return pt_tile_map_finish(&map, &pt_format_image, error);
}

const PtFormat pt_format_image = {
    .name = "image",
    .title = N_("Picture"),
    .extensions = {".png", ".jpg", ".jpeg", ".gif", ".bmp"},
    .read = read_image,
    .is_mapped = TRUE,
};
