/* Keys that a text field wants too. They are caught before the focused widget sees them, or Space
 * would press whatever button was clicked last; but they give way to typing, to open menus, and to
 * a button that Tab has led to. */
#include "ui/gtk/common/row-list.h"
#include "ui/gtk/window/window-private.h"

static const struct {
    const char *trigger;
    const char *action;
} keys[] = {
    {"space", "win.play"},
    {"Right", "win.forward"},
    {"Left", "win.back"},
    {"Home", "win.first"},
    {"End", "win.last"},
    {"Page_Down", "win.next-bookmark"},
    {"Page_Up", "win.previous-bookmark"},
    {"period|greater", "win.shift-speed(1)"},
    {"comma|less", "win.shift-speed(-1)"},
    {"bracketright", "win.grow-brush(1)"},
    {"bracketleft", "win.grow-brush(-1)"},
    {"plus|equal|KP_Add|<Control>plus|<Control>equal", "canvas.zoom(1)"},
    {"minus|KP_Subtract|<Control>minus", "canvas.zoom(-1)"},
    {"0|KP_0|<Control>0", "canvas.fit"},
    {"<Control>Left", "canvas.pan((-1, 0))"},
    {"<Control>Right", "canvas.pan((1, 0))"},
    {"<Control>Up", "canvas.pan((0, -1))"},
    {"<Control>Down", "canvas.pan((0, 1))"},
    {"<Shift>Left", "canvas.move-cursor((-1, 0))"},
    {"<Shift>Right", "canvas.move-cursor((1, 0))"},
    {"<Shift>Up", "canvas.move-cursor((0, -1))"},
    {"<Shift>Down", "canvas.move-cursor((0, 1))"},
    {"<Control>a", "win.select-all"},
    {"<Control>c", "win.copy"},
    {"<Control>x", "win.cut"},
    {"<Control>v", "win.paste"},
    {"F2", "win.edit-selection"},
    {"s", "canvas.put-marker(-1)"},
    {"g", "canvas.put-marker(0)"},
    {"<Shift>g", "canvas.toggle-goal"},
    {"h", "canvas.history"},
    {"n", "win.by-neighbour"},
};

static gboolean is_for_focused_widget(GtkWindow *window, const char *action)
{
    GtkWidget *focus = gtk_window_get_focus(window);
    if (pt_window_is_on_start_page(PT_WINDOW(window)))
        return TRUE;
    if (!focus)
        return FALSE;
    if (GTK_WIDGET(gtk_widget_get_native(focus)) != GTK_WIDGET(window))
        return gtk_widget_get_mapped(focus);
    if (gtk_widget_get_ancestor(focus, PT_TYPE_ROW_LIST) && g_str_has_suffix(action, "-bookmark"))
        return TRUE;
    if (PT_WINDOW(window)->has_tabbed && g_str_equal(action, "win.play") &&
        gtk_widget_class_get_activate_signal(GTK_WIDGET_GET_CLASS(focus)) != 0)
        return TRUE;
    /* A number has no use for a space. */
    if (gtk_widget_get_ancestor(focus, GTK_TYPE_SPIN_BUTTON))
        return !g_str_equal(action, "win.play");
    if (gtk_widget_has_css_class(focus, "tuner"))
        return g_str_equal(action, "win.forward") || g_str_equal(action, "win.back");
    return GTK_IS_EDITABLE(focus);
}

static gboolean is_for_story(const char *action)
{
    return g_strv_contains((const char *const[]){"win.play", "win.forward", "win.back", "win.first",
                                                 "win.last", "win.next-bookmark",
                                                 "win.previous-bookmark", NULL},
                           action);
}

static gboolean activate(GtkWidget *window, GVariant *arguments, gpointer detailed_action)
{
    if (is_for_focused_widget(GTK_WINDOW(window), detailed_action))
        return FALSE;
    /* The canvas is out of sight. */
    if (pt_workspace_get_view(PT_WINDOW(window)->workspace)->on_story &&
        !is_for_story(detailed_action))
        return FALSE;
    g_autofree char *name = NULL;
    g_autoptr(GVariant) target = NULL;
    g_action_parse_detailed_name(detailed_action, &name, &target, NULL);
    gtk_widget_activate_action_variant(window, name, target);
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
           !pt_workspace_get_view(self->workspace)->on_story &&
           pt_inline_editor_open(self->inline_editor, (char[]){(char)character, '\0'});
}

static gboolean notice_clicks(PtWindow *self, GdkEvent *event)
{
    self->has_tabbed &= gdk_event_get_event_type(event) != GDK_BUTTON_PRESS;
    return FALSE;
}

/* Takes `action`. */
static void add_key(GtkEventController *controller, const char *trigger, char *action)
{
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(controller),
        gtk_shortcut_new(gtk_shortcut_trigger_parse_string(trigger),
                         gtk_callback_action_new(activate, action, g_free)));
}

void pt_window_add_keys(PtWindow *self)
{
    GtkEventController *controller = gtk_shortcut_controller_new();
    gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_CAPTURE);
    for (gsize i = 0; i < G_N_ELEMENTS(keys); i++)
        add_key(controller, keys[i].trigger, g_strdup(keys[i].action));
    for (PtTool tool = 0; tool < PT_N_TOOLS; tool++)
        add_key(controller, pt_tool_infos[tool].key,
                g_strconcat("win.tool::", pt_tool_infos[tool].key, NULL));
    gtk_widget_add_controller(GTK_WIDGET(self), controller);

    GtkEventController *clicks = gtk_event_controller_legacy_new();
    gtk_event_controller_set_propagation_phase(clicks, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(clicks, "event", G_CALLBACK(notice_clicks), self);
    gtk_widget_add_controller(GTK_WIDGET(self), clicks);

    /* Added last, so that it is asked first. */
    GtkEventController *digits = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(digits, GTK_PHASE_CAPTURE);
    g_signal_connect(digits, "key-pressed", G_CALLBACK(on_key), self);
    gtk_widget_add_controller(GTK_WIDGET(self), digits);
}
