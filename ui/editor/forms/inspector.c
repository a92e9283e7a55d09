#include "ui/editor/forms/forms.h"
#include "ui/editor/teaching.h"

const PtFormClass *const pt_inspector_forms[] = {
    &pt_game_form,      &pt_game_map_form, &pt_author_form,
    &pt_quiz_form,      &pt_audit_form,    &pt_trace_form,
    &pt_tool_form,      &pt_paint_form,    &pt_reach_form,
    &pt_platform_form,  &pt_source_form,

    &pt_character_form, &pt_cast_form,     &pt_member_form,
    &pt_chase_form,     &pt_findings_form, &pt_checks_form,
    &pt_agent_form,     &pt_policy_form,   &pt_incident_form,
    &pt_roster_form,    &pt_pane_form,     &pt_algorithm_form,
    &pt_settings_form,  &pt_graph_form,    &pt_place_form,
    &pt_verdict_form,   &pt_step_form,     &pt_distance_form,
    &pt_frontier_form,  &pt_code_form,     NULL,
};

const PtFormClass *const pt_presented_forms[] = {&pt_distance_form, &pt_presented_frontier_form,
                                                 &pt_code_form, NULL};

guint pt_editor_get_subject(const PtEditor *editor)
{
    const PtDisplay *display = pt_editor_get_display(editor);
    const PtTool tool = pt_editor_get_tools(editor)->tool;
    const guint parts[] = {display->view,
                           display->on_story,
                           pt_editor_get_quiz(editor)->active,
                           display->section == PT_SECTION_LESSON,
                           pt_editor_get_audit_state(editor)->active,
                           pt_tool_has(tool, PT_TOOL_HAS_OPTIONS) ? tool : 0,
                           display->platformer.selected > 0,
                           display->platformer.n_asked};
    guint subject = 0;
    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++)
        subject = 31 * subject + parts[i];
    return subject;
}

static gboolean offers_learning(const PtEditor *editor)
{
    const PtDisplay *display = pt_editor_get_display(editor);
    return display->view == PT_VIEW_SEARCH && !display->on_story &&
           !pt_editor_get_lesson_step(editor);
}

static void describe_learning(PtForm *form, PtEditor *editor)
{
    static const struct {
        const char *action, *title, *tip;
    } ways[] = {
        {"predict", N_("Predict"), N_("Guess each step before it is taken (Ctrl+Shift+P)")},
        {"table", N_("Table"),
         N_("List the frontier with all its numbers, and a graph’s distances")},
        {"tree", N_("Tree"), N_("Show the search tree (Ctrl+T)")},
        {"audit", N_("Audit"), N_("Check the estimate against the true cost (Ctrl+Shift+A)")},
    };
    pt_form_add(form, (PtItem){PT_ITEM_TEXT, _("Learn"), "caption-heading faint"});
    pt_form_begin(form, (PtItem){PT_ITEM_ROW, .traits = PT_ITEM_IS_EVEN});
    for (gsize i = 0; i < G_N_ELEMENTS(ways); i++)
        pt_form_add(form, (PtItem){PT_ITEM_TOGGLE, _(ways[i].title), .name = ways[i].action,
                                   .tip = _(ways[i].tip), .action = ways[i].action});
    pt_form_end(form);
}

const PtFormClass pt_learn_form = {"learn", offers_learning, describe_learning};
