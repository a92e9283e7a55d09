/* A priority queue for keys that never fall below the last one taken, and rise by a bounded amount.
 * Entries wait unsorted in a ring of buckets; only the lowest bucket is kept in order.
 * Zeroed memory is one that has not been reset yet. */
#pragma once

#include <glib.h>

#define PT_BUCKET_SHIFT 9 /* a bucket spans 2 to this power of keys */

/* Ordered by `rank`, whose upper half is the key, and then by `rest`. */
typedef struct {
    guint64 rank;
    guint64 rest;
} PtBucketEntry;

typedef struct {
    PtBucketEntry *near; /* the lowest bucket, with its lowest entry last */
    guint32 n_near;
    guint32 bucket; /* its number: a key without its low bits */

    PtBucketEntry *far; /* all others since the reset, from index 1 */
    guint32 *links;     /* by index in `far`: the previous in its bucket, or 0 */
    guint32 n_far, n_waiting, capacity;
    guint32 *heads;    /* by place in the ring: the latest in that bucket, or 0 */
    guint64 *occupied; /* a bit for each head */
    guint32 ring_mask;
} PtBucketQueue;

/* Empties it. No key will be below `first_key`, or `largest_rise` above the last one taken. */
void pt_bucket_queue_reset(PtBucketQueue *queue, guint32 first_key, guint32 largest_rise);

/* Makes room for this many pushes. */
void pt_bucket_queue_reserve(PtBucketQueue *queue, guint32 count);

void pt_bucket_queue_clear(PtBucketQueue *queue);

static inline void pt_bucket_queue_insert_near(PtBucketQueue *queue, PtBucketEntry entry)
{
    PtBucketEntry *hole = queue->near + queue->n_near++;
    for (; hole > queue->near && hole[-1].rank < entry.rank + (hole[-1].rest < entry.rest); hole--)
        hole[0] = hole[-1];
    *hole = entry;
}

static inline void pt_bucket_queue_push(PtBucketQueue *queue, PtBucketEntry entry)
{
    const guint32 bucket = (guint32)(entry.rank >> (32 + PT_BUCKET_SHIFT));
    if (bucket == queue->bucket) {
        pt_bucket_queue_insert_near(queue, entry);
        return;
    }
    const guint32 slot = bucket & queue->ring_mask;
    const guint32 index = ++queue->n_far;
    queue->far[index] = entry;
    queue->links[index] = queue->heads[slot];
    queue->heads[slot] = index;
    queue->occupied[slot / 64] |= G_GUINT64_CONSTANT(1) << (slot % 64);
    queue->n_waiting++;
}

/* The lowest entry, or NULL. Take it by lowering n_near. */
static inline const PtBucketEntry *pt_bucket_queue_peek(PtBucketQueue *queue)
{
    if (queue->n_near == 0) {
        if (queue->n_waiting == 0)
            return NULL;
        guint32 bucket = queue->bucket;
        guint64 word = queue->occupied[(bucket & queue->ring_mask) / 64] >> (bucket % 64);
        while (word == 0) {
            bucket = (bucket | 63) + 1;
            word = queue->occupied[(bucket & queue->ring_mask) / 64];
        }
        queue->bucket = bucket + __builtin_ctzll(word);
        const guint32 slot = queue->bucket & queue->ring_mask;
        queue->occupied[slot / 64] &= ~(G_GUINT64_CONSTANT(1) << (slot % 64));
        guint32 index = queue->heads[slot];
        queue->heads[slot] = 0;
        do {
            pt_bucket_queue_insert_near(queue, queue->far[index]);
            index = queue->links[index];
        } while (index != 0);
        queue->n_waiting -= queue->n_near;
    }
    return &queue->near[queue->n_near - 1];
}
