/* The window's size and its ways of showing things, from one day to the next. */
#include <math.h>

#include "ui/gtk/window/preferences.h"
#include "ui/gtk/window/window-private.h"
#include "ui/gtk/window/workspace-teaching.h"

#define ROOMY_WIDTH 1100
#define SMALLEST_SIDE 300
#define LARGEST_SIDE 16000

static gboolean get_flag(const char *key, gboolean otherwise)
{
    return pt_preferences_get_number(key, FALSE, TRUE, otherwise);
}

static gboolean has_narrow_monitor(GtkWidget *widget)
{
    GListModel *monitors = gdk_display_get_monitors(gtk_widget_get_display(widget));
    for (guint i = 0; i < g_list_model_get_n_items(monitors); i++) {
        g_autoptr(GdkMonitor) monitor = g_list_model_get_item(monitors, i);
        GdkRectangle area;
        gdk_monitor_get_geometry(monitor, &area);
        if (area.width < ROOMY_WIDTH)
            return TRUE;
    }
    return FALSE;
}

void pt_window_restore_choices(PtWindow *self)
{
    GtkWindow *window = GTK_WINDOW(self);
    if (has_narrow_monitor(GTK_WIDGET(self)))
        gtk_widget_add_css_class(GTK_WIDGET(self), "compact");
    int width = 0;
    int height = 0;
    gtk_window_get_default_size(window, &width, &height);
    gtk_window_set_default_size(
        window, pt_preferences_get_number("width", SMALLEST_SIDE, LARGEST_SIDE, width),
        pt_preferences_get_number("height", SMALLEST_SIDE, LARGEST_SIDE, height));
    if (get_flag("maximized", FALSE))
        gtk_window_maximize(window);
    gtk_widget_set_visible(self->sidebar, get_flag("side-panel", TRUE));

    PtView *view = pt_workspace_get_view(self->workspace);
    view->labels = pt_preferences_get_choice("labels", pt_labels_names, (int)view->labels);
    view->shading = pt_preferences_get_choice("shading", pt_shading_names, (int)view->shading);
    view->level.links =
        pt_preferences_get_choice("links", pt_links_shown_names, (int)view->level.links);
    view->level.buckets = get_flag("buckets", view->level.buckets);
    view->layers =
        pt_preferences_get_number("agent-layers", 0, PT_SHOW_GESTURES - 1, (int)view->layers);
    view->artwork_opacity =
        pt_preferences_get_number("artwork", 0, 100, (int)lround(100 * view->artwork_opacity)) /
        100.0;
}

void pt_window_remember_choices(PtWindow *self)
{
    const PtView *view = pt_workspace_get_view(self->workspace);
    int width = 0;
    int height = 0;
    gtk_window_get_default_size(GTK_WINDOW(self), &width, &height);
    pt_preferences_set_number("width", width);
    pt_preferences_set_number("height", height);
    pt_preferences_set_number("maximized", gtk_window_is_maximized(GTK_WINDOW(self)));
    pt_preferences_set_number(
        "side-panel", view->presenting ? self->had_sidebar : gtk_widget_get_visible(self->sidebar));
    /* A lesson chooses these itself. */
    if (!pt_workspace_get_lesson_step(self->workspace))
        pt_preferences_set("labels", pt_labels_names[view->labels].name);
    pt_preferences_set("shading", pt_shading_names[view->shading].name);
    pt_preferences_set("links", pt_links_shown_names[view->level.links].name);
    pt_preferences_set_number("buckets", view->level.buckets);
    pt_preferences_set_number("agent-layers", (int)view->layers);
    pt_preferences_set_number("artwork", (int)lround(100 * view->artwork_opacity));
}
