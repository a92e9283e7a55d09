/* Runs the window's searches and crowds: small ones at once, large ones on a worker. Main thread
 * only. */
#pragma once

#include "core/agents/trial.h"
#include "core/doc/document.h"
#include "core/teach/log.h"

typedef struct PtSearcher PtSearcher;

/* Gives the results, which are borrowed; NULL if the document lacks a start or a goal. */
typedef void (*PtSearcherDone)(const PtComparison *results, gpointer data);

/* The trial is borrowed too. */
typedef void (*PtSearcherTried)(const PtTrial *trial, gpointer data);

PtSearcher *pt_searcher_new(PtSearcherDone done, PtSearcherTried tried, gpointer data);
void pt_searcher_free(PtSearcher *searcher);

/* All of it is borrowed, and each pointer may be NULL. */
typedef struct {
    gboolean compares;           /* runs the document's lineup */
    const PtComparison *earlier; /* as for pt_comparison_new() */
    const PtLog *log;            /* is played instead of the search or, comparing, beside it */
    gboolean strict;             /* as for pt_verify() */
    GArray *picks;               /* as in PtQuery */
} PtSearchRequest;

/* Searches a snapshot of the document. While edits come faster than searches end, a result that
 * is a moment old is still delivered, so that the picture keeps up; a slow search is cancelled. */
void pt_searcher_request(PtSearcher *searcher, const PtDocument *document, PtSearchRequest request);

/* The same for the document's agents or, unless it is NULL, for a plan on its world. `earlier` is
 * as for pt_trial_new(). */
void pt_searcher_request_trial(PtSearcher *searcher, const PtDocument *document, const PtPlan *plan,
                               const PtTrial *earlier);

/* Drops all work, without a word to the callback. */
void pt_searcher_cancel(PtSearcher *searcher);

gboolean pt_searcher_is_busy(const PtSearcher *searcher);

/* Of the search in progress; or ticks. */
guint pt_searcher_count_steps(const PtSearcher *searcher);
