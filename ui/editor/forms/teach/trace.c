/* A student's trace, and the first step at which it goes wrong. */

#include "ui/editor/forms/forms.h"
#include "ui/editor/teaching.h"

static gboolean is_shown(const PtEditor *editor)
{
    return pt_editor_get_trace(editor)->path && pt_display_searches(pt_editor_get_display(editor));
}

static void set_strict(PtForm *form, const PtResponse *response)
{
    pt_editor_set_strict(form->editor, response->number != 0);
}

static void describe(PtForm *form, PtEditor *editor)
{
    const PtStudentTrace *student = pt_editor_get_trace(editor);
    const PtRemark *remark = pt_editor_get_marking(editor);
    const gboolean is_wrong = remark && remark->step > 0;
    pt_form_begin_heading(form, pt_form_keep(form, g_filename_display_basename(student->path)),
                          NULL);
    pt_form_add_close_button(form, _("Stop playing this trace"), "close-trace");
    pt_form_end(form);
    if (student->error)
        pt_form_add(
            form, (PtItem){PT_ITEM_TEXT,
                           pt_form_printf(
                               form, "%s%s", student->error,
                               student->log ? _("\nThe last trace that could be read stays.") : ""),
                           "tile step-tile wrong", .name = "trace-fault"});
    if (is_wrong) {
        const char *line =
            remark->line > 0 ? pt_form_printf(form, _(" (line %u)"), remark->line) : "";
        pt_form_add(form, (PtItem){PT_ITEM_TEXT,
                                   pt_form_printf(form, _("Step %u%s: %s.\n%s"), remark->step, line,
                                                  _(remark->title), remark->text),
                                   "tile step-tile wrong", .name = "trace-verdict"});
    } else if (remark) {
        pt_form_add(form, (PtItem){PT_ITEM_TEXT, remark->text, "tile step-tile right",
                                   .name = "trace-verdict"});
    }
    pt_form_add(
        form, (PtItem){PT_ITEM_CHECK, _("Ties must follow the settings"), NULL,
                       pt_traits_if(pt_editor_is_strict(editor), PT_ITEM_IS_ON), "strict",
                       .tip = _("Require the order of ties and neighbours that the settings give"),
                       .respond = set_strict});
    if (is_wrong)
        pt_form_add(form, (PtItem){PT_ITEM_BUTTON, _("Go to the Step"), "small", PT_ITEM_LEADS,
                                   .action = "go-to-mistake"});
}

const PtFormClass pt_trace_form = {"trace", is_shown, describe,
                                   PT_CHANGED_TEACHING | PT_CHANGED_RUN};
