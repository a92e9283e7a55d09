/* Each node's distance and previous node, in a search of a graph. */

#include "core/explain/distances.h"
#include "core/search/algorithm.h"
#include "ui/editor/forms/forms.h"
#include "ui/editor/teaching.h"

#define MOST_ROWS 10

typedef struct {
    PtRun *run; /* that the rows are of; or NULL */
    PtCursor cursor;
} State;

static void clear(gpointer state)
{
    g_clear_pointer(&((State *)state)->run, pt_run_unref);
}

/* A grid shows its distances in its cells. */
static gboolean is_shown(const PtEditor *editor)
{
    const PtDisplay *display = pt_editor_get_display(editor);
    const PtRun *run = pt_evaluation_get_run(pt_editor_get_evaluation(editor), 0);
    return run && (display->with_table || pt_run_is_about_distances(run)) &&
           display->shown == PT_VIEW_SEARCH &&
           pt_world_has(pt_editor_get_document(editor)->world, PT_WORLD_NETWORK) &&
           pt_run_get_algorithm(run)->origin == PT_FROM_START &&
           (!display->presenting || display->presents_frontier) && !pt_editor_hides_values(editor);
}

static gboolean fill_row(PtForm *form, guint row, char **cells)
{
    const State *state = form->state;
    pt_distances_describe(state->run, &state->cursor, row, cells);
    pt_row_cells_escape(cells);
    return pt_cursor_get_status(&state->cursor, row) == PT_UNSEEN;
}

static void point_at_row(PtForm *form, guint row)
{
    const gboolean is_current =
        ((const State *)form->state)->run == pt_editor_look(form->editor).run;
    pt_editor_mark(form->editor, row != PT_NO_ROW && is_current ? row : PT_NO_PLACE);
}

static const PtRowColumn columns[] = {{4, TRUE}, {7, FALSE, 1}, {7, TRUE, 1}, {5, FALSE, 1}};
static const PtRowSource source = {columns, G_N_ELEMENTS(columns), TRUE, fill_row, point_at_row};

static void describe(PtForm *form, PtEditor *editor)
{
    const PtMoment moment = pt_editor_look(editor);
    const guint length = moment.run->problem->space->n_places;
    PtTable table = {&source, length, MIN(length, MOST_ROWS), PT_NO_ROW};
    clear(form->state);
    *(State *)form->state = (State){pt_run_ref(moment.run), moment.cursor};
    if (moment.cursor.current != PT_NO_STATE)
        table.lit = pt_run_get_place(moment.run, moment.cursor.current);
    for (PtDistanceColumn i = 0; i < PT_N_DISTANCE_COLUMNS; i++)
        table.titles[i] = _(pt_distance_column_names[i].title);
    pt_form_add(form, (PtItem){PT_ITEM_TEXT, _("Distances"), "caption-heading faint"});
    pt_form_add(form, (PtItem){PT_ITEM_TABLE, _("Distances"), "tile numeric", .name = "distances",
                               .table = table});
}

const PtFormClass pt_distance_form = {"distance-table",  is_shown, describe,
                                      PT_CHANGED_MOMENT, TRUE,     .state_size = sizeof(State),
                                      .clear = clear};
