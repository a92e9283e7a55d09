#include "core/search/search.h"

#include "core/search/engine.h"
#include "core/trace/index.h"

/* Steps between looks at the memory limits and at cancellation. */
#define STRIDE 4096

/* The most that an engine takes for each state that there is. */
#define GENERAL_BYTES 32
#define SPECIALISED_BYTES 4

const PtName pt_outcome_names[] = {
    [PT_OUTCOME_RUNNING] = {"running"},
    [PT_OUTCOME_FOUND] = {"found"},
    [PT_OUTCOME_NO_PATH] = {"no-path"},
    [PT_OUTCOME_START_BLOCKED] = {"start-blocked"},
    [PT_OUTCOME_GOAL_BLOCKED] = {"goal-blocked"},
    [PT_OUTCOME_STEP_LIMIT] = {"step-limit"},
    [PT_OUTCOME_MEMORY_LIMIT] = {"memory-limit"},
    [PT_OUTCOME_COMPLETE] = {"complete"},
    [PT_OUTCOME_PRUNED] = {"pruned"},
    [PT_OUTCOME_NEGATIVE_CYCLE] = {"negative-cycle"},
    {NULL, NULL},
};

struct PtSearch {
    PtSearchMode mode;
    PtProblem *problem;
    PtSearchState progress;
    const PtEngine *engine;
    gpointer memory;
    guint64 held;        /* bytes; see pt_search_share_memory() */
    guint64 next_asking; /* the size of the trace at which to ask for room again */
};

void pt_result_clear(PtResult *result)
{
    g_clear_pointer(&result->path, g_array_unref);
}

PtSearch *pt_search_new(PtSearchMode mode)
{
    PtSearch *search = g_new0(PtSearch, 1);
    search->mode = mode;
    return search;
}

static void drop_engine(PtSearch *search)
{
    if (search->engine)
        search->engine->clear(search->memory);
    g_clear_pointer(&search->memory, g_free);
    search->engine = NULL;
}

static void drop_problem(PtSearch *search)
{
    g_clear_pointer(&search->problem, pt_problem_unref);
    g_clear_pointer(&search->progress.states, pt_states_unref);
}

void pt_search_free(PtSearch *search)
{
    drop_engine(search);
    drop_problem(search);
    g_free(search);
}

void pt_search_share_memory(PtSearch *search, guint64 held)
{
    search->held = held;
}

static gboolean start_engine(PtSearch *search, const PtEngine *engine)
{
    const gboolean is_general = engine == search->problem->options.algorithm->engine;
    const guint64 bytes = (guint64)pt_states_count(search->progress.states) *
                          (is_general ? GENERAL_BYTES : SPECIALISED_BYTES);
    if (search->engine != engine && !pt_memory_has_room(search->held, bytes)) {
        search->progress.outcome = PT_OUTCOME_MEMORY_LIMIT;
        return TRUE;
    }
    if (search->engine != engine) {
        drop_engine(search);
        search->engine = engine;
        search->memory = g_malloc0(engine->size);
    }
    return engine->start(search->memory, &search->progress);
}

static void log_if_finished(PtSearchState *progress)
{
    if (progress->outcome == PT_OUTCOME_NO_PATH && progress->problem->goals->len == 0)
        progress->outcome = PT_OUTCOME_COMPLETE;
    if (progress->trace && progress->outcome != PT_OUTCOME_RUNNING)
        pt_trace_append(progress->trace, &(PtEvent){.kind = PT_EVENT_FINISHED,
                                                    .state = progress->reached,
                                                    .parent = PT_NO_STATE,
                                                    .edge = PT_NO_EDGE});
}

void pt_search_start(PtSearch *search, const PtProblem *problem, PtTrace *trace)
{
    PtProblem *held = pt_problem_ref(problem);
    drop_problem(search);
    search->problem = held;
    PtSearchState *progress = &search->progress;
    *progress = (PtSearchState){
        .problem = problem,
        .states = pt_states_new(problem->space),
        .trace = trace,
        .reached = PT_NO_STATE,
    };
    search->next_asking = 0;
    const PtAlgorithm *algorithm = problem->options.algorithm;
    progress->states->mirrored = algorithm->origin == PT_FROM_BOTH;
    if (trace)
        pt_trace_restart(trace, progress->states);

    if (pt_space_is_shut(problem->space, problem->start))
        progress->outcome = PT_OUTCOME_START_BLOCKED;
    else if (problem->goals->len > 0 && problem->open_goals->len == 0)
        progress->outcome = PT_OUTCOME_GOAL_BLOCKED;
    else if (problem->is_hopeless)
        progress->outcome = PT_OUTCOME_NO_PATH;
    else if (search->mode == PT_SEARCH_GENERAL || !algorithm->specialisation || problem->picks ||
             !start_engine(search, algorithm->specialisation))
        start_engine(search, algorithm->engine);
    log_if_finished(progress);
}

/* Both engines give the same events, so the general one catches up without logging. */
static void hand_over_to_general_engine(PtSearch *search)
{
    PtSearchState *progress = &search->progress;
    const guint64 steps = progress->steps;
    PtTrace *trace = g_steal_pointer(&progress->trace);
    progress->steps = 0;
    progress->outgrown = FALSE;
    start_engine(search, search->problem->options.algorithm->engine);
    if (progress->outcome == PT_OUTCOME_RUNNING)
        search->engine->advance(search->memory, progress, steps);
    else
        progress->steps = steps;
    progress->trace = trace;
}

/* Until it is a quarter larger, the trace may have to double, and then it needs its index. */
static gboolean has_room_to_record(PtSearch *search)
{
    const PtTrace *trace = search->progress.trace;
    const guint64 size = trace ? pt_trace_get_size(trace) : 0;
    if (!trace || size < search->next_asking)
        return TRUE;
    search->next_asking = size + size / 4;
    const guint64 n_events = trace->length + trace->length / 4;
    const guint64 growth = (n_events > trace->capacity ? trace->capacity * sizeof(PtRecord) : 0) +
                           2 * (guint64)trace->n_wide * sizeof(PtWideRecord);
    const guint64 index = pt_index_estimate_size(search->problem->space->n_places, n_events);
    return search->held + search->next_asking + index <= PT_JOB_MEMORY &&
           pt_memory_has_room(0, growth + index);
}

static gboolean is_out_of_memory(PtSearch *search)
{
    const PtSearchState *progress = &search->progress;
    return progress->states->keyed->len > PT_MAX_KEYED_STATES || !has_room_to_record(search) ||
           (progress->trace && (progress->trace->length > PT_MAX_EVENTS ||
                                progress->trace->n_wide > PT_MAX_EVENTS / 4));
}

PtOutcome pt_search_advance(PtSearch *search, guint64 budget)
{
    PtSearchState *progress = &search->progress;
    if (progress->outcome != PT_OUTCOME_RUNNING)
        return progress->outcome;

    const guint64 limit = pt_problem_get_budget(search->problem);
    const guint64 last = progress->steps + MIN(budget, limit - progress->steps);
    while (progress->outcome == PT_OUTCOME_RUNNING && progress->steps < last) {
        const guint64 next_look = (progress->steps / STRIDE + 1) * STRIDE;
        search->engine->advance(search->memory, progress, MIN(last, next_look));
        if (progress->outgrown)
            hand_over_to_general_engine(search);
        if (progress->outcome != PT_OUTCOME_RUNNING)
            break;
        if (progress->steps == limit)
            progress->outcome = PT_OUTCOME_STEP_LIMIT;
        else if (progress->steps == next_look && is_out_of_memory(search))
            progress->outcome = PT_OUTCOME_MEMORY_LIMIT;
    }
    log_if_finished(progress);
    return progress->outcome;
}

PtOutcome pt_search_finish(PtSearch *search, PtCancel *cancel, PtProgress *watch)
{
    while (!pt_is_cancelled(cancel) && pt_search_advance(search, STRIDE) == PT_OUTCOME_RUNNING) {
        if (watch)
            g_atomic_int_set(&watch->done, (int)MIN(search->progress.steps, G_MAXINT));
    }
    return search->progress.outcome;
}

PtResult pt_search_get_result(const PtSearch *search)
{
    const PtSearchState *progress = &search->progress;
    PtResult result = {progress->outcome, progress->steps, 0, pt_array_new(PtWaypoint)};
    if (progress->outcome == PT_OUTCOME_FOUND || progress->outcome == PT_OUTCOME_NEGATIVE_CYCLE)
        result.cost = search->engine->write_path(search->memory, progress, result.path);
    return result;
}

gboolean pt_search_is_specialised(const PtSearch *search)
{
    return search->engine && search->engine == search->problem->options.algorithm->specialisation;
}
