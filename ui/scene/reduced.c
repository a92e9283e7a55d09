#include "ui/scene/reduced.h"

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

/* `finer` is NULL to read the grid itself. */
static guint32 *halve_ground(const PtReduced *reduced, const guint32 *finer, PtCell size)
{
    const PtGrid *grid = pt_world_as_grid(reduced->world);
    guint32 by_terrain[PT_MAX_TERRAINS] = {0};
    for (guint i = 0; i < grid->legend.length; i++)
        by_terrain[i] = grid->legend.terrains[i].blocked ? PT_OPAQUE | reduced->palette->floor
                                                         : reduced->looks[i].fill;
    guint32 *ground = g_new0(guint32, (gsize)((size.x + 1) / 2) * ((size.y + 1) / 2));
    guint32 *out = ground;
    for (int y = 0; y < size.y; y += 2) {
        const gsize upper = (gsize)y * size.x;
        const gsize lower = (gsize)MIN(y + 1, size.y - 1) * size.x;
        for (int x = 0; x < size.x; x += 2) {
            const int right = MIN(x + 1, size.x - 1);
            const gsize at[4] = {upper + x, upper + right, lower + x, lower + right};
            guint32 four[4];
            for (int i = 0; i < 4; i++)
                four[i] = finer ? finer[at[i]] : by_terrain[grid->cells[at[i]]];
            *out++ = merge_ground(four[0], four[1], four[2], four[3]);
        }
    }
    return ground;
}

static PtSpan *halve_spans(const PtSpan *finer, PtCell size)
{
    const int width = (size.x + 1) / 2;
    PtSpan *spans = g_new0(PtSpan, (gsize)width * ((size.y + 1) / 2));
    for (int y = 0; y < size.y; y++) {
        PtSpan *row = spans + (gsize)(y / 2) * width;
        for (int x = 0; y % 2 == 0 && x < width; x++)
            row[x] = (PtSpan){PT_NEVER, 0};
        for (int x = 0; x < size.x; x++) {
            const PtSpan span = *finer++;
            row[x / 2].reached = MIN(row[x / 2].reached, span.reached);
            row[x / 2].settled =
                MAX(row[x / 2].settled, span.reached == PT_NEVER ? 0 : span.settled);
        }
    }
    return spans;
}

PtReduction pt_reduced_get_level(PtReduced *reduced, int level)
{
    const PtGrid *grid = pt_world_as_grid(reduced->world);
    PtCell size = {grid->width, grid->height};
    for (int i = 1; i <= level; i++) {
        if (!reduced->ground[i])
            reduced->ground[i] = halve_ground(reduced, reduced->ground[i - 1], size);
        if (!reduced->spans[i] && reduced->run)
            reduced->spans[i] =
                halve_spans(i == 1 ? reduced->run->index->spans : reduced->spans[i - 1], size);
        size = (PtCell){(size.x + 1) / 2, (size.y + 1) / 2};
    }
    return (PtReduction){size.x, size.y, reduced->ground[level], reduced->spans[level]};
}
