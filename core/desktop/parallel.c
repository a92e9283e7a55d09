#include "core/base/parallel.h"

typedef struct {
    PtParallelTask task;
    gpointer data;
    PtCancel *cancel;
    PtProgress *progress;
} Work;

static void run(gpointer number, gpointer data)
{
    const Work *work = data;
    if (!pt_is_cancelled(work->cancel))
        work->task(GPOINTER_TO_UINT(number) - 1, work->data);
    if (work->progress)
        g_atomic_int_inc(&work->progress->done);
}

void pt_run_in_parallel(guint count, PtParallelTask task, gpointer data, PtCancel *cancel,
                        PtProgress *progress)
{
    Work work = {task, data, cancel, progress};
    GThreadPool *pool = g_thread_pool_new(run, &work, (int)g_get_num_processors(), FALSE, NULL);
    for (guint i = 0; i < count; i++)
        g_thread_pool_push(pool, GUINT_TO_POINTER(i + 1), NULL);
    g_thread_pool_free(pool, FALSE, TRUE);
}
