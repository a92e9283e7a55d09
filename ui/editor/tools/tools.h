/* Which tool is in hand, and its options. */
#pragma once

#include "core/view/view.h"

/* In the order of the tool strip. */
typedef enum {
    PT_TOOL_MOVE,
    PT_TOOL_SELECT,
    PT_TOOL_AGENT,
    PT_TOOL_START,
    PT_TOOL_GOAL,
    PT_TOOL_WALL,
    PT_TOOL_TERRAIN,
    PT_TOOL_DRAW,
    PT_TOOL_ONE_WAY,
    PT_TOOL_SOLID,
    PT_TOOL_LEDGE,
    PT_TOOL_ERASE,
    PT_TOOL_REACH,
    PT_TOOL_SPAWNER,
    PT_TOOL_SLOPE,
    PT_TOOL_RUNGS,
    PT_TOOL_HAZARD,
    PT_TOOL_BLOCK,
    PT_TOOL_STAIRS,
    PT_TOOL_LADDER,
    PT_TOOL_CHASER,
    PT_TOOL_PATROL,
    PT_TOOL_DOOR,
    PT_TOOL_LOCK,
    PT_TOOL_KEY,
    PT_TOOL_BREAK,
    PT_TOOL_THIN_WALL,
    PT_TOOL_ONE_WAY_SIDE,
    PT_N_TOOLS,
} PtTool;

typedef enum {
    PT_TOOL_IS_BRUSH = 1 << 0,       /* it paints with the brush's size and shape */
    PT_TOOL_PLACES_MARKER = 1 << 1,  /* the start or a goal */
    PT_TOOL_PLACES_ITEM = 1 << 2,    /* a door, a key or a block */
    PT_TOOL_PLACES_AGENTS = 1 << 3,  /* only in the Agents view */
    PT_TOOL_PLACES_ENEMIES = 1 << 4, /* only in the Play view */
    PT_TOOL_SETS_COSTS = 1 << 5,     /* not among agents, for whom every move takes one tick */
    PT_TOOL_HAS_OPTIONS = 1 << 6,    /* which the inspector shows */
    PT_TOOL_IS_RARE = 1 << 7,        /* it is in the flyout */
    PT_TOOL_SHUTS_SIDES = 1 << 8,    /* it acts between cells */
} PtToolTraits;

typedef struct {
    const char *key; /* its shortcut, which tools of different worlds may share; or NULL */
    PtToolTraits traits;
    const char *icon; /* if that is not its name */
} PtToolInfo;

extern const PtName pt_tool_names[];
extern const PtToolInfo pt_tool_infos[PT_N_TOOLS];

static inline gboolean pt_tool_has(PtTool tool, PtToolTraits traits)
{
    return (pt_tool_infos[tool].traits & traits) != 0;
}

/* Its icon is "tool-" and this. */
static inline const char *pt_tool_get_icon(PtTool tool)
{
    return pt_tool_infos[tool].icon ? pt_tool_infos[tool].icon : pt_tool_names[tool].name;
}

typedef enum {
    PT_BRUSH_FREEHAND,
    PT_BRUSH_LINE,
    PT_BRUSH_RECTANGLE,
    PT_BRUSH_FILL,
} PtBrushShape;

/* Each has the first letter of its name as its key. */
extern const PtName pt_brush_shape_names[];

#define PT_LARGEST_BRUSH 25
#define PT_LONGEST_KEY_NAME 24 /* characters */

typedef struct {
    PtTool tool;
    PtView view;    /* which decides what tools there are */
    int brush;      /* cells across */
    guint8 terrain; /* what the terrain tool paints; may be one past the legend's end */
    char key_name[4 * PT_LONGEST_KEY_NAME + 1];
    double break_cost;
    gboolean snap;     /* new nodes and platforms */
    gboolean numbered; /* new nodes get numbers, not letters */
    guint crowd_size;  /* how many agents to scatter, or to take from a scenario */
    PtBrushShape shape;
} PtTools;

PtTools pt_tools_default(void);

/* How to use the tool, translated. NULL if it does not apply to this world or view. */
const char *pt_tools_get_hint(const PtTools *tools, PtTool tool, const PtWorld *world);

/* The same with its key, which the caller frees. */
char *pt_tools_get_tooltip(const PtTools *tools, PtTool tool, const PtWorld *world);

/* Lets go of tools and terrains that the world does not have. Returns whether anything changed. */
gboolean pt_tools_follow_world(PtTools *tools, const PtWorld *world);
