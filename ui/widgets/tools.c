#include "ui/widgets/tools.h"

const PtToolInfo pt_tool_infos[PT_N_TOOLS] = {
    [PT_TOOL_MOVE] = {"move", "Move", "m", "Drag the view, the start or the goal"},
    [PT_TOOL_WALL] = {"wall", "Wall", "w", "Click to toggle a wall, drag to paint walls"},
    [PT_TOOL_ERASE] = {"erase", "Erase", "e", "Erase; the right button does so with any tool"},
    [PT_TOOL_TERRAIN] = {"terrain", "Terrain", "t", "Paint the terrain chosen in the side panel"},
    [PT_TOOL_LINE] = {"line", "Line", "l", "Drag a line of wall or terrain"},
    [PT_TOOL_RECTANGLE] = {"rectangle", "Rectangle", "r",
                           "Drag an outline; with Shift, a solid block"},
    [PT_TOOL_FILL] = {"fill", "Fill", "f", "Fill an area with wall or terrain"},
};

PtTools pt_tools_default(void)
{
    return (PtTools){PT_TOOL_WALL, 1, PT_TERRAIN_WALL, PT_TERRAIN_FIRST_CUSTOM};
}

void pt_tools_choose(PtTools *tools, PtTool tool, const PtWorld *world)
{
    tools->tool = tool;
    if (tool == PT_TOOL_WALL || tool == PT_TOOL_TERRAIN)
        tools->material = pt_tools_get_paint(tools);
    pt_tools_follow_world(tools, world);
}

void pt_tools_choose_material(PtTools *tools, guint8 material)
{
    tools->material = material;
    if (material >= PT_TERRAIN_FIRST_CUSTOM)
        tools->terrain = material;
    if (tools->tool < PT_TOOL_LINE)
        tools->tool = material == PT_TERRAIN_WALL    ? PT_TOOL_WALL
                      : material == PT_TERRAIN_FLOOR ? PT_TOOL_ERASE
                                                     : PT_TOOL_TERRAIN;
}

gboolean pt_tools_follow_world(PtTools *tools, const PtWorld *world)
{
    const guint length = pt_world_as_grid(world)->legend.length;
    const PtTools before = *tools;
    if (tools->terrain >= length)
        tools->terrain = PT_TERRAIN_FIRST_CUSTOM;
    if (tools->tool == PT_TOOL_TERRAIN)
        tools->material = tools->terrain;
    if (tools->material >= length)
        tools->material = PT_TERRAIN_WALL;
    return tools->terrain != before.terrain || tools->material != before.material;
}

guint8 pt_tools_get_paint(const PtTools *tools)
{
    switch (tools->tool) {
    case PT_TOOL_WALL:
        return PT_TERRAIN_WALL;
    case PT_TOOL_ERASE:
        return PT_TERRAIN_FLOOR;
    case PT_TOOL_TERRAIN:
        return tools->terrain;
    default:
        return tools->material;
    }
}
