/* The smallest change that lets a trip arrive, for each kind of world. */
#include "core/base/words.h"
#include "core/diagnose/rule.h"
#include "core/explain/level-words.h"
#include "core/world/graph/graph.h"

/* Doors of a fix that are each tried for whether a key on the way makes them needless. */
#define MOST_DOORS_TRIED 16

/* Which cells touch, were they all floor. Unless it may squeeze, a diagonal move passes an open
 * cell, and so joins nothing that straight moves do not. */
static PtSpace *new_lattice(const PtGrid *grid)
{
    PtGrid *bare = pt_grid_new(grid->width, grid->height);
    g_autoptr(PtWorld) world = &bare->world;
    bare->origin = grid->origin;
    bare->tiling = grid->tiling;
    bare->moves = grid->moves >= PT_MOVES_8_SQUEEZE ? grid->moves : PT_MOVES_4;
    return pt_space_new(world, "", NULL);
}

static void find_closed_terrains(const PtTrip *trip, const PtGrid *grid, PtKeys keys,
                                 guint8 *closed)
{
    for (guint i = 0; i < grid->legend.length; i++) {
        const PtTerrain *terrain = &grid->legend.terrains[i];
        closed[i] = terrain->blocked || terrain->lock;
        for (guint key = 0; key < trip->space->n_keys && !terrain->blocked; key++) {
            if ((keys & (1U << key)) && g_strcmp0(terrain->lock, trip->space->key_names[key]) == 0)
                closed[i] = FALSE;
        }
    }
}

/* Breadth first by the number of closed cells entered, from the goals back to the start. */
static GArray *dig(const PtTrip *trip, const PtGrid *grid, const guint8 *closed)
{
    g_autoptr(PtSpace) lattice = new_lattice(grid);
    g_autofree PtPlace *next = g_new(PtPlace, lattice->n_places);
    g_autofree guint8 *seen = g_malloc0(lattice->n_places);
    g_autoptr(GArray) now = pt_places_new();
    g_autoptr(GArray) later = pt_places_new();
    for (guint i = 0; i < trip->goals->len; i++) {
        const PtPlace goal = pt_places_get(trip->goals, i);
        seen[goal] = 1;
        next[goal] = PT_NO_PLACE;
        g_array_append_val(closed[grid->cells[goal]] ? later : now, goal);
    }
    while (!seen[trip->start] && now->len + later->len > 0) {
        for (guint i = 0; i < now->len && !seen[trip->start]; i++) {
            PtMove moves[8];
            const guint n_moves =
                lattice->klass->get_successors(lattice, pt_places_get(now, i), moves);
            for (guint k = 0; k < n_moves; k++) {
                const PtPlace other = moves[k].other;
                if (seen[other])
                    continue;
                seen[other] = 1;
                next[other] = pt_places_get(now, i);
                g_array_append_val(closed[grid->cells[other]] ? later : now, other);
            }
        }
        g_array_set_size(now, 0);
        PT_SWAP(GArray *, now, later);
    }
    GArray *cells = pt_places_new();
    for (PtPlace place = seen[trip->start] ? next[trip->start] : PT_NO_PLACE; place != PT_NO_PLACE;
         place = next[place]) {
        if (closed[grid->cells[place]])
            g_array_append_val(cells, place);
    }
    return cells;
}

/* With all the cells opened but the one at index `spared`. */
static PtWorld *open_cells(const PtTrip *trip, const GArray *cells, guint spared)
{
    PtWorld *world = pt_world_ref(trip->space->world);
    pt_world_unshare(&world);
    for (guint i = 0; i < cells->len; i++) {
        if (i != spared)
            pt_world_as_grid(world)->cells[pt_places_get(cells, i)] = PT_TERRAIN_FLOOR;
    }
    return world;
}

static gboolean arrives_without(const PtTrip *trip, const GArray *cells, guint spared)
{
    g_autoptr(PtWorld) world = open_cells(trip, cells, spared);
    g_autoptr(PtSpace) space = pt_space_new(world, "", NULL);
    return pt_can_reach(space, pt_walk_from(trip->start), trip->goals);
}

static GArray *dig_with_keys(const PtTrip *trip, PtKeys keys)
{
    const PtGrid *grid = pt_world_as_grid(trip->space->world);
    guint8 closed[PT_MAX_TERRAINS] = {0};
    find_closed_terrains(trip, grid, keys, closed);
    return dig(trip, grid, closed);
}

/* To the nearest key that is not held, and from there on with whatever that leads to. NULL if that
 * cannot take fewer cells than `most`. */
static GArray *dig_by_way_of_key(const PtTrip *trip, PtKeys keys, guint key, guint most)
{
    g_autoptr(GArray) spots = pt_places_new();
    for (PtPlace place = 0; place < trip->space->n_places; place++) {
        if (trip->space->klass->get_keys_at(trip->space, place) & (1U << key))
            g_array_append_val(spots, place);
    }
    PtTrip leg = *trip;
    leg.goals = spots;
    g_autoptr(GArray) cells = dig_with_keys(&leg, keys);
    if (cells->len == 0 || cells->len >= most)
        return NULL;
    g_autoptr(PtWorld) world = open_cells(trip, cells, G_MAXUINT);
    g_autoptr(PtSpace) space = pt_space_new(world, "", NULL);
    g_auto(PtReach) reach = pt_reach_explore(space, pt_walk_from(trip->start));
    leg = *trip;
    leg.space = space;
    g_autoptr(GArray) rest = dig_with_keys(&leg, reach.keys);
    g_array_append_vals(cells, rest->data, rest->len);
    return cells->len < most ? g_steal_pointer(&cells) : NULL;
}

static gboolean has_door(const PtGrid *grid, const GArray *cells)
{
    for (guint i = 0; i < cells->len; i++) {
        if (!pt_world_is_blocked(&grid->world, pt_places_get(cells, i)))
            return TRUE;
    }
    return FALSE;
}

/* An object that sticks out is likelier to be the mistake than a wall beside it. */
static void prefer_object(const PtTrip *trip, const PtGrid *grid, GArray *cells)
{
    const PtSource *source = trip->diagnosis->document->source;
    const PtCell found = pt_grid_get_cell(grid, pt_places_get(cells, 0));
    for (int i = 0; i < 3 * 3; i++) {
        const PtPlace other =
            pt_grid_get_place(grid, (PtCell){found.x + i % 3 - 1, found.y + i / 3 - 1});
        const char *maker = other != PT_NO_PLACE ? pt_source_blame_wall(source, other) : NULL;
        g_autoptr(GArray) tried = pt_places_new_one(other);
        if (maker && strchr(maker, '/') && arrives_without(trip, tried, G_MAXUINT)) {
            g_array_index(cells, PtPlace, 0) = other;
            return;
        }
    }
}

static PtFix mend_grid(const PtTrip *trip, const PtGrid *grid, PtKeys keys, char **sentence)
{
    GArray *cells = dig_with_keys(trip, keys);
    for (guint key = 0; key < trip->space->n_keys; key++) {
        /* A lock is there on purpose, so freeing its key wins a tie with removing it. */
        const guint most = cells->len + has_door(grid, cells);
        GArray *fewer =
            most < 2 || (keys & (1U << key)) ? NULL : dig_by_way_of_key(trip, keys, key, most);
        if (fewer) {
            g_array_unref(cells);
            cells = fewer;
        }
    }
    for (guint i = cells->len, tried = 0; i-- > 0 && tried < MOST_DOORS_TRIED;) {
        if (pt_world_is_blocked(&grid->world, pt_places_get(cells, i)))
            continue;
        tried++;
        if (arrives_without(trip, cells, i))
            g_array_remove_index(cells, i);
    }
    if (cells->len == 1)
        prefer_object(trip, grid, cells);
    g_autofree char *names = pt_list_walls(trip, cells);
    *sentence = g_strdup_printf(_("Opening %s makes a way."), names);
    return (PtFix){PT_FIX_OPEN, cells};
}

static PtPlace find_nearest(const PtSpace *space, const guint8 *set, PtPlace place)
{
    const PtPoint from = pt_world_get_position(space->world, place);
    PtPlace nearest = PT_NO_PLACE;
    double least = INFINITY;
    for (PtPlace other = 0; other < space->n_places; other++) {
        const double distance =
            set[other] && !pt_world_is_blocked(space->world, other)
                ? pt_point_distance(from, pt_world_get_position(space->world, other))
                : INFINITY;
        nearest = distance < least ? other : nearest;
        least = MIN(least, distance);
    }
    return nearest;
}

static PtFix new_edge_fix(PtFixKind kind, PtPlace from, PtPlace to, guint edge)
{
    GArray *ends = pt_places_new_one(from);
    return (PtFix){kind, g_array_append_val(ends, to), edge};
}

/* An edge that would join the two sets but for one thing about it. */
static PtFix find_faulty_edge(const PtGraph *graph, const guint8 *before, const guint8 *after,
                              char **sentence)
{
    for (guint i = 0; i < graph->edges->len; i++) {
        const PtGraphEdge *edge = pt_graph_edge(graph, i);
        const gboolean along = before[edge->from] && after[edge->to];
        const gboolean wrong_way = !along && edge->directed;
        if (!(along || (before[edge->to] && after[edge->from])) ||
            wrong_way + !!edge->blocked + !!edge->lock != 1)
            continue;
        g_autofree char *name = pt_graph_name_edge(graph, edge);
        *sentence =
            wrong_way
                ? g_strdup_printf(_("%s is one-way; letting it go both ways makes a way."), name)
                : g_strdup_printf(edge->blocked ? _("Unblocking %s makes a way.")
                                                : _("Unlocking %s makes a way."),
                                  name);
        return new_edge_fix(wrong_way       ? PT_FIX_TWO_WAY
                            : edge->blocked ? PT_FIX_UNBLOCK_EDGE
                                            : PT_FIX_UNLOCK_EDGE,
                            edge->from, edge->to, i);
    }
    return (PtFix){PT_FIX_NONE};
}

/* A blocked node with an edge in from one set and an edge out to the other. */
static PtPlace find_faulty_node(const PtGraph *graph, const guint8 *before, const guint8 *after)
{
    g_autofree guint8 *sides = g_malloc0(graph->nodes->len);
    for (guint i = 0; i < 2 * graph->edges->len; i++) {
        const PtGraphEdge *edge = pt_graph_edge(graph, i / 2);
        const PtPlace from = i % 2 ? edge->to : edge->from;
        const PtPlace to = i % 2 ? edge->from : edge->to;
        if (edge->blocked || edge->lock || (i % 2 && edge->directed))
            continue;
        sides[to] |= before[from] ? 1 : 0;
        sides[from] |= after[to] ? 2 : 0;
    }
    for (PtPlace place = 0; place < graph->nodes->len; place++) {
        if (sides[place] == 3 && pt_graph_node(graph, place)->blocked)
            return place;
    }
    return PT_NO_PLACE;
}

static PtFix mend_graph(const PtTrip *trip, const PtGraph *graph, PtKeys keys, char **sentence)
{
    const guint8 *before = trip->reach.places;
    g_autofree guint8 *after = pt_flood_from(trip->space, PT_BACKWARD, keys, trip->goals);
    for (PtPlace place = 0; place < graph->nodes->len; place++)
        after[place] &= !pt_graph_node(graph, place)->blocked;
    const PtFix of_edge = find_faulty_edge(graph, before, after, sentence);
    if (of_edge.kind != PT_FIX_NONE)
        return of_edge;
    PtPlace from = find_faulty_node(graph, before, after);
    if (from != PT_NO_PLACE) {
        g_autofree char *name = pt_world_name_place(&graph->world, from);
        *sentence = g_strdup_printf(_("Unblocking %s makes a way."), name);
        return (PtFix){PT_FIX_OPEN, pt_places_new_one(from)};
    }
    /* To and fro between the two sets, which ends at a pair that are each other's nearest. */
    PtPlace to = pt_places_get(trip->goals, 0);
    for (int round = 0; round < 4 && to != PT_NO_PLACE; round++) {
        from = find_nearest(trip->space, before, to);
        to = find_nearest(trip->space, after, from);
    }
    if (to == PT_NO_PLACE)
        return (PtFix){PT_FIX_NONE};
    g_autofree char *first = pt_world_name_place(&graph->world, from);
    g_autofree char *second = pt_world_name_place(&graph->world, to);
    *sentence = g_strdup_printf(_("A link from %s to %s makes a way."), first, second);
    return new_edge_fix(PT_FIX_LINK, from, to, 0);
}

static PtFix mend_level(const PtTrip *trip, const PtLevel *level, char **sentence)
{
    const PtShortfall shortfall =
        pt_level_find_shortfall(level, trip->start, trip->given_goals, trip->cancel);
    if (!trip->agent && trip->diagnosis->shortfall.from == PT_NO_PLACE)
        trip->diagnosis->shortfall = shortfall;
    *sentence = pt_explain_shortfall(&shortfall, level);
    PtWorld *mended = shortfall.jump_height > 0
                          ? pt_level_with_jump_height(level, shortfall.jump_height, trip->cancel)
                          : NULL;
    return (PtFix){mended ? PT_FIX_JUMP_HEIGHT : PT_FIX_NONE, .level = mended};
}

PtFix pt_find_fix(const PtTrip *trip, char **sentence)
{
    const PtWorld *world = trip->space->world;
    /* After a one-way move, a key that can be had may not be in hand. */
    const PtKeys keys = trip->reach.layers
                            ? trip->space->klass->get_keys_at(trip->space, trip->start)
                            : trip->reach.keys;
    if (pt_world_as_grid(world))
        return mend_grid(trip, pt_world_as_grid(world), keys, sentence);
    if (pt_world_as_graph(world))
        return mend_graph(trip, pt_world_as_graph(world), keys, sentence);
    return mend_level(trip, pt_world_as_level(world), sentence);
}
