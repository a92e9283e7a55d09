/* Lessons, the quiz, the audit and students' traces. Watchers hear of each as PT_CHANGED_TEACHING.
 */
#pragma once

#include "core/teach/guess.h"
#include "core/teach/homework.h"
#include "ui/editor/editor.h"
#include "ui/editor/file-watch.h"

/* quiz.c: Predict, in which the timeline goes no further than has been guessed. */

typedef struct {
    gboolean active;
    guint32 from, until; /* steps; the last may be PT_AT_END */
    gboolean fixed_ties;
    gboolean asks_values; /* the harder level */
    PtScore score;
    PtGuess last;          /* its reason is NULL before the first guess */
    gboolean is_steered;   /* the search breaks some ties as the student did */
    gboolean is_following; /* the search that follows the last such tie is awaited */
} PtQuiz;

const PtQuiz *pt_editor_get_quiz(const PtEditor *self);

/* A quiz that is set begins with the next evaluation. Neither notifies. */
void pt_editor_set_quiz(PtEditor *self, guint32 from, guint32 until, gboolean fixed_ties,
                        gboolean asks_values);
void pt_editor_stop_quiz(PtEditor *self);

/* The last step to be guessed, and whether it has been. */
guint32 pt_editor_get_quiz_end(const PtEditor *self);
gboolean pt_editor_is_quiz_over(const PtEditor *self);
void pt_editor_guess(PtEditor *self, PtPlace place);

/* While the score has values owed. The caller frees the question. */
char *pt_editor_ask_value(const PtEditor *self);
void pt_editor_guess_value(PtEditor *self, const char *typed);

/* Whether numbers are being asked for, so that nothing may show them. */
gboolean pt_editor_hides_values(const PtEditor *self);

/* audit.c */

typedef struct {
    gboolean active;
    PtAudit *audit;
    char *error; /* why there is none; NULL while it is awaited */
} PtAuditState;

const PtAuditState *pt_editor_get_audit_state(const PtEditor *self);
void pt_editor_set_auditing(PtEditor *self, gboolean auditing);

/* It may be a moment older than the document, but has its places. May be NULL. */
const PtAudit *pt_editor_get_audit(const PtEditor *self);

/* student-trace.c: a trace stands in for the search or, in Compare, beside it. */

#define PT_TRACE_EXTENSION ".jsonl"

typedef struct {
    char *path;  /* NULL if none is played */
    PtLog *log;  /* the last that could be read; or NULL */
    char *error; /* why the file cannot be read now; or NULL */
    gboolean strict;
    gboolean overrules; /* `strict` counts, and not the document's settings */
    PtFileWatch watch;
} PtStudentTrace;

const PtStudentTrace *pt_editor_get_trace(const PtEditor *self);

/* Plays the file, and again whenever it changes. NULL ends that. */
void pt_editor_play_trace(PtEditor *self, const char *path);

/* Whether the trace must break ties, and order neighbours, as the settings do. */
gboolean pt_editor_is_strict(const PtEditor *self);
void pt_editor_set_strict(PtEditor *self, gboolean strict);

/* The marking of the trace; NULL until it has been played. */
const PtRemark *pt_editor_get_marking(const PtEditor *self);

/* lesson.c */

typedef struct {
    PtDocument *document; /* with the lesson; NULL outside one */
    char *path, *name;    /* as it was opened; the first may be NULL */
    guint index;          /* of the step */
    guint n_done;         /* steps, from the first */
    PtDocument *before;   /* as the step began */
    gboolean is_done;
    char *remark;          /* what is still wrong, a hint or the answer; or NULL */
    gboolean was_unsaved;  /* the document, as the lesson began */
    gboolean is_switching; /* to another step, whose loading must not end the lesson */
    gboolean has_set_labels;
    PtLabels own_labels;  /* then the user's, which come back afterwards */
    char *key;            /* under which the preferences keep how far it has got */
    gboolean awaits_name; /* homework has been opened, and not begun */
    json_t *answers;      /* of homework, the file to hand in; otherwise NULL */
    json_t *guesses;      /* of this try at a prediction, as pt_answers_new() has them; or NULL */
    guint n_guessed;      /* the rest of those were made last time, and are being made again */
} PtLessonState;

const PtLessonState *pt_editor_get_lesson(const PtEditor *self);

/* NULL outside a lesson. */
const PtLessonStep *pt_editor_get_lesson_step(const PtEditor *self);

/* Begins the document's lesson, if it has one, where it was left. Homework waits for `student`,
 * which may otherwise be NULL. */
void pt_editor_begin_lesson(PtEditor *self, const char *student);

/* FALSE while an export or a worksheet would give an answer away. */
gboolean pt_editor_may_publish(const PtEditor *self);

/* Whether a step is on show that needs neither tools nor settings. */
gboolean pt_editor_is_guided(const PtEditor *self);

/* `typed` is the answer to a question. */
void pt_editor_check_work(PtEditor *self, const char *typed);

/* homework.c */

/* Both take the JSON. The first keeps it as the answer to a step of homework. The second adds it to
 * the guesses of a lesson's step, if that is a prediction. */
void pt_editor_keep_answer(PtEditor *self, json_t *answer);
void pt_editor_keep_guess(PtEditor *self, json_t *guess);

/* Writes how far the lesson has got, with any answers, into the preferences. */
void pt_editor_keep_progress(PtEditor *self, guint index);

/* Reads that back into the lesson's state, and returns the step to go on from. */
guint pt_editor_take_progress(PtEditor *self, const char *student);

/* authoring.c: making a lesson. */

/* What a step can ask for, by the wording that it suggests. */
extern const PtName pt_task_names[];
char *pt_task_suggest_text(guint task, guint count); /* the caller frees it */

/* What `count` means for the task, untranslated; NULL if it takes none. */
const char *pt_task_name_count(guint task);

/* The step begins as the canvas is now. Each is one step of undo. */
void pt_editor_add_lesson_step(PtEditor *self, guint task, guint count, const char *text);
void pt_editor_remove_lesson_step(PtEditor *self, guint index);
