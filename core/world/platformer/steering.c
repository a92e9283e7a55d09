#include "core/world/platformer/steering.h"

#include "core/world/platformer/obstacles.h"

#define INSTANT 1e-11

/* Of a one-way platform, either way, so that a jump that peaks level with it is not a matter of
 * rounding. */
#define THICKNESS (10 * PT_TOUCH)

/* A ramp is approximated by this many steps, plus those at the heights of take-off and landing. */
#define STAIRS 3

/* Of two equally taut paths, the one with fewer turns wins. */
#define COST_OF_A_TURN 1e-6

typedef struct {
    double begins, ends, left, right;
} Block;

typedef struct {
    PtKnot knot;
    double effort; /* of the best way here; INFINITY if there is none */
    guint before;
} Corner;

/* From one jump to the next, or to the landing. */
typedef struct {
    double begins, crest, ends; /* times */
    double from, peak, to;      /* heights */
} Arc;

struct PtSteering {
    const PtPhysique *body;
    PtMeter *meter;
    const PtThrow *throw;
    double air_time;
    Arc arc;            /* whose blocks are being added */
    double left, right; /* as far as it could get */
    GArray *blocks, *corners;
};

PtSteering *pt_steering_new(const PtPhysique *body, PtMeter *meter)
{
    return pt_new(PtSteering, body, meter, .blocks = pt_array_new(Block),
                  .corners = pt_array_new(Corner));
}

void pt_steering_free(PtSteering *self)
{
    g_array_unref(self->blocks);
    g_array_unref(self->corners);
    g_free(self);
}

/* From the peak until it has sunk to `y`. */
static double get_sinking_time(const PtSteering *self, double y)
{
    return sqrt(2 * MAX(self->arc.peak - y, 0) / self->body->gravity);
}

/* Unless it is out of reach at that time. */
static void add_block(PtSteering *self, double begins, double ends, double left, double right)
{
    const Block block = {MAX(begins - self->throw->margin, self->arc.begins),
                         MIN(ends + self->throw->margin, self->arc.ends), left, right};
    const double speed = self->body->speed;
    const double early = speed * block.ends;
    const double late = speed * (self->air_time - block.begins);
    if (left < MIN(self->throw->from.x + early, self->throw->to.x + late) &&
        right > MAX(self->throw->from.x - early, self->throw->to.x - late))
        g_array_append_val(self->blocks, block);
}

static void add_box(PtSteering *self, double left, double right, double bottom, double top)
{
    if (bottom >= self->arc.peak - PT_TOUCH || top <= MIN(self->arc.from, self->arc.to) + PT_TOUCH)
        return;
    const double crest = self->arc.crest;
    const double outer = get_sinking_time(self, bottom);
    const double inner = get_sinking_time(self, top);
    if (top >= self->arc.peak) {
        add_block(self, crest - outer, crest + outer, left, right);
        return;
    }
    if (top > self->arc.from + PT_TOUCH)
        add_block(self, crest - outer, crest - inner, left, right);
    if (top > self->arc.to + PT_TOUCH)
        add_block(self, crest + inner, crest + outer, left, right);
}

/* The stairs stand out from the ramp, but not where the flight begins or ends on it. */
static void add_ramp(PtSteering *self, const PtObstacle *ramp)
{
    const double foot = pt_obstacle_get_top(ramp, ramp->slope > 0 ? ramp->left : ramp->right);
    const double lowest = MAX(foot, MIN(self->arc.from, self->arc.to));
    const double highest = MIN(ramp->top, self->arc.peak);
    const double landing = MAX(self->arc.from, self->arc.to);
    add_box(self, ramp->left, ramp->right, ramp->bottom, foot);
    for (double low = lowest; low < highest - PT_TOUCH;) {
        double high = MIN(low + (highest - lowest) / STAIRS + PT_TOUCH, highest);
        high = landing > low + PT_TOUCH ? MIN(high, landing) : high;
        const double edge = ramp->crest - (ramp->top - low) / ramp->slope;
        add_box(self, ramp->slope > 0 ? edge : ramp->left, ramp->slope > 0 ? ramp->right : edge,
                ramp->bottom, high);
        low = high;
    }
}

static void add_obstacle(PtSteering *self, const PtObstacle *obstacle)
{
    const PtThrow *throw = self->throw;
    if (obstacle->right <= self->left || obstacle->left >= self->right)
        return;
    if (obstacle->slope != 0) {
        add_ramp(self, obstacle);
    } else if (obstacle->solid) {
        add_box(self, obstacle->left, obstacle->right, obstacle->bottom, obstacle->top);
    } else if (obstacle->top <= self->arc.peak + THICKNESS &&
               obstacle->top >
                   self->arc.to + (self->arc.ends < self->air_time ? -THICKNESS : PT_TOUCH) &&
               !(throw->drops && obstacle->top > throw->from.y - PT_TOUCH)) {
        const double crest = self->arc.crest;
        add_block(self, crest + get_sinking_time(self, obstacle->top + THICKNESS),
                  crest + get_sinking_time(self, obstacle->top - THICKNESS), obstacle->left,
                  obstacle->right);
    }
}

static gboolean is_clear(const PtSteering *self, PtKnot a, PtKnot b)
{
    const double speed = b.time > a.time ? (b.x - a.x) / (b.time - a.time) : 0;
    PT_EACH (const Block, block, self->blocks) {
        self->meter->spent++;
        const double begins = MAX(a.time, block->begins);
        const double ends = MIN(b.time, block->ends);
        if (ends < begins + INSTANT)
            continue;
        const double first = a.x + speed * (begins - a.time);
        const double last = a.x + speed * (ends - a.time);
        if (MAX(first, last) > block->left + PT_TOUCH && MIN(first, last) < block->right - PT_TOUCH)
            return FALSE;
    }
    return TRUE;
}

static gboolean is_in_time(const PtSteering *self, PtKnot a, PtKnot b)
{
    return b.time > a.time + INSTANT &&
           fabs(b.x - a.x) <= self->body->speed * (b.time - a.time) * (1 + 1e-12);
}

static void add_corner(PtSteering *self, PtKnot knot, double effort)
{
    const Corner corner = {knot, effort};
    guint index = self->corners->len;
    while (index > 0 && g_array_index(self->corners, Corner, index - 1).knot.time > knot.time)
        index--;
    g_array_insert_val(self->corners, index, corner);
}

static void list_corners(PtSteering *self, PtKnot start, PtKnot end)
{
    g_array_set_size(self->corners, 0);
    add_corner(self, start, 0);
    for (guint i = 0; i < 4 * self->blocks->len; i++) {
        const Block *block = &g_array_index(self->blocks, Block, i / 4);
        const PtKnot knot = {i & 1 ? block->ends : block->begins,
                             i & 2 ? block->right : block->left};
        if (knot.x >= self->throw->left && knot.x <= self->throw->right &&
            is_in_time(self, start, knot) && is_in_time(self, knot, end))
            add_corner(self, knot, INFINITY);
    }
    add_corner(self, end, INFINITY);
}

/* Whether some block spans all that can be reached at its time, as a floor in the way does. */
static gboolean is_barred(const PtSteering *self)
{
    const PtThrow *throw = self->throw;
    PT_EACH (const Block, block, self->blocks) {
        const double time = (block->begins + block->ends) / 2;
        const double early = self->body->speed * time;
        const double late = self->body->speed * (self->air_time - time);
        if (block->ends > block->begins + 4 * INSTANT &&
            block->left + 2 * PT_TOUCH <
                MAX(MAX(throw->from.x - early, throw->to.x - late), throw->left) &&
            block->right - 2 * PT_TOUCH >
                MIN(MIN(throw->from.x + early, throw->to.x + late), throw->right))
            return TRUE;
    }
    return FALSE;
}

/* The tautest line has the least sum of squared speeds. */
static gboolean thread_corners(PtSteering *self, PtMotion *flight)
{
    Corner *corners = (Corner *)self->corners->data;
    const guint last = self->corners->len - 1;
    for (guint from = 0; from < last && pt_meter_spend(self->meter, last); from++) {
        const PtKnot a = corners[from].knot;
        for (guint to = from + 1; isfinite(corners[from].effort) && to <= last; to++) {
            const PtKnot b = corners[to].knot;
            if (!is_in_time(self, a, b))
                continue;
            const double effort = corners[from].effort +
                                  (b.x - a.x) * (b.x - a.x) / (b.time - a.time) + COST_OF_A_TURN;
            if (effort < corners[to].effort && is_clear(self, a, b))
                corners[to] = (Corner){b, effort, from};
        }
    }
    for (guint at = corners[last].before; at > 0; at = corners[at].before)
        flight->n_knots++;
    /* Two are kept for the runs before and after. */
    if (isinf(corners[last].effort) || flight->n_knots > PT_MOST_KNOTS - 2)
        return FALSE;
    for (guint at = corners[last].before, index = flight->n_knots; at > 0; at = corners[at].before)
        flight->knots[--index] = corners[at].knot;
    return TRUE;
}

gboolean pt_steering_find(PtSteering *self, const PtThrow *throw, const GArray *obstacles,
                          PtMotion *flight)
{
    const PtPhysique *body = self->body;
    self->throw = throw;
    const double height = throw->launch * throw->launch / (2 * body->gravity);
    const double last = throw->from.y + throw->n_air_jumps * throw->step;
    const double arc_time =
        throw->n_air_jumps > 0 ? pt_physique_get_air_time(body, throw->launch, throw->step) : 0;
    self->air_time = throw->n_air_jumps * arc_time +
                     pt_physique_get_air_time(body, throw->launch, throw->to.y - last);
    const PtKnot start = {0, throw->from.x};
    const PtKnot end = {self->air_time, throw->to.x};
    if (!pt_meter_spend(self->meter, obstacles->len) || last + height <= throw->to.y + PT_TOUCH ||
        !is_in_time(self, start, end) || MIN(start.x, end.x) < throw->left ||
        MAX(start.x, end.x) > throw->right)
        return FALSE;
    self->left = (start.x + end.x - body->speed * self->air_time) / 2;
    self->right = self->left + body->speed * self->air_time;
    g_array_set_size(self->blocks, 0);
    for (guint i = 0; i <= throw->n_air_jumps; i++) {
        const double from = throw->from.y + i * throw->step;
        const gboolean lands = i == throw->n_air_jumps;
        self->arc = (Arc){i * arc_time,
                          i * arc_time + throw->launch / body->gravity,
                          lands ? self->air_time : (i + 1) * arc_time,
                          from,
                          from + height,
                          lands ? throw->to.y : from + throw->step};
        PT_EACH (const PtObstacle, obstacle, obstacles)
            add_obstacle(self, obstacle);
    }
    flight->arc_time = arc_time;
    flight->air_time = self->air_time;
    flight->launch = throw->launch;
    flight->n_knots = 0;
    if (is_clear(self, start, end))
        return TRUE;
    if (is_barred(self))
        return FALSE;
    list_corners(self, start, end);
    return thread_corners(self, flight);
}
