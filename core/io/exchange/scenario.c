#include "core/io/exchange/exchange.h"
#include "core/io/format.h"
#include "core/io/output.h"
#include "core/search/batch.h"

/* A line is a bucket, the map's name, which may have spaces in it, and then these. */
enum {
    WIDTH,
    HEIGHT,
    START_X,
    START_Y,
    GOAL_X,
    GOAL_Y,
    COST,
    N_NUMBERS
};

static const char *const number_names[] = {N_("map width"), N_("map height"), N_("start x"),
                                           N_("start y"),   N_("goal x"),     N_("goal y")};

static gboolean is_version_line(const PtLine *line)
{
    return g_ascii_strncasecmp(line->text, "version", strlen("version")) == 0;
}

static gboolean find_first_query(const PtInput *input, PtLine *line, GError **error)
{
    if (pt_input_next_line(input, line) &&
        (!is_version_line(line) || pt_input_next_line(input, line)))
        return TRUE;
    return pt_input_fail(input, line->number, error, _("the scenario has no queries"));
}

static GStrv split_query(const PtLine *line, GError **error)
{
    g_auto(GStrv) words = pt_line_split(line, " \t");
    if (g_strv_length(words) >= 2 + N_NUMBERS)
        return g_steal_pointer(&words);
    return pt_fail_null(
        error, PT_ERROR_INVALID,
        _("a query has 9 fields (bucket, map, width, height, start x and y, goal x and y, "
          "cost), but this line has %u"),
        g_strv_length(words));
}

static gboolean read_task(const PtLine *line, const PtWorld *world, PtTask *task, GError **error)
{
    g_auto(GStrv) words = split_query(line, error);
    if (!words)
        return FALSE;
    char *const *fields = words + g_strv_length(words) - N_NUMBERS;
    gint64 numbers[COST];
    for (int i = 0; i < COST; i++) {
        if (!g_ascii_string_to_signed(fields[i], 10, G_MININT, G_MAXINT, &numbers[i], NULL))
            return pt_reject(error, _("the %s must be a whole number, not \"%s\""),
                             _(number_names[i]), fields[i]);
    }
    if (!pt_number_parse(fields[COST], &task->known_cost))
        return pt_reject(error, _("the cost must be a number such as 12.5, not \"%s\""),
                         fields[COST]);
    const PtCells cells = pt_world_get_cells(world);
    if (numbers[WIDTH] != cells.columns || numbers[HEIGHT] != cells.rows)
        return pt_reject(error, _("the query is for a map of %s × %s, but this one is %d × %d"),
                         fields[WIDTH], fields[HEIGHT], cells.columns, cells.rows);
    g_autofree char *start = g_strjoin(",", fields[START_X], fields[START_Y], NULL);
    g_autofree char *goal = g_strjoin(",", fields[GOAL_X], fields[GOAL_Y], NULL);
    task->start = pt_world_parse_place(world, start, error);
    task->goal =
        task->start == PT_NO_PLACE ? PT_NO_PLACE : pt_world_parse_place(world, goal, error);
    return task->goal != PT_NO_PLACE;
}

GArray *pt_scenario_read(const PtInput *input, const PtWorld *world, GError **error)
{
    PtLine line = {0};
    if (!find_first_query(input, &line, error))
        return NULL;
    g_autoptr(GArray) tasks = pt_array_new(PtTask);
    do {
        PtTask task = {.number = tasks->len + 1};
        if (!read_task(&line, world, &task, error)) {
            pt_error_locate(error, input->path, line.number);
            return NULL;
        }
        g_array_append_val(tasks, task);
    } while (pt_input_next_line(input, &line));
    return g_steal_pointer(&tasks);
}

/* Scenarios name their map by its place in the benchmark's own folders, so look beside it too. */
static char *find_map(const PtInput *input, GError **error)
{
    PtLine line = {0};
    if (!find_first_query(input, &line, error))
        return NULL;
    g_auto(GStrv) words = split_query(&line, error);
    if (!words) {
        pt_error_locate(error, input->path, line.number);
        return NULL;
    }
    GString *name = g_string_new(words[1]);
    for (guint i = 2; i < g_strv_length(words) - N_NUMBERS; i++)
        g_string_append_printf(name, " %s", words[i]);
    g_autofree char *written = g_strdelimit(g_string_free(name, FALSE), "\\", '/');
    g_autofree char *beside = g_path_get_basename(written);
    const char *const candidates[] = {written, beside};
    for (gsize i = 0; i < G_N_ELEMENTS(candidates); i++) {
        g_autofree char *path = pt_path_resolve(input->path, candidates[i]);
        if (g_file_test(path, G_FILE_TEST_IS_REGULAR))
            return g_steal_pointer(&path);
    }
    pt_input_fail(input, line.number, error,
                  _("the map \"%s\" is missing; put it in the same folder as the scenario"),
                  beside);
    return NULL;
}

static const PtTask *choose_task(const PtInput *input, const GArray *tasks, guint query,
                                 GError **error)
{
    if (query > tasks->len) {
        pt_input_fail(input, 0, error, _("there is no query %u; the last is %u"), query,
                      tasks->len);
        return NULL;
    }
    const PtTask *chosen = &g_array_index(tasks, PtTask, MAX(query, 1) - 1);
    for (guint i = 1; query == 0 && i < tasks->len; i++) {
        if (g_array_index(tasks, PtTask, i).known_cost > chosen->known_cost)
            chosen = &g_array_index(tasks, PtTask, i);
    }
    return chosen;
}

/* As a document, a scenario is its map with the start and goal of one query. */
static PtDocument *read_document(const PtInput *input, const PtImportOptions *options,
                                 GError **error)
{
    g_autofree char *map_path = find_map(input, error);
    g_autoptr(PtInput) map = map_path ? pt_input_open(map_path, input->warnings, error) : NULL;
    g_autoptr(PtDocument) document = map ? pt_format_movingai.read(map, options, error) : NULL;
    if (!document)
        return NULL;
    g_autoptr(GArray) tasks = pt_scenario_read(input, document->world, error);
    const PtTask *task = tasks ? choose_task(input, tasks, options->query, error) : NULL;
    if (!task)
        return NULL;
    document->start = task->start;
    pt_document_set_goal(document, task->goal);
    return g_steal_pointer(&document);
}

static gboolean recognise(const PtInput *input)
{
    PtLine line = {0};
    if (!pt_input_next_line(input, &line) || !is_version_line(&line) ||
        !pt_input_next_line(input, &line))
        return FALSE;
    g_auto(GStrv) words = split_query(&line, NULL);
    return words != NULL;
}

const PtFormat pt_format_scenario = {
    .name = "scenario",
    .title = N_("Moving AI scenario"),
    .extensions = {".scen"},
    .recognise = recognise,
    .read = read_document,
};
