#include "ui/editor/gestures.h"

#include "core/world/grid/shapes.h"
#include "ui/editor/editor-private.h"

#define CLICK_SLOP 4 /* pixels that the pointer may move in a click */

static const PtWorldTools *get_kind(const PtEditor *self)
{
    return pt_world_get_tools(self->document->world);
}

gboolean pt_editor_only_looks(const PtEditor *self)
{
    return self->agents.planning || self->quiz.active || pt_editor_shows_game(self);
}

static PtPoint to_pane(const PtEditor *self, PtPoint at)
{
    const PtPoint origin = pt_panes_get_origin(&self->display.panes, self->display.pointed_pane);
    return (PtPoint){at.x - origin.x, at.y - origin.y};
}

static void enter_pane(PtEditor *self, PtPoint at)
{
    const int pane = pt_panes_find(&self->display.panes, at);
    /* The panes are arranged again only with the next frame, so there may be too many. */
    self->display.pointed_pane = MIN((guint)MAX(pane, 0), self->evaluation->n_panes - 1);
    self->gestures.pointer = to_pane(self, at);
    self->gestures.has_pointer = pane >= 0;
}

PtPoint pt_editor_get_target(const PtEditor *self)
{
    if (self->gestures.cursor != PT_NO_PLACE)
        return pt_world_get_position(self->document->world, self->gestures.cursor);
    return pt_camera_to_world(&self->display.camera, self->gestures.pointer);
}

static PtPlace pick(PtEditor *self)
{
    const gboolean nearest =
        self->gestures.current == PT_GESTURE_AGENT ||
        pt_tool_has(self->tools.tool, PT_TOOL_PLACES_AGENTS | PT_TOOL_PLACES_MARKER);
    return get_kind(self)->pick(self, pt_editor_get_target(self), nearest);
}

static PtGrip find_grip(PtEditor *self)
{
    return pt_grip_find(self, pt_camera_to_view(&self->display.camera, pt_editor_get_target(self)));
}

int pt_editor_find_marker(PtEditor *self)
{
    return pt_editor_only_looks(self)
               ? PT_MARKER_NONE
               : get_kind(self)->find_marker(self, pt_editor_get_target(self));
}

static gboolean can_pick_up(PtEditor *self)
{
    return pt_editor_find_marker(self) != PT_MARKER_NONE || find_grip(self).kind != PT_GRIP_NONE;
}

/* An undo ends a stroke under the pointer, and a paste may even bring another kind of world. */
static PtGesture get_gesture(PtEditor *self)
{
    if (self->gestures.current != PT_GESTURE_PAN &&
        self->gestures.current != PT_GESTURE_UNDECIDED && !self->in_stroke)
        self->gestures.current = PT_GESTURE_NONE;
    return self->gestures.current;
}

const char *pt_editor_get_pointer_shape(PtEditor *self)
{
    const PtWorldTools *kind = get_kind(self);
    if (self->quiz.active)
        return "pointer";
    switch (get_gesture(self)) {
    case PT_GESTURE_PAN:
    case PT_GESTURE_AGENT:
    case PT_GESTURE_MARKER:
        return "grabbing";
    case PT_GESTURE_STROKE:
        if (kind->get_pointer_shape)
            return kind->get_pointer_shape(self, self->gestures.stroke, pt_editor_get_target(self));
        return self->gestures.holds_marker ? "grabbing" : "crosshair";
    case PT_GESTURE_NONE:
    case PT_GESTURE_UNDECIDED:
        break;
    }
    if (pt_editor_only_looks(self) || find_grip(self).kind != PT_GRIP_NONE)
        return "grab";
    if (kind->get_pointer_shape && !pt_tool_has(self->tools.tool, PT_TOOL_PLACES_MARKER))
        return kind->get_pointer_shape(self, NULL, pt_editor_get_target(self));
    return self->tools.tool == PT_TOOL_MOVE || can_pick_up(self) ? "grab" : "crosshair";
}

const GArray *pt_editor_get_brush(PtEditor *self)
{
    PtGestures *gestures = &self->gestures;
    g_clear_pointer(&gestures->brush, g_array_unref);
    if (!get_kind(self)->add_brush || self->display.pointed == PT_NO_PLACE ||
        get_gesture(self) != PT_GESTURE_NONE || pt_editor_only_looks(self) || can_pick_up(self))
        return NULL;
    gestures->brush = pt_shape_new();
    get_kind(self)->add_brush(self, self->display.pointed, gestures->brush);
    return gestures->brush;
}

void pt_editor_update_pointed(PtEditor *self)
{
    PtDisplay *display = &self->display;
    const PtPlace place = self->gestures.cursor != PT_NO_PLACE || self->gestures.has_pointer
                              ? pick(self)
                              : PT_NO_PLACE;
    display->platformer.has_pointer = self->gestures.has_pointer;
    display->platformer.pointer = pt_flip(pt_editor_get_target(self));
    /* Buckets and a half-asked link are drawn to the pointer itself. */
    const gboolean follows_pointer =
        pt_world_has(self->document->world, PT_WORLD_BAKED) &&
        (display->appearance.buckets || display->platformer.n_asked == 1);
    if (place != display->pointed || follows_pointer) {
        display->pointed = place;
        pt_editor_notify(self, PT_CHANGED_POINTER);
    }
}

static void announce_camera(PtEditor *self)
{
    self->display.fitted = FALSE;
    pt_editor_notify(self, PT_CHANGED_VIEW);
    pt_editor_update_pointed(self);
}

void pt_editor_pan(PtEditor *self, double dx, double dy)
{
    pt_camera_pan(&self->display.camera, pt_world_get_bounds(self->document->world), dx, dy);
    announce_camera(self);
}

void pt_editor_zoom(PtEditor *self, const PtPoint *at, double factor)
{
    if (!at)
        pt_editor_begin_glide(self);
    pt_camera_zoom_at(&self->display.camera, pt_world_get_bounds(self->document->world),
                      at ? to_pane(self, *at) : self->gestures.pointer, factor);
    announce_camera(self);
}

void pt_editor_begin_gesture(PtEditor *self, PtPress press)
{
    PtGestures *gestures = &self->gestures;
    if (gestures->kind != get_kind(self)) {
        gestures->kind = get_kind(self);
        g_free(gestures->stroke);
        gestures->stroke = g_malloc0(gestures->kind->stroke_size);
    }
    press.point = pt_editor_get_target(self);
    press.marker = press.erases ? PT_MARKER_NONE : pt_editor_find_marker(self);
    gestures->holds_marker = press.marker != PT_MARKER_NONE;
    gestures->current = gestures->kind->begin(self, gestures->stroke, &press);
}

static void place_marker(PtEditor *self)
{
    pt_editor_extend_stroke(
        self, pt_marker_move(self->document,
                             self->tools.tool == PT_TOOL_START ? PT_MARKER_START : 0, pick(self)));
}

/* With Shift, the Goal tool adds a goal or takes one away. */
static void begin_placing_marker(PtEditor *self, gboolean shift)
{
    if (shift && self->tools.tool == PT_TOOL_GOAL) {
        pt_editor_activate(self, "toggle-goal", NULL);
        return;
    }
    pt_editor_begin_stroke(self);
    self->gestures.current = PT_GESTURE_MARKER;
    place_marker(self);
}

void pt_editor_move_gesture(PtEditor *self, gboolean shift)
{
    if (get_gesture(self) == PT_GESTURE_STROKE)
        self->gestures.kind->move(self->gestures.stroke, pt_editor_get_target(self), shift);
    else if (get_gesture(self) == PT_GESTURE_AGENT)
        pt_agent_stroke_move(&self->gestures.agent_stroke, pick(self));
    else if (get_gesture(self) == PT_GESTURE_MARKER)
        place_marker(self);
    pt_editor_update_pointed(self);
}

/* Returns whether the gesture has changed nothing, and so can count as a click. */
gboolean pt_editor_finish_gesture(PtEditor *self)
{
    const PtGesture gesture = get_gesture(self);
    gboolean is_unused = gesture == PT_GESTURE_PAN;
    self->gestures.current = PT_GESTURE_NONE;
    if (gesture == PT_GESTURE_STROKE)
        is_unused = !self->gestures.kind->end(self->gestures.stroke);
    else if (gesture == PT_GESTURE_AGENT || gesture == PT_GESTURE_MARKER)
        pt_editor_end_stroke(self);
    pt_editor_update_pointed(self);
    return is_unused;
}

void pt_editor_cancel_gesture(PtEditor *self)
{
    const PtGesture gesture = get_gesture(self);
    if (gesture == PT_GESTURE_STROKE || gesture == PT_GESTURE_AGENT ||
        gesture == PT_GESTURE_MARKER) {
        pt_editor_rewind_stroke(self);
        pt_editor_end_stroke(self);
    }
    pt_editor_finish_gesture(self);
}

void pt_editor_choose_pointed(PtEditor *self)
{
    PtDisplay *display = &self->display;
    if (display->panes.count > 1)
        display->pane = display->pointed_pane;
    if (self->quiz.active)
        pt_editor_guess(self, display->pointed);
    else if (pt_editor_shows_game(self) && display->pointed != PT_NO_PLACE)
        pt_editor_activate(self, "open-map",
                           pt_game_get_map(self->game.game, display->pointed)->name);
    else if (display->shown == PT_VIEW_AGENTS)
        pt_editor_follow(self, find_grip(self).agent, find_grip(self).member);
    else if (pt_display_shows_searches(display))
        pt_editor_choose(self, display->pointed);
}

gboolean pt_editor_press_among_agents(PtEditor *self, gboolean erases, gboolean aims)
{
    const PtGrip grip = find_grip(self);
    if (erases || self->tools.tool == PT_TOOL_ERASE)
        return pt_grip_erase(self, grip);
    if (grip.kind == PT_GRIP_NONE && (!pt_tool_has(self->tools.tool, PT_TOOL_PLACES_AGENTS) ||
                                      pt_editor_find_marker(self) != PT_MARKER_NONE))
        return FALSE;
    self->display.pane = self->display.pointed_pane;
    self->gestures.current = PT_GESTURE_AGENT;
    self->gestures.agent_stroke = pt_agent_stroke_begin(self, grip, pick(self), aims);
    return TRUE;
}

gboolean pt_editor_show_cursor(PtEditor *self)
{
    if (self->gestures.cursor != PT_NO_PLACE)
        return FALSE;
    const PtPlace place =
        self->display.pointed != PT_NO_PLACE ? self->display.pointed : self->document->start;
    self->gestures.cursor = place != PT_NO_PLACE ? place : 0;
    pt_editor_notify(self, PT_CHANGED_POINTER);
    pt_editor_update_pointed(self);
    return TRUE;
}

static void hide_cursor(PtEditor *self)
{
    if (self->gestures.cursor == PT_NO_PLACE)
        return;
    self->gestures.cursor = PT_NO_PLACE;
    pt_editor_notify(self, PT_CHANGED_POINTER);
}

void pt_editor_press(PtEditor *self, const PtPointerEvent *event)
{
    PtGestures *gestures = &self->gestures;
    pt_editor_finish_gesture(self);
    pt_editor_commit(self);
    hide_cursor(self);
    enter_pane(self, event->at);
    gestures->pressed_at = event->at;
    gestures->by_keyboard = FALSE;
    if (!gestures->has_pointer)
        return;
    pt_editor_update_pointed(self);

    const gboolean is_primary = event->button == PT_BUTTON_PRIMARY;
    if (is_primary && event->control)
        pt_editor_choose_pointed(self);
    else if (event->button == PT_BUTTON_SECONDARY)
        gestures->current = PT_GESTURE_UNDECIDED;
    else if (event->button == PT_BUTTON_MIDDLE || pt_editor_only_looks(self) ||
             (is_primary && self->tools.tool == PT_TOOL_MOVE && !can_pick_up(self)))
        gestures->current = PT_GESTURE_PAN;
    else if (pt_tool_has(self->tools.tool, PT_TOOL_PLACES_MARKER) && !can_pick_up(self))
        begin_placing_marker(self, event->shift);
    else if (!pt_editor_press_among_agents(self, FALSE, event->shift))
        pt_editor_begin_gesture(
            self, (PtPress){.shift = event->shift, .double_click_ms = event->double_click_ms});
    pt_editor_update_pointed(self);
}

static gboolean is_click(const PtEditor *self, const PtPointerEvent *event)
{
    return pt_point_distance(event->at, self->gestures.pressed_at) < CLICK_SLOP;
}

void pt_editor_drag(PtEditor *self, const PtPointerEvent *event)
{
    /* Only cells are erased by a right drag: nothing else is deleted without being named. */
    if (get_gesture(self) == PT_GESTURE_UNDECIDED && !is_click(self, event)) {
        self->gestures.current = PT_GESTURE_PAN;
        if (get_kind(self)->add_brush && !pt_editor_only_looks(self))
            pt_editor_begin_gesture(self, (PtPress){.erases = TRUE});
    }
    const PtPoint before = self->gestures.pointer;
    const PtPoint now = to_pane(self, event->at);
    const PtGesture gesture = get_gesture(self);
    if (gesture == PT_GESTURE_NONE || gesture == PT_GESTURE_UNDECIDED)
        return;
    self->gestures.pointer = now;
    if (gesture == PT_GESTURE_PAN)
        pt_editor_pan(self, now.x - before.x, now.y - before.y);
    else if (gesture == PT_GESTURE_STROKE || !is_click(self, event))
        pt_editor_move_gesture(self, event->shift);
}

void pt_editor_release(PtEditor *self, const PtPointerEvent *event)
{
    /* With a moving tool, a click that moves nothing asks for a place's history. */
    const PtTool tool = self->tools.tool;
    const gboolean asks =
        (tool == PT_TOOL_MOVE || tool == PT_TOOL_SELECT || pt_editor_only_looks(self)) &&
        event->button == PT_BUTTON_PRIMARY && is_click(self, event);
    const gboolean opens_menu = get_gesture(self) == PT_GESTURE_UNDECIDED;
    if (pt_editor_finish_gesture(self) && asks &&
        !pt_editor_choose_thing_at(
            self, pt_camera_to_world(&self->display.camera, self->gestures.pointer)))
        pt_editor_choose_pointed(self);
    if (opens_menu)
        pt_editor_open_menu(self);
}

void pt_editor_hover(PtEditor *self, PtPoint at)
{
    const PtPoint before = self->gestures.pointer;
    if (get_gesture(self) != PT_GESTURE_NONE)
        return;
    enter_pane(self, at);
    /* A toolkit may repeat the last position after a relayout, which must not hide the cursor. */
    if (fabs(before.x - self->gestures.pointer.x) + fabs(before.y - self->gestures.pointer.y) >= 1)
        hide_cursor(self);
    pt_editor_update_pointed(self);
}

void pt_editor_leave(PtEditor *self)
{
    self->gestures.has_pointer = FALSE;
    pt_editor_update_pointed(self);
}

static void clear(PtEditor *self)
{
    g_clear_pointer(&self->gestures.brush, g_array_unref);
    g_clear_pointer(&self->gestures.stroke, g_free);
    self->gestures.kind = NULL;
}

const PtObserver pt_gestures_observer = {.closing = clear};
