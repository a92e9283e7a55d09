/* The bottom layer of a graph: the backdrop, the picture and the edges, which are kept between
 * frames. */
#include "ui/scene/graph/graph-layers.h"

#define MOST_NODES_IN_DETAIL 220
#define MOST_EDGES_IN_DETAIL 420
#define PICTURE_OPACITY 0.42

struct PtGraphGround {
    /* What `plain` was drawn for: */
    PtWorld *world;
    PtCamera camera;
    double pixel_scale;
    int width, height; /* in device pixels */
    const PtPalette *palette;
    cairo_surface_t *picture;
    GArray *nodes, *edges;
    PtPixels plain; /* without data while the view is dense */
    PtCaptionCache captions;
    PtDenseGraph *dense;
};

PtGraphGround *pt_graph_ground_new(void)
{
    PtGraphGround *self = g_new0(PtGraphGround, 1);
    self->nodes = pt_places_new();
    self->dense = pt_dense_graph_new();
    self->edges = pt_array_new(guint);
    return self;
}

static void forget(PtGraphGround *self)
{
    g_clear_pointer(&self->world, pt_world_unref);
    g_clear_pointer(&self->picture, cairo_surface_destroy);
    g_clear_pointer(&self->plain.data, g_free);
    pt_caption_cache_clear(&self->captions);
}

PtCaptionCache *pt_graph_ground_get_captions(PtGraphGround *ground)
{
    return &ground->captions;
}

void pt_graph_ground_free(PtGraphGround *ground)
{
    forget(ground);
    pt_dense_graph_free(ground->dense);
    g_array_unref(ground->nodes);
    g_array_unref(ground->edges);
    g_free(ground);
}

static gboolean is_dense(const PtGraphGround *self)
{
    return self->nodes->len > MOST_NODES_IN_DETAIL || self->edges->len > MOST_EDGES_IN_DETAIL;
}

/* Stops once the view is dense. */
static void find_what_shows(PtGraphGround *self, const PtPainter *painter, const PtGraph *graph)
{
    const double margin = 2.5 * painter->zoom;
    g_array_set_size(self->nodes, 0);
    g_array_set_size(self->edges, 0);
    for (PtPlace place = 0; place < graph->nodes->len && !is_dense(self); place++) {
        const PtPoint point = pt_painter_locate_node(painter, graph, place);
        if (pt_painter_may_show(painter, point, point, margin))
            g_array_append_val(self->nodes, place);
    }
    for (guint i = 0; i < graph->edges->len && !is_dense(self); i++) {
        const PtPoint a = pt_painter_locate_node(painter, graph, pt_graph_edge(graph, i)->from);
        const PtPoint b = pt_painter_locate_node(painter, graph, pt_graph_edge(graph, i)->to);
        if (pt_painter_may_show(painter, a, b, margin))
            g_array_append_val(self->edges, i);
    }
}

static void draw_picture(const PtPainter *painter, const PtGraph *graph, cairo_surface_t *picture)
{
    const PtRect area = graph->settings.picture_area;
    const double scale = painter->zoom / graph->settings.unit;
    const PtPixels *pixels = &painter->pixels;
    cairo_surface_t *image = pixels->vector ? NULL : pt_pixels_new_surface(pixels);
    cairo_t *cr = image ? cairo_create(image) : cairo_reference(painter->cr);
    cairo_save(cr);
    cairo_translate(cr, painter->origin.x + area.x * scale, painter->origin.y + area.y * scale);
    cairo_scale(cr, area.width * scale / cairo_image_surface_get_width(picture),
                area.height * scale / cairo_image_surface_get_height(picture));
    pt_paint_faded(cr, picture, CAIRO_FILTER_BILINEAR, PICTURE_OPACITY);
    cairo_restore(cr);
    cairo_destroy(cr);
    cairo_surface_destroy(image);
}

/* A dot at each whole world unit shows what snapping snaps to. */
static void draw_lattice(const PtPainter *painter)
{
    const PtColour colour = pt_colour_mix(painter->palette->floor, painter->palette->line, 56);
    const PtPoint first = {fmod(painter->origin.x, painter->zoom),
                           fmod(painter->origin.y, painter->zoom)};
    for (int row = 0; row <= painter->pixels.height / painter->zoom + 1; row++) {
        for (int column = 0; column <= painter->pixels.width / painter->zoom + 1; column++)
            pt_pixels_plot(
                &painter->pixels,
                (PtPoint){first.x + column * painter->zoom, first.y + row * painter->zoom},
                (int)(2 * painter->unit), colour);
    }
}

void pt_draw_graph_backdrop(const PtPainter *painter, const PtGraph *graph)
{
    const PtPixels *pixels = &painter->pixels;
    if (!pixels->vector)
        pt_pixels_fill_box(pixels, (PtRect){0, 0, pixels->width, pixels->height},
                           painter->palette->floor, 256);
    if (painter->frame->picture)
        draw_picture(painter, graph, painter->frame->picture);
}

static void draw_in_detail(PtGraphGround *self, const PtPainter *painter, const PtGraph *graph)
{
    const PtPixels *pixels = &painter->pixels;
    if (self->plain.data) {
        pt_pixels_copy(pixels, &self->plain);
        return;
    }
    pt_dense_graph_forget(self->dense);
    pt_draw_graph_backdrop(painter, graph);
    if (painter->logical_zoom >= 20 && !painter->frame->on_paper)
        draw_lattice(painter);
    cairo_surface_mark_dirty(cairo_get_target(painter->cr));
    pt_draw_graph_edges(painter, graph, (PtInView){self->nodes, self->edges, FALSE});
    cairo_surface_flush(cairo_get_target(painter->cr));
    if (pixels->vector)
        return;
    self->plain = pt_pixels_new(pixels->width, pixels->height);
    pt_pixels_copy(&self->plain, pixels);
}

static gboolean is_current(const PtGraphGround *self, const PtPainter *painter)
{
    const PtFrame *frame = painter->frame;
    return self->world == frame->document->world && self->palette == frame->palette &&
           self->picture == frame->picture && self->pixel_scale == frame->pixel_scale &&
           pt_camera_equal(&self->camera, &frame->camera) && self->width == painter->pixels.width &&
           self->height == painter->pixels.height;
}

PtInView pt_draw_graph_ground(const PtPainter *painter, const PtGraph *graph, PtGraphGround *ground)
{
    const PtFrame *frame = painter->frame;
    const PtPixels *pixels = &painter->pixels;
    if (pixels->vector || !is_current(ground, painter)) {
        forget(ground);
        ground->world = pt_world_ref(&graph->world);
        ground->camera = frame->camera;
        ground->pixel_scale = frame->pixel_scale;
        ground->width = pixels->width;
        ground->height = pixels->height;
        ground->palette = frame->palette;
        ground->picture = cairo_surface_reference(frame->picture);
        find_what_shows(ground, painter, graph);
    }
    if (is_dense(ground))
        pt_draw_dense_graph(painter, ground->dense);
    else
        draw_in_detail(ground, painter, graph);
    return (PtInView){ground->nodes, ground->edges, is_dense(ground)};
}
