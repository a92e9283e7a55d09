/* Graphs in the native document. */
#include "core/io/graphs/graph-builder.h"
#include "core/io/json-write.h"
#include "core/io/native/native.h"
#include "core/io/output.h"
#include "core/world/graph/layout.h"

#define LARGEST_COORDINATE 1e15

/* An id may be typed as a whole number without its quotes. The caller frees the result. */
static char *read_id(PtJsonValue value, GError **error)
{
    if (json_is_integer(value.json))
        return pt_json_to_line(value.json);
    if (json_is_string(value.json))
        return g_strdup(json_string_value(value.json));
    pt_json_fail_type(value, _("a node's id in quotes"), error);
    return NULL;
}

static gboolean read_name(PtGraph *graph, PtJsonValue value, const char **name, GError **error)
{
    const char *text = NULL;
    if (!pt_json_read_text(value, &text, error))
        return FALSE;
    *name = pt_graph_intern(graph, text);
    return TRUE;
}

static const char *keep_extras(PtGraph *graph, PtJsonValue object, const char *const *known)
{
    g_autofree char *extras = pt_json_collect_extras(object, known);
    return pt_graph_intern(graph, extras);
}

static gboolean read_position(PtGraphNode *node, PtJsonValue value, GError **error)
{
    const PtJsonValue x = pt_json_member(value, "x");
    const PtJsonValue y = pt_json_member(value, "y");
    node->placed = x.json != NULL;
    if (!pt_json_read_number(x, &node->position.x, error) ||
        !pt_json_read_number(y, &node->position.y, error))
        return FALSE;
    if (!x.json != !y.json)
        return pt_json_fail(value, error, _("node \"%s\" needs both \"x\" and \"y\", or neither"),
                            node->id);
    if (fabs(node->position.x) + fabs(node->position.y) > LARGEST_COORDINATE)
        return pt_json_fail(value, error, _("node \"%s\" is too far out; the limit is 1e+15"),
                            node->id);
    return TRUE;
}

static gboolean read_node(gpointer data, PtJsonValue value, GError **error)
{
    PtGraphBuilder *builder = data;
    static const char *const known[] = {"id", "label", "x", "y", "h", "key", "blocked", NULL};
    if (!json_is_object(value.json))
        return pt_json_fail_type(value, _("an object such as {\"id\": \"A\"}"), error);
    g_autofree char *id = read_id(pt_json_member(value, "id"), error);
    if (!id)
        return FALSE;
    const PtPlace place = pt_graph_builder_add_node(builder, id, error);
    if (place == PT_NO_PLACE)
        return pt_json_locate(value, error);

    PtGraph *graph = builder->graph;
    PtGraphNode *node = pt_graph_node(graph, place);
    node->extras = keep_extras(graph, value, known);
    if (!read_position(node, value, error) ||
        !pt_json_read_number(pt_json_member(value, "h"), &node->h, error) ||
        !read_name(graph, pt_json_member(value, "label"), &node->label, error) ||
        !read_name(graph, pt_json_member(value, "key"), &node->key, error) ||
        !pt_json_read_flag(pt_json_member(value, "blocked"), &node->blocked, error))
        return FALSE;
    if (pt_graph_check_cost(node->h, _("estimate"), error))
        return TRUE;
    g_prefix_error(error, _("node \"%s\": "), id);
    return pt_json_locate(value, error);
}

static gboolean read_end(const PtGraphBuilder *builder, PtJsonValue value, PtPlace *place,
                         GError **error)
{
    g_autofree char *spelt = json_is_string(value.json) ? NULL : read_id(value, error);
    const char *id = spelt ? spelt : json_string_value(value.json);
    if (!id)
        return FALSE;
    *place = pt_graph_builder_find_node(builder, id, error);
    if (*place != PT_NO_PLACE)
        return TRUE;
    g_prefix_error(error, _("an edge's \"%s\": "), value.key);
    return pt_json_locate(value, error);
}

static gboolean read_edge(gpointer data, PtJsonValue value, GError **error)
{
    PtGraphBuilder *builder = data;
    static const char *const known[] = {"from", "to",        "cost",    "directed", "kind",
                                        "lock", "breakable", "blocked", NULL};
    PtGraph *graph = builder->graph;
    if (!json_is_object(value.json))
        return pt_json_fail_type(value, _("an object such as {\"from\": \"A\", \"to\": \"B\"}"),
                                 error);
    PtGraphEdge *edge = pt_graph_add_edge(graph, 0, 0);
    gboolean directed = edge->directed;
    gboolean blocked = FALSE;
    const char *kind_name = "walk";
    if (!read_end(builder, pt_json_member(value, "from"), &edge->from, error) ||
        !read_end(builder, pt_json_member(value, "to"), &edge->to, error) ||
        !pt_json_read_number(pt_json_member(value, "cost"), &edge->cost, error) ||
        !pt_json_read_number(pt_json_member(value, "breakable"), &edge->break_cost, error) ||
        !pt_json_read_flag(pt_json_member(value, "directed"), &directed, error) ||
        !pt_json_read_flag(pt_json_member(value, "blocked"), &blocked, error) ||
        !pt_json_read_text(pt_json_member(value, "kind"), &kind_name, error) ||
        !read_name(graph, pt_json_member(value, "lock"), &edge->lock, error))
        return FALSE;
    edge->directed = directed;
    edge->blocked = blocked;
    edge->extras = keep_extras(graph, value, known);
    const int kind = pt_names_parse(pt_edge_kind_names, N_("kind of edge"), kind_name, error);
    edge->kind = (guint16)MAX(kind, 0);
    if (kind >= 0 && pt_graph_check_edge_cost(edge->cost, _("cost"), error) &&
        pt_graph_check_cost(edge->break_cost, _("cost of breaking"), error))
        return TRUE;
    g_autofree char *name = pt_graph_name_edge(graph, edge);
    g_prefix_error(error, _("edge %s: "), name);
    return pt_json_locate(value, error);
}

static gboolean read_picture(PtGraph *graph, PtJsonValue value, GError **error)
{
    static const char *const known[] = {"path", "x", "y", "width", "height", NULL};
    PtRect *area = &graph->settings.picture_area;
    const char *name = NULL;
    if (!value.json)
        return TRUE;
    if (!pt_json_read_text(pt_json_member(value, "path"), &name, error) ||
        !pt_json_read_number(pt_json_member(value, "x"), &area->x, error) ||
        !pt_json_read_number(pt_json_member(value, "y"), &area->y, error) ||
        !pt_json_read_number(pt_json_member(value, "width"), &area->width, error) ||
        !pt_json_read_number(pt_json_member(value, "height"), &area->height, error))
        return FALSE;
    if (!name || area->width <= 0 || area->height <= 0 ||
        fabs(area->x) + fabs(area->y) + area->width + area->height > LARGEST_COORDINATE)
        return pt_json_fail_type(
            value, _("an object with a \"path\", a \"width\" and a \"height\""), error);
    g_autofree char *path = pt_path_resolve(value.file->input->path, name);
    graph->settings.picture = pt_graph_intern(graph, path);
    graph->settings.picture_extras = keep_extras(graph, value, known);
    return TRUE;
}

static PtWorld *read_world(PtJsonValue value, GError **error)
{
    static const char *const known[] = {"kind",  "directed", "schematic", "picture",
                                        "nodes", "edges",    NULL};
    g_auto(PtGraphBuilder) builder = pt_graph_builder_new(value.file->input);
    PtGraph *graph = builder.graph;
    graph->world.extras = pt_json_collect_extras(value, known);
    if (!pt_json_read_flag(pt_json_member(value, "directed"), &graph->settings.directed, error) ||
        !pt_json_read_flag(pt_json_member(value, "schematic"), &graph->settings.schematic, error) ||
        !read_picture(graph, pt_json_member(value, "picture"), error) ||
        !pt_json_read_each(pt_json_member(value, "nodes"), read_node, &builder, error) ||
        !pt_json_read_each(pt_json_member(value, "edges"), read_edge, &builder, error) ||
        !(pt_graph_check_limits(graph, error) || pt_json_locate(value, error)))
        return NULL;
    pt_graph_settle(graph);
    return pt_world_ref(&graph->world);
}

static PtPlace read_place(const PtWorld *world, PtJsonValue value, GError **error)
{
    g_autofree char *id = read_id(value, error);
    const PtPlace place = id ? pt_graph_find_node(pt_world_as_graph(world), id) : PT_NO_PLACE;
    if (id && place == PT_NO_PLACE)
        pt_json_fail(value, error, _("\"%s\": no node has the id \"%s\""), value.key, id);
    return place;
}

static json_t *write_place(const PtWorld *world, PtPlace place)
{
    return json_string(pt_graph_node(pt_world_as_graph(world), place)->id);
}

static void add_number(json_t *object, const char *key, double number)
{
    if (!isnan(number))
        json_object_set_new(object, key, json_real(number));
}

static json_t *write_node(const PtGraphNode *node)
{
    json_t *object = json_pack("{s:s}", "id", node->id);
    pt_json_add_text(object, "label", node->label);
    add_number(object, "x", node->placed ? node->position.x : NAN);
    add_number(object, "y", node->placed ? node->position.y : NAN);
    add_number(object, "h", node->h);
    pt_json_add_text(object, "key", node->key);
    if (node->blocked)
        json_object_set_new(object, "blocked", json_true());
    pt_json_add_extras(object, node->extras);
    return object;
}

static json_t *write_edge(const PtGraph *graph, const PtGraphEdge *edge)
{
    json_t *object = json_pack("{s:s, s:s}", "from", pt_graph_node(graph, edge->from)->id, "to",
                               pt_graph_node(graph, edge->to)->id);
    add_number(object, "cost", edge->cost);
    if (edge->directed != graph->settings.directed)
        json_object_set_new(object, "directed", json_boolean(edge->directed));
    pt_json_add_text(object, "kind",
                     edge->kind == PT_EDGE_WALK ? NULL : pt_edge_kind_names[edge->kind].name);
    pt_json_add_text(object, "lock", edge->lock);
    add_number(object, "breakable", edge->break_cost);
    if (edge->blocked)
        json_object_set_new(object, "blocked", json_true());
    pt_json_add_extras(object, edge->extras);
    return object;
}

static json_t *write_picture(const PtGraphSettings *settings, const char *path)
{
    json_t *object = json_object();
    g_autofree char *relative = pt_path_make_relative(path, settings->picture);
    pt_json_add_text(object, "path", relative);
    add_number(object, "x", settings->picture_area.x);
    add_number(object, "y", settings->picture_area.y);
    add_number(object, "width", settings->picture_area.width);
    add_number(object, "height", settings->picture_area.height);
    pt_json_add_extras(object, settings->picture_extras);
    return object;
}

static void write_world(const PtWorld *world, const char *path, json_t *object)
{
    const PtGraph *graph = pt_world_as_graph(world);
    json_t *nodes = json_array();
    json_t *edges = json_array();
    for (PtPlace place = 0; place < graph->nodes->len; place++)
        json_array_append_new(nodes, write_node(pt_graph_node(graph, place)));
    for (guint i = 0; i < graph->edges->len; i++)
        json_array_append_new(edges, write_edge(graph, pt_graph_edge(graph, i)));
    json_object_set_new(object, "directed", json_boolean(graph->settings.directed));
    if (graph->settings.schematic)
        json_object_set_new(object, "schematic", json_true());
    if (graph->settings.picture)
        json_object_set_new(object, "picture", write_picture(&graph->settings, path));
    json_object_set_new(object, "nodes", nodes);
    json_object_set_new(object, "edges", edges);
}

const PtNativeKind pt_native_graph = {"graph", read_world, write_world, read_place, write_place};
