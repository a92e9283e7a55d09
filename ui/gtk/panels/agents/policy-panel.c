#include "ui/gtk/panels/agents/policy-panel.h"

#include <math.h>

#include "core/base/words.h"
#include "core/doc/crowd-edit.h"
#include "core/explain/crowd-words.h"
#include "ui/gtk/window/workspace-agents.h"

#define N_NUMBERS PT_CROWD_PHRASE_SECONDS

struct _PtPolicyPanel {
    PtPanel parent;
    GtkListBox *list;
    AdwComboRow *policy;
    GtkWidget *fold;
    GtkImage *fold_icon;
    GtkWidget *refine_row;
    GtkSwitch *refine;
    AdwComboRow *arrival;
    AdwComboRow *agent_moves;
    GtkWidget *number_rows[N_NUMBERS];
    GtkAdjustment *numbers[N_NUMBERS];
    GtkLabel *summary;
    GtkLabel *heading;
    GtkWidget *compare;
    GtkWidget *close_plan, *diagnose;
    GtkLabel *outcome;
    gboolean unfolded;
};

G_DEFINE_FINAL_TYPE(PtPolicyPanel, pt_policy_panel, PT_TYPE_PANEL)

/* `grid` is NULL for a graph. */
static gboolean has_costs(const PtGrid *grid)
{
    gboolean costly = !grid;
    for (guint i = 0; grid && i < grid->legend.length; i++)
        costly |= grid->legend.terrains[i].cost != 1 || grid->legend.terrains[i].breakable;
    return costly;
}

static gboolean shares_goals(PtWorkspace *workspace)
{
    const GArray *agents = pt_workspace_look_at_agents(workspace).run->agents;
    gboolean shares = FALSE;
    for (guint i = 0; i < agents->len; i++)
        shares |= g_array_index(agents, PtAgent, i).leaves;
    return shares;
}

/* A setting that has been changed is never folded away. */
static void show_settings(PtPolicyPanel *self, PtWorkspace *workspace)
{
    const PtDocument *document = pt_workspace_get_document(workspace);
    const PtCrowd *crowd = document->crowd;
    const PtGrid *grid = pt_world_as_grid(document->world);
    const gboolean of_plan = pt_workspace_plays_plan(workspace);
    const PtPolicy *policy =
        pt_crowd_get_policy(crowd, document->world, pt_workspace_get_view(workspace)->pane);
    for (guint i = 0; pt_policies[i]; i++) {
        if (pt_policies[i] == policy)
            adw_combo_row_set_selected(self->policy, i);
    }
    for (PtCrowdNumber i = 0; i < N_NUMBERS; i++) {
        const gboolean shown =
            i == PT_CROWD_PATIENCE ? policy->waits
            : i == PT_CROWD_PERIOD
                ? policy->periodic
                : self->unfolded || crowd->numbers[i] != pt_crowd_settings[i].usual;
        gtk_adjustment_set_value(self->numbers[i], crowd->numbers[i]);
        gtk_widget_set_visible(self->number_rows[i], shown && !of_plan);
    }
    gtk_switch_set_active(self->refine, crowd->refine);
    adw_combo_row_set_selected(self->arrival, crowd->leave);
    if (grid)
        adw_combo_row_set_selected(self->agent_moves, grid->moves);
    gtk_widget_set_visible(GTK_WIDGET(self->list), grid || !of_plan);
    gtk_widget_set_visible(GTK_WIDGET(self->policy), !of_plan);
    gtk_widget_set_visible(self->fold, !of_plan);
    gtk_widget_set_visible(self->refine_row,
                           !of_plan && policy->refines && (self->unfolded || crowd->refine));
    gtk_widget_set_visible(GTK_WIDGET(self->arrival), !of_plan && (self->unfolded || crowd->leave));
    gtk_widget_set_visible(GTK_WIDGET(self->agent_moves), grid && (self->unfolded || of_plan));
    gtk_image_set_from_icon_name(self->fold_icon,
                                 self->unfolded ? "pan-up-symbolic" : "pan-down-symbolic");
    gtk_widget_set_visible(GTK_WIDGET(self->summary), !of_plan);
    pt_label_take(
        self->summary,
        g_strconcat(_(policy->summary),
                    has_costs(grid) ? _(" Costs play no part: every move takes a tick.") : NULL,
                    NULL));
    adw_action_row_set_subtitle(
        ADW_ACTION_ROW(self->arrival),
        shares_goals(workspace) && !crowd->leave ? _("Shared goals are always left") : "");
    pt_label_take(self->heading, g_strdup(of_plan ? _("Plan from a file") : _("Outcome")));
    gtk_widget_set_visible(self->compare,
                           !of_plan && (crowd->n_policies > 1 || crowd->members->len > 0));
    gtk_button_set_label(GTK_BUTTON(self->compare),
                         crowd->n_policies > 1 ? _("Keep Only This One") : _("Compare Policies"));
    gtk_widget_set_tooltip_text(self->compare, crowd->n_policies > 1
                                                   ? _("Close the other panes")
                                                   : _("Run several side by side"));
    gtk_widget_set_visible(self->close_plan, of_plan);
}

static char *explain_outcome(PtWorkspace *workspace)
{
    const PtDocument *document = pt_workspace_get_document(workspace);
    const PtCrowdRun *run = pt_workspace_look_at_agents(workspace).run;
    if (run->outcome != PT_CROWD_PENDING)
        return pt_explain_crowd(run);
    if (document->crowd->members->len > 0 || pt_workspace_plays_plan(workspace))
        return pt_workspace_explain_absence(workspace, pt_workspace_get_view(workspace)->pane);
    return g_strdup(document->crowd_fault ? document->crowd_fault
                                          : _("There are no agents yet. Click on the map with the "
                                              "Agent tool, or scatter some on the Edit page."));
}

static void update(PtPanel *panel, PtChanges changes)
{
    PtPolicyPanel *self = PT_POLICY_PANEL(panel);
    PtWorkspace *workspace = pt_panel_get_workspace(self);
    const gboolean shown = pt_workspace_get_view(workspace)->mode == PT_MODE_AGENTS;
    gtk_widget_set_visible(GTK_WIDGET(self), shown);
    if (shown && (changes & (PT_CHANGED_DOCUMENT | PT_CHANGED_RUN | PT_CHANGED_LAYOUT))) {
        show_settings(self, workspace);
        pt_label_take(self->outcome, explain_outcome(workspace));
        const PtCrowdOutcome outcome = pt_workspace_look_at_agents(workspace).run->outcome;
        gtk_widget_set_visible(self->diagnose, outcome >= PT_CROWD_UNREACHABLE);
    }
}

static PtCrowd *copy_crowd(PtPolicyPanel *self)
{
    return pt_crowd_copy(pt_workspace_get_document(pt_panel_get_workspace(self))->crowd);
}

static void on_policy_changed(PtPolicyPanel *self)
{
    if (!pt_panel_is_listening(self))
        return;
    PtWorkspace *workspace = pt_panel_get_workspace(self);
    g_autoptr(PtCrowd) crowd = copy_crowd(self);
    crowd->policies[pt_workspace_get_view(workspace)->pane] =
        pt_policies[adw_combo_row_get_selected(self->policy)];
    pt_workspace_set_crowd(workspace, crowd);
}

static void on_changed(PtPolicyPanel *self)
{
    if (!pt_panel_is_listening(self))
        return;
    g_autoptr(PtCrowd) crowd = copy_crowd(self);
    /* Or a row that is set back to its default would vanish under the pointer. */
    self->unfolded |= crowd->refine != gtk_switch_get_active(self->refine) ||
                      crowd->leave != (adw_combo_row_get_selected(self->arrival) == 1);
    for (PtCrowdNumber i = 0; i < N_NUMBERS; i++) {
        const double value = gtk_adjustment_get_value(self->numbers[i]);
        self->unfolded |= i > PT_CROWD_PERIOD && value != crowd->numbers[i];
        crowd->numbers[i] = pt_crowd_settings[i].whole ? round(value) : value;
    }
    crowd->refine = gtk_switch_get_active(self->refine);
    crowd->leave = adw_combo_row_get_selected(self->arrival) == 1;
    pt_workspace_set_crowd(pt_panel_get_workspace(self), crowd);
}

static void on_moves_changed(PtPolicyPanel *self)
{
    PtWorkspace *workspace = pt_panel_get_workspace(self);
    if (pt_panel_is_listening(self))
        pt_workspace_edit(workspace,
                          pt_command_set_moves(pt_workspace_get_document(workspace),
                                               adw_combo_row_get_selected(self->agent_moves)));
}

static void on_fold_activated(PtPolicyPanel *self)
{
    self->unfolded = !self->unfolded;
    show_settings(self, pt_panel_get_workspace(self));
}

/* The three ways to react, beside whatever else was chosen; or back to one. */
static void on_compare_clicked(PtPolicyPanel *self)
{
    g_autoptr(PtCrowd) crowd = copy_crowd(self);
    const guint pane = pt_workspace_get_view(pt_panel_get_workspace(self))->pane;
    const PtWorld *world = pt_workspace_get_document(pt_panel_get_workspace(self))->world;
    const guint n_panes = crowd->n_policies > 1                          ? 1
                          : pt_crowd_get_policy(crowd, world, 0)->blocks ? 3
                                                                         : 4;
    crowd->policies[0] = crowd->policies[pane];
    while (crowd->n_policies > n_panes)
        pt_crowd_remove_policy(crowd, 1);
    while (crowd->n_policies < n_panes)
        pt_crowd_add_policy(crowd, world);
    pt_workspace_set_crowd(pt_panel_get_workspace(self), crowd);
}

static void on_close_clicked(PtPolicyPanel *self)
{
    pt_workspace_play_plan(pt_panel_get_workspace(self), NULL);
}

static void pt_policy_panel_class_init(PtPolicyPanelClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    PT_PANEL_CLASS(klass)->update = update;
    gtk_widget_class_set_template_from_resource(widget_class, PT_RESOURCES "/ui/policy-panel.ui");
    gtk_widget_class_bind_template_child(widget_class, PtPolicyPanel, list);
    gtk_widget_class_bind_template_child(widget_class, PtPolicyPanel, policy);
    gtk_widget_class_bind_template_child(widget_class, PtPolicyPanel, fold);
    gtk_widget_class_bind_template_child(widget_class, PtPolicyPanel, fold_icon);
    gtk_widget_class_bind_template_child(widget_class, PtPolicyPanel, refine_row);
    gtk_widget_class_bind_template_child(widget_class, PtPolicyPanel, refine);
    gtk_widget_class_bind_template_child(widget_class, PtPolicyPanel, arrival);
    gtk_widget_class_bind_template_child(widget_class, PtPolicyPanel, agent_moves);
    gtk_widget_class_bind_template_child(widget_class, PtPolicyPanel, summary);
    gtk_widget_class_bind_template_child(widget_class, PtPolicyPanel, heading);
    gtk_widget_class_bind_template_child(widget_class, PtPolicyPanel, compare);
    gtk_widget_class_bind_template_child(widget_class, PtPolicyPanel, close_plan);
    gtk_widget_class_bind_template_child(widget_class, PtPolicyPanel, outcome);
    gtk_widget_class_bind_template_child(widget_class, PtPolicyPanel, diagnose);
    gtk_widget_class_bind_template_callback(widget_class, on_policy_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_fold_activated);
    gtk_widget_class_bind_template_callback(widget_class, on_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_moves_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_compare_clicked);
    gtk_widget_class_bind_template_callback(widget_class, on_close_clicked);
}

static void pt_policy_panel_init(PtPolicyPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_autoptr(GtkStringList) titles = gtk_string_list_new(NULL);
    for (const PtPolicy *const *policy = pt_policies; *policy; policy++)
        gtk_string_list_append(titles, _((*policy)->title));
    adw_combo_row_set_model(self->policy, G_LIST_MODEL(titles));
    pt_combo_row_set_names(self->arrival,
                           (const PtName[]){{"stay", _("Stay")}, {"leave", _("Leave")}, {NULL}});
    pt_combo_row_set_names(self->agent_moves, pt_moves_names);
    for (PtCrowdNumber i = 0; i < N_NUMBERS; i++) {
        const PtCrowdSetting *setting = &pt_crowd_settings[i];
        self->number_rows[i] =
            pt_number_row_new(&(PtNumberRow){setting->key, _(setting->title), _(setting->help),
                                             setting->least, setting->most, setting->whole ? 0 : 1},
                              &self->numbers[i], G_CALLBACK(on_changed), self);
        gtk_list_box_insert(self->list, self->number_rows[i], i <= PT_CROWD_PERIOD ? 1 : -1);
    }
}
