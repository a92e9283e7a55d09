/* A menu opens beside its row, wherever the inspector has been scrolled to. The window fills the
 * screen, so that a row out of sight is off the screen, where GTK would raise a critical. */
#include "tests/support/driver.h"
#include "tests/support/worlds.h"
#include "ui/editor/actions.h"

#define SLIVER 10 /* pixels */

static GtkWidget *get_scroller(GtkWidget *row)
{
    return gtk_widget_get_ancestor(row, GTK_TYPE_SCROLLED_WINDOW);
}

static GtkAdjustment *get_scroll(GtkWidget *row)
{
    return gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(get_scroller(row)));
}

static graphene_rect_t locate(GtkWidget *row)
{
    graphene_rect_t box;
    g_assert_true(gtk_widget_compute_bounds(row, get_scroller(row), &box));
    return box;
}

static gboolean is_in_sight(GtkWidget *row)
{
    const graphene_rect_t box = locate(row);
    return box.origin.y >= 0 &&
           box.origin.y + box.size.height <= (float)gtk_widget_get_height(get_scroller(row));
}

static gboolean is_open(GtkWidget *row)
{
    return gtk_widget_has_css_class(row, "has-open-popup");
}

/* As a panel that appears would. */
static void add_panel(GtkWidget *row, int height, gboolean above)
{
    GtkWidget *page =
        gtk_viewport_get_child(GTK_VIEWPORT(gtk_widget_get_ancestor(row, GTK_TYPE_VIEWPORT)));
    (above ? gtk_box_prepend : gtk_box_append)(
        GTK_BOX(page), g_object_new(GTK_TYPE_LABEL, "height-request", height, NULL));
    driver_wait_for_frame();
}

static GtkWidget *open_on_row(void)
{
    driver_open(NULL);
    gtk_window_fullscreen(driver_window());
    WAIT_UNTIL(gtk_window_is_fullscreen(driver_window()));
    driver_keys("Home");
    driver_click_text("Search Settings");
    driver_settle();
    return driver_find("heuristic");
}

static void test_click_on_a_sliver(void)
{
    GtkWidget *row = open_on_row();
    const int height = gtk_widget_get_height(get_scroller(row));
    add_panel(row, height, TRUE);
    gtk_adjustment_set_value(get_scroll(row), locate(row).origin.y - (double)height + SLIVER);
    driver_wait_for_frame();
    g_assert_false(is_in_sight(row));
    driver_point_at(row, 40, SLIVER / 2.0);
    driver_xdotool("mousedown 1");
    WAIT_UNTIL(is_in_sight(row));
    driver_xdotool("mouseup 1");
    WAIT_UNTIL(is_open(row) && is_in_sight(row));
    driver_keys("Escape");
    driver_close();
}

static void test_enter_after_scrolling_away(void)
{
    GtkWidget *row = open_on_row();
    driver_click(row);
    WAIT_UNTIL(is_open(row));
    driver_keys("Escape");
    WAIT_UNTIL(!is_open(row));
    add_panel(row, 3000, TRUE);
    gtk_adjustment_set_value(get_scroll(row), 0);
    driver_wait_for_frame();
    driver_keys("space");
    WAIT_UNTIL(pt_editor_get_playback(driver_editor())->playing);
    driver_keys("Home");
    g_assert_false(is_in_sight(row));
    driver_keys("Return");
    WAIT_UNTIL(is_open(row) && is_in_sight(row));
    driver_keys("Escape");
    driver_close();
}

static void test_row_moves_under_its_menu(void)
{
    GtkWidget *row = open_on_row();
    driver_click(row);
    WAIT_UNTIL(is_open(row));
    add_panel(row, 30, TRUE);
    add_panel(row, 3000, FALSE);
    g_assert_true(is_open(row));
    add_panel(row, 3000, TRUE);
    g_assert_false(is_open(row));
    driver_close();
}

static void test_field_scrolled_away(void)
{
    open_on_row();
    driver_keys("t");
    WAIT_UNTIL(driver_find("GtkText"));
    GtkWidget *field = driver_find("GtkText");
    driver_click(field);
    add_panel(field, 3000, TRUE);
    g_assert_false(is_in_sight(field));
    driver_keys("shift+F10");
    WAIT_UNTIL(driver_find_text("Select All") && is_in_sight(field));
    driver_keys("Escape");
    driver_close();
}

/* Both keys arrive within one frame. */
static void test_enter_on_a_row_just_hidden(void)
{
    open_on_row();
    driver_keys("ctrl+3");
    driver_click_world((PtPoint){1.5, 1.5});
    driver_click_text("More settings");
    GtkWidget *fold = gtk_window_get_focus(driver_window());
    g_assert_true(ADW_IS_ACTION_ROW(fold));
    g_assert_true(
        g_spawn_command_line_sync("xdotool key --delay 0 ctrl+d Return", NULL, NULL, NULL, NULL));
    WAIT_UNTIL(!gtk_widget_get_mapped(fold));
    driver_keys("ctrl+3");
    WAIT_UNTIL(gtk_widget_get_mapped(fold) && driver_find("arrival"));
    driver_close();
}

/* A button acts a moment after Enter, by when its panel may be gone. */
static void test_button_hides_before_its_menu_opens(void)
{
    open_on_row();
    GtkWidget *button = driver_find("map-menu");
    gtk_widget_set_visible(button, FALSE);
    gtk_menu_button_popup(GTK_MENU_BUTTON(button));
    driver_wait_for_frame();
    driver_keys("space");
    WAIT_UNTIL(pt_editor_get_playback(driver_editor())->playing);
    driver_close();
}

static gboolean has_tooltip(GtkWidget *widget)
{
    g_autoptr(GtkTooltip) tooltip = g_object_new(GTK_TYPE_TOOLTIP, NULL);
    gboolean is_shown = FALSE;
    g_signal_emit_by_name(widget, "query-tooltip", 1, 1, FALSE, tooltip, &is_shown);
    return is_shown;
}

static void test_no_tooltip_over_a_menu(void)
{
    GtkWidget *row = open_on_row();
    g_assert_true(has_tooltip(row));
    driver_click(row);
    WAIT_UNTIL(is_open(row));
    g_assert_false(has_tooltip(row));
    driver_keys("Escape");
    driver_close();
}

/* GTK's own viewport would follow the focus from item to item. */
static void test_a_long_menu_holds_still(void)
{
    g_autofree char *path = write_scratch(
        "hedge.tmx",
        "<map orientation='orthogonal' width='3' height='1' tilewidth='8' tileheight='8'>"
        "<layer name='Collision' width='3' height='1'><data encoding='csv'>0,0,1</data></layer>"
        "<layer name='Hedge' width='3' height='1'><data encoding='csv'>0,1,0</data></layer></map>");
    driver_open(path);
    WAIT_UNTIL(driver_find_text("Hedge"));
    driver_click_text("Hedge");
    WAIT_UNTIL(driver_find_text("1 cell · guessed"));
    driver_settle();
    GtkWidget *button = driver_find("role");
    add_panel(button,
              gtk_widget_get_height(get_scroller(button)) - (int)locate(button).origin.y - 80,
              TRUE);
    add_panel(button, 600, FALSE);
    g_assert_true(is_in_sight(button));
    const double scroll = gtk_adjustment_get_value(get_scroll(button));
    driver_click(button);
    driver_settle();
    WAIT_UNTIL(driver_find_text("Other…"));
    driver_keys("Down Down Down Down Down Down Down Down Down Down Down");
    driver_settle();
    g_assert_nonnull(driver_find_text("Other…"));
    g_assert_cmpfloat(gtk_adjustment_get_value(get_scroll(button)), ==, scroll);
    driver_keys("Escape");
    driver_close();
}

static void assert_inspector_is_narrow(const char *example, const char *action, const char *target)
{
    pt_editor_activate(driver_editor(), action, target);
    driver_settle();
    GtkWidget *inspector = driver_find("inspector");
    int least = 0;
    if (inspector)
        gtk_widget_measure(gtk_widget_get_parent(inspector), GTK_ORIENTATION_HORIZONTAL, -1, &least,
                           NULL, NULL, NULL);
    if (least > PT_NARROWEST_INSPECTOR)
        g_test_fail_printf("%s needs %d pixels after %s %s", example, least, action,
                           target ? target : "");
}

/* A panel that needed more would shift the map under the pointer as it came and went. */
static void test_no_panel_widens_the_inspector(void)
{
    static const char *const examples[] = {"forest-detour", "house", "rooftops", "narrow-bridge"};
    static const char *const steps[][2] = {{"view", "search"},
                                           {"last"},
                                           {"table"},
                                           {"audit"},
                                           {"section", "search"},
                                           {"section", "character"},
                                           {"section", "drawing"},
                                           {"tool", "terrain"},
                                           {"tool", "move"},
                                           {"predict"},
                                           {"view", "compare"},
                                           {"details"},
                                           {"view", "diagnose"},
                                           {"view", "agents"},
                                           {"section", "crowd"},
                                           {"section", "agent"},
                                           {"mode", "studio"}};
    for (gsize i = 0; i < G_N_ELEMENTS(examples); i++) {
        driver_open(NULL);
        gtk_window_set_default_size(driver_window(), 1024, 640);
        WAIT_UNTIL(gtk_widget_has_css_class(GTK_WIDGET(driver_window()), "compact"));
        assert_inspector_is_narrow(examples[i], "open-example", examples[i]);
        for (gsize k = 0; k < G_N_ELEMENTS(steps); k++)
            assert_inspector_is_narrow(examples[i], steps[k][0], steps[k][1]);
        driver_close();
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    driver_init();
    g_test_add_func("/menus/click-on-a-sliver", test_click_on_a_sliver);
    g_test_add_func("/menus/enter-after-scrolling-away", test_enter_after_scrolling_away);
    g_test_add_func("/menus/field-scrolled-away", test_field_scrolled_away);
    g_test_add_func("/menus/enter-on-a-row-just-hidden", test_enter_on_a_row_just_hidden);
    g_test_add_func("/menus/row-moves-under-its-menu", test_row_moves_under_its_menu);
    g_test_add_func("/menus/button-hides-before-its-menu-opens",
                    test_button_hides_before_its_menu_opens);
    g_test_add_func("/menus/no-tooltip-over-a-menu", test_no_tooltip_over_a_menu);
    g_test_add_func("/menus/a-long-menu-holds-still", test_a_long_menu_holds_still);
    g_test_add_func("/menus/no-panel-widens-the-inspector", test_no_panel_widens_the_inspector);
    return g_test_run();
}
