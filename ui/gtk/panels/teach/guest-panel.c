#include "ui/gtk/panels/teach/guest-panel.h"

#include "core/base/words.h"
#include "ui/gtk/window/workspace-teaching.h"

struct _PtGuestPanel {
    PtPanel parent;
    GtkLabel *heading, *fault, *verdict;
    GtkCheckButton *strict;
    GtkWidget *go;
};

G_DEFINE_FINAL_TYPE(PtGuestPanel, pt_guest_panel, PT_TYPE_PANEL)

/* NULL until the trace has been played. */
static const PtRemark *get_remark(PtWorkspace *workspace)
{
    const PtRun *run = pt_workspace_look_at(workspace, 0).run;
    return run && run->remark.text ? &run->remark : NULL;
}

static void update(PtPanel *panel, PtChanges changes)
{
    PtGuestPanel *self = PT_GUEST_PANEL(panel);
    PtWorkspace *workspace = pt_panel_get_workspace(self);
    const PtGuest *guest = pt_workspace_get_guest(workspace);
    const gboolean shown = guest->path && pt_workspace_get_view(workspace)->mode < PT_MODE_PLAY;
    gtk_widget_set_visible(GTK_WIDGET(self), shown);
    if (!shown || !(changes & (PT_CHANGED_TEACHING | PT_CHANGED_RUN)))
        return;
    const PtRemark *remark = get_remark(workspace);
    const gboolean is_wrong = remark && remark->step > 0;
    g_autofree char *line = is_wrong && remark->line > 0
                                ? g_strdup_printf(_(" (line %u)"), remark->line)
                                : g_strdup("");
    pt_label_take(self->heading, g_filename_display_basename(guest->path));
    pt_label_take(self->fault,
                  g_strconcat(guest->fault ? guest->fault : "",
                              guest->log ? _("\nThe last trace that could be read stays.") : "",
                              NULL));
    gtk_widget_set_visible(GTK_WIDGET(self->fault), guest->fault != NULL);
    pt_label_take(self->verdict, is_wrong ? g_strdup_printf(_("Step %u%s: %s.\n%s"), remark->step,
                                                            line, _(remark->title), remark->text)
                                          : g_strdup(remark ? remark->text : ""));
    gtk_widget_set_visible(GTK_WIDGET(self->verdict), remark != NULL);
    pt_widget_set_class(self->verdict, "right", !is_wrong);
    pt_widget_set_class(self->verdict, "wrong", is_wrong);
    gtk_widget_set_visible(self->go, is_wrong);
    gtk_check_button_set_active(self->strict, pt_workspace_is_strict(workspace));
}

static void on_strict_toggled(PtGuestPanel *self)
{
    if (pt_panel_is_listening(self))
        pt_workspace_set_strict(pt_panel_get_workspace(self),
                                gtk_check_button_get_active(self->strict));
}

static void go_to_slip(GtkWidget *panel, const char *action, GVariant *unused)
{
    PtWorkspace *workspace = pt_panel_get_workspace(panel);
    const PtRemark *remark = get_remark(workspace);
    if (!remark)
        return;
    pt_playback_seek(pt_workspace_get_playback(workspace), remark->step);
    pt_workspace_mark(workspace, remark->expected != PT_NO_PLACE ? remark->expected : remark->got);
    pt_workspace_changed(workspace, PT_CHANGED_PLAYBACK);
}

static void stop(GtkWidget *panel, const char *action, GVariant *unused)
{
    pt_workspace_play_trace(pt_panel_get_workspace(panel), NULL);
}

static void pt_guest_panel_class_init(PtGuestPanelClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    PT_PANEL_CLASS(klass)->update = update;
    gtk_widget_class_set_template_from_resource(widget_class, PT_RESOURCES "/ui/guest-panel.ui");
    gtk_widget_class_bind_template_child(widget_class, PtGuestPanel, heading);
    gtk_widget_class_bind_template_child(widget_class, PtGuestPanel, fault);
    gtk_widget_class_bind_template_child(widget_class, PtGuestPanel, verdict);
    gtk_widget_class_bind_template_child(widget_class, PtGuestPanel, strict);
    gtk_widget_class_bind_template_child(widget_class, PtGuestPanel, go);
    gtk_widget_class_bind_template_callback(widget_class, on_strict_toggled);
    gtk_widget_class_install_action(widget_class, "guest.go", NULL, go_to_slip);
    gtk_widget_class_install_action(widget_class, "guest.close", NULL, stop);
}

static void pt_guest_panel_init(PtGuestPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
