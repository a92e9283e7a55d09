#include "core/world/graph/graph-geometry.h"

#define CANDIDATE_STARTS 6

/* Each node's edges as a linked list of half edges: index * 2, plus 1 at the `to` end. */
typedef struct {
    const PtGraph *graph;
    guint32 *first, *next;
    guint8 *seen;
    GArray *order;
} Walk;

static Walk walk_new(const PtGraph *graph)
{
    const gsize n_nodes = graph->nodes->len + 1;
    const Walk walk = {graph, g_new(guint32, n_nodes),
                       g_new(guint32, 2 * (gsize)graph->edges->len + 1), g_malloc0(n_nodes),
                       pt_places_new()};
    memset(walk.first, 0xFF, n_nodes * sizeof(guint32));
    for (guint32 half = 2 * graph->edges->len; half-- > 0;) {
        const PtGraphEdge *edge = pt_graph_edge(graph, half / 2);
        guint32 *first = &walk.first[half % 2 ? edge->to : edge->from];
        walk.next[half] = *first;
        *first = half;
    }
    return walk;
}

static void walk_clear(Walk *walk)
{
    g_free(walk->first);
    g_free(walk->next);
    g_free(walk->seen);
    g_array_unref(walk->order);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Walk, walk_clear)

/* With `legal`, only by moves that a search could make. */
static void walk_from(Walk *walk, PtPlace root, gboolean legal)
{
    guint taken = walk->order->len;
    walk->seen[root] = TRUE;
    g_array_append_val(walk->order, root);
    while (taken < walk->order->len) {
        const PtPlace place = g_array_index(walk->order, PtPlace, taken++);
        for (guint32 half = walk->first[place]; half != G_MAXUINT32; half = walk->next[half]) {
            const PtGraphEdge *edge = pt_graph_edge(walk->graph, half / 2);
            const PtPlace other = half % 2 ? edge->from : edge->to;
            if (walk->seen[other] || (legal && ((edge->directed && half % 2) || edge->blocked ||
                                                pt_graph_node(walk->graph, other)->blocked)))
                continue;
            walk->seen[other] = TRUE;
            g_array_append_val(walk->order, other);
        }
    }
}

GArray *pt_graph_list_by_nearness(const PtGraph *graph)
{
    g_auto(Walk) walk = walk_new(graph);
    for (PtPlace place = 0; place < graph->nodes->len; place++) {
        if (!walk.seen[place])
            walk_from(&walk, place, FALSE);
    }
    return g_array_ref(walk.order);
}

static PtPlace find_named(const PtGraph *graph, const char *letter, const char *word)
{
    PtPlace found = PT_NO_PLACE;
    for (PtPlace place = 0; place < graph->nodes->len; place++) {
        const char *id = pt_graph_node(graph, place)->id;
        if (g_ascii_strcasecmp(id, word) == 0)
            return place;
        found = g_ascii_strcasecmp(id, letter) == 0 ? place : found;
    }
    return found;
}

gboolean pt_graph_suggest_endpoints(const PtWorld *world, PtPlace *start, PtPlace *goal)
{
    const PtGraph *graph = pt_world_as_graph(world);
    const guint n_nodes = graph->nodes->len;
    /* In a graph named through the alphabet, S and G are letters like any other. */
    const gboolean alphabet = pt_graph_find_node(graph, "H") != PT_NO_PLACE &&
                              pt_graph_find_node(graph, "R") != PT_NO_PLACE;
    const PtPlace named_start = find_named(graph, alphabet ? "" : "s", "start");
    const PtPlace named_goal = find_named(graph, named_start == PT_NO_PLACE ? "" : "g", "goal");
    g_auto(Walk) walk = walk_new(graph);
    guint most_reached = 0;
    for (guint i = 0; i < MIN(n_nodes, CANDIDATE_STARTS); i++) {
        const PtPlace candidate =
            named_start != PT_NO_PLACE ? named_start : i * n_nodes / MIN(n_nodes, CANDIDATE_STARTS);
        if (pt_graph_node(graph, candidate)->blocked)
            continue;
        memset(walk.seen, 0, n_nodes);
        g_array_set_size(walk.order, 0);
        walk_from(&walk, candidate, TRUE);
        if (walk.order->len > most_reached) {
            most_reached = walk.order->len;
            *start = candidate;
            *goal = named_goal != PT_NO_PLACE
                        ? named_goal
                        : g_array_index(walk.order, PtPlace, most_reached - 1);
        }
    }
    return most_reached > 0;
}
