/* Where the labels of a graph's edges stand, so that each can be read and told from the others. */
#pragma once

#include "core/world/graph/graph.h"

/* The work grows with the square of the edges. */
#define PT_MOST_LABELS_PLACED 100

/* `sizes` holds the width and height of each edge's label; they and `node_radius` are in world
 * units. Fills `along` with how far along each edge its label goes, from 0 to 1: the middle, unless
 * it would cover another label there, or another edge crosses, whose label it could be taken for.
 * The graph has at most PT_MOST_LABELS_PLACED edges. */
void pt_graph_place_labels(const PtGraph *graph, const PtPoint *sizes, double node_radius,
                           double *along);
