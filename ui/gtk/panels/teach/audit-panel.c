#include "ui/gtk/panels/teach/audit-panel.h"

#include "core/base/words.h"
#include "ui/gtk/common/row-list.h"
#include "ui/gtk/window/workspace-teaching.h"

struct _PtAuditPanel {
    PtPanel parent;
    GtkLabel *summary, *help;
    PtRowList *rows;
};

G_DEFINE_FINAL_TYPE(PtAuditPanel, pt_audit_panel, PT_TYPE_PANEL)

#define MOST_ROWS 6

static const PtAudit *get_audit(gpointer panel, guint row)
{
    const PtAudit *audit = pt_workspace_get_audit(pt_panel_get_workspace(panel), NULL);
    return audit && row < audit->overestimates->len + audit->breaches->len ? audit : NULL;
}

static gboolean fill_row(gpointer owner, guint row, char **cells)
{
    const PtAudit *audit = get_audit(owner, row);
    cells[0] = audit ? pt_audit_explain(audit, row) : NULL;
    pt_row_cells_escape(cells);
    return FALSE;
}

static PtPlace find_place(gpointer panel, guint row)
{
    const PtAudit *audit = get_audit(panel, row);
    return !audit ? PT_NO_PLACE
           : row < audit->overestimates->len
               ? pt_places_get(audit->overestimates, row)
               : g_array_index(audit->breaches, PtBreach, row - audit->overestimates->len).from;
}

static void point_at_row(gpointer owner, guint row)
{
    pt_workspace_mark(pt_panel_get_workspace(owner), find_place(owner, row));
}

static void choose_row(gpointer owner, guint row)
{
    pt_workspace_choose(pt_panel_get_workspace(owner), find_place(owner, row));
}

static const PtRowColumn columns[] = {{10, TRUE}};
static const PtRowSource source = {columns, 1, FALSE, fill_row, point_at_row, choose_row};

static void update(PtPanel *panel, PtChanges changes)
{
    PtAuditPanel *self = PT_AUDIT_PANEL(panel);
    PtWorkspace *workspace = pt_panel_get_workspace(self);
    const gboolean shown = pt_workspace_get_view(workspace)->auditing;
    gtk_widget_set_visible(GTK_WIDGET(self), shown);
    if (!shown || !(changes & (PT_CHANGED_TEACHING | PT_CHANGED_RUN)))
        return;
    const char *fault = NULL;
    const PtAudit *audit = pt_workspace_get_audit(workspace, &fault);
    const PtWorld *world = pt_workspace_get_document(workspace)->world;
    const guint length = audit ? audit->overestimates->len + audit->breaches->len : 0;
    pt_label_take(self->summary,
                  audit ? pt_audit_sum_up(audit) : g_strdup(fault ? fault : _("Auditing…")));
    pt_widget_set_class(self->summary, "right", audit && length == 0);
    pt_widget_set_class(self->summary, "wrong", length > 0);
    pt_label_take(self->help, g_strconcat(pt_world_as_grid(world)
                                              ? _("Close up, a cell shows h above its true cost.")
                                          : pt_world_as_graph(world)
                                              ? _("Each node shows h and its true cost.")
                                              : _("Point at a node for h and its true cost."),
                                          audit && audit->breaches->len > 0
                                              ? _(" A move fails when h > its cost + the next h.")
                                              : "",
                                          NULL));
    gtk_widget_set_visible(GTK_WIDGET(self->rows), length > 0);
    pt_row_list_set_height(self->rows, CLAMP(length, 1, MOST_ROWS));
    pt_row_list_show(self->rows, length, PT_NO_ROW);
}

static void pt_audit_panel_class_init(PtAuditPanelClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    PT_PANEL_CLASS(klass)->update = update;
    g_type_ensure(PT_TYPE_ROW_LIST);
    gtk_widget_class_set_template_from_resource(widget_class, PT_RESOURCES "/ui/audit-panel.ui");
    gtk_widget_class_bind_template_child(widget_class, PtAuditPanel, summary);
    gtk_widget_class_bind_template_child(widget_class, PtAuditPanel, help);
    gtk_widget_class_bind_template_child(widget_class, PtAuditPanel, rows);
}

static void pt_audit_panel_init(PtAuditPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    pt_row_list_bind(self->rows, &source, self);
}
