/* The parts of the workspace that teaching adds. Watchers hear of them as PT_CHANGED_TEACHING. */
#pragma once

#include "core/teach/audit.h"
#include "core/teach/guess.h"
#include "core/teach/log.h"
#include "ui/gtk/window/workspace.h"

/* workspace-quiz.c. While predicting, the timeline goes no further than has been guessed. */
typedef struct {
    guint32 from, until; /* steps; the last may be PT_AT_END */
    gboolean fixed_ties;
    PtScore score;
    PtGuess last;          /* its reason is NULL before the first */
    gboolean is_steered;   /* the run breaks some ties as the student did */
    gboolean is_following; /* the search that follows the last of them is awaited */
} PtQuiz;

const PtQuiz *pt_workspace_get_quiz(PtWorkspace *self);
void pt_workspace_set_predicting(PtWorkspace *self, gboolean predicting);
void pt_workspace_restart_quiz(PtWorkspace *self);

/* The last step to be guessed, and whether it has been. */
guint32 pt_workspace_get_quiz_end(PtWorkspace *self);
gboolean pt_workspace_is_quiz_over(PtWorkspace *self);

void pt_workspace_guess(PtWorkspace *self, PtPlace place);

/* Takes the next step, for no score. */
void pt_workspace_give_up_guess(PtWorkspace *self);

/* workspace-audit.c */
void pt_workspace_set_auditing(PtWorkspace *self, gboolean auditing);

/* It may be a moment older than the document. Without one, `fault` says why, or is NULL while it is
 * awaited; pass NULL not to ask. */
const PtAudit *pt_workspace_get_audit(PtWorkspace *self, const char **fault);

/* workspace-guest.c. A student's trace stands in for the search, or in Compare beside it. */
typedef struct {
    char *path;                 /* NULL if none is played */
    PtLog *log;                 /* the last that could be read; or NULL */
    char *fault;                /* why the file cannot be read now; or NULL */
    gboolean strict, overrules; /* the second says that the first counts, and not the document */
    GFileMonitor *monitor;
    GCancellable *reading;
    guint timer;
} PtGuest;

const PtGuest *pt_workspace_get_guest(PtWorkspace *self);

/* Whether the view shows a trace or a plan from a file, and not what the document gives. */
gboolean pt_workspace_plays_a_file(PtWorkspace *self);

/* Follows the file from now on. NULL ends that. */
void pt_workspace_play_trace(PtWorkspace *self, const char *path);
/* Whether the trace must break ties, and order neighbours, as the settings do. */
gboolean pt_workspace_is_strict(PtWorkspace *self);
void pt_workspace_set_strict(PtWorkspace *self, gboolean strict);

/* workspace-lesson.c */
typedef struct {
    PtDocument *document; /* with the lesson; NULL outside one */
    char *path, *name;    /* as it was opened; the first may be NULL */
    guint index;          /* of the step */
    guint n_done;         /* steps, from the first */
    PtDocument *before;   /* as the step began */
    gboolean is_done;
    char *remark;         /* what is still wrong, a hint or the answer; or NULL */
    gboolean was_unsaved; /* the document, as the lesson began */
} PtTuition;

const PtTuition *pt_workspace_get_tuition(PtWorkspace *self);

/* NULL outside a lesson. */
const PtLessonStep *pt_workspace_get_lesson_step(PtWorkspace *self);

/* Of the document's lesson. Each step begins from the document as it is now. */
void pt_workspace_begin_lesson(PtWorkspace *self);
void pt_workspace_go_to_lesson_step(PtWorkspace *self, guint index);

/* Back to the document that it began from. */
void pt_workspace_leave_lesson(PtWorkspace *self);

/* `typed` is the answer to a question. */
void pt_workspace_check_work(PtWorkspace *self, const char *typed);
void pt_workspace_show_hint(PtWorkspace *self);
void pt_workspace_show_answer(PtWorkspace *self);
