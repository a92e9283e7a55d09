#include "core/search/tree.h"

#include <string.h>

static void make_room(PtTree *tree, const PtProgress *progress)
{
    const guint32 needed = pt_states_count(progress->states);
    if (needed <= tree->capacity)
        return;
    const guint32 capacity = needed + progress->states->keyed->len;
    tree->nodes = g_renew(PtNode, tree->nodes, capacity);
    memset(tree->nodes + tree->capacity, 0, (capacity - tree->capacity) * sizeof(PtNode));
    tree->capacity = capacity;
}

static gboolean test_goal(PtProgress *progress, PtState state, PtGoalTest moment)
{
    if (progress->problem->options.goal_test != moment ||
        !pt_problem_is_goal(progress->problem, pt_states_get(progress->states, state).place))
        return FALSE;
    progress->outcome = PT_OUTCOME_FOUND;
    progress->reached = state;
    return TRUE;
}

void pt_tree_reach(PtTree *tree, PtProgress *progress, PtState parent, const PtMove *move)
{
    const PtCost g = (parent == PT_NO_STATE ? 0 : (PtCost)tree->nodes[parent].g) + move->cost;
    PtNode *node = &tree->nodes[move->other];
    const PtEventKind kind = node->status == PT_NODE_QUEUED ? PT_EVENT_IMPROVED : PT_EVENT_FRONTIER;
    *node = (PtNode){.g = g, .status = PT_NODE_QUEUED, .parent = parent, .edge = move->edge};
    if (progress->trace)
        pt_trace_append(
            progress->trace,
            &(PtEvent){
                .kind = kind, .state = move->other, .parent = parent, .edge = move->edge, .g = g});
    test_goal(progress, move->other, PT_GOAL_TEST_GENERATE);
}

PtState pt_tree_start(PtTree *tree, PtProgress *progress)
{
    const PtProblem *problem = progress->problem;
    const PtState start = pt_states_enter(progress->states, problem->start, 0);
    pt_tree_clear(tree);
    /* Fresh zero pages cost nothing until the search gets there. */
    tree->capacity = pt_states_count(progress->states);
    tree->nodes = g_new0(PtNode, tree->capacity);
    tree->moves = g_new(PtMove, problem->space->max_moves);
    pt_tree_reach(tree, progress, PT_NO_STATE, &(PtMove){.other = start, .edge = PT_NO_EDGE});
    return start;
}

guint pt_tree_expand(PtTree *tree, PtProgress *progress, PtState state)
{
    PtNode *node = &tree->nodes[state];
    node->status = PT_NODE_VISITED;
    progress->steps++;
    if (progress->trace)
        pt_trace_append(progress->trace, &(PtEvent){.kind = PT_EVENT_VISITED,
                                                    .state = state,
                                                    .parent = PT_NO_STATE,
                                                    .edge = PT_NO_EDGE,
                                                    .g = (PtCost)node->g});
    if (test_goal(progress, state, PT_GOAL_TEST_EXPAND))
        return 0;
    const guint n_moves = pt_states_get_successors(progress->states, state, tree->moves);
    make_room(tree, progress);
    return n_moves;
}

void pt_tree_walk_back(gconstpointer self, const PtProgress *progress, GArray *hops)
{
    const PtTree *tree = self;
    for (PtState state = progress->reached; state != PT_NO_STATE;
         state = tree->nodes[state].parent) {
        const PtHop hop = {state, tree->nodes[state].edge};
        g_array_append_val(hops, hop);
    }
}

void pt_tree_clear(PtTree *tree)
{
    g_clear_pointer(&tree->nodes, g_free);
    g_clear_pointer(&tree->moves, g_free);
}
