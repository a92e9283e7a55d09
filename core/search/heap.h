/* A priority queue of states. Zeroed memory is a valid, empty value. */
#pragma once

#include "core/world/types.h"

/* Ordered by its first three fields, lowest first. */
typedef struct {
    PtCost priority;
    gint64 tie;
    guint32 arrival;
    PtState state;
} PtHeapEntry;

typedef struct {
    PtHeapEntry *entries; /* the first is the lowest */
    gsize length;
    gsize capacity;
} PtHeap;

static inline gboolean pt_heap_precedes(const PtHeapEntry *a, const PtHeapEntry *b)
{
    /* Without branches: which is lower cannot be predicted. */
    return (a->priority < b->priority) |
           ((a->priority == b->priority) &
            ((a->tie < b->tie) | ((a->tie == b->tie) & (a->arrival < b->arrival))));
}

void pt_heap_push(PtHeap *heap, PtHeapEntry entry);

/* For sorting: negative if `a` comes first. Both are PtHeapEntry. */
int pt_heap_compare(const void *a, const void *b);

/* The heap must not be empty. */
PtHeapEntry pt_heap_pop(PtHeap *heap);

void pt_heap_clear(PtHeap *heap);
