#include "tests/support/pictures.h"

#include "tests/support/worlds.h"

char *run_shell(int status, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *line = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *script = g_strconcat("exec 2>&1; ", line, NULL);
    g_autofree char *folder = scratch_path(".");
    char *out = NULL;
    int wait_status = 0;
    g_assert_true(g_spawn_sync(folder, (char *[]){(char *)"/bin/sh", (char *)"-c", script, NULL},
                               NULL, G_SPAWN_DEFAULT, NULL, NULL, &out, NULL, &wait_status, NULL));
    g_autoptr(GError) failure = NULL;
    g_spawn_check_wait_status(wait_status, &failure);
    if (!g_error_matches(failure, G_SPAWN_EXIT_ERROR, status) && (failure || status != 0))
        g_error("\"%s\" did not exit with %d: %s", line, status, out);
    return out;
}

void assert_shell(int status, const char *line, const char *words)
{
    g_autofree char *out = run_shell(status, "%s", line);
    assert_contains(out, words);
}

GdkPixbuf *load_picture(const char *name)
{
    g_autofree char *path = scratch_path(name);
    g_autoptr(GError) error = NULL;
    g_autoptr(GdkPixbuf) picture = gdk_pixbuf_new_from_file(path, &error);
    g_assert_no_error(error);
    return gdk_pixbuf_add_alpha(picture, FALSE, 0, 0, 0);
}

guint32 get_pixel(const GdkPixbuf *picture, int x, int y)
{
    const guint8 *at = gdk_pixbuf_read_pixels(picture) +
                       (gsize)y * gdk_pixbuf_get_rowstride(picture) + (gsize)x * 4;
    return (guint32)at[3] << 24 | (guint32)at[0] << 16 | (guint32)at[1] << 8 | at[2];
}

double measure_difference(const GdkPixbuf *a, const GdkPixbuf *b, int tolerance)
{
    const int width = gdk_pixbuf_get_width(a);
    const int height = gdk_pixbuf_get_height(a);
    g_assert_cmpint(gdk_pixbuf_get_width(b), ==, width);
    g_assert_cmpint(gdk_pixbuf_get_height(b), ==, height);
    int count = 0;
    for (gsize y = 0; y < (gsize)height; y++) {
        const guint8 *one = gdk_pixbuf_read_pixels(a) + y * gdk_pixbuf_get_rowstride(a);
        const guint8 *other = gdk_pixbuf_read_pixels(b) + y * gdk_pixbuf_get_rowstride(b);
        for (int x = 0; x < 4 * width; x += 4) {
            int most = 0;
            for (int k = x; k < x + 4; k++)
                most = MAX(most, ABS(one[k] - other[k]));
            count += most > tolerance;
        }
    }
    return (double)count / width / height;
}
