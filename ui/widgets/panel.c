#include "ui/widgets/panel.h"
#include "core/base/words.h"

#define CATCH_UP_MS 70
#define FRAME_MS 17

typedef struct {
    PtWorkspace *workspace;
    guint updates_in_progress;
    gboolean behind, hurried;
    guint rest_timer;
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
    PT_PANEL_GET_CLASS(panel)->update(panel, changes);
    get_private(panel)->updates_in_progress--;
}

void pt_panel_bind(PtPanel *self, PtWorkspace *workspace)
{
    get_private(self)->workspace = g_object_ref(workspace);
    pt_workspace_watch(workspace, on_changed, self);
}

PtWorkspace *pt_panel_get_workspace(gpointer panel)
{
    return get_private(panel)->workspace;
}

gboolean pt_panel_is_listening(gpointer panel)
{
    return get_private(panel)->workspace && get_private(panel)->updates_in_progress == 0;
}

static void end_rest(gpointer panel);

static void catch_up(gpointer panel, gboolean hurried)
{
    PtPanelPrivate *own = get_private(panel);
    if (!gtk_widget_get_mapped(panel))
        return;
    /* In a hurry the panels take turns, so that no one frame pays for them all. */
    static gint64 busy_until;
    const gboolean waits = hurried && g_get_monotonic_time() < busy_until;
    own->rest_timer = g_timeout_add_once(waits ? FRAME_MS : CATCH_UP_MS, end_rest, panel);
    if (waits)
        return;
    busy_until = g_get_monotonic_time() + FRAME_MS * G_TIME_SPAN_MILLISECOND;
    own->behind = FALSE;
    own->hurried = hurried;
    PT_PANEL_GET_CLASS(panel)->catch_up(panel);
}

static void end_rest(gpointer panel)
{
    PtPanelPrivate *own = get_private(panel);
    own->rest_timer = 0;
    if (own->behind || own->hurried)
        catch_up(panel, own->behind);
}

void pt_panel_fall_behind(gpointer panel)
{
    PtPanelPrivate *own = get_private(panel);
    own->behind = TRUE;
    const PtPlayback *playback = pt_workspace_get_playback(own->workspace);
    /* The frame that begins a tick has the counters and the timeline to draw already. */
    if (own->rest_timer == 0 && playback->playing && playback->in_ticks)
        own->rest_timer = g_timeout_add_once(FRAME_MS + FRAME_MS / 2, end_rest, panel);
    else if (own->rest_timer == 0)
        catch_up(panel, FALSE);
}

gboolean pt_panel_is_hurried(gpointer panel)
{
    return get_private(panel)->hurried;
}

/* Not at once: sizes may not change while a widget is being mapped. */
static void map(GtkWidget *widget)
{
    PtPanelPrivate *own = get_private(widget);
    GTK_WIDGET_CLASS(pt_panel_parent_class)->map(widget);
    if ((own->behind || own->hurried) && own->rest_timer == 0)
        own->rest_timer = g_timeout_add_once(0, end_rest, widget);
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
    g_clear_handle_id(&get_private(object)->rest_timer, g_source_remove);
    g_clear_object(&get_private(object)->workspace);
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
