#include "ui/gtk/canvas/pane-title.h"

#include "core/base/number.h"
#include "core/base/words.h"
#include "ui/gtk/common/swatch.h"
#include "ui/gtk/window/workspace-agents.h"

struct _PtPaneTitle {
    PtPanel parent;
    guint pane;
    GtkWidget *button;
    AdwBin *key;
    GtkLabel *name;
    GtkInscription *progress;
    const PtPalette *palette;
};

G_DEFINE_FINAL_TYPE(PtPaneTitle, pt_pane_title, PT_TYPE_PANEL)

static char *describe_progress(const PtMoment *moment)
{
    if (!moment->run)
        return g_strdup("");
    const PtResult *result = &moment->run->result;
    const PtNumberText steps = pt_number_grouped(moment->cursor.step);
    if (!moment->ended)
        return g_strdup_printf(_("%s visited"), steps.text);
    if (result->outcome == PT_OUTCOME_FOUND)
        return g_strdup_printf(_("cost <b>%s</b>"), pt_number_brief(result->cost).text);
    return g_strdup(result->outcome < PT_OUTCOME_STEP_LIMIT ? _("no path") : _("gave up"));
}

static void show_agents(PtPaneTitle *self, PtWorkspace *workspace)
{
    const PtCrowdMoment moment = pt_workspace_look_at_crowd(workspace, self->pane);
    const PtCrowdRun *run = moment.run;
    pt_label_take(
        self->name,
        g_strdup_printf("%u  %s", self->pane + 1,
                        _(pt_workspace_get_trial(workspace)->policies[self->pane]->title)));
    pt_inscription_take(self->progress,
                        g_strdup_printf(_("<b>%u</b> of %u arrived"),
                                        pt_crowd_run_count(run, (guint32)moment.time).arrived,
                                        run->agents->len));
}

static void update(PtPanel *panel, PtChanges changes)
{
    PtPaneTitle *self = PT_PANE_TITLE(panel);
    PtWorkspace *workspace = pt_panel_get_workspace(self);
    const PtView *view = pt_workspace_get_view(workspace);

    if (self->pane >= pt_workspace_count_panes(workspace) ||
        pt_workspace_count_panes(workspace) == 1 || changes == PT_CHANGED_PHASE)
        return;
    gtk_widget_set_visible(GTK_WIDGET(self->key), view->mode == PT_MODE_COMPARE);
    if (view->mode == PT_MODE_AGENTS) {
        show_agents(self, workspace);
        return;
    }
    if (self->palette != view->palette)
        adw_bin_set_child(self->key, pt_swatch_new_pane(self->pane, view->palette));
    self->palette = view->palette;
    if (changes & (PT_CHANGED_DOCUMENT | PT_CHANGED_LAYOUT)) {
        const PtLineup lineup = pt_workspace_get_lineup(workspace);
        g_autofree char *name = pt_search_options_describe(&lineup.options[self->pane]);
        pt_label_take(self->name, g_strdup_printf("%u  %s", self->pane + 1, name));
    }
    if (changes & (PT_CHANGED_RUN | PT_CHANGED_PLAYBACK)) {
        const PtMoment moment = pt_workspace_look_at(workspace, self->pane);
        pt_inscription_take(self->progress, describe_progress(&moment));
    }
}

static void pt_pane_title_class_init(PtPaneTitleClass *klass)
{
    PT_PANEL_CLASS(klass)->update = update;
}

static void pt_pane_title_init(PtPaneTitle *self)
{
    self->key = ADW_BIN(adw_bin_new());
    self->name = g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "css-classes",
                              (const char *[]){"heading", NULL}, NULL);
    self->progress =
        g_object_new(GTK_TYPE_INSCRIPTION, "hexpand", TRUE, "xalign", 1.0, "min-chars", 10,
                     "text-overflow", GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, NULL);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(self->key));
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(self->name));
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(self->progress));
    self->button =
        g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", box, "focus-on-click", FALSE, "tooltip-text",
                     _("Show this pane’s settings in the side panel"), "css-classes",
                     (const char *[]){"flat", "pane-title", "numeric", NULL}, NULL);
    adw_bin_set_child(ADW_BIN(self), self->button);
}

GtkWidget *pt_pane_title_new(PtWorkspace *workspace, guint pane)
{
    PtPaneTitle *self = g_object_new(PT_TYPE_PANE_TITLE, NULL);
    self->pane = pane;
    g_autofree char *label = g_strdup_printf(_("Pane %u"), pane + 1);
    pt_widget_set_label(self->button, label);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(self->button), "u", pane);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(self->button), "win.pane");
    pt_panel_bind(PT_PANEL(self), workspace);
    return GTK_WIDGET(self);
}
