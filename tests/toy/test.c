/* The ring works with all that was written without it. */
#include "tests/support/headless.h"
#include "tests/toy/ring.h"
#include "ui/editor/files.h"
#include "ui/export/export.h"

static PtDocument *make_ring(void)
{
    return read_json("{'format': 'pathtide', 'version': 1, 'start': '0', 'goal': '4', 'world': "
                     "{'kind': 'ring', 'stones': 12}}");
}

static PtColour get_stone_colour(PtPlace place)
{
    return get_colour(pt_world_get_position(document()->world, place));
}

static void test_is_searched(void)
{
    g_autoptr(PtDocument) ring = make_ring();
    pt_world_set_blocked(&ring->world, NULL, 2, TRUE);
    guint n_searched = 0;
    for (const PtAlgorithm *const *algorithm = pt_algorithms; *algorithm; algorithm++) {
        ring->options.algorithm = *algorithm;
        g_autoptr(PtEvaluation) evaluation =
            pt_evaluate(ring, &(PtEvaluationRequest){PT_VIEW_SEARCH}, NULL);
        const PtRun *run = pt_evaluation_get_run(evaluation, 0);
        if (run)
            g_assert_cmpfloat(run->result.cost, ==, 8);
        else
            assert_contains(pt_evaluation_get_refusal(evaluation, 0)->message, "this is a ring");
        n_searched += run != NULL;
    }
    g_assert_cmpuint(n_searched, >, 8);
}

static void test_is_drawn_and_edited(void)
{
    const PtPalette *palette = pt_palette_get(FALSE, FALSE);
    const char *path = open_saved(make_ring(), "ring.pathtide");
    g_assert_true(costs("4"));
    act("first forward");
    g_assert_cmphex(get_stone_colour(11), ==, palette->frontier);
    g_assert_true(explains("Took 0"));

    act("last");
    click_place(2);
    hover((PtPoint){0, 0});
    g_assert_true(costs("8"));
    g_assert_cmphex(get_stone_colour(2), ==, palette->wall);
    act("undo");
    g_assert_true(costs("4"));
    act("redo save");
    close_editor();
    open_editor(path);
    g_assert_true(costs("8"));
    close_editor();
}

static void test_suits_every_view(void)
{
    open_editor(NULL);
    pt_editor_make_world(editor(),
                         &(PtWorldOrder){.kind = &ring_tools, 10, .is_new_document = TRUE});
    settle();
    act("audit view::compare overlay");
    g_object_unref(photograph());
    act("view::agents tool::agent");
    drag(pt_world_get_position(document()->world, 1), pt_world_get_position(document()->world, 3));
    act("last");
    g_assert_true(counts("arrived", "1/1"));
    g_object_unref(photograph());

    act("undo diagnose");
    click_place(2);
    click_place(8);
    g_assert_true(explains("The goal cannot be reached"));
    g_object_unref(photograph());
    close_editor();
}

static void test_is_exported(void)
{
    g_autoptr(PtDocument) ring = make_ring();
    g_autoptr(GPtrArray) warnings = pt_warnings_new();
    g_autofree char *path = scratch_path("ring.svg");
    const PtClip clip = pt_clip_default();
    g_autoptr(PtClipAssets) assets =
        pt_clip_assets_new(ring, "Ring", &clip.timeline, warnings, NULL, NULL);
    g_assert_true(
        pt_export_run(&(PtExport){assets, clip, PT_MEDIUM_SVG, path,
                                  pt_timeline_look_at_step(assets->timeline, 3), warnings},
                      NULL));
    g_autofree char *text = read_file(path);
    assert_contains(text, "</svg>");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/ring/is-searched", test_is_searched);
    g_test_add_func("/ring/is-drawn-and-edited", test_is_drawn_and_edited);
    g_test_add_func("/ring/suits-every-view", test_suits_every_view);
    g_test_add_func("/ring/is-exported", test_is_exported);
    return g_test_run();
}
