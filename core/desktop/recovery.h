/* A copy of unsaved work that outlasts a crash. Each has a folder of its own, which is locked for
 * as long as its process lives. Reference counted, and safe on any thread. */
#pragma once

#include "core/doc/document.h"

typedef struct PtRecovery PtRecovery;

/* What the copy is of. */
typedef struct {
    char *name;  /* what to call it; never NULL */
    char *path;  /* where it was saved; or NULL */
    char *stamp; /* of that file, see pt_file_get_stamp(); or NULL */
    gint64 time; /* of the copy, in seconds since 1970 */
} PtRecoveryNote;

void pt_recovery_note_clear(PtRecoveryNote *note);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PtRecoveryNote, pt_recovery_note_clear)

/* Nothing is made under `root` until the first write. */
PtRecovery *pt_recovery_new(const char *root);

/* Takes over a copy under `root` whose process has gone, and fills in `note`; or NULL. */
PtRecovery *pt_recovery_claim(const char *root, PtRecoveryNote *note);

PtRecovery *pt_recovery_ref(const PtRecovery *self);

/* The last reference unlocks the copy and leaves it. */
void pt_recovery_unref(PtRecovery *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtRecovery, pt_recovery_unref)

/* A failure or a crash leaves the earlier copy whole. */
gboolean pt_recovery_write(PtRecovery *recovery, const PtDocument *document,
                           const PtRecoveryNote *note, GError **error);
PtDocument *pt_recovery_read(PtRecovery *recovery, GError **error);

/* Removes the copy for good: later writes do nothing. Never waits for one that is under way. */
void pt_recovery_discard(PtRecovery *recovery);
