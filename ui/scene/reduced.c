#include "ui/scene/reduced.h"
#include "ui/scene/bands.h"

#include <string.h>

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
    const PtSpan *finer_spans;
    guint32 *ground;
    PtSpan *spans;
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

PT_VECTORISED static void halve_spans(gconstpointer data, int first_row, int end_row)
{
    const Halving *self = data;
    const gsize width = self->size.x;
    for (int y = first_row; y < end_row; y++) {
        const PtSpan *upper = self->finer_spans + 2 * width * y;
        const PtSpan *lower = 2 * y + 1 < self->size.y ? upper + width : upper;
        PtSpan *restrict out = self->spans + y * ((width + 1) / 2);
        for (gsize x = 0; x < width / 2; x++)
            out[x] = pt_span_join(pt_span_join(upper[2 * x], upper[2 * x + 1]),
                                  pt_span_join(lower[2 * x], lower[2 * x + 1]));
        if (width % 2)
            out[width / 2] = pt_span_join(upper[width - 1], lower[width - 1]);
    }
}

static void make_level(PtReduced *reduced, int level, PtCell finer)
{
    const PtGrid *grid = pt_world_as_grid(reduced->world);
    const int n_rows = (finer.y + 1) / 2;
    const gsize count = (gsize)n_rows * ((finer.x + 1) / 2);
    Halving halving = {finer, grid->cells, .finer_ground = reduced->ground[level - 1]};
    if (!reduced->ground[level]) {
        for (guint i = 0; i < grid->legend.length; i++)
            halving.by_terrain[i] = grid->legend.terrains[i].blocked
                                        ? PT_OPAQUE | reduced->palette->floor
                                        : reduced->looks[i].fill;
        halving.ground = reduced->ground[level] = g_new(guint32, count);
        pt_draw_in_bands(halve_ground, &halving, n_rows);
    }
    if (!reduced->spans[level] && reduced->run) {
        halving.finer_spans = level == 1 ? reduced->run->index->spans : reduced->spans[level - 1];
        halving.spans = reduced->spans[level] = g_new(PtSpan, count);
        pt_draw_in_bands(halve_spans, &halving, n_rows);
    }
}

PtReduction pt_reduced_get_level(PtReduced *reduced, int level)
{
    const PtGrid *grid = pt_world_as_grid(reduced->world);
    PtCell size = {grid->width, grid->height};
    for (int i = 1; i <= level; i++) {
        make_level(reduced, i, size);
        size = (PtCell){(size.x + 1) / 2, (size.y + 1) / 2};
    }
    return (PtReduction){size.x, size.y, reduced->ground[level], reduced->spans[level]};
}
