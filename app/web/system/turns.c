/* Jobs without threads. A job runs on a stack of its own, and pauses every few milliseconds to let
 * the page and the other jobs run. It may be paused wherever a thread could have been, except while
 * it holds a lock. */

#include "app/web/system/system.h"
#include "core/world/graph/layout.h"

#include <stdlib.h>

#define TURN_MS 7
#define ALLOCATIONS_A_LOOK 128 /* at the clock */

static gboolean is_in_job, has_graphviz;
static int n_held;
static double turn_ends;

void pt_execute_in_turns(PtJob *job)
{
    pt_host_start_job(job, job->type->activity ? job->type->activity : "Job");
}

static void begin_turn(void)
{
    is_in_job = TRUE;
    turn_ends = pt_host_now() + TURN_MS;
}

void pt_work_in_turns(PtJob *job)
{
    begin_turn();
    if (!job->is_dropped)
        job->type->work(job);
    is_in_job = FALSE;
}

static void end_turn(void)
{
    is_in_job = FALSE;
    pt_host_pause();
    begin_turn();
}

void pt_take_turns(void)
{
    if (is_in_job && n_held == 0 && pt_host_now() >= turn_ends)
        end_turn();
}

void pt_turns_hold(int change)
{
    n_held += change;
}

/* Only jobs use Graphviz. */
void pt_graphviz_lock(void)
{
    while (has_graphviz)
        end_turn();
    has_graphviz = TRUE;
}

void pt_graphviz_unlock(void)
{
    has_graphviz = FALSE;
}

/* The parsers and GLib allocate through these; see libraries/build. */
void *pt_malloc_in_turn(size_t size);
void *pt_calloc_in_turn(size_t count, size_t size);

static void count_allocation(void)
{
    static guint count;
    if (++count % ALLOCATIONS_A_LOOK == 0)
        pt_take_turns();
}

void *pt_malloc_in_turn(size_t size)
{
    count_allocation();
    return malloc(size);
}

void *pt_calloc_in_turn(size_t count, size_t size)
{
    count_allocation();
    return calloc(count, size);
}
