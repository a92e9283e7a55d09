#include "core/world/reach.h"

#include "core/world/grid/grid-space.h"

#define MOST_STATES (64U << 20)

gboolean pt_places_have(const GArray *places, PtPlace place)
{
    for (guint i = 0; i < places->len; i++) {
        if (pt_places_get(places, i) == place)
            return TRUE;
    }
    return FALSE;
}

gboolean pt_places_meet(const GArray *places, const guint8 *set)
{
    PT_EACH_PLACE (place, places) {
        if (set[place])
            return TRUE;
    }
    return FALSE;
}

void pt_flood(const PtSpace *space, PtWays ways, PtKeys keys, GArray *queue, guint8 *seen)
{
    pt_flood_at_most(space, ways, keys, queue, seen, G_MAXUINT);
}

void pt_flood_at_most(const PtSpace *space, PtWays ways, PtKeys keys, GArray *queue, guint8 *seen,
                      guint enough)
{
    g_autofree PtMove *moves = g_new(PtMove, 2 * (gsize)space->max_moves + 1);
    PT_EACH_PLACE (place, queue)
        seen[place] = 1;
    for (guint i = 0; i < queue->len && queue->len < enough; i++) {
        const PtPlace place = pt_places_get(queue, i);
        guint n_moves = ways & PT_FORWARD ? space->klass->get_successors(space, place, moves) : 0;
        if (ways & PT_BACKWARD)
            n_moves += space->klass->get_predecessors(space, place, moves + n_moves);
        for (guint k = 0; k < n_moves; k++) {
            if (!seen[moves[k].other] && !(moves[k].lock & ~keys)) {
                seen[moves[k].other] = 1;
                g_array_append_val(queue, moves[k].other);
            }
        }
    }
}

guint8 *pt_flood_from(const PtSpace *space, PtWays ways, PtKeys keys, const GArray *seeds)
{
    guint8 *seen = g_malloc0(space->n_places);
    g_autoptr(GArray) queue = g_array_copy((GArray *)seeds);
    pt_flood(space, ways, keys, queue, seen);
    return seen;
}

GPtrArray *pt_split_places(const PtSpace *space, const guint8 *set)
{
    GPtrArray *parts = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    const PtWays ways =
        pt_world_is_undirected(space->world) ? PT_FORWARD : PT_FORWARD | PT_BACKWARD;
    g_autofree guint8 *seen = g_malloc(space->n_places);
    for (PtPlace place = 0; place < space->n_places; place++)
        seen[place] = !set[place];
    for (PtPlace place = 0; place < space->n_places; place++) {
        if (seen[place])
            continue;
        GArray *part = pt_places_new_one(place);
        pt_flood(space, ways, PT_ALL_KEYS, part, seen);
        g_ptr_array_add(parts, part);
    }
    return parts;
}

gboolean pt_space_is_two_way(const PtSpace *space, PtPlace start)
{
    const PtGridSpace *rooms = pt_space_as_grid(space);
    const PtCells cells = pt_world_get_cells(rooms ? &rooms->grid->world : space->world);
    const PtTerrain *terrain = pt_cells_get_terrain(&cells, start);
    return pt_world_is_undirected(space->world) && !(terrain && terrain->lock);
}

static guint8 *mark_stops(const PtSpace *space, PtWalk walk)
{
    guint8 *stops = g_malloc0(space->n_places);
    for (guint i = 0; walk.stops && i < walk.stops->len; i++)
        stops[pt_places_get(walk.stops, i)] = 1;
    return stops;
}

static GArray *list_starts(PtWalk walk)
{
    GArray *starts = pt_places_new_one(walk.start);
    return walk.others ? g_array_append_vals(starts, walk.others->data, walk.others->len) : starts;
}

/* If every move can be undone, any reachable key can be treated as held. */
static void explore_pooled(const PtSpace *space, PtWalk walk, PtReach *reach)
{
    g_autofree guint8 *stops = mark_stops(space, walk);
    g_autofree PtMove *moves = g_new(PtMove, space->max_moves + 1);
    g_autoptr(GArray) queue = list_starts(walk);
    g_autoptr(GArray) at_doors = pt_places_new();
    PT_EACH_PLACE (start, queue)
        reach->places[start] = 1;
    reach->keys = walk.held;
    PT_EACH_PLACE (place, queue) {
        const PtKeys found = space->klass->get_keys_at(space, place) & ~walk.withheld;
        if (found & ~reach->keys) {
            reach->keys |= found;
            g_array_append_vals(queue, at_doors->data, at_doors->len);
            g_array_set_size(at_doors, 0);
        }
        const guint n_moves = stops[place] ? 0 : space->klass->get_successors(space, place, moves);
        gboolean waits = FALSE;
        for (guint k = 0; k < n_moves; k++) {
            if (reach->places[moves[k].other] || moves[k].other == walk.avoided)
                continue;
            if (moves[k].lock & ~reach->keys) {
                waits = TRUE;
            } else {
                reach->places[moves[k].other] = 1;
                g_array_append_val(queue, moves[k].other);
            }
        }
        if (waits)
            g_array_append_val(at_doors, place);
    }
}

typedef struct {
    const PtSpace *space;
    PtWalk walk;
    PtReach *reach;
    GArray **queues; /* by set of keys */
    guint64 n_states;
} Layered;

static void enter(Layered *self, PtPlace place, PtKeys held)
{
    const PtSpace *space = self->space;
    const PtKeys keys = held | (space->klass->get_keys_at(space, place) & ~self->walk.withheld);
    guint8 **layer = (guint8 **)&g_ptr_array_index(self->reach->layers, keys);
    if (!*layer) {
        self->n_states += space->n_places;
        self->reach->partial |= self->n_states > MAX(MOST_STATES, space->n_places);
        if (self->reach->partial)
            return;
        *layer = g_malloc0(space->n_places);
        self->queues[keys] = pt_places_new();
    }
    if (!(*layer)[place])
        g_array_append_val(self->queues[keys], place);
    (*layer)[place] = self->reach->places[place] = 1;
    self->reach->keys |= keys;
}

/* Keys are only ever gained, so the sets of them can be taken in rising order. */
static void explore_layered(const PtSpace *space, PtWalk walk, PtReach *reach)
{
    const guint n_sets = 1U << space->n_keys;
    g_autofree guint8 *stops = mark_stops(space, walk);
    g_autofree PtMove *moves = g_new(PtMove, space->max_moves + 1);
    g_autofree GArray **queues = g_new0(GArray *, n_sets);
    Layered self = {space, walk, reach, queues};
    reach->layers = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_set_size(reach->layers, (int)n_sets);
    g_autoptr(GArray) starts = list_starts(walk);
    PT_EACH_PLACE (start, starts)
        enter(&self, start, walk.held);
    for (guint keys = 0; keys < n_sets; keys++) {
        for (guint i = 0; queues[keys] && i < queues[keys]->len; i++) {
            const PtPlace place = pt_places_get(queues[keys], i);
            const guint n_moves =
                stops[place] ? 0 : space->klass->get_successors(space, place, moves);
            for (guint k = 0; k < n_moves; k++) {
                if (!(moves[k].lock & ~keys) && moves[k].other != walk.avoided)
                    enter(&self, moves[k].other, (PtKeys)keys);
            }
        }
        g_clear_pointer(&queues[keys], g_array_unref);
    }
}

PtReach pt_reach_explore(const PtSpace *space, PtWalk walk)
{
    PtReach reach = {g_malloc0(space->n_places)};
    if (pt_world_is_blocked(space->world, walk.start))
        return reach;
    if (pt_space_is_two_way(space, walk.start))
        explore_pooled(space, walk, &reach);
    else
        explore_layered(space, walk, &reach);
    return reach;
}

void pt_reach_clear(PtReach *reach)
{
    g_clear_pointer(&reach->places, g_free);
    g_clear_pointer(&reach->layers, g_ptr_array_unref);
}

gboolean pt_can_reach(const PtSpace *space, PtWalk walk, const GArray *goals)
{
    g_auto(PtReach) reach = pt_reach_explore(space, walk);
    return pt_places_meet(goals, reach.places);
}
