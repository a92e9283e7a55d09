#include "ui/widgets/menu-keeper.h"

#include <math.h>

static GtkViewport *find_viewport(GtkWidget *control)
{
    GtkWidget *viewport = gtk_widget_get_ancestor(control, GTK_TYPE_VIEWPORT);
    return viewport && gtk_widget_get_native(viewport) == gtk_widget_get_native(control)
               ? GTK_VIEWPORT(viewport)
               : NULL;
}

static GtkAdjustment *get_scroll(GtkViewport *viewport)
{
    return gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(viewport));
}

static graphene_rect_t locate(GtkWidget *widget, gpointer ancestor)
{
    graphene_rect_t box;
    return gtk_widget_compute_bounds(widget, ancestor, &box) ? box : *graphene_rect_zero();
}

static void lay_out_now(GtkWidget *widget)
{
    GtkAllocation box;
    gtk_widget_get_allocation(widget, &box);
    gtk_widget_measure(widget, GTK_ORIENTATION_VERTICAL, box.width, NULL, NULL, NULL, NULL);
    gtk_widget_size_allocate(widget, &box, -1);
}

/* At once, since the menu will open before the next frame. */
static void scroll_to(GtkWidget *control)
{
    GtkViewport *viewport = find_viewport(control);
    if (!viewport || !gtk_widget_get_mapped(control) ||
        gtk_widget_get_height(GTK_WIDGET(viewport)) == 0)
        return;
    lay_out_now(GTK_WIDGET(viewport));
    const graphene_rect_t box = locate(control, viewport);
    GtkAdjustment *scroll = get_scroll(viewport);
    const double below = box.origin.y + box.size.height - gtk_adjustment_get_page_size(scroll);
    /* Even by nothing, which stops a scroll that is under way. */
    gtk_adjustment_set_value(scroll,
                             gtk_adjustment_get_value(scroll) + MIN(box.origin.y, MAX(below, 0)));
    lay_out_now(GTK_WIDGET(viewport));
}

static GtkWidget *find_target(GtkWindow *window, GdkEvent *event)
{
    GtkNative *native = GTK_NATIVE(window);
    const GdkEventType type = gdk_event_get_event_type(event);
    if (type == GDK_KEY_PRESS) {
        const guint key = gdk_key_event_get_keyval(event);
        const gboolean activates = key == GDK_KEY_ISO_Enter ||
                                   g_unichar_isspace(gdk_keyval_to_unicode(key)) ||
                                   key == GDK_KEY_KP_Enter;
        return activates ? gtk_window_get_focus(window) : NULL;
    }
    double x = 0;
    double y = 0;
    double left = 0;
    double top = 0;
    if ((type != GDK_BUTTON_RELEASE && type != GDK_TOUCH_END) ||
        gdk_event_get_surface(event) != gtk_native_get_surface(native) ||
        !gdk_event_get_position(event, &x, &y))
        return NULL;
    gtk_native_get_surface_transform(native, &left, &top);
    return gtk_widget_pick(GTK_WIDGET(window), x - left, y - top, GTK_PICK_DEFAULT);
}

static gboolean prepare_for_menu(GtkWindow *window, GdkEvent *event)
{
    GtkWidget *control = find_target(window, event);
    while (control && !ADW_IS_COMBO_ROW(control) && !GTK_IS_MENU_BUTTON(control) &&
           !GTK_IS_DROP_DOWN(control))
        control = gtk_widget_get_parent(control);
    if (control)
        scroll_to(control);
    return GDK_EVENT_PROPAGATE;
}

/* Asked before the layout, since GTK moves the menu in the middle of it. */
static gboolean may_leave_sight(GtkWidget *anchor, GtkViewport *viewport)
{
    GtkWidget *content = gtk_viewport_get_child(viewport);
    GtkAdjustment *scroll = get_scroll(viewport);
    const double page = gtk_adjustment_get_page_size(scroll);
    int height = 0;
    gtk_widget_measure(content, GTK_ORIENTATION_VERTICAL, gtk_widget_get_allocated_width(content),
                       &height, NULL, NULL, NULL);
    GtkAllocation laid_out;
    gtk_widget_get_allocation(content, &laid_out);
    const double scrolled_by = gtk_adjustment_get_value(scroll) + laid_out.y;
    const double grown_by = MAX(height, page) - gtk_adjustment_get_upper(scroll);
    const graphene_rect_t box = locate(anchor, viewport);
    const double top = box.origin.y - scrolled_by;
    return top + box.size.height + MIN(grown_by, 0) <= 0 || top + fabs(grown_by) >= page;
}

static void close_stray_menu(GtkWindow *window)
{
    GtkWidget *focus = gtk_window_get_focus(window);
    GtkWidget *menu = focus ? gtk_widget_get_ancestor(focus, GTK_TYPE_POPOVER) : NULL;
    if (!menu || !gtk_widget_get_visible(menu))
        return;
    GtkWidget *anchor = gtk_widget_get_parent(menu);
    GtkViewport *viewport = find_viewport(anchor);
    if (!gtk_widget_get_mapped(anchor) || (viewport && may_leave_sight(anchor, viewport)))
        gtk_popover_popdown(GTK_POPOVER(menu));
}

/* Not every frame has an update. */
static void watch_frames(GtkWidget *window)
{
    GdkFrameClock *clock = gtk_widget_get_frame_clock(window);
    g_signal_connect_object(clock, "before-paint", G_CALLBACK(close_stray_menu), window,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(clock, "update", G_CALLBACK(close_stray_menu), window,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void watch_windows(GListModel *windows, guint first, guint n_removed, guint n_added)
{
    for (guint i = first; i < first + n_added; i++) {
        g_autoptr(GtkWidget) window = g_list_model_get_item(windows, i);
        GtkEventController *input = gtk_event_controller_legacy_new();
        gtk_event_controller_set_propagation_phase(input, GTK_PHASE_CAPTURE);
        g_signal_connect_swapped(input, "event", G_CALLBACK(prepare_for_menu), window);
        gtk_widget_add_controller(window, input);
        g_signal_connect(window, "realize", G_CALLBACK(watch_frames), NULL);
    }
}

void pt_menu_keeper_start(void)
{
    g_signal_connect(gtk_window_get_toplevels(), "items-changed", G_CALLBACK(watch_windows), NULL);
}
