#include "ui/gtk/window/tools.h"
#include "core/base/words.h"
#include "core/world/platformer/level.h"

#define AGENT_HINT                                                                         \
    N_("Click for an agent that heads for the shared goal, or drag to a goal of its own. " \
       "Shift-drag from one agent to another for a chase")
#define SPAWNER_HINT N_("Click for a spawner of waves of agents, or drag to a goal of their own")

const PtToolInfo pt_tool_infos[PT_N_TOOLS] = {
    [PT_TOOL_MOVE] = {"move", N_("Move"), "m",
                      N_("Drag the view, the start or the goal; click a cell for its history")},
    [PT_TOOL_SELECT] =
        {"select", N_("Move"), "m", NULL,
         N_("Drag nodes, or a box around several. Double-click to edit a name, h or cost"),
         N_("Drag a platform, its edges once it is selected, the start or the goal")},
    [PT_TOOL_AGENT] = {"agent", N_("Agent"), "a", AGENT_HINT, AGENT_HINT, AGENT_HINT},
    [PT_TOOL_SPAWNER] = {"spawner", N_("Spawner"), "p", SPAWNER_HINT, SPAWNER_HINT, SPAWNER_HINT},
    [PT_TOOL_WALL] = {"wall", N_("Wall"), "w", N_("Click to toggle a wall, drag to paint walls")},
    [PT_TOOL_DRAW] =
        {"draw", N_("Draw"), "d", NULL,
         N_("Click to add a node. Drag between nodes to link them, then type the cost. "
            "Double-click to edit; Shift-drag to move")},
    [PT_TOOL_ONE_WAY] =
        {"one-way", N_("One-way"), "o", NULL,
         N_("Drag between nodes for a one-way edge, then type the cost. Click an edge to turn it")},
    [PT_TOOL_ERASE] =
        {"erase", N_("Erase"), "e", N_("Erase; the right button does so with any tool"),
         N_("Click a node or an edge, or drag a box. The right button does so with any tool"),
         N_("Click a platform or an enemy. The right button does so with any tool")},
    [PT_TOOL_SOLID] = {"solid", N_("Solid"), "w", NULL, NULL,
                       N_("Drag out a solid platform or a wall")},
    [PT_TOOL_LEDGE] = {"ledge", N_("One-way"), "o", NULL, NULL,
                       N_("Drag out a platform that can be jumped and dropped through")},
    [PT_TOOL_SLOPE] = {"slope", N_("Slope"), "t", NULL, NULL,
                       N_("Drag from one end of a slope to the other")},
    [PT_TOOL_RUNGS] = {"ladder", N_("Ladder"), "l", NULL, NULL,
                       N_("Drag from the foot of a ladder to its top")},
    [PT_TOOL_REACH] = {"reach", N_("Why Not"), "y", NULL, NULL,
                       N_("Click two nodes, or drag between them, for their link or the reason "
                          "that there is none")},
    [PT_TOOL_CHASER] = {"chaser", N_("Chaser"), "c", NULL, NULL,
                        N_("Click for an enemy that chases the player")},
    [PT_TOOL_PATROL] = {"patrol", N_("Patrol"), "v", NULL, NULL,
                        N_("Click for an enemy that only paces its ledge")},
    [PT_TOOL_TERRAIN] = {"terrain", N_("Terrain"), "t",
                         N_("Paint the terrain chosen in the side panel")},
    [PT_TOOL_LINE] = {"line", N_("Line"), "l", N_("Drag a line of wall or terrain")},
    [PT_TOOL_RECTANGLE] = {"rectangle", N_("Rectangle"), "r",
                           N_("Drag an outline; with Shift, a solid block")},
    [PT_TOOL_FILL] = {"fill", N_("Fill"), "f", N_("Fill an area with wall or terrain")},
    [PT_TOOL_BLOCK] = {"block", N_("Block"), "w", NULL,
                       N_("Click a node or an edge to block it, and again to open it")},
    [PT_TOOL_STAIRS] = {"stairs", N_("Stairs"), "t", NULL,
                        N_("Click an edge to make it stairs, or drag between nodes")},
    [PT_TOOL_LADDER] = {"ladder", N_("Ladder"), "l", NULL,
                        N_("Click an edge to make it a ladder, or drag between nodes")},
    [PT_TOOL_DOOR] = {"door", N_("Door"), "i", N_("Click to put in a door"),
                      N_("Click an edge to put a door on it, or drag between nodes")},
    [PT_TOOL_LOCK] = {"lock", N_("Lock"), "u", N_("Click to put in a door that needs this key"),
                      N_("Click an edge for a door that needs this key, or drag between nodes")},
    [PT_TOOL_KEY] = {"key", N_("Key"), "k", N_("Click to leave this key on a cell"),
                     N_("Click a node to leave this key there")},
    [PT_TOOL_BREAK] = {"break", N_("Breakable"), "b",
                       N_("Click to put in a block that can be broken, at a cost"),
                       N_("Click an edge for a block that can be broken, or drag between nodes")},
};

const char *pt_tools_get_hint(const PtTools *tools, PtTool tool, const PtWorld *world)
{
    /* Costs mean nothing to agents, for whom every move takes a tick. */
    if (tools->with_agents ? tool == PT_TOOL_TERRAIN || tool == PT_TOOL_BREAK
                           : pt_tool_places_agents(tool))
        return NULL;
    if (tools->with_agents && tool == PT_TOOL_MOVE && pt_world_as_grid(world))
        return _("Drag the view, an agent, a goal or the target; click an agent to follow it");
    if (!tools->in_play && (tool == PT_TOOL_CHASER || tool == PT_TOOL_PATROL))
        return NULL;
    const PtToolInfo *info = &pt_tool_infos[tool];
    const char *hint = pt_world_as_grid(world)    ? info->grid_hint
                       : pt_world_as_level(world) ? info->level_hint
                                                  : info->graph_hint;
    return hint ? _(hint) : NULL;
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
