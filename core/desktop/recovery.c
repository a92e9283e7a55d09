#include "core/desktop/recovery.h"

#include "core/io/format.h"
#include "core/io/output.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>

#define COPY "work.pathtide"
#define NOTE "note"
#define LOCK "lock"

struct PtRecovery {
    char *folder;
    int lock;     /* a descriptor; or -1 */
    GMutex mutex; /* guards making and removing the folder */
    gboolean discarded;
};

void pt_recovery_note_clear(PtRecoveryNote *note)
{
    g_free(note->name);
    g_free(note->path);
    g_free(note->stamp);
    *note = (PtRecoveryNote){0};
}

static PtRecovery *new_recovery(const char *root, const char *name)
{
    PtRecovery *recovery = g_atomic_rc_box_new0(PtRecovery);
    recovery->folder = g_build_filename(root, name, NULL);
    recovery->lock = -1;
    g_mutex_init(&recovery->mutex);
    return recovery;
}

PtRecovery *pt_recovery_new(const char *root)
{
    g_autofree char *name = g_uuid_string_random();
    return new_recovery(root, name);
}

static void clear_recovery(gpointer data)
{
    PtRecovery *recovery = data;
    if (recovery->lock >= 0)
        g_close(recovery->lock, NULL);
    g_mutex_clear(&recovery->mutex);
    g_free(recovery->folder);
}

PT_DEFINE_REF_COUNTED(PtRecovery, pt_recovery, clear_recovery)

static char *locate(const PtRecovery *recovery, const char *name)
{
    return g_build_filename(recovery->folder, name, NULL);
}

/* The system lets go of this lock however the process ends, which GLib has nothing for. On a file
 * system without locks, a copy is offered too soon rather than never. */
static gboolean lock(PtRecovery *recovery)
{
    g_autofree char *path = locate(recovery, LOCK);
    if (recovery->lock < 0)
        recovery->lock = g_open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    return recovery->lock >= 0 &&
           (flock(recovery->lock, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK);
}

/* A path is bytes in no known encoding, so it is escaped. */
static void put_text(GKeyFile *file, const char *key, const char *text)
{
    g_autofree char *escaped = text ? g_uri_escape_string(text, "/", TRUE) : NULL;
    if (escaped)
        g_key_file_set_value(file, NOTE, key, escaped);
}

static char *get_text(GKeyFile *file, const char *key)
{
    g_autofree char *escaped = g_key_file_get_value(file, NOTE, key, NULL);
    return g_uri_unescape_string(escaped, NULL);
}

static gboolean write_note(const PtRecovery *recovery, const PtRecoveryNote *note,
                           const char *imported_from, GError **error)
{
    g_autoptr(GKeyFile) file = g_key_file_new();
    put_text(file, "name", note->name);
    put_text(file, "path", note->path);
    put_text(file, "stamp", note->stamp);
    put_text(file, "imported-from", imported_from);
    g_key_file_set_int64(file, NOTE, "time", note->time);
    g_autofree char *text = g_key_file_to_data(file, NULL, NULL);
    g_autoptr(GString) contents = g_string_new(text);
    g_autofree char *path = locate(recovery, NOTE);
    return pt_output_replace(path, contents, error);
}

/* Empty if it cannot be read: the copy is worth having without it. */
static GKeyFile *read_note(const PtRecovery *recovery)
{
    GKeyFile *file = g_key_file_new();
    g_autofree char *path = locate(recovery, NOTE);
    g_key_file_load_from_file(file, path, G_KEY_FILE_NONE, NULL);
    return file;
}

static void remove_folder(const PtRecovery *recovery)
{
    g_autoptr(GDir) folder = g_dir_open(recovery->folder, 0, NULL);
    for (const char *name; folder && (name = g_dir_read_name(folder));) {
        g_autofree char *path = locate(recovery, name);
        (void)g_remove(path);
    }
    (void)g_rmdir(recovery->folder);
}

static gboolean prepare(PtRecovery *recovery, GError **error)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&recovery->mutex);
    if (recovery->discarded ||
        (g_mkdir_with_parents(recovery->folder, 0700) == 0 && lock(recovery)))
        return TRUE;
    return pt_reject(error, _("%s: cannot be written: %s"), recovery->folder, g_strerror(errno));
}

gboolean pt_recovery_write(PtRecovery *recovery, const PtDocument *document,
                           const PtRecoveryNote *note, GError **error)
{
    g_autofree char *path = locate(recovery, COPY);
    g_autoptr(GError) failure = NULL;
    if (prepare(recovery, &failure) &&
        write_note(recovery, note, document->imported_from, &failure))
        pt_document_save(document, path, NULL, &failure);
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&recovery->mutex);
    if (recovery->discarded)
        remove_folder(recovery);
    if (recovery->discarded || !failure)
        return TRUE;
    g_propagate_error(error, g_steal_pointer(&failure));
    return FALSE;
}

PtDocument *pt_recovery_read(PtRecovery *recovery, GError **error)
{
    g_autofree char *path = locate(recovery, COPY);
    g_autoptr(GKeyFile) note = read_note(recovery);
    PtDocument *document = pt_document_open(path, NULL, NULL, NULL, error);
    if (document && !document->imported_from)
        document->imported_from = get_text(note, "imported-from");
    return document;
}

void pt_recovery_discard(PtRecovery *recovery)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&recovery->mutex);
    recovery->discarded = TRUE;
    remove_folder(recovery);
}

PtRecovery *pt_recovery_claim(const char *root, PtRecoveryNote *note)
{
    g_autoptr(GDir) folder = g_dir_open(root, 0, NULL);
    for (const char *name; folder && (name = g_dir_read_name(folder));) {
        g_autoptr(PtRecovery) recovery = new_recovery(root, name);
        g_autofree char *copy = locate(recovery, COPY);
        g_autofree char *begun = locate(recovery, NOTE);
        /* Before its note is there, its owner may be about to take the lock. */
        if (!g_uuid_string_is_valid(name) ||
            !(g_file_test(begun, G_FILE_TEST_EXISTS) || g_file_test(copy, G_FILE_TEST_EXISTS)) ||
            !lock(recovery))
            continue;
        if (!g_file_test(copy, G_FILE_TEST_EXISTS)) {
            remove_folder(recovery);
            continue;
        }
        g_autoptr(GKeyFile) file = read_note(recovery);
        g_autofree char *called = get_text(file, "name");
        *note = (PtRecoveryNote){g_utf8_make_valid(called ? called : _("Untitled"), -1),
                                 get_text(file, "path"), get_text(file, "stamp"),
                                 g_key_file_get_int64(file, NOTE, "time", NULL)};
        return g_steal_pointer(&recovery);
    }
    return NULL;
}
