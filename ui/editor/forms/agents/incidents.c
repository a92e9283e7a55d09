/* What goes wrong in a run, and when. */

#include "core/explain/incidents.h"
#include "ui/editor/agents.h"
#include "ui/editor/forms/forms.h"

#define MOST_ROWS 5

typedef struct {
    PtCrowdRun *run;   /* that the rows are of; or NULL */
    GArray *incidents; /* PtIncident */
    guint32 tick;
} State;

static void clear(gpointer data)
{
    State *state = data;
    g_clear_pointer(&state->run, pt_crowd_run_unref);
    g_clear_pointer(&state->incidents, g_array_unref);
}

static gboolean is_shown(const PtEditor *editor)
{
    const PtCrowdMoment moment = pt_editor_look_at_agents(editor);
    return moment.run && !moment.at_turn;
}

static gboolean fill_row(PtForm *form, guint row, char **cells)
{
    const State *state = form->state;
    const PtIncident *incident = &g_array_index(state->incidents, PtIncident, row);
    cells[0] = g_strdup_printf(_("Tick %s"), pt_number_grouped(incident->tick).text);
    cells[1] = pt_escape_taken(pt_incident_describe(incident, state->run));
    return incident->tick > state->tick;
}

static void go_to_row(PtForm *form, guint row)
{
    const State *state = form->state;
    const PtIncident incident = g_array_index(state->incidents, PtIncident, row);
    if (state->run != pt_editor_look_at_agents(form->editor).run)
        return;
    pt_editor_seek(form->editor, incident.tick);
    pt_editor_go_to_agent(form->editor, incident.agent);
}

static const PtRowColumn columns[] = {{8}, {10, TRUE}};
static const PtRowSource source = {columns,  G_N_ELEMENTS(columns), FALSE, fill_row, NULL,
                                   go_to_row};

static guint find_latest(const State *state, guint followed)
{
    guint latest = PT_NO_ROW;
    for (guint i = 0; i < state->incidents->len; i++) {
        const PtIncident *incident = &g_array_index(state->incidents, PtIncident, i);
        if (incident->tick > state->tick)
            break;
        latest = i;
        if (incident->tick == state->tick && incident->agent == followed)
            break;
    }
    return latest;
}

static void describe(PtForm *form, PtEditor *editor)
{
    State *state = form->state;
    const PtCrowdMoment moment = pt_editor_look_at_agents(editor);
    if (moment.run != state->run) {
        clear(state);
        *state = (State){pt_crowd_run_ref(moment.run), pt_incidents_list(moment.run)};
    }
    const guint length = state->incidents->len;
    state->tick = (guint32)moment.time;
    if (length == 0)
        return;
    pt_form_add(form, (PtItem){PT_ITEM_TEXT,
                               pt_form_printf(form, _("Incidents (%s%s)"),
                                              length == PT_MOST_TROUBLES ? _("the first ") : "",
                                              pt_number_grouped(length).text),
                               "heading"});
    pt_form_add(form, (PtItem){PT_ITEM_TABLE, _("Incidents"), "tile", .name = "incidents",
                               .table = {&source, length, MIN(length, MOST_ROWS),
                                         find_latest(state, moment.agent)}});
}

const PtFormClass pt_incident_form = {"incident-list",   is_shown, describe,
                                      PT_CHANGED_MOMENT, TRUE,     .state_size = sizeof(State),
                                      .clear = clear};
