/* A landscape from value noise: water, sand, open ground, forest and rock, by height. */
#include "core/world/generate/generate.h"
#include "core/world/grid/grid.h"

#define OCTAVES 3

/* A repeatable value in [0, 1) for a point of the lattice. */
static double lattice(guint32 salt, int x, int y)
{
    guint32 hash = salt ^ ((guint32)x * 0x9E3779B1U) ^ ((guint32)y * 0x85EBCA77U);
    hash = (hash ^ (hash >> 15)) * 0x2C1B3C6DU;
    hash = (hash ^ (hash >> 13)) * 0x297A2D39U;
    return (hash ^ (hash >> 16)) / 0x1p32;
}

static double blend(double a, double b, double t)
{
    return a + (b - a) * t * t * (3 - 2 * t);
}

static double noise(guint32 salt, double x, double y)
{
    const int left = (int)x;
    const int top = (int)y;
    return blend(blend(lattice(salt, left, top), lattice(salt, left + 1, top), x - left),
                 blend(lattice(salt, left, top + 1), lattice(salt, left + 1, top + 1), x - left),
                 y - top);
}

static double get_height(guint32 salt, double x, double y)
{
    double sum = 0;
    double weights = 0;
    for (int octave = 0; octave < OCTAVES; octave++) {
        const double frequency = 1 << octave;
        sum += noise(salt + octave, x * frequency, y * frequency) / frequency;
        weights += 1 / frequency;
    }
    return sum / weights;
}

static guint8 add_stock(PtGrid *grid, PtStockTerrain stock)
{
    pt_legend_add(&grid->legend, &pt_stock_terrains[stock], NULL);
    return (guint8)(grid->legend.length - 1);
}

static PtWorld *generate(int width, int height, GRand *random)
{
    PtGrid *grid = pt_grid_new(width, height);
    const guint8 forest = add_stock(grid, PT_STOCK_FOREST);
    const guint8 water = add_stock(grid, PT_STOCK_WATER);
    const guint8 sand = add_stock(grid, PT_STOCK_SAND);
    const guint32 salt = g_rand_int(random);
    const double hill_size = 1.3 * sqrt(MAX(width, height));
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            const double level = get_height(salt, x / hill_size, y / hill_size);
            guint8 terrain = PT_TERRAIN_WALL;
            if (level < 0.33)
                terrain = water;
            else if (level < 0.39)
                terrain = sand;
            else if (level < 0.58)
                terrain = PT_TERRAIN_FLOOR;
            else if (level < 0.72)
                terrain = forest;
            grid->cells[y * width + x] = terrain;
        }
    }
    return &grid->world;
}

const PtGenerator pt_generator_terrain = {
    .name = "terrain",
    .title = N_("Terrain"),
    .summary = N_("Water, sand, forest and rock, each with its cost"),
    .generate = generate,
};
