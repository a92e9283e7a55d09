/* Editing and moving around the canvas without a pointer. */
#include "core/world/grid/compass.h"
#include "ui/editor/editor-private.h"
#include "ui/editor/gestures.h"

#define PIXELS_PER_PAN 80.0

static const PtName direction_names[] = {[PT_NORTH] = {"up"},
                                         [PT_EAST] = {"right"},
                                         [PT_SOUTH] = {"down"},
                                         [PT_WEST] = {"left"},
                                         {NULL}};

/* Whether a stroke is waiting for the key that ends it. */
static gboolean holds_stroke(const PtEditor *self)
{
    return self->in_stroke && self->gestures.current != PT_GESTURE_NONE &&
           self->gestures.by_keyboard;
}

static void move_cursor(PtEditor *self, int direction)
{
    const PtWorldTools *kind = pt_world_get_tools(self->document->world);
    if (!kind->move_cursor || (self->in_stroke && !holds_stroke(self)))
        return;
    pt_editor_request(self, PT_REQUEST_FOCUS_CANVAS, NULL);
    kind->move_cursor(self, pt_direction_offsets[direction]);
}

PtPlace pt_editor_get_keyed_place(PtEditor *self)
{
    const PtWorld *world = self->document->world;
    const GArray *selected = self->display.selection.nodes;
    if (pt_world_has(world, PT_WORLD_BAKED) && self->gestures.has_pointer)
        return pt_world_get_tools(world)->pick(self, pt_editor_get_target(self), TRUE);
    return self->display.pointed == PT_NO_PLACE && selected->len == 1 ? pt_places_get(selected, 0)
                                                                      : self->display.pointed;
}

static void guess(PtEditor *self)
{
    const GArray *selected = self->display.selection.nodes;
    if (pt_world_has(self->document->world, PT_WORLD_CELLS) && !pt_editor_show_cursor(self))
        pt_editor_guess(self, self->gestures.cursor);
    else if (selected->len == 1)
        pt_editor_guess(self, pt_places_get(selected, 0));
}

typedef enum {
    USE,
    HOLD,
    ERASE
} Use;

/* Like a click. What needs a drag stays in hand until the next press; HOLD asks for that. */
static void use_tool(PtEditor *self, int use)
{
    const PtWorldTools *kind = pt_world_get_tools(self->document->world);
    if (self->quiz.active && use != ERASE)
        guess(self);
    else if (use != ERASE && pt_tool_has(self->tools.tool, PT_TOOL_PLACES_MARKER) &&
             !pt_editor_only_looks(self)) {
        if (!pt_world_has(self->document->world, PT_WORLD_CELLS) || !pt_editor_show_cursor(self))
            pt_editor_put_marker(self, self->tools.tool == PT_TOOL_START ? PT_MARKER_START : 0);
        return;
    }
    const gboolean only_ends = pt_editor_only_looks(self) || holds_stroke(self);
    pt_editor_finish_gesture(self);
    if (only_ends || !kind->use_tool)
        return;
    self->gestures.by_keyboard = TRUE;
    kind->use_tool(self, use == HOLD, use == ERASE);
}

static void escape(PtEditor *self)
{
    if (!holds_stroke(self))
        self->gestures.cursor = PT_NO_PLACE;
    if (self->agents.planning)
        pt_editor_set_view(self, PT_VIEW_AGENTS);
    else
        pt_editor_follow(self, PT_NO_AGENT, PT_NO_AGENT);
    self->display.platformer.selected = self->display.platformer.n_asked = 0;
    pt_editor_choose(self, PT_NO_PLACE);
    pt_editor_select(self, PT_NO_PLACE, PT_NO_INDEX);
    pt_editor_cancel_gesture(self);
}

static gboolean can_edit(const PtEditor *self)
{
    return !pt_editor_only_looks(self);
}

void pt_editor_put_marker(PtEditor *self, int marker)
{
    const gboolean is_start = marker == PT_MARKER_START;
    pt_editor_finish_gesture(self);
    const PtPlace place = pt_editor_get_keyed_place(self);
    /* Agents have no shared start. */
    if (self->display.shown == PT_VIEW_AGENTS &&
        (pt_agent_put(self, is_start ? PT_GRIP_BODY : PT_GRIP_GOAL, place) || is_start))
        return;
    pt_editor_edit(self, pt_marker_move(self->document, marker, place));
}

static void toggle_goal(PtEditor *self)
{
    pt_editor_finish_gesture(self);
    const PtPlace place = pt_editor_get_keyed_place(self);
    if (place != PT_NO_PLACE && !pt_world_is_blocked(self->document->world, place))
        pt_editor_edit(self, pt_command_toggle_goal(self->document, place));
}

static void show_history(PtEditor *self)
{
    if (self->display.shown == PT_VIEW_AGENTS || pt_editor_shows_game(self))
        pt_editor_choose_pointed(self);
    else if (pt_display_shows_searches(&self->display))
        pt_editor_choose(self, pt_editor_get_keyed_place(self));
}

static void pan(PtEditor *self, int direction)
{
    const PtCell step = pt_direction_offsets[direction];
    pt_editor_begin_glide(self);
    pt_editor_pan(self, -step.x * PIXELS_PER_PAN, -step.y * PIXELS_PER_PAN);
}

static void zoom(PtEditor *self, int direction)
{
    const PtCamera *camera = &self->display.camera;
    const gboolean has_target = self->gestures.cursor != PT_NO_PLACE || self->gestures.has_pointer;
    const PtPoint pixel =
        pt_camera_to_view(camera, has_target ? pt_editor_get_target(self) : camera->centre);
    const PtPoint origin = pt_panes_get_origin(&self->display.panes, self->display.pointed_pane);
    pt_editor_begin_glide(self);
    pt_editor_zoom(self, &(PtPoint){origin.x + pixel.x, origin.y + pixel.y},
                   pow(G_SQRT2, direction));
}

static void fit(PtEditor *self)
{
    pt_editor_begin_glide(self);
    self->display.fitted = TRUE;
    pt_editor_refit(self);
    pt_editor_notify(self, PT_CHANGED_VIEW);
    pt_editor_update_pointed(self);
}

const PtEditorAction pt_keyboard_actions[] = {
    {"move-cursor", .choose = move_cursor, .choices = direction_names},
    {"use-tool", .choose = use_tool, .value = USE},
    {"hold-tool", .choose = use_tool, .value = HOLD},
    {"erase", .choose = use_tool, .value = ERASE},
    {"escape", escape},
    {"put-start", .is_enabled = can_edit, .choose = pt_editor_put_marker, .value = PT_MARKER_START},
    {"put-goal", .is_enabled = can_edit, .choose = pt_editor_put_marker, .value = 0},
    {"toggle-goal", toggle_goal, can_edit},
    {"history", show_history},
    {"pan", .choose = pan, .choices = direction_names},
    {"zoom-in", .choose = zoom, .value = 1},
    {"zoom-out", .choose = zoom, .value = -1},
    {"fit", fit},
    {NULL},
};
