#include "ui/scene/graph/graph-layers.h"

#include "core/world/graph/graph-geometry.h"

#define N_TURNS 24
#define LEAST_NODE_RADIUS 7 /* below it, a marker stands for its node */

/* An arrowhead ends at the rim, and is at most this long and twice this wide, in node radii. */
#define HEAD_LENGTH 1.1
#define HEAD_REACH 0.4

/* The angles at which its edges leave the node. */
static GArray *list_spokes(const PtGraph *graph, PtPlace place)
{
    const PtPoint centre = pt_graph_locate(graph, place);
    GArray *spokes = pt_array_new(double);
    for (guint i = 0; i < 2 * graph->edges->len; i++) {
        const PtGraphEdge *edge = pt_graph_edge(graph, i / 2);
        if ((i % 2 ? edge->to : edge->from) != place)
            continue;
        const PtPoint near = pt_graph_get_edge_point(graph, i / 2, i % 2 ? 0.8 : 0.2);
        const double angle = atan2(near.y - centre.y, near.x - centre.x);
        g_array_append_val(spokes, angle);
    }
    return spokes;
}

static double measure_gap(const GArray *spokes, double angle)
{
    double gap = G_PI / 2;
    for (guint i = 0; i < spokes->len; i++)
        gap = fmin(gap, fabs(remainder(angle - g_array_index(spokes, double, i), 2 * G_PI)));
    return gap;
}

static PtBadge place_among(const GArray *spokes, PtBadgeKind kind, double node_radius)
{
    static const double usual[] = {
        [PT_BADGE_KEY] = -G_PI / 2, [PT_BADGE_START] = -3 * G_PI / 4, [PT_BADGE_GOAL] = -G_PI / 4};
    const gboolean is_key = kind == PT_BADGE_KEY;
    const double radius = is_key ? 0.65 * node_radius : MAX(0.46 * node_radius, 8);
    const double distance = is_key ? 1.5 * node_radius : G_SQRT2 * (0.72 * node_radius + 4);
    const double clearance = radius + HEAD_REACH * node_radius;
    double best = usual[kind];
    for (int turn = 1; turn < N_TURNS && distance * sin(measure_gap(spokes, best)) < clearance;
         turn++) {
        const int notches = turn % 2 ? (turn + 1) / 2 : -turn / 2;
        const double angle = usual[kind] + notches * 2 * G_PI / N_TURNS;
        best = measure_gap(spokes, angle) > measure_gap(spokes, best) + 1e-9 ? angle : best;
    }
    /* Where the edges leave no gap, it goes out until they part, or the arrowheads end. */
    const double reach = CLAMP(clearance / fmax(sin(measure_gap(spokes, best)), 1e-9), distance,
                               (1 + HEAD_LENGTH) * node_radius + radius);
    return (PtBadge){{reach * cos(best), reach * sin(best)}, radius};
}

PtBadge pt_graph_place_badge(const PtGraph *graph, PtPlace place, PtBadgeKind kind,
                             double node_radius)
{
    if (node_radius < LEAST_NODE_RADIUS)
        return kind == PT_BADGE_KEY ? (PtBadge){{0, -1.5 * node_radius}, 0.65 * node_radius}
                                    : (PtBadge){{0, 0}, 8};
    g_autoptr(GArray) spokes = list_spokes(graph, place);
    if (kind != PT_BADGE_KEY && pt_graph_node(graph, place)->key) {
        const PtPoint key = place_among(spokes, PT_BADGE_KEY, node_radius).centre;
        g_array_append_vals(spokes, &(double){atan2(key.y, key.x)}, 1);
    }
    return place_among(spokes, kind, node_radius);
}
