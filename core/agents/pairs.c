#include "core/agents/pairs.h"

#include "core/agents/mutex.h"
#include "core/base/mix.h"

#define MOST_SLACK 16
#define BYTES_AN_ENTRY 64 /* of a set, with the allocator's own */

struct PtPairSet {
    const PtMapfProblem *problem;
    PtMddSet *mdds;
    GHashTable *pairs, *barriers; /* sets */
    GArray *found[2];
    gsize bytes;
};

static guint hash_pair(gconstpointer data)
{
    const PtPair *pair = data;
    return (guint)pt_mix(GPOINTER_TO_SIZE(pair->mdds[0]), GPOINTER_TO_SIZE(pair->mdds[1]));
}

static gboolean pairs_equal(gconstpointer a, gconstpointer b)
{
    return memcmp(a, b, G_STRUCT_OFFSET(PtPair, barriers)) == 0;
}

static guint hash_barrier(gconstpointer data)
{
    guint64 hash = 0;
    PT_EACH (const PtTimedSite, part, (const GArray *)data)
        hash = pt_mix(hash, (guint64)part->tick << 32 | part->site);
    return (guint)hash;
}

static gboolean barriers_equal(gconstpointer a, gconstpointer b)
{
    const GArray *one = a;
    const GArray *other = b;
    return one->len == other->len &&
           memcmp(one->data, other->data, one->len * sizeof(PtTimedSite)) == 0;
}

PtPairSet *pt_pair_set_new(const PtMapfProblem *problem, PtMddSet *mdds)
{
    return pt_new(
        PtPairSet, problem, mdds, g_hash_table_new_full(hash_pair, pairs_equal, g_free, NULL),
        g_hash_table_new_full(hash_barrier, barriers_equal, (GDestroyNotify)g_array_unref, NULL),
        {pt_array_new(PtTimedSite), pt_array_new(PtTimedSite)});
}

void pt_pair_set_free(PtPairSet *self)
{
    g_hash_table_unref(self->pairs);
    g_hash_table_unref(self->barriers);
    g_array_unref(self->found[0]);
    g_array_unref(self->found[1]);
    g_free(self);
}

gsize pt_pair_set_count_bytes(const PtPairSet *self)
{
    return self->bytes;
}

/* Readies a propagation. FALSE if there can be none. */
static gboolean get_diagrams(const PtPairSet *self, const PtPair *pair, const guint32 slacks[2],
                             const PtDiagram *diagrams[2])
{
    /* A barrier forbids sites, which with keys would forbid too much. */
    if (self->problem->map->keyed || pt_deadline_has_passed(&self->problem->deadline))
        return FALSE;
    pt_mdd_set_trim(self->mdds);
    for (int i = 0; i < 2; i++) {
        diagrams[i] = pt_mdd_set_get_diagram(self->mdds, pair->mdds[i], slacks[i]);
        g_array_set_size(self->found[i], 0);
    }
    return diagrams[0] && diagrams[1];
}

static PtBarriers keep_found(PtPairSet *self)
{
    PtBarriers barriers;
    for (int i = 0; i < 2; i++) {
        GArray *kept = g_hash_table_lookup(self->barriers, self->found[i]);
        if (!kept) {
            kept = g_array_append_vals(pt_array_new(PtTimedSite), self->found[i]->data,
                                       self->found[i]->len);
            g_hash_table_add(self->barriers, kept);
            self->bytes += BYTES_AN_ENTRY + 2 * sizeof(PtTimedSite) * kept->len;
        }
        barriers.sites[i] = kept;
    }
    return barriers;
}

static gboolean try_slacks(PtPairSet *self, PtPair *pair, const guint32 slacks[2])
{
    const PtDiagram *diagrams[2];
    if (!get_diagrams(self, pair, slacks, diagrams) || !pt_mutex_bar_all(diagrams, self->found))
        return FALSE;
    pair->barriers = keep_found(self);
    return TRUE;
}

/* Raises the agents' costs in turn for as long as all their paths still conflict, so that one split
 * does the work of several, as in a corridor. */
static void find_cardinal_barriers(PtPairSet *self, PtPair *pair)
{
    guint32 slacks[] = {0, 0};
    const gboolean is_cardinal = try_slacks(self, pair, slacks);
    gboolean may_grow[] = {is_cardinal, is_cardinal};
    for (int turn = 0; turn < 2 * MOST_SLACK; turn++) {
        if (!may_grow[turn % 2])
            continue;
        slacks[turn % 2]++;
        may_grow[turn % 2] = try_slacks(self, pair, slacks);
        slacks[turn % 2] -= !may_grow[turn % 2];
    }
}

PtPair *pt_pair_set_get(PtPairSet *self, const PtMdd *a, const PtMdd *b)
{
    PtPair *pair = g_hash_table_lookup(self->pairs, &(PtPair){{a, b}});
    if (pair)
        return pair;
    pair = pt_new(PtPair, {a, b}, .loss = PT_LOSS_UNKNOWN);
    find_cardinal_barriers(self, pair);
    g_hash_table_add(self->pairs, pair);
    self->bytes += BYTES_AN_ENTRY + sizeof *pair;
    return pair;
}

static gboolean crosses(const PtPairSet *self, const PtMddChoice *agent, const GArray *barrier)
{
    PT_EACH (const PtTimedSite, part, barrier) {
        if (pt_mdd_choice_get_site(agent, self->problem, part->tick) == part->site)
            return TRUE;
    }
    return FALSE;
}

PtBarriers pt_pair_set_find_barriers(PtPairSet *self, const PtMddChoice *a, const PtMddChoice *b,
                                     guint32 tick)
{
    const PtPair *pair = pt_pair_set_get(self, a->mdd, b->mdd);
    /* A diagram with slack may lack the path of an agent that leaves the map early. */
    if (pair->barriers.sites[0] && crosses(self, a, pair->barriers.sites[0]) &&
        crosses(self, b, pair->barriers.sites[1]))
        return pair->barriers;
    const PtDiagram *diagrams[2];
    return get_diagrams(self, pair, (guint32[]){0, 0}, diagrams) &&
                   pt_mutex_bar_paths(diagrams, (const PtAgentPath *[]){a->path, b->path}, tick,
                                      self->found)
               ? keep_found(self)
               : (PtBarriers){{NULL}};
}
