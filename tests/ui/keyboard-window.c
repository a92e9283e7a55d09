/* Tab leads to every control, in every view and every section of the inspector. */
#include "tests/support/driver.h"
#include "ui/editor/actions.h"
#include "ui/editor/library.h"
#include "ui/gtk/canvas/widgets.h"
#include "ui/gtk/common/panel.h"

#define MOST_STOPS 200

static gboolean is_control(GtkWidget *widget)
{
    return GTK_IS_BUTTON(widget) || GTK_IS_MENU_BUTTON(widget) || GTK_IS_SWITCH(widget) ||
           GTK_IS_SPIN_BUTTON(widget) || GTK_IS_ENTRY(widget) || GTK_IS_CHECK_BUTTON(widget) ||
           GTK_IS_DROP_DOWN(widget) || ADW_IS_COMBO_ROW(widget) || PT_IS_CANVAS(widget) ||
           /* The arrow keys move the scrubber from anywhere. */
           (GTK_IS_SCALE(widget) && !g_str_equal(gtk_widget_get_name(widget), "scrubber"));
}

static void list_controls(GtkWidget *widget, GPtrArray *controls)
{
    if (!gtk_widget_get_mapped(widget) || !gtk_widget_is_sensitive(widget) ||
        GTK_IS_WINDOW_CONTROLS(widget))
        return;
    if (is_control(widget))
        g_ptr_array_add(controls, widget);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !is_control(widget);
         child = gtk_widget_get_next_sibling(child))
        list_controls(child, controls);
}

static void note_focus(GtkWindow *window, GParamSpec *property, GHashTable *reached)
{
    for (GtkWidget *widget = gtk_window_get_focus(window); widget;
         widget = gtk_widget_get_parent(widget))
        g_hash_table_add(reached, widget);
}

static void assert_tab_reaches_all(const char *where)
{
    g_autoptr(GPtrArray) controls = g_ptr_array_new();
    g_autoptr(GHashTable) reached = g_hash_table_new(NULL, NULL);
    driver_settle();
    list_controls(GTK_WIDGET(driver_window()), controls);
    g_assert_cmpuint(controls->len, >, 10);
    const gulong handler =
        g_signal_connect(driver_window(), "notify::focus-widget", G_CALLBACK(note_focus), reached);
    for (guint before = G_MAXUINT, n = 0; g_hash_table_size(reached) != before && n < MOST_STOPS;
         n += 20) {
        before = g_hash_table_size(reached);
        driver_xdotool("key --repeat 20 --delay 2 Tab");
    }
    g_signal_handler_disconnect(driver_window(), handler);
    for (guint i = 0; i < controls->len; i++) {
        GtkWidget *control = g_ptr_array_index(controls, i);
        const GtkWidget *panel = gtk_widget_get_ancestor(control, PT_TYPE_PANEL);
        if (!g_hash_table_contains(reached, control))
            g_test_fail_printf("%s: Tab misses %s in %s", where, gtk_widget_get_name(control),
                               panel ? G_OBJECT_TYPE_NAME(panel) : "the window");
    }
    gtk_widget_activate_action(GTK_WIDGET(driver_window()), "win.focus-canvas", NULL);
}

/* Each is keys to press, and then the section to unfold, if any. */
static void tour(const char *example, const char *const *stops)
{
    g_autofree char *path = g_test_build_filename(G_TEST_DIST, "..", "resources", example, NULL);
    driver_open(path);
    for (; *stops; stops += 2) {
        g_autofree char *where = g_strjoin(", ", example, stops[0], stops[1], NULL);
        driver_keys(stops[0]);
        pt_editor_activate(driver_editor(), "section", *stops[1] ? stops[1] : "none");
        assert_tab_reaches_all(where);
    }
    driver_close();
}

static void test_tab_reaches_all(void)
{
    tour("examples/forest-detour.pathtide",
         (const char *const[]){"End t", "search", "w ctrl+2", "", "ctrl+d", "",
                               "ctrl+1 ctrl+b ctrl+5", "", NULL});
    tour("examples/romania.pathtide", (const char *const[]){"ctrl+shift+a k", "drawing", NULL});
    tour("examples/tower-defence.pathtide", (const char *const[]){"Home", "crowd", NULL});
    tour("examples/rooftops.pathtide", (const char *const[]){"bracketright", "character", NULL});
    tour("examples/cellar.tmx", (const char *const[]){"End ctrl+2 ctrl+1", "source", NULL});
    tour("lessons/costs.pathtide", (const char *const[]){"End", "", NULL});
}

/* GTK only greys out a control whose action does not exist. */
static void test_every_named_action_exists(void)
{
    g_auto(GStrv) names = g_resources_enumerate_children(PT_RESOURCES "/ui", 0, NULL);
    g_autoptr(GRegex) pattern = g_regex_new(">win\\.([a-z-]+)<", 0, 0, NULL);
    guint count = 0;
    driver_open(NULL);
    for (gsize i = 0; names[i]; i++) {
        g_autofree char *path = g_strconcat(PT_RESOURCES "/ui/", names[i], NULL);
        g_autoptr(GBytes) text = g_resources_lookup_data(path, 0, NULL);
        g_autoptr(GMatchInfo) match = NULL;
        for (g_regex_match(pattern, g_bytes_get_data(text, NULL), 0, &match);
             g_match_info_matches(match); g_match_info_next(match, NULL), count++) {
            g_autofree char *action = g_match_info_fetch(match, 1);
            if (!g_action_group_has_action(G_ACTION_GROUP(driver_window()), action))
                g_test_fail_printf("%s names %s", names[i], action);
        }
    }
    g_assert_cmpuint(count, >, 40);
    driver_close();
}

static void test_space_presses_what_tab_led_to(void)
{
    driver_open(NULL);
    for (int i = 0; i < MOST_STOPS && gtk_window_get_focus(driver_window()) != driver_find("table");
         i++)
        driver_keys("Tab");
    const PtPlayback *playback = pt_editor_get_playback(driver_editor());
    driver_keys("Home space");
    WAIT_UNTIL(pt_editor_get_display(driver_editor())->with_table);
    g_assert_false(playback->playing);
    driver_click(driver_find("table"));
    driver_keys("space");
    WAIT_UNTIL(playback->playing);
    driver_close();
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    driver_init();
    g_test_add_func("/keyboard/space-presses-what-tab-led-to", test_space_presses_what_tab_led_to);
    g_test_add_func("/keyboard/tab-reaches-all", test_tab_reaches_all);
    g_test_add_func("/keyboard/every-named-action-exists", test_every_named_action_exists);
    return g_test_run();
}
