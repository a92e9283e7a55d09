#include "ui/scene/text.h"

#include <math.h>

#define LONGEST_IN_EMS 14
#define OVERHANG 2 /* pixels by which ink may pass the ends of a line */
#define MOST_LINES 4
#define WHOLE_LINE 0
#define MOST_MASKS 2048

/* Most labels are the same from frame to frame, so each is drawn once, as a mask. */
struct PtText {
    PangoContext *context;
    GHashTable *masks; /* by size, weight and text */
    cairo_surface_t *current;
    PtPoint size;
};

PtText *pt_text_new(void)
{
    PtText *text = g_new0(PtText, 1);
    text->context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_SLIGHT);
    pango_cairo_context_set_font_options(text->context, options);
    cairo_font_options_destroy(options);
    text->masks = g_hash_table_new_full(g_str_hash, g_str_equal, g_free,
                                        (GDestroyNotify)cairo_surface_destroy);
    return text;
}

void pt_text_free(PtText *text)
{
    g_hash_table_unref(text->masks);
    g_object_unref(text->context);
    g_free(text);
}

static cairo_surface_t *draw_mask(PangoContext *context, const char *plain, int size, gboolean bold,
                                  int n_lines)
{
    g_autoptr(PangoLayout) layout = pango_layout_new(context);
    g_autoptr(PangoFontDescription) font = pango_font_description_new();
    pango_font_description_set_family_static(font, PT_FONT_FAMILY);
    pango_font_description_set_weight(font, bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_font_description_set_absolute_size(font, size * PANGO_SCALE);
    pango_layout_set_font_description(layout, font);
    pango_layout_set_single_paragraph_mode(layout, TRUE);
    pango_layout_set_auto_dir(layout, FALSE);
    pango_layout_set_width(layout,
                           n_lines == WHOLE_LINE ? -1 : LONGEST_IN_EMS * size * PANGO_SCALE);
    pango_layout_set_height(layout, -n_lines);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    pango_layout_set_text(layout, plain, -1);

    int width = 0;
    int height = 0;
    pango_layout_get_pixel_size(layout, &width, &height);
    cairo_surface_t *mask =
        cairo_image_surface_create(CAIRO_FORMAT_A8, width + 2 * OVERHANG, height);
    cairo_t *cr = cairo_create(mask);
    cairo_move_to(cr, OVERHANG, 0);
    pango_cairo_show_layout(cr, layout);
    cairo_destroy(cr);
    return mask;
}

static PtPoint set(PtText *text, const char *plain, double size, gboolean bold, int n_lines)
{
    const int pixels = (int)lround(size);
    g_autofree char *key = g_strdup_printf("%d%c%d%s", pixels, bold ? 'b' : 'r', n_lines, plain);
    text->current = g_hash_table_lookup(text->masks, key);
    if (!text->current) {
        if (g_hash_table_size(text->masks) == MOST_MASKS)
            g_hash_table_remove_all(text->masks);
        text->current = draw_mask(text->context, plain, pixels, bold, n_lines);
        g_hash_table_insert(text->masks, g_steal_pointer(&key), text->current);
    }
    text->size = (PtPoint){cairo_image_surface_get_width(text->current) - 2 * OVERHANG,
                           cairo_image_surface_get_height(text->current)};
    return text->size;
}

PtPoint pt_text_set(PtText *text, const char *plain, double size, gboolean bold)
{
    return set(text, plain, size, bold, 1);
}

PtPoint pt_text_set_whole(PtText *text, const char *plain, double size, gboolean bold)
{
    return set(text, plain, size, bold, WHOLE_LINE);
}

PtPoint pt_text_set_wrapped(PtText *text, const char *plain, double size)
{
    return set(text, plain, size, FALSE, MOST_LINES);
}

void pt_text_show(PtText *text, cairo_t *cr, PtPoint centre, PtColour colour)
{
    pt_set_source(cr, colour, 1);
    cairo_mask_surface(cr, text->current, round(centre.x - text->size.x / 2) - OVERHANG,
                       round(centre.y - text->size.y / 2));
}

void pt_text_show_over(PtText *text, cairo_t *cr, PtPoint centre, PtColour colour, PtColour ground)
{
    pt_set_source(cr, ground, 1);
    cairo_rectangle(cr, round(centre.x - text->size.x / 2) - 2,
                    round(centre.y - text->size.y / 2) + 2, text->size.x + 4, text->size.y - 3);
    cairo_fill(cr);
    pt_text_show(text, cr, centre, colour);
}

void pt_text_show_on_plate(PtText *text, cairo_t *cr, PtPoint centre, PtColour colour,
                           PtColour fill, PtColour border, double border_width)
{
    const double radius = text->size.y * 0.56;
    const double reach = MAX(text->size.x / 2 - radius * 0.45, 0);
    cairo_new_path(cr);
    cairo_arc(cr, centre.x + reach, centre.y, radius, -G_PI_2, G_PI_2);
    cairo_arc(cr, centre.x - reach, centre.y, radius, G_PI_2, 3 * G_PI_2);
    cairo_close_path(cr);
    pt_set_source(cr, fill, 1);
    cairo_fill_preserve(cr);
    pt_set_source(cr, border, 1);
    cairo_set_line_width(cr, border_width);
    cairo_stroke(cr);
    pt_text_show(text, cr, centre, colour);
}
