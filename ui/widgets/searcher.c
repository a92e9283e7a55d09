#include "ui/widgets/searcher.h"

#include "core/world/graph.h"

/* Up to this many states, searching takes a few milliseconds. */
#define MOST_STATES_AT_ONCE 20000
#define MOST_CELLS_IN_SIGHT_AT_ONCE 1000

/* How long a search may go on once a newer one is waiting. */
#define GRACE_MS 120

typedef struct {
    PtSearcher *searcher; /* NULL once its result is not wanted */
    PtDocument *document;
    PtLineup lineup;
    PtComparison *earlier;
    GCancellable *cancellable;
    PtStepCount count;
} Job;

struct PtSearcher {
    PtSearcherDone done;
    gpointer data;
    Job *running; /* its task owns it */
    Job *waiting;
    guint grace_timer;
};

static PtComparison *search(Job *job)
{
    PtQuery query;
    if (!pt_document_get_query(job->document, &query, NULL))
        return NULL;
    return pt_comparison_new(
        job->document->world, &query, job->lineup.options, job->lineup.length,
        job->lineup.length > 1, job->earlier,
        &(PtRunControl){.cancellable = job->cancellable, .steps_done = &job->count});
}

static void free_job(gpointer data)
{
    Job *job = data;
    pt_document_free(job->document);
    g_clear_pointer(&job->earlier, pt_comparison_unref);
    g_object_unref(job->cancellable);
    g_free(job);
}

static void work(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    PtComparison *results = search(data);
    g_task_return_pointer(task, results, results ? (GDestroyNotify)pt_comparison_unref : NULL);
}

static void start(PtSearcher *searcher, Job *job);

static void on_finished(GObject *source, GAsyncResult *result, gpointer data)
{
    const Job *job = data;
    PtSearcher *searcher = job->searcher;
    g_autoptr(PtComparison) results = g_task_propagate_pointer(G_TASK(result), NULL);
    if (!searcher)
        return;
    searcher->running = NULL;
    g_clear_handle_id(&searcher->grace_timer, g_source_remove);
    if (searcher->waiting)
        start(searcher, g_steal_pointer(&searcher->waiting));
    if (results || !searcher->running)
        searcher->done(results, searcher->data);
}

static void start(PtSearcher *searcher, Job *job)
{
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

static gboolean is_small(const Job *job)
{
    const PtWorld *world = job->document->world;
    const PtGraph *graph = pt_world_as_graph(world);
    const guint most = MOST_STATES_AT_ONCE / job->lineup.length;
    if (pt_world_count_places(world) + (graph ? 4 * graph->edges->len : 0) > most)
        return FALSE;
    for (guint i = 0; i < job->lineup.length; i++) {
        const PtSearchOptions options = pt_search_options_normalise(&job->lineup.options[i]);
        if (options.tree_search || options.algorithm->bound != PT_BOUND_NONE ||
            (options.algorithm->link == PT_LINK_SIGHT &&
             pt_world_count_places(world) > MOST_CELLS_IN_SIGHT_AT_ONCE))
            return FALSE;
    }
    g_autoptr(PtSpace) space = pt_space_new(world, "", NULL);
    return (guint64)space->n_places << space->n_keys <= most;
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

void pt_searcher_request(PtSearcher *searcher, const PtDocument *document, gboolean compares,
                         const PtComparison *earlier)
{
    Job *job = g_new(Job, 1);
    *job = (Job){searcher, pt_document_copy(document),
                 compares ? document->lineup : (PtLineup){{document->options}, 1},
                 earlier ? pt_comparison_ref(earlier) : NULL, g_cancellable_new()};
    if (is_small(job)) {
        pt_searcher_cancel(searcher);
        g_autoptr(PtComparison) results = search(job);
        free_job(job);
        searcher->done(results, searcher->data);
    } else if (searcher->running) {
        g_clear_pointer(&searcher->waiting, free_job);
        searcher->waiting = job;
        if (searcher->grace_timer == 0)
            searcher->grace_timer = g_timeout_add_once(GRACE_MS, end_grace, searcher);
    } else {
        start(searcher, job);
    }
}

void pt_searcher_cancel(PtSearcher *searcher)
{
    g_clear_handle_id(&searcher->grace_timer, g_source_remove);
    g_clear_pointer(&searcher->waiting, free_job);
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
