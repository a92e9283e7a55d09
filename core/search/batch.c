#include "core/search/batch.h"

#include "core/search/search.h"

#include <time.h>

void pt_batch_report_clear(PtBatchReport *report)
{
    g_clear_pointer(&report->costs, g_array_unref);
}

GArray *pt_batch_sample(const GArray *tasks, guint count)
{
    count = MIN(count, tasks->len);
    GArray *sample = g_array_sized_new(FALSE, FALSE, sizeof(PtTask), count);
    for (guint64 i = 0; i < count; i++)
        g_array_append_val(sample, g_array_index(tasks, PtTask, i * tasks->len / count));
    return sample;
}

gboolean pt_batch_run(const PtSpace *space, const GArray *tasks, const PtSearchOptions *options,
                      PtTrace *trace, PtBatchReport *report, GError **error)
{
    *report = (PtBatchReport){.costs = pt_array_new(double)};
    const clock_t began = clock();
    g_autoptr(PtSearch) search = pt_search_new(PT_SEARCH_FASTEST);
    for (guint i = 0; i < tasks->len; i++) {
        const PtTask *task = &g_array_index(tasks, PtTask, i);
        g_autoptr(PtProblem) problem =
            pt_problem_new(space, &(PtQuery){task->start, &task->goal, 1, *options}, error);
        if (!problem)
            return FALSE;
        pt_search_start(search, problem, trace);
        pt_search_finish(search, NULL, NULL);
        g_auto(PtResult) result = pt_search_get_result(search);
        const double cost = result.outcome == PT_OUTCOME_FOUND ? result.cost : NAN;
        g_array_append_val(report->costs, cost);
        if (!(fabs(cost - task->known_cost) <= PT_BATCH_TOLERANCE) && report->wrong++ == 0)
            report->first_wrong = i;
        report->expanded += result.expanded;
        report->events += trace ? trace->length : 0;
    }
    report->seconds = (double)(clock() - began) / CLOCKS_PER_SEC;
    return TRUE;
}
