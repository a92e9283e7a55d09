#include "core/agents/roadmap.h"

#include "core/world/reach.h"

#define MOST_LINKS (PT_CROWD_MEMORY / (2 * sizeof(PtNode)))
#define FEWEST_USUAL_LINKS 4 /* of a node */

/* With room for its arrays to grow, and for a policy's own. */
#define BYTES_A_NODE 130

/* A table of distances takes two bytes a node, and a usual one covers no less than this share. */
#define NODES_A_TABLE_BYTE 16

#define NODES_BETWEEN_CLOCKS 65536

typedef struct {
    PtRoadmap *map;
    PtStates *states;
    guint32 *plain; /* one more than the node of a state, or 0: by place, */
    GArray *keyed;  /* and by state - n_places */
    GArray *found;  /* PtState by node */
    GArray *sites, *places, *twins, *starts, *links;
    GArray *linked_from; /* by node: one more than the last node that leads to it */
} Builder;

static PtNode find_node(Builder *self, PtPlace place, PtKeys held)
{
    const guint32 n_places = self->states->space->n_places;
    const PtState state = pt_states_enter(self->states, place, held);
    g_array_set_size(self->keyed, pt_states_count(self->states) - n_places);
    guint32 *slot = state < n_places ? &self->plain[state]
                                     : &g_array_index(self->keyed, guint32, state - n_places);
    if (*slot)
        return *slot - 1;
    const PtNode twin = self->map->first_at[place] - 1;
    const PtSite site =
        twin == PT_NO_NODE ? self->places->len : g_array_index(self->sites, PtSite, twin);
    if (twin == PT_NO_NODE)
        g_array_append_val(self->places, place);
    g_array_append_val(self->sites, site);
    g_array_append_val(self->twins, twin);
    g_array_append_val(self->found, state);
    g_array_set_size(self->linked_from, self->found->len);
    *slot = self->map->first_at[place] = self->found->len;
    return *slot - 1;
}

/* Loops and parallel edges make no difference where every move takes a tick. */
static void link_node(Builder *self, PtNode node, const PtSpace *unblocked, PtMove *moves)
{
    const PtSpace *space = self->states->space;
    const PtKeyedPlace here =
        pt_states_get(self->states, g_array_index(self->found, PtState, node));
    const gboolean escapes = unblocked && pt_world_is_blocked(space->world, here.place);
    const guint n_moves =
        space->klass->get_successors(escapes ? unblocked : space, here.place, moves);
    for (guint i = 0; i < n_moves; i++) {
        if (moves[i].other == here.place || (moves[i].lock & ~here.keys) ||
            (escapes && pt_world_is_blocked(space->world, moves[i].other)))
            continue;
        const PtNode other = find_node(self, moves[i].other, here.keys);
        if (g_array_index(self->linked_from, guint32, other) != node + 1)
            g_array_append_val(self->links, other);
        g_array_index(self->linked_from, guint32, other) = node + 1;
    }
    g_array_append_val(self->starts, self->links->len);
}

/* Numbers the places that `seed` leads to, a patch of neighbours at a time, for as long as there is
 * time. */
static void number_by_patches(Builder *self, PtPlace seed, PtMove *moves, gint64 deadline)
{
    const PtSpace *space = self->states->space;
    g_autoptr(GArray) rim = pt_places_new_one(seed);
    g_autoptr(GArray) patch = pt_places_new();
    for (guint first = 0; first < rim->len; first++) {
        if (self->plain[pt_places_get(rim, first)])
            continue;
        if (g_get_monotonic_time() > deadline)
            return;
        g_array_append_val(g_array_set_size(patch, 0), g_array_index(rim, PtPlace, first));
        const guint end = (self->found->len / PT_PAGE_OF_NODES + 1) * PT_PAGE_OF_NODES;
        guint next = 0;
        for (; next < patch->len && self->found->len < end; next++) {
            const PtPlace place = pt_places_get(patch, next);
            if (self->plain[place])
                continue;
            find_node(self, place, 0);
            const guint n_moves = space->klass->get_successors(space, place, moves);
            for (guint i = 0; i < n_moves; i++) {
                if (!self->plain[moves[i].other])
                    g_array_append_val(patch, moves[i].other);
            }
        }
        g_array_append_vals(rim, &g_array_index(patch, PtPlace, next), patch->len - next);
    }
}

static PtLinks reverse(const PtLinks *out, guint32 n_nodes)
{
    const guint32 n_links = out->starts[n_nodes];
    const PtLinks in = {g_new0(guint32, n_nodes + 2), g_new(PtNode, n_links + 1)};
    for (guint32 i = 0; i < n_links; i++)
        in.starts[out->nodes[i] + 2]++;
    for (PtNode node = 0; node < n_nodes; node++)
        in.starts[node + 2] += in.starts[node + 1];
    for (PtNode node = 0; node < n_nodes; node++) {
        for (guint32 i = out->starts[node]; i < out->starts[node + 1]; i++)
            in.nodes[in.starts[out->nodes[i] + 1]++] = node;
    }
    return in;
}

static GArray *new_numbers(void)
{
    return g_array_sized_new(FALSE, TRUE, sizeof(guint32), 256);
}

static guint32 *take_numbers(GArray *numbers)
{
    return (guint32 *)g_array_free(numbers, FALSE);
}

guint32 pt_roadmap_get_most_nodes(guint n_tables)
{
    return (guint32)MIN(MOST_LINKS / FEWEST_USUAL_LINKS,
                        (guint64)PT_CROWD_MEMORY * NODES_A_TABLE_BYTE / MAX(n_tables, 1));
}

static gboolean has_room_for(const PtSpace *space, guint64 n_nodes, guint n_tables)
{
    return n_nodes <= pt_roadmap_get_most_nodes(n_tables) &&
           pt_memory_has_room(0, n_nodes * (BYTES_A_NODE + n_tables / NODES_A_TABLE_BYTE) +
                                     (guint64)space->n_places * 2 * sizeof(guint32));
}

gboolean pt_roadmap_would_fit(const PtSpace *space, const PtKeyedPlace *seeds, guint n_seeds,
                              guint n_tables)
{
    if (has_room_for(space, space->n_places, n_tables))
        return TRUE;
    g_autofree guint8 *seen = g_malloc0(space->n_places);
    g_autoptr(GArray) reached = pt_places_new();
    for (guint i = 0; i < n_seeds; i++)
        g_array_append_val(reached, seeds[i].place);
    pt_flood_at_most(space, PT_FORWARD, 0, reached, seen, pt_roadmap_get_most_nodes(n_tables) + 1);
    return has_room_for(space, reached->len, n_tables);
}

PtRoadmap *pt_roadmap_new(const PtSpace *space, const PtSpace *unblocked, const PtKeyedPlace *seeds,
                          guint n_seeds, PtNode *nodes, gint64 deadline)
{
    g_autoptr(PtRoadmap) map = g_new0(PtRoadmap, 1);
    g_autoptr(PtStates) states = pt_states_new(space);
    g_autofree guint32 *plain = g_new0(guint32, space->n_places);
    g_autoptr(GArray) keyed = new_numbers();
    g_autoptr(GArray) found = new_numbers();
    g_autoptr(GArray) linked_from = new_numbers();
    g_autofree PtMove *moves = g_new(PtMove, (unblocked ? unblocked : space)->max_moves + 1);
    Builder self = {map,           states,        plain,         keyed,
                    found,         new_numbers(), new_numbers(), new_numbers(),
                    new_numbers(), new_numbers(), linked_from};
    map->first_at = g_new0(guint32, space->n_places);
    g_array_set_size(self.starts, 1);
    for (guint i = 0; i < n_seeds && space->n_keys == 0; i++)
        number_by_patches(&self, seeds[i].place, moves, deadline);
    for (guint i = 0; i < n_seeds; i++)
        nodes[i] = find_node(&self, seeds[i].place, seeds[i].keys);
    while (map->n_nodes < found->len && keyed->len <= PT_MAX_KEYED_STATES &&
           self.links->len <= MOST_LINKS &&
           ((map->n_nodes + 1) % NODES_BETWEEN_CLOCKS != 0 || g_get_monotonic_time() <= deadline))
        link_node(&self, map->n_nodes++, unblocked, moves);

    map->keyed = space->n_keys > 0;
    map->n_sites = self.places->len;
    map->out = (PtLinks){take_numbers(self.starts), take_numbers(self.links)};
    map->sites = take_numbers(self.sites);
    map->places = take_numbers(self.places);
    map->twins = take_numbers(self.twins);
    if (map->n_nodes < found->len)
        return NULL;
    map->in = reverse(&map->out, map->n_nodes);
    map->queue = g_new(PtNode, map->n_nodes + 1);
    return g_steal_pointer(&map);
}

void pt_roadmap_free(PtRoadmap *map)
{
    g_free(map->out.starts);
    g_free(map->out.nodes);
    g_free(map->in.starts);
    g_free(map->in.nodes);
    g_free(map->sites);
    g_free(map->places);
    g_free(map->twins);
    g_free(map->first_at);
    g_free(map->queue);
    g_free(map->landmarks);
    g_free(map);
}

PtNode pt_roadmap_follow(const PtRoadmap *map, PtNode node, PtSite site)
{
    for (guint32 i = map->out.starts[node]; i < map->out.starts[node + 1]; i++) {
        if (map->sites[map->out.nodes[i]] == site)
            return map->out.nodes[i];
    }
    return PT_NO_NODE;
}
