/* The nodes on the frontier that share a priority, for an algorithm that takes the lowest of
 * something. Reading a run's steps in order with this is much faster than listing the frontier at
 * each. */
#pragma once

#include "core/search/run.h"

typedef struct PtTieTable PtTieTable;

/* Borrows the run. */
PtTieTable *pt_tie_table_new(const PtRun *run);
void pt_tie_table_free(PtTieTable *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtTieTable, pt_tie_table_free)

/* As pt_cursor_list_frontier(), but only those that tie with the event at `position`, which must be
 * among them. `end` is the cursor's, and never falls from one call to the next. The caller releases
 * it. */
GArray *pt_tie_table_list(PtTieTable *self, guint32 end, guint32 position);
