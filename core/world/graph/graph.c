#include "core/world/graph/graph.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/number.h"
#include "core/world/graph/graph-geometry.h"

/* World units around the nodes, for their labels; and the least that a view shows. */
#define MARGIN 1.7
#define LEAST_WIDTH 20.0
#define LEAST_HEIGHT 13.0

G_STATIC_ASSERT(sizeof(PtGraphNode) == 4 * sizeof(char *) + 32);
G_STATIC_ASSERT(sizeof(PtGraphEdge) == 2 * sizeof(char *) + 32);

const PtName pt_edge_kind_names[] = {
    [PT_EDGE_WALK] = {"walk", N_("Walk")},
    [PT_EDGE_STAIRS] = {"stairs", N_("Stairs")},
    [PT_EDGE_LADDER] = {"ladder", N_("Ladder")},
    [PT_EDGE_DOOR] = {"door", N_("Door")},
    {NULL, NULL},
};

static void clear_store(gpointer data)
{
    PtGraphStore *store = data;
    PT_EACH (const PtEdgeAttribute, attribute, store->attributes)
        g_array_unref(attribute->values);
    g_array_unref(store->attributes);
    g_string_chunk_free(store->strings);
}

static PtWorld *copy(const PtWorld *world)
{
    const PtGraph *graph = (const PtGraph *)world;
    PtGraph *twin = pt_world_alloc(world->klass, sizeof *twin);
    twin->world.extras = g_strdup(world->extras);
    twin->store = g_atomic_rc_box_acquire(graph->store);
    twin->settings = graph->settings;
    twin->nodes = g_array_copy(graph->nodes);
    twin->edges = g_array_copy(graph->edges);
    return &twin->world;
}

static void clear(PtWorld *world)
{
    PtGraph *graph = (PtGraph *)world;
    g_atomic_rc_box_release_full(graph->store, clear_store);
    g_array_unref(graph->nodes);
    g_array_unref(graph->edges);
    g_free(graph->bends);
}

static guint32 count_places(const PtWorld *world)
{
    return ((const PtGraph *)world)->nodes->len;
}

static gboolean is_blocked(const PtWorld *world, PtPlace place)
{
    return pt_graph_node((const PtGraph *)world, place)->blocked;
}

static PtPoint get_position(const PtWorld *world, PtPlace place)
{
    return pt_graph_locate((const PtGraph *)world, place);
}

static PtRect get_bounds(const PtWorld *world)
{
    const PtGraph *graph = (const PtGraph *)world;
    const PtRect area = graph->settings.picture_area;
    PtPoint low = {INFINITY, INFINITY};
    PtPoint high = {-INFINITY, -INFINITY};
    if (graph->settings.picture) {
        low = (PtPoint){area.x, area.y};
        high = (PtPoint){area.x + area.width, area.y + area.height};
    }
    for (PtPlace place = 0; place < graph->nodes->len; place++) {
        const PtPoint point = pt_graph_node(graph, place)->position;
        low = (PtPoint){MIN(low.x, point.x), MIN(low.y, point.y)};
        high = (PtPoint){MAX(high.x, point.x), MAX(high.y, point.y)};
    }
    if (low.x > high.x)
        return (PtRect){0, 0, LEAST_WIDTH, LEAST_HEIGHT};
    const double unit = graph->settings.unit;
    const double width = MAX((high.x - low.x) / unit + 2 * MARGIN, LEAST_WIDTH);
    const double height = MAX((high.y - low.y) / unit + 2 * MARGIN, LEAST_HEIGHT);
    return (PtRect){((low.x + high.x) / unit - width) / 2, ((low.y + high.y) / unit - height) / 2,
                    width, height};
}

static char *describe(const PtWorld *world)
{
    const PtGraph *graph = (const PtGraph *)world;
    const guint n_nodes = graph->nodes->len;
    const guint n_edges = graph->edges->len;
    g_autofree char *nodes =
        g_strdup_printf(P_("%s node", "%s nodes", n_nodes), pt_number_grouped(n_nodes).text);
    g_autofree char *edges =
        g_strdup_printf(P_("%s edge", "%s edges", n_edges), pt_number_grouped(n_edges).text);
    return g_strdup_printf(_("Graph · %s · %s"), nodes, edges);
}

static char *name_place(const PtWorld *world, PtPlace place)
{
    return g_strdup(pt_graph_node((const PtGraph *)world, place)->id);
}

static char *describe_place(const PtWorld *world, PtPlace place)
{
    const PtGraphNode *node = pt_graph_node((const PtGraph *)world, place);
    GString *text = g_string_new(node->label);
    if (node->key)
        g_string_append_printf(text, _("%s%s key"), text->len > 0 ? ", " : "", node->key);
    if (node->blocked)
        g_string_append(text, text->len > 0 ? _(", blocked") : _("blocked"));
    return g_string_free(text, FALSE);
}

static PtPlace parse_place(const PtWorld *world, const char *text, GError **error)
{
    const PtGraph *graph = (const PtGraph *)world;
    PtPlace found = pt_graph_find_node(graph, text);
    if (found != PT_NO_PLACE)
        return found;
    /* Editors such as yEd show only labels, so one that is unique will do. */
    guint n_labelled = 0;
    for (PtPlace place = 0; place < graph->nodes->len; place++) {
        if (g_strcmp0(pt_graph_node(graph, place)->label, text) == 0 && n_labelled++ == 0)
            found = place;
    }
    if (n_labelled == 1)
        return found;
    g_set_error(error, PT_ERROR, PT_ERROR_INVALID, _("no node has the id \"%s\""), text);
    return PT_NO_PLACE;
}

static PtPlace carry_place(const PtWorld *world, PtPlace place, const PtWorld *other)
{
    return pt_graph_find_node((const PtGraph *)other,
                              pt_graph_node((const PtGraph *)world, place)->id);
}

static PtWorldChange compare(const PtWorld *before, const PtWorld *after)
{
    const PtGraph *a = pt_world_as_graph(before);
    const PtGraph *b = pt_world_as_graph(after);
    if (a->store != b->store)
        return PT_OTHER_WORLD;
    return a->nodes->len == b->nodes->len && a->edges->len == b->edges->len ? PT_SAME_PLACES
                                                                            : PT_OTHER_PLACES;
}

static guint64 weigh_edges(const PtWorld *world)
{
    return (guint64)PT_EDGE_WEIGHT * pt_world_as_graph(world)->edges->len;
}

static const char *get_picture(const PtWorld *world)
{
    return pt_world_as_graph(world)->settings.picture;
}

static const char *get_cost_attribute(const PtWorld *world)
{
    return pt_world_as_graph(world)->settings.cost_attribute;
}

static GPtrArray *list_cost_attributes(const PtWorld *world)
{
    const PtGraph *graph = (const PtGraph *)world;
    GPtrArray *names = graph->settings.imported ? g_ptr_array_new() : NULL;
    for (guint i = 0; names && i < graph->store->attributes->len; i++)
        g_ptr_array_add(names,
                        (gpointer)g_array_index(graph->store->attributes, PtEdgeAttribute, i).name);
    return names;
}

static void set_blocked(PtWorld **world, const PtWorld *original, PtPlace place, gboolean blocked)
{
    pt_graph_node(pt_graph_edit(world), place)->blocked = blocked;
}

static const char *get_id(const PtWorld *world, PtPlace place)
{
    return pt_graph_node((const PtGraph *)world, place)->id;
}

static double get_estimate(const PtWorld *world, PtPlace place)
{
    return pt_graph_node((const PtGraph *)world, place)->h;
}

static gboolean is_undirected(const PtWorld *world)
{
    const PtGraph *graph = (const PtGraph *)world;
    for (guint i = 0; i < graph->edges->len; i++) {
        if (pt_graph_edge(graph, i)->directed)
            return FALSE;
    }
    return TRUE;
}

const PtWorldClass pt_graph_class = {
    .traits = PT_WORLD_NETWORK | PT_WORLD_TYPED_ESTIMATES,
    .kind = "graph",
    .noun = N_("node"),
    .copy = copy,
    .clear = clear,
    .count_places = count_places,
    .is_blocked = is_blocked,
    .get_position = get_position,
    .get_bounds = get_bounds,
    .describe = describe,
    .name_place = name_place,
    .describe_place = describe_place,
    .parse_place = parse_place,
    .carry_place = carry_place,
    .suggest_endpoints = pt_graph_suggest_endpoints,
    .new_space = pt_graph_space_new,
    .compare = compare,
    .weigh_edges = weigh_edges,
    .set_blocked = set_blocked,
    .get_id = get_id,
    .is_undirected = is_undirected,
    .get_estimate = get_estimate,
    .list_cost_attributes = list_cost_attributes,
    .get_picture = get_picture,
    .get_cost_attribute = get_cost_attribute,
};

PtGraph *pt_graph_new(void)
{
    PtGraph *graph = pt_world_alloc(&pt_graph_class, sizeof *graph);
    graph->store = g_atomic_rc_box_new(PtGraphStore);
    *graph->store = (PtGraphStore){g_string_chunk_new(4096), pt_array_new(PtEdgeAttribute)};
    graph->settings.unit = 1;
    graph->nodes = pt_array_new(PtGraphNode);
    graph->edges = pt_array_new(PtGraphEdge);
    return graph;
}

PtGraph *pt_world_as_graph(const PtWorld *world)
{
    return world->klass == &pt_graph_class ? (PtGraph *)world : NULL;
}

PtGraph *pt_graph_edit(PtWorld **world)
{
    pt_world_unshare(world);
    PtGraph *graph = pt_world_as_graph(*world);
    g_clear_pointer(&graph->bends, g_free);
    return graph;
}

const char *pt_graph_intern(PtGraph *graph, const char *text)
{
    return text && *text ? g_string_chunk_insert(graph->store->strings, text) : NULL;
}

PtGraphNode *pt_graph_add_node(PtGraph *graph, const char *id)
{
    const PtGraphNode node = {.id = pt_graph_intern(graph, id), .h = NAN};
    g_assert(node.id);
    g_array_append_val(graph->nodes, node);
    return pt_graph_node(graph, graph->nodes->len - 1);
}

PtGraphEdge *pt_graph_add_edge(PtGraph *graph, PtPlace from, PtPlace to)
{
    const PtGraphEdge edge = {.cost = NAN,
                              .break_cost = NAN,
                              .from = from,
                              .to = to,
                              .row = G_MAXUINT32,
                              .directed = graph->settings.directed != FALSE};
    g_array_append_val(graph->edges, edge);
    return pt_graph_edge(graph, graph->edges->len - 1);
}

PtPlace pt_graph_find_node(const PtGraph *graph, const char *id)
{
    for (PtPlace place = 0; place < graph->nodes->len; place++) {
        if (g_str_equal(pt_graph_node(graph, place)->id, id))
            return place;
    }
    return PT_NO_PLACE;
}

gboolean pt_graph_check_limits(const PtGraph *graph, GError **error)
{
    if (graph->nodes->len > PT_MAX_NODES || graph->edges->len > PT_MAX_EDGES)
        return pt_fail(error, PT_ERROR_TOO_BIG, _("a graph can have at most %s nodes and %s edges"),
                       pt_number_grouped(PT_MAX_NODES).text, pt_number_grouped(PT_MAX_EDGES).text);
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < graph->nodes->len + graph->edges->len; i++) {
        const char *name = i < graph->nodes->len
                               ? pt_graph_node(graph, i)->key
                               : pt_graph_edge(graph, i - graph->nodes->len)->lock;
        if (name && g_hash_table_add(names, (gpointer)name) &&
            g_hash_table_size(names) > PT_MAX_KEYS)
            return pt_fail(error, PT_ERROR_TOO_BIG,
                           _("a world can have at most %d key names, and \"%s\" is one more"),
                           PT_MAX_KEYS, name);
    }
    return TRUE;
}

gboolean pt_graph_check_cost(double cost, const char *what, GError **error)
{
    if (cost < 0)
        return pt_reject(error, _("the %s %s is negative"), what, pt_number_exact(cost).text);
    if (cost > PT_MAX_EDGE_COST)
        return pt_fail(error, PT_ERROR_TOO_BIG, _("the %s %s is above the limit of 1e+15"), what,
                       pt_number_exact(cost).text);
    return TRUE;
}

char *pt_graph_name_edge(const PtGraph *graph, const PtGraphEdge *edge)
{
    return g_strconcat(pt_graph_node(graph, edge->from)->id, edge->directed ? " → " : " – ",
                       pt_graph_node(graph, edge->to)->id, NULL);
}
