/* An export on a worker. The application stays alive for it, so that it can clean up after itself.
 */
#pragma once

#include <gtk/gtk.h>

#include "ui/export/export.h"

/* Copies what `export` borrows, but for `progress`, which must last as long as `owner`. Without a
 * path it only draws the shot. */
void pt_export_job_start(gpointer owner, const PtExport *export, GAsyncReadyCallback done);

typedef struct {
    char *path;
    GPtrArray *warnings;
    GdkTexture *picture; /* if there is no path */
} PtExported;

/* NULL on failure. It lasts as long as `result`. */
const PtExported *pt_export_job_finish(GAsyncResult *result, GError **error);
