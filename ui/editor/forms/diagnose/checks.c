/* The agent's size and the expectations that the document holds. */

#include "ui/editor/diagnosis.h"
#include "ui/editor/forms/forms.h"
#include "ui/editor/game.h"

static gboolean is_shown(const PtEditor *editor)
{
    return pt_editor_get_display(editor)->view == PT_VIEW_DIAGNOSE && !pt_editor_shows_game(editor);
}

static void add_expectation(PtForm *form, const PtResponse *response)
{
    g_autoptr(GArray) offers = pt_editor_suggest_expectations(form->editor);
    if (response->index < offers->len)
        pt_editor_add_expectation(form->editor,
                                  &g_array_index(offers, PtExpectation, response->index));
}

static void list_offers(PtForm *menu, guint index)
{
    g_autoptr(GArray) offers = pt_editor_suggest_expectations(menu->editor);
    for (guint i = 0; i < offers->len; i++)
        pt_form_add(menu, (PtItem){PT_ITEM_BUTTON,
                                   pt_form_keep(menu, pt_expectation_describe(&g_array_index(
                                                          offers, PtExpectation, i))),
                                   .index = i, .respond = add_expectation});
}

static void remove_expectation(PtForm *form, const PtResponse *response)
{
    pt_editor_remove_expectation(form->editor, response->index);
}

static void describe(PtForm *form, PtEditor *editor)
{
    const PtDocument *document = pt_editor_get_document(editor);
    const GArray *expectations = document->checks.expectations;
    const gboolean has_ends = document->start != PT_NO_PLACE && document->goals->len > 0;
    pt_form_begin(form,
                  (PtItem){PT_ITEM_COLUMN, .traits = pt_traits_if(document->checks.error != NULL,
                                                                  PT_ITEM_IS_DISABLED)});
    pt_form_begin(form, (PtItem){PT_ITEM_LIST, .name = "check-settings"});
    pt_form_add_agent_size(form, "agent-size");
    pt_form_end(form);
    pt_form_begin_heading(form, _("Expectations"), NULL);
    pt_form_add(
        form,
        (PtItem){PT_ITEM_MENU, _("Add"), NULL, pt_traits_if(!has_ends, PT_ITEM_IS_DISABLED),
                 "add-expectation",
                 .tip = _("Something that must hold between the start and the goal as they stand"),
                 .list = list_offers});
    pt_form_end(form);
    pt_form_begin(form, (PtItem){PT_ITEM_LIST, .name = "expectations"});
    for (guint i = 0; i < expectations->len; i++)
        pt_form_add(form, (PtItem){PT_ITEM_BUTTON,
                                   pt_form_keep(form, pt_expectation_describe(&g_array_index(
                                                          expectations, PtExpectation, i))),
                                   "flat", .index = i, .tip = _("Remove"), .icon = "close",
                                   .respond = remove_expectation});
    pt_form_end(form);
    pt_form_end(form);
}

const PtFormClass pt_checks_form = {"checks", is_shown, describe, PT_CHANGED_DOCUMENT};
