/* Forwards the pointer, the touchpad and the keys on the canvas to the editor. */
#include "ui/editor/actions.h"
#include "ui/editor/gestures.h"
#include "ui/editor/shortcuts.h"
#include "ui/gtk/canvas/widgets.h"

#define ZOOM_PER_NOTCH 1.2
#define PIXELS_PER_NOTCH 40.0

typedef struct {
    GtkWidget *widget;
    PtEditor *editor;
    double pinch_scale;
} Input;

static gboolean is_held(gpointer controller, GdkModifierType modifier)
{
    return (gtk_event_controller_get_current_event_state(controller) & modifier) != 0;
}

static void show_pointer_shape(const Input *self)
{
    const char *name = pt_editor_get_pointer_shape(self->editor);
    GdkCursor *shown = gtk_widget_get_cursor(self->widget);
    if (!shown || g_strcmp0(gdk_cursor_get_name(shown), name) != 0)
        gtk_widget_set_cursor_from_name(self->widget, name);
}

static void forward_drag(const Input *self, GtkGestureDrag *drag, PtPoint offset,
                         void (*handle)(PtEditor *, const PtPointerEvent *))
{
    static const PtButton buttons[] = {[GDK_BUTTON_PRIMARY] = PT_BUTTON_PRIMARY,
                                       [GDK_BUTTON_MIDDLE] = PT_BUTTON_MIDDLE,
                                       [GDK_BUTTON_SECONDARY] = PT_BUTTON_SECONDARY};
    const guint button = gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(drag));
    if (button >= G_N_ELEMENTS(buttons))
        return;
    PtPointerEvent event = {.button = buttons[button],
                            .shift = is_held(drag, GDK_SHIFT_MASK),
                            .control = is_held(drag, GDK_CONTROL_MASK)};
    gtk_gesture_drag_get_start_point(drag, &event.at.x, &event.at.y);
    event.at = (PtPoint){event.at.x + offset.x, event.at.y + offset.y};
    g_object_get(gtk_widget_get_settings(self->widget), "gtk-double-click-time",
                 &event.double_click_ms, NULL);
    handle(self->editor, &event);
    show_pointer_shape(self);
}

static void on_drag_begin(GtkGestureDrag *drag, double x, double y, Input *self)
{
    pt_editor_commit(self->editor);
    gtk_widget_grab_focus(self->widget);
    forward_drag(self, drag, (PtPoint){0, 0}, pt_editor_press);
}

static void on_drag_update(GtkGestureDrag *drag, double dx, double dy, Input *self)
{
    forward_drag(self, drag, (PtPoint){dx, dy}, pt_editor_drag);
}

static void on_drag_end(GtkGestureDrag *drag, double dx, double dy, Input *self)
{
    forward_drag(self, drag, (PtPoint){dx, dy}, pt_editor_release);
}

static void on_motion(GtkEventControllerMotion *controller, double x, double y, Input *self)
{
    pt_editor_hover(self->editor, (PtPoint){x, y});
    show_pointer_shape(self);
}

static void on_leave(GtkEventControllerMotion *controller, Input *self)
{
    pt_editor_leave(self->editor);
}

/* A wheel zooms. Two fingers on a touchpad pan, or zoom with Ctrl. */
static gboolean on_scroll(GtkEventControllerScroll *scroll, double dx, double dy, Input *self)
{
    GdkDevice *device = gtk_event_controller_get_current_event_device(GTK_EVENT_CONTROLLER(scroll));
    const gboolean in_pixels =
        gtk_event_controller_scroll_get_unit(scroll) == GDK_SCROLL_UNIT_SURFACE;
    const gboolean touchpad =
        in_pixels || (device && gdk_device_get_source(device) == GDK_SOURCE_TOUCHPAD);
    const double pixels = in_pixels ? 1 : PIXELS_PER_NOTCH;
    if (!touchpad && is_held(scroll, GDK_SHIFT_MASK))
        pt_editor_pan(self->editor, -(dx + dy) * pixels, 0);
    else if (is_held(scroll, GDK_CONTROL_MASK) || (!touchpad && dx == 0))
        pt_editor_zoom(self->editor, NULL, pow(ZOOM_PER_NOTCH, -dy * pixels / PIXELS_PER_NOTCH));
    else
        pt_editor_pan(self->editor, -dx * pixels, -dy * pixels);
    show_pointer_shape(self);
    return TRUE;
}

/* On a touch screen the first finger has already begun to paint. */
static void on_pinch_begin(GtkGesture *gesture, GdkEventSequence *sequence, Input *self)
{
    pt_editor_cancel_gesture(self->editor);
    self->pinch_scale = 1;
}

static void on_pinch(GtkGesture *gesture, double scale, Input *self)
{
    PtPoint centre;
    const gboolean centred = gtk_gesture_get_bounding_box_center(gesture, &centre.x, &centre.y);
    pt_editor_zoom(self->editor, centred ? &centre : NULL, scale / self->pinch_scale);
    self->pinch_scale = scale;
}

static gboolean on_key(GtkEventController *controller, guint key, guint code, GdkModifierType state,
                       Input *self)
{
    /* Keys in the context menu, which is a child of the canvas, are its own. */
    if (!gtk_widget_is_focus(self->widget) &&
        gtk_widget_get_ancestor(gtk_root_get_focus(gtk_widget_get_root(self->widget)),
                                GTK_TYPE_POPOVER))
        return FALSE;
    for (const PtShortcut *shortcut = pt_canvas_shortcuts; shortcut->triggers; shortcut++) {
        g_autoptr(GtkShortcutTrigger) trigger =
            gtk_shortcut_trigger_parse_string(shortcut->triggers);
        if (gtk_shortcut_trigger_trigger(trigger,
                                         gtk_event_controller_get_current_event(controller),
                                         FALSE) == GDK_KEY_MATCH_NONE)
            continue;
        pt_editor_activate(self->editor, shortcut->action, shortcut->target);
        show_pointer_shape(self);
        return TRUE;
    }
    return FALSE;
}

static gpointer add_controller(Input *self, gpointer controller, const char *signal,
                               GCallback callback)
{
    g_signal_connect(controller, signal, callback, self);
    gtk_widget_add_controller(self->widget, controller);
    return controller;
}

void pt_canvas_forward_input(GtkWidget *canvas, PtEditor *editor)
{
    Input *self = g_memdup2(&(Input){canvas, editor}, sizeof *self);
    g_object_set_data_full(G_OBJECT(canvas), "input", self, g_free);

    GtkGestureSingle *drag =
        add_controller(self, gtk_gesture_drag_new(), "drag-begin", G_CALLBACK(on_drag_begin));
    gtk_gesture_single_set_button(drag, 0);
    g_signal_connect(drag, "drag-update", G_CALLBACK(on_drag_update), self);
    g_signal_connect(drag, "drag-end", G_CALLBACK(on_drag_end), self);

    /* Not "enter", which also comes during layout, when no label may change. */
    GtkEventController *motion =
        add_controller(self, gtk_event_controller_motion_new(), "motion", G_CALLBACK(on_motion));
    g_signal_connect(motion, "leave", G_CALLBACK(on_leave), self);

    GtkGesture *pinch =
        add_controller(self, gtk_gesture_zoom_new(), "begin", G_CALLBACK(on_pinch_begin));
    g_signal_connect(pinch, "scale-changed", G_CALLBACK(on_pinch), self);
    add_controller(self, gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES),
                   "scroll", G_CALLBACK(on_scroll));
    add_controller(self, gtk_event_controller_key_new(), "key-pressed", G_CALLBACK(on_key));
}
