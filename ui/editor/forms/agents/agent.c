/* The followed agent: how it feels, what it does and why, and each time that it planned. */

#include "core/agents/policy.h"
#include "core/explain/crowd-words.h"
#include "ui/editor/agents.h"
#include "ui/editor/forms/forms.h"
#include "ui/scene/crowd/poses.h"

#define MOST_ROWS 5
#define FACE_SIZE 24
#define STATE_LINES 4
#define SURE_TO_FIT 130 /* characters of its state */

static gboolean is_shown(const PtEditor *editor)
{
    return pt_editor_get_display(editor)->agent != PT_NO_AGENT;
}

/* NULL if the rows are out of date. */
static const PtPlanning *get_planning(const PtCrowdMoment *moment, guint row)
{
    const GArray *plannings = moment->run && moment->agent != PT_NO_AGENT
                                  ? moment->run->tracks[moment->agent].plannings
                                  : NULL;
    return plannings && row < plannings->len ? &g_array_index(plannings, PtPlanning, row) : NULL;
}

static gboolean fill_row(PtForm *form, guint row, char **cells)
{
    const PtCrowdMoment moment = pt_editor_look_at_agents(form->editor);
    const PtPlanning *planning = get_planning(&moment, row);
    if (!planning)
        return FALSE;
    cells[0] = g_strdup(pt_number_grouped(planning->tick).text);
    cells[1] = pt_escape_taken(pt_explain_planning_cause(moment.run, planning));
    cells[2] = pt_explain_planning_result(planning);
    return planning->tick > moment.time;
}

/* A solver's paths come from no search of their own. */
static gboolean has_searches(const PtCrowdRun *run)
{
    return run->policy && !run->policy->solve;
}

static void open_row(PtForm *form, guint row)
{
    const PtCrowdMoment moment = pt_editor_look_at_agents(form->editor);
    const PtPlanning *planning = get_planning(&moment, row);
    if (!planning || moment.at_turn)
        return;
    pt_editor_seek(form->editor, planning->tick);
    if (has_searches(moment.run))
        pt_editor_show_replan(form->editor, row);
    pt_editor_request(form->editor, PT_REQUEST_FOCUS_CANVAS, NULL);
}

static const PtRowColumn columns[] = {{3, FALSE, 1}, {10, TRUE}, {10, FALSE, 1}};
static const PtRowSource source = {columns, G_N_ELEMENTS(columns), TRUE, fill_row, NULL, open_row};

static void add_heading(PtForm *form, const PtCrowdMoment *moment)
{
    const PtAgentsState *agents = pt_editor_get_agents(form->editor);
    const guint32 tick = (guint32)moment->time;
    const gboolean is_present = pt_crowd_run_look(moment->run, moment->agent, tick) != NULL;
    const PtMood mood = is_present ? pt_crowd_run_get_mood(moment->run, moment->agent, tick, NULL)
                                   : PT_MOOD_CONTENT;
    pt_form_begin(form, (PtItem){PT_ITEM_ROW});
    pt_form_add(form,
                (PtItem){PT_ITEM_SWATCH,
                         .swatch = {PT_SWATCH_AGENT,
                                    NULL,
                                    {pt_member_get_colour(moment->run->crowd, moment->member)},
                                    mood},
                         .height = FACE_SIZE});
    pt_form_add(form, (PtItem){PT_ITEM_TEXT,
                               pt_form_keep(form, pt_crowd_run_name(moment->run, moment->agent)),
                               "heading", PT_ITEM_GROWS | PT_ITEM_IS_ONE_LINE, "agent-name"});
    pt_form_add(form, (PtItem){PT_ITEM_TEXT, is_present ? _(pt_mood_names[mood].title) : "",
                               "faint", PT_ITEM_IS_WHOLE, "mood"});
    if (!agents->planning && !agents->plan)
        pt_form_add(form, (PtItem){PT_ITEM_BUTTON, _("Edit this agent"), "flat small circular",
                                   PT_ITEM_HIDES_TEXT, .icon = "edit", .action = "section",
                                   .target = "agent"});
    if (!agents->planning)
        pt_form_add_close_button(form, _("Close"), "follow-nobody");
    pt_form_end(form);
}

static void add_plannings(PtForm *form, const PtCrowdMoment *moment)
{
    const guint length = moment->run->tracks[moment->agent].plannings->len;
    guint n_past = 0;
    if (length == 0)
        return;
    while (n_past < length && get_planning(moment, n_past)->tick <= moment->time)
        n_past++;
    pt_form_add(form, (PtItem){PT_ITEM_TABLE, _("Why it planned"), .name = "plannings",
                               .table = {&source,
                                         length,
                                         MIN(length, MOST_ROWS),
                                         n_past - 1,
                                         {_("Tick"), _("Why it planned"), _("Moves")},
                                         {4}}});
    if (has_searches(moment->run))
        pt_form_add(
            form, (PtItem){PT_ITEM_TEXT, _("Click a row to watch that search."), "faint verdict"});
}

static void describe(PtForm *form, PtEditor *editor)
{
    const PtCrowdMoment moment = pt_editor_look_at_agents(editor);
    const PtPlanning *replan = pt_editor_get_agents(editor)->planning;
    add_heading(form, &moment);
    pt_form_begin(form, (PtItem){PT_ITEM_COLUMN, .style = "tile step-tile"});
    if (replan) {
        pt_form_add(form, (PtItem){PT_ITEM_TEXT,
                                   pt_form_keep(form, pt_explain_planning(moment.run, replan)),
                                   .name = "replan"});
        pt_form_add(form, (PtItem){PT_ITEM_BUTTON, _("Back to the Agents"), NULL, PT_ITEM_LEADS,
                                   .tip = _("Leave this search (Esc)"), .action = "view",
                                   .target = "agents"});
    } else {
        const char *text =
            pt_form_keep(form, pt_explain_agent(moment.run, moment.agent, (guint32)moment.time));
        pt_form_add(form, (PtItem){PT_ITEM_TEXT, text, .name = "agent-state",
                                   .tip = g_utf8_strlen(text, -1) > SURE_TO_FIT ? text : NULL,
                                   .lines = STATE_LINES});
        add_plannings(form, &moment);
    }
    pt_form_end(form);
}

const PtFormClass pt_agent_form = {"agent", is_shown, describe, PT_CHANGED_MOMENT, TRUE};
