/* Keys that a text field wants too. They are caught before the focused widget sees them, or Space
 * would press whatever button was clicked last; but they give way to typing, to open menus, and to
 * a button that Tab has led to. */
#include "ui/editor/shortcuts.h"
#include "ui/editor/tools/platformer/platformer-tools.h"
#include "ui/gtk/common/row-list.h"
#include "ui/gtk/window/window-private.h"

static gboolean is_for_focused_widget(GtkWindow *window, const char *action)
{
    GtkWidget *focus = gtk_window_get_focus(window);
    if (pt_editor_get_display(PT_WINDOW(window)->editor)->on_start_page)
        return !g_str_equal(action, "paste");
    if (!focus)
        return FALSE;
    if (GTK_WIDGET(gtk_widget_get_native(focus)) != GTK_WIDGET(window))
        return gtk_widget_get_mapped(focus);
    if (gtk_widget_get_ancestor(focus, PT_TYPE_ROW_LIST) && g_str_has_suffix(action, "-bookmark"))
        return TRUE;
    if (PT_WINDOW(window)->has_tabbed && g_str_equal(action, "play") &&
        gtk_widget_class_get_activate_signal(GTK_WIDGET_GET_CLASS(focus)) != 0)
        return TRUE;
    /* A number has no use for a space. */
    if (gtk_widget_get_ancestor(focus, GTK_TYPE_SPIN_BUTTON))
        return !g_str_equal(action, "play");
    if (gtk_widget_has_css_class(focus, "tuner"))
        return g_str_equal(action, "forward") || g_str_equal(action, "back");
    return GTK_IS_EDITABLE(focus);
}

static gboolean activate(GtkWidget *window, GVariant *arguments, gpointer data)
{
    const PtShortcut *shortcut = data;
    g_autoptr(PtEditor) editor = pt_editor_ref(PT_WINDOW(window)->editor);
    if (is_for_focused_widget(GTK_WINDOW(window), shortcut->action) ||
        (pt_editor_get_display(editor)->on_story && !pt_action_suits_story(shortcut->action)))
        return FALSE;
    pt_editor_activate(editor, shortcut->action, shortcut->target);
    return TRUE;
}

/* A digit starts typing the selected edge's cost or node's estimate. */
static gboolean on_key(GtkEventControllerKey *controller, guint key, guint code,
                       GdkModifierType state, PtWindow *self)
{
    const gunichar character = gdk_keyval_to_unicode(key);
    self->has_tabbed |= key == GDK_KEY_Tab || key == GDK_KEY_ISO_Left_Tab;
    return character >= '0' && character <= '9' && !(state & (GDK_CONTROL_MASK | GDK_ALT_MASK)) &&
           !is_for_focused_widget(GTK_WINDOW(self), "") &&
           !pt_editor_get_display(self->editor)->on_story &&
           pt_inline_editor_open(self->inline_editor, (char[]){(char)character, '\0'});
}

static gboolean notice_clicks(PtWindow *self, GdkEvent *event)
{
    self->has_tabbed &= gdk_event_get_event_type(event) != GDK_BUTTON_PRESS;
    return FALSE;
}

static const char *name_key(guint key)
{
    const char *name = gdk_keyval_name(gdk_keyval_to_lower(key));
    return name ? name : "";
}

/* The player's keys in the Play view, and Escape while presenting. */
static gboolean on_view_key(PtWindow *self, guint key, guint code, GdkModifierType state)
{
    const PtDisplay *display = pt_editor_get_display(self->editor);
    GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(self));
    if (key == GDK_KEY_Escape && display->presenting && !GTK_IS_EDITABLE(focus) &&
        !pt_editor_is_in_stroke(self->editor)) {
        pt_editor_set_presenting(self->editor, FALSE);
        return TRUE;
    }
    const gboolean is_elsewhere =
        focus && gtk_widget_get_mapped(focus) &&
        (GTK_IS_EDITABLE(focus) || GTK_WIDGET(gtk_widget_get_native(focus)) != GTK_WIDGET(self));
    return !is_elsewhere && !(state & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SHIFT_MASK)) &&
           pt_editor_steer(self->editor, name_key(key), TRUE);
}

static void on_view_key_released(PtWindow *self, guint key)
{
    pt_editor_steer(self->editor, name_key(key), FALSE);
}

static void release_keys(PtWindow *self)
{
    if (self->editor)
        pt_editor_release_keys(self->editor);
}

static GtkEventController *capture(PtWindow *self, GtkEventController *controller)
{
    gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_CAPTURE);
    gtk_widget_add_controller(GTK_WIDGET(self), controller);
    return controller;
}

static void add_key(GtkEventController *controller, PtShortcut shortcut)
{
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(controller),
        gtk_shortcut_new(
            gtk_shortcut_trigger_parse_string(shortcut.triggers),
            gtk_callback_action_new(activate, g_memdup2(&shortcut, sizeof shortcut), g_free)));
}

void pt_window_add_keys(PtWindow *self)
{
    GtkEventController *controller = capture(self, gtk_shortcut_controller_new());
    for (const PtShortcut *shortcut = pt_plain_shortcuts; shortcut->triggers; shortcut++)
        add_key(controller, *shortcut);
    for (PtTool tool = 0; tool < PT_N_TOOLS; tool++) {
        if (pt_tool_infos[tool].key)
            add_key(controller,
                    (PtShortcut){pt_tool_infos[tool].key, "tool-by-key", pt_tool_infos[tool].key});
    }

    GtkEventController *in_studio = gtk_shortcut_controller_new();
    gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(in_studio),
                                         gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Delete, 0),
                                                          gtk_named_action_new("win.remove-cue")));
    gtk_widget_add_controller(gtk_widget_get_first_child(self->studio_panels), in_studio);
    g_signal_connect_swapped(capture(self, gtk_event_controller_legacy_new()), "event",
                             G_CALLBACK(notice_clicks), self);

    /* What is added later is asked sooner. */
    g_signal_connect(capture(self, gtk_event_controller_key_new()), "key-pressed",
                     G_CALLBACK(on_key), self);
    controller = capture(self, gtk_event_controller_key_new());
    g_signal_connect_swapped(controller, "key-pressed", G_CALLBACK(on_view_key), self);
    g_signal_connect_swapped(controller, "key-released", G_CALLBACK(on_view_key_released), self);
    g_signal_connect(self, "notify::is-active", G_CALLBACK(release_keys), NULL);
}
