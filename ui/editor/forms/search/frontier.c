/* The frontier in the order in which it will be taken, as a diagram or a table. */

#include "core/explain/frontier.h"
#include "core/search/algorithm.h"
#include "ui/editor/forms/forms.h"
#include "ui/editor/forms/search/frontier-rows.h"
#include "ui/editor/jobs.h"
#include "ui/editor/teaching.h"
#include "ui/scene/frontier-diagram.h"

#define ROWS 6
#define FEWEST_DIAGRAM_ROWS 3
#define MOST_QUEUE_ROWS 6
#define MOST_LIST_ROWS 14
#define PRESENTED_SCALE 1.6
#define MOST_SCORE_CHARS 9

/* Beyond these, a job does the listing, once playback rests. */
#define MOST_NODES_AT_ONCE 1000
#define MOST_STATES_AT_ONCE 100000

typedef struct {
    PtFrontierRows listing;
    PtText *text;                    /* NULL until it is first drawn */
    guint widths[PT_MOST_ROW_CELLS]; /* in characters */
} State;

static void clear(gpointer data)
{
    State *state = data;
    pt_frontier_rows_clear(&state->listing);
    g_clear_pointer(&state->text, pt_text_free);
}

/* The order of the frontier would give Predict's answer away. */
static gboolean is_shown(const PtEditor *editor)
{
    return pt_editor_get_display(editor)->shown == PT_VIEW_SEARCH &&
           !pt_editor_get_quiz(editor)->active && !pt_editor_hides_values(editor);
}

static gboolean is_presented(const PtEditor *editor)
{
    return is_shown(editor) && pt_editor_get_display(editor)->presents_frontier;
}

static double get_scale(const PtForm *form)
{
    return fmax(pt_editor_get_display(form->editor)->style.text_scale,
                form->klass == &pt_presented_frontier_form ? PRESENTED_SCALE : 1);
}

static PtFrontierDiagram get_diagram(PtForm *form, PtPoint size)
{
    State *state = form->state;
    const PtFrontierRows *listing = &state->listing;
    const PtDisplay *display = pt_editor_get_display(form->editor);
    const int rows = pt_run_get_algorithm(listing->run)->order == PT_ORDER_FIFO ? MOST_QUEUE_ROWS
                                                                                : MOST_LIST_ROWS;
    if (!state->text)
        state->text = pt_text_new();
    return (PtFrontierDiagram){listing->run,
                               listing->positions,
                               listing->priorities,
                               listing->cursor.first,
                               display->marked != PT_NO_PLACE ? display->marked : display->pointed,
                               display->style.palette,
                               state->text,
                               {size.x, MIN(size.y, rows * PT_FRONTIER_ROW * get_scale(form))},
                               get_scale(form)};
}

/* In an image, where the labels are cached masks. */
static void draw(PtForm *form, guint index, cairo_t *cr, PtPoint size, double pixel_scale)
{
    if (!((const State *)form->state)->listing.positions)
        return;
    PtFrontierDiagram diagram = get_diagram(form, size);
    diagram.size = (PtPoint){diagram.size.x * pixel_scale, diagram.size.y * pixel_scale};
    diagram.scale *= pixel_scale;
    g_autoptr(cairo_surface_t) image = cairo_image_surface_create(
        CAIRO_FORMAT_ARGB32, (int)ceil(diagram.size.x), (int)ceil(diagram.size.y));
    cairo_t *own = cairo_create(image);
    pt_frontier_diagram_draw(&diagram, own);
    cairo_destroy(own);
    cairo_surface_set_device_scale(image, pixel_scale, pixel_scale);
    cairo_set_source_surface(cr, image, 0, 0);
    cairo_paint(cr);
}

static void choose_row(PtForm *form, guint row)
{
    pt_editor_choose(form->editor, pt_frontier_rows_find_place(form, row));
}

static void use_diagram(PtForm *form, const PtResponse *response)
{
    guint row = PT_NO_ROW;
    if (((const State *)form->state)->listing.positions && !isnan(response->at.x)) {
        const PtFrontierDiagram diagram = get_diagram(form, response->size);
        row = pt_frontier_diagram_pick(&diagram, response->at);
    }
    (response->kind == PT_RESPONSE_GIVEN ? choose_row : pt_frontier_rows_point_at_row)(form, row);
}

static void add_diagram(PtForm *form)
{
    const PtFrontierRows *listing = form->state;
    GString *names = g_string_new(NULL);
    for (guint row = 0; listing->positions && row < MIN(listing->positions->len, ROWS); row++)
        pt_append_taken(g_string_append(names, row > 0 ? ", " : ""),
                        pt_world_name_place(pt_run_get_world(listing->run),
                                            pt_frontier_rows_get_place(listing, row)));
    pt_form_add(
        form,
        (PtItem){PT_ITEM_DRAWING, _("Frontier"), NULL, PT_ITEM_GROWS, "frontier-diagram",
                 .note = pt_form_keep(form, g_string_free(names, FALSE)), .respond = use_diagram,
                 .height = (int)ceil(FEWEST_DIAGRAM_ROWS * PT_FRONTIER_ROW * get_scale(form)),
                 .draw = draw});
}

static const PtRowSource source = {
    pt_frontier_rows_columns,      PT_MOST_ROW_CELLS, TRUE, pt_frontier_rows_fill_row,
    pt_frontier_rows_point_at_row, choose_row};

/* Goes by a spread of rows. Within one run the columns only widen, so that they hold still. */
static void widen_columns(PtForm *form, guint length)
{
    guint *widths = ((State *)form->state)->widths;
    for (guint row = 0; row < length; row += row < ROWS ? 1 : 1 + length / ROWS) {
        char *cells[PT_MOST_ROW_CELLS] = {0};
        pt_frontier_rows_fill_row(form, row, cells);
        for (guint i = 0; i < PT_MOST_ROW_CELLS; i++) {
            const guint chars = cells[i] ? (guint)g_utf8_strlen(cells[i], -1) : 0;
            widths[i] =
                MAX(widths[i],
                    pt_frontier_rows_columns[i].grows ? chars : MIN(chars, MOST_SCORE_CHARS));
            g_free(cells[i]);
        }
    }
}

/* Lights the row of the place that is pointed at on the canvas, or else the one to be taken next.
 */
static void add_table(PtForm *form, const PtRun *run)
{
    const State *state = form->state;
    const PtFrontierRows *listing = &state->listing;
    const PtPlace pointed = pt_editor_get_display(form->editor)->pointed;
    PtTable table = {&source, listing->positions ? listing->positions->len : 0, ROWS};
    if (table.length == 0)
        table.lit = PT_NO_ROW;
    else if (pointed < run->problem->space->n_places &&
             pt_cursor_get_status(&listing->cursor, pointed) == PT_ON_FRONTIER)
        while (table.lit + 1 < table.length &&
               pt_frontier_rows_get_place(listing, table.lit) != pointed)
            table.lit++;
    widen_columns(form, table.length);
    for (guint i = 0; i < PT_N_FRONTIER_COLUMNS; i++) {
        table.titles[i] =
            pt_frontier_name_column(run ? pt_run_get_algorithm(run) : &pt_algorithm_bfs, i);
        table.chars[i] = state->widths[i];
    }
    pt_form_add(form, (PtItem){PT_ITEM_TABLE, _("Frontier"), "tile numeric",
                               .name = "frontier-table", .table = table});
}

static gboolean is_of(const PtFrontierRows *listing, const PtMoment *moment)
{
    return listing->positions && listing->run == moment->run &&
           listing->cursor.end == moment->cursor.end;
}

static void free_listing(gpointer listing)
{
    pt_frontier_rows_clear(listing);
    g_free(listing);
}

static void list_in_job(PtJob *job)
{
    pt_frontier_rows_fill(job->data);
}

static void take_listing(PtEditor *editor, PtJob *job)
{
    PtForm *form = job->owner;
    const PtMoment moment = pt_editor_look(editor);
    if (is_of(job->data, &moment))
        PT_SWAP(PtFrontierRows, *(PtFrontierRows *)form->state, *(PtFrontierRows *)job->data);
    form->outdated(form->data);
}

/* The rows of another step must not stand under this step's figures, so there may be none. */
static void catch_up(PtForm *form, const PtMoment *moment)
{
    static const PtJobType type = {NULL, PT_JOB_LATEST_WINS, list_in_job, take_listing,
                                   .free_data = free_listing};
    State *state = form->state;
    if (is_of(&state->listing, moment))
        return;
    if (state->listing.run != moment->run)
        memset(state->widths, 0, sizeof state->widths);
    pt_frontier_rows_clear(&state->listing);
    if (!moment->run)
        return;
    state->listing = pt_frontier_rows_begin(moment);
    if (moment->cursor.n_frontier <= MOST_NODES_AT_ONCE &&
        pt_states_count(moment->run->trace->states) <= MOST_STATES_AT_ONCE) {
        pt_frontier_rows_fill(&state->listing);
    } else if (!form->is_hurried && !pt_editor_find_job(form->editor, form)) {
        const PtFrontierRows listing = pt_frontier_rows_begin(moment);
        PtJob *job = pt_job_new(form->editor, &type, form);
        job->data = g_memdup2(&listing, sizeof listing);
        pt_job_start(job);
    }
}

static const char *say_size(PtForm *form, const PtMoment *moment)
{
    const PtFrontierRows *listing = form->state;
    if (!moment->run)
        return _("Frontier");
    const PtNumberText size =
        pt_number_grouped(listing->positions ? listing->positions->len : moment->cursor.n_frontier);
    if (!listing->positions && form->is_hurried)
        return pt_form_printf(form, _("Frontier · %s · pause to list it"), size.text);
    return pt_form_printf(
        form, "%s · %s",
        pt_form_keep(form, pt_frontier_name_shape(pt_run_get_algorithm(moment->run))), size.text);
}

static void describe(PtForm *form, PtEditor *editor)
{
    const PtMoment moment = pt_editor_look(editor);
    catch_up(form, &moment);
    pt_form_add(form, (PtItem){PT_ITEM_TEXT, say_size(form, &moment), "caption-heading faint",
                               .name = "frontier-heading", .lines = 1});
    if (pt_editor_get_display(editor)->with_table && form->klass == &pt_frontier_form)
        add_table(form, moment.run);
    else
        add_diagram(form);
}

#define CHANGES (PT_CHANGED_MOMENT | PT_CHANGED_POINTER | PT_CHANGED_PAGE | PT_CHANGED_APPEARANCE)

const PtFormClass pt_frontier_form = {"frontier-form", is_shown, describe,
                                      CHANGES,         TRUE,     .state_size = sizeof(State),
                                      .clear = clear};
const PtFormClass pt_presented_frontier_form = {
    "frontier-form", is_presented, describe, CHANGES, TRUE, .state_size = sizeof(State),
    .clear = clear};
