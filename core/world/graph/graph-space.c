/* A graph prepared for searching: each node's moves side by side, out and in. */
#include "core/base/error.h"
#include "core/world/graph/graph.h"
#include "core/world/space.h"

/* Keeps any path far enough below 2^52 units that an estimate in doubles is off by less than one.
 */
#define HEADROOM 256
#define FINEST_PRECISION 1e30

typedef struct {
    PtSpace space;
    const PtGraph *graph;
    PtKeys *keys;
    guint32 *ranks;                     /* NULL until asked for */
    double *safe_factors[PT_N_METRICS]; /* the same */
} GraphSpace;

static guint copy_moves(const PtAdjacency *adjacency, PtPlace place, PtMove *moves)
{
    const guint n_moves = adjacency->starts[place + 1] - adjacency->starts[place];
    const PtMove *own = adjacency->moves + adjacency->starts[place];
    memcpy(moves, own, n_moves * sizeof *own);
    return n_moves;
}

static guint get_successors(const PtSpace *space, PtPlace place, PtMove *moves)
{
    return copy_moves(&space->out, place, moves);
}

static guint get_predecessors(const PtSpace *space, PtPlace place, PtMove *moves)
{
    return copy_moves(&space->in, place, moves);
}

static PtKeys get_keys_at(const PtSpace *space, PtPlace place)
{
    return ((const GraphSpace *)space)->keys[place];
}

static double get_toll(const PtGraphEdge *edge)
{
    return isnan(edge->break_cost) ? 0 : edge->break_cost;
}

/* Stairs that are level, or have no positions, rise from `from` to `to`. */
static PtAction take_stairs(const PtGraph *graph, const PtGraphEdge *edge, gboolean reversed)
{
    const PtGraphNode *from = pt_graph_node(graph, edge->from);
    const PtGraphNode *to = pt_graph_node(graph, edge->to);
    const gboolean rises = graph->settings.schematic || !from->placed || !to->placed ||
                           to->position.y <= from->position.y;
    return rises != reversed ? PT_ACTION_STAIRS_UP : PT_ACTION_STAIRS_DOWN;
}

static double inspect_move(const PtSpace *space, PtEdgeId id, PtPlace to, PtAction *action)
{
    const PtGraph *graph = ((const GraphSpace *)space)->graph;
    const PtGraphEdge *edge = pt_graph_edge(graph, pt_graph_edge_index(id));
    *action = PT_ACTION_WALK;
    if (!isnan(edge->break_cost))
        *action = PT_ACTION_BREAK;
    else if (edge->lock)
        *action = PT_ACTION_UNLOCK;
    else if (edge->kind == PT_EDGE_DOOR)
        *action = PT_ACTION_OPEN;
    else if (edge->kind == PT_EDGE_LADDER)
        *action = PT_ACTION_CLIMB;
    else if (edge->kind == PT_EDGE_STAIRS)
        *action = take_stairs(graph, edge, id % 2 == 1);
    return pt_graph_get_cost(graph, edge) + get_toll(edge);
}

static double measure(const PtSpace *space, PtMetric metric, PtPlace from, PtPlace to)
{
    const PtPoint *positions = space->positions;
    return space->scale * pt_metric_measure(metric, positions[from], positions[to]);
}

static double find_safe_factor(const PtSpace *space, PtMetric metric)
{
    const PtAdjacency *out = &space->out;
    double factor = INFINITY;
    for (PtPlace place = 0; place < space->n_places; place++) {
        for (guint32 i = out->starts[place]; i < out->starts[place + 1]; i++) {
            const double length = measure(space, metric, place, out->moves[i].other);
            factor = length > 0 ? MIN(factor, (double)MAX(out->moves[i].cost, 0) / length) : factor;
        }
    }
    /* Without the headroom, the rounding of doubles must be allowed for. */
    if (isinf(factor))
        return 0;
    return space->scale <= 1 ? factor * (1 - 1e-12) : factor;
}

static double get_safe_factor(const PtSpace *space, PtMetric metric)
{
    double **known = &((GraphSpace *)space)->safe_factors[metric];
    if (g_once_init_enter(known))
        g_once_init_leave(known, pt_new(double, find_safe_factor(space, metric)));
    return **known;
}

static double get_typed_estimate(const PtSpace *space, PtPlace place)
{
    const double h = pt_graph_node(((const GraphSpace *)space)->graph, place)->h;
    return isnan(h) ? 0 : h * space->scale;
}

/* Numbers come first and by value, so that 9 is before 10. */
static int compare_ids(gconstpointer a, gconstpointer b, gpointer graph)
{
    const char *ids[] = {pt_graph_node(graph, *(const PtPlace *)a)->id,
                         pt_graph_node(graph, *(const PtPlace *)b)->id};
    gsize digits[2];
    for (int i = 0; i < 2; i++)
        digits[i] = ids[i][strspn(ids[i], "0123456789")] == '\0' ? strlen(ids[i]) : G_MAXSIZE;
    if (digits[0] != digits[1])
        return digits[0] < digits[1] ? -1 : 1;
    return strcmp(ids[0], ids[1]);
}

static guint32 rank_name(const PtSpace *space, PtPlace place)
{
    GraphSpace *self = (GraphSpace *)space;
    if (g_once_init_enter(&self->ranks)) {
        g_autofree PtPlace *sorted = g_new(PtPlace, space->n_places);
        guint32 *ranks = g_new(guint32, space->n_places);
        for (PtPlace i = 0; i < space->n_places; i++)
            sorted[i] = i;
        g_qsort_with_data(sorted, (int)space->n_places, sizeof *sorted, compare_ids,
                          (gpointer)self->graph);
        for (guint32 rank = 0; rank < space->n_places; rank++)
            ranks[sorted[rank]] = rank;
        g_once_init_leave(&self->ranks, ranks);
    }
    return self->ranks[place];
}

static void clear(PtSpace *space)
{
    GraphSpace *self = (GraphSpace *)space;
    g_free(self->space.out.starts);
    g_free(self->space.out.moves);
    g_free(self->space.in.starts);
    g_free(self->space.in.moves);
    g_free(self->keys);
    g_free(self->ranks);
    g_free(self->space.positions);
    for (PtMetric metric = 0; metric < PT_N_METRICS; metric++)
        g_free(self->safe_factors[metric]);
}

static const PtSpaceClass graph_space_class = {
    .get_successors = get_successors,
    .get_predecessors = get_predecessors,
    .get_keys_at = get_keys_at,
    .inspect_move = inspect_move,
    .measure = measure,
    .get_safe_factor = get_safe_factor,
    .get_typed_estimate = get_typed_estimate,
    .rank_name = rank_name,
    .clear = clear,
};

static gboolean can_move(const PtGraph *graph, PtEdgeId id)
{
    const PtGraphEdge *edge = pt_graph_edge(graph, pt_graph_edge_index(id));
    return !edge->blocked && !pt_graph_node(graph, edge->from)->blocked &&
           !pt_graph_node(graph, edge->to)->blocked &&
           (id % 2 == 0 || (!edge->directed && edge->from != edge->to));
}

/* A length is rounded up, so that the straight line never comes out longer than a path. */
static PtCost price(GraphSpace *self, const PtGraphEdge *edge)
{
    const double units = pt_graph_get_cost(self->graph, edge) * self->space.scale;
    return pt_space_round(&self->space, isnan(edge->cost) ? ceil(units) : units) +
           pt_space_round(&self->space, get_toll(edge) * self->space.scale);
}

static PtAdjacency file_moves(GraphSpace *self, gboolean inward)
{
    const PtGraph *graph = self->graph;
    const guint32 n_places = self->space.n_places;
    PtAdjacency filed = {g_new0(guint32, n_places + 1), NULL};
    for (PtEdgeId id = 0; id < 2 * graph->edges->len; id++) {
        const PtGraphEdge *edge = pt_graph_edge(graph, pt_graph_edge_index(id));
        filed.starts[(id % 2 == 1) != inward ? edge->to : edge->from] += can_move(graph, id);
    }
    guint32 total = 0;
    for (PtPlace place = 0; place <= n_places; place++) {
        self->space.max_moves = MAX(self->space.max_moves, filed.starts[place]);
        filed.starts[place] = total += filed.starts[place];
    }
    filed.moves = g_new(PtMove, total + PT_SPARE_MOVES);
    PtCost first_cost = -1;
    for (PtEdgeId id = 2 * graph->edges->len; id-- > 0;) {
        if (!can_move(graph, id))
            continue;
        const PtGraphEdge *edge = pt_graph_edge(graph, pt_graph_edge_index(id));
        const gboolean at_to = (id % 2 == 1) != inward;
        const PtMove move = {price(self, edge), at_to ? edge->from : edge->to, id,
                             pt_space_add_key(&self->space, edge->lock)};
        filed.moves[--filed.starts[at_to ? edge->to : edge->from]] = move;
        if (!inward)
            pt_space_note_cost(&self->space, move.cost, &first_cost);
    }
    return filed;
}

static int compare_far_ends(gconstpointer a, gconstpointer b, gpointer space)
{
    return (int)rank_name(space, ((const PtMove *)a)->other) -
           (int)rank_name(space, ((const PtMove *)b)->other);
}

static void sort_by_name(GraphSpace *self, const PtAdjacency *adjacency)
{
    for (PtPlace place = 0; place < self->space.n_places; place++)
        g_qsort_with_data(adjacency->moves + adjacency->starts[place],
                          (int)(adjacency->starts[place + 1] - adjacency->starts[place]),
                          sizeof(PtMove), compare_far_ends, self);
}

static double choose_scale(const PtGraph *graph)
{
    double total = 0;
    for (guint i = 0; i < graph->edges->len; i++)
        total += fabs(pt_graph_get_cost(graph, pt_graph_edge(graph, i))) +
                 get_toll(pt_graph_edge(graph, i));
    /* A path passes an edge at most once for each key that it picks up, and once more. */
    total = (total > 0 ? total : 1) * (PT_MAX_KEYS + 1);
    const double roomy = pt_cost_choose_precision(total * HEADROOM, FINEST_PRECISION);
    /* Whole numbers stay exact for as long as they fit at all. */
    return roomy >= 1 ? roomy : pt_cost_choose_precision(total / HEADROOM, 1);
}

PtSpace *pt_graph_space_new(const PtWorld *world, const char *neighbours, GError **error)
{
    const gboolean by_name = g_ascii_strcasecmp(neighbours, "name") == 0;
    if (*neighbours && !by_name)
        return pt_fail_null(
            error, PT_ERROR_UNSUPPORTED,
            _("a graph has no compass, so its neighbours cannot be ordered \"%s\"; use \"name\""),
            neighbours);
    GraphSpace *self = pt_space_alloc(&graph_space_class, sizeof *self, world);
    PtSpace *space = &self->space;
    self->graph = pt_world_as_graph(world);
    self->keys = g_new(PtKeys, space->n_places + 1);
    self->space.positions = g_new(PtPoint, space->n_places + 1);
    space->max_moves = 1;
    space->natural_metric = PT_METRIC_EUCLIDEAN;
    space->scale = choose_scale(self->graph);
    for (PtPlace place = 0; place < space->n_places; place++) {
        const PtGraphNode *node = pt_graph_node(self->graph, place);
        self->keys[place] = pt_space_add_key(space, node->key);
        self->space.positions[place] = node->position;
        space->lacks_positions |= !node->placed;
        space->has_typed_estimates |= !isnan(node->h);
    }
    space->is_schematic = space->lacks_positions || self->graph->settings.schematic;
    self->space.out = file_moves(self, FALSE);
    self->space.in = file_moves(self, TRUE);
    if (by_name) {
        sort_by_name(self, &self->space.out);
        sort_by_name(self, &self->space.in);
    }
    return space;
}
