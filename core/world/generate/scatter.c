#include "core/world/generate/generate.h"
#include "core/world/grid/grid.h"

#define WALL_SHARE 0.25

static PtWorld *generate(int width, int height, GRand *random)
{
    PtGrid *grid = pt_grid_new(width, height);
    for (int place = 0; place < width * height; place++)
        grid->cells[place] =
            g_rand_double(random) < WALL_SHARE ? PT_TERRAIN_WALL : PT_TERRAIN_FLOOR;
    return &grid->world;
}

const PtGenerator pt_generator_scatter = {
    .name = "scatter",
    .title = N_("Scatter"),
    .summary = N_("Walls strewn over a quarter of the cells"),
    .generate = generate,
};
