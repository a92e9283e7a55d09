/* The buckets, and how a look-up of the pointer's position goes through them. In a chase, the
 * player's position stands in for the pointer's. */
#include "core/explain/platformer-words.h"
#include "ui/scene/platformer/layers.h"

/* In logical pixels across a bucket. */
#define LEAST_FOR_LINES 5
#define LEAST_FOR_NAMES 70

static gboolean find_position(const PtPlatformerView *view, PtPoint *position)
{
    *position =
        view->chase ? pt_chase_look(view->chase, view->frame)->player.position : view->pointer;
    return view->chase || view->has_pointer;
}

static PtPoint get_corner(const PtPainter *painter, const PtPlatformer *platformer, int row,
                          int column)
{
    const PtBuckets *buckets = &platformer->buckets;
    const PtPoint corner = pt_painter_place(
        painter, (PtPoint){CLAMP(column * buckets->size, 0, platformer->design->width),
                           CLAMP(buckets->top - row * buckets->size, 0, buckets->top)});
    return (PtPoint){round(CLAMP(corner.x, -1e5, 1e5)), round(CLAMP(corner.y, -1e5, 1e5))};
}

static void tint(const PtPainter *painter, const PtPlatformer *platformer, PtBucket middle,
                 int rings, double alpha)
{
    const PtRect box = pt_rect_between(
        get_corner(painter, platformer, middle.row - rings, middle.column - rings),
        get_corner(painter, platformer, middle.row + rings + 1, middle.column + rings + 1));
    cairo_rectangle(painter->cr, box.x, box.y, box.width, box.height);
    pt_set_source(painter->cr, painter->palette->cursor, alpha);
    cairo_fill(painter->cr);
}

void pt_draw_buckets(const PtPainter *painter, const PtPlatformer *platformer)
{
    const PtBuckets *buckets = &platformer->buckets;
    const PtRect view = pt_painter_get_platformer_view(painter);
    const PtBucket first = pt_buckets_locate(buckets, (PtPoint){view.x, view.y + view.height});
    const PtBucket last = pt_buckets_locate(buckets, (PtPoint){view.x + view.width, view.y});
    const double across = buckets->size * painter->logical_zoom;
    PtPoint position;
    if (find_position(&painter->frame->platformer, &position)) {
        const PtLookup lookup = pt_platformer_look_up(platformer, position);
        tint(painter, platformer, lookup.bucket, lookup.rings, 0.09);
        tint(painter, platformer, lookup.bucket, 0, 0.14);
    }
    for (int row = first.row; across >= LEAST_FOR_LINES && row <= last.row + 1; row++) {
        const PtPoint a = get_corner(painter, platformer, row, first.column);
        cairo_rectangle(painter->cr, a.x, a.y,
                        get_corner(painter, platformer, row, last.column + 1).x - a.x,
                        painter->unit);
    }
    for (int column = first.column; across >= LEAST_FOR_LINES && column <= last.column + 1;
         column++) {
        const PtPoint a = get_corner(painter, platformer, first.row, column);
        cairo_rectangle(painter->cr, a.x, a.y, painter->unit,
                        get_corner(painter, platformer, last.row + 1, column).y - a.y);
    }
    pt_set_source(painter->cr, pt_colour_mix(painter->palette->floor, painter->palette->cursor, 80),
                  1);
    cairo_fill(painter->cr);
}

void pt_draw_bucket_names(const PtPainter *painter, const PtPlatformer *platformer)
{
    if (platformer->buckets.size * painter->logical_zoom < LEAST_FOR_NAMES)
        return;
    const PtRect view = pt_painter_get_platformer_view(painter);
    const PtBucket first =
        pt_buckets_locate(&platformer->buckets, (PtPoint){view.x, view.y + view.height});
    const PtBucket last =
        pt_buckets_locate(&platformer->buckets, (PtPoint){view.x + view.width, view.y});
    for (int row = first.row; row <= last.row; row++) {
        for (int column = first.column; column <= last.column; column++) {
            g_autofree char *name = g_strdup_printf("[%d, %d]", row, column);
            const PtPoint corner = get_corner(painter, platformer, row, column);
            const PtPoint size = pt_text_set(painter->text, name, 11 * painter->unit, FALSE);
            const PtPoint far = get_corner(painter, platformer, row + 1, column + 1);
            if (far.x - corner.x < size.x + 6 * painter->unit || far.y - corner.y < size.y)
                continue;
            pt_text_show_over(painter->text, painter->cr,
                              (PtPoint){corner.x + size.x / 2 + 6 * painter->unit,
                                        corner.y + size.y / 2 + 4 * painter->unit},
                              painter->palette->arrow, painter->palette->floor);
        }
    }
}

/* On the far side of `at` from the node, as far as the view allows. */
static void draw_working(const PtPainter *painter, const char *working, PtPoint at, PtPoint node)
{
    g_auto(GStrv) lines = g_strsplit(working, "\n", -1);
    const double pad = 8 * painter->unit;
    const double size = 12.5 * painter->unit;
    PtRect box = {0, 0, 0, 2 * pad};
    for (gsize i = 0; lines[i]; i++) {
        const PtPoint extent = pt_text_set_whole(painter->text, lines[i], size, i == 0);
        box = (PtRect){0, 0, MAX(box.width, extent.x + 2 * pad), box.height + extent.y};
    }
    const double lift = painter->frame->platformer.chase ? 70 * painter->unit : 2.5 * pad;
    const gboolean above = at.y > box.height + lift &&
                           (node.y >= at.y || at.y > painter->pixels.height - box.height - lift);
    box.x = round(MAX(MIN(above == (node.y < at.y) ? MAX(at.x, node.x) + 2 * pad : at.x + pad,
                          painter->pixels.width - box.width - pad),
                      pad));
    box.y = round(above ? at.y - box.height - lift : at.y + 2.5 * pad);
    cairo_rectangle(painter->cr, box.x, box.y, box.width, box.height);
    pt_set_source(painter->cr, painter->palette->halo, 0.94);
    cairo_fill_preserve(painter->cr);
    cairo_set_line_width(painter->cr, 1.5 * painter->unit);
    pt_set_source(painter->cr, painter->palette->cursor, 1);
    cairo_stroke(painter->cr);
    for (gsize i = 0; lines[i]; i++) {
        const PtPoint extent = pt_text_set_whole(painter->text, lines[i], size, i == 0);
        pt_text_show(painter->text, painter->cr,
                     (PtPoint){box.x + pad + extent.x / 2, box.y + pad + extent.y / 2},
                     painter->palette->text);
        box.y += extent.y;
    }
}

void pt_draw_lookup(const PtPainter *painter, const PtPlatformer *platformer)
{
    PtPoint position;
    if (!find_position(&painter->frame->platformer, &position) ||
        platformer->surfaces.nodes->len == 0)
        return;
    const PtLookup lookup = pt_platformer_look_up(platformer, position);
    const PtPoint at = pt_painter_place(painter, position);
    const PtPoint node = pt_painter_locate(painter, lookup.node);
    cairo_surface_flush(cairo_get_target(painter->cr));
    pt_pixels_draw_line(&painter->pixels, at, node, 2 * painter->unit, painter->palette->cursor, 1);
    pt_pixels_draw_disc(&painter->pixels, node, 7 * painter->unit, 2 * painter->unit,
                        painter->palette->cursor, painter->palette->halo);
    cairo_surface_mark_dirty(cairo_get_target(painter->cr));
    g_autofree char *working = pt_explain_lookup(platformer, position);
    draw_working(painter, working, at, node);
}
