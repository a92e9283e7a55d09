/* Input past each limit is refused by name, in little memory. The benchmark times it. */
#include <glib/gstdio.h>

#include "core/base/limits.h"
#include "tests/support/cli.h"
#include "tests/support/oversize.h"

static void test_refused(gconstpointer data)
{
    const Oversize *file = data;
    g_autofree char *path = scratch_path(file->name);
    g_autofree char *message = NULL;
    oversize_write(file, path);
    const int status = oversize_open(g_getenv("PATHTIDE_CLI"), path, &message);
    g_assert_cmpint(g_remove(path), ==, 0);
    assert_contains(message, file->words);
    g_assert_cmpint(status, ==, 2);
}

/* Each has just as many nodes as may be, and then a mistake, which is only found by reading on. */
static void test_counting_ahead_is_exact(void)
{
    static const Oversize files[] = {
        {"full.dot", "not valid DOT", "graph g { rankdir=LR; node [shape=box]; subgraph s {} ] ",
         "'n$':p -- m$ [label=x$]; n$ // c$\n", "}", PT_MAX_NODES / 2},
        {"full.gr", "a line must start with", "c a\nx\n", "a 1$0 1$1 1\n", "", PT_MAX_NODES / 2},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(files); i++)
        test_refused(&files[i]);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (const Oversize *file = oversize_files; file->name; file++) {
        g_autofree char *name = g_strconcat("/limits/", file->name, NULL);
        g_test_add_data_func(name, file, test_refused);
    }
    g_test_add_func("/limits/counting-ahead-is-exact", test_counting_ahead_is_exact);
    return g_test_run();
}
