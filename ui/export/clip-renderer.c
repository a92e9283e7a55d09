#include "ui/export/clip-renderer.h"

#include "core/base/error.h"
#include "ui/export/render-context.h"
#include "ui/scene/figures.h"
#include "ui/scene/pixels.h"

/* The scenes paint an opaque background, so a transparent frame is drawn twice, over black and over
 * white: how far the two differ is how much of the background shows. */
typedef enum {
    OVER_OWN,
    OVER_BLACK,
    OVER_WHITE,
    N_GROUNDS,
} Ground;

struct PtClipRenderer {
    PtClip clip;
    PtRenderContext context;
    PtPalette palettes[N_GROUNDS]; /* for the scenes */
    PtScene *scenes[N_GROUNDS][PT_MOST_PANES];
    cairo_surface_t *over_white; /* or NULL */
    cairo_surface_t *last_image; /* whose margins need no painting; or NULL */
    PtShownCache shown, shown_before;
};

PtClipRenderer *pt_clip_renderer_new(const PtClipAssets *assets, const PtClip *clip)
{
    PtClipRenderer *self = g_new0(PtClipRenderer, 1);
    const PtEvaluation *evaluation = g_ptr_array_index(assets->timeline->evaluations, 0);
    self->clip = *clip;
    self->context = (PtRenderContext){pt_clip_assets_ref(assets), &self->clip,
                                      pt_clip_get_palette(clip), pt_text_new()};
    self->context.layout = pt_render_lay_out(&self->context);
    const gboolean on_graph = pt_world_has(evaluation->document->world, PT_WORLD_NETWORK);
    const PtColour backdrops[N_GROUNDS] = {[OVER_OWN] = on_graph ? self->context.palette->floor
                                                                 : self->context.palette->backdrop,
                                           [OVER_BLACK] = 0,
                                           [OVER_WHITE] = 0xFFFFFF};
    for (Ground ground = 0; ground < N_GROUNDS; ground++)
        self->palettes[ground] =
            pt_palette_put_over(self->context.palette, backdrops[ground], on_graph);
    return self;
}

PtClipRenderer *pt_clip_renderer_new_resized(const PtClipAssets *assets, const PtClip *clip,
                                             PtSize size)
{
    PtClipRenderer *self = pt_clip_renderer_new(assets, clip);
    pt_layout_resize(&self->context.layout, (double)size.width / clip->size.width);
    self->clip.size = size;
    return self;
}

void pt_clip_renderer_free(PtClipRenderer *self)
{
    for (Ground ground = 0; ground < N_GROUNDS; ground++) {
        for (guint pane = 0; pane < PT_MOST_PANES; pane++)
            g_clear_pointer(&self->scenes[ground][pane], pt_scene_free);
    }
    g_clear_pointer(&self->over_white, cairo_surface_destroy);
    g_clear_pointer(&self->last_image, cairo_surface_destroy);
    pt_shown_cache_clear(&self->shown);
    pt_shown_cache_clear(&self->shown_before);
    pt_text_free(self->context.text);
    pt_clip_assets_unref((PtClipAssets *)self->context.assets);
    g_free(self);
}

static void draw_scene(PtScene *scene, const PtFrame *frame, cairo_t *cr, PtRect pane, double rim)
{
    cairo_surface_t *target = cairo_get_target(cr);
    if (cairo_surface_get_type(target) != CAIRO_SURFACE_TYPE_IMAGE) {
        cairo_save(cr);
        cairo_rectangle(cr, rim, rim, pane.width - 2 * rim, pane.height - 2 * rim);
        cairo_clip(cr);
        pt_scene_draw_vector(scene, frame, cr);
        cairo_restore(cr);
        return;
    }
    const int stride = cairo_image_surface_get_stride(target);
    const int width = MIN((int)pane.width, cairo_image_surface_get_width(target) - (int)pane.x);
    const int height = MIN((int)pane.height, cairo_image_surface_get_height(target) - (int)pane.y);
    if (width <= 0 || height <= 0 || pane.x < 0 || pane.y < 0)
        return;
    cairo_surface_flush(target);
    g_autoptr(cairo_surface_t) part = cairo_image_surface_create_for_data(
        cairo_image_surface_get_data(target) + (gsize)pane.y * stride + (gsize)pane.x * 4,
        cairo_image_surface_get_format(target), width, height, stride);
    pt_scene_draw(scene, frame, part);
    cairo_surface_mark_dirty(target);
    if (rim <= 0)
        return;
    cairo_rectangle(cr, 0, 0, pane.width, pane.height);
    cairo_rectangle(cr, pane.width - rim, rim, 2 * rim - pane.width, pane.height - 2 * rim);
    pt_set_source(cr, frame->palette->backdrop, 1);
    cairo_fill(cr);
}

static void draw_refusal(const PtRenderContext *context, const GError *refusal, PtRect pane)
{
    const double unit = context->layout.unit;
    g_autofree char *message = g_strconcat(refusal->message, ".", NULL);
    pt_capitalise(message);
    const PtPoint size = pt_text_set_centred(context->text, message, 18 * unit, 0.8 * pane.width);
    const PtPoint centre = {pane.width / 2, pane.height / 2};
    pt_figure_rounded_box(context->cr,
                          (PtRect){centre.x - size.x / 2 - 12 * unit,
                                   centre.y - size.y / 2 - 8 * unit, size.x + 24 * unit,
                                   size.y + 16 * unit},
                          8 * unit);
    pt_set_source(context->cr, context->palette->halo, 1);
    cairo_fill(context->cr);
    pt_text_show(context->text, context->cr, centre, context->palette->text);
}

static PtFrame frame_pane(PtClipRenderer *self, const PtEvaluation *evaluation, guint pane,
                          PtTime time, PtShownCache *cache)
{
    const PtDocument *shown =
        pt_evaluation_show(evaluation, evaluation->document, time.steps, cache);
    PtFrame frame = pt_frame_new(evaluation, shown, MIN(pane, evaluation->n_panes - 1), time,
                                 &self->clip.appearance);
    frame.pixel_scale = self->context.layout.scale;
    frame.picture = self->context.assets->picture;
    frame.artwork = self->context.assets->artwork;
    return frame;
}

static void draw_panes(PtClipRenderer *self, const PtRenderContext *context, Ground ground)
{
    const PtShot *shot = &context->shot;
    const PtEvaluation *evaluation = shot->evaluation;
    const gboolean moves = !shot->at_rest && !self->clip.reduced_motion;
    const PtSegment *cut_off =
        moves && shot->seconds < shot->cut_at + PT_EDITING_SECONDS ? shot->before : NULL;
    g_autoptr(GArray) edits = pt_array_new(PtEdited);
    if (cut_off)
        pt_edits_add(edits, cut_off->evaluation->document, evaluation->document, shot->cut_at);
    const PtCamera camera = pt_render_aim_camera(context);
    for (guint i = 0; i < context->layout.n_panes; i++) {
        const PtRect pane = context->layout.panes[i];
        PtScene **scene = &self->scenes[ground][i];
        *scene = *scene ? *scene : pt_scene_new();
        PtFrame frame =
            frame_pane(self, evaluation, i, (PtTime){shot->step, shot->seconds}, &self->shown);
        PtFrame before = cut_off
                             ? frame_pane(self, cut_off->evaluation, i,
                                          (PtTime){cut_off->to, shot->cut_at}, &self->shown_before)
                             : frame;
        frame.camera = before.camera = camera;
        frame.palette = before.palette = &self->palettes[ground];
        frame.path_hidden = self->clip.reduced_motion ? 0 : shot->path_hidden[i];
        frame.animation = (PtAnimation){
            shot->recent, FALSE, shot->seconds, edits, cut_off ? &before : NULL, shot->cut_at};
        if (!moves)
            frame.animation.recent = (PtRecentSteps){.rate = shot->at_rest ? 0 : shot->recent.rate};
        cairo_save(context->cr);
        cairo_translate(context->cr, pane.x, pane.y);
        draw_scene(*scene, &frame, context->cr, pane, context->layout.rim);
        cairo_rectangle(context->cr, 0, 0, pane.width, pane.height);
        cairo_clip(context->cr);
        pt_draw_pointers(context, i, &frame.camera);
        if (!pt_render_is_overlaid(context) && pt_evaluation_get_refusal(evaluation, i))
            draw_refusal(context, pt_evaluation_get_refusal(evaluation, i), pane);
        cairo_restore(context->cr);
    }
}

static void draw(PtClipRenderer *self, const PtShot *shot, cairo_t *cr, Ground ground)
{
    PtRenderContext context = self->context;
    context.cr = cr;
    context.shot = *shot;
    draw_panes(self, &context, ground);
    for (guint i = 0; i < context.layout.n_panes; i++)
        pt_draw_heading(&context, i);
    pt_draw_title(&context);
    pt_draw_counters(&context);
    pt_draw_legend(&context);
    pt_draw_side(&context);
    pt_draw_caption(&context);
}

/* Left and right of a single pane, where nothing is ever drawn. */
static void add_margins(cairo_t *cr, const PtLayout *layout, int width)
{
    const PtRect pane = layout->panes[0];
    if (layout->n_panes > 1)
        return;
    cairo_rectangle(cr, 0, pane.y, pane.x, pane.height);
    cairo_rectangle(cr, pane.x + pane.width, pane.y, MAX(width - pane.x - pane.width, 0),
                    pane.height);
}

static void draw_image(PtClipRenderer *self, const PtShot *shot, cairo_surface_t *image,
                       Ground ground)
{
    const PtLayout *layout = &self->context.layout;
    cairo_t *cr = cairo_create(image);
    /* The scenes fill their panes themselves. */
    cairo_rectangle(cr, 0, 0, self->clip.size.width, self->clip.size.height);
    if (image == self->last_image && layout->side.height == 0)
        add_margins(cr, layout, self->clip.size.width);
    for (guint i = 0; i < layout->n_panes; i++)
        cairo_rectangle(cr, layout->panes[i].x, layout->panes[i].y, layout->panes[i].width,
                        layout->panes[i].height);
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
    pt_set_source(cr, self->palettes[ground].backdrop, 1);
    cairo_fill(cr);
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_WINDING);
    draw(self, shot, cr, ground);
    cairo_destroy(cr);
    cairo_surface_flush(image);
}

void pt_clip_renderer_draw(PtClipRenderer *self, const PtShot *shot, cairo_surface_t *image)
{
    if (self->clip.transparent && !self->over_white)
        self->over_white = pt_clip_renderer_new_image(self, NULL);
    draw_image(self, shot, image, self->over_white ? OVER_BLACK : OVER_OWN);
    if (!self->over_white) {
        cairo_surface_destroy(self->last_image);
        self->last_image = cairo_surface_reference(image);
        return;
    }
    draw_image(self, shot, self->over_white, OVER_WHITE);
    pt_image_take_opacity(image, self->over_white);
}

void pt_clip_renderer_draw_vector(PtClipRenderer *self, const PtShot *shot, cairo_t *cr)
{
    if (!self->clip.transparent) {
        cairo_rectangle(cr, 0, 0, self->clip.size.width, self->clip.size.height);
        pt_set_source(cr, self->palettes[OVER_OWN].backdrop, 1);
        cairo_fill(cr);
    }
    draw(self, shot, cr, OVER_OWN);
}

cairo_surface_t *pt_clip_renderer_new_image(const PtClipRenderer *self, GError **error)
{
    g_autoptr(cairo_surface_t) image = cairo_image_surface_create(
        self->clip.transparent ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_RGB24, self->clip.size.width,
        self->clip.size.height);
    if (cairo_surface_status(image) == CAIRO_STATUS_SUCCESS)
        return g_steal_pointer(&image);
    return pt_fail_null(error, PT_ERROR_TOO_BIG, _("there is no memory for a frame of %d × %d"),
                        self->clip.size.width, self->clip.size.height);
}

PtPoint pt_clip_renderer_unproject(const PtClipRenderer *self, const PtShot *shot, PtPoint pixel)
{
    PtRenderContext context = self->context;
    context.shot = *shot;
    const PtCamera camera = pt_render_aim_camera(&context);
    PtPoint nearest = {0, 0};
    double least = INFINITY;
    for (guint i = 0; i < context.layout.n_panes; i++) {
        const PtRect pane = context.layout.panes[i];
        const PtPoint within = {CLAMP(pixel.x - pane.x, 0, pane.width),
                                CLAMP(pixel.y - pane.y, 0, pane.height)};
        const double distance = hypot(pane.x + within.x - pixel.x, pane.y + within.y - pixel.y);
        nearest = distance < least ? within : nearest;
        least = MIN(least, distance);
    }
    return pt_camera_to_world(
        &camera, (PtPoint){nearest.x / context.layout.scale, nearest.y / context.layout.scale});
}
