#include "ui/scene/text.h"

#include "ui/scene/palette.h"

#define LONGEST_IN_EMS 14
#define OVERHANG 2 /* pixels by which ink may pass the ends of a line */
#define MOST_LINES 4
#define MOST_MASKS 2048
#define MOST_MASK_PIXELS 4000000

typedef struct {
    char *plain;
    int size, n_lines;
    int width; /* at which it wraps or is cut short; or 0 */
    gboolean bold, centred;
    cairo_surface_t *mask;
} Label;

/* Most labels are the same from frame to frame, so each is drawn once, as a mask. */
struct PtText {
    PangoContext *context;
    GHashTable *labels; /* by all that makes one */
    gsize n_pixels;     /* of their masks */
    const Label *current;
    PtPoint size;
};

static void free_label(gpointer data)
{
    Label *label = data;
    g_free(label->plain);
    cairo_surface_destroy(label->mask);
    g_free(label);
}

PtText *pt_text_new(void)
{
    PtText *text = g_new0(PtText, 1);
    text->context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_SLIGHT);
    pango_cairo_context_set_font_options(text->context, options);
    cairo_font_options_destroy(options);
    text->labels = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_label);
    return text;
}

void pt_text_free(PtText *text)
{
    g_hash_table_unref(text->labels);
    g_object_unref(text->context);
    g_free(text);
}

static PangoLayout *lay_out(PangoContext *context, const Label *label)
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

static cairo_surface_t *draw_mask(PangoContext *context, const Label *label)
{
    g_autoptr(PangoLayout) layout = lay_out(context, label);
    int width = 0;
    int height = 0;
    pango_layout_get_pixel_size(layout, &width, &height);
    cairo_surface_t *mask = cairo_image_surface_create(
        CAIRO_FORMAT_A8, MIN(width + 2 * OVERHANG, G_MAXINT16), MIN(height, G_MAXINT16));
    cairo_t *cr = cairo_create(mask);
    show_layout(cr, layout, (PtPoint){OVERHANG, 0});
    cairo_destroy(cr);
    return mask;
}

static PtPoint set(PtText *text, const char *plain, Label label)
{
    g_autofree char *key = g_strdup_printf("%d %d %d %d%d%s", label.size, label.n_lines,
                                           label.width, !!label.bold, label.centred, plain);
    text->current = g_hash_table_lookup(text->labels, key);
    if (!text->current) {
        if (g_hash_table_size(text->labels) == MOST_MASKS || text->n_pixels > MOST_MASK_PIXELS) {
            g_hash_table_remove_all(text->labels);
            text->n_pixels = 0;
        }
        label.plain = g_strdup(plain);
        label.mask = draw_mask(text->context, &label);
        text->n_pixels += (gsize)cairo_image_surface_get_width(label.mask) *
                          cairo_image_surface_get_height(label.mask);
        Label *kept = g_memdup2(&label, sizeof label);
        text->current = kept;
        g_hash_table_insert(text->labels, g_steal_pointer(&key), kept);
    }
    text->size = (PtPoint){cairo_image_surface_get_width(text->current->mask) - 2 * OVERHANG,
                           cairo_image_surface_get_height(text->current->mask)};
    return text->size;
}

static int to_pixels(double length)
{
    return MAX((int)lround(length), 1);
}

PtPoint pt_text_set(PtText *text, const char *plain, double size, gboolean bold)
{
    return pt_text_set_within(text, plain, size, bold, LONGEST_IN_EMS * to_pixels(size));
}

PtPoint pt_text_set_within(PtText *text, const char *plain, double size, gboolean bold,
                           double width)
{
    return set(text, plain, (Label){NULL, to_pixels(size), 1, to_pixels(width), bold});
}

PtPoint pt_text_set_whole(PtText *text, const char *plain, double size, gboolean bold)
{
    return set(text, plain, (Label){NULL, to_pixels(size), 1, 0, bold});
}

PtPoint pt_text_set_wrapped(PtText *text, const char *plain, double size)
{
    return set(text, plain,
               (Label){NULL, to_pixels(size), MOST_LINES, LONGEST_IN_EMS * to_pixels(size)});
}

PtPoint pt_text_set_paragraph(PtText *text, const char *plain, double size, gboolean bold,
                              double width)
{
    return set(text, plain, (Label){NULL, to_pixels(size), 3 * MOST_LINES, to_pixels(width), bold});
}

PtPoint pt_text_set_centred(PtText *text, const char *plain, double size, double width)
{
    return set(text, plain, (Label){NULL, to_pixels(size), 1, to_pixels(width), .centred = TRUE});
}

void pt_text_show_faded(PtText *text, cairo_t *cr, PtPoint centre, PtColour colour, double alpha)
{
    const PtPoint corner = {round(centre.x - text->size.x / 2), round(centre.y - text->size.y / 2)};
    pt_set_source(cr, colour, alpha);
    if (cairo_surface_get_type(cairo_get_target(cr)) == CAIRO_SURFACE_TYPE_IMAGE) {
        cairo_mask_surface(cr, text->current->mask, corner.x - OVERHANG, corner.y);
        return;
    }
    g_autoptr(PangoLayout) layout = lay_out(text->context, text->current);
    show_layout(cr, layout, corner);
}

void pt_text_show(PtText *text, cairo_t *cr, PtPoint centre, PtColour colour)
{
    pt_text_show_faded(text, cr, centre, colour, 1);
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
