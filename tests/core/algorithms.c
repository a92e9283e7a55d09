/* What is particular to each algorithm, and the textbook's own examples. */
#include <math.h>

#include "core/explain/explain.h"
#include "core/explain/search-tree.h"
#include "core/explain/step.h"
#include "tests/support/explanations.h"
#include "tests/support/reference.h"
#include "tests/support/worlds.h"

static PtRun *run_with(const PtDocument *document, const char *settings)
{
    g_autoptr(PtDocument) copy = pt_document_copy(document);
    apply_settings(copy, settings);
    return run_document(copy);
}

static void assert_order(const PtDocument *document, const char *settings, const char *expected,
                         double cost)
{
    g_autoptr(PtRun) run = run_with(document, settings);
    g_autoptr(GString) order = g_string_new(NULL);
    for (guint32 step = 1; step <= run->index->n_steps; step++) {
        g_autofree char *name = pt_world_name_place(
            document->world, pt_run_get_place(run, pt_index_seek(run->index, step).current));
        g_string_append_printf(order, "%s%s", step > 1 ? ", " : "", name);
    }
    g_assert_cmpstr(order->str, ==, expected);
    g_assert_cmpfloat(run->result.cost, ==, cost);
}

static void test_romania(void)
{
    g_autoptr(PtDocument) romania = open_example("romania.pathtide");
    const char *astar = "Arad, Sibiu, Rimnicu Vilcea, Fagaras, Pitesti, Bucharest";
    assert_order(romania, "algorithm=astar", astar, 418);
    assert_order(romania, "algorithm=astar tree_search=true", astar, 418);
    assert_order(romania, "algorithm=greedy", "Arad, Sibiu, Fagaras, Bucharest", 450);

    g_autoptr(PtRun) deepening = run_with(romania, "algorithm=idastar tree_search=true");
    const double bounds[] = {366, 393, 413, 415, 417, 418};
    g_assert_cmpuint(deepening->trace->iterations->len, ==, G_N_ELEMENTS(bounds));
    for (guint i = 0; i < G_N_ELEMENTS(bounds); i++)
        g_assert_cmpfloat(
            (double)pt_trace_get_g(deepening->trace,
                                   g_array_index(deepening->trace->iterations, guint32, i)),
            ==, bounds[i] * deepening->problem->space->scale);
}

static void assert_words(const PtRun *run, guint32 number, int beat, const char *words)
{
    g_auto(PtStep) step = pt_step_read(run, number);
    g_autofree char *text = pt_explain_step(&step, beat);
    assert_contains(text, words);
}

static void test_words(void)
{
    g_autoptr(PtDocument) romania = open_example("romania.pathtide");
    g_autoptr(PtRun) run = run_document(romania);
    assert_words(run, 5, 0,
                 "<b>Pitesti</b> from the frontier: it has the lowest <b>f = 317 + 100 = 417</b>");
    assert_words(run, 5, 2, "<b>Craiova</b> — skipped: 317 + 138 = 455 ≥ 366");
    assert_words(run, 5, 3, "<b>improved</b>: 317 + 101 = 418 &lt; 450");

    g_autoptr(PtDocument) grid =
        make_grid(".#./.R./...", "8", "'R': {'lock': 'red'}", (PtCell){0, 1}, (PtCell){2, 1});
    g_autoptr(PtRun) locked = run_with(grid, "algorithm=dijkstra ties=lifo");
    assert_words(locked, 1, 2, "needs the red key");
    assert_words(locked, 1, 4, "a wall");
    assert_words(locked, 1, 5, "would cut a corner");
    assert_words(locked, 2, 0, "It ties with <b>(0, 0)</b>; the newest wins.");

    g_autoptr(PtDocument) close =
        read_graph("S->A 1.001, S->B 1.004, A->B 0.001, B->G 100", "S", "G");
    g_autoptr(PtRun) narrow = run_document(close);
    g_autoptr(PtRun) bounded = run_with(close, "algorithm=idastar");
    assert_words(narrow, 2, 1, "1.002 &lt; 1.004");
    assert_words(bounded, 2, 2, "f = 1.004 &gt; 1.001");

    g_autoptr(PtDocument) marked = read_graph("<i> a&b 1", "<i>", "a&b");
    g_autoptr(PtRun) escaped = run_document(marked);
    assert_words(escaped, 1, 0, "&lt;i&gt;");
    assert_step_is_explained(escaped, 1);
}

static void test_search_tree(void)
{
    g_autoptr(PtDocument) romania = open_example("romania.pathtide");
    g_autoptr(PtRun) run = run_with(romania, "tree_search=true");
    g_autoptr(PtSearchTree) tree = pt_search_tree_new(run, 0);
    /* The root, and the roads out of the five towns that are expanded. */
    g_assert_cmpuint(tree->nodes->len, ==, 1 + 3 + 4 + 3 + 2 + 3);
    g_assert_cmpuint(tree->n_rows, ==, 5);
    for (guint i = 0; i < tree->nodes->len; i++) {
        for (guint k = 0; k < i; k++) {
            const PtTreeNode *a = pt_search_tree_get(tree, i);
            const PtTreeNode *b = pt_search_tree_get(tree, k);
            g_assert_true(a->depth != b->depth || fabs(a->column - b->column) >= 1);
        }
    }
    g_autoptr(PtRun) endless = run_with(romania, "algorithm=dfs tree_search=true");
    g_autoptr(PtSearchTree) beginning = pt_search_tree_new(endless, 0);
    g_assert_cmpuint(beginning->nodes->len, ==, PT_LARGEST_SEARCH_TREE);
    g_assert_cmpuint(beginning->cut, <, endless->trace->length);
}

static void test_budgets(void)
{
    g_autoptr(PtDocument) document =
        make_grid("....#./....#./....#.", "4", NULL, (PtCell){0, 0}, (PtCell){5, 0});
    g_autoptr(PtRun) endless = run_with(document, "algorithm=iddfs tree_search=true");
    g_assert_cmpint(endless->result.outcome, ==, PT_OUTCOME_STEP_LIMIT);
    g_assert_cmpuint(endless->result.expanded, ==, PT_TREE_SEARCH_BUDGET);
    g_autofree char *words = pt_explain_outcome(endless);
    assert_contains(words, "limit of 100,000 steps");
    assert_contains(words, "no visited set");
    g_autoptr(PtRun) finite = run_with(document, "algorithm=iddfs");
    g_assert_cmpint(finite->result.outcome, ==, PT_OUTCOME_NO_PATH);
}

static gboolean visit_recursively(const PtDocument *document, PtPlace place, gboolean *seen,
                                  GArray *order)
{
    const PtGraph *graph = pt_world_as_graph(document->world);
    seen[place] = TRUE;
    g_array_append_val(order, place);
    if (pt_document_find_goal(document, place) >= 0)
        return TRUE;
    for (guint i = 0; i < graph->edges->len; i++) {
        const PtGraphEdge *edge = pt_graph_edge(graph, i);
        const PtPlace other = edge->from == place ? edge->to : edge->from;
        if ((edge->from == place || (edge->to == place && !edge->directed)) && !edge->blocked &&
            !pt_graph_node(graph, other)->blocked && !seen[other] &&
            visit_recursively(document, other, seen, order))
            return TRUE;
    }
    return FALSE;
}

static void test_dfs_is_the_recursive_one(void)
{
    guint compared = 0;
    for (guint32 seed = 0; seed < 600; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(PtDocument) document = make_random_graph(random, WITH_TERRAIN);
        g_autoptr(PtRun) run = run_with(document, "algorithm=dfs");
        if (run->result.expanded == 0)
            continue;
        g_autofree gboolean *seen = g_new0(gboolean, pt_world_count_places(document->world));
        g_autoptr(GArray) order = g_array_new(FALSE, FALSE, sizeof(PtPlace));
        visit_recursively(document, document->start, seen, order);
        g_assert_cmpuint(order->len, ==, run->result.expanded);
        for (guint i = 0; i < order->len; i++, compared++)
            g_assert_cmpuint(pt_index_seek(run->index, i + 1).current, ==,
                             g_array_index(order, PtPlace, i));
    }
    g_assert_cmpuint(compared, >, 1000);
}

static void test_flow_field_serves_every_place(void)
{
    guint compared = 0;
    for (guint32 seed = 0; seed < 60; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(PtDocument) document = seed % 2 ? make_random_grid(random, 7, WITH_TERRAIN)
                                                  : make_random_graph(random, WITH_TERRAIN);
        g_autoptr(PtRun) run = run_with(document, "algorithm=flow");
        const PtCursor end = pt_index_seek(run->index, run->index->n_steps);
        for (PtPlace place = 0; end.step > 0 && place < pt_world_count_places(document->world);
             place++) {
            document->start = place;
            const double best = reference_best(document, FALSE);
            g_autoptr(GArray) trail = pt_cursor_get_trail(&end, place, G_MAXUINT);
            g_assert_cmpint(trail->len > 0, ==, isfinite(best) != 0);
            if (trail->len == 0)
                continue;
            g_assert_cmpfloat_with_epsilon(
                pt_run_get_scores(run, &g_array_index(trail, PtLabel, 0)).g, best,
                1e-6 * (best + 1));
            g_assert_cmpint(pt_document_find_goal(
                                document, g_array_index(trail, PtLabel, trail->len - 1).state),
                            >=, 0);
            compared++;
        }
    }
    g_assert_cmpuint(compared, >, 300);
}

static void edit_at_random(PtDocument *document, GRand *random)
{
    const int n_places = (int)pt_world_count_places(document->world);
    if (g_rand_int_range(random, 0, 6) == 0)
        document->start = g_rand_int_range(random, 0, n_places);
    for (int count = g_rand_int_range(random, 1, 4); count > 0; count--) {
        if (pt_world_as_grid(document->world)) {
            pt_world_unshare(&document->world);
            PtGrid *grid = pt_world_as_grid(document->world);
            grid->cells[g_rand_int_range(random, 0, n_places)] =
                (guint8)g_rand_int_range(random, 0, (int)grid->legend.length);
            continue;
        }
        PtGraph *graph = pt_graph_edit(&document->world);
        if (graph->edges->len == 0)
            return;
        PtGraphEdge *edge =
            pt_graph_edge(graph, g_rand_int_range(random, 0, (int)graph->edges->len));
        edge->blocked = g_rand_int_range(random, 0, 3) == 0;
        edge->cost = g_rand_int_range(random, 1, 4);
    }
}

static PtRun *repair(const PtDocument *document, const PtRun *earlier)
{
    PtQuery query;
    g_assert_true(pt_document_get_query(document, &query, NULL));
    return pt_run_new(document->world, &query, &(PtRunControl){.earlier = earlier}, NULL);
}

static void test_repairs_equal_fresh_searches(void)
{
    guint repairs = 0;
    guint64 steps[2] = {0};
    for (guint32 seed = 0; seed < 300; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        const WorldFeatures features = seed % 2 ? WITH_TERRAIN : WITH_WALLS_ONLY;
        g_autoptr(PtDocument) document = seed % 3 ? make_random_grid(random, 14, features)
                                                  : make_random_graph(random, WITH_WALLS_ONLY);
        apply_settings(document, "algorithm=dstar-lite");
        g_autoptr(PtRun) run = run_document(document);
        for (int edit = 0; edit < 12; edit++) {
            edit_at_random(document, random);
            g_autoptr(PtRun) earlier = run;
            g_autoptr(PtRun) fresh = run_document(document);
            run = repair(document, earlier);
            g_assert_cmpint(run->result.outcome, ==, fresh->result.outcome);
            g_assert_cmpfloat_with_epsilon(run->result.cost, fresh->result.cost, 1e-9);
            if (run->result.outcome == PT_OUTCOME_FOUND)
                g_assert_cmpfloat_with_epsilon(reference_check_path(document, run->result.path),
                                               reference_best(document, FALSE), 1e-9);
            for (guint32 step = 0; step <= MIN(run->index->n_steps, 8); step++)
                assert_step_is_explained(run, step);
            g_autoptr(PtSearchTree) tree = pt_search_tree_new(run, 0);
            g_assert_true(tree->cut != PT_NEVER || tree->nodes->len >= run->result.expanded);
            repairs += run->problem->inherited != NULL;
            steps[0] += run->result.expanded;
            steps[1] += fresh->result.expanded;
        }
    }
    g_assert_cmpuint(repairs, >, 3000);
    g_assert_cmpuint(2 * steps[0], <, steps[1]);
}

static void test_theta_lists_corners(void)
{
    g_autoptr(PtDocument) open =
        make_grid("...../...../...../.....", "8", NULL, (PtCell){0, 0}, (PtCell){4, 3});
    g_autoptr(PtRun) run = run_with(open, "algorithm=theta");
    g_assert_cmpuint(run->result.path->len, ==, 2);
    g_assert_cmpfloat(run->result.cost, ==, 5);

    g_autoptr(PtDocument) door =
        make_grid("..D..", "4", "'D': {'door': true}", (PtCell){0, 0}, (PtCell){4, 0});
    g_autoptr(PtRun) through = run_with(door, "algorithm=theta");
    g_autofree char *path = pt_explain_path(through, " ", PT_PATH_ACTIONS, 9);
    g_assert_cmpstr(path, ==, "(0, 0) (2, 0) [open] (4, 0)");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/algorithms/romania", test_romania);
    g_test_add_func("/algorithms/words", test_words);
    g_test_add_func("/algorithms/search-tree", test_search_tree);
    g_test_add_func("/algorithms/budgets", test_budgets);
    g_test_add_func("/algorithms/dfs-is-the-recursive-one", test_dfs_is_the_recursive_one);
    g_test_add_func("/algorithms/flow-field-serves-every-place",
                    test_flow_field_serves_every_place);
    g_test_add_func("/algorithms/repairs-equal-fresh-searches", test_repairs_equal_fresh_searches);
    g_test_add_func("/algorithms/theta-lists-corners", test_theta_lists_corners);
    return g_test_run();
}
