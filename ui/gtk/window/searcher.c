#include "ui/gtk/window/searcher.h"

#include "core/teach/verify.h"
#include "core/world/graph/graph.h"
#include "core/world/platformer/level.h"
#include "core/world/reach.h"

/* Up to this many states, searching takes a few milliseconds. */
#define MOST_STATES_AT_ONCE 20000
#define MOST_CELLS_IN_SIGHT_AT_ONCE 1000
#define MOST_AGENTS_AT_ONCE 150

/* A crowd on such a world gets this long, before it starts again on a worker. */
#define TRIAL_SECONDS_AT_ONCE 0.012

/* How long a search may go on once a newer one is waiting. */
#define GRACE_MS 120

typedef struct {
    PtSearcher *searcher; /* NULL once its result is not wanted */
    PtDocument *document;
    GCancellable *cancellable;
    PtStepCount count;
    PtLineup lineup; /* empty for a trial */
    PtComparison *earlier, *results;
    GArray *picks;
    PtLog *log;
    gboolean strict, compares;
    PtPlan *plan;
    PtTrial *earlier_trial, *trial;
} Job;

struct PtSearcher {
    PtSearcherDone done;
    PtSearcherTried tried;
    gpointer data;
    Job *running; /* its task owns it */
    Job *waiting;
    guint grace_timer;
};

static PtComparison *play_log(Job *job, const PtQuery *query, const PtRunControl *control)
{
    const PtWorld *world = job->document->world;
    g_autoptr(PtComparison) host =
        job->compares ? pt_comparison_new(world, query, &query->options, 1, TRUE, NULL, control)
                      : NULL;
    PtContender guest = {pt_search_options_as_played(&query->options), .seconds = NAN};
    guest.run =
        pt_run_new_played(world, query, job->log, job->strict, job->cancellable, &guest.refusal);
    return pt_comparison_new_with_guest(host, guest);
}

static PtComparison *search(Job *job)
{
    PtQuery query;
    if (!pt_document_get_query(job->document, &query, NULL))
        return NULL;
    query.picks = job->picks;
    const PtRunControl control = {.cancellable = job->cancellable, .steps_done = &job->count};
    return job->log ? play_log(job, &query, &control)
                    : pt_comparison_new(job->document->world, &query, job->lineup.options,
                                        job->lineup.length, job->compares, job->earlier, &control);
}

static PtTrial *move_crowd(Job *job, double most_seconds)
{
    const PtDocument *document = job->document;
    if (job->plan)
        return pt_trial_new_for_run(pt_plan_play(job->plan, document->world, document->goals,
                                                 document->crowd, job->cancellable));
    return pt_trial_new(document->world, document->goals, document->crowd, job->earlier_trial,
                        (PtCrowdControl){job->cancellable, &job->count, most_seconds});
}

static Job *new_job(PtSearcher *searcher, const PtDocument *document)
{
    Job *job = g_new(Job, 1);
    *job = (Job){searcher, pt_document_copy(document), g_cancellable_new()};
    return job;
}

static void free_job(gpointer data)
{
    Job *job = data;
    pt_document_free(job->document);
    g_object_unref(job->cancellable);
    g_clear_pointer(&job->earlier, pt_comparison_unref);
    g_clear_pointer(&job->results, pt_comparison_unref);
    g_clear_pointer(&job->plan, pt_plan_unref);
    g_clear_pointer(&job->log, pt_log_unref);
    g_clear_pointer(&job->picks, g_array_unref);
    g_clear_pointer(&job->earlier_trial, pt_trial_unref);
    g_clear_pointer(&job->trial, pt_trial_unref);
    g_free(job);
}

static void work(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    Job *job = data;
    if (job->lineup.length > 0)
        job->results = search(job);
    else
        job->trial = move_crowd(job, 0);
    g_task_return_boolean(task, TRUE);
}

static void deliver(const PtSearcher *searcher, const Job *job)
{
    if (job->trial)
        searcher->tried(job->trial, searcher->data);
    else if (job->results || !searcher->running)
        searcher->done(job->results, searcher->data);
}

static void start(PtSearcher *searcher, Job *job);

static void on_finished(GObject *source, GAsyncResult *result, gpointer data)
{
    const Job *job = data;
    PtSearcher *searcher = job->searcher;
    const gboolean whole = g_task_propagate_boolean(G_TASK(result), NULL);
    if (!searcher)
        return;
    searcher->running = NULL;
    g_clear_handle_id(&searcher->grace_timer, g_source_remove);
    if (searcher->waiting)
        start(searcher, g_steal_pointer(&searcher->waiting));
    if (whole)
        deliver(searcher, job);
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

/* In a platformer, saying why not takes many bakings. */
static gboolean arrives(const PtSpace *space, const PtDocument *document)
{
    if (document->start == PT_NO_PLACE || document->goals->len == 0)
        return TRUE;
    g_autoptr(GArray) ends =
        pt_space_list_arrivals(space, (const PtPlace *)document->goals->data, document->goals->len);
    return pt_can_reach(space, pt_walk_from(pt_space_find_room(space, document->start)), ends);
}

static gboolean is_small(const Job *job)
{
    const PtWorld *world = job->document->world;
    const PtGraph *graph = pt_world_as_graph(world);
    const guint most = MOST_STATES_AT_ONCE / MAX(job->lineup.length, 1);
    const PtLevel *level = pt_world_as_level(world);
    if (pt_world_count_places(world) + (graph   ? 4 * graph->edges->len
                                        : level ? level->links.all->len
                                                : 0) >
        most)
        return FALSE;
    for (guint i = 0; i < job->lineup.length; i++) {
        const PtSearchOptions options = pt_search_options_normalise(&job->lineup.options[i]);
        if (options.tree_search || options.algorithm->bound != PT_BOUND_NONE ||
            (options.algorithm->link == PT_LINK_SIGHT &&
             pt_world_count_places(world) > MOST_CELLS_IN_SIGHT_AT_ONCE))
            return FALSE;
    }
    g_autoptr(PtSpace) space = pt_space_new(world, "", NULL);
    if (level && job->lineup.length > 0 && !arrives(space, job->document))
        return FALSE;
    return (guint64)space->n_places << space->n_keys <= most;
}

PtSearcher *pt_searcher_new(PtSearcherDone done, PtSearcherTried tried, gpointer data)
{
    PtSearcher *searcher = g_new(PtSearcher, 1);
    *searcher = (PtSearcher){.done = done, .tried = tried, .data = data};
    return searcher;
}

void pt_searcher_free(PtSearcher *searcher)
{
    pt_searcher_cancel(searcher);
    g_free(searcher);
}

/* A job that has been done already is only delivered. */
static void submit(PtSearcher *searcher, Job *job, gboolean is_done)
{
    if (is_done) {
        pt_searcher_cancel(searcher);
        deliver(searcher, job);
        free_job(job);
    } else if (searcher->running) {
        g_clear_pointer(&searcher->waiting, free_job);
        searcher->waiting = job;
        if (searcher->grace_timer == 0)
            searcher->grace_timer = g_timeout_add_once(GRACE_MS, end_grace, searcher);
    } else {
        start(searcher, job);
    }
}

void pt_searcher_request(PtSearcher *searcher, const PtDocument *document, PtSearchRequest request)
{
    const PtLog *log = request.log;
    Job *job = new_job(searcher, document);
    job->log = log ? pt_log_ref(log) : NULL;
    job->picks = request.picks ? g_array_ref(request.picks) : NULL;
    job->strict = request.strict;
    job->compares = request.compares;
    job->lineup = job->compares && !log ? document->lineup : (PtLineup){{document->options}, 1};
    job->earlier = request.earlier ? pt_comparison_ref(request.earlier) : NULL;
    const gboolean small = is_small(job) && (!log || log->entries->len <= MOST_STATES_AT_ONCE);
    job->results = small ? search(job) : NULL;
    submit(searcher, job, small);
}

void pt_searcher_request_trial(PtSearcher *searcher, const PtDocument *document, const PtPlan *plan,
                               const PtTrial *earlier)
{
    const PtCrowd *crowd = document->crowd;
    Job *job = new_job(searcher, document);
    job->plan = plan ? pt_plan_ref(plan) : NULL;
    job->earlier_trial = earlier ? pt_trial_ref(earlier) : NULL;
    /* Refining would take a short budget for the real one. */
    if (!plan && !crowd->refine && pt_crowd_count_agents(crowd) <= MOST_AGENTS_AT_ONCE &&
        is_small(job))
        job->trial = move_crowd(job, TRIAL_SECONDS_AT_ONCE / crowd->n_policies);
    if (job->trial && pt_trial_has_outcome(job->trial, PT_CROWD_OUT_OF_TIME))
        g_clear_pointer(&job->trial, pt_trial_unref);
    submit(searcher, job, job->trial != NULL);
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
