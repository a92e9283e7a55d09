/* Drawing and watching a graph in the real window, with the mouse and the keyboard. */
#include "core/world/graph/layout.h"
#include "tests/support/driver.h"
#include "tests/support/worlds.h"

#include <glib/gstdio.h>

static const PtGraph *graph(void)
{
    return pt_world_as_graph(driver_document()->world);
}

static PtPoint node(const char *id)
{
    const PtPlace place = pt_graph_find_node(graph(), id);
    g_assert_cmpuint(place, !=, PT_NO_PLACE);
    return pt_graph_locate(graph(), place);
}

static PtPoint edge(guint index)
{
    return pt_graph_get_edge_point(graph(), index, 0.5);
}

static gboolean has_edges(const char *expected)
{
    g_autofree char *edges = get_edges(driver_document());
    return g_str_equal(edges, expected);
}

static gboolean shows(const char *path, const char *cost)
{
    return driver_find_text(path) && g_str_equal(driver_read("cost"), cost);
}

static void open_list(const char *text)
{
    g_autofree char *path = write_scratch("graph.csv", text);
    driver_open(path);
}

static void keep_text(GObject *clipboard, GAsyncResult *result, gpointer text)
{
    *(char **)text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
}

static void test_graph_from_the_slide(void)
{
    static const struct {
        PtPoint point;
        const char *name;
    } nodes[] = {{{2, 6}, "S"},  {{7, 2}, "A"},  {{7, 11}, "B"},
                 {{12, 2}, "C"}, {{12, 8}, "D"}, {{18, 6}, "G"}};
    static const char *const edges[] = {"SA2", "SB3", "SD5", "AC4", "BD4", "CD1", "CG2", "DG5"};
    driver_open(NULL);
    driver_keys("ctrl+n");
    driver_wait_for_dialog();
    driver_click_text("Kind");
    driver_click_text("Empty graph");
    driver_click_text("Create");
    WAIT_UNTIL(graph());
    driver_wait_for_window();

    for (gsize i = 0; i < G_N_ELEMENTS(nodes); i++) {
        driver_click_world(nodes[i].point);
        if (pt_graph_find_node(graph(), nodes[i].name) == PT_NO_PLACE) {
            driver_keys("Return");
            driver_type(nodes[i].name);
            driver_keys("Return");
        }
    }
    driver_keys("g o");
    for (gsize i = 0; i < G_N_ELEMENTS(edges); i++) {
        driver_drag_world(node((char[]){edges[i][0], '\0'}), node((char[]){edges[i][1], '\0'}), 1);
        driver_type(edges[i] + 2);
        driver_keys("Return");
    }
    WAIT_UNTIL(has_edges("S>A 2, S>B 3, S>D 5, A>C 4, B>D 4, C>D 1, C>G 2, D>G 5"));

    driver_click_text("Algorithm");
    driver_click_text("Breadth-first");
    WAIT_UNTIL(shows("S → D → G", "10"));
    driver_click_text("Algorithm");
    driver_click_text("Dijkstra");
    WAIT_UNTIL(shows("S → A → C → G", "8"));

    driver_click_text("Copy Path");
    g_autofree char *copied = NULL;
    gdk_clipboard_read_text_async(gtk_widget_get_clipboard(GTK_WIDGET(driver_window())), NULL,
                                  keep_text, &copied);
    WAIT_UNTIL(g_strcmp0(copied, "S, A, C, G") == 0);

    driver_keys("Home Right Right");
    WAIT_UNTIL(strstr(driver_read("explanation"), "Took A"));
    const PtPlayback *playback = pt_editor_get_playback(driver_editor());
    driver_keys("End Left space");
    WAIT_UNTIL(playback->path_hidden > 0 && playback->path_hidden < 1);
    WAIT_UNTIL(!playback->playing && playback->path_hidden == 0);
    driver_close();
}

static void test_editing(void)
{
    open_list("S,A,2\nA,G,3\n");
    g_assert_false(pt_graph_needs_layout(graph()));
    g_assert_false(pt_history_is_modified(pt_editor_get_history(driver_editor())));

    driver_point_at_world(node("A"));
    driver_xdotool("click --repeat 2 --delay 30 1");
    driver_keys("G Return");
    WAIT_UNTIL(strstr(driver_read("problem"), "already named \"G\""));
    driver_keys("BackSpace M Tab 9 Return");
    WAIT_UNTIL(
        strstr(driver_read("verdict"), "The estimate at M is 9, but the goal is only 3 away"));

    driver_click_text("Move");
    driver_drag_world(node("M"), (PtPoint){node("M").x + 1.1, node("M").y - 2.1}, 1);
    g_assert_cmpfloat(fmod(node("M").x, 0.5), ==, 0);
    const PtRect all = pt_world_get_bounds(driver_document()->world);
    driver_drag_world((PtPoint){all.x + 1, all.y + 1.5},
                      (PtPoint){all.x + all.width - 1, all.y + all.height - 1.5}, 1);
    driver_keys("ctrl+c ctrl+v");
    WAIT_UNTIL(has_edges("S-M 2, M-G 3, A-B 2, B-C 3"));
    driver_keys("Delete");
    WAIT_UNTIL(has_edges("S-M 2, M-G 3"));

    driver_click_text("Block");
    driver_click_world(node("M"));
    WAIT_UNTIL(strstr(driver_read("explanation"), "No path"));
    driver_keys("ctrl+z");
    driver_drag_world(edge(1), edge(1), 3);
    WAIT_UNTIL(has_edges("S-M 2"));

    const PtCamera *camera = &pt_editor_get_display(driver_editor())->camera;
    const PtBadge goal = pt_scene_get_badge(camera, driver_document()->world,
                                            pt_graph_find_node(graph(), "G"), TRUE);
    driver_drag_world(pt_camera_to_world(camera, goal.centre), node("M"), 1);
    WAIT_UNTIL(shows("S → M", "2"));
    driver_close();
}

static void test_building(void)
{
    open_list("K,S,1\nS,A,1\nA,B,1\nB,C,1\nC,D,1\nD,G,1\n");
    static const char *const tools[] = {"Door", "Stairs", "Ladder", "Breakable", "Lock"};
    for (guint i = 0; i < G_N_ELEMENTS(tools); i++) {
        driver_click_text(tools[i]);
        driver_click_world(edge(i + 1));
    }
    WAIT_UNTIL(strstr(driver_read("explanation"), "No path"));
    driver_keys("k");
    driver_click_world(node("K"));
    WAIT_UNTIL(shows("S → K [take key] → S → A [open] → B [stairs ", "12") &&
               driver_find_text("C [climb] → D [break] → G [unlock]"));
    driver_close();
}

static void test_paste_and_convert(void)
{
    driver_open(NULL);
    driver_click_text("Map");
    driver_click_text("Turn into a Graph");
    WAIT_UNTIL(graph() && shows("3,7 → ", "25"));

    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(driver_window())),
                           "from;to;length;toll\nS;A;1,5;9\nA;G;1;9\nS;G;4;1\n");
    driver_keys("ctrl+v");
    WAIT_UNTIL(shows("S → A → G", "2.5") && !pt_graph_needs_layout(graph()));
    driver_click_text("Edit");
    driver_click_text("Costs from");
    driver_click_text("toll");
    WAIT_UNTIL(shows("S → G", "1"));

    g_autofree char *exported = scratch_path("out.dot");
    driver_keys("F10");
    driver_click_text("Export as DOT…");
    driver_choose_file(exported);
    WAIT_UNTIL(driver_find_text("Exported"));
    g_autoptr(PtDocument) reread = pt_document_open(exported, NULL, NULL, NULL, NULL);
    g_autofree char *edges = get_edges(reread);
    g_assert_true(has_edges(edges));
    driver_wait_for_window();
    driver_keys("ctrl+z ctrl+z ctrl+z");
    WAIT_UNTIL(!graph() && driver_find_text("Grid 22 × 15"));
    driver_close();
}

static void test_background_picture(void)
{
    g_autofree char *path = scratch_path("plan.png");
    g_autoptr(GdkPixbuf) plan = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, 40, 30);
    gdk_pixbuf_fill(plan, 0x0000FFFF);
    g_assert_true(gdk_pixbuf_save(plan, path, "png", NULL, NULL));
    open_list("S,G,1\n");
    const PtPoint centre = pt_editor_get_display(driver_editor())->camera.centre;
    const PtPoint bare = {floor(centre.x) + 4.5, floor(centre.y) + 4.5};
    const PtColour floor_colour = driver_get_colour(bare);
    driver_click_text("Map");
    driver_click_text("Background Picture…");
    driver_choose_file(path);
    WAIT_UNTIL((driver_get_colour(bare) >> 16) < (floor_colour >> 16) - 50);
    driver_wait_for_window();
    driver_keys("ctrl+z");
    WAIT_UNTIL(driver_get_colour(bare) == floor_colour);
    driver_close();
}

static void test_layout_can_be_cancelled(void)
{
    g_autoptr(GString) list = g_string_new(NULL);
    for (int i = 0; i < 40000; i++)
        g_string_append_printf(list, "n%d n%d\n", i / 2, (i * 7919 + 1) % 20011);
    g_autofree char *path = write_scratch("large.txt", list->str);
    /* A Graphviz that cannot finish before the click, however slow the window is. */
    g_autofree char *program = write_scratch("bin/dot", "#!/bin/sh\nexec sleep 600\n");
    g_autofree char *folder = g_path_get_dirname(program);
    g_autofree char *programs = g_strconcat(folder, ":", g_getenv("PATH"), NULL);
    g_assert_cmpint(g_chmod(program, 0700), ==, 0);
    g_setenv("PATH", programs, TRUE);
    g_autofree char *uri = g_filename_to_uri(path, NULL, NULL);
    driver_open(NULL);
    gtk_widget_activate_action(GTK_WIDGET(driver_window()), "win.open-uri", "s", uri);
    WAIT_UNTIL(graph() && strstr(driver_read("activity"), "Laying out") &&
               strstr(driver_read("explanation"), "Found"));
    /* The bar may have only just come back, with its button not yet in place. */
    driver_wait_for_frame();
    driver_click_text("Cancel");
    WAIT_UNTIL(!driver_find("activity"));
    g_assert_true(pt_graph_needs_layout(graph()));
    driver_close();
}

static void test_paste_during_a_stroke(void)
{
    driver_open(NULL);
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(driver_window())), "A B 1\nB C 2\n");
    driver_point_at_world((PtPoint){1.5, 1.5});
    driver_xdotool("mousedown 1");
    WAIT_UNTIL(pt_editor_is_in_stroke(driver_editor()));
    driver_keys("ctrl+v");
    WAIT_UNTIL(pt_world_as_graph(driver_document()->world));
    driver_xdotool("mousemove_relative 60 40 sleep 0.05 mouseup 1");
    driver_settle();
    g_assert_cmpuint(graph()->nodes->len, ==, 3);
    driver_close();
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    driver_init();
    g_test_add_func("/graph-window/graph-from-the-slide", test_graph_from_the_slide);
    g_test_add_func("/graph-window/editing", test_editing);
    g_test_add_func("/graph-window/building", test_building);
    g_test_add_func("/graph-window/paste-and-convert", test_paste_and_convert);
    g_test_add_func("/graph-window/background-picture", test_background_picture);
    g_test_add_func("/graph-window/paste-during-a-stroke", test_paste_during_a_stroke);
    g_test_add_func("/graph-window/layout-can-be-cancelled", test_layout_can_be_cancelled);

    return g_test_run();
}
