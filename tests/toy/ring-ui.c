/* Drawing the ring, and editing it. */
#include "tests/toy/ring.h"

#define STONE_RADIUS 0.6

static double get_radius(const PtWorld *world, const PtCamera *camera)
{
    return STONE_RADIUS * camera->zoom;
}

static void draw(const PtPainter *painter)
{
    const PtWorld *world = painter->frame->document->world;
    pt_set_source(painter->cr, painter->palette->floor, 1);
    cairo_paint(painter->cr);
    for (PtPlace place = 0; place < pt_world_count_places(world); place++) {
        const PtPoint at = pt_painter_locate(painter, place);
        const PtLabel label = pt_painter_get_label(painter, place);
        const PtColour fill = pt_painter_get_node_look(painter, place, &label).fill;
        pt_set_source(painter->cr,
                      pt_world_is_blocked(world, place) ? painter->palette->wall : fill, 1);
        cairo_arc(painter->cr, at.x, at.y, STONE_RADIUS * painter->zoom, 0, 2 * G_PI);
        cairo_fill(painter->cr);
    }
}

const PtRenderer ring_renderer = {&ring_class, draw, get_radius, get_radius};

static PtPlace pick(PtEditor *editor, PtPoint point, gboolean nearest)
{
    const PtWorld *world = pt_editor_get_document(editor)->world;
    for (PtPlace place = 0; place < pt_world_count_places(world); place++) {
        if (pt_point_distance(point, pt_world_get_position(world, place)) < STONE_RADIUS)
            return place;
    }
    return PT_NO_PLACE;
}

/* A click sinks a stone or raises it, so no stroke is needed. */
static PtGesture begin(PtEditor *editor, gpointer stroke, const PtPress *press)
{
    const PtPlace place = pick(editor, press->point, FALSE);
    if (place == PT_NO_PLACE || press->marker != PT_MARKER_NONE)
        return PT_GESTURE_PAN;
    PtDocument *edited = pt_document_copy(pt_editor_get_document(editor));
    pt_world_set_blocked(&edited->world, NULL, place, !pt_world_is_blocked(edited->world, place));
    pt_editor_edit(editor, pt_command_replace(edited));
    return PT_GESTURE_NONE;
}

static PtDocument *new_empty(int width, int height)
{
    g_autoptr(PtWorld) world = ring_new(CLAMP(width, 3, MOST_STONES));
    PtDocument *document = pt_document_new(world);
    pt_document_suggest_endpoints(document);
    return document;
}

const PtWorldTools ring_tools = {
    .kind = &ring_class,
    .hints = {[PT_TOOL_BLOCK] = "Click a stone to sink it", [PT_TOOL_AGENT] = "Drag to a goal"},
    .usual_tool = PT_TOOL_BLOCK,
    .pick = pick,
    .find_marker = pt_editor_find_badge,
    .begin = begin,
    .audit_hint = "Point at a stone.",
    .empty_title = "Empty ring",
    .new_empty = new_empty,
};
