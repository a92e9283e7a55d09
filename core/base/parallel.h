/* Work on every core. */
#pragma once

#include "core/base/cancel.h"

typedef void (*PtParallelTask)(guint index, gpointer data);

/* Calls `task` for each index below `count`, in any order, and returns when all are done or it has
 * been cancelled. Each adds 1 to `progress`, which may be NULL. */
void pt_run_in_parallel(guint count, PtParallelTask task, gpointer data, PtCancel *cancel,
                        PtProgress *progress);
