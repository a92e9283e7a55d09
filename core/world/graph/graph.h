/* A world of nodes and edges. A node's place is its index. Positions are kept in the file's own
 * units; one world unit, as the canvas and pt_world_get_position() use, is `unit` of those. */
#pragma once

#include "core/base/names.h"
#include "core/world/world.h"

#define PT_MAX_EDGE_COST 1e15

/* In world units: the length at which an edge looks right, and the radius of a node. */
#define PT_EDGE_LENGTH 3.5
#define PT_NODE_RADIUS 0.5

typedef enum {
    PT_EDGE_WALK,
    PT_EDGE_STAIRS,
    PT_EDGE_LADDER,
    PT_EDGE_DOOR,
} PtEdgeKind;

extern const PtName pt_edge_kind_names[];

/* Strings come from pt_graph_intern() and, but for the id, may be NULL. Neither struct has
 * padding, so that undo can compare them as bytes. */
typedef struct {
    const char *id;
    const char *label; /* shown instead of the id */
    const char *key;
    const char *extras;
    PtPoint position;
    double h;        /* a typed estimate, or NAN */
    gboolean placed; /* otherwise the position is a stand-in that is not saved */
    gboolean blocked;
} PtGraphNode;

typedef struct {
    const char *lock;
    const char *extras;
    double cost;       /* NAN for its length */
    double break_cost; /* NAN unless it is breakable */
    PtPlace from, to;
    guint32 row;  /* in the imported attributes, or G_MAXUINT32 */
    guint16 kind; /* PtEdgeKind */
    guint8 directed;
    guint8 blocked;
} PtGraphEdge;

/* A numeric attribute of an imported file's edges. */
typedef struct {
    const char *name;
    GArray *values; /* double by row; NAN where it is missing */
} PtEdgeAttribute;

/* What all revisions of one graph share. It is only added to, and by one thread at a time. */
typedef struct {
    GStringChunk *strings;
    GArray *attributes; /* PtEdgeAttribute */
} PtGraphStore;

typedef struct {
    gboolean directed; /* the default for its edges */
    gboolean imported; /* its costs came from `cost_attribute`, or are 1 if that is NULL */
    gboolean
        schematic; /* its positions are only a drawing, and say nothing of distance or height */
    const char *cost_attribute;
    double unit;
    const char *picture; /* an absolute path, or NULL */
    const char *picture_extras;
    PtRect picture_area; /* in the file's units */
} PtGraphSettings;

typedef struct {
    PtWorld world;
    PtGraphStore *store;
    PtGraphSettings settings;
    GArray *nodes; /* PtGraphNode */
    GArray *edges; /* PtGraphEdge */
    float *bends;  /* see graph-geometry.h; NULL until asked for */
} PtGraph;

extern const PtWorldClass pt_graph_class;

/* Release it with pt_world_unref(). */
PtGraph *pt_graph_new(void);

/* The same object, or NULL if it is another kind of world. */
PtGraph *pt_world_as_graph(const PtWorld *world);

/* pt_world_unshare(), and forgets what was worked out from the graph. */
PtGraph *pt_graph_edit(PtWorld **world);

/* A copy that lives as long as the graph. NULL and "" give NULL. */
const char *pt_graph_intern(PtGraph *graph, const char *text);

/* Both append with the defaults, and check nothing. The result is valid until the next addition. */
PtGraphNode *pt_graph_add_node(PtGraph *graph, const char *id);
PtGraphEdge *pt_graph_add_edge(PtGraph *graph, PtPlace from, PtPlace to);

/* PT_NO_PLACE if no node has that id. Looks through all of them. */
PtPlace pt_graph_find_node(const PtGraph *graph, const char *id);

/* Refuses more nodes, edges or key names than the limits allow. */
gboolean pt_graph_check_limits(const PtGraph *graph, GError **error);

/* Refuses a negative or enormous number. `what` is like "cost". */
gboolean pt_graph_check_cost(double cost, const char *what, GError **error);

/* The same for an edge's own cost, which may be negative. */
static inline gboolean pt_graph_check_edge_cost(double cost, const char *what, GError **error)
{
    return pt_graph_check_cost(fabs(cost), what, error);
}

/* "A → B" or "A – B". The caller frees it. */
char *pt_graph_name_edge(const PtGraph *graph, const PtGraphEdge *edge);

static inline PtGraphNode *pt_graph_node(const PtGraph *graph, PtPlace place)
{
    return &g_array_index(graph->nodes, PtGraphNode, place);
}

static inline PtGraphEdge *pt_graph_edge(const PtGraph *graph, guint index)
{
    return &g_array_index(graph->edges, PtGraphEdge, index);
}

/* In world units. */
static inline PtPoint pt_graph_locate(const PtGraph *graph, PtPlace place)
{
    const PtPoint position = pt_graph_node(graph, place)->position;
    return (PtPoint){position.x / graph->settings.unit, position.y / graph->settings.unit};
}

static inline double pt_graph_get_length(const PtGraph *graph, const PtGraphEdge *edge)
{
    const PtPoint a = pt_graph_node(graph, edge->from)->position;
    const PtPoint b = pt_graph_node(graph, edge->to)->position;
    return sqrt((b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y));
}

/* Without the cost of breaking it. */
static inline double pt_graph_get_cost(const PtGraph *graph, const PtGraphEdge *edge)
{
    return isnan(edge->cost) ? pt_graph_get_length(graph, edge) : edge->cost;
}

/* A move's edge id is its edge's index * 2, plus 1 if it runs from `to` to `from`. */
static inline guint pt_graph_edge_index(PtEdgeId id)
{
    return id / 2;
}

/* graph-space.c; use pt_space_new(). */
PtSpace *pt_graph_space_new(const PtWorld *world, const char *neighbours, GError **error);

/* Placing edge labels takes time in proportion to the square of the edges, hence this limit. */
#define PT_MOST_LABELS_PLACED 100

/* `sizes` holds the width and height of each edge's label; they and `node_radius` are in world
 * units. Fills `along` with how far along each edge its label goes, from 0 to 1: the middle, unless
 * it would cover another label there, or another edge crosses, whose label it could be taken for.
 * The graph has at most PT_MOST_LABELS_PLACED edges. */
void pt_graph_place_labels(const PtGraph *graph, const PtPoint *sizes, double node_radius,
                           double *along);

/* The name of node `index`, from 0: A to Z, then AA; or 1, 2, 3. The caller frees it. */
char *pt_make_node_name(guint index, gboolean numbered);
