#include "core/teach/exercise.h"

#include "core/base/error.h"
#include "core/explain/explain.h"
#include "core/explain/frontier.h"
#include "core/search/algorithm.h"

#define LARGEST_FRONTIER 40
#define LARGEST_SIDE 32
#define MOST_NODES 40
#define COST_SLACK 1e-9 /* costs are sums of doubles */

const PtName pt_table_names[] = {
    [PT_TABLE_FITS] = {"auto", N_("Automatic")},
    [PT_TABLE_STEPS] = {"steps", N_("Steps and frontier")},
    [PT_TABLE_DISTANCES] = {"distances", N_("Distances")},
    [PT_TABLE_BOXES] = {"boxes", N_("Working values")},
    {NULL},
};

static gboolean check_world(const PtWorld *world, GError **error)
{
    const PtCells cells = pt_world_get_cells(world);
    if (MAX(cells.columns, cells.rows) > LARGEST_SIDE)
        return pt_fail(
            error, PT_ERROR_TOO_BIG,
            _("a grid of %d × %d is too large for paper; use one of at most %d cells a side"),
            cells.columns, cells.rows, LARGEST_SIDE);
    return cells.legend || pt_world_count_places(world) <= MOST_NODES ||
           pt_fail(error, PT_ERROR_TOO_BIG, _("%s nodes are too many for paper; use at most %u"),
                   pt_number_grouped(pt_world_count_places(world)).text, MOST_NODES);
}

static PtRun *search(const PtDocument *document, GError **error)
{
    PtQuery query;
    if (!check_world(document->world, error) ||
        !pt_document_get_open_query(document, &query, error))
        return NULL;
    query.purpose = PT_PURPOSE_TEACHING;
    g_autoptr(PtRun) run = pt_run_new(document->world, &query, NULL, error);
    if (!run)
        return NULL;
    const gboolean is_long = run->index->n_steps > PT_LONGEST_EXERCISE;
    if (!is_long && run->index->largest_frontier <= LARGEST_FRONTIER)
        return g_steal_pointer(&run);
    return pt_fail_null(
        error, PT_ERROR_TOO_BIG,
        _("the search is too long for paper: it %s, and the most is %d. Move the goal "
          "nearer, use a smaller map or a search with an estimate, or ask for only the first "
          "steps by setting a step limit"),
        (is_long ? PT_COUNTED("takes %s step", "takes %s steps", run->index->n_steps)
                 : PT_COUNTED("has %s node on its frontier", "has %s nodes on its frontier",
                              run->index->largest_frontier))
            .text,
        is_long ? PT_LONGEST_EXERCISE : LARGEST_FRONTIER);
}

/* "Sibiu 393": the node, and what it is ranked by; `with_sum` adds "(140 + 253)". No line is to
 * break within it. */
static void append_node(GString *text, const PtRun *run, guint32 position, const GArray *priorities,
                        gboolean with_sum)
{
    const PtFrontierOrder order = pt_run_get_algorithm(run)->order;
    char *cells[PT_N_FRONTIER_COLUMNS] = {NULL};
    pt_frontier_describe(run, position, priorities, cells);
    g_autoptr(GString) node = g_string_new(cells[PT_FRONTIER_NODE]);
    if (pt_order_is_ranked(order) || pt_algorithm_has_f(pt_run_get_algorithm(run))) {
        guint column = PT_FRONTIER_F;
        if (order == PT_ORDER_LOWEST_G)
            column = PT_FRONTIER_G;
        else if (order == PT_ORDER_LOWEST_H)
            column = PT_FRONTIER_H;
        g_string_append_printf(node, " %s", cells[column]);
    }
    g_string_replace(node, " ", "\u00a0", 0);
    if (with_sum && order == PT_ORDER_LOWEST_F && run->problem->options.weight == 1)
        g_string_append_printf(node, " (%s\u00a0+\u00a0%s)", cells[PT_FRONTIER_G],
                               cells[PT_FRONTIER_H]);
    g_string_append(g_string_append(text, text->len > 0 ? "; " : ""), node->str);
    for (PtFrontierColumn i = 0; i < PT_N_FRONTIER_COLUMNS; i++)
        g_free(cells[i]);
}

static GArray *list_priorities(const PtRun *run)
{
    g_autoptr(GArray) positions = pt_array_new(guint32);
    for (guint32 i = 0; i < run->trace->length; i++) {
        if (pt_event_queues(pt_trace_get_kind(run->trace, i)))
            g_array_append_val(positions, i);
    }
    return pt_frontier_list_priorities(run, positions);
}

static PtExerciseRow describe_step(const PtRun *run, guint32 step, const GArray *priorities)
{
    const PtCursor cursor = pt_index_seek(run->index, step);
    const PtCursor before = pt_cursor_cut(&cursor, cursor.first);
    g_autoptr(GArray) waiting = pt_frontier_list(run, &cursor);
    GString *taken = g_string_new(NULL);
    GString *frontier = g_string_new(NULL);
    if (step > 0)
        append_node(taken, run, pt_cursor_get_state(&before, cursor.current).position, priorities,
                    TRUE);
    for (guint i = 0; i < waiting->len; i++)
        append_node(frontier, run, g_array_index(waiting, guint32, i), priorities, FALSE);
    g_string_append(frontier, waiting->len == 0 ? _("empty") : "");
    return (PtExerciseRow){g_string_free(taken, FALSE), g_string_free(frontier, FALSE)};
}

static void clear_row(gpointer row)
{
    g_free(((PtExerciseRow *)row)->taken);
    g_free(((PtExerciseRow *)row)->frontier);
}

PtExercise *pt_exercise_new(const PtDocument *document, PtVariant variant, PtTableKind table,
                            GError **error)
{
    g_autoptr(PtRun) original = search(document, error);
    if (!original)
        return NULL;
    g_autoptr(PtDocument) own = variant.seed > 0 ? pt_document_vary(document, original, variant)
                                                 : pt_document_copy(document);
    if (!own)
        return pt_fail_null(
            error, PT_ERROR_UNSUPPORTED,
            variant.is_alike
                ? _("no variant that keeps the lesson of this search was found; the world "
                    "may be too small, so allow any variant")
                : _("no variant with a path could be made; the world may be too small"));
    PtRun *run = search(own, error);
    if (!run)
        return NULL;
    if (table == PT_TABLE_FITS)
        table = own->goals->len == 0 ? PT_TABLE_DISTANCES : PT_TABLE_STEPS;
    g_autoptr(PtExercise) self = pt_new(PtExercise, g_steal_pointer(&own), variant, run,
                                        pt_list_conventions(run, table == PT_TABLE_STEPS),
                                        pt_array_new(PtExerciseRow), table);
    g_array_set_clear_func(self->rows, clear_row);
    g_autoptr(GArray) priorities = list_priorities(run);
    for (guint32 step = 0; step <= run->index->n_steps; step++) {
        const PtExerciseRow row = describe_step(run, step, priorities);
        g_array_append_val(self->rows, row);
    }
    self->places = table == PT_TABLE_STEPS ? NULL : pt_exercise_list_places(run, error);
    return table == PT_TABLE_STEPS || self->places ? g_steal_pointer(&self) : NULL;
}

void pt_exercise_free(PtExercise *exercise)
{
    pt_document_free(exercise->document);
    pt_run_unref(exercise->run);
    g_ptr_array_unref(exercise->conventions);
    g_array_unref(exercise->rows);
    g_clear_pointer(&exercise->places, g_array_unref);
    g_free(exercise);
}

char *pt_exercise_name_variant(const PtExercise *exercise)
{
    return g_strdup_printf("%u%s", exercise->variant.seed, exercise->variant.is_alike ? "b" : "");
}

char *pt_exercise_get_problem(const PtExercise *exercise)
{
    const PtProblem *problem = exercise->run->problem;
    const PtWorld *world = problem->space->world;
    g_autofree char *start = pt_world_name_place(world, problem->start);
    GString *text = g_string_new(NULL);
    g_string_printf(
        text, problem->goals->len > 0 ? _("Search from %s to ") : _("Search the whole map from %s"),
        start);
    for (guint i = 0; i < problem->goals->len; i++) {
        g_autofree char *goal =
            pt_world_name_place(world, g_array_index(problem->goals, PtPlace, i));
        g_string_append_printf(text, "%s%s", i > 0 ? _(" or ") : "", goal);
    }
    g_string_append_printf(text, _(" with %s."), _(problem->options.algorithm->title));
    return g_string_free(text, FALSE);
}

char *pt_exercise_get_task(const PtExercise *exercise)
{
    g_autofree char *problem = pt_exercise_get_problem(exercise);
    GString *text = g_string_new(problem);
    const char *const tasks[] = {
        [PT_TABLE_STEPS] = _("For each step, write the node taken and the frontier afterwards."),
        [PT_TABLE_DISTANCES] =
            _("For each node, write its distance at the end and the node before it."),
        [PT_TABLE_BOXES] = _("For each node, write every working value, the step that takes it, "
                             "and its final value."),
    };
    g_string_append_printf(text, " %s", tasks[exercise->table]);
    if (exercise->run->result.outcome == PT_OUTCOME_STEP_LIMIT)
        g_string_append_printf(text, _(" Stop after step %u."), exercise->run->index->n_steps);
    else if (pt_exercise_asks_for_path(exercise))
        g_string_append(text, _(" Then give the path and its cost."));
    return g_string_free(text, FALSE);
}

double pt_exercise_find_least_cost(const PtDocument *document, const PtRun *run)
{
    PtQuery query = {document->start, (const PtPlace *)document->goals->data, document->goals->len,
                     pt_search_options_default()};
    g_autoptr(PtRun) best = pt_run_new_cheapest(document->world, query, (PtRunControl){0});
    return best && best->result.outcome == PT_OUTCOME_FOUND &&
                   best->result.cost < run->result.cost - fabs(run->result.cost) * COST_SLACK
               ? best->result.cost
               : run->result.cost;
}

char *pt_exercise_get_answer(const PtExercise *exercise)
{
    const PtRun *run = exercise->run;
    if (run->result.outcome != PT_OUTCOME_FOUND)
        return pt_explain_outcome(run);
    g_autofree char *path = pt_explain_path(run, " → ", PT_PATH_PLACES, G_MAXUINT);
    const double least = pt_exercise_find_least_cost(exercise->document, run);
    g_autofree char *remark =
        least < run->result.cost
            ? g_strdup_printf(_(" The cheapest path costs %s."), pt_number_brief(least).text)
            : NULL;
    g_autofree char *answer =
        g_strdup_printf(_("Path: %s. Cost: %s."), path, pt_number_brief(run->result.cost).text);
    return g_strconcat(answer, remark, NULL);
}

guint pt_exercise_count_rows(const PtExercise *exercise, gboolean with_key)
{
    const guint length = exercise->rows->len;
    return with_key || exercise->run->result.outcome == PT_OUTCOME_STEP_LIMIT
               ? length
               : (length + 3) / 4 * 4 + 1;
}
