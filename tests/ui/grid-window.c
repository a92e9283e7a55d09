/* Editing and watching a grid in the real window, with the mouse and the keyboard. */
#include <math.h>

#include "tests/support/driver.h"
#include "tests/support/worlds.h"

#define EMPTY "......./......./......./......./......."

static PtPoint cell(int x, int y)
{
    return pt_grid_get_centre(pt_world_as_grid(driver_document()->world), (PtCell){x, y});
}

static gboolean has_rows(const char *expected)
{
    g_autofree char *rows = get_rows(driver_document());
    return g_str_equal(rows, expected);
}

/* From (0, 2) to (6, 2). Returns the path of its file. */
static char *open_grid(const char *rows)
{
    g_autoptr(PtDocument) document = make_grid(rows, "4", NULL, (PtCell){0, 2}, (PtCell){6, 2});
    char *path = scratch_path("grid.pathtide");
    g_assert_true(pt_document_save(document, path, NULL, NULL));
    driver_open(path);
    return path;
}

static void test_whole_round(void)
{
    const PtPalette *palette = pt_palette_get(FALSE, FALSE);
    g_autofree char *path = open_grid(EMPTY);
    WAIT_UNTIL(driver_counts("cost", "6"));

    driver_click_world(cell(3, 2));
    WAIT_UNTIL(driver_counts("cost", "8"));
    driver_point_at_world(cell(0, 4));
    g_assert_cmphex(driver_get_colour(cell(3, 2)), ==, palette->wall);
    g_assert_nonnull(driver_find_text("grid.pathtide •"));

    driver_keys("Home");
    WAIT_UNTIL(driver_counts("visited", "0") && driver_counts("frontier", "1") &&
               driver_counts("cost", ""));
    const PtPoint beside_start = {cell(1, 2).x, cell(1, 2).y + 0.33};
    g_assert_cmphex(driver_get_colour(beside_start), ==, palette->floor);
    driver_keys("Right");
    WAIT_UNTIL(driver_counts("visited", "1") && driver_counts("frontier", "3"));
    g_assert_cmphex(driver_get_colour(beside_start), ==, palette->frontier);
    driver_keys("Right Right Left");
    WAIT_UNTIL(g_str_has_prefix(driver_read("step"), "Step 2 of"));
    WAIT_UNTIL(strstr(driver_read("explanation"), "Took (1, 2)"));
    driver_keys("End ctrl+z");
    WAIT_UNTIL(driver_counts("cost", "6") && !driver_find_text("•"));
    driver_keys("ctrl+shift+z");
    WAIT_UNTIL(driver_counts("cost", "8"));

    driver_keys("ctrl+s");
    WAIT_UNTIL(!driver_find_text("•"));
    driver_keys("ctrl+w");
    WAIT_UNTIL(!driver_window());

    driver_open(path);
    WAIT_UNTIL(driver_counts("cost", "8") && has_rows("......./......./...#.../......./......."));
    driver_click_world(cell(3, 2));
    WAIT_UNTIL(has_rows(EMPTY));

    driver_drag_world(cell(3, 0), cell(3, 4), 1);
    driver_click_text("Move the Goal There");
    WAIT_UNTIL(driver_counts("cost", "2"));
    driver_drag_world(cell(3, 0), cell(3, 4), 3);
    driver_click(driver_find("brush"));
    driver_click_text("Line");
    /* The flyout lay over the map, and the keyboard's cursor begins where the pointer is. */
    driver_point_at_world(cell(0, 2));
    driver_keys("shift+Down Return shift+Right Return");
    WAIT_UNTIL(has_rows("......./......./......./##...../......."));
    driver_close();
}

static void test_typed_cost_is_saved(void)
{
    g_autofree char *path = open_grid(EMPTY);
    driver_click_text("Terrain");
    driver_click_text("Add Terrain");
    WAIT_UNTIL(driver_find("terrain-cost"));
    driver_click(gtk_widget_get_last_child(driver_find("terrain-cost")));
    driver_keys("Home");
    WAIT_UNTIL(driver_counts("visited", "0"));
    WAIT_UNTIL(driver_find("GtkText"));
    driver_click(driver_find("GtkText"));
    driver_keys("ctrl+a 7 comma 5 ctrl+s");
    WAIT_UNTIL(driver_find_text("Saved"));
    g_autofree char *saved = read_file(path);
    assert_contains(saved, "\"cost\": 7.5");
    driver_close();
}

static void test_hidden_spin_button_stops(void)
{
    g_free(open_grid(EMPTY));
    driver_click_text("Terrain");
    driver_click_text("Add Terrain");
    WAIT_UNTIL(driver_find("terrain-cost"));
    GtkSpinButton *spin = GTK_SPIN_BUTTON(driver_find("terrain-cost"));
    const double first = gtk_spin_button_get_value(spin);
    driver_settle();
    driver_point_at(gtk_widget_get_last_child(GTK_WIDGET(spin)), 4, 4);
    driver_xdotool("mousedown 1");
    WAIT_UNTIL(gtk_spin_button_get_value(spin) > first);
    driver_keys("F9");
    WAIT_UNTIL(!driver_find("terrain-cost"));
    driver_xdotool("mouseup 1");
    const double last = gtk_spin_button_get_value(spin);
    driver_xdotool("sleep 1"); /* longer than GTK waits before it repeats */
    g_assert_cmpfloat(gtk_spin_button_get_value(spin), ==, last);
    driver_keys("F9");
    driver_close();
}

static void test_playing(void)
{
    driver_open(NULL);
    const PtPlayback *playback = pt_editor_get_playback(driver_editor());
    g_assert_cmpuint(playback->length, >, 30);

    /* Space plays even when a button has the focus, unless Tab has led there. */
    gtk_widget_grab_focus(driver_find("table"));
    driver_keys("space");
    WAIT_UNTIL(playback->playing && playback->time > 2);
    driver_keys("space");
    WAIT_UNTIL(!playback->playing);
    g_assert_cmpfloat(playback->time, <, playback->length);

    driver_click(driver_find("scrubber"));
    WAIT_UNTIL(fabs(playback->time - playback->length / 2.0) <= 2);
    driver_click_text("20 / s");
    driver_click_text("All in 1 s");
    driver_keys("space");
    WAIT_UNTIL(!playback->playing && playback->time == playback->length);
    driver_close();
}

static void test_looking(void)
{
    g_free(open_grid(EMPTY));
    driver_point_at_world(cell(2, 2));
    WAIT_UNTIL(g_str_has_prefix(driver_read("place-note"),
                                "(2, 2) · visited · g 2 · h 4 · f 6 · from (1, 2)"));

    const PtCamera *camera = &pt_editor_get_display(driver_editor())->camera;
    const PtCamera fitted = *camera;
    const PtPoint before = pt_camera_to_view(camera, cell(2, 2));
    driver_xdotool("click --repeat 2 --delay 30 5");
    WAIT_UNTIL(camera->zoom < fitted.zoom);
    g_assert_cmpfloat_with_epsilon(pt_camera_to_view(camera, cell(2, 2)).x, before.x, 1);
    g_assert_cmpfloat_with_epsilon(pt_camera_to_view(camera, cell(2, 2)).y, before.y, 1);

    const double centre = camera->centre.x;
    driver_drag_world(cell(2, 2), cell(4, 2), 2);
    g_assert_cmpfloat_with_epsilon(camera->centre.x, centre - 2, 0.1);
    driver_keys("ctrl+Right");
    g_assert_cmpfloat(camera->centre.x, >, centre - 1.5);
    driver_click_text("Fit");
    WAIT_UNTIL(camera->zoom == fitted.zoom && camera->centre.x == fitted.centre.x);
    g_assert_true(has_rows(EMPTY));

    driver_keys("F10");
    driver_click_text("Dark");
    WAIT_UNTIL(driver_get_colour(cell(6, 0)) == pt_palette_get(TRUE, FALSE)->floor);
    driver_keys("F10");
    driver_click_text("System");
    driver_keys("F1");
    WAIT_UNTIL(driver_find_text("Play or pause"));
    driver_close();
}

/* Each thing that a newcomer wants takes one click or two. */
static void test_first_launch(void)
{
    driver_launch();
    const PtPlayback *playback = pt_editor_get_playback(driver_editor());
    WAIT_UNTIL(playback->playing && driver_find("hint") &&
               g_str_has_prefix(driver_read("frontier-heading"), "Queue"));
    g_assert_null(driver_find("numbers-key"));

    driver_click_text("A*");
    WAIT_UNTIL(playback->playing &&
               g_str_has_prefix(driver_read("frontier-heading"), "Sorted by f"));
    driver_click_text("Numbers");
    WAIT_UNTIL(strstr(driver_read("numbers-key"), "cost so far"));
    driver_click_text("+ Compare");
    WAIT_UNTIL(driver_find("figure-2-1") && !driver_find("inspector"));
    g_assert_null(driver_find_text("•"));

    driver_click_text("Comparing 2  ✕");
    driver_point_at_world(cell(2, 2));
    driver_xdotool("click 3");
    driver_click_text("Put the Start Here");
    WAIT_UNTIL(driver_document()->start == 2 * 22 + 2);
    driver_click_text("More ▸");
    driver_click_text("Door");
    WAIT_UNTIL(pt_editor_get_tools(driver_editor())->tool == PT_TOOL_DOOR);
    driver_close();
}

static void test_settings(void)
{
    g_free(open_grid(EMPTY));
    driver_click_text("Search Settings");
    driver_click_text("Moves");
    driver_click_text("8-way");
    driver_click_text("Estimate (h)");
    driver_click_text("Manhattan");
    WAIT_UNTIL(strstr(driver_read("verdict"), "counts a diagonal move as more than it costs"));
    driver_click_text("Dijkstra");
    WAIT_UNTIL(g_str_has_prefix(driver_read("verdict"), "Finds") && !driver_find("heuristic"));
    driver_close();
}

static void test_new_generate_resize_clear(void)
{
    driver_open(NULL);
    driver_keys("ctrl+n");
    driver_wait_for_dialog();
    driver_click_text("Create");
    WAIT_UNTIL(driver_find_text("Grid 24 × 16") && driver_counts("cost", "15"));

    driver_click(driver_find("map-menu"));
    driver_click_text("Resize…");
    driver_wait_for_dialog();
    driver_keys("3 1 Return");
    WAIT_UNTIL(driver_find_text("Grid 31 × 16") && driver_counts("cost", "15"));
    driver_wait_for_window();

    driver_keys("ctrl+g");
    driver_wait_for_dialog();
    driver_keys("Return");
    WAIT_UNTIL(pt_grid_count_blocked(pt_world_as_grid(driver_document()->world)) > 100);
    driver_wait_for_window();
    driver_click(driver_find("map-menu"));
    driver_click_text("Clear");
    WAIT_UNTIL(pt_grid_count_blocked(pt_world_as_grid(driver_document()->world)) == 0);
    driver_keys("ctrl+z ctrl+z ctrl+z");
    WAIT_UNTIL(driver_find_text("Grid 24 × 16") && !driver_find_text("•"));

    driver_click(driver_find("map-menu"));
    driver_click_text("Change the Title…");
    driver_wait_for_dialog();
    driver_type("A race");
    driver_keys("Return");
    WAIT_UNTIL(driver_find_text("A race •"));
    driver_close();
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    driver_init();
    g_test_add_func("/window/whole-round", test_whole_round);
    g_test_add_func("/window/typed-cost-is-saved", test_typed_cost_is_saved);
    g_test_add_func("/window/hidden-spin-button-stops", test_hidden_spin_button_stops);
    g_test_add_func("/window/playing", test_playing);
    g_test_add_func("/window/looking", test_looking);
    g_test_add_func("/window/first-launch", test_first_launch);
    g_test_add_func("/window/settings", test_settings);
    g_test_add_func("/window/new-generate-resize-clear", test_new_generate_resize_clear);
    return g_test_run();
}
