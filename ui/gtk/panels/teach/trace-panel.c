#include "ui/editor/teaching.h"
#include "ui/gtk/panels/teach/panels.h"

struct _PtTracePanel {
    PtPanel parent;
    GtkLabel *heading, *error, *verdict;
    GtkCheckButton *strict;
    GtkWidget *go;
};

G_DEFINE_FINAL_TYPE(PtTracePanel, pt_trace_panel, PT_TYPE_PANEL)

static void update(PtPanel *panel, PtEditor *editor, PtChanges changes)
{
    PtTracePanel *self = PT_TRACE_PANEL(panel);
    const PtStudentTrace *student = pt_editor_get_trace(editor);
    const gboolean shown = student->path && pt_display_searches(pt_editor_get_display(editor));
    pt_set_visible(self, shown);
    if (!shown || !(changes & (PT_CHANGED_TEACHING | PT_CHANGED_RUN)))
        return;
    const PtRemark *remark = pt_editor_get_marking(editor);
    const gboolean is_wrong = remark && remark->step > 0;
    g_autofree char *line = is_wrong && remark->line > 0
                                ? g_strdup_printf(_(" (line %u)"), remark->line)
                                : g_strdup("");
    pt_label_take(self->heading, g_filename_display_basename(student->path));
    pt_label_take(self->error,
                  g_strconcat(student->error ? student->error : "",
                              student->log ? _("\nThe last trace that could be read stays.") : "",
                              NULL));
    pt_set_visible(self->error, student->error != NULL);
    if (is_wrong)
        pt_label_take(self->verdict, g_strdup_printf(_("Step %u%s: %s.\n%s"), remark->step, line,
                                                     _(remark->title), remark->text));
    else if (remark)
        pt_label_take(self->verdict, g_strdup(remark->text));
    pt_set_visible(self->verdict, remark != NULL);
    pt_widget_set_class(self->verdict, "right", !is_wrong);
    pt_widget_set_class(self->verdict, "wrong", is_wrong);
    pt_set_visible(self->go, is_wrong);
    gtk_check_button_set_active(self->strict, pt_editor_is_strict(editor));
}

static void on_strict_toggled(PtTracePanel *self)
{
    if (pt_panel_is_listening(self))
        pt_editor_set_strict(pt_panel_get_editor(self), gtk_check_button_get_active(self->strict));
}

static void pt_trace_panel_class_init(PtTracePanelClass *klass)
{
    PT_PANEL_CLASS(klass)->update = update;
    PT_BIND_TEMPLATE(klass, PtTracePanel, "trace-panel", heading, error, verdict, strict, go);
    PT_BIND_HANDLERS(klass, on_strict_toggled);
}

static void pt_trace_panel_init(PtTracePanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
