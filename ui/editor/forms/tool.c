/* How to use a rare tool, and its options. */

#include "ui/editor/forms/forms.h"

/* A rare tool is not plain from its icon. */
static gboolean is_shown(const PtEditor *editor)
{
    const PtTool tool = pt_editor_get_tools(editor)->tool;
    return pt_tool_has(tool, PT_TOOL_IS_RARE) || tool == PT_TOOL_REACH;
}

static void name_key(PtForm *form, const PtResponse *response)
{
    PtTools tools = *pt_editor_get_tools(form->editor);
    g_autofree char *name = g_strstrip(g_strdup(response->text));
    if (*name)
        g_utf8_strncpy(tools.key_name, name, PT_LONGEST_KEY_NAME);
    pt_editor_set_tools(form->editor, &tools);
}

static void set_break_cost(PtForm *form, const PtResponse *response)
{
    PtTools tools = *pt_editor_get_tools(form->editor);
    tools.break_cost = response->number;
    pt_editor_set_tools(form->editor, &tools);
}

static void describe(PtForm *form, PtEditor *editor)
{
    const PtTools *tools = pt_editor_get_tools(editor);
    pt_form_add(form, (PtItem){PT_ITEM_TEXT, _(pt_tool_names[tools->tool].title), "heading"});
    pt_form_add(
        form, (PtItem){PT_ITEM_TEXT,
                       pt_tools_get_hint(tools, tools->tool, pt_editor_get_document(editor)->world),
                       "verdict faint"});
    pt_form_begin(form, (PtItem){PT_ITEM_LIST});
    if (tools->tool == PT_TOOL_LOCK || tools->tool == PT_TOOL_KEY)
        pt_form_add(form, (PtItem){PT_ITEM_ENTRY, _("Key name"), NULL, PT_ITEM_HEARS_TYPING,
                                   "key-name", .respond = name_key, .typed = tools->key_name});
    if (tools->tool == PT_TOOL_BREAK)
        pt_form_add(form, (PtItem){PT_ITEM_NUMBER, _("Cost of breaking"), .name = "break-cost",
                                   .respond = set_break_cost, .value = tools->break_cost,
                                   .most = PT_MAX_CELL_COST, .digits = 1});
    pt_form_end(form);
}

const PtFormClass pt_tool_form = {"tool", is_shown, describe,
                                  PT_CHANGED_TOOLS | PT_CHANGED_DOCUMENT};
