/* A dungeon: the area is halved until each part holds one room, and halves are joined. */
#include "core/world/generate/generate.h"
#include "core/world/grid/grid.h"

#define SMALLEST_PART 7

typedef struct {
    int start, length;
} Extent;

static void dig(PtGrid *grid, PtCell a, PtCell b)
{
    for (int y = MIN(a.y, b.y); y <= MAX(a.y, b.y); y++) {
        for (int x = MIN(a.x, b.x); x <= MAX(a.x, b.x); x++)
            grid->cells[pt_grid_get_place(grid, (PtCell){x, y})] = PT_TERRAIN_FLOOR;
    }
}

/* A random stretch of `part` that leaves a wall at both ends where there is room. */
static Extent shrink(Extent part, GRand *random)
{
    if (part.length < 3)
        return part;
    const int room = part.length - 2;
    const int length = g_rand_int_range(random, (2 * room + 2) / 3, room + 1);
    return (Extent){part.start + 1 + g_rand_int_range(random, 0, room - length + 1), length};
}

/* Returns a cell inside one of the rooms that it digs. */
static PtCell divide(PtGrid *grid, Extent columns, Extent rows, GRand *random)
{
    const gboolean wide = columns.length >= rows.length;
    const Extent longer = wide ? columns : rows;
    if (longer.length < 2 * SMALLEST_PART) {
        columns = shrink(columns, random);
        rows = shrink(rows, random);
        dig(grid, (PtCell){columns.start, rows.start},
            (PtCell){columns.start + columns.length - 1, rows.start + rows.length - 1});
        return (PtCell){columns.start + columns.length / 2, rows.start + rows.length / 2};
    }

    const int least = MAX(SMALLEST_PART, longer.length / 3);
    const int cut = g_rand_int_range(random, least, longer.length - least + 1);
    const Extent near = {longer.start, cut};
    const Extent far = {longer.start + cut, longer.length - cut};
    const PtCell a = divide(grid, wide ? near : columns, wide ? rows : near, random);
    const PtCell b = divide(grid, wide ? far : columns, wide ? rows : far, random);
    const PtCell bend = wide ? (PtCell){b.x, a.y} : (PtCell){a.x, b.y};
    dig(grid, a, bend);
    dig(grid, bend, b);
    return g_rand_boolean(random) ? a : b;
}

static PtWorld *generate(int width, int height, GRand *random)
{
    PtGrid *grid = pt_grid_new(width, height);
    memset(grid->cells, PT_TERRAIN_WALL, (gsize)width * height);
    divide(grid, (Extent){0, width}, (Extent){0, height}, random);
    return &grid->world;
}

const PtGenerator pt_generator_rooms = {
    .name = "rooms",
    .title = N_("Rooms"),
    .summary = N_("A dungeon of rooms joined by corridors"),
    .generate = generate,
};
