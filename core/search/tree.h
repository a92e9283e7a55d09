/* The best way known to each state: the bookkeeping that the general engines share. Its
 * functions emit the events and apply the goal test. An engine's memory starts with one.
 * In a tree search every node is a copy of its state, so no move ever leads to a known one. */
#pragma once

#include "core/search/engine.h"

/* Only a tree search that goes round in circles comes near. */
#define PT_LARGEST_G (G_GINT64_CONSTANT(1) << 60)

/* For the inner loop of a search, which is too long for the compiler to inline by itself. */
#define PT_ALWAYS_INLINE static inline __attribute__((always_inline))

typedef enum {
    PT_NODE_UNSEEN,
    PT_NODE_QUEUED,
    PT_NODE_VISITED,
} PtNodeStatus;

typedef struct {
    gint64 g : 62;
    guint64 status : 2;
    PtState parent;
    PtEdgeId edge;
} PtSearchNode;

typedef struct {
    PtSearchNode *nodes; /* by state; reaching or listing moves may reallocate it */
    guint32 capacity;
    PtMove *moves;    /* as last listed */
    PtState *touched; /* a ring of the states reached, by which a brief search is forgotten */
    guint64 n_touched;
    guint32 touched_mask;

    /* What the problem comes down to, so that a step need not ask it. */
    PtState first_backward;        /* the states from this on are of the backward side */
    gboolean copies;               /* it is a tree search */
    gboolean watches;              /* reaching a state may end the search */
    PtState first_goal, last_goal; /* between which a visit may */
} PtTree;

/* Forgets the last search. */
void pt_tree_reset(PtTree *tree, const PtSearchState *progress);

/* Queues `state` with no parent, and returns its node's state. */
PtState pt_tree_plant(PtTree *tree, PtSearchState *progress, PtState state);

/* The same for the problem's start. */
PtState pt_tree_plant_start(PtTree *tree, PtSearchState *progress);

/* Lists in tree->moves those out of a state (on the backward side, into it), and counts them. */
guint pt_tree_list_moves(PtTree *tree, PtSearchState *progress, PtState state);

/* For the functions below. */
gboolean pt_tree_test_goal(PtSearchState *progress, PtState state, PtGoalTest moment);
PtState pt_tree_copy(PtTree *tree, PtSearchState *progress, PtState state);
void pt_tree_watch(const PtTree *tree, PtSearchState *progress, PtState state);

static inline PtSide pt_tree_get_side(const PtTree *tree, PtState state)
{
    return state >= tree->first_backward ? PT_SIDE_BACKWARD : PT_SIDE_FORWARD;
}

/* Takes a step. FALSE if that ends the search. */
static inline gboolean pt_tree_visit(PtTree *tree, PtSearchState *progress, PtState state)
{
    PtSearchNode *node = &tree->nodes[state];
    node->status = PT_NODE_VISITED;
    progress->steps++;
    if (progress->trace)
        pt_trace_append(progress->trace, &(PtEvent){.kind = PT_EVENT_VISITED,
                                                    .side = pt_tree_get_side(tree, state),
                                                    .state = state,
                                                    .parent = PT_NO_STATE,
                                                    .edge = PT_NO_EDGE,
                                                    .g = (PtCost)node->g});
    return state - tree->first_goal > tree->last_goal - tree->first_goal ||
           !pt_tree_test_goal(progress, state, PT_GOAL_TEST_EXPAND);
}

/* Visits a state and lists its moves; none if the visit ends the search. */
static inline guint pt_tree_expand(PtTree *tree, PtSearchState *progress, PtState state)
{
    return pt_tree_visit(tree, progress, state) ? pt_tree_list_moves(tree, progress, state) : 0;
}

/* Queues or improves the far end of a move from `parent`, and returns its node's state. That may
 * end the search. */
PT_ALWAYS_INLINE PtState pt_tree_reach(PtTree *tree, PtSearchState *progress, PtState parent,
                                       const PtMove *move)
{
    const PtCost g = (parent == PT_NO_STATE ? 0 : (PtCost)tree->nodes[parent].g) + move->cost;
    const PtState state =
        G_UNLIKELY(tree->copies) ? pt_tree_copy(tree, progress, move->other) : move->other;
    PtSearchNode *node = &tree->nodes[state];
    const gboolean is_queued = node->status == PT_NODE_QUEUED;
    tree->touched[tree->n_touched++ & tree->touched_mask] = state;
    *node = (PtSearchNode){.g = g, .status = PT_NODE_QUEUED, .parent = parent, .edge = move->edge};
    if (progress->trace)
        pt_trace_append(progress->trace,
                        &(PtEvent){.kind = is_queued ? PT_EVENT_IMPROVED : PT_EVENT_FRONTIER,
                                   .side = pt_tree_get_side(tree, state),
                                   .state = state,
                                   .parent = parent,
                                   .edge = move->edge,
                                   .g = g});
    if (G_UNLIKELY(tree->watches || ABS(g) > PT_LARGEST_G))
        pt_tree_watch(tree, progress, state);
    return state;
}

/* For PtEngine.write_path. */
double pt_tree_write_path(gconstpointer self, const PtSearchState *progress, GArray *path);

void pt_tree_clear(PtTree *tree);
