#include "ui/gtk/panels/platformer/reach-panel.h"

#include "core/explain/level-words.h"
#include "ui/gtk/window/workspace-level.h"

struct _PtReachPanel {
    PtPanel parent;
    GtkLabel *heading, *reason;
    GtkWidget *search;
};

G_DEFINE_FINAL_TYPE(PtReachPanel, pt_reach_panel, PT_TYPE_PANEL)

static void update(PtPanel *panel, PtChanges changes)
{
    PtReachPanel *self = PT_REACH_PANEL(panel);
    PtWorkspace *workspace = pt_panel_get_workspace(self);
    const PtView *view = pt_workspace_get_view(workspace);
    const PtLevel *level = pt_world_as_level(pt_workspace_get_document(workspace)->world);
    const gboolean shown = level && view->level.n_asked == 2 && level->surfaces.nodes->len > 0;
    gtk_widget_set_visible(GTK_WIDGET(self), shown);
    if (!shown || !(changes & (PT_CHANGED_DOCUMENT | PT_CHANGED_LAYOUT)))
        return;
    const PtPlace from = pt_level_look_up(level, view->level.asked[0]).node;
    const PtPlace to = pt_level_look_up(level, view->level.asked[1]).node;
    const PtAttempt attempt = pt_level_attempt(level, from, to);
    g_autofree char *first = pt_world_name_place(&level->world, from);
    g_autofree char *second = pt_world_name_place(&level->world, to);
    pt_label_take(self->heading, g_strconcat(first, " → ", second, NULL));
    pt_label_take(self->reason, pt_explain_attempt(&attempt));
    gtk_widget_set_visible(self->search, view->mode <= PT_MODE_COMPARE);
}

static void on_close_clicked(PtReachPanel *self)
{
    pt_workspace_get_view(pt_panel_get_workspace(self))->level.n_asked = 0;
    pt_workspace_changed(pt_panel_get_workspace(self), PT_CHANGED_LAYOUT);
}

static void on_search_clicked(PtReachPanel *self)
{
    PtWorkspace *workspace = pt_panel_get_workspace(self);
    const PtDocument *document = pt_workspace_get_document(workspace);
    const PtLevel *level = pt_world_as_level(document->world);
    const PtPoint *asked = pt_workspace_get_view(workspace)->level.asked;
    pt_workspace_begin_stroke(workspace);
    pt_workspace_extend_stroke(
        workspace, pt_command_move_start(document, pt_level_look_up(level, asked[0]).node));
    pt_workspace_extend_stroke(
        workspace, pt_command_move_goal(document, 0, pt_level_look_up(level, asked[1]).node));
    pt_workspace_end_stroke(workspace);
    on_close_clicked(self);
}

static void pt_reach_panel_class_init(PtReachPanelClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    PT_PANEL_CLASS(klass)->update = update;
    gtk_widget_class_set_template_from_resource(widget_class, PT_RESOURCES "/ui/reach-panel.ui");
    gtk_widget_class_bind_template_child(widget_class, PtReachPanel, heading);
    gtk_widget_class_bind_template_child(widget_class, PtReachPanel, reason);
    gtk_widget_class_bind_template_child(widget_class, PtReachPanel, search);
    gtk_widget_class_bind_template_callback(widget_class, on_close_clicked);
    gtk_widget_class_bind_template_callback(widget_class, on_search_clicked);
}

static void pt_reach_panel_init(PtReachPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
