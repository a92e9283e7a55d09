/* One agent's A* round the others. It finds the path that replan-search.h shows step by step, but
 * fast and without a trace. Its estimate is the distance with nobody in the way, or 0 with keys. */
#pragma once

#include "core/agents/crowd.h"
#include "core/agents/roadmap.h"

typedef struct PtReplanner PtReplanner;

/* Borrows the map. */
PtReplanner *pt_replanner_new(const PtRoadmap *map);
void pt_replanner_free(PtReplanner *self);

typedef struct {
    PtNode start;
    const PtDistance *distances;
    const PtPlace *goals; /* those that `distances` lead to */
    guint n_goals;
    const guint16 *holders; /* by site, an agent or PT_NO_AGENT; NULL to walk through them all */
    guint16 self, quarry;   /* holders that are not in the way */
    guint32 most_moves;
} PtErrand;

/* Fills `path` with PtNode from the start. FALSE, leaving it alone, if there is none. */
gboolean pt_replanner_search(PtReplanner *self, const PtErrand *errand, GArray *path);
