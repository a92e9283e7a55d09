#include "core/agents/distance-table.h"

#define FIRST_CAPACITY 64
#define BYTES_BETWEEN_ASKINGS ((gsize)32 * 1024 * 1024)

/* Never written. */
static guint16 unknown_page[PT_PAGE_OF_NODES];

static guint32 count_pages(const PtRoadmap *map)
{
    return map->n_nodes / PT_PAGE_OF_NODES + 1;
}

static void spend(PtDistanceTable *self, gsize bytes)
{
    PtTableBudget *budget = self->budget;
    self->bytes += bytes;
    if (!budget || (budget->bytes += bytes) < budget->asked_at + BYTES_BETWEEN_ASKINGS)
        return;
    budget->asked_at = budget->bytes;
    budget->is_spent |=
        budget->bytes > PT_CROWD_MEMORY || !pt_memory_has_room(0, 4 * BYTES_BETWEEN_ASKINGS);
}

static inline void settle(PtDistanceTable *self, PtNode node, guint32 distance)
{
    guint16 **page = &self->pages[node / PT_PAGE_OF_NODES];
    if (G_UNLIKELY(*page == unknown_page)) {
        *page = g_new0(guint16, PT_PAGE_OF_NODES);
        spend(self, sizeof unknown_page);
    }
    (*page)[node % PT_PAGE_OF_NODES] = (guint16)MIN(distance + 1, PT_FAR_ENTRY);
    if (G_LIKELY(distance + 1 < PT_FAR_ENTRY))
        return;
    if (!self->far) {
        self->far = g_new(PtDistance, self->map->n_nodes);
        spend(self, self->map->n_nodes * sizeof *self->far);
    }
    self->far[node] = distance;
}

static inline guint32 estimate(const PtDistanceTable *self, PtNode node)
{
    const PtLandmarks *landmarks = self->map->landmarks;
    return self->toward == PT_NO_NODE
               ? 0
               : pt_landmarks_estimate(&landmarks[node], &landmarks[self->toward]);
}

static inline void postpone(PtDistanceTable *self, PtNodeList *list, PtNode node)
{
    if (G_UNLIKELY(list->length == list->capacity)) {
        const guint32 more = MAX(list->capacity / 2, FIRST_CAPACITY);
        list->nodes = g_renew(PtNode, list->nodes, list->capacity += more);
        spend(self, more * sizeof node);
    }
    list->nodes[list->length++] = node;
}

/* Settles all that has the present f, from the first `length` nodes of the map's queue. */
static void spread(PtDistanceTable *self, guint32 length)
{
    const PtLinks in = self->map->in;
    guint16 *const *pages = self->pages;
    PtNode *queue = self->map->queue;
    const guint32 f = self->f;
    for (guint32 next = 0; next < length; next++) {
        const PtNode node = queue[next];
        const guint32 h = estimate(self, node);
        const PtNode *end = pt_links_get(&in, node + 1);
        for (const PtNode *link = pt_links_get(&in, node); link < end; link++) {
            const PtNode other = *link;
            if (pages[other / PT_PAGE_OF_NODES][other % PT_PAGE_OF_NODES])
                continue;
            const guint32 rise = 1 + estimate(self, other) - h;
            if (rise > 0) {
                postpone(self, &self->waiting[rise - 1], other);
            } else {
                settle(self, other, f - h + 1);
                queue[length++] = other;
            }
        }
    }
}

static gboolean is_whole(const PtDistanceTable *self)
{
    return self->waiting[0].length + self->waiting[1].length == 0;
}

static void raise_f(PtDistanceTable *self)
{
    const PtNodeList due = self->waiting[0];
    guint32 length = 0;
    self->f++;
    for (guint32 i = 0; i < due.length; i++) {
        if (*pt_distance_table_get_entry(self, due.nodes[i]))
            continue;
        settle(self, due.nodes[i], self->f - estimate(self, due.nodes[i]));
        self->map->queue[length++] = due.nodes[i];
    }
    self->waiting[0] = self->waiting[1];
    self->waiting[1] = (PtNodeList){due.nodes, 0, due.capacity};
    spread(self, length);
}

PtDistance pt_distance_table_resume(PtDistanceTable *self, PtNode node)
{
    while (!is_whole(self) && !*pt_distance_table_get_entry(self, node))
        raise_f(self);
    const guint16 entry = *pt_distance_table_get_entry(self, node);
    if (entry == 0)
        return PT_OUT_OF_REACH;
    return entry == PT_FAR_ENTRY ? self->far[node] : entry - 1U;
}

void pt_distance_table_finish(PtDistanceTable *self)
{
    while (!is_whole(self))
        raise_f(self);
}

static PtDistanceTable *new_table(PtRoadmap *map, PtTableBudget *budget)
{
    PtDistanceTable *self = pt_new(PtDistanceTable, g_new(guint16 *, count_pages(map)), NULL, map,
                                   budget, 0, pt_array_new(PtNode), PT_NO_NODE);
    for (guint32 i = 0; i < count_pages(map); i++)
        self->pages[i] = unknown_page;
    spend(self, count_pages(map) * sizeof *self->pages);
    return self;
}

PtDistanceTable *pt_distance_table_new(PtRoadmap *map, const PtPlace *goals, guint n_goals,
                                       PtNode toward, PtTableBudget *budget)
{
    PtDistanceTable *self = new_table(map, budget);
    guint32 length = 0;
    for (guint i = 0; i < n_goals; i++) {
        for (PtNode node = map->first_at[goals[i]] - 1;
             node != PT_NO_NODE && !pt_distance_table_is_goal(self, node);
             node = map->twins[node]) {
            settle(self, node, 0);
            map->queue[length++] = node;
        }
    }
    g_array_append_vals(self->goals, map->queue, length);
    /* Several goals would each begin at an f of their own. */
    if (length == 1 && map->landmarks) {
        self->toward = toward;
        self->f = estimate(self, map->queue[0]);
    }
    spread(self, length);
    return self;
}

PtDistanceTable *pt_distance_table_new_zero(PtRoadmap *map, PtTableBudget *budget)
{
    PtDistanceTable *self = new_table(map, budget);
    for (PtNode node = 0; node < map->n_nodes; node++) {
        settle(self, node, 0);
        g_array_append_val(self->goals, node);
    }
    return self;
}

void pt_distance_table_free(PtDistanceTable *self)
{
    for (guint32 i = 0; i < count_pages(self->map); i++) {
        if (self->pages[i] != unknown_page)
            g_free(self->pages[i]);
    }
    if (self->budget)
        self->budget->bytes -= self->bytes;
    g_free(self->waiting[0].nodes);
    g_free(self->waiting[1].nodes);
    g_array_unref(self->goals);
    g_free(self->pages);
    g_free(self->far);
    g_free(self);
}
