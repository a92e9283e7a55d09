#include "ui/widgets/spin-brake.h"

#include <gtk/gtk.h>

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

void pt_spin_brake_start(void)
{
    g_autoptr(GTypeClass) widget_class = g_type_class_ref(GTK_TYPE_WIDGET);
    g_signal_add_emission_hook(g_signal_lookup("unmap", G_TYPE_FROM_CLASS(widget_class)), 0, let_go,
                               NULL, NULL);
}
