/* The tools, and the shape and size of the brush. */

#include "app/web/web.h"
#include "ui/editor/teaching.h"
#include "ui/editor/tools/kind.h"

static gboolean is_shown(const PtEditor *editor)
{
    return !pt_display_is_bare(pt_editor_get_display(editor)) && !pt_editor_is_guided(editor);
}

static const char *name_icon(PtForm *form, const char *name)
{
    return pt_form_printf(form, "tool-%s", name);
}

/* Returns how many there are. With `adds`, it adds them too. */
static guint add_tools(PtForm *form, gboolean are_rare, gboolean adds)
{
    const PtTools *tools = pt_editor_get_tools(form->editor);
    guint count = 0;
    for (PtTool tool = 0; tool < PT_N_TOOLS; tool++) {
        const char *tip = pt_form_keep(
            form, pt_tools_get_tooltip(tools, tool, pt_editor_get_document(form->editor)->world));
        if (!tip || pt_tool_has(tool, PT_TOOL_IS_RARE) != are_rare)
            continue;
        count++;
        if (adds)
            pt_form_add(form,
                        (PtItem){are_rare ? PT_ITEM_BUTTON : PT_ITEM_TOGGLE,
                                 _(pt_tool_names[tool].title), "flat",
                                 .name = pt_form_printf(form, "tool-%s", pt_tool_names[tool].name),
                                 .tip = tip, .icon = name_icon(form, pt_tool_get_icon(tool)),
                                 .action = "tool", .target = pt_tool_names[tool].name});
    }
    return count;
}

static void list_rare(PtForm *menu, guint index)
{
    add_tools(menu, TRUE, TRUE);
}

static void set_size(PtForm *form, const PtResponse *response)
{
    PtTools tools = *pt_editor_get_tools(form->editor);
    tools.brush = (int)response->index;
    pt_editor_set_tools(form->editor, &tools);
}

static void list_brushes(PtForm *menu, guint index)
{
    static const int sizes[] = {1, 2, 3, 5, 9, PT_LARGEST_BRUSH};
    for (const PtName *shape = pt_brush_shape_names; shape->name; shape++)
        pt_form_add(menu,
                    (PtItem){PT_ITEM_BUTTON, _(shape->title), .icon = name_icon(menu, shape->name),
                             .action = "shape", .target = shape->name});
    pt_form_add(menu, (PtItem){PT_ITEM_TEXT});
    for (gsize i = 0; i < G_N_ELEMENTS(sizes); i++)
        pt_form_add(menu,
                    (PtItem){PT_ITEM_BUTTON, pt_form_printf(menu, _("Size %d"), sizes[i]), NULL,
                             pt_traits_if(pt_editor_get_tools(menu->editor)->brush == sizes[i],
                                          PT_ITEM_IS_ON),
                             .index = sizes[i], .respond = set_size});
}

static void describe(PtForm *form, PtEditor *editor)
{
    const PtTools *tools = pt_editor_get_tools(editor);
    const gboolean is_rare = pt_tool_has(tools->tool, PT_TOOL_IS_RARE);
    const gboolean is_sized = tools->brush > 1 && tools->shape != PT_BRUSH_FILL;
    pt_form_begin(form, (PtItem){PT_ITEM_COLUMN, NULL, "tile",
                                 PT_ITEM_IS_TIGHT | pt_traits_if(pt_editor_only_looks(editor),
                                                                 PT_ITEM_IS_DISABLED)});
    add_tools(form, FALSE, TRUE);
    if (add_tools(form, TRUE, FALSE) > 0)
        pt_form_add(form, (PtItem){PT_ITEM_MENU, _("More ▸"), is_rare ? "flat chosen" : "flat",
                                   .name = "more-tools", .tip = _("More things to place"),
                                   .icon = name_icon(form, is_rare ? pt_tool_get_icon(tools->tool)
                                                                   : "more"),
                                   .list = list_rare});
    if (pt_world_get_tools(pt_editor_get_document(editor)->world)->add_brush &&
        pt_tool_has(tools->tool, PT_TOOL_IS_BRUSH))
        pt_form_add(
            form,
            (PtItem){PT_ITEM_MENU,
                     is_sized ? pt_form_printf(form, _("Size %d"), tools->brush) : _("Brush ▸"),
                     "flat", .name = "brush", .tip = _("The shape and size of the brush"),
                     .icon = name_icon(form, pt_brush_shape_names[tools->shape].name),
                     .list = list_brushes});
    pt_form_end(form);
}

const PtFormClass pt_tools_form = {"tool-strip", is_shown, describe,
                                   PT_CHANGED_TOOLS | PT_CHANGED_TEACHING};
