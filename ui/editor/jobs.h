/* Long work, in the background. An editor has one queue. Jobs with the same owner run one at a
 * time, in order; jobs with different owners run side by side. Work on the document as a whole,
 * such as opening and saving, has the owner NULL. */
#pragma once

#include "ui/editor/editor.h"

/* What happens to a job when its owner starts another. */
typedef enum {
    PT_JOB_LATEST_WINS, /* it is cancelled by the next job of this policy */
    PT_JOB_OPTIONAL,    /* it is cancelled by any job */
    PT_JOB_QUEUED,      /* it is never cancelled, not even by the user */
} PtJobPolicy;

#define PT_LET_FINISH G_MAXUINT

typedef struct {
    const char *activity; /* N_("Opening…"); NULL for a job that the user is not told of */
    PtJobPolicy policy;
    void (*work)(PtJob *job);                 /* on any thread; it must not touch the editor */
    void (*done)(PtEditor *self, PtJob *job); /* not called if the job was dropped */

    /* The rest may be zero. */
    const char *failure; /* a heading under which an error is shown, instead of calling `done` */
    GDestroyNotify free_data;
    guint grace_ms;     /* how long a newer job waits for it; or PT_LET_FINISH */
    gboolean cleans_up; /* after cancelling, so the program waits for it before it ends */
    char *(*describe)(const PtJob *job);         /* the activity with its progress */
    void (*dropped)(PtEditor *self, PtJob *job); /* for any reason; it must not notify */
    void (*cancelled)(PtEditor *self);           /* by the user */
} PtJobType;

/* A job owns all that it points to, but for `type` and `owner`. Each type uses the fields that it
 * needs. */
struct PtJob {
    const PtJobType *type;
    PtEditor *editor;
    gpointer owner;
    PtDocument *document; /* a snapshot from when the job was made */
    guint64 edition;      /* the editor's, at that time */
    char *path, *text;
    guint number;
    gpointer data;

    PtDocument *made;
    GPtrArray *warnings; /* strings; shown before `done` if the type has a `failure` */
    GError *error;

    PtCancel cancel;
    PtProgress progress;
    gboolean is_started, is_dropped;
    guint grace_timer;
};

/* Fill it in and then start it, which takes it. */
PtJob *pt_job_new(PtEditor *editor, const PtJobType *type, gpointer owner);
void pt_job_start(PtJob *job);

/* Both at once, for work on the document. Applies what is being typed first. `path` may be NULL. */
void pt_editor_start_job(PtEditor *self, const PtJobType *type, const char *path);

/* Whether the document has changed since the job was made. */
gboolean pt_job_is_outdated(const PtJob *job);

/* An executor, PtFrontEnd.execute, calls the type's `work` wherever it likes, and then
 * pt_job_finish() from the main loop. The second one here needs no threads. */
void pt_execute_on_thread(PtJob *job);
void pt_execute_when_idle(PtJob *job);
void pt_job_finish(PtJob *job);

/* The owner's current job, or NULL. */
PtJob *pt_editor_find_job(const PtEditor *self, gconstpointer owner);

/* Drops all but queued jobs. A worker may run on, but nothing waits for it. */
void pt_editor_cancel_jobs(PtEditor *self, gconstpointer owner);
void pt_editor_cancel_all_jobs(PtEditor *self);

/* What the user is waiting for, which the caller frees; or NULL. `can_cancel` may be NULL. */
char *pt_editor_describe_activity(const PtEditor *self, gboolean *can_cancel);
void pt_editor_cancel_activity(PtEditor *self);
