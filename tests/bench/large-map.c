/* The window on a map of 4096 x 4096 cells, and how soon it first appears. */
#include "core/base/number.h"
#include "core/io/format.h"
#include "core/search/algorithm.h"
#include "tests/bench/frames.h"
#include "tests/support/driver.h"
#include "ui/editor/files.h"
#include "ui/editor/jobs.h"
#include "ui/gtk/window/window.h"

#include <glib/gstdio.h>
#include <math.h>
#include <sys/resource.h>

#define SIDE 4096
#define LAUNCHES 7

static void report(const char *what, double figure, const char *unit, double target)
{
    g_print("  %-34s %6.0f %s; target under %.0f: %s\n", what, figure, unit, target,
            figure < target ? "met" : "MISSED");
}

static double get_milliseconds(void)
{
    return (double)g_get_monotonic_time() / 1000;
}

static char *run_again(const char *program, const char *task, const char *path)
{
    char *output = NULL;
    int status = 0;
    g_assert_true(g_spawn_sync(NULL, (char *[]){(char *)program, (char *)task, (char *)path, NULL},
                               NULL, 0, NULL, NULL, &output, NULL, &status, NULL));
    g_assert_cmpint(status, ==, 0);
    return output;
}

static void tell_first_frame(void)
{
    gdk_display_sync(gdk_display_get_default());
    g_print("%" G_GINT64_FORMAT "\n", g_get_monotonic_time());
    g_application_quit(g_application_get_default());
}

static void await_first_frame(GtkApplication *application)
{
    GtkWidget *window = GTK_WIDGET(gtk_application_get_active_window(application));
    g_signal_connect_after(gtk_widget_get_frame_clock(window), "after-paint",
                           G_CALLBACK(tell_first_frame), NULL);
}

static int launch(void)
{
    AdwApplication *application = pt_application_new();
    g_signal_connect_after(application, "activate", G_CALLBACK(await_first_frame), NULL);
    return g_application_run(G_APPLICATION(application), 0, NULL);
}

static void measure_launch(const char *program)
{
    double slowest = 0;
    g_free(run_again(program, "launch", NULL)); /* fills the disk cache */
    for (int i = 0; i < LAUNCHES; i++) {
        const double began = get_milliseconds();
        g_autofree char *time = run_again(program, "launch", NULL);
        slowest = fmax(slowest, g_ascii_strtod(time, NULL) / 1000 - began);
    }
    report("first frame, slowest of 7 launches", slowest, "ms", 400);
}

static double last_beat, longest_stall;

static gboolean beat(gpointer unused)
{
    longest_stall = fmax(longest_stall, get_milliseconds() - last_beat);
    last_beat = get_milliseconds();
    return G_SOURCE_CONTINUE;
}

static gboolean is_busy(void)
{
    g_autofree char *activity = pt_editor_describe_activity(driver_editor(), NULL);
    return activity != NULL;
}

static void report_stall(const char *what)
{
    while (is_busy())
        g_main_context_iteration(NULL, TRUE);
    driver_wait_for_frame();
    g_autofree char *name = g_strconcat("longest stall, ", what, NULL);
    report(name, longest_stall, "ms", 100);
    longest_stall = 0;
}

static void press(const char *keys, const char *what)
{
    driver_keys(keys);
    report_stall(what);
}

static void measure_stalls(void)
{
    driver_point_at_world((PtPoint){SIDE / 2.0, SIDE / 2.0});
    driver_xdotool("click 1");
    report_stall("a wall");
    press("ctrl+z", "undo");
    press("ctrl+s", "saving");
    driver_keys("f");
    driver_xdotool("click 1");
    report_stall("filling");
    press("ctrl+z", "undoing that");
    press("ctrl+d", "diagnosing");
}

static int measure_window(const char *path)
{
    frames_begin();
    g_autofree char *uri = g_filename_to_uri(path, NULL, NULL);
    const double began = last_beat = get_milliseconds();
    g_timeout_add_full(G_PRIORITY_DEFAULT, 2, beat, NULL, NULL);
    gtk_widget_activate_action(GTK_WIDGET(driver_window()), "win.open-uri", "s", uri);
    WAIT_UNTIL(pt_editor_get_path(driver_editor()));
    driver_wait_for_frame();
    const double opening = get_milliseconds() - began;
    while (is_busy())
        g_main_context_iteration(NULL, TRUE);
    driver_wait_for_frame();
    const double searching = get_milliseconds() - began - opening;
    const double opening_stall = longest_stall;

    const guint32 n_steps = pt_editor_get_playback(driver_editor())->length;
    FrameTimes worst = {0};
    static const double zooms[] = {0, 1, 24};
    for (gsize i = 0; i < G_N_ELEMENTS(zooms); i++) {
        const FrameTimes times = frames_measure(i == 0 ? driver_document()->title : "", zooms[i]);
        worst.slowest = fmax(worst.slowest, times.slowest);
        worst.slowest_seek = fmax(worst.slowest_seek, times.slowest_seek);
    }
    g_print("  %s steps, searched in %.1f s\n", pt_number_grouped(n_steps).text, searching / 1000);
    report("opening", opening, "ms", 1000);
    report("frames, 99th percentile", worst.slowest, "ms", TARGET_MS);
    report("slowest seek", worst.slowest_seek, "ms", 50);
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    report("peak memory", (double)usage.ru_maxrss / 1024, "MB", 1024);
    longest_stall = opening_stall;
    report_stall("opening");
    measure_stalls();
    driver_close();
    return 0;
}

/* In a process of its own, whose peak memory is then that map's. */
static void measure_map(const char *program, const char *folder, const PtGenerator *generator,
                        PtMoves moves)
{
    g_autoptr(PtDocument) document = pt_document_generate(generator, SIDE, SIDE, 1, NULL);
    g_autofree char *path = g_build_filename(folder, "map.pathtide", NULL);
    document->title = g_strdup_printf("%s %d x %d", generator->name, SIDE, SIDE);
    document->options.algorithm = &pt_algorithm_dijkstra;
    pt_world_as_grid(document->world)->moves = moves;
    g_assert_true(pt_document_save(document, path, NULL, NULL));
    g_autofree char *output = run_again(program, "window", path);
    g_print("\n%s", output);
    g_remove(path);
}

int main(int argc, char **argv)
{
    if (argc > 1)
        return g_str_equal(argv[1], "launch") ? launch() : measure_window(argv[2]);
    g_autofree char *folder = g_dir_make_tmp("pathtide-bench-XXXXXX", NULL);
    measure_launch(argv[0]);
    measure_map(argv[0], folder, &pt_generator_scatter, PT_MOVES_8);
    measure_map(argv[0], folder, &pt_generator_terrain, PT_MOVES_4);
    g_rmdir(folder);
    return 0;
}
