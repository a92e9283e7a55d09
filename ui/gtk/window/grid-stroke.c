#include "ui/gtk/window/grid-stroke.h"

#include <math.h>

#include "core/base/words.h"
#include "ui/gtk/window/workspace-agents.h"

int pt_grid_find_marker(const PtDocument *document, PtPoint point, double reach)
{
    const PtGrid *grid = pt_world_as_grid(document->world);
    const PtPlace under = pt_grid_get_place(grid, pt_grid_get_cell_at(grid, point));
    int nearest = PT_MARKER_NONE;
    for (int marker = (int)document->goals->len - 1; marker >= PT_MARKER_START; marker--) {
        const PtPlace place = pt_marker_get_place(document, marker);
        if (place == PT_NO_PLACE)
            continue;
        const PtPoint centre = pt_world_get_position(document->world, place);
        const double distance = place == under ? 0 : hypot(centre.x - point.x, centre.y - point.y);
        if (distance <= reach) {
            reach = distance;
            nearest = marker;
        }
    }
    return nearest;
}

static void paint_to(PtGridStroke *stroke, PtCell cell)
{
    PtWorkspace *workspace = stroke->workspace;
    const gboolean previews = stroke->tool == PT_TOOL_LINE || stroke->tool == PT_TOOL_RECTANGLE;
    if (previews)
        pt_workspace_rewind_stroke(workspace);

    /* Only the markers that show are spared. */
    PtDocument document = *pt_workspace_get_shown(workspace);
    g_autoptr(PtCrowd) nobody = pt_crowd_new();
    document.crowd = pt_workspace_get_trial(workspace) ? document.crowd : nobody;
    document.world = stroke->timed ? document.world : pt_workspace_get_document(workspace)->world;
    const PtGrid *grid = pt_world_as_grid(document.world);
    const int brush = stroke->tool >= PT_TOOL_DOOR ? 1 : pt_workspace_get_tools(workspace)->brush;
    g_autoptr(GArray) shape = pt_shape_new();
    if (stroke->tool == PT_TOOL_FILL)
        pt_shape_add_flood(shape, grid, cell);
    else if (stroke->tool == PT_TOOL_RECTANGLE)
        pt_shape_add_rectangle(shape, grid, stroke->anchor, cell,
                               stroke->solid ? PT_MAX_GRID_SIDE : brush);
    else /* Motion arrives in jumps, so a brush draws the line between them. */
        pt_shape_add_line(shape, grid, previews ? stroke->anchor : stroke->last, cell, brush);
    if (stroke->timed)
        pt_workspace_change_places(workspace, shape, stroke->paint == PT_TERRAIN_WALL);
    else
        pt_workspace_extend_stroke(workspace, pt_command_paint(&document, shape, stroke->paint));
}

PtGridStroke pt_grid_stroke_begin(PtWorkspace *workspace, PtCell cell, int marker, gboolean erase)
{
    const PtTools *tools = pt_workspace_get_tools(workspace);
    PtGridStroke stroke = {
        .workspace = workspace,
        .tool = tools->tool,
        .marker = marker,
        .anchor = cell,
        .last = cell,
    };
    pt_workspace_begin_stroke(workspace);
    if (marker != PT_MARKER_NONE)
        return stroke;

    const PtDocument *document = pt_workspace_get_document(workspace);
    const PtLegend *legend = &pt_world_as_grid(document->world)->legend;
    PtTerrain missing;
    const guint paint = erase ? PT_TERRAIN_FLOOR : pt_tools_get_paint(tools, legend, &missing);
    g_autoptr(GError) error = NULL;
    if (paint == legend->length)
        pt_workspace_extend_stroke(workspace, pt_command_add_terrain(document, &missing, &error));
    if (error) {
        pt_workspace_end_stroke(workspace);
        pt_workspace_tell(workspace, _("That Cannot Be Done"), error->message);
        return stroke;
    }
    stroke.timed = paint <= PT_TERRAIN_WALL && pt_workspace_edits_on_timeline(workspace);
    const PtWorld *world = (stroke.timed ? pt_workspace_get_shown(workspace) : document)->world;
    const PtGrid *grid = pt_world_as_grid(world);
    const PtPlace place = pt_grid_get_place(grid, cell);
    stroke.paint = (guint8)paint;
    stroke.toggles =
        !erase && place != PT_NO_PLACE &&
        (stroke.tool == PT_TOOL_WALL ? pt_world_is_blocked(world, place)
                                     : stroke.tool >= PT_TOOL_DOOR && grid->cells[place] == paint);
    if (!stroke.toggles)
        paint_to(&stroke, cell);
    return stroke;
}

void pt_grid_stroke_move(PtGridStroke *stroke, PtCell cell, gboolean solid)
{
    if (!pt_workspace_is_in_stroke(stroke->workspace) ||
        (cell.x == stroke->last.x && cell.y == stroke->last.y && solid == stroke->solid))
        return;
    stroke->toggles &= cell.x == stroke->last.x && cell.y == stroke->last.y;
    stroke->solid = solid;
    const PtDocument *document = pt_workspace_get_document(stroke->workspace);
    if (stroke->marker != PT_MARKER_NONE)
        pt_workspace_extend_stroke(
            stroke->workspace,
            pt_marker_move(document, stroke->marker,
                           pt_grid_get_place(pt_world_as_grid(document->world), cell)));
    else if (stroke->tool != PT_TOOL_FILL && !stroke->toggles)
        paint_to(stroke, cell);
    stroke->last = cell;
}

void pt_grid_stroke_end(PtGridStroke *stroke)
{
    if (pt_workspace_is_in_stroke(stroke->workspace) && stroke->toggles) {
        stroke->paint = PT_TERRAIN_FLOOR;
        paint_to(stroke, stroke->last);
    }
    pt_workspace_end_stroke(stroke->workspace);
}
