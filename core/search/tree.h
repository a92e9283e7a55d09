/* The best way known to each state: the bookkeeping that the general engines share. Its
 * functions emit the events and apply the goal test. An engine's memory starts with one. */
#pragma once

#include "core/search/engine.h"

typedef enum {
    PT_NODE_UNSEEN,
    PT_NODE_QUEUED,
    PT_NODE_VISITED,
} PtNodeStatus;

typedef struct {
    guint64 g : 62;
    guint64 status : 2;
    PtState parent;
    PtEdgeId edge;
} PtNode;

typedef struct {
    PtNode *nodes; /* by state */
    guint32 capacity;
    PtMove *moves; /* those of the state last expanded */
} PtTree;

/* Forgets the last search and queues the start, which it returns. */
PtState pt_tree_start(PtTree *tree, PtProgress *progress);

/* Takes a step: visits `state` and, unless that ends the search, lists its moves in tree->moves.
 * Returns how many there are. */
guint pt_tree_expand(PtTree *tree, PtProgress *progress, PtState state);

/* Queues or improves the far end of a move from `parent`. That may end the search. */
void pt_tree_reach(PtTree *tree, PtProgress *progress, PtState parent, const PtMove *move);

/* For PtEngine.walk_back. */
void pt_tree_walk_back(gconstpointer self, const PtProgress *progress, GArray *hops);

void pt_tree_clear(PtTree *tree);
