#include "ui/widgets/swatch.h"

#include "ui/scene/crowd-layers.h"
#include "ui/scene/level-layers.h"
#include "ui/scene/overlay.h"

typedef struct {
    const PtPalette *palette;
    PtLook look;
    gboolean ringed; /* in look.ink */
    gboolean is_line;
    guint pane;
    PtSwatchKind kind;
    PtMood mood;
    PtMotionKind motion;
} Swatch;

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const Swatch *swatch = data;
    if (!swatch->is_line)
        pt_figure_swatch(cr, swatch->look, swatch->palette, width);
    cairo_scale(cr, width, height);
    cairo_translate(cr, 0.5, 0.5);
    pt_set_source(cr, swatch->look.ink, 1);
    cairo_set_line_width(cr, swatch->is_line ? 0.26 : 0.125);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    if (swatch->ringed)
        pt_figure_outline(cr, PT_OUTLINE_SQUARE, 0.0625);
    if (swatch->is_line) {
        cairo_move_to(cr, -0.36, 0.25);
        cairo_line_to(cr, 0, 0.25);
        cairo_line_to(cr, 0, -0.25);
        cairo_line_to(cr, 0.36, -0.25);
    }
    cairo_stroke(cr);
}

static void draw_pane(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const Swatch *swatch = data;
    const double line_width = 2.5;
    cairo_move_to(cr, line_width, height / 2.0);
    cairo_line_to(cr, width - line_width, height / 2.0);
    cairo_set_line_width(cr, line_width);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    pt_overlay_set_dashes(cr, swatch->pane, line_width);
    pt_set_source(cr, swatch->palette->panes[swatch->pane], 1);
    cairo_stroke(cr);
}

static void draw_link(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const Swatch *swatch = data;
    const PtArcPen pen = pt_motion_get_pen(swatch->motion, swatch->palette);
    const double dashes[] = {0.45 * pen.dash, 0.35 * pen.dash};
    const gboolean jumps = swatch->motion == PT_MOTION_JUMP;
    cairo_move_to(cr, 2, jumps ? height - 2 : 2);
    cairo_curve_to(cr, 0.3 * width, jumps ? -2 : 2, 0.7 * width, jumps ? -2 : 2, width - 2,
                   height - 2);
    cairo_set_dash(cr, dashes, pen.dash > 0 ? G_N_ELEMENTS(dashes) : 0, 0);
    cairo_set_line_width(cr, 1.8);
    pt_set_source(cr, pen.colour, 1);
    cairo_stroke(cr);
}

static void draw_scale(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const Swatch *swatch = data;
    for (int x = 0; x < width; x++) {
        const double share = x / (width - 1.0);
        pt_set_source(cr,
                      swatch->palette ? pt_scale_get_colour(swatch->palette, share)
                                      : pt_heat_get_colour(share),
                      1);
        cairo_rectangle(cr, x, 0, 1, height);
        cairo_fill(cr);
    }
}

static void draw_agent(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const Swatch *swatch = data;
    const double scale = (width - 2) / (2 * PT_BODY_RADIUS);
    cairo_translate(cr, width / 2.0, height / 2.0);
    cairo_scale(cr, scale, scale);
    pt_figure_agent(cr, swatch->look.fill, swatch->mood);
}

static void draw_mark(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const Swatch *swatch = data;
    cairo_scale(cr, width, height);
    pt_set_source(
        cr, swatch->kind == PT_SWATCH_SHORTCUT ? swatch->palette->stale : swatch->palette->alarm,
        1);
    cairo_set_line_width(cr, 0.14);
    if (swatch->kind == PT_SWATCH_SHORTCUT)
        cairo_set_dash(cr, (const double[]){0.42 * G_PI / 8}, 1, 0);
    for (int side = -1; swatch->kind == PT_SWATCH_COLLISION && side <= 1; side += 2) {
        cairo_move_to(cr, 0.2, 0.5 - 0.3 * side);
        cairo_line_to(cr, 0.8, 0.5 + 0.3 * side);
    }
    if (swatch->kind != PT_SWATCH_COLLISION)
        cairo_arc(cr, 0.5, 0.5, 0.42, 0, 2 * G_PI);
    cairo_stroke(cr);
}

static GtkWidget *new_area(Swatch swatch, GtkDrawingAreaDrawFunc draw_area, int width, int height)
{
    GtkWidget *area = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", width, "content-height",
                                   height, "valign", GTK_ALIGN_CENTER, "accessible-role",
                                   GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw_area,
                                   g_memdup2(&swatch, sizeof swatch), g_free);
    return area;
}

static GtkWidget *new_swatch(Swatch swatch, int size)
{
    return new_area(swatch, draw, size, size);
}

GtkWidget *pt_swatch_new_fill(PtColour colour, const PtPalette *palette, int size)
{
    return new_swatch((Swatch){palette, {colour}}, size);
}

GtkWidget *pt_swatch_new_pane(guint pane, const PtPalette *palette)
{
    return new_area((Swatch){palette, .pane = pane}, draw_pane, 24, 8);
}

GtkWidget *pt_swatch_new_link(PtMotionKind kind, const PtPalette *palette)
{
    return new_area((Swatch){palette, .motion = kind}, draw_link, 18, 16);
}

GtkWidget *pt_swatch_new_scale(const PtPalette *palette, int size)
{
    return new_area((Swatch){palette}, draw_scale, 3 * size, size);
}

GtkWidget *pt_swatch_new_heat(int size)
{
    return pt_swatch_new_scale(NULL, size);
}

GtkWidget *pt_swatch_new_agent(PtColour colour, PtMood mood, int size)
{
    return new_area((Swatch){.look = {colour}, .mood = mood}, draw_agent, size, size);
}

GtkWidget *pt_swatch_new_terrain(const PtLegend *legend, guint index, const PtPalette *palette,
                                 int size)
{
    return new_swatch((Swatch){palette, pt_terrain_get_look(legend, index, palette)}, size);
}

GtkWidget *pt_swatch_new(PtSwatchKind kind, const PtPalette *palette, int size)
{
    if (kind > PT_SWATCH_PATH)
        return new_area((Swatch){palette, .kind = kind}, draw_mark, size, size);
    const PtColour visited = pt_colour_mix(palette->visited_first, palette->visited_last, 170);
    const Swatch swatches[] = {
        [PT_SWATCH_FRONTIER] = {palette, {palette->frontier, palette->frontier_ring}, TRUE},
        [PT_SWATCH_VISITED] = {palette, {visited}},
        [PT_SWATCH_CURRENT] = {palette, {visited, palette->path}, TRUE},
        [PT_SWATCH_PATH] = {palette, {0, palette->path}, FALSE, TRUE},
    };
    return new_swatch(swatches[kind], size);
}

char *pt_legend_get_signature(const PtLegend *legend, const PtPalette *palette)
{
    GString *signature = g_string_new(NULL);
    g_string_printf(signature, "%x\n", palette->frontier_ring);
    for (guint i = 0; i < legend->length; i++) {
        const PtLook look = pt_terrain_get_look(legend, i, palette);
        g_autofree char *title = pt_terrain_get_title(&legend->terrains[i]);
        g_string_append_printf(signature, "%s %x %d\n", title, look.fill, look.motif);
    }
    return g_string_free(signature, FALSE);
}
