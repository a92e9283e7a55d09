/* The findings of the Diagnose view, with their fixes, and the choice of overlay. */

#include "ui/editor/diagnosis.h"
#include "ui/editor/forms/forms.h"
#include "ui/editor/game.h"
#include "ui/editor/jobs.h"

static gboolean is_shown(const PtEditor *editor)
{
    return pt_editor_get_display(editor)->view == PT_VIEW_DIAGNOSE && !pt_editor_shows_game(editor);
}

static void show_finding(PtForm *form, const PtResponse *response)
{
    pt_editor_show_finding(form->editor, response->index);
}

static void apply_fix(PtForm *form, const PtResponse *response)
{
    pt_editor_apply_fix(form->editor, response->index);
}

static void dismiss(PtForm *form, const PtResponse *response)
{
    pt_editor_dismiss(form->editor, response->index);
}

static void add_card(PtForm *form, const PtFinding *finding, guint index)
{
    const PtName *severity = &pt_severity_names[finding->severity];
    g_autofree char *words =
        g_markup_printf_escaped("<b>%s</b> %s", finding->headline, finding->cause);
    pt_form_begin(form, (PtItem){PT_ITEM_COLUMN, NULL,
                                 pt_form_printf(form, "finding finding-%s", severity->name),
                                 PT_ITEM_IS_TIGHT});
    pt_form_add(form, (PtItem){PT_ITEM_BUTTON, pt_form_keep(form, pt_bind_cells(words)),
                               "flat words", PT_ITEM_IS_MARKUP, "finding", index,
                               _("Show on the map"), .respond = show_finding});
    pt_form_begin(form, (PtItem){PT_ITEM_ROW});
    pt_form_add(
        form, (PtItem){PT_ITEM_TEXT, _(severity->title), "caption faint severity", PT_ITEM_GROWS});
    if (pt_editor_get_game_state(form->editor)->game && pt_finding_can_be_accepted(finding))
        pt_form_add(form,
                    (PtItem){PT_ITEM_BUTTON, _("Accept"), "flat small", 0, "accept", index,
                             _("Record in pathtide-game.json that this is intended"),
                             .action = "accept-finding", .target = pt_number_exact(index).text});
    else if (finding->rule != PT_RULE_EXPECTATION && finding->anchors->len > 0 &&
             !pt_editor_get_document(form->editor)->checks.error)
        pt_form_add(form, (PtItem){PT_ITEM_BUTTON, _("Dismiss"), "flat small", 0, "dismiss", index,
                                   .respond = dismiss});
    if (finding->fix.kind != PT_FIX_NONE && !pt_editor_get_shipped(form->editor))
        pt_form_add(form, (PtItem){PT_ITEM_BUTTON, _("Apply"), "suggested-action small", 0, "apply",
                                   index, .respond = apply_fix});
    pt_form_end(form);
    pt_form_end(form);
}

static void choose_map(PtForm *form, const PtResponse *response)
{
    pt_editor_show_shipped(form->editor, response->index == 1);
}

static void set_survey(PtForm *form, const PtResponse *response)
{
    pt_editor_set_survey(form->editor, (PtSurveyKind)response->number);
}

static void add_notes(PtForm *form, const PtDiagnosis *diagnosis)
{
    g_autoptr(GString) notes = g_string_new(NULL);
    for (guint i = 0; diagnosis && i < diagnosis->notes->len; i++)
        g_string_append_printf(notes, " %s", (const char *)diagnosis->notes->pdata[i]);
    if (pt_editor_get_source_error(form->editor))
        g_string_append_printf(notes, " %s",
                               _("The source cannot be read now, so this is the last good map."));
    if (notes->len > 0)
        pt_form_add(form, (PtItem){PT_ITEM_TEXT, notes->str + 1, "faint", .name = "notes"});
}

/* Its state is whether the last diagnosis had edits, which must not blink while the next is made.
 */
static void describe(PtForm *form, PtEditor *editor)
{
    const PtDisplay *display = pt_editor_get_display(editor);
    const PtDiagnosis *diagnosis = pt_editor_get_diagnosis(editor);
    const char *summary = pt_form_keep(form, diagnosis ? pt_diagnosis_summarise(diagnosis)
                                                       : pt_editor_describe_activity(editor, NULL));
    gboolean *has_edits = form->state;
    if (diagnosis)
        *has_edits = diagnosis->has_edits;
    if (*has_edits)
        pt_form_add_either(form, _("With My Edits"), _("As It Ships"), display->shows_shipped,
                           choose_map);
    pt_form_begin(form, (PtItem){PT_ITEM_LIST});
    pt_form_add(form, (PtItem){PT_ITEM_CHOICE, _("Colour the map by"), .name = "survey",
                               .respond = set_survey, .value = display->survey,
                               .choices = pt_names_list_titles(pt_survey_names)});
    pt_form_end(form);

    pt_form_begin(form, (PtItem){PT_ITEM_ROW, .name = "summary-row"});
    pt_form_add(form, (PtItem){PT_ITEM_TEXT, summary ? summary : _("Cancelled"), "heading",
                               PT_ITEM_GROWS, "summary"});
    if (diagnosis && diagnosis->n_dismissed > 0)
        pt_form_add_small_button(
            form, pt_form_printf(form, _("Restore %u Dismissed"), diagnosis->n_dismissed),
            "restore-dismissed", NULL);
    pt_form_end(form);
    add_notes(form, diagnosis);
    for (guint i = 0; diagnosis && i < diagnosis->findings->len; i++)
        add_card(form, diagnosis->findings->pdata[i], i);
}

const PtFormClass pt_findings_form = {"findings", is_shown, describe,
                                      PT_CHANGED_RUN | PT_CHANGED_BUSY | PT_CHANGED_FILE,
                                      .state_size = sizeof(gboolean)};
