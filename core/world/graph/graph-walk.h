/* Plain breadth-first walks over a graph's edges, for choosing and placing nodes. */
#pragma once

#include "core/world/graph/graph.h"

/* Every node once, as PtPlace: one joined part after another, each breadth first, ignoring
 * direction. The caller frees it. */
GArray *pt_graph_list_by_nearness(const PtGraph *graph);

/* Nodes named S or start, and G or goal, if there are such; otherwise two far apart. */
gboolean pt_graph_suggest_endpoints(const PtWorld *world, PtPlace *start, PtPlace *goal);
