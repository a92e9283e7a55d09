#include "core/search/grid/bucket-queue.h"

void pt_bucket_queue_reset(PtBucketQueue *queue, guint32 first_key, guint32 largest_rise)
{
    const guint32 n_slots = 1U << g_bit_storage((largest_rise >> PT_BUCKET_SHIFT) + 64);
    if (n_slots != queue->ring_mask + 1) {
        g_free(queue->heads);
        g_free(queue->occupied);
        queue->heads = g_new0(guint32, n_slots);
        queue->occupied = g_new0(guint64, n_slots / 64 + 1);
        queue->ring_mask = n_slots - 1;
    }
    for (guint32 i = 0; i < n_slots / 64; i++) {
        for (; queue->occupied[i] != 0; queue->occupied[i] &= queue->occupied[i] - 1)
            queue->heads[64 * i + __builtin_ctzll(queue->occupied[i])] = 0;
    }
    queue->n_near = queue->n_far = queue->n_waiting = 0;
    queue->bucket = first_key >> PT_BUCKET_SHIFT;
}

void pt_bucket_queue_reserve(PtBucketQueue *queue, guint32 count)
{
    const guint32 needed = queue->n_far + queue->n_near + count + 1;
    if (needed <= queue->capacity)
        return;
    queue->capacity = 2 * needed;
    queue->near = g_renew(PtBucketEntry, queue->near, queue->capacity);
    queue->far = g_renew(PtBucketEntry, queue->far, queue->capacity);
    queue->links = g_renew(guint32, queue->links, queue->capacity);
}

void pt_bucket_queue_clear(PtBucketQueue *queue)
{
    g_free(queue->near);
    g_free(queue->far);
    g_free(queue->links);
    g_free(queue->heads);
    g_free(queue->occupied);
}
