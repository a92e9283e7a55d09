/* The fuzzers' seeds, and the inputs that once showed a fault, as an ordinary test. */
#include "tests/fuzz/targets.h"

static void test_target(gconstpointer target)
{
    const char *folder = g_test_get_filename(G_TEST_DIST, "fuzz", "inputs", target, NULL);
    g_autoptr(GDir) inputs = g_dir_open(folder, 0, NULL);
    g_assert_nonnull(inputs);
    guint count = 0;
    for (const char *name; (name = g_dir_read_name(inputs)); count++) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_autofree char *bytes = NULL;
        gsize length = 0;
        g_test_message("%s", name);
        g_assert_true(g_file_get_contents(path, &bytes, &length, NULL));
        fuzz_run(target, folder, bytes, length);
    }
    g_assert_cmpuint(count, >, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_auto(GStrv) targets = fuzz_list_targets();
    for (gsize i = 0; targets[i]; i++) {
        g_autofree char *path = g_strconcat("/fuzz/", targets[i], NULL);
        g_test_add_data_func(path, targets[i], test_target);
    }
    return g_test_run();
}
