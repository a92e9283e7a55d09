#include "core/world/platformer/obstacles.h"

static PtObstacle grow(const PtPlatform *platform, const PtPhysique *body)
{
    const PtRect area = platform->area;
    const double half = body->width / 2;
    PtObstacle obstacle = {pt_tidy(area.x - half), pt_tidy(area.x + area.width + half),
                           pt_tidy(area.y - body->height), pt_tidy(area.y + area.height)};
    obstacle.solid = platform->kind != PT_PLATFORM_ONE_WAY && platform->kind != PT_PLATFORM_LADDER;
    if (!obstacle.solid)
        obstacle.bottom = obstacle.top;
    if (platform->kind == PT_PLATFORM_RISING || platform->kind == PT_PLATFORM_FALLING) {
        const gboolean rises = platform->kind == PT_PLATFORM_RISING;
        obstacle.slope = (rises ? area.height : -area.height) / area.width;
        obstacle.crest = pt_tidy(rises ? area.x + area.width - half : area.x + half);
    }
    return obstacle;
}

PtObstacles pt_obstacles_new(const PtDesign *design)
{
    const PtRect extent = pt_design_get_extent(design);
    PtObstacle *all = g_new(PtObstacle, design->platforms->len + 1);
    GArray *boxes = pt_array_new(PtRect);
    for (guint i = 0; i < design->platforms->len; i++) {
        all[i] = grow(pt_design_platform(design, i), &design->body);
        const PtRect box = {all[i].left, all[i].bottom, all[i].right - all[i].left,
                            all[i].top - all[i].bottom};
        g_array_append_val(boxes, box);
    }
    return (PtObstacles){all, pt_box_index_new(boxes), pt_tidy(extent.x + design->body.width / 2),
                         pt_tidy(extent.x + extent.width - design->body.width / 2)};
}

void pt_obstacles_clear(PtObstacles *obstacles)
{
    g_free(obstacles->all);
    pt_box_index_free(obstacles->index);
}

/* How far inside each of the obstacle's five sides a point is. */
static void measure_depths(const PtObstacle *obstacle, PtPoint point, double depths[5])
{
    depths[0] = point.x - obstacle->left;
    depths[1] = obstacle->right - point.x;
    depths[2] = point.y - obstacle->bottom;
    depths[3] = obstacle->top - point.y;
    depths[4] = depths[3] + obstacle->slope * (point.x - obstacle->crest);
}

static gboolean clip(const double at_a[5], const double at_b[5], double depth, double *from,
                     double *to)
{
    *from = 0;
    *to = 1;
    for (int side = 0; side < 5; side++) {
        const double a = at_a[side] - depth;
        const double b = at_b[side] - depth;
        if (a <= 0 && b <= 0)
            return FALSE;
        if (a < 0)
            *from = MAX(*from, a / (a - b));
        else if (b < 0)
            *to = MIN(*to, a / (a - b));
    }
    return *from < *to;
}

gboolean pt_obstacle_cut(const PtObstacle *obstacle, PtPoint a, PtPoint b, double *from, double *to)
{
    double at_a[5];
    double at_b[5];
    measure_depths(obstacle, a, at_a);
    measure_depths(obstacle, b, at_b);
    return obstacle->solid && clip(at_a, at_b, PT_TOUCH, from, to) && clip(at_a, at_b, 0, from, to);
}
