#include "ui/scene/pixels.h"

/* Many small bands, taken as they come, so that a helper that starts late holds nothing up. */
#define ROWS_PER_BAND 48
#define MOST_HELPERS 3

typedef struct {
    PtDrawBand draw;
    gconstpointer data;
    int n_rows;
    int next_row;
    int rows_left; /* under the lock */
    GMutex lock;
    GCond finished;
} Work;

static void take_bands(Work *work)
{
    for (int row; (row = g_atomic_int_add(&work->next_row, ROWS_PER_BAND)) < work->n_rows;) {
        const int end = MIN(row + ROWS_PER_BAND, work->n_rows);
        work->draw(work->data, row, end);
        g_mutex_lock(&work->lock);
        work->rows_left -= end - row;
        g_cond_signal(&work->finished);
        g_mutex_unlock(&work->lock);
    }
}

static void clear_work(gpointer data)
{
    Work *work = data;
    g_mutex_clear(&work->lock);
    g_cond_clear(&work->finished);
}

static void help(gpointer work, gpointer unused)
{
    take_bands(work);
    g_atomic_rc_box_release_full(work, clear_work);
}

void pt_draw_in_bands(PtDrawBand draw, gconstpointer data, int n_rows)
{
    Work *work = g_atomic_rc_box_new(Work);
    *work = (Work){draw, data, n_rows, 0, n_rows};
    g_mutex_init(&work->lock);
    g_cond_init(&work->finished);

    /* GLib keeps idle threads between pools, so making one costs little. */
    GThreadPool *pool = g_thread_pool_new(help, NULL, MOST_HELPERS, FALSE, NULL);
    for (guint i = 1; i < MIN(g_get_num_processors(), MOST_HELPERS + 1); i++)
        g_thread_pool_push(pool, g_atomic_rc_box_acquire(work), NULL);
    g_thread_pool_free(pool, FALSE, FALSE);

    take_bands(work);
    g_mutex_lock(&work->lock);
    while (work->rows_left > 0)
        g_cond_wait(&work->finished, &work->lock);
    g_mutex_unlock(&work->lock);
    g_atomic_rc_box_release_full(work, clear_work);
}
