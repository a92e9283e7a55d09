/* A* for one agent, avoiding the others. It finds the same path as pt_crowd_run_search_again(), but
 * faster and without a trace. Its heuristic is the distance on the empty map, or 0 if there are
 * keys. */
#pragma once

#include "core/agents/distance-table.h"

typedef struct PtReplanner PtReplanner;

/* Borrows the map. */
PtReplanner *pt_replanner_new(const PtRoadmap *map);
void pt_replanner_free(PtReplanner *self);

typedef struct {
    PtNode start;
    PtDistanceTable *distances;
    const guint16 *holders; /* by site, an agent or PT_NO_AGENT; NULL to walk through them all */
    guint16 self, quarry;   /* holders that are not in the way */
    guint32 most_moves;
} PtErrand;

/* Fills `path` with PtNode from the start. FALSE, leaving it alone, if there is none. */
gboolean pt_replanner_search(PtReplanner *self, const PtErrand *errand, GArray *path);
