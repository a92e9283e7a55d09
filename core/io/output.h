/* Writing files so that a failure leaves the old one whole. */
#pragma once

#include <glib.h>

/* Writes beside `path` and renames over it. Follows a link, and keeps the file's permissions. */
gboolean pt_output_replace(const char *path, const GString *contents, GError **error);

/* The same for contents that come bit by bit. Freeing it before it is committed leaves nothing. */
typedef struct PtPending PtPending;

PtPending *pt_pending_new(const char *path, GError **error);
void pt_pending_free(PtPending *pending);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtPending, pt_pending_free)

/* A failure is kept for pt_pending_check() and pt_pending_commit() to tell. */
gboolean pt_pending_write(PtPending *pending, const void *bytes, gsize length);
gboolean pt_pending_check(const PtPending *pending, GError **error);

/* The absolute path of the temporary file, for another program to write instead. */
const char *pt_pending_get_path(const PtPending *pending);

gboolean pt_pending_commit(PtPending *pending, GError **error);

/* A hidden folder within `folder`, for files that are to appear together. Freeing it removes it
 * with whatever is still in it. NULL, with errno set, if it cannot be made. */
typedef struct PtStaging PtStaging;

PtStaging *pt_staging_new(const char *folder);
const char *pt_staging_get_path(const PtStaging *staging);
void pt_staging_free(PtStaging *staging);

/* Removes what killed writers have left in the folder that holds `path`. Every write does so. */
void pt_output_sweep(const char *path);

/* Text that changes whenever the file does, which the caller frees; NULL if there is no file. */
char *pt_file_get_stamp(const char *path);

/* Whether both exist and are one file, by whatever names. */
gboolean pt_paths_are_same_file(const char *a, const char *b);

/* The way from the folder that holds `from` to `target`, with '/' between the parts.
 * The caller frees it. */
char *pt_path_make_relative(const char *from, const char *target);

/* The reverse: `name` as it is meant when written in the file `from`. */
char *pt_path_resolve(const char *from, const char *name);

/* `extension` includes the dot; letter case is ignored. */
gboolean pt_path_has_extension(const char *path, const char *extension);

/* The file's name for people, without its folder and extension. The caller frees it. */
char *pt_path_get_stem(const char *path);
