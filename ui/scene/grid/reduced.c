#include "ui/scene/grid/reduced.h"
#include "ui/scene/pixels.h"

struct PtReduced {
    PtWorld *world;
    PtRun *run;
    const PtPalette *palette;
    PtLook looks[PT_MAX_TERRAINS];
    guint32 *ground[PT_REDUCED_LEVELS];
    PtSpan *spans[PT_REDUCED_LEVELS];
};

PtReduced *pt_reduced_new(void)
{
    return g_new0(PtReduced, 1);
}

static void drop_world(PtReduced *reduced)
{
    g_clear_pointer(&reduced->world, pt_world_unref);
    for (int level = 0; level < PT_REDUCED_LEVELS; level++)
        g_clear_pointer(&reduced->ground[level], g_free);
}

static void drop_run(PtReduced *reduced)
{
    g_clear_pointer(&reduced->run, pt_run_unref);
    for (int level = 0; level < PT_REDUCED_LEVELS; level++)
        g_clear_pointer(&reduced->spans[level], g_free);
}

void pt_reduced_free(PtReduced *reduced)
{
    drop_world(reduced);
    drop_run(reduced);
    g_free(reduced);
}

void pt_reduced_follow(PtReduced *reduced, const PtGrid *grid, const PtRun *run,
                       const PtPalette *palette)
{
    if (reduced->world != &grid->world || reduced->palette != palette) {
        drop_world(reduced);
        reduced->world = pt_world_ref(&grid->world);
        reduced->palette = palette;
        for (guint i = 0; i < grid->legend.length; i++)
            reduced->looks[i] = pt_terrain_get_look(&grid->legend, i, palette);
    }
    if (reduced->run != run) {
        drop_run(reduced);
        reduced->run = run ? pt_run_ref(run) : NULL;
    }
}

const PtLook *pt_reduced_get_looks(const PtReduced *reduced)
{
    return reduced->looks;
}

/* Walls count for more than their area, so that one a cell thick stays in sight. */
static guint32 merge_ground(guint32 a, guint32 b, guint32 c, guint32 d)
{
    const guint32 mean = pt_colour_average(pt_colour_average(a, b), pt_colour_average(c, d));
    const guint32 most_wall = MAX(MAX(a, b), MAX(c, d)) >> 24;
    return (mean & ~PT_OPAQUE) | (2 * (mean >> 24) + most_wall) / 3 << 24;
}

typedef struct {
    PtCell size; /* of the finer level */
    const guint8 *cells;
    guint32 by_terrain[PT_MAX_TERRAINS];
    const guint32 *finer_ground; /* NULL to read the cells */
    guint32 *ground;
} Halving;

PT_VECTORISED static void halve_ground(gconstpointer data, int first_row, int end_row)
{
    const Halving *self = data;
    const gsize width = self->size.x;
    g_autofree guint32 *upper = g_new0(guint32, 2 * (width + 1));
    guint32 *lower = upper + width + 1;
    for (int y = first_row; y < end_row; y++) {
        for (int i = 0; i < 2; i++) {
            const gsize first = MIN(2 * y + i, self->size.y - 1) * width;
            guint32 *row = i ? lower : upper;
            if (self->finer_ground)
                memcpy(row, self->finer_ground + first, width * sizeof *row);
            for (gsize x = 0; !self->finer_ground && x < width; x++)
                row[x] = self->by_terrain[self->cells[first + x]];
            row[width] = row[width - 1];
        }
        guint32 *out = self->ground + y * ((width + 1) / 2);
        for (gsize x = 0; x < (width + 1) / 2; x++)
            out[x] = merge_ground(upper[2 * x], upper[2 * x + 1], lower[2 * x], lower[2 * x + 1]);
    }
}

typedef struct {
    const PtSpan *finer;
    PtCell size; /* of that */
    int shift;   /* how many levels finer it is */
    PtSpan *spans;
} Joining;

PT_VECTORISED static void join_spans(gconstpointer data, int first_row, int end_row)
{
    const Joining *self = data;
    g_autofree PtSpan *scratch = g_new(PtSpan, self->size.x + 1);
    PtSpan *restrict row = scratch;
    for (int y = first_row; y < end_row; y++) {
        gsize width = self->size.x;
        const PtSpan *restrict top = self->finer + (y << self->shift) * width;
        const int n_rows = MIN(1 << self->shift, self->size.y - (y << self->shift));
        memcpy(row, top, width * sizeof *row);
        for (int i = 1; i < n_rows; i++) {
            for (gsize x = 0; x < width; x++)
                row[x] = pt_span_join(row[x], top[i * width + x]);
        }
        for (int i = 0; i < self->shift; i++) {
            row[width] = row[width - 1];
            width = (width + 1) / 2;
            for (gsize x = 0; x < width; x++)
                row[x] = pt_span_join(row[2 * x], row[2 * x + 1]);
        }
        memcpy(self->spans + y * width, row, width * sizeof *row);
    }
}

static PtCell get_size(const PtReduced *reduced, int level)
{
    const PtGrid *grid = pt_world_as_grid(reduced->world);
    return (PtCell){((grid->width - 1) >> level) + 1, ((grid->height - 1) >> level) + 1};
}

static void make_ground(PtReduced *reduced, int level)
{
    const PtGrid *grid = pt_world_as_grid(reduced->world);
    const PtCell size = get_size(reduced, level);
    Halving halving = {get_size(reduced, level - 1), grid->cells,
                       .finer_ground = reduced->ground[level - 1]};
    for (guint i = 0; i < grid->legend.length; i++)
        halving.by_terrain[i] = grid->legend.terrains[i].blocked
                                    ? PT_OPAQUE | reduced->palette->floor
                                    : reduced->looks[i].fill;
    halving.ground = reduced->ground[level] = g_new(guint32, (gsize)size.x * size.y);
    pt_draw_in_bands(halve_ground, &halving, size.y);
}

/* Without the levels in between, since touching their memory takes longer than the joining. */
static void make_spans(PtReduced *reduced, int level)
{
    const PtCell size = get_size(reduced, level);
    int finer = level - 1;
    while (finer > 0 && !reduced->spans[finer])
        finer--;
    reduced->spans[level] = g_new(PtSpan, (gsize)size.x * size.y);
    const Joining joining = {finer > 0 ? reduced->spans[finer] : reduced->run->index->spans,
                             get_size(reduced, finer), level - finer, reduced->spans[level]};
    pt_draw_in_bands(join_spans, &joining, size.y);
}

PtReduction pt_reduced_get_level(PtReduced *reduced, int level)
{
    for (int i = 1; i <= level; i++) {
        if (!reduced->ground[i])
            make_ground(reduced, i);
    }
    if (reduced->run && !reduced->spans[level])
        make_spans(reduced, level);
    const PtCell size = get_size(reduced, level);
    return (PtReduction){size.x, size.y, reduced->ground[level], reduced->spans[level]};
}
