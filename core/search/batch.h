/* Many searches on one space, timed and checked against known costs. */
#pragma once

#include "core/search/options.h"
#include "core/trace/trace.h"

/* Published costs are rounded, some to two decimals. */
#define PT_BATCH_TOLERANCE 0.01

typedef struct {
    PtPlace start, goal;
    double known_cost;
    guint number; /* in its scenario, from 1 */
} PtTask;

typedef struct {
    GArray *costs; /* double, one a task; NAN where no path was found */
    guint wrong;
    guint first_wrong; /* an index into the tasks, if any is wrong */
    guint64 expanded;
    guint64 events;
    double seconds; /* processor time, paths included */
} PtBatchReport;

void pt_batch_report_clear(PtBatchReport *report);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PtBatchReport, pt_batch_report_clear)

/* `count` evenly spaced entries of an array of PtTask, or all of them. The caller frees it. */
GArray *pt_batch_sample(const GArray *tasks, guint count);

/* Logs every event to `trace` unless that is NULL. The caller clears the report either way. */
gboolean pt_batch_run(const PtSpace *space, const GArray *tasks, const PtSearchOptions *options,
                      PtTrace *trace, PtBatchReport *report, GError **error);
