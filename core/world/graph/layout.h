/* Giving a graph's nodes their positions. None of this ever changes a cost. */
#pragma once

#include "core/base/cancel.h"
#include "core/world/graph/graph.h"

/* For a graph that has just been read: chooses its unit, fixes at 1 the cost of edges that have
 * neither a cost nor a length, and quickly finds stand-in positions for nodes without one. */
void pt_graph_settle(PtGraph *graph);

/* Whether it has nodes, and none of them has a position of its own. */
gboolean pt_graph_needs_layout(const PtGraph *graph);

/* Graphviz's parser and its error log are global, so one job at a time may use them. */
void pt_graphviz_lock(void);
void pt_graphviz_unlock(void);

/* Graphviz's plain output for a text in DOT, which the caller frees. */
char *pt_graphviz_run(const char *input, PtCancel *cancel, GError **error);

/* By Graphviz. Returns a PtPoint in world units for each node, which the caller frees. */
GArray *pt_graph_compute_layout(const PtGraph *graph, PtCancel *cancel, GError **error);

/* Edges that cost their length keep the cost that they have now and the graph becomes schematic. */
void pt_graph_apply_layout(PtGraph *graph, const GArray *positions);

/* For drawing: lays a world out if it is a small graph that needs it, as pt_graph_edit() would edit
 * it. Its nodes still count as having no position, so no estimate changes. Without Graphviz they
 * stay. */
void pt_world_arrange(PtWorld **world);

/* Lays a world out for good if it is a graph that needs it and is too large for that. */
gboolean pt_world_lay_out_if_large(PtWorld **world, PtCancel *cancel, GError **error);
