#include "ui/editor/tools/tools.h"

#include "ui/editor/editor-private.h"

const PtName pt_tool_names[] = {
    [PT_TOOL_MOVE] = {"move", N_("Move")},
    [PT_TOOL_SELECT] = {"select", N_("Move")},
    [PT_TOOL_AGENT] = {"agent", N_("Agent")},
    [PT_TOOL_SPAWNER] = {"spawner", N_("Spawner")},
    [PT_TOOL_WALL] = {"wall", N_("Wall")},
    [PT_TOOL_DRAW] = {"draw", N_("Draw")},
    [PT_TOOL_ONE_WAY] = {"one-way", N_("One-way")},
    [PT_TOOL_SOLID] = {"solid", N_("Solid")},
    [PT_TOOL_LEDGE] = {"ledge", N_("One-way")},
    [PT_TOOL_SLOPE] = {"slope", N_("Slope")},
    [PT_TOOL_RUNGS] = {"rungs", N_("Ladder")},
    [PT_TOOL_HAZARD] = {"hazard", N_("Hazard")},
    [PT_TOOL_ERASE] = {"erase", N_("Erase")},
    [PT_TOOL_TERRAIN] = {"terrain", N_("Terrain")},
    [PT_TOOL_START] = {"start", N_("Start")},
    [PT_TOOL_GOAL] = {"goal", N_("Goal")},
    [PT_TOOL_BLOCK] = {"block", N_("Block")},
    [PT_TOOL_STAIRS] = {"stairs", N_("Stairs")},
    [PT_TOOL_LADDER] = {"ladder", N_("Ladder")},
    [PT_TOOL_REACH] = {"reach", N_("Why Not")},
    [PT_TOOL_CHASER] = {"chaser", N_("Chaser")},
    [PT_TOOL_PATROL] = {"patrol", N_("Patrol")},
    [PT_TOOL_DOOR] = {"door", N_("Door")},
    [PT_TOOL_LOCK] = {"lock", N_("Lock")},
    [PT_TOOL_KEY] = {"key", N_("Key")},
    [PT_TOOL_BREAK] = {"break", N_("Breakable")},
    [PT_TOOL_THIN_WALL] = {"thin-wall", N_("Thin Wall")},
    [PT_TOOL_ONE_WAY_SIDE] = {"one-way-side", N_("One-way")},
    [PT_N_TOOLS] = {NULL},
};

const PtToolInfo pt_tool_infos[PT_N_TOOLS] = {
    [PT_TOOL_MOVE] = {"m"},
    [PT_TOOL_SELECT] = {"m"},
    [PT_TOOL_AGENT] = {"a", PT_TOOL_PLACES_AGENTS},
    [PT_TOOL_START] = {NULL, PT_TOOL_PLACES_MARKER},
    [PT_TOOL_GOAL] = {NULL, PT_TOOL_PLACES_MARKER},
    [PT_TOOL_WALL] = {"w", PT_TOOL_IS_BRUSH},
    [PT_TOOL_TERRAIN] = {"t", PT_TOOL_IS_BRUSH | PT_TOOL_SETS_COSTS | PT_TOOL_HAS_OPTIONS},
    [PT_TOOL_DRAW] = {"d"},
    [PT_TOOL_ONE_WAY] = {"o"},
    [PT_TOOL_SOLID] = {"w"},
    [PT_TOOL_LEDGE] = {"o"},
    [PT_TOOL_ERASE] = {"e", PT_TOOL_IS_BRUSH},
    [PT_TOOL_REACH] = {"y", PT_TOOL_HAS_OPTIONS},
    [PT_TOOL_SPAWNER] = {"p", PT_TOOL_IS_RARE | PT_TOOL_PLACES_AGENTS},
    [PT_TOOL_SLOPE] = {"t", PT_TOOL_IS_RARE},
    [PT_TOOL_RUNGS] = {"l", PT_TOOL_IS_RARE, "ladder"},
    [PT_TOOL_HAZARD] = {"k", PT_TOOL_IS_RARE},
    [PT_TOOL_BLOCK] = {"w", PT_TOOL_IS_RARE},
    [PT_TOOL_STAIRS] = {"t", PT_TOOL_IS_RARE},
    [PT_TOOL_LADDER] = {"l", PT_TOOL_IS_RARE},
    [PT_TOOL_CHASER] = {"c", PT_TOOL_IS_RARE | PT_TOOL_PLACES_ENEMIES},
    [PT_TOOL_PATROL] = {"v", PT_TOOL_IS_RARE | PT_TOOL_PLACES_ENEMIES},
    [PT_TOOL_DOOR] = {"i", PT_TOOL_IS_RARE | PT_TOOL_PLACES_ITEM},
    [PT_TOOL_LOCK] = {"u", PT_TOOL_IS_RARE | PT_TOOL_PLACES_ITEM | PT_TOOL_HAS_OPTIONS},
    [PT_TOOL_KEY] = {"k", PT_TOOL_IS_RARE | PT_TOOL_PLACES_ITEM | PT_TOOL_HAS_OPTIONS},
    [PT_TOOL_BREAK] = {"b", PT_TOOL_IS_RARE | PT_TOOL_PLACES_ITEM | PT_TOOL_SETS_COSTS |
                                PT_TOOL_HAS_OPTIONS},
    [PT_TOOL_THIN_WALL] = {"j", PT_TOOL_IS_RARE | PT_TOOL_SHUTS_SIDES},
    [PT_TOOL_ONE_WAY_SIDE] = {"o", PT_TOOL_IS_RARE | PT_TOOL_SHUTS_SIDES, "one-way"},
};

const PtName pt_brush_shape_names[] = {
    [PT_BRUSH_FREEHAND] = {"brush", N_("Brush")},
    [PT_BRUSH_LINE] = {"line", N_("Line")},
    [PT_BRUSH_RECTANGLE] = {"rectangle", N_("Rectangle")},
    [PT_BRUSH_FILL] = {"fill", N_("Fill")},
    {NULL},
};

PtTools pt_tools_default(void)
{
    return (PtTools){
        PT_TOOL_WALL, PT_VIEW_SEARCH,  1, PT_TERRAIN_FIRST_CUSTOM, "red", .break_cost = 5,
        .snap = TRUE, .crowd_size = 20};
}

const char *pt_tools_get_hint(const PtTools *tools, PtTool tool, const PtWorld *world)
{
    const gboolean among_agents = tools->view == PT_VIEW_AGENTS;
    const char *hint = pt_world_get_tools(world)->hints[tool];
    if (pt_tool_has(tool, among_agents ? PT_TOOL_SETS_COSTS : PT_TOOL_PLACES_AGENTS) ||
        (pt_tool_has(tool, PT_TOOL_SHUTS_SIDES) &&
         pt_world_get_cells(world).moves == PT_MOVES_HEX) ||
        (pt_tool_has(tool, PT_TOOL_PLACES_ENEMIES) && tools->view != PT_VIEW_CHASE))
        return NULL;
    if (tool == PT_TOOL_START)
        return among_agents ? NULL
                            : _("Click where the search should start, or point there and press S");
    if (tool == PT_TOOL_GOAL)
        return tools->view == PT_VIEW_CHASE ? NULL
                                            : _("Click where the goal should be, or point there "
                                                "and press G. Shift-click adds another");
    if (tool == PT_TOOL_AGENT)
        return _("Click for an agent that heads for the shared goal, or drag to a goal of its own. "
                 "Shift-drag from one agent to another for a chase");
    if (tool == PT_TOOL_SPAWNER)
        return _("Click for a spawner of waves of agents, or drag to a goal of their own");
    if (hint && among_agents && tool == PT_TOOL_MOVE)
        return _("Drag the view, an agent, a goal or the target; click an agent to follow it");
    return hint ? _(hint) : NULL;
}

char *pt_tools_get_tooltip(const PtTools *tools, PtTool tool, const PtWorld *world)
{
    const char *hint = pt_tools_get_hint(tools, tool, world);
    const char *key = pt_tool_infos[tool].key;
    return hint && key ? g_strdup_printf("%s (%c)", hint, g_ascii_toupper(*key)) : g_strdup(hint);
}

gboolean pt_tools_follow_world(PtTools *tools, const PtWorld *world)
{
    const PtLegend *legend = pt_world_get_legend(world);
    const PtTools before = *tools;
    if (!pt_tools_get_hint(tools, tools->tool, world))
        tools->tool = pt_world_get_tools(world)->usual_tool;
    if (legend && tools->terrain >= legend->length)
        tools->terrain = PT_TERRAIN_FIRST_CUSTOM;
    return tools->tool != before.tool || tools->terrain != before.terrain;
}

void pt_editor_take_tool(PtEditor *self, PtTool tool)
{
    PtTools *tools = &self->tools;
    if (!pt_tools_get_hint(tools, tool, self->document->world))
        return;
    tools->tool = tool;
    pt_tools_follow_world(tools, self->document->world);
}

void pt_editor_adapt_tools(PtEditor *self)
{
    self->tools.view = self->display.view;
    pt_tools_follow_world(&self->tools, self->document->world);
    if (self->document->crowd->members->len == 0)
        pt_editor_take_tool(self, PT_TOOL_AGENT);
}

void pt_editor_set_tools(PtEditor *self, const PtTools *tools)
{
    self->tools = *tools;
    pt_editor_notify(self, PT_CHANGED_TOOLS);
}

static void choose_tool(PtEditor *self, int tool)
{
    pt_editor_take_tool(self, tool);
    pt_editor_notify(self, PT_CHANGED_TOOLS | PT_CHANGED_PAGE);
}

static gboolean has_brush(const PtEditor *self)
{
    return pt_world_get_tools(self->document->world)->add_brush != NULL;
}

static void choose_shape(PtEditor *self, int shape)
{
    self->tools.shape = shape;
    choose_tool(self,
                pt_tool_has(self->tools.tool, PT_TOOL_IS_BRUSH) ? self->tools.tool : PT_TOOL_WALL);
}

/* The key of a shape, pressed again, goes back to painting freehand. */
static void choose_by_key(PtEditor *self, const char *key)
{
    for (PtTool tool = 0; tool < PT_N_TOOLS; tool++) {
        if (g_strcmp0(pt_tool_infos[tool].key, key) == 0)
            choose_tool(self, tool);
    }
    for (PtBrushShape shape = PT_BRUSH_LINE; has_brush(self) && pt_brush_shape_names[shape].name;
         shape++) {
        const gboolean is_in_hand =
            self->tools.shape == shape && pt_tool_has(self->tools.tool, PT_TOOL_IS_BRUSH);
        if (*pt_brush_shape_names[shape].name == *key)
            choose_shape(self, is_in_hand ? PT_BRUSH_FREEHAND : shape);
    }
}

const PtEditorAction pt_tool_actions[] = {
    {"shape", .is_enabled = has_brush, .choose = choose_shape, .choices = pt_brush_shape_names,
     PT_STATE(tools.shape)},
    {"tool", .choose = choose_tool, .choices = pt_tool_names, PT_STATE(tools.tool)},
    {"tool-by-key", .open = choose_by_key},
    {NULL},
};

PtPlace pt_marker_get_place(const PtDocument *document, int marker)
{
    return marker == PT_MARKER_START ? document->start : pt_places_get(document->goals, marker);
}

PtCommand *pt_marker_move(const PtDocument *document, int marker, PtPlace place)
{
    if (place == PT_NO_PLACE || pt_world_is_blocked(document->world, place))
        return NULL;
    return marker == PT_MARKER_START ? pt_command_move_start(document, place)
                                     : pt_command_move_goal(document, marker, place);
}

int pt_editor_find_badge(PtEditor *self, PtPoint point)
{
    const PtDocument *shown = pt_editor_get_shown(self);
    const PtCamera *camera = &self->display.camera;
    for (int marker = PT_MARKER_START; marker < (int)shown->goals->len; marker++) {
        const PtPlace place = pt_marker_get_place(shown, marker);
        if (place == PT_NO_PLACE)
            continue;
        const PtBadge badge =
            pt_scene_get_badge(camera, shown->world, place, marker != PT_MARKER_START);
        if (pt_point_distance(badge.centre, pt_camera_to_view(camera, point)) <= badge.radius + 1)
            return marker;
    }
    return PT_MARKER_NONE;
}
