/* What menus and panels do to a grid: its terrains, its size, and turning it into other kinds. */
#include "core/doc/crowd-edit.h"
#include "core/doc/graph/graph-edit.h"
#include "core/doc/grid/grid-edit.h"
#include "core/doc/platformer/platformer-edit.h"
#include "core/io/exchange/exchange.h"
#include "ui/editor/editor-private.h"
#include "ui/editor/tools/grid/grid-tools.h"

static const PtLegend *get_legend(const PtEditor *self)
{
    return pt_world_get_legend(self->document->world);
}

static PtTerrain get_item(const PtTools *tools)
{
    const gunichar initial = g_utf8_get_char(tools->key_name);
    if (tools->tool == PT_TOOL_LOCK)
        return (PtTerrain){
            .symbol = g_unichar_toupper(initial), .cost = 1, .lock = tools->key_name};
    if (tools->tool == PT_TOOL_KEY)
        return (PtTerrain){.symbol = g_unichar_tolower(initial), .cost = 1, .key = tools->key_name};
    if (tools->tool == PT_TOOL_BREAK)
        return (PtTerrain){
            .symbol = '%', .cost = 1, .breakable = TRUE, .break_cost = tools->break_cost};
    return (PtTerrain){.symbol = '+', .cost = 1, .door = TRUE};
}

/* Whatever its cost. */
static gboolean is_same_item(PtTerrain terrain, const PtTerrain *item)
{
    terrain.cost = item->cost;
    return pt_terrains_act_alike(&terrain, item);
}

guint pt_tools_get_paint(const PtTools *tools, const PtLegend *legend, PtTerrain *missing)
{
    if (tools->tool == PT_TOOL_WALL || tools->tool == PT_TOOL_ERASE)
        return tools->tool == PT_TOOL_WALL ? PT_TERRAIN_WALL : PT_TERRAIN_FLOOR;
    const gboolean is_item = pt_tool_has(tools->tool, PT_TOOL_PLACES_ITEM);
    const PtTerrain wanted = is_item ? get_item(tools) : pt_stock_terrains[PT_STOCK_FOREST];
    if (missing)
        *missing = wanted;
    if (!is_item)
        return tools->terrain;
    guint index = PT_TERRAIN_FIRST_CUSTOM;
    while (index < legend->length && !is_same_item(legend->terrains[index], &wanted))
        index++;
    return index;
}

void pt_editor_choose_terrain(PtEditor *self, guint8 terrain)
{
    PtTools tools = self->tools;
    tools.tool = PT_TOOL_TERRAIN;
    tools.terrain = terrain;
    pt_editor_set_tools(self, &tools);
}

void pt_editor_set_terrain_cost(PtEditor *self, guint index, double cost)
{
    PtTerrain terrain = get_legend(self)->terrains[index];
    double *field = terrain.breakable ? &terrain.break_cost : &terrain.cost;
    if (*field == cost)
        return;
    *field = cost;
    pt_editor_edit(self, pt_command_set_terrain(self->document, index, &terrain, NULL));
}

static gboolean has_terrain_named(const PtLegend *legend, const char *name)
{
    for (guint i = 0; i < legend->length; i++) {
        if (g_strcmp0(legend->terrains[i].name, name) == 0)
            return TRUE;
    }
    return FALSE;
}

static gboolean has_room_for_terrain(const PtEditor *self)
{
    return get_legend(self)->length < PT_MAX_TERRAINS;
}

/* The first stock terrain that the grid lacks, or else a nameless one. */
static void add_terrain(PtEditor *self)
{
    const guint index = get_legend(self)->length;
    PtTerrain terrain = {.cost = 2};
    for (int stock = PT_N_STOCK_TERRAINS - 1; stock >= 0; stock--) {
        if (!has_terrain_named(get_legend(self), pt_stock_terrains[stock].name))
            terrain = pt_stock_terrains[stock];
    }
    pt_editor_edit(self, pt_command_add_terrain(self->document, &terrain, NULL));
    pt_editor_choose_terrain(self, (guint8)index);
}

static void grow_brush(PtEditor *self, int by)
{
    self->tools.brush = CLAMP(self->tools.brush + by, 1, PT_LARGEST_BRUSH);
    pt_editor_notify(self, PT_CHANGED_TOOLS);
}

static void clear(PtEditor *self)
{
    pt_editor_edit(self, pt_command_clear(self->document));
}

void pt_editor_resize_grid(PtEditor *self, int width, int height)
{
    if (pt_world_as_grid(self->document->world))
        pt_editor_edit(self, pt_command_resize(self->document, width, height));
}

PtDocument *pt_grid_new_empty(int width, int height)
{
    static const PtStockTerrain stocks[] = {PT_STOCK_FOREST, PT_STOCK_WATER, PT_STOCK_ROAD};
    PtGrid *grid = pt_grid_new(width, height);
    g_autoptr(PtWorld) world = &grid->world;
    for (gsize i = 0; i < G_N_ELEMENTS(stocks); i++)
        pt_legend_add(&grid->legend, &pt_stock_terrains[stocks[i]], NULL);
    PtDocument *document = pt_document_new(world);
    document->start = height / 2 * width + width / 6;
    pt_document_set_goal(document, height / 2 * width + width - 1 - width / 6);
    return document;
}

/* The terrains that the user had stay at hand, with their costs. */
void pt_grid_furnish(PtWorld *made, PtMoves moves, const PtWorld *old)
{
    PtGrid *grid = pt_world_as_grid(made);
    const PtLegend *kept = old ? pt_world_get_legend(old) : NULL;
    grid->moves = moves;
    for (guint i = PT_TERRAIN_FIRST_CUSTOM; kept && i < kept->length; i++) {
        const int index = pt_legend_find(&grid->legend, kept->terrains[i].symbol);
        if (index < 0)
            pt_legend_add(&grid->legend, &kept->terrains[i], NULL);
        else if (g_strcmp0(grid->legend.terrains[index].name, kept->terrains[i].name) == 0)
            grid->legend.terrains[index].cost = kept->terrains[i].cost;
    }
}

static void convert_to_graph(PtJob *job)
{
    job->made = pt_document_to_graph(job->document, &job->error);
}

static void use_graph(PtEditor *self, PtJob *job)
{
    pt_editor_replace_world(self, job->made);
}

static void make_graph(PtEditor *self)
{
    static const PtJobType type = {N_("Making a graph…"), PT_JOB_LATEST_WINS, convert_to_graph,
                                   use_graph, N_("Could Not Make a Graph")};
    pt_editor_start_job(self, &type, NULL);
}

static void convert_to_platformer(PtJob *job)
{
    job->made = pt_document_to_platformer(job->document, NULL, &job->cancel, &job->error);
    if (job->error)
        pt_capitalise(job->error->message);
}

static void use_platformer(PtEditor *self, PtJob *job)
{
    if (pt_job_is_outdated(job))
        pt_editor_toast(self, _("The map was edited meanwhile; try again"));
    else
        pt_editor_edit(self, pt_command_replace(g_steal_pointer(&job->made)));
}

static void make_platformer(PtEditor *self)
{
    static const PtJobType type = {N_("Baking…"), PT_JOB_LATEST_WINS, convert_to_platformer,
                                   use_platformer, N_("Could Not Make a Platformer")};
    pt_editor_start_job(self, &type, NULL);
}

static void read_scenario(PtJob *job)
{
    PtDocument *document = job->document;
    g_autoptr(PtInput) input = pt_input_open(job->path, job->warnings, &job->error);
    g_autoptr(GArray) tasks = input ? pt_scenario_read(input, document->world, &job->error) : NULL;
    if (!tasks)
        return;
    pt_crowd_take_tasks(pt_crowd_edit(&document->crowd), tasks, MIN(job->number, tasks->len),
                        &job->error);
    job->number = tasks->len;
}

/* The benchmark that scenarios come from moves four ways. */
static void use_scenario(PtEditor *self, PtJob *job)
{
    const PtCrowd *crowd = job->document->crowd;
    if (pt_editor_refuse_outdated(self, job))
        return;
    pt_editor_set_view(self, PT_VIEW_AGENTS);
    pt_editor_follow(self, PT_NO_AGENT, PT_NO_AGENT);
    pt_editor_begin_stroke(self);
    pt_editor_extend_stroke(self, pt_command_set_moves(self->document, PT_MOVES_4));
    pt_editor_stroke_crowd(self, crowd);
    pt_editor_end_stroke(self);
    pt_editor_toast(self, _("Took %s of its %s agents, moving four ways"),
                    pt_number_grouped(crowd->members->len).text,
                    pt_number_grouped(job->number).text);
}

static void open_scenario(PtEditor *self, const char *path)
{
    static const PtJobType type = {N_("Opening…"), PT_JOB_LATEST_WINS, read_scenario, use_scenario,
                                   N_("Could Not Load the Scenario")};
    if (path && pt_world_as_grid(self->document->world))
        pt_editor_start_crowd_job(self, &type, path);
}

static void choose_scenario(PtEditor *self)
{
    pt_editor_choose_file(self,
                          (PtFileChoice){_("Load a Scenario"), _("Moving AI scenarios"), ".scen"},
                          open_scenario);
}

const PtEditorAction pt_grid_actions[] = {
    {"clear", clear},
    {"resize", .request = PT_REQUEST_RESIZE_DIALOG},
    {"add-terrain", add_terrain, has_room_for_terrain},
    {"increase", .choose = grow_brush, .value = 1},
    {"decrease", .choose = grow_brush, .value = -1},
    {"make-graph", make_graph},
    {"make-level", make_platformer},
    {"load-scenario", choose_scenario},
    {"open-scenario", .open = open_scenario},
    {NULL},
};
