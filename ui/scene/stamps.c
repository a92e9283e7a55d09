#include "ui/scene/stamps.h"

#include "ui/scene/typeset.h"

#define CHARACTERS "0123456789."
#define N_CHARACTERS ((int)sizeof CHARACTERS - 1)
#define FIRST_CHARACTER (PT_STAMP_FLOW + PT_N_ARROWS)
#define N_STAMPS (FIRST_CHARACTER + PT_N_TYPES * N_CHARACTERS)

/* Hexagons and digits do not fall on whole pixels, so they are drawn at several offsets. */
#define PHASES 3

static const double type_sizes[PT_N_TYPES] = {0.36, 0.28, 0.235, 0.185};

typedef struct {
    guint8 *coverage; /* NULL until drawn */
    int left, top;    /* from the anchor */
    int width, height;
} Mask;

struct PtStamps {
    double cell;
    PtOutline outline;
    Mask masks[N_STAMPS][PHASES][PHASES];
    double advances[2][N_CHARACTERS]; /* regular and bold, at size 1; 0 until measured */
};

PtStamps *pt_stamps_new(void)
{
    return g_new0(PtStamps, 1);
}

static void drop_masks(PtStamps *stamps)
{
    for (int id = 0; id < N_STAMPS; id++) {
        for (int phase = 0; phase < PHASES * PHASES; phase++)
            g_clear_pointer(&stamps->masks[id][phase / PHASES][phase % PHASES].coverage, g_free);
    }
}

void pt_stamps_free(PtStamps *stamps)
{
    drop_masks(stamps);
    g_free(stamps);
}

void pt_stamps_set_size(PtStamps *stamps, double cell, PtOutline outline)
{
    if (cell != stamps->cell || outline != stamps->outline)
        drop_masks(stamps);
    stamps->cell = cell;
    stamps->outline = outline;
}

static void draw_arrow(cairo_t *cr, PtOutline outline, int turns)
{
    const double angle = turns * 2 * G_PI / PT_N_ARROWS;
    double border = 0.5;
    if (outline == PT_OUTLINE_SQUARE)
        border = 0.5 / MAX(fabs(cos(angle)), fabs(sin(angle)));
    else if (outline == PT_OUTLINE_DIAMOND)
        border = 1 / (fabs(cos(angle)) + 2 * fabs(sin(angle)));
    cairo_rotate(cr, angle);
    cairo_move_to(cr, border + 0.075, 0);
    cairo_line_to(cr, border - 0.065, 0.085);
    cairo_line_to(cr, border - 0.065, -0.085);
    cairo_fill(cr);
}

static void draw_flow(cairo_t *cr, int turns, double cell)
{
    cairo_rotate(cr, turns * 2 * G_PI / PT_N_ARROWS);
    cairo_set_line_width(cr, MAX(0.05, 1.1 / cell));
    cairo_move_to(cr, -0.24, 0);
    cairo_line_to(cr, 0.1, 0);
    cairo_stroke(cr);
    cairo_move_to(cr, 0.28, 0);
    cairo_line_to(cr, 0.04, 0.13);
    cairo_line_to(cr, 0.04, -0.13);
    cairo_fill(cr);
}

static void draw_figure(const PtStamps *stamps, cairo_t *cr, guint id)
{
    const double ring = MAX(0.04, 1.3 / stamps->cell);
    const double inset = pt_tile_get_gap(stamps->cell) / (2 * stamps->cell);
    if (id >= FIRST_CHARACTER) {
        const PtType type = (id - FIRST_CHARACTER) / N_CHARACTERS;
        const char text[] = {CHARACTERS[(id - FIRST_CHARACTER) % N_CHARACTERS], '\0'};
        pt_typeset_line(cr, text, type_sizes[type],
                        type == PT_TYPE_MAJOR || type == PT_TYPE_MAJOR_SMALL);
    } else if (id >= PT_STAMP_FLOW) {
        draw_flow(cr, (int)id - PT_STAMP_FLOW, stamps->cell);
    } else if (id >= PT_STAMP_ARROWS) {
        draw_arrow(cr, stamps->outline, (int)id - PT_STAMP_ARROWS);
    } else if (id >= PT_STAMP_MOTIFS) {
        pt_figure_motif(cr, id - PT_STAMP_MOTIFS);
    } else if (id >= PT_STAMP_FACES) {
        pt_figure_face(cr, id - PT_STAMP_FACES);
    } else if (id == PT_STAMP_INFINITY) {
        cairo_translate(cr, -pt_typeset_line(NULL, "∞", 0.55, TRUE) / 2, 0.18);
        pt_typeset_line(cr, "∞", 0.55, TRUE);
    } else if (id == PT_STAMP_FAR_FRONTIER || id == PT_STAMP_FAR_FRONTIER_RING) {
        cairo_arc(cr, 0, 0, 0.48 - ring / 2, 0, 2 * G_PI);
        cairo_set_line_width(cr, ring);
        (id == PT_STAMP_FAR_FRONTIER ? cairo_fill : cairo_stroke)(cr);
    } else if (id == PT_STAMP_FRONTIER_RING) {
        pt_figure_outline(cr, stamps->outline, inset + ring / 2);
        cairo_set_line_width(cr, ring);
        cairo_stroke(cr);
    } else {
        pt_figure_outline(cr, stamps->outline, id == PT_STAMP_CELL ? inset : inset + ring / 2);
        cairo_fill(cr);
    }
}

/* Keeps only the box that has ink in it. */
static Mask trim(cairo_surface_t *surface, int anchor)
{
    const guint8 *data = cairo_image_surface_get_data(surface);
    const gsize stride = cairo_image_surface_get_stride(surface);
    int left = 2 * anchor;
    int top = 2 * anchor;
    int right = 0;
    int bottom = 0;
    for (int y = 0; y < 2 * anchor; y++) {
        for (int x = 0; x < 2 * anchor; x++) {
            if (!data[y * stride + x])
                continue;
            left = MIN(left, x);
            right = MAX(right, x + 1);
            top = MIN(top, y);
            bottom = y + 1;
        }
    }
    Mask mask = {NULL, left - anchor, top - anchor, MAX(right - left, 0), MAX(bottom - top, 0)};
    mask.coverage = g_malloc((gsize)mask.width * mask.height + 1);
    for (int y = 0; y < mask.height; y++)
        memcpy(mask.coverage + (gsize)y * mask.width, data + (top + y) * stride + left, mask.width);
    return mask;
}

static Mask draw_mask(const PtStamps *stamps, guint id, int phase_x, int phase_y)
{
    const int anchor =
        (int)ceil(stamps->cell * (stamps->outline == PT_OUTLINE_DIAMOND ? 1.1 : 0.7)) + 2;
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_A8, 2 * anchor, 2 * anchor);
    cairo_t *cr = cairo_create(surface);
    cairo_translate(cr, anchor + (double)phase_x / PHASES, anchor + (double)phase_y / PHASES);
    cairo_scale(cr, stamps->cell, stamps->cell);
    draw_figure(stamps, cr, id);
    cairo_destroy(cr);
    cairo_surface_flush(surface);
    const Mask mask = trim(surface, anchor);
    cairo_surface_destroy(surface);
    return mask;
}

PT_VECTORISED static void press(const Mask *mask, const PtPixels *pixels, int x, int y,
                                PtColour colour)
{
    x += mask->left;
    y += mask->top;
    const int first = MAX(0, -x);
    const int end = MIN(mask->width, pixels->width - x);
    const int end_row = MIN(mask->height, pixels->height - y);
    for (int row = MAX(0, -y); row < end_row; row++) {
        const guint8 *restrict coverage = mask->coverage + (gsize)row * mask->width;
        guint32 *restrict out = pixels->data + (y + row) * pixels->stride;
        for (int i = first; i < end; i++)
            out[x + i] =
                PT_OPAQUE | pt_colour_mix(out[x + i], colour, coverage[i] + (coverage[i] >> 7));
    }
}

/* Splits a coordinate into a pixel and the nearest phase. */
static int split(double position, gboolean phased, int *phase)
{
    const int steps =
        phased ? (int)floor(position * PHASES + 0.5) : PHASES * (int)floor(position + 0.5);
    *phase = (steps % PHASES + PHASES) % PHASES;
    return (steps - *phase) / PHASES;
}

static void draw_vector(const PtStamps *stamps, cairo_t *cr, guint id, PtPoint centre,
                        PtColour colour, double scale, double alpha)
{
    cairo_save(cr);
    cairo_translate(cr, centre.x, centre.y);
    cairo_scale(cr, scale * stamps->cell, scale * stamps->cell);
    cairo_new_path(cr);
    cairo_set_dash(cr, NULL, 0, 0);
    pt_set_source(cr, colour, alpha);
    draw_figure(stamps, cr, id);
    cairo_restore(cr);
}

void pt_stamps_press(PtStamps *stamps, const PtPixels *pixels, guint id, PtPoint centre,
                     PtColour colour)
{
    if (pixels->vector) {
        draw_vector(stamps, pixels->vector, id, centre, colour, 1, 1);
        return;
    }
    const gboolean is_cell = id < PT_N_CELL_STAMPS;
    int phase_x = 0;
    int phase_y = 0;
    const int x = split(centre.x, is_cell || id >= FIRST_CHARACTER, &phase_x);
    const int y = split(centre.y, is_cell, &phase_y);
    Mask *mask = &stamps->masks[id][phase_x][phase_y];
    if (!mask->coverage)
        *mask = draw_mask(stamps, id, phase_x, phase_y);
    press(mask, pixels, x, y, colour);
}

/* Blends two rows of the mask into `row`, which has a clear pixel at each end. `y` is in 256ths of
 * a pixel, from the middle of the row above the first. */
PT_VECTORISED static void sample_row(const Mask *mask, int y, guint strength, guint16 *restrict row)
{
    const int below = y >> 8;
    const guint lower = below < mask->height ? (y & 255) * strength >> 8 : 0;
    const guint upper = below > 0 ? (256 - (y & 255)) * strength >> 8 : 0;
    const guint8 *first = mask->coverage + (gsize)MAX(below - 1, 0) * mask->width;
    const guint8 *second = mask->coverage + (gsize)MIN(below, mask->height - 1) * mask->width;
    for (int x = 0; x < mask->width; x++)
        row[x + 1] = (guint16)((first[x] * upper + second[x] * lower) / 255);
}

/* Along one axis: the pixels that a scaled mask covers, and where in it the first one falls. */
typedef struct {
    int first, end;
    int from, stride; /* in 65536ths of the mask's pixels */
} Reach;

static Reach find_reach(double centre, int offset, int length, double scale, int n_pixels)
{
    const double low = centre + (offset - 0.5) * scale;
    const int first = (int)CLAMP(ceil(low - 0.5), 0, n_pixels);
    const int end = (int)CLAMP(ceil(low + (length + 0.99) * scale - 0.5), 0, n_pixels);
    return (Reach){first, end, (int)MAX((first + 0.5 - low) / scale * 65536, 0),
                   (int)(65536 / scale)};
}

void pt_stamps_press_scaled(PtStamps *stamps, const PtPixels *pixels, guint id, PtPoint centre,
                            PtColour colour, double scale, double alpha)
{
    if (scale * stamps->cell < 1 || alpha <= 0)
        return;
    if (scale == 1 && alpha == 1) {
        pt_stamps_press(stamps, pixels, id, centre, colour);
        return;
    }
    if (pixels->vector) {
        draw_vector(stamps, pixels->vector, id, centre, colour, scale, alpha);
        return;
    }

    Mask *mask = &stamps->masks[id][0][0];
    if (!mask->coverage)
        *mask = draw_mask(stamps, id, 0, 0);
    if (mask->height == 0 || !(fabs(centre.x) + fabs(centre.y) < 1e6))
        return;
    const Reach across = find_reach(centre.x, mask->left, mask->width, scale, pixels->width);
    const Reach down = find_reach(centre.y, mask->top, mask->height, scale, pixels->height);
    guint16 *row = g_newa0(guint16, mask->width + 2);
    for (int y = down.first; y < down.end; y++) {
        guint32 *out = pixels->data + y * pixels->stride;
        sample_row(mask, (down.from + (y - down.first) * down.stride) >> 8, (guint)(256 * alpha),
                   row);
        for (int x = across.first, at = across.from; x < across.end; x++, at += across.stride) {
            const guint16 *pair = row + (at >> 16);
            const guint share = (guint)at >> 8 & 255;
            out[x] = PT_OPAQUE | pt_colour_mix(out[x], colour,
                                               (pair[0] * (256 - share) + pair[1] * share) >> 8);
        }
    }
}

static int get_character(char character)
{
    return character == '.' ? N_CHARACTERS - 1 : character - '0';
}

static double get_advance(PtStamps *stamps, PtType type, char character)
{
    const gboolean bold = type == PT_TYPE_MAJOR || type == PT_TYPE_MAJOR_SMALL;
    double *advance = &stamps->advances[bold][get_character(character)];
    if (*advance == 0)
        *advance = pt_typeset_line(NULL, (char[]){character, '\0'}, 1, bold);
    return *advance * type_sizes[type] * stamps->cell;
}

double pt_stamps_measure_number(PtStamps *stamps, PtType type, const char *text)
{
    double width = 0;
    for (; *text; text++)
        width += get_advance(stamps, type, *text);
    return width;
}

void pt_stamps_press_number(PtStamps *stamps, const PtPixels *pixels, PtType type, const char *text,
                            PtPoint start, PtColour colour)
{
    for (; *text; text++) {
        pt_stamps_press(stamps, pixels,
                        FIRST_CHARACTER + type * N_CHARACTERS + get_character(*text), start,
                        colour);
        start.x += get_advance(stamps, type, *text);
    }
}
