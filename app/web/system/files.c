/* The page's files are in memory; see ui/web/system/files.ts. Nothing else can change them, and
 * they have no links or owners. */

#include "app/web/system/system.h"
#include "core/io/output.h"
#include "ui/editor/file-watch.h"
#include "ui/editor/library.h"
#include "ui/export/page.h"

#include <sys/stat.h>
#include <unistd.h>

#define HOME "/home"

int __real_stat(const char *path, struct stat *status);
int __wrap_stat(const char *path, struct stat *status);

/* WASI gives a file no permissions, which would read as read-only. */
int __wrap_stat(const char *path, struct stat *status)
{
    const int result = __real_stat(path, status);
    if (result == 0)
        status->st_mode |= S_IRUSR | S_IWUSR;
    return result;
}

int chmod(const char *path, mode_t mode)
{
    return 0;
}

/* NOLINTNEXTLINE(readability-non-const-parameter): POSIX gives its type */
char *realpath(const char *path, char *resolved)
{
    g_assert(!resolved);
    return g_file_test(path, G_FILE_TEST_EXISTS) ? g_canonicalize_filename(path, "/") : NULL;
}

const gchar *g_get_home_dir(void)
{
    return HOME;
}

const gchar *g_get_tmp_dir(void)
{
    return HOME;
}

const gchar *g_get_user_config_dir(void)
{
    return HOME;
}

const gchar *g_get_user_special_dir(GUserDirectory directory)
{
    return NULL;
}

const gchar *g_getenv(const gchar *variable)
{
    return NULL;
}

char *pt_file_get_stamp(const char *path)
{
    return NULL;
}

gboolean pt_paths_are_same_file(const char *a, const char *b)
{
    g_autofree char *first = realpath(a, NULL);
    g_autofree char *second = realpath(b, NULL);
    return first && g_strcmp0(first, second) == 0;
}

void pt_file_watch_set_paths(PtFileWatch *self, const char *const *paths)
{
}

GBytes *pt_resource_read(const char *name)
{
    g_autofree char *path = g_build_filename("/resources", name, NULL);
    char *contents = NULL;
    gsize length = 0;
    return g_file_get_contents(path, &contents, &length, NULL) ? g_bytes_new_take(contents, length)
                                                               : NULL;
}

gboolean pt_player_check(GError **error)
{
    return TRUE;
}

char *pt_player_read(GError **error)
{
    return pt_host_read_player();
}
