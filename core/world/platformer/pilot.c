#include "core/world/platformer/pilot.h"

#include "core/world/platformer/steering.h"

/* A game that moves in frames would clip a corner that is passed more closely. */
#define MARGIN_SECONDS (1.0 / 60)

/* In shares of the body's height. */
#define CLEARANCE 0.15 /* of a jump over its higher end */
#define HEADROOM 0.001 /* under a ceiling */

#define MOST_CEILINGS 6
#define LOWER_TRIES 3

struct PtPilot {
    const PtPhysique *body;
    const PtObstacles *obstacles;
    PtSteering *steering;
    GArray *found;  /* guint */
    GArray *nearby; /* PtObstacle */
    const PtPlatformNode *from;
    gboolean on_ladder, on_one_way;
};

/* A flight with the distances, to the right, that are run before and after it. */
typedef struct {
    PtMotionKind kind;
    const PtPlatformNode *to;
    double lead, trail;
    guint n_air_jumps;
    double step; /* as in PtThrow */
} Task;

PtPilot *pt_pilot_new(const PtPhysique *body, const PtObstacles *obstacles, PtMeter *meter)
{
    return pt_new(PtPilot, body, obstacles, pt_steering_new(body, meter), pt_array_new(guint),
                  pt_array_new(PtObstacle));
}

void pt_pilot_free(PtPilot *self)
{
    pt_steering_free(self->steering);
    g_array_unref(self->found);
    g_array_unref(self->nearby);
    g_free(self);
}

PtRect pt_pilot_start_at(PtPilot *self, const PtPlatformNode *from, gboolean on_ladder)
{
    const PtPhysique *body = self->body;
    const PtPoint at = from->position;
    const double reach =
        body->width + body->speed * pt_physique_get_longest_flight(body, -body->max_drop);
    const PtRect area = {at.x - reach, at.y - body->max_drop, 2 * reach,
                         body->max_drop + pt_physique_get_highest(body)};
    gboolean on_solid = FALSE;
    self->from = from;
    self->on_ladder = on_ladder;
    self->on_one_way = FALSE;
    pt_box_index_find(self->obstacles->index, area, self->found);
    g_array_set_size(self->nearby, self->found->len);
    for (guint i = 0; i < self->found->len; i++) {
        const PtObstacle *obstacle = &self->obstacles->all[g_array_index(self->found, guint, i)];
        g_array_index(self->nearby, PtObstacle, i) = *obstacle;
        if (pt_obstacle_spans(obstacle, at.x) &&
            fabs(pt_obstacle_get_top(obstacle, at.x) - at.y) < PT_TOUCH)
            *(obstacle->solid ? &on_solid : &self->on_one_way) = TRUE;
    }
    self->on_one_way &= !on_solid;
    return area;
}

GArray *pt_pilot_get_obstacles(PtPilot *self)
{
    return self->nearby;
}

gboolean pt_pilot_can_begin(const PtPilot *self, PtMotionKind kind)
{
    if (kind == PT_MOTION_JUMP)
        return self->body->jump_height > 0;
    return kind == PT_MOTION_DROP ? self->on_one_way
                                  : self->on_ladder || self->from->lips[0] != PT_NO_LIP ||
                                        self->from->lips[1] != PT_NO_LIP;
}

gboolean pt_pilot_is_in_range(const PtPilot *self, PtMotionKind kind, const PtPlatformNode *to)
{
    const PtPhysique *body = self->body;
    const double rise = to->position.y - self->from->position.y;
    const double across = fabs(to->position.x - self->from->position.x);
    const double height = kind == PT_MOTION_JUMP ? pt_physique_get_highest(body) : 0;
    const int side = to->position.x > self->from->position.x;
    return rise < height - PT_TOUCH && -rise <= body->max_drop + PT_TOUCH &&
           (kind == PT_MOTION_JUMP || across <= body->drop_distance + PT_TOUCH) &&
           across - MAX(self->from->lips[side], 0) - MAX(to->lips[!side], 0) <=
               body->speed * (kind == PT_MOTION_JUMP ? pt_physique_get_longest_flight(body, rise)
                                                     : pt_physique_get_air_time(body, 0, rise));
}

static gboolean try_throw(PtPilot *self, const Task *task, double launch, double margin,
                          PtMotion *motion)
{
    const PtPhysique *body = self->body;
    const PtPoint from = self->from->position;
    const PtPoint to = task->to->position;
    const double sideways =
        task->kind == PT_MOTION_JUMP ? INFINITY : body->drop_distance + PT_TOUCH;
    const double sink = task->lead != 0 ? self->from->sink : 0;
    const PtThrow throw = {{from.x + task->lead, from.y - sink},
                           {to.x - task->trail, to.y},
                           launch,
                           MAX(self->obstacles->left - PT_TOUCH, from.x - sideways),
                           MIN(self->obstacles->right + PT_TOUCH, from.x + sideways),
                           margin,
                           task->kind == PT_MOTION_DROP,
                           task->n_air_jumps,
                           task->step};
    for (guint i = 0; sink > 0 && i < self->nearby->len; i++) {
        const PtObstacle *obstacle = &g_array_index(self->nearby, PtObstacle, i);
        if (!obstacle->solid && pt_obstacle_spans(obstacle, throw.from.x) &&
            obstacle->top >= throw.from.y && obstacle->top <= from.y + PT_TOUCH)
            return FALSE;
    }
    PtMotion flight;
    if (!pt_steering_find(self->steering, &throw, self->nearby, &flight))
        return FALSE;
    const double takeoff = hypot(task->lead, sink) / body->speed;
    const double landing = takeoff + flight.air_time;
    *motion = (PtMotion){task->kind,
                         from,
                         to,
                         landing + fabs(task->trail) / body->speed,
                         takeoff,
                         flight.air_time,
                         launch,
                         body->gravity,
                         .n_air_jumps = task->n_air_jumps,
                         flight.arc_time};
    if (task->lead != 0)
        motion->knots[motion->n_knots++] = (PtKnot){takeoff, throw.from.x};
    for (guint i = 0; i < flight.n_knots; i++)
        motion->knots[motion->n_knots++] =
            (PtKnot){takeoff + flight.knots[i].time, flight.knots[i].x};
    if (task->trail != 0)
        motion->knots[motion->n_knots++] = (PtKnot){landing, throw.to.x};
    return TRUE;
}

/* High enough to clear both ends, and to be in the air for as long as the distance takes. */
static double get_least_launch(const PtPilot *self, const Task *task)
{
    const PtPhysique *body = self->body;
    const double rise = task->to->position.y - self->from->position.y;
    const double time = MARGIN_SECONDS + fabs(task->to->position.x - task->trail -
                                              self->from->position.x - task->lead) /
                                             body->speed;
    const double to_clear = pt_physique_get_launch(body, MAX(rise, 0) + CLEARANCE * body->height);
    const double launch = pt_physique_get_air_time(body, to_clear, rise) >= time
                              ? to_clear
                              : rise / time + body->gravity * time / 2;
    return MIN(launch, pt_physique_get_launch(body, body->jump_height));
}

/* The highest jump under `height` that just stays below something between the ends; or 0. */
static double find_lower_peak(const PtPilot *self, const Task *task, double height)
{
    const PtPoint from = self->from->position;
    const PtPoint to = task->to->position;
    const double width = self->body->width;
    double peak = 0;
    PT_EACH (const PtObstacle, obstacle, self->nearby) {
        const double under = obstacle->bottom - from.y - HEADROOM * self->body->height;
        if (under < height && under > MAX(to.y - from.y, peak) &&
            obstacle->right > MIN(from.x, to.x) - width &&
            obstacle->left < MAX(from.x, to.x) + width)
            peak = under;
    }
    return peak;
}

/* A higher jump steers at least as well until it meets a ceiling. So jumps just under each ceiling
 * decide whether there is a way. A lower, quicker one is then sought. */
static gboolean try_jumps(PtPilot *self, const Task *task, PtMotion *motion)
{
    double height = self->body->jump_height;
    for (int i = 0; !try_throw(self, task, pt_physique_get_launch(self->body, height), 0, motion);
         i++) {
        height = find_lower_peak(self, task, height);
        if (height == 0 || i == MOST_CEILINGS)
            return FALSE;
    }
    const double most = motion->launch;
    const double least = MIN(get_least_launch(self, task), most);
    for (int i = 1; i <= LOWER_TRIES; i++) {
        if (try_throw(self, task, most - (most - least) * (LOWER_TRIES - i) / LOWER_TRIES,
                      MARGIN_SECONDS, motion))
            break;
    }
    return TRUE;
}

/* Equal arcs carry farthest, and jumping again at each peak gets over the highest wall. Lower arcs
 * pass under a ceiling. */
static gboolean try_air_jumps(PtPilot *self, Task task, PtMotion *motion)
{
    const PtPhysique *body = self->body;
    const double rise = task.to->position.y - self->from->position.y;
    for (task.n_air_jumps = 1; task.n_air_jumps <= (guint)body->air_jumps; task.n_air_jumps++) {
        const double share = rise / (task.n_air_jumps + 1);
        for (int i = LOWER_TRIES; i > 0; i--) {
            const double height = body->jump_height * i / LOWER_TRIES;
            for (int k = 0; k < 3 && share < height; k++) {
                task.step = share + (height - share) * k / 2;
                if (try_throw(self, &task, pt_physique_get_launch(body, height), 0, motion))
                    return TRUE;
            }
        }
    }
    return FALSE;
}

static gboolean try_task(PtPilot *self, const Task *task, gboolean thorough, PtMotion *motion)
{
    if (task->kind == PT_MOTION_JUMP)
        return try_throw(self, task, get_least_launch(self, task), MARGIN_SECONDS, motion) ||
               (thorough && (try_jumps(self, task, motion) || try_air_jumps(self, *task, motion)));
    if (!try_throw(self, task, 0, 0, motion))
        return FALSE;
    try_throw(self, task, 0, MARGIN_SECONDS, motion);
    return TRUE;
}

/* To the right, from a node to the last foothold of its ledge; on the side of `x` if it has two. */
static double get_overhang(const PtPilot *self, const PtPlatformNode *node, double x)
{
    int side = x > node->position.x;
    side = node->lips[side] == PT_NO_LIP ? !side : side;
    return (side ? 1 : -1) *
           (node->sink > 0 ? 0 : MAX(node->lips[side] - PT_TOEHOLD * self->body->width, 0));
}

static gboolean try_landings(PtPilot *self, Task task, gboolean thorough, PtMotion *motion)
{
    if (try_task(self, &task, thorough, motion))
        return TRUE;
    task.trail = -get_overhang(self, task.to, self->from->position.x);
    return thorough && task.trail != 0 && try_task(self, &task, TRUE, motion);
}

gboolean pt_pilot_fly(PtPilot *self, PtMotionKind kind, const PtPlatformNode *to, gboolean thorough,
                      PtMotion *motion)
{
    const PtPlatformNode *from = self->from;
    if (!pt_pilot_can_begin(self, kind) || !pt_pilot_is_in_range(self, kind, to))
        return FALSE;
    if (kind == PT_MOTION_FALL && !self->on_ladder) {
        for (int side = 0; side < 2; side++) {
            if (from->lips[side] != PT_NO_LIP &&
                try_landings(self, (Task){kind, to, side ? from->lips[1] : -from->lips[0]},
                             thorough, motion))
                return TRUE;
        }
        return FALSE;
    }
    const double lead =
        kind == PT_MOTION_JUMP && thorough ? get_overhang(self, from, to->position.x) : 0;
    return try_landings(self, (Task){kind, to}, thorough, motion) ||
           (lead != 0 && try_landings(self, (Task){kind, to, lead}, TRUE, motion));
}

gboolean pt_pilot_fly_somehow(PtPilot *self, const PtPlatformNode *to, PtMotion *motion)
{
    return pt_pilot_fly(self, PT_MOTION_DROP, to, TRUE, motion) ||
           pt_pilot_fly(self, PT_MOTION_FALL, to, TRUE, motion) ||
           pt_pilot_fly(self, PT_MOTION_JUMP, to, TRUE, motion);
}
