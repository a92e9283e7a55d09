/* Baking a level, and one ten times as large at the same density. */
#include <time.h>

#include "core/world/platformer/platformer.h"

#define ROUNDS 7
#define PLATFORMS 200
#define AREA_EACH 30.0
#define TARGET_MS 50
#define TARGET_RATIO 15

/* A floor, and platforms 2 to 7 wide: a third of them one-way, a tenth slopes or ladders. */
static PtDesign *make_design(int count)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    PtDesign *design = pt_design_new();
    design->height = sqrt(count * AREA_EACH / 2);
    design->width = 2 * design->height;
    pt_design_add_platform(design, (PtPlatform){{0, 0, design->width, 1}}, NULL);
    for (int i = 1; i < count; i++) {
        PtPlatformKind kind = PT_PLATFORM_SOLID;
        if (i % 10 == 0)
            kind = PT_PLATFORM_RISING + i / 10 % 3;
        else if (i % 3 == 0)
            kind = PT_PLATFORM_ONE_WAY;
        const double x = g_rand_double_range(random, 0, design->width - 7);
        const double y = g_rand_double_range(random, 1, design->height - 5);
        const double width = kind == PT_PLATFORM_LADDER ? 1 : g_rand_double_range(random, 2, 7);
        double height = 0.5;
        if (kind == PT_PLATFORM_LADDER)
            height = 5;
        else if (kind > PT_PLATFORM_ONE_WAY)
            height = 2;
        pt_design_add_platform(design, (PtPlatform){{x, y, width, height}, NULL, kind}, NULL);
    }
    return design;
}

/* The best of several rounds, in milliseconds of processor time. */
static double time_baking(int count)
{
    g_autoptr(PtDesign) design = make_design(count);
    double best = INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
        const clock_t began = clock();
        g_autoptr(PtWorld) world = pt_platformer_bake(design, (PtBakeControl){0}, NULL);
        best = fmin(best, 1000.0 * (double)(clock() - began) / CLOCKS_PER_SEC);
        if (round == ROUNDS - 1)
            g_print("  %5d platforms, %6u nodes, %6u links: %6.1f ms", count,
                    pt_world_count_places(world), pt_world_as_platformer(world)->links.all->len,
                    best);
    }
    return best;
}

int main(void)
{
    g_print("Baking\n");
    const double small = time_baking(PLATFORMS);
    g_print("; target under %d: %s\n", TARGET_MS, small < TARGET_MS ? "met" : "MISSED");
    const double ratio = time_baking(10 * PLATFORMS) / small;
    g_print(", %.1f times as long; target at most %d: %s\n", ratio, TARGET_RATIO,
            ratio <= TARGET_RATIO ? "met" : "MISSED");
    return 0;
}
