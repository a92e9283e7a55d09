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

/* What the nodes queued at those positions are ranked by, as the rivals of number.h. The caller
 * frees it. */
GArray *pt_frontier_list_priorities(const PtRun *run, const GArray *positions);

/* Fills a row of the table with plain text, which the caller frees. The parent may be NULL. Its
 * priority does not read as any other of `priorities`. */
void pt_frontier_describe(const PtRun *run, guint32 position, const GArray *priorities,
                          char **cells);

/* "3 + 4 = 7": g, the weighted estimate, and f. The caller frees it. */
char *pt_scores_say_sum(PtScores scores, int decimals);

/* "5 + 2 = 7", "g 5" or "h 2", kept apart from the other `priorities`. The caller frees it. */
char *pt_label_say_priority(const PtRun *run, const PtLabel *label, const GArray *priorities);
