#include <cairo.h>
#include <glib/gstdio.h>
#include <libxml/xpath.h>

#include "core/io/format.h"
#include "tests/support/cli.h"

static void write_level(const char *name, const char *row, const char *rest)
{
    g_autofree char *json = g_strdup_printf(
        "{'format': 'pathtide', 'version': 1, 'world': {'kind': 'grid', 'rows': ['%s'],\n"
        "'legend': {'R': {'lock': 'r<&d'}, 'r': {'key': 'r<&d'}}}, 'start': [1, 0], 'goal': [4, "
        "0]%s}",
        row, rest);
    g_free(write_scratch(name, g_strdelimit(json, "'", '"')));
}

static void test_status_and_findings(void)
{
    write_level("fine", ".....", "");
    write_level("walled", "..#..", "");
    write_level("pocket", ".....#.", "");
    write_level("own", "..Rr.", "");
    write_level("keyless", "..R..", "");
    write_level("orc", ".....#.", ", 'agents': [{'name': 'orc', 'start': [6, 0], 'goal': [0, 0]}]");
    assert_prints("check fine", 0, "fine: Nothing wrong");
    assert_json("check walled --json", 1,
                "'findings': [{'rule': 'unreachable', 'severity': 'error', 'file': 'walled', "
                "'places': [[4, 0]],"
                "'message': 'The goal cannot be reached. It lies in a sealed region of 2 cells. "
                "Opening (2, 0) makes a way.', 'fix': {'open': [[2, 0]]}}]");
    assert_prints("check pocket", 0, "[sealed-region]");
    assert_prints("check pocket --strict", 1, "1 warning");
    assert_prints("check own", 1, "lies behind its own door");
    assert_prints("check keyless", 1, "There is no r<&d key");
    assert_prints("check orc", 1, "orc cannot reach its goal");
    write_level(
        "chaser", ".....#.",
        ", 'agents': [{'start': [6, 0], 'chases_target': true}], 'crowd': {'target': [1, 0]}");
    assert_prints("check chaser", 1, "Agent 1 cannot reach its target");
    assert_prints("check walled --to 2,0", 1, "[blocked-endpoint]");
    assert_prints("check fine --agent-size 2 --strict", 1, "[too-narrow]");
    assert_prints("check fine walled", 1, "walled: 1 error");
    write_level("two", "R.R..", ", 'check': {'dismissed': [{'rule': 'locked-out', 'at': [0, 0]}]}");
    write_level("lost", ".....", ", 'agents': [{'start': [0, 0], 'goal': [9, 9]}]");
    write_level("never", "#....", ", 'check': {'expect': [{'to': [0, 0], 'never': true}]}");
    assert_prints("check two", 1, "The goal cannot be reached");
    assert_prints("check lost", 1, "agents cannot be read");
    assert_prints("check never", 1, "One of its ends is blocked");
    assert_prints("check absent", 2, "absent");
    assert_prints("check fine --junit fine", 2, "never overwritten");
}

static void test_expectations(void)
{
    static const struct {
        const char *expectation;
        int status;
        const char *words;
    } cases[] = {
        {"{'within': 5, 'needs': 'r<&d'}", 0, "Nothing wrong"},
        {"{'within': 4.5}", 1, "costs 5"},
        {"{'from': [3, 0], 'needs': 'r<&d'}", 1, "a way without that key"},
        {"{'needs': 'blue'}", 1, "no such key"},
        {"{'from': [4, 0], 'to': [0, 0]}", 1, "There is no way"},
        {"{'from': [4, 0], 'to': [0, 0], 'never': true}", 0, "Nothing wrong"},
        {"{'never': true}", 1, "never reaches"},
        {"{'to': [9, 9]}", 1, "cannot be checked"},
        {"{'witin': 3}", 1, ":2: \"witin\" is not one of"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *rest =
            g_strdup_printf(", 'check': {'expect': [%s]}", cases[i].expectation);
        write_level("asked", "r.R..", rest);
        assert_prints("check asked", cases[i].status, cases[i].words);
        assert_prints("convert asked saved.pathtide", 0, "saved.pathtide");
        assert_prints("check saved.pathtide", cases[i].status,
                      cases[i].status ? "[expectation]" : "Nothing wrong");
    }
}

static void test_imported_without_walls(void)
{
    g_free(write_scratch(
        "bare.tmx",
        "<map orientation='orthogonal' width='3' height='1' tilewidth='8' tileheight='8'>"
        "<layer name='Trees' width='3' height='1'><data "
        "encoding='csv'>0,1,0</data></layer></map>"));
    assert_json(
        "info bare.tmx --json", 0,
        "'blocked': 0, 'layers': [{'name': 'Trees', 'cells': 1, 'objects': 0, 'role': 'ignore', "
        "'guessed': true}, {'name': 'Trees/tile 1', 'cells': 1, 'objects': 0, 'role': 'ignore', "
        "'guessed': true}]");
    assert_prints("check bare.tmx --from 0,0 --to 2,0", 2, "--blocked");
    assert_prints("check bare.tmx --from 0,0 --to 2,0 --blocked Trees", 1, "Opening (1, 0)");
    assert_json("search bare.tmx --from 0,0 --to 2,0 --map Trees=wall --json", 1, "'found': false");
}

static double count_nodes(const char *name, const char *xpath)
{
    g_autofree char *path = scratch_path(name);
    xmlDoc *xml = xmlReadFile(path, NULL, XML_PARSE_NONET);
    g_assert_nonnull(xml);
    xmlXPathContext *context = xmlXPathNewContext(xml);
    xmlXPathObject *result = xmlXPathEvalExpression((const xmlChar *)xpath, context);
    const double count = xmlXPathCastToNumber(result);
    xmlXPathFreeObject(result);
    xmlXPathFreeContext(context);
    xmlFreeDoc(xml);
    return count;
}

static void test_reports(void)
{
    write_level("a<b", "..R..", "");
    write_level("good", ".....", "");
    g_auto(Output) output = run_cli("check 'a<b' absent good --junit report.xml", 2);
    assert_contains(output.out, "good: Nothing wrong");
    g_assert_cmpfloat(count_nodes("report.xml", "count(//testsuite)"), ==, 3);
    g_assert_cmpfloat(count_nodes("report.xml", "count(//failure | //error)"), ==, 2);
    g_assert_cmpfloat(
        count_nodes("report.xml",
                    "count(//*[@classname='a<b']/failure[contains(., 'no r<&d key')])"),
        ==, 1);

    assert_prints("check good --picture good.png", 0, "Nothing wrong");
    assert_prints("check good --picture far.png --overlay distance", 0, "Nothing wrong");
    guint32 colours[2];
    for (int i = 0; i < 2; i++) {
        g_autofree char *path = scratch_path(i ? "far.png" : "good.png");
        cairo_surface_t *image = cairo_image_surface_create_from_png(path);
        g_assert_cmpint(cairo_image_surface_get_width(image), ==, 1280);
        memcpy(&colours[i],
               cairo_image_surface_get_data(image) + sizeof(guint32) * (1280 * 400 + 640),
               sizeof(guint32));
        cairo_surface_destroy(image);
    }
    g_assert_cmphex(colours[0], !=, colours[1]);
}

/* The exit is behind a door, whose key a crate shuts in: at (3, 1), unless it is moved away. */
static void write_crypt(int crate_x, int exit_x, int exit_y)
{
    g_autofree char *xml = g_strdup_printf(
        "<map orientation='orthogonal' width='5' height='3' tilewidth='1' tileheight='1'>"
        "<layer name='Walls' width='5' height='3'><data encoding='csv'>"
        "0,0,0,0,0, 1,1,0,0,1, 0,1,1,0,1</data></layer><objectgroup name='Collision'>"
        "<object name='crate' x='%d' y='1' width='1' height='1'/></objectgroup>"
        "<objectgroup name='Things'><object type='Player' x='2.5' y='0.5'/>"
        "<object type='ChasingEnemy' x='4.5' y='0.5'/><object type='%s' x='%d.5' y='%d.5'/>"
        "<object type='Door' x='1.5' y='0.5'><properties><property name='key' value='gold'/>"
        "</properties></object><object type='Key' x='3.5' y='2.5'><properties>"
        "<property name='key' value='gold'/></properties></object></objectgroup></map>",
        crate_x, exit_x < 0 ? "Lamp" : "Exit", MAX(exit_x, 0), exit_y);
    g_free(write_scratch("crypt.tmx", xml));
}

static void test_follows_the_real_map(void)
{
    write_crypt(3, 0, 0);
    assert_prints("check crypt.tmx", 1, "Opening (3, 1) in “Collision/crate” makes a way");
    g_autofree char *source = scratch_path("crypt.tmx");
    g_autofree char *saved = scratch_path("crypt.pathtide");
    g_autoptr(PtDocument) document = pt_document_open(source, NULL, NULL, NULL, NULL);
    pt_world_unshare(&document->world);
    pt_world_as_grid(document->world)->cells[8] = PT_TERRAIN_FLOOR;
    const PtExpectation needs_key = {"2,0", "0,0", "gold", NAN};
    g_array_append_val(document->checks.expectations, needs_key);
    g_assert_true(pt_document_save(document, saved, NULL, NULL));
    assert_prints("check crypt.pathtide", 1, "Edits to 1 cell are not yet made in crypt.tmx");
    assert_prints("check crypt.pathtide --unedited", 1, "[locked-out]");
    assert_prints("check crypt.pathtide --edited", 0, "Without them: The gold lock");
    assert_prints("check crypt.pathtide --junit crypt.tmx", 2, "never overwritten");
    assert_prints("search crypt.pathtide --trace crypt.tmx", 2, "never overwritten");

    write_crypt(4, 0, 0);
    g_auto(Output) mended = run_cli("check crypt.pathtide", 0);
    g_assert_null(strstr(mended.out, "only-edited"));
    assert_json("agents crypt.tmx --count 3 --policy replan", 0, "'arrived': 3");
    write_crypt(4, 3, 0);
    assert_prints("check crypt.pathtide", 1, "There is a way without that key");
    write_crypt(4, -1, 0);
    assert_prints("check crypt.tmx", 1, "no route was checked");
    assert_prints("check crypt.pathtide", 1, "The exit has left crypt.tmx");
    g_assert_cmpint(g_remove(source), ==, 0);
    assert_prints("check crypt.pathtide", 2, "is missing");
    assert_prints("check crypt.pathtide --edited", 2, "is missing");
}

/* A corridor two cells high, with a wall across it that has a gap of one; and a lone wall aside. */
static void test_only_edited_names_what_matters(void)
{
    g_autofree char *source = write_scratch("hall.txt", "S..#...\n.....G.\n#######\n#######\n");
    g_autofree char *saved = scratch_path("hall.pathtide");
    g_autoptr(PtDocument) document = pt_document_open(source, NULL, NULL, NULL, NULL);
    pt_world_unshare(&document->world);
    PtGrid *grid = pt_world_as_grid(document->world);
    grid->cells[3] = grid->cells[14] = PT_TERRAIN_FLOOR;
    pt_document_set_goal(document, 5);
    g_assert_true(pt_document_save(document, saved, NULL, NULL));
    assert_prints("check hall.pathtide --strict", 0, "Edits to 2 cells and the goal");
    assert_prints("check hall.pathtide --agent-size 2", 1, "[too-narrow]");
    assert_prints("check hall.pathtide --agent-size 2 --edited", 0, "Without them: An agent of 2");
}

/* The goal was put in the sealed room by hand, so what is expected of it stays there. */
static void test_a_new_exit_takes_no_expectation(void)
{
    g_autofree char *source = write_scratch("vault.txt", "S...#.\n....#.\n....##\n");
    g_autofree char *saved = scratch_path("vault.pathtide");
    g_autoptr(PtDocument) document = pt_document_open(source, NULL, NULL, NULL, NULL);
    pt_document_set_goal(document, 5);
    g_array_append_vals(document->checks.expectations, &(PtExpectation){NULL, "5,0", NULL, 40}, 1);
    g_assert_true(pt_document_save(document, saved, NULL, NULL));
    g_free(write_scratch("vault.txt", "S..G#.\n....#.\n....##\n"));
    assert_prints("check vault.pathtide", 1, "[expectation]");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/check/status-and-findings", test_status_and_findings);
    g_test_add_func("/check/expectations", test_expectations);
    g_test_add_func("/check/reports", test_reports);
    g_test_add_func("/check/imported-without-walls", test_imported_without_walls);
    g_test_add_func("/check/follows-the-real-map", test_follows_the_real_map);
    g_test_add_func("/check/only-edited-names-what-matters", test_only_edited_names_what_matters);
    g_test_add_func("/check/a-new-exit-takes-no-expectation", test_a_new_exit_takes_no_expectation);
    return g_test_run();
}
