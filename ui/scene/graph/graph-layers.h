/* A graph is drawn in detail while little of it is in view and as plain dots and lines otherwise.
 */
#pragma once

#include "core/world/graph/graph.h"
#include "ui/scene/renderer.h"

/* What is worth keeping between frames: see graph-ground.c. */
typedef struct PtGraphGround PtGraphGround;

PtGraphGround *pt_graph_ground_new(void);
void pt_graph_ground_free(PtGraphGround *ground);

/* Where the captions stand, for one world and camera. Zeroed memory is empty. */
typedef struct {
    GArray *captions; /* PtCaption, beside PtInView's nodes */
    PtRun *run;
    guint64 subject;
    gboolean with_values;
} PtCaptionCache;

void pt_caption_cache_clear(PtCaptionCache *cache);
PtCaptionCache *pt_graph_ground_get_captions(PtGraphGround *ground);

/* What is in view, as indices. The lists of a dense view are cut short. */
typedef struct {
    const GArray *nodes; /* PtPlace */
    const GArray *edges; /* guint */
    gboolean dense;      /* too much for detail; the ground then has the nodes, edges and search */
} PtInView;

/* Sets every pixel. The result is valid until the next call. */
PtInView pt_draw_graph_ground(const PtPainter *painter, const PtGraph *graph,
                              PtGraphGround *ground);

typedef struct PtDenseGraph PtDenseGraph;

PtDenseGraph *pt_dense_graph_new(void);
void pt_dense_graph_forget(PtDenseGraph *self);
void pt_dense_graph_free(PtDenseGraph *self);

/* Parts of the ground. The first needs a cairo context only for vector output. */
void pt_draw_graph_backdrop(const PtPainter *painter, const PtGraph *graph);
void pt_draw_dense_graph(const PtPainter *painter, PtDenseGraph *dense);
void pt_draw_graph_edges(const PtPainter *painter, const PtGraph *graph, PtInView in_view);

/* The layers over it, from the bottom up. */
void pt_draw_graph_editing(const PtPainter *painter, const PtGraph *graph);
void pt_draw_graph_routes(const PtPainter *painter, const PtGraph *graph, PtInView in_view);
void pt_draw_graph_edge_labels(const PtPainter *painter, const PtGraph *graph, PtInView in_view);
void pt_draw_graph_nodes(const PtPainter *painter, const PtGraph *graph, PtInView in_view);

void pt_draw_graph_captions(const PtPainter *painter, const PtGraph *graph, PtInView in_view);

/* Sets the painter's text to a node's name, if that is short enough to stand inside the node. */
gboolean pt_set_inner_name(const PtPainter *painter, const PtGraph *graph, PtPlace place);

/* The PtRect of each label on the edges in view. The caller frees it. */
GArray *pt_list_edge_labels(const PtPainter *painter, const PtGraph *graph, PtInView in_view);

/* How far along each edge its cost stands, or the audit's plate that replaces it, from 0 to 1. */
typedef struct {
    guint n_placed; /* 0 in a large graph, where all stay in the middle */
    double along[PT_MOST_LABELS_PLACED];
} PtCostSpots;

void pt_place_edge_costs(const PtPainter *painter, const PtGraph *graph, PtCostSpots *spots);

static inline double pt_cost_spots_get(const PtCostSpots *spots, guint edge)
{
    return edge < spots->n_placed ? spots->along[edge] : 0.5;
}

void pt_stroke_edge(const PtPainter *painter, const PtGraph *graph, const PtEdgeStroke *stroke);

/* As pt_painter_locate(), for loops over a whole graph. */
static inline PtPoint pt_painter_locate_node(const PtPainter *painter, const PtGraph *graph,
                                             PtPlace place)
{
    return pt_painter_project(painter, pt_graph_locate(graph, place));
}

/* In device pixels. */
static inline double pt_painter_node_radius(const PtPainter *painter)
{
    return pt_scene_get_node_radius(&painter->frame->camera) * painter->unit;
}

/* Up to this many nodes in view, labels are kept down to a smaller zoom. */
#define PT_FEW_NODES 40

static inline gboolean pt_painter_shows_names(const PtPainter *painter, PtInView in_view)
{
    return !in_view.dense &&
           painter->logical_zoom >= (in_view.nodes->len <= PT_FEW_NODES ? 7.5 : 9.5);
}

static inline gboolean pt_painter_shows_graph_text(const PtPainter *painter, PtInView in_view)
{
    return pt_painter_shows_names(painter, in_view) &&
           (in_view.nodes->len <= PT_FEW_NODES || painter->logical_zoom >= 14);
}

static inline double pt_painter_text_size(const PtPainter *painter)
{
    const double least = CLAMP(6.5 + 0.3 * painter->logical_zoom, 10, 12);
    return CLAMP(0.36 * painter->logical_zoom, least, 15) * painter->unit;
}

/* Where the marks beside a graph's node go: clear of its edges, so that none hides an arrowhead. */
typedef enum {
    PT_BADGE_KEY,
    PT_BADGE_START,
    PT_BADGE_GOAL,
    PT_N_BADGES,
} PtBadgeKind;

/* From the node's centre, in the logical pixels of `node_radius`. Looks through all the edges. */
PtBadge pt_graph_place_badge(const PtGraph *graph, PtPlace place, PtBadgeKind kind,
                             double node_radius);
