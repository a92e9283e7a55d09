/* What `search` and `compare` print of a run. */
#include "app/cli/cli.h"
#include "core/explain/distances.h"
#include "core/explain/explain.h"
#include "core/io/json-write.h"
#include "core/io/native/native.h"
#include "core/search/algorithm.h"

/* The places in the order they were expanded. The caller frees it. */
static GArray *list_order(const PtRun *run)
{
    GArray *order = pt_places_new();
    for (guint32 i = 0; i < run->trace->length; i++) {
        if (pt_record_get_kind(run->trace->records[i]) != PT_EVENT_VISITED)
            continue;
        const PtPlace place = pt_run_get_place(run, run->trace->records[i].state);
        g_array_append_val(order, place);
    }
    return order;
}

static json_t *describe_distances(const PtRun *run)
{
    const PtWorld *world = pt_run_get_world(run);
    const PtCursor end = pt_index_seek(run->index, G_MAXUINT32);
    g_autoptr(GArray) places = pt_distances_list_visited(run);
    json_t *rows = json_array();
    PT_EACH_PLACE (place, places) {
        const PtLabel label = pt_distances_get(run, &end, place);
        if (label.status != PT_UNSEEN)
            json_array_append_new(
                rows,
                json_pack("{s:o, s:o, s:o}", "place", pt_native_write_place(world, place), "g",
                          cli_json_number(pt_run_get_scores(run, &label).g), "parent",
                          label.parent == PT_NO_STATE
                              ? json_null()
                              : pt_native_write_place(world, pt_run_get_place(run, label.parent))));
    }
    return rows;
}

static void print_distances(const PtRun *run)
{
    const PtCursor end = pt_index_seek(run->index, G_MAXUINT32);
    g_autoptr(GArray) places = pt_distances_list_visited(run);
    g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_set_size(cells, (int)places->len * PT_N_DISTANCE_COLUMNS);
    for (gsize i = 0; i < places->len; i++)
        pt_distances_describe(run, &end, pt_places_get(places, i),
                              (char **)cells->pdata + i * PT_N_DISTANCE_COLUMNS);
    g_autofree char *table = pt_text_table_new(pt_distance_column_names, cells);
    g_print("%s", table);
}

json_t *cli_describe_run(const PtRun *run, gboolean with_order)
{
    const PtWorld *world = pt_run_get_world(run);
    const PtResult *result = &run->result;
    const gboolean found = result->outcome == PT_OUTCOME_FOUND;
    json_t *path = json_array();
    json_t *actions = json_array();
    for (guint i = 0; i < result->path->len; i++) {
        const PtWaypoint *waypoint = &g_array_index(result->path, PtWaypoint, i);
        json_array_append_new(path, pt_native_write_place(world, waypoint->place));
        if (i > 0)
            json_array_append_new(actions, json_string(pt_action_names[waypoint->action].name));
    }
    g_autofree char *doubt = pt_problem_doubt(run->problem);
    g_autofree char *message = pt_explain_outcome(run);
    json_t *report = json_pack("{s:b, s:o, s:I, s:b, s:s, s:s, s:s}", "found", found, "cost",
                               cli_json_number(found ? result->cost : NAN), "expanded",
                               (json_int_t)pt_run_count_expanded(run), "optimal", !doubt,
                               "algorithm", run->problem->options.algorithm->name, "outcome",
                               pt_outcome_names[result->outcome].name, "message", message);
    pt_json_add_text(report, "why_not_optimal", doubt);
    if (run->nearest != PT_NO_PLACE)
        json_object_set_new(report, "nearest", pt_native_write_place(world, run->nearest));
    /* A cycle is no path to the goal. */
    if (result->outcome == PT_OUTCOME_NEGATIVE_CYCLE) {
        json_object_set_new(report, "cycle", path);
        path = json_array();
        json_array_clear(actions);
    }
    if (result->outcome == PT_OUTCOME_COMPLETE && run->index)
        json_object_set_new(report, "distances", describe_distances(run));
    json_object_set_new(report, "path", path);
    json_object_set_new(report, "actions", actions);
    cli_add_links(report, run, NULL);
    if (with_order) {
        g_autoptr(GArray) places = list_order(run);
        json_t *order = json_array();
        PT_EACH_PLACE (place, places)
            json_array_append_new(order, pt_native_write_place(world, place));
        json_object_set_new(report, "order", order);
    }
    return report;
}

static void print_place(const PtRun *run, const char *before, PtPlace place)
{
    g_autofree char *name = pt_world_name_place(pt_run_get_world(run), place);
    g_print("%s%s", before, name);
}

void cli_print_run(const PtRun *run)
{
    const PtResult *result = &run->result;
    const PtAlgorithm *algorithm = run->problem->options.algorithm;
    g_autofree char *outcome = pt_explain_outcome(run);
    g_autofree char *estimate = pt_explain_estimate(run->problem);
    g_autofree char *doubt = pt_problem_doubt(run->problem);
    cli_print_cost_attribute(pt_run_get_world(run));
    g_print("%s\n%s", outcome, _(algorithm->title));
    if (algorithm->uses & PT_USES_HEURISTIC)
        g_print(" (%s)", estimate);
    g_print(P_(" took %s step.\n", " took %s steps.\n", result->expanded),
            pt_number_grouped(result->expanded).text);
    if (result->outcome == PT_OUTCOME_COMPLETE && doubt)
        g_print(_("The distances may not be the least. %s\n"), doubt);
    if (result->outcome == PT_OUTCOME_COMPLETE && run->index)
        print_distances(run);
    if (result->outcome == PT_OUTCOME_FOUND) {
        g_print("%s%s\n", doubt ? _("It may not be the cheapest. ") : _("No path is cheaper."),
                doubt ? doubt : "");
        g_autofree char *path = pt_explain_path(run, " → ", PT_PATH_ACTIONS, G_MAXUINT);
        g_print(_("Path: %s\n"), path);
    }
}

void cli_print_order(const PtRun *run)
{
    g_autoptr(GArray) order = list_order(run);
    g_print(_("Order:"));
    for (guint i = 0; i < order->len; i++)
        print_place(run, i == 0 ? " " : ", ", g_array_index(order, PtPlace, i));
    g_print("\n");
}

gboolean cli_get_open_query(const PtDocument *document, const char *path, PtQuery *query,
                            GError **error)
{
    return pt_document_get_open_query(document, query, NULL) ||
           cli_get_query(document, path, query, error);
}

gboolean cli_get_query(const PtDocument *document, const char *path, PtQuery *query, GError **error)
{
    g_autoptr(GError) missing = NULL;
    return pt_document_get_query(document, query, &missing) ||
           pt_reject(error, _("%s: %s; give one with %s"), path, missing->message,
                     document->start == PT_NO_PLACE ? "--from" : "--to");
}
