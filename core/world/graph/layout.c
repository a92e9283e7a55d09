#include "core/world/graph/layout.h"

#include "core/base/error.h"
#include "core/base/number.h"
#include "core/world/graph/graph-geometry.h"

#define MOST_NODES_IN_A_RING 24
#define MOST_NODES_IN_RANKS 150
#define MOST_NODES_FOR_NEATO 400
#define LENGTH_SAMPLES 2001

/* A graph with so few edges is laid out from several starts, for the fewest crossings. */
#define MOST_EDGES_TO_UNTANGLE 60
#define MOST_STARTS 12

/* Of the edges between placed nodes, at `positions` or else their own; 0 if none has a length. */
static double get_median_length(const PtGraph *graph, const PtPoint *positions)
{
    g_autoptr(GArray) lengths = pt_array_new(double);
    for (guint i = 0; i < graph->edges->len; i += graph->edges->len / LENGTH_SAMPLES + 1) {
        const PtGraphEdge *edge = pt_graph_edge(graph, i);
        double length = 0;
        if (positions)
            length = hypot(positions[edge->to].x - positions[edge->from].x,
                           positions[edge->to].y - positions[edge->from].y);
        else if (pt_graph_node(graph, edge->from)->placed && pt_graph_node(graph, edge->to)->placed)
            length = pt_graph_get_length(graph, edge);
        if (length > 0)
            g_array_append_val(lengths, length);
    }
    g_array_sort(lengths, pt_compare_doubles);
    return lengths->len > 0 ? g_array_index(lengths, double, lengths->len / 2) : 0;
}

/* 1, 2 or 5 times a power of ten, so that snapping gives round positions. */
static double choose_unit(const PtGraph *graph)
{
    const double ideal = get_median_length(graph, NULL) / PT_EDGE_LENGTH;
    if (ideal < 1e-200 || (ideal > 0.7 && ideal < 2.5))
        return 1;
    const double power = pow(10, floor(log10(ideal)));
    double factor = 1;
    if (ideal / power >= 5)
        factor = 5;
    else if (ideal / power >= 2)
        factor = 2;
    return power * factor;
}

void pt_graph_settle(PtGraph *graph)
{
    PT_EACH (PtGraphEdge, edge, graph->edges) {
        if (isnan(edge->cost) &&
            !(pt_graph_node(graph, edge->from)->placed && pt_graph_node(graph, edge->to)->placed))
            edge->cost = 1;
    }
    graph->settings.unit = choose_unit(graph);

    guint n_loose = 0;
    PtPoint corner = {0, 0}; /* right of the nodes that have a position */
    gboolean any_placed = FALSE;
    for (PtPlace place = 0; place < graph->nodes->len; place++) {
        const PtGraphNode *node = pt_graph_node(graph, place);
        n_loose += !node->placed;
        if (node->placed && (!any_placed || node->position.x > corner.x))
            corner = node->position;
        any_placed |= node->placed;
    }
    if (n_loose == 0)
        return;
    const double gap = PT_EDGE_LENGTH * graph->settings.unit;
    const double radius = gap * MAX(n_loose / (2 * G_PI), 0.6);
    const guint column = (guint)ceil(sqrt(n_loose * 0.65));
    g_autoptr(GArray) order = pt_graph_list_by_nearness(graph);
    for (guint i = 0, count = 0; i < order->len; i++) {
        PtGraphNode *node = pt_graph_node(graph, g_array_index(order, PtPlace, i));
        if (node->placed)
            continue;
        const double angle = 2 * G_PI * count / n_loose;
        const guint across = count / column;
        const PtPoint offset = n_loose <= MOST_NODES_IN_A_RING
                                   ? (PtPoint){radius * (1 - cos(angle)), -radius * sin(angle)}
                                   : (PtPoint){gap * across, gap * (count % column)};
        node->position = (PtPoint){corner.x + gap + offset.x, corner.y + offset.y};
        count++;
    }
}

gboolean pt_graph_needs_layout(const PtGraph *graph)
{
    for (PtPlace place = 0; place < graph->nodes->len; place++) {
        if (pt_graph_node(graph, place)->placed)
            return FALSE;
    }
    return graph->nodes->len > 0;
}

/* A tree is drawn in ranks from its root down. Returns the depth of each node below the first, or
 * NULL if the graph is no tree or only a chain. The caller frees it. */
static guint *measure_depths(const PtGraph *graph)
{
    const guint n_nodes = graph->nodes->len;
    if (n_nodes > MOST_NODES_IN_RANKS || graph->edges->len + 1 != n_nodes)
        return NULL;

    g_autofree guint *depths = g_new0(guint, n_nodes);
    guint n_reached = 1;
    guint deepest = depths[0] = 1;
    for (guint depth = 1; depth <= deepest; depth++) {
        for (guint i = 0; i < 2 * graph->edges->len; i++) {
            const PtGraphEdge *edge = pt_graph_edge(graph, i / 2);
            const PtPlace child = i % 2 ? edge->from : edge->to;
            if (depths[i % 2 ? edge->to : edge->from] == depth && depths[child] == 0) {
                deepest = depths[child] = depth + 1;
                n_reached++;
            }
        }
    }
    return n_reached == n_nodes && deepest < n_nodes ? g_steal_pointer(&depths) : NULL;
}

/* Other edges than a tree's would skip ranks, and run straight through their nodes. */
static gboolean is_directed_forest(const PtGraph *graph)
{
    guint n_directed = 0;
    PT_EACH (const PtGraphEdge, edge, graph->edges)
        n_directed += edge->directed;
    return 2 * n_directed > graph->edges->len && graph->nodes->len <= MOST_NODES_IN_RANKS &&
           graph->edges->len < graph->nodes->len;
}

static gboolean is_ranked(const PtGraph *graph)
{
    g_autofree guint *depths = measure_depths(graph);
    return depths || is_directed_forest(graph);
}

/* Only indices are sent, so no text of the user's reaches Graphviz. */
static char *describe_for_graphviz(const PtGraph *graph, guint start)
{
    const guint n_nodes = graph->nodes->len;
    g_autofree guint *depths = is_directed_forest(graph) ? NULL : measure_depths(graph);
    GString *text =
        g_string_new("digraph {\nnode [shape=circle, label=\"\", width=0.5, fixedsize=true]\n");
    const char *settings = "layout=sfdp; overlap=true\n";
    if (is_ranked(graph))
        settings = "layout=dot; ordering=out; ranksep=0.7; nodesep=0.75\n";
    else if (n_nodes <= MOST_NODES_FOR_NEATO)
        settings = "layout=neato; overlap=scale; pack=true\n";
    g_string_append(text, settings);
    g_string_append_printf(text, "start=%u; splines=false\nedge [dir=none]\n", start);
    for (PtPlace place = 0; place < n_nodes; place++)
        g_string_append_printf(text, "%u\n", place);
    PT_EACH (const PtGraphEdge, edge, graph->edges) {
        const gboolean rises = depths && depths[edge->from] > depths[edge->to];
        g_string_append_printf(text, "%u->%u\n", rises ? edge->to : edge->from,
                               rises ? edge->from : edge->to);
    }
    return g_string_free(g_string_append(text, "}\n"), FALSE);
}

static GArray *lay_out_once(const PtGraph *graph, guint start, PtCancel *cancel, GError **error)
{
    g_autofree char *input = describe_for_graphviz(graph, start);
    g_autofree char *output = pt_graphviz_run(input, cancel, error);
    if (!output)
        return NULL;
    g_autoptr(GArray) positions = g_array_new(FALSE, TRUE, sizeof(PtPoint));
    g_array_set_size(positions, graph->nodes->len);
    PtPoint *points = (PtPoint *)positions->data;
    guint n_read = 0;
    for (char *line = strchr(output, '\n'); line && strncmp(line, "\nnode ", 6) == 0;
         line = strchr(line, '\n')) {
        const guint64 place = g_ascii_strtoull(line + 6, &line, 10);
        const double x = g_ascii_strtod(line, &line);
        const double y = g_ascii_strtod(line, &line);
        if (place < positions->len && isfinite(x + y)) {
            points[place] = (PtPoint){x, -y};
            n_read++;
        }
    }
    if (n_read != positions->len)
        return pt_fail_null(error, PT_ERROR_UNSUPPORTED,
                            _("Graphviz could not lay this graph out"));
    const double median = get_median_length(graph, points);
    const double scale = 1.25 * PT_EDGE_LENGTH / (median > 0 ? median : 1);
    /* The first node is usually the start, and people read from the left. */
    double lean = 0;
    const gboolean keeps_order = is_ranked(graph);
    for (guint i = 0; i < positions->len && !keeps_order; i++)
        lean += points[i].x - points[0].x;
    for (guint i = 0; i < positions->len; i++)
        points[i] = (PtPoint){round(points[i].x * copysign(scale, lean) * 10) / 10,
                              round(points[i].y * scale * 10) / 10};
    return g_steal_pointer(&positions);
}

static gboolean separates(const PtPoint *points, const PtGraphEdge *line, const PtGraphEdge *edge)
{
    const PtPoint a = points[line->from];
    const PtPoint b = points[line->to];
    const PtPoint c = points[edge->from];
    const PtPoint d = points[edge->to];
    return ((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)) *
               ((b.x - a.x) * (d.y - a.y) - (b.y - a.y) * (d.x - a.x)) <
           -1e-9;
}

static guint count_crossings(const PtGraph *graph, const GArray *positions)
{
    const PtPoint *points = (const PtPoint *)positions->data;
    guint count = 0;
    for (guint i = 0; i < graph->edges->len; i++) {
        for (guint k = 0; k < i; k++)
            count += separates(points, pt_graph_edge(graph, i), pt_graph_edge(graph, k)) &&
                     separates(points, pt_graph_edge(graph, k), pt_graph_edge(graph, i));
    }
    return count;
}

GArray *pt_graph_compute_layout(const PtGraph *graph, PtCancel *cancel, GError **error)
{
    g_autoptr(GArray) best = lay_out_once(graph, 1, cancel, error);
    guint fewest =
        best && graph->edges->len <= MOST_EDGES_TO_UNTANGLE ? count_crossings(graph, best) : 0;
    for (guint start = 2; start <= MOST_STARTS && fewest > 0; start++) {
        g_autoptr(GArray) other = lay_out_once(graph, start, cancel, error);
        if (!other)
            return NULL;
        const guint count = count_crossings(graph, other);
        if (count < fewest) {
            fewest = count;
            g_array_unref(best);
            best = g_steal_pointer(&other);
        }
    }
    return g_steal_pointer(&best);
}

void pt_world_arrange(PtWorld **world)
{
    const PtGraph *shared = pt_world_as_graph(*world);
    if (!shared || shared->nodes->len > MOST_NODES_FOR_NEATO || !pt_graph_needs_layout(shared))
        return;
    PtGraph *graph = pt_graph_edit(world);
    g_autoptr(GArray) positions = pt_graph_compute_layout(graph, NULL, NULL);
    for (PtPlace place = 0; positions && place < positions->len; place++) {
        const PtPoint point = g_array_index(positions, PtPoint, place);
        pt_graph_node(graph, place)->position =
            (PtPoint){point.x * graph->settings.unit, point.y * graph->settings.unit};
    }
}

void pt_graph_apply_layout(PtGraph *graph, const GArray *positions)
{
    g_assert(positions->len == graph->nodes->len);
    graph->settings.schematic = TRUE;
    for (guint i = 0; i < graph->edges->len; i++)
        pt_graph_edge(graph, i)->cost = pt_graph_get_cost(graph, pt_graph_edge(graph, i));
    for (PtPlace place = 0; place < graph->nodes->len; place++) {
        const PtPoint point = g_array_index(positions, PtPoint, place);
        PtGraphNode *node = pt_graph_node(graph, place);
        node->position = (PtPoint){point.x * graph->settings.unit, point.y * graph->settings.unit};
        node->placed = TRUE;
    }
}

gboolean pt_world_lay_out_if_large(PtWorld **world, PtCancel *cancel, GError **error)
{
    const PtGraph *graph = pt_world_as_graph(*world);
    if (!graph || graph->nodes->len <= MOST_NODES_FOR_NEATO || !pt_graph_needs_layout(graph))
        return TRUE;
    g_autoptr(GArray) positions = pt_graph_compute_layout(graph, cancel, error);
    if (positions)
        pt_graph_apply_layout(pt_graph_edit(world), positions);
    return positions != NULL;
}
