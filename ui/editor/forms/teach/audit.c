/* Whether the estimate is admissible and consistent, and each inequality that fails. */

#include "core/explain/explain.h"
#include "ui/editor/forms/forms.h"
#include "ui/editor/teaching.h"
#include "ui/editor/tools/kind.h"

#define MOST_ROWS 6

static gboolean is_shown(const PtEditor *editor)
{
    return pt_editor_get_audit_state(editor)->active;
}

static guint count_rows(const PtAudit *audit)
{
    return audit ? audit->overestimates->len + audit->breaches->len : 0;
}

static gboolean fill_row(PtForm *form, guint row, char **cells)
{
    const PtAudit *audit = pt_editor_get_audit(form->editor);
    cells[0] = row < count_rows(audit) ? pt_escape_taken(pt_audit_explain(audit, row)) : NULL;
    return FALSE;
}

static PtPlace find_place(const PtForm *form, guint row)
{
    const PtAudit *audit = pt_editor_get_audit(form->editor);
    if (!audit || row >= count_rows(audit))
        return PT_NO_PLACE;
    return row < audit->overestimates->len
               ? pt_places_get(audit->overestimates, row)
               : g_array_index(audit->breaches, PtBreach, row - audit->overestimates->len).from;
}

static void point_at_row(PtForm *form, guint row)
{
    pt_editor_mark(form->editor, find_place(form, row));
}

static void choose_row(PtForm *form, guint row)
{
    pt_editor_choose(form->editor, find_place(form, row));
}

static const PtRowColumn columns[] = {{10, TRUE}};
static const PtRowSource source = {columns, 1, FALSE, fill_row, point_at_row, choose_row};

static void describe(PtForm *form, PtEditor *editor)
{
    const char *error = pt_editor_get_audit_state(editor)->error;
    const PtAudit *audit = pt_editor_get_audit(editor);
    const guint length = count_rows(audit);
    PtItem summary = {PT_ITEM_TEXT, error ? error : _("Auditing…"), "tile step-tile",
                      .name = "audit-summary"};
    if (audit) {
        summary.text = pt_form_keep(form, pt_audit_sum_up(audit, pt_explain_estimate_plainly));
        summary.style = length > 0 ? "tile step-tile wrong" : "tile step-tile right";
    }
    pt_form_add(form, (PtItem){PT_ITEM_TEXT, _("Audit of the estimate"), "heading"});
    pt_form_add(form, summary);
    if (length > 0)
        pt_form_add(form, (PtItem){PT_ITEM_TABLE, _("Where it fails"), "tile", .name = "audit-rows",
                                   .table = {&source, length, MIN(length, MOST_ROWS), PT_NO_ROW}});
    pt_form_add(
        form, (PtItem){PT_ITEM_TEXT,
                       pt_form_printf(
                           form, "%s%s",
                           _(pt_world_get_tools(pt_editor_get_document(editor)->world)->audit_hint),
                           audit && audit->breaches->len > 0
                               ? _(" A move fails when h > its cost + the next h.")
                               : ""),
                       "faint verdict"});
}

const PtFormClass pt_audit_form = {"audit-form", is_shown, describe,
                                   PT_CHANGED_TEACHING | PT_CHANGED_RUN};
