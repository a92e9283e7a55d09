/* Edits of the crowd as a whole: many agents at once, their phrases, and the changes on the
 * timeline. */

#include "ui/editor/forms/forms.h"

#define MOST_ROWS 6

static gboolean fill_row(PtForm *form, guint row, char **cells)
{
    const PtDocument *document = pt_editor_get_document(form->editor);
    if (row >= document->crowd->changes->len)
        return FALSE;
    const PtChange *change = pt_crowd_change(document->crowd, row);
    g_autofree char *place = pt_world_name_place(document->world, change->place);
    cells[0] = g_strdup_printf(_("Tick %s"), pt_number_grouped(change->tick).text);
    cells[1] = g_markup_printf_escaped("%s %s", _(pt_change_names[change->kind].title), place);
    return FALSE;
}

static void go_to_row(PtForm *form, guint row)
{
    const PtCrowd *crowd = pt_editor_get_document(form->editor)->crowd;
    if (row < crowd->changes->len)
        pt_editor_seek(form->editor, (double)pt_crowd_change(crowd, row)->tick);
}

static const PtRowColumn columns[] = {{8}, {10, TRUE}};
static const PtRowSource source = {columns,  G_N_ELEMENTS(columns), FALSE, fill_row, NULL,
                                   go_to_row};

static void set_size(PtForm *form, const PtResponse *response)
{
    PtTools tools = *pt_editor_get_tools(form->editor);
    tools.crowd_size = (guint)response->number;
    pt_editor_set_tools(form->editor, &tools);
}

static void describe(PtForm *form, PtEditor *editor)
{
    const PtDocument *document = pt_editor_get_document(editor);
    const guint n_changes = document->crowd->changes->len;
    pt_form_begin_heading(form, _("Add many at once"), NULL);
    pt_form_add_small_button(form, _("Remove All"), "remove-agents", NULL);
    pt_form_end(form);
    pt_form_begin(form, (PtItem){PT_ITEM_LIST});
    pt_form_add(form,
                (PtItem){PT_ITEM_NUMBER, _("How many to add"), .name = "crowd-size",
                         .respond = set_size, .value = pt_editor_get_tools(editor)->crowd_size,
                         .least = 1, .most = PT_MAX_AGENTS});
    pt_form_end(form);
    pt_form_begin(form, (PtItem){PT_ITEM_ROW, .traits = PT_ITEM_IS_EVEN});
    pt_form_add(form, (PtItem){PT_ITEM_BUTTON, _("Scatter"),
                               .tip = _("Add that many on random places"), .action = "scatter"});
    if (pt_world_has(document->world, PT_WORLD_CELLS))
        pt_form_add(
            form, (PtItem){PT_ITEM_BUTTON, _("Scenario…"),
                           .tip = _("Replace the agents with that many from a Moving AI scenario"),
                           .action = "load-scenario"});
    pt_form_end(form);
    pt_form_add(form,
                (PtItem){PT_ITEM_BUTTON, _("What They Say…"),
                         .tip = _("Edit the phrases in the agents’ bubbles"), .action = "phrases"});

    if (n_changes == 0 && pt_world_has(document->world, PT_WORLD_BAKED))
        return;
    pt_form_begin_heading(form, _("Changes on the timeline"), NULL);
    pt_form_add_small_button(form, _("Clear"), "remove-changes", NULL);
    pt_form_end(form);
    if (n_changes == 0)
        pt_form_add(form, (PtItem){PT_ITEM_TEXT,
                                   _("Walls that you draw or erase while agents are on their way "
                                     "change at that tick, and the agents react."),
                                   "faint verdict"});
    else
        pt_form_add(form,
                    (PtItem){PT_ITEM_TABLE, _("Changes on the timeline"), "tile", .name = "changes",
                             .table = {&source, n_changes, MIN(n_changes, MOST_ROWS), PT_NO_ROW}});
}

const PtFormClass pt_cast_form = {"cast", NULL, describe, PT_CHANGED_DOCUMENT | PT_CHANGED_TOOLS,
                                  .section = PT_SECTION_CROWD};
