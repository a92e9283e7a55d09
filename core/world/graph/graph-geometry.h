/* Where a graph's edges run, in world units: for drawing them and for pointing at them. */
#pragma once

#include "core/world/graph/graph.h"

#define PT_NO_INDEX G_MAXUINT

/* How far the middle of an edge stands off the straight line, so that edges between the same two
 * nodes stay apart; for a loop, its diameter. */
double pt_graph_get_bend(const PtGraph *graph, guint edge);

/* `along` runs from 0 at `from` to 1 at `to`. */
PtPoint pt_graph_get_edge_point(const PtGraph *graph, guint edge, double along);

/* The distance; it may be INFINITY if that is over `reach`. */
double pt_graph_measure_to_edge(const PtGraph *graph, guint index, PtPoint point, double reach);

/* The nearest within `reach`; otherwise PT_NO_PLACE or PT_NO_INDEX. */
PtPlace pt_graph_find_node_at(const PtGraph *graph, PtPoint point, double reach);
guint pt_graph_find_edge_at(const PtGraph *graph, PtPoint point, double reach);

/* Every node once, as PtPlace: one connected component after another, each breadth first, ignoring
 * direction. The caller frees it. */
GArray *pt_graph_list_by_nearness(const PtGraph *graph);

/* Nodes named S or start, and G or goal, if there are such; otherwise two far apart. */
gboolean pt_graph_suggest_endpoints(const PtWorld *world, PtPlace *start, PtPlace *goal);
