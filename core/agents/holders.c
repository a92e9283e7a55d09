#include "core/agents/holders.h"

#include "core/agents/footprints.h"

struct PtHolders {
    const PtRoadmap *map;
    const PtWorld *world;
    guint16 *in_way; /* by site, as are the next three */
    /* Only for large agents. Where `counts` is 1, `sums` is the number of the agent in the way. */
    guint16 *standing, *counts, *sums;
    GArray *zone; /* PtPlace */
};

static guint16 *new_empty(gsize count)
{
    return memset(g_new(guint16, count + 1), 0xFF, (count + 1) * sizeof(guint16));
}

PtHolders *pt_holders_new(const PtRoadmap *map, const PtWorld *world)
{
    PtHolders *self =
        pt_new(PtHolders, map, world, new_empty(map->n_sites), .zone = pt_places_new());
    if (pt_world_get_agent_size(world) > 1) {
        self->standing = new_empty(map->n_sites);
        self->counts = g_new0(guint16, map->n_sites);
        self->sums = g_new0(guint16, map->n_sites);
    }
    return self;
}

void pt_holders_free(PtHolders *self)
{
    g_free(self->in_way);
    g_free(self->standing);
    g_free(self->counts);
    g_free(self->sums);
    g_array_unref(self->zone);
    g_free(self);
}

/* `sign` is 1 for coming and -1 for going. */
static void change(PtHolders *self, guint agent, PtSite site, int sign)
{
    guint16 *own = self->standing ? self->standing : self->in_way;
    own[site] = sign > 0 ? (guint16)agent : PT_NO_AGENT;
    if (!self->standing)
        return;
    pt_footprints_list_zone(self->world, self->map->places[site], self->zone);
    PT_EACH_PLACE (place, self->zone) {
        const PtSite near = pt_roadmap_find_site(self->map, place);
        if (near == PT_NO_SITE)
            continue;
        self->counts[near] += sign;
        self->sums[near] += sign * (int)agent;
        if (self->counts[near] > 1)
            self->in_way[near] = PT_SEVERAL_AGENTS;
        else
            self->in_way[near] = self->counts[near] == 1 ? self->sums[near] : PT_NO_AGENT;
    }
}

void pt_holders_enter(PtHolders *self, guint agent, PtSite site)
{
    change(self, agent, site, 1);
}

void pt_holders_leave(PtHolders *self, guint agent, PtSite site)
{
    change(self, agent, site, -1);
}

const guint16 *pt_holders_get_all(const PtHolders *self)
{
    return self->in_way;
}

guint16 pt_holders_find(PtHolders *self, PtSite site)
{
    if (self->in_way[site] != PT_SEVERAL_AGENTS)
        return self->in_way[site];
    pt_footprints_list_zone(self->world, self->map->places[site], self->zone);
    guint16 first = PT_NO_AGENT;
    PT_EACH_PLACE (place, self->zone) {
        const PtSite near = pt_roadmap_find_site(self->map, place);
        first = near == PT_NO_SITE ? first : MIN(first, self->standing[near]);
    }
    return first;
}
