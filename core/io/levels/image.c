/* Images, with one cell for each pixel. They are not text, so only the input's path is used. */
#include "core/io/levels/tile-map.h"

#include <glib/gstdio.h>

gboolean pt_path_holds_image(const char *path)
{
    char head[8] = {0};
    /* What is read from a pipe cannot be read again. */
    FILE *file = g_file_test(path, G_FILE_TEST_IS_REGULAR) ? g_fopen(path, "rb") : NULL;
    if (!file)
        return FALSE;
    const gsize length = fread(head, 1, sizeof head, file);
    (void)fclose(file);
    return length == sizeof head &&
           (memcmp(head, "\x89PNG", 4) == 0 || memcmp(head, "\xFF\xD8\xFF", 3) == 0 ||
            memcmp(head, "GIF8", 4) == 0 ||
            (memcmp(head, "BM", 2) == 0 && head[6] == 0 && head[7] == 0));
}

static GdkPixbuf *load(const char *path, GError **error)
{
    int width = 0;
    int height = 0;
    if (!pt_path_holds_image(path) || !gdk_pixbuf_get_file_info(path, &width, &height))
        return pt_fail_null(error, PT_ERROR_INVALID,
                            _("this is not a whole PNG, JPEG, GIF or BMP picture"));
    return pt_grid_check_size(width, height, error) ? gdk_pixbuf_new_from_file(path, error) : NULL;
}

static PtDocument *read_image(const PtInput *input, const PtImportOptions *options, GError **error)
{
    g_autoptr(GdkPixbuf) image = load(input->path, error);
    if (!image) {
        pt_error_locate(error, input->path, 0);
        return NULL;
    }
    g_auto(PtTileMap) map = pt_tile_map_new(input, options);
    PtFeature *dark = pt_tile_map_get_feature(&map, "dark", NULL);
    PtFeature *light = pt_tile_map_get_feature(&map, "light", NULL);
    const int n_channels = gdk_pixbuf_get_n_channels(image);
    dark->hint = PT_HINT_SIGN;
    map.is_plain = TRUE;
    map.last = (PtCell){gdk_pixbuf_get_width(image) - 1, gdk_pixbuf_get_height(image) - 1};
    for (int y = 0; y <= map.last.y; y++) {
        const guint8 *pixel =
            gdk_pixbuf_read_pixels(image) + (gsize)y * gdk_pixbuf_get_rowstride(image);
        for (int x = 0; x <= map.last.x; x++, pixel += n_channels) {
            const gboolean is_dark = 299 * pixel[0] + 587 * pixel[1] + 114 * pixel[2] < 127500 &&
                                     (n_channels < 4 || pixel[3] >= 128);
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
