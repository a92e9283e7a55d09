#include "ui/scene/scene.h"
#include "ui/scene/fade.h"

#include "ui/scene/crowd/crowd-layers.h"
#include "ui/scene/overlay.h"

#define LONGEST_LABELLED_PATH 5000

const PtName pt_labels_names[] = {
    [PT_LABELS_ALL] = {"all", N_("Full")},
    [PT_LABELS_G] = {"g", N_("Cost so far, and parents")},
    [PT_LABELS_ARROWS] = {"arrows", N_("Parents only")},
    [PT_LABELS_NONE] = {"none", N_("Nothing")},
    [PT_LABELS_SIMPLE] = {"simple", N_("Simple")},
    [PT_LABELS_NUMBERS] = {"numbers", N_("Numbers")},
    {NULL, NULL},
};

const PtName pt_links_shown_names[] = {
    [PT_LINKS_MAIN] = {"main", N_("Between neighbouring surfaces")},
    [PT_LINKS_ALL] = {"all", N_("All")},
    [PT_LINKS_NONE] = {"none", N_("None")},
    {NULL, NULL},
};

/* An embedded image of up to so many pixels has two for each, each way. */
#define MOST_DOUBLED_PIXELS 1000000

struct PtScene {
    PtStamps *stamps;
    PtReduced *reduced;
    PtText *text;
    PtGraphGround *ground;
    PtShades shades;
    PtFadeCache fade;
};

PtFrame pt_frame_new(const PtEvaluation *evaluation, const PtDocument *shown, guint pane,
                     PtTime time, const PtAppearance *appearance)
{
    const PtCrowdResults *results = evaluation->results;
    const guint32 chase_frame = evaluation->chase ? (guint32)time.steps : 0;
    PtFrame frame = {
        .document = shown,
        .crowd = {results && pane < results->length ? results->runs[pane] : NULL, time.steps,
                  time.seconds, appearance->layers, PT_NO_AGENT, PT_NO_AGENT},
        .platformer = {appearance->links, appearance->buckets, .chase = evaluation->chase,
                       .frame = chase_frame},
        .diagnosis = evaluation->diagnosis,
        .animation.by_beats = time.by_beats,
        .labels = appearance->labels,
        .shading = appearance->shading,
        .chosen = PT_NO_PLACE,
        .inspected = PT_NO_PLACE,
        .cursor = PT_NO_PLACE,
        .artwork_opacity = appearance->artwork_opacity,
    };
    if (pt_appearance_overlays(appearance, evaluation->view))
        frame.n_overlaid = evaluation->n_panes;
    else
        frame.moment = pt_evaluation_look(evaluation, pane, time);
    for (guint i = 0; i < frame.n_overlaid; i++)
        frame.overlay[i] = pt_evaluation_look(evaluation, i, time);
    return frame;
}

PtScene *pt_scene_new(void)
{
    return pt_new(PtScene, pt_stamps_new(), pt_reduced_new(), pt_text_new(), pt_graph_ground_new());
}

void pt_scene_free(PtScene *scene)
{
    pt_stamps_free(scene->stamps);
    pt_reduced_free(scene->reduced);
    pt_text_free(scene->text);
    pt_graph_ground_free(scene->ground);
    pt_shades_clear(&scene->shades);
    pt_fade_cache_clear(&scene->fade);
    g_free(scene);
}

double pt_scene_get_marker_radius(const PtCamera *camera)
{
    return MAX(0.36 * camera->zoom, 8);
}

double pt_scene_get_node_radius(const PtCamera *camera)
{
    return CLAMP(PT_NODE_RADIUS * camera->zoom, 1.5, 23);
}

double pt_painter_get_node_radius(const PtPainter *painter)
{
    const PtWorld *world = painter->frame->document->world;
    return painter->renderer->get_node_radius
               ? painter->renderer->get_node_radius(world, &painter->frame->camera)
               : 0;
}

PtBadge pt_scene_get_badge(const PtCamera *camera, const PtWorld *world, PtPlace place,
                           gboolean is_goal)
{
    const PtPoint centre = pt_camera_to_view(camera, pt_world_get_position(world, place));
    const PtRenderer *kind = pt_world_get_renderer(world);
    if (!kind->get_badge)
        return (PtBadge){centre, pt_scene_get_marker_radius(camera)};
    const PtBadge badge = kind->get_badge(world, camera, place, is_goal);
    return (PtBadge){{centre.x + badge.centre.x, centre.y + badge.centre.y}, badge.radius};
}

/* By place, the last pass of a finished path that picks up keys; otherwise NULL. */
static GHashTable *label_keyed_path(const PtMoment *moment)
{
    const GArray *path = moment->ended ? moment->run->result.path : NULL;
    if (!path || path->len == 0 || path->len > LONGEST_LABELLED_PATH ||
        g_array_index(path, PtWaypoint, path->len - 1).keys ==
            g_array_index(path, PtWaypoint, 0).keys)
        return NULL;
    const PtTrace *trace = moment->run->trace;
    g_autoptr(GArray) trail = pt_cursor_get_trail(
        &moment->cursor, pt_trace_get(trace, trace->length - 1).state, path->len);
    GHashTable *labels = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    for (guint i = trail->len; i-- > 0;) {
        const PtLabel *label = &g_array_index(trail, PtLabel, i);
        g_hash_table_insert(labels,
                            GUINT_TO_POINTER(pt_run_get_place(moment->run, label->state) + 1),
                            g_memdup2(label, sizeof *label));
    }
    return labels;
}

const PtLabel *pt_painter_find_on_path(const PtPainter *painter, PtPlace place)
{
    return painter->keyed_path
               ? g_hash_table_lookup(painter->keyed_path, GUINT_TO_POINTER(place + 1))
               : NULL;
}

PtLabel pt_painter_get_label(const PtPainter *painter, PtPlace place)
{
    const PtLabel *on_path = pt_painter_find_on_path(painter, place);
    if (on_path)
        return *on_path;
    return painter->run ? pt_cursor_get_place(painter->cursor, place) : (PtLabel){PT_UNSEEN};
}

PtStatus pt_painter_get_status(const PtPainter *painter, PtPlace place)
{
    const PtLabel *on_path = pt_painter_find_on_path(painter, place);
    if (on_path)
        return on_path->status;
    return painter->run ? pt_cursor_get_status(painter->cursor, place) : PT_UNSEEN;
}

static PtColour get_fill(const PtPainter *painter, PtPlace place, const PtLabel *label,
                         PtStatus status)
{
    const PtPalette *palette = painter->palette;
    const guint visitors = pt_overlay_find_visitors(painter->frame, place);
    PtColour tint;
    if (pt_findings_get_tint(painter->frame, place, &tint))
        return tint;
    if (visitors)
        return pt_overlay_get_colour(palette, visitors);
    if (status == PT_UNSEEN)
        return pt_painter_is_kept(painter, place) ? palette->kept : palette->halo;
    if (status == PT_ON_FRONTIER)
        return pt_painter_is_far(painter, label) ? palette->far_frontier : palette->frontier;
    return pt_shades_get(painter->shades, place, label->position, painter->cursor->end);
}

PtNodeLook pt_painter_get_node_look(const PtPainter *painter, PtPlace place, const PtLabel *label)
{
    const PtPalette *palette = painter->palette;
    const PtStatus status = pt_painter_get_status(painter, place);
    PtColour rim = status == PT_VISITED ? palette->arrow : palette->frontier_ring;
    if (status == PT_UNSEEN)
        rim = pt_colour_mix(palette->floor, palette->text, 140);
    else if (pt_painter_is_far(painter, label))
        rim = palette->far_ring;
    return (PtNodeLook){get_fill(painter, place, label, status), rim, status};
}

double pt_painter_ease_node(const PtPainter *painter, PtPlace place, PtNodeLook *before,
                            PtNodeLook *after)
{
    const PtLabel label = pt_painter_get_label(painter, place);
    *before = *after = pt_painter_get_node_look(painter, place, &label);
    if (!pt_painter_is_easing(painter) ||
        pt_cursor_get_status(painter->settled, place) == after->status)
        return 1;

    PtPainter earlier = *painter;
    earlier.cursor = painter->settled;
    const PtLabel old = pt_painter_get_label(&earlier, place);
    *before = pt_painter_get_node_look(&earlier, place, &old);
    /* A new node lights up as its edge arrives. */
    const double delay = after->status == PT_ON_FRONTIER ? PT_EDGE_SHARE / 2 : 0;
    return pt_ease((pt_painter_get_progress(painter, label.position) - delay) / (1 - delay));
}

/* Sets `ends`, and returns the cursor up to which everything has come to rest. */
static PtCursor look_back(const PtFrame *frame, guint32 ends[PT_EASING_SAMPLES + 1])
{
    const PtRecentSteps *recent = &frame->animation.recent;
    const gboolean by_beats = frame->animation.by_beats;
    PtCursor settled = frame->moment.cursor;
    ends[0] = settled.end;
    for (int i = 1; frame->moment.run && recent->seconds > 0 && i <= PT_EASING_SAMPLES; i++) {
        const double step = recent->steps[i];
        if (by_beats ? step != recent->steps[i - 1] : floor(step) != floor(recent->steps[i - 1])) {
            const guint32 end =
                (by_beats ? pt_run_look_closely : pt_run_look)(frame->moment.run, step).cursor.end;
            settled.end = CLAMP(end, settled.iteration_start, settled.end);
        }
        ends[i] = settled.end;
    }
    return settled;
}

double pt_painter_get_progress(const PtPainter *painter, guint32 position)
{
    if (!painter->cursor || position < painter->settled->end || position >= painter->ends[0])
        return 1;
    int sample = 0;
    while (painter->ends[sample + 1] > position)
        sample++;
    const guint32 *ends = painter->ends + sample;
    return (sample + (double)(ends[0] - position) / (ends[0] - ends[1] + 1)) / PT_EASING_SAMPLES;
}

static cairo_surface_t *draw_over(const PtPainter *painter, int scale, const PtPalette *palette,
                                  PtDrawLayer draw_layer, gpointer data)
{
    cairo_surface_t *image = cairo_image_surface_create(
        CAIRO_FORMAT_ARGB32, scale * painter->pixels.width, scale * painter->pixels.height);
    PtFrame frame = *painter->frame;
    PtPainter own = *painter;
    frame.pixel_scale *= scale;
    own.palette = frame.palette = palette;
    own.frame = &frame;
    own.cr = cairo_create(image);
    own.pixels = pt_pixels_of_image(image);
    own.zoom *= scale;
    own.unit *= scale;
    own.origin = (PtPoint){scale * own.origin.x, scale * own.origin.y};
    if (own.pixels.data)
        draw_layer(&own, data);
    cairo_destroy(own.cr);
    cairo_surface_flush(image);
    return image;
}

/* Vector output has no backdrop of its own, since it may be transparent. */
void pt_painter_embed_image(const PtPainter *painter, PtDrawLayer draw_layer, gpointer data)
{
    const int scale =
        (gint64)painter->pixels.width * painter->pixels.height <= MOST_DOUBLED_PIXELS ? 2 : 1;
    const gboolean on_graph = pt_world_has(painter->frame->document->world, PT_WORLD_NETWORK);
    const PtPalette black = pt_palette_put_over(painter->palette, 0, on_graph);
    const PtPalette white = pt_palette_put_over(painter->palette, 0xFFFFFF, on_graph);
    cairo_surface_t *image = draw_over(painter, scale, &black, draw_layer, data);
    cairo_surface_t *over_white = draw_over(painter, scale, &white, draw_layer, data);
    if (cairo_surface_status(over_white) == CAIRO_STATUS_SUCCESS)
        pt_image_take_opacity(image, over_white);
    cairo_surface_destroy(over_white);
    cairo_save(painter->cr);
    cairo_scale(painter->cr, 1.0 / scale, 1.0 / scale);
    cairo_set_source_surface(painter->cr, image, 0, 0);
    cairo_paint(painter->cr);
    cairo_restore(painter->cr);
    cairo_surface_destroy(image);
}

static void draw_with_crowd(const PtPainter *painter)
{
    const PtFrame *frame = painter->frame;
    g_autoptr(GArray) poses = pt_poses_list(&frame->crowd, frame->document->world, &frame->camera);
    pt_draw_crowd_ground(painter, poses);
    pt_draw_markers(painter);
    pt_draw_agents(painter, poses);
    pt_draw_agent_words(painter, poses);
}

static void draw(PtScene *scene, const PtFrame *frame, cairo_t *cr, PtPixels pixels,
                 gboolean fades_out);

/* Before the frame itself, whose caches it shares. */
static void draw_before(PtScene *scene, const PtFrame *frame, PtPixels pixels)
{
    cairo_surface_t *image = pt_fade_cache_renew(&scene->fade, frame, &pixels);
    if (!image)
        return;
    cairo_t *cr = cairo_create(image);
    draw(scene, frame->animation.before, cr, pt_pixels_of_image(image), TRUE);
    cairo_destroy(cr);
    cairo_surface_flush(image);
}

/* A picture that fades out has no start or goal, since those glide over it. */
static void draw(PtScene *scene, const PtFrame *frame, cairo_t *cr, PtPixels pixels,
                 gboolean fades_out)
{
    const double fading =
        fades_out || pixels.vector ? 0 : pt_animation_get_fading(&frame->animation);
    if (fading > 0)
        draw_before(scene, frame, pixels);
    else if (!fades_out)
        pt_fade_cache_clear(&scene->fade);

    guint32 ends[PT_EASING_SAMPLES + 1] = {0};
    const PtCursor settled = look_back(frame, ends);
    cairo_surface_t *image = cairo_get_target(cr);
    const PtPoint origin = pt_camera_to_view(&frame->camera, (PtPoint){0, 0});
    g_autoptr(GHashTable) keyed_path = label_keyed_path(&frame->moment);
    const gboolean under_way = frame->moment.run && !frame->moment.ended;
    g_auto(PtStep) step =
        under_way ? pt_step_read(frame->moment.run, frame->moment.cursor.step) : (PtStep){0};
    pt_shades_follow(&scene->shades, frame->moment.run, frame->shading, frame->palette);
    const PtPainter painter = {
        .step = under_way ? &step : NULL,
        .shades = &scene->shades,
        .keyed_path = keyed_path,
        .frame = frame,
        .palette = frame->palette,
        .run = frame->moment.run,
        .cursor = frame->moment.run ? &frame->moment.cursor : NULL,
        .settled = frame->moment.run ? &settled : NULL,
        .ends = ends,
        .fades_out = fades_out,
        .cr = cr,
        .pixels = pixels,
        .stamps = scene->stamps,
        .reduced = scene->reduced,
        .ground = scene->ground,
        .renderer = pt_world_get_renderer(frame->document->world),
        .text = scene->text,
        .zoom = frame->camera.zoom * frame->pixel_scale,
        .logical_zoom = frame->camera.zoom,
        .unit = frame->pixel_scale,
        /* On whole pixels, so that panning moves the picture without making it shimmer. */
        .origin = {round(origin.x * frame->pixel_scale), round(origin.y * frame->pixel_scale)},
    };
    cairo_surface_flush(image);
    painter.renderer->draw(&painter);
    if (frame->diagnosis)
        pt_draw_findings(&painter);
    if (frame->audit)
        pt_draw_audit(&painter);
    cairo_surface_flush(image);
    if (fading > 0)
        pt_fade_cache_blend(&scene->fade, &pixels, fading);
    if (painter.renderer->draw_edits && frame->animation.edits)
        painter.renderer->draw_edits(&painter);
    cairo_surface_mark_dirty(image);
    if (frame->crowd.run)
        draw_with_crowd(&painter);
    else
        pt_draw_markers(&painter);
    if (painter.renderer->draw_notes)
        painter.renderer->draw_notes(&painter);
}

void pt_scene_draw(PtScene *scene, const PtFrame *frame, cairo_surface_t *image)
{
    cairo_t *cr = cairo_create(image);
    draw(scene, frame, cr, pt_pixels_of_image(image), FALSE);
    cairo_destroy(cr);
    cairo_surface_flush(image);
}

void pt_scene_draw_vector(PtScene *scene, const PtFrame *frame, cairo_t *cr)
{
    cairo_save(cr);
    draw(scene, frame, cr,
         (PtPixels){.width = (int)ceil(frame->camera.width * frame->pixel_scale),
                    .height = (int)ceil(frame->camera.height * frame->pixel_scale),
                    .vector = cr},
         FALSE);
    cairo_restore(cr);
}
