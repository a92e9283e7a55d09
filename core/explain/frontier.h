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
