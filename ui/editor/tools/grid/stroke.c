/* The pointer and the keyboard's cursor on a grid. */
#include "core/doc/grid/grid-edit.h"
#include "core/world/grid/shapes.h"
#include "ui/editor/editor-private.h"
#include "ui/editor/tools/grid/grid-tools.h"
#include "ui/scene/painter.h"

typedef struct {
    PtEditor *editor;
    PtTool tool;
    PtBrushShape shape;
    int marker;
    guint8 paint;
    gboolean toggles; /* so far it is only a click on what the tool paints, which removes that */
    gboolean solid;
    gboolean timed; /* see pt_editor_edits_on_timeline() */
    int brush;
    PtCell anchor, last;
    PtTerrain missing; /* what `paint` stands for, if the legend lacked it */
    gboolean shuts;    /* with a tool for sides; otherwise it opens them */
    PtPoint point;     /* where that was last */
} Stroke;

static const PtGrid *get_grid(const PtEditor *editor)
{
    return pt_world_as_grid(editor->document->world);
}

static PtPlace pick(PtEditor *editor, PtPoint point, gboolean nearest)
{
    return pt_grid_get_place(get_grid(editor), pt_grid_get_cell_at(get_grid(editor), point));
}

/* From far away a marker is larger than its cell, and the pointer can take it anywhere. */
static int find_marker(PtEditor *editor, PtPoint point)
{
    const PtDocument *shown = pt_editor_get_shown(editor);
    const PtCamera *camera = &editor->display.camera;
    const PtPlace under = pick(editor, point, FALSE);
    double reach = editor->gestures.cursor == PT_NO_PLACE
                       ? pt_scene_get_marker_radius(camera) / camera->zoom
                       : 0;
    int nearest = PT_MARKER_NONE;
    for (int marker = (int)shown->goals->len - 1; marker >= PT_MARKER_START; marker--) {
        const PtPlace place = pt_marker_get_place(shown, marker);
        if (place == PT_NO_PLACE)
            continue;
        const double distance =
            place == under ? 0
                           : pt_point_distance(pt_world_get_position(shown->world, place), point);
        if (distance <= reach) {
            reach = distance;
            nearest = marker;
        }
    }
    return nearest;
}

static PtBrushShape get_shape(const PtTools *tools)
{
    return pt_tool_has(tools->tool, PT_TOOL_IS_BRUSH) ? tools->shape : PT_BRUSH_FREEHAND;
}

static gboolean is_dragged_out(PtBrushShape shape)
{
    return shape == PT_BRUSH_LINE || shape == PT_BRUSH_RECTANGLE;
}

static void paint_to(const Stroke *stroke, PtCell cell)
{
    PtEditor *editor = stroke->editor;
    const gboolean previews = is_dragged_out(stroke->shape);
    if (previews)
        pt_editor_rewind_stroke(editor);
    /* A terrain that is new to the grid came with this stroke, and went with the rewinding. */
    if (stroke->paint == get_grid(editor)->legend.length)
        pt_editor_extend_stroke(editor,
                                pt_command_add_terrain(editor->document, &stroke->missing, NULL));

    /* Walls spare only the markers and agents that are on show. */
    PtDocument document = *pt_editor_get_shown(editor);
    g_autoptr(PtCrowd) nobody = pt_crowd_new();
    document.crowd = editor->evaluation->results ? document.crowd : nobody;
    document.world = stroke->timed ? document.world : editor->document->world;
    const PtGrid *grid = pt_world_as_grid(document.world);
    const int brush = stroke->brush;
    g_autoptr(GArray) shape = pt_shape_new();
    if (stroke->shape == PT_BRUSH_FILL)
        pt_shape_add_flood(shape, grid, cell);
    else if (stroke->shape == PT_BRUSH_RECTANGLE)
        pt_shape_add_rectangle(shape, grid, stroke->anchor, cell,
                               stroke->solid ? PT_MAX_GRID_SIDE : brush);
    else /* The pointer moves in jumps, so a brush draws the line between them. */
        pt_shape_add_line(shape, grid, previews ? stroke->anchor : stroke->last, cell, brush);
    if (stroke->timed)
        pt_editor_change_places(editor, shape, stroke->paint == PT_TERRAIN_WALL);
    else
        pt_editor_extend_stroke(editor, pt_command_paint(&document, shape, stroke->paint));
}

static PtGesture begin(PtEditor *editor, gpointer memory, const PtPress *press)
{
    Stroke *stroke = memory;
    const PtCell cell = pt_grid_get_cell_at(get_grid(editor), press->point);
    const gboolean has_brush =
        pt_tool_has(editor->tools.tool, PT_TOOL_IS_BRUSH) && !press->ignores_brush;
    *stroke = (Stroke){editor,
                       editor->tools.tool,
                       press->erases ? PT_BRUSH_FREEHAND : get_shape(&editor->tools),
                       press->marker,
                       .brush = has_brush ? editor->tools.brush : 1,
                       .anchor = cell,
                       .last = cell};
    pt_editor_begin_stroke(editor);
    if (press->marker != PT_MARKER_NONE)
        return PT_GESTURE_STROKE;

    if (pt_tool_has(stroke->tool, PT_TOOL_SHUTS_SIDES)) {
        stroke->point = press->point;
        stroke->shuts = pt_editor_press_side(editor, press->point, press->erases);
        return PT_GESTURE_STROKE;
    }

    const PtLegend *legend = &get_grid(editor)->legend;
    const guint paint = press->erases
                            ? PT_TERRAIN_FLOOR
                            : pt_tools_get_paint(&editor->tools, legend, &stroke->missing);
    g_autoptr(GError) error = NULL;
    if (paint == legend->length)
        pt_editor_extend_stroke(editor,
                                pt_command_add_terrain(editor->document, &stroke->missing, &error));
    if (error) {
        pt_editor_end_stroke(editor);
        pt_editor_tell(editor, _("That Cannot Be Done"), error->message);
        return PT_GESTURE_NONE;
    }

    stroke->paint = (guint8)paint;
    stroke->timed = (paint == PT_TERRAIN_FLOOR || paint == PT_TERRAIN_WALL) &&
                    pt_editor_edits_on_timeline(editor);
    const PtWorld *world = (stroke->timed ? pt_editor_get_shown(editor) : editor->document)->world;
    const PtGrid *grid = pt_world_as_grid(world);
    const PtPlace place = pt_grid_get_place(grid, cell);
    stroke->toggles =
        !press->erases && stroke->shape == PT_BRUSH_FREEHAND && place != PT_NO_PLACE &&
        (stroke->tool == PT_TOOL_WALL
             ? pt_world_is_blocked(world, place)
             : pt_tool_has(stroke->tool, PT_TOOL_PLACES_ITEM) && grid->cells[place] == paint);
    if (!stroke->toggles)
        paint_to(stroke, cell);
    return PT_GESTURE_STROKE;
}

static void move(gpointer memory, PtPoint point, gboolean solid)
{
    Stroke *stroke = memory;
    PtEditor *editor = stroke->editor;
    const PtCell cell = pt_grid_get_cell_at(get_grid(editor), point);
    if (stroke->marker == PT_MARKER_NONE && pt_tool_has(stroke->tool, PT_TOOL_SHUTS_SIDES)) {
        pt_editor_drag_sides(editor, stroke->point, point, stroke->shuts);
        stroke->point = point;
        return;
    }
    const gboolean is_still = cell.x == stroke->last.x && cell.y == stroke->last.y;
    if (is_still && solid == stroke->solid)
        return;
    stroke->toggles &= is_still;
    stroke->solid = solid;
    if (stroke->marker != PT_MARKER_NONE)
        pt_editor_extend_stroke(
            editor, pt_marker_move(editor->document, stroke->marker, pick(editor, point, FALSE)));
    else if (stroke->shape != PT_BRUSH_FILL && !stroke->toggles)
        paint_to(stroke, cell);
    stroke->last = cell;
}

static gboolean end(gpointer memory)
{
    Stroke *stroke = memory;
    if (stroke->toggles) {
        stroke->paint = PT_TERRAIN_FLOOR;
        paint_to(stroke, stroke->last);
    }
    pt_editor_end_stroke(stroke->editor);
    return FALSE;
}

static void move_cursor(PtEditor *editor, PtCell step)
{
    pt_editor_show_cursor(editor);
    const PtGrid *grid = get_grid(editor);
    const PtCell from = pt_grid_get_cell(grid, editor->gestures.cursor);
    const PtCell to = {CLAMP(from.x + step.x, 0, grid->width - 1),
                       CLAMP(from.y + step.y, 0, grid->height - 1)};
    editor->gestures.cursor = pt_grid_get_place(grid, to);
    if (pt_camera_reveal(&editor->display.camera, pt_grid_get_centre(grid, to))) {
        editor->display.fitted = FALSE;
        pt_editor_notify(editor, PT_CHANGED_VIEW);
    }
    pt_editor_move_gesture(editor, FALSE);
}

static void use_tool(PtEditor *editor, gboolean holds, gboolean erases)
{
    const PtTool tool = editor->tools.tool;
    if (pt_editor_show_cursor(editor))
        return;
    if (pt_editor_press_among_agents(editor, erases, holds)) {
        if (editor->gestures.agent_stroke.grip.kind == PT_GRIP_NONE && !holds)
            pt_editor_finish_gesture(editor);
        return;
    }
    if (tool == PT_TOOL_MOVE && !erases && pt_editor_find_marker(editor) == PT_MARKER_NONE)
        return;
    pt_editor_begin_gesture(editor, (PtPress){.erases = erases});
    if (erases ||
        !(holds || editor->gestures.holds_marker || is_dragged_out(get_shape(&editor->tools))))
        pt_editor_finish_gesture(editor);
}

static void add_brush(const PtEditor *editor, PtPlace place, GArray *shape)
{
    const PtCell cell = pt_grid_get_cell(get_grid(editor), place);
    pt_shape_add_line(shape, get_grid(editor), cell, cell,
                      pt_tool_has(editor->tools.tool, PT_TOOL_IS_BRUSH) &&
                              editor->tools.shape != PT_BRUSH_FILL
                          ? editor->tools.brush
                          : 1);
}

/* The layer or object of the source that makes it a wall. */
static char *describe_place(const PtDocument *document, PtPlace place)
{
    const char *maker = pt_world_is_blocked(document->world, place)
                            ? pt_source_blame_wall(document->source, place)
                            : NULL;
    return maker ? g_markup_printf_escaped(" · %s", maker) : NULL;
}

static char *name_erasing(PtEditor *editor, PtPoint point)
{
    const PtGrid *grid = pt_world_as_grid(pt_editor_get_shown(editor)->world);
    const PtPlace place = pick(editor, point, FALSE);
    if (place == PT_NO_PLACE || grid->cells[place] == PT_TERRAIN_FLOOR)
        return NULL;
    g_autofree char *title = pt_terrain_get_title(pt_grid_get_terrain(grid, place));
    return g_strdup_printf(_("Erase This %s"), title);
}

static const char *get_hint(const PtDocument *document, gboolean is_new)
{
    const PtGrid *grid = pt_world_as_grid(document->world);
    const PtPlace n_places = pt_world_count_places(document->world);
    return is_new && !memchr(grid->cells, PT_TERRAIN_WALL, MIN(n_places, 100000))
               ? _("Drag to draw walls, then press Space to watch the search")
               : NULL;
}

static double limit_magnification(double zoom)
{
    return zoom / PT_ZOOM_FOR_ALL_NUMBERS;
}

const PtWorldTools pt_grid_tools = {
    .kind = &pt_grid_class,
    .hints =
        {
            [PT_TOOL_MOVE] =
                N_("Drag the view, the start or the goal; click a cell for its history"),
            [PT_TOOL_WALL] = N_("Click to toggle a wall, drag to paint walls"),
            [PT_TOOL_ERASE] = N_("Drag to erase. A right drag does so with any tool"),
            [PT_TOOL_TERRAIN] = N_("Paint ground that costs more or less to cross"),
            [PT_TOOL_DOOR] = N_("Click to put in a door"),
            [PT_TOOL_LOCK] = N_("Click to put in a door that needs this key"),
            [PT_TOOL_KEY] = N_("Click to leave this key on a cell"),
            [PT_TOOL_BREAK] = N_("Click to put in a block that can be broken, at a cost"),
            [PT_TOOL_THIN_WALL] =
                N_("Click or drag along the sides of cells for walls between them"),
            [PT_TOOL_ONE_WAY_SIDE] =
                N_("Click just inside a side of a cell to make it a way out only"),
        },
    .usual_tool = PT_TOOL_WALL,
    .first_tool = PT_TOOL_WALL,
    .name_erasing = name_erasing,
    .get_hint = get_hint,
    .actions = pt_grid_actions,
    .pick = pick,
    .find_marker = find_marker,
    .stroke_size = sizeof(Stroke),
    .begin = begin,
    .move = move,
    .end = end,
    .move_cursor = move_cursor,
    .use_tool = use_tool,
    .add_brush = add_brush,
    .describe_place = describe_place,
    .limit_magnification = limit_magnification,
    .audit_hint = N_("Close up, a cell shows h above its true cost."),
    .name = "grid",
    .title = N_("Grid"),
    .summary = N_("Draw walls and terrain on square or hexagonal cells"),
    .example = "forest-detour",
    .empty_title = N_("Empty grid"),
    .has_size = TRUE,
    .new_empty = pt_grid_new_empty,
    .furnish = pt_grid_furnish,
};
