/* A perfect maze, dug by a depth-first walk between the cells with two odd coordinates. */
#include "core/world/generate/generate.h"
#include "core/world/grid/compass.h"

static gboolean can_dig(const PtGrid *grid, PtCell cell, PtCell border)
{
    return cell.x >= border.x && cell.y >= border.y && cell.x < grid->width &&
           cell.y < grid->height && grid->cells[pt_grid_get_place(grid, cell)] == PT_TERRAIN_WALL;
}

static PtWorld *generate(int width, int height, GRand *random)
{
    PtGrid *grid = pt_grid_new(width, height);
    memset(grid->cells, PT_TERRAIN_WALL, (gsize)width * height);

    /* A side too short for an outer wall goes without. */
    const PtCell border = {width > 2, height > 2};
    g_autoptr(GArray) trail = pt_array_new(PtCell);
    g_array_append_val(trail, border);
    grid->cells[pt_grid_get_place(grid, border)] = PT_TERRAIN_FLOOR;
    while (trail->len > 0) {
        const PtCell here = g_array_index(trail, PtCell, trail->len - 1);
        PtCell choices[4];
        int n_choices = 0;
        for (int direction = 0; direction < PT_N_STRAIGHT_DIRECTIONS; direction++) {
            const PtCell offset = pt_direction_offsets[direction];
            const PtCell next = {here.x + 2 * offset.x, here.y + 2 * offset.y};
            if (can_dig(grid, next, border))
                choices[n_choices++] = next;
        }
        if (n_choices == 0) {
            g_array_set_size(trail, trail->len - 1);
            continue;
        }
        const PtCell next = choices[g_rand_int_range(random, 0, n_choices)];
        const PtCell between = {(here.x + next.x) / 2, (here.y + next.y) / 2};
        grid->cells[pt_grid_get_place(grid, between)] = PT_TERRAIN_FLOOR;
        grid->cells[pt_grid_get_place(grid, next)] = PT_TERRAIN_FLOOR;
        g_array_append_val(trail, next);
    }
    return &grid->world;
}

const PtGenerator pt_generator_maze = {
    .name = "maze",
    .title = N_("Maze"),
    .summary = N_("Corridors with one way between any two cells"),
    .generate = generate,
};
