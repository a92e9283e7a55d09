#include "ui/editor/jobs.h"

#include "core/io/input.h"
#include "ui/editor/editor-private.h"

PtJob *pt_job_new(PtEditor *editor, const PtJobType *type, gpointer owner)
{
    return pt_new(PtJob, type, pt_editor_ref(editor), owner, pt_document_copy(editor->document),
                  editor->edition, .warnings = pt_warnings_new());
}

static void free_job(PtJob *job)
{
    if (job->data && job->type->free_data)
        job->type->free_data(job->data);
    g_clear_pointer(&job->made, pt_document_free);
    g_clear_error(&job->error);
    g_ptr_array_unref(job->warnings);
    pt_document_free(job->document);
    pt_editor_unref(job->editor);
    g_free(job->path);
    g_free(job->text);
    g_free(job);
}

gboolean pt_job_is_outdated(const PtJob *job)
{
    return job->edition != job->editor->edition;
}

PtJob *pt_editor_find_job(const PtEditor *self, gconstpointer owner)
{
    for (const GList *each = self->jobs.head; each; each = each->next) {
        if (((const PtJob *)each->data)->owner == owner)
            return each->data;
    }
    return NULL;
}

static void start_next(const PtEditor *self, gconstpointer owner)
{
    PtJob *job = pt_editor_find_job(self, owner);
    if (job && !job->is_started) {
        job->is_started = TRUE;
        self->execute(job);
    }
}

static void dequeue(PtJob *job)
{
    g_queue_remove(&job->editor->jobs, job);
    g_clear_handle_id(&job->grace_timer, g_source_remove);
    if (job->type->activity)
        pt_editor_notify_later(job->editor, PT_CHANGED_BUSY);
}

static void drop(PtJob *job)
{
    dequeue(job);
    job->is_dropped = TRUE;
    pt_cancel(&job->cancel);
    if (job->type->dropped)
        job->type->dropped(job->editor, job);
    if (!job->is_started)
        free_job(job);
}

static void end_grace(gpointer data)
{
    PtJob *job = data;
    job->grace_timer = 0;
    pt_cancel(&job->cancel);
}

static void give_way(PtJob *earlier, const PtJob *newer)
{
    const PtJobType *type = earlier->type;
    if (type->policy == PT_JOB_QUEUED ||
        (type->policy == PT_JOB_LATEST_WINS && newer->type->policy != PT_JOB_LATEST_WINS))
        return;
    if (!earlier->is_started || type->grace_ms == 0)
        drop(earlier);
    else if (type->grace_ms != PT_LET_FINISH && !earlier->grace_timer)
        earlier->grace_timer = g_timeout_add_once(type->grace_ms, end_grace, earlier);
}

void pt_job_start(PtJob *job)
{
    PtEditor *editor = job->editor;
    if (!editor->front_end) {
        free_job(job);
        return;
    }
    g_autoptr(GList) jobs = g_list_copy(editor->jobs.head);
    for (const GList *each = jobs; each; each = each->next) {
        if (((const PtJob *)each->data)->owner == job->owner)
            give_way(each->data, job);
    }
    g_queue_push_tail(&editor->jobs, job);
    if (job->type->activity)
        pt_editor_notify_later(editor, PT_CHANGED_BUSY);
    start_next(editor, job->owner);
}

void pt_editor_start_job(PtEditor *self, const PtJobType *type, const char *path)
{
    pt_editor_commit(self);
    PtJob *job = pt_job_new(self, type, NULL);
    job->path = g_strdup(path);
    pt_job_start(job);
}

static void report(PtEditor *self, PtJob *job)
{
    if (job->type->failure)
        pt_editor_request(self, PT_REQUEST_SHOW_WINDOW, NULL);
    if (job->type->failure && job->error) {
        /* A close that waits for a save must not go ahead. */
        if (job->type->policy == PT_JOB_QUEUED)
            pt_editor_forget_interrupted(self);
        pt_editor_tell(self, _(job->type->failure), job->error->message);
        return;
    }
    if (job->type->failure)
        pt_editor_tell_warnings(self, job->warnings);
    job->type->done(self, job);
}

void pt_job_finish(PtJob *job)
{
    PtEditor *editor = job->editor;
    if (!job->is_dropped) {
        dequeue(job);
        if (editor->front_end)
            report(editor, job);
        start_next(editor, job->owner);
    }
    free_job(job);
}

void pt_editor_cancel_jobs(PtEditor *self, gconstpointer owner)
{
    g_autoptr(GList) jobs = g_list_copy(self->jobs.head);
    for (const GList *each = jobs; each; each = each->next) {
        PtJob *job = each->data;
        if (job->owner == owner && job->type->policy != PT_JOB_QUEUED)
            drop(job);
    }
    start_next(self, owner);
}

void pt_editor_cancel_all_jobs(PtEditor *self)
{
    for (guint i = self->jobs.length; i-- > 0;) {
        const PtJob *job = g_queue_peek_nth(&self->jobs, i);
        if (job)
            pt_editor_cancel_jobs(self, job->owner);
    }
}

/* Work on the document comes first, then the clip, then the evaluation, then the rest. */
static const PtJob *find_awaited(const PtEditor *self)
{
    const gconstpointer owners[] = {NULL, &self->story.loader, &self->evaluation};
    const PtJob *job = NULL;
    for (gsize i = 0; i < G_N_ELEMENTS(owners) && !job; i++)
        job = pt_editor_find_job(self, owners[i]);
    for (const GList *each = self->jobs.head; each && !job; each = each->next) {
        if (((const PtJob *)each->data)->type->activity)
            job = each->data;
    }
    return job;
}

char *pt_editor_describe_activity(const PtEditor *self, gboolean *can_cancel)
{
    const PtJob *job = find_awaited(self);
    if (can_cancel)
        *can_cancel = !job || job->type->policy != PT_JOB_QUEUED;
    if (!job)
        return NULL;
    return job->type->describe ? job->type->describe(job) : g_strdup(_(job->type->activity));
}

void pt_editor_cancel_activity(PtEditor *self)
{
    const PtJob *job = find_awaited(self);
    if (!job)
        return;
    const PtJobType *type = job->type;
    pt_editor_cancel_jobs(self, job->owner);
    if (type->cancelled)
        type->cancelled(self);
}

static void work_now(gpointer data)
{
    PtJob *job = data;
    if (!job->is_dropped)
        job->type->work(job);
    pt_job_finish(job);
}

void pt_execute_when_idle(PtJob *job)
{
    g_idle_add_once(work_now, job);
}
