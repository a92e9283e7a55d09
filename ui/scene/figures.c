#include "ui/scene/figures.h"

#include "core/world/grid/grid.h"
#include "ui/scene/typeset.h"

typedef struct {
    const char *words; /* any of which in a name chooses this */
    PtColour hue;
    PtMotif motif;
} Style;

static const Style ground_styles[] = {
    {"forest wood tree grass bush jungle", 0x62B13B, PT_MOTIF_GRASS},
    {"water river lake sea pond ice", 0x12AFA6, PT_MOTIF_WAVES},
    {"road path street bridge track", 0x93908A, PT_MOTIF_DASHES},
    {"mud swamp marsh bog dirt", 0x96603A, PT_MOTIF_CROSSES},
    {"sand desert beach dune", 0xD9B77E, PT_MOTIF_DOTS},
    {"hill mountain rock slope", 0x9A6FD0, PT_MOTIF_PEAKS},
    {"lava fire trap spike hazard", 0xEE5F35, PT_MOTIF_CROSSES},
};

static const Style key_styles[] = {
    {"red", 0xE01B24},           {"blue", 0x3584E4},
    {"green", 0x26A269},         {"yellow gold", 0xD9A400},
    {"purple violet", 0x9141AC}, {"orange", 0xFF7800},
    {"brown bronze", 0x986A44},  {"silver grey gray iron", 0x8A8F98},
};

static const Style *choose_style(const Style *styles, gsize n_styles, const char *name,
                                 guint fallback)
{
    g_autofree char *lower = g_ascii_strdown(name ? name : "", -1);
    for (gsize i = 0; i < n_styles; i++) {
        g_auto(GStrv) words = g_strsplit(styles[i].words, " ", -1);
        for (gsize k = 0; words[k]; k++) {
            if (strstr(lower, words[k]))
                return &styles[i];
        }
    }
    return &styles[fallback % n_styles];
}

static Style get_style(const PtTerrain *terrain, guint index)
{
    const char *key = terrain->lock ? terrain->lock : terrain->key;
    if (key)
        return (Style){
            NULL, choose_style(key_styles, G_N_ELEMENTS(key_styles), key, g_str_hash(key))->hue,
            terrain->lock ? PT_MOTIF_LOCK : PT_MOTIF_KEY};
    if (terrain->door)
        return (Style){NULL, 0x986A44, PT_MOTIF_DOOR};
    if (terrain->breakable)
        return (Style){NULL, 0xB0623C, PT_MOTIF_BRICKS};
    return *choose_style(ground_styles, G_N_ELEMENTS(ground_styles), terrain->name,
                         index - PT_TERRAIN_FIRST_CUSTOM);
}

PtLook pt_terrain_get_look(const PtLegend *legend, guint index, const PtPalette *palette)
{
    if (legend->terrains[index].outside)
        return (PtLook){palette->backdrop};
    /* Shut sides are drawn over the terrain that they are on. */
    const int plain = pt_terrain_has_sides(&legend->terrains[index])
                          ? pt_legend_find_sided(legend, index, 0, 0)
                          : -1;
    if (plain >= 0)
        index = (guint)plain;
    else if (pt_terrain_has_sides(&legend->terrains[index]) && !legend->terrains[index].name &&
             legend->terrains[index].cost == 1 && pt_terrain_is_ground(&legend->terrains[index]))
        index = PT_TERRAIN_FLOOR;
    if (index < PT_TERRAIN_FIRST_CUSTOM)
        return (PtLook){index == PT_TERRAIN_WALL ? palette->wall : palette->floor};
    return pt_terrain_get_own_look(&legend->terrains[index], index, palette);
}

PtLook pt_terrain_get_own_look(const PtTerrain *terrain, guint index, const PtPalette *palette)
{
    const Style style = get_style(terrain, index);
    if (terrain->blocked)
        return (PtLook){pt_colour_mix(palette->wall, style.hue, 60), style.hue, style.motif};
    return (PtLook){pt_colour_mix(palette->floor, style.hue, palette->tint_share),
                    pt_colour_mix(style.hue, palette->text, 84), style.motif};
}

static void add_line(cairo_t *cr, double x1, double y1, double x2, double y2)
{
    cairo_move_to(cr, x1, y1);
    cairo_line_to(cr, x2, y2);
}

static void add_circle(cairo_t *cr, double x, double y, double radius)
{
    cairo_new_sub_path(cr);
    cairo_arc(cr, x, y, radius, 0, 2 * G_PI);
    cairo_close_path(cr);
}

/* One of a pair of marks low in the cell, where the numbers leave room. */
static void add_ground_mark(cairo_t *cr, PtMotif motif, double x)
{
    const double y = 0.32;
    if (motif == PT_MOTIF_GRASS || motif == PT_MOTIF_CROSSES)
        add_line(cr, x - 0.06, y + 0.06, x + 0.06, y - 0.06);
    if (motif == PT_MOTIF_CROSSES)
        add_line(cr, x - 0.06, y - 0.06, x + 0.06, y + 0.06);
    if (motif == PT_MOTIF_DASHES)
        add_line(cr, x - 0.07, y, x + 0.07, y);
    if (motif == PT_MOTIF_DOTS)
        add_circle(cr, x, y + x / 5, 0.018);
    if (motif == PT_MOTIF_PEAKS) {
        add_line(cr, x - 0.08, y + 0.05, x, y - 0.06);
        cairo_line_to(cr, x + 0.08, y + 0.05);
    }
    if (motif == PT_MOTIF_WAVES) {
        cairo_move_to(cr, x - 0.13, y);
        cairo_curve_to(cr, x - 0.03, y - 0.12, x + 0.03, y + 0.12, x + 0.13, y);
    }
}

static void add_furniture(cairo_t *cr, PtMotif motif)
{
    if (motif == PT_MOTIF_DOOR) {
        cairo_rectangle(cr, -0.22, -0.32, 0.44, 0.64);
        add_circle(cr, 0.09, 0.03, 0.015);
    } else if (motif == PT_MOTIF_LOCK) {
        cairo_rectangle(cr, -0.23, -0.06, 0.46, 0.36);
        cairo_move_to(cr, -0.14, -0.06);
        cairo_arc(cr, 0, -0.17, 0.14, G_PI, 0);
        cairo_line_to(cr, 0.14, -0.06);
        add_line(cr, 0, 0.07, 0, 0.17);
    } else if (motif == PT_MOTIF_KEY) {
        add_circle(cr, -0.19, 0, 0.13);
        add_line(cr, -0.06, 0, 0.32, 0);
        cairo_line_to(cr, 0.32, 0.14);
        add_line(cr, 0.17, 0, 0.17, 0.11);
    } else {
        cairo_rectangle(cr, -0.33, -0.3, 0.66, 0.6);
        add_line(cr, -0.33, -0.1, 0.33, -0.1);
        add_line(cr, -0.33, 0.1, 0.33, 0.1);
        add_line(cr, -0.1, -0.3, -0.1, -0.1);
        add_line(cr, 0.12, -0.1, 0.12, 0.1);
        add_line(cr, -0.1, 0.1, -0.1, 0.3);
    }
}

void pt_figure_motif(cairo_t *cr, PtMotif motif)
{
    double pixel = 1;
    double unused = 0;
    cairo_device_to_user_distance(cr, &pixel, &unused);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_width(cr, MAX(pt_motif_is_item(motif) ? 0.065 : 0.035, pixel));
    if (pt_motif_is_item(motif)) {
        add_furniture(cr, motif);
    } else {
        add_ground_mark(cr, motif, -0.13);
        add_ground_mark(cr, motif, 0.13);
    }
    cairo_stroke(cr);
}

void pt_figure_outline(cairo_t *cr, PtOutline outline, double inset)
{
    cairo_new_sub_path(cr);
    if (outline == PT_OUTLINE_DIAMOND) {
        const double half = 0.5 - inset * sqrt(1.25);
        for (int corner = 0; corner < 4; corner++)
            cairo_line_to(cr, 2 * half * sin(corner * G_PI_2), half * cos(corner * G_PI_2));
    } else if (outline != PT_OUTLINE_SQUARE) {
        const double turn = outline == PT_OUTLINE_FLAT ? G_PI / 6 : 0;
        const double radius = PT_HEX_RADIUS * (1 - 2 * inset);
        for (int corner = 0; corner < 6; corner++)
            cairo_line_to(cr, radius * sin(turn + corner * G_PI / 3),
                          radius * cos(turn + corner * G_PI / 3));
    } else {
        const double radius = PT_CORNER_RADIUS;
        const double reach = 0.5 - inset - radius;
        for (int corner = 0; corner < 4; corner++)
            cairo_arc(cr, corner % 3 == 0 ? reach : -reach, corner < 2 ? reach : -reach, radius,
                      corner * G_PI_2, (corner + 1) * G_PI_2);
    }
    cairo_close_path(cr);
}

static void fill_disc(cairo_t *cr, double radius, PtColour colour)
{
    add_circle(cr, 0, 0, radius);
    pt_set_source(cr, colour, 1);
    cairo_fill(cr);
}

void pt_figure_start(cairo_t *cr, const PtPalette *palette)
{
    fill_disc(cr, 1.14, palette->halo);
    fill_disc(cr, 1, palette->start);
    pt_set_source(cr, palette->halo, 1);
    pt_typeset_start_letter(cr);
}

void pt_figure_goal(cairo_t *cr, const PtPalette *palette)
{
    fill_disc(cr, 1.14, palette->halo);
    fill_disc(cr, 1, palette->path);
    fill_disc(cr, 0.66, palette->halo);
    fill_disc(cr, 0.35, palette->path);
}

void pt_figure_swatch(cairo_t *cr, PtLook look, const PtPalette *palette, double size)
{
    cairo_save(cr);
    cairo_scale(cr, size, size);
    cairo_translate(cr, 0.5, 0.5);
    pt_figure_outline(cr, PT_OUTLINE_SQUARE, 0.5 / size);
    pt_set_source(cr, look.fill, 1);
    cairo_fill_preserve(cr);
    pt_set_source(cr, palette->line, 0.3);
    cairo_set_line_width(cr, 1 / size);
    cairo_stroke(cr);
    if (!pt_motif_is_item(look.motif)) {
        cairo_scale(cr, 1.35, 1.35);
        cairo_translate(cr, 0, -0.32);
    }
    pt_set_source(cr, look.ink, 1);
    pt_figure_motif(cr, look.motif);
    cairo_restore(cr);
}

void pt_figure_arrowhead(cairo_t *cr, PtPoint base, PtPoint tip)
{
    const PtPoint half = {(base.y - tip.y) * 0.42, (tip.x - base.x) * 0.42};
    cairo_move_to(cr, tip.x, tip.y);
    cairo_line_to(cr, base.x + half.x, base.y + half.y);
    cairo_line_to(cr, base.x - half.x, base.y - half.y);
    cairo_fill(cr);
}

void pt_figure_rounded_box(cairo_t *cr, PtRect box, double radius)
{
    radius = MIN(radius, MIN(box.width, box.height) / 2);
    cairo_new_sub_path(cr);
    cairo_arc(cr, box.x + box.width - radius, box.y + radius, radius, -G_PI_2, 0);
    cairo_arc(cr, box.x + box.width - radius, box.y + box.height - radius, radius, 0, G_PI_2);
    cairo_arc(cr, box.x + radius, box.y + box.height - radius, radius, G_PI_2, G_PI);
    cairo_arc(cr, box.x + radius, box.y + radius, radius, G_PI, 3 * G_PI_2);
    cairo_close_path(cr);
}

void pt_figure_bookmark(cairo_t *cr, PtPoint centre, double reach)
{
    cairo_move_to(cr, centre.x - 0.7 * reach, centre.y - reach);
    cairo_line_to(cr, centre.x + 0.7 * reach, centre.y - reach);
    cairo_line_to(cr, centre.x + 0.7 * reach, centre.y + reach);
    cairo_line_to(cr, centre.x, centre.y + 0.35 * reach);
    cairo_line_to(cr, centre.x - 0.7 * reach, centre.y + reach);
    cairo_close_path(cr);
}
