/* The player is a file of its own, since it may not have been built. */

#include "core/base/error.h"
#include "core/io/output.h"
#include "ui/export/page.h"

#define PLAYER "pathtide.html"

/* Where it should be: in the build folder, or else installed. The caller frees it. */
static char *find_player(void)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    if (g_getenv("PATHTIDE_PLAYER"))
        return g_strdup(g_getenv("PATHTIDE_PLAYER"));
    g_autofree char *built = program ? pt_path_resolve(program, "../web/" PLAYER) : NULL;
    if (built && g_file_test(built, G_FILE_TEST_IS_REGULAR))
        return g_steal_pointer(&built);
    return pt_path_resolve(program ? program : ".", "../share/pathtide/" PLAYER);
}

gboolean pt_player_check(GError **error)
{
    g_autofree char *path = find_player();
    return g_file_test(path, G_FILE_TEST_IS_REGULAR) ||
           pt_fail(error, PT_ERROR_UNSUPPORTED,
                   _("web pages need the player, pathtide.html, which this copy of Pathtide lacks. "
                     "Run ./dev web in its source folder, on Debian, or set PATHTIDE_PLAYER to a "
                     "copy that was built there"));
}

char *pt_player_read(GError **error)
{
    g_autofree char *path = find_player();
    char *text = NULL;
    return pt_player_check(error) && g_file_get_contents(path, &text, NULL, error) ? text : NULL;
}

static cairo_status_t append_bytes(void *bytes, const unsigned char *data, unsigned length)
{
    g_byte_array_append(bytes, data, length);
    return CAIRO_STATUS_SUCCESS;
}

char *pt_image_encode(cairo_surface_t *image)
{
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    cairo_surface_write_to_png_stream(image, append_bytes, bytes);
    return g_base64_encode(bytes->data, bytes->len);
}
