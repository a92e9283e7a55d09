/* What a window's chore carries to its worker and back. */
#pragma once

#include "core/agents/plan.h"
#include "core/io/format.h"
#include "ui/gtk/window/window.h"

typedef struct {
    GWeakRef window;
    char *path;
    char *origin;         /* where the document is saved; or NULL */
    PtDocument *document; /* a snapshot; the work may replace it with its result */
    guint64 revision;     /* of the window's document when the work began */
    guint64 edition;
    const PtFormat *format;
    char *stamp; /* of the file as it was read or written */
    guint count; /* of agents */
    PtPlan *plan;
    PtCrowdRun *run;
    GPtrArray *warnings;
    GError *error;
} PtTransfer;

/* Takes in whatever is being typed first. Pass it to a chore, which frees it. */
PtTransfer *pt_transfer_new(PtWindow *self, const char *path);
void pt_transfer_free(gpointer data);

void pt_transfer_start(PtWindow *self, const PtChore *chore, const char *path);

/* Tells the user of errors and warnings. Returns a reference to the window if there is more to do.
 */
PtWindow *pt_transfer_report(PtTransfer *transfer, const char *failure);
