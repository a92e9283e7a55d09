#include "ui/editor/tools/graph/graph-tools.h"
#include "ui/gtk/canvas/widgets.h"

struct _PtInlineEditor {
    PtPanel parent;
    GtkWidget *name;
    GtkLabel *number_label;
    GtkWidget *number;
    GtkLabel *problem;
    PtPlace node; /* one of these two is being edited */
    guint edge;
    char *number_at_first;
};

G_DEFINE_FINAL_TYPE(PtInlineEditor, pt_inline_editor, PT_TYPE_PANEL)

static gboolean is_open(PtInlineEditor *self)
{
    return self->node != PT_NO_PLACE || self->edge != PT_NO_INDEX;
}

static void close_editor(PtInlineEditor *self)
{
    if (!is_open(self))
        return;
    self->node = PT_NO_PLACE;
    self->edge = PT_NO_INDEX;
    pt_focus_canvas(self);
    pt_set_visible(self, FALSE);
}

static void place_at(PtInlineEditor *self, PtPoint point)
{
    const PtDisplay *display = pt_panel_get_display(self);
    const PtCamera *camera = &display->camera;
    const PtPoint origin =
        pt_panes_get_origin(&display->panes, MIN(display->pointed_pane, display->panes.count - 1));
    const PtPoint pixel = pt_camera_to_view(camera, point);
    GtkRequisition size;
    gtk_widget_get_preferred_size(adw_bin_get_child(ADW_BIN(self)), NULL, &size);
    const double left = MIN(pixel.x - size.width / 2.0, camera->width - size.width);
    const double top = MIN(pixel.y - size.height / 2.0, camera->height - 2 * size.height);
    gtk_widget_set_margin_start(GTK_WIDGET(self), (int)(origin.x + MAX(left, 0)));
    gtk_widget_set_margin_top(GTK_WIDGET(self), (int)(origin.y + MAX(top, 0)));
}

gboolean pt_inline_editor_open(PtInlineEditor *self, const char *typed)
{
    PtGraphFields fields;
    if (!pt_editor_get_graph_fields(pt_panel_get_editor(self), &fields))
        return FALSE;

    const gboolean for_node = fields.node != PT_NO_PLACE;
    self->edge = fields.edge;
    self->node = fields.node;
    pt_update_text(&self->number_at_first, fields.number.text);
    gtk_editable_set_text(GTK_EDITABLE(self->number), typed ? typed : self->number_at_first);
    gtk_editable_set_text(GTK_EDITABLE(self->name), fields.name);
    gtk_entry_set_placeholder_text(GTK_ENTRY(self->number), fields.without_number);
    gtk_label_set_text(self->number_label, fields.number_title);
    pt_set_visible(self->name, for_node);
    pt_set_visible(self->problem, FALSE);
    pt_set_visible(self, TRUE);
    place_at(self, fields.at);
    gtk_widget_grab_focus(for_node && !typed ? self->name : self->number);
    if (typed)
        gtk_editable_set_position(GTK_EDITABLE(self->number), -1);
    return TRUE;
}

void pt_inline_editor_commit(PtInlineEditor *self)
{
    if (!is_open(self))
        return;
    const PtPlace node = self->node;
    const guint edge = self->edge;
    g_autofree char *number =
        g_strstrip(g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->number))));
    g_autoptr(GError) error = NULL;
    if (pt_editor_type_into_graph(
            pt_panel_get_editor(self), node, edge, gtk_editable_get_text(GTK_EDITABLE(self->name)),
            g_str_equal(number, self->number_at_first) ? NULL : number, &error)) {
        close_editor(self);
        return;
    }
    pt_capitalise(error->message);
    gtk_label_set_text(self->problem, error->message);
    pt_set_visible(self->problem, TRUE);
}

static void update(PtPanel *panel, PtEditor *editor, PtChanges changes)
{
    /* A change that renumbers nodes or edges clears the selection, and so ends the editing. */
    PtInlineEditor *self = PT_INLINE_EDITOR(panel);
    const PtSelection *selection = &pt_panel_get_display(self)->selection;
    if ((changes & (PT_CHANGED_DOCUMENT | PT_CHANGED_LAYOUT)) && selection->edge == PT_NO_INDEX &&
        selection->nodes->len == 0)
        close_editor(self);
}

static gboolean cancel(GtkWidget *widget, GVariant *arguments, gpointer data)
{
    close_editor(PT_INLINE_EDITOR(widget));
    return TRUE;
}

static void finalize(GObject *object)
{
    g_free(PT_INLINE_EDITOR(object)->number_at_first);
    G_OBJECT_CLASS(pt_inline_editor_parent_class)->finalize(object);
}

static void pt_inline_editor_class_init(PtInlineEditorClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    PT_PANEL_CLASS(klass)->update = update;
    PT_BIND_TEMPLATE(klass, PtInlineEditor, "inline-editor", name, number_label, number, problem);
    PT_BIND_HANDLERS(klass, pt_inline_editor_commit);
    gtk_widget_class_add_binding(GTK_WIDGET_CLASS(klass), GDK_KEY_Escape, 0, cancel, NULL);
}

static void pt_inline_editor_init(PtInlineEditor *self)
{
    self->node = PT_NO_PLACE;
    self->edge = PT_NO_INDEX;
    gtk_widget_init_template(GTK_WIDGET(self));
}
