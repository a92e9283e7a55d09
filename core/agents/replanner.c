#include "core/agents/replanner.h"

#include "core/agents/crowd.h"

/* A search that takes more steps than this, beyond its distance, is probably hopeless. */
#define EASY_STEPS 48

typedef struct {
    guint32 search; /* for which the rest holds */
    guint32 g;
    PtNode parent;
} Label;

struct PtReplanner {
    const PtRoadmap *map;
    Label *labels;   /* by node */
    guint32 *floods; /* by node: 2 * search, plus 1 from the goals */
    PtNode *queues[2];
    guint32 search;
    PtHeap heap;
};

PtReplanner *pt_replanner_new(const PtRoadmap *map)
{
    return pt_new(PtReplanner, map, g_new0(Label, map->n_nodes), g_new0(guint32, map->n_nodes),
                  {g_new(PtNode, map->n_nodes), g_new(PtNode, map->n_nodes)});
}

void pt_replanner_free(PtReplanner *self)
{
    g_free(self->labels);
    g_free(self->floods);
    g_free(self->queues[0]);
    g_free(self->queues[1]);
    pt_heap_clear(&self->heap);
    g_free(self);
}

static gboolean is_open(const PtReplanner *self, const PtErrand *errand, PtNode node)
{
    const guint16 holder = errand->holders ? errand->holders[self->map->sites[node]] : PT_NO_AGENT;
    return holder == PT_NO_AGENT || holder == errand->self || holder == errand->quarry;
}

/* Floods from both ends in turn, so that the time depends on the smaller of the two regions. */
static gboolean are_joined(PtReplanner *self, const PtErrand *errand)
{
    const PtRoadmap *map = self->map;
    const PtLinks *links[] = {&map->out, &map->in};
    const guint32 marks[] = {2 * self->search, 2 * self->search + 1};
    guint32 lengths[] = {1, 0};
    self->queues[0][0] = errand->start;
    self->floods[errand->start] = marks[0];
    for (guint i = 0; i < errand->n_goals; i++) {
        for (PtNode node = map->first_at[errand->goals[i]] - 1; node != PT_NO_NODE;
             node = map->twins[node]) {
            if (is_open(self, errand, node) && self->floods[node] < marks[0]) {
                self->floods[node] = marks[1];
                self->queues[1][lengths[1]++] = node;
            }
        }
    }
    for (guint32 next = 0; next < MIN(lengths[0], lengths[1]); next++) {
        for (int side = 0; side < 2; side++) {
            const PtNode node = self->queues[side][next];
            const PtNode *end = pt_links_get(links[side], node + 1);
            for (const PtNode *other = pt_links_get(links[side], node); other < end; other++) {
                if (self->floods[*other] == marks[!side])
                    return TRUE;
                if (self->floods[*other] == marks[side] || !is_open(self, errand, *other))
                    continue;
                self->floods[*other] = marks[side];
                self->queues[side][lengths[side]++] = *other;
            }
        }
    }
    return FALSE;
}

static void trace_back(const PtReplanner *self, PtNode node, GArray *path)
{
    g_array_set_size(path, self->labels[node].g + 1);
    for (guint i = path->len; i-- > 0; node = self->labels[node].parent)
        g_array_index(path, PtNode, i) = node;
}

gboolean pt_replanner_search(PtReplanner *self, const PtErrand *errand, GArray *path)
{
    const PtRoadmap *map = self->map;
    const PtDistance *distances = errand->distances;
    const guint32 doubt =
        errand->holders ? 2U * distances[errand->start] + EASY_STEPS : G_MAXUINT32;
    guint32 arrival = 0;
    if (errand->n_goals == 1 && map->first_at[*errand->goals] &&
        !is_open(self, errand, map->first_at[*errand->goals] - 1))
        return FALSE;
    self->labels[errand->start] = (Label){++self->search, 0, PT_NO_NODE};
    self->heap.length = 0;
    pt_heap_push(&self->heap, (PtHeapEntry){.state = errand->start});
    for (guint32 step = 0; self->heap.length > 0; step++) {
        const PtHeapEntry entry = pt_heap_pop(&self->heap);
        const PtNode node = entry.state;
        if (distances[node] == 0) {
            trace_back(self, node, path);
            return TRUE;
        }
        if (step == doubt && errand->most_moves == G_MAXUINT32 && !are_joined(self, errand))
            return FALSE;
        const guint32 g = self->labels[node].g + 1;
        for (guint32 i = map->out.starts[node]; - entry.tie < g && i < map->out.starts[node + 1];
             i++) {
            const PtNode other = map->out.nodes[i];
            Label *label = &self->labels[other];
            if ((label->search == self->search && label->g <= g) ||
                distances[other] == PT_OUT_OF_REACH || g + distances[other] > errand->most_moves ||
                !is_open(self, errand, other))
                continue;
            *label = (Label){self->search, g, node};
            pt_heap_push(&self->heap, (PtHeapEntry){g + (map->keyed ? 0 : distances[other]),
                                                    -(gint64)g, ++arrival, other});
        }
    }
    return FALSE;
}
