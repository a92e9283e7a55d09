/* The figures of figures.h that belong to agents. */
#include "ui/scene/figures.h"

static void add_dot(cairo_t *cr, double x, double y, double radius)
{
    cairo_new_sub_path(cr);
    cairo_arc(cr, x, y, radius, 0, 2 * G_PI);
}

static void add_line(cairo_t *cr, double x0, double y0, double x1, double y1)
{
    cairo_move_to(cr, x0, y0);
    cairo_line_to(cr, x1, y1);
}

static void add_bow(cairo_t *cr, double x, double y, double half_width, double sag)
{
    cairo_move_to(cr, x - half_width, y);
    cairo_curve_to(cr, x - half_width / 2, y + sag, x + half_width / 2, y + sag, x + half_width, y);
}

static void add_eye(cairo_t *cr, PtMood mood, double side)
{
    const double x = 0.135 * side;
    if (mood == PT_MOOD_ARRIVED) {
        add_bow(cr, x, -0.06, 0.065, -0.09);
    } else if (mood == PT_MOOD_FOUND_KEY) {
        add_line(cr, x - 0.07, -0.09, x + 0.07, -0.09);
        add_line(cr, x, -0.16, x, -0.02);
    } else {
        add_dot(cr, x, mood == PT_MOOD_CONTENT ? -0.08 : -0.04, 0.024);
    }
    if (mood == PT_MOOD_BLOCKED)
        add_line(cr, 0.21 * side, -0.2, 0.06 * side, -0.135);
    else if (mood == PT_MOOD_LOST)
        add_line(cr, 0.21 * side, -0.15, 0.08 * side, -0.215);
}

void pt_figure_face(cairo_t *cr, PtMood mood)
{
    cairo_set_line_width(cr, 0.052);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    add_eye(cr, mood, -1);
    add_eye(cr, mood, 1);
    if (mood == PT_MOOD_LOST)
        add_dot(cr, 0, 0.17, 0.055);
    else if (mood == PT_MOOD_BLOCKED)
        add_bow(cr, 0, 0.19, 0.12, -0.07);
    else if (mood == PT_MOOD_CONTENT)
        add_bow(cr, 0, 0.11, 0.14, 0.12);
    cairo_stroke(cr);
    if (mood != PT_MOOD_FOUND_KEY && mood != PT_MOOD_ARRIVED)
        return;
    cairo_arc(cr, 0, 0.08, 0.15, 0, G_PI);
    cairo_close_path(cr);
    cairo_fill_preserve(cr);
    cairo_stroke(cr);
}

static gboolean is_dark(PtColour colour)
{
    return 3 * (colour >> 16 & 255) + 6 * (colour >> 8 & 255) + (colour & 255) < 1050;
}

PtColour pt_colour_get_rim(PtColour body)
{
    return pt_colour_mix(body, is_dark(body) ? 0xFFFFFF : 0x000000, 100);
}

PtColour pt_colour_get_ink(PtColour body)
{
    return is_dark(body) ? 0xFFFFFF : 0x1B1D24;
}

static void fill_and_stroke(cairo_t *cr, PtColour fill, double alpha, PtColour rim, double width)
{
    pt_set_source(cr, fill, alpha);
    cairo_fill_preserve(cr);
    pt_set_source(cr, rim, 1);
    cairo_set_line_width(cr, width);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_stroke(cr);
}

void pt_figure_agent(cairo_t *cr, PtColour colour, PtMood mood)
{
    add_dot(cr, 0, 0, PT_BODY_RADIUS - 0.02);
    fill_and_stroke(cr, colour, 1, pt_colour_get_rim(colour), 0.04);
    pt_set_source(cr, pt_colour_get_ink(colour), 1);
    pt_figure_face(cr, mood);
}

/* An archway. */
void pt_figure_spawner(cairo_t *cr, PtColour colour)
{
    for (int inner = 0; inner < 2; inner++) {
        const double radius = inner ? 0.24 : 0.45;
        cairo_move_to(cr, -radius, 0.45);
        cairo_arc(cr, 0, 0, radius, G_PI, 0);
        cairo_line_to(cr, radius, 0.45);
        cairo_close_path(cr);
        fill_and_stroke(cr, inner ? 0x1B1D24 : colour, 1, pt_colour_get_rim(colour), 0.045);
    }
}

void pt_figure_flag(cairo_t *cr, PtColour colour, const PtPalette *palette)
{
    add_line(cr, -0.2, 0.34, -0.2, -0.32);
    fill_and_stroke(cr, colour, 0, palette->minor_text, 0.06);
    add_line(cr, -0.2, -0.33, 0.32, -0.13);
    cairo_line_to(cr, -0.2, 0.07);
    cairo_close_path(cr);
    fill_and_stroke(cr, colour, 1, pt_colour_get_rim(colour), 0.04);
}

/* A star. */
void pt_figure_target(cairo_t *cr, const PtPalette *palette)
{
    cairo_save(cr);
    cairo_translate(cr, 0, 0.04);
    for (int i = 0; i < 10; i++) {
        cairo_line_to(cr, 0, i % 2 ? -0.24 : -0.5);
        cairo_rotate(cr, G_PI / 5);
    }
    cairo_restore(cr);
    cairo_close_path(cr);
    fill_and_stroke(cr, palette->path, 1, palette->halo, 0.06);
}
