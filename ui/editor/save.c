/* Saving, and offering to before unsaved work would be lost. */
#include "core/io/format.h"
#include "core/io/output.h"
#include "ui/editor/editor-private.h"

#define EXTENSION ".pathtide"

const char *pt_editor_get_path(const PtEditor *self)
{
    return self->files.path;
}

const char *pt_editor_get_nearby_path(const PtEditor *self)
{
    return self->files.path ? self->files.path : self->document->imported_from;
}

const char *pt_editor_get_title(const PtEditor *self)
{
    const char *title = self->document->title;
    return title && *title ? title : self->files.name;
}

const char *pt_editor_get_heading(const PtEditor *self)
{
    const char *title = pt_editor_get_title(self);
    g_autofree char *heading =
        title == self->files.name ? pt_path_get_stem(title) : g_strdup(title);
    return g_intern_string(heading);
}

void pt_editor_name_file(PtEditor *self, const char *path, const char *name)
{
    pt_update_text(&self->files.name, name);
    pt_update_text(&self->files.path, path);
}

void pt_editor_mark_unsaved(PtEditor *self)
{
    pt_history_mark_saved(self->history, PT_NO_REVISION);
    pt_editor_notify(self, PT_CHANGED_FILE);
}

gboolean pt_editor_has_unsaved_work(const PtEditor *self)
{
    return pt_history_is_modified(self->history) && !pt_editor_get_lesson_step(self);
}

gboolean pt_editor_is_saving(const PtEditor *self)
{
    const PtJob *job = pt_editor_find_job(self, NULL);
    return job && job->type->policy == PT_JOB_QUEUED;
}

gboolean pt_editor_can_save(const PtEditor *self)
{
    const PtJob *job = pt_editor_find_job(self, NULL);
    return !job || job->type->policy != PT_JOB_LATEST_WINS || self->platformer.draft;
}

void pt_editor_forget_interrupted(PtEditor *self)
{
    self->files.interrupted = NULL;
    g_clear_pointer(&self->files.interrupted_argument, g_free);
}

static void resume_interrupted(PtEditor *self)
{
    const PtReply action = self->files.interrupted;
    g_autofree char *argument = g_steal_pointer(&self->files.interrupted_argument);
    self->files.interrupted = NULL;
    if (action)
        action(self, argument);
}

static void retry_interrupted(PtEditor *self)
{
    if (self->files.interrupted)
        pt_editor_when_safe(self, self->files.interrupted, self->files.interrupted_argument);
}

static void save(PtEditor *self);
static void save_as(PtEditor *self);
static void save_to(PtEditor *self, const char *path);

static void on_unsaved_answered(PtEditor *self, const char *answer)
{
    if (!g_str_equal(answer, "cancel"))
        pt_editor_cancel_jobs(self, NULL);
    if (g_str_equal(answer, "save"))
        save(self);
    else if (g_str_equal(answer, "discard"))
        resume_interrupted(self);
    else
        pt_editor_forget_interrupted(self);
}

static gboolean await_baking(PtEditor *self)
{
    self->files.awaits_baking = self->platformer.draft != NULL;
    return self->files.awaits_baking;
}

void pt_editor_when_safe(PtEditor *self, PtReply action, const char *argument)
{
    static const PtAnswer answers[] = {{"discard", N_("_Discard"), PT_ANSWER_DESTRUCTIVE},
                                       {"save", N_("_Save"), PT_ANSWER_SUGGESTED},
                                       {NULL}};
    pt_editor_commit(self);
    pt_editor_stop_recording(self);
    char *copy = g_strdup(argument);
    pt_editor_forget_interrupted(self);
    self->files.interrupted = action;
    self->files.interrupted_argument = copy;
    if (pt_editor_is_saving(self) || await_baking(self))
        return; /* the save or the bake resumes it */
    if (!pt_editor_has_unsaved_work(self)) {
        resume_interrupted(self);
        return;
    }
    g_autofree char *body = g_strdup_printf(
        _("“%s” has changes that will be lost unless they are saved."), pt_editor_get_title(self));
    pt_editor_ask(self, (PtQuestion){_("Save Changes?"), body, answers}, on_unsaved_answered);
}

static void close_now(PtEditor *self, const char *unused)
{
    pt_editor_remember_appearance(self);
    pt_editor_request(self, PT_REQUEST_CLOSE_WINDOW, NULL);
}

static void close_when_safe(PtEditor *self)
{
    pt_editor_when_safe(self, close_now, NULL);
}

/* There is a stamp for each path, since a lesson returns to its own file afterwards. */
void pt_editor_note_stamp(PtEditor *self, const char *stamp)
{
    PtFileState *files = &self->files;
    if (!files->stamps)
        files->stamps = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    if (files->path)
        g_hash_table_insert(files->stamps, g_strdup(files->path), g_strdup(stamp));
    pt_editor_request(self, PT_REQUEST_OFFER_REOPEN, NULL);
    self->recovery.kept_edition = 0; /* the copy has the old stamp */
}

const char *pt_editor_get_stamp(const PtEditor *self)
{
    return self->files.path && self->files.stamps
               ? g_hash_table_lookup(self->files.stamps, self->files.path)
               : NULL;
}

/* Writing a file that has gone loses nothing, so that is no change. */
static gboolean has_changed(const char *path, const char *stamp)
{
    g_autofree char *now = stamp ? pt_file_get_stamp(path) : NULL;
    return now && !g_str_equal(now, stamp);
}

void pt_editor_check_file(PtEditor *self)
{
    PtFileState *files = &self->files;
    if (pt_editor_find_job(self, NULL) || !has_changed(files->path, pt_editor_get_stamp(self)) ||
        (files->mentioned_stamp && !has_changed(files->path, files->mentioned_stamp)))
        return;
    g_free(files->mentioned_stamp);
    files->mentioned_stamp = pt_file_get_stamp(files->path);
    pt_editor_request(self, PT_REQUEST_OFFER_REOPEN, files->path);
}

static void on_save_answered(PtEditor *self, const char *answer)
{
    g_autofree char *path = g_steal_pointer(&self->files.path_in_question);
    const gboolean again = g_str_equal(answer, "again");
    if (again && g_strcmp0(path, self->files.path) == 0) {
        save(self);
    } else if (path && (again || g_str_equal(answer, "write"))) {
        save_to(self, path);
    } else if (g_str_equal(answer, "elsewhere")) {
        save_as(self);
    } else {
        pt_editor_forget_interrupted(self);
        if (path && g_str_equal(answer, "reopen"))
            pt_editor_open_now(self, path);
    }
}

static void ask_about(PtEditor *self, const char *path, PtQuestion question)
{
    pt_update_text(&self->files.path_in_question, path);
    pt_editor_ask(self, question, on_save_answered);
}

/* The job's `data` is the revision that is saved, and its `text` gets the file's stamp. */
static void write_file(PtJob *job)
{
    if (pt_document_save_as(job->document, job->path, &pt_format_native, NULL, &job->error))
        job->text = pt_file_get_stamp(job->path);
}

static void confirm_saved(PtEditor *self, PtJob *job)
{
    static const PtAnswer answers[] = {{"again", N_("_Try Again")},
                                       {"elsewhere", N_("Save _Elsewhere…"), PT_ANSWER_SUGGESTED},
                                       {NULL}};
    if (job->error) {
        g_autofree char *body =
            g_strdup_printf(_("%s.\n\nYour work is still here, and no file has been changed."),
                            job->error->message);
        ask_about(self, job->path, (PtQuestion){_("Could Not Save"), body, answers});
        return;
    }
    g_autofree char *name = g_filename_display_basename(job->path);
    pt_editor_name_file(self, job->path, name);
    pt_history_mark_saved(self->history, *(const guint64 *)job->data);
    pt_editor_note_stamp(self, job->text);
    pt_editor_notify(self, PT_CHANGED_FILE);
    pt_editor_request(self, PT_REQUEST_ADD_RECENT, job->path);
    pt_editor_toast(self, _("Saved “%s”"), name);
    retry_interrupted(self);
}

static const PtJobType saving = {N_("Saving…"), PT_JOB_QUEUED, write_file, confirm_saved,
                                 .free_data = g_free};

static void save_to(PtEditor *self, const char *path)
{
    pt_editor_commit(self);
    pt_editor_stop_recording(self);
    g_clear_pointer(&self->files.path_to_save, g_free);
    if (await_baking(self)) {
        self->files.path_to_save = g_strdup(path);
        return;
    }
    const guint64 revision = pt_history_get_revision(self->history);
    PtJob *job = pt_job_new(self, &saving, NULL);
    job->path = g_strdup(path);
    job->data = g_memdup2(&revision, sizeof revision);
    pt_job_start(job);
}

static void resume_after_baking(gpointer data)
{
    g_autoptr(PtEditor) self = data;
    g_autofree char *path = g_steal_pointer(&self->files.path_to_save);
    if (path)
        save_to(self, path);
    else
        retry_interrupted(self);
}

static void resume_if_baked(PtEditor *self, PtChanges changes)
{
    if (self->files.awaits_baking && !await_baking(self))
        g_idle_add_once(resume_after_baking, pt_editor_ref(self));
}

static void clear(PtEditor *self)
{
    PtFileState *files = &self->files;
    char **texts[] = {&files->path_to_save,    &files->path_in_question, &files->trace_to_play,
                      &files->mentioned_stamp, &files->last_export,      &files->last_export_of};
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++)
        g_clear_pointer(texts[i], g_free);
    g_clear_pointer(&files->stamps, g_hash_table_unref);
    pt_editor_forget_interrupted(self);
}

const PtObserver pt_save_observer = {.changed = resume_if_baked, .closing = clear};

static void on_chosen_to_save(PtEditor *self, const char *chosen)
{
    static const PtAnswer answers[] = {{"write", N_("_Replace"), PT_ANSWER_DESTRUCTIVE}, {NULL}};
    if (!chosen) {
        pt_editor_forget_interrupted(self);
        return;
    }
    const gboolean complete = pt_path_has_extension(chosen, EXTENSION);
    g_autofree char *path = g_strconcat(chosen, complete ? "" : EXTENSION, NULL);
    if (complete || !g_file_test(path, G_FILE_TEST_EXISTS)) {
        save_to(self, path);
        return;
    }
    /* The chooser has only asked about the name without its extension. */
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *body = g_strdup_printf(_("A file named “%s” already exists."), name);
    ask_about(self, path, (PtQuestion){_("Replace the File?"), body, answers});
}

char *pt_suggest_file_name(const char *near, const char *title, const char *ending)
{
    g_autofree char *stem =
        near ? pt_path_get_stem(near) : g_strdelimit(g_strdup(title), "/\\", '-');
    return g_strconcat(stem, ending, NULL);
}

void pt_editor_ask_where(PtEditor *self, const char *ending, PtReply chosen)
{
    g_autofree char *name =
        pt_suggest_file_name(pt_editor_get_nearby_path(self), pt_editor_get_title(self), ending);
    pt_editor_choose_file(self, (PtFileChoice){_("Save As"), .name = name}, chosen);
}

static void save_as(PtEditor *self)
{
    pt_editor_ask_where(self, EXTENSION, on_chosen_to_save);
}

static void save(PtEditor *self)
{
    static const PtAnswer answers[] = {
        {"reopen", N_("_Discard My Changes"), PT_ANSWER_DESTRUCTIVE},
        {"write", N_("_Overwrite Theirs"), PT_ANSWER_DESTRUCTIVE},
        {"elsewhere", N_("Save _Elsewhere…"), PT_ANSWER_SUGGESTED},
        {NULL},
    };
    const char *path = self->files.path;
    const PtJob *job = pt_editor_find_job(self, NULL);
    if (!path) {
        save_as(self);
    } else if ((job && job->type == &saving) || !has_changed(path, pt_editor_get_stamp(self))) {
        save_to(self, path);
    } else {
        g_autofree char *name = g_filename_display_basename(path);
        g_autofree char *body = g_strdup_printf(
            _("Another program has changed “%s” since it was opened or saved here."), name);
        ask_about(self, path, (PtQuestion){_("The File Has Changed"), body, answers});
    }
}

void pt_editor_confirm_export(PtEditor *self, PtJob *job)
{
    pt_editor_toast(self, _("Exported"));
    retry_interrupted(self);
}

const PtEditorAction pt_save_actions[] = {
    {"save", save, pt_editor_can_save},
    {"save-as", save_as, pt_editor_can_save},
    {"close", close_when_safe},
    {NULL},
};
