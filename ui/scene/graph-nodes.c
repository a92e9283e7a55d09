/* Nodes in detail, and what editing shows: the selection, a link being drawn, a box. */
#include "core/base/number.h"
#include "core/search/algorithm.h"
#include "ui/scene/graph-layers.h"

static const char *get_name(const PtGraph *graph, PtPlace place)
{
    const PtGraphNode *node = pt_graph_node(graph, place);
    return node->label ? node->label : node->id;
}

static void draw_disc(const PtPainter *painter, const PtGraphNode *node, PtPoint centre,
                      PtStatus status)
{
    const PtPalette *palette = painter->palette;
    cairo_t *cr = painter->cr;
    const double radius = pt_painter_node_radius(painter);
    const double ring =
        MIN(status == PT_ON_FRONTIER ? 3 : 1.5, radius / painter->unit / 3) * painter->unit;
    cairo_arc(cr, centre.x, centre.y, radius - ring / 2, 0, 2 * G_PI);
    pt_set_source(cr,
                  node->blocked ? palette->wall
                  : status == PT_VISITED
                      ? pt_colour_mix(palette->visited_first, palette->visited_last, 170)
                  : status == PT_ON_FRONTIER ? palette->frontier
                                             : palette->halo,
                  1);
    cairo_fill_preserve(cr);
    pt_set_source(cr,
                  status == PT_VISITED       ? palette->arrow
                  : status == PT_ON_FRONTIER ? palette->frontier_ring
                                             : pt_colour_mix(palette->floor, palette->text, 140),
                  1);
    cairo_set_line_width(cr, ring);
    cairo_stroke(cr);
}

static void draw_key(const PtPainter *painter, const char *key, PtPoint centre)
{
    const double size = 1.3 * pt_painter_node_radius(painter);
    cairo_save(painter->cr);
    cairo_translate(painter->cr, centre.x + 0.35 * size, centre.y - 1.2 * size);
    pt_figure_swatch(painter->cr,
                     pt_terrain_get_own_look(&(PtTerrain){.key = key}, 0, painter->palette),
                     painter->palette, size);
    cairo_restore(painter->cr);
}

/* "5 + 2 = 7", "g 5" or "h 2"; NULL if there is nothing to say. The caller frees it. */
static char *describe_values(const PtPainter *painter, const PtGraphNode *node,
                             const PtLabel *label)
{
    const PtLabels labels = painter->frame->labels;
    if (labels > PT_LABELS_G)
        return NULL;
    if (label->status == PT_UNSEEN)
        return isnan(node->h) || labels == PT_LABELS_G
                   ? NULL
                   : g_strconcat("h ", pt_number_brief(node->h).text, NULL);
    const PtScores scores = pt_run_get_scores(painter->run, label);
    if (labels == PT_LABELS_G || painter->run->problem->estimate.heuristic == PT_HEURISTIC_ZERO)
        return g_strconcat("g ", pt_number_brief(scores.g).text, NULL);
    return g_strdup_printf("%s + %s = %s", pt_number_rounded(scores.g, 1).text,
                           pt_number_rounded(scores.f - scores.g, 1).text,
                           pt_number_rounded(scores.f, 1).text);
}

/* Writes a line under a node and returns where the next one goes. */
static double write_under(const PtPainter *painter, double x, double top, const char *line,
                          double size, gboolean bold, PtColour colour)
{
    const PtPoint extent = pt_text_set(painter->text, line, size, bold);
    pt_set_source(painter->cr, painter->palette->floor, 0.82);
    cairo_rectangle(painter->cr, round(x - extent.x / 2) - 2, round(top) + 1, extent.x + 4,
                    extent.y - 2);
    cairo_fill(painter->cr);
    pt_text_show(painter->text, painter->cr, (PtPoint){x, top + extent.y / 2}, colour);
    return top + 0.86 * extent.y;
}

static void draw_words(const PtPainter *painter, const PtGraph *graph, PtPlace place,
                       PtPoint centre)
{
    const PtPalette *palette = painter->palette;
    const PtGraphNode *node = pt_graph_node(graph, place);
    const double radius = pt_painter_node_radius(painter);
    const double size = pt_painter_text_size(painter);
    double top = centre.y + radius + painter->unit;
    if (pt_text_set(painter->text, get_name(graph, place), MAX(size, 0.8 * radius), TRUE).x <=
        1.7 * radius)
        pt_text_show(painter->text, painter->cr, centre,
                     node->blocked ? palette->halo : palette->text);
    else if (painter->logical_zoom >= 20)
        top =
            write_under(painter, centre.x, top, get_name(graph, place), size, TRUE, palette->text);
    if (painter->logical_zoom < 26)
        return;

    const PtLabel label =
        painter->run ? pt_cursor_get_place(painter->cursor, place) : (PtLabel){PT_UNSEEN};
    g_autofree char *values = describe_values(painter, node, &label);
    if (values)
        top = write_under(painter, centre.x, top, values, 0.88 * size, FALSE, palette->text);
    /* The tree's arrow tells the parent too, so its name waits until there is room. */
    if (label.status != PT_UNSEEN && label.parent != PT_NO_STATE &&
        painter->frame->labels != PT_LABELS_NONE && painter->logical_zoom >= 42) {
        g_autofree char *from = g_strconcat(
            "from ", get_name(graph, pt_run_get_place(painter->run, label.parent)), NULL);
        write_under(painter, centre.x, top, from, 0.8 * size, FALSE, palette->arrow);
    }
}

void pt_draw_graph_nodes(const PtPainter *painter, const PtGraph *graph, PtInView in_view)
{
    for (guint i = 0; !in_view.dense && i < in_view.nodes->len; i++) {
        const PtPlace place = g_array_index(in_view.nodes, PtPlace, i);
        const PtGraphNode *node = pt_graph_node(graph, place);
        const PtPoint centre = pt_painter_locate(painter, place);
        draw_disc(painter, node, centre,
                  painter->run ? pt_cursor_get_status(painter->cursor, place) : PT_UNSEEN);
        if (pt_painter_shows_graph_text(painter, in_view))
            draw_words(painter, graph, place, centre);
        if (node->key)
            draw_key(painter, node->key, centre);
    }
}

void pt_draw_graph_editing(const PtPainter *painter, const PtGraph *graph)
{
    const PtSelection *selection = painter->frame->selection;
    if (!selection)
        return;
    cairo_t *cr = painter->cr;
    const PtColour colour = painter->palette->cursor;
    if (selection->edge != PT_NO_INDEX)
        pt_stroke_edge(
            painter, graph,
            &(PtEdgeStroke){2 * selection->edge, 0, 1, 0, 13 * painter->unit, colour, 0.26});
    cairo_surface_flush(cairo_get_target(cr));
    for (guint i = 0; i < selection->nodes->len; i++) {
        const PtPoint centre =
            pt_painter_locate(painter, g_array_index(selection->nodes, PtPlace, i));
        pt_pixels_draw_line(&painter->pixels, centre, centre, 2.6 * pt_painter_node_radius(painter),
                            colour, 0.3);
    }
    cairo_surface_mark_dirty(cairo_get_target(cr));

    const PtPoint a = pt_painter_project(painter, selection->band_from);
    const PtPoint b = pt_painter_project(painter, selection->band_to);
    if (selection->band == PT_BAND_BOX) {
        cairo_rectangle(cr, a.x, a.y, b.x - a.x, b.y - a.y);
        pt_set_source(cr, colour, 0.12);
        cairo_fill_preserve(cr);
    } else if (selection->band == PT_BAND_LINK) {
        cairo_move_to(cr, a.x, a.y);
        cairo_line_to(cr, b.x, b.y);
    }
    pt_set_source(cr, colour, 1);
    cairo_set_line_width(cr, 2 * painter->unit);
    cairo_stroke(cr);
}
