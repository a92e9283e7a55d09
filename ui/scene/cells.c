/* The bottom layer: the colour of every cell in view, written straight into the image. The work
 * follows the number of pixels, however large the grid. */
#include <math.h>
#include <string.h>

#include "ui/scene/bands.h"
#include "ui/scene/painter.h"

#define SHADES 64
#define RUN 16

/* Below this many pixels a block, the next smaller copy of the grid is drawn. */
#define SMALLEST_BLOCK 0.7

typedef struct {
    const PtPainter *painter;
    const PtGrid *grid;
    int level;
    PtLevel reduced; /* its pointers are NULL at level 0 */
    PtColour fills[PT_MAX_TERRAINS];
    PtColour shades[SHADES]; /* of visited cells, from the first to the latest */
    guint64 shade_factor;
    PtColour frontier;
    gboolean solid_frontier; /* too small for its ring */
} Colourer;

static void init_colourer(Colourer *self, const PtPainter *painter, const PtGrid *grid)
{
    const PtPalette *palette = painter->palette;
    *self = (Colourer){.painter = painter, .grid = grid, .reduced = {grid->width, grid->height}};
    while (ldexp(painter->zoom, self->level) < SMALLEST_BLOCK &&
           self->level < PT_REDUCED_LEVELS - 1)
        self->level++;
    if (self->level > 0)
        self->reduced = pt_reduced_get_level(painter->reduced, self->level);
    for (guint i = 0; i < grid->legend.length; i++)
        self->fills[i] = pt_reduced_get_looks(painter->reduced)[i].fill;
    for (guint i = 0; i < SHADES; i++)
        self->shades[i] =
            pt_colour_mix(palette->visited_first, palette->visited_last, 256 * i / SHADES);
    self->shade_factor = painter->cursor ? ((guint64)SHADES << 32) / (painter->cursor->end + 1) : 0;
    self->frontier = palette->frontier_ring;
    self->solid_frontier = painter->logical_zoom < PT_ZOOM_FOR_SHAPES;
}

static inline PtColour choose(gboolean condition, PtColour yes, PtColour no)
{
    return no ^ ((yes ^ no) & -(guint32)condition);
}

/* Without branches, which a maze would defeat. Terrain shows through the shade of a visit. */
static inline PtColour colour_span(const Colourer *self, PtSpan span, guint32 now, PtColour ground)
{
    const PtColour shade = self->shades[MIN(span.settled, now) * self->shade_factor >> 32];
    const PtColour visited =
        pt_colour_average(shade, choose(ground == self->fills[PT_TERRAIN_FLOOR], shade, ground));
    const PtColour frontier = choose(self->solid_frontier, self->frontier, ground);
    /* The run may be a moment older than a wall that was just painted. */
    return choose((span.reached < now) & (ground != self->fills[PT_TERRAIN_WALL]),
                  choose(span.settled < now, visited, frontier), ground);
}

/* For a place with a history that its span does not tell: a span that gives the same colour. */
static PtSpan look_up_span(const PtCursor *cursor, PtPlace place)
{
    const PtSpan span = cursor->index->spans[place];
    const PtStatus status = pt_cursor_get_status(cursor, place);
    if (status == PT_VISITED)
        return (PtSpan){0, span.settled < cursor->end ? span.settled : span.reached};
    return (PtSpan){status == PT_UNSEEN ? PT_NEVER : 0, PT_NEVER};
}

/* Much of a large map is untouched, and whole runs of it can be passed over. */
static inline gboolean is_untouched(const PtSpan *spans, guint32 now)
{
    guint32 first = PT_NEVER;
    for (int i = 0; i < RUN; i++)
        first = MIN(first, spans[i].reached);
    return first >= now;
}

static void colour_cells(const Colourer *self, int y, int first, int end, PtColour *restrict out)
{
    const PtCursor *cursor = self->painter->cursor;
    const PtPlace row = (PtPlace)y * self->grid->width;
    const guint8 *cells = self->grid->cells + row;
    for (int x = first; x < end; x++)
        out[x] = self->fills[cells[x]];
    if (!cursor)
        return;
    const PtSpan *spans = cursor->index->spans + row;
    const guint32 now = cursor->end;
    for (int start = first; start < end; start += RUN) {
        const int stop = MIN(start + RUN, end);
        if (stop - start == RUN && is_untouched(spans + start, now))
            continue;
        if (cursor->index->simple) {
            for (int x = start; x < stop; x++)
                out[x] = colour_span(self, spans[x], now, out[x]);
        } else {
            for (int x = start; x < stop; x++)
                out[x] = colour_span(self, look_up_span(cursor, row + x), now, out[x]);
        }
    }
}

static void colour_blocks(const Colourer *self, int y, int first, int end, PtColour *restrict out)
{
    const PtPalette *palette = self->painter->palette;
    const gsize row = (gsize)y * self->reduced.width;
    const guint32 *ground = self->reduced.ground + row;
    const PtSpan *spans = self->reduced.spans ? self->reduced.spans + row : NULL;
    const guint32 now = spans ? self->painter->cursor->end : 0;
    for (int x = first; x < end; x++) {
        PtColour colour = ground[x] & ~PT_OPAQUE;
        if (spans && spans[x].reached < now)
            colour = colour_span(self, spans[x], now, colour);
        out[x] = pt_colour_mix(colour, palette->wall, (ground[x] >> 24) + (ground[x] >> 31));
    }
}

/* The blocks that one pixel shows along one axis: the same twice, or two neighbours. */
typedef struct {
    int near, far;
} Pair;

typedef struct {
    Pair *pairs;     /* by pixel */
    int first, end;  /* the pixels that show any block */
    gboolean merges; /* some pixels show two blocks */
} Axis;

static Axis map_axis(int n_pixels, double origin, double block, int n_blocks)
{
    Axis axis = {g_new0(Pair, n_pixels), n_pixels, 0, block < 1};
    for (int pixel = 0; pixel < n_pixels; pixel++) {
        /* Small blocks go to the pixel that holds their middle, so that none is skipped. */
        const double near = block >= 1 ? floor((pixel + 0.5 - origin) / block)
                                       : ceil((pixel - origin) / block - 0.5);
        const double far = block >= 1 ? near : ceil((pixel + 1 - origin) / block - 0.5) - 1;
        if (far < 0 || near >= n_blocks)
            continue;
        axis.pairs[pixel] = (Pair){(int)MAX(near, 0), (int)MIN(far, n_blocks - 1)};
        axis.first = MIN(axis.first, pixel);
        axis.end = pixel + 1;
    }
    axis.first = MIN(axis.first, axis.end);
    return axis;
}

static gboolean starts_cell(const Axis *axis, int pixel)
{
    return pixel > 0 &&
           (pixel == axis->first || axis->pairs[pixel].near != axis->pairs[pixel - 1].near);
}

static void fill(guint32 *pixels, int first, int end, PtColour colour)
{
    for (int x = first; x < end; x++)
        pixels[x] = PT_OPAQUE | colour;
}

static void draw_pixel_row(const Colourer *self, Pair rows, const Axis *columns,
                           PtColour *restrict scratch, guint32 *restrict out)
{
    const PtPainter *painter = self->painter;
    fill(out, 0, columns->first, painter->palette->backdrop);
    fill(out, columns->end, painter->pixels.width, painter->palette->backdrop);
    if (columns->first == columns->end)
        return;

    void (*colour_row)(const Colourer *, int, int, int, PtColour *) =
        self->level > 0 ? colour_blocks : colour_cells;
    const int first = columns->pairs[columns->first].near;
    const int end = columns->pairs[columns->end - 1].far + 1;
    colour_row(self, rows.near, first, end, scratch);
    if (rows.far != rows.near) {
        PtColour *below = scratch + self->reduced.width;
        colour_row(self, rows.far, first, end, below);
        for (int x = first; x < end; x++)
            scratch[x] = pt_colour_average(scratch[x], below[x]);
    }
    /* In locals, or every pixel written would make the compiler read them again. */
    const Pair *pairs = columns->pairs;
    const int last_pixel = columns->end - 1;
    if (columns->merges) {
        for (int x = columns->first; x <= last_pixel; x++)
            out[x] = PT_OPAQUE | pt_colour_average(scratch[pairs[x].near], scratch[pairs[x].far]);
    } else {
        for (int x = columns->first; x <= last_pixel; x++)
            out[x] = PT_OPAQUE | scratch[pairs[x].near];
    }
}

static void darken(const PtPalette *palette, guint32 *pixel)
{
    *pixel = PT_OPAQUE | pt_colour_mix(*pixel, palette->line, palette->line_share);
}

static void rule_lines(const PtPainter *painter, const Axis *columns, const Axis *rows,
                       int first_row, int end_row)
{
    g_autofree int *lines = g_new(int, painter->pixels.width + 1);
    int n_lines = 0;
    for (int x = columns->first; x < columns->end; x++) {
        if (starts_cell(columns, x) || (x + 1 == columns->end && x + 1 < painter->pixels.width))
            lines[n_lines++] = x;
    }
    for (int y = MAX(rows->first, first_row); y < MIN(rows->end, end_row); y++) {
        guint32 *row = painter->pixels.data + y * painter->pixels.stride;
        if (starts_cell(rows, y) || (y + 1 == rows->end && y + 1 < painter->pixels.height)) {
            for (int x = columns->first; x < columns->end; x++)
                darken(painter->palette, &row[x]);
        } else {
            for (int i = 0; i < n_lines; i++)
                darken(painter->palette, &row[lines[i]]);
        }
    }
}

typedef struct {
    const Colourer *colourer;
    Axis rows;
    Axis columns[2]; /* for rows that are not shifted, and those that are */
} Raster;

static void draw_band(gconstpointer data, int first_row, int end_row)
{
    const Raster *raster = data;
    const Colourer *self = raster->colourer;
    const PtPainter *painter = self->painter;
    const PtPixels *pixels = &painter->pixels;
    const Axis *rows = &raster->rows;
    const gboolean bricks = self->grid->moves == PT_MOVES_HEX && self->level == 0;
    g_autofree PtColour *scratch = g_new(PtColour, 2 * (gsize)self->reduced.width);
    for (int y = first_row; y < end_row; y++) {
        guint32 *out = pixels->data + y * pixels->stride;
        const Pair pair = rows->pairs[y];
        const gboolean shifted = bricks && pt_grid_row_is_odd(self->grid, pair.near);
        if (y < rows->first || y >= rows->end)
            fill(out, 0, pixels->width, painter->palette->backdrop);
        else if (y > MAX(rows->first, first_row) && pair.far == rows->pairs[y - 1].far)
            memcpy(out, out - pixels->stride, pixels->width * sizeof *out);
        else
            draw_pixel_row(self, pair, &raster->columns[shifted], scratch, out);
    }
    if (painter->logical_zoom >= PT_ZOOM_FOR_SHAPES)
        rule_lines(painter, &raster->columns[0], rows, first_row, end_row);
}

/* Hexagons too small to show their shape are drawn as bricks. */
static void draw_rectangles(const Colourer *self)
{
    const PtPainter *painter = self->painter;
    const PtPixels *pixels = &painter->pixels;
    const gboolean hexagons = self->grid->moves == PT_MOVES_HEX;
    const double block = ldexp(painter->zoom, self->level);
    const double pitch = hexagons ? PT_HEX_ROW_PITCH : 1;
    const double top = hexagons ? (PT_HEX_RADIUS - pitch / 2) * painter->zoom : 0;
    const Raster raster = {
        self,
        map_axis(pixels->height, painter->origin.y + top, block * pitch, self->reduced.height),
        {map_axis(pixels->width, painter->origin.x, block, self->reduced.width),
         map_axis(pixels->width, painter->origin.x + painter->zoom / 2, block,
                  self->reduced.width)},
    };
    pt_draw_in_bands(draw_band, &raster, pixels->height);
    g_free(raster.rows.pairs);
    g_free(raster.columns[0].pairs);
    g_free(raster.columns[1].pairs);
}

static void draw_hexagons(const Colourer *self)
{
    const PtPainter *painter = self->painter;
    const PtPixels *pixels = &painter->pixels;
    for (int y = 0; y < pixels->height; y++)
        fill(pixels->data + y * pixels->stride, 0, pixels->width, painter->palette->backdrop);

    PtCell first;
    PtCell last;
    pt_painter_get_visible_cells(painter, &first, &last);
    g_autofree PtColour *colours = g_new0(PtColour, self->grid->width);
    for (int y = first.y; y <= last.y; y++) {
        colour_cells(self, y, first.x, last.x + 1, colours);
        for (int x = first.x; x <= last.x; x++)
            pt_stamps_press(
                painter->stamps, pixels, PT_STAMP_HEXAGON,
                pt_painter_project(painter, pt_grid_get_centre(self->grid, (PtCell){x, y})),
                colours[x]);
    }
}

void pt_draw_cells(const PtPainter *painter, const PtGrid *grid)
{
    Colourer colourer;
    init_colourer(&colourer, painter, grid);
    if (grid->moves == PT_MOVES_HEX && painter->logical_zoom >= PT_ZOOM_FOR_SHAPES)
        draw_hexagons(&colourer);
    else
        draw_rectangles(&colourer);
}
