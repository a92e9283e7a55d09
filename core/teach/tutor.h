/* Taking a lesson: where each step begins, and whether a student has done what it asks. */
#pragma once

#include "core/teach/conditions.h"
#include "core/view/view.h"

PtView pt_lesson_step_get_view(const PtLessonStep *step);

/* A copy of the lesson's document with the step's setup, and without the lesson. */
PtDocument *pt_tutor_set_up(const PtDocument *document, const PtLessonStep *step, GError **error);

/* A copy of a step's document with the step's own answer. */
PtDocument *pt_tutor_solve(const PtDocument *before, const PtLessonStep *step, GError **error);

/* For a step that asks or checks. `typed` is the answer to a question. FALSE with the reason, which
 * does not give the answer away. */
gboolean pt_tutor_judge(const PtLessonStep *step, const PtWork *work, const char *typed,
                        GError **error);

/* For its author: FALSE, with the reason, if the step cannot be done or is done from the start. */
gboolean pt_tutor_rehearse(const PtDocument *document, const PtLessonStep *step, GError **error);
