#include "ui/widgets/roster-panel.h"

#include "core/base/number.h"
#include "core/explain/crowd-words.h"
#include "core/explain/incidents.h"
#include "ui/scene/poses.h"
#include "ui/widgets/row-list.h"
#include "ui/widgets/workspace-agents.h"

#define MOST_INCIDENTS 2000
#define MOST_INCIDENT_ROWS 5
#define MOST_AGENT_ROWS 8

struct _PtRosterPanel {
    PtPanel parent;
    GtkWidget *incidents_box;
    GtkLabel *incidents_heading;
    PtRowList *incidents;
    GtkLabel *heading;
    PtRowList *agents;
    PtCrowdRun *run; /* that the rows are of; or NULL */
    GArray *listed;  /* PtIncident */
    guint32 tick;
};

G_DEFINE_FINAL_TYPE(PtRosterPanel, pt_roster_panel, PT_TYPE_PANEL)

static gboolean fill_incident(gpointer owner, guint row, char **cells)
{
    const PtRosterPanel *self = owner;
    const PtIncident *incident = &g_array_index(self->listed, PtIncident, row);
    g_autofree char *words = pt_incident_describe(incident, self->run);
    cells[0] = g_strdup_printf("Tick %s", pt_number_grouped(incident->tick).text);
    cells[1] = g_markup_escape_text(words, -1);
    return incident->tick > self->tick;
}

static gboolean fill_agent(gpointer owner, guint row, char **cells)
{
    const PtRosterPanel *self = owner;
    g_autofree char *name = pt_crowd_run_name(self->run, row);
    g_autofree char *state = pt_explain_agent_briefly(self->run, row, self->tick);
    cells[0] = g_markup_printf_escaped(
        "<span color='#%06x'>●</span> %s",
        pt_member_get_colour(self->run->crowd, pt_crowd_run_agent(self->run, row)->member), name);
    cells[1] = g_markup_escape_text(state, -1);
    return !pt_crowd_run_look(self->run, row, self->tick);
}

static void follow(gpointer owner, guint agent)
{
    const PtRosterPanel *self = owner;
    PtWorkspace *workspace = pt_panel_get_workspace(owner);
    if (agent == PT_NO_AGENT || self->run != pt_workspace_look_at_agents(workspace).run)
        return;
    pt_workspace_follow(workspace, agent, pt_crowd_run_agent(self->run, agent)->member);
    pt_workspace_reveal_agent(workspace);
}

static void go_to_incident(gpointer owner, guint row)
{
    PtWorkspace *workspace = pt_panel_get_workspace(owner);
    const PtIncident incident = g_array_index(PT_ROSTER_PANEL(owner)->listed, PtIncident, row);
    pt_playback_seek(pt_workspace_get_playback(workspace), incident.tick);
    pt_workspace_changed(workspace, PT_CHANGED_PLAYBACK);
    follow(owner, incident.agent);
}

static const PtRowColumn incident_columns[] = {{8}, {10, TRUE}};
static const PtRowSource incident_source = {incident_columns, 2,    FALSE,
                                            fill_incident,    NULL, go_to_incident};
static const PtRowColumn agent_columns[] = {{13}, {10, TRUE}};
static const PtRowSource agent_source = {agent_columns, 2, FALSE, fill_agent, NULL, follow};

static void forget_run(PtRosterPanel *self)
{
    if (!self->run)
        return;
    pt_row_list_show(self->incidents, 0, PT_NO_ROW);
    pt_row_list_show(self->agents, 0, PT_NO_ROW);
    g_clear_pointer(&self->run, pt_crowd_run_unref);
    g_clear_pointer(&self->listed, g_array_unref);
}

static void catch_up(PtPanel *panel)
{
    PtRosterPanel *self = PT_ROSTER_PANEL(panel);
    const PtCrowdMoment moment = pt_workspace_look_at_agents(pt_panel_get_workspace(self));
    if (moment.run != self->run) {
        forget_run(self);
        self->run = pt_crowd_run_ref(moment.run);
        self->listed = pt_incidents_list(moment.run, MOST_INCIDENTS);
    }
    self->tick = (guint32)moment.time;
    const guint n_agents = moment.run->agents->len;
    const guint length = self->listed->len;
    guint lit = PT_NO_ROW;
    for (guint i = 0; i < length; i++) {
        const PtIncident *incident = &g_array_index(self->listed, PtIncident, i);
        if (incident->tick > self->tick)
            break;
        lit = i;
        if (incident->tick == self->tick && incident->agent == moment.agent)
            break;
    }
    gtk_widget_set_visible(self->incidents_box, length > 0);
    pt_label_take(self->incidents_heading,
                  g_strdup_printf("Incidents (%s%s)", length == MOST_INCIDENTS ? "the first " : "",
                                  pt_number_grouped(length).text));
    pt_row_list_set_height(self->incidents, MIN(length, MOST_INCIDENT_ROWS));
    pt_row_list_show(self->incidents, length, lit);
    pt_label_take(self->heading, g_strdup_printf("Agents (%s)", pt_number_grouped(n_agents).text));
    pt_row_list_set_height(self->agents, MIN(n_agents, MOST_AGENT_ROWS));
    pt_row_list_show(self->agents, n_agents,
                     moment.agent == PT_NO_AGENT ? PT_NO_ROW : moment.agent);
}

static void update(PtPanel *panel, PtChanges changes)
{
    const PtCrowdMoment moment = pt_workspace_look_at_agents(pt_panel_get_workspace(panel));
    const gboolean shown = moment.run && !moment.at_turn && moment.run->agents->len > 0;
    gtk_widget_set_visible(GTK_WIDGET(panel), shown);
    if (!shown)
        forget_run(PT_ROSTER_PANEL(panel));
    else if (changes & (PT_CHANGED_RUN | PT_CHANGED_PLAYBACK | PT_CHANGED_LAYOUT))
        pt_panel_fall_behind(panel);
}

static void finalize(GObject *object)
{
    PtRosterPanel *self = PT_ROSTER_PANEL(object);
    g_clear_pointer(&self->run, pt_crowd_run_unref);
    g_clear_pointer(&self->listed, g_array_unref);
    G_OBJECT_CLASS(pt_roster_panel_parent_class)->finalize(object);
}

static void pt_roster_panel_class_init(PtRosterPanelClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = finalize;
    PT_PANEL_CLASS(klass)->update = update;
    PT_PANEL_CLASS(klass)->catch_up = catch_up;
    g_type_ensure(PT_TYPE_ROW_LIST);
    gtk_widget_class_set_template_from_resource(widget_class, PT_RESOURCES "/ui/roster-panel.ui");
    gtk_widget_class_bind_template_child(widget_class, PtRosterPanel, incidents_box);
    gtk_widget_class_bind_template_child(widget_class, PtRosterPanel, incidents_heading);
    gtk_widget_class_bind_template_child(widget_class, PtRosterPanel, incidents);
    gtk_widget_class_bind_template_child(widget_class, PtRosterPanel, heading);
    gtk_widget_class_bind_template_child(widget_class, PtRosterPanel, agents);
}

static void pt_roster_panel_init(PtRosterPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    pt_row_list_bind(self->incidents, &incident_source, self);
    pt_row_list_bind(self->agents, &agent_source, self);
}
