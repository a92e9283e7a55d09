#include "core/io/output.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>

#include "core/base/error.h"
#include "core/base/words.h"

#define MOST_LINKS 40

/* A temporary file or folder stays locked while it is in use. The system lets go of the lock
 * however the process ends, so one that is not locked has been left behind. */
#define TEMPORARY_PREFIX ".pathtide-"
#define TEMPORARY_SUFFIX ".partial"
#define TEMPORARY_NAME TEMPORARY_PREFIX "XXXXXX" TEMPORARY_SUFFIX

static gboolean is_temporary(const char *name)
{
    return g_str_has_prefix(name, TEMPORARY_PREFIX) && g_str_has_suffix(name, TEMPORARY_SUFFIX) &&
           strlen(name) == strlen(TEMPORARY_NAME);
}

static void remove_temporary(const char *path)
{
    g_autoptr(GDir) dir = g_dir_open(path, 0, NULL);
    for (const char *name; dir && (name = g_dir_read_name(dir));) {
        g_autofree char *inner = g_build_filename(path, name, NULL);
        (void)g_remove(inner);
    }
    (void)g_remove(path);
}

static void sweep(const char *folder)
{
    g_autofree char *own_name = g_path_get_basename(folder);
    g_autoptr(GDir) dir = is_temporary(own_name) ? NULL : g_dir_open(folder, 0, NULL);
    for (const char *name; dir && (name = g_dir_read_name(dir));) {
        if (!is_temporary(name))
            continue;
        g_autofree char *path = g_build_filename(folder, name, NULL);
        const int descriptor = g_open(path, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC, 0);
        if (descriptor >= 0 && flock(descriptor, LOCK_EX | LOCK_NB) == 0)
            remove_temporary(path);
        if (descriptor >= 0)
            g_close(descriptor, NULL);
    }
}

/* Returns a descriptor that holds its lock, or -1. The caller frees `*path` either way. */
static int make_temporary(const char *folder, gboolean is_folder, char **path)
{
    sweep(folder);
    for (;;) {
        *path = g_build_filename(folder, TEMPORARY_NAME, NULL);
        int descriptor = -1;
        if (!is_folder)
            descriptor = g_mkstemp_full(*path, O_WRONLY | O_CLOEXEC, 0666);
        else if (g_mkdtemp(*path))
            descriptor = g_open(*path, O_RDONLY | O_CLOEXEC, 0);
        if (descriptor < 0)
            return -1;
        (void)flock(descriptor, LOCK_EX);
        /* Another writer may have swept it away before it was locked. */
        if (g_file_test(*path, G_FILE_TEST_EXISTS))
            return descriptor;
        g_close(descriptor, NULL);
        g_free(*path);
    }
}

static char *follow_links(const char *path)
{
    char *target = g_strdup(path);
    for (int i = 0; i < MOST_LINKS; i++) {
        g_autofree char *link = g_file_read_link(target, NULL);
        if (!link)
            break;
        g_autofree char *folder = g_path_get_dirname(target);
        g_free(target);
        target = g_path_is_absolute(link) ? g_strdup(link) : g_build_filename(folder, link, NULL);
    }
    return target;
}

void pt_output_sweep(const char *path)
{
    g_autofree char *target = follow_links(path);
    g_autofree char *folder = g_path_get_dirname(target);
    sweep(folder);
}

/* `*mode` is that of the file there, or 0 if there is none. */
static gboolean check_target(const char *path, int *mode, GError **error)
{
    GStatBuf old;
    const gboolean exists = g_stat(path, &old) == 0;
    if (exists && !g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return pt_reject(error, _("cannot be written: it is not a regular file"));
    if (exists && (old.st_mode & 0222) == 0)
        return pt_reject(error, _("cannot be written: the file is read-only"));
    *mode = exists ? (int)(old.st_mode & 0777) : 0;
    return TRUE;
}

gboolean pt_output_replace(const char *path, const GString *contents, GError **error)
{
    g_autoptr(PtPending) file = pt_pending_new(path, error);
    if (file)
        pt_pending_write(file, contents->str, contents->len);
    return file && pt_pending_commit(file, error);
}

struct PtPending {
    char *path, *target; /* as it was named, and where links lead */
    char *temporary;     /* NULL once it has been renamed */
    FILE *stream;
    int mode;
    int failure; /* an errno value, or 0 */
};

PtPending *pt_pending_new(const char *path, GError **error)
{
    g_autoptr(PtPending) pending = g_new(PtPending, 1);
    *pending = (PtPending){g_strdup(path), follow_links(path)};
    if (!check_target(pending->target, &pending->mode, error)) {
        pt_error_locate(error, path, 0);
        return NULL;
    }
    g_autofree char *folder = pt_path_resolve(pending->target, ".");
    g_autofree char *temporary = NULL;
    const int descriptor = make_temporary(folder, FALSE, &temporary);
    /* So that a private file is never readable by others meanwhile. */
    if (descriptor >= 0 && pending->mode)
        g_chmod(temporary, pending->mode | 0200);
    pending->stream = descriptor >= 0 ? fdopen(descriptor, "wb") : NULL;
    if (pending->stream)
        pending->failure = 0;
    else
        pending->failure = errno != 0 ? errno : EIO;
    pending->temporary = descriptor >= 0 ? g_steal_pointer(&temporary) : NULL;
    return pt_pending_check(pending, error) ? g_steal_pointer(&pending) : NULL;
}

void pt_pending_free(PtPending *pending)
{
    if (pending->stream)
        (void)fclose(pending->stream);
    if (pending->temporary)
        (void)g_remove(pending->temporary);
    g_free(pending->temporary);
    g_free(pending->target);
    g_free(pending->path);
    g_free(pending);
}

gboolean pt_pending_write(PtPending *pending, const void *bytes, gsize length)
{
    if (!pending->failure && fwrite(bytes, 1, length, pending->stream) != length)
        pending->failure = errno;
    return !pending->failure;
}

gboolean pt_pending_check(const PtPending *pending, GError **error)
{
    if (pending->failure)
        g_set_error(error, G_FILE_ERROR, g_file_error_from_errno(pending->failure),
                    _("%s: cannot be written: %s"), pending->path, g_strerror(pending->failure));
    return !pending->failure;
}

const char *pt_pending_get_path(const PtPending *pending)
{
    return pending->temporary;
}

gboolean pt_pending_commit(PtPending *pending, GError **error)
{
    g_assert(pending->temporary);
    if (!pending->failure &&
        (fflush(pending->stream) != 0 || g_fsync(fileno(pending->stream)) != 0))
        pending->failure = errno;
    if (pending->mode)
        g_chmod(pending->temporary, pending->mode);
    if (!pending->failure && g_rename(pending->temporary, pending->target) != 0)
        pending->failure = errno;
    if (!pending->failure)
        g_clear_pointer(&pending->temporary, g_free);
    return pt_pending_check(pending, error);
}

struct PtStaging {
    char *path;
    int lock;
};

PtStaging *pt_staging_new(const char *folder)
{
    g_autofree char *path = NULL;
    const PtStaging staging = {NULL, make_temporary(folder, TRUE, &path)};
    if (staging.lock < 0)
        return NULL;
    PtStaging *made = g_memdup2(&staging, sizeof staging);
    made->path = g_steal_pointer(&path);
    return made;
}

const char *pt_staging_get_path(const PtStaging *staging)
{
    return staging->path;
}

void pt_staging_free(PtStaging *staging)
{
    remove_temporary(staging->path);
    g_close(staging->lock, NULL);
    g_free(staging->path);
    g_free(staging);
}

static GStrv split_path(const char *path)
{
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    return g_strsplit(absolute, G_DIR_SEPARATOR_S, -1);
}

char *pt_path_make_relative(const char *from, const char *target)
{
    g_auto(GStrv) here = split_path(from);
    g_auto(GStrv) there = split_path(target);
    guint shared = 0;
    while (here[shared + 1] && there[shared + 1] && g_str_equal(here[shared], there[shared]))
        shared++;
    GString *way = g_string_new(NULL);
    for (guint i = shared; shared > 0 && here[i + 1]; i++)
        g_string_append(way, "../");
    g_autofree char *rest = g_strjoinv("/", there + shared);
    return g_string_free(g_string_append(way, rest), FALSE);
}

char *pt_path_resolve(const char *from, const char *name)
{
    g_autofree char *absolute = g_canonicalize_filename(from, NULL);
    g_autofree char *folder = g_path_get_dirname(absolute);
    return g_canonicalize_filename(name, folder);
}

gboolean pt_path_has_extension(const char *path, const char *extension)
{
    const gsize length = strlen(path);
    return length >= strlen(extension) &&
           g_ascii_strcasecmp(path + length - strlen(extension), extension) == 0;
}

char *pt_path_get_stem(const char *path)
{
    char *name = g_filename_display_basename(path);
    char *dot = strrchr(name, '.');
    if (dot && dot > name)
        *dot = '\0';
    return name;
}
