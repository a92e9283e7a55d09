/* Most flights within range turn out to be blocked, and proving that takes the time. So the first
 * pass tries only the obvious flight to a surface far below. A second pass tries everything, but
 * only for surfaces that no chain of links reaches yet. */
#include "core/world/platformer/links.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/number.h"
#include "core/base/words.h"
#include "core/world/platformer/pilot.h"

/* Tried in turn, when the nearest node of a surface cannot be reached. */
#define MOST_LANDMARKS 6

/* Surfaces that are looked through for a row of links. */
#define MOST_VISITED 256

/* For the meter. */
#define WORK_OF_A_START 100
#define WORK_OF_A_TARGET 30

typedef struct {
    PtPlatformLinks *links;
    const PtPhysique *body;
    const PtObstacles *obstacles;
    const PtSurfaces *surfaces;
    PtMeter *meter;
    PtPilot *pilot;
    GArray *nearby;       /* guint */
    guint *grounds;       /* by surface: another that it is joined to by walking, or itself */
    GPtrArray *exits;     /* by surface: an array of the others that a link leads to */
    guint *reached_by;    /* by surface: 1 + the last source that is known to lead to it */
    gboolean last_resort; /* the second round */
    guint source;         /* the surface and node that flights are being found from */
    PtPlace from;
} Linker;

static const PtPlatformNode *get_node(const Linker *self, PtPlace place)
{
    return pt_surfaces_node(self->surfaces, place);
}

static void add_link(const Linker *self, PtPlace from, PtPlace to, const PtMotion *motion)
{
    const PtPlatformLink link = {from,
                                 to,
                                 motion->duration,
                                 motion->takeoff,
                                 motion->air_time,
                                 motion->launch,
                                 motion->arc_time,
                                 self->links->knots->len,
                                 (guint8)motion->n_knots,
                                 (guint8)motion->n_air_jumps,
                                 (guint8)motion->kind};
    g_array_append_val(self->links->all, link);
    g_array_append_vals(self->links->knots, motion->knots, motion->n_knots);
}

static void add_exit(const Linker *self, guint from, guint to)
{
    GArray *exits = self->exits->pdata[from];
    pt_meter_spend(self->meter, exits->len);
    for (guint i = 0; i < exits->len; i++) {
        if (g_array_index(exits, guint, i) == to)
            return;
    }
    g_array_append_val(exits, to);
}

static void mark_reached(const Linker *self)
{
    guint queue[MOST_VISITED] = {self->source};
    for (guint next = 0, length = 1; next < length; next++) {
        const GArray *exits = self->exits->pdata[queue[next]];
        pt_meter_spend(self->meter, exits->len);
        for (guint i = 0; i < exits->len; i++) {
            const guint surface = g_array_index(exits, guint, i);
            if (self->reached_by[surface] != self->source + 1 && length < MOST_VISITED)
                queue[length++] = surface;
            self->reached_by[surface] = self->source + 1;
        }
    }
}

static guint find_ground(const Linker *self, guint surface)
{
    while (self->grounds[surface] != surface)
        surface = self->grounds[surface] = self->grounds[self->grounds[surface]];
    return surface;
}

/* Whether a one-way platform would carry the feet on, above a ramp that goes down from here. */
static gboolean is_bridged(const Linker *self, PtPoint from, PtPoint to)
{
    const double x = from.x + copysign(100 * PT_TOUCH, to.x - from.x);
    pt_box_index_find(self->obstacles->index, (PtRect){x, from.y}, self->nearby);
    for (guint i = 0; i < self->nearby->len; i++) {
        const PtObstacle *obstacle = &self->obstacles->all[g_array_index(self->nearby, guint, i)];
        if (!obstacle->solid && pt_obstacle_spans(obstacle, x))
            return TRUE;
    }
    return FALSE;
}

static void link_along(const Linker *self, guint index)
{
    const PtSurface *surface = pt_surfaces_get(self->surfaces, index);
    const gboolean climbs = surface->kind == PT_SURFACE_LADDER;
    for (guint i = 0; i + 2 < 2 * surface->nodes->len; i++) {
        const PtPlace from = g_array_index(surface->nodes, PtPlace, i / 2 + i % 2);
        const PtPlace to = g_array_index(surface->nodes, PtPlace, i / 2 + 1 - i % 2);
        PtMotion motion = {climbs ? PT_MOTION_CLIMB : PT_MOTION_WALK,
                           get_node(self, from)->position, get_node(self, to)->position};
        motion.duration = pt_point_distance(motion.from, motion.to) /
                          (climbs ? self->body->climb_speed : self->body->speed);
        if (!climbs && motion.to.y < motion.from.y && is_bridged(self, motion.from, motion.to))
            motion.kind = PT_MOTION_DROP;
        if (from != to)
            add_link(self, from, to, &motion);
        add_exit(self, index, get_node(self, from)->surface);
        add_exit(self, get_node(self, from)->surface, index);
        if (!climbs)
            self->grounds[find_ground(self, index)] =
                find_ground(self, get_node(self, from)->surface);
    }
}

/* The index of the first of `places` at `along` or beyond. */
static guint bisect(const Linker *self, const PtSurface *surface, const GArray *places,
                    double along)
{
    guint low = 0;
    for (guint high = places->len; low < high;) {
        const guint middle = (low + high) / 2;
        if (pt_surface_get_along(
                surface, get_node(self, g_array_index(places, PtPlace, middle))->position) < along)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* A jump that gains no height is tried only from a ledge, or when nothing else has worked. */
static gboolean is_worth_trying(const Linker *self, PtMotionKind kind, const PtPlatformNode *to)
{
    const PtPlatformNode *from = get_node(self, self->from);
    return (kind != PT_MOTION_JUMP || self->last_resort || to->position.y > from->position.y ||
            from->lips[to->position.x > from->position.x] != PT_NO_LIP) &&
           pt_pilot_is_in_range(self->pilot, kind, to);
}

/* Goes outward through `places` until a flight works or `most` have failed. */
static PtPlace fly_to_nearest(const Linker *self, PtMotionKind kind, const PtSurface *surface,
                              const GArray *places, guint most, PtMotion *motion)
{
    const double here = pt_surface_get_along(surface, get_node(self, self->from)->position);
    guint right = bisect(self, surface, places, here);
    guint left = right;
    for (guint seen = 0, tried = 0;
         tried < most && seen < 4 * most && (left > 0 || right < places->len); seen++) {
        const PtPlace *all = (const PtPlace *)places->data;
        const gboolean goes_left =
            right == places->len ||
            (left > 0 &&
             here - pt_surface_get_along(surface, get_node(self, all[left - 1])->position) <
                 pt_surface_get_along(surface, get_node(self, all[right])->position) - here);
        const PtPlace to = goes_left ? all[--left] : all[right++];
        if (!is_worth_trying(self, kind, get_node(self, to)))
            continue;
        const double depth =
            get_node(self, self->from)->position.y - get_node(self, to)->position.y;
        if (pt_pilot_fly(self->pilot, kind, get_node(self, to),
                         self->last_resort || depth < self->body->jump_height, motion))
            return to;
        tried++;
    }
    return PT_NO_PLACE;
}

/* Also links to the farthest landings that take no longer than the nearest. */
static void add_far_landings(const Linker *self, const PtSurface *surface, PtPlace nearest,
                             const PtMotion *shortest)
{
    const double x = pt_motion_locate(shortest, shortest->takeoff).x;
    const double drift = 0.95 * self->body->speed * shortest->air_time;
    const double limit = shortest->kind == PT_MOTION_JUMP ? INFINITY : self->body->drop_distance;
    const guint first =
        bisect(self, surface, surface->nodes, MAX(x - drift, shortest->from.x - limit));
    const guint end =
        bisect(self, surface, surface->nodes, MIN(x + drift, shortest->from.x + limit));
    for (int side = 0; side < 2 && first + side < end; side++) {
        const PtPlace to = g_array_index(surface->nodes, PtPlace, side ? end - 1 : first);
        PtMotion motion;
        if (to != nearest &&
            pt_pilot_fly(self->pilot, shortest->kind, get_node(self, to), FALSE, &motion))
            add_link(self, self->from, to, &motion);
    }
}

static gboolean fly_to(const Linker *self, PtMotionKind kind, guint target)
{
    const PtSurface *surface = pt_surfaces_get(self->surfaces, target);
    PtMotion motion;
    if (!pt_pilot_can_begin(self->pilot, kind))
        return FALSE;
    PtPlace to = fly_to_nearest(self, kind, surface, surface->nodes, 1, &motion);
    if (to == PT_NO_PLACE && (self->last_resort || get_node(self, self->from)->is_landmark))
        to = fly_to_nearest(self, kind, surface, surface->landmarks, MOST_LANDMARKS, &motion);
    if (to == PT_NO_PLACE)
        return FALSE;
    add_link(self, self->from, to, &motion);
    if (surface->kind == PT_SURFACE_FLAT)
        add_far_landings(self, surface, to, &motion);
    add_exit(self, self->source, target);
    self->reached_by[target] = self->last_resort ? self->source + 1 : 0;
    return TRUE;
}

/* Whether a ladder has a node on a floor. */
static gboolean stands_on(const PtSurface *ladder, const PtSurface *floor)
{
    const double share = (ladder->a.x - floor->a.x) / (floor->b.x - floor->a.x);
    const PtPoint crossing = pt_point_mix(floor->a, floor->b, share);
    return ladder->kind == PT_SURFACE_LADDER && floor->kind != PT_SURFACE_LADDER &&
           pt_surface_has(ladder, crossing) && pt_surface_has(floor, crossing);
}

/* Where walking or climbing gets there as directly, a flight would only be clutter. */
static gboolean is_joined(const Linker *self, guint target)
{
    const PtSurface *source = pt_surfaces_get(self->surfaces, self->source);
    const PtSurface *surface = pt_surfaces_get(self->surfaces, target);
    const PtPoint from = get_node(self, self->from)->position;
    const gboolean in_line = from.x > surface->a.x && from.x < surface->b.x;
    return pt_surface_has(surface, from) || stands_on(source, surface) ||
           stands_on(surface, source) ||
           (!in_line && find_ground(self, self->source) == find_ground(self, target));
}

static void fly_from(const Linker *self)
{
    const gboolean on_ladder =
        pt_surfaces_get(self->surfaces, self->source)->kind == PT_SURFACE_LADDER;
    const PtPlatformNode *node = get_node(self, self->from);
    if (node->surface != self->source || (on_ladder && !node->is_landmark))
        return;
    pt_box_index_find(self->surfaces->index, pt_pilot_start_at(self->pilot, node, on_ladder),
                      self->nearby);
    for (guint i = 0; i < self->nearby->len && pt_meter_spend(self->meter, WORK_OF_A_TARGET); i++) {
        const guint target = g_array_index(self->nearby, guint, i);
        const PtSurface *surface = pt_surfaces_get(self->surfaces, target);
        const gboolean has_lower = MIN(surface->a.y, surface->b.y) <= node->position.y;
        const gboolean is_settled =
            self->reached_by[target] == self->source + 1 ||
            (!node->is_landmark && MAX(surface->a.y, surface->b.y) <= node->position.y);
        if ((self->last_resort && is_settled) || is_joined(self, target))
            continue;
        const gboolean drops = has_lower && fly_to(self, PT_MOTION_DROP, target);
        const gboolean falls = has_lower && fly_to(self, PT_MOTION_FALL, target);
        if (!drops && !falls)
            fly_to(self, PT_MOTION_JUMP, target);
    }
}

static gboolean may_go_on(const Linker *self, const PtDesign *design)
{
    if (!pt_meter_spend(self->meter, WORK_OF_A_START))
        return FALSE;
    return self->links->all->len <= PT_MAX_EDGES ||
           pt_fail(
               &self->meter->error, PT_ERROR_TOO_BIG,
               _("a \"spacing\" of %s gives more than the limit of %s links; choose a wider one"),
               pt_number_exact(design->spacing).text, pt_number_grouped(PT_MAX_EDGES).text);
}

static int compare_links(gconstpointer a, gconstpointer b)
{
    const PtPlatformLink *one = a;
    const PtPlatformLink *other = b;
    return one->to != other->to
               ? (int)one->to - (int)other->to
               : (one->duration > other->duration) - (one->duration < other->duration);
}

/* Sorts them, and of several for one pair keeps the quickest. */
static void file_links(PtPlatformLinks *links, guint n_nodes)
{
    g_autoptr(GArray) unsorted = links->all;
    g_autofree guint32 *ends = g_new0(guint32, n_nodes + 1);
    links->all = g_array_set_size(pt_array_new(PtPlatformLink), unsorted->len);
    links->starts = g_new0(guint32, n_nodes + 1);
    PtPlatformLink *all = (PtPlatformLink *)links->all->data;
    PT_EACH (const PtPlatformLink, link, unsorted)
        ends[link->from + 1]++;
    for (PtPlace place = 0; place < n_nodes; place++)
        ends[place + 1] += ends[place];
    for (guint i = 0; i < unsorted->len; i++)
        all[ends[g_array_index(unsorted, PtPlatformLink, i).from]++] =
            g_array_index(unsorted, PtPlatformLink, i);
    guint kept = 0;
    for (guint place = 0, first = 0; place < n_nodes; first = ends[place++]) {
        if (ends[place] > first)
            qsort(all + first, ends[place] - first, sizeof *all, compare_links);
        for (guint i = first; i < ends[place]; i++) {
            if (kept == links->starts[place] || all[kept - 1].to != all[i].to)
                all[kept++] = all[i];
        }
        links->starts[place + 1] = kept;
    }
    g_array_set_size(links->all, kept);
}

gboolean pt_links_find(PtPlatformLinks *links, const PtDesign *design, const PtObstacles *obstacles,
                       const PtSurfaces *surfaces, PtMeter *meter)
{
    const guint n_surfaces = surfaces->all->len;
    g_autoptr(PtPilot) pilot = pt_pilot_new(&design->body, obstacles, meter);
    g_autoptr(GArray) nearby = pt_array_new(guint);
    g_autofree guint *grounds = g_new0(guint, n_surfaces + 1);
    g_autoptr(GPtrArray) exits = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    g_autofree guint *reached_by = g_new0(guint, n_surfaces + 1);
    Linker self = {links, &design->body, obstacles, surfaces, meter,
                   pilot, nearby,        grounds,   exits,    reached_by};
    *links = (PtPlatformLinks){pt_array_new(PtPlatformLink), pt_array_new(PtKnot)};
    for (guint i = 0; i < n_surfaces; i++) {
        grounds[i] = i;
        g_ptr_array_add(exits, pt_array_new(guint));
    }
    for (guint i = 0; i < n_surfaces; i++)
        link_along(&self, i);
    for (guint turn = 0; turn < 2 * n_surfaces; turn++) {
        self.last_resort = turn >= n_surfaces;
        self.source = turn - (self.last_resort ? n_surfaces : 0);
        const GArray *nodes = pt_surfaces_get(surfaces, self.source)->nodes;
        if (self.last_resort)
            mark_reached(&self);
        PT_EACH_PLACE (place, nodes) {
            if (!may_go_on(&self, design))
                return FALSE;
            self.from = place;
            fly_from(&self);
        }
    }
    if (meter->error)
        return FALSE;
    file_links(links, surfaces->nodes->len);
    return TRUE;
}

void pt_links_add(PtPlatformLinks *links, const GArray *more, guint n_nodes)
{
    g_array_append_vals(links->all, more->data, more->len);
    g_free(links->starts);
    file_links(links, n_nodes);
}

void pt_links_clear(PtPlatformLinks *links)
{
    g_clear_pointer(&links->all, g_array_unref);
    g_clear_pointer(&links->knots, g_array_unref);
    g_free(links->starts);
}
