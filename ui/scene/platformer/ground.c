/* A level's platforms. */
#include "ui/scene/platformer/layers.h"

#define MOST_RUNGS 400

/* Cairo's coordinates overflow a few million pixels out. */
static PtRect crop(const PtPainter *painter, PtRect box)
{
    const double slack = 20 * painter->unit;
    return pt_rect_between(
        (PtPoint){CLAMP(box.x, -slack, painter->pixels.width + slack),
                  CLAMP(box.y, -slack, painter->pixels.height + slack)},
        (PtPoint){CLAMP(box.x + box.width, -slack, painter->pixels.width + slack),
                  CLAMP(box.y + box.height, -slack, painter->pixels.height + slack)});
}

/* On whole pixels, so that neighbours leave no seam. */
static void add_box(const PtPainter *painter, PtRect box)
{
    box = crop(painter, box);
    cairo_rectangle(painter->cr, round(box.x), round(box.y),
                    MAX(round(box.x + box.width) - round(box.x), 1),
                    MAX(round(box.y + box.height) - round(box.y), 1));
}

static void add_slope(const PtPainter *painter, PtRect box, gboolean rises)
{
    cairo_t *cr = painter->cr;
    const PtRect shown = crop(painter, box);
    const double bottom = round(shown.y + shown.height);
    const double sides[] = {round(shown.x), round(shown.x + shown.width)};
    cairo_move_to(cr, sides[1], bottom);
    cairo_line_to(cr, sides[0], bottom);
    for (int i = 0; i < 2; i++) {
        const double share = CLAMP((sides[i] - box.x) / box.width, 0, 1);
        cairo_line_to(cr, sides[i],
                      CLAMP(box.y + box.height * (rises ? 1 - share : share), -1e6, bottom));
    }
    cairo_close_path(cr);
}

static void add_ladder(const PtPainter *painter, PtRect box)
{
    const double line = CLAMP(0.08 * box.width, 1, 4 * painter->unit);
    const double step = MAX(0.45 * box.width, 4 * painter->unit);
    add_box(painter, (PtRect){box.x + 0.12 * box.width, box.y, line, box.height});
    add_box(painter, (PtRect){box.x + 0.88 * box.width - line, box.y, line, box.height});
    const double first = MAX(floor(-box.y / step), 0);
    for (int i = 0; i < MOST_RUNGS && (first + i) * step < box.height - line; i++)
        add_box(painter, (PtRect){box.x + 0.12 * box.width, box.y + (first + i) * step,
                                  0.76 * box.width, line});
}

/* Teeth under a thin top say that only the top is there. */
static void add_one_way(const PtPainter *painter, PtRect box)
{
    const double top = MIN(MAX(0.45 * box.height, 2 * painter->unit), 7 * painter->unit);
    const double step = 8 * painter->unit;
    add_box(painter, (PtRect){box.x, box.y, box.width, top});
    const PtRect shown = crop(painter, box);
    const double first = floor((shown.x - box.x) / step);
    for (int i = 0;
         box.height > 2 * top - 1 && box.x + (first + i + 0.6) * step < shown.x + shown.width; i++)
        add_box(painter,
                (PtRect){box.x + (first + i + 0.3) * step, box.y, 2 * painter->unit, box.height});
}

/* Spikes on a bed. */
static void add_hazard(const PtPainter *painter, PtRect box)
{
    const double height = MIN(box.height, 0.6 * painter->zoom);
    const double width =
        box.width / MAX(round(box.width / MAX(0.7 * height, 5 * painter->unit)), 1);
    const PtRect shown = crop(painter, box);
    const double first = floor((shown.x - box.x) / width);
    if (box.height > height)
        add_box(painter, (PtRect){box.x, box.y + height, box.width, box.height - height});
    for (int i = 0; box.y > -height && box.x + (first + i + 0.5) * width < shown.x + shown.width;
         i++) {
        cairo_move_to(painter->cr, box.x + (first + i) * width, round(box.y + height));
        cairo_rel_line_to(painter->cr, width / 2, -height);
        cairo_rel_line_to(painter->cr, width / 2, height);
        cairo_close_path(painter->cr);
    }
}

static void draw_platforms(const PtPainter *painter, const PtDesign *design, PtPlatformKind kind,
                           PtColour colour)
{
    pt_set_source(painter->cr, colour, 1);
    PT_EACH (const PtPlatform, platform, design->platforms) {
        if (platform->kind != kind)
            continue;
        const PtRect box = pt_painter_place_rect(painter, platform->area);
        if (!pt_painter_may_show(painter, (PtPoint){box.x, box.y},
                                 (PtPoint){box.x + box.width, box.y + box.height}, 0))
            continue;
        if (kind == PT_PLATFORM_SOLID)
            add_box(painter, box);
        else if (kind == PT_PLATFORM_ONE_WAY)
            add_one_way(painter, box);
        else if (kind == PT_PLATFORM_HAZARD)
            add_hazard(painter, box);
        else if (kind == PT_PLATFORM_LADDER)
            add_ladder(painter, box);
        else
            add_slope(painter, box, kind == PT_PLATFORM_RISING);
        cairo_fill(painter->cr);
    }
}

static void draw_fittings(const PtPainter *painter, const PtDesign *design)
{
    PT_EACH (const PtFitting, fitting, design->fittings) {
        const PtRect box =
            pt_painter_place_rect(painter, (PtRect){fitting->corner.x, fitting->corner.y, 1, 1});
        const PtTerrain terrain = {.key = fitting->is_key ? fitting->name : NULL,
                                   .lock = fitting->is_key ? NULL : fitting->name};
        if (!pt_painter_may_show(painter, (PtPoint){box.x, box.y}, (PtPoint){box.x, box.y},
                                 box.width))
            continue;
        cairo_save(painter->cr);
        cairo_translate(painter->cr, box.x, box.y);
        pt_figure_swatch(painter->cr, pt_terrain_get_own_look(&terrain, 0, painter->palette),
                         painter->palette, box.width);
        cairo_restore(painter->cr);
    }
}

void pt_draw_platformer_ground(const PtPainter *painter, const PtPlatformer *platformer)
{
    const PtPalette *palette = painter->palette;
    const PtDesign *design =
        painter->frame->platformer.draft ? painter->frame->platformer.draft : platformer->design;
    cairo_t *cr = painter->cr;
    pt_set_source(cr, palette->backdrop, 1);
    if (!painter->pixels.vector)
        cairo_paint(cr);
    add_box(painter, pt_painter_place_rect(painter, (PtRect){0, 0, design->width, design->height}));
    pt_set_source(cr, palette->floor, 1);
    cairo_fill(cr);
    if (painter->frame->platformer.buckets)
        pt_draw_buckets(painter, platformer);
    draw_platforms(painter, design, PT_PLATFORM_HAZARD,
                   pt_colour_mix(palette->floor, palette->alarm, 150));
    draw_platforms(painter, design, PT_PLATFORM_LADDER,
                   pt_colour_mix(palette->floor, 0xA9742F, 215));
    draw_platforms(painter, design, PT_PLATFORM_ONE_WAY,
                   pt_colour_mix(palette->floor, palette->wall, 150));
    draw_platforms(painter, design, PT_PLATFORM_RISING, palette->wall);
    draw_platforms(painter, design, PT_PLATFORM_FALLING, palette->wall);
    draw_platforms(painter, design, PT_PLATFORM_SOLID, palette->wall);
    draw_fittings(painter, design);
    if (painter->frame->platformer.buckets)
        pt_draw_bucket_names(painter, platformer);
}
