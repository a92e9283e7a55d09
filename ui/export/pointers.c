/* Highlights and arrows. */
#include "ui/export/render-context.h"
#include "ui/scene/figures.h"

#define ARRIVING_SECONDS 0.35
#define LEAVING_SECONDS 0.25

/* In units. */
#define ARROW_LENGTH 70
#define LABEL_SIZE 20
#define LEAST_RADIUS 9

typedef struct {
    const PtRenderContext *context;
    const PtCamera *camera;
    const GArray *spots;
    double unsettled; /* from 1 as it appears to 0 */
    double alpha;
    double radius; /* around a spot */
} Pointer;

static PtPoint locate(const Pointer *pointer, guint index)
{
    const PtPoint at =
        pt_camera_to_view(pointer->camera, g_array_index(pointer->spots, PtPoint, index));
    return (PtPoint){at.x * pointer->context->layout.scale, at.y * pointer->context->layout.scale};
}

/* The cursor's blue would be lost among the visited cells of a dark theme. */
static PtColour get_ink(const PtPalette *palette)
{
    return (palette->floor & 0xFF) < 0x80 ? palette->text : palette->cursor;
}

/* With a halo, so that it shows on any ground. */
static void stroke(const Pointer *pointer, double width)
{
    const PtRenderContext *context = pointer->context;
    cairo_set_line_join(context->cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_cap(context->cr, CAIRO_LINE_CAP_ROUND);
    pt_set_source(context->cr, context->palette->halo, pointer->alpha);
    cairo_set_line_width(context->cr, width + 4 * context->layout.unit);
    cairo_stroke_preserve(context->cr);
    pt_set_source(context->cr, get_ink(context->palette), pointer->alpha);
    cairo_set_line_width(context->cr, width);
    cairo_stroke_preserve(context->cr);
}

/* On the side of `anchor` that `away` gives, as far as the pane lets it. */
static void draw_label(const Pointer *pointer, const char *text, PtPoint anchor, PtPoint away)
{
    const PtRenderContext *context = pointer->context;
    const PtRect pane = context->layout.panes[0];
    const double unit = context->layout.unit;
    if (!text || !*text)
        return;
    const PtPoint size = pt_text_set_centred(context->text, text, LABEL_SIZE * unit,
                                             MIN(16 * LABEL_SIZE * unit, pane.width - 30 * unit));
    const PtPoint half = {size.x / 2 + 10 * unit, size.y / 2 + 4 * unit};
    const PtPoint centre = {
        CLAMP(anchor.x + away.x * half.x, half.x + 2, pane.width - half.x - 2),
        CLAMP(anchor.y + away.y * half.y, half.y + 2, pane.height - half.y - 2)};
    pt_figure_rounded_box(context->cr,
                          (PtRect){centre.x - half.x, centre.y - half.y, 2 * half.x, 2 * half.y},
                          8 * unit);
    stroke(pointer, 0);
    cairo_fill(context->cr);
    pt_text_show_faded(context->text, context->cr, centre, context->palette->halo, pointer->alpha);
}

static gboolean is_in_view(const Pointer *pointer, PtPoint at)
{
    const PtRect pane = pointer->context->layout.panes[0];
    return at.x >= 0 && at.y >= 0 && at.x <= pane.width && at.y <= pane.height;
}

static gboolean has_spot(GHashTable *cells, PtPoint spot, int dx, int dy)
{
    const gint64 key = ((gint64)floor(spot.y) + dy) * 65536 + (gint64)floor(spot.x) + dx;
    return g_hash_table_contains(cells, &key);
}

/* Around the cells together, and not between them. */
static void outline_squares(const Pointer *pointer)
{
    static const int sides[][2] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    cairo_t *cr = pointer->context->cr;
    const double half = pointer->camera->zoom * pointer->context->layout.scale / 2;
    g_autoptr(GHashTable) cells = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    PT_EACH (const PtPoint, spot, pointer->spots) {
        const gint64 key = (gint64)floor(spot->y) * 65536 + (gint64)floor(spot->x);
        g_hash_table_add(cells, g_memdup2(&key, sizeof key));
    }
    for (guint i = 0; i < pointer->spots->len; i++) {
        const PtPoint at = locate(pointer, i);
        for (gsize k = 0; k < G_N_ELEMENTS(sides); k++) {
            const int dx = sides[k][0];
            const int dy = sides[k][1];
            if (has_spot(cells, g_array_index(pointer->spots, PtPoint, i), dx, dy))
                continue;
            cairo_move_to(cr, at.x + (dx + dy) * half, at.y + (dy + dx) * half);
            cairo_line_to(cr, at.x + (dx - dy) * half, at.y + (dy - dx) * half);
        }
    }
}

static void draw_highlight(const Pointer *pointer, const char *text)
{
    const PtRenderContext *context = pointer->context;
    const PtCells cells = pt_world_get_cells(context->shot.evaluation->document->world);
    const double unit = context->layout.unit;
    const gboolean is_area =
        cells.legend && cells.outline == PT_OUTLINE_SQUARE && pointer->spots->len > 1;
    PtRect box = pt_rect_between(locate(pointer, 0), locate(pointer, 0));
    gboolean is_seen = FALSE;
    for (guint i = 0; i < pointer->spots->len; i++) {
        const PtPoint at = locate(pointer, i);
        box = pt_rect_join(box, pt_rect_between(at, at));
        is_seen |= is_in_view(pointer, at);
        cairo_new_sub_path(context->cr);
        if (!is_area)
            cairo_arc(context->cr, at.x, at.y, pointer->radius + 24 * unit * pointer->unsettled, 0,
                      2 * G_PI);
    }
    if (is_area)
        outline_squares(pointer);
    stroke(pointer, (4 + (is_area ? 5 * pointer->unsettled : 0)) * unit);
    cairo_new_path(context->cr);
    /* A node's own words stand right beside it. */
    const double reach = pointer->radius + 8 * unit +
                         (pt_world_has(context->shot.evaluation->document->world, PT_WORLD_NETWORK)
                              ? 36 * context->layout.scale
                              : 0);
    const gboolean above = box.y - reach > 2.2 * LABEL_SIZE * unit;
    if (is_seen)
        draw_label(
            pointer, text,
            (PtPoint){box.x + box.width / 2, above ? box.y - reach : box.y + box.height + reach},
            (PtPoint){0, above ? -1 : 1});
}

static void draw_arrow(const Pointer *pointer, const char *text)
{
    const PtRenderContext *context = pointer->context;
    const PtRect pane = context->layout.panes[0];
    const double unit = context->layout.unit;
    const PtPoint at = locate(pointer, 0);
    const double length = ARROW_LENGTH * unit;
    /* From the side that has room for it. */
    const PtPoint away = {at.x > pane.width / 2 ? -0.6 : 0.6,
                          at.y > pointer->radius + 1.7 * length ? -0.8 : 0.8};
    const double near = 0.8 * pointer->radius + 30 * unit * pointer->unsettled;
    const PtPoint tip = {at.x + away.x * near, at.y + away.y * near};
    const double outline[][2] = {{0, 0},   {24, 13}, {24, 4}, {ARROW_LENGTH, 4}, {ARROW_LENGTH, -4},
                                 {24, -4}, {24, -13}};
    if (!is_in_view(pointer, at))
        return;
    for (gsize i = 0; i < G_N_ELEMENTS(outline); i++)
        cairo_line_to(context->cr, tip.x + (away.x * outline[i][0] - away.y * outline[i][1]) * unit,
                      tip.y + (away.y * outline[i][0] + away.x * outline[i][1]) * unit);
    cairo_close_path(context->cr);
    stroke(pointer, 0);
    cairo_fill(context->cr);
    draw_label(pointer, text,
               (PtPoint){tip.x + away.x * 0.9 * length, tip.y + away.y * 0.9 * length},
               (PtPoint){away.x, away.y > 0 ? 1 : -1});
}

static double choose_radius(const PtRenderContext *context, const PtCamera *camera)
{
    const PtWorld *world = context->shot.evaluation->document->world;
    const double radius = pt_world_has(world, PT_WORLD_NETWORK)
                              ? pt_scene_get_node_radius(camera) + 8
                              : 0.72 * camera->zoom;
    return MAX(radius * context->layout.scale, LEAST_RADIUS * context->layout.unit);
}

void pt_draw_pointers(const PtRenderContext *context, guint pane, const PtCamera *camera)
{
    const PtClipTimeline *timeline = context->assets->timeline;
    const double now = context->shot.seconds;
    for (guint i = 0; context->shot.with_cues && i < timeline->timings->len; i++) {
        const PtCue *cue = pt_storyboard_cue(&timeline->storyboard, i);
        const PtTiming *timing = pt_timeline_timing(timeline, i);
        if (!timing->spots || cue->kind == PT_CUE_CAMERA || now < timing->seconds ||
            now >= timing->until ||
            (cue->pane > 0 && cue->pane != pane + 1 && context->layout.n_panes > 1))
            continue;
        const Pointer pointer = {
            context,
            camera,
            timing->spots,
            context->shot.at_rest ? 0 : 1 - pt_ease((now - timing->seconds) / ARRIVING_SECONDS),
            pt_ease((timing->until - now) / LEAVING_SECONDS),
            choose_radius(context, camera)};
        cairo_new_path(context->cr);
        (cue->kind == PT_CUE_ARROW ? draw_arrow : draw_highlight)(&pointer, cue->text);
    }
}
