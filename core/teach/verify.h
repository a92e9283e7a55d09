/* Finding the first step at which somebody's own search goes wrong, and why. */
#pragma once

#include "core/search/run.h"
#include "core/teach/log.h"

typedef enum {
    PT_MISTAKE_NONE,
    PT_MISTAKE_NO_SUCH_PLACE,
    PT_MISTAKE_THROUGH_WALL,
    PT_MISTAKE_NOT_ON_FRONTIER,
    PT_MISTAKE_NOT_LOWEST,
    PT_MISTAKE_WRONG_G,
    PT_MISTAKE_STOPPED_EARLY,
    PT_MISTAKE_WENT_ON,
    PT_MISTAKE_WRONG_PATH,
    PT_MISTAKE_WRONG_TIE,
    PT_MISTAKE_WRONG_ORDER,
    PT_MISTAKE_SWAPPED,
    PT_MISTAKE_WRONG_PARENT,
} PtMistake;

extern const PtName pt_mistake_names[];

typedef struct {
    PtMistake mistake;
    guint32 step;     /* from 1: the one that is wrong, or missing; 0 if none is */
    guint line;       /* of the log; or 0 */
    PtPlace expected; /* or PT_NO_PLACE */
    PtPlaceRef got;   /* may not be given; borrowed from the log */
    guint32 n_steps;  /* in the log */
    char *message;    /* plain text: what is wrong, and the likely cause */
} PtMarking;

/* Unless `strict`, ties may go any way, and neighbours come in any order. FALSE only with
 * PT_ERROR_CANCELLED. `cancel` may be NULL. */
gboolean pt_verify(const PtProblem *problem, const PtLog *log, gboolean strict, PtCancel *cancel,
                   PtMarking *marking, GError **error);

void pt_marking_clear(PtMarking *marking);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PtMarking, pt_marking_clear)

/* played.c. The log as a run that can be shown like any other, with its marking as the remark.
 * NULL as for pt_run_new(). */
PtRun *pt_run_new_played(const PtWorld *world, const PtQuery *query, const PtLog *log,
                         gboolean strict, PtCancel *cancel, GError **error);

/* What such a run has for its settings. */
PtSearchOptions pt_search_options_as_played(const PtSearchOptions *options);
