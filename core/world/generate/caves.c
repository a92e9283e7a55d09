/* Caves: random rock, smoothed by majority vote, with all but the largest hollow filled in. */
#include "core/world/generate/generate.h"
#include "core/world/grid/grid-space.h"
#include "core/world/grid/shapes.h"

#define ROCK_SHARE 0.42
#define SMOOTHING_ROUNDS 4
#define LEAST_OPEN_SHARE 0.35
#define MOST_ATTEMPTS 20

G_STATIC_ASSERT(PT_TERRAIN_FLOOR == 0 && PT_TERRAIN_WALL == 1);

static void smooth(PtGrid *grid)
{
    const int width = grid->width;
    g_autofree guint8 *before = g_memdup2(grid->cells, (gsize)width * grid->height);
    for (int y = 1; y < grid->height - 1; y++) {
        for (int x = 1; x < width - 1; x++) {
            int rock = 0;
            for (int row = y - 1; row <= y + 1; row++) {
                const guint8 *middle = before + (gsize)row * width + x;
                rock += middle[-1] + middle[0] + middle[1];
            }
            grid->cells[y * width + x] = rock >= 5;
        }
    }
}

/* Returns the number of open cells. */
static guint32 hollow_out(PtGrid *grid, GRand *random)
{
    const int width = grid->width;
    const int height = grid->height;
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            const gboolean rim = x == 0 || y == 0 || x == width - 1 || y == height - 1;
            grid->cells[y * width + x] = rim || g_rand_double(random) < ROCK_SHARE;
        }
    }
    for (int round = 0; round < SMOOTHING_ROUNDS; round++)
        smooth(grid);

    g_autoptr(GArray) cave = pt_grid_find_largest_region(grid);
    memset(grid->cells, PT_TERRAIN_WALL, (gsize)width * height);
    guint32 area = 0;
    PT_EACH (const PtCellRun, run, cave) {
        memset(grid->cells + run->first, PT_TERRAIN_FLOOR, run->length);
        area += run->length;
    }
    return area;
}

static PtWorld *generate(int width, int height, GRand *random)
{
    PtGrid *grid = pt_grid_new(width, height);
    /* A small map often breaks into pockets, none worth exploring. */
    for (int attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
        if (hollow_out(grid, random) > width * height * LEAST_OPEN_SHARE)
            break;
    }
    return &grid->world;
}

const PtGenerator pt_generator_caves = {
    .name = "caves",
    .title = N_("Caves"),
    .summary = N_("One winding cavern"),
    .generate = generate,
};
