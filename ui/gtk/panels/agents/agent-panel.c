#include "core/agents/policy.h"
#include "core/base/number.h"
#include "core/explain/crowd-words.h"
#include "ui/editor/agents.h"
#include "ui/gtk/common/row-list.h"
#include "ui/gtk/common/template.h"
#include "ui/gtk/common/widgets.h"
#include "ui/gtk/panels/agents/panels.h"
#include "ui/scene/crowd/poses.h"

#define MOST_ROWS 5
#define FACE_SIZE 24
#define SURE_TO_FIT 130 /* characters of its state */

struct _PtAgentPanel {
    PtPanel parent;
    AdwBin *face;
    GtkLabel *heading, *mood;
    GtkWidget *edit, *close;
    GtkInscription *text;
    GtkLabel *replan_text;
    GtkWidget *back;
    PtRowList *plannings;
    GtkWidget *hint;
    guint64 face_shown; /* its colour and mood */
};

G_DEFINE_FINAL_TYPE(PtAgentPanel, pt_agent_panel, PT_TYPE_PANEL)

/* NULL if the rows are out of date. */
static const PtPlanning *get_planning(const PtCrowdMoment *moment, guint row)
{
    const GArray *plannings = moment->run && moment->agent != PT_NO_AGENT
                                  ? moment->run->tracks[moment->agent].plannings
                                  : NULL;
    return plannings && row < plannings->len ? &g_array_index(plannings, PtPlanning, row) : NULL;
}

static gboolean fill_row(gpointer owner, guint row, char **cells)
{
    const PtCrowdMoment moment = pt_editor_look_at_agents(pt_panel_get_editor(owner));
    const PtPlanning *planning = get_planning(&moment, row);
    if (!planning)
        return FALSE;
    g_autofree char *cause = pt_explain_planning_cause(moment.run, planning);
    cells[0] = g_strdup(pt_number_grouped(planning->tick).text);
    cells[1] = g_markup_escape_text(cause, -1);
    cells[2] = pt_explain_planning_result(planning);
    return planning->tick > moment.time;
}

/* A solver's paths come from no search of their own. */
static gboolean has_searches(const PtCrowdRun *run)
{
    return run->policy && !run->policy->solve;
}

static void open_row(gpointer owner, guint row)
{
    PtEditor *editor = pt_panel_get_editor(owner);
    const PtCrowdMoment moment = pt_editor_look_at_agents(editor);
    const PtPlanning *planning = get_planning(&moment, row);
    if (!planning || moment.at_turn)
        return;
    pt_editor_seek(editor, planning->tick);
    if (has_searches(moment.run))
        pt_editor_show_replan(editor, row);
    pt_focus_canvas(owner);
}

static const PtRowColumn columns[] = {{3, FALSE, 1}, {10, TRUE}, {10, FALSE, 1}};
static const PtRowSource source = {columns, G_N_ELEMENTS(columns), TRUE, fill_row, NULL, open_row};

static void show_face(PtAgentPanel *self, const PtCrowdMoment *moment)
{
    const guint32 tick = (guint32)moment->time;
    const gboolean present = pt_crowd_run_look(moment->run, moment->agent, tick) != NULL;
    const PtMood mood =
        present ? pt_crowd_run_get_mood(moment->run, moment->agent, tick, NULL) : PT_MOOD_CONTENT;
    const PtColour colour = pt_member_get_colour(moment->run->crowd, moment->member);
    const guint64 face = (guint64)(mood + 1) << 32 | colour;
    if (face != self->face_shown)
        adw_bin_set_child(self->face, pt_swatch_new_agent(colour, mood, FACE_SIZE));
    self->face_shown = face;
    pt_label_take(self->mood, g_strdup(present ? _(pt_mood_names[mood].title) : ""));
}

static void catch_up(PtPanel *panel, PtEditor *editor)
{
    PtAgentPanel *self = PT_AGENT_PANEL(panel);
    const PtCrowdMoment moment = pt_editor_look_at_agents(editor);
    const PtPlanning *replan = pt_editor_get_agents(editor)->planning;
    const guint n_plannings = moment.run->tracks[moment.agent].plannings->len;
    guint n_past = 0;
    while (n_past < n_plannings && get_planning(&moment, n_past)->tick <= moment.time)
        n_past++;
    show_face(self, &moment);
    pt_label_take(self->heading, pt_crowd_run_name(moment.run, moment.agent));
    g_autofree char *text = pt_explain_agent(moment.run, moment.agent, (guint32)moment.time);
    gtk_inscription_set_text(self->text, text);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->text),
                                g_utf8_strlen(text, -1) > SURE_TO_FIT ? text : NULL);
    if (replan)
        pt_label_take(self->replan_text, pt_explain_planning(moment.run, replan));
    pt_set_visible(self->text, !replan);
    pt_set_visible(self->replan_text, replan != NULL);
    pt_set_visible(self->back, replan != NULL);
    pt_set_visible(self->edit, !replan && !pt_editor_get_agents(editor)->plan);
    pt_set_visible(self->close, !replan);
    pt_set_visible(self->plannings, !replan && n_plannings > 0);
    pt_set_visible(self->hint, !replan && n_plannings > 0 && has_searches(moment.run));
    pt_row_list_set_height(self->plannings, MIN(n_plannings, MOST_ROWS));
    pt_row_list_show(self->plannings, n_plannings, n_past > 0 ? n_past - 1 : PT_NO_ROW);
}

static void update(PtPanel *panel, PtEditor *editor, PtChanges changes)
{
    const gboolean shown = pt_panel_get_display(panel)->agent != PT_NO_AGENT;
    pt_set_visible(panel, shown);
    if (shown && (changes & (PT_CHANGED_RUN | PT_CHANGED_PLAYBACK | PT_CHANGED_LAYOUT)))
        pt_panel_fall_behind(panel);
}

static void pt_agent_panel_class_init(PtAgentPanelClass *klass)
{
    PT_PANEL_CLASS(klass)->update = update;
    PT_PANEL_CLASS(klass)->catch_up = catch_up;
    PT_BIND_TEMPLATE(klass, PtAgentPanel, "agent-panel", face, heading, mood, edit, close, text,
                     replan_text, back, plannings, hint);
}

static void pt_agent_panel_init(PtAgentPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    pt_row_list_bind(self->plannings, &source, self);
    pt_row_list_set_column(self->plannings, 0, _("Tick"), 4);
    pt_row_list_set_column(self->plannings, 1, _("Why it planned"), 0);
    pt_row_list_set_column(self->plannings, 2, _("Moves"), 0);
}
