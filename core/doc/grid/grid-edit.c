#include "core/doc/grid/grid-edit.h"

#include "core/world/grid/shapes.h"

static PtGrid *edit_grid(PtDocument *document)
{
    pt_world_unshare(&document->world);
    return pt_world_as_grid(document->world);
}

typedef struct {
    PtCommand command;
    GArray *shape;
    GByteArray *cells; /* one for each place of the shape, in its order */
    gboolean backward; /* runs may overlap, so undoing must go through them in reverse */
} Paint;

static void swap_paint(PtCommand *command, PtDocument *document)
{
    Paint *self = (Paint *)command;
    guint8 *grid_cells = edit_grid(document)->cells;
    guint offset = self->backward ? self->cells->len : 0;
    for (guint i = 0; i < self->shape->len; i++) {
        const PtCellRun run =
            g_array_index(self->shape, PtCellRun, self->backward ? self->shape->len - 1 - i : i);
        offset -= self->backward ? run.length : 0;
        guint8 *kept = self->cells->data + offset;
        for (guint32 k = 0; k < run.length; k++)
            PT_SWAP(guint8, grid_cells[run.first + k], kept[k]);
        offset += self->backward ? 0 : run.length;
    }
    self->backward = !self->backward;
}

static void clear_paint(PtCommand *command)
{
    Paint *self = (Paint *)command;
    g_array_unref(self->shape);
    g_byte_array_unref(self->cells);
}

/* Trims each run to the part that would change. Returns the number of cells left. */
static guint trim_shape(GArray *shape, const PtGrid *grid, guint8 terrain)
{
    guint n_runs = 0;
    guint n_cells = 0;
    for (guint i = 0; i < shape->len; i++) {
        PtCellRun run = g_array_index(shape, PtCellRun, i);
        for (; run.length > 0 && grid->cells[run.first] == terrain; run.length--)
            run.first++;
        while (run.length > 0 && grid->cells[run.first + run.length - 1] == terrain)
            run.length--;
        if (run.length > 0)
            g_array_index(shape, PtCellRun, n_runs++) = run;
        n_cells += run.length;
    }
    g_array_set_size(shape, n_runs);
    return n_cells;
}

PtCommand *pt_command_paint(const PtDocument *document, const GArray *shape, guint8 terrain)
{
    const PtGrid *grid = pt_world_as_grid(document->world);
    g_assert(terrain < grid->legend.length);
    g_autoptr(GArray) runs = g_array_copy((GArray *)shape);
    if (grid->legend.terrains[terrain].blocked) {
        pt_shape_remove_place(runs, document->start);
        PT_EACH_PLACE (place, document->goals)
            pt_shape_remove_place(runs, place);
        for (guint i = 0; i < document->crowd->members->len; i++) {
            pt_shape_remove_place(runs, pt_crowd_member(document->crowd, i)->start);
            pt_shape_remove_place(runs, pt_crowd_member(document->crowd, i)->goal);
        }
    }
    const guint n_cells = trim_shape(runs, grid, terrain);
    if (n_cells == 0)
        return NULL;

    Paint *self = g_new0(Paint, 1);
    self->command = (PtCommand){swap_paint, clear_paint};
    self->shape = g_steal_pointer(&runs);
    self->cells = g_byte_array_set_size(g_byte_array_new(), n_cells);
    memset(self->cells->data, terrain, n_cells);
    return &self->command;
}

PtCommand *pt_command_clear(const PtDocument *document)
{
    const PtGrid *grid = pt_world_as_grid(document->world);
    g_autoptr(GArray) everything = pt_shape_new();
    pt_shape_add_rectangle(everything, grid, (PtCell){0, 0},
                           (PtCell){grid->width - 1, grid->height - 1}, grid->width);
    return pt_command_paint(document, everything, PT_TERRAIN_FLOOR);
}

/* What a grid's cells mean, without the cells. */
typedef struct {
    PtCommand command;
    PtMoves moves;
    int agent_size;
    PtLegend legend;
    PtPlace place; /* the one cell that changes with the legend; or PT_NO_PLACE */
    guint8 terrain;
} Rules;

static void swap_rules(PtCommand *command, PtDocument *document)
{
    Rules *self = (Rules *)command;
    PtGrid *grid = edit_grid(document);
    PT_SWAP(PtMoves, grid->moves, self->moves);
    PT_SWAP(int, grid->agent_size, self->agent_size);
    PT_SWAP(PtLegend, grid->legend, self->legend);
    if (self->place != PT_NO_PLACE)
        PT_SWAP(guint8, grid->cells[self->place], self->terrain);
}

static void clear_rules(PtCommand *command)
{
    pt_legend_clear(&((Rules *)command)->legend);
}

static Rules *copy_rules(const PtDocument *document)
{
    const PtGrid *grid = pt_world_as_grid(document->world);
    return pt_new(Rules, {swap_rules, clear_rules}, grid->moves, grid->agent_size,
                  pt_legend_copy(&grid->legend), PT_NO_PLACE);
}

static PtCommand *keep_if(gboolean wanted, PtCommand *command)
{
    if (!wanted)
        g_clear_pointer(&command, pt_command_free);
    return command;
}

PtCommand *pt_command_set_moves(const PtDocument *document, PtMoves moves)
{
    Rules *self = copy_rules(document);
    const gboolean changes = self->moves != moves;
    self->moves = moves;
    return keep_if(changes, &self->command);
}

PtCommand *pt_command_set_agent_size(const PtDocument *document, int size)
{
    Rules *self = copy_rules(document);
    const gboolean changes = self->agent_size != size;
    self->agent_size = size;
    return keep_if(changes, &self->command);
}

PtCommand *pt_command_set_terrain(const PtDocument *document, guint index, const PtTerrain *terrain,
                                  GError **error)
{
    Rules *self = copy_rules(document);
    return keep_if(pt_legend_set(&self->legend, index, terrain, error), &self->command);
}

PtCommand *pt_command_add_terrain(const PtDocument *document, const PtTerrain *terrain,
                                  GError **error)
{
    Rules *self = copy_rules(document);
    return keep_if(pt_legend_add(&self->legend, terrain, error), &self->command);
}

PtCommand *pt_command_set_sides(const PtDocument *document, PtPlace place, PtSides no_entry,
                                PtSides no_exit, GError **error)
{
    const PtGrid *grid = pt_world_as_grid(document->world);
    const guint8 old = grid->cells[place];
    const int known = pt_legend_find_sided(&grid->legend, old, no_entry, no_exit);
    if (known == old || grid->legend.terrains[old].blocked)
        return NULL;
    const PtTerrain terrain = pt_legend_make_sided(&grid->legend, old, no_entry, no_exit);
    Rules *self = copy_rules(document);
    self->place = place;
    self->terrain = (guint8)(known < 0 ? (int)grid->legend.length : known);
    return keep_if(known >= 0 || pt_legend_add(&self->legend, &terrain, error), &self->command);
}

PtCommand *pt_command_resize(const PtDocument *document, int width, int height)
{
    const PtGrid *grid = pt_world_as_grid(document->world);
    if (width == grid->width && height == grid->height)
        return NULL;
    g_autoptr(PtWorld) resized = &pt_grid_new_resized(grid, width, height)->world;
    PtDocument *replacement = pt_document_copy(document);
    pt_document_replace_world(replacement, resized);
    g_clear_pointer(&replacement->source, pt_source_unref);
    return pt_command_replace(replacement);
}
