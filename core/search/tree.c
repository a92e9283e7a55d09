#include "core/search/tree.h"

#define STATES_A_TOUCH 16 /* that can be wiped in the time that it takes to look one up */

static void make_room(PtTree *tree, const PtSearchState *progress)
{
    const guint32 needed = pt_states_count(progress->states);
    if (needed <= tree->capacity)
        return;
    const guint32 capacity = needed + progress->states->keyed->len;
    tree->nodes = g_renew(PtSearchNode, tree->nodes, capacity);
    memset(tree->nodes + tree->capacity, 0, (capacity - tree->capacity) * sizeof(PtSearchNode));
    tree->capacity = capacity;
}

gboolean pt_tree_test_goal(PtSearchState *progress, PtState state, PtGoalTest moment)
{
    const PtProblem *problem = progress->problem;
    if (problem->options.goal_test != moment ||
        !pt_algorithm_tests_goal(problem->options.algorithm) ||
        !pt_problem_is_goal(problem, pt_states_get(progress->states, state).place))
        return FALSE;
    progress->outcome = PT_OUTCOME_FOUND;
    progress->reached = state;
    return TRUE;
}

static void read_problem(PtTree *tree, const PtProblem *problem)
{
    const PtSearchOptions *options = &problem->options;
    const PtState firsts[] = {[PT_FROM_START] = PT_NO_STATE,
                              [PT_FROM_GOALS] = 0,
                              [PT_FROM_BOTH] = problem->space->n_places};
    const GArray *goals = problem->open_goals;
    tree->first_backward = firsts[options->algorithm->origin];
    tree->copies = options->tree_search;
    tree->watches = options->tree_search || options->goal_test == PT_GOAL_TEST_GENERATE;
    tree->first_goal = goals->len > 0 ? g_array_index(goals, PtPlace, 0) : PT_NO_STATE;
    tree->last_goal = goals->len > 0 && !options->tree_search && problem->space->n_keys == 0
                          ? g_array_index(goals, PtPlace, goals->len - 1)
                          : PT_NO_STATE;
}

void pt_tree_reset(PtTree *tree, const PtSearchState *progress)
{
    const guint32 needed = pt_states_count(progress->states) + 1;
    if (needed <= tree->capacity && tree->n_touched <= tree->touched_mask) {
        for (guint32 i = 0; i < tree->n_touched; i++)
            tree->nodes[tree->touched[i]] = (PtSearchNode){0};
    } else {
        pt_tree_clear(tree);
        /* Fresh zero pages cost nothing until the search gets there. */
        tree->capacity = needed;
        tree->nodes = g_new0(PtSearchNode, needed);
        tree->touched_mask = (1U << g_bit_storage(needed / STATES_A_TOUCH)) - 1;
        tree->touched = g_new(PtState, tree->touched_mask + 1);
    }
    tree->n_touched = 0;
    tree->moves = g_renew(PtMove, tree->moves, progress->problem->space->max_moves);
    read_problem(tree, progress->problem);
}

PtState pt_tree_copy(PtTree *tree, PtSearchState *progress, PtState state)
{
    const PtState copy = pt_states_copy(progress->states, state);
    make_room(tree, progress);
    return copy;
}

void pt_tree_watch(const PtTree *tree, PtSearchState *progress, PtState state)
{
    /* The stepper checks memory too seldom for a tree search through a node with many edges. */
    const gboolean too_large =
        ABS((PtCost)tree->nodes[state].g) > PT_LARGEST_G ||
        (progress->states->copied && progress->states->keyed->len > PT_MAX_KEYED_STATES);
    if (!pt_tree_test_goal(progress, state, PT_GOAL_TEST_GENERATE) && too_large)
        progress->outcome = PT_OUTCOME_MEMORY_LIMIT;
}

PtState pt_tree_plant(PtTree *tree, PtSearchState *progress, PtState state)
{
    make_room(tree, progress);
    return pt_tree_reach(tree, progress, PT_NO_STATE,
                         &(PtMove){.other = state, .edge = PT_NO_EDGE});
}

PtState pt_tree_plant_start(PtTree *tree, PtSearchState *progress)
{
    return pt_tree_plant(tree, progress,
                         pt_states_enter(progress->states, progress->problem->start, 0));
}

/* Drops the moves that lead back to where the node's own path has been, with the same keys. */
static guint drop_cycles(PtTree *tree, const PtSearchState *progress, PtState state, guint n_moves)
{
    for (; state != PT_NO_STATE && n_moves > 0; state = tree->nodes[state].parent) {
        const PtKeyedPlace passed = pt_states_get(progress->states, state);
        guint kept = 0;
        for (guint i = 0; i < n_moves; i++) {
            const PtKeyedPlace next = pt_states_get(progress->states, tree->moves[i].other);
            if (next.place != passed.place || next.keys != passed.keys)
                tree->moves[kept++] = tree->moves[i];
        }
        n_moves = kept;
    }
    return n_moves;
}

guint pt_tree_list_moves(PtTree *tree, PtSearchState *progress, PtState state)
{
    if (pt_tree_get_side(tree, state) == PT_SIDE_FORWARD) {
        const guint n_moves = pt_states_get_successors(progress->states, state, tree->moves);
        make_room(tree, progress);
        return progress->problem->options.cycle_check ? drop_cycles(tree, progress, state, n_moves)
                                                      : n_moves;
    }
    const PtSpace *space = progress->problem->space;
    const PtPlace place = pt_states_get(progress->states, state).place;
    const guint n_moves = space->klass->get_predecessors(space, place, tree->moves);
    for (guint i = 0; i < n_moves; i++)
        tree->moves[i].other += state - place;
    return n_moves;
}

double pt_tree_write_path(gconstpointer self, const PtSearchState *progress, GArray *path)
{
    const PtSearchNode *nodes = ((const PtTree *)self)->nodes;
    const PtProblem *problem = progress->problem;
    const PtOrigin origin = problem->options.algorithm->origin;
    const PtState reached = progress->reached;
    if (origin == PT_FROM_GOALS) {
        pt_path_append(path, progress->states, reached, PT_NO_EDGE);
    } else {
        for (PtState state = reached; state != PT_NO_STATE; state = nodes[state].parent)
            pt_path_append(path, progress->states, state, nodes[state].edge);
        pt_path_reverse(path);
    }
    if (origin != PT_FROM_START) {
        const PtSearchNode *node =
            &nodes[reached + (origin == PT_FROM_BOTH ? problem->space->n_places : 0)];
        for (; node->parent != PT_NO_STATE; node = &nodes[node->parent])
            pt_path_append(path, progress->states, node->parent, node->edge);
    }
    const PtLink link = problem->options.algorithm->link;
    if (link == PT_LINK_JUMP)
        return pt_path_finish_jumps(path, problem->space);
    return link == PT_LINK_SIGHT ? pt_path_finish_lines(path, problem->space)
                                 : pt_path_finish(path, problem->space);
}

void pt_tree_clear(PtTree *tree)
{
    g_clear_pointer(&tree->nodes, g_free);
    g_clear_pointer(&tree->moves, g_free);
    g_clear_pointer(&tree->touched, g_free);
    tree->capacity = 0;
}
