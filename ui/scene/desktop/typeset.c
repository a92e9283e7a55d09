#include "ui/scene/typeset.h"

#include <pango/pangocairo.h>

struct PtTypesetter {
    PangoContext *context;
};

PtTypesetter *pt_typesetter_new(void)
{
    PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_SLIGHT);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
    return pt_new(PtTypesetter, context);
}

void pt_typesetter_free(PtTypesetter *self)
{
    g_object_unref(self->context);
    g_free(self);
}

static PangoLayout *lay_out(PangoContext *context, const PtTextBlock *label)
{
    PangoLayout *layout = pango_layout_new(context);
    g_autoptr(PangoFontDescription) font = pango_font_description_new();
    pango_font_description_set_family_static(font, PT_FONT_FAMILY);
    pango_font_description_set_weight(font, label->bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_font_description_set_absolute_size(font, label->size * PANGO_SCALE);
    pango_layout_set_font_description(layout, font);
    pango_layout_set_single_paragraph_mode(layout, !label->centred);
    pango_layout_set_alignment(layout, label->centred ? PANGO_ALIGN_CENTER : PANGO_ALIGN_LEFT);
    pango_layout_set_auto_dir(layout, label->centred);
    pango_layout_set_width(layout, label->width > 0 ? label->width * PANGO_SCALE : -1);
    pango_layout_set_height(layout, -label->n_lines);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_ellipsize(layout, label->centred ? PANGO_ELLIPSIZE_NONE : PANGO_ELLIPSIZE_END);
    pango_layout_set_text(layout, label->plain, -1);
    return layout;
}

/* With the top left of its lines at `corner`. */
static void show_layout(cairo_t *cr, PangoLayout *layout, PtPoint corner)
{
    PangoRectangle lines;
    pango_layout_get_pixel_extents(layout, NULL, &lines);
    cairo_move_to(cr, corner.x - lines.x, corner.y);
    pango_cairo_show_layout(cr, layout);
    cairo_new_path(cr);
}

cairo_surface_t *pt_typeset_mask(PtTypesetter *self, const PtTextBlock *label)
{
    g_autoptr(PangoLayout) layout = lay_out(self->context, label);
    int width = 0;
    int height = 0;
    pango_layout_get_pixel_size(layout, &width, &height);
    cairo_surface_t *mask = cairo_image_surface_create(
        CAIRO_FORMAT_A8, MIN(width + 2 * PT_OVERHANG, G_MAXINT16), MIN(height, G_MAXINT16));
    cairo_t *cr = cairo_create(mask);
    show_layout(cr, layout, (PtPoint){PT_OVERHANG, 0});
    cairo_destroy(cr);
    return mask;
}

void pt_typeset_shapes(PtTypesetter *self, const PtTextBlock *label, cairo_t *cr, PtPoint corner)
{
    g_autoptr(PangoLayout) layout = lay_out(self->context, label);
    show_layout(cr, layout, corner);
}

static double trace_text(cairo_t *cr, const char *text, double size, gboolean bold)
{
    /* Laid out large and unhinted, then scaled as outlines: the same shapes at every size. */
    const double layout_size = 256;
    PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    g_autoptr(PangoLayout) layout = pango_layout_new(context);
    g_object_unref(context);
    g_autoptr(PangoFontDescription) font = pango_font_description_new();
    pango_font_description_set_family_static(font, PT_FONT_FAMILY);
    pango_font_description_set_weight(font, bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_font_description_set_absolute_size(font, layout_size * PANGO_SCALE);
    pango_layout_set_font_description(layout, font);
    pango_layout_set_text(layout, text, -1);
    PangoRectangle extents;
    pango_layout_get_extents(layout, NULL, &extents);
    if (cr) {
        cairo_save(cr);
        cairo_scale(cr, size / layout_size, size / layout_size);
        cairo_move_to(cr, 0, 0);
        pango_cairo_layout_line_path(cr, pango_layout_get_line_readonly(layout, 0));
        cairo_restore(cr);
    }
    return (double)extents.width / PANGO_SCALE * size / layout_size;
}

double pt_typeset_line(cairo_t *cr, const char *text, double size, gboolean bold)
{
    const double width = trace_text(cr, text, size, bold);
    if (cr)
        cairo_fill(cr);
    return width;
}

/* Centred, in a disc of radius 1. Pango would take longer over it than the rest of a small frame.
 */
static gpointer trace_start_letter(gpointer unused)
{
    const double size = PT_START_LETTER_SIZE;
    const double precision = 200; /* paths are kept to 1/256 of a pixel */
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_A8, 1, 1);
    cairo_t *cr = cairo_create(surface);
    cairo_scale(cr, precision, precision);
    cairo_save(cr);
    cairo_translate(cr, -trace_text(NULL, "S", size, TRUE) / 2, 0.35 * size);
    trace_text(cr, "S", size, TRUE);
    cairo_restore(cr);
    cairo_path_t *path = cairo_copy_path(cr);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
    return path;
}

void pt_typeset_start_letter(cairo_t *cr)
{
    static GOnce letter = G_ONCE_INIT;
    cairo_append_path(cr, g_once(&letter, trace_start_letter, NULL));
    cairo_fill(cr);
}
