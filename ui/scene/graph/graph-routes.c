/* The search on a graph's edges: its tree, the signal that runs along them, and the path. */
#include "core/world/graph/graph-geometry.h"
#include "ui/scene/graph/graph-layers.h"
#include "ui/scene/polyline.h"

#define LONGEST_TRAIL 4000

static double get_width(const PtPainter *painter)
{
    return CLAMP(0.12 * painter->logical_zoom, 3, 5.5) * painter->unit;
}

static void draw_branch(const PtPainter *painter, const PtGraph *graph, const PtLabel *label,
                        PtEdgeId move)
{
    const PtPalette *palette = painter->palette;
    if (label->status != PT_UNSEEN && label->edge == move && !label->outdated) {
        PtColour colour = palette->frontier_ring;
        if (pt_painter_is_far(painter, label))
            colour = palette->far_ring;
        else if (label->status == PT_VISITED)
            colour = palette->arrow;
        pt_stroke_edge(painter, graph,
                       &(PtEdgeStroke){move, 0, 1, 0, 0.62 * get_width(painter), colour, 1, TRUE});
    }
}

static void draw_tree(const PtPainter *painter, const PtGraph *graph, PtInView in_view)
{
    const GArray *path = painter->run->result.path;
    g_autoptr(GHashTable) covered = g_hash_table_new(NULL, NULL);
    for (guint i = 1;
         painter->frame->moment.ended && painter->frame->path_hidden == 0 && i < path->len; i++)
        g_hash_table_add(
            covered,
            pt_graph_edge(graph, pt_graph_edge_index(g_array_index(path, PtWaypoint, i).edge)));
    for (guint i = 0; i < in_view.edges->len; i++) {
        const guint index = g_array_index(in_view.edges, guint, i);
        const PtGraphEdge *edge = pt_graph_edge(graph, index);
        if (g_hash_table_contains(covered, edge))
            continue;
        for (PtEdgeId move = 2 * index; move < 2 * index + 2; move++) {
            const PtLabel head = pt_painter_get_label(painter, move % 2 ? edge->from : edge->to);
            const PtLabel tail = pt_painter_get_label(painter, move % 2 ? edge->to : edge->from);
            if (head.side == PT_SIDE_FORWARD)
                draw_branch(painter, graph, &head, move);
            if (tail.side == PT_SIDE_BACKWARD)
                draw_branch(painter, graph, &tail, move);
        }
    }
}

/* The way that the search spread along an edge. */
static PtEdgeId orient(PtEdgeId move, PtSide side)
{
    return side == PT_SIDE_BACKWARD ? move ^ 1 : move;
}

static void draw_neighbour(const PtPainter *painter, const PtGraph *graph)
{
    const PtNeighbour *neighbour =
        pt_step_get_neighbour(painter->step, painter->frame->moment.beat - 1);
    pt_stroke_edge(painter, graph,
                   &(PtEdgeStroke){neighbour->edge, 0, 1, 0, 2.4 * get_width(painter),
                                   pt_fate_is_skipped(neighbour->fate) ? painter->palette->cursor
                                                                       : painter->palette->start,
                                   0.35});
}

/* Between two steps, a dot runs along each edge that the next step follows. */
static void draw_signal(const PtPainter *painter, const PtGraph *graph)
{
    const double phase = painter->frame->moment.phase;
    const PtCursor next = pt_index_seek(painter->run->index, painter->cursor->step + 1);
    for (guint32 position = next.first + 1; phase > 0 && position < MIN(next.end, next.first + 100);
         position++) {
        const PtEvent event = pt_trace_get(painter->run->trace, position);
        if (event.edge == PT_NO_EDGE)
            continue;
        const PtEdgeId move = orient(event.edge, event.side);
        pt_stroke_edge(painter, graph,
                       &(PtEdgeStroke){move, 0, phase, 0, 0.62 * get_width(painter),
                                       painter->palette->frontier_ring, 1});
        const PtPoint front = pt_painter_project(
            painter, pt_graph_get_edge_point(graph, pt_graph_edge_index(event.edge),
                                             move % 2 ? 1 - phase : phase));
        cairo_arc(painter->cr, front.x, front.y, 1.25 * get_width(painter), 0, 2 * G_PI);
        cairo_fill(painter->cr);
    }
}

/* `moves` is PtEdgeId, from the end of the route back to its start; `share` of it is drawn. Where
 * a route passes an edge again, the passes run side by side. */
static void draw_moves(const PtPainter *painter, const PtGraph *graph, const GArray *moves,
                       double share, PtEdgeStroke style)
{
    g_autoptr(GHashTable) passes = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) drawn = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < moves->len; i++) {
        gconstpointer edge =
            pt_graph_edge(graph, pt_graph_edge_index(g_array_index(moves, PtEdgeId, i)));
        g_hash_table_insert(
            passes, (gpointer)edge,
            GUINT_TO_POINTER(GPOINTER_TO_UINT(g_hash_table_lookup(passes, edge)) + 1));
    }
    for (guint i = 0; i < share * moves->len; i++) {
        PtEdgeStroke stroke = style;
        stroke.move = g_array_index(moves, PtEdgeId, i);
        stroke.from = MAX(0, i + 1 - share * moves->len);
        const PtGraphEdge *edge = pt_graph_edge(graph, pt_graph_edge_index(stroke.move));
        const guint n_passes = GPOINTER_TO_UINT(g_hash_table_lookup(passes, edge));
        const guint pass = GPOINTER_TO_UINT(g_hash_table_lookup(drawn, edge));
        g_hash_table_insert(drawn, (gpointer)edge, GUINT_TO_POINTER(pass + 1));
        stroke.width *= n_passes > 1 ? 0.72 : 1;
        stroke.aside =
            (pass - (n_passes - 1) / 2.0) * 2.3 * style.width * (stroke.move % 2 ? -1 : 1);
        if (pt_painter_may_show(painter, pt_painter_locate(painter, edge->from),
                                pt_painter_locate(painter, edge->to), 2 * painter->zoom))
            pt_stroke_edge(painter, graph, &stroke);
    }
}

static void draw_route(const PtPainter *painter, const PtGraph *graph, PtInView in_view,
                       const GArray *moves, double share, PtColour colour, double alpha)
{
    if (!in_view.dense) {
        draw_moves(painter, graph, moves, share,
                   (PtEdgeStroke){.to = 1,
                                  .width = get_width(painter) * (alpha < 1 ? 1.7 : 1),
                                  .colour = colour,
                                  .alpha = alpha < 1 ? 0.6 * alpha : 1,
                                  .arrow = alpha == 1});
        return;
    }
    g_auto(PtPolyline) line = pt_polyline_new(painter);
    for (guint i = 0; i < share * moves->len; i++) {
        const PtEdgeId move = g_array_index(moves, PtEdgeId, i);
        const PtGraphEdge *edge = pt_graph_edge(graph, pt_graph_edge_index(move));
        if (i == 0)
            pt_polyline_add(&line, pt_painter_locate(painter, move % 2 ? edge->from : edge->to));
        pt_polyline_add(&line, pt_painter_locate(painter, move % 2 ? edge->to : edge->from));
    }
    pt_polyline_stroke(&line, colour, alpha, 3 * painter->unit);
}

static void draw_trail(const PtPainter *painter, const PtGraph *graph, PtInView in_view,
                       PtState state, PtColour colour)
{
    g_autoptr(GArray) trail = pt_cursor_get_trail(painter->cursor, state, LONGEST_TRAIL);
    g_autoptr(GArray) moves = pt_array_new(PtEdgeId);
    for (guint i = 0; i < trail->len && g_array_index(trail, PtLabel, i).edge != PT_NO_EDGE; i++) {
        const PtEdgeId move =
            orient(g_array_index(trail, PtLabel, i).edge, g_array_index(trail, PtLabel, i).side);
        g_array_append_val(moves, move);
    }
    draw_route(painter, graph, in_view, moves, 1, colour, 0.6);
}

void pt_draw_graph_routes(const PtPainter *painter, const PtGraph *graph, PtInView in_view)
{
    if (!painter->run)
        return;
    const PtFrame *frame = painter->frame;
    if (frame->inspected != PT_NO_PLACE)
        draw_trail(painter, graph, in_view,
                   pt_cursor_get_place(painter->cursor, frame->inspected).state,
                   painter->palette->cursor);
    if (!frame->moment.ended)
        draw_trail(painter, graph, in_view, painter->cursor->current, painter->palette->path);
    if (frame->moment.in_beats && frame->moment.beat > 0)
        draw_neighbour(painter, graph);
    if (!in_view.dense && frame->labels != PT_LABELS_NONE)
        draw_tree(painter, graph, in_view);
    if (!in_view.dense && !frame->moment.ended)
        draw_signal(painter, graph);

    const GArray *path = painter->run->result.path;
    g_autoptr(GArray) moves = pt_array_new(PtEdgeId);
    for (guint i = frame->moment.ended ? path->len : 0; i-- > 1;)
        g_array_append_val(moves, g_array_index(path, PtWaypoint, i).edge);
    draw_route(painter, graph, in_view, moves, 1 - frame->path_hidden, painter->palette->path, 1);
}
