/* Keeping a copy of unsaved work, and offering it after a crash. */
#include "core/base/words.h"
#include "ui/gtk/window/window-private.h"

/* From an edit until its copy is begun. Later edits do not put it off. */
#define KEEP_AFTER_MS 1000

typedef struct {
    PtRecovery *recovery;
    PtRecoveryNote note;
    PtDocument *document;
    GError *error;
} Job;

static void free_job(gpointer data)
{
    Job *job = data;
    g_clear_pointer(&job->recovery, pt_recovery_unref);
    pt_recovery_note_clear(&job->note);
    g_clear_pointer(&job->document, pt_document_free);
    g_clear_error(&job->error);
    g_free(job);
}

/* Not as a chore, which would hold up opening and show as busy. */
static void start(PtWindow *self, Job job, GTaskThreadFunc work, GAsyncReadyCallback done)
{
    g_autoptr(GTask) task = g_task_new(self, NULL, done, NULL);
    g_task_set_task_data(task, g_memdup2(&job, sizeof job), free_job);
    g_task_run_in_thread(task, work);
}

static char *get_root(void)
{
    return g_build_filename(g_get_user_state_dir(), "pathtide", "recovery", NULL);
}

static void write_copy(GTask *task, gpointer window, gpointer data, GCancellable *cancellable)
{
    Job *job = data;
    pt_recovery_write(job->recovery, job->document, &job->note, &job->error);
    g_task_return_boolean(task, TRUE);
}

static void on_written(GObject *window, GAsyncResult *result, gpointer unused)
{
    PtWindow *self = PT_WINDOW(window);
    const Job *job = g_task_get_task_data(G_TASK(result));
    self->is_keeping = FALSE;
    if (!self->workspace)
        return;
    if (job->error && !self->keeping_failed)
        pt_window_toast(self, _("No copy of your work can be kept against a crash. Save it soon"));
    self->keeping_failed = job->error != NULL;
    pt_window_keep_work(self);
}

static void keep_now(gpointer data)
{
    PtWindow *self = data;
    g_autofree char *root = get_root();
    self->keep_timer = 0;
    self->is_keeping = TRUE;
    self->kept_edition = pt_workspace_get_edition(self->workspace);
    self->recovery = self->recovery ? self->recovery : pt_recovery_new(root);
    const PtRecoveryNote note = {g_strdup(pt_workspace_get_title(self->workspace)),
                                 g_strdup(pt_workspace_get_path(self->workspace)),
                                 g_strdup(pt_window_get_stamp(self)),
                                 g_get_real_time() / G_USEC_PER_SEC};
    start(self,
          (Job){pt_recovery_ref(self->recovery), note,
                pt_document_copy(pt_workspace_get_document(self->workspace))},
          write_copy, on_written);
}

static void discard_copy(PtWindow *self)
{
    g_clear_handle_id(&self->keep_timer, g_source_remove);
    if (self->recovery)
        pt_recovery_discard(self->recovery);
    g_clear_pointer(&self->recovery, pt_recovery_unref);
}

void pt_window_keep_work(PtWindow *self)
{
    if (!pt_window_has_unsaved_work(self))
        discard_copy(self);
    else if (!self->keep_timer && !self->is_keeping &&
             (!self->recovery || self->kept_edition != pt_workspace_get_edition(self->workspace)))
        self->keep_timer = g_timeout_add_once(KEEP_AFTER_MS, keep_now, self);
}

static Job take_offer(PtWindow *self)
{
    const Job job = {g_steal_pointer(&self->offered), self->offered_note};
    self->offered_note = (PtRecoveryNote){0};
    return job;
}

void pt_window_stop_keeping_work(PtWindow *self)
{
    discard_copy(self);
    g_clear_pointer(&self->offered, pt_recovery_unref);
    pt_recovery_note_clear(&self->offered_note);
    g_clear_slist(&self->passed_over, (GDestroyNotify)pt_recovery_unref);
}

static void read_copy(GTask *task, gpointer window, gpointer data, GCancellable *cancellable)
{
    Job *job = data;
    job->document = pt_recovery_read(job->recovery, &job->error);
    g_task_return_boolean(task, TRUE);
}

/* Whether the window shows nothing that the user asked for, apart from that same file. */
static gboolean has_room_for(PtWindow *self, const char *path)
{
    const char *shown = pt_window_get_nearby_path(self);
    return !pt_window_has_unsaved_work(self) && (!shown || g_strcmp0(shown, path) == 0) &&
           !pt_chores_get_current(pt_workspace_get_chores(self->workspace));
}

static void on_read(GObject *window, GAsyncResult *result, gpointer unused)
{
    PtWindow *self = PT_WINDOW(window);
    Job *job = g_task_get_task_data(G_TASK(result));
    if (!self->workspace)
        return;
    if (!job->document) {
        pt_dialog_tell(GTK_WINDOW(self), _("Could Not Recover the Work"), job->error->message);
        self->passed_over = g_slist_prepend(self->passed_over, g_steal_pointer(&job->recovery));
        pt_window_offer_recovery(self);
        return;
    }
    const char *path = job->note.path;
    if (!has_room_for(self, path ? path : job->document->imported_from))
        self = pt_window_present_new(gtk_window_get_application(GTK_WINDOW(self)), NULL);
    pt_workspace_load(self->workspace, g_steal_pointer(&job->document), path, job->note.name,
                      FALSE);
    pt_window_note_stamp(self, job->note.stamp);
    self->recovery = g_steal_pointer(&job->recovery);
    pt_workspace_mark_unsaved(self->workspace);
    pt_window_offer_recovery(PT_WINDOW(window));
}

static void on_answered(GtkWindow *window, const char *answer)
{
    PtWindow *self = PT_WINDOW(window);
    Job job = take_offer(self);
    if (!job.recovery)
        return;
    if (g_str_equal(answer, "recover")) {
        start(self, job, read_copy, on_read);
        return;
    }
    if (g_str_equal(answer, "discard"))
        pt_recovery_discard(job.recovery);
    self->passed_over = g_slist_prepend(self->passed_over, job.recovery);
    pt_recovery_note_clear(&job.note);
    pt_window_offer_recovery(self);
}

void pt_window_offer_recovery(PtWindow *self)
{
    static const PtAnswer answers[] = {
        {"cancel", N_("_Not Now")},
        {"discard", N_("_Discard"), ADW_RESPONSE_DESTRUCTIVE},
        {"recover", N_("_Recover"), ADW_RESPONSE_SUGGESTED},
        {NULL},
    };
    g_autofree char *root = get_root();
    if (self->offered)
        return;
    self->offered = pt_recovery_claim(root, &self->offered_note);
    if (!self->offered) {
        g_clear_slist(&self->passed_over, (GDestroyNotify)pt_recovery_unref);
        return;
    }
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_local(self->offered_note.time);
    g_autofree char *when = time ? g_date_time_format(time, "%F %R") : g_strdup("?");
    g_autofree char *body =
        g_strdup_printf(_("Pathtide stopped before “%s” was saved. It has your changes up to %s."),
                        self->offered_note.name, when);
    pt_window_reveal(self);
    pt_dialog_ask(GTK_WINDOW(self), _("Recover Unsaved Work?"), body, answers, on_answered);
}
