/* Where the marks beside a graph's node go: clear of its edges, so that none hides an arrowhead. */
#pragma once

#include "core/world/graph/graph.h"
#include "ui/scene/scene.h"

typedef enum {
    PT_BADGE_KEY,
    PT_BADGE_START,
    PT_BADGE_GOAL,
    PT_N_BADGES,
} PtBadgeKind;

/* From the node's centre, in the logical pixels of `node_radius`. Looks through all the edges. */
PtBadge pt_graph_place_badge(const PtGraph *graph, PtPlace place, PtBadgeKind kind,
                             double node_radius);
