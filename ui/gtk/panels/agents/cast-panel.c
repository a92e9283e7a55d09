#include "ui/gtk/panels/agents/cast-panel.h"

#include "core/base/limits.h"
#include "core/base/number.h"
#include "core/base/words.h"
#include "ui/gtk/common/row-list.h"
#include "ui/gtk/window/workspace-agents.h"

#define MOST_ROWS 6

struct _PtCastPanel {
    PtPanel parent;
    GtkWidget *remove_all;
    GtkListBox *list;
    GtkAdjustment *size;
    GtkWidget *scenario;
    GtkWidget *clear;
    GtkWidget *hint;
    PtRowList *changes;
};

G_DEFINE_FINAL_TYPE(PtCastPanel, pt_cast_panel, PT_TYPE_PANEL)

static const PtDocument *get_document(gpointer self)
{
    return pt_workspace_get_document(pt_panel_get_workspace(self));
}

static gboolean fill_row(gpointer owner, guint row, char **cells)
{
    const PtDocument *document = get_document(owner);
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
    PtWorkspace *workspace = pt_panel_get_workspace(owner);
    pt_playback_seek(pt_workspace_get_playback(workspace),
                     (double)pt_crowd_change(get_document(owner)->crowd, row)->tick);
    pt_workspace_changed(workspace, PT_CHANGED_PLAYBACK);
}

static const PtRowColumn columns[] = {{8}, {10, TRUE}};
static const PtRowSource source = {columns,  G_N_ELEMENTS(columns), FALSE, fill_row, NULL,
                                   go_to_row};

static void update(PtPanel *panel, PtChanges changes)
{
    PtCastPanel *self = PT_CAST_PANEL(panel);
    const PtTools *tools = pt_workspace_get_tools(pt_panel_get_workspace(self));
    const PtCrowd *crowd = get_document(self)->crowd;
    gtk_widget_set_visible(GTK_WIDGET(self), tools->with_agents);
    if (!(changes & PT_CHANGED_DOCUMENT))
        return;
    gtk_adjustment_set_value(self->size, tools->crowd_size);
    gtk_widget_set_sensitive(self->remove_all, crowd->members->len > 0);
    gtk_widget_set_visible(self->scenario, pt_world_as_grid(get_document(self)->world) != NULL);
    gtk_widget_set_sensitive(self->clear, crowd->changes->len > 0);
    const gboolean walls_change = !pt_world_as_level(get_document(self)->world);
    gtk_widget_set_visible(gtk_widget_get_parent(self->clear),
                           walls_change || crowd->changes->len > 0);
    gtk_widget_set_visible(self->hint, walls_change && crowd->changes->len == 0);
    gtk_widget_set_visible(GTK_WIDGET(self->changes), crowd->changes->len > 0);
    pt_row_list_set_height(self->changes, MIN(crowd->changes->len, MOST_ROWS));
    pt_row_list_show(self->changes, crowd->changes->len, PT_NO_ROW);
}

static void on_size_changed(PtCastPanel *self)
{
    if (pt_panel_is_listening(self))
        pt_workspace_get_tools(pt_panel_get_workspace(self))->crowd_size =
            (guint)gtk_adjustment_get_value(self->size);
}

static void on_remove_all_clicked(PtCastPanel *self)
{
    g_autoptr(PtCrowd) crowd = pt_crowd_copy(get_document(self)->crowd);
    pt_crowd_remove_all(crowd);
    pt_workspace_set_crowd(pt_panel_get_workspace(self), crowd);
}

static void on_clear_clicked(PtCastPanel *self)
{
    g_autoptr(PtCrowd) crowd = pt_crowd_copy(get_document(self)->crowd);
    g_array_set_size(crowd->changes, 0);
    pt_workspace_set_crowd(pt_panel_get_workspace(self), crowd);
}

static void pt_cast_panel_class_init(PtCastPanelClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    PT_PANEL_CLASS(klass)->update = update;
    g_type_ensure(PT_TYPE_ROW_LIST);
    gtk_widget_class_set_template_from_resource(widget_class, PT_RESOURCES "/ui/cast-panel.ui");
    gtk_widget_class_bind_template_child(widget_class, PtCastPanel, remove_all);
    gtk_widget_class_bind_template_child(widget_class, PtCastPanel, list);
    gtk_widget_class_bind_template_child(widget_class, PtCastPanel, scenario);
    gtk_widget_class_bind_template_child(widget_class, PtCastPanel, clear);
    gtk_widget_class_bind_template_child(widget_class, PtCastPanel, hint);
    gtk_widget_class_bind_template_child(widget_class, PtCastPanel, changes);
    gtk_widget_class_bind_template_callback(widget_class, on_remove_all_clicked);
    gtk_widget_class_bind_template_callback(widget_class, on_clear_clicked);
}

static void pt_cast_panel_init(PtCastPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    static const PtNumberRow size = {"crowd-size", N_("How many to add"), NULL, 1, PT_MAX_AGENTS};
    gtk_list_box_append(self->list,
                        pt_number_row_new(&size, &self->size, G_CALLBACK(on_size_changed), self));
    pt_row_list_bind(self->changes, &source, self);
}
