/* What every agent is doing now. */

#include "core/explain/crowd-words.h"
#include "ui/editor/agents.h"
#include "ui/editor/forms/forms.h"
#include "ui/scene/crowd/poses.h"

#define MOST_ROWS 12

static gboolean is_shown(const PtEditor *editor)
{
    const PtCrowdMoment moment = pt_editor_look_at_agents(editor);
    return moment.run && !moment.at_turn && moment.run->agents->len > 0;
}

static gboolean fill_row(PtForm *form, guint row, char **cells)
{
    const PtCrowdMoment moment = pt_editor_look_at_agents(form->editor);
    const PtCrowdRun *run = moment.run;
    if (!run || row >= run->agents->len)
        return FALSE;
    g_autofree char *name = pt_crowd_run_name(run, row);
    cells[0] = g_markup_printf_escaped(
        "<span color='#%06x'>●</span> %s",
        pt_member_get_colour(run->crowd, pt_crowd_run_agent(run, row)->member), name);
    cells[1] = pt_escape_taken(pt_explain_agent_briefly(run, row, (guint32)moment.time));
    return !pt_crowd_run_look(run, row, (guint32)moment.time);
}

static void go_to_row(PtForm *form, guint row)
{
    pt_editor_go_to_agent(form->editor, row);
}

static const PtRowColumn columns[] = {{13}, {10, TRUE}};
static const PtRowSource source = {columns,  G_N_ELEMENTS(columns), FALSE, fill_row, NULL,
                                   go_to_row};

static void describe(PtForm *form, PtEditor *editor)
{
    const PtCrowdMoment moment = pt_editor_look_at_agents(editor);
    const guint length = moment.run->agents->len;
    pt_form_add(form,
                (PtItem){PT_ITEM_TEXT,
                         pt_form_printf(form, _("Agents (%s)"), pt_number_grouped(length).text),
                         "heading"});
    pt_form_add(form, (PtItem){PT_ITEM_TABLE, _("Agents"), "tile", .name = "roster",
                               .table = {&source, length, MIN(length, MOST_ROWS),
                                         moment.agent == PT_NO_AGENT ? PT_NO_ROW : moment.agent}});
}

const PtFormClass pt_roster_form = {"roster-list", is_shown, describe, PT_CHANGED_MOMENT, TRUE};
