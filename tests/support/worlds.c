#include "tests/support/worlds.h"

#include <glib/gstdio.h>

#include "core/base/number.h"
#include "core/world/graph/graph.h"
#include "core/world/graph/layout.h"

PtDocument *try_read_json(const char *json, GPtrArray *warnings, GError **error)
{
    g_autofree char *text = g_strdelimit(g_strdup(json), "'", '"');
    g_autoptr(PtInput) input = pt_input_new("test.pathtide", text, strlen(text), warnings, error);
    return input ? pt_document_read(input, NULL, NULL, error) : NULL;
}

PtDocument *read_json(const char *json)
{
    g_autoptr(GError) error = NULL;
    PtDocument *document = try_read_json(json, NULL, &error);
    g_assert_no_error(error);
    return document;
}

PtDocument *make_grid(const char *rows, const char *moves, const char *legend, PtCell start,
                      PtCell goal)
{
    g_auto(GStrv) split = g_strsplit(rows, "/", -1);
    g_autofree char *joined = g_strjoinv("', '", split);
    g_autofree char *json = g_strdup_printf(
        "{'format': 'pathtide', 'version': 1, 'start': [%d, %d], 'goal': [%d, %d],"
        " 'world': {'kind': 'grid', 'moves': '%s', 'rows': ['%s'], 'legend': {%s}}}",
        start.x, start.y, goal.x, goal.y, moves, joined, legend ? legend : "");
    return read_json(json);
}

char *get_rows(const PtDocument *document)
{
    const PtGrid *grid = pt_world_as_grid(document->world);
    GString *rows = g_string_new(NULL);
    for (int place = 0; place < grid->width * grid->height; place++) {
        if (place > 0 && place % grid->width == 0)
            g_string_append_c(rows, '/');
        g_string_append_unichar(rows, pt_grid_get_terrain(grid, place)->symbol);
    }
    return g_string_free(rows, FALSE);
}

static void add_terrains(PtGrid *grid, GRand *random, WorldFeatures features)
{
    static const double costs[] = {0.1, 0.25, 0.5, 1.5, 2, 3.7, 9};
    static const PtTerrain furniture[] = {
        {.cost = 1, .key = "red"},   {.cost = 1, .lock = "red"},
        {.cost = 1, .key = "blue"},  {.cost = 2, .lock = "blue"},
        {.cost = 1, .lock = "lost"}, {.cost = 1, .lock = "red", .key = "blue"},
        {.cost = 1, .door = TRUE},   {.cost = 1, .breakable = TRUE, .break_cost = 2.5},
    };
    for (int i = 0; (features & WITH_TERRAIN) && i < 2; i++) {
        const PtTerrain terrain = {.cost = costs[g_rand_int_range(random, 0, G_N_ELEMENTS(costs))]};
        g_assert_true(pt_legend_add(&grid->legend, &terrain, NULL));
    }
    for (gsize i = 0; (features & WITH_KEYS) && i < G_N_ELEMENTS(furniture); i++)
        g_assert_true(pt_legend_add(&grid->legend, &furniture[i], NULL));
}

PtDocument *make_random_grid(GRand *random, int largest_side, WorldFeatures features)
{
    const int width = g_rand_int_range(random, 1, largest_side + 1);
    const int height = g_rand_int_range(random, 1, largest_side + 1);
    g_autoptr(PtWorld) world = &pt_grid_new(width, height)->world;
    PtGrid *grid = pt_world_as_grid(world);
    grid->moves = g_rand_int_range(random, PT_MOVES_4, PT_MOVES_HEX + 1);
    grid->origin.x = g_rand_int_range(random, -3, 3);
    grid->origin.y = g_rand_int_range(random, -3, 3);
    add_terrains(grid, random, features);
    const double walls = g_rand_double_range(random, 0, 0.4);
    for (int place = 0; place < width * height; place++) {
        if (g_rand_double(random) < walls)
            grid->cells[place] = PT_TERRAIN_WALL;
        else if (features && g_rand_double(random) < 0.35)
            grid->cells[place] =
                (guint8)g_rand_int_range(random, PT_TERRAIN_FIRST_CUSTOM, (int)grid->legend.length);
    }

    PtDocument *document = pt_document_new(world);
    const int n_goals = g_rand_int_range(random, 0, 5) == 0 ? g_rand_int_range(random, 2, 4) : 1;
    for (int i = 0; i <= n_goals; i++) {
        const PtPlace place = g_rand_int_range(random, 0, width * height);
        if (pt_world_is_blocked(world, place) && g_rand_int_range(random, 0, 8) > 0)
            grid->cells[place] = PT_TERRAIN_FLOOR;
        if (i == 0)
            document->start = place;
        else
            g_array_append_val(document->goals, place);
    }
    return document;
}

static gboolean one_in(GRand *random, int chances)
{
    return g_rand_int_range(random, 0, chances) == 0;
}

static void add_random_edge(PtGraph *graph, GRand *random, WorldFeatures features)
{
    static const char *const locks[] = {"red", "blue", "red", "blue", "lost"};
    const PtPlace from = g_rand_int_range(random, 0, (int)graph->nodes->len);
    PtGraphEdge *edge =
        pt_graph_add_edge(graph, from, g_rand_int_range(random, 0, (int)graph->nodes->len));
    if (!(features & WITH_TERRAIN))
        edge->cost = 1;
    else
        edge->cost = one_in(random, 4) ? NAN : g_rand_int_range(random, 0, 40) / 10.0;
    edge->directed = one_in(random, 3);
    edge->blocked = one_in(random, 12);
    edge->kind = (guint16)g_rand_int_range(random, PT_EDGE_WALK, PT_EDGE_DOOR + 1);
    if ((features & WITH_KEYS) && one_in(random, 3))
        edge->lock =
            pt_graph_intern(graph, locks[g_rand_int_range(random, 0, G_N_ELEMENTS(locks))]);
    if ((features & WITH_KEYS) && one_in(random, 8))
        edge->break_cost = 2.5;
}

PtDocument *make_random_graph(GRand *random, WorldFeatures features)
{
    static const double spreads[] = {10, 0.001, 3000};
    g_autoptr(PtWorld) world = &pt_graph_new()->world;
    PtGraph *graph = pt_world_as_graph(world);
    const int n_nodes = g_rand_int_range(random, 1, 15);
    const double spread = spreads[g_rand_int_range(random, 0, G_N_ELEMENTS(spreads))];
    const gboolean typed = one_in(random, 3);
    for (int i = 0; i < n_nodes; i++) {
        g_autofree char *name = pt_make_node_name(n_nodes - i, FALSE);
        PtGraphNode *node = pt_graph_add_node(graph, name);
        node->position.x = spread * g_rand_double(random);
        node->position.y = spread * g_rand_double(random);
        node->placed = TRUE;
        node->blocked = one_in(random, 15);
        node->h = typed && one_in(random, 2) ? g_rand_int_range(random, 0, 25) / 10.0 : NAN;
        if ((features & WITH_KEYS) && one_in(random, 4))
            node->key = pt_graph_intern(graph, one_in(random, 2) ? "red" : "blue");
    }
    for (int left = g_rand_int_range(random, 0, 3 * n_nodes); left > 0; left--)
        add_random_edge(graph, random, features);
    pt_graph_settle(graph);
    PtDocument *document = pt_document_new(world);
    document->start = g_rand_int_range(random, 0, n_nodes);
    for (int left = one_in(random, 5) ? 2 : 1; left > 0; left--) {
        const PtPlace goal = g_rand_int_range(random, 0, n_nodes);
        g_array_append_val(document->goals, goal);
    }
    return document;
}

PtDocument *try_read_text(const char *name, const char *text, const char *cost_attribute,
                          GError **error)
{
    g_autoptr(PtInput) input = pt_input_new(name, text, strlen(text), NULL, error);
    return input ? pt_document_read(input, &(PtImportOptions){.cost_attribute = cost_attribute},
                                    NULL, error)
                 : NULL;
}

PtDocument *read_graph(const char *text, const char *start, const char *goal)
{
    g_autoptr(GError) error = NULL;
    PtDocument *document = try_read_text("graph.txt", text, NULL, &error);
    g_assert_no_error(error);
    if (start) {
        document->start = pt_world_parse_place(document->world, start, NULL);
        pt_document_set_goal(document, pt_world_parse_place(document->world, goal, NULL));
    }
    return document;
}

char *get_edges(const PtDocument *document)
{
    const PtGraph *graph = pt_world_as_graph(document->world);
    GString *text = g_string_new(NULL);
    for (guint i = 0; graph && i < graph->edges->len; i++) {
        const PtGraphEdge *edge = pt_graph_edge(graph, i);
        g_string_append_printf(text, "%s%s%c%s %s", i > 0 ? ", " : "",
                               pt_graph_node(graph, edge->from)->id, edge->directed ? '>' : '-',
                               pt_graph_node(graph, edge->to)->id,
                               pt_number_exact(pt_graph_get_cost(graph, edge)).text);
    }
    return g_string_free(text, FALSE);
}

void apply_settings(PtDocument *document, const char *settings)
{
    g_auto(GStrv) pairs = g_strsplit(settings, " ", -1);
    for (gsize i = 0; pairs[i]; i++) {
        g_auto(GStrv) pair = g_strsplit(pairs[i], "=", 2);
        const PtSetting *setting = pt_search_settings;
        while (g_strcmp0(setting->key, pair[0]) != 0)
            g_assert_nonnull(setting++->key);
        g_assert_true(pt_setting_set(setting, &document->options, pair[1], NULL));
    }
}

PtProblem *make_problem(const PtDocument *document)
{
    PtQuery query;
    g_assert_true(pt_document_get_query(document, &query, NULL));
    g_autoptr(GError) error = NULL;
    PtProblem *problem = pt_problem_new_for_world(document->world, &query, &error);
    g_assert_no_error(error);
    return problem;
}

PtRun *run_document(const PtDocument *document)
{
    PtQuery query;
    g_assert_true(pt_document_get_query(document, &query, NULL));
    g_autoptr(GError) error = NULL;
    PtRun *run = pt_run_new(document->world, &query, NULL, &error);
    g_assert_no_error(error);
    return run;
}

char *write_json(const PtDocument *document)
{
    return g_string_free(pt_format_native.write(document, "test.pathtide", NULL, NULL), FALSE);
}

void assert_same_events(const PtTrace *a, const PtTrace *b)
{
    for (guint32 i = 0; i < MIN(a->length, b->length); i++) {
        const PtEvent first = pt_trace_get(a, i);
        const PtEvent second = pt_trace_get(b, i);
        g_assert_cmpint(first.kind, ==, second.kind);
        g_assert_cmpuint(first.state, ==, second.state);
        g_assert_cmpuint(first.parent, ==, second.parent);
        g_assert_cmpuint(first.edge, ==, second.edge);
        g_assert_cmpint(first.g, ==, second.g);
        g_assert_cmpint(first.side, ==, second.side);
    }
    g_assert_cmpuint(a->length, ==, b->length);
}

static char *scratch_root;

static void remove_tree(const char *path)
{
    g_autoptr(GDir) folder =
        g_file_test(path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open(path, 0, NULL);
    for (const char *name; folder && (name = g_dir_read_name(folder));) {
        g_autofree char *child = g_build_filename(path, name, NULL);
        remove_tree(child);
    }
    g_remove(path);
}

static void remove_scratch(void)
{
    remove_tree(scratch_root);
    g_free(scratch_root);
}

char *scratch_path(const char *name)
{
    if (!scratch_root) {
        scratch_root = g_dir_make_tmp("pathtide-test-XXXXXX", NULL);
        g_assert_cmpint(atexit(remove_scratch), ==, 0);
    }
    char *path = g_build_filename(scratch_root, g_test_get_path(), name, NULL);
    g_autofree char *folder = g_path_get_dirname(path);
    g_assert_cmpint(g_mkdir_with_parents(folder, 0700), ==, 0);
    return path;
}

char *write_scratch(const char *name, const char *contents)
{
    char *path = scratch_path(name);
    g_assert_true(g_file_set_contents(path, contents, -1, NULL));
    return path;
}

void write_document(const char *name, const char *members)
{
    g_autofree char *json = g_strdup_printf("{'format': 'pathtide', 'version': 1, %s}", members);
    g_free(write_scratch(name, g_strdelimit(json, "'", '"')));
}

char *read_file(const char *path)
{
    char *contents = NULL;
    g_autoptr(GError) error = NULL;
    g_file_get_contents(path, &contents, NULL, &error);
    g_assert_no_error(error);
    return contents;
}

PtDocument *open_example(const char *name)
{
    return pt_document_open(g_test_get_filename(G_TEST_DIST, "../resources/examples", name, NULL),
                            NULL, NULL, NULL, NULL);
}
