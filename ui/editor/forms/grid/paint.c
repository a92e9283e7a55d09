/* What the Terrain tool paints with, and what each terrain costs. */

#include "ui/editor/forms/forms.h"
#include "ui/editor/tools/grid/grid-tools.h"

#define SWATCH_SIZE 22
#define COST_DIGITS 6

static const PtGrid *get_grid(const PtEditor *editor)
{
    return pt_world_as_grid(pt_editor_get_document(editor)->world);
}

static gboolean is_shown(const PtEditor *editor)
{
    return get_grid(editor) && pt_editor_get_tools(editor)->tool == PT_TOOL_TERRAIN;
}

static void choose_terrain(PtForm *form, const PtResponse *response)
{
    pt_editor_choose_terrain(form->editor, (guint8)response->index);
}

/* What is no cost, such as 0, leaves the old one. */
static void set_cost(PtForm *form, const PtResponse *response)
{
    const PtLegend *legend = &get_grid(form->editor)->legend;
    if (response->index < legend->length &&
        (response->number >= PT_MIN_CELL_COST || legend->terrains[response->index].breakable))
        pt_editor_set_terrain_cost(form->editor, response->index, response->number);
}

/* The buttons step by halves and wholes, and never down to the smallest legal cost. */
static double choose_step(double cost)
{
    if (cost > 2)
        return 1;
    if (cost > 0.5)
        return 0.5;
    return cost > 0.1 ? 0.1 : fmax(cost / 2, PT_MIN_CELL_COST);
}

static void add_terrain(PtForm *form, const PtLegend *legend, guint index, gboolean is_chosen)
{
    const PtTerrain *terrain = &legend->terrains[index];
    const PtPalette *palette = pt_editor_get_display(form->editor)->style.palette;
    const char *title = pt_form_keep(form, pt_terrain_get_title(terrain));
    const double cost = terrain->breakable ? terrain->break_cost : terrain->cost;
    pt_form_begin(form, (PtItem){PT_ITEM_ROW});
    pt_form_add(form, (PtItem){PT_ITEM_TOGGLE, title, "flat",
                               PT_ITEM_GROWS | pt_traits_if(is_chosen, PT_ITEM_IS_ON), "terrain",
                               index, .respond = choose_terrain,
                               .swatch = {PT_SWATCH_CELL, palette,
                                          pt_terrain_get_look(legend, index, palette)},
                               .height = SWATCH_SIZE});
    pt_form_add(form, (PtItem){PT_ITEM_TEXT, terrain->blocked ? _("blocks") : _("cost"), "faint",
                               PT_ITEM_IS_WHOLE});
    if (!terrain->blocked)
        pt_form_add(form, (PtItem){PT_ITEM_NUMBER, pt_form_printf(form, _("Cost of %s"), title),
                                   NULL, 0, "terrain-cost", index,
                                   terrain->breakable ? _("The cost of breaking through")
                                                      : _("The cost of one move onto it"),
                                   .respond = set_cost, .value = cost, .most = PT_MAX_CELL_COST,
                                   .step = choose_step(cost), .digits = COST_DIGITS});
    pt_form_end(form);
}

static void describe(PtForm *form, PtEditor *editor)
{
    const PtLegend *legend = &get_grid(editor)->legend;
    const guint chosen = pt_tools_get_paint(pt_editor_get_tools(editor), legend, NULL);
    pt_form_begin_heading(form, _("Paint with"), NULL);
    pt_form_add(form, (PtItem){PT_ITEM_BUTTON, _("Add Terrain"), "flat small", .icon = "add",
                               .action = "add-terrain"});
    pt_form_end(form);
    pt_form_begin(form, (PtItem){PT_ITEM_COLUMN, NULL, "tile paints", PT_ITEM_IS_TIGHT});
    /* Floor, walls and sides have tools of their own. */
    for (guint i = PT_TERRAIN_FIRST_CUSTOM; i < legend->length; i++) {
        if (!pt_terrain_has_sides(&legend->terrains[i]) || i == chosen ||
            pt_legend_find_sided(legend, i, 0, 0) < 0)
            add_terrain(form, legend, i, i == chosen);
    }
    if (legend->length <= PT_TERRAIN_FIRST_CUSTOM)
        pt_form_add(form, (PtItem){PT_ITEM_TEXT, _("Forest, which costs 4 to cross"), "centred"});
    pt_form_end(form);
}

const PtFormClass pt_paint_form = {"paint", is_shown, describe,
                                   PT_CHANGED_DOCUMENT | PT_CHANGED_TOOLS};
