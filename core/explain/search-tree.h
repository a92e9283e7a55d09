/* The tree that textbooks draw: a node for every time that a state was queued or improved. */
#pragma once

#include "core/search/run.h"

#define PT_LARGEST_SEARCH_TREE 500

typedef struct {
    guint32 queued; /* positions in the trace, or PT_NEVER */
    guint32 taken;
    guint32 replaced; /* by another way to its state, while still on the frontier */
    int parent;       /* an earlier index, or -1 */
    guint depth;
    double column; /* from 0; nodes of one depth are at least 1 apart */
} PtTreeNode;

typedef struct {
    GArray *nodes; /* PtTreeNode, in the order queued */
    guint n_arranged;
    double n_columns;
    guint n_rows;
    guint32
        cut; /* the position of the first event that is left out for want of room, or PT_NEVER */
} PtSearchTree;

/* Of the iteration that begins at that position. */
PtSearchTree *pt_search_tree_new(const PtRun *run, guint32 iteration_start);
/* Arranges the nodes that were queued before position `now`. A new tree has all arranged. */
void pt_search_tree_arrange(PtSearchTree *tree, guint32 now);

void pt_search_tree_free(PtSearchTree *tree);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtSearchTree, pt_search_tree_free)

static inline PtTreeNode *pt_search_tree_get(const PtSearchTree *tree, guint index)
{
    return &g_array_index(tree->nodes, PtTreeNode, index);
}
