#include "core/doc/crowd-edit.h"
#include "ui/editor/agents.h"
#include "ui/editor/library.h"
#include "ui/editor/teaching.h"
#include "ui/gtk/panels/search/panels.h"

struct _PtPaneChooser {
    PtPanel parent;
    GtkWidget *buttons;
    GtkWidget *remove;
    GtkWidget *add;
};

G_DEFINE_FINAL_TYPE(PtPaneChooser, pt_pane_chooser, PT_TYPE_PANEL)

static void update(PtPanel *panel, PtChanges changes)
{
    PtPaneChooser *self = PT_PANE_CHOOSER(panel);
    PtEditor *editor = pt_panel_get_editor(self);
    if (!(changes & (PT_CHANGED_DOCUMENT | PT_CHANGED_LAYOUT)))
        return;
    const guint length = pt_editor_count_panes(editor);
    gtk_widget_set_visible(GTK_WIDGET(self), length > 1);
    GtkWidget *button = gtk_widget_get_first_child(self->buttons);
    for (guint pane = 0; button; pane++, button = gtk_widget_get_next_sibling(button))
        gtk_widget_set_visible(button, pane < length);
    const gboolean is_fixed =
        pt_editor_get_trace(editor)->log && !pt_editor_get_evaluation(editor)->results;
    gtk_widget_set_visible(self->remove, !is_fixed);
    gtk_widget_set_visible(self->add, !is_fixed);
}

static void pt_pane_chooser_class_init(PtPaneChooserClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    PT_PANEL_CLASS(klass)->update = update;
    gtk_widget_class_set_template_from_resource(widget_class, PT_RESOURCES "/ui/pane-chooser.ui");
    gtk_widget_class_bind_template_child(widget_class, PtPaneChooser, buttons);
    gtk_widget_class_bind_template_child(widget_class, PtPaneChooser, remove);
    gtk_widget_class_bind_template_child(widget_class, PtPaneChooser, add);
}

static void pt_pane_chooser_init(PtPaneChooser *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
