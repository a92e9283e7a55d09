/* What a lesson asks of a student's document, as in "greedy.cost > astar.cost". Each side is a
 * term: a number, or a measure with an optional subject, which may begin with "before.". */
#pragma once

#include "core/doc/document.h"

/* Both say what is wrong with the text, without running anything. */
gboolean pt_term_check(const char *text, GError **error);
gboolean pt_condition_check(const char *text, GError **error);

/* Everything is borrowed. */
typedef struct {
    const PtDocument *before, *now; /* as the step began, and as the student has it */
    PtCancel *cancel;               /* or NULL */
} PtWork;

/* FALSE, with a sentence for the student, if it has no value, as a cost has without a path. */
gboolean pt_term_measure(const char *text, const PtWork *work, double *value, GError **error);

/* FALSE, with a sentence that gives the numbers, if it does not hold. */
gboolean pt_condition_test(const char *text, const PtWork *work, GError **error);
