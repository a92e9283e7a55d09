/* A level prepared for searching. Its links are in order already, so only those that lead in need
 * filing. */
#include "core/base/error.h"
#include "core/world/platformer/platformer.h"
#include "core/world/space.h"

/* Keeps any path far enough below 2^52 units that an estimate in doubles is off by less than one.
 */
#define HEADROOM 256
#define FINEST_PRECISION 1e12

typedef struct {
    PtSpace space;
    const PtPlatformer *platformer;
    guint32 *in_starts; /* by node, and one more */
    PtEdgeId *in_links;
    PtFittings fittings;
    double straight_factor; /* the safe one for the straight line, which a chase needs often */
} PlatformerSpace;

static PtCost price(const PlatformerSpace *self, PtEdgeId link)
{
    return MAX(llround(pt_platformer_link(self->platformer, link)->duration * self->space.scale),
               1);
}

static PtKeys get_lock(const PlatformerSpace *self, PtEdgeId link)
{
    return self->fittings.locks ? self->fittings.locks[link] : 0;
}

static guint get_successors(const PtSpace *space, PtPlace place, PtMove *moves)
{
    const PlatformerSpace *self = (const PlatformerSpace *)space;
    if (pt_platformer_get_spot(self->platformer, place))
        return 0;
    const guint32 *start = &self->platformer->links.starts[place];
    for (PtEdgeId link = start[0]; link < start[1]; link++)
        *moves++ = (PtMove){price(self, link), pt_platformer_link(self->platformer, link)->to, link,
                            get_lock(self, link)};
    return start[1] - start[0];
}

static guint get_predecessors(const PtSpace *space, PtPlace place, PtMove *moves)
{
    const PlatformerSpace *self = (const PlatformerSpace *)space;
    const guint32 *start = &self->in_starts[place];
    for (guint32 i = start[0]; i < start[1]; i++) {
        const PtEdgeId link = self->in_links[i];
        *moves++ = (PtMove){price(self, link), pt_platformer_link(self->platformer, link)->from,
                            link, get_lock(self, link)};
    }
    return start[1] - start[0];
}

static PtKeys get_keys_at(const PtSpace *space, PtPlace place)
{
    const PtKeys *keys = ((const PlatformerSpace *)space)->fittings.keys;
    return keys ? keys[place] : 0;
}

static double inspect_move(const PtSpace *space, PtEdgeId edge, PtPlace to, PtAction *action)
{
    static const PtAction actions[PT_N_MOTIONS] = {
        [PT_MOTION_WALK] = PT_ACTION_WALK,   [PT_MOTION_JUMP] = PT_ACTION_JUMP,
        [PT_MOTION_FALL] = PT_ACTION_FALL,   [PT_MOTION_DROP] = PT_ACTION_DROP,
        [PT_MOTION_CLIMB] = PT_ACTION_CLIMB, [PT_MOTION_TELEPORT] = PT_ACTION_TELEPORT,
    };
    const PtPlatformLink *link =
        pt_platformer_link(((const PlatformerSpace *)space)->platformer, edge);
    *action = actions[link->kind];
    return link->duration;
}

static double measure(const PtSpace *space, PtMetric metric, PtPlace from, PtPlace to)
{
    const PtPlatformer *platformer = ((const PlatformerSpace *)space)->platformer;
    return space->scale * pt_metric_measure(metric, pt_platformer_locate(platformer, from),
                                            pt_platformer_locate(platformer, to));
}

static double get_safe_factor(const PtSpace *space, PtMetric metric)
{
    const PlatformerSpace *self = (const PlatformerSpace *)space;
    if (metric == PT_METRIC_EUCLIDEAN && self->straight_factor > 0)
        return self->straight_factor;
    double factor = INFINITY;
    for (PtEdgeId edge = 0; edge < self->platformer->links.all->len; edge++) {
        const PtPlatformLink *link = pt_platformer_link(self->platformer, edge);
        factor =
            MIN(factor, (double)price(self, edge) / measure(space, metric, link->from, link->to));
    }
    return isinf(factor) ? 0 : factor * (1 - 1e-12);
}

static PtPlace find_room(const PtSpace *space, PtPlace place)
{
    const PtSpot *spot =
        pt_platformer_get_spot(((const PlatformerSpace *)space)->platformer, place);
    return spot && spot->landing != PT_NO_PLACE ? spot->landing : place;
}

static void list_arrivals(const PtSpace *space, PtPlace goal, GArray *places)
{
    const PtPlatformer *platformer = ((const PlatformerSpace *)space)->platformer;
    const PtSpot *spot = pt_platformer_get_spot(platformer, goal);
    const guint before = places->len;
    if (spot)
        pt_platformer_list_clear_takeoffs(platformer, spot->position, places);
    if (places->len == before)
        g_array_append_val(places, goal);
}

static void clear(PtSpace *space)
{
    pt_fittings_clear(&((PlatformerSpace *)space)->fittings);
    g_free(((PlatformerSpace *)space)->in_starts);
    g_free(((PlatformerSpace *)space)->in_links);
}

static const PtSpaceClass platformer_space_class = {
    .get_successors = get_successors,
    .get_predecessors = get_predecessors,
    .get_keys_at = get_keys_at,
    .inspect_move = inspect_move,
    .measure = measure,
    .get_safe_factor = get_safe_factor,
    .find_room = find_room,
    .list_arrivals = list_arrivals,
    .clear = clear,
};

PtSpace *pt_platformer_space_new(const PtWorld *world, const char *neighbours, GError **error)
{
    if (*neighbours && g_ascii_strcasecmp(neighbours, "name") != 0)
        return pt_fail_null(
            error, PT_ERROR_UNSUPPORTED,
            _("a platformer has no compass, so its neighbours cannot be ordered \"%s\""),
            neighbours);
    PlatformerSpace *self = pt_space_alloc(&platformer_space_class, sizeof *self, world);
    PtSpace *space = &self->space;
    const PtPlatformer *platformer = self->platformer = pt_world_as_platformer(world);
    const guint n_links = platformer->links.all->len;
    double total = 1;
    self->in_starts = g_new0(guint32, space->n_places + 1);
    self->in_links = g_new(PtEdgeId, n_links + 1);
    for (PtEdgeId link = 0; link < n_links; link++) {
        self->in_starts[pt_platformer_link(platformer, link)->to]++;
        total += pt_platformer_link(platformer, link)->duration;
    }
    space->max_moves = 1;
    space->natural_metric = PT_METRIC_EUCLIDEAN;
    space->scale = pt_cost_choose_precision(total * HEADROOM, FINEST_PRECISION);
    for (PtPlace place = 0, filed = 0; place < space->n_places; place++) {
        const guint n_out =
            pt_platformer_get_spot(platformer, place)
                ? 0
                : platformer->links.starts[place + 1] - platformer->links.starts[place];
        space->max_moves = MAX(space->max_moves, MAX(n_out, self->in_starts[place]));
        self->in_starts[place] = filed += self->in_starts[place];
    }
    self->in_starts[space->n_places] = n_links;
    PtCost first_cost = -1;
    for (PtEdgeId link = n_links; link-- > 0;) {
        self->in_links[--self->in_starts[pt_platformer_link(platformer, link)->to]] = link;
        pt_space_note_cost(space, price(self, link), &first_cost);
    }
    self->fittings = pt_fittings_new(space);
    self->straight_factor = get_safe_factor(space, PT_METRIC_EUCLIDEAN);
    return space;
}
