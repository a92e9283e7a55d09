/* Which tool is in hand, and what it paints with. */
#pragma once

#include "core/world/grid.h"

typedef enum {
    PT_TOOL_MOVE,
    PT_TOOL_WALL,
    PT_TOOL_ERASE,
    PT_TOOL_TERRAIN,
    PT_TOOL_LINE,
    PT_TOOL_RECTANGLE,
    PT_TOOL_FILL,
    PT_N_TOOLS,
} PtTool;

typedef struct {
    const char *name; /* the action's target, and part of the icon's name */
    const char *title;
    const char *key; /* its shortcut */
    const char *hint;
} PtToolInfo;

extern const PtToolInfo pt_tool_infos[PT_N_TOOLS];

#define PT_LARGEST_BRUSH 25

typedef struct {
    PtTool tool;
    int brush;       /* cells across */
    guint8 material; /* the legend index that lines, rectangles and fills paint */
    guint8 terrain;  /* what the terrain tool paints; may be one past the legend's end */
} PtTools;

PtTools pt_tools_default(void);

/* The wall and terrain tools also become the material, and the other way round. */
void pt_tools_choose(PtTools *tools, PtTool tool, const PtWorld *world);
void pt_tools_choose_material(PtTools *tools, guint8 material);

/* Lets go of terrains that the world no longer has. Returns whether anything changed. */
gboolean pt_tools_follow_world(PtTools *tools, const PtWorld *world);

/* The legend index that the tool in hand paints. */
guint8 pt_tools_get_paint(const PtTools *tools);
