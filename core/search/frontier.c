#include "core/search/frontier.h"

#define FIRST_CAPACITY 256
#define BUCKETS_A_RISE 256
#define MOST_TO_INSERT 12 /* more are sorted by merging */

void pt_frontier_reset(PtFrontier *self, PtCost typical_rise)
{
    for (guint i = 0; i < G_N_ELEMENTS(self->occupied); i++) {
        for (; self->occupied[i] != 0; self->occupied[i] &= self->occupied[i] - 1)
            self->heads[64 * i + __builtin_ctzll(self->occupied[i])] = 0;
    }
    self->n_near = self->n_filed = self->unused = self->capacity = 0;
    self->rest.length = 0;
    self->shift = 63 - __builtin_clzll((guint64)MAX(typical_rise / BUCKETS_A_RISE, 1));
    self->ceiling = (PtHeapEntry){G_MININT64 / 2};
    self->bucket = self->ceiling.priority >> self->shift;
}

void pt_frontier_clear(PtFrontier *self)
{
    g_free(self->near);
    g_free(self->filed);
    pt_heap_clear(&self->rest);
}

/* Merging needs half as much again as is near. */
void pt_frontier_grow(PtFrontier *self)
{
    const guint32 first = MAX(self->capacity, 1);
    self->capacity = MAX(FIRST_CAPACITY, 2 * self->capacity);
    self->near = g_renew(PtHeapEntry, self->near, self->capacity + self->capacity / 2);
    self->filed = g_renew(PtFiledEntry, self->filed, self->capacity);
    for (guint32 i = self->capacity; i-- > first;) {
        self->filed[i].next = self->unused;
        self->unused = i;
    }
}

/* After priorities have fallen, much that is near may belong in later buckets. */
void pt_frontier_push_far_in(PtFrontier *self, PtHeapEntry entry)
{
    const gint64 lowest = self->near[self->n_near - 1].priority >> self->shift;
    guint32 count = 0;
    while (self->near[count].priority >> self->shift > lowest)
        count++;
    if (count == 0) {
        pt_heap_push(&self->rest, entry);
        return;
    }
    self->bucket = lowest;
    for (guint32 i = count; i-- > 0;)
        pt_frontier_file(self, self->near[i]);
    self->n_near -= count;
    memmove(self->near, self->near + count, self->n_near * sizeof entry);
    self->ceiling = self->near[0];
    if (pt_frontier_precedes(&entry, &self->ceiling))
        pt_heap_push(&self->rest, entry);
    else
        pt_frontier_file(self, entry);
}

static inline void insertion_sort(PtHeapEntry *entries, gsize length)
{
    for (gsize i = 1; i < length; i++) {
        const PtHeapEntry entry = entries[i];
        gsize hole = i;
        for (; hole > 0 && pt_frontier_precedes(&entries[hole - 1], &entry); hole--)
            entries[hole] = entries[hole - 1];
        entries[hole] = entry;
    }
}

static void merge_sort(PtHeapEntry *entries, PtHeapEntry *scratch, gsize length)
{
    if (length <= MOST_TO_INSERT) {
        insertion_sort(entries, length);
        return;
    }
    const gsize half = length / 2;
    merge_sort(entries, scratch, half);
    merge_sort(entries + half, scratch, length - half);
    if (pt_frontier_precedes(&entries[half], &entries[half - 1]))
        return;
    memcpy(scratch, entries, half * sizeof *entries);
    const PtHeapEntry *early = scratch;
    const PtHeapEntry *late = entries + half;
    PtHeapEntry *out = entries;
    while (early < scratch + half && late < entries + length) {
        const gboolean takes_late = pt_frontier_precedes(early, late);
        *out++ = *(takes_late ? late : early);
        late += takes_late;
        early += !takes_late;
    }
    memcpy(out, early, (scratch + half - early) * sizeof *entries);
}

/* Some bucket must have an entry. */
static inline void open_bucket(PtFrontier *self, const PtSearchNode *nodes)
{
    gint64 bucket = self->bucket;
    guint64 word = self->occupied[(guint32)bucket % PT_N_BUCKETS / 64] >> ((guint32)bucket % 64);
    while (word == 0) {
        bucket = (bucket | 63) + 1;
        word = self->occupied[(guint32)bucket % PT_N_BUCKETS / 64];
    }
    self->bucket = bucket += __builtin_ctzll(word);
    const guint32 slot = (guint32)bucket % PT_N_BUCKETS;
    self->occupied[slot / 64] &= ~(G_GUINT64_CONSTANT(1) << (slot % 64));
    PtHeapEntry *top = self->near;
    PtFiledEntry *filed = NULL;
    guint32 count = 0;
    for (guint32 index = self->heads[slot]; index != 0 || !filed; index = filed->next, count++) {
        filed = &self->filed[index];
        *top = filed->entry;
        /* It is a lap ahead if it was filed before the ring went back. */
        if (G_UNLIKELY(top->priority >> self->shift != bucket))
            pt_heap_push(&self->rest, *top);
        else
            top += nodes[top->state].status == PT_NODE_QUEUED;
    }
    filed->next = self->unused;
    self->unused = self->heads[slot];
    self->heads[slot] = 0;
    self->n_filed -= count;
    self->n_near = (guint32)(top - self->near);
}

void pt_frontier_refill(PtFrontier *self, const PtSearchNode *nodes)
{
    while (self->n_near == 0 && self->n_filed > 0)
        open_bucket(self, nodes);
    if (self->n_near > MOST_TO_INSERT) {
        merge_sort(self->near, self->near + self->n_near, self->n_near);
    } else if (self->n_near > 0) {
        insertion_sort(self->near, self->n_near);
    } else if (self->rest.length > 0) {
        self->near[self->n_near++] = pt_heap_pop(&self->rest);
        self->bucket = self->near[0].priority >> self->shift;
    } else {
        return;
    }
    self->ceiling = self->near[0];
}
