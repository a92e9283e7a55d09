#include "ui/widgets/searcher.h"

#include "core/world/graph.h"

/* Up to this many states, a search takes a few milliseconds. */
#define MOST_STATES_AT_ONCE 20000

/* How long a search may go on once a newer one is waiting. */
#define GRACE_MS 120

typedef struct {
    PtSearcher *searcher; /* NULL once its result is not wanted */
    PtDocument *document;
    GCancellable *cancellable;
    PtStepCount count;
} Job;

struct PtSearcher {
    PtSearcherDone done;
    gpointer data;
    Job *running; /* its task owns it */
    PtDocument *waiting;
    guint grace_timer;
};

static PtRun *search(const PtDocument *document, const PtRunControl *control, GError **error)
{
    PtQuery query;
    return pt_document_get_query(document, &query, error)
               ? pt_run_new(document->world, &query, control, error)
               : NULL;
}

static void free_job(gpointer data)
{
    Job *job = data;
    pt_document_free(job->document);
    g_object_unref(job->cancellable);
    g_free(job);
}

static void work(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    Job *job = data;
    GError *error = NULL;
    PtRun *run =
        search(job->document,
               &(PtRunControl){.cancellable = cancellable, .steps_done = &job->count}, &error);
    if (run)
        g_task_return_pointer(task, run, (GDestroyNotify)pt_run_unref);
    else
        g_task_return_error(task, error);
}

static void start(PtSearcher *searcher, PtDocument *snapshot);

static void on_finished(GObject *source, GAsyncResult *result, gpointer data)
{
    const Job *job = data;
    PtSearcher *searcher = job->searcher;
    g_autoptr(GError) error = NULL;
    g_autoptr(PtRun) run = g_task_propagate_pointer(G_TASK(result), &error);
    if (!searcher)
        return;
    searcher->running = NULL;
    g_clear_handle_id(&searcher->grace_timer, g_source_remove);
    if (searcher->waiting)
        start(searcher, g_steal_pointer(&searcher->waiting));
    if (run || !searcher->running)
        searcher->done(run, error, searcher->data);
}

static void start(PtSearcher *searcher, PtDocument *snapshot)
{
    Job *job = g_new(Job, 1);
    *job = (Job){searcher, snapshot, g_cancellable_new(), {0}};
    searcher->running = job;
    g_autoptr(GTask) task = g_task_new(NULL, job->cancellable, on_finished, job);
    g_task_set_task_data(task, job, free_job);
    g_task_run_in_thread(task, work);
}

static void end_grace(gpointer data)
{
    PtSearcher *searcher = data;
    searcher->grace_timer = 0;
    g_cancellable_cancel(searcher->running->cancellable);
}

static gboolean is_small(const PtWorld *world)
{
    const PtGraph *graph = pt_world_as_graph(world);
    if (pt_world_count_places(world) + (graph ? 4 * graph->edges->len : 0) > MOST_STATES_AT_ONCE)
        return FALSE;
    g_autoptr(PtSpace) space = pt_space_new(world, "", NULL);
    return (guint64)space->n_places << space->n_keys <= MOST_STATES_AT_ONCE;
}

PtSearcher *pt_searcher_new(PtSearcherDone done, gpointer data)
{
    PtSearcher *searcher = g_new(PtSearcher, 1);
    *searcher = (PtSearcher){.done = done, .data = data};
    return searcher;
}

void pt_searcher_free(PtSearcher *searcher)
{
    pt_searcher_cancel(searcher);
    g_free(searcher);
}

void pt_searcher_request(PtSearcher *searcher, const PtDocument *document)
{
    if (is_small(document->world)) {
        pt_searcher_cancel(searcher);
        g_autoptr(GError) error = NULL;
        g_autoptr(PtRun) run = search(document, NULL, &error);
        searcher->done(run, error, searcher->data);
    } else if (searcher->running) {
        g_clear_pointer(&searcher->waiting, pt_document_free);
        searcher->waiting = pt_document_copy(document);
        if (searcher->grace_timer == 0)
            searcher->grace_timer = g_timeout_add_once(GRACE_MS, end_grace, searcher);
    } else {
        start(searcher, pt_document_copy(document));
    }
}

void pt_searcher_cancel(PtSearcher *searcher)
{
    g_clear_handle_id(&searcher->grace_timer, g_source_remove);
    g_clear_pointer(&searcher->waiting, pt_document_free);
    Job *job = g_steal_pointer(&searcher->running);
    if (job) {
        job->searcher = NULL;
        g_cancellable_cancel(job->cancellable);
    }
}

gboolean pt_searcher_is_busy(const PtSearcher *searcher)
{
    return searcher->running != NULL;
}

guint pt_searcher_count_steps(const PtSearcher *searcher)
{
    return searcher->running ? (guint)g_atomic_int_get(&searcher->running->count.steps) : 0;
}
