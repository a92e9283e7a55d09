/* Turns one press, drag and release on a graph into commands. Points are in world units. */
#pragma once

#include "ui/gtk/window/workspace.h"

typedef struct {
    PtWorkspace *workspace; /* borrowed */
    PtTool tool;
    int marker;
    PtPlace node; /* what was pressed */
    guint edge;
    PtPoint anchor, last;
    gboolean dragged;
    gboolean left_node; /* so that coming back to it makes a loop */
    gboolean extends;   /* adds to the selection */
} PtGraphStroke;

/* What a press at `point` would hit: a marker's badge, else a node, else an edge. */
int pt_graph_find_marker(PtWorkspace *workspace, PtPoint point);
PtPlace pt_graph_pick_node(PtWorkspace *workspace, PtPoint point);

PtGraphStroke pt_graph_stroke_begin(PtWorkspace *workspace, PtPoint point, gboolean erase,
                                    gboolean extend);

/* These do nothing once something else has ended the workspace's stroke. */
void pt_graph_stroke_move(PtGraphStroke *stroke, PtPoint point);
void pt_graph_stroke_end(PtGraphStroke *stroke);
