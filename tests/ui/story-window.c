#include "core/story/timeline.h"
#include "tests/support/driver.h"
#include "tests/support/pictures.h"
#include "tests/support/worlds.h"
#include "ui/editor/story.h"

static void open_copy(const char *example)
{
    g_autoptr(PtDocument) document = open_example(example);
    pt_document_suggest_endpoints(document);
    g_autofree char *json = write_json(document);
    g_autofree char *path = write_scratch("in.pathtide", json);
    driver_open(path);
}

static const PtStoryState *story(void)
{
    return pt_editor_get_story(driver_editor());
}

static const PtStoryboard *storyboard(void)
{
    return &driver_document()->storyboard;
}

static guint32 get_step(void)
{
    return pt_playback_get_step(pt_editor_get_playback(driver_editor()));
}

static const PtClipTimeline *wait_for_timeline(void)
{
    WAIT_UNTIL(pt_clip_loader_get_current(&story()->loader));
    driver_settle();
    return story()->loader.assets->timeline;
}

static void assert_still_equals_canvas(const char *flags)
{
    driver_xdotool("mousemove 1 1");
    g_autoptr(GdkPixbuf) canvas = driver_photograph(driver_find("canvas"));
    g_free(run_shell(0,
                     "\"$PATHTIDE_CLI\" render in.pathtide -o still.png --show none --scale 1 "
                     "--size %dx%d --labels simple --step %u %s",
                     gdk_pixbuf_get_width(canvas), gdk_pixbuf_get_height(canvas), get_step(),
                     flags));
    g_autoptr(GdkPixbuf) still = load_picture("still.png");
    g_assert_cmpfloat(measure_difference(canvas, still, 0), ==, 0);
}

static void test_a_still_equals_the_canvas(void)
{
    open_copy("forest-detour.pathtide");
    driver_keys("Home Right Right Right Right");
    WAIT_UNTIL(get_step() == 4);
    assert_still_equals_canvas("");
    driver_keys("ctrl+d");
    assert_still_equals_canvas("--view diagnose");
    driver_close();
}

static void add_cue(const char *title)
{
    const guint before = storyboard()->cues->len;
    driver_click(driver_find("add-cue"));
    driver_click_text(title);
    WAIT_UNTIL(storyboard()->cues->len > before);
    wait_for_timeline();
}

static void point_at_track(double share, double y)
{
    GtkWidget *track = driver_find("track");
    driver_point_at(track, 10 + share * (gtk_widget_get_width(track) - 20), y);
}

static void choose(const char *row, const char *title)
{
    driver_click(driver_find(row));
    driver_click_text(title);
    WAIT_UNTIL(!GTK_IS_POPOVER(gtk_widget_get_native(driver_find_text(title))));
}

static void test_write_and_export(void)
{
    open_copy("forest-detour.pathtide");
    driver_click_text("Studio");
    const double duration = wait_for_timeline()->duration;
    point_at_track(0.25, 66);
    driver_xdotool("click 1");
    WAIT_UNTIL(fabs(story()->seconds - duration / 4) < 0.05);
    add_cue("Caption");
    driver_type("a <b> & c");
    driver_keys("Return");
    g_assert_cmpstr(pt_timeline_get_caption(wait_for_timeline(), duration / 4), ==, "a <b> & c");
    g_assert_null(pt_timeline_get_caption(wait_for_timeline(), duration / 5));

    add_cue("Arrow");
    driver_click(driver_find("screen"));
    WAIT_UNTIL(pt_storyboard_cue(storyboard(), 1)->places && !story()->picking);
    g_assert_true(pt_timeline_timing(wait_for_timeline(), 1)->works);
    point_at_track(0.25, 36);
    driver_xdotool("mousedown 1");
    point_at_track(0.1, 36);
    driver_xdotool("mouseup 1");
    WAIT_UNTIL(pt_storyboard_cue(storyboard(), 0)->kind == PT_CUE_ARROW);
    g_assert_cmpfloat_with_epsilon(pt_timeline_timing(wait_for_timeline(), 0)->seconds,
                                   duration / 10, 0.1);

    driver_click(driver_find("cue-places"));
    driver_keys("ctrl+a");
    driver_type("99,1");
    driver_keys("Return");
    WAIT_UNTIL(strstr(driver_read("cue-fault"), "off the map"));
    assert_contains(driver_read("story-summary"), "1 cue needs attention");
    driver_keys("ctrl+z");
    WAIT_UNTIL(!*driver_read("story-summary"));

    driver_keys("ctrl+e");
    driver_wait_for_dialog();
    choose("format", "Animated GIF");
    choose("size", "Small");
    WAIT_UNTIL(strstr(driver_read("export-summary"), "640 × 360"));
    driver_click(driver_find("export"));
    g_autofree char *path = scratch_path("made.gif");
    driver_choose_file(path);
    WAIT_UNTIL(!driver_find("preview"));
    driver_wait_for_window();
    driver_keys("ctrl+s");
    WAIT_UNTIL(!pt_history_is_modified(pt_editor_get_history(driver_editor())));
    g_free(run_shell(
        0, "\"$PATHTIDE_CLI\" render in.pathtide -o again.gif && cmp made.gif again.gif"));
    driver_close();
}

static void test_quote_a_result(void)
{
    g_autofree char *in =
        write_scratch("in.pathtide",
                      "{\"format\": \"pathtide\", \"version\": 1, \"start\": [0, 0], \"goal\": [4, "
                      "0], \"world\": {\"kind\": \"grid\", \"rows\": [\".....\", \".....\"]}}");
    driver_open(in);
    driver_keys("ctrl+2");
    driver_click_text("Studio");
    driver_click(driver_find("story-length"));
    driver_type("6");
    driver_keys("Return");
    g_assert_cmpfloat_with_epsilon(wait_for_timeline()->duration, 6, 1e-6);
    add_cue("Caption");
    driver_type("costs ");
    driver_click(driver_find("cue-choices"));
    driver_click_text("Path cost");
    WAIT_UNTIL(strstr(pt_storyboard_cue(storyboard(), 0)->text, "{cost"));
    driver_click(driver_find("cue-moments"));
    driver_click_text("When A* ends, in pane 2");
    WAIT_UNTIL(!pt_timeline_get_caption(wait_for_timeline(), 0));

    driver_keys("ctrl+shift+r");
    WAIT_UNTIL(driver_find("stop-recording"));
    driver_keys("Right");
    driver_click(driver_find("stop-recording"));
    WAIT_UNTIL(driver_find("track"));
    driver_close();
}

static void test_copy_and_cancel(void)
{
    open_copy("romania.pathtide");
    GdkClipboard *clipboard = gtk_widget_get_clipboard(GTK_WIDGET(driver_window()));
    driver_keys("ctrl+e");
    driver_wait_for_dialog();
    WAIT_UNTIL(strstr(driver_read("export-summary"), "1280 × 720"));
    driver_click(driver_find("copy-frame"));
    WAIT_UNTIL(
        gdk_content_formats_contain_mime_type(gdk_clipboard_get_formats(clipboard), "image/png"));

    choose("format", "WebM video");
    choose("size", "4K");
    g_autofree char *path = scratch_path("long.webm");
    driver_click(driver_find("export"));
    driver_choose_file(path);
    WAIT_UNTIL(driver_find("export-progress") &&
               gtk_progress_bar_get_fraction(GTK_PROGRESS_BAR(driver_find("export-progress"))) > 0);
    driver_click(driver_find("cancel-export"));
    WAIT_UNTIL(driver_find_text("Nothing was written"));
    g_free(run_shell(1, "ls -A | grep -e long -e pathtide-"));
    driver_keys("Escape");
    driver_wait_for_window();
    driver_close();
}

static void test_present(void)
{
    open_copy("romania.pathtide");
    driver_keys("Home Right Right ctrl+b Right Right ctrl+b Home F5");
    WAIT_UNTIL(gtk_window_is_fullscreen(driver_window()) && driver_find("presenter-words"));
    g_assert_null(driver_find("search-view"));
    g_assert_null(driver_find("scrubber"));
    static const struct {
        const char *key;
        guint32 step;
    } moves[] = {{"Next", 2},  {"Next", 4},  {"Next", 6}, {"Prior", 4},
                 {"Prior", 2}, {"Prior", 0}, {"space", 1}};
    for (gsize i = 0; i < G_N_ELEMENTS(moves); i++) {
        driver_keys(moves[i].key);
        WAIT_UNTIL(get_step() == moves[i].step);
    }
    g_assert_cmpstr(driver_read("pressed-key"), ==, "");
    driver_keys("ctrl+k Prior ctrl+l");
    WAIT_UNTIL(g_str_equal(driver_read("pressed-key"), "Ctrl+L"));
    driver_xdotool("mousemove 60 60");
    g_autoptr(GdkPixbuf) lit =
        driver_photograph(gtk_widget_get_ancestor(driver_find("canvas"), GTK_TYPE_OVERLAY));
    g_assert_cmphex(get_pixel(lit, 61, 61) & 0xFF, >, 0xE0);
    g_assert_cmphex(get_pixel(lit, gdk_pixbuf_get_width(lit) - 5, 61) & 0xFF, <, 0x80);
    driver_keys("Escape");
    WAIT_UNTIL(!gtk_window_is_fullscreen(driver_window()) && driver_find("scrubber"));
    driver_close();
}

static void test_share_a_web_page(void)
{
    g_autofree char *path = scratch_path("figure.html");
    open_copy("dungeon.pathtide");
    driver_click_text("Share");
    driver_click_text("Web Page…");
    driver_wait_for_dialog();
    driver_click(driver_find("with-code"));
    driver_click_text("Save…");
    driver_choose_file(path);
    WAIT_UNTIL(g_file_test(path, G_FILE_TEST_EXISTS));
    g_free(
        run_shell(0, "grep -q '\"controls\": *\"counters,legend,explanation,code\"' figure.html"));
    driver_wait_for_window();
    driver_close();
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    driver_init();
    g_test_add_func("/story/a-still-equals-the-canvas", test_a_still_equals_the_canvas);
    g_test_add_func("/story/write-and-export", test_write_and_export);
    g_test_add_func("/story/quote-a-result", test_quote_a_result);
    g_test_add_func("/story/copy-and-cancel", test_copy_and_cancel);
    g_test_add_func("/story/share-a-web-page", test_share_a_web_page);
    g_test_add_func("/story/present", test_present);
    return g_test_run();
}
