/* Placing and watching agents, in the real window. */
#include "tests/support/crowds.h"
#include "tests/support/driver.h"
#include "ui/editor/agents.h"

static PtPoint cell(int x, int y)
{
    return pt_grid_get_centre(pt_world_as_grid(driver_document()->world), (PtCell){x, y});
}

static gboolean says(const char *name, const char *words)
{
    return strstr(driver_read(name), words) != NULL;
}

static PtCrowdMoment look(void)
{
    return pt_editor_look_at_agents(driver_editor());
}

static gboolean stands_at(guint agent, int x, int y)
{
    const PtCrowdMoment moment = look();
    const PtStance *stance = moment.run && agent < moment.run->agents->len
                                 ? pt_crowd_run_look(moment.run, agent, (guint32)moment.time)
                                 : NULL;
    return stance && stance->place == (PtPlace)y * 8 + x;
}

static void open_yard(const char *rest)
{
    g_autoptr(PtDocument) document = make_crowd("......../......../.######./........", rest);
    g_autofree char *text = write_json(document);
    g_autofree char *path = write_scratch("yard.pathtide", text);
    driver_open(path);
}

static void test_place_and_arrive(void)
{
    open_yard("'start': [0, 3], 'goal': [7, 3]");
    driver_keys("ctrl+3 a");
    driver_drag_world(cell(0, 0), cell(7, 0), 1);
    driver_drag_world(cell(6, 1), cell(1, 1), 1);
    driver_click_text("Explain");
    WAIT_UNTIL(says("outcome", "Both arrive by tick 7, for a sum of costs of 12"));
    g_assert_true(stands_at(0, 0, 0));
    driver_keys("space");
    WAIT_UNTIL(stands_at(0, 7, 0) && stands_at(1, 1, 1) && says("mood", "Arrived"));
    driver_keys("Home Right Right");
    WAIT_UNTIL(stands_at(0, 2, 0) && stands_at(1, 4, 1));

    driver_keys("Home");
    driver_drag_world(cell(7, 0), cell(3, 0), 1);
    WAIT_UNTIL(says("outcome", "sum of costs of 8"));
    driver_keys("ctrl+z ctrl+z");
    WAIT_UNTIL(says("outcome", "Agent 1 arrives by tick 7"));
    driver_close();
}

static void test_edit_on_the_timeline(void)
{
    open_yard("'agents': [{'name': '<Orc>', 'start': [0, 3], 'goal': [6, 3]}], 'crowd': {'policy': "
              "'replan'}");
    driver_keys("Home Right Right w");
    WAIT_UNTIL(stands_at(0, 2, 3));
    driver_click_world(cell(4, 3));
    WAIT_UNTIL(says("outcome", "<Orc> arrives by tick 16"));
    g_assert_false(pt_world_is_blocked(driver_document()->world, 3 * 8 + 4));
    driver_keys("Right");
    WAIT_UNTIL(stands_at(0, 1, 3) &&
               pt_world_is_blocked(pt_editor_get_shown(driver_editor())->world, 3 * 8 + 4));
    driver_keys("Home Right");
    WAIT_UNTIL(stands_at(0, 1, 3) &&
               !pt_world_is_blocked(pt_editor_get_shown(driver_editor())->world, 3 * 8 + 4));

    driver_click_world(cell(1, 3));
    WAIT_UNTIL(says("agent-name", "<Orc>"));
    WAIT_UNTIL(driver_find_text("Map changed"));
    driver_click(driver_find_text("Map changed"));
    WAIT_UNTIL(says("replan", "It takes a path of 14 moves"));
    driver_keys("End");
    WAIT_UNTIL(says("cost", "14"));
    driver_click_text("Back to the Agents");
    WAIT_UNTIL(says("outcome", "tick 16"));
    driver_close();
}

static void test_incidents_and_comparison(void)
{
    g_autoptr(PtDocument) document = open_example("tower-defence.pathtide");
    g_autofree char *path = scratch_path("towers.pathtide");
    g_assert_true(pt_document_save(document, path, NULL, NULL));
    driver_open(path);
    driver_keys("Home");
    WAIT_UNTIL(driver_find_text("Choke point: "));
    driver_click(driver_find_text("Choke point: "));
    WAIT_UNTIL(says("mood", "Blocked") && says("agent-state", "waits for"));
    driver_click_text("Compare Policies");
    WAIT_UNTIL(says("arrived-2", "12 of 12"));
    driver_close();
}

static void test_scatter_and_plan(void)
{
    g_autofree char *path = write_scratch("plan.txt", "0:(0,0),(1,0),\n1:(1,0),(0,0),\n");
    open_yard("'start': [0, 3], 'goal': [7, 3]");
    driver_keys("ctrl+3");
    gtk_widget_activate_action(GTK_WIDGET(driver_window()), "win.play-plan", NULL);
    driver_choose_file(path);
    WAIT_UNTIL(says("outcome", "pass through each other"));
    driver_wait_for_window();
    driver_click_text("Close the Plan");
    driver_click_text("Edit");
    driver_click_text("Scatter");
    WAIT_UNTIL(driver_document()->crowd->members->len > 1 &&
               look().run->outcome == PT_CROWD_SOLVED);
    driver_click_text("Remove All");
    WAIT_UNTIL(driver_document()->crowd->members->len == 0);
    driver_close();
}

static void test_scattered_enemies_chase_the_player(void)
{
    g_autofree char *path =
        g_test_build_filename(G_TEST_DIST, "..", "resources", "examples", "cellar.tmx", NULL);
    driver_open(path);
    driver_keys("ctrl+3");
    driver_click_text("Edit");
    driver_click_text("Scatter");
    WAIT_UNTIL(driver_document()->crowd->members->len > 1 &&
               look().run->outcome == PT_CROWD_SOLVED);
    g_assert_true(pt_crowd_only_chases(driver_document()->crowd));
    g_assert_cmpuint(driver_document()->crowd->target, ==, driver_document()->start);
    driver_close();
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    driver_init();
    g_test_add_func("/agents-window/place-and-arrive", test_place_and_arrive);
    g_test_add_func("/agents-window/edit-on-the-timeline", test_edit_on_the_timeline);
    g_test_add_func("/agents-window/incidents-and-comparison", test_incidents_and_comparison);
    g_test_add_func("/agents-window/scatter-and-plan", test_scatter_and_plan);
    g_test_add_func("/agents-window/scattered-enemies-chase-the-player",
                    test_scattered_enemies_chase_the_player);
    return g_test_run();
}
