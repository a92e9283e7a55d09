/* A* with the estimate that knows the keys, against a search of every cell with every set of keys.
 */
#include "core/io/format.h"
#include "core/search/algorithm.h"
#include "tests/support/corpus.h"
#include "tests/support/worlds.h"

static void assert_walks(const PtProblem *problem, const PtResult *route)
{
    const PtSpace *space = problem->space;
    const PtWaypoint *way = (const PtWaypoint *)route->path->data;
    g_autofree PtMove *moves = g_new(PtMove, space->max_moves);
    PtKeys held = space->klass->get_keys_at(space, problem->start);
    g_assert_cmpuint(way[0].place, ==, problem->start);
    for (guint i = 1; i < route->path->len; i++) {
        const guint n_moves = space->klass->get_successors(space, way[i - 1].place, moves);
        gboolean is_open = FALSE;
        for (guint k = 0; k < n_moves; k++)
            is_open |= moves[k].other == way[i].place && moves[k].edge == way[i].edge &&
                       !(moves[k].lock & ~held);
        held |= space->klass->get_keys_at(space, way[i].place);
        g_assert_true(is_open);
        g_assert_cmpuint(way[i].keys, ==, held);
    }
    g_assert_true(pt_problem_is_goal(problem, way[route->path->len - 1].place));
}

static PtDocument *make_dungeon(GRand *random)
{
    g_autoptr(GString) rows = g_string_new(NULL);
    for (int y = 0; y < 9; y++) {
        g_string_append(rows, y > 0 ? ", '" : "'");
        for (int x = 0; x < 9; x++) {
            static const char symbols[] = "..............~~####AABBCCDDabcd";
            const gboolean is_end = x == y && x % 8 == 0;
            g_string_append_c(rows, symbols[is_end ? 0 : g_rand_int(random) % strlen(symbols)]);
        }
        g_string_append_c(rows, '\'');
    }
    g_autofree char *members = g_strdup_printf(
        "'start': [0, 0], 'goal': [8, 8], 'search': {'algorithm': 'dijkstra'}, 'world': {'kind': "
        "'grid', 'moves': '%d', 'rows': [%s], 'links': [[[1, 7], [6, 2]]], 'legend': {'~': "
        "{'cost': "
        "2.5}, 'A': {'lock': 'a'}, 'B': {'lock': 'b'}, 'C': {'lock': 'c'}, 'D': {'lock': 'd'}, "
        "'a': "
        "{'key': 'a'}, 'b': {'key': 'b'}, 'c': {'key': 'c'}, 'd': {'key': 'd'}}}",
        g_rand_boolean(random) ? 4 : 8, rows->str);
    g_autofree char *path = scratch_path("dungeon.pathtide");
    write_document("dungeon.pathtide", members);
    return pt_document_open(path, NULL, NULL, NULL, NULL);
}

static void test_random_dungeons(void)
{
    guint counts[2] = {0};
    for (guint32 seed = 0; seed < 400; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(PtDocument) document = make_dungeon(random);
        g_autoptr(PtRun) run = run_document(document);
        const PtQuery query = {document->start, (const PtPlace *)document->goals->data, 1,
                               pt_search_options_default(), .purpose = PT_PURPOSE_RESULT};
        g_autoptr(PtProblem) plain = pt_problem_new_for_world(document->world, &query, NULL);
        PtKeyEstimate *by_keys = pt_key_estimate_new(plain->space, plain->open_goals);
        g_assert_true(pt_key_estimate_fill(by_keys, NULL));
        g_autoptr(PtProblem) informed = pt_problem_new_by_keys(plain, by_keys);
        g_autoptr(PtRun) cheapest =
            pt_run_new_for_problem(informed, &(PtRunControl){.unrecorded = TRUE}, NULL);
        const PtResult route = cheapest->result;
        g_assert_cmpuint(route.expanded, ==, route.path->len);
        g_assert_cmpint(route.outcome, ==, run->result.outcome);
        g_assert_cmpfloat_with_epsilon(route.cost, run->result.cost, 1e-9);
        if (route.outcome == PT_OUTCOME_FOUND)
            assert_walks(run->problem, &route);
        counts[route.outcome == PT_OUTCOME_FOUND]++;
    }
    g_assert_cmpuint(MIN(counts[0], counts[1]), >, 50);
}

static void test_large_dungeons(void)
{
    static const struct {
        const char *file;
        double cost;
    } cases[] = {{"maps/keys/dungeon64-k12.pathtide", 362},
                 {"maps/keys/dungeon256-k8.pathtide", 1338}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *path = corpus_is_present() ? corpus_get_path(cases[i].file) : NULL;
        if (!path || !g_file_test(path, G_FILE_TEST_EXISTS)) {
            g_test_skip("PATHTIDE_CORPUS has no such map.");
            return;
        }
        g_autoptr(PtDocument) document = pt_document_open(path, NULL, NULL, NULL, NULL);
        g_autoptr(PtRun) run = run_document(document);
        g_assert_cmpfloat(run->result.cost, ==, cases[i].cost);
        assert_walks(run->problem, &run->result);
    }
}

/* A corridor of 16 locks, whose keys lie about an open hall. */
static void test_sixteen_keys(void)
{
    g_autoptr(GString) legend = g_string_new(NULL);
    for (int key = 'a'; key <= 'p'; key++)
        g_string_append_printf(legend, "%s'%c': {'key': '%c'}, '%c': {'lock': '%c'}",
                               key == 'a' ? "" : ", ", key, key, key - 'a' + 'A', key);
    g_autofree char *members = g_strdup_printf(
        "'start': [0, 0], 'goal': [16, 8], 'world': {'kind': 'grid', 'moves': '4', 'legend': {%s}, "
        "'rows': ["
        "'.a.b.c.d.e.f.g.h.', '.................', '.................', '.................', "
        "'.................', "
        "'.................', '.p.o.n.m.l.k.j.i.', '.################', 'ABCDEFGHIJKLMNOP.']}",
        legend->str);
    g_autofree char *path = scratch_path("hall.pathtide");
    write_document("hall.pathtide", members);
    g_autoptr(PtDocument) document = pt_document_open(path, NULL, NULL, NULL, NULL);
    g_autoptr(PtRun) run = run_document(document);
    /* Along the top, down, back along the bottom, down, and along the corridor. */
    g_assert_cmpfloat(run->result.cost, ==, 15 + 6 + 15 + 2 + 16);
    assert_walks(run->problem, &run->result);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/key-routes/random-dungeons", test_random_dungeons);
    g_test_add_func("/key-routes/large-dungeons", test_large_dungeons);
    g_test_add_func("/key-routes/sixteen-keys", test_sixteen_keys);
    return g_test_run();
}
