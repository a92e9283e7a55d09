#include "core/io/output.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gio.h>
#include <glib/gstdio.h>
#include <string.h>

#include "core/base/error.h"
#include "core/base/words.h"

#define MOST_LINKS 40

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

/* GLib's message names its temporary file, which means nothing to the user; the cause is last. */
static const char *get_cause(const GError *failure)
{
    const char *last = g_strrstr(failure->message, ": ");
    return last ? last + 2 : failure->message;
}

/* `*mode` is that of the file there, or 0 if there is none. */
static gboolean check_target(const char *path, int *mode, GError **error)
{
    GStatBuf old;
    const gboolean exists = g_stat(path, &old) == 0;
    if (exists && !g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return pt_fail(error, PT_ERROR_INVALID, _("cannot be written: it is not a regular file"));
    if (exists && (old.st_mode & 0222) == 0)
        return pt_fail(error, PT_ERROR_INVALID, _("cannot be written: the file is read-only"));
    *mode = exists ? (int)(old.st_mode & 0777) : 0;
    return TRUE;
}

static gboolean replace(const char *path, const GString *contents, GError **error)
{
    int mode = 0;
    if (!check_target(path, &mode, error))
        return FALSE;
    g_autoptr(GError) failure = NULL;
    if (!g_file_set_contents_full(path, contents->str, (gssize)contents->len,
                                  G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                  mode ? mode : 0666, &failure)) {
        g_set_error(error, failure->domain, failure->code, _("cannot be written: %s"),
                    get_cause(failure));
        return FALSE;
    }
    if (mode)
        g_chmod(path, mode); /* the umask may have taken some of it */
    return TRUE;
}

gboolean pt_output_replace(const char *path, const GString *contents, GError **error)
{
    g_autofree char *target = follow_links(path);
    return replace(target, contents, error) || pt_error_locate(error, path, 0);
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
    g_autofree char *temporary = pt_path_resolve(pending->target, ".pathtide-XXXXXX");
    const int descriptor = g_mkstemp_full(temporary, O_WRONLY, 0666);
    pending->stream = descriptor >= 0 ? fdopen(descriptor, "wb") : NULL;
    pending->failure = pending->stream ? 0 : errno;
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
    if (!pending->failure &&
        (fflush(pending->stream) != 0 || g_fsync(fileno(pending->stream)) != 0))
        pending->failure = errno;
    if (fclose(g_steal_pointer(&pending->stream)) != 0 && !pending->failure)
        pending->failure = errno;
    if (pending->mode)
        g_chmod(pending->temporary, pending->mode);
    if (!pending->failure && g_rename(pending->temporary, pending->target) != 0)
        pending->failure = errno;
    if (!pending->failure)
        g_clear_pointer(&pending->temporary, g_free);
    return pt_pending_check(pending, error);
}

char *pt_file_get_stamp(const char *path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GFileInfo) info =
        g_file_query_info(file, G_FILE_ATTRIBUTE_ETAG_VALUE "," G_FILE_ATTRIBUTE_STANDARD_SIZE,
                          G_FILE_QUERY_INFO_NONE, NULL, NULL);
    return info ? g_strdup_printf("%s/%" G_GOFFSET_FORMAT, g_file_info_get_etag(info),
                                  g_file_info_get_size(info))
                : NULL;
}

static char *identify(const char *path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GFileInfo) info =
        g_file_query_info(file, G_FILE_ATTRIBUTE_ID_FILE, G_FILE_QUERY_INFO_NONE, NULL, NULL);
    return info ? g_strdup(g_file_info_get_attribute_string(info, G_FILE_ATTRIBUTE_ID_FILE)) : NULL;
}

gboolean pt_paths_are_same_file(const char *a, const char *b)
{
    g_autofree char *first = identify(a);
    g_autofree char *second = identify(b);
    return first && g_strcmp0(first, second) == 0;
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
