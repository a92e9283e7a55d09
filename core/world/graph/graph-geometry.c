#include "core/world/graph/graph-geometry.h"

#define GAP 0.85
#define FIRST_LOOP 1.25
#define PIECES 12

static guint64 get_pair(const PtGraphEdge *edge)
{
    return (guint64)MIN(edge->from, edge->to) << 32 | MAX(edge->from, edge->to);
}

static int compare_pairs(gconstpointer a, gconstpointer b, gpointer graph)
{
    const guint64 first = get_pair(pt_graph_edge(graph, *(const guint *)a));
    const guint64 second = get_pair(pt_graph_edge(graph, *(const guint *)b));
    return (first > second) - (first < second);
}

static float *find_bends(const PtGraph *graph)
{
    const guint n_edges = graph->edges->len;
    float *bends = g_new(float, n_edges);
    g_autofree guint *sorted = g_new(guint, n_edges);
    for (guint i = 0; i < n_edges; i++)
        sorted[i] = i;
    g_qsort_with_data(sorted, (int)n_edges, sizeof *sorted, compare_pairs, (gpointer)graph);
    for (guint first = 0, end = 0; first < n_edges; first = end) {
        while (end < n_edges && compare_pairs(&sorted[first], &sorted[end], (gpointer)graph) == 0)
            end++;
        for (guint i = first; i < end; i++) {
            const PtGraphEdge *edge = pt_graph_edge(graph, sorted[i]);
            const double aside = (i - (first + end - 1) / 2.0) * GAP;
            double bend = -aside;
            if (edge->from == edge->to)
                bend = FIRST_LOOP + (i - first) * 0.6;
            else if (edge->from < edge->to)
                bend = aside;
            bends[sorted[i]] = (float)(bend);
        }
    }
    return bends;
}

double pt_graph_get_bend(const PtGraph *graph, guint edge)
{
    PtGraph *cache = (PtGraph *)graph;
    if (g_once_init_enter(&cache->bends))
        g_once_init_leave(&cache->bends, find_bends(graph));
    return graph->bends[edge];
}

PtPoint pt_graph_get_edge_point(const PtGraph *graph, guint edge, double along)
{
    const PtGraphEdge *ends = pt_graph_edge(graph, edge);
    const PtPoint a = pt_graph_locate(graph, ends->from);
    const PtPoint b = pt_graph_locate(graph, ends->to);
    const double bend = pt_graph_get_bend(graph, edge);
    if (ends->from == ends->to)
        return (PtPoint){a.x - bend / 2 * sin(2 * G_PI * along),
                         a.y - bend / 2 * (1 - cos(2 * G_PI * along))};
    const double length = hypot(b.x - a.x, b.y - a.y);
    /* Short edges bend less, or they would turn into hoops. */
    const double aside =
        bend == 0 ? 0 : 4 * along * (1 - along) * bend / MAX(length, PT_EDGE_LENGTH);
    return (PtPoint){a.x + (b.x - a.x) * along + (b.y - a.y) * aside,
                     a.y + (b.y - a.y) * along - (b.x - a.x) * aside};
}

PtPlace pt_graph_find_node_at(const PtGraph *graph, PtPoint point, double reach)
{
    PtPlace nearest = PT_NO_PLACE;
    double least = reach * reach;
    for (PtPlace place = 0; place < graph->nodes->len; place++) {
        const PtPoint at = pt_graph_locate(graph, place);
        const double squared =
            (at.x - point.x) * (at.x - point.x) + (at.y - point.y) * (at.y - point.y);
        if (squared <= least) {
            least = squared;
            nearest = place;
        }
    }
    return nearest;
}

static double distance_to_segment(PtPoint point, PtPoint a, PtPoint b)
{
    const PtPoint way = {b.x - a.x, b.y - a.y};
    const double squared = way.x * way.x + way.y * way.y;
    const double along =
        squared > 0 ? ((point.x - a.x) * way.x + (point.y - a.y) * way.y) / squared : 0;
    return hypot(a.x + CLAMP(along, 0, 1) * way.x - point.x,
                 a.y + CLAMP(along, 0, 1) * way.y - point.y);
}

double pt_graph_measure_to_edge(const PtGraph *graph, guint index, PtPoint point, double reach)
{
    const PtPoint a = pt_graph_locate(graph, pt_graph_edge(graph, index)->from);
    const PtPoint b = pt_graph_locate(graph, pt_graph_edge(graph, index)->to);
    const double bend = fabs(pt_graph_get_bend(graph, index));
    const double margin = reach + bend;
    if (point.x < MIN(a.x, b.x) - margin || point.x > MAX(a.x, b.x) + margin ||
        point.y < MIN(a.y, b.y) - margin || point.y > MAX(a.y, b.y) + margin)
        return INFINITY;
    const int n_pieces = bend > 0 ? PIECES : 1;
    double least = INFINITY;
    for (int piece = 0; piece < n_pieces; piece++)
        least =
            fmin(least, distance_to_segment(
                            point, pt_graph_get_edge_point(graph, index, (double)piece / n_pieces),
                            pt_graph_get_edge_point(graph, index, (piece + 1.0) / n_pieces)));
    return least;
}

guint pt_graph_find_edge_at(const PtGraph *graph, PtPoint point, double reach)
{
    guint nearest = PT_NO_INDEX;
    for (guint i = 0; i < graph->edges->len; i++) {
        const double distance = pt_graph_measure_to_edge(graph, i, point, reach);
        if (distance <= reach) {
            reach = distance;
            nearest = i;
        }
    }
    return nearest;
}
