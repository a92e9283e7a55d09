/* The frontier in the order in which it would be taken, if nothing more were added. */
#pragma once

#include "core/search/run.h"

/* guint32 positions of the events that queued or last improved each node. It takes time in
 * proportion to the world and the frontier, and is safe on any thread. The caller frees it. */
GArray *pt_frontier_list(const PtRun *run, const PtCursor *cursor);

/* What the event at such a position says of its node. */
PtLabel pt_frontier_get_label(const PtRun *run, guint32 position);

/* What the algorithm ranks that node by, if it takes the lowest of something. */
PtHeapEntry pt_frontier_get_rank(const PtRun *run, guint32 position);

typedef enum {
    PT_FRONTIER_NODE,
    PT_FRONTIER_G,
    PT_FRONTIER_H,
    PT_FRONTIER_F,
    PT_FRONTIER_PARENT,
    PT_N_FRONTIER_COLUMNS,
} PtFrontierColumn;

/* NULL if the algorithm has no use for it. */
const char *pt_frontier_name_column(const PtAlgorithm *algorithm, PtFrontierColumn column);

/* Fills a row of the table with plain text, which the caller frees. The parent may be NULL. */
void pt_frontier_describe(const PtRun *run, guint32 position, char **cells);
