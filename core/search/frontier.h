/* The queue of a best-first search. Entries wait unsorted in a ring of buckets by priority, and a
 * bucket is sorted once, when its turn comes. Priorities may fall as well as rise, and the order is
 * exactly that of a heap. Zeroed memory is one that has not been reset yet. */
#pragma once

#include "core/search/heap.h"
#include "core/search/tree.h"

#define PT_N_BUCKETS 4096
#define PT_MOST_SHIFTS 24 /* of sorted entries, to make room for one more */

typedef struct {
    PtHeapEntry entry;
    guint32 next; /* in its bucket, or among the unused; 0 for none */
} PtFiledEntry;

typedef struct {
    PtHeapEntry *near; /* sorted, with the lowest last */
    guint32 n_near;
    PtHeapEntry ceiling; /* none that is near comes after it, and none that is filed before it */
    gint64 bucket;       /* the first of the ring: a priority without its low bits */
    guint shift;         /* how many those are */
    PtHeap rest;         /* those that would be slow to put anywhere else */

    PtFiledEntry *filed; /* from index 1 */
    guint32 n_filed, unused, capacity;
    guint32 heads[PT_N_BUCKETS];
    guint64 occupied[PT_N_BUCKETS / 64]; /* a bit for each head */
} PtFrontier;

/* Empties it. `typical_rise` is about how far above the lowest a new entry's priority may be. */
void pt_frontier_reset(PtFrontier *self, PtCost typical_rise);
void pt_frontier_clear(PtFrontier *self);

/* For the functions below. */
void pt_frontier_grow(PtFrontier *self);
void pt_frontier_push_far_in(PtFrontier *self, PtHeapEntry entry);
void pt_frontier_refill(PtFrontier *self, const PtSearchNode *nodes);

/* As pt_heap_precedes(), but for priorities that are finite. */
static inline gboolean pt_frontier_precedes(const PtHeapEntry *a, const PtHeapEntry *b)
{
    return a->priority < b->priority + (a->tie < b->tie + (a->arrival < b->arrival));
}

static inline void pt_frontier_file(PtFrontier *self, PtHeapEntry entry)
{
    const gint64 bucket = entry.priority >> self->shift;
    if (G_UNLIKELY((guint64)(bucket - self->bucket) >= PT_N_BUCKETS)) {
        pt_heap_push(&self->rest, entry);
        return;
    }
    const guint32 slot = (guint32)bucket % PT_N_BUCKETS;
    const guint32 index = self->unused;
    self->unused = self->filed[index].next;
    self->filed[index] = (PtFiledEntry){entry, self->heads[slot]};
    self->heads[slot] = index;
    self->occupied[slot / 64] |= G_GUINT64_CONSTANT(1) << (slot % 64);
    self->n_filed++;
}

static inline void pt_frontier_push(PtFrontier *self, PtHeapEntry entry)
{
    if (G_UNLIKELY(self->n_near + self->n_filed + 2 >= self->capacity))
        pt_frontier_grow(self);
    if (!pt_frontier_precedes(&entry, &self->ceiling)) {
        pt_frontier_file(self, entry);
        return;
    }
    PtHeapEntry *hole = self->near + self->n_near;
    if (G_UNLIKELY(self->n_near > PT_MOST_SHIFTS) &&
        pt_frontier_precedes(hole - PT_MOST_SHIFTS, &entry)) {
        pt_frontier_push_far_in(self, entry);
        return;
    }
    for (; hole > self->near && pt_frontier_precedes(hole - 1, &entry); hole--)
        hole[0] = hole[-1];
    *hole = entry;
    self->n_near++;
}

/* The state that is likely to be taken next but one; PT_NO_STATE if that is not known. */
static inline PtState pt_frontier_foresee(const PtFrontier *self)
{
    return self->n_near > 0 ? self->near[self->n_near - MIN(self->n_near, 2)].state : PT_NO_STATE;
}

/* Removes an entry that pt_frontier_peek() has just returned. */
static inline void pt_frontier_pop(PtFrontier *self, const PtHeapEntry *lowest)
{
    if (G_UNLIKELY(lowest == self->rest.entries))
        pt_heap_pop(&self->rest);
    else
        self->n_near--;
}

/* The lowest entry whose node is queued, borrowed until the next change; or NULL. The others below
 * it are dropped. */
static inline const PtHeapEntry *pt_frontier_peek(PtFrontier *self, const PtSearchNode *nodes)
{
    for (;;) {
        if (self->n_near == 0)
            pt_frontier_refill(self, nodes);
        if (self->n_near == 0)
            return NULL;
        const PtHeapEntry *lowest = self->near + self->n_near - 1;
        if (self->rest.length > 0 && pt_frontier_precedes(self->rest.entries, lowest))
            lowest = self->rest.entries;
        if (nodes[lowest->state].status == PT_NODE_QUEUED)
            return lowest;
        pt_frontier_pop(self, lowest);
    }
}
