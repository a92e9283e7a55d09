#include "ui/editor/gestures.h"
#include "ui/editor/readouts.h"
#include "ui/gtk/canvas/widgets.h"
#include "ui/gtk/common/widgets.h"
#include "ui/gtk/panels/search/panels.h"

/* Of quiet, since nobody could listen as fast as a search plays. */
#define NARRATE_AFTER_MS 200

typedef struct {
    PtScene *scene; /* NULL while the pane is not in use */
    PtBlitter blitter;
    GtkWidget *title, *figures, *refusal;
} Pane;

struct _PtCanvas {
    GtkWidget parent;
    PtEditor *editor;
    Pane panes[PT_MOST_PANES];
    GtkWidget *menu; /* NULL until it is first opened */
    PtRect map;      /* as the titles and figures were last placed around it */
    guint narration_timer;
};

G_DEFINE_FINAL_TYPE(PtCanvas, pt_canvas, GTK_TYPE_WIDGET)

static void snapshot_pane(PtCanvas *self, GtkSnapshot *snapshot, guint index)
{
    const int scale = gtk_widget_get_scale_factor(GTK_WIDGET(self));
    const PtFrame frame = pt_editor_get_frame(self->editor, index, scale);
    Pane *pane = &self->panes[index];
    const PtPoint origin = pt_panes_get_origin(&pt_editor_get_display(self->editor)->panes, index);
    pane->scene = pane->scene ? pane->scene : pt_scene_new();
    const PtCamera *camera = &pt_editor_get_display(self->editor)->camera;
    pt_scene_draw(pane->scene, &frame,
                  pt_blitter_begin(&pane->blitter, camera->width, camera->height, scale));
    gtk_snapshot_save(snapshot);
    gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT((float)origin.x, (float)origin.y));
    pt_blitter_end(&pane->blitter, snapshot);
    gtk_snapshot_restore(snapshot);
    gtk_widget_snapshot_child(GTK_WIDGET(self), pane->title, snapshot);
    gtk_widget_snapshot_child(GTK_WIDGET(self), pane->figures, snapshot);
    gtk_widget_snapshot_child(GTK_WIDGET(self), pane->refusal, snapshot);
}

/* Only what the panes leave bare, since GTK would paint all of a background. */
static void snapshot_backdrop(GtkSnapshot *snapshot, const PtDisplay *display)
{
    const PtPanes *panes = &display->panes;
    const int rim = 10; /* covers the gap, and what the division left over */
    for (guint i = 0; panes->count > 1 && (i < panes->count || i % panes->columns != 0); i++) {
        const PtPoint at = pt_panes_get_origin(panes, i);
        const double top = at.y - panes->title_height;
        const PtColour colour = display->style.palette->backdrop;
        pt_snapshot_fill(snapshot, colour,
                         (PtRect){at.x, top, panes->width,
                                  panes->title_height + (i < panes->count ? 0 : panes->height)});
        pt_snapshot_fill(
            snapshot, colour,
            (PtRect){at.x + panes->width, top, rim, panes->title_height + panes->height});
        pt_snapshot_fill(
            snapshot, colour,
            (PtRect){at.x, at.y + panes->height, panes->width + rim, panes->figures_height + rim});
    }
}

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    PtCanvas *self = PT_CANVAS(widget);
    const PtDisplay *display = pt_editor_get_display(self->editor);
    if (display->camera.width <= 0 || display->camera.height <= 0)
        return;
    snapshot_backdrop(snapshot, display);
    for (guint i = 0; i < display->panes.count; i++)
        snapshot_pane(self, snapshot, i);
}

/* A child is never given less than it needs; what does not fit is clipped. */
static void place_child(GtkWidget *child, int x, int y, int width, int height)
{
    if (!gtk_widget_get_visible(child))
        return;
    int least = 0;
    gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
    width = MAX(width, least);
    gtk_widget_measure(child, GTK_ORIENTATION_VERTICAL, width, &least, NULL, NULL, NULL);
    gtk_widget_size_allocate(child, &(GtkAllocation){x, y, width, MAX(height, least)}, -1);
}

static void size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    PtCanvas *self = PT_CANVAS(widget);
    const PtPanes *panes = &pt_editor_get_display(self->editor)->panes;
    pt_editor_resize(self->editor, width, height);
    if (self->menu)
        gtk_popover_present(GTK_POPOVER(self->menu));
    const PtRect map = self->map = pt_editor_find_map(self->editor);
    for (guint i = 0; i < panes->count; i++) {
        const PtPoint origin = pt_panes_get_origin(panes, i);
        const int left = (int)(origin.x + map.x);
        place_child(self->panes[i].title, left, (int)(origin.y + map.y) - panes->title_height,
                    (int)map.width, panes->title_height);
        place_child(self->panes[i].figures, left, (int)(origin.y + map.y + map.height),
                    (int)map.width, panes->figures_height);
        place_child(self->panes[i].refusal, (int)origin.x, (int)origin.y, panes->width,
                    panes->height);
    }
}

static void clear_pane(Pane *pane)
{
    g_clear_pointer(&pane->scene, pt_scene_free);
    pt_blitter_clear(&pane->blitter);
}

static void show_panes(PtCanvas *self)
{
    const guint count = pt_editor_count_drawn_panes(self->editor);
    for (guint i = 0; i < PT_MOST_PANES; i++) {
        Pane *pane = &self->panes[i];
        const gboolean titled = count > 1 && i < count;
        const gboolean refused = titled && pt_editor_is_refused(self->editor, i);
        pt_set_visible(pane->title, titled);
        pt_set_visible(pane->figures,
                       titled && pt_display_shows_figures(pt_editor_get_display(self->editor)));
        pt_set_visible(pane->refusal, refused);
        if (refused)
            pt_label_take(GTK_LABEL(pane->refusal), pt_editor_explain_absence(self->editor, i));
        if (i >= count)
            clear_pane(pane);
    }
}

static void narrate(gpointer data)
{
    PtCanvas *self = data;
    self->narration_timer = 0;
    g_autofree char *text = pt_editor_narrate(self->editor);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text,
                                   -1);
}

static void on_changed(gpointer data, PtChanges changes)
{
    PtCanvas *self = data;
    const PtPanes *panes = &pt_editor_get_display(self->editor)->panes;
    pt_widget_set_class(self, "compact-panes", panes->is_compact);
    g_clear_handle_id(&self->narration_timer, g_source_remove);
    self->narration_timer = g_timeout_add_once(NARRATE_AFTER_MS, narrate, self);
    if (changes & (PT_CHANGED_DOCUMENT | PT_CHANGED_RUN | PT_CHANGED_LAYOUT))
        show_panes(data);
    const PtRect map = panes->count > 1 ? pt_editor_find_map(self->editor) : self->map;
    if ((changes & PT_CHANGED_LAYOUT) || map.x != self->map.x || map.y != self->map.y ||
        map.width != self->map.width || map.height != self->map.height)
        gtk_widget_queue_allocate(data);
    if (changes & ~(PT_CHANGED_FILE | PT_CHANGED_BUSY))
        gtk_widget_queue_draw(data);
}

static GMenuModel *list_context(PtEditor *editor, PtPoint *at)
{
    g_autoptr(GArray) items = pt_editor_list_context(editor, at);
    GMenu *menu = g_menu_new();
    g_autoptr(GMenu) section = NULL;
    PT_EACH (const PtMenuItem, item, items) {
        if (!item->action) {
            g_clear_object(&section);
            continue;
        }
        if (!section)
            g_menu_append_section(menu, NULL, G_MENU_MODEL(section = g_menu_new()));
        g_autofree char *label = pt_escape_mnemonics(item->label);
        pt_menu_append(section, label, "win.context", g_variant_new_string(item->action));
    }
    return G_MENU_MODEL(menu);
}

void pt_canvas_show_menu(PtCanvas *self)
{
    PtPoint at;
    g_autoptr(GMenuModel) model = list_context(self->editor, &at);
    if (!self->menu) {
        self->menu = g_object_new(GTK_TYPE_POPOVER_MENU, "has-arrow", FALSE, "halign",
                                  GTK_ALIGN_START, NULL);
        gtk_widget_set_parent(self->menu, GTK_WIDGET(self));
        gtk_widget_set_cursor_from_name(self->menu, "default");
    }
    gtk_popover_menu_set_menu_model(GTK_POPOVER_MENU(self->menu), model);
    gtk_popover_set_pointing_to(GTK_POPOVER(self->menu),
                                &(GdkRectangle){(int)at.x, (int)at.y, 1, 1});
    gtk_popover_popup(GTK_POPOVER(self->menu));
}

void pt_canvas_bind(PtCanvas *self, PtEditor *editor)
{
    self->editor = pt_editor_ref(editor);
    pt_canvas_forward_input(GTK_WIDGET(self), editor);
    for (guint i = 0; i < PT_MOST_PANES; i++) {
        Pane *pane = &self->panes[i];
        pane->title = pt_pane_title_new(editor, i);
        pane->refusal = g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "valign", GTK_ALIGN_CENTER,
                                     "halign", GTK_ALIGN_CENTER, "can-target", FALSE, "css-classes",
                                     (const char *[]){"canvas-note", NULL}, NULL);
        pane->figures = pt_counts_bar_new_for_pane(editor, i);
        gtk_widget_set_can_target(pane->figures, FALSE);
        gtk_widget_set_parent(pane->figures, GTK_WIDGET(self));
        gtk_widget_set_cursor_from_name(pane->title, "default");
        gtk_widget_set_parent(pane->title, GTK_WIDGET(self));
        gtk_widget_set_parent(pane->refusal, GTK_WIDGET(self));
    }
    pt_editor_watch(editor, on_changed, self);
}

static void dispose(GObject *object)
{
    PtCanvas *self = PT_CANVAS(object);
    if (self->editor)
        pt_editor_unwatch(self->editor, self);
    g_clear_handle_id(&self->narration_timer, g_source_remove);
    for (guint i = 0; i < PT_MOST_PANES; i++) {
        clear_pane(&self->panes[i]);
        g_clear_pointer(&self->panes[i].title, gtk_widget_unparent);
        g_clear_pointer(&self->panes[i].figures, gtk_widget_unparent);
        g_clear_pointer(&self->panes[i].refusal, gtk_widget_unparent);
    }
    g_clear_pointer(&self->menu, gtk_widget_unparent);
    G_OBJECT_CLASS(pt_canvas_parent_class)->dispose(object);
}

static void finalize(GObject *object)
{
    PtCanvas *self = PT_CANVAS(object);
    g_clear_pointer(&self->editor, pt_editor_unref);
    G_OBJECT_CLASS(pt_canvas_parent_class)->finalize(object);
}

static void pt_canvas_class_init(PtCanvasClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = dispose;
    G_OBJECT_CLASS(klass)->finalize = finalize;
    widget_class->snapshot = snapshot;
    widget_class->size_allocate = size_allocate;
    gtk_widget_class_set_css_name(widget_class, "canvas");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void pt_canvas_init(PtCanvas *self)
{
    gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
    gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
}
