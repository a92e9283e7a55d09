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
    [PT_TOOL_ERASE] = {"erase", N_("Erase")},
    [PT_TOOL_TERRAIN] = {"terrain", N_("Terrain")},
    [PT_TOOL_LINE] = {"line", N_("Line")},
    [PT_TOOL_RECTANGLE] = {"rectangle", N_("Rectangle")},
    [PT_TOOL_FILL] = {"fill", N_("Fill")},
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
    {NULL},
};

const PtToolInfo pt_tool_infos[PT_N_TOOLS] = {
    [PT_TOOL_MOVE] = {"m"},
    [PT_TOOL_SELECT] = {"m"},
    [PT_TOOL_AGENT] = {"a", PT_TOOL_PLACES_AGENTS | PT_TOOL_HAS_OPTIONS},
    [PT_TOOL_SPAWNER] = {"p", PT_TOOL_PLACES_AGENTS | PT_TOOL_HAS_OPTIONS},
    [PT_TOOL_WALL] = {"w", PT_TOOL_IS_WIDE},
    [PT_TOOL_DRAW] = {"d"},
    [PT_TOOL_ONE_WAY] = {"o"},
    [PT_TOOL_SOLID] = {"w"},
    [PT_TOOL_LEDGE] = {"o"},
    [PT_TOOL_SLOPE] = {"t"},
    [PT_TOOL_RUNGS] = {"l", .icon = "ladder"},
    [PT_TOOL_ERASE] = {"e", PT_TOOL_IS_WIDE},
    [PT_TOOL_TERRAIN] = {"t", PT_TOOL_IS_WIDE | PT_TOOL_SETS_COSTS | PT_TOOL_HAS_OPTIONS},
    [PT_TOOL_LINE] = {"l", PT_TOOL_IS_WIDE | PT_TOOL_IS_SHAPE},
    [PT_TOOL_RECTANGLE] = {"r", PT_TOOL_IS_SHAPE},
    [PT_TOOL_FILL] = {"f", PT_TOOL_IS_SHAPE},
    [PT_TOOL_BLOCK] = {"w"},
    [PT_TOOL_STAIRS] = {"t"},
    [PT_TOOL_LADDER] = {"l"},
    [PT_TOOL_REACH] = {"y"},
    [PT_TOOL_CHASER] = {"c", PT_TOOL_PLACES_ENEMIES},
    [PT_TOOL_PATROL] = {"v", PT_TOOL_PLACES_ENEMIES},
    [PT_TOOL_DOOR] = {"i", PT_TOOL_PLACES_ITEM},
    [PT_TOOL_LOCK] = {"u", PT_TOOL_PLACES_ITEM | PT_TOOL_HAS_OPTIONS},
    [PT_TOOL_KEY] = {"k", PT_TOOL_PLACES_ITEM | PT_TOOL_HAS_OPTIONS},
    [PT_TOOL_BREAK] = {"b", PT_TOOL_PLACES_ITEM | PT_TOOL_SETS_COSTS | PT_TOOL_HAS_OPTIONS},
};

PtTools pt_tools_default(void)
{
    return (PtTools){PT_TOOL_WALL,
                     PT_VIEW_SEARCH,
                     1,
                     PT_TERRAIN_WALL,
                     PT_TERRAIN_FIRST_CUSTOM,
                     "red",
                     .break_cost = 5,
                     .snap = TRUE,
                     .crowd_size = 20};
}

const char *pt_tools_get_hint(const PtTools *tools, PtTool tool, const PtWorld *world)
{
    const gboolean among_agents = tools->view == PT_VIEW_AGENTS;
    const char *hint = pt_world_get_tools(world)->hints[tool];
    if (pt_tool_has(tool, among_agents ? PT_TOOL_SETS_COSTS : PT_TOOL_PLACES_AGENTS) ||
        (pt_tool_has(tool, PT_TOOL_PLACES_ENEMIES) && tools->view != PT_VIEW_CHASE))
        return NULL;
    if (tool == PT_TOOL_AGENT)
        return _("Click for an agent that heads for the shared goal, or drag to a goal of its own. "
                 "Shift-drag from one agent to another for a chase");
    if (tool == PT_TOOL_SPAWNER)
        return _("Click for a spawner of waves of agents, or drag to a goal of their own");
    if (hint && among_agents && tool == PT_TOOL_MOVE)
        return _("Drag the view, an agent, a goal or the target; click an agent to follow it");
    return hint ? _(hint) : NULL;
}

gboolean pt_tools_follow_world(PtTools *tools, const PtWorld *world)
{
    const PtLegend *legend = pt_world_get_legend(world);
    const PtTools before = *tools;
    if (!pt_tools_get_hint(tools, tools->tool, world))
        tools->tool = pt_world_get_tools(world)->usual_tool;
    if (legend && tools->terrain >= legend->length)
        tools->terrain = PT_TERRAIN_FIRST_CUSTOM;
    if (tools->tool == PT_TOOL_TERRAIN)
        tools->material = tools->terrain;
    if (tools->view == PT_VIEW_AGENTS || (legend && tools->material >= legend->length))
        tools->material = PT_TERRAIN_WALL;
    return tools->tool != before.tool || tools->terrain != before.terrain ||
           tools->material != before.material;
}

void pt_editor_take_tool(PtEditor *self, PtTool tool)
{
    PtTools *tools = &self->tools;
    if (!pt_tools_get_hint(tools, tool, self->document->world))
        return;
    if (tool != tools->tool && pt_tool_has(tool, PT_TOOL_HAS_OPTIONS) && !self->display.on_story)
        self->display.page = PT_PAGE_EDIT;
    tools->tool = tool;
    if (tool == PT_TOOL_WALL)
        tools->material = PT_TERRAIN_WALL;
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

static void choose_by_key(PtEditor *self, const char *key)
{
    for (PtTool tool = 0; tool < PT_N_TOOLS; tool++) {
        if (g_str_equal(pt_tool_infos[tool].key, key))
            choose_tool(self, tool);
    }
}

const PtEditorAction pt_tool_actions[] = {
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
