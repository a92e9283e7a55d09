/* A graph with too much in view for detail: plain dots and lines, with the search on them. The
 * picture is kept between frames. Playing adds only the new events, and panning only the new
 * strips. */
#include "ui/scene/overlay.h"

/* Pixels of line that one view may take. Past that, edges are thinned out evenly. */
#define LINE_BUDGET 3000000.0

/* The canvas is this many pixels larger than the view, and moves by as many at a time. */
#define STRIDE 128

/* More nodes and edges than this are an image even in vector output, which keeps the file small. */
#define MOST_SHAPES 15000

struct PtDenseGraph {
    /* What `plain` was drawn for: */
    PtWorld *world;
    const PtPalette *palette;
    cairo_surface_t *picture;
    double zoom, unit;
    PtPoint origin; /* of the world, on the canvas */
    guint thinning; /* one edge in this many is drawn */
    PtPixels plain;

    /* `plain` with this run's events up to `end`: */
    PtRun *run;
    PtShading shading;
    guint32 iteration_start, end;
    PtPixels searched;
    PtEdgeId *parent_edges; /* by place, as of `end` */
};

PtDenseGraph *pt_dense_graph_new(void)
{
    return g_new0(PtDenseGraph, 1);
}

void pt_dense_graph_forget(PtDenseGraph *self)
{
    g_clear_pointer(&self->world, pt_world_unref);
    g_clear_pointer(&self->picture, cairo_surface_destroy);
    g_clear_pointer(&self->run, pt_run_unref);
    g_free(self->plain.data);
    g_free(self->searched.data);
    g_free(self->parent_edges);
    *self = (PtDenseGraph){0};
}

void pt_dense_graph_free(PtDenseGraph *self)
{
    pt_dense_graph_forget(self);
    g_free(self);
}

static const PtGraph *get_graph(const PtPainter *painter)
{
    return pt_world_as_graph(painter->frame->document->world);
}

/* For drawing on a part of the canvas. It has no cairo context. */
static PtPainter aim(const PtDenseGraph *self, const PtPainter *painter, const PtPixels *canvas,
                     PtPixelBox box)
{
    PtPainter part = *painter;
    part.pixels = pt_pixels_get_part(canvas, box);
    part.origin = (PtPoint){self->origin.x - box.x, self->origin.y - box.y};
    part.cr = NULL;
    return part;
}

static PtPixelBox get_whole(const PtDenseGraph *self)
{
    return (PtPixelBox){0, 0, self->plain.width, self->plain.height};
}

/* `*n_shown` is how many nodes and edges show. */
static guint choose_thinning(const PtPainter *painter, const PtGraph *graph, guint *n_shown)
{
    double length = 0;
    *n_shown = 0;
    for (PtPlace place = 0; painter->pixels.vector && place < graph->nodes->len; place++) {
        const PtPoint point = pt_painter_locate_node(painter, graph, place);
        *n_shown += pt_painter_may_show(painter, point, point, 0);
    }
    PT_EACH (const PtGraphEdge, edge, graph->edges) {
        const PtPoint a = pt_painter_locate_node(painter, graph, edge->from);
        const PtPoint b = pt_painter_locate_node(painter, graph, edge->to);
        if (!pt_painter_may_show(painter, a, b, 0))
            continue;
        ++*n_shown;
        length += MIN(fabs(b.x - a.x) + fabs(b.y - a.y), painter->pixels.width);
    }
    return 1 + (guint)(length / LINE_BUDGET);
}

static void draw_line(const PtPainter *painter, const PtGraph *graph, guint index, PtColour colour,
                      double width)
{
    const PtPoint a = pt_painter_locate_node(painter, graph, pt_graph_edge(graph, index)->from);
    const PtPoint b = pt_painter_locate_node(painter, graph, pt_graph_edge(graph, index)->to);
    if (pt_painter_may_show(painter, a, b, 2 * width * painter->unit))
        pt_pixels_draw_line(&painter->pixels, a, b, width * painter->unit, colour, 1);
}

static void draw_dot(const PtPainter *painter, PtPoint centre, double diameter, PtColour colour)
{
    if (diameter < 2.5)
        pt_pixels_plot(&painter->pixels, centre, 2, colour);
    else
        pt_pixels_draw_line(&painter->pixels, centre, centre, diameter, colour, 1);
}

static double get_dot_diameter(const PtPainter *painter)
{
    return 1.5 * pt_painter_node_radius(painter);
}

static void draw_plain(const PtDenseGraph *self, const PtPainter *painter)
{
    const PtGraph *graph = get_graph(painter);
    const PtPalette *palette = painter->palette;
    const double diameter = get_dot_diameter(painter);
    pt_draw_graph_backdrop(painter, graph);
    for (guint i = 0; i < graph->edges->len; i += self->thinning) {
        if (!pt_graph_edge(graph, i)->blocked)
            draw_line(painter, graph, i, pt_colour_mix(palette->floor, palette->line, 70), 1);
    }
    for (PtPlace place = 0; place < graph->nodes->len; place++) {
        const PtPoint centre = pt_painter_locate_node(painter, graph, place);
        if (pt_painter_may_show(painter, centre, centre, diameter + 2))
            draw_dot(painter, centre, diameter,
                     pt_colour_mix(palette->floor, palette->wall,
                                   pt_graph_node(graph, place)->blocked ? 256 : 110));
    }
}

static PtColour get_dot_colour(const PtPainter *painter, const PtEvent *event, guint32 position)
{
    const PtPalette *palette = painter->palette;
    const gboolean far = pt_painter_is_far(painter, &(PtLabel){.side = event->side});
    if (event->kind != PT_EVENT_VISITED)
        return far ? palette->far_ring : palette->frontier_ring;
    if (painter->shades->shading != PT_SHADING_ORDER)
        return pt_shades_get(painter->shades, pt_run_get_place(painter->run, event->state),
                             position, position + 1);
    return far ? palette->far_last : pt_colour_average(palette->visited_last, palette->arrow);
}

static void draw_events(const PtDenseGraph *self, const PtPainter *painter, guint32 first,
                        guint32 end)
{
    const PtGraph *graph = get_graph(painter);
    const double diameter = get_dot_diameter(painter);
    for (guint32 position = first; position < end; position++) {
        const PtEvent event = pt_trace_get(painter->run->trace, position);
        if (!pt_event_queues_or_visits(event.kind))
            continue;
        const PtPlace place = pt_run_get_place(painter->run, event.state);
        if (event.kind != PT_EVENT_VISITED)
            self->parent_edges[place] = event.edge;
        else if (self->parent_edges[place] != PT_NO_EDGE && position % self->thinning == 0)
            draw_line(painter, graph, pt_graph_edge_index(self->parent_edges[place]),
                      painter->palette->visited_last, 1.4);
        const PtPoint centre = pt_painter_locate_node(painter, graph, place);
        if (!pt_painter_may_show(painter, centre, centre, diameter + 3 * painter->unit))
            continue;
        const PtColour colour = get_dot_colour(painter, &event, position);
        /* Never so small that the frontier is lost among the lines. */
        pt_pixels_plot(&painter->pixels, centre, (int)(3 * painter->unit), colour);
        draw_dot(painter, centre, diameter, colour);
    }
}

static void draw_overlay(const PtPainter *painter)
{
    const PtGraph *graph = get_graph(painter);
    for (PtPlace place = 0; painter->frame->n_overlaid > 0 && place < graph->nodes->len; place++) {
        const guint visitors = pt_overlay_find_visitors(painter->frame, place);
        if (visitors)
            pt_pixels_plot(&painter->pixels, pt_painter_locate_node(painter, graph, place),
                           (int)MAX(3 * painter->unit, get_dot_diameter(painter)),
                           visitors & (visitors - 1)
                               ? painter->palette->minor_text
                               : painter->palette->panes[__builtin_ctz(visitors)]);
    }
}

static void redraw(const PtDenseGraph *self, const PtPainter *painter, PtPixelBox box)
{
    if (box.width == 0 || box.height == 0)
        return;
    const PtPainter plain = aim(self, painter, &self->plain, box);
    draw_plain(self, &plain);
    if (!self->run)
        return;
    const PtPainter searched = aim(self, painter, &self->searched, box);
    pt_pixels_copy(&searched.pixels, &plain.pixels);
    draw_events(self, &searched, self->iteration_start, self->end);
}

static void scroll(const PtDenseGraph *self, const PtPainter *painter, int dx, int dy)
{
    const int width = self->plain.width;
    const int height = self->plain.height;
    const PtPixelBox from = {MAX(-dx, 0), MAX(-dy, 0), width - ABS(dx), height - ABS(dy)};
    const PtPixelBox to = {MAX(dx, 0), MAX(dy, 0), from.width, from.height};
    for (int i = 0; i < (self->run ? 2 : 1); i++) {
        const PtPixels *canvas = i == 0 ? &self->plain : &self->searched;
        const PtPixels parts[] = {pt_pixels_get_part(canvas, to), pt_pixels_get_part(canvas, from)};
        pt_pixels_copy(&parts[0], &parts[1]);
    }
    redraw(self, painter, (PtPixelBox){dx > 0 ? 0 : from.width, 0, ABS(dx), height});
    redraw(self, painter, (PtPixelBox){to.x, dy > 0 ? 0 : from.height, to.width, ABS(dy)});
}

static void follow_view(PtDenseGraph *self, const PtPainter *painter)
{
    const PtFrame *frame = painter->frame;
    const int width = painter->pixels.width + STRIDE;
    const int height = painter->pixels.height + STRIDE;
    if (self->plain.width != width || self->plain.height != height ||
        self->world != frame->document->world) {
        pt_dense_graph_forget(self);
        self->world = pt_world_ref(frame->document->world);
        self->plain = pt_pixels_new(width, height);
    }
    const PtPoint before = self->origin;
    self->origin = (PtPoint){ceil(painter->origin.x / STRIDE) * STRIDE,
                             ceil(painter->origin.y / STRIDE) * STRIDE};
    const PtPoint shift = {self->origin.x - before.x, self->origin.y - before.y};
    const gboolean looks_the_same = self->palette == frame->palette &&
                                    self->picture == frame->picture &&
                                    self->zoom == painter->zoom && self->unit == painter->unit;
    if (looks_the_same && shift.x == 0 && shift.y == 0)
        return;
    const PtPainter whole = aim(self, painter, &self->plain, get_whole(self));
    const guint thinning = choose_thinning(&whole, get_graph(painter), &(guint){0});
    if (looks_the_same && thinning == self->thinning && fabs(shift.x) < width &&
        fabs(shift.y) < height) {
        scroll(self, painter, (int)shift.x, (int)shift.y);
        return;
    }
    g_clear_pointer(&self->run, pt_run_unref);
    cairo_surface_destroy(self->picture);
    self->picture = cairo_surface_reference(frame->picture);
    self->palette = frame->palette;
    self->zoom = painter->zoom;
    self->unit = painter->unit;
    self->thinning = thinning;
    redraw(self, painter, get_whole(self));
}

static void follow_run(PtDenseGraph *self, const PtPainter *painter)
{
    if (!self->run) {
        self->run = pt_run_ref(painter->run);
        if (!self->searched.data)
            self->searched = pt_pixels_new(self->plain.width, self->plain.height);
        pt_pixels_copy(&self->searched, &self->plain);
        self->parent_edges =
            g_renew(PtEdgeId, self->parent_edges, get_graph(painter)->nodes->len + 1);
        self->shading = painter->shades->shading;
        self->end = self->iteration_start = painter->cursor->iteration_start;
    }
    const PtPainter whole = aim(self, painter, &self->searched, get_whole(self));
    draw_events(self, &whole, self->end, painter->cursor->end);
    self->end = painter->cursor->end;
}

static void draw_image(const PtPainter *painter, gpointer data)
{
    PtDenseGraph *self = data;
    if (self->run && (self->run != painter->run || self->end > painter->cursor->end ||
                      self->shading != painter->shades->shading ||
                      self->iteration_start != painter->cursor->iteration_start))
        g_clear_pointer(&self->run, pt_run_unref);
    follow_view(self, painter);
    if (painter->run)
        follow_run(self, painter);
    const PtPixels shown =
        pt_pixels_get_part(painter->run ? &self->searched : &self->plain,
                           (PtPixelBox){(int)(self->origin.x - painter->origin.x),
                                        (int)(self->origin.y - painter->origin.y),
                                        painter->pixels.width, painter->pixels.height});
    pt_pixels_copy(&painter->pixels, &shown);
    draw_overlay(painter);
}

void pt_draw_dense_graph(const PtPainter *painter, PtDenseGraph *dense)
{
    if (!painter->pixels.vector) {
        draw_image(painter, dense);
        return;
    }
    guint n_shown = 0;
    const guint thinning = choose_thinning(painter, get_graph(painter), &n_shown);
    if (n_shown > MOST_SHAPES) {
        pt_painter_embed_image(painter, draw_image, dense);
        pt_dense_graph_forget(dense);
        return;
    }
    g_autofree PtEdgeId *parent_edges = g_new(PtEdgeId, get_graph(painter)->nodes->len + 1);
    const PtDenseGraph shapes = {.thinning = thinning, .parent_edges = parent_edges};
    draw_plain(&shapes, painter);
    if (painter->run)
        draw_events(&shapes, painter, painter->cursor->iteration_start, painter->cursor->end);
    draw_overlay(painter);
}
