/* Turns one press, drag and release on a grid into commands, for the pointer and the keyboard. */
#pragma once

#include "ui/gtk/window/markers.h"
#include "ui/gtk/window/workspace.h"

typedef struct {
    PtWorkspace *workspace; /* borrowed */
    PtTool tool;
    int marker;
    guint8 paint;
    gboolean toggles; /* so far it is only a click on what the tool paints, which takes that away */
    gboolean solid;
    gboolean timed; /* see pt_workspace_edits_on_timeline() */
    PtCell anchor, last;
} PtGridStroke;

/* The marker within `reach` world units of a point, or on its cell. */
int pt_grid_find_marker(const PtDocument *document, PtPoint point, double reach);

/* Drags `marker` if there is one, and otherwise uses the tool in hand, or erases with it. */
PtGridStroke pt_grid_stroke_begin(PtWorkspace *workspace, PtCell cell, int marker, gboolean erase);

/* These do nothing once something else has ended the workspace's stroke. */
void pt_grid_stroke_move(PtGridStroke *stroke, PtCell cell, gboolean solid);
void pt_grid_stroke_end(PtGridStroke *stroke);
