#include "ui/gtk/common/row-list.h"
#include "ui/gtk/panels/agents/panels.h"

#define MOST_ROWS 6

struct _PtCastPanel {
    PtPanel parent;
    GtkListBox *list;
    GtkAdjustment *size;
    GtkWidget *scenario, *clear, *hint;
    PtRowList *changes;
};

G_DEFINE_FINAL_TYPE(PtCastPanel, pt_cast_panel, PT_TYPE_PANEL)

static gboolean fill_row(gpointer owner, guint row, char **cells)
{
    const PtDocument *document = pt_panel_get_document(owner);
    if (row >= document->crowd->changes->len)
        return FALSE;
    const PtChange *change = pt_crowd_change(document->crowd, row);
    g_autofree char *place = pt_world_name_place(document->world, change->place);
    cells[0] = g_strdup_printf(_("Tick %s"), pt_number_grouped(change->tick).text);
    cells[1] = g_markup_printf_escaped("%s %s", _(pt_change_names[change->kind].title), place);
    return FALSE;
}

static void go_to_row(gpointer owner, guint row)
{
    PtEditor *editor = pt_panel_get_editor(owner);
    pt_editor_seek(editor, (double)pt_crowd_change(pt_panel_get_document(owner)->crowd, row)->tick);
}

static const PtRowColumn columns[] = {{8}, {10, TRUE}};
static const PtRowSource source = {columns,  G_N_ELEMENTS(columns), FALSE, fill_row, NULL,
                                   go_to_row};

static void update(PtPanel *panel, PtEditor *editor, PtChanges changes)
{
    PtCastPanel *self = PT_CAST_PANEL(panel);
    const PtTools *tools = pt_editor_get_tools(editor);
    const PtCrowd *crowd = pt_panel_get_document(self)->crowd;
    pt_set_visible(self, tools->view == PT_VIEW_AGENTS);
    if (!(changes & PT_CHANGED_DOCUMENT))
        return;
    gtk_adjustment_set_value(self->size, tools->crowd_size);
    const PtWorld *world = pt_panel_get_document(self)->world;
    const gboolean walls_change = !pt_world_has(world, PT_WORLD_BAKED);
    pt_set_visible(self->scenario, pt_world_has(world, PT_WORLD_CELLS));
    pt_set_visible(gtk_widget_get_parent(self->clear), walls_change || crowd->changes->len > 0);
    pt_set_visible(self->hint, walls_change && crowd->changes->len == 0);
    pt_set_visible(self->changes, crowd->changes->len > 0);
    pt_row_list_set_height(self->changes, MIN(crowd->changes->len, MOST_ROWS));
    pt_row_list_show(self->changes, crowd->changes->len, PT_NO_ROW);
}

static void on_size_changed(PtCastPanel *self)
{
    if (!pt_panel_is_listening(self))
        return;
    PtTools tools = *pt_editor_get_tools(pt_panel_get_editor(self));
    tools.crowd_size = (guint)gtk_adjustment_get_value(self->size);
    pt_editor_set_tools(pt_panel_get_editor(self), &tools);
}

static void pt_cast_panel_class_init(PtCastPanelClass *klass)
{
    PT_PANEL_CLASS(klass)->update = update;
    PT_BIND_TEMPLATE(klass, PtCastPanel, "cast-panel", list, scenario, clear, hint, changes);
}

static void pt_cast_panel_init(PtCastPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    static const PtNumberRow size = {"crowd-size", N_("How many to add"), NULL, 1, PT_MAX_AGENTS};
    gtk_list_box_append(self->list,
                        pt_number_row_new(&size, &self->size, G_CALLBACK(on_size_changed), self));
    pt_row_list_bind(self->changes, &source, self);
}
