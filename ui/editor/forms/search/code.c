/* The pseudocode, with the step's line lit. */

#include "core/explain/pseudocode.h"
#include "ui/editor/forms/forms.h"
#include "ui/editor/teaching.h"

static gboolean is_shown(const PtEditor *editor)
{
    const PtDisplay *display = pt_editor_get_display(editor);
    const PtRun *run = pt_evaluation_get_run(pt_editor_get_evaluation(editor), 0);
    return display->view == PT_VIEW_SEARCH && !(run && run->remark.text) &&
           (display->presenting ? display->presents_code : !pt_editor_hides_values(editor));
}

static gboolean fill_line(PtForm *form, guint row, char **cells)
{
    cells[0] = g_markup_escape_text(((const PtPseudocode *)form->state)->lines[row], -1);
    return FALSE;
}

static const PtRowColumn whole_width[] = {{10, TRUE}};
static const PtRowSource source = {whole_width, 1, FALSE, fill_line};

static void describe(PtForm *form, PtEditor *editor)
{
    PtPseudocode *code = form->state;
    const PtMoment moment = pt_editor_look(editor);
    g_auto(PtStep) step = moment.run ? pt_step_read(moment.run, moment.cursor.step) : (PtStep){0};
    *code = pt_pseudocode_write(moment.run ? &moment.run->problem->options
                                           : pt_editor_get_options(editor));
    const int line =
        moment.run ? pt_pseudocode_find_line(code, &step, pt_moment_get_beat(&moment)) : -1;
    pt_form_add(form, (PtItem){PT_ITEM_TEXT, _("Code"), "caption-heading faint"});
    pt_form_add(form, (PtItem){PT_ITEM_TABLE, _("Code"), "pseudocode", .name = "pseudocode",
                               .table = {&source, code->length, code->length,
                                         line < 0 ? PT_NO_ROW : (guint)line}});
}

const PtFormClass pt_code_form = {
    "code", is_shown, describe, PT_CHANGED_MOMENT, TRUE, .state_size = sizeof(PtPseudocode)};
