#include "ui/gtk/common/panel.h"

#define CATCH_UP_MS 70

typedef struct {
    PtEditor *editor;
    guint updates_in_progress;
    gboolean behind, hurried, is_cleared;
    guint n_snapshots;
} PtPanelPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(PtPanel, pt_panel, ADW_TYPE_BIN)

static PtPanelPrivate *get_private(gpointer panel)
{
    return pt_panel_get_instance_private(PT_PANEL(panel));
}

static void on_changed(gpointer panel, PtChanges changes)
{
    get_private(panel)->updates_in_progress++;
    PT_PANEL_GET_CLASS(panel)->update(panel, get_private(panel)->editor, changes);
    get_private(panel)->updates_in_progress--;
}

void pt_panel_refresh(gpointer panel)
{
    on_changed(panel, PT_CHANGED_EVERYTHING);
}

void pt_panel_bind(PtPanel *self, PtEditor *editor)
{
    get_private(self)->editor = pt_editor_ref(editor);
    pt_editor_watch(editor, on_changed, self);
}

PtEditor *pt_panel_get_editor(gpointer panel)
{
    return get_private(panel)->editor;
}

const PtDisplay *pt_panel_get_display(gpointer panel)
{
    return pt_editor_get_display(get_private(panel)->editor);
}

const PtDocument *pt_panel_get_document(gpointer panel)
{
    return pt_editor_get_document(get_private(panel)->editor);
}

gboolean pt_panel_is_listening(gpointer panel)
{
    return get_private(panel)->editor && get_private(panel)->updates_in_progress == 0;
}

/* One round serves all the panels that wait, so that no two of them ever show different steps. */
static GList *waiting;
static guint next_round;

static gboolean run_round(gpointer after_rest)
{
    GList *panels = g_steal_pointer(&waiting);
    next_round =
        panels ? g_timeout_add_full(G_PRIORITY_DEFAULT, CATCH_UP_MS, run_round, &waiting, NULL) : 0;
    gboolean hurried = FALSE;
    for (const GList *each = panels; each; each = each->next)
        hurried |= after_rest && get_private(each->data)->behind;
    for (const GList *each = panels; each; each = each->next) {
        PtPanelPrivate *own = get_private(each->data);
        if (!gtk_widget_get_mapped(each->data))
            continue;
        own->hurried = hurried && own->behind;
        own->behind = FALSE;
        if (own->hurried)
            waiting = g_list_append(waiting, each->data);
        PT_PANEL_GET_CLASS(each->data)->catch_up(each->data, own->editor);
    }
    g_list_free(panels);
    return G_SOURCE_REMOVE;
}

static void join_round(gpointer panel)
{
    if (!gtk_widget_get_mapped(panel) || g_list_find(waiting, panel))
        return;
    waiting = g_list_append(waiting, panel);
    if (next_round == 0)
        next_round = g_idle_add_full(G_PRIORITY_HIGH, run_round, NULL, NULL);
}

void pt_panel_fall_behind(gpointer panel)
{
    get_private(panel)->behind = TRUE;
    join_round(panel);
}

gboolean pt_panel_is_hurried(gpointer panel)
{
    return get_private(panel)->hurried;
}

static void map(GtkWidget *widget)
{
    PtPanelPrivate *own = get_private(widget);
    GTK_WIDGET_CLASS(pt_panel_parent_class)->map(widget);
    if (own->behind || own->hurried)
        join_round(widget);
}

/* Given more than 30 changed rectangles, GTK redraws the whole window. A clip that differs from the
 * last one makes all of a panel's changes a single rectangle. */
static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    if (!PT_PANEL_GET_CLASS(widget)->catch_up) {
        GTK_WIDGET_CLASS(pt_panel_parent_class)->snapshot(widget, snapshot);
        return;
    }
    GtkSnapshot *own = gtk_snapshot_new();
    GTK_WIDGET_CLASS(pt_panel_parent_class)->snapshot(widget, own);
    g_autoptr(GskRenderNode) content = gtk_snapshot_free_to_node(own);
    if (!content)
        return;
    graphene_rect_t bounds;
    gsk_render_node_get_bounds(content, &bounds);
    const float margin = (float)(1 + get_private(widget)->n_snapshots++ % 2);
    g_autoptr(GskRenderNode) clipped =
        gsk_clip_node_new(content, graphene_rect_inset(&bounds, -margin, -margin));
    gtk_snapshot_append_node(snapshot, clipped);
}

static void dispose(GObject *object)
{
    waiting = g_list_remove(waiting, object);
    if (PT_PANEL_GET_CLASS(object)->clear && !get_private(object)->is_cleared)
        PT_PANEL_GET_CLASS(object)->clear(PT_PANEL(object));
    get_private(object)->is_cleared = TRUE;
    if (get_private(object)->editor)
        pt_editor_unwatch(get_private(object)->editor, object);
    g_clear_pointer(&get_private(object)->editor, pt_editor_unref);
    G_OBJECT_CLASS(pt_panel_parent_class)->dispose(object);
}

static void pt_panel_class_init(PtPanelClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
    GTK_WIDGET_CLASS(klass)->map = map;
    GTK_WIDGET_CLASS(klass)->snapshot = snapshot;
}

static void pt_panel_init(PtPanel *self)
{
}

void pt_label_take(GtkLabel *label, char *text)
{
    if (g_strcmp0(gtk_label_get_label(label), text) != 0)
        gtk_label_set_label(label, text);
    g_free(text);
}

void pt_inscription_take(GtkInscription *inscription, char *markup)
{
    gtk_inscription_set_markup(inscription, markup);
    g_free(markup);
}

void pt_set_visible(gpointer widget, gboolean visible)
{
    gtk_widget_set_visible(widget, visible);
}

void pt_remove_children(gpointer box)
{
    for (GtkWidget *child; (child = gtk_widget_get_first_child(box));) {
        if (GTK_IS_LIST_BOX(box))
            gtk_list_box_remove(box, child);
        else
            gtk_box_remove(box, child);
    }
}

void pt_focus_canvas(gpointer widget)
{
    gtk_widget_activate_action(widget, "win.focus-canvas", NULL);
}

gpointer pt_widget_listen(gpointer widget, gpointer controller, const char *signal,
                          GCallback handler, gpointer data)
{
    g_signal_connect_swapped(controller, signal, handler, data);
    gtk_widget_add_controller(widget, controller);
    return controller;
}

void pt_widget_set_class(gpointer widget, const char *name, gboolean wanted)
{
    (wanted ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(widget, name);
}

void pt_widget_set_tooltip(gpointer widget, const char *text)
{
    const gboolean hides = gtk_widget_get_visible(widget) && !gtk_widget_get_realized(widget);
    if (hides)
        gtk_widget_set_visible(widget, FALSE);
    gtk_widget_set_tooltip_text(widget, text);
    if (hides)
        gtk_widget_set_visible(widget, TRUE);
}

void pt_widget_set_label(gpointer widget, const char *label)
{
    gtk_accessible_update_property(widget, GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
}

GtkWidget *pt_number_row_new(const PtNumberRow *row, GtkAdjustment **adjustment, GCallback changed,
                             gpointer owner)
{
    *adjustment = gtk_adjustment_new(row->least, row->least, row->most, 1, 10, 0);
    GtkWidget *spin = g_object_new(
        GTK_TYPE_SPIN_BUTTON, "name", row->name, "adjustment", *adjustment, "digits", row->digits,
        "numeric", TRUE, "width-chars", 5, "max-width-chars", 5, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(spin), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _(row->title), -1);
    g_signal_connect_object(*adjustment, "value-changed", changed, owner, G_CONNECT_SWAPPED);
    GtkWidget *widget = g_object_new(ADW_TYPE_ACTION_ROW, "title", _(row->title), NULL);
    pt_widget_set_tooltip(widget, _(row->help));
    adw_action_row_add_suffix(ADW_ACTION_ROW(widget), spin);
    return widget;
}

void pt_combo_row_set_names(AdwComboRow *row, const PtName *names)
{
    g_autoptr(GtkStringList) titles = gtk_string_list_new(NULL);
    for (; names->name; names++)
        gtk_string_list_append(titles, _(names->title));
    adw_combo_row_set_model(row, G_LIST_MODEL(titles));
}

char *pt_escape_mnemonics(const char *text)
{
    GString *escaped = g_string_new(text);
    g_string_replace(escaped, "_", "__", 0);
    return g_string_free(escaped, FALSE);
}

void pt_menu_append(GMenu *menu, const char *label, const char *action, GVariant *target)
{
    g_autoptr(GMenuItem) item = g_menu_item_new(label, NULL);
    g_menu_item_set_action_and_target_value(item, action, target);
    g_menu_append_item(menu, item);
}

static gboolean tick(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    PtTicker *self = data;
    const gint64 before = self->last_frame;
    self->last_frame = gdk_frame_clock_get_frame_time(clock);
    self->advance(widget, before > 0 ? (double)(self->last_frame - before) / G_USEC_PER_SEC : 0);
    return G_SOURCE_CONTINUE;
}

void pt_ticker_run(PtTicker *self, gboolean runs)
{
    if (runs && !self->id) {
        self->last_frame = 0;
        self->id = gtk_widget_add_tick_callback(self->widget, tick, self, NULL);
    } else if (!runs && self->id) {
        gtk_widget_remove_tick_callback(self->widget, self->id);
        self->id = 0;
    }
}
