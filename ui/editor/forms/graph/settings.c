/* How new nodes are made, and where an imported graph's costs come from. */

#include "ui/editor/forms/forms.h"
#include "ui/editor/tools/graph/graph-tools.h"

static void set_naming(PtForm *form, const PtResponse *response)
{
    PtTools tools = *pt_editor_get_tools(form->editor);
    tools.numbered = response->number != 0;
    pt_editor_set_tools(form->editor, &tools);
}

static void set_snap(PtForm *form, const PtResponse *response)
{
    PtTools tools = *pt_editor_get_tools(form->editor);
    tools.snap = response->number != 0;
    pt_editor_set_tools(form->editor, &tools);
}

static void set_costs(PtForm *form, const PtResponse *response)
{
    g_autoptr(GPtrArray) attributes =
        pt_world_list_cost_attributes(pt_editor_get_document(form->editor)->world);
    const guint chosen = (guint)response->number;
    if (attributes && chosen <= attributes->len)
        pt_editor_use_cost_attribute(form->editor,
                                     chosen > 0 ? attributes->pdata[chosen - 1] : NULL);
}

static void add_costs(PtForm *form, const PtWorld *world)
{
    g_autoptr(GPtrArray) attributes = pt_world_list_cost_attributes(world);
    if (!attributes)
        return;
    PtItem item = {PT_ITEM_CHOICE, _("Costs from"), .name = "cost-from", .respond = set_costs,
                   .choices = g_new0(char *, attributes->len + 2)};
    item.choices[0] = g_strdup(_("Nothing: all cost 1"));
    for (guint i = 0; i < attributes->len; i++) {
        item.choices[i + 1] = g_strdup(attributes->pdata[i]);
        item.value =
            attributes->pdata[i] == pt_world_get_cost_attribute(world) ? i + 1 : item.value;
    }
    pt_form_add(form, item);
}

static void describe(PtForm *form, PtEditor *editor)
{
    static const PtName namings[] = {{"letters", "A, B, C"}, {"numbers", "1, 2, 3"}, {NULL}};
    const PtTools *tools = pt_editor_get_tools(editor);
    pt_form_begin(form, (PtItem){PT_ITEM_LIST});
    pt_form_add(form, (PtItem){PT_ITEM_CHOICE, _("Name new nodes"), .name = "naming",
                               .respond = set_naming, .value = tools->numbered,
                               .choices = pt_names_list_titles(namings)});
    pt_form_add(form,
                (PtItem){PT_ITEM_CHECK, _("Snap to the dots"), NULL,
                         pt_traits_if(tools->snap, PT_ITEM_IS_ON), "snap", .respond = set_snap});
    add_costs(form, pt_editor_get_document(editor)->world);
    pt_form_end(form);
}

const PtFormClass pt_graph_form = {"graph-settings", NULL, describe,
                                   PT_CHANGED_DOCUMENT | PT_CHANGED_TOOLS,
                                   .section = PT_SECTION_DRAWING};
