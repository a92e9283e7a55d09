#include "ui/editor/forms/search/frontier-rows.h"

#include "core/explain/frontier.h"

const PtRowColumn pt_frontier_rows_columns[PT_MOST_ROW_CELLS] = {
    {4, TRUE}, {3, FALSE, 1}, {3, FALSE, 1}, {3, FALSE, 1}, {4, TRUE, 1}};

PtFrontierRows pt_frontier_rows_begin(const PtMoment *moment)
{
    return (PtFrontierRows){pt_run_ref(moment->run), moment->cursor};
}

void pt_frontier_rows_fill(PtFrontierRows *self)
{
    self->positions = pt_frontier_list(self->run, &self->cursor);
    self->priorities = pt_frontier_list_priorities(self->run, self->positions);
}

void pt_frontier_rows_clear(PtFrontierRows *self)
{
    g_clear_pointer(&self->run, pt_run_unref);
    g_clear_pointer(&self->positions, g_array_unref);
    g_clear_pointer(&self->priorities, g_array_unref);
}

PtPlace pt_frontier_rows_get_place(const PtFrontierRows *self, guint row)
{
    return pt_run_get_place(
        self->run,
        pt_frontier_get_label(self->run, g_array_index(self->positions, guint32, row)).state);
}

gboolean pt_frontier_rows_fill_row(PtForm *form, guint row, char **cells)
{
    const PtFrontierRows *listing = form->state;
    if (listing->positions && row < listing->positions->len)
        pt_frontier_describe(listing->run, g_array_index(listing->positions, guint32, row),
                             listing->priorities, cells);
    pt_row_cells_escape(cells);
    return FALSE;
}

PtPlace pt_frontier_rows_find_place(const PtForm *form, guint row)
{
    const PtFrontierRows *listing = form->state;
    return listing->positions && row < listing->positions->len &&
                   listing->run == pt_editor_look(form->editor).run
               ? pt_frontier_rows_get_place(listing, row)
               : PT_NO_PLACE;
}

void pt_frontier_rows_point_at_row(PtForm *form, guint row)
{
    pt_editor_mark(form->editor, pt_frontier_rows_find_place(form, row));
}
