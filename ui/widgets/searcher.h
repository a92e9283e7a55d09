/* Runs the window's searches: small ones at once, large ones on a worker. Main thread only. */
#pragma once

#include "core/doc/document.h"
#include "core/search/run.h"

typedef struct PtSearcher PtSearcher;

/* Gives a run, or else the reason why there is none. Both are borrowed. */
typedef void (*PtSearcherDone)(const PtRun *run, const GError *error, gpointer data);

PtSearcher *pt_searcher_new(PtSearcherDone done, gpointer data);
void pt_searcher_free(PtSearcher *searcher);

/* Searches a snapshot of the document. While edits come faster than searches end, a result that
 * is a moment old is still delivered, so that the picture keeps up; a slow search is cancelled. */
void pt_searcher_request(PtSearcher *searcher, const PtDocument *document);

/* Drops all work, without a word to the callback. */
void pt_searcher_cancel(PtSearcher *searcher);

gboolean pt_searcher_is_busy(const PtSearcher *searcher);

/* Of the search in progress. */
guint pt_searcher_count_steps(const PtSearcher *searcher);
