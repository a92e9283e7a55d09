/* One agent's A* round the others. It finds the path that replan-search.h shows step by step, but
 * fast and without a trace. Its estimate is the distance with nobody in the way, or 0 with keys. */
#pragma once

#include "core/agents/crowd.h"
#include "core/agents/roadmap.h"

typedef struct PtScout PtScout;

/* Borrows the map. */
PtScout *pt_scout_new(const PtRoadmap *map);
void pt_scout_free(PtScout *self);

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
gboolean pt_scout_search(PtScout *self, const PtErrand *errand, GArray *path);
