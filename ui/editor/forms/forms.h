/* The forms that the window and the page share. */
#pragma once

#include "ui/editor/forms/form.h"

/* What a form that explains the step must follow. */
#define PT_CHANGED_MOMENT (PT_CHANGED_RUN | PT_CHANGED_PLAYBACK | PT_CHANGED_LAYOUT)

/* From top to bottom: the inspector, and what stands in for it while presenting. Both end with
 * NULL. */
extern const PtFormClass *const pt_inspector_forms[];
extern const PtFormClass *const pt_presented_forms[];

/* Changes when the inspector has something new at its top, which must then be brought into view. */
guint pt_editor_get_subject(const PtEditor *editor);

/* Above the inspector, and below it. */
extern const PtFormClass pt_lesson_form, pt_learn_form;

/* The Studio's list of cues, and what can be done with a storyboard. */
extern const PtFormClass pt_story_form;

/* Around the map. */
extern const PtFormClass pt_algorithm_bar, pt_view_bar, pt_verdict_bar, pt_zoom_bar;

/* In the inspector. */
extern const PtFormClass pt_pane_form, pt_algorithm_form, pt_settings_form, pt_place_form,
    pt_verdict_form, pt_step_form, pt_distance_form, pt_frontier_form, pt_presented_frontier_form,
    pt_code_form;
extern const PtFormClass pt_author_form, pt_quiz_form, pt_audit_form, pt_trace_form;
extern const PtFormClass pt_cast_form, pt_member_form, pt_agent_form, pt_policy_form,
    pt_incident_form, pt_roster_form;
extern const PtFormClass pt_source_form, pt_findings_form, pt_game_form, pt_game_map_form,
    pt_checks_form;
extern const PtFormClass pt_tool_form, pt_paint_form, pt_graph_form, pt_character_form,
    pt_platform_form, pt_reach_form, pt_chase_form;

/* Parts of the view bar, which add nothing where they do not apply. */
void pt_form_add_ways(PtForm *form);
void pt_form_add_detail(PtForm *form);

/* Rows of a list: a grid's moves; and how many cells an agent covers, where that applies. */
void pt_form_add_moves(PtForm *form, const char *name);
void pt_form_add_agent_size(PtForm *form, const char *name);

typedef struct {
    const char *title, *verb; /* translated; the second has a mnemonic */
} PtDialogWords;

/* A form with Cancel and one other button. It is empty until it has begun. */
typedef struct {
    const PtFormClass *form;
    PtDialogWords (*begin)(PtForm *form, PtRequest request);
    void (*accept)(PtForm *form);
} PtDialog;

extern const PtDialog pt_world_dialog, pt_page_dialog;

/* For PT_REQUEST_NEW_DIALOG, _GENERATE_DIALOG, _RESIZE_DIALOG and _PAGE_DIALOG. */
static inline const PtDialog *pt_request_get_dialog(PtRequest request)
{
    return request == PT_REQUEST_PAGE_DIALOG ? &pt_page_dialog : &pt_world_dialog;
}
