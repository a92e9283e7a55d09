#include "ui/editor/files.h"
#include "ui/editor/tools/grid/grid-tools.h"
#include "ui/gtk/window/window-private.h"

struct _PtWorldDialog {
    AdwWindow parent;
    PtEditor *editor;
    PtWorldPurpose purpose;
    AdwPreferencesGroup *group;
    AdwComboRow *kind, *moves;
    GtkWidget *width_row, *height_row;
    GtkSpinButton *columns, *rows;
    GtkWidget *seed_row;
    GtkSpinButton *seed;
    GtkButton *accept;
};

G_DEFINE_FINAL_TYPE(PtWorldDialog, pt_world_dialog, ADW_TYPE_WINDOW)

/* New lists an empty world of each kind before the generators. */
static guint count_empty_rows(const PtWorldDialog *self)
{
    return self->purpose == PT_WORLD_NEW ? g_strv_length((char **)pt_world_tools) : 0;
}

static PtWorldOrder read_kind(const PtWorldDialog *self)
{
    const guint row = adw_combo_row_get_selected(self->kind);
    if (row < count_empty_rows(self))
        return (PtWorldOrder){.kind = pt_world_tools[row]};
    return (PtWorldOrder){pt_generators[row - count_empty_rows(self)]};
}

static void on_kind_changed(PtWorldDialog *self)
{
    const PtWorldOrder order = read_kind(self);
    const gboolean generates = order.generator && self->purpose != PT_WORLD_RESIZE;
    const gboolean has_cells = order.kind ? (order.kind->kind->traits & PT_WORLD_CELLS) != 0
                                          : generates && !order.generator->makes_graph;
    pt_set_visible(self->width_row, !order.kind || order.kind->has_size);
    pt_set_visible(self->height_row, !order.kind || order.kind->has_size);
    pt_set_visible(self->moves, has_cells);
    pt_set_visible(self->seed_row, generates);
    adw_action_row_set_subtitle(ADW_ACTION_ROW(self->kind),
                                generates ? _(order.generator->summary) : "");
}

static guint32 read_spin(GtkSpinButton *spin)
{
    gtk_spin_button_update(spin);
    return (guint32)gtk_spin_button_get_value(spin);
}

static void on_accept(PtWorldDialog *self)
{
    PtWorldOrder order = read_kind(self);
    order.width = (int)read_spin(self->columns);
    order.height = (int)read_spin(self->rows);
    order.seed = read_spin(self->seed);
    order.moves = adw_combo_row_get_selected(self->moves);
    order.is_new_document = self->purpose == PT_WORLD_NEW;
    if (self->purpose == PT_WORLD_RESIZE)
        pt_editor_resize_grid(self->editor, order.width, order.height);
    else
        pt_editor_make_world(self->editor, &order);
    gtk_window_destroy(GTK_WINDOW(self));
}

/* Enter in a number accepts the dialog, which a spin button does not do by itself. */
static void accept_on_enter(PtWorldDialog *self, GtkSpinButton *spin)
{
    g_signal_connect_swapped(gtk_editable_get_delegate(GTK_EDITABLE(spin)), "activate",
                             G_CALLBACK(gtk_widget_activate), self->accept);
}

void pt_world_dialog_show(GtkWindow *parent, PtEditor *editor, PtWorldPurpose purpose)
{
    const char *const titles[] = {_("New"), _("Generate"), _("Resize")};
    const char *const verbs[] = {_("C_reate"), _("_Generate"), _("_Resize")};
    PtWorldDialog *self = g_object_new(pt_world_dialog_get_type(), "transient-for", parent, "title",
                                       titles[purpose], NULL);
    self->editor = pt_editor_ref(editor);
    self->purpose = purpose;
    gtk_button_set_label(self->accept, verbs[purpose]);

    g_autoptr(GtkStringList) kinds = gtk_string_list_new(NULL);
    for (guint i = 0; i < count_empty_rows(self); i++)
        gtk_string_list_append(kinds, _(pt_world_tools[i]->empty_title));
    for (const PtGenerator *const *generator = pt_generators; *generator; generator++)
        gtk_string_list_append(kinds, _((*generator)->title));
    adw_combo_row_set_model(self->kind, G_LIST_MODEL(kinds));
    pt_combo_row_set_names(self->moves, pt_moves_names);
    gtk_spin_button_set_value(self->seed, g_random_int_range(1, 10000));

    const PtDocument *document = pt_editor_get_document(editor);
    for (guint i = 0; i < count_empty_rows(self); i++) {
        if (pt_world_tools[i]->kind == document->world->klass)
            adw_combo_row_set_selected(self->kind, i);
    }
    if (pt_world_has(document->world, PT_WORLD_CELLS) && purpose != PT_WORLD_NEW) {
        const PtCells cells = pt_world_get_cells(document->world);
        gtk_spin_button_set_value(self->columns, cells.columns);
        gtk_spin_button_set_value(self->rows, cells.rows);
        adw_combo_row_set_selected(self->moves, cells.moves);
    }
    if (purpose == PT_WORLD_RESIZE) {
        pt_set_visible(self->kind, FALSE);
        g_autofree char *note = g_strconcat(
            _("Cells are added or cut on the right and at the bottom. A start or goal that is cut "
              "off moves to a new place."),
            document->source ? _(" The map will no longer follow its source file.") : "", NULL);
        adw_preferences_group_set_description(self->group, note);
    }
    on_kind_changed(self);
    gtk_window_set_focus(GTK_WINDOW(self), GTK_WIDGET(self->accept));
    gtk_window_present(GTK_WINDOW(self));
    if (purpose == PT_WORLD_RESIZE)
        gtk_widget_grab_focus(GTK_WIDGET(self->columns));
}

static void dispose(GObject *object)
{
    g_clear_pointer(&PT_WORLD_DIALOG(object)->editor, pt_editor_unref);
    G_OBJECT_CLASS(pt_world_dialog_parent_class)->dispose(object);
}

static void pt_world_dialog_class_init(PtWorldDialogClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
    PT_BIND_TEMPLATE(klass, PtWorldDialog, "world-dialog", group, kind, moves, width_row,
                     height_row, columns, rows, seed_row, seed, accept);
    PT_BIND_HANDLERS(klass, on_kind_changed, on_accept);
    gtk_widget_class_add_binding_action(GTK_WIDGET_CLASS(klass), GDK_KEY_Escape, 0, "window.close",
                                        NULL);
}

static void pt_world_dialog_init(PtWorldDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_spin_button_set_range(self->columns, 1, PT_MAX_GRID_SIDE);
    gtk_spin_button_set_range(self->rows, 1, PT_MAX_GRID_SIDE);
    accept_on_enter(self, self->columns);
    accept_on_enter(self, self->rows);
    accept_on_enter(self, self->seed);
}
