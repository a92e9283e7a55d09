/* Forwards the pointer, the wheel and the keys to the editor. */

#include "app/web/web.h"
#include "ui/editor/gestures.h"
#include "ui/editor/shortcuts.h"
#include "ui/editor/tools/graph/graph-tools.h"

#define DOUBLE_CLICK_MS 400

static gboolean is_figure(void)
{
    return pt_web.page.kind == PT_PAGE_FIGURE;
}

static PtPoint get_point(const json_t *message)
{
    return (PtPoint){pt_message_get_number(message, "x"), pt_message_get_number(message, "y")};
}

/* Replies with the pointer's shape. */
json_t *pt_input_take_pointer(const json_t *message)
{
    static const PtButton buttons[] = {PT_BUTTON_PRIMARY, PT_BUTTON_MIDDLE, PT_BUTTON_SECONDARY};
    PtEditor *editor = pt_web.editor;
    const char *phase = pt_message_get_text(message, "phase");
    const guint button = pt_message_get_index(message, "button");
    const PtPointerEvent event = {
        get_point(message), buttons[button < G_N_ELEMENTS(buttons) ? button : 0],
        pt_message_has(message, "shift"), pt_message_has(message, "control"), DOUBLE_CLICK_MS};
    if (pt_editor_get_display(editor)->on_story) {
        if (g_str_equal(phase, "release"))
            pt_editor_activate(editor, "play", NULL);
        return json_string("pointer");
    }
    if (g_str_equal(phase, "press"))
        pt_editor_press(editor, &event);
    else if (g_str_equal(phase, "drag"))
        pt_editor_drag(editor, &event);
    else if (g_str_equal(phase, "release"))
        pt_editor_release(editor, &event);
    else if (g_str_equal(phase, "hover"))
        pt_editor_hover(editor, event.at);
    else if (g_str_equal(phase, "cancel"))
        pt_editor_cancel_gesture(editor);
    else
        pt_editor_leave(editor);
    return json_string(pt_editor_get_pointer_shape(editor));
}

json_t *pt_input_take_wheel(const json_t *message)
{
    const PtPoint at = get_point(message);
    const PtPoint shift = {pt_message_get_number(message, "dx"),
                           pt_message_get_number(message, "dy")};
    const double factor = pt_message_get_number(message, "factor");
    if (pt_editor_get_display(pt_web.editor)->on_story)
        return NULL;
    if (shift.x != 0 || shift.y != 0)
        pt_editor_pan(pt_web.editor, shift.x, shift.y);
    if (factor != 1)
        pt_editor_zoom(pt_web.editor, pt_message_has(message, "glides") ? NULL : &at, factor);
    return NULL;
}

/* The browser has other uses for these. */
static gboolean is_browsers(const char *trigger)
{
    return g_regex_match_simple("^<Control>([0-9hlnprtv]|plus|minus|equal)$|^F5$", trigger, 0, 0);
}

static const PtShortcut *find_shortcut(const PtShortcut *shortcuts, const char *trigger)
{
    for (; shortcuts->triggers; shortcuts++) {
        g_auto(GStrv) triggers = g_strsplit(shortcuts->triggers, "|", -1);
        if (g_strv_contains((const char *const *)triggers, trigger))
            return shortcuts;
    }
    return NULL;
}

static gboolean use_shortcut(const PtShortcut *shortcut)
{
    if (!shortcut || !pt_editor_offers(pt_web.editor, shortcut->action))
        return FALSE;
    if (g_str_equal(shortcut->action, "shortcuts"))
        pt_dialog_open(PT_DIALOG_SHORTCUTS);
    else if (!pt_editor_get_display(pt_web.editor)->on_story ||
             pt_action_suits_story(shortcut->action))
        pt_editor_activate(pt_web.editor, shortcut->action, shortcut->target);
    return TRUE;
}

/* A digit starts typing the selected edge's cost or node's estimate. */
static gboolean type_digit(const char *trigger)
{
    PtGraphFields fields;
    if (is_figure() || !g_ascii_isdigit(*trigger) ||
        !pt_editor_get_graph_fields(pt_web.editor, &fields))
        return FALSE;
    pt_dialog_open_fields(trigger);
    return TRUE;
}

static gboolean use_plain_key(const char *trigger)
{
    if (pt_editor_steer(pt_web.editor, trigger, TRUE) || type_digit(trigger) ||
        use_shortcut(find_shortcut(pt_plain_shortcuts, trigger)))
        return TRUE;
    for (PtTool tool = 0; tool < PT_N_TOOLS; tool++) {
        if (g_strcmp0(pt_tool_infos[tool].key, trigger) == 0)
            return use_shortcut(&(PtShortcut){trigger, "tool-by-key", trigger});
    }
    return FALSE;
}

/* Replies whether the key was used. Its "focus" is the canvas, a field that is typed into, or
 * anything else. */
json_t *pt_input_take_key(const json_t *message)
{
    const char *trigger = pt_message_get_text(message, "trigger");
    const char *focus = pt_message_get_text(message, "focus");
    if (!pt_message_has(message, "down"))
        return json_boolean(pt_editor_steer(pt_web.editor, trigger, FALSE));
    if (is_browsers(trigger))
        return json_false();
    if (pt_editor_get_display(pt_web.editor)->on_start_page && g_str_equal(trigger, "Escape"))
        return json_boolean(use_shortcut(&(PtShortcut){trigger, "start-page"}));
    if (use_shortcut(find_shortcut(pt_window_shortcuts, trigger)))
        return json_true();
    if (g_str_equal(focus, "field") || pt_editor_get_display(pt_web.editor)->on_start_page)
        return json_false();
    return json_boolean((g_str_equal(focus, "canvas") &&
                         use_shortcut(find_shortcut(pt_canvas_shortcuts, trigger))) ||
                        use_plain_key(trigger));
}
