#include "core/search/lanes.h"

#define FIRST_CAPACITY 256

static PtHeapEntry *get_entry(const PtLane *lane, gsize index)
{
    return &lane->entries[index & (lane->capacity - 1)];
}

static void grow(PtLane *lane)
{
    PtLane grown = {.capacity = MAX(FIRST_CAPACITY, 2 * lane->capacity)};
    grown.entries = g_new(PtHeapEntry, grown.capacity);
    for (gsize i = lane->first; i < lane->end; i++)
        grown.entries[grown.end++] = *get_entry(lane, i);
    g_free(lane->entries);
    *lane = grown;
}

void pt_lanes_reset(PtLanes *self, gboolean in_order)
{
    for (guint i = 0; i < PT_MOST_LANES; i++)
        self->lanes[i].first = self->lanes[i].end = 0;
    self->rest.length = 0;
    self->n_open = in_order ? PT_MOST_LANES : 0;
    self->n_used = 0;
}

void pt_lanes_push(PtLanes *self, PtHeapEntry entry)
{
    for (guint i = 0; i < self->n_open; i++) {
        PtLane *lane = &self->lanes[i];
        if (lane->first < lane->end && pt_heap_precedes(&entry, get_entry(lane, lane->end - 1)))
            continue;
        if (lane->end - lane->first == lane->capacity)
            grow(lane);
        *get_entry(lane, lane->end++) = entry;
        self->n_used = MAX(self->n_used, i + 1);
        return;
    }
    pt_heap_push(&self->rest, entry);
}

const PtHeapEntry *pt_lanes_peek(PtLanes *self)
{
    const PtHeapEntry *lowest = self->rest.length > 0 ? self->rest.entries : NULL;
    self->lowest = PT_MOST_LANES;
    for (guint i = 0; i < self->n_used; i++) {
        const PtLane *lane = &self->lanes[i];
        if (lane->first < lane->end &&
            (!lowest || pt_heap_precedes(get_entry(lane, lane->first), lowest))) {
            lowest = get_entry(lane, lane->first);
            self->lowest = i;
        }
    }
    return lowest;
}

PtHeapEntry pt_lanes_pop(PtLanes *self)
{
    if (self->lowest == PT_MOST_LANES)
        return pt_heap_pop(&self->rest);
    PtLane *lane = &self->lanes[self->lowest];
    return *get_entry(lane, lane->first++);
}

void pt_lanes_clear(PtLanes *self)
{
    for (guint i = 0; i < PT_MOST_LANES; i++)
        g_free(self->lanes[i].entries);
    pt_heap_clear(&self->rest);
    *self = (PtLanes){0};
}
