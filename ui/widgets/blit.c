/* The plain ways are slow: GTK 4.8 converts a texture through floating point, and cairo copies a
 * source surface that is painted into a recording. A raster source is only read. */
#include "ui/widgets/blit.h"

/* GTK replays each recording into an image of its own; one this high stays in the cache. */
#define STRIP_HEIGHT 32

static cairo_surface_t *acquire(cairo_pattern_t *pattern, void *image, cairo_surface_t *target,
                                const cairo_rectangle_int_t *extents)
{
    return cairo_surface_reference(image);
}

static void release(cairo_pattern_t *pattern, void *image, cairo_surface_t *acquired)
{
    cairo_surface_destroy(acquired);
}

static cairo_status_t copy(cairo_pattern_t *pattern, void *image, const cairo_pattern_t *other)
{
    cairo_surface_reference(image);
    return CAIRO_STATUS_SUCCESS;
}

static void finish(cairo_pattern_t *pattern, void *image)
{
    cairo_surface_destroy(image);
}

void pt_snapshot_append_image(GtkSnapshot *snapshot, cairo_surface_t *image, int pixel_scale)
{
    const int width = cairo_image_surface_get_width(image);
    const int height = cairo_image_surface_get_height(image);
    cairo_pattern_t *source = cairo_pattern_create_raster_source(
        cairo_surface_reference(image), CAIRO_CONTENT_COLOR, width, height);
    cairo_raster_source_pattern_set_acquire(source, acquire, release);
    cairo_raster_source_pattern_set_copy(source, copy);
    cairo_raster_source_pattern_set_finish(source, finish);
    const int columns = width / pixel_scale;
    const int rows = height / pixel_scale;
    for (int top = 0; top < rows; top += STRIP_HEIGHT) {
        cairo_t *cr = gtk_snapshot_append_cairo(
            snapshot, &GRAPHENE_RECT_INIT(0, (float)top, (float)columns,
                                          (float)MIN(STRIP_HEIGHT, rows - top)));
        cairo_scale(cr, 1.0 / pixel_scale, 1.0 / pixel_scale);
        cairo_set_source(cr, source);
        cairo_paint(cr);
        cairo_destroy(cr);
    }
    cairo_pattern_destroy(source);
}
