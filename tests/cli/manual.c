/* Runs the commands in the manual's shell blocks, a page at a time. A line that is to exit with 1
 * says so in a comment. */
#include "tests/support/pictures.h"
#include "tests/support/worlds.h"

static void test_page(gconstpointer name)
{
    g_autofree char *root = g_shell_quote(g_test_get_filename(G_TEST_DIST, "..", NULL));
    g_free(run_shell(0,
                     "mkdir -p build/app docs/images resources && cp -r %s/resources/examples "
                     "%s/resources/lessons resources && ln -s \"$PATHTIDE_CLI\" build/app",
                     root, root));
    g_autofree char *page = read_file(g_test_get_filename(G_TEST_DIST, "..", name, NULL));
    g_auto(GStrv) parts = g_strsplit(page, "```", -1);
    guint count = 0;
    for (gsize i = 1; parts[i - 1] && parts[i]; i += 2) {
        if (g_str_has_prefix(parts[i], "python\n"))
            g_free(write_scratch("bfs.py", parts[i] + strlen("python\n")));
        g_auto(GStrv) lines = g_strsplit(parts[i], "\n", -1);
        for (gsize k = 1; g_strcmp0(lines[0], "sh") == 0 && lines[k]; k++) {
            if (!*lines[k] || g_str_has_prefix(lines[k], "./dev "))
                continue;
            g_autofree char *line = g_shell_quote(lines[k]);
            g_free(run_shell(strstr(lines[k], "# exits 1") != NULL,
                             "PATH=$PWD/build/app:$PATH bash -c %s", line));
            count++;
        }
    }
    g_assert_cmpuint(count, >, 0);
}

static void add_page(const char *name)
{
    g_autofree char *file = g_test_build_filename(G_TEST_DIST, "..", name, NULL);
    g_autofree char *page = read_file(file);
    g_autofree char *path = g_strconcat("/manual/", name, NULL);
    if (strstr(page, "```sh\n"))
        g_test_add_data_func_full(path, g_strdup(name), test_page, g_free);
}

static void test_translation(void)
{
    g_free(write_scratch("xx.po", "msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=UTF-8\"\n"
                                  "msgid \"the file is empty\"\nmsgstr \"tyhjä\"\n"));
    g_autofree char *output = run_shell(
        2, "mkdir -p xx/LC_MESSAGES; msgfmt xx.po -o xx/LC_MESSAGES/pathtide.mo; : >a.map; "
           "localedef -i C -f UTF-8 ./xx.UTF-8; LOCPATH=$PWD LC_ALL=xx.UTF-8 LANGUAGE= "
           "PATHTIDE_LOCALE_FOLDER=$PWD \"$PATHTIDE_CLI\" info a.map");
    assert_contains(output, "a.map: tyhjä");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_autofree char *folder = g_test_build_filename(G_TEST_DIST, "..", "docs", NULL);
    g_autoptr(GDir) pages = g_dir_open(folder, 0, NULL);
    add_page("README.md");
    for (const char *name; (name = g_dir_read_name(pages));) {
        g_autofree char *path = g_build_filename("docs", name, NULL);
        if (g_str_has_suffix(name, ".md"))
            add_page(path);
    }
    g_test_add_func("/manual/translation", test_translation);
    return g_test_run();
}
