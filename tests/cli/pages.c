/* What `render` puts into a web page, and what it keeps out. tests/web runs the pages. */
#include "tests/support/cli.h"
#include "tests/support/pictures.h"

#define ROW "'start': [0, 0], 'goal': [2, 0], 'world': {'kind': 'grid', 'rows': ['...']}"
#define STEPS                                                                     \
    "'steps': [{'text': 'Cut it off.', 'check': 'found == 0', 'then': 'Secret', " \
    "'answer': [{'block': [[1, 0]]}]}]"

static gboolean page_has(const char *words)
{
    g_autofree char *page = run_shell(0, "cat out.html");
    return strstr(page, words) != NULL;
}

static void test_kind(void)
{
    write_document("row.pathtide", ROW);
    write_document("lesson.pathtide", ROW ", 'lesson': {" STEPS "}");
    assert_json("render row.pathtide -o out.html --json", 0, "'format': 'html', 'page': 'figure'");
    assert_json("render row.pathtide -o out.html --page full --json", 0, "'page': 'full'");
    assert_json("render lesson.pathtide -o out.html --json", 0, "'page': 'lesson'");
    g_assert_true(page_has("Secret"));
    assert_json("render lesson.pathtide -o out.html --page figure --json", 0, "'page': 'figure'");
    g_assert_false(page_has("Cut it off"));
    assert_prints("render row.pathtide -o out.html --page lesson", 2, "no lesson");
}

static void test_homework_has_no_answers(void)
{
    write_document("work.pathtide", ROW ", 'lesson': {'homework': true, " STEPS "}");
    assert_prints("render work.pathtide -o out.html", 0, "Wrote");
    g_assert_true(page_has("Cut it off"));
    g_assert_false(page_has("Secret") || page_has("block"));
}

static void test_no_path(void)
{
    g_free(run_shell(0,
                     "mkdir -p private && cp \"$G_TEST_SRCDIR/../resources/examples/cellar.tmx\" "
                     "private/level.tmx"));
    assert_prints("convert private/level.tmx level.pathtide", 0, "level.pathtide");
    g_free(run_shell(0, "grep private level.pathtide"));
    assert_prints("render level.pathtide -o out.html --page full", 0, "Wrote");
    g_assert_false(page_has("private"));

    write_document("notes.pathtide", ROW
                   ", 'notes': ['mine', '/home/private/a'], 'tool': {'name': '/home/private/b', "
                   "'/home/private/c': 1, 'log': 'saved:/home/private/d'}, "
                   "'storyboard': {'cues': [{'caption': 'Go from /usr/lib/a to b'}]}");
    assert_prints("render notes.pathtide -o out.html", 0, "Wrote");
    g_assert_false(page_has("private"));
    g_assert_true(page_has("Go from /usr/lib/a"));
}

static void test_text_stays_text(void)
{
    write_document("text.pathtide", "'title': '</script><!--</title>', " ROW);
    assert_prints("render text.pathtide -o out.html", 0, "Wrote");
    g_assert_true(page_has("<title>&lt;/script&gt;&lt;!--&lt;/title&gt;</title>"));
    g_assert_false(page_has("</script><!--"));
}

static void test_refusals(void)
{
    write_document("row.pathtide", ROW);
    g_free(write_scratch("article.html", "<p>An article</p>"));
    assert_prints("render row.pathtide -o article.html", 2, "article.html");
    g_free(run_shell(0, "grep 'An article' article.html"));
    assert_prints("generate maze --size 2051x5 -o wide.pathtide", 0, "wide.pathtide");
    assert_prints("render wide.pathtide -o wide.html", 2, "too large for a web page");
    g_free(run_shell(0, "PATHTIDE_PLAYER=none \"$PATHTIDE_CLI\" render row.pathtide -o a.html 2>&1 "
                        "| grep 'dev web'"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/pages/kind", test_kind);
    g_test_add_func("/pages/homework-has-no-answers", test_homework_has_no_answers);
    g_test_add_func("/pages/no-path", test_no_path);
    g_test_add_func("/pages/text-stays-text", test_text_stays_text);
    g_test_add_func("/pages/refusals", test_refusals);
    return g_test_run();
}
