#include "core/base/number.h"
#include "core/explain/incidents.h"
#include "ui/editor/agents.h"
#include "ui/gtk/common/row-list.h"
#include "ui/gtk/common/template.h"
#include "ui/gtk/panels/agents/panels.h"

#define MOST_ROWS 5

struct _PtIncidentPanel {
    PtPanel parent;
    GtkLabel *heading;
    PtRowList *rows;
    PtCrowdRun *run;   /* that the rows are of; or NULL */
    GArray *incidents; /* PtIncident */
    guint32 tick;
};

G_DEFINE_FINAL_TYPE(PtIncidentPanel, pt_incident_panel, PT_TYPE_PANEL)

static gboolean fill_row(gpointer owner, guint row, char **cells)
{
    const PtIncidentPanel *self = owner;
    const PtIncident *incident = &g_array_index(self->incidents, PtIncident, row);
    g_autofree char *words = pt_incident_describe(incident, self->run);
    cells[0] = g_strdup_printf(_("Tick %s"), pt_number_grouped(incident->tick).text);
    cells[1] = g_markup_escape_text(words, -1);
    return incident->tick > self->tick;
}

static void go_to_row(gpointer owner, guint row)
{
    PtEditor *editor = pt_panel_get_editor(owner);
    const PtIncident incident = g_array_index(PT_INCIDENT_PANEL(owner)->incidents, PtIncident, row);
    pt_editor_seek(editor, incident.tick);
    pt_editor_go_to_agent(editor, incident.agent);
}

static const PtRowColumn columns[] = {{8}, {10, TRUE}};
static const PtRowSource source = {columns, 2, FALSE, fill_row, NULL, go_to_row};

static void catch_up(PtPanel *panel, PtEditor *editor)
{
    PtIncidentPanel *self = PT_INCIDENT_PANEL(panel);
    const PtCrowdMoment moment = pt_editor_look_at_agents(editor);
    const guint length = self->incidents->len;
    guint lit = PT_NO_ROW;
    self->tick = (guint32)moment.time;
    for (guint i = 0; i < length; i++) {
        const PtIncident *incident = &g_array_index(self->incidents, PtIncident, i);
        if (incident->tick > self->tick)
            break;
        lit = i;
        if (incident->tick == self->tick && incident->agent == moment.agent)
            break;
    }
    pt_label_take(self->heading, g_strdup_printf(_("Incidents (%s%s)"),
                                                 length == PT_MOST_TROUBLES ? _("the first ") : "",
                                                 pt_number_grouped(length).text));
    pt_row_list_set_height(self->rows, MIN(length, MOST_ROWS));
    pt_row_list_show(self->rows, length, lit);
}

static void forget_run(PtIncidentPanel *self)
{
    g_clear_pointer(&self->run, pt_crowd_run_unref);
    g_clear_pointer(&self->incidents, g_array_unref);
}

static void update(PtPanel *panel, PtEditor *editor, PtChanges changes)
{
    PtIncidentPanel *self = PT_INCIDENT_PANEL(panel);
    const PtCrowdMoment moment = pt_editor_look_at_agents(editor);
    if (moment.run != self->run) {
        pt_row_list_show(self->rows, 0, PT_NO_ROW);
        forget_run(self);
        self->run = moment.run ? pt_crowd_run_ref(moment.run) : NULL;
        self->incidents = moment.run ? pt_incidents_list(moment.run) : NULL;
    }
    const gboolean shown = moment.run && !moment.at_turn && self->incidents->len > 0;
    pt_set_visible(panel, shown);
    if (shown && (changes & (PT_CHANGED_RUN | PT_CHANGED_PLAYBACK | PT_CHANGED_LAYOUT)))
        pt_panel_fall_behind(panel);
}

static void finalize(GObject *object)
{
    forget_run(PT_INCIDENT_PANEL(object));
    G_OBJECT_CLASS(pt_incident_panel_parent_class)->finalize(object);
}

static void pt_incident_panel_class_init(PtIncidentPanelClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    PT_PANEL_CLASS(klass)->update = update;
    PT_PANEL_CLASS(klass)->catch_up = catch_up;
    PT_BIND_TEMPLATE(klass, PtIncidentPanel, "incident-panel", heading, rows);
}

static void pt_incident_panel_init(PtIncidentPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    pt_row_list_bind(self->rows, &source, self);
}
