#include "ui/gtk/panels/search/pane-chooser.h"

#include "core/doc/crowd-edit.h"
#include "ui/gtk/window/workspace-agents.h"
#include "ui/gtk/window/workspace-teaching.h"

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
    PtWorkspace *workspace = pt_panel_get_workspace(self);
    if (!(changes & (PT_CHANGED_DOCUMENT | PT_CHANGED_LAYOUT)))
        return;
    const guint length = pt_workspace_count_panes(workspace);
    gtk_widget_set_visible(GTK_WIDGET(self), length > 1);
    GtkWidget *button = gtk_widget_get_first_child(self->buttons);
    for (guint pane = 0; button; pane++, button = gtk_widget_get_next_sibling(button))
        gtk_widget_set_visible(button, pane < length);
    const gboolean is_fixed =
        pt_workspace_get_guest(workspace)->log && !pt_workspace_get_trial(workspace);
    gtk_widget_set_visible(self->remove, !is_fixed);
    gtk_widget_set_visible(self->add, !is_fixed);
    gtk_widget_set_sensitive(self->remove,
                             length > PT_FEWEST_PANES || pt_workspace_get_trial(workspace));
    gtk_widget_set_sensitive(self->add, length < PT_MOST_PANES);
}

static gboolean has_algorithm(const PtLineup *lineup, const PtAlgorithm *algorithm)
{
    for (guint i = 0; i < lineup->length; i++) {
        if (lineup->options[i].algorithm == algorithm)
            return TRUE;
    }
    return FALSE;
}

static void on_add_clicked(PtPaneChooser *self)
{
    static const PtAlgorithm *const suggestions[PT_MOST_PANES] = {
        &pt_algorithm_dijkstra, &pt_algorithm_greedy, &pt_algorithm_astar, &pt_algorithm_bfs};
    PtWorkspace *workspace = pt_panel_get_workspace(self);
    const PtDocument *document = pt_workspace_get_document(workspace);
    if (pt_workspace_get_trial(workspace)) {
        g_autoptr(PtCrowd) crowd = pt_crowd_copy(document->crowd);
        pt_crowd_add_policy(crowd, pt_workspace_get_document(workspace)->world);
        pt_workspace_set_crowd(workspace, crowd);
        gtk_widget_activate_action(GTK_WIDGET(self), "win.pane", "u", crowd->n_policies - 1);
        return;
    }
    PtLineup lineup = document->lineup;
    PtSearchOptions options = pt_search_options_default();
    for (guint i = G_N_ELEMENTS(suggestions); i-- > 0;)
        options.algorithm =
            has_algorithm(&lineup, suggestions[i]) ? options.algorithm : suggestions[i];
    pt_workspace_get_view(workspace)->pane = lineup.length;
    lineup.options[lineup.length++] = options;
    pt_workspace_edit(workspace, pt_command_set_lineup(document, &lineup));
}

static void on_remove_clicked(PtPaneChooser *self)
{
    PtWorkspace *workspace = pt_panel_get_workspace(self);
    const PtDocument *document = pt_workspace_get_document(workspace);
    if (pt_workspace_get_trial(workspace)) {
        g_autoptr(PtCrowd) crowd = pt_crowd_copy(document->crowd);
        pt_crowd_remove_policy(crowd, pt_workspace_get_view(workspace)->pane);
        pt_workspace_set_crowd(workspace, crowd);
        return;
    }
    PtLineup lineup = document->lineup;
    lineup.length--;
    for (guint i = pt_workspace_get_view(workspace)->pane; i < lineup.length; i++) {
        lineup.options[i] = lineup.options[i + 1];
        lineup.extras[i] = lineup.extras[i + 1];
    }
    lineup.extras[lineup.length] = NULL;
    pt_workspace_edit(workspace, pt_command_set_lineup(document, &lineup));
}

static void pt_pane_chooser_class_init(PtPaneChooserClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    PT_PANEL_CLASS(klass)->update = update;
    gtk_widget_class_set_template_from_resource(widget_class, PT_RESOURCES "/ui/pane-chooser.ui");
    gtk_widget_class_bind_template_child(widget_class, PtPaneChooser, buttons);
    gtk_widget_class_bind_template_child(widget_class, PtPaneChooser, remove);
    gtk_widget_class_bind_template_child(widget_class, PtPaneChooser, add);
    gtk_widget_class_bind_template_callback(widget_class, on_add_clicked);
    gtk_widget_class_bind_template_callback(widget_class, on_remove_clicked);
}

static void pt_pane_chooser_init(PtPaneChooser *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
