/* Blends a level's artwork into the ground that has been drawn. Bare floor takes all of it, and
 * walls and the search less, so that they seem to lie on top. */
#include "ui/scene/painter.h"

/* Out of 256. */
#define THROUGH_WALLS 150
#define THROUGH_THE_REST 80

typedef struct {
    const PtPainter *painter;
    cairo_surface_t *image;
    PtRect box;     /* where it falls */
    int *columns;   /* of the image, by pixel */
    int first, end; /* pixels of a row that it covers */
} Blend;

gboolean pt_painter_shows_artwork(const PtPainter *painter)
{
    const PtFrame *frame = painter->frame;
    const PtSource *source = frame->document->source;
    if (!frame->artwork || frame->artwork_opacity <= 0)
        return FALSE;
    return !source
               ? frame->document->flat_artwork.path != NULL
               : pt_grid_get_outline(pt_source_get_grid(source)) == pt_painter_get_outline(painter);
}

guint pt_painter_get_artwork_share(const PtPainter *painter, PtColour ground)
{
    const PtPalette *palette = painter->palette;
    const guint full = (guint)round(256 * painter->frame->artwork_opacity);
    if (ground == palette->floor || ground == palette->backdrop)
        return full;
    return full * (ground == palette->wall ? THROUGH_WALLS : THROUGH_THE_REST) >> 8;
}

static void blend_band(gconstpointer data, int first_row, int end_row)
{
    const Blend *self = data;
    const PtPainter *painter = self->painter;
    const PtPalette *palette = painter->palette;
    const guint full = pt_painter_get_artwork_share(painter, palette->floor);
    const guint on_walls = pt_painter_get_artwork_share(painter, palette->wall);
    const guint on_the_rest = pt_painter_get_artwork_share(painter, palette->visited_last);
    const int height = cairo_image_surface_get_height(self->image);
    for (int y = first_row; y < end_row; y++) {
        const double row = floor((y + 0.5 - self->box.y) / self->box.height * height);
        if (row < 0 || row >= height)
            continue;
        const guint32 *in =
            (const guint32 *)(cairo_image_surface_get_data(self->image) +
                              (gsize)row * cairo_image_surface_get_stride(self->image));
        guint32 *out = painter->pixels.data + y * painter->pixels.stride;
        for (int x = self->first; x < self->end; x++) {
            const guint32 art = in[self->columns[x]];
            const PtColour ground = out[x] & ~PT_OPAQUE;
            guint share = on_the_rest;
            if (ground == palette->floor || ground == palette->backdrop)
                share = full;
            else if (ground == palette->wall)
                share = on_walls;
            /* The artwork's colours are already multiplied by its alpha. */
            const guint covered = (share * (art >> 24) + 254) / 255;
            out[x] = PT_OPAQUE | (pt_colour_mix(ground, 0, covered) + pt_colour_mix(0, art, share));
        }
    }
}

static PtRect place_artwork(const PtPainter *painter)
{
    const PtRect area = pt_artwork_cache_place(painter->frame->artwork, painter->frame->document);
    const PtPoint corner = pt_painter_project(painter, (PtPoint){area.x, area.y});
    return (PtRect){corner.x, corner.y, area.width * painter->zoom, area.height * painter->zoom};
}

void pt_draw_vector_artwork(const PtPainter *painter, double share)
{
    if (!pt_painter_shows_artwork(painter))
        return;
    cairo_surface_t *image = painter->frame->artwork->images[0];
    const PtRect box = place_artwork(painter);
    cairo_t *cr = painter->cr;
    cairo_save(cr);
    cairo_translate(cr, box.x, box.y);
    cairo_scale(cr, box.width / cairo_image_surface_get_width(image),
                box.height / cairo_image_surface_get_height(image));
    pt_paint_faded(cr, image, CAIRO_FILTER_NEAREST, share * painter->frame->artwork_opacity);
    cairo_restore(cr);
}

void pt_draw_artwork(const PtPainter *painter)
{
    if (!pt_painter_shows_artwork(painter))
        return;
    const PtArtworkCache *cloth = painter->frame->artwork;
    const PtRect box = place_artwork(painter);
    int level = 0;
    while (level + 1 < PT_ARTWORK_LEVELS && cloth->images[level + 1] &&
           cairo_image_surface_get_width(cloth->images[level]) > 1.4 * box.width)
        level++;
    g_autofree int *columns = g_new0(int, painter->pixels.width);
    Blend blend = {painter, cloth->images[level], box, columns, painter->pixels.width, 0};
    const int width = cairo_image_surface_get_width(blend.image);
    for (int x = 0; x < painter->pixels.width; x++) {
        const double column = floor((x + 0.5 - box.x) / box.width * width);
        if (column < 0 || column >= width)
            continue;
        columns[x] = (int)column;
        blend.first = MIN(blend.first, x);
        blend.end = x + 1;
    }
    pt_draw_in_bands(blend_band, &blend, painter->pixels.height);
}
