#include "core/world/graph/graph-geometry.h"

#define N_SPOTS 7
#define ROUNDS 3
/* A covered label cannot be read at all, which is worse than one beside a crossing. */
#define FAULT_OF_CROSSING 1
#define FAULT_OF_COVERING 2

/* The better first. */
static const double spots[N_SPOTS] = {0.5, 0.4, 0.6, 0.32, 0.68, 0.25, 0.75};

typedef struct {
    PtPoint size;
    PtPoint centres[N_SPOTS];
    gboolean fits[N_SPOTS], crossed[N_SPOTS];
    guint chosen;
} Label;

static double measure_to_box(PtPoint point, PtPoint centre, PtPoint size)
{
    return hypot(MAX(fabs(point.x - centre.x) - size.x / 2, 0),
                 MAX(fabs(point.y - centre.y) - size.y / 2, 0));
}

static gboolean is_crossed(const PtGraph *graph, guint index, PtPoint point, double reach)
{
    for (guint other = 0; other < graph->edges->len; other++) {
        if (other != index && pt_graph_measure_to_edge(graph, other, point, reach) <= reach)
            return TRUE;
    }
    return FALSE;
}

static Label survey(const PtGraph *graph, guint index, PtPoint size, double node_radius)
{
    const PtGraphEdge *edge = pt_graph_edge(graph, index);
    const PtPoint from = pt_graph_locate(graph, edge->from);
    const PtPoint to = pt_graph_locate(graph, edge->to);
    /* Half a line more leaves room for an arrowhead. */
    const double margin = node_radius + size.y / 2;
    Label label = {.size = size};
    for (guint spot = 0; spot < N_SPOTS; spot++) {
        const PtPoint centre = pt_graph_get_edge_point(graph, index, spots[spot]);
        label.centres[spot] = centre;
        label.fits[spot] =
            spot == 0 || (edge->from != edge->to && measure_to_box(from, centre, size) > margin &&
                          measure_to_box(to, centre, size) > margin);
        label.crossed[spot] = label.fits[spot] && is_crossed(graph, index, centre, 0.65 * size.y);
    }
    return label;
}

static guint count_faults(const Label *labels, guint n_labels, guint index, guint spot)
{
    const Label *label = &labels[index];
    guint errors = label->crossed[spot] ? FAULT_OF_CROSSING : 0;
    for (guint i = 0; i < n_labels; i++) {
        const PtPoint both = {label->size.x + labels[i].size.x, label->size.y + labels[i].size.y};
        if (i != index &&
            measure_to_box(labels[i].centres[labels[i].chosen], label->centres[spot], both) == 0)
            errors += FAULT_OF_COVERING;
    }
    return errors;
}

static guint choose_spot(const Label *labels, guint n_labels, guint index)
{
    guint best = 0, fewest = G_MAXUINT;
    for (guint spot = 0; spot < N_SPOTS && fewest > 0; spot++) {
        const guint errors =
            labels[index].fits[spot] ? count_faults(labels, n_labels, index, spot) : G_MAXUINT;
        if (errors < fewest) {
            fewest = errors;
            best = spot;
        }
    }
    return best;
}

void pt_graph_place_labels(const PtGraph *graph, const PtPoint *sizes, double node_radius,
                           double *along)
{
    const guint n_labels = graph->edges->len;
    g_return_if_fail(n_labels <= PT_MOST_LABELS_PLACED);
    Label labels[PT_MOST_LABELS_PLACED];
    for (guint i = 0; i < n_labels; i++)
        labels[i] = survey(graph, i, sizes[i], node_radius);
    /* A label that moves may free a better spot for one that has had its turn. */
    for (guint round = 0; round < ROUNDS; round++) {
        for (guint i = 0; i < n_labels; i++)
            labels[i].chosen = choose_spot(labels, n_labels, i);
    }
    for (guint i = 0; i < n_labels; i++)
        along[i] = spots[labels[i].chosen];
}
