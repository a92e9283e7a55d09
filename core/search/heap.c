#include "core/search/heap.h"

int pt_heap_compare(const void *a, const void *b)
{
    return pt_heap_precedes(b, a) - pt_heap_precedes(a, b);
}

static void sift_up(PtHeap *heap, gsize hole, PtHeapEntry entry)
{
    while (hole > 0 && pt_heap_precedes(&entry, &heap->entries[(hole - 1) / 2])) {
        heap->entries[hole] = heap->entries[(hole - 1) / 2];
        hole = (hole - 1) / 2;
    }
    heap->entries[hole] = entry;
}

void pt_heap_push(PtHeap *heap, PtHeapEntry entry)
{
    if (heap->length == heap->capacity) {
        heap->capacity = MAX(256, heap->capacity * 2);
        heap->entries = g_renew(PtHeapEntry, heap->entries, heap->capacity);
    }
    sift_up(heap, heap->length++, entry);
}

PtHeapEntry pt_heap_pop(PtHeap *heap)
{
    PtHeapEntry *entries = heap->entries;
    const PtHeapEntry lowest = entries[0];
    const gsize length = --heap->length;
    /* The last entry nearly always belongs at the bottom, so sink the hole first. */
    gsize hole = 0;
    for (gsize child = 1; child < length; child = 2 * hole + 1) {
        child += pt_heap_precedes(&entries[child + 1], &entries[child]) & (child + 1 < length);
        entries[hole] = entries[child];
        hole = child;
    }
    sift_up(heap, hole, entries[length]);
    return lowest;
}

void pt_heap_clear(PtHeap *heap)
{
    g_free(heap->entries);
    *heap = (PtHeap){0};
}
