#include "tests/support/driver.h"
#include "tests/support/worlds.h"

static gboolean summary_is(const char *text)
{
    return g_str_equal(driver_read("summary"), text);
}

static void test_find_and_mend(void)
{
    g_autoptr(PtDocument) made = make_grid("....#..../....#..../....#..../#########/..#######", "4",
                                           NULL, (PtCell){0, 1}, (PtCell){8, 1});
    g_autofree char *json = write_json(made);
    g_autofree char *path = write_scratch("rooms.pathtide", json);
    driver_open(path);
    driver_keys("End");
    driver_click_text("Find Out Why");
    WAIT_UNTIL(summary_is("1 error, 1 warning"));
    g_assert_cmphex(driver_get_colour((PtPoint){2.5, 0.5}), !=,
                    driver_get_colour((PtPoint){6.5, 0.5}));

    driver_click_text("Apply");
    WAIT_UNTIL(summary_is("1 warning") && driver_find_text("Every route to the goal passes"));
    g_assert_cmphex(driver_get_colour((PtPoint){1.5, 2.5}), ==,
                    driver_get_colour((PtPoint){7.5, 2.5}));
    driver_click_text("Add");
    driver_click_text("0,1 reaches 8,1 within 8");
    WAIT_UNTIL(driver_document()->checks.expectations->len == 1);
    driver_settle();
    driver_click_text("Dismiss");
    WAIT_UNTIL(summary_is("Nothing wrong") && driver_find_text("Restore 1 Dismissed"));

    driver_click_world((PtPoint){4.5, 1.5});
    WAIT_UNTIL(summary_is("2 errors"));
    driver_settle();
    driver_click(driver_find_text("The goal cannot be reached"));
    WAIT_UNTIL(!pt_editor_get_display(driver_editor())->fitted);
    g_assert_cmpfloat_with_epsilon(pt_editor_get_display(driver_editor())->camera.centre.x, 4.5,
                                   0.1);
    driver_keys("ctrl+z ctrl+z ctrl+z ctrl+z");
    WAIT_UNTIL(summary_is("1 error, 1 warning"));
    driver_close();
}

static void test_choose_walls(void)
{
    g_autofree char *path = write_scratch(
        "hedge.tmx",
        "<map orientation='orthogonal' width='3' height='2' tilewidth='8' tileheight='8'>"
        "<layer name='Collision' width='3' height='2'><data "
        "encoding='csv'>0,1,0,0,0,0</data></layer>"
        "<layer name='H&lt;edge' width='3' height='2'><data "
        "encoding='csv'>0,0,0,0,1,0</data></layer></map>");
    driver_open(path);
    WAIT_UNTIL(driver_find_text("H<edge"));
    driver_click_text("H<edge");
    WAIT_UNTIL(driver_find_text("1 cell · guessed"));
    driver_click(driver_find("role"));
    driver_click_text("Door");
    WAIT_UNTIL(pt_grid_get_terrain(pt_world_as_grid(driver_document()->world), 4)->door);
    driver_keys("ctrl+z");
    WAIT_UNTIL(pt_world_as_grid(driver_document()->world)->cells[4] == PT_TERRAIN_FLOOR &&
               driver_find_text("Ignored"));

    driver_click_text("Wall");
    driver_click_world((PtPoint){1.5, 1.5});
    driver_keys("ctrl+d");
    driver_click_text("As It Ships");
    WAIT_UNTIL(driver_find_text("As it ships · Grid"));
    driver_click_text("With My Edits");
    WAIT_UNTIL(driver_find_text("With my edits · Grid"));
    driver_close();
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    driver_init();
    g_test_add_func("/diagnose/find-and-mend", test_find_and_mend);
    g_test_add_func("/diagnose/choose-walls", test_choose_walls);
    return g_test_run();
}
