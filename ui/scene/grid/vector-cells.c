/* The bottom layer of a grid as shapes: squares merged into runs, or other cells one by one. */
#include "ui/scene/grid/cell-colours.h"

/* Pixels by which a run reaches under the next, or a viewer would show a seam between them. */
#define OVERLAP 0.5
/* More cells than this have plain gaps between them, which keeps the file small. */
#define MOST_ROUNDED_TILES 2500
/* Of all shapes. In SVG they take about 7 MB. */
#define MOST_CORNERS 150000

typedef struct {
    const PtPainter *painter;
    const PtGrid *grid;
    PtColourer colourer;
    PtCell first, last; /* blocks in view */
    gboolean is_square; /* and drawn in runs */
} Cells;

static void fill_row(const Cells *self, int y, PtColour *colours)
{
    const PtFrame *frame = self->painter->frame;
    const int level = self->colourer.level;
    pt_colourer_fill_row(&self->colourer, y, self->first.x, self->last.x + 1, colours);
    for (int x = self->first.x; frame->diagnosis && x <= self->last.x; x++) {
        const PtPlace place = pt_grid_get_place(self->grid, (PtCell){x << level, y << level});
        PtColour tint = 0;
        if (pt_findings_get_tint(frame, place, &tint) &&
            pt_terrain_is_ground(pt_grid_get_terrain(self->grid, place)))
            colours[x] = pt_colour_mix(colours[x], tint, pt_findings_get_tint_share(frame));
    }
}

static void add_block(const Cells *self, PtCell block, int length, double overlap)
{
    const PtPainter *painter = self->painter;
    const PtGrid *grid = self->grid;
    const int level = self->colourer.level;
    const PtCell cell = {block.x << level, block.y << level};
    if (self->is_square) {
        const PtCell end = {MIN((block.x + length) << level, grid->width),
                            MIN((block.y + 1) << level, grid->height)};
        const PtPoint corner = pt_painter_project(painter, (PtPoint){cell.x, cell.y});
        cairo_rectangle(painter->cr, corner.x, corner.y,
                        (end.x - cell.x) * painter->zoom + (end.x < grid->width) * overlap,
                        (end.y - cell.y) * painter->zoom + (end.y < grid->height) * overlap);
        return;
    }
    const PtPoint centre = pt_painter_project(painter, pt_grid_get_centre(grid, cell));
    const double size = ldexp(painter->zoom, level);
    cairo_save(painter->cr);
    cairo_translate(painter->cr, centre.x, centre.y);
    cairo_scale(painter->cr, size, size);
    pt_figure_outline(
        painter->cr, pt_grid_get_outline(grid),
        (painter->logical_zoom >= PT_ZOOM_FOR_SHAPES ? pt_tile_get_gap(size) / 2.0 : -overlap) /
            size);
    cairo_restore(painter->cr);
}

/* Over artwork, the floor is left out and the rest lets some of it through. */
static void draw_blocks(const Cells *self, gboolean over_artwork)
{
    const PtPainter *painter = self->painter;
    g_autofree PtColour *colours = g_new0(PtColour, self->colourer.reduced.width + 1);
    const double behind =
        over_artwork ? pt_painter_get_artwork_share(painter, painter->palette->floor) : 0;
    for (int y = self->first.y; y <= self->last.y; y++) {
        fill_row(self, y, colours);
        for (int x = self->first.x, length = 1; x <= self->last.x; x += length) {
            for (length = 1; self->is_square && x + length <= self->last.x &&
                             colours[x + length] == colours[x];)
                length++;
            const double alpha =
                behind > 0 ? 1 - pt_painter_get_artwork_share(painter, colours[x]) / behind : 1;
            if (alpha <= 0)
                continue;
            add_block(self, (PtCell){x, y}, length, over_artwork ? 0 : OVERLAP);
            pt_set_source(painter->cr, colours[x], alpha);
            cairo_fill(painter->cr);
        }
    }
}

static gboolean has_few_shapes(const Cells *self)
{
    g_autofree PtColour *colours = g_new0(PtColour, self->colourer.reduced.width + 1);
    guint corners = 0;
    for (int y = self->first.y; y <= self->last.y && corners <= MOST_CORNERS; y++) {
        fill_row(self, y, colours);
        for (int x = self->first.x; x <= self->last.x; x++) {
            if (!self->is_square)
                corners += 6;
            else if (x == self->first.x || colours[x] != colours[x - 1])
                corners += 4;
        }
    }
    return corners <= MOST_CORNERS;
}

static void rule_lines(const Cells *self)
{
    const PtPainter *painter = self->painter;
    const PtPoint from = pt_painter_project(painter, (PtPoint){self->first.x, self->first.y});
    const PtPoint to = pt_painter_project(painter, (PtPoint){self->last.x + 1, self->last.y + 1});
    for (int i = 0; i <= self->last.x + 1 - self->first.x; i++)
        cairo_rectangle(painter->cr, MIN(from.x + i * painter->zoom, to.x - 1), from.y, 1,
                        to.y - from.y);
    for (int i = 0; i <= self->last.y + 1 - self->first.y; i++)
        cairo_rectangle(painter->cr, from.x, MIN(from.y + i * painter->zoom, to.y - 1),
                        to.x - from.x, 1);
    pt_set_source(painter->cr, painter->palette->grout, 0.7);
    cairo_fill(painter->cr);
}

gboolean pt_draw_vector_cells(const PtPainter *painter, const PtGrid *grid)
{
    Cells self = {painter, grid, .is_square = pt_grid_get_outline(grid) == PT_OUTLINE_SQUARE};
    pt_colourer_init(&self.colourer, painter, grid, TRUE);
    pt_painter_get_visible_cells(painter, &self.first, &self.last);
    if (self.last.x < self.first.x || self.last.y < self.first.y)
        return TRUE;
    const int level = self.colourer.level;
    self.first = (PtCell){self.first.x >> level, self.first.y >> level};
    self.last = (PtCell){self.last.x >> level, self.last.y >> level};
    if (!has_few_shapes(&self))
        return FALSE;
    const PtCell count = {self.last.x + 1 - self.first.x, self.last.y + 1 - self.first.y};
    if (self.is_square && painter->logical_zoom >= PT_ZOOM_FOR_ARROWS &&
        count.x * count.y <= MOST_ROUNDED_TILES && !pt_painter_shows_artwork(painter) &&
        !painter->frame->on_paper) {
        const PtPoint corner = pt_painter_project(painter, (PtPoint){self.first.x, self.first.y});
        pt_pixels_fill_box(
            &painter->pixels,
            (PtRect){corner.x, corner.y, count.x * painter->zoom, count.y * painter->zoom},
            painter->palette->grout, 256);
        self.is_square = FALSE;
    }
    draw_blocks(&self, FALSE);
    if (pt_painter_shows_artwork(painter)) {
        pt_draw_vector_artwork(painter, 1);
        draw_blocks(&self, TRUE);
    } else if (self.is_square && level == 0 && painter->logical_zoom >= PT_ZOOM_FOR_SHAPES) {
        rule_lines(&self);
    }
    return TRUE;
}
