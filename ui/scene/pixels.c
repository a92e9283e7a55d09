#include "ui/scene/pixels.h"

/* Narrows [*from, *to] to where start + t * step lies between `low` and `high`. */
static void clip(double start, double step, double low, double high, double *from, double *to)
{
    if (step == 0) {
        *to = start < low || start > high ? -1 : *to;
        return;
    }
    const double a = (low - start) / step;
    const double b = (high - start) / step;
    *from = MAX(*from, MIN(a, b));
    *to = MIN(*to, MAX(a, b));
}

static void fill_circle(cairo_t *cr, PtPoint centre, double radius, PtColour colour, double alpha)
{
    cairo_new_path(cr);
    cairo_arc(cr, centre.x, centre.y, MAX(radius, 0), 0, 2 * G_PI);
    pt_set_source(cr, colour, alpha);
    cairo_fill(cr);
}

static void stroke(cairo_t *cr, PtPoint a, PtPoint b, double width, PtColour colour, double alpha)
{
    if (pt_point_distance(a, b) < 0.01) {
        fill_circle(cr, a, width / 2, colour, alpha);
        return;
    }
    cairo_save(cr);
    cairo_new_path(cr);
    cairo_move_to(cr, a.x, a.y);
    cairo_line_to(cr, b.x, b.y);
    cairo_set_dash(cr, NULL, 0, 0);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_width(cr, width);
    pt_set_source(cr, colour, alpha);
    cairo_stroke(cr);
    cairo_restore(cr);
}

void pt_pixels_copy(const PtPixels *to, const PtPixels *from)
{
    const gboolean goes_up = (guintptr)to->data > (guintptr)from->data;
    for (int i = 0; i < to->height; i++) {
        const int y = goes_up ? to->height - 1 - i : i;
        memmove(to->data + y * to->stride, from->data + y * from->stride,
                to->width * sizeof *to->data);
    }
}

void pt_pixels_fill_box(const PtPixels *pixels, PtRect box, PtColour colour, guint share)
{
    const int left = (int)CLAMP(round(box.x), 0, pixels->width);
    const int right = (int)CLAMP(round(box.x + box.width), 0, pixels->width);
    const int top = (int)CLAMP(round(box.y), 0, pixels->height);
    const int bottom = (int)CLAMP(round(box.y + box.height), 0, pixels->height);
    if (pixels->vector) {
        cairo_rectangle(pixels->vector, left, top, right - left, bottom - top);
        pt_set_source(pixels->vector, colour, share / 256.0);
        cairo_fill(pixels->vector);
        return;
    }
    for (int y = top; y < bottom; y++) {
        guint32 *row = pixels->data + y * pixels->stride;
        for (int x = left; share == 256 && x < right; x++)
            row[x] = PT_OPAQUE | colour;
        for (int x = left; share < 256 && x < right; x++)
            row[x] = PT_OPAQUE | pt_colour_mix(row[x], colour, share);
    }
}

void pt_pixels_draw_line(const PtPixels *pixels, PtPoint a, PtPoint b, double width,
                         PtColour colour, double alpha)
{
    const float reach = (float)width / 2 + 0.5F;
    double from = 0;
    double to = 1;
    clip(a.x, b.x - a.x, -reach, (float)pixels->width + reach, &from, &to);
    clip(a.y, b.y - a.y, -reach, (float)pixels->height + reach, &from, &to);
    if (from > to)
        return;

    if (pixels->vector) {
        stroke(pixels->vector, pt_point_mix(a, b, from), pt_point_mix(a, b, to), width, colour,
               alpha);
        return;
    }

    /* From here on a pixel's middle has whole coordinates. */
    const float x0 = (float)(a.x + from * (b.x - a.x) - 0.5);
    const float y0 = (float)(a.y + from * (b.y - a.y) - 0.5);
    const float dx = (float)((to - from) * (b.x - a.x));
    const float dy = (float)((to - from) * (b.y - a.y));
    const float squared = dx * dx + dy * dy;
    const float inverse = squared > 1e-6F ? 1 / squared : 0;
    const gboolean level = fabsf(dy) < 1e-3F;
    const float slope = level ? 0 : dx / dy;
    const float spread = level ? 1e9F : reach * sqrtf(squared) / fabsf(dy);
    const float strength = 256 * (float)(alpha * MIN(width, 1));
    const float left = MAX(x0 + MIN(dx, 0) - reach, -1);
    const float right = MIN(x0 + MAX(dx, 0) + reach, (float)pixels->width - 1);
    const int first_row = (int)(MAX(y0 + MIN(dy, 0) - reach, -1) + 1);
    const int last_row = MIN((int)(y0 + MAX(dy, 0) + reach + 1) - 1, pixels->height - 1);
    for (int y = first_row; y <= last_row; y++) {
        const float down = (float)y - y0;
        const float middle = x0 + down * slope;
        const int first = (int)(MAX(left, middle - spread) + 1);
        const int last = (int)(MIN(right, middle + spread) + 1) - 1;
        guint32 *row = pixels->data + y * pixels->stride;
        for (int x = first; x <= last; x++) {
            const float across = (float)x - x0;
            const float along = CLAMP((across * dx + down * dy) * inverse, 0, 1);
            const float off_x = across - along * dx;
            const float off_y = down - along * dy;
            const float coverage = reach - sqrtf(off_x * off_x + off_y * off_y);
            row[x] = PT_OPAQUE |
                     pt_colour_mix(row[x], colour, (guint)(CLAMP(coverage, 0, 1) * strength));
        }
    }
}

void pt_pixels_draw_disc(const PtPixels *pixels, PtPoint centre, double radius, double ring,
                         PtColour fill, PtColour rim)
{
    if (pixels->vector) {
        fill_circle(pixels->vector, centre, radius, ring > 0 ? rim : fill, 1);
        fill_circle(pixels->vector, centre, radius - ring, fill, 1);
        return;
    }
    const int end_row = (int)CLAMP(centre.y + radius + 1, 0, pixels->height);
    const float outer = (float)radius + 0.5F;
    const float inner = outer - (float)ring;
    const float middle = (float)centre.x - 0.5F;
    const float solid = inner > 1 ? (inner - 1) * (inner - 1) : 0;
    for (int y = (int)CLAMP(centre.y - radius, 0, pixels->height); y < end_row; y++) {
        const float down = (float)(y + 0.5 - centre.y);
        guint32 *row = pixels->data + y * pixels->stride;
        const float half = sqrtf(MAX(outer * outer - down * down, 0));
        const int end = (int)CLAMP(middle + half + 1, 0, (float)pixels->width);
        for (int x = (int)CLAMP(middle - half + 1, 0, (float)pixels->width); x < end; x++) {
            const float squared = ((float)x - middle) * ((float)x - middle) + down * down;
            if (squared < solid) {
                row[x] = PT_OPAQUE | fill;
                continue;
            }
            const float distance = sqrtf(squared);
            const PtColour colour =
                pt_colour_mix(rim, fill, (guint)(int)(256 * CLAMP(inner - distance, 0, 1)));
            row[x] = PT_OPAQUE | pt_colour_mix(row[x], colour,
                                               (guint)(int)(256 * CLAMP(outer - distance, 0, 1)));
        }
    }
}

/* What was drawn over black is already multiplied by its opacity, as cairo wants it. */
void pt_image_take_opacity(cairo_surface_t *over_black, cairo_surface_t *over_white)
{
    const int width = cairo_image_surface_get_width(over_black);
    for (gsize y = 0; y < (gsize)cairo_image_surface_get_height(over_black); y++) {
        guint32 *black = (guint32 *)(cairo_image_surface_get_data(over_black) +
                                     y * cairo_image_surface_get_stride(over_black));
        const guint32 *white = (const guint32 *)(cairo_image_surface_get_data(over_white) +
                                                 y * cairo_image_surface_get_stride(over_white));
        for (int x = 0; x < width; x++) {
            const guint32 pixel = black[x];
            const int showing = (int)(white[x] >> 8 & 255) - (int)(pixel >> 8 & 255);
            const guint32 brightest = MAX(MAX(pixel >> 16 & 255, pixel >> 8 & 255), pixel & 255);
            black[x] = MAX(255 - (guint32)MAX(showing, 0), brightest) << 24 | (pixel & 0xFFFFFF);
        }
    }
    cairo_surface_mark_dirty(over_black);
}

static void paint(cairo_t *cr, cairo_surface_t *image, cairo_filter_t filter, double alpha)
{
    cairo_set_source_surface(cr, image, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cr), filter);
    cairo_paint_with_alpha(cr, alpha);
}

void pt_paint_faded(cairo_t *cr, cairo_surface_t *image, cairo_filter_t filter, double alpha)
{
    if (cairo_surface_get_type(cairo_get_target(cr)) == CAIRO_SURFACE_TYPE_IMAGE) {
        paint(cr, image, filter, alpha);
        return;
    }
    /* In SVG, cairo fades with a mask that it transforms twice, which cuts the image off. */
    cairo_surface_t *faded =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, cairo_image_surface_get_width(image),
                                   cairo_image_surface_get_height(image));
    cairo_t *own = cairo_create(faded);
    paint(own, image, CAIRO_FILTER_NEAREST, alpha);
    cairo_destroy(own);
    paint(cr, faded, filter, 1);
    cairo_surface_destroy(faded);
}
