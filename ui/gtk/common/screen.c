
#include "ui/export/clip-renderer.h"
#include "ui/gtk/common/widgets.h"

#define MARGIN 12
#define CHECKER 8

struct _PtScreen {
    GtkWidget parent;
    PtClipAssets *assets;
    PtClip clip;
    gboolean fills;
    PtShot shot;
    PtRect band;
    PtClipRenderer *renderer; /* for `box`; or NULL */
    PtRect box;               /* of the picture */
    int pixel_scale;
    PtBlitter blitter;
};

G_DEFINE_FINAL_TYPE(PtScreen, pt_screen, GTK_TYPE_WIDGET)

void pt_screen_load(PtScreen *self, const PtClipAssets *assets, const PtClip *clip, gboolean fills)
{
    PtClipAssets *kept = assets ? pt_clip_assets_ref(assets) : NULL;
    g_clear_pointer(&self->renderer, pt_clip_renderer_free);
    g_clear_pointer(&self->assets, pt_clip_assets_unref);
    self->assets = kept;
    self->clip = *clip;
    self->clip.transparent &= !fills;
    self->fills = fills;
    self->shot = assets ? pt_timeline_look(assets->timeline, 0) : (PtShot){0};
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void pt_screen_show(PtScreen *self, const PtShot *shot)
{
    self->shot = *shot;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

gboolean pt_screen_unproject(PtScreen *self, PtPoint at, PtPoint *point)
{
    if (self->renderer)
        *point = pt_clip_renderer_unproject(self->renderer, &self->shot,
                                            (PtPoint){(at.x - self->box.x) * self->pixel_scale,
                                                      (at.y - self->box.y) * self->pixel_scale});
    return self->renderer != NULL;
}

void pt_screen_set_band(PtScreen *self, PtRect band)
{
    self->band = band;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static PtRect fit_picture(PtScreen *self)
{
    const int width = gtk_widget_get_width(GTK_WIDGET(self));
    const int height = gtk_widget_get_height(GTK_WIDGET(self));
    const PtSize size = self->clip.size;
    if (self->fills)
        return (PtRect){0, 0, width, height};
    const double factor =
        MIN((width - 2.0 * MARGIN) / size.width, (height - 2.0 * MARGIN) / size.height);
    const PtPoint fitted = {round(size.width * factor), round(size.height * factor)};
    return (PtRect){floor((width - fitted.x) / 2), floor((height - fitted.y) / 2), fitted.x,
                    fitted.y};
}

static void follow_size(PtScreen *self)
{
    const PtRect box = fit_picture(self);
    const int scale = gtk_widget_get_scale_factor(GTK_WIDGET(self));
    if (self->renderer && pt_rect_equal(box, self->box) && scale == self->pixel_scale)
        return;
    g_clear_pointer(&self->renderer, pt_clip_renderer_free);
    self->box = box;
    self->pixel_scale = scale;
    const PtSize size = {(int)box.width * scale, (int)box.height * scale};
    self->clip.size = self->fills ? size : self->clip.size;
    if (self->assets && size.width > 0 && size.height > 0)
        self->renderer = pt_clip_renderer_new_resized(self->assets, &self->clip, size);
}

static void draw_over_checkers(PtScreen *self, cairo_surface_t *image)
{
    g_autoptr(cairo_surface_t) frame = pt_clip_renderer_new_image(self->renderer, NULL);
    const PtPalette *palette = pt_clip_get_palette(&self->clip);
    const int side = CHECKER * self->pixel_scale;
    cairo_t *cr = cairo_create(image);
    pt_set_source(cr, palette->halo, 1);
    cairo_paint(cr);
    for (int y = 0; y < cairo_image_surface_get_height(image); y += side) {
        for (int x = y % (2 * side); x < cairo_image_surface_get_width(image); x += 2 * side)
            cairo_rectangle(cr, x, y, side, side);
    }
    pt_set_source(cr, palette->text, 0.12);
    cairo_fill(cr);
    if (frame) {
        pt_clip_renderer_draw(self->renderer, &self->shot, frame);
        cairo_set_source_surface(cr, frame, 0, 0);
        cairo_paint(cr);
    }
    cairo_destroy(cr);
    cairo_surface_flush(image);
}

static void outline(GtkSnapshot *snapshot, PtRect box, float width, GdkRGBA colour)
{
    GskRoundedRect border;
    gsk_rounded_rect_init_from_rect(&border,
                                    &GRAPHENE_RECT_INIT((float)box.x - width, (float)box.y - width,
                                                        (float)box.width + 2 * width,
                                                        (float)box.height + 2 * width),
                                    0);
    gtk_snapshot_append_border(snapshot, &border, (const float[]){width, width, width, width},
                               (const GdkRGBA[]){colour, colour, colour, colour});
}

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    PtScreen *self = PT_SCREEN(widget);
    follow_size(self);
    if (!self->renderer)
        return;
    cairo_surface_t *image = pt_blitter_begin(&self->blitter, (int)self->box.width,
                                              (int)self->box.height, self->pixel_scale);
    if (self->clip.transparent)
        draw_over_checkers(self, image);
    else
        pt_clip_renderer_draw(self->renderer, &self->shot, image);
    gtk_snapshot_save(snapshot);
    gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT((float)self->box.x, (float)self->box.y));
    pt_blitter_end(&self->blitter, snapshot);
    gtk_snapshot_restore(snapshot);
    if (!self->fills)
        outline(snapshot, self->box, 1, (GdkRGBA){0.5F, 0.5F, 0.5F, 0.5F});
    if (self->band.width > 0 || self->band.height > 0)
        outline(snapshot, self->band, 2, (GdkRGBA){0.21F, 0.52F, 0.89F, 1});
}

static void unmap(GtkWidget *widget)
{
    pt_blitter_clear(&PT_SCREEN(widget)->blitter);
    GTK_WIDGET_CLASS(pt_screen_parent_class)->unmap(widget);
}

static void finalize(GObject *object)
{
    PtScreen *self = PT_SCREEN(object);
    g_clear_pointer(&self->renderer, pt_clip_renderer_free);
    g_clear_pointer(&self->assets, pt_clip_assets_unref);
    pt_blitter_clear(&self->blitter);
    G_OBJECT_CLASS(pt_screen_parent_class)->finalize(object);
}

static void pt_screen_class_init(PtScreenClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = finalize;
    widget_class->snapshot = snapshot;
    widget_class->unmap = unmap;
    gtk_widget_class_set_css_name(widget_class, "screen");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void pt_screen_init(PtScreen *self)
{
    self->clip = pt_clip_default();
}
