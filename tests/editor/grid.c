/* Editing and watching a grid. */
#include "core/explain/explain.h"
#include "tests/support/headless.h"
#include "ui/editor/actions.h"
#include "ui/editor/tools/grid/grid-tools.h"

#define EMPTY "......./......./......./......./......."

/* From (0, 2) to (6, 2). */
static void open_grid(const char *rows)
{
    open_saved(make_grid(rows, "4", NULL, (PtCell){0, 2}, (PtCell){6, 2}), "grid.pathtide");
}

static void choose_settings(const char *settings)
{
    g_autoptr(PtDocument) copy = pt_document_copy(document());
    apply_settings(copy, settings);
    pt_editor_set_options(editor(), &copy->options);
    settle();
}

static void test_result_follows_a_stroke(void)
{
    open_grid(EMPTY);
    press(cell(3, 0), PT_BUTTON_PRIMARY);
    move_to(cell(3, 3));
    g_assert_true(costs("10"));
    move_to(cell(3, 4));
    g_assert_true(explains("No path"));
    release();
    act("undo");
    g_assert_true(has_rows(EMPTY) && costs("6"));
    close_editor();
}

static void test_a_line_of_a_new_terrain(void)
{
    open_grid(EMPTY);
    act("tool::terrain shape::line");
    drag(cell(1, 0), cell(3, 0));
    g_assert_true(has_rows(".fff.../......./......./......./......."));
    act("undo");
    g_assert_true(has_rows(EMPTY) && !is_modified());
    close_editor();
}

static void test_tools(void)
{
    open_grid(EMPTY);
    act("shape::rectangle");
    press(cell(1, 0), PT_BUTTON_PRIMARY);
    move_to(cell(6, 4));
    move_to(cell(4, 3));
    release();
    g_assert_true(has_rows(".####../.#..#../.#..#../.####../......."));

    act("tool::terrain tool-by-key::r");
    drag(cell(2, 4), cell(3, 4));
    act("tool-by-key::f");
    click(cell(2, 1));
    g_assert_true(has_rows(".####../.#ff#../.#ff#../.####../..ff...") && costs("16"));
    pt_editor_set_terrain_cost(editor(), PT_TERRAIN_FIRST_CUSTOM, 2.5);
    g_assert_true(costs("13"));

    act("shape::line");
    erase_along(cell(1, 0), cell(4, 0));
    g_assert_true(has_rows("......./.#ff#../.#ff#../.####../..ff..."));
    act("tool::erase increase increase");
    click(cell(3, 2));
    g_assert_true(has_rows("......./.#...../.#...../.#...../..ff..."));

    /* Any tool drags a marker. */
    drag(cell(0, 2), cell(2, 2));
    act("tool::wall");
    drag(cell(6, 2), cell(5, 2));
    g_assert_true(costs("3") && has_rows("......./.#...../.#...../.#...../..ff..."));
    close_editor();
}

static void test_doors_and_keys(void)
{
    open_grid("...#.../...#.../......./...#.../...#...");
    act("tool::lock");
    click(cell(3, 2));
    g_assert_true(explains("No path"));
    act("tool::key");
    click(cell(0, 0));
    g_autofree char *path =
        pt_explain_path(pt_editor_look(editor()).run, " → ", PT_PATH_ACTIONS_ONLY, G_MAXUINT);
    g_assert_true(costs("10"));
    assert_contains(path, "(0, 0) [take key] → (3, 2) [unlock]");

    act("tool-by-key::b");
    click(cell(3, 0));
    act("tool-by-key::k");
    click(cell(0, 0));
    g_assert_true(costs("15") && has_rows("...%.../...#.../...R.../...#.../...#..."));
    close_editor();
}

static void test_keyboard_editing(void)
{
    open_grid(EMPTY);
    act("move-cursor::right move-cursor::right use-tool");
    g_assert_true(has_rows("......./......./..#..../......./......."));
    act("shape::line move-cursor::right use-tool move-cursor::up move-cursor::up use-tool");
    g_assert_true(has_rows("...#.../...#.../..##.../......./......."));
    act("erase tool::wall move-cursor::right hold-tool move-cursor::right move-cursor::right "
        "escape");
    g_assert_true(has_rows("......./...#.../..##.../......./......."));
    act("put-start");
    g_assert_true(costs("2"));
    close_editor();
}

static void test_a_gesture_is_cancelled(void)
{
    open_grid(EMPTY);
    press(cell(3, 0), PT_BUTTON_PRIMARY);
    move_to(cell(3, 3));
    pt_editor_cancel_gesture(editor());
    move_to(cell(4, 3));
    release();
    g_assert_true(has_rows(EMPTY) && costs("6"));
    g_assert_false(pt_editor_is_enabled(editor(), "undo"));
    close_editor();
}

static void test_pointer_shapes(void)
{
    open_grid(EMPTY);
    hover(cell(3, 3));
    g_assert_cmpstr(pt_editor_get_pointer_shape(editor()), ==, "crosshair");
    hover(cell(0, 2));
    g_assert_cmpstr(pt_editor_get_pointer_shape(editor()), ==, "grab");
    press(cell(0, 2), PT_BUTTON_PRIMARY);
    g_assert_cmpstr(pt_editor_get_pointer_shape(editor()), ==, "grabbing");
    release();
    close_editor();
}

static void test_playing(void)
{
    open_grid(EMPTY);
    const PtPlayback *playback = pt_editor_get_playback(editor());
    act("speed::2 play");
    play_for(1.25);
    g_assert_true(counts("visited", "2") && pt_editor_is_moving(editor()));
    act("faster");
    g_assert_cmpfloat(pt_playback_get_rate(playback), >, 2);
    play_for(5);
    g_assert_true(costs("6") && !pt_editor_is_moving(editor()));
    act("first by-neighbour forward forward");
    g_assert_true(explains("Neighbour 1 of 3"));
    close_editor();
}

static void test_repair(void)
{
    PtDocument *pond = make_grid("......./...~.../......./.......", "4", "'~': {'cost': 9}",
                                 (PtCell){0, 1}, (PtCell){6, 1});
    apply_settings(pond, "algorithm=dstar-lite");
    open_saved(pond, "pond.pathtide");
    g_assert_true(costs("8"));
    const guint64 fresh = pt_editor_look(editor()).run->result.expanded;
    drag(cell(1, 0), cell(1, 2));
    g_assert_true(costs("10") && explains("The repair took"));
    click(cell(6, 3));
    g_assert_true(costs("10"));
    g_assert_cmpuint(pt_editor_look(editor()).run->result.expanded, <, fresh / 2);
    act("search-afresh");
    g_assert_true(costs("10") && !explains("repair"));
    close_editor();
}

static void test_panes(void)
{
    open_grid(EMPTY);
    act("view::compare add-pane add-pane");
    g_assert_cmpuint(display()->panes.count, ==, 4);
    g_assert_cmpuint(display()->pane, ==, 3);
    g_assert_false(pt_editor_is_enabled(editor(), "add-pane"));

    choose_settings("algorithm=dfs");
    act("pane::0 remove-pane");
    g_assert_true(document()->compared.options[2].algorithm == &pt_algorithm_dfs);
    act("overlay");
    g_assert_cmpuint(display()->panes.count, ==, 1);
    g_assert_cmpuint(pt_editor_get_frame(editor(), 0, 1).n_overlaid, ==, 3);
    close_editor();
}

/* Too large to search at once: the last edit's result must be the one that stays. */
static void test_the_last_edit_wins(void)
{
    g_autoptr(PtDocument) large = pt_document_generate(&pt_generator_terrain, 400, 300, 3, NULL);
    g_autofree char *path = scratch_path("large.pathtide");
    g_assert_true(pt_document_save(large, path, NULL, NULL));
    open_editor_with_threads(path);
    act("increase increase");
    drag(cell(200, 5), cell(200, 290));
    for (int i = 0; i < 4; i++)
        pt_editor_activate(editor(), i % 2 ? "redo" : "undo", NULL);
    settle();

    const PtRun *shown = pt_editor_look(editor()).run;
    g_autoptr(PtRun) before = run_document(large);
    g_autoptr(PtRun) expected = run_document(document());
    g_assert_true(pt_run_get_world(shown) == document()->world);
    g_assert_cmpfloat(shown->result.cost, ==, expected->result.cost);
    g_assert_cmpfloat(shown->result.cost, !=, before->result.cost);
    close_editor();
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/grid/result-follows-a-stroke", test_result_follows_a_stroke);
    g_test_add_func("/grid/tools", test_tools);
    g_test_add_func("/grid/doors-and-keys", test_doors_and_keys);
    g_test_add_func("/grid/keyboard-editing", test_keyboard_editing);
    g_test_add_func("/grid/a-gesture-is-cancelled", test_a_gesture_is_cancelled);
    g_test_add_func("/grid/pointer-shapes", test_pointer_shapes);
    g_test_add_func("/grid/playing", test_playing);
    g_test_add_func("/grid/a-line-of-a-new-terrain", test_a_line_of_a_new_terrain);
    g_test_add_func("/grid/repair", test_repair);
    g_test_add_func("/grid/panes", test_panes);
    g_test_add_func("/grid/the-last-edit-wins", test_the_last_edit_wins);
    return g_test_run();
}
