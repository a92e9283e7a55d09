/* A multi-FIFO priority queue, for entries that mostly arrive in order. Each entry joins the first
 * FIFO that it keeps sorted, and only the rest go into a heap. Dijkstra fills one FIFO for each
 * move cost, so on terrain a step stays fast as the frontier grows. Zeroed memory is an empty
 * queue. */
#pragma once

#include "core/search/heap.h"

#define PT_MOST_FIFOS 8

/* A ring; `first` and `end` only grow. */
typedef struct {
    PtHeapEntry *entries;
    gsize first, end;
    gsize capacity; /* a power of two, or 0 */
} PtFifo;

typedef struct {
    PtFifo fifos[PT_MOST_FIFOS];
    PtHeap rest;
    guint n_open, n_used;
    guint lowest; /* the FIFO that was peeked at; PT_MOST_FIFOS for the heap */
} PtMultiFifo;

/* Empties it. Without `in_order` it uses only the heap. */
void pt_multi_fifo_reset(PtMultiFifo *self, gboolean in_order);

void pt_multi_fifo_push(PtMultiFifo *self, PtHeapEntry entry);

/* The lowest entry, borrowed until the next change; or NULL. */
const PtHeapEntry *pt_multi_fifo_peek(PtMultiFifo *self);

/* Removes what pt_multi_fifo_peek() has just returned. */
PtHeapEntry pt_multi_fifo_pop(PtMultiFifo *self);

void pt_multi_fifo_clear(PtMultiFifo *self);
