/* Shared by the files that check a student's trace. */
#pragma once

#include "core/teach/verify.h"

typedef struct {
    const PtProblem *problem;
    const PtLog *log;
    PtPlaceLookup lookup;
    PtCancel *cancel;
    PtMarking marking;
} PtExaminer;

/* Records the mistake and returns FALSE. `entry` is NULL for a step that is missing. In `format`,
 * "{got}" stands for the entry's node and "{expected}" for `expected`. */
gboolean pt_examiner_fail(PtExaminer *self, PtMistake mistake, guint32 step, const PtEntry *entry,
                          PtPlace expected, const char *format, ...) G_GNUC_PRINTF(6, 7);

/* Fails for a node that is not in the world, or is blocked. */
gboolean pt_examiner_find(PtExaminer *self, guint32 step, const PtEntry *entry, PtPlace expected,
                          PtPlace *place);

/* Checks the log's path, if it has one. `best` is the most that it may cost, or with `by_moves` how
 * many moves it may have: PT_COST_INFINITE for any number, and below 0 if no path was found. */
gboolean pt_examiner_check_path(PtExaminer *self, PtCost best, gboolean by_moves);

/* referee.c. It keeps the frontier that the program should have, given the nodes that it took. */
gboolean pt_referee_handles(const PtSearchOptions *options);
gboolean pt_referee_check(PtExaminer *examiner);
