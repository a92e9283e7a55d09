/* How fast the frames of a clip are drawn, and whether a longer clip takes more memory. */
#include "core/search/algorithm.h"
#include "ui/export/clip-renderer.h"
#include "ui/export/export.h"

#include <glib/gstdio.h>
#include <sys/resource.h>

#define SIDE 512
#define N_FRAMES 600

static PtClipAssets *make_assets(const char *generator, const char *algorithm, const PtClip *clip)
{
    g_autoptr(PtDocument) document =
        pt_document_generate(pt_generator_find(generator, NULL), SIDE, SIDE, 1, NULL);
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    PtCue caption = pt_cue_new(PT_CUE_CAPTION, 0);
    caption.text = g_intern_static_string("A caption, as a tutorial would have");
    g_array_append_val(document->storyboard.cues, caption);
    document->options.algorithm = pt_algorithm_find(algorithm, NULL);
    return pt_clip_assets_new(document, generator, &clip->timeline, warnings, NULL, NULL);
}

static void time_frames(const char *generator, const char *algorithm, PtParts parts)
{
    PtClip clip = pt_clip_default();
    clip.size = (PtSize){1920, 1080};
    clip.parts = parts;
    clip.fps = 30;
    clip.timeline.duration = N_FRAMES / clip.fps;
    g_autoptr(PtClipAssets) assets = make_assets(generator, algorithm, &clip);
    g_autoptr(PtClipRenderer) renderer = pt_clip_renderer_new(assets, &clip);
    g_autoptr(cairo_surface_t) image = pt_clip_renderer_new_image(renderer, NULL);
    const gint64 began = g_get_monotonic_time();
    for (guint frame = 0; frame < N_FRAMES; frame++) {
        const PtShot shot = pt_clip_look_at_frame(&clip, assets->timeline, frame);
        pt_clip_renderer_draw(renderer, &shot, image);
    }
    const char *shown = "map and caption";
    if (parts & PT_PART_FRONTIER)
        shown = "with table and code";
    else if (parts)
        shown = "title, legend, counts";
    g_print("%-8s %-9s %-22s %5.0f\n", generator, algorithm, shown,
            1e6 * N_FRAMES / (double)(g_get_monotonic_time() - began));
}

static void measure_memory(const char *path, double seconds)
{
    PtClip clip = pt_clip_default();
    clip.size = (PtSize){400, 300};
    clip.timeline.duration = seconds;
    g_autoptr(PtClipAssets) assets = make_assets("caves", "dijkstra", &clip);
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    const PtExport export = {assets, pt_clip_adapt(&clip, PT_MEDIUM_GIF, NULL), PT_MEDIUM_GIF, path,
                             .warnings = warnings};
    struct rusage usage;
    if (!pt_export_run(&export, NULL) || getrusage(RUSAGE_SELF, &usage) != 0)
        g_error("%s could not be written", path);
    g_print("a GIF of %3.0f s: %.1f MB at most\n", seconds, (double)usage.ru_maxrss / 1024);
    g_remove(path);
}

/* Each length in a process of its own, since only the peak of a process can be asked for. */
int main(int argc, char **argv)
{
    if (argc > 1) {
        g_autofree char *folder = g_dir_make_tmp("pathtide-XXXXXX", NULL);
        g_autofree char *path = g_build_filename(folder, "clip.gif", NULL);
        measure_memory(path, g_ascii_strtod(argv[1], NULL));
        return g_rmdir(folder);
    }
    for (const char *const *seconds = (const char *const[]){"25", "100", "400", NULL}; *seconds;
         seconds++)
        g_spawn_sync(NULL, (char *[]){argv[0], (char *)*seconds, NULL}, NULL, G_SPAWN_DEFAULT, NULL,
                     NULL, NULL, NULL, NULL, NULL);

    const PtParts usual = pt_clip_default().parts;
    g_print("\nFrames a second at 1920 x 1080, of a search on %d x %d cells\n", SIDE, SIDE);
    time_frames("caves", "astar", usual);
    time_frames("maze", "bfs", usual);
    time_frames("terrain", "dijkstra", usual);
    time_frames("scatter", "dijkstra", usual);
    time_frames("scatter", "dijkstra", 0);
    time_frames("scatter", "dijkstra", usual | PT_PART_FRONTIER | PT_PART_PSEUDOCODE);
    return 0;
}
