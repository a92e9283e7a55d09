#include <math.h>

#include "ui/gtk/canvas/canvas-input-private.h"
#include "ui/gtk/window/workspace-teaching.h"

#define ZOOM_PER_NOTCH 1.2
#define PIXELS_PER_NOTCH 40.0
#define CLICK_SLOP 3

static PtPoint to_pane(const PtCanvasInput *self, PtPoint point)
{
    const PtView *view = pt_workspace_get_view(self->workspace);
    const PtPoint origin = pt_panes_get_origin(&view->panes, view->pointed_pane);
    return (PtPoint){point.x - origin.x, point.y - origin.y};
}

/* Makes the pane at a point of the widget the pointer's. FALSE if there is none. */
static gboolean enter_pane(PtCanvasInput *self, double x, double y)
{
    PtView *view = pt_workspace_get_view(self->workspace);
    const int pane = pt_panes_find(&view->panes, (PtPoint){x, y});
    /* The panes are laid out anew only with the next frame. */
    view->pointed_pane = MIN((guint)MAX(pane, 0), pt_workspace_count_panes(self->workspace) - 1);
    self->pointer = to_pane(self, (PtPoint){x, y});
    return pane >= 0;
}

/* The cell that tools act on: the keyboard's while that is shown, else the pointer's. */
static PtCell get_target(const PtCanvasInput *self)
{
    if (self->cursor_shown)
        return self->cursor;
    return pt_grid_get_cell_at(get_grid(self), get_point(self));
}

PtPlace pt_canvas_input_get_pointed_place(const PtCanvasInput *self)
{
    if (is_on_level(self))
        return pt_level_pick_node(
            self->workspace, get_point(self),
            self->mode == AGENT_STROKE ||
                pt_tool_places_agents(pt_workspace_get_tools(self->workspace)->tool));
    return get_grid(self) ? pt_grid_get_place(get_grid(self), get_target(self))
                          : pt_graph_pick_node(self->workspace, get_point(self));
}

static PtGrip find_grip(const PtCanvasInput *self)
{
    return pt_grip_find(
        self->workspace,
        self->cursor_shown
            ? pt_camera_to_view(get_camera(self), pt_grid_get_centre(get_grid(self), self->cursor))
            : self->pointer);
}

int pt_canvas_input_find_marker(const PtCanvasInput *self)
{
    const PtCamera *camera = get_camera(self);
    const PtDocument *shown = pt_workspace_get_shown(self->workspace);
    if (only_looks(self))
        return PT_MARKER_NONE;
    if (is_on_level(self)) {
        const PtLevelStroke felt = pt_level_feel(self->workspace, get_point(self));
        return felt.hold == PT_HOLDS_MARKER ? felt.index : PT_MARKER_NONE;
    }
    if (!get_grid(self))
        return pt_graph_find_marker(self->workspace, get_point(self));
    if (self->cursor_shown)
        return pt_grid_find_marker(shown, pt_grid_get_centre(get_grid(self), self->cursor), 0);
    return pt_grid_find_marker(shown, get_point(self),
                               pt_scene_get_marker_radius(camera) / camera->zoom);
}

static const char *choose_cursor(const PtCanvasInput *self)
{
    if (pt_workspace_get_view(self->workspace)->predicting)
        return "pointer";
    if (self->mode == LEVEL_STROKE)
        return pt_level_stroke_get_cursor(&self->level_stroke);
    if (self->mode == IDLE && is_on_level(self) && !only_looks(self) &&
        find_grip(self).kind == PT_GRIP_NONE) {
        const PtLevelStroke felt = pt_level_feel(self->workspace, get_point(self));
        return pt_level_stroke_get_cursor(&felt);
    }
    const gboolean dragging = self->mode == PANNING || self->mode == AGENT_STROKE ||
                              (self->mode != IDLE && (self->mode == GRAPH_STROKE
                                                          ? self->graph_stroke.marker
                                                          : self->stroke.marker) != PT_MARKER_NONE);
    const gboolean can_grab =
        self->mode == IDLE && (pt_canvas_input_find_marker(self) != PT_MARKER_NONE ||
                               find_grip(self).kind != PT_GRIP_NONE || only_looks(self) ||
                               pt_workspace_get_tools(self->workspace)->tool == PT_TOOL_MOVE);
    return dragging ? "grabbing" : can_grab ? "grab" : "crosshair";
}

void pt_canvas_input_update_pointed(PtCanvasInput *self)
{
    const char *name = choose_cursor(self);
    GdkCursor *shown = gtk_widget_get_cursor(self->widget);
    if (!shown || g_strcmp0(gdk_cursor_get_name(shown), name) != 0)
        gtk_widget_set_cursor_from_name(self->widget, name);

    PtView *view = pt_workspace_get_view(self->workspace);
    const PtPlace place = self->cursor_shown || self->pointer_inside
                              ? pt_canvas_input_get_pointed_place(self)
                              : PT_NO_PLACE;
    view->level.has_pointer = self->pointer_inside;
    view->level.pointer = pt_flip(get_point(self));
    if (place != view->pointed ||
        (is_on_level(self) && (view->level.buckets || view->level.n_asked == 1))) {
        view->pointed = place;
        pt_workspace_changed(self->workspace, PT_CHANGED_POINTER);
    }
}

void pt_canvas_input_camera_moved(PtCanvasInput *self)
{
    pt_workspace_get_view(self->workspace)->fitted = FALSE;
    pt_workspace_changed(self->workspace, PT_CHANGED_VIEW);
    pt_canvas_input_update_pointed(self);
}

void pt_canvas_input_pan(PtCanvasInput *self, double dx, double dy)
{
    pt_camera_pan(get_camera(self), pt_world_get_bounds(get_document(self)->world), dx, dy);
    pt_canvas_input_camera_moved(self);
}

void pt_canvas_input_zoom(PtCanvasInput *self, PtPoint pixel, double factor)
{
    pt_camera_zoom_at(get_camera(self), pt_world_get_bounds(get_document(self)->world), pixel,
                      factor);
    pt_canvas_input_camera_moved(self);
}

/* An undo ends a stroke under the pointer, and a paste may even bring another kind of world. */
static void drop_ended_stroke(PtCanvasInput *self)
{
    if (self->mode > PANNING && !pt_workspace_is_in_stroke(self->workspace))
        self->mode = IDLE;
}

void pt_canvas_input_finish_gesture(PtCanvasInput *self, gboolean keep)
{
    drop_ended_stroke(self);
    const Mode mode = self->mode;
    self->mode = IDLE;
    if (mode > PANNING && !keep) {
        pt_workspace_rewind_stroke(self->workspace);
        pt_workspace_end_stroke(self->workspace);
    } else if (mode == GRAPH_STROKE) {
        pt_graph_stroke_end(&self->graph_stroke);
        self->last_click = self->graph_stroke.dragged ? 0 : g_get_monotonic_time();
    } else if (mode == LEVEL_STROKE) {
        pt_level_stroke_end(&self->level_stroke);
    } else if (mode == AGENT_STROKE) {
        pt_workspace_end_stroke(self->workspace);
    } else if (mode > PANNING) {
        pt_grid_stroke_end(&self->stroke);
    }
    pt_canvas_input_update_pointed(self);
}

void pt_canvas_input_edit_selection(const PtCanvasInput *self)
{
    gtk_widget_activate_action(self->widget, "win.edit-selection", NULL);
}

/* With the tools whose single click only selects. */
static gboolean is_double_click(const PtCanvasInput *self)
{
    int milliseconds = 0;
    g_object_get(gtk_widget_get_settings(self->widget), "gtk-double-click-time", &milliseconds,
                 NULL);
    const PtPoint first = pt_camera_to_view(get_camera(self), self->graph_stroke.anchor);
    const PtTool tool = self->graph_stroke.tool;
    return g_get_monotonic_time() - self->last_click < milliseconds * G_TIME_SPAN_MILLISECOND &&
           hypot(first.x - self->pointer.x, first.y - self->pointer.y) < 5 &&
           (tool == PT_TOOL_SELECT || tool == PT_TOOL_DRAW ||
            (tool == PT_TOOL_ONE_WAY && self->graph_stroke.edge == PT_NO_INDEX));
}

static gboolean is_held(GtkEventController *controller, GdkModifierType modifier)
{
    return (gtk_event_controller_get_current_event_state(controller) & modifier) != 0;
}

void pt_canvas_input_choose_pointed(const PtCanvasInput *self)
{
    PtView *view = pt_workspace_get_view(self->workspace);
    view->pane = view->panes.count > 1 ? view->pointed_pane : view->pane;
    if (view->predicting)
        pt_workspace_guess(self->workspace, view->pointed);
    else if (view->mode == PT_MODE_AGENTS)
        pt_workspace_follow(self->workspace, find_grip(self).agent, find_grip(self).member);
    else if (pt_mode_shows_searches(view->mode))
        pt_workspace_choose(self->workspace, view->pointed);
}

/* FALSE if the press is not about agents. */
gboolean pt_canvas_input_press_among_agents(PtCanvasInput *self, gboolean erase, gboolean aims)
{
    PtView *view = pt_workspace_get_view(self->workspace);
    const PtGrip grip = find_grip(self);
    const PtTool tool = pt_workspace_get_tools(self->workspace)->tool;
    if (erase || tool == PT_TOOL_ERASE)
        return pt_grip_erase(self->workspace, grip);
    if (grip.kind == PT_GRIP_NONE &&
        (!pt_tool_places_agents(tool) || pt_canvas_input_find_marker(self) != PT_MARKER_NONE))
        return FALSE;
    view->pane = view->pointed_pane;
    self->mode = AGENT_STROKE;
    self->agent_stroke =
        pt_agent_stroke_begin(self->workspace, grip, pt_canvas_input_get_pointed_place(self), aims);
    return TRUE;
}

static void press_on_level(PtCanvasInput *self, gboolean erase)
{
    if (erase || pt_workspace_get_tools(self->workspace)->tool == PT_TOOL_ERASE) {
        pt_level_erase_at(self->workspace, get_point(self));
        return;
    }
    self->level_stroke = pt_level_stroke_begin(self->workspace, get_point(self));
    self->mode = self->level_stroke.hold == PT_HOLDS_NOTHING ? PANNING : LEVEL_STROKE;
}

static void on_drag_begin(GtkGestureDrag *gesture, double x, double y, PtCanvasInput *self)
{
    pt_canvas_input_finish_gesture(self, TRUE);
    gtk_widget_activate_action(self->widget, "win.commit-typing", NULL);
    gtk_widget_grab_focus(self->widget);
    self->cursor_shown = FALSE;
    self->pointer_inside = enter_pane(self, x, y);
    if (!self->pointer_inside)
        return;
    const guint button = gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(gesture));
    const int marker =
        button == GDK_BUTTON_PRIMARY ? pt_canvas_input_find_marker(self) : PT_MARKER_NONE;
    const gboolean moves = pt_workspace_get_tools(self->workspace)->tool == PT_TOOL_MOVE;
    const gboolean shifted = is_held(GTK_EVENT_CONTROLLER(gesture), GDK_SHIFT_MASK);
    if (button == GDK_BUTTON_PRIMARY && is_held(GTK_EVENT_CONTROLLER(gesture), GDK_CONTROL_MASK)) {
        pt_canvas_input_update_pointed(self);
        pt_canvas_input_choose_pointed(self);
    } else if (button == GDK_BUTTON_MIDDLE || only_looks(self) ||
               (button == GDK_BUTTON_PRIMARY && moves && marker == PT_MARKER_NONE &&
                find_grip(self).kind == PT_GRIP_NONE)) {
        self->mode = PANNING;
    } else if (button > GDK_BUTTON_SECONDARY ||
               pt_canvas_input_press_among_agents(self, button == GDK_BUTTON_SECONDARY, shifted)) {
        return;
    } else if (is_on_level(self)) {
        press_on_level(self, button == GDK_BUTTON_SECONDARY);
    } else if (!get_grid(self)) {
        self->mode = GRAPH_STROKE;
        self->second_click = button == GDK_BUTTON_PRIMARY && is_double_click(self);
        self->graph_stroke = pt_graph_stroke_begin(self->workspace, get_point(self),
                                                   button == GDK_BUTTON_SECONDARY, shifted);
    } else {
        self->mode = POINTER_STROKE;
        self->stroke = pt_grid_stroke_begin(self->workspace, get_target(self), marker,
                                            button == GDK_BUTTON_SECONDARY);
    }
    pt_canvas_input_update_pointed(self);
}

static void on_drag_update(GtkGestureDrag *gesture, double dx, double dy, PtCanvasInput *self)
{
    const PtPoint before = self->pointer;
    PtPoint start;
    gtk_gesture_drag_get_start_point(gesture, &start.x, &start.y);
    drop_ended_stroke(self);
    if (self->mode == IDLE)
        return;
    self->pointer = to_pane(self, (PtPoint){start.x + dx, start.y + dy});
    if (self->mode == PANNING)
        pt_canvas_input_pan(self, self->pointer.x - before.x, self->pointer.y - before.y);
    else if (self->mode == GRAPH_STROKE)
        pt_graph_stroke_move(&self->graph_stroke, get_point(self));
    else if (self->mode == LEVEL_STROKE)
        pt_level_stroke_move(&self->level_stroke, get_point(self),
                             is_held(GTK_EVENT_CONTROLLER(gesture), GDK_SHIFT_MASK));
    else if (self->mode == AGENT_STROKE && hypot(dx, dy) >= CLICK_SLOP)
        pt_agent_stroke_move(&self->agent_stroke, pt_canvas_input_get_pointed_place(self));
    else if (self->mode == POINTER_STROKE)
        pt_grid_stroke_move(&self->stroke, get_target(self),
                            is_held(GTK_EVENT_CONTROLLER(gesture), GDK_SHIFT_MASK));
    pt_canvas_input_update_pointed(self);
}

static void on_drag_end(GtkGestureDrag *gesture, double dx, double dy, PtCanvasInput *self)
{
    const gboolean twice = self->mode == GRAPH_STROKE && self->second_click &&
                           !self->graph_stroke.dragged && !self->graph_stroke.extends;
    /* With the Move tool, a click that moves nothing asks for a place's history. */
    const PtTool tool = pt_workspace_get_tools(self->workspace)->tool;
    const gboolean asks =
        self->mode != IDLE && self->mode != AGENT_STROKE && self->mode != LEVEL_STROKE &&
        (tool == PT_TOOL_MOVE || tool == PT_TOOL_SELECT || only_looks(self)) &&
        hypot(dx, dy) < CLICK_SLOP &&
        gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(gesture)) == GDK_BUTTON_PRIMARY;
    pt_canvas_input_finish_gesture(self, TRUE);
    if (twice)
        pt_canvas_input_edit_selection(self);
    else if (asks)
        pt_canvas_input_choose_pointed(self);
}

static void on_motion(GtkEventControllerMotion *controller, double x, double y, PtCanvasInput *self)
{
    /* GTK repeats the last position after every relayout; that must not hide the cursor. */
    const PtPoint before = self->pointer;
    if (self->mode != IDLE)
        return;
    self->pointer_inside = enter_pane(self, x, y);
    const gboolean moved = fabs(before.x - self->pointer.x) + fabs(before.y - self->pointer.y) >= 1;
    if (moved && self->cursor_shown) {
        self->cursor_shown = FALSE;
        gtk_widget_queue_draw(self->widget);
    }
    pt_canvas_input_update_pointed(self);
}

static void on_leave(GtkEventControllerMotion *controller, PtCanvasInput *self)
{
    self->pointer_inside = FALSE;
    pt_canvas_input_update_pointed(self);
}

/* A wheel zooms. Two fingers on a touchpad pan, or zoom with Ctrl. */
static gboolean on_scroll(GtkEventControllerScroll *scroll, double dx, double dy,
                          PtCanvasInput *self)
{
    GtkEventController *controller = GTK_EVENT_CONTROLLER(scroll);
    GdkDevice *device = gtk_event_controller_get_current_event_device(controller);
    const gboolean in_pixels =
        gtk_event_controller_scroll_get_unit(scroll) == GDK_SCROLL_UNIT_SURFACE;
    const gboolean touchpad =
        in_pixels || (device && gdk_device_get_source(device) == GDK_SOURCE_TOUCHPAD);
    const double pixels = in_pixels ? 1 : PIXELS_PER_NOTCH;
    if (!touchpad && is_held(controller, GDK_SHIFT_MASK))
        pt_canvas_input_pan(self, -(dx + dy) * pixels, 0);
    else if (is_held(controller, GDK_CONTROL_MASK) || (!touchpad && dx == 0))
        pt_canvas_input_zoom(self, self->pointer,
                             pow(ZOOM_PER_NOTCH, -dy * pixels / PIXELS_PER_NOTCH));
    else
        pt_canvas_input_pan(self, -dx * pixels, -dy * pixels);
    return TRUE;
}

static void on_pinch_begin(GtkGesture *gesture, GdkEventSequence *sequence, PtCanvasInput *self)
{
    pt_canvas_input_finish_gesture(
        self, FALSE); /* on a touch screen the first finger has begun to paint */
    self->pinch_scale = 1;
}

static void on_pinch(GtkGestureZoom *gesture, double scale, PtCanvasInput *self)
{
    PtPoint centre;
    const gboolean centred =
        gtk_gesture_get_bounding_box_center(GTK_GESTURE(gesture), &centre.x, &centre.y);
    pt_canvas_input_zoom(self, centred ? to_pane(self, centre) : self->pointer,
                         scale / self->pinch_scale);
    self->pinch_scale = scale;
}

static void on_workspace_changed(PtCanvasInput *self)
{
    self->cursor_shown &= get_grid(self) != NULL;
}

static gpointer add_controller(PtCanvasInput *self, gpointer controller)
{
    gtk_widget_add_controller(self->widget, controller);
    return controller;
}

PtCanvasInput *pt_canvas_input_new(GtkWidget *widget, PtWorkspace *workspace)
{
    PtCanvasInput *self = g_new(PtCanvasInput, 1);
    *self = (PtCanvasInput){.widget = widget, .workspace = workspace};

    g_signal_connect_swapped(workspace, "changed", G_CALLBACK(on_workspace_changed), self);

    GtkGesture *drag = add_controller(self, gtk_gesture_drag_new());
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(drag), 0);
    g_signal_connect(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
    g_signal_connect(drag, "drag-update", G_CALLBACK(on_drag_update), self);
    g_signal_connect(drag, "drag-end", G_CALLBACK(on_drag_end), self);
    GtkEventController *motion = add_controller(self, gtk_event_controller_motion_new());
    /* Not "enter", which also comes while sizes are handed out, when no label may change. */
    g_signal_connect(motion, "motion", G_CALLBACK(on_motion), self);
    g_signal_connect(motion, "leave", G_CALLBACK(on_leave), self);
    g_signal_connect(add_controller(self, gtk_event_controller_scroll_new(
                                              GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES)),
                     "scroll", G_CALLBACK(on_scroll), self);
    GtkGesture *pinch = add_controller(self, gtk_gesture_zoom_new());
    g_signal_connect(pinch, "begin", G_CALLBACK(on_pinch_begin), self);
    g_signal_connect(pinch, "scale-changed", G_CALLBACK(on_pinch), self);
    pt_canvas_input_add_keys(self);
    return self;
}

void pt_canvas_input_free(PtCanvasInput *self)
{
    g_signal_handlers_disconnect_by_data(self->workspace, self);
    g_free(self);
}

PtPlace pt_canvas_input_get_cursor(const PtCanvasInput *self)
{
    return self->cursor_shown ? pt_grid_get_place(get_grid(self), self->cursor) : PT_NO_PLACE;
}

GArray *pt_canvas_input_get_brush(const PtCanvasInput *self)
{
    const PtTools *tools = pt_workspace_get_tools(self->workspace);
    const PtPlace pointed = pt_workspace_get_view(self->workspace)->pointed;
    if (!get_grid(self) || pointed == PT_NO_PLACE || self->mode != IDLE || only_looks(self) ||
        pt_canvas_input_find_marker(self) != PT_MARKER_NONE || find_grip(self).kind != PT_GRIP_NONE)
        return NULL;
    const gboolean has_width = tools->tool >= PT_TOOL_WALL && tools->tool <= PT_TOOL_LINE;
    const PtCell cell = pt_grid_get_cell(get_grid(self), pointed);
    GArray *shape = pt_shape_new();
    pt_shape_add_line(shape, get_grid(self), cell, cell, has_width ? tools->brush : 1);
    return shape;
}
