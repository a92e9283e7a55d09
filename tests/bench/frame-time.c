/* How long the real window takes over a frame: from the start of the frame clock's cycle, through
 * updating, layout and drawing, until the display server has the pixels. */
#include <glib/gstdio.h>
#include <math.h>

#include "core/io/format.h"
#include "core/search/algorithm.h"
#include "tests/support/corpus.h"
#include "tests/support/driver.h"
#include "ui/widgets/workspace-agents.h"

#define FRAMES 300
#define WARM_UP_FRAMES 5
#define TARGET_MS 16.0

typedef enum {
    PLAYING,
    PANNING,
    SCRUBBING,
    N_MOTIONS
} Motion;

typedef struct {
    Motion motion;
    GRand *random;
    gint64 began;
    GArray *milliseconds;
} Measurement;

static double slowest_playing;

static void before_paint(Measurement *self)
{
    self->began = g_get_monotonic_time();
}

static void after_paint(Measurement *self)
{
    gdk_display_sync(gdk_display_get_default());
    const double milliseconds = (double)(g_get_monotonic_time() - self->began) / 1000;
    g_array_append_val(self->milliseconds, milliseconds);
}

static gboolean move(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    Measurement *self = data;
    PtWorkspace *workspace = driver_workspace();
    PtPlayback *playback = pt_workspace_get_playback(workspace);
    if (self->motion == PANNING) {
        const double angle = self->milliseconds->len * 2 * G_PI / 50;
        pt_camera_pan(&pt_workspace_get_view(workspace)->camera,
                      pt_world_get_bounds(driver_document()->world), 12 * cos(angle),
                      12 * sin(angle));
        pt_workspace_changed(workspace, PT_CHANGED_VIEW);
        return G_SOURCE_CONTINUE;
    }
    if (self->motion == SCRUBBING)
        pt_playback_seek(playback, g_rand_double_range(self->random, 0, 1.05 * playback->length));
    else if (!playback->playing)
        pt_playback_toggle(playback);
    pt_workspace_changed(workspace, PT_CHANGED_PLAYBACK);
    return G_SOURCE_CONTINUE;
}

static int compare_doubles(gconstpointer a, gconstpointer b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* Prints the median and the 99th percentile, and returns the latter. */
static double measure(Motion motion)
{
    PtPlayback *playback = pt_workspace_get_playback(driver_workspace());
    pt_playback_seek(playback, motion == PANNING ? playback->length : 0);
    const gboolean crowded = pt_workspace_get_trial(driver_workspace()) != NULL;
    if (crowded && motion == PANNING)
        pt_playback_seek(playback, playback->length / 10.0);
    while (!crowded && pt_speeds[playback->speed].seconds != 3)
        playback->speed++;
    pt_workspace_changed(driver_workspace(), PT_CHANGED_PLAYBACK);

    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(GArray) times = g_array_new(FALSE, FALSE, sizeof(double));
    Measurement self = {motion, random, 0, times};
    GtkWidget *window = GTK_WIDGET(driver_window());
    GdkFrameClock *clock = gtk_widget_get_frame_clock(window);
    g_signal_connect_swapped(clock, "before-paint", G_CALLBACK(before_paint), &self);
    g_signal_connect_data(clock, "after-paint", G_CALLBACK(after_paint), &self, NULL,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    const guint tick = gtk_widget_add_tick_callback(window, move, &self, NULL);
    while (times->len < WARM_UP_FRAMES + FRAMES)
        g_main_context_iteration(NULL, TRUE);
    gtk_widget_remove_tick_callback(window, tick);
    g_signal_handlers_disconnect_by_data(clock, &self);

    g_array_remove_range(times, 0, WARM_UP_FRAMES);
    g_array_sort(times, compare_doubles);
    const double slow = g_array_index(times, double, FRAMES * 99 / 100 - 1);
    g_print("  %5.1f /%5.1f", g_array_index(times, double, FRAMES / 2), slow);
    if (motion == PLAYING)
        slowest_playing = fmax(slowest_playing, slow);
    return slow;
}

/* `zoom` is in pixels a world unit, around the middle of any path; 0 fits the world. */
static double measure_view(const char *name, double zoom)
{
    PtWorkspace *workspace = driver_workspace();
    PtView *view = pt_workspace_get_view(workspace);
    const PtRun *run = pt_workspace_look(workspace).run;
    view->fitted = FALSE;
    pt_camera_fit(&view->camera, pt_world_get_bounds(driver_document()->world));
    view->camera.zoom = zoom > 0 ? zoom : view->camera.zoom;
    if (zoom > 0 && run) {
        const GArray *path = run->result.path;
        view->camera.centre = pt_world_get_position(
            driver_document()->world, g_array_index(path, PtWaypoint, path->len / 2).place);
    }
    pt_workspace_changed(workspace, PT_CHANGED_VIEW);
    g_print("  %-22s %6.1f", name, view->camera.zoom);
    double slowest = 0;
    for (Motion motion = 0; motion < N_MOTIONS; motion++)
        slowest = fmax(slowest, measure(motion));
    g_print("\n");
    return slowest;
}

/* Takes the document. */
static double measure_document(const char *name, PtDocument *document, const double zooms[2])
{
    pt_document_suggest_endpoints(document);
    pt_workspace_load(driver_workspace(), document, NULL, name, FALSE);
    driver_settle();
    double slowest = measure_view(name, 0);
    for (int i = 0; i < 2 && zooms[i] > 0; i++)
        slowest = fmax(slowest, measure_view("", zooms[i]));
    return slowest;
}

static void measure_grids(void)
{
    double slowest = 0;
    if (corpus_is_present()) {
        g_autofree char *path = corpus_get_path("maps/single/Paris_0_1024.map");
        slowest = measure_document("Paris_0_1024", pt_document_open(path, NULL, NULL, NULL, NULL),
                                   (const double[]){4, 40});
    }
    slowest = fmax(
        slowest, measure_document("terrain 1024 x 1024",
                                  pt_document_generate(&pt_generator_terrain, 1024, 1024, 1, NULL),
                                  (const double[]){12, 24}));
    slowest = fmax(slowest,
                   measure_document("maze 1024 x 1024",
                                    pt_document_generate(&pt_generator_maze, 1024, 1024, 1, NULL),
                                    (const double[]){0, 0}));
    g_print("  slowest %.1f ms; target under %.0f: %s\n", slowest, TARGET_MS,
            slowest < TARGET_MS ? "met" : "MISSED");
}

static void report_playing(void)
{
    g_print("  slowest while playing %.1f ms; target under %.0f: %s\n", slowest_playing, TARGET_MS,
            slowest_playing < TARGET_MS ? "met" : "MISSED");
}

static void measure_panes(const char *name, const PtDocument *original,
                          const char *const algorithms[PT_MOST_PANES])
{
    PtDocument *document = pt_document_copy(original);
    for (document->lineup.length = 0; document->lineup.length < PT_MOST_PANES;
         document->lineup.length++) {
        PtSearchOptions *options = &document->lineup.options[document->lineup.length];
        *options = pt_search_options_default();
        options->algorithm = pt_algorithm_find(algorithms[document->lineup.length], NULL);
    }
    measure_document(name, document, (const double[]){12, 0});
}

static void measure_comparisons(void)
{
    static const char *const usual[] = {"bfs", "dijkstra", "greedy", "astar"};
    static const char *const unusual[] = {"dfs", "bi-astar", "jps", "flow"};
    g_autoptr(PtDocument) caves = pt_document_generate(&pt_generator_caves, 512, 512, 1, NULL);
    pt_world_as_grid(caves->world)->moves = PT_MOVES_8;
    g_print("\nFour panes on caves 512 x 512\n");
    pt_workspace_set_mode(driver_workspace(), PT_MODE_COMPARE);
    slowest_playing = 0;
    measure_panes("bfs dijkstra greedy A*", caves, usual);
    measure_panes("dfs bi-astar jps flow", caves, unusual);
    report_playing();
    pt_workspace_set_mode(driver_workspace(), PT_MODE_SEARCH);
}

/* From asking for the file until its first result has been drawn. */
static void measure_opening(const char *folder, const char *name, const PtDocument *document)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_assert_true(pt_document_save(document, path, NULL, NULL));
    g_autofree char *uri = g_filename_to_uri(path, NULL, NULL);
    const guint64 edition = pt_workspace_get_edition(driver_workspace());
    const gint64 began = g_get_monotonic_time();
    gtk_widget_activate_action(GTK_WIDGET(driver_window()), "win.open-file", "s", uri);
    WAIT_UNTIL(pt_workspace_get_edition(driver_workspace()) != edition &&
               pt_workspace_look(driver_workspace()).run);
    driver_wait_for_frame();
    const double seconds = (double)(g_get_monotonic_time() - began) / G_USEC_PER_SEC;
    g_autofree char *activity = pt_workspace_describe_activity(driver_workspace(), NULL);
    g_print("  %-22s opens in %.2f s; target under 1: %s  %s\n", name, seconds,
            seconds < 1 ? "met" : "MISSED", activity ? activity : "");
    pt_workspace_cancel_activity(driver_workspace());
    g_remove(path);
}

static void measure_graph(void)
{
    g_autoptr(PtDocument) document =
        pt_document_generate(&pt_generator_geometric, 1012, 628, 1, NULL);
    g_autofree char *description = pt_world_describe(document->world);
    g_assert_cmpuint(pt_world_as_graph(document->world)->edges->len, >=, 100000);
    g_print("\n%s\n", description);
    g_autofree char *folder = g_dir_make_tmp("pathtide-bench-XXXXXX", NULL);
    measure_opening(folder, "graph.pathtide", document);
    measure_opening(folder, "graph.graphml", document);
    measure_opening(folder, "graph.dot", document);
    g_autoptr(PtDocument) unplaced = pt_document_copy(document);
    const PtGraph *graph = pt_graph_edit(&unplaced->world);
    for (PtPlace place = 0; place < graph->nodes->len; place++)
        pt_graph_node(graph, place)->placed = FALSE;
    measure_opening(folder, "no-positions.pathtide", unplaced);
    g_rmdir(folder);

    document->options.algorithm = &pt_algorithm_dijkstra;
    slowest_playing = 0;
    measure_document("Dijkstra on it", g_steal_pointer(&document), (const double[]){8, 40});
    report_playing();
}

static void measure_crowds(void)
{
    if (!corpus_is_present())
        return;
    g_print("\n1,000 agents under lacam\n");
    slowest_playing = 0;
    measure_document("warehouse", corpus_open_crowd("warehouse-10-20-10-2-1", 1000),
                     (const double[]){24, 48});
    measure_document("den520d", corpus_open_crowd("den520d", 1000), (const double[]){24, 0});
    report_playing();
}

int main(int argc, char **argv)
{
    driver_init();
    driver_open(NULL);
    gtk_window_fullscreen(driver_window());
    WAIT_UNTIL(gdk_surface_get_width(gtk_native_get_surface(GTK_NATIVE(driver_window()))) == 1920);
    driver_settle();
    driver_point_at(driver_find("step"), 0, 0);
    g_print("Milliseconds a frame at 1920 x 1080, in software: median / 99th percentile of %d\n",
            FRAMES);
    g_print("  %-22s %6s %13s %13s %13s\n", "world", "zoom", "playing", "panning", "scrubbing");

    if (argc < 2 || g_str_equal(argv[1], "grids"))
        measure_grids();
    if (argc < 2 || g_str_equal(argv[1], "compare"))
        measure_comparisons();
    if (argc < 2 || g_str_equal(argv[1], "graph"))
        measure_graph();
    if (argc < 2 || g_str_equal(argv[1], "agents"))
        measure_crowds();
    driver_close();
    return 0;
}
