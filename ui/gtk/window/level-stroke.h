/* Turns one press, drag and release on a platformer into edits. Points are in world units. */
#pragma once

#include "ui/gtk/window/workspace.h"

typedef enum {
    PT_HOLDS_NOTHING,
    PT_HOLDS_MARKER,
    PT_HOLDS_ENEMY,
    PT_HOLDS_PLATFORM,
    PT_HOLDS_EDGES,
    PT_HOLDS_NEW_PLATFORM,
    PT_HOLDS_QUESTION,
} PtHold;

typedef struct {
    PtWorkspace *workspace; /* borrowed */
    PtHold hold;
    int index;          /* of the marker, enemy or platform */
    int side_x, side_y; /* of the edges: -1, 0 or 1, with y upward */
    PtPoint anchor;     /* in the level's coordinates */
    PtRect area;        /* of the platform, before */
    guint64 riders;     /* on it */
    gboolean dragged;
} PtLevelStroke;

/* What a press there would take hold of, without changing anything. */
PtLevelStroke pt_level_feel(PtWorkspace *workspace, PtPoint point);

/* The name of the cursor that suits that. */
const char *pt_level_stroke_get_cursor(const PtLevelStroke *stroke);

/* The node that is pointed at, or with `anywhere` the nearest. May be PT_NO_PLACE. */
PtPlace pt_level_pick_node(PtWorkspace *workspace, PtPoint point, gboolean anywhere);

PtLevelStroke pt_level_stroke_begin(PtWorkspace *workspace, PtPoint point);

/* These do nothing once something else has ended the workspace's stroke. `freely` is without
 * snapping. */
void pt_level_stroke_move(PtLevelStroke *stroke, PtPoint point, gboolean freely);
void pt_level_stroke_end(PtLevelStroke *stroke);

/* The enemy or the platform at a point. */
void pt_level_erase_at(PtWorkspace *workspace, PtPoint point);

void pt_level_clear(PtWorkspace *workspace);

/* For the keyboard. Using the tool is like a click in the middle of the view, or for Why Not, like
 * picking the start and the goal. `step` is in cells of the snapping grid, with y downward. */
void pt_level_use_tool(PtWorkspace *workspace);
void pt_level_select_next(PtWorkspace *workspace, int direction);
void pt_level_nudge(PtWorkspace *workspace, PtCell step);
void pt_level_remove_selected(PtWorkspace *workspace);
