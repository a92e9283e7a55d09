#include "core/world/platformer/body.h"

#define LEAST_STEPS 4
#define MOST_STEPS 200
#define HALVINGS 40

/* Of the full launch speed, once the key is let go. */
#define SHORT_HOP 0.35

/* How far the feet sink into a one-way platform, to drop through it. */
#define NUDGE (100 * PT_TOUCH)

typedef struct {
    PtBody *body;
    const PtPlatformer *platformer;
    const PtPhysique *physique;
    GArray *obstacles, *surfaces; /* guint: those nearby */
    double seconds;               /* of a step */
} Mover;

PtBody pt_body_new(const PtPlatformer *platformer, PtPlace place)
{
    return (PtBody){pt_platformer_locate(platformer, place), 0,
                    pt_platformer_is_rung(platformer, place) ? PT_FOOTING_LADDER
                                                             : PT_FOOTING_GROUND};
}

static const PtObstacle *get_obstacle(const Mover *self, guint index)
{
    return &self->platformer->obstacles.all[g_array_index(self->obstacles, guint, index)];
}

static gboolean is_free(const Mover *self, PtPoint feet)
{
    gboolean free = feet.x >= self->platformer->obstacles.left - PT_TOUCH &&
                    feet.x <= self->platformer->obstacles.right + PT_TOUCH;
    for (guint i = 0; i < self->obstacles->len; i++)
        free &= !pt_obstacle_holds(get_obstacle(self, i), feet);
    return free;
}

/* As far towards `to` as is free. Returns whether that is all the way. */
static gboolean slide(const Mover *self, PtPoint to)
{
    const gboolean all = is_free(self, to);
    for (int i = 0; !all && i < HALVINGS; i++) {
        const PtPoint middle = pt_point_mix(self->body->position, to, 0.5);
        *(is_free(self, middle) ? &self->body->position : &to) = middle;
    }
    if (all)
        self->body->position = to;
    return all;
}

/* The one with the highest top at `x` between two heights; or NULL. */
static const PtObstacle *find_floor(const Mover *self, double x, double low, double high,
                                    gboolean solid_only)
{
    const PtObstacle *best = NULL;
    for (guint i = 0; i < self->obstacles->len; i++) {
        const PtObstacle *obstacle = get_obstacle(self, i);
        const double top = pt_obstacle_get_top(obstacle, x);
        if (pt_obstacle_spans(obstacle, x) && top >= low - 2 * PT_TOUCH &&
            top <= high + 2 * PT_TOUCH && (obstacle->solid || !solid_only) &&
            (!best || top > pt_obstacle_get_top(best, x)))
            best = obstacle;
    }
    return best;
}

/* A ladder within reach that goes on up, or for a negative `direction` down; or NULL. */
static const PtSurface *find_ladder(const Mover *self, int direction)
{
    const PtPoint feet = self->body->position;
    for (guint i = 0; i < self->surfaces->len; i++) {
        const PtSurface *surface =
            pt_surfaces_get(&self->platformer->surfaces, g_array_index(self->surfaces, guint, i));
        if (surface->kind == PT_SURFACE_LADDER &&
            fabs(surface->a.x - feet.x) <= 0.75 * self->physique->width &&
            feet.y > surface->a.y - direction * NUDGE &&
            feet.y < surface->b.y - direction * NUDGE &&
            is_free(self, (PtPoint){surface->a.x, feet.y}))
            return surface;
    }
    return NULL;
}

static void climb(const Mover *self, const PtSurface *ladder, int direction)
{
    PtBody *body = self->body;
    body->position =
        (PtPoint){ladder->a.x,
                  CLAMP(body->position.y + direction * self->physique->climb_speed * self->seconds,
                        ladder->a.y, ladder->b.y)};
    body->rising = 0;
    body->footing = find_floor(self, body->position.x, body->position.y, body->position.y, FALSE)
                        ? PT_FOOTING_GROUND
                        : PT_FOOTING_LADDER;
    body->spent = TRUE;
}

static void walk(const Mover *self, int direction)
{
    PtBody *body = self->body;
    const PtPoint feet = body->position;
    const double stride = direction * self->physique->speed * self->seconds;
    double steepest = 0;
    for (guint i = 0; i < self->obstacles->len; i++)
        steepest = MAX(steepest, fabs(get_obstacle(self, i)->slope));
    const double give = fabs(stride) * steepest;
    const PtObstacle *ahead =
        find_floor(self, feet.x + stride, feet.y - give, feet.y + give, FALSE);
    const double rise = ahead ? pt_obstacle_get_top(ahead, feet.x + stride) - feet.y : 0;
    const double x = feet.x + (rise == 0 ? stride : stride * fabs(stride) / hypot(stride, rise));
    const PtObstacle *floor = find_floor(self, x, feet.y - give, feet.y + give, FALSE);
    const PtPoint to = {x, floor ? pt_obstacle_get_top(floor, x) : feet.y};
    if (is_free(self, to))
        body->position = to;
    else
        slide(self, (PtPoint){x, feet.y});
    if (!find_floor(self, body->position.x, body->position.y, body->position.y, FALSE))
        body->footing = PT_FOOTING_AIR;
}

static void fly(const Mover *self, int direction)
{
    PtBody *body = self->body;
    const double gravity = self->physique->gravity;
    slide(self, (PtPoint){body->position.x + direction * self->physique->speed * self->seconds,
                          body->position.y});
    const PtPoint to = {body->position.x,
                        body->position.y +
                            self->seconds * (body->rising - gravity * self->seconds / 2)};
    const PtObstacle *floor =
        to.y < body->position.y ? find_floor(self, to.x, to.y, body->position.y, FALSE) : NULL;
    body->rising -= gravity * self->seconds;
    if (floor)
        *body =
            (PtBody){{to.x, pt_obstacle_get_top(floor, to.x)}, 0, PT_FOOTING_GROUND, body->spent};
    else if (!slide(self, to))
        body->rising = 0;
}

static void step(const Mover *self, PtControls controls)
{
    PtBody *body = self->body;
    const int across = !!(controls & PT_KEY_RIGHT) - !!(controls & PT_KEY_LEFT);
    const int upward = !!(controls & PT_KEY_UP) - !!(controls & PT_KEY_DOWN);
    const PtSurface *ladder =
        upward && !across && !(controls & PT_KEY_JUMP) ? find_ladder(self, upward) : NULL;
    const gboolean jumps = (controls & (PT_KEY_JUMP | PT_KEY_UP)) != 0;
    const double launch = pt_physique_get_launch(self->physique, self->physique->jump_height);
    const PtPoint feet = body->position;
    body->spent &= jumps;
    if (ladder) {
        climb(self, ladder, upward);
        return;
    }
    if (jumps && !body->spent && body->footing != PT_FOOTING_AIR)
        *body = (PtBody){feet, launch, PT_FOOTING_AIR, TRUE};
    else if (jumps && !body->spent && body->n_air_jumps < self->physique->air_jumps)
        *body = (PtBody){feet, launch, PT_FOOTING_AIR, TRUE, body->n_air_jumps + 1};
    else if (!jumps)
        body->rising = MIN(body->rising, SHORT_HOP * launch);
    if (body->footing == PT_FOOTING_LADDER && (across || upward < 0))
        body->footing = PT_FOOTING_AIR;
    if (body->footing == PT_FOOTING_GROUND && upward < 0 &&
        !find_floor(self, feet.x, feet.y - NUDGE, feet.y, TRUE))
        *body = (PtBody){{feet.x, feet.y - NUDGE}, 0, PT_FOOTING_AIR};
    if (body->footing == PT_FOOTING_GROUND && across)
        walk(self, across);
    else if (body->footing == PT_FOOTING_AIR)
        fly(self, across);
}

static gboolean is_hazard(const PtPlatformer *platformer, guint index)
{
    return pt_design_platform(platformer->design, index)->kind == PT_PLATFORM_HAZARD;
}

gboolean pt_body_touches_hazard(const PtBody *body, const PtPlatformer *platformer)
{
    g_autoptr(GArray) found = pt_array_new(guint);
    pt_box_index_find(platformer->obstacles.index, (PtRect){body->position.x, body->position.y},
                      found);
    PT_EACH (const guint, index, found) {
        if (is_hazard(platformer, *index) &&
            pt_obstacle_holds(&platformer->obstacles.all[*index], body->position))
            return TRUE;
    }
    return FALSE;
}

void pt_body_advance(PtBody *body, const PtPlatformer *platformer, PtControls controls,
                     double seconds)
{
    const PtPhysique *physique = &platformer->design->body;
    const double reach = seconds * (physique->speed + physique->climb_speed + fabs(body->rising) +
                                    physique->gravity * seconds +
                                    pt_physique_get_launch(physique, physique->jump_height));
    /* No step is so long that it could pass through a wall. */
    const int n_steps =
        (int)CLAMP(2 * reach / MIN(physique->width, physique->height), LEAST_STEPS, MOST_STEPS);
    const double around = reach + physique->width;
    const PtRect area = {body->position.x - around, body->position.y - around, 2 * around,
                         2 * around};
    g_autoptr(GArray) obstacles = pt_array_new(guint);
    g_autoptr(GArray) surfaces = pt_array_new(guint);
    pt_box_index_find(platformer->obstacles.index, area, obstacles);
    pt_box_index_find(platformer->surfaces.index, area, surfaces);
    for (guint i = obstacles->len; i-- > 0;) {
        if (is_hazard(platformer, g_array_index(obstacles, guint, i)))
            g_array_remove_index(obstacles, i);
    }
    for (int i = 0; i < n_steps; i++)
        step(&(Mover){body, platformer, physique, obstacles, surfaces, seconds / n_steps},
             controls);
}
