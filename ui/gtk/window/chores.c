#include "ui/gtk/window/chores.h"

typedef struct {
    PtChores *chores;
    const PtChore *chore;
    gpointer data;
    GCancellable *cancellable; /* NULL until it starts */
} Job;

static void free_job(Job *job)
{
    job->chore->free(job->data);
    g_clear_object(&job->cancellable);
    g_free(job);
}

static void work(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    const Job *job = data;
    job->chore->work(job->data, cancellable);
    g_task_return_boolean(task, TRUE);
}

static void start_next(PtChores *chores);

static void on_done(GObject *owner, GAsyncResult *result, gpointer data)
{
    Job *job = data;
    if (!g_cancellable_is_cancelled(job->cancellable)) {
        g_queue_pop_head(&job->chores->jobs);
        job->chore->done(job->data);
        start_next(job->chores);
    }
    free_job(job);
}

static void start_next(PtChores *chores)
{
    Job *job = g_queue_peek_head(&chores->jobs);
    if (job && !job->cancellable) {
        job->cancellable = g_cancellable_new();
        g_autoptr(GTask) task = g_task_new(chores->owner, job->cancellable, on_done, job);
        g_task_set_task_data(task, job, NULL);
        g_task_run_in_thread(task, work);
    }
    chores->changed(chores->owner);
}

static void cancel(PtChores *chores, gboolean replacing_too)
{
    for (guint i = chores->jobs.length; i-- > 0;) {
        Job *job = g_queue_peek_nth(&chores->jobs, i);
        if (job->chore->kind == PT_CHORE_SAVES ||
            (job->chore->kind == PT_CHORE_REPLACES && !replacing_too))
            continue;
        g_queue_pop_nth(&chores->jobs, i);
        if (job->cancellable)
            g_cancellable_cancel(job->cancellable);
        else
            free_job(job);
    }
}

void pt_chores_start(PtChores *chores, const PtChore *chore, gpointer data)
{
    cancel(chores, chore->kind == PT_CHORE_REPLACES);
    Job *job = g_new(Job, 1);
    *job = (Job){chores, chore, data, NULL};
    g_queue_push_tail(&chores->jobs, job);
    start_next(chores);
}

void pt_chores_cancel(PtChores *chores)
{
    cancel(chores, TRUE);
    start_next(chores);
}

const PtChore *pt_chores_get_current(const PtChores *chores)
{
    return chores->jobs.head ? ((const Job *)chores->jobs.head->data)->chore : NULL;
}
