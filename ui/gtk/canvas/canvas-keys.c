#include "ui/gtk/canvas/canvas-input-private.h"
#include "ui/gtk/window/graph-actions.h"
#include "ui/gtk/window/workspace-teaching.h"

#define PIXELS_PER_PAN_KEY 80.0

/* Shows the cursor where the pointer is, or else on the start. Returns whether it was hidden. */
static gboolean show_cursor(PtCanvasInput *self)
{
    const PtGrid *grid = get_grid(self);
    if (self->cursor_shown && pt_grid_contains(grid, self->cursor))
        return FALSE;
    PtPlace place = pt_workspace_get_view(self->workspace)->pointed;
    place = place != PT_NO_PLACE ? place : get_document(self)->start;
    self->cursor = pt_grid_get_cell(grid, place != PT_NO_PLACE ? place : 0);
    self->cursor_shown = TRUE;
    gtk_widget_queue_draw(self->widget);
    return TRUE;
}

static void move_cursor(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    PtCanvasInput *self = data;
    if (self->mode == POINTER_STROKE || self->mode == GRAPH_STROKE || self->mode == LEVEL_STROKE ||
        (self->mode == AGENT_STROKE && !self->cursor_shown))
        return;
    PtCell step;
    g_variant_get(parameter, "(ii)", &step.x, &step.y);
    gtk_widget_grab_focus(self->widget);
    if (is_on_level(self)) {
        pt_level_nudge(self->workspace, step);
        return;
    }
    if (!get_grid(self)) {
        pt_graph_select_towards(self->workspace, (PtPoint){step.x, step.y});
        return;
    }
    show_cursor(self);
    const PtGrid *grid = get_grid(self);
    self->cursor = (PtCell){CLAMP(self->cursor.x + step.x, 0, grid->width - 1),
                            CLAMP(self->cursor.y + step.y, 0, grid->height - 1)};
    if (pt_camera_reveal(get_camera(self), pt_grid_get_centre(grid, self->cursor)))
        pt_canvas_input_camera_moved(self);
    if (self->mode == KEYBOARD_STROKE)
        pt_grid_stroke_move(&self->stroke, self->cursor, FALSE);
    else if (self->mode == AGENT_STROKE)
        pt_agent_stroke_move(&self->agent_stroke, pt_canvas_input_get_pointed_place(self));
    pt_canvas_input_update_pointed(self);
}

/* On the one selected node, with a tool that places agents. */
static gboolean place_on_selection(PtCanvasInput *self)
{
    const GArray *selected = pt_workspace_get_view(self->workspace)->selection.nodes;
    if (selected->len != 1 || !pt_tool_places_agents(pt_workspace_get_tools(self->workspace)->tool))
        return FALSE;
    pt_agent_stroke_begin(self->workspace, (PtGrip){PT_GRIP_NONE, PT_NO_AGENT, PT_NO_AGENT},
                          g_array_index(selected, PtPlace, 0), FALSE);
    pt_workspace_end_stroke(self->workspace);
    return TRUE;
}

static void guess(PtCanvasInput *self)
{
    const GArray *selected = pt_workspace_get_view(self->workspace)->selection.nodes;
    if (get_grid(self) && !show_cursor(self))
        pt_workspace_guess(self->workspace, pt_canvas_input_get_pointed_place(self));
    else if (selected->len == 1)
        pt_workspace_guess(self->workspace, pt_places_get(selected, 0));
}

/* Like a click. What needs a drag stays in hand until the next press; `hold` asks for that. */
static void press(PtCanvasInput *self, gboolean hold, gboolean erase)
{
    if (pt_workspace_get_view(self->workspace)->predicting) {
        if (!erase)
            guess(self);
        return;
    }
    if (only_looks(self) || ((self->mode == KEYBOARD_STROKE || self->mode == AGENT_STROKE) &&
                             pt_workspace_is_in_stroke(self->workspace))) {
        pt_canvas_input_finish_gesture(self, TRUE);
        return;
    }
    pt_canvas_input_finish_gesture(self, TRUE);
    if (is_on_level(self)) {
        (erase ? pt_level_remove_selected : pt_level_use_tool)(self->workspace);
        return;
    }
    if (!get_grid(self)) {
        if (erase)
            pt_graph_delete_selection(self->workspace);
        else if (!place_on_selection(self))
            pt_canvas_input_edit_selection(self);
        return;
    }
    if (show_cursor(self)) {
        pt_canvas_input_update_pointed(self);
        return;
    }
    if (pt_canvas_input_press_among_agents(self, erase, hold)) {
        if (self->mode == AGENT_STROKE && self->agent_stroke.grip.kind == PT_GRIP_NONE && !hold)
            pt_canvas_input_finish_gesture(self, TRUE);
        return;
    }
    const int marker = erase ? PT_MARKER_NONE : pt_canvas_input_find_marker(self);
    const PtTool tool = pt_workspace_get_tools(self->workspace)->tool;
    if (tool == PT_TOOL_MOVE && marker == PT_MARKER_NONE && !erase)
        return;
    self->mode = KEYBOARD_STROKE;
    self->stroke = pt_grid_stroke_begin(self->workspace, self->cursor, marker, erase);
    if (erase ||
        !(hold || marker != PT_MARKER_NONE || tool == PT_TOOL_LINE || tool == PT_TOOL_RECTANGLE))
        pt_canvas_input_finish_gesture(self, TRUE);
}

static gboolean on_key(GtkEventControllerKey *controller, guint key, guint code,
                       GdkModifierType state, PtCanvasInput *self)
{
    switch (key) {
    case GDK_KEY_Return:
    case GDK_KEY_KP_Enter:
        press(self, (state & GDK_SHIFT_MASK) != 0, FALSE);
        return TRUE;
    case GDK_KEY_Delete:
    case GDK_KEY_BackSpace:
        press(self, FALSE, TRUE);
        return TRUE;
    case GDK_KEY_Escape:
        self->cursor_shown &= self->mode != IDLE;
        if (pt_workspace_get_view(self->workspace)->mode == PT_MODE_REPLAN)
            pt_workspace_set_mode(self->workspace, PT_MODE_AGENTS);
        else
            pt_workspace_follow(self->workspace, PT_NO_AGENT, PT_NO_AGENT);
        pt_workspace_get_view(self->workspace)->level.selected = 0;
        pt_workspace_get_view(self->workspace)->level.n_asked = 0;
        pt_workspace_choose(self->workspace, PT_NO_PLACE);
        pt_workspace_select(self->workspace, PT_NO_PLACE, PT_NO_INDEX);
        pt_canvas_input_finish_gesture(self, FALSE);
        gtk_widget_queue_draw(self->widget);
        return TRUE;
    default:
        return FALSE;
    }
}

/* What a key acts on: the place pointed at, or else the one selected node. */
static PtPlace get_keyed_place(const PtCanvasInput *self)
{
    const PtView *view = pt_workspace_get_view(self->workspace);
    const GArray *selected = view->selection.nodes;
    if (is_on_level(self) && self->pointer_inside)
        return pt_level_pick_node(self->workspace, get_point(self), TRUE);
    return view->pointed == PT_NO_PLACE && selected->len == 1 ? g_array_index(selected, PtPlace, 0)
                                                              : view->pointed;
}

static void put_marker(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    PtCanvasInput *self = data;
    pt_canvas_input_finish_gesture(self, TRUE);
    const int marker = g_variant_get_int32(parameter);
    const gboolean among_agents = pt_workspace_get_view(self->workspace)->mode == PT_MODE_AGENTS;
    if (only_looks(self) ||
        (among_agents &&
         (pt_agent_put(self->workspace, marker == PT_MARKER_START ? PT_GRIP_BODY : PT_GRIP_GOAL,
                       get_keyed_place(self)) ||
          marker == PT_MARKER_START)))
        return;
    pt_workspace_edit(self->workspace,
                      pt_marker_move(get_document(self), marker, get_keyed_place(self)));
}

static void toggle_goal(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    PtCanvasInput *self = data;
    pt_canvas_input_finish_gesture(self, TRUE);
    const PtPlace place = get_keyed_place(self);
    if (place != PT_NO_PLACE && !only_looks(self) &&
        !pt_world_is_blocked(get_document(self)->world, place))
        pt_workspace_edit(self->workspace, pt_command_toggle_goal(get_document(self), place));
}

static void show_history(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    PtCanvasInput *self = data;
    if (pt_workspace_get_view(self->workspace)->mode == PT_MODE_AGENTS)
        pt_canvas_input_choose_pointed(self);
    else if (pt_mode_shows_searches(pt_workspace_get_view(self->workspace)->mode))
        pt_workspace_choose(self->workspace, get_keyed_place(self));
}

/* Or to whatever stands in for the canvas. */
static void focus(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    GtkWidget *stages = gtk_widget_get_parent(((PtCanvasInput *)data)->widget);
    gtk_widget_grab_focus(gtk_stack_get_visible_child(GTK_STACK(stages)));
}

static void pan_by_key(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    PtCell step;
    g_variant_get(parameter, "(ii)", &step.x, &step.y);
    pt_canvas_input_pan(data, -step.x * PIXELS_PER_PAN_KEY, -step.y * PIXELS_PER_PAN_KEY);
}

static void zoom_by_key(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    PtCanvasInput *self = data;
    const PtCamera *camera = get_camera(self);
    PtPoint pixel = {camera->width / 2.0, camera->height / 2.0};
    if (self->cursor_shown)
        pixel = pt_camera_to_view(camera, pt_grid_get_centre(get_grid(self), self->cursor));
    else if (self->pointer_inside)
        pixel = self->pointer;
    pt_canvas_input_zoom(self, pixel, pow(G_SQRT2, g_variant_get_int32(parameter)));
}

static void fit(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    PtCanvasInput *self = data;
    pt_workspace_get_view(self->workspace)->fitted = TRUE;
    pt_workspace_changed(self->workspace, PT_CHANGED_VIEW);
    pt_canvas_input_update_pointed(self);
}

void pt_canvas_input_add_keys(PtCanvasInput *self)
{
    static const GActionEntry entries[] = {
        {"move-cursor", move_cursor, "(ii)"},
        {"put-marker", put_marker, "i"},
        {"toggle-goal", toggle_goal},
        {"history", show_history},
        {"pan", pan_by_key, "(ii)"},
        {"zoom", zoom_by_key, "i"},
        {"fit", fit},
        {"focus", focus},
    };
    GtkEventController *controller = gtk_event_controller_key_new();
    gtk_widget_add_controller(self->widget, controller);
    g_signal_connect(controller, "key-pressed", G_CALLBACK(on_key), self);

    /* On the window, so that its buttons and shortcuts reach them wherever the focus is. */
    g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
    g_action_map_add_action_entries(G_ACTION_MAP(actions), entries, G_N_ELEMENTS(entries), self);
    gtk_widget_insert_action_group(GTK_WIDGET(gtk_widget_get_root(self->widget)), "canvas",
                                   G_ACTION_GROUP(actions));
}
