#include "core/agents/replanner.h"

#include "core/agents/crowd.h"

/* After so many steps a search looks whether its goals are shut in, and again at each doubling. */
#define EASY_STEPS 256
#define STEPS_A_FLOODED_NODE 8
#define MOST_STEPS_AT_ONCE 1024 /* for which room is made */

/* Of a search and a g. It is higher for a later search, and then for a lower g. */
typedef guint64 Label;

typedef struct {
    PtNode node;
    guint32 g, f, distance;
} Entry;

typedef struct {
    Entry *entries;
    guint32 length, capacity;
} Entries;

/* The order is by f, then the larger g, then the earlier arrival. A child with its parent's f comes
 * before all else, so those of the lowest f are a stack, and the others need no order until then.
 */
struct PtReplanner {
    const PtRoadmap *map;
    Label *labels;      /* by node */
    PtNode *parents;    /* by node */
    guint8 *is_flooded; /* by node */
    PtNode *queue;
    guint32 most_links; /* of a node */
    guint32 search;
    Entries due, later;
    GArray *counts; /* guint32, for sorting */
};

PtReplanner *pt_replanner_new(const PtRoadmap *map)
{
    guint32 most_links = 0;
    for (PtNode node = 0; node < map->n_nodes; node++)
        most_links = MAX(most_links, pt_links_count(&map->out, node));
    return pt_new(PtReplanner, map, g_new0(Label, map->n_nodes), g_new(PtNode, map->n_nodes),
                  g_new0(guint8, map->n_nodes), g_new(PtNode, map->n_nodes), most_links,
                  .counts = g_array_new(FALSE, TRUE, sizeof(guint32)));
}

void pt_replanner_free(PtReplanner *self)
{
    g_free(self->labels);
    g_free(self->parents);
    g_free(self->is_flooded);
    g_free(self->queue);
    g_free(self->due.entries);
    g_free(self->later.entries);
    g_array_unref(self->counts);
    g_free(self);
}

static gboolean is_open(const PtReplanner *self, const PtErrand *errand, PtNode node)
{
    const guint16 holder = errand->holders ? errand->holders[self->map->sites[node]] : PT_NO_AGENT;
    return holder == PT_NO_AGENT || holder == errand->self || holder == errand->quarry;
}

static guint32 flood_into(PtReplanner *self, const PtErrand *errand, PtNode node, guint32 length)
{
    if (self->is_flooded[node] || !is_open(self, errand, node))
        return length;
    self->is_flooded[self->queue[length] = node] = TRUE;
    return length + 1;
}

/* Whether the goals lie apart from the start, in a region of at most `most_nodes`. A search would
 * cover all the rest of the map to find that out. */
static gboolean are_goals_shut_in(PtReplanner *self, const PtErrand *errand, guint32 most_nodes)
{
    const PtLinks *in = &self->map->in;
    guint32 length = 0;
    PT_EACH (const PtNode, goal, errand->distances->goals)
        length = flood_into(self, errand, *goal, length);
    guint32 next = 0;
    for (; next < MIN(length, most_nodes); next++) {
        for (guint32 i = in->starts[self->queue[next]]; i < in->starts[self->queue[next] + 1]; i++)
            length = flood_into(self, errand, in->nodes[i], length);
    }
    const gboolean is_apart =
        is_open(self, errand, errand->start) && !self->is_flooded[errand->start];
    for (guint32 i = 0; i < length; i++)
        self->is_flooded[self->queue[i]] = FALSE;
    return next == length && is_apart;
}

static Label get_label(const PtReplanner *self, guint32 g)
{
    return (Label)self->search << 32 | ~g;
}

static void trace_back(const PtReplanner *self, PtNode node, guint32 g, GArray *path)
{
    g_array_set_size(path, g + 1);
    for (guint i = path->len; i-- > 0; node = self->parents[node])
        g_array_index(path, PtNode, i) = node;
}

/* A search has at most one entry for each link. */
static void make_room(const PtReplanner *self, Entries *list, guint64 more)
{
    const guint32 most = self->map->out.starts[self->map->n_nodes] + 1;
    if (list->capacity >= MIN(list->length + more, most))
        return;
    list->capacity = (guint32)MIN(2 * (list->length + more), most);
    list->entries = g_renew(Entry, list->entries, list->capacity);
}

/* Fills the empty stack with the later entries of the lowest f, by a counting sort. */
static void raise_f(PtReplanner *self)
{
    Entry *later = self->later.entries;
    guint32 length = 0;
    Entry least = {.g = G_MAXUINT32, .f = G_MAXUINT32};
    guint32 most_g = 0;
    for (guint32 i = 0; i < self->later.length; i++) {
        later[length] = later[i];
        length += self->labels[later[i].node] == get_label(self, later[i].g);
    }
    for (guint32 i = 0; i < length; i++) {
        least = (Entry){.g = MIN(least.g, later[i].g), .f = MIN(least.f, later[i].f)};
        most_g = MAX(most_g, later[i].g);
    }
    self->later.length = 0;
    if (length == 0)
        return;
    make_room(self, &self->due, length);
    guint32 *ends =
        (guint32 *)g_array_set_size(g_array_set_size(self->counts, 0), most_g - least.g + 1)->data;
    for (guint32 i = 0; i < length; i++)
        ends[later[i].g - least.g] += later[i].f == least.f;
    for (guint32 i = 0; i < self->counts->len; i++)
        ends[i] = self->due.length += ends[i];
    for (guint32 i = 0; i < length; i++) {
        if (later[i].f == least.f)
            self->due.entries[--ends[later[i].g - least.g]] = later[i];
        else
            later[self->later.length++] = later[i];
    }
}

/* Expands the stack until it is empty, or has a goal on top, or for `most_steps`. Returns how many
 * steps it took. */
static guint32 expand_due(PtReplanner *self, const PtErrand *errand, guint32 most_steps)
{
    make_room(self, &self->due, (guint64)most_steps * self->most_links);
    make_room(self, &self->later, (guint64)most_steps * self->most_links + 1);
    const PtLinks out = self->map->out;
    const guint32 h_mask = self->map->keyed ? 0 : G_MAXUINT32;
    const guint32 most_moves = MIN(errand->most_moves, PT_OUT_OF_REACH);
    PtDistanceTable *distances = errand->distances;
    Label *labels = self->labels;
    Entry *const bottom = self->due.entries;
    Entry *top = bottom + self->due.length;
    Entry *later = self->later.entries + self->later.length;
    guint32 step = 0;
    for (; top > bottom && step < most_steps && top[-1].distance > 0; step++) {
        const Entry entry = *--top;
        const guint32 g = entry.g + 1;
        const Label label = get_label(self, g);
        Entry *first = top;
        const PtNode *end = pt_links_get(&out, entry.node + 1);
        for (const PtNode *link = pt_links_get(&out, entry.node); link < end; link++) {
            const PtNode other = *link;
            if (labels[other] >= label)
                continue;
            const PtDistance distance = pt_distance_table_get(distances, other);
            if (g + distance > most_moves || !is_open(self, errand, other))
                continue;
            labels[other] = label;
            self->parents[other] = entry.node;
            const Entry child = {other, g, g + (distance & h_mask), distance};
            *(child.f == entry.f ? top++ : later++) = child;
        }
        for (Entry *last = top; first + 1 < last; first++) {
            const Entry earlier = *first;
            *first = *--last;
            *last = earlier;
        }
    }
    self->due.length = (guint32)(top - bottom);
    self->later.length = (guint32)(later - self->later.entries);
    return step;
}

gboolean pt_replanner_search(PtReplanner *self, const PtErrand *errand, GArray *path)
{
    const PtRoadmap *map = self->map;
    const guint32 distance = pt_distance_table_get(errand->distances, errand->start);
    if (errand->holders && are_goals_shut_in(self, errand, 0))
        return FALSE;
    self->search++;
    self->labels[errand->start] = get_label(self, 0);
    self->parents[errand->start] = PT_NO_NODE;
    self->later.length = self->due.length = 0;
    make_room(self, &self->due, 1);
    self->due.length = 1;
    self->due.entries[0] = (Entry){errand->start, 0, map->keyed ? 0 : distance, distance};
    for (guint32 steps = 0, doubt = EASY_STEPS; self->due.length > 0;) {
        const Entry *top = &self->due.entries[self->due.length - 1];
        if (top->distance == 0) {
            trace_back(self, top->node, top->g, path);
            return TRUE;
        }
        if (steps == doubt && errand->holders &&
            are_goals_shut_in(self, errand, steps / STEPS_A_FLOODED_NODE))
            return FALSE;
        doubt *= steps == doubt ? 2 : 1;
        steps += expand_due(self, errand, MIN(doubt - steps, MOST_STEPS_AT_ONCE));
        if (self->due.length == 0)
            raise_f(self);
    }
    return FALSE;
}
