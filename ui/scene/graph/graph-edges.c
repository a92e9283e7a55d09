/* Edges in detail: their lines, the look of each kind, and their labels. */
#include "core/world/graph/graph-geometry.h"
#include "ui/scene/overlay.h"

#define CURVE_PIECES 20

/* `along` goes the way of the move. */
static PtPoint get_point(const PtPainter *painter, const PtGraph *graph, PtEdgeId move,
                         double along)
{
    return pt_painter_project(painter, pt_graph_get_edge_point(graph, pt_graph_edge_index(move),
                                                               move % 2 ? 1 - along : along));
}

static PtPoint get_heading(const PtPainter *painter, const PtGraph *graph, PtEdgeId move,
                           double along)
{
    const PtPoint a = get_point(painter, graph, move, along - 0.01);
    const PtPoint b = get_point(painter, graph, move, along + 0.01);
    const double length = hypot(b.x - a.x, b.y - a.y);
    return length > 0 ? (PtPoint){(b.x - a.x) / length, (b.y - a.y) / length} : (PtPoint){1, 0};
}

/* How far along, up to half way, the move gets `distance` pixels from its start. */
static double find_distance(const PtPainter *painter, const PtGraph *graph, PtEdgeId move,
                            double distance)
{
    const PtPoint start = get_point(painter, graph, move, 0);
    if (pt_graph_get_bend(graph, pt_graph_edge_index(move)) == 0) {
        const PtPoint end = get_point(painter, graph, move, 1);
        return distance / MAX(hypot(end.x - start.x, end.y - start.y), 2 * distance);
    }
    double low = 0;
    double high = 0.5;
    for (int i = 0; i < 10; i++) {
        const PtPoint point = get_point(painter, graph, move, (low + high) / 2);
        *(hypot(point.x - start.x, point.y - start.y) < distance ? &low : &high) = (low + high) / 2;
    }
    return high;
}

static PtPoint get_point_aside(const PtPainter *painter, const PtGraph *graph, PtEdgeId move,
                               double along, double aside)
{
    const PtPoint point = get_point(painter, graph, move, along);
    const PtPoint heading = aside != 0 ? get_heading(painter, graph, move, along) : (PtPoint){0, 0};
    return (PtPoint){point.x - heading.y * aside, point.y + heading.x * aside};
}

void pt_stroke_edge(const PtPainter *painter, const PtGraph *graph, const PtEdgeStroke *stroke)
{
    cairo_t *cr = painter->cr;
    const PtEdgeId move = stroke->move;
    const double radius = pt_painter_node_radius(painter);
    const double head =
        stroke->arrow ? MIN(2.2 * stroke->width + 6 * painter->unit, 1.1 * radius) : 0;
    const double rim = find_distance(painter, graph, move, radius);
    const double from = MAX(stroke->from, rim);
    const double to = MIN(
        stroke->to, 1 - (head > 0 ? find_distance(painter, graph, move ^ 1, radius + head) : rim));
    pt_set_source(cr, stroke->colour, stroke->alpha);
    const int pieces = pt_graph_get_bend(graph, pt_graph_edge_index(move)) == 0 ? 1 : CURVE_PIECES;
    if (from < to && pieces == 1 && !stroke->dashed && stroke->pattern == 0) {
        cairo_surface_flush(cairo_get_target(cr));
        pt_pixels_draw_line(&painter->pixels,
                            get_point_aside(painter, graph, move, from, stroke->aside),
                            get_point_aside(painter, graph, move, to, stroke->aside), stroke->width,
                            stroke->colour, stroke->alpha);
        cairo_surface_mark_dirty(cairo_get_target(cr));
    } else if (from < to) {
        for (int i = 0; i <= pieces; i++) {
            const PtPoint point = get_point_aside(painter, graph, move,
                                                  from + (to - from) * i / pieces, stroke->aside);
            cairo_line_to(cr, point.x, point.y);
        }
        cairo_set_dash(cr, (double[]){2.2 * stroke->width, 1.6 * stroke->width},
                       stroke->dashed ? 2 : 0, 0);
        if (stroke->pattern > 0)
            pt_overlay_set_dashes(cr, stroke->pattern, stroke->width);
        cairo_set_line_cap(cr, stroke->pattern > 0 ? CAIRO_LINE_CAP_ROUND : CAIRO_LINE_CAP_BUTT);
        cairo_set_line_width(cr, stroke->width);
        cairo_stroke(cr);
        cairo_set_dash(cr, NULL, 0, 0);
    }
    if (stroke->knob && stroke->to == 1) {
        const double knob = MAX(0.24 * radius, 3 * painter->unit);
        cairo_surface_flush(cairo_get_target(cr));
        /* On the rim, and so behind the point of any arrowhead. */
        pt_pixels_draw_disc(&painter->pixels,
                            get_point(painter, graph, move,
                                      1 - find_distance(painter, graph, move ^ 1, radius + knob)),
                            knob + painter->unit, painter->unit, stroke->colour,
                            painter->palette->floor);
        cairo_surface_mark_dirty(cairo_get_target(cr));
    }
    if (head > 0 && stroke->to == 1)
        pt_figure_arrowhead(cr, get_point_aside(painter, graph, move, to, stroke->aside),
                            get_point_aside(painter, graph, move, 1 - rim, stroke->aside));
}

/* Stairs have treads across them; a ladder has rails too. */
static void draw_treads(const PtPainter *painter, const PtGraph *graph, PtEdgeId move,
                        PtColour colour, gboolean rails)
{
    const double radius = pt_painter_node_radius(painter);
    const double reach = (rails ? 0.36 : 0.45) * radius;
    const double rim = find_distance(painter, graph, move, 1.5 * radius);
    const double step =
        MAX(find_distance(painter, graph, move, (rails ? 0.55 : 0.45) * radius), 0.01);
    for (int side = -1; rails && side <= 1; side += 2)
        pt_stroke_edge(painter, graph,
                       &(PtEdgeStroke){move, 0, 1, side * reach, 1.4 * painter->unit, colour, 1});
    for (int i = 0; rim + i * step <= 1 - rim; i++) {
        const PtPoint left = get_point_aside(painter, graph, move, rim + i * step, -reach);
        const PtPoint right = get_point_aside(painter, graph, move, rim + i * step, reach);
        cairo_move_to(painter->cr, left.x, left.y);
        cairo_line_to(painter->cr, right.x, right.y);
    }
    pt_set_source(painter->cr, colour, 1);
    cairo_set_line_width(painter->cr, (rails ? 1.4 : 2.2) * painter->unit);
    cairo_stroke(painter->cr);
}

void pt_draw_graph_edges(const PtPainter *painter, const PtGraph *graph, PtInView in_view)
{
    const double width = CLAMP(0.045 * painter->logical_zoom, 1, 2) * painter->unit;
    for (guint i = 0; i < in_view.edges->len; i++) {
        const guint index = g_array_index(in_view.edges, guint, i);
        const PtGraphEdge *edge = pt_graph_edge(graph, index);
        const PtColour colour = pt_colour_mix(painter->palette->floor, painter->palette->text,
                                              edge->blocked ? 64 : 120);
        if (edge->kind == PT_EDGE_STAIRS || edge->kind == PT_EDGE_LADDER)
            draw_treads(painter, graph, 2 * index, colour, edge->kind == PT_EDGE_LADDER);
        if (edge->kind != PT_EDGE_LADDER || edge->directed)
            pt_stroke_edge(painter, graph,
                           &(PtEdgeStroke){2 * index, 0, 1, 0, width, colour, 1, edge->directed,
                                           edge->blocked});
    }
}

/* What stands in the way on an edge, in words; "" for nothing. The caller frees it. */
static char *name_obstacle(const PtGraphEdge *edge)
{
    GString *text = g_string_new(NULL);
    if (edge->blocked)
        g_string_append(text, _(" · blocked"));
    if (edge->lock)
        g_string_append_printf(text, _(" · %s lock"), edge->lock);
    else if (edge->kind != PT_EDGE_WALK)
        g_string_append_printf(text, " · %s", pt_edge_kind_names[edge->kind].name);
    if (!isnan(edge->break_cost))
        g_string_append_printf(text, _(" · break +%s"), pt_number_brief(edge->break_cost).text);
    return g_string_free(g_string_erase(text, 0, text->len > 0 ? (gssize)strlen(" · ") : 0), FALSE);
}

static PtLook get_look(const PtGraphEdge *edge, const PtPalette *palette)
{
    const PtTerrain terrain = {.door = edge->kind == PT_EDGE_DOOR,
                               .lock = edge->lock,
                               .breakable = !isnan(edge->break_cost)};
    return pt_terrain_is_open(&terrain) ? (PtLook){palette->floor, palette->minor_text}
                                        : pt_terrain_get_own_look(&terrain, 0, palette);
}

void pt_place_edge_costs(const PtPainter *painter, const PtGraph *graph, PtCostSpots *spots)
{
    spots->n_placed = graph->edges->len <= PT_MOST_LABELS_PLACED ? graph->edges->len : 0;
    if (spots->n_placed == 0)
        return;
    /* Sizes go by the number of characters, as laying every text out twice would be slow. */
    const double em = pt_painter_text_size(painter) / painter->zoom;
    PtPoint sizes[PT_MOST_LABELS_PLACED];
    for (guint i = 0; i < spots->n_placed; i++) {
        const PtNumberText cost =
            pt_number_brief(pt_graph_get_cost(graph, pt_graph_edge(graph, i)));
        sizes[i] = (PtPoint){(0.64 * (double)strlen(cost.text) + 0.3) * em, 1.15 * em};
    }
    const PtAudit *audit = painter->frame->audit;
    for (guint i = 0; audit && i < audit->breaches->len; i++) {
        const PtBreach *breach = &g_array_index(audit->breaches, PtBreach, i);
        g_autofree char *numbers = pt_audit_compare_breach(audit, breach);
        sizes[pt_graph_edge_index(breach->edge)] =
            (PtPoint){(0.55 * (double)strlen(numbers) + 0.6) * em, 1.4 * em};
    }
    pt_graph_place_labels(graph, sizes, pt_painter_node_radius(painter) / painter->zoom,
                          spots->along);
}

static void add_box(GArray *boxes, PtPoint centre, PtPoint size)
{
    g_array_append_vals(boxes,
                        &(PtRect){centre.x - size.x / 2, centre.y - size.y / 2, size.x, size.y}, 1);
}

/* Draws the text that was last set or, given `boxes`, only adds where it would be. */
static void put_text(const PtPainter *painter, PtPoint at, PtPoint extent, PtColour colour,
                     GArray *boxes)
{
    if (boxes)
        add_box(boxes, at, (PtPoint){extent.x + 4 * painter->unit, 0.9 * extent.y});
    else
        pt_text_show_over(painter->text, painter->cr, at, colour, painter->palette->floor);
}

static void put_label(const PtPainter *painter, const PtGraph *graph, guint index, double along,
                      GArray *boxes)
{
    const PtGraphEdge *edge = pt_graph_edge(graph, index);
    const PtPalette *palette = painter->palette;
    const double size = pt_painter_text_size(painter);
    const PtLook look = get_look(edge, palette);
    const PtPoint middle = get_point(painter, graph, 2 * index, along);
    const PtPoint heading = get_heading(painter, graph, 2 * index, along);
    /* Words go under a level edge and right of a steep one, and a displaced cost opposite. */
    const gboolean level = fabs(heading.x) > 0.8;
    const double clear = look.motif != PT_MOTIF_NONE ? 1.15 * size : size;
    PtPoint extent = pt_text_set(painter->text,
                                 pt_number_brief(pt_graph_get_cost(graph, edge)).text, size, FALSE);
    PtPoint at = middle;
    if (look.motif != PT_MOTIF_NONE && boxes) {
        add_box(boxes, middle, (PtPoint){2 * size, 2 * size});
    } else if (look.motif != PT_MOTIF_NONE) {
        cairo_save(painter->cr);
        cairo_translate(painter->cr, middle.x - size, middle.y - size);
        pt_figure_swatch(painter->cr, look, palette, 2 * size);
        cairo_restore(painter->cr);
    }
    if (look.motif != PT_MOTIF_NONE)
        at = level ? (PtPoint){middle.x, middle.y - clear - extent.y / 2}
                   : (PtPoint){middle.x - clear - extent.x / 2 - 4, middle.y};
    /* To agents every move is one tick. */
    if (!painter->frame->crowd.run)
        put_text(painter, at, extent, edge->cost < 0 ? palette->alarm : palette->minor_text, boxes);

    g_autofree char *obstacle = name_obstacle(edge);
    if (!*obstacle || painter->logical_zoom < 22)
        return;
    extent = pt_text_set(painter->text, obstacle, 0.86 * size, FALSE);
    at = level ? (PtPoint){middle.x, middle.y + clear + extent.y / 2}
               : (PtPoint){middle.x + 1.3 * clear + extent.x / 2, middle.y};
    put_text(painter, at, extent, look.ink, boxes);
}

static void put_labels(const PtPainter *painter, const PtGraph *graph, PtInView in_view,
                       GArray *boxes)
{
    /* The links between a game's maps have no costs. */
    if (!pt_painter_shows_graph_text(painter, in_view) ||
        (painter->frame->diagnosis && painter->frame->diagnosis->states))
        return;
    PtCostSpots spots;
    pt_place_edge_costs(painter, graph, &spots);
    for (guint i = 0; i < in_view.edges->len; i++) {
        const guint index = g_array_index(in_view.edges, guint, i);
        const PtGraphEdge *edge = pt_graph_edge(graph, index);
        const double room =
            pt_graph_get_length(graph, edge) / graph->settings.unit * painter->zoom -
            2 * pt_painter_node_radius(painter);
        if (edge->from == edge->to || room > 1.3 * pt_painter_text_size(painter))
            put_label(painter, graph, index, pt_cost_spots_get(&spots, index), boxes);
    }
}

void pt_draw_graph_edge_labels(const PtPainter *painter, const PtGraph *graph, PtInView in_view)
{
    put_labels(painter, graph, in_view, NULL);
}

GArray *pt_list_edge_labels(const PtPainter *painter, const PtGraph *graph, PtInView in_view)
{
    GArray *boxes = pt_array_new(PtRect);
    put_labels(painter, graph, in_view, boxes);
    return boxes;
}
