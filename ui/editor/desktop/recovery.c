/* Keeping a copy of unsaved work, and offering it after a crash. */
#include "ui/editor/editor-private.h"

/* From an edit until its copy is begun. Later edits do not put it off. */
#define KEEP_AFTER_MS 1000

typedef struct {
    PtRecovery *recovery;
    PtRecoveryNote note;
} Copy;

static void free_copy(gpointer data)
{
    Copy *copy = data;
    g_clear_pointer(&copy->recovery, pt_recovery_unref);
    pt_recovery_note_clear(&copy->note);
    g_free(copy);
}

static void start(PtEditor *self, const PtJobType *type, gpointer owner, Copy copy)
{
    PtJob *job = pt_job_new(self, type, owner);
    job->data = g_memdup2(&copy, sizeof copy);
    pt_job_start(job);
}

static char *get_root(void)
{
    return g_build_filename(g_get_user_state_dir(), "pathtide", "recovery", NULL);
}

static void write_copy(PtJob *job)
{
    const Copy *copy = job->data;
    pt_recovery_write(copy->recovery, job->document, &copy->note, &job->error);
}

static void keep_work(PtEditor *self, PtChanges changes);

static void on_written(PtEditor *self, PtJob *job)
{
    if (job->error && !self->recovery.has_failed)
        pt_editor_toast(self, _("No copy of your work can be kept against a crash. Save it soon"));
    self->recovery.has_failed = job->error != NULL;
    keep_work(self, PT_CHANGED_FILE);
}

static void keep_now(gpointer data)
{
    static const PtJobType type = {NULL, PT_JOB_QUEUED, write_copy, on_written,
                                   .free_data = free_copy};
    PtEditor *self = data;
    PtRecoveryState *state = &self->recovery;
    g_autofree char *root = get_root();
    state->timer = 0;
    state->kept_edition = self->edition;
    if (!state->copy)
        state->copy = pt_recovery_new(root);
    const PtRecoveryNote note = {g_strdup(pt_editor_get_title(self)), g_strdup(self->files.path),
                                 g_strdup(pt_editor_get_stamp(self)),
                                 g_get_real_time() / G_USEC_PER_SEC};
    start(self, &type, &state->copy, (Copy){pt_recovery_ref(state->copy), note});
}

static void discard_copy(PtRecoveryState *state)
{
    g_clear_handle_id(&state->timer, g_source_remove);
    if (state->copy)
        pt_recovery_discard(state->copy);
    g_clear_pointer(&state->copy, pt_recovery_unref);
}

static void keep_work(PtEditor *self, PtChanges changes)
{
    PtRecoveryState *state = &self->recovery;
    if (!(changes & PT_CHANGED_FILE))
        return;
    if (!pt_editor_has_unsaved_work(self))
        discard_copy(state);
    else if (!state->timer && !pt_editor_find_job(self, &state->copy) &&
             (!state->copy || state->kept_edition != self->edition))
        state->timer = g_timeout_add_once(KEEP_AFTER_MS, keep_now, self);
}

static void clear(PtEditor *self)
{
    PtRecoveryState *state = &self->recovery;
    discard_copy(state);
    g_clear_pointer(&state->offered, pt_recovery_unref);
    pt_recovery_note_clear(&state->offered_note);
    g_clear_slist(&state->passed_over, (GDestroyNotify)pt_recovery_unref);
}

const PtObserver pt_recovery_observer = {.changed = keep_work, .closing = clear};

static void read_copy(PtJob *job)
{
    job->made = pt_recovery_read(((const Copy *)job->data)->recovery, &job->error);
}

/* Whether the editor shows nothing that the user asked for, apart from that same file. */
static gboolean has_room_for(const PtEditor *self, const char *path)
{
    const char *shown = pt_editor_get_nearby_path(self);
    return !pt_editor_has_unsaved_work(self) && (!shown || g_strcmp0(shown, path) == 0) &&
           !pt_editor_find_job(self, NULL);
}

static void on_read(PtEditor *self, PtJob *job)
{
    Copy *copy = job->data;
    const char *path = copy->note.path;
    if (job->error) {
        pt_editor_tell(self, _("Could Not Recover the Work"), job->error->message);
        self->recovery.passed_over =
            g_slist_prepend(self->recovery.passed_over, g_steal_pointer(&copy->recovery));
    } else {
        PtEditor *editor = has_room_for(self, path ? path : job->made->imported_from)
                               ? self
                               : self->front_end->open_window(self->front_end_data);
        pt_editor_load(editor, g_steal_pointer(&job->made), path, copy->note.name, FALSE);
        pt_editor_note_stamp(editor, copy->note.stamp);
        editor->recovery.copy = g_steal_pointer(&copy->recovery);
        pt_editor_mark_unsaved(editor);
    }
    pt_editor_offer_recovery(self);
}

static void on_answered(PtEditor *self, const char *answer)
{
    static const PtJobType type = {NULL, PT_JOB_QUEUED, read_copy, on_read, .free_data = free_copy};
    PtRecoveryState *state = &self->recovery;
    Copy copy = {g_steal_pointer(&state->offered), state->offered_note};
    state->offered_note = (PtRecoveryNote){0};
    if (!copy.recovery)
        return;
    if (g_str_equal(answer, "recover")) {
        start(self, &type, &state->offered, copy);
        return;
    }
    if (g_str_equal(answer, "discard"))
        pt_recovery_discard(copy.recovery);
    state->passed_over = g_slist_prepend(state->passed_over, copy.recovery);
    pt_recovery_note_clear(&copy.note);
    pt_editor_offer_recovery(self);
}

void pt_editor_offer_recovery(PtEditor *self)
{
    static const PtAnswer answers[] = {{"cancel", N_("_Not Now")},
                                       {"discard", N_("_Discard"), PT_ANSWER_DESTRUCTIVE},
                                       {"recover", N_("_Recover"), PT_ANSWER_SUGGESTED},
                                       {NULL}};
    PtRecoveryState *state = &self->recovery;
    g_autofree char *root = get_root();
    if (state->offered)
        return;
    state->offered = pt_recovery_claim(root, &state->offered_note);
    if (!state->offered) {
        g_clear_slist(&state->passed_over, (GDestroyNotify)pt_recovery_unref);
        return;
    }
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_local(state->offered_note.time);
    g_autofree char *when = time ? g_date_time_format(time, "%F %R") : g_strdup("?");
    g_autofree char *body =
        g_strdup_printf(_("Pathtide stopped before “%s” was saved. It has your changes up to %s."),
                        state->offered_note.name, when);
    pt_editor_request(self, PT_REQUEST_SHOW_WINDOW, NULL);
    pt_editor_ask(self, (PtQuestion){_("Recover Unsaved Work?"), body, answers}, on_answered);
}
