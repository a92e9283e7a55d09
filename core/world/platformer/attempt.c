#include "core/world/platformer/attempt.h"

#include "core/world/platformer/pilot.h"

#define SAMPLES 600
#define RAISES 4
#define HALVINGS 10

const PtName pt_attempt_names[] = {
    [PT_ATTEMPT_LINKED] = {"linked"},         [PT_ATTEMPT_SAME_SURFACE] = {"same-surface"},
    [PT_ATTEMPT_POSSIBLE] = {"possible"},     [PT_ATTEMPT_TOO_HIGH] = {"too-high"},
    [PT_ATTEMPT_TOO_DEEP] = {"too-deep"},     [PT_ATTEMPT_TOO_FAR] = {"too-far"},
    [PT_ATTEMPT_CEILING] = {"ceiling"},       [PT_ATTEMPT_WALL] = {"wall"},
    [PT_ATTEMPT_LANDS] = {"lands-elsewhere"}, {NULL},
};

/* The highest jump, straight for the target until it comes down to `y`. */
static PtMotion jump_towards(const PtPhysique *body, PtPoint from, PtPoint to, double y)
{
    const double launch = pt_physique_get_launch(body, body->jump_height);
    const double time = pt_physique_get_longest_flight(body, y - from.y);
    const double reach = body->speed * time;
    return (PtMotion){launch > 0 ? PT_MOTION_JUMP : PT_MOTION_FALL,
                      from,
                      {CLAMP(to.x, from.x - reach, from.x + reach), y},
                      time,
                      0,
                      time,
                      launch,
                      body->gravity,
                      .n_air_jumps = launch > 0 ? (guint)body->air_jumps : 0,
                      time / (body->air_jumps + 1)};
}

/* What the step from `a` to `b` runs into; POSSIBLE for nothing. */
static PtAttemptOutcome find_contact(const PtObstacle *obstacle, const PtMotion *motion, PtPoint a,
                                     PtPoint b)
{
    if (obstacle->solid) {
        if (!pt_obstacle_holds(obstacle, b))
            return PT_ATTEMPT_POSSIBLE;
        if (!pt_obstacle_spans(obstacle, a.x))
            return PT_ATTEMPT_WALL;
        return a.y <= obstacle->bottom + PT_TOUCH ? PT_ATTEMPT_CEILING : PT_ATTEMPT_LANDS;
    }
    const gboolean let_through = motion->kind == PT_MOTION_DROP && obstacle->top == motion->from.y;
    return !let_through && pt_obstacle_spans(obstacle, b.x) && a.y >= obstacle->top &&
                   b.y < obstacle->top - PT_TOUCH
               ? PT_ATTEMPT_LANDS
               : PT_ATTEMPT_POSSIBLE;
}

/* Ends the attempt at the first thing that it runs into, and returns what that is. */
static PtAttemptOutcome cut_short(PtAttempt *attempt, const GArray *obstacles)
{
    const PtMotion *motion = &attempt->motion;
    for (int i = 0; i < SAMPLES; i++) {
        attempt->until = motion->duration * i / SAMPLES;
        const PtPoint a = pt_motion_locate(motion, attempt->until);
        const PtPoint b = pt_motion_locate(motion, motion->duration * (i + 1) / SAMPLES);
        PT_EACH (const PtObstacle, obstacle, obstacles) {
            const PtAttemptOutcome contact = find_contact(obstacle, motion, a, b);
            if (contact != PT_ATTEMPT_POSSIBLE)
                return contact;
        }
    }
    attempt->until = motion->duration;
    return PT_ATTEMPT_POSSIBLE;
}

static gboolean carries(const PtObstacle *obstacle, PtPoint feet)
{
    return feet.x >= obstacle->left && feet.x <= obstacle->right &&
           fabs(pt_obstacle_get_top(obstacle, feet.x) - feet.y) < 10 * PT_TOUCH;
}

/* Flies the path that would work with only the two platforms, to find what else is in the way. */
static PtAttempt blame_obstacle(const PtPhysique *body, PtPilot *pilot, PtPoint from,
                                const PtPlatformNode *to)
{
    GArray *obstacles = pt_pilot_get_obstacles(pilot);
    g_autoptr(GArray) all = g_array_copy(obstacles);
    for (guint i = obstacles->len; i-- > 0;) {
        const PtObstacle *obstacle = &g_array_index(obstacles, PtObstacle, i);
        if (!carries(obstacle, from) && !carries(obstacle, to->position))
            g_array_remove_index_fast(obstacles, i);
    }
    PtAttempt attempt = {0};
    if (!pt_pilot_fly_somehow(pilot, to, &attempt.motion))
        attempt.motion = jump_towards(body, from, to->position, to->position.y);
    attempt.outcome = cut_short(&attempt, all);
    /* Only the steps that approximate a ramp, or the very edge of a ledge, were in the way. */
    if (attempt.outcome == PT_ATTEMPT_POSSIBLE)
        attempt.outcome = PT_ATTEMPT_WALL;
    return attempt;
}

/* Sideways, from lip to lip. */
static double get_flown(const PtPlatformNode *from, const PtPlatformNode *to)
{
    const int side = to->position.x > from->position.x;
    return MAX(fabs(to->position.x - from->position.x) - MAX(from->lips[side], 0) -
                   MAX(to->lips[!side], 0),
               0);
}

/* Of a jump between two nodes, with nothing in its way. */
static double get_least_height(const PtPhysique *body, const PtPlatformNode *from,
                               const PtPlatformNode *to)
{
    const double rise = (to->position.y - from->position.y) / (body->air_jumps + 1);
    const double time = get_flown(from, to) / body->speed / (body->air_jumps + 1);
    if (body->gravity * time * time / 2 <= fabs(rise))
        return MAX(rise, 0);
    const double launch = rise / time + body->gravity * time / 2;
    return launch * launch / (2 * body->gravity);
}

static PtAttempt explain_failure(const PtPhysique *body, PtPilot *pilot, const PtPlatformNode *from,
                                 const PtPlatformNode *to)
{
    const PtPoint a = from->position;
    const PtPoint b = to->position;
    const double rise = b.y - a.y;
    const PtMotionKind boldest = body->jump_height > 0 ? PT_MOTION_JUMP : PT_MOTION_FALL;
    if (pt_pilot_is_in_range(pilot, boldest, to))
        return blame_obstacle(body, pilot, a, to);
    PtAttempt attempt = {PT_ATTEMPT_TOO_FAR,
                         jump_towards(body, a, b, MIN(b.y, a.y + pt_physique_get_highest(body)))};
    attempt.until = attempt.motion.duration;
    if (rise > 0 && rise >= pt_physique_get_highest(body) - PT_TOUCH) {
        attempt = (PtAttempt){PT_ATTEMPT_TOO_HIGH, attempt.motion, 0,
                              get_least_height(body, from, to), body->jump_height};
        cut_short(&attempt, pt_pilot_get_obstacles(pilot));
    } else if (-rise > body->max_drop + PT_TOUCH) {
        attempt =
            (PtAttempt){PT_ATTEMPT_TOO_DEEP, attempt.motion,
                        pt_physique_get_air_time(body, attempt.motion.launch, -body->max_drop),
                        -rise, body->max_drop};
    } else {
        attempt.needed = fabs(b.x - a.x);
        attempt.available =
            body->speed * attempt.motion.air_time + attempt.needed - get_flown(from, to);
        attempt.available = boldest == PT_MOTION_FALL ? MIN(attempt.available, body->drop_distance)
                                                      : attempt.available;
    }
    return attempt;
}

static PtPlatformNode get_target(const PtPlatformer *self, PtPlace place)
{
    return pt_platformer_get_spot(self, place)
               ? pt_platformer_aim_at(self, pt_platformer_locate(self, place))
               : *pt_surfaces_node(&self->surfaces, place);
}

static PtAttempt try_with(const PtPlatformer *self, const PtPhysique *body, PtPlace from,
                          PtPlace to)
{
    const PtPlatformNode target = get_target(self, to);
    const PtPlatformNode *ends[] = {pt_surfaces_node(&self->surfaces, from), &target};
    PtMeter meter = pt_meter_new((PtBakeControl){0});
    g_autoptr(PtPilot) pilot = pt_pilot_new(body, &self->obstacles, &meter);
    pt_pilot_start_at(pilot, ends[0], pt_platformer_is_rung(self, from));
    PtMotion motion;
    const PtAttempt attempt = pt_pilot_fly_somehow(pilot, ends[1], &motion)
                                  ? (PtAttempt){PT_ATTEMPT_POSSIBLE, motion, motion.duration}
                                  : explain_failure(body, pilot, ends[0], ends[1]);
    g_clear_error(&meter.error);
    return attempt;
}

/* The first of a few values from just above `least` that makes the flight possible; or 0. */
static double find_enough(const PtPlatformer *self, PtDesignNumber which, double least,
                          PtPlace from, PtPlace to)
{
    PtDesign design = *self->design;
    for (int i = 0; i < RAISES; i++) {
        const double value = ceil(least * (1 + 0.02 * i * i) * 100 + 1e-6) / 100;
        if (pt_design_set_number(&design, which, value, NULL) &&
            try_with(self, &design.body, from, to).outcome == PT_ATTEMPT_POSSIBLE)
            return value;
    }
    return 0;
}

double pt_platformer_find_least_jump(const PtPlatformer *self, PtPlace from, PtPoint to, double low)
{
    PtPhysique body = self->design->body;
    const PtPlace node = pt_platformer_find_footing(self, to);
    const PtPlatformNode target = node != PT_NO_PLACE ? *pt_surfaces_node(&self->surfaces, node)
                                                      : pt_platformer_aim_at(self, to);
    PtMeter meter = pt_meter_new((PtBakeControl){0});
    g_autoptr(PtPilot) pilot = pt_pilot_new(&body, &self->obstacles, &meter);
    pt_pilot_start_at(pilot, pt_surfaces_node(&self->surfaces, from),
                      pt_platformer_is_rung(self, from));
    double high = body.jump_height;
    for (int i = 0; i < HALVINGS; i++) {
        body.jump_height = (low + high) / 2;
        *(pt_pilot_fly_somehow(pilot, &target, &(PtMotion){0}) ? &high : &low) = body.jump_height;
    }
    g_clear_error(&meter.error);
    return high;
}

static void find_remedies(PtAttempt *attempt, const PtPlatformer *self, PtPlace from, PtPlace to)
{
    const PtPhysique *body = &self->design->body;
    const PtPlatformNode target = get_target(self, to);
    const PtPlatformNode *ends[] = {pt_surfaces_node(&self->surfaces, from), &target};
    attempt->enough_height = find_enough(self, PT_DESIGN_JUMP_HEIGHT,
                                         get_least_height(body, ends[0], ends[1]), from, to);
    if (attempt->outcome == PT_ATTEMPT_TOO_FAR && attempt->motion.air_time > 0)
        attempt->enough_speed =
            find_enough(self, PT_DESIGN_SPEED,
                        get_flown(ends[0], ends[1]) / attempt->motion.air_time, from, to);
}

PtAttempt pt_platformer_attempt(const PtPlatformer *self, PtPlace from, PtPlace to)
{
    const PtPhysique *body = &self->design->body;
    const PtPlatformNode target = get_target(self, to);
    const PtPlatformNode *ends[] = {pt_surfaces_node(&self->surfaces, from), &target};
    const PtEdgeId link = pt_platformer_find_link(self, from, to);
    if (link != PT_NO_EDGE)
        return (PtAttempt){PT_ATTEMPT_LINKED, pt_platformer_get_motion(self, link),
                           pt_platformer_link(self, link)->duration};
    for (int end = 0; end < 2 && !pt_platformer_get_spot(self, to); end++) {
        const PtSurface *surface = pt_surfaces_get(&self->surfaces, ends[end]->surface);
        const gboolean climbs = surface->kind == PT_SURFACE_LADDER;
        const double time = pt_point_distance(ends[0]->position, ends[1]->position) /
                            (climbs ? body->climb_speed : body->speed);
        if (pt_surface_has(surface, ends[!end]->position))
            return (PtAttempt){PT_ATTEMPT_SAME_SURFACE,
                               {climbs ? PT_MOTION_CLIMB : PT_MOTION_WALK, ends[0]->position,
                                ends[1]->position, time},
                               time};
    }
    PtAttempt attempt = try_with(self, body, from, to);
    if (attempt.outcome == PT_ATTEMPT_TOO_HIGH || attempt.outcome == PT_ATTEMPT_TOO_FAR)
        find_remedies(&attempt, self, from, to);
    return attempt;
}
