/* Editing and playing a platformer, in the real window. */
#include "tests/support/driver.h"
#include "tests/support/worlds.h"
#include "ui/editor/files.h"
#include "ui/editor/tools/platformer/platformer-tools.h"

static PtPoint at(double x, double y)
{
    return pt_flip((PtPoint){x, y});
}

static gboolean says(const char *name, const char *words)
{
    return strstr(driver_read(name), words) != NULL;
}

static const PtDesign *get_design(void)
{
    return pt_world_as_level(driver_document()->world)->design;
}

static gboolean has_platform(guint index, PtPlatformKind kind, PtRect area)
{
    return index < get_design()->platforms->len &&
           pt_design_platform(get_design(), index)->kind == kind &&
           pt_rect_equal(pt_design_platform(get_design(), index)->area, area);
}

static gboolean finds_path(void)
{
    const PtRun *run = pt_editor_look(driver_editor()).run;
    return run && run->result.outcome == PT_OUTCOME_FOUND;
}

/* A floor, and more of the world's keys. */
static void open_level(const char *platforms, const char *more)
{
    g_autofree char *json =
        g_strdup_printf("{'format': 'pathtide', 'version': 1, 'start': [2, 1], 'goal': [28, 1], "
                        "'world': {'kind': 'platformer', 'width': 30, 'height': 20,"
                        " 'platforms': [{'x': 0, 'y': 0, 'w': 30, 'h': 1}%s]%s}}",
                        platforms, more);
    g_autofree char *path = write_scratch("level.pathtide", g_strdelimit(json, "'", '"'));
    driver_open(path);
}

static void enter_number(const char *name, const char *text)
{
    driver_click(driver_find(name));
    driver_keys("ctrl+a");
    driver_type(text);
    driver_keys("Return");
}

static void test_editing(void)
{
    open_level("", "");
    driver_keys("w");
    driver_drag_world(at(10.1, 1.1), at(11.9, 6.1), 1);
    WAIT_UNTIL(has_platform(1, PT_PLATFORM_SOLID, (PtRect){10, 1, 2, 5}) && !finds_path());
    driver_keys("o");
    driver_drag_world(at(5, 3.5), at(8, 3.5), 1);
    WAIT_UNTIL(has_platform(2, PT_PLATFORM_ONE_WAY, (PtRect){5, 3, 3, 0.5}) && finds_path());
    driver_keys("t");
    driver_drag_world(at(12, 6), at(18, 1), 1);
    WAIT_UNTIL(has_platform(3, PT_PLATFORM_FALLING, (PtRect){12, 1, 6, 5}));
    driver_keys("l");
    driver_drag_world(at(22.5, 1), at(22.5, 8), 1);
    WAIT_UNTIL(has_platform(4, PT_PLATFORM_LADDER, (PtRect){22, 1, 1, 7}));

    driver_keys("m");
    driver_drag_world(at(6.5, 3.2), at(6.5, 9.2), 1);
    WAIT_UNTIL(has_platform(2, PT_PLATFORM_ONE_WAY, (PtRect){5, 9, 3, 0.5}) && !finds_path());
    driver_drag_world(at(8, 9.25), at(14, 9.25), 1);
    driver_keys("shift+Up");
    WAIT_UNTIL(has_platform(2, PT_PLATFORM_ONE_WAY, (PtRect){5, 9.5, 9, 0.5}));
    enter_number("platform-w", "0");
    WAIT_UNTIL(driver_find_text("has no size"));
    driver_click_world(at(25, 15));
    driver_drag_world(at(11, 3), at(11, 3), 3);
    WAIT_UNTIL(get_design()->platforms->len == 4);
    driver_keys("ctrl+z ctrl+z ctrl+z ctrl+z");
    WAIT_UNTIL(has_platform(2, PT_PLATFORM_ONE_WAY, (PtRect){5, 3, 3, 0.5}) && finds_path());
    driver_close();
}

static void test_reason_follows_the_sliders(void)
{
    open_level(", {'x': 10, 'y': 4.2, 'w': 4, 'h': 1}", "");
    driver_keys("y");
    driver_click_world(at(9, 1));
    driver_click_world(at(10, 5.2));
    WAIT_UNTIL(says("reason", "Needs a jump of 4.2, has 3.5"));
    driver_click_text("Edit");
    GtkWidget *slider = driver_find("jump-height");
    const double width = gtk_widget_get_width(slider);
    driver_point_at(slider, 0.35 * width, gtk_widget_get_height(slider) / 2.0);
    driver_xdotool("mousedown 1");
    driver_point_at(slider, 0.6 * width, gtk_widget_get_height(slider) / 2.0);
    WAIT_UNTIL(says("reason", "Jump, "));
    driver_point_at(slider, 0.8 * width, gtk_widget_get_height(slider) / 2.0);
    driver_xdotool("mouseup 1");
    driver_keys("ctrl+z");
    WAIT_UNTIL(says("reason", "has 3.5"));
    g_assert_false(pt_history_can_undo(pt_editor_get_history(driver_editor())));

    enter_number("gravity-value", "-1");
    WAIT_UNTIL(driver_find_text("\"gravity\" must be positive"));
    /* Too many nodes to bake within a frame. */
    driver_click(driver_find("spacing-value"));
    driver_keys("ctrl+a");
    driver_type("0.0002");
    driver_keys("ctrl+s");
    WAIT_UNTIL(driver_find_text("Saved"));
    g_autofree char *saved = read_file(pt_editor_get_path(driver_editor()));
    assert_contains(saved, "\"spacing\": 0.0002");
    g_assert_cmpuint(pt_world_count_places(driver_document()->world), >, 150000);
    driver_click_world(at(25, 15));
    driver_keys("Escape");
    driver_keys("ctrl+z");
    WAIT_UNTIL(get_design()->spacing == 1);

    const PtColour plain = driver_get_colour(at(21, 17));
    driver_click_text("Buckets");
    driver_point_at_world(at(23, 12));
    WAIT_UNTIL(driver_get_colour(at(21, 11)) != plain);
    driver_close();
}

static const PtChaseFrame *look(void)
{
    const PtLevelView view = pt_editor_look_at_level(driver_editor());
    return pt_chase_look(view.chase, view.frame);
}

static const PtHunter *get_enemy(guint index)
{
    const PtLevelView view = pt_editor_look_at_level(driver_editor());
    return pt_chase_get_hunter(view.chase, view.frame, index);
}

/* The chaser's room has a one-way floor and no door, and a wall stands between it and the player.
 */
static void test_chase(void)
{
    open_level(", {'x': 18, 'y': 6.5, 'w': 6, 'h': 0.5, 'one_way': true}, {'x': 17, 'y': 6, 'w': "
               "1, 'h': 6}, {'x': 24, 'y': 6, 'w': 1, 'h': 6},"
               " {'x': 11, 'y': 1, 'w': 2, 'h': 2}, {'x': 2, 'y': 12, 'w': 5, 'h': 1}",
               ", 'enemies': [{'start': [21, 7]}, {'start': [4, 13], 'patrols': true}]");
    driver_keys("ctrl+4");
    driver_xdotool("keydown Right");
    WAIT_UNTIL(look()->player.position.x > 4);
    driver_xdotool("keyup Right keydown space");
    WAIT_UNTIL(look()->player.position.y > 2);
    driver_xdotool("keyup space");
    WAIT_UNTIL(get_enemy(0)->hunt == PT_HUNT_CAUGHT && says("tally", "Caught"));
    g_assert_cmpuint(get_enemy(0)->n_made[PT_MOTION_DROP], ==, 1);
    g_assert_cmpuint(get_enemy(0)->n_made[PT_MOTION_JUMP], >=, 1);
    g_assert_cmpfloat(get_enemy(1)->position.y, ==, 13);

    driver_xdotool("keydown r");
    WAIT_UNTIL(look()->n_catches == 0);
    driver_xdotool("keyup r");
    WAIT_UNTIL(!pt_editor_get_playback(driver_editor())->playing);
    driver_keys("Home");
    WAIT_UNTIL(look()->player.position.x == 2 && get_enemy(0)->position.y == 7);
    driver_keys("p");
    WAIT_UNTIL(look()->player.position.x > 4);

    driver_keys("c");
    driver_click_world(at(28, 1.5));
    WAIT_UNTIL(get_design()->enemies->len == 3 && driver_find_text("Chaser 2"));
    driver_close();
}

static void test_from_a_grid_to_a_game(void)
{
    g_autoptr(PtDocument) grid =
        make_grid("......../......##/......../########", "4", NULL, (PtCell){0, 0}, (PtCell){7, 0});
    g_autofree char *path = scratch_path("grid.pathtide");
    g_autofree char *exported = scratch_path("baked.json");
    g_assert_true(pt_document_save(grid, path, NULL, NULL));
    driver_open(path);
    driver_click_text("Map");
    driver_click_text("Turn into a Platformer");
    WAIT_UNTIL(pt_world_as_level(driver_document()->world) && finds_path());
    driver_click_text("Edit");
    driver_click_text("Export…");
    driver_choose_file(exported);
    WAIT_UNTIL(driver_find_text("Exported"));
    g_autofree char *text = read_file(exported);
    assert_contains(strstr(text, "\"path\""), "\"kind\": \"jump\"");
    driver_wait_for_window();
    driver_keys("ctrl+4 ctrl+z");
    WAIT_UNTIL(pt_world_as_grid(driver_document()->world) && finds_path() &&
               !driver_find("play-view"));
    driver_close();
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    driver_init();
    g_test_add_func("/level-window/editing", test_editing);
    g_test_add_func("/level-window/reason-follows-the-sliders", test_reason_follows_the_sliders);
    g_test_add_func("/level-window/chase", test_chase);
    g_test_add_func("/level-window/from-a-grid-to-a-game", test_from_a_grid_to_a_game);
    return g_test_run();
}
