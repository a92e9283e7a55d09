#include "ui/scene/text.h"

#include "ui/scene/palette.h"
#include "ui/scene/typeset.h"

#define LONGEST_IN_EMS 14
#define MOST_LINES 4
#define MOST_MASKS 2048
#define MOST_MASK_PIXELS 4000000

typedef struct {
    PtTextBlock block;
    cairo_surface_t *mask;
} Label;

/* Most labels are the same from frame to frame, so each is drawn once, as a mask. */
struct PtText {
    PtTypesetter *typesetter;
    GHashTable *labels; /* by all that makes one */
    gsize n_pixels;     /* of their masks */
    const Label *current;
    PtPoint size;
};

static void free_label(gpointer data)
{
    Label *label = data;
    g_free(label->block.plain);
    cairo_surface_destroy(label->mask);
    g_free(label);
}

PtText *pt_text_new(void)
{
    PtText *text = g_new0(PtText, 1);
    text->typesetter = pt_typesetter_new();
    text->labels = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_label);
    return text;
}

void pt_text_free(PtText *text)
{
    g_hash_table_unref(text->labels);
    pt_typesetter_free(text->typesetter);
    g_free(text);
}

static PtPoint set(PtText *text, const char *plain, PtTextBlock label)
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
        Label *kept = pt_new(Label, label, pt_typeset_mask(text->typesetter, &label));
        text->n_pixels += (gsize)cairo_image_surface_get_width(kept->mask) *
                          cairo_image_surface_get_height(kept->mask);
        text->current = kept;
        g_hash_table_insert(text->labels, g_steal_pointer(&key), kept);
    }
    text->size = (PtPoint){cairo_image_surface_get_width(text->current->mask) - 2 * PT_OVERHANG,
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
    return set(text, plain, (PtTextBlock){NULL, to_pixels(size), 1, to_pixels(width), bold});
}

PtPoint pt_text_set_whole(PtText *text, const char *plain, double size, gboolean bold)
{
    return set(text, plain, (PtTextBlock){NULL, to_pixels(size), 1, 0, bold});
}

PtPoint pt_text_set_wrapped(PtText *text, const char *plain, double size)
{
    return set(text, plain,
               (PtTextBlock){NULL, to_pixels(size), MOST_LINES, LONGEST_IN_EMS * to_pixels(size)});
}

PtPoint pt_text_set_paragraph(PtText *text, const char *plain, double size, gboolean bold,
                              double width)
{
    return set(text, plain,
               (PtTextBlock){NULL, to_pixels(size), 3 * MOST_LINES, to_pixels(width), bold});
}

PtPoint pt_text_set_centred(PtText *text, const char *plain, double size, double width)
{
    return set(text, plain,
               (PtTextBlock){NULL, to_pixels(size), 1, to_pixels(width), .centred = TRUE});
}

void pt_text_show_faded(PtText *text, cairo_t *cr, PtPoint centre, PtColour colour, double alpha)
{
    const PtPoint corner = {round(centre.x - text->size.x / 2), round(centre.y - text->size.y / 2)};
    pt_set_source(cr, colour, alpha);
    if (cairo_surface_get_type(cairo_get_target(cr)) == CAIRO_SURFACE_TYPE_IMAGE) {
        cairo_mask_surface(cr, text->current->mask, corner.x - PT_OVERHANG, corner.y);
        return;
    }
    pt_typeset_shapes(text->typesetter, &text->current->block, cr, corner);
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
