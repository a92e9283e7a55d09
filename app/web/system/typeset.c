/* Text is shaped and drawn by the browser, which has a font for every script. */

#include "ui/scene/typeset.h"

#include "app/web/host.h"

#include <math.h>

/* Measured this large, so that no hinting shows in a width. */
#define MEASURING_SIZE 256

PtTypesetter *pt_typesetter_new(void)
{
    return NULL;
}

void pt_typesetter_free(PtTypesetter *self)
{
}

cairo_surface_t *pt_typeset_mask(PtTypesetter *self, const PtTextBlock *label)
{
    int extent[2] = {0};
    pt_host_lay_out_text(label->plain, label->size, label->bold, label->width, label->n_lines,
                         label->centred, extent);
    cairo_surface_t *mask =
        cairo_image_surface_create(CAIRO_FORMAT_A8, extent[0] + 2 * PT_OVERHANG, extent[1]);
    pt_host_copy_text(cairo_image_surface_get_data(mask), cairo_image_surface_get_stride(mask),
                      PT_OVERHANG);
    cairo_surface_mark_dirty(mask);
    return mask;
}

void pt_typeset_shapes(PtTypesetter *self, const PtTextBlock *label, cairo_t *cr, PtPoint corner)
{
    g_autoptr(cairo_surface_t) mask = pt_typeset_mask(self, label);
    cairo_mask_surface(cr, mask, corner.x - PT_OVERHANG, corner.y);
}

/* At the size that it has on the screen, and never turned. */
static void draw_line(cairo_t *cr, const char *text, double size, gboolean bold, double width)
{
    PtPoint origin = {0, 0};
    PtPoint extent = {width, size};
    cairo_user_to_device(cr, &origin.x, &origin.y);
    cairo_user_to_device_distance(cr, &extent.x, &extent.y);
    extent = (PtPoint){fabs(extent.x), fabs(extent.y)};
    const PtPoint corner = {floor(origin.x) - PT_OVERHANG, floor(origin.y - extent.y)};
    g_autoptr(cairo_surface_t) mask = cairo_image_surface_create(
        CAIRO_FORMAT_A8, (int)extent.x + 3 * PT_OVERHANG, (int)(1.4 * extent.y) + PT_OVERHANG);
    if (cairo_surface_status(mask) != CAIRO_STATUS_SUCCESS)
        return;
    pt_host_draw_line(text, extent.y, bold, origin.x - corner.x, origin.y - corner.y,
                      cairo_image_surface_get_data(mask), cairo_image_surface_get_stride(mask),
                      cairo_image_surface_get_height(mask));
    cairo_surface_mark_dirty(mask);
    cairo_save(cr);
    cairo_identity_matrix(cr);
    cairo_mask_surface(cr, mask, corner.x, corner.y);
    cairo_restore(cr);
}

double pt_typeset_line(cairo_t *cr, const char *text, double size, gboolean bold)
{
    const double width = pt_host_measure_line(text, MEASURING_SIZE, bold) * size / MEASURING_SIZE;
    if (cr)
        draw_line(cr, text, size, bold, width);
    return width;
}

void pt_typeset_start_letter(cairo_t *cr)
{
    cairo_save(cr);
    cairo_translate(cr, -pt_typeset_line(NULL, "S", PT_START_LETTER_SIZE, TRUE) / 2,
                    0.35 * PT_START_LETTER_SIZE);
    pt_typeset_line(cr, "S", PT_START_LETTER_SIZE, TRUE);
    cairo_restore(cr);
}
