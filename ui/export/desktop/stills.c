#include "ui/export/clip-renderer.h"
#include "ui/export/writers.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>

static cairo_status_t write_bytes(void *file, const unsigned char *bytes, unsigned int length)
{
    return pt_pending_write(file, bytes, length) ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_WRITE_ERROR;
}

static gboolean check(cairo_status_t status, const PtPending *file, GError **error)
{
    return pt_pending_check(file, error) &&
           (status == CAIRO_STATUS_SUCCESS ||
            pt_fail(error, PT_ERROR_UNSUPPORTED, _("the picture cannot be drawn: %s"),
                    cairo_status_to_string(status)));
}

cairo_surface_t *pt_pdf_new(PtPending *file, PtPoint size, const char *title)
{
    cairo_surface_t *page = cairo_pdf_surface_create_for_stream(write_bytes, file, size.x, size.y);
    /* Without a date, the same document gives the same bytes. */
    cairo_pdf_surface_set_metadata(page, CAIRO_PDF_METADATA_CREATE_DATE, "");
    cairo_pdf_surface_set_metadata(page, CAIRO_PDF_METADATA_CREATOR, "Pathtide");
    cairo_pdf_surface_set_metadata(page, CAIRO_PDF_METADATA_TITLE, title);
    return page;
}

gboolean pt_page_finish(cairo_t *cr, const PtPending *file, GError **error)
{
    g_autoptr(cairo_surface_t) page = cairo_surface_reference(cairo_get_target(cr));
    const cairo_status_t status = cairo_status(cr);
    cairo_destroy(cr);
    cairo_surface_finish(page);
    return check(status != CAIRO_STATUS_SUCCESS ? status : cairo_surface_status(page), file, error);
}

static cairo_surface_t *create_page(const PtExport *export, PtPending *file)
{
    const PtPoint size = {export->clip.size.width, export->clip.size.height};
    if (export->medium == PT_MEDIUM_PDF)
        return pt_pdf_new(file, size,
                          export->clip.title ? export->clip.title : export->assets->title);
    cairo_surface_t *page = cairo_svg_surface_create_for_stream(write_bytes, file, size.x, size.y);
    cairo_svg_surface_set_document_unit(page, CAIRO_SVG_UNIT_PX);
    return page;
}

gboolean pt_write_still(const PtExport *export, PtPending *file, GError **error)
{
    g_autoptr(PtClipRenderer) renderer = pt_clip_renderer_new(export->assets, &export->clip);
    if (export->medium == PT_MEDIUM_PNG) {
        g_autoptr(cairo_surface_t) image = pt_clip_renderer_new_image(renderer, error);
        if (image)
            pt_clip_renderer_draw(renderer, &export->shot, image);
        return image &&
               check(cairo_surface_write_to_png_stream(image, write_bytes, file), file, error);
    }
    g_autoptr(cairo_surface_t) page = create_page(export, file);
    cairo_t *cr = cairo_create(page);
    pt_clip_renderer_draw_vector(renderer, &export->shot, cr);
    return pt_page_finish(cr, file, error);
}
