#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#include "core/io/exchange/exchange.h"
#include "tests/support/worlds.h"

#define HEAD "{'format': 'pathtide', 'version': 1,\n"
#define GRID HEAD "'world': {'kind': 'grid',\n"
#define ONE_ROW GRID "'rows': ['...']},\n"
#define MAP_HEAD "type octile\nheight 2\nwidth 4\nmap\n"
#define MAP MAP_HEAD ".GS@\nOTW.\n"

typedef struct {
    const char *text;
    guint line;
    const char *words;
} Refusal;

static const Refusal refusals[] = {
    {" \n", 0, "empty"},
    {GRID "'rows': ['...',\n'..", 4, "ends too soon"},
    {GRID "'rows': ['...',,]}}", 3, "not valid JSON"},
    {HEAD "'version': 1}", 2, "duplicate"},
    {"[1]", 1, "JSON object"},
    {"{'format': 'other'}", 1, "\"pathtide\""},
    {"{'format': 'pathtide',\n'version': 2}", 2, "version 2, newer"},
    {"{'format': 'pathtide',\n'version': '1'}", 2, "whole number"},
    {HEAD "'title': 'x'}", 1, "\"world\" is missing"},
    {HEAD "'world': {\n'kind': 'cube'}}", 3, "\"cube\""},
    {GRID "'rows': [\n'...',\n'..',\n'...']}}", 5, "row 1 has 2 cells, but row 0 has 3"},
    {GRID "'rows': [\n'...',\n'.é.']}}", 5, "\"é\" at (1, 1)"},
    {GRID "'rows': ['...',\nnull]}}", 4, "not null"},
    {GRID "'rows': '...'}}", 3, "list of strings"},
    {GRID "'rows': []}}", 3, "at least one"},
    {GRID "'rows': ['.'],\n'moves': '6'}}", 4, "4, 8, 8-cut"},
    {GRID "'rows': ['.'], 'legend': {\n'~': {'cost': 0}}}}", 4, "above 0"},
    {GRID "'rows': ['.'], 'legend': {\n'~': {'cost': 1e9}}}}", 4, "1000000"},
    {GRID "'rows': ['.'], 'legend': {'a': {'door': true}, '~': {\n'cost': '5'}}}}", 4, "a number"},
    {GRID "'rows': ['.'], 'legend': {\n'#': {'cost': 2}}}}", 4, "always wall"},
    {GRID "'rows': ['.'], 'legend': {\n'ab': {}}}}", 4, "one character"},
    {ONE_ROW "'title': 'a \\' [ {', 'start': [3, 0]}", 4, "off the map"},
    {ONE_ROW "'goal': [0.5, 0]}", 4, "whole numbers"},
    {ONE_ROW "'goals': [[0, 0],\n[1]]}", 5, "whole numbers"},
    {ONE_ROW "'goal': [0, 0], 'goals': []}", 4, "not both"},
    {ONE_ROW "'search': {\n'algorithm': 'a-star'}}", 5, "bfs, "},
    {ONE_ROW "'search': {'no_reopen': 'yes'}}", 4, "true or false"},
    {ONE_ROW "'source': {'path': 'a', 'format': 'b', 'replaced': [[2, 0, '##']]}}", 4, "one row"},
    {"type octile\nheight 2\nwidth 4\n", 3, "ends before"},
    {"type octile\nheight 2\nmap\n", 3, "no width"},
    {"type octile\nheight two\n", 2, "\"two\""},
    {"type octile\nheight 9000\nwidth 9\nmap\n", 3, "limit is 8192"},
    {"type octile\nheight 1\nwidth 99999999999\nmap\n", 3, "limit is 8192"},
    {MAP_HEAD "....\n", 5, "after 1 row, but the height is 2"},
    {MAP_HEAD "....\n...\n", 6, "row 1 has 3 cells"},
    {MAP_HEAD "....\n.x..\n", 6, "\"x\" at (1, 1)"},
    {MAP "....\n", 7, "more rows"},
};

static void assert_refused(const char *text, guint line, const char *words)
{
    g_autoptr(GError) error = NULL;
    g_assert_null(try_read_json(text, NULL, &error));
    g_autofree char *where =
        line > 0 ? g_strdup_printf("test.pathtide:%u: ", line) : g_strdup("test.pathtide: ");
    assert_contains(error->message, where);
    assert_contains(error->message, words);
}

static void test_refusals(void)
{
    for (gsize i = 0; i < G_N_ELEMENTS(refusals); i++)
        assert_refused(refusals[i].text, refusals[i].line, refusals[i].words);
}

static void assert_repeat_refused(const char *head, const char *piece, int count, const char *tail,
                                  guint line, const char *words)
{
    g_autoptr(GString) text = g_string_new(head);
    for (int i = 0; i < count; i++)
        g_string_append(text, piece);
    assert_refused(g_string_append(text, tail)->str, line, words);
}

static void test_limits(void)
{
    assert_repeat_refused(HEAD "'a': ", "[", 100000, "", 2, "128 levels");
    assert_repeat_refused(GRID "'rows': [", "'.',", 8192, "'.']}}", 3, "limit of 8,192");
    assert_repeat_refused(GRID "'rows': ['", ".", 8193, "']}}", 3, "limit is 8192");
    assert_repeat_refused(ONE_ROW "'agents': [", "{},", 10000, "{}]}", 4, "limit of 10,000");

    g_autoptr(GString) keys = g_string_new(GRID "'rows': ['.'], 'legend': {");
    for (int i = 0; i <= PT_MAX_KEYS; i++)
        g_string_append_printf(keys, "%s'%c': {'key': 'k%d'}", i > 0 ? "," : "", 'a' + i, i);
    assert_refused(g_string_append(keys, "}}}")->str, 3, "16 key names");

    g_autofree char *huge = write_scratch("huge.map", "");
    g_assert_cmpint(truncate(huge, PT_MAX_FILE_BYTES + 1), ==, 0);
    g_autoptr(GError) error = NULL;
    g_assert_null(pt_document_open(huge, NULL, NULL, NULL, &error));
    g_assert_error(error, PT_ERROR, PT_ERROR_TOO_BIG);
}

static void test_every_truncation_is_refused(void)
{
    g_autofree char *saved =
        read_file(g_test_get_filename(G_TEST_DIST, "data/version-1.pathtide", NULL));
    const char *const texts[] = {saved, MAP};
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) {
        for (gsize length = 0; length < strlen(texts[i]) - 1; length++) {
            g_autofree char *cut = g_strndup(texts[i], length);
            g_autoptr(GError) error = NULL;
            g_assert_null(try_read_json(cut, NULL, &error));
            g_assert_true(g_str_has_prefix(error->message, "test.pathtide:"));
        }
    }
}

static void test_version_1_opens_whole(void)
{
    g_autofree char *text =
        read_file(g_test_get_filename(G_TEST_DIST, "data/version-1.pathtide", NULL));
    g_autoptr(GPtrArray) warnings = pt_warnings_new();
    g_autoptr(PtDocument) document = try_read_json(text, warnings, NULL);
    g_assert_cmpuint(warnings->len, ==, 0);
    g_autofree char *rows = get_rows(document);
    g_assert_cmpstr(rows, ==, "..#..X/.≈≈R.D/r.#%..");
    g_assert_cmpuint(document->start, ==, 0);
    g_assert_cmpuint(g_array_index(document->goals, PtPlace, 1), ==, 17);
    g_autofree char *again = write_json(document);
    g_assert_cmpstr(again, ==, text);
}

static void test_version_1_graph_opens_whole(void)
{
    g_autofree char *text =
        read_file(g_test_get_filename(G_TEST_DIST, "data/version-1-graph.pathtide", NULL));
    g_autoptr(PtDocument) document = read_json(text);
    g_autofree char *edges = get_edges(document);
    g_assert_cmpstr(edges, ==, "S-A 5, A>G 2, G-G 0, S-far 1");
    g_autofree char *again = write_json(document);
    g_assert_cmpstr(again, ==, text);
}

static void test_version_1_comparison_opens_whole(void)
{
    g_autofree char *text =
        read_file(g_test_get_filename(G_TEST_DIST, "data/version-1-compare.pathtide", NULL));
    g_autoptr(PtDocument) document = read_json(text);
    g_assert_true(document->options.tree_search);
    g_assert_cmpuint(document->compared.length, ==, 3);
    g_assert_cmpfloat(document->compared.options[1].weight, ==, 1.5);
    g_autofree char *again = write_json(document);
    g_assert_cmpstr(again, ==, text);
}

static void test_version_1_sides_open_whole(void)
{
    g_autofree char *text =
        read_file(g_test_get_filename(G_TEST_DIST, "data/version-1-sides.pathtide", NULL));
    g_autoptr(PtDocument) document = read_json(text);
    g_autoptr(PtRun) run = run_document(document);
    g_assert_cmpuint(run->result.path->len, ==, 4);
    g_autofree char *again = write_json(document);
    g_assert_cmpstr(again, ==, text);
}

static void test_unknown_keys_are_kept(void)
{
    g_autoptr(GPtrArray) warnings = pt_warnings_new();
    g_autoptr(PtDocument) document = try_read_json(
        GRID "'rows': ['~'], 'mvoes': 8, 'legend': {'~': {'tint': [0.1, 1e300]}}},\n"
             "'search': {'tie': null}, 'notes': {'b': 'x\\ty', 'a': 9007199254740993}}",
        warnings, NULL);
    g_assert_cmpuint(warnings->len, ==, 4);
    assert_contains((char *)g_ptr_array_index(warnings, 1),
                    "test.pathtide:3: unknown key \"mvoes\"");
    g_autofree char *first = write_json(document);
    assert_contains(first, "\"mvoes\": 8");
    assert_contains(first, "\"tint\": [0.1, 1e+300]");
    assert_contains(first, "\"tie\": null");
    assert_contains(first, "\"notes\": {\"b\": \"x\\u0009y\", \"a\": 9007199254740993}");
    g_autoptr(PtDocument) reread = read_json(first);
    g_autofree char *second = write_json(reread);
    g_assert_cmpstr(first, ==, second);
}

static void test_random_documents_round_trip(void)
{
    for (guint32 seed = 0; seed < 100; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(PtDocument) document =
            seed % 3 ? make_random_grid(random, 10, seed % 4) : make_random_graph(random, seed % 4);
        g_autofree char *first = write_json(document);
        g_autoptr(PtDocument) reread = read_json(first);
        g_autofree char *second = write_json(reread);
        g_assert_cmpstr(first, ==, second);
        g_autoptr(PtRun) a = run_document(document);
        g_autoptr(PtRun) b = run_document(reread);
        assert_same_events(a->trace, b->trace);
    }
}

static void assert_reads_as_map(const char *name, const char *bytes, gsize length)
{
    g_autoptr(PtInput) input = pt_input_new(name, bytes, length, NULL, NULL);
    g_autoptr(PtDocument) document = pt_document_read(input, NULL, NULL, NULL);
    g_autofree char *rows = get_rows(document);
    g_assert_cmpstr(rows, ==, "...#/###.");
    g_assert_cmpint(pt_world_as_grid(document->world)->moves, ==, PT_MOVES_8);
}

static void test_text_as_people_save_it(void)
{
    static const char *const spellings[] = {
        MAP,
        "\xEF\xBB\xBF" MAP,
        "type octile\r\nheight 2\r\nwidth 4\r\nmap\r\n.GS@\r\nOTW.\r\n\r\n",
        "type octile\rheight 2\rwidth 4\rmap\r.GS@\rOTW.",
        "\nType  octile \nWidth\t4\nheight 2\n\nmap\n.GS@ \n\nOTW.\n \n",
    };
    for (gsize i = 0; i < G_N_ELEMENTS(spellings); i++)
        assert_reads_as_map("misnamed.txt", spellings[i], strlen(spellings[i]));
    const char *const encodings[] = {"UTF-16LE", "UTF-16BE"};
    for (gsize i = 0; i < G_N_ELEMENTS(encodings); i++) {
        gsize length = 0;
        g_autofree char *bytes =
            g_convert("\xEF\xBB\xBF" MAP, -1, encodings[i], "UTF-8", NULL, &length, NULL);
        assert_reads_as_map("a.map", bytes, length);
    }
    const char *untyped = strchr(MAP, '\n');
    assert_reads_as_map("A.MAP", untyped, strlen(untyped));
}

static void assert_scenario_refused(const PtDocument *map, const char *text, const char *words)
{
    g_autoptr(PtInput) input = pt_input_new("a.scen", text, strlen(text), NULL, NULL);
    g_autoptr(GError) error = NULL;
    g_assert_null(pt_scenario_read(input, map->world, &error));
    assert_contains(error->message, words);
}

static void test_scenarios(void)
{
    g_autofree char *map_path = write_scratch("my level.map", MAP);
    g_autofree char *path = write_scratch("a.scen", "version 1\n"
                                                    "0\tmaps/x/my level.map\t4\t2\t0\t0\t1\t0\t1\n"
                                                    "0 maps/x/my level.map 4 2 2 0 0 0 2.00\n");
    g_autoptr(PtDocument) dearest = pt_document_open(path, NULL, NULL, NULL, NULL);
    g_assert_cmpuint(dearest->start, ==, 2);
    g_autoptr(PtDocument) first = pt_document_open(path, &(PtImportOptions){1}, NULL, NULL, NULL);
    g_assert_cmpuint(g_array_index(first->goals, PtPlace, 0), ==, 1);

    assert_scenario_refused(first, "version 1\n", "a.scen:1: the scenario has no queries");
    assert_scenario_refused(first, "version 1\n0 m 2 4 0 0 1 0 1\n", "a.scen:2: the query is for");
    assert_scenario_refused(first, "version 1\n\n0 m 4 2 0 0 1\n", "a.scen:3: a query has 9");
    assert_scenario_refused(first, "0 m 4 2 0 0 4 0 1\n", "(4, 0) is off the map");
    assert_scenario_refused(first, "0 m 4 2 0 0 1 0 1,5\n", "\"1,5\"");

    g_remove(map_path);
    g_autoptr(GError) error = NULL;
    g_assert_null(pt_document_open(path, NULL, NULL, NULL, &error));
    assert_contains(error->message, "\"my level.map\" is missing");
}

static void assert_save_refused(const PtDocument *document, const char *path, const char *words)
{
    g_autofree char *before = read_file(path);
    g_autoptr(GError) error = NULL;
    g_assert_false(pt_document_save(document, path, NULL, &error));
    assert_contains(error->message, path);
    assert_contains(error->message, words);
    g_autofree char *after = read_file(path);
    g_assert_cmpstr(before, ==, after);
}

static void test_source_is_never_overwritten(void)
{
    g_autofree char *path = write_scratch("a.map", MAP);
    g_autofree char *alias = scratch_path("alias.pathtide");
    g_assert_cmpint(symlink(path, alias), ==, 0);
    g_autoptr(PtDocument) document = pt_document_open(path, NULL, NULL, NULL, NULL);
    assert_save_refused(document, path, "is never overwritten");
    assert_save_refused(document, alias, "is never overwritten");
}

static void test_failed_save_keeps_the_old_file(void)
{
    g_autofree char *path = write_scratch("a.pathtide", "the old file");
    g_autoptr(PtDocument) document = pt_document_generate(&pt_generator_maze, 99, 99, 1, NULL);

    /* A limit on file size fails the write half way, as a full disk does. */
    struct rlimit usual;
    g_assert_cmpint(getrlimit(RLIMIT_FSIZE, &usual), ==, 0);
    g_assert_true(signal(SIGXFSZ, SIG_IGN) != SIG_ERR);
    g_assert_cmpint(setrlimit(RLIMIT_FSIZE, &(struct rlimit){4096, usual.rlim_max}), ==, 0);
    assert_save_refused(document, path, "cannot be written");
    g_assert_cmpint(setrlimit(RLIMIT_FSIZE, &usual), ==, 0);

    g_autofree char *folder_path = g_path_get_dirname(path);
    g_autoptr(GDir) folder = g_dir_open(folder_path, 0, NULL);
    g_assert_cmpstr(g_dir_read_name(folder), ==, "a.pathtide");
    g_assert_null(g_dir_read_name(folder));

    g_chmod(path, 0444);
    assert_save_refused(document, path, "read-only");
}

static void test_save_keeps_links_and_permissions(void)
{
    g_autofree char *path = write_scratch("real.pathtide", "old");
    g_autofree char *alias = scratch_path("alias.pathtide");
    g_assert_cmpint(symlink("real.pathtide", alias), ==, 0);
    g_chmod(path, 0660);
    g_autoptr(PtDocument) document = read_json(ONE_ROW "'title': 'new'}");
    g_assert_true(pt_document_save(document, alias, NULL, NULL));
    g_assert_true(g_file_test(alias, G_FILE_TEST_IS_SYMLINK));
    g_autofree char *contents = read_file(path);
    assert_contains(contents, "\"new\"");
    GStatBuf status;
    g_assert_cmpint(g_stat(path, &status), ==, 0);
    g_assert_cmpint(status.st_mode & 0777, ==, 0660);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/files/version-1-comparison-opens-whole",
                    test_version_1_comparison_opens_whole);
    g_test_add_func("/files/refusals", test_refusals);
    g_test_add_func("/files/limits", test_limits);
    g_test_add_func("/files/every-truncation-is-refused", test_every_truncation_is_refused);
    g_test_add_func("/files/version-1-opens-whole", test_version_1_opens_whole);
    g_test_add_func("/files/version-1-graph-opens-whole", test_version_1_graph_opens_whole);
    g_test_add_func("/files/version-1-sides-open-whole", test_version_1_sides_open_whole);
    g_test_add_func("/files/unknown-keys-are-kept", test_unknown_keys_are_kept);
    g_test_add_func("/files/random-documents-round-trip", test_random_documents_round_trip);
    g_test_add_func("/files/text-as-people-save-it", test_text_as_people_save_it);
    g_test_add_func("/files/scenarios", test_scenarios);
    g_test_add_func("/files/source-is-never-overwritten", test_source_is_never_overwritten);
    g_test_add_func("/files/failed-save-keeps-the-old-file", test_failed_save_keeps_the_old_file);
    g_test_add_func("/files/save-keeps-links-and-permissions",
                    test_save_keeps_links_and_permissions);
    return g_test_run();
}
