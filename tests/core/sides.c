/* Walls between cells, one-way sides and teleporters, against the reference. */
#include "core/diagnose/diagnosis.h"
#include "tests/support/reference.h"
#include "tests/support/worlds.h"

static PtCell pick_cell(const PtGrid *grid, GRand *random)
{
    const int x = g_rand_int_range(random, 0, grid->width);
    return (PtCell){grid->origin.x + x, grid->origin.y + g_rand_int_range(random, 0, grid->height)};
}

static PtDocument *make_document(guint32 seed)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    PtDocument *document = make_random_grid(random, 6, seed % 4);
    pt_world_unshare(&document->world);
    PtGrid *grid = pt_world_as_grid(document->world);
    const guint first = grid->legend.length;
    for (guint i = 0; i < 4; i++) {
        const PtSides no_entry = (PtSides)g_rand_int_range(random, 1, 16);
        const PtTerrain terrain = {'0' + i, .cost = 1, .no_entry = no_entry,
                                   .no_exit =
                                       i % 2 ? no_entry : (PtSides)g_rand_int_range(random, 0, 16)};
        g_assert_true(pt_legend_add(&grid->legend, &terrain, NULL));
    }
    for (int place = 0; seed % 3 != 0 && place < grid->width * grid->height; place++) {
        if (grid->cells[place] == PT_TERRAIN_FLOOR && g_rand_double(random) < 0.3)
            grid->cells[place] = (guint8)(first + g_rand_int_range(random, 0, 4));
    }
    for (int i = 0; seed % 3 != 1 && i < 2; i++) {
        PtGridLink link = {pick_cell(grid, random)};
        link.to = pick_cell(grid, random);
        g_array_append_val(grid->links, link);
    }
    return document;
}

static void check_search(PtDocument *document, const char *settings, double best,
                         gboolean is_optimal)
{
    apply_settings(document, settings);
    g_autoptr(PtRun) run = run_document(document);
    g_assert_cmpint(run->result.path->len > 0, ==, isfinite(best) != 0);
    const double cost = isfinite(best) ? reference_check_path(document, run->result.path) : 0;
    if (is_optimal && isfinite(best))
        g_assert_cmpfloat_with_epsilon(cost, best, 1e-6);
}

static void test_searches(void)
{
    static const char *const optimal[] = {"algorithm=dijkstra", "algorithm=astar", "algorithm=ucs"};
    static const char *const keyless[] = {"algorithm=bellman-ford", "algorithm=bi-astar",
                                          "algorithm=dstar-lite", "algorithm=flow"};
    for (guint32 seed = 0; seed < (g_test_thorough() ? 60000U : 3000U); seed++) {
        g_autoptr(PtDocument) document = make_document(seed);
        const double best = reference_best(document, FALSE);
        g_test_message("seed %u", seed);
        for (gsize i = 0; i < G_N_ELEMENTS(optimal); i++)
            check_search(document, optimal[i], best, TRUE);
        check_search(document, "algorithm=bfs", best, FALSE);
        check_search(document, "algorithm=dfs", best, FALSE);
        for (gsize i = 0; !(seed % 4 & WITH_KEYS) && i < G_N_ELEMENTS(keyless); i++)
            check_search(document, keyless[i], best, TRUE);
    }
}

static void test_saving(void)
{
    for (guint32 seed = 0; seed < 200; seed++) {
        g_autoptr(PtDocument) document = make_document(seed);
        g_autofree char *path = scratch_path("sides.pathtide");
        g_assert_true(pt_document_save(document, path, NULL, NULL));
        g_autoptr(PtDocument) again = pt_document_open(path, NULL, NULL, NULL, NULL);
        g_autoptr(GArray) before = reference_list_moves(document->world);
        g_autoptr(GArray) after = reference_list_moves(again->world);
        g_assert_cmpuint(before->len, ==, after->len);
        g_assert_cmpfloat(reference_best(document, FALSE), ==, reference_best(again, FALSE));
    }
}

/* Something is said to be wrong with the route exactly if there is none. */
static void test_diagnosis(void)
{
    for (guint32 seed = 0; seed < 1500; seed++) {
        g_autoptr(PtDocument) document = make_document(seed);
        g_array_set_size(document->goals, 1);
        PtDiagnosis *diagnosis = pt_diagnose(document, 0, NULL);
        gboolean is_cut_off = FALSE;
        PT_EACH_POINTER (const PtFinding, finding, diagnosis->findings)
            is_cut_off |=
                finding->rule == PT_RULE_UNREACHABLE || finding->rule == PT_RULE_BLOCKED_ENDPOINT;
        if (!(seed % 4 & WITH_KEYS))
            g_assert_cmpint(is_cut_off, ==, !isfinite(reference_best(document, FALSE)));
        pt_diagnosis_free(diagnosis);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/sides/searches", test_searches);
    g_test_add_func("/sides/saving", test_saving);
    g_test_add_func("/sides/diagnosis", test_diagnosis);
    return g_test_run();
}
