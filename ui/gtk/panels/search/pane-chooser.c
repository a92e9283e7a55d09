#include "ui/editor/teaching.h"
#include "ui/gtk/panels/search/panels.h"

struct _PtPaneChooser {
    PtPanel parent;
    GtkWidget *buttons, *remove, *add;
};

G_DEFINE_FINAL_TYPE(PtPaneChooser, pt_pane_chooser, PT_TYPE_PANEL)

static void update(PtPanel *panel, PtEditor *editor, PtChanges changes)
{
    PtPaneChooser *self = PT_PANE_CHOOSER(panel);
    if (!(changes & (PT_CHANGED_DOCUMENT | PT_CHANGED_LAYOUT)))
        return;
    const guint length = pt_editor_count_panes(editor);
    pt_set_visible(self, length > 1);
    GtkWidget *button = gtk_widget_get_first_child(self->buttons);
    for (guint pane = 0; button; pane++, button = gtk_widget_get_next_sibling(button))
        pt_set_visible(button, pane < length);
    const gboolean is_fixed =
        pt_editor_get_trace(editor)->log && !pt_editor_get_evaluation(editor)->results;
    pt_set_visible(self->remove, !is_fixed);
    pt_set_visible(self->add, !is_fixed);
}

static void pt_pane_chooser_class_init(PtPaneChooserClass *klass)
{
    PT_PANEL_CLASS(klass)->update = update;
    PT_BIND_TEMPLATE(klass, PtPaneChooser, "pane-chooser", buttons, remove, add);
}

static void pt_pane_chooser_init(PtPaneChooser *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
