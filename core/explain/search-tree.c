#include "core/explain/search-tree.h"

/* -1 if the state has no node yet. */
static int find_latest(GHashTable *latest, PtState state)
{
    return GPOINTER_TO_INT(g_hash_table_lookup(latest, GUINT_TO_POINTER(state))) - 1;
}

static void gather(PtSearchTree *tree, const PtTrace *trace, guint32 first)
{
    g_autoptr(GHashTable) latest = g_hash_table_new(NULL, NULL);
    for (guint32 position = first; position < trace->length; position++) {
        const PtEvent event = pt_trace_get(trace, position);
        if (event.kind == PT_EVENT_FINISHED ||
            (event.kind == PT_EVENT_ITERATION && position > first))
            break;
        const int own = find_latest(latest, event.state);
        if (event.kind == PT_EVENT_VISITED)
            pt_search_tree_get(tree, own)->taken = position;
        if (event.kind == PT_EVENT_IMPROVED || event.kind == PT_EVENT_DROPPED)
            pt_search_tree_get(tree, own)->replaced = position;
        if (!pt_event_queues(event.kind))
            continue;
        if (tree->nodes->len == PT_LARGEST_SEARCH_TREE) {
            tree->cut = position;
            return;
        }
        const int parent = find_latest(latest, event.parent);
        const PtTreeNode node = {position, PT_NEVER, PT_NEVER, parent,
                                 parent < 0 ? 0 : pt_search_tree_get(tree, parent)->depth + 1};
        g_array_append_val(tree->nodes, node);
        g_hash_table_insert(latest, GUINT_TO_POINTER(event.state),
                            GUINT_TO_POINTER(tree->nodes->len));
    }
}

static void shift(PtSearchTree *tree, int index, double by, double *free_columns)
{
    PtTreeNode *node = pt_search_tree_get(tree, index);
    node->column += by;
    free_columns[node->depth] = MAX(free_columns[node->depth], node->column + 1);
    tree->n_rows = MAX(tree->n_rows, node->depth + 1);
    tree->n_columns = MAX(tree->n_columns, node->column + 1);
    for (guint i = index + 1; by > 0 && i < tree->n_arranged; i++) {
        if (pt_search_tree_get(tree, i)->parent == index)
            shift(tree, (int)i, by, free_columns);
    }
}

/* Centres a node over its children, as far left as the rows so far allow. */
static void lay_out(PtSearchTree *tree, int index, double *free_columns)
{
    PtTreeNode *node = pt_search_tree_get(tree, index);
    double first = -1;
    double last = -1;
    for (guint i = index + 1; i < tree->n_arranged; i++) {
        if (pt_search_tree_get(tree, i)->parent != index)
            continue;
        lay_out(tree, (int)i, free_columns);
        last = pt_search_tree_get(tree, i)->column;
        first = first < 0 ? last : first;
    }
    node->column = first < 0 ? free_columns[node->depth] : (first + last) / 2;
    shift(tree, index, MAX(0, free_columns[node->depth] - node->column), free_columns);
}

void pt_search_tree_arrange(PtSearchTree *tree, guint32 now)
{
    double free_columns[PT_LARGEST_SEARCH_TREE] = {0};
    tree->n_columns = tree->n_rows = tree->n_arranged = 0;
    while (tree->n_arranged < tree->nodes->len &&
           pt_search_tree_get(tree, tree->n_arranged)->queued < now)
        tree->n_arranged++;
    for (guint i = 0; i < tree->n_arranged; i++) {
        if (pt_search_tree_get(tree, i)->parent < 0)
            lay_out(tree, (int)i, free_columns);
    }
}

PtSearchTree *pt_search_tree_new(const PtRun *run, guint32 iteration_start)
{
    PtSearchTree *tree = g_new0(PtSearchTree, 1);
    tree->nodes = pt_array_new(PtTreeNode);
    tree->cut = PT_NEVER;
    gather(tree, run->trace, iteration_start);
    pt_search_tree_arrange(tree, PT_NEVER);
    return tree;
}

void pt_search_tree_free(PtSearchTree *tree)
{
    g_array_unref(tree->nodes);
    g_free(tree);
}
