/* Nodes in detail, and what editing shows: the selection, a link being drawn, a box. */
#include "core/explain/frontier.h"
#include "core/world/graph/graph-geometry.h"
#include "ui/scene/overlay.h"

#define FEW_NODES 12
#define ZOOM_FOR_FEW_VALUES 16.0
#define LONGEST_NAMED_PATH 10
#define LINE_SPACING 0.88
#define CAPTION_WIDTH 110 /* logical pixels, as a rule */

static const char *get_name(const PtGraph *graph, PtPlace place)
{
    const PtGraphNode *node = pt_graph_node(graph, place);
    return node->label ? node->label : node->id;
}

static void draw_disc(const PtPainter *painter, const PtGraphNode *node, PtPlace place,
                      PtPoint centre)
{
    const PtPalette *palette = painter->palette;
    const PtStatus status = pt_painter_get_status(painter, place);
    const PtLabel label = pt_painter_get_label(painter, place);
    const double radius = pt_painter_node_radius(painter);
    const double ring =
        MIN(status == PT_ON_FRONTIER ? 3 : 1.5, radius / painter->unit / 3) * painter->unit;
    const PtNodeLook look = pt_painter_get_node_look(painter, place, &label);
    cairo_surface_flush(cairo_get_target(painter->cr));
    pt_pixels_draw_disc(&painter->pixels, centre, radius, ring,
                        node->blocked ? palette->wall : look.fill, look.rim);
    cairo_surface_mark_dirty(cairo_get_target(painter->cr));
}

static void draw_key(const PtPainter *painter, const PtGraph *graph, PtPlace place, PtPoint centre)
{
    const char *key = pt_graph_node(graph, place)->key;
    const PtBadge badge = pt_graph_place_badge(graph, place, PT_BADGE_KEY,
                                               pt_scene_get_node_radius(&painter->frame->camera));
    const double size = 2 * badge.radius * painter->unit;
    cairo_save(painter->cr);
    cairo_translate(painter->cr, centre.x + badge.centre.x * painter->unit - 0.5 * size,
                    centre.y + badge.centre.y * painter->unit - 0.5 * size);
    pt_figure_swatch(painter->cr,
                     pt_terrain_get_own_look(&(PtTerrain){.key = key}, 0, painter->palette),
                     painter->palette, size);
    cairo_restore(painter->cr);
}

/* "5 + 2 = 7", "g 5" or "h 2"; NULL if there is nothing to say. The caller frees it. */
static char *describe_values(const PtPainter *painter, const PtGraphNode *node, PtPlace place,
                             const PtLabel *label)
{
    const PtLabels labels = painter->frame->labels;
    const guint visitors = pt_overlay_find_visitors(painter->frame, place);
    if (painter->frame->audit && !node->blocked) {
        g_autofree char *numbers = pt_audit_compare(painter->frame->audit, place);
        return g_strconcat("h = ", numbers, NULL);
    }
    if (painter->frame->estimated)
        return g_strconcat(
            "h = ",
            pt_number_brief((double)pt_problem_estimate(painter->frame->estimated, place) /
                            painter->frame->estimated->space->scale)
                .text,
            NULL);
    if (!pt_labels_have_numbers(labels))
        return NULL;
    if (painter->frame->n_overlaid > 0)
        return visitors && !(visitors & (visitors - 1))
                   ? g_strdup_printf(_("only %d"), __builtin_ctz(visitors) + 1)
                   : NULL;
    const PtCost kept = painter->run ? pt_run_get_inherited(painter->run, place) : PT_COST_INFINITE;
    if (label->status == PT_UNSEEN && kept != PT_COST_INFINITE)
        return g_strconcat(
            "g ", pt_number_brief((double)kept / painter->run->problem->space->scale).text, NULL);
    if (!painter->run || label->status == PT_UNSEEN)
        return isnan(node->h) || labels == PT_LABELS_G
                   ? NULL
                   : g_strconcat("h ", pt_number_brief(node->h).text, NULL);
    if (label->outdated && label->status == PT_VISITED)
        return g_strdup("g ∞");
    if (labels != PT_LABELS_G)
        return pt_label_say_priority(painter->run, label, painter->rivals);
    const double g = pt_run_get_scores(painter->run, label).g;
    const int decimals =
        pt_rivals_count_decimals(painter->rivals, g, pt_choose_decimals(g, 3, 2, 2));
    return g_strconcat("g ", pt_say_decimals(g, decimals).text, NULL);
}

typedef struct {
    const char *text;
    double size;
    gboolean bold;
    PtColour colour;
} Line;

static guint list_badges(const PtPainter *painter, const PtGraph *graph, PtPlace place,
                         PtBadge *badges)
{
    const PtDocument *document = painter->frame->document;
    const double radius = pt_scene_get_node_radius(&painter->frame->camera);
    const gboolean has[] = {[PT_BADGE_KEY] = pt_graph_node(graph, place)->key != NULL,
                            [PT_BADGE_START] = place == document->start,
                            [PT_BADGE_GOAL] = pt_document_find_goal(document, place) >= 0};
    guint count = 0;
    for (PtBadgeKind kind = 0; kind < PT_N_BADGES; kind++) {
        if (has[kind])
            badges[count++] = pt_graph_place_badge(graph, place, kind, radius);
    }
    return count;
}

static const PtPoint sides[] = {{0, 1}, {0, -1}, {1, 0},  {-1, 0},
                                {1, 1}, {-1, 1}, {1, -1}, {-1, -1}};

static void add_crowding(double *crowding, PtPoint way)
{
    const double length = MAX(hypot(way.x, way.y), 1e-9);
    for (gsize side = 0; side < G_N_ELEMENTS(sides); side++) {
        const double cosine = (way.x * sides[side].x + way.y * sides[side].y) /
                              (length * hypot(sides[side].x, sides[side].y));
        /* A caption above or below is wide, so it needs more room. */
        crowding[side] = MAX(crowding[side], cosine + (sides[side].x == 0 ? 0.05 : -0.05) -
                                                 0.001 * (double)(8 - side));
    }
}

/* Which way from a node its caption goes: where it is farthest from the node's edges and badges. */
static PtPoint choose_side(const PtPainter *painter, const PtGraph *graph, PtInView in_view,
                           PtPlace place, const PtBadge *badges, guint n_badges)
{
    const PtPoint centre = pt_graph_locate(graph, place);
    double crowding[G_N_ELEMENTS(sides)] = {0.25, 0.25, 0, 0, 0.1, 0.1, 0.1, 0.1};
    for (guint i = 0; i < in_view.edges->len; i++) {
        const guint index = g_array_index(in_view.edges, guint, i);
        for (int end = 0; end < 2; end++) {
            if (place !=
                (end ? pt_graph_edge(graph, index)->to : pt_graph_edge(graph, index)->from))
                continue;
            const PtPoint near = pt_graph_get_edge_point(graph, index, end ? 0.7 : 0.3);
            add_crowding(crowding, (PtPoint){near.x - centre.x, near.y - centre.y});
        }
    }
    for (guint i = 0; i < n_badges; i++)
        add_crowding(crowding, badges[i].centre);
    /* Not off the side of the view. */
    const double x = pt_painter_project(painter, centre).x;
    const double room = CAPTION_WIDTH * painter->unit;
    gsize best = 0;
    for (gsize side = 1; side < G_N_ELEMENTS(sides) && crowding[0] > 0.36; side++) {
        const gboolean fits =
            sides[side].x == 0 || (sides[side].x < 0 ? x > room : x < painter->pixels.width - room);
        if (fits && crowding[side] < crowding[best] - 0.05 &&
            !(painter->frame->crowd.run && sides[side].y < 0))
            best = side;
    }
    return sides[best];
}

static void draw_caption(const PtPainter *painter, PtPoint centre, PtPoint side, const Line *lines,
                         int n_lines, const PtBadge *badges, guint n_badges)
{
    PtPoint block = {0, 0};
    for (int i = 0; i < n_lines; i++) {
        const PtPoint extent =
            pt_text_set(painter->text, lines[i].text, lines[i].size, lines[i].bold);
        block = (PtPoint){MAX(block.x, extent.x), block.y + LINE_SPACING * extent.y};
    }
    const double reach =
        (pt_painter_node_radius(painter) +
         (side.y == 0 ? 10 : 4) * MIN(painter->logical_zoom / 20, 1) * painter->unit) /
        hypot(side.x, side.y);
    const double middle = centre.x + side.x * (reach + block.x / 2);
    double top = centre.y + side.y * (reach + block.y / 2) - block.y / 2;
    for (guint i = 0; i < n_badges; i++) {
        const PtPoint at = {centre.x + badges[i].centre.x * painter->unit,
                            centre.y + badges[i].centre.y * painter->unit};
        const double radius = badges[i].radius * painter->unit;
        if (fabs(at.x - middle) < block.x / 2 + radius && at.y + radius > top &&
            at.y - radius < top + block.y)
            top = side.y > 0 || (side.y == 0 && at.y < centre.y) ? at.y + radius
                                                                 : at.y - radius - block.y;
    }
    for (int i = 0; i < n_lines; i++) {
        const PtPoint extent =
            pt_text_set(painter->text, lines[i].text, lines[i].size, lines[i].bold);
        const double x = middle - side.x * (block.x - extent.x) / 2;
        pt_text_show_over(painter->text, painter->cr,
                          (PtPoint){x, top + LINE_SPACING * extent.y / 2}, lines[i].colour,
                          painter->palette->floor);
        top += LINE_SPACING * extent.y;
    }
}

static gboolean has_room_for_values(const PtPainter *painter, const PtGraph *graph)
{
    return painter->logical_zoom >=
           (graph->nodes->len <= FEW_NODES ? ZOOM_FOR_FEW_VALUES : PT_ZOOM_FOR_NODE_VALUES);
}

static void draw_words(const PtPainter *painter, const PtGraph *graph, PtInView in_view,
                       PtPlace place)
{
    const PtPalette *palette = painter->palette;
    const PtGraphNode *node = pt_graph_node(graph, place);
    const PtPoint centre = pt_painter_locate(painter, place);
    const char *name = get_name(graph, place);
    const double radius = pt_painter_node_radius(painter);
    const double size = pt_painter_text_size(painter);
    Line lines[3];
    int n_lines = 0;
    if (g_utf8_strlen(name, -1) <= 3 &&
        pt_text_set(painter->text, name, MAX(size, 0.75 * radius), TRUE).x <= 1.8 * radius)
        pt_text_show(painter->text, painter->cr, centre,
                     node->blocked ? palette->halo : palette->text);
    else
        lines[n_lines++] = (Line){name, size, TRUE, palette->text};

    const PtLabel label = pt_painter_get_label(painter, place);
    g_autofree char *values = has_room_for_values(painter, graph) ||
                                      painter->frame->n_overlaid > 0 || painter->frame->audit ||
                                      painter->frame->estimated
                                  ? describe_values(painter, node, place, &label)
                                  : NULL;
    const gboolean is_over =
        painter->frame->audit && pt_audit_overestimates(painter->frame->audit, place);
    if (values)
        lines[n_lines++] =
            (Line){values, 0.92 * size, is_over, is_over ? palette->alarm : palette->text};
    /* The tree's arrow tells the parent too, so its name waits until there is room. */
    g_autofree char *from = NULL;
    if (label.status != PT_UNSEEN && label.parent != PT_NO_STATE &&
        painter->frame->labels != PT_LABELS_NONE && painter->logical_zoom >= 36) {
        from = g_strconcat(label.side == PT_SIDE_FORWARD ? _("from ") : _("on to "),
                           get_name(graph, pt_run_get_place(painter->run, label.parent)), NULL);
        lines[n_lines++] = (Line){from, 0.85 * size, FALSE, palette->arrow};
    }
    if (n_lines == 0)
        return;
    PtBadge badges[PT_N_BADGES];
    const guint n_badges = list_badges(painter, graph, place, badges);
    draw_caption(painter, centre, choose_side(painter, graph, in_view, place, badges, n_badges),
                 lines, n_lines, badges, n_badges);
}

/* The current node, and those of a short path, are named even from far away. */
static gboolean is_prominent(const PtPainter *painter, PtPlace place)
{
    if (!painter->run || painter->logical_zoom < 5)
        return FALSE;
    const GArray *path = painter->run->result.path;
    for (guint i = 0; !painter->step && path->len <= LONGEST_NAMED_PATH && i < path->len; i++) {
        if (g_array_index(path, PtWaypoint, i).place == place)
            return TRUE;
    }
    return painter->step && painter->step->place == place;
}

static GArray *list_rivals(const PtPainter *painter, const PtGraph *graph, PtInView in_view)
{
    GArray *rivals = pt_rivals_new();
    for (guint i = 0; painter->run && has_room_for_values(painter, graph) && i < in_view.nodes->len;
         i++) {
        const PtLabel label =
            pt_painter_get_label(painter, g_array_index(in_view.nodes, PtPlace, i));
        if (label.status == PT_UNSEEN)
            continue;
        const PtScores scores = pt_run_get_scores(painter->run, &label);
        g_array_append_vals(rivals, painter->frame->labels == PT_LABELS_G ? &scores.g : &scores.f,
                            1);
    }
    return pt_rivals_sort(rivals);
}

void pt_draw_graph_nodes(const PtPainter *painter, const PtGraph *graph, PtInView in_view)
{
    g_autoptr(GArray) rivals = list_rivals(painter, graph, in_view);
    PtPainter labeller = *painter;
    labeller.rivals = rivals;
    for (guint i = 0; !in_view.dense && i < in_view.nodes->len; i++) {
        const PtPlace place = g_array_index(in_view.nodes, PtPlace, i);
        const PtGraphNode *node = pt_graph_node(graph, place);
        const PtPoint centre = pt_painter_locate(painter, place);
        draw_disc(painter, node, place, centre);
        if (pt_painter_shows_names(painter, in_view) || is_prominent(painter, place))
            draw_words(&labeller, graph, in_view, place);
        if (node->key)
            draw_key(painter, graph, place, centre);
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
    PT_EACH_PLACE (place, selection->nodes) {
        const PtPoint centre = pt_painter_locate(painter, place);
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
