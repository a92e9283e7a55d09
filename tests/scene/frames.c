#include "core/agents/policy.h"
#include "tests/support/crowds.h"
#include "tests/support/replay.h"
#include "tests/support/worlds.h"
#include "ui/scene/overlay.h"

#include <math.h>

#define WIDTH 320
#define HEIGHT 240

typedef cairo_surface_t Image;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Image, cairo_surface_destroy)

static PtFrame make_frame(const PtDocument *document, const PtRun *run, guint32 step)
{
    PtFrame frame = {
        .document = document,
        .camera = {.width = WIDTH, .height = HEIGHT},
        .pixel_scale = 1,
        .palette = pt_palette_get(FALSE, FALSE),
        .inspected = PT_NO_PLACE,
        .cursor = PT_NO_PLACE,
        .chosen = PT_NO_PLACE,
    };
    if (run)
        frame.moment =
            (PtMoment){run, pt_index_seek(run->index, step), step >= run->index->n_steps};
    pt_camera_fit(&frame.camera, pt_world_get_bounds(document->world));
    return frame;
}

/* With a fresh scene if `scene` is NULL. */
static Image *draw(PtScene *scene, const PtFrame *frame)
{
    g_autoptr(PtScene) fresh = pt_scene_new();
    const int scale = (int)frame->pixel_scale;
    Image *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, WIDTH * scale, HEIGHT * scale);
    pt_scene_draw(scene ? scene : fresh, frame, image);
    return image;
}

static const guint32 *get_pixels(Image *image)
{
    return (const guint32 *)cairo_image_surface_get_data(image);
}

static PtColour get_colour(Image *image, const PtFrame *frame, PtPoint point)
{
    const PtPoint pixel = pt_camera_to_view(&frame->camera, point);
    return get_pixels(image)[(int)pixel.y * WIDTH + (int)pixel.x] & ~PT_OPAQUE;
}

/* Each in turn, or A* where that one does not fit. */
static void choose_algorithm(PtDocument *document, guint32 seed)
{
    guint count = 1;
    while (pt_algorithms[count])
        count++;
    g_autoptr(PtSpace) space = pt_space_new(document->world, "", NULL);
    if (pt_algorithm_accepts(pt_algorithms[seed % count], space, NULL))
        document->options.algorithm = pt_algorithms[seed % count];
    document->options.tree_search = seed % 11 == 0;
    document->options.max_steps = 2000;
}

static void test_frame_is_a_pure_function(void)
{
    g_autoptr(PtScene) reused = pt_scene_new();
    for (guint32 seed = 0; seed < 450; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(PtDocument) document =
            seed % 3 ? make_random_grid(random, 40, seed % 4) : make_random_graph(random, seed % 4);
        choose_algorithm(document, seed);
        g_autoptr(PtRun) run = run_document(document);
        PtFrame frame = make_frame(document, run, g_rand_int_range(random, 0, 80));
        const PtMoment overlay[] = {frame.moment, {0}, make_frame(document, run, 5).moment};
        frame.shading = g_rand_int_range(random, PT_SHADING_ORDER, PT_SHADING_F + 1);
        if (seed % 9 == 0) {
            frame.moment = (PtMoment){0};
            memcpy(frame.overlay, overlay, sizeof overlay);
            frame.n_overlaid = G_N_ELEMENTS(overlay);
        }
        frame.camera.zoom = exp(g_rand_double_range(random, log(0.05), log(160)));
        frame.camera.centre.x += g_rand_double_range(random, -200, 200) / frame.camera.zoom;
        frame.camera.centre.y += g_rand_double_range(random, -200, 200) / frame.camera.zoom;
        frame.pixel_scale = seed % 5 == 0 ? 2 : 1;
        frame.palette = pt_palette_get(seed % 3 == 0, seed % 7 == 0);
        frame.inspected = frame.cursor = seed % pt_world_count_places(document->world);

        g_autoptr(Image) first = draw(reused, &frame);
        g_autoptr(Image) second = draw(NULL, &frame);
        const gsize n_pixels = (gsize)(WIDTH * HEIGHT * frame.pixel_scale * frame.pixel_scale);
        g_assert_cmpmem(get_pixels(first), 4 * n_pixels, get_pixels(second), 4 * n_pixels);
        guint32 common = PT_OPAQUE;
        for (gsize i = 0; i < n_pixels; i++)
            common &= get_pixels(first)[i];
        g_assert_cmphex(common, ==, PT_OPAQUE);
    }
}

static void test_cells_show_their_status(void)
{
    for (guint32 seed = 0; seed < 60; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(PtDocument) document = make_random_grid(random, 9, WITH_WALLS_ONLY);
        g_autoptr(PtRun) run = run_document(document);
        PtFrame frame = make_frame(document, run, run->index->n_steps / 2);
        frame.labels = PT_LABELS_NONE;
        g_autoptr(Image) image = draw(NULL, &frame);
        g_autoptr(GArray) trail =
            pt_cursor_get_trail(&frame.moment.cursor, frame.moment.cursor.current, 99);
        for (PtPlace place = 0; place < pt_world_count_places(document->world); place++) {
            gboolean covered =
                place == document->start || pt_document_find_goal(document, place) >= 0;
            for (guint i = 0; i < trail->len; i++)
                covered |= g_array_index(trail, PtLabel, i).state == place;
            const PtColour colour =
                get_colour(image, &frame, pt_world_get_position(document->world, place));
            const PtStatus status = pt_cursor_get_status(&frame.moment.cursor, place);
            if (covered)
                continue;
            if (pt_world_is_blocked(document->world, place))
                g_assert_cmphex(colour, ==, frame.palette->wall);
            else if (status == PT_VISITED)
                g_assert_cmpuint(colour & 255, >, (colour >> 16) + 20);
            else
                g_assert_cmphex(colour, ==,
                                status == PT_UNSEEN ? frame.palette->floor
                                                    : frame.palette->frontier);
        }
    }
}

static PtColour get_cell_colour(const PtFrame *frame, int x, int y)
{
    g_autoptr(Image) image = draw(NULL, frame);
    return get_colour(image, frame, (PtPoint){x + 0.5, y + 0.5});
}

static void test_sides_and_searches_are_told_apart(void)
{
    g_autoptr(PtDocument) document =
        make_grid("........./........./.........", "4", NULL, (PtCell){1, 1}, (PtCell){7, 1});
    g_autoptr(PtRun) astar = run_document(document);
    apply_settings(document, "algorithm=bi-bfs");
    g_autoptr(PtRun) both = run_document(document);
    PtFrame frame = make_frame(document, both, G_MAXINT);
    frame.labels = PT_LABELS_NONE;
    const PtColour near = get_cell_colour(&frame, 0, 1);
    const PtColour far = get_cell_colour(&frame, 8, 1);
    g_assert_cmpuint(near >> 16, <, near >> 8 & 255);
    g_assert_cmpuint(far >> 16, >, far >> 8 & 255);

    const PtMoment overlay[] = {make_frame(document, astar, G_MAXINT).moment, frame.moment};
    frame.moment = (PtMoment){0};
    memcpy(frame.overlay, overlay, sizeof overlay);
    frame.n_overlaid = G_N_ELEMENTS(overlay);
    g_assert_cmphex(get_cell_colour(&frame, 0, 1), ==, pt_overlay_get_colour(frame.palette, 2));
    g_assert_cmphex(get_cell_colour(&frame, 4, 0), ==, frame.palette->floor);
}

static void test_thin_walls_survive_zooming_out(void)
{
    g_autoptr(PtWorld) world = &pt_grid_new(2000, 1000)->world;
    PtGrid *grid = pt_world_as_grid(world);
    for (int place = 0; place < 2000 * 1000; place++)
        grid->cells[place] = place % 2000 % 97 == 50 ? PT_TERRAIN_WALL : PT_TERRAIN_FLOOR;
    g_autoptr(PtDocument) document = pt_document_new(world);
    const PtFrame frame = make_frame(document, NULL, 0);
    g_autoptr(Image) image = draw(NULL, &frame);
    for (int wall = 50; wall < 2000; wall += 97) {
        guint darkest = 255;
        for (int x = wall - 14; x <= wall + 14; x++)
            darkest = MIN(darkest, get_colour(image, &frame, (PtPoint){x, 500}) & 255);
        g_assert_cmpuint(darkest, <, (frame.palette->floor & 255) - 30);
        g_assert_cmphex(get_colour(image, &frame, (PtPoint){wall - 30, 500}), ==,
                        frame.palette->floor);
    }
}

/* A large graph's picture is built up event by event, which must not show. */
static void test_large_graph_is_the_same_by_any_road(void)
{
    g_autoptr(PtDocument) document =
        pt_document_generate(&pt_generator_geometric, 120, 90, 1, NULL);
    apply_settings(document, "algorithm=dijkstra");
    g_autoptr(PtRun) run = run_document(document);
    g_autoptr(PtScene) reused = pt_scene_new();
    static const guint32 steps[] = {10, 11, 300, 200, 9999};
    for (gsize i = 0; i < G_N_ELEMENTS(steps); i++) {
        const PtFrame frame = make_frame(document, run, steps[i]);
        g_autoptr(Image) first = draw(reused, &frame);
        g_autoptr(Image) second = draw(NULL, &frame);
        g_assert_cmpmem(get_pixels(first), 4 * WIDTH * HEIGHT, get_pixels(second),
                        4 * WIDTH * HEIGHT);
    }
}

/* A line that is cut at the edge of a strip may round another way. */
static void test_large_graph_is_the_same_after_panning(void)
{
    g_autoptr(PtDocument) document =
        pt_document_generate(&pt_generator_geometric, 500, 400, 1, NULL);
    apply_settings(document, "algorithm=dijkstra");
    g_autoptr(PtRun) run = run_document(document);
    g_autoptr(PtScene) reused = pt_scene_new();
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (guint32 i = 0; i < 24; i++) {
        PtFrame frame = make_frame(document, i == 10 ? NULL : run, 6000 + 100 * i);
        frame.camera.zoom = i < 12 ? 1 : 3;
        frame.camera.centre.x += g_rand_double_range(random, -150, 150) / frame.camera.zoom;
        frame.camera.centre.y += g_rand_double_range(random, -150, 150) / frame.camera.zoom;
        g_autoptr(Image) first = draw(reused, &frame);
        g_autoptr(Image) second = draw(NULL, &frame);
        guint n_unlike = 0;
        for (int k = 0; k < WIDTH * HEIGHT; k++)
            n_unlike +=
                ABS((int)(get_pixels(first)[k] & 255) - (int)(get_pixels(second)[k] & 255)) > 3;
        g_assert_cmpuint(n_unlike, ==, 0);
    }
}

static guint count_text_pixels(const PtFrame *frame)
{
    g_autoptr(Image) image = draw(NULL, frame);
    guint count = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        count += (get_pixels(image)[i] & ~PT_OPAQUE) == frame->palette->text;
    return count;
}

static void test_labels_vanish_when_too_small(void)
{
    g_autoptr(PtDocument) document =
        make_grid("...../...../.....", "4", NULL, (PtCell){0, 1}, (PtCell){4, 1});
    g_autoptr(PtRun) run = run_document(document);
    PtFrame frame = make_frame(document, run, 3);
    g_assert_cmpuint(count_text_pixels(&frame), >, 100);
    frame.camera.zoom = 15;
    g_assert_cmpuint(count_text_pixels(&frame), ==, 0);
}

static void test_crowd_is_a_pure_function(void)
{
    g_autoptr(PtScene) reused = pt_scene_new();
    for (guint32 seed = 0; seed < 120; seed++) {
        g_autoptr(PtDocument) document = make_random_crowd(seed, seed % 8);
        g_autoptr(PtCrowdRun) run =
            run_crowd(document, seed % 2 ? &pt_policy_replan : &pt_policy_ignore);
        PtFrame frame = make_frame(document, NULL, 0);
        frame.camera.zoom *= exp((double)(seed % 5) - 3);
        g_autoptr(Image) empty = draw(reused, &frame);
        frame.crowd = (PtCrowdMoment){run, seed % 13 / 4.0, seed, seed % 16, 0, 0};
        g_autoptr(Image) first = draw(reused, &frame);
        g_autoptr(Image) second = draw(NULL, &frame);
        const gsize size = sizeof(guint32) * WIDTH * HEIGHT;
        g_assert_cmpmem(get_pixels(first), size, get_pixels(second), size);
        g_assert_true(seed % 5 != 3 || memcmp(get_pixels(first), get_pixels(empty), size) != 0);
    }
}

static void test_level_is_a_pure_function(void)
{
    g_autoptr(PtScene) reused = pt_scene_new();
    for (guint32 seed = 0; seed < 60; seed++) {
        g_autoptr(PtDesign) design = make_random_design(seed);
        g_autoptr(PtWorld) world = pt_platformer_bake(design, (PtBakeControl){0}, NULL);
        g_autoptr(PtDocument) document = pt_document_new(world);
        pt_document_suggest_endpoints(document);
        choose_algorithm(document, seed);
        g_autoptr(PtRun) run = run_document(document);
        g_autoptr(PtChase) chase = pt_chase_new(pt_world_as_platformer(world), document->start, 0);
        pt_chase_advance(chase, 0, PT_KEY_JUMP);
        PtFrame frame = make_frame(document, seed % 4 ? run : NULL, seed * 3);
        frame.camera.zoom *= exp((double)(seed % 7) - 3);
        frame.inspected = seed % pt_world_count_places(world);
        frame.platformer = (PtPlatformerView){seed % 3,
                                              seed % 5 == 0,
                                              seed % 6,
                                              seed / 3 % 3,
                                              {{3, 1}, {seed % 24, seed % 16}},
                                              TRUE,
                                              {12, 8},
                                              NULL,
                                              seed % 4 ? NULL : chase,
                                              1};
        g_autoptr(Image) first = draw(reused, &frame);
        g_autoptr(Image) second = draw(NULL, &frame);
        const gsize size = sizeof(guint32) * WIDTH * HEIGHT;
        g_assert_cmpmem(get_pixels(first), size, get_pixels(second), size);
    }
}

static void test_path_follows_its_arcs(void)
{
    g_autoptr(PtDocument) document = open_example("rooftops.pathtide");
    g_autoptr(PtRun) run = run_document(document);
    const PtFrame frame = make_frame(document, run, run->index->n_steps);
    g_autoptr(Image) image = draw(NULL, &frame);
    guint n_jumps = 0;
    for (guint i = 1; i < run->result.path->len; i++) {
        const PtMotion motion =
            pt_platformer_get_motion(pt_world_as_platformer(document->world),
                                     g_array_index(run->result.path, PtWaypoint, i).edge);
        if (motion.kind != PT_MOTION_JUMP)
            continue;
        g_assert_cmphex(
            get_colour(image, &frame,
                       pt_flip(pt_motion_locate(&motion, motion.launch / motion.gravity))),
            ==, frame.palette->path);
        n_jumps++;
    }
    g_assert_cmpuint(n_jumps, ==, 3);
    g_assert_cmphex(get_colour(image, &frame, (PtPoint){23.5, -1.8}), ==, frame.palette->wall);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/scene/frame-is-a-pure-function", test_frame_is_a_pure_function);
    g_test_add_func("/scene/cells-show-their-status", test_cells_show_their_status);
    g_test_add_func("/scene/sides-and-searches-are-told-apart",
                    test_sides_and_searches_are_told_apart);
    g_test_add_func("/scene/thin-walls-survive-zooming-out", test_thin_walls_survive_zooming_out);
    g_test_add_func("/scene/large-graph-is-the-same-by-any-road",
                    test_large_graph_is_the_same_by_any_road);
    g_test_add_func("/scene/large-graph-is-the-same-after-panning",
                    test_large_graph_is_the_same_after_panning);
    g_test_add_func("/scene/labels-vanish-when-too-small", test_labels_vanish_when_too_small);
    g_test_add_func("/scene/crowd-is-a-pure-function", test_crowd_is_a_pure_function);
    g_test_add_func("/scene/level-is-a-pure-function", test_level_is_a_pure_function);
    g_test_add_func("/scene/path-follows-its-arcs", test_path_follows_its_arcs);
    return g_test_run();
}
