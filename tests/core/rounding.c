#include "core/base/number.h"
#include "core/explain/frontier.h"
#include "tests/support/worlds.h"

static void test_text_keeps_the_order(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    for (int round = 0; round < 2000; round++) {
        g_autoptr(GArray) rivals = pt_rivals_new();
        const double unit = pow(10, g_rand_int_range(random, -6, 0));
        const int base = g_rand_int_range(random, 0, 100000);
        for (int i = 0; i < 8; i++)
            g_array_append_vals(rivals, &(double){unit * (base + g_rand_int_range(random, 0, 300))},
                                1);
        const double *values = (const double *)pt_rivals_sort(rivals)->data;
        double before = -1;
        for (guint i = 0; i < rivals->len; i++) {
            const int decimals =
                pt_rivals_count_decimals(rivals, values[i], g_rand_int_range(random, 0, 3));
            const double read = g_ascii_strtod(pt_say_decimals(values[i], decimals).text, NULL);
            g_assert_true(read > before || values[i] == values[i - 1]);
            before = read;
        }
    }
}

static void test_labels_and_rows(void)
{
    g_autoptr(PtDocument) document = read_graph(
        "S A 0.16\nS B 0.24\nS C 1000.2\nS D 1000.3\nA G 2000\nh(A)=0.1, h(B)=0.1\n", "S", "G");
    g_autoptr(PtRun) run = run_document(document);
    const PtCursor cursor = pt_index_seek(run->index, 1);
    g_autoptr(GArray) frontier = pt_frontier_list(run, &cursor);
    g_autoptr(GArray) priorities = pt_frontier_list_priorities(run, frontier);
    static const char *const expected[] = {"0.26", "0.34", "1000.2", "1000.3"};
    for (guint i = 0; i < G_N_ELEMENTS(expected); i++) {
        char *cells[PT_N_FRONTIER_COLUMNS];
        const PtLabel label = pt_frontier_get_label(run, g_array_index(frontier, guint32, i));
        g_autofree char *text = pt_label_say_priority(run, &label, priorities);
        pt_frontier_describe(run, label.position, priorities, cells);
        g_assert_true(g_str_has_suffix(text, expected[i]));
        g_assert_cmpstr(cells[PT_FRONTIER_F], ==, expected[i]);
        for (guint k = 0; k < PT_N_FRONTIER_COLUMNS; k++)
            g_free(cells[k]);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/rounding/text-keeps-the-order", test_text_keeps_the_order);
    g_test_add_func("/rounding/labels-and-rows", test_labels_and_rows);
    return g_test_run();
}
