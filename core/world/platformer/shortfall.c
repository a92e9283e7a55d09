#include "core/world/platformer/shortfall.h"

#include "core/world/reach.h"
#include "core/world/space.h"

/* Jump heights are tried in steps of one over this. */
#define STEPS_A_UNIT 20.0

/* The question, put to the level with some jump height. */
typedef struct {
    PtSpace *space;
    PtPlace start;
    GArray *goals, *arrivals; /* PtPlace */
    guint8 *reached;
} Try;

static void clear_try(Try *try)
{
    g_clear_pointer(&try->space, pt_space_unref);
    g_clear_pointer(&try->goals, g_array_unref);
    g_clear_pointer(&try->arrivals, g_array_unref);
    g_clear_pointer(&try->reached, g_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Try, clear_try)

/* Takes `goals`. */
static Try explore(const PtWorld *world, PtPlace start, GArray *goals)
{
    Try try = {pt_space_new(world, "", NULL), .goals = goals};
    try.start = pt_space_find_room(try.space, start);
    try.arrivals = pt_space_list_arrivals(try.space, (const PtPlace *)goals->data, goals->len);
    g_auto(PtReach) reach = pt_reach_explore(try.space, pt_walk_from(try.start));
    try.reached = g_steal_pointer(&reach.places);
    return try;
}

static const PtPlatformer *get_level(const Try *try)
{
    return pt_world_as_platformer(try->space->world);
}

PtWorld *pt_platformer_with_jump_height(const PtPlatformer *platformer, double height,
                                        PtCancel *cancel)
{
    g_autoptr(PtDesign) design = pt_design_copy(platformer->design);
    design->body.jump_height = height;
    return pt_platformer_bake(design, (PtBakeControl){cancel}, NULL);
}

/* Without a space if baking fails. */
static Try try_height(const Try *given, double height, PtCancel *cancel)
{
    const PtWorld *old = given->space->world;
    g_autoptr(PtWorld) world = pt_platformer_with_jump_height(get_level(given), height, cancel);
    if (!world || pt_world_count_places(world) == 0)
        return (Try){0};
    GArray *goals = g_array_copy(given->goals);
    for (guint i = 0; i < goals->len; i++)
        g_array_index(goals, PtPlace, i) =
            pt_world_carry_place(old, pt_places_get(goals, i), world);
    return explore(world, pt_world_carry_place(old, given->start, world), goals);
}

static PtPlace find_twin(const Try *from, PtPlace node, const Try *in)
{
    return pt_platformer_look_up(get_level(in), pt_platformer_locate(get_level(from), node)).node;
}

static PtPlace find_nearest(const Try *try, const guint8 *set, PtPoint point)
{
    PtPlace nearest = PT_NO_PLACE;
    double least = INFINITY;
    for (PtPlace place = 0; place < try->space->n_places; place++) {
        const double distance =
            pt_point_distance(point, pt_platformer_locate(get_level(try), place));
        if (set[place] && distance < least) {
            nearest = place;
            least = distance;
        }
    }
    return nearest;
}

/* Finds the flight to blame: the shortest one that the last increase in height adds, from a place
 * reached without it to one that leads to a goal. */
static PtShortfall blame_flight(const Try *given, const Try *too_low, const Try *enough)
{
    const PtPlatformer *platformer = get_level(enough);
    g_autofree guint8 *before = g_malloc0(enough->space->n_places);
    for (PtPlace node = 0; node < platformer->surfaces.nodes->len; node++)
        before[node] = enough->reached[node] && too_low->reached[find_twin(enough, node, too_low)];
    PT_EACH_PLACE (node, enough->arrivals) {
        if (!before[node])
            continue;
        /* All that was missing is the jump that touches a goal in mid-air. */
        g_autofree guint8 *is_goal = g_malloc0(given->space->n_places);
        PT_EACH_PLACE (place, given->goals)
            is_goal[place] = 1;
        return (PtShortfall){find_twin(enough, node, given),
                             find_nearest(given, is_goal, pt_platformer_locate(platformer, node))};
    }
    g_autofree guint8 *seen = g_memdup2(before, enough->space->n_places);
    g_autoptr(GArray) beyond = g_array_copy(enough->arrivals);
    pt_flood(enough->space, PT_BACKWARD, PT_ALL_KEYS, beyond, seen);
    PtShortfall found = PT_NO_SHORTFALL;
    double least = INFINITY;
    for (PtEdgeId edge = 0; edge < platformer->links.all->len; edge++) {
        const PtPlatformLink *link = pt_platformer_link(platformer, edge);
        const double length = pt_point_distance(pt_platformer_locate(platformer, link->from),
                                                pt_platformer_locate(platformer, link->to));
        if (before[link->from] && seen[link->to] && !before[link->to] && length < least) {
            found = (PtShortfall){find_twin(enough, link->from, given),
                                  find_twin(enough, link->to, given)};
            least = length;
        }
    }
    return found;
}

/* Where no jump helps: what lies between the two parts of the level where they come closest. */
static PtShortfall blame_obstacle(const Try *given)
{
    const PtPlatformer *platformer = get_level(given);
    g_autofree guint8 *after =
        pt_flood_from(given->space, PT_BACKWARD, PT_ALL_KEYS, given->arrivals);
    PtShortfall found = {PT_NO_PLACE, pt_places_get(given->arrivals, 0)};
    for (int round = 0; round < 4; round++) {
        found.from =
            find_nearest(given, given->reached, pt_platformer_locate(platformer, found.to));
        found.to = find_nearest(given, after, pt_platformer_locate(platformer, found.from));
    }
    switch (pt_platformer_attempt(platformer, found.from, found.to).outcome) {
    case PT_ATTEMPT_TOO_DEEP:
    case PT_ATTEMPT_CEILING:
    case PT_ATTEMPT_WALL:
    case PT_ATTEMPT_LANDS:
        return found;
    default:
        return PT_NO_SHORTFALL;
    }
}

/* Doubles the jump until one does, then halves the interval. */
PtShortfall pt_platformer_find_shortfall(const PtPlatformer *platformer, PtPlace start,
                                         const GArray *goals, PtCancel *cancel)
{
    g_auto(Try) given = explore(&platformer->world, start, g_array_copy((GArray *)goals));
    if (goals->len == 0 || pt_platformer_get_spot(platformer, given.start))
        return PT_NO_SHORTFALL;
    g_auto(Try) too_low = {0};
    g_auto(Try) enough = {0};
    const double most = STEPS_A_UNIT * (platformer->extent.height + platformer->extent.width);
    double low = floor(platformer->design->body.jump_height * STEPS_A_UNIT);
    double high = 0;
    while (enough.space ? high - low > 1 : low < most) {
        const double steps = enough.space ? floor((low + high) / 2) : 2 * low + STEPS_A_UNIT;
        const Try tried = try_height(&given, steps / STEPS_A_UNIT, cancel);
        if (!tried.space)
            break;
        const gboolean arrives = pt_places_meet(tried.arrivals, tried.reached);
        Try *kept = arrives ? &enough : &too_low;
        clear_try(kept);
        *kept = tried;
        *(arrives ? &high : &low) = steps;
    }
    if (!enough.space)
        return given.space->n_keys > 0 ? PT_NO_SHORTFALL : blame_obstacle(&given);
    PtShortfall found = blame_flight(&given, too_low.space ? &too_low : &given, &enough);
    found.jump_height = high / STEPS_A_UNIT;
    return found;
}

PtAttempt pt_shortfall_get_attempt(const PtShortfall *shortfall, const PtPlatformer *platformer)
{
    PtAttempt attempt = pt_platformer_attempt(platformer, shortfall->from, shortfall->to);
    if (attempt.outcome == PT_ATTEMPT_TOO_HIGH)
        attempt.needed = shortfall->jump_height;
    return attempt;
}
