#include "ui/gtk/canvas/widgets.h"

#define RADIUS_SHARE 0.13 /* of the height */
#define DIMMING 0.55F
#define KEY_MS 1500

struct _PtSpotlight {
    PtPanel parent;
    GtkLabel *key;
    guint key_timer;
    PtPoint pointer; /* in the window */
    gboolean has_pointer;
};

G_DEFINE_FINAL_TYPE(PtSpotlight, pt_spotlight, PT_TYPE_PANEL)

/* Only the square around the light is a gradient, which is slow to draw without a GPU. */
static void dim(GtkSnapshot *snapshot, PtPoint at, float width, float height)
{
    const GdkRGBA shade = {0, 0, 0, DIMMING};
    const float radius = roundf((float)RADIUS_SHARE * height);
    const float left = roundf((float)at.x) - radius;
    const float top = roundf((float)at.y) - radius;
    const float side = 2 * radius;
    const graphene_rect_t around[] = {
        GRAPHENE_RECT_INIT(0, 0, width, MAX(top, 0)),
        GRAPHENE_RECT_INIT(0, top + side, width, MAX(height - top - side, 0)),
        GRAPHENE_RECT_INIT(0, top, MAX(left, 0), side),
        GRAPHENE_RECT_INIT(left + side, top, MAX(width - left - side, 0), side),
    };
    for (gsize i = 0; i < G_N_ELEMENTS(around); i++)
        gtk_snapshot_append_color(snapshot, &shade, &around[i]);
    gtk_snapshot_append_radial_gradient(
        snapshot, &GRAPHENE_RECT_INIT(left, top, side, side),
        &GRAPHENE_POINT_INIT(left + radius, top + radius), radius, radius, 0, 1,
        (const GskColorStop[]){{0.88F, {0, 0, 0, 0}}, {1, shade}}, 2);
}

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    const PtSpotlight *self = PT_SPOTLIGHT(widget);
    const int width = gtk_widget_get_width(widget);
    const int height = gtk_widget_get_height(widget);
    PtPoint at = {width / 2.0, height / 2.0};
    if (self->has_pointer)
        gtk_widget_translate_coordinates(GTK_WIDGET(gtk_widget_get_root(widget)), widget,
                                         self->pointer.x, self->pointer.y, &at.x, &at.y);
    if (pt_panel_get_display(widget)->spotlight && RADIUS_SHARE * height >= 1)
        dim(snapshot, at, (float)width, (float)height);
    GTK_WIDGET_CLASS(pt_spotlight_parent_class)->snapshot(widget, snapshot);
}

static void on_motion(PtSpotlight *self, double x, double y)
{
    self->pointer = (PtPoint){x, y};
    self->has_pointer = TRUE;
    if (gtk_widget_get_mapped(GTK_WIDGET(self)) && pt_panel_get_display(self)->spotlight)
        gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void hide_key(gpointer data)
{
    PT_SPOTLIGHT(data)->key_timer = 0;
    pt_set_visible(GTK_WIDGET(PT_SPOTLIGHT(data)->key), FALSE);
}

static gboolean on_key(GtkEventController *controller, guint key, guint code, GdkModifierType state,
                       PtSpotlight *self)
{
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)) || !pt_panel_get_display(self)->shows_keys ||
        gdk_key_event_is_modifier(gtk_event_controller_get_current_event(controller)))
        return FALSE;
    pt_label_take(self->key,
                  gtk_accelerator_get_label(key, state & gtk_accelerator_get_default_mod_mask()));
    pt_set_visible(self->key, TRUE);
    g_clear_handle_id(&self->key_timer, g_source_remove);
    self->key_timer = g_timeout_add_once(KEY_MS, hide_key, self);
    return FALSE;
}

static void update(PtPanel *panel, PtEditor *editor, PtChanges changes)
{
    pt_set_visible(panel, pt_panel_get_display(panel)->presenting);
    if (changes & PT_CHANGED_VIEW)
        gtk_widget_queue_draw(GTK_WIDGET(panel));
}

void pt_spotlight_listen(PtSpotlight *self, GtkWidget *window)
{
    GtkEventController *controllers[] = {gtk_event_controller_motion_new(),
                                         gtk_event_controller_key_new()};
    g_signal_connect_object(controllers[0], "motion", G_CALLBACK(on_motion), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(controllers[1], "key-pressed", G_CALLBACK(on_key), self, 0);
    for (gsize i = 0; i < G_N_ELEMENTS(controllers); i++) {
        gtk_event_controller_set_propagation_phase(controllers[i], GTK_PHASE_CAPTURE);
        gtk_widget_add_controller(window, controllers[i]);
    }
}

static void clear(PtPanel *panel)
{
    g_clear_handle_id(&PT_SPOTLIGHT(panel)->key_timer, g_source_remove);
}

static void pt_spotlight_class_init(PtSpotlightClass *klass)
{
    PT_PANEL_CLASS(klass)->clear = clear;
    GTK_WIDGET_CLASS(klass)->snapshot = snapshot;
    PT_PANEL_CLASS(klass)->update = update;
}

static void pt_spotlight_init(PtSpotlight *self)
{
    self->key = g_object_new(GTK_TYPE_LABEL, "name", "pressed-key", "visible", FALSE, "halign",
                             GTK_ALIGN_END, "valign", GTK_ALIGN_END, "css-classes",
                             (const char *[]){"canvas-note", "pressed-key", NULL}, NULL);
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->key));
    gtk_widget_set_can_target(GTK_WIDGET(self), FALSE);
}
