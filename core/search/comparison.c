#include "core/search/comparison.h"

#include "core/base/clock.h"
#include "core/search/algorithm.h"

/* A search this brief is timed again, since one timing would be mostly noise. */
#define BRIEF_SECONDS 0.002
#define MORE_TIMINGS 3

PtComparisonSetup pt_comparison_setup_default(void)
{
    PtComparisonSetup compared = {{pt_search_options_default(), pt_search_options_default()}, 2};
    compared.options[0].algorithm = &pt_algorithm_bfs;
    return compared;
}

gboolean pt_comparison_setup_equal(const PtComparisonSetup *a, const PtComparisonSetup *b)
{
    gboolean equal = a->length == b->length;
    for (guint i = 0; equal && i < a->length; i++)
        equal =
            pt_search_options_equal(&a->options[i], &b->options[i]) && a->extras[i] == b->extras[i];
    return equal;
}

static double time_again(const PtRun *run)
{
    g_autoptr(PtSearch) search = pt_search_new(PT_SEARCH_FASTEST);
    g_autoptr(PtTrace) trace = pt_trace_new();
    double seconds = run->seconds;
    for (int i = 0; run->seconds < BRIEF_SECONDS &&
                    run->result.outcome != PT_OUTCOME_MEMORY_LIMIT && i < MORE_TIMINGS;
         i++) {
        const double began = pt_get_processor_time();
        pt_search_start(search, run->problem, trace);
        pt_search_finish(search, NULL, NULL);
        PtResult result = pt_search_get_result(search);
        pt_result_clear(&result);
        seconds = fmin(seconds, pt_get_processor_time() - began);
    }
    return seconds;
}

static double find_cheapest(const PtComparison *self, const PtWorld *world, PtQuery query,
                            PtRunControl control)
{
    for (guint i = 0; i < self->length; i++) {
        const PtRun *run = self->entries[i].run;
        if (!run || pt_outcome_is_limit(run->result.outcome))
            continue;
        if (run->result.outcome != PT_OUTCOME_FOUND)
            return NAN;
        g_autofree char *doubt = pt_problem_doubt(run->problem);
        if (!doubt)
            return run->result.cost;
    }
    g_autoptr(PtRun) run = pt_run_new_cheapest(world, query, control);
    return run && run->result.outcome == PT_OUTCOME_FOUND ? run->result.cost : NAN;
}

PtComparison *pt_comparison_new(const PtWorld *world, const PtQuery *query,
                                const PtSearchOptions *options, guint length, gboolean judged,
                                const PtComparison *earlier, const PtRunControl *control)
{
    PtRunControl own = control ? *control : (PtRunControl){0};
    g_autoptr(PtComparison) self = g_atomic_rc_box_new0(PtComparison);
    *self = (PtComparison){g_new0(PtComparisonEntry, length + 1), length, NAN};
    own.explains = TRUE;
    for (guint i = 0; i < length && !pt_is_cancelled(own.cancel); i++) {
        PtComparisonEntry *entry = &self->entries[i];
        PtQuery asked = *query;
        asked.options = entry->options = options[i];
        own.earlier = earlier && i < earlier->length ? earlier->entries[i].run : NULL;
        entry->run = pt_run_new(world, &asked, &own, &entry->refusal);
        own.held += entry->run ? pt_run_get_size(entry->run) : 0;
        own.sibling = entry->run ? entry->run : own.sibling;
        if (entry->run)
            entry->seconds = judged ? time_again(entry->run) : entry->run->seconds;
    }
    if (judged)
        self->cheapest = find_cheapest(self, world, *query, own);
    return pt_is_cancelled(own.cancel) ? NULL : g_steal_pointer(&self);
}

PtComparison *pt_comparison_new_for_run(const PtRun *run)
{
    PtComparison *comparison = g_atomic_rc_box_new(PtComparison);
    *comparison = (PtComparison){g_new(PtComparisonEntry, 1), 1, NAN};
    comparison->entries[0] =
        (PtComparisonEntry){run->problem->options, pt_run_ref(run), NULL, run->seconds};
    return comparison;
}

PtComparison *pt_comparison_new_with_trace(const PtComparison *host, PtComparisonEntry student)
{
    const guint length = host ? host->length + 1 : 1;
    PtComparison *self = g_atomic_rc_box_new(PtComparison);
    *self = (PtComparison){g_new(PtComparisonEntry, length), length, host ? host->cheapest : NAN};
    self->entries[0] = student;
    for (guint i = 1; i < length; i++) {
        const PtComparisonEntry *each = &host->entries[i - 1];
        self->entries[i] =
            (PtComparisonEntry){each->options, each->run ? pt_run_ref(each->run) : NULL,
                                each->refusal ? g_error_copy(each->refusal) : NULL, each->seconds};
    }
    return self;
}

static void clear_comparison(gpointer data)
{
    PtComparison *self = data;
    for (guint i = 0; i < self->length; i++) {
        g_clear_pointer(&self->entries[i].run, pt_run_unref);
        g_clear_error(&self->entries[i].refusal);
    }
    g_free(self->entries);
}

PT_DEFINE_REF_COUNTED(PtComparison, pt_comparison, clear_comparison)

double pt_comparison_get_excess(const PtComparison *comparison, guint index)
{
    const PtRun *run = comparison->entries[index].run;
    if (!run || run->result.outcome != PT_OUTCOME_FOUND)
        return NAN;
    const double excess = run->result.cost - comparison->cheapest;
    return fabs(excess) <= 1e-12 * fabs(comparison->cheapest) ? 0 : excess;
}
