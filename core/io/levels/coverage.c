/* From shapes to cells. A shape fills each cell whose middle it holds, and parts two cells where it
 * comes between their middles. So a way never leads through it, and a passage one cell wide stays
 * open wherever it lies. Lengths are in cells. */
#include "core/base/limits.h"
#include "core/base/number.h"
#include "core/io/levels/lattice.h"
#include "core/world/grid/compass.h"

#define SNAP 0.02        /* by which a hand-drawn corner may miss that of a cell */
#define NEAR_BORDER 0.25 /* within which a line lies between cells, and not through them */
#define THIN 0.34
#define LONG 0.7
#define MOST_STAGGERED_TESTS 200000000.0 /* of a cell against a side, for one shape */

typedef struct {
    PtCoverage *coverage;
    const PtLattice *lattice;
    PtPoint *points;
    guint length;
    PtRect box;
} Shape;

void pt_coverage_clear(PtCoverage *self)
{
    g_clear_pointer(&self->runs, g_array_unref);
    if (!self->parts)
        return;
    g_array_unref(self->parts->runs);
    g_array_unref(self->parts->bars);
    g_array_unref(self->parts->thin);
    pt_polygons_unref(self->parts->polygons);
    g_clear_pointer(&self->parts, g_free);
}

static PtParts *get_parts(PtCoverage *self)
{
    if (!self->parts)
        self->parts = pt_new(PtParts, pt_array_new(PtTileRun), pt_array_new(PtBar),
                             pt_array_new(PtTileRun), pt_polygons_new());
    return self->parts;
}

static void add_run(PtCoverage *self, GArray *runs, PtTileRun run)
{
    PtTileRun *last = runs->len > 0 ? &g_array_index(runs, PtTileRun, runs->len - 1) : NULL;
    if (last && last->y == run.y && run.x >= last->x && run.x <= last->x + last->length)
        last->length = MAX(last->length, run.x + run.length - last->x);
    else if (self->weight++ < PT_MOST_TILE_RUNS)
        g_array_append_val(runs, run);
}

void pt_coverage_add_run(PtCoverage *self, PtTileRun run)
{
    if (!self->runs)
        self->runs = pt_array_new(PtTileRun);
    add_run(self, self->runs, run);
}

static void add_cell(PtCoverage *self, GArray *runs, PtCell cell)
{
    add_run(self, runs, (PtTileRun){cell.x, cell.y, 1});
}

static void add_bar(PtCoverage *self, PtBar bar)
{
    if (self->weight++ < PT_MOST_TILE_RUNS)
        g_array_append_val(get_parts(self)->bars, bar);
}

/* The first cell whose middle is at or after `at`. */
static int find_next_middle(double at)
{
    return -pt_floor_to_cell(0.5 - at + 1e-9);
}

static PtPoint transpose_if(gboolean condition, PtPoint point)
{
    return condition ? (PtPoint){point.y, point.x} : point;
}

/* Between the cell at `next` along a row or a column, and the one before it. */
static PtBar make_bar(gboolean by_columns, int line, int next)
{
    return by_columns ? (PtBar){{line, next - 1}, PT_SOUTH} : (PtBar){{next - 1, line}, PT_EAST};
}

/* Along the middles of rows, or of columns. Only rows add cells. Returns whether it holds a middle.
 */
static gboolean scan(const Shape *shape, gboolean by_columns)
{
    const double from = by_columns ? shape->box.x : shape->box.y;
    const double to = from + (by_columns ? shape->box.width : shape->box.height);
    const int first = find_next_middle(from);
    const int end = MIN(find_next_middle(to), first + 2 * PT_MAX_GRID_SIDE);
    g_autoptr(GArray) crossings = first < end ? pt_array_new(double) : NULL;
    gboolean hits = FALSE;
    for (int line = first; line < end; line++) {
        const double middle = line + 0.5 + 1e-9;
        g_array_set_size(crossings, 0);
        for (guint i = 0; i < shape->length; i++) {
            const PtPoint a = transpose_if(by_columns, shape->points[i]);
            const PtPoint b = transpose_if(by_columns, shape->points[(i + 1) % shape->length]);
            if ((a.y <= middle) != (b.y <= middle))
                g_array_append_vals(crossings,
                                    &(double){a.x + (b.x - a.x) * (middle - a.y) / (b.y - a.y)}, 1);
        }
        g_array_sort(crossings, pt_compare_doubles);
        for (guint i = 0; i + 1 < crossings->len; i += 2) {
            const int start = find_next_middle(g_array_index(crossings, double, i));
            const int until = find_next_middle(g_array_index(crossings, double, i + 1));
            hits |= until > start;
            /* The bridge from an outline to its hole is no wall. */
            const gboolean is_bridge =
                shape->length > 4 &&
                g_array_index(crossings, double, i + 1) - g_array_index(crossings, double, i) <
                    1e-9;
            if (is_bridge)
                continue;
            if (until == start)
                add_bar(shape->coverage, make_bar(by_columns, line, start));
            else if (!by_columns)
                add_run(shape->coverage, shape->coverage->parts->runs,
                        (PtTileRun){start, line, until - start});
        }
    }
    return hits;
}

static gboolean fill_staggered(const Shape *shape)
{
    const PtGrid *grid = &shape->lattice->grid;
    PtCell first;
    PtCell last;
    pt_grid_cover(grid, shape->box, &first, &last);
    if ((double)(last.x - first.x) * (last.y - first.y) * shape->length > MOST_STAGGERED_TESTS) {
        shape->coverage->weight = PT_MOST_TILE_RUNS + 1;
        return TRUE;
    }
    gboolean hits = FALSE;
    for (PtCell cell = first; cell.y <= last.y; cell.y++) {
        for (cell.x = first.x; cell.x <= last.x; cell.x++) {
            if (!pt_points_enclose(shape->points, shape->length, pt_grid_get_centre(grid, cell)))
                continue;
            hits = TRUE;
            add_cell(shape->coverage, shape->coverage->parts->runs, cell);
        }
    }
    return hits;
}

/* Without diagonal gaps, so that it holds under every movement rule. */
static void trace(const Shape *shape, PtPoint a, PtPoint b, GArray *runs)
{
    const PtGrid *grid = &shape->lattice->grid;
    const int n_steps = (int)fmin(
        (pt_grid_is_staggered(grid) ? 8 : 2) * pt_point_distance(a, b) + 1, 16 * PT_MAX_GRID_SIDE);
    PtCell last = {0};
    for (int i = 0; i <= n_steps; i++) {
        const PtCell cell =
            pt_lattice_find_in_plane(shape->lattice, pt_point_mix(a, b, (double)i / n_steps));
        const PtCell offset = pt_grid_get_offset(grid, last, cell);
        if (i > 0 && grid->moves != PT_MOVES_HEX && offset.x != 0 && offset.y != 0) {
            const PtCell aside =
                pt_grid_unfold_offset(grid, (PtCell){offset.x, 0}, pt_grid_is_shifted(grid, last));
            add_cell(shape->coverage, runs, (PtCell){last.x + aside.x, last.y + aside.y});
        }
        if (i == 0 || cell.x != last.x || cell.y != last.y)
            add_cell(shape->coverage, runs, cell);
        last = cell;
    }
}

/* FALSE unless the line runs along a border between rows, or between columns. */
static gboolean bar_along(const Shape *shape, PtPoint from, PtPoint to, gboolean between_rows)
{
    const PtPoint a = transpose_if(between_rows, from);
    const PtPoint b = transpose_if(between_rows, to);
    const double border = round(a.x);
    const int first = find_next_middle(MIN(a.y, b.y));
    const int end = MIN(find_next_middle(MAX(a.y, b.y)), first + 2 * PT_MAX_GRID_SIDE);
    if (fabs(a.x - border) > NEAR_BORDER || fabs(b.x - border) > NEAR_BORDER)
        return FALSE;
    for (int line = first; line < end; line++)
        add_bar(shape->coverage, make_bar(between_rows, line, pt_floor_to_cell(border)));
    return TRUE;
}

static void cover_line(const Shape *shape)
{
    const PtParts *parts = shape->coverage->parts;
    const gboolean has_sides = !pt_grid_is_staggered(&shape->lattice->grid);
    for (guint i = 0; i + 1 < shape->length; i++) {
        const PtPoint a = shape->points[i];
        const PtPoint b = shape->points[i + 1];
        const gboolean is_between =
            has_sides && bar_along(shape, a, b, fabs(b.x - a.x) > fabs(b.y - a.y));
        trace(shape, a, b, is_between ? parts->thin : parts->runs);
    }
}

static double measure_area(const Shape *shape)
{
    double area = 0;
    for (guint i = 0; i < shape->length; i++) {
        const PtPoint a = shape->points[i];
        const PtPoint b = shape->points[(i + 1) % shape->length];
        area += (a.x - shape->box.x) * (b.y - a.y) - (a.y - shape->box.y) * (b.x - a.x);
    }
    return fabs(area) / 2;
}

/* A shape that holds no middle is a thin wall, or else a small thing that fills its cell. */
static void cover_polygon(const Shape *shape)
{
    PtParts *parts = shape->coverage->parts;
    const gboolean is_staggered = pt_grid_is_staggered(&shape->lattice->grid);
    const guint n_bars = parts->bars->len;
    const gboolean hits = is_staggered ? fill_staggered(shape) : scan(shape, FALSE);
    if (!is_staggered)
        scan(shape, TRUE);
    if (hits)
        return;
    const double reach = MAX(shape->box.width, shape->box.height);
    const gboolean is_thin =
        parts->bars->len > n_bars && reach >= LONG && measure_area(shape) <= THIN * reach;
    const PtPoint middle = pt_rect_get_middle(shape->box);
    if (!is_thin)
        g_array_set_size(parts->bars, n_bars);
    if (!is_thin && reach <= 1) {
        add_cell(shape->coverage, parts->runs, pt_lattice_find_in_plane(shape->lattice, middle));
        return;
    }
    /* A little inward, or an edge on a grid line would take the cells beyond it. */
    for (guint i = 0; i < shape->length; i++)
        trace(shape, pt_point_mix(shape->points[i], middle, 1e-6),
              pt_point_mix(shape->points[(i + 1) % shape->length], middle, 1e-6),
              is_thin ? parts->thin : parts->runs);
}

static gboolean is_on_border(double at)
{
    return fabs(at - round(at)) <= SNAP;
}

static gboolean is_whole(const Shape *shape)
{
    const PtRect box = shape->box;
    return !pt_grid_is_staggered(&shape->lattice->grid) && MIN(box.width, box.height) > 0.5 &&
           is_on_border(box.x) && is_on_border(box.x + box.width) && is_on_border(box.y) &&
           is_on_border(box.y + box.height) &&
           measure_area(shape) >= box.width * box.height - 2 * SNAP;
}

static void add_whole(const Shape *shape)
{
    const PtRect box = shape->box;
    const int left = find_next_middle(box.x);
    const int top = find_next_middle(box.y);
    for (int y = top; y < MIN(find_next_middle(box.y + box.height), top + 2 * PT_MAX_GRID_SIDE);
         y++)
        pt_coverage_add_run(shape->coverage,
                            (PtTileRun){left, y, find_next_middle(box.x + box.width) - left});
}

/* Beyond the most, a side view could not hold them. */
static void keep(PtCoverage *self, const PtTransform *frame, const PtPolygons *polygons)
{
    if (get_parts(self)->polygons->all->len <= PT_MAX_PLATFORMS)
        pt_polygons_append(self->parts->polygons, frame, polygons);
}

/* With `cells`, it is a profile. */
static void add(PtCoverage *self, const PtLattice *lattice, const PtTransform *frame,
                const PtPolygons *polygons, const GArray *cells)
{
    const PtTransform plane = pt_lattice_get_plane(lattice);
    const PtTransform both = pt_transform_nest(&plane, *frame);
    g_autoptr(PtPolygons) placed = pt_polygons_new();
    pt_polygons_append(placed, &both, polygons);
    gboolean has_part = FALSE;
    PT_EACH (const PtPolygon, polygon, placed->all) {
        Shape shape = {self, lattice, pt_polygons_get_points(placed, polygon), polygon->length};
        shape.box = pt_points_get_bounds(shape.points, shape.length);
        if (polygon->closed && is_whole(&shape)) {
            add_whole(&shape);
            continue;
        }
        has_part = TRUE;
        PtPolygons *kept = get_parts(self)->polygons;
        if (kept->all->len <= PT_MAX_PLATFORMS)
            pt_polygons_add(kept, &PT_IDENTITY, shape.points, shape.length, polygon->closed);
        if (!cells)
            (polygon->closed ? cover_polygon : cover_line)(&shape);
    }
    for (guint i = 0; cells && has_part && i < cells->len; i++)
        add_run(self, self->parts->runs, g_array_index(cells, PtTileRun, i));
}

void pt_coverage_add(PtCoverage *self, const PtLattice *lattice, const PtTransform *frame,
                     const PtPolygons *polygons)
{
    add(self, lattice, frame, polygons, NULL);
}

void pt_coverage_add_profile(PtCoverage *self, const PtLattice *lattice, const PtTransform *frame,
                             const PtPolygons *polygons, const GArray *cells)
{
    add(self, lattice, frame, polygons, cells);
}

static PtTileRun move_run(const PtTileRun *run, PtCell shift)
{
    return (PtTileRun){run->x + shift.x, run->y + shift.y, run->length};
}

void pt_coverage_append(PtCoverage *self, const PtCoverage *other, PtCell shift)
{
    for (guint i = 0; other->runs && i < other->runs->len; i++)
        pt_coverage_add_run(self, move_run(&g_array_index(other->runs, PtTileRun, i), shift));
    if (!other->parts)
        return;
    const PtTransform moved = pt_transform_moved((PtPoint){shift.x, shift.y});
    keep(self, &moved, other->parts->polygons);
    PT_EACH (const PtTileRun, run, other->parts->runs)
        add_run(self, self->parts->runs, move_run(run, shift));
    PT_EACH (const PtTileRun, run, other->parts->thin)
        add_run(self, self->parts->thin, move_run(run, shift));
    PT_EACH (const PtBar, bar, other->parts->bars)
        add_bar(self, (PtBar){{bar->cell.x + shift.x, bar->cell.y + shift.y}, bar->side});
}

GArray *pt_coverage_list_runs(const PtCoverage *self, gboolean with_thin)
{
    if (self->runs && !self->parts)
        return g_array_ref(self->runs);
    GArray *runs = self->runs ? g_array_copy(self->runs) : pt_array_new(PtTileRun);
    if (self->parts)
        g_array_append_vals(runs, self->parts->runs->data, self->parts->runs->len);
    if (self->parts && with_thin)
        g_array_append_vals(runs, self->parts->thin->data, self->parts->thin->len);
    return runs;
}
