/* Shared by the pointer's half of the canvas's input and the keyboard's. */
#pragma once

#include "ui/gtk/canvas/canvas-input.h"
#include "ui/gtk/window/agent-stroke.h"
#include "ui/gtk/window/graph-stroke.h"
#include "ui/gtk/window/grid-stroke.h"
#include "ui/gtk/window/level-stroke.h"

typedef enum {
    IDLE,
    PANNING,
    POINTER_STROKE,
    KEYBOARD_STROKE,
    GRAPH_STROKE,
    LEVEL_STROKE,
    AGENT_STROKE, /* by the pointer or, while its cursor shows, the keyboard */
} Mode;

struct PtCanvasInput {
    GtkWidget *widget;
    PtWorkspace *workspace;
    Mode mode;
    PtGridStroke stroke;
    PtGraphStroke graph_stroke;
    PtLevelStroke level_stroke;
    PtAgentStroke agent_stroke;
    gint64 last_click; /* when a press on a graph last ended without a drag */
    PtPoint pointer;   /* in its pane */
    gboolean pointer_inside;
    PtCell cursor;
    gboolean cursor_shown;
    gboolean second_click;
    double pinch_scale;
};

static inline const PtDocument *get_document(const PtCanvasInput *self)
{
    return pt_workspace_get_document(self->workspace);
}

static inline const PtGrid *get_grid(const PtCanvasInput *self)
{
    return pt_world_as_grid(get_document(self)->world);
}

static inline gboolean is_on_level(const PtCanvasInput *self)
{
    return pt_world_as_level(get_document(self)->world) != NULL;
}

static inline PtCamera *get_camera(const PtCanvasInput *self)
{
    return &pt_workspace_get_view(self->workspace)->camera;
}

static inline PtPoint get_point(const PtCanvasInput *self)
{
    return pt_camera_to_world(get_camera(self), self->pointer);
}

static inline gboolean only_looks(const PtCanvasInput *self)
{
    const PtView *view = pt_workspace_get_view(self->workspace);
    return view->mode == PT_MODE_REPLAN || view->predicting;
}

/* canvas-input.c */
PtPlace pt_canvas_input_get_pointed_place(const PtCanvasInput *self);
int pt_canvas_input_find_marker(const PtCanvasInput *self);
void pt_canvas_input_update_pointed(PtCanvasInput *self);
void pt_canvas_input_camera_moved(PtCanvasInput *self);
void pt_canvas_input_pan(PtCanvasInput *self, double dx, double dy);
void pt_canvas_input_zoom(PtCanvasInput *self, PtPoint pixel, double factor);
void pt_canvas_input_finish_gesture(PtCanvasInput *self, gboolean keep);
void pt_canvas_input_edit_selection(const PtCanvasInput *self);
void pt_canvas_input_choose_pointed(const PtCanvasInput *self);
gboolean pt_canvas_input_press_among_agents(PtCanvasInput *self, gboolean erase, gboolean aims);

/* canvas-keys.c: the keys, and the "canvas.*" actions. */
void pt_canvas_input_add_keys(PtCanvasInput *self);
