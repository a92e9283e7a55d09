#include "ui/gtk/common/widgets.h"

/* A spin button would never hear of the release of + or −, and go on spinning. */
static gboolean let_go(GSignalInvocationHint *hint, guint n_values, const GValue *values,
                       gpointer unused)
{
    GtkWidget *button = g_value_get_object(values);
    if (!GTK_IS_SPIN_BUTTON(gtk_widget_get_parent(button)) || !GTK_IS_BUTTON(button))
        return TRUE;
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(button);
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GtkEventController) controller = g_list_model_get_item(controllers, i);
        gtk_event_controller_reset(controller);
    }
    return TRUE;
}

void pt_hidden_controls_init(void)
{
    g_autoptr(GTypeClass) widget_class = g_type_class_ref(GTK_TYPE_WIDGET);
    g_signal_add_emission_hook(g_signal_lookup("unmap", G_TYPE_FROM_CLASS(widget_class)), 0, let_go,
                               NULL, NULL);
}

/* GTK takes the focus from a hidden control only after the next frame. */
static void ignore_hidden_focus(GtkWindow *window)
{
    GtkWidget *focus = gtk_window_get_focus(window);
    if (focus && !gtk_widget_get_mapped(focus))
        g_signal_stop_emission(window, g_signal_get_invocation_hint(window)->signal_id, 0);
}

void pt_hidden_controls_watch(GtkWindow *window)
{
    g_signal_connect(window, "activate-focus", G_CALLBACK(ignore_hidden_focus), NULL);
    g_signal_connect(window, "activate-default", G_CALLBACK(ignore_hidden_focus), NULL);
}
