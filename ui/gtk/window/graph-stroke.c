#include "ui/gtk/window/graph-stroke.h"

#include "core/base/words.h"
#include "core/doc/graph/graph-edit.h"
#include "core/world/graph/graph-geometry.h"
#include "core/world/grid/shapes.h"
#include "ui/gtk/window/graph-actions.h"
#include "ui/gtk/window/markers.h"
#include "ui/gtk/window/workspace-agents.h"

/* In pixels. */
#define DRAG_THRESHOLD 5
#define EDGE_REACH 10
#define LEAST_NODE_REACH 5

#define SNAP_STEP 0.5

static const PtGraph *get_graph(PtWorkspace *workspace)
{
    return pt_world_as_graph(pt_workspace_get_document(workspace)->world);
}

int pt_graph_find_marker(PtWorkspace *workspace, PtPoint point)
{
    const PtDocument *document = pt_workspace_get_shown(workspace);
    const PtCamera *camera = &pt_workspace_get_view(workspace)->camera;
    for (int marker = PT_MARKER_START; marker < (int)document->goals->len; marker++) {
        const PtPlace place = pt_marker_get_place(document, marker);
        if (place == PT_NO_PLACE)
            continue;
        const PtBadge badge =
            pt_scene_get_badge(camera, document->world, place, marker != PT_MARKER_START);
        const PtPoint pixel = pt_camera_to_view(camera, point);
        if (hypot(pixel.x - badge.centre.x, pixel.y - badge.centre.y) <= badge.radius + 1)
            return marker;
    }
    return PT_MARKER_NONE;
}

PtPlace pt_graph_pick_node(PtWorkspace *workspace, PtPoint point)
{
    const PtCamera *camera = &pt_workspace_get_view(workspace)->camera;
    return pt_graph_find_node_at(get_graph(workspace), point,
                                 MAX(pt_scene_get_node_radius(camera) + 2, LEAST_NODE_REACH) /
                                     camera->zoom);
}

static guint pick_edge(PtWorkspace *workspace, PtPoint point)
{
    if (pt_graph_pick_node(workspace, point) != PT_NO_PLACE)
        return PT_NO_INDEX;
    return pt_graph_find_edge_at(get_graph(workspace), point,
                                 EDGE_REACH / pt_workspace_get_view(workspace)->camera.zoom);
}

static PtPoint snap(PtWorkspace *workspace, PtPoint point)
{
    const double steps = pt_workspace_get_tools(workspace)->snap ? 1 / SNAP_STEP : 100;
    return (PtPoint){round(point.x * steps) / steps, round(point.y * steps) / steps};
}

static void apply(PtWorkspace *workspace, const PtDocument *draft)
{
    g_autoptr(GError) error = NULL;
    pt_workspace_extend_stroke(
        workspace, pt_command_take_draft(pt_workspace_get_document(workspace), draft, &error));
    if (error)
        pt_workspace_tell(workspace, _("That Cannot Be Done"), error->message);
}

PtGraphStroke pt_graph_stroke_begin(PtWorkspace *workspace, PtPoint point, gboolean erase,
                                    gboolean extend)
{
    const PtGraphStroke stroke = {
        .workspace = workspace,
        .tool = erase ? PT_TOOL_ERASE : pt_workspace_get_tools(workspace)->tool,
        .marker = erase ? PT_MARKER_NONE : pt_graph_find_marker(workspace, point),
        .node = pt_graph_pick_node(workspace, point),
        .edge = pick_edge(workspace, point),
        .anchor = point,
        .last = point,
        .extends = extend,
    };
    pt_workspace_get_view(workspace)->fitted =
        FALSE; /* or the graph would move under the pointer */
    pt_workspace_begin_stroke(workspace);
    return stroke;
}

static int find_selected(const PtSelection *selection, PtPlace place)
{
    for (guint i = 0; i < selection->nodes->len; i++) {
        if (g_array_index(selection->nodes, PtPlace, i) == place)
            return (int)i;
    }
    return -1;
}

static void move_nodes(const PtGraphStroke *stroke)
{
    PtWorkspace *workspace = stroke->workspace;
    const PtSelection *selection = &pt_workspace_get_view(workspace)->selection;
    if (find_selected(selection, stroke->node) < 0)
        pt_workspace_select(workspace, stroke->node, PT_NO_INDEX);
    pt_workspace_rewind_stroke(workspace);
    g_autoptr(PtDocument) draft = pt_draft_new(pt_workspace_get_document(workspace));
    const PtPoint held = pt_graph_locate(pt_draft_graph(draft), stroke->node);
    const PtPoint target = snap(workspace, (PtPoint){held.x + stroke->last.x - stroke->anchor.x,
                                                     held.y + stroke->last.y - stroke->anchor.y});
    for (guint i = 0; i < selection->nodes->len; i++) {
        const PtPlace place = g_array_index(selection->nodes, PtPlace, i);
        const PtPoint point = pt_graph_locate(pt_draft_graph(draft), place);
        pt_draft_move_node(draft, place,
                           (PtPoint){point.x - held.x + target.x, point.y - held.y + target.y});
    }
    apply(workspace, draft);
}

static gboolean draws_links(PtTool tool)
{
    return tool != PT_TOOL_SELECT && tool != PT_TOOL_ERASE && tool != PT_TOOL_BLOCK &&
           tool != PT_TOOL_KEY;
}

void pt_graph_stroke_move(PtGraphStroke *stroke, PtPoint point)
{
    PtWorkspace *workspace = stroke->workspace;
    if (!pt_workspace_is_in_stroke(workspace))
        return;
    PtView *view = pt_workspace_get_view(workspace);
    const PtPlace under = pt_graph_pick_node(workspace, point);
    stroke->last = point;
    stroke->dragged |=
        hypot(point.x - stroke->anchor.x, point.y - stroke->anchor.y) * view->camera.zoom >
        DRAG_THRESHOLD;
    stroke->left_node |= under != stroke->node;
    if (!stroke->dragged)
        return;
    if (stroke->marker == PT_MARKER_NONE && stroke->node != PT_NO_PLACE &&
        (stroke->tool == PT_TOOL_SELECT || stroke->extends)) {
        move_nodes(stroke);
        return;
    }
    if (stroke->marker != PT_MARKER_NONE)
        pt_workspace_extend_stroke(
            workspace, pt_marker_move(pt_workspace_get_document(workspace), stroke->marker, under));
    const gboolean links = stroke->marker == PT_MARKER_NONE && stroke->node != PT_NO_PLACE &&
                           draws_links(stroke->tool);
    view->selection.band = stroke->marker != PT_MARKER_NONE || links ? PT_BAND_LINK : PT_BAND_BOX;
    view->selection.band_from =
        stroke->marker != PT_MARKER_NONE
            ? pt_graph_locate(
                  get_graph(workspace),
                  pt_marker_get_place(pt_workspace_get_document(workspace), stroke->marker))
        : links ? pt_graph_locate(get_graph(workspace), stroke->node)
                : stroke->anchor;
    view->selection.band_to = point;
    pt_workspace_changed(workspace, PT_CHANGED_POINTER);
}

/* Gives the edge what the tool stands for, or takes that away if it has it. */
static void toggle(PtGraph *graph, PtGraphEdge *edge, PtTool tool, const PtTools *tools)
{
    const PtEdgeKind kind = tool == PT_TOOL_STAIRS   ? PT_EDGE_STAIRS
                            : tool == PT_TOOL_LADDER ? PT_EDGE_LADDER
                                                     : PT_EDGE_DOOR;
    if (tool == PT_TOOL_ONE_WAY) {
        /* One way, then the other, then both. */
        const gboolean rising = edge->from < edge->to;
        if (edge->directed ? edge->from != edge->to : !rising)
            PT_SWAP(PtPlace, edge->from, edge->to);
        edge->directed = !edge->directed || rising;
    } else if (tool == PT_TOOL_BLOCK) {
        edge->blocked = !edge->blocked;
    } else if (tool == PT_TOOL_BREAK) {
        edge->break_cost = edge->break_cost == tools->break_cost ? NAN : tools->break_cost;
    } else if (tool == PT_TOOL_LOCK) {
        edge->lock = g_strcmp0(edge->lock, tools->key_name) == 0
                         ? NULL
                         : pt_graph_intern(graph, tools->key_name);
        edge->kind = edge->lock ? PT_EDGE_DOOR : PT_EDGE_WALK;
    } else if (tool == PT_TOOL_STAIRS || tool == PT_TOOL_LADDER || tool == PT_TOOL_DOOR) {
        edge->kind = edge->kind == kind && !edge->lock ? PT_EDGE_WALK : kind;
        edge->lock = NULL;
    }
}

static void link_nodes(const PtGraphStroke *stroke)
{
    PtWorkspace *workspace = stroke->workspace;
    const PtTools *tools = pt_workspace_get_tools(workspace);
    g_autoptr(PtDocument) draft = pt_draft_new(pt_workspace_get_document(workspace));
    PtPlace to = pt_graph_pick_node(workspace, stroke->last);
    if (to == PT_NO_PLACE)
        to = pt_draft_add_node(draft, snap(workspace, stroke->last), tools->numbered);
    PtGraph *graph = pt_draft_graph(draft);
    PtGraphEdge *edge = pt_graph_add_edge(graph, stroke->node, to);
    edge->directed = stroke->tool == PT_TOOL_ONE_WAY;
    if (!edge->directed)
        toggle(graph, edge, stroke->tool, tools);
    apply(workspace, draft);
    pt_workspace_select(workspace, PT_NO_PLACE, get_graph(workspace)->edges->len - 1);
}

static void select_box(const PtGraphStroke *stroke)
{
    const PtGraph *graph = get_graph(stroke->workspace);
    PtSelection *selection = &pt_workspace_get_view(stroke->workspace)->selection;
    g_autofree guint8 *kept = g_malloc0(graph->nodes->len + 1);
    for (guint i = 0; stroke->extends && i < selection->nodes->len; i++)
        kept[g_array_index(selection->nodes, PtPlace, i)] = TRUE;
    pt_workspace_select(stroke->workspace, PT_NO_PLACE, PT_NO_INDEX);
    for (PtPlace place = 0; place < graph->nodes->len; place++) {
        const PtPoint point = pt_graph_locate(graph, place);
        if (kept[place] || ((point.x - stroke->anchor.x) * (point.x - stroke->last.x) <= 0 &&
                            (point.y - stroke->anchor.y) * (point.y - stroke->last.y) <= 0))
            g_array_append_val(selection->nodes, place);
    }
}

static void click(const PtGraphStroke *stroke)
{
    PtWorkspace *workspace = stroke->workspace;
    const PtTools *tools = pt_workspace_get_tools(workspace);
    PtSelection *selection = &pt_workspace_get_view(workspace)->selection;
    if (stroke->extends && stroke->node != PT_NO_PLACE) {
        const int index = find_selected(selection, stroke->node);
        if (index >= 0)
            g_array_remove_index(selection->nodes, index);
        else
            g_array_append_val(selection->nodes, stroke->node);
        selection->edge = PT_NO_INDEX;
        return;
    }
    if (stroke->node != PT_NO_PLACE && stroke->tool == PT_TOOL_BLOCK &&
        pt_workspace_edits_on_timeline(workspace)) {
        g_autoptr(GArray) shape = pt_shape_new();
        g_array_append_vals(shape, &(PtCellRun){stroke->node, 1}, 1);
        pt_workspace_change_places(
            workspace, shape,
            !pt_world_is_blocked(pt_workspace_get_shown(workspace)->world, stroke->node));
        return;
    }
    g_autoptr(PtDocument) draft = pt_draft_new(pt_workspace_get_document(workspace));
    PtGraph *graph = pt_draft_graph(draft);
    PtPlace chosen = stroke->node;
    if (stroke->node != PT_NO_PLACE && stroke->tool == PT_TOOL_BLOCK) {
        pt_graph_node(graph, chosen)->blocked = !pt_graph_node(graph, chosen)->blocked;
    } else if (stroke->node != PT_NO_PLACE && stroke->tool == PT_TOOL_KEY) {
        const char **key = &pt_graph_node(graph, chosen)->key;
        *key =
            g_strcmp0(*key, tools->key_name) == 0 ? NULL : pt_graph_intern(graph, tools->key_name);
    } else if (stroke->edge != PT_NO_INDEX && stroke->tool != PT_TOOL_SELECT &&
               stroke->tool != PT_TOOL_DRAW && stroke->tool != PT_TOOL_ERASE) {
        toggle(graph, pt_graph_edge(graph, stroke->edge), stroke->tool, tools);
    } else if (stroke->node == PT_NO_PLACE && stroke->edge == PT_NO_INDEX &&
               (stroke->tool == PT_TOOL_DRAW || stroke->tool == PT_TOOL_ONE_WAY)) {
        chosen = pt_draft_add_node(draft, snap(workspace, stroke->anchor), tools->numbered);
    } else {
        g_clear_pointer(&draft, pt_document_free);
    }
    if (draft)
        apply(workspace, draft);
    pt_workspace_select(workspace, chosen, stroke->edge);
}

void pt_graph_stroke_end(PtGraphStroke *stroke)
{
    PtWorkspace *workspace = stroke->workspace;
    const PtBand band = pt_workspace_get_view(workspace)->selection.band;
    if (!pt_workspace_is_in_stroke(workspace))
        return;
    if (stroke->marker == PT_MARKER_NONE && band == PT_BAND_LINK && stroke->left_node)
        link_nodes(stroke);
    else if (band == PT_BAND_BOX)
        select_box(stroke);
    else if (stroke->marker == PT_MARKER_NONE && (!stroke->dragged || band == PT_BAND_LINK))
        click(stroke);
    pt_workspace_end_stroke(workspace);
    if (stroke->tool == PT_TOOL_ERASE && stroke->marker == PT_MARKER_NONE)
        pt_graph_delete_selection(workspace);
}
