#include "core/base/number.h"
#include "core/explain/crowd-words.h"
#include "ui/editor/agents.h"
#include "ui/gtk/common/row-list.h"
#include "ui/gtk/common/template.h"
#include "ui/gtk/panels/agents/panels.h"
#include "ui/scene/crowd/poses.h"

#define MOST_ROWS 12

struct _PtRosterPanel {
    PtPanel parent;
    GtkLabel *heading;
    PtRowList *rows;
};

G_DEFINE_FINAL_TYPE(PtRosterPanel, pt_roster_panel, PT_TYPE_PANEL)

static gboolean fill_row(gpointer owner, guint row, char **cells)
{
    const PtCrowdMoment moment = pt_editor_look_at_agents(pt_panel_get_editor(owner));
    const PtCrowdRun *run = moment.run;
    if (!run || row >= run->agents->len)
        return FALSE;
    g_autofree char *name = pt_crowd_run_name(run, row);
    g_autofree char *state = pt_explain_agent_briefly(run, row, (guint32)moment.time);
    cells[0] = g_markup_printf_escaped(
        "<span color='#%06x'>●</span> %s",
        pt_member_get_colour(run->crowd, pt_crowd_run_agent(run, row)->member), name);
    cells[1] = g_markup_escape_text(state, -1);
    return !pt_crowd_run_look(run, row, (guint32)moment.time);
}

static void go_to_row(gpointer owner, guint row)
{
    pt_editor_go_to_agent(pt_panel_get_editor(owner), row);
}

static const PtRowColumn columns[] = {{13}, {10, TRUE}};
static const PtRowSource source = {columns, 2, FALSE, fill_row, NULL, go_to_row};

static void catch_up(PtPanel *panel, PtEditor *editor)
{
    const PtRosterPanel *self = PT_ROSTER_PANEL(panel);
    const PtCrowdMoment moment = pt_editor_look_at_agents(editor);
    const guint n_agents = moment.run->agents->len;
    pt_label_take(self->heading,
                  g_strdup_printf(_("Agents (%s)"), pt_number_grouped(n_agents).text));
    pt_row_list_set_height(self->rows, MIN(n_agents, MOST_ROWS));
    pt_row_list_show(self->rows, n_agents, moment.agent == PT_NO_AGENT ? PT_NO_ROW : moment.agent);
}

static void update(PtPanel *panel, PtEditor *editor, PtChanges changes)
{
    const PtCrowdMoment moment = pt_editor_look_at_agents(editor);
    const gboolean shown = moment.run && !moment.at_turn && moment.run->agents->len > 0;
    pt_set_visible(panel, shown);
    if (shown && (changes & (PT_CHANGED_RUN | PT_CHANGED_PLAYBACK | PT_CHANGED_LAYOUT)))
        pt_panel_fall_behind(panel);
}

static void pt_roster_panel_class_init(PtRosterPanelClass *klass)
{
    PT_PANEL_CLASS(klass)->update = update;
    PT_PANEL_CLASS(klass)->catch_up = catch_up;
    PT_BIND_TEMPLATE(klass, PtRosterPanel, "roster-panel", heading, rows);
}

static void pt_roster_panel_init(PtRosterPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    pt_row_list_bind(self->rows, &source, self);
}
