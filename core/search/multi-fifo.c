#include "core/search/multi-fifo.h"

#define FIRST_CAPACITY 256

static PtHeapEntry *get_entry(const PtFifo *fifo, gsize index)
{
    return &fifo->entries[index & (fifo->capacity - 1)];
}

static void grow(PtFifo *fifo)
{
    PtFifo grown = {.capacity = MAX(FIRST_CAPACITY, 2 * fifo->capacity)};
    grown.entries = g_new(PtHeapEntry, grown.capacity);
    for (gsize i = fifo->first; i < fifo->end; i++)
        grown.entries[grown.end++] = *get_entry(fifo, i);
    g_free(fifo->entries);
    *fifo = grown;
}

void pt_multi_fifo_reset(PtMultiFifo *self, gboolean in_order)
{
    for (guint i = 0; i < PT_MOST_FIFOS; i++)
        self->fifos[i].first = self->fifos[i].end = 0;
    self->rest.length = 0;
    self->n_open = in_order ? PT_MOST_FIFOS : 0;
    self->n_used = 0;
}

void pt_multi_fifo_push(PtMultiFifo *self, PtHeapEntry entry)
{
    for (guint i = 0; i < self->n_open; i++) {
        PtFifo *fifo = &self->fifos[i];
        if (fifo->first < fifo->end && pt_heap_precedes(&entry, get_entry(fifo, fifo->end - 1)))
            continue;
        if (fifo->end - fifo->first == fifo->capacity)
            grow(fifo);
        *get_entry(fifo, fifo->end++) = entry;
        self->n_used = MAX(self->n_used, i + 1);
        return;
    }
    pt_heap_push(&self->rest, entry);
}

const PtHeapEntry *pt_multi_fifo_peek(PtMultiFifo *self)
{
    const PtHeapEntry *lowest = self->rest.length > 0 ? self->rest.entries : NULL;
    self->lowest = PT_MOST_FIFOS;
    for (guint i = 0; i < self->n_used; i++) {
        const PtFifo *fifo = &self->fifos[i];
        if (fifo->first < fifo->end &&
            (!lowest || pt_heap_precedes(get_entry(fifo, fifo->first), lowest))) {
            lowest = get_entry(fifo, fifo->first);
            self->lowest = i;
        }
    }
    return lowest;
}

PtHeapEntry pt_multi_fifo_pop(PtMultiFifo *self)
{
    if (self->lowest == PT_MOST_FIFOS)
        return pt_heap_pop(&self->rest);
    PtFifo *fifo = &self->fifos[self->lowest];
    return *get_entry(fifo, fifo->first++);
}

void pt_multi_fifo_clear(PtMultiFifo *self)
{
    for (guint i = 0; i < PT_MOST_FIFOS; i++)
        g_free(self->fifos[i].entries);
    pt_heap_clear(&self->rest);
    *self = (PtMultiFifo){0};
}
