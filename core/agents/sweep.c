#include "core/agents/sweep.h"

#define N_ORDERS 4
/* More would lower few entries, and by little. */
#define USUAL_SWEEPS 6
#define MOST_SWEEPS 64

/* Distances are kept less this, since the minimum of signed numbers is one instruction on every
 * processor. */
#define BIAS 32768
/* Leaves room to add a weight. */
#define UNREACHED (G_MAXINT16 - G_MAXUINT8)

typedef struct {
    gint16 lanes[PT_N_LANES];
} Vector;

struct PtSweep {
    const PtRoadmap *map;
    PtNode *orders[N_ORDERS];
    Vector *vectors; /* by node */
    guint8 *is_due;  /* by node: a neighbour has fallen since its last turn */
};

/* Nearest first. */
static PtNode *sort_by_landmark(const PtLandmarks *landmarks, guint32 n_nodes, guint index)
{
    gint16 farthest = 0;
    for (PtNode node = 0; node < n_nodes; node++)
        farthest = MAX(farthest, landmarks[node].distances[index]);
    g_autofree guint32 *starts = g_new0(guint32, farthest + 2);
    PtNode *order = g_new(PtNode, n_nodes);
    for (PtNode node = 0; node < n_nodes; node++)
        starts[landmarks[node].distances[index] + 1]++;
    for (int i = 0; i < farthest; i++)
        starts[i + 1] += starts[i];
    for (PtNode node = 0; node < n_nodes; node++)
        order[starts[landmarks[node].distances[index]]++] = node;
    return order;
}

PtSweep *pt_sweep_new(const PtRoadmap *map)
{
    PtSweep *self = pt_new(PtSweep, map, .vectors = g_new(Vector, map->n_nodes),
                           .is_due = g_new(guint8, map->n_nodes));
    g_autofree PtLandmarks *own = map->landmarks ? NULL : pt_landmarks_new(map);
    for (guint i = 0; i < N_ORDERS; i++)
        self->orders[i] = sort_by_landmark(map->landmarks ? map->landmarks : own, map->n_nodes, i);
    return self;
}

void pt_sweep_free(PtSweep *self)
{
    for (guint i = 0; i < N_ORDERS; i++)
        g_free(self->orders[i]);
    g_free(self->vectors);
    g_free(self->is_due);
    g_free(self);
}

static inline void wake_neighbours(const PtLinks *in, guint8 *is_due, PtNode node)
{
    const PtNode *end = pt_links_get(in, node + 1);
    for (const PtNode *other = pt_links_get(in, node); other < end; other++)
        is_due[*other] = TRUE;
}

/* Returns whether anything fell. */
static gboolean sweep(const PtSweep *self, const guint8 *weights, const PtNode *order,
                      gssize stride)
{
    const PtLinks out = self->map->out;
    const PtLinks in = self->map->in;
    Vector *vectors = self->vectors;
    guint8 *is_due = self->is_due;
    gboolean has_changed = FALSE;
    for (gssize i = 0, count = self->map->n_nodes; i < count; i++) {
        const PtNode node = order[i * stride];
        if (!is_due[node])
            continue;
        is_due[node] = FALSE;
        Vector best = vectors[node];
        for (guint32 link = out.starts[node]; link < out.starts[node + 1]; link++) {
            const Vector *onward = &vectors[out.nodes[link]];
            const gint16 weight = weights[link];
#pragma GCC unroll 1
            for (int lane = 0; lane < PT_N_LANES; lane++) {
                const gint16 sum = (gint16)(onward->lanes[lane] + weight);
                best.lanes[lane] = MIN(best.lanes[lane], sum);
            }
        }
        if (memcmp(&best, &vectors[node], sizeof best) == 0)
            continue;
        vectors[node] = best;
        wake_neighbours(&in, is_due, node);
        has_changed = TRUE;
    }
    return has_changed;
}

static void plant_goals(const PtSweep *self, const PtAgentTask *tasks, guint n_tasks)
{
    const PtRoadmap *map = self->map;
    memset(self->is_due, FALSE, map->n_nodes);
    for (PtNode node = 0; node < map->n_nodes; node++) {
        for (int lane = 0; lane < PT_N_LANES; lane++)
            self->vectors[node].lanes[lane] = UNREACHED;
    }
    for (guint lane = 0; lane < n_tasks; lane++) {
        PT_EACH (const PtNode, goal, tasks[lane].distances->goals) {
            self->vectors[*goal].lanes[lane] = -BIAS;
            wake_neighbours(&map->in, self->is_due, *goal);
        }
    }
}

static gboolean has_reached_starts(const PtSweep *self, const PtAgentTask *tasks, guint n_tasks)
{
    for (guint lane = 0; lane < n_tasks; lane++) {
        if (self->vectors[tasks[lane].start].lanes[lane] == UNREACHED)
            return FALSE;
    }
    return TRUE;
}

void pt_sweep_measure(PtSweep *self, const guint8 *weights, const PtAgentTask *tasks, guint n_tasks,
                      PtGuideCost *tables)
{
    const guint32 n_nodes = self->map->n_nodes;
    plant_goals(self, tasks, n_tasks);
    gboolean has_changed = TRUE;
    for (int i = 0; i < MOST_SWEEPS && has_changed; i++) {
        if (i >= USUAL_SWEEPS && has_reached_starts(self, tasks, n_tasks))
            break;
        const PtNode *order = self->orders[i / 2 % N_ORDERS];
        has_changed = i % 2 == 0 ? sweep(self, weights, order + n_nodes - 1, -1)
                                 : sweep(self, weights, order, 1);
    }
    /* A page at a time, which stays in the cache for all the lanes. */
    for (PtNode first = 0; first < n_nodes; first += PT_PAGE_OF_NODES) {
        const PtNode end = MIN(first + PT_PAGE_OF_NODES, n_nodes);
        for (guint lane = 0; lane < n_tasks; lane++) {
            PtGuideCost *table = tables + (gsize)lane * n_nodes;
            for (gsize node = first; node < end; node++) {
                const gint16 biased = self->vectors[node].lanes[lane];
                table[node] = biased == UNREACHED ? PT_UNGUIDED : (PtGuideCost)(biased + BIAS);
            }
        }
    }
}
