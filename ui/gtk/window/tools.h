/* Which tool is in hand, and its options. */
#pragma once

#include "core/world/grid/grid.h"

/* In the order of the tool strip. */
typedef enum {
    PT_TOOL_MOVE,
    PT_TOOL_SELECT,
    PT_TOOL_AGENT,
    PT_TOOL_SPAWNER,
    PT_TOOL_WALL,
    PT_TOOL_DRAW,
    PT_TOOL_ONE_WAY,
    PT_TOOL_SOLID,
    PT_TOOL_LEDGE,
    PT_TOOL_SLOPE,
    PT_TOOL_RUNGS,
    PT_TOOL_ERASE,
    PT_TOOL_TERRAIN,
    PT_TOOL_LINE,
    PT_TOOL_RECTANGLE,
    PT_TOOL_FILL,
    PT_TOOL_BLOCK,
    PT_TOOL_STAIRS,
    PT_TOOL_LADDER,
    PT_TOOL_REACH,
    PT_TOOL_CHASER,
    PT_TOOL_PATROL,
    PT_TOOL_DOOR,
    PT_TOOL_LOCK,
    PT_TOOL_KEY,
    PT_TOOL_BREAK,
    PT_N_TOOLS,
} PtTool;

typedef struct {
    const char *name; /* the action's target, and part of the icon's name */
    const char *title;
    const char *key;                                 /* its shortcut */
    const char *grid_hint, *graph_hint, *level_hint; /* NULL where it does not apply */
} PtToolInfo;

extern const PtToolInfo pt_tool_infos[PT_N_TOOLS];

#define PT_LARGEST_BRUSH 25
#define PT_LONGEST_KEY_NAME 24 /* characters */

typedef struct {
    PtTool tool;
    int brush;       /* cells across */
    guint8 material; /* the legend index that lines, rectangles and fills paint */
    guint8 terrain;  /* what the terrain tool paints; may be one past the legend's end */
    char key_name[4 * PT_LONGEST_KEY_NAME + 1];
    double break_cost;
    gboolean snap, numbered; /* for new nodes; `snap` for platforms too */
    gboolean with_agents;    /* as in the Agents view */
    guint crowd_size;        /* how many to scatter, or to take from a scenario */
    gboolean in_play;
} PtTools;

PtTools pt_tools_default(void);

/* NULL if the tool does not apply to this kind of world, or to this view. */
const char *pt_tools_get_hint(const PtTools *tools, PtTool tool, const PtWorld *world);

static inline gboolean pt_tool_places_agents(PtTool tool)
{
    return tool == PT_TOOL_AGENT || tool == PT_TOOL_SPAWNER;
}

/* Ignores a tool that does not apply. The wall and terrain tools also become the material, and the
 * other way round. */
void pt_tools_choose(PtTools *tools, PtTool tool, const PtWorld *world);
void pt_tools_choose_material(PtTools *tools, guint8 material);

/* Lets go of tools and terrains that the world does not have. Returns whether anything changed. */
gboolean pt_tools_follow_world(PtTools *tools, const PtWorld *world);

/* The legend index that the tool in hand paints. If the legend has none for it yet, that is the
 * legend's length, and `*missing`, unless NULL, is what to add; it borrows from `tools`. */
guint pt_tools_get_paint(const PtTools *tools, const PtLegend *legend, PtTerrain *missing);
