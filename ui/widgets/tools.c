#include "ui/widgets/tools.h"
#include "core/level/level.h"

#define AGENT_HINT                                                                      \
    "Click for an agent that heads for the shared goal, or drag to a goal of its own. " \
    "Shift-drag from one agent to another for a chase"
#define SPAWNER_HINT "Click for a spawner of waves of agents, or drag to a goal of their own"

const PtToolInfo pt_tool_infos[PT_N_TOOLS] = {
    [PT_TOOL_MOVE] = {"move", "Move", "m",
                      "Drag the view, the start or the goal; click a cell for its history"},
    [PT_TOOL_SELECT] =
        {"select", "Move", "m", NULL,
         "Drag nodes, or a box around several. Double-click to edit a name, h or cost",
         "Drag a platform, its edges once it is selected, the start or the goal"},
    [PT_TOOL_AGENT] = {"agent", "Agent", "a", AGENT_HINT, AGENT_HINT, AGENT_HINT},
    [PT_TOOL_SPAWNER] = {"spawner", "Spawner", "p", SPAWNER_HINT, SPAWNER_HINT, SPAWNER_HINT},
    [PT_TOOL_WALL] = {"wall", "Wall", "w", "Click to toggle a wall, drag to paint walls"},
    [PT_TOOL_DRAW] = {"draw", "Draw", "d", NULL,
                      "Click to add a node. Drag between nodes to link them, then type the cost. "
                      "Double-click to edit; Shift-drag to move"},
    [PT_TOOL_ONE_WAY] =
        {"one-way", "One-way", "o", NULL,
         "Drag between nodes for a one-way edge, then type the cost. Click an edge to turn it"},
    [PT_TOOL_ERASE] =
        {"erase", "Erase", "e", "Erase; the right button does so with any tool",
         "Click a node or an edge, or drag a box. The right button does so with any tool",
         "Click a platform or an enemy. The right button does so with any tool"},
    [PT_TOOL_SOLID] = {"solid", "Solid", "w", NULL, NULL, "Drag out a solid platform or a wall"},
    [PT_TOOL_LEDGE] = {"ledge", "One-way", "o", NULL, NULL,
                       "Drag out a platform that can be jumped and dropped through"},
    [PT_TOOL_SLOPE] = {"slope", "Slope", "t", NULL, NULL,
                       "Drag from one end of a slope to the other"},
    [PT_TOOL_RUNGS] = {"ladder", "Ladder", "l", NULL, NULL,
                       "Drag from the foot of a ladder to its top"},
    [PT_TOOL_REACH] =
        {"reach", "Why Not", "y", NULL, NULL,
         "Click two nodes, or drag between them, for their link or the reason that there is none"},
    [PT_TOOL_CHASER] = {"chaser", "Chaser", "c", NULL, NULL,
                        "Click for an enemy that chases the player"},
    [PT_TOOL_PATROL] = {"patrol", "Patrol", "v", NULL, NULL,
                        "Click for an enemy that only paces its ledge"},
    [PT_TOOL_TERRAIN] = {"terrain", "Terrain", "t", "Paint the terrain chosen in the side panel"},
    [PT_TOOL_LINE] = {"line", "Line", "l", "Drag a line of wall or terrain"},
    [PT_TOOL_RECTANGLE] = {"rectangle", "Rectangle", "r",
                           "Drag an outline; with Shift, a solid block"},
    [PT_TOOL_FILL] = {"fill", "Fill", "f", "Fill an area with wall or terrain"},
    [PT_TOOL_BLOCK] = {"block", "Block", "w", NULL,
                       "Click a node or an edge to block it, and again to open it"},
    [PT_TOOL_STAIRS] = {"stairs", "Stairs", "t", NULL,
                        "Click an edge to make it stairs, or drag between nodes"},
    [PT_TOOL_LADDER] = {"ladder", "Ladder", "l", NULL,
                        "Click an edge to make it a ladder, or drag between nodes"},
    [PT_TOOL_DOOR] = {"door", "Door", "i", "Click to put in a door",
                      "Click an edge to put a door on it, or drag between nodes"},
    [PT_TOOL_LOCK] = {"lock", "Lock", "u", "Click to put in a door that needs this key",
                      "Click an edge for a door that needs this key, or drag between nodes"},
    [PT_TOOL_KEY] = {"key", "Key", "k", "Click to leave this key on a cell",
                     "Click a node to leave this key there"},
    [PT_TOOL_BREAK] = {"break", "Breakable", "b",
                       "Click to put in a block that can be broken, at a cost",
                       "Click an edge for a block that can be broken, or drag between nodes"},
};

const char *pt_tools_get_hint(const PtTools *tools, PtTool tool, const PtWorld *world)
{
    /* Costs mean nothing to agents, for whom every move takes a tick. */
    if (tools->with_agents ? tool == PT_TOOL_TERRAIN || tool == PT_TOOL_BREAK
                           : pt_tool_places_agents(tool))
        return NULL;
    if (tools->with_agents && tool == PT_TOOL_MOVE && pt_world_as_grid(world))
        return "Drag the view, an agent, a goal or the target; click an agent to follow it";
    if (!tools->in_play && (tool == PT_TOOL_CHASER || tool == PT_TOOL_PATROL))
        return NULL;
    const PtToolInfo *info = &pt_tool_infos[tool];
    return pt_world_as_grid(world)    ? info->grid_hint
           : pt_world_as_level(world) ? info->level_hint
                                      : info->graph_hint;
}

PtTools pt_tools_default(void)
{
    return (PtTools){
        PT_TOOL_WALL, 1, PT_TERRAIN_WALL, PT_TERRAIN_FIRST_CUSTOM, "red", 5, TRUE, FALSE,
        FALSE,        20};
}

void pt_tools_choose(PtTools *tools, PtTool tool, const PtWorld *world)
{
    if (!pt_tools_get_hint(tools, tool, world))
        return;
    tools->tool = tool;
    if (tool == PT_TOOL_WALL)
        tools->material = PT_TERRAIN_WALL;
    pt_tools_follow_world(tools, world);
}

void pt_tools_choose_material(PtTools *tools, guint8 material)
{
    tools->material = material;
    if (material >= PT_TERRAIN_FIRST_CUSTOM)
        tools->terrain = material;
    if (tools->tool < PT_TOOL_LINE || tools->tool > PT_TOOL_FILL)
        tools->tool = material == PT_TERRAIN_WALL    ? PT_TOOL_WALL
                      : material == PT_TERRAIN_FLOOR ? PT_TOOL_ERASE
                                                     : PT_TOOL_TERRAIN;
}

gboolean pt_tools_follow_world(PtTools *tools, const PtWorld *world)
{
    const PtGrid *grid = pt_world_as_grid(world);
    const PtTools before = *tools;
    if (!pt_tools_get_hint(tools, tools->tool, world))
        tools->tool = grid                       ? PT_TOOL_WALL
                      : pt_world_as_level(world) ? PT_TOOL_SELECT
                                                 : PT_TOOL_DRAW;
    if (grid && tools->terrain >= grid->legend.length)
        tools->terrain = PT_TERRAIN_FIRST_CUSTOM;
    if (tools->tool == PT_TOOL_TERRAIN)
        tools->material = tools->terrain;
    if (tools->with_agents || (grid && tools->material >= grid->legend.length))
        tools->material = PT_TERRAIN_WALL;
    return tools->tool != before.tool || tools->terrain != before.terrain ||
           tools->material != before.material;
}

static PtTerrain get_furniture(const PtTools *tools)
{
    const gunichar initial = g_utf8_get_char(tools->key_name);
    switch (tools->tool) {
    case PT_TOOL_LOCK:
        return (PtTerrain){
            .symbol = g_unichar_toupper(initial), .cost = 1, .lock = tools->key_name};
    case PT_TOOL_KEY:
        return (PtTerrain){.symbol = g_unichar_tolower(initial), .cost = 1, .key = tools->key_name};
    case PT_TOOL_BREAK:
        return (PtTerrain){
            .symbol = '%', .cost = 1, .breakable = TRUE, .break_cost = tools->break_cost};
    default:
        return (PtTerrain){.symbol = '+', .cost = 1, .door = TRUE};
    }
}

static gboolean act_alike(const PtTerrain *a, const PtTerrain *b)
{
    return a->blocked == b->blocked && a->door == b->door && a->breakable == b->breakable &&
           a->break_cost == b->break_cost && g_strcmp0(a->lock, b->lock) == 0 &&
           g_strcmp0(a->key, b->key) == 0;
}

guint pt_tools_get_paint(const PtTools *tools, const PtLegend *legend, PtTerrain *missing)
{
    if (tools->tool == PT_TOOL_WALL || tools->tool == PT_TOOL_ERASE)
        return tools->tool == PT_TOOL_WALL ? PT_TERRAIN_WALL : PT_TERRAIN_FLOOR;
    const PtTerrain wanted =
        tools->tool >= PT_TOOL_DOOR ? get_furniture(tools) : pt_stock_terrains[PT_STOCK_FOREST];
    if (missing)
        *missing = wanted;
    if (tools->tool < PT_TOOL_DOOR)
        return tools->tool == PT_TOOL_TERRAIN ? tools->terrain : tools->material;
    guint index = PT_TERRAIN_FIRST_CUSTOM;
    while (index < legend->length && !act_alike(&legend->terrains[index], &wanted))
        index++;
    return index;
}
