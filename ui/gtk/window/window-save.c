/* Saving, on a worker, and offering to before unsaved work would be lost. */
#include "core/base/words.h"
#include "core/io/output.h"
#include "ui/gtk/window/library.h"
#include "ui/gtk/window/transfer.h"
#include "ui/gtk/window/window-private.h"
#include "ui/gtk/window/workspace-story.h"
#include "ui/gtk/window/workspace-teaching.h"

#define EXTENSION ".pathtide"

gboolean pt_window_has_unsaved_work(PtWindow *self)
{
    return pt_history_is_modified(pt_workspace_get_history(self->workspace)) &&
           !pt_workspace_get_lesson_step(self->workspace);
}

void pt_window_forget_interrupted(PtWindow *self)
{
    self->interrupted = NULL;
    g_clear_pointer(&self->interrupted_argument, g_free);
}

static void resume_interrupted(PtWindow *self)
{
    void (*action)(PtWindow *, const char *) = self->interrupted;
    g_autofree char *argument = g_steal_pointer(&self->interrupted_argument);
    self->interrupted = NULL;
    if (action)
        action(self, argument);
}

static void on_unsaved_answered(GtkWindow *window, const char *answer)
{
    PtWindow *self = PT_WINDOW(window);
    if (!g_str_equal(answer, "cancel"))
        pt_chores_cancel(pt_workspace_get_chores(self->workspace));
    if (g_str_equal(answer, "save"))
        pt_window_save(self);
    else if (g_str_equal(answer, "discard"))
        resume_interrupted(self);
    else
        pt_window_forget_interrupted(self);
}

static gboolean await_baking(PtWindow *self)
{
    self->awaits_baking = pt_workspace_get_view(self->workspace)->level.draft != NULL;
    return self->awaits_baking;
}

void pt_window_when_safe(PtWindow *self, void (*action)(PtWindow *, const char *),
                         const char *argument)
{
    static const PtAnswer answers[] = {
        {"discard", N_("_Discard"), ADW_RESPONSE_DESTRUCTIVE},
        {"save", N_("_Save"), ADW_RESPONSE_SUGGESTED},
        {NULL},
    };
    pt_window_commit_typing(self);
    pt_workspace_stop_recording(self->workspace);
    char *copy = g_strdup(argument);
    pt_window_forget_interrupted(self);
    self->interrupted = action;
    self->interrupted_argument = copy;
    gboolean can_cancel = TRUE;
    g_free(pt_workspace_describe_activity(self->workspace, &can_cancel));
    if (!can_cancel || await_baking(self))
        return; /* the save or the baking resumes it */
    if (!pt_window_has_unsaved_work(self)) {
        resume_interrupted(self);
        return;
    }
    g_autofree char *body =
        g_strdup_printf(_("“%s” has changes that will be lost unless they are saved."),
                        pt_workspace_get_title(self->workspace));
    pt_dialog_ask(GTK_WINDOW(self), _("Save Changes?"), body, answers, on_unsaved_answered);
}

static void destroy(PtWindow *self, const char *unused)
{
    pt_window_remember_choices(self);
    gtk_window_destroy(GTK_WINDOW(self));
}

void pt_window_close_when_safe(PtWindow *self)
{
    pt_window_when_safe(self, destroy, NULL);
}

void pt_window_note_stamp(PtWindow *self, const char *stamp)
{
    const char *path = pt_workspace_get_path(self->workspace);
    if (path)
        g_hash_table_insert(self->stamps, g_strdup(path), g_strdup(stamp));
    pt_window_withdraw_offer(self);
    self->kept_edition = 0; /* the copy has the old one */
}

const char *pt_window_get_stamp(PtWindow *self)
{
    const char *path = pt_workspace_get_path(self->workspace);
    return path ? g_hash_table_lookup(self->stamps, path) : NULL;
}

/* A file that has gone is no loss to write. */
static gboolean has_changed(const char *path, const char *stamp)
{
    g_autofree char *now = stamp ? pt_file_get_stamp(path) : NULL;
    return now && !g_str_equal(now, stamp);
}

void pt_window_mention_changed_file(PtWindow *self)
{
    const char *path = self->workspace ? pt_workspace_get_path(self->workspace) : NULL;
    if (!path || !gtk_window_is_active(GTK_WINDOW(self)) ||
        pt_chores_get_current(pt_workspace_get_chores(self->workspace)) ||
        !has_changed(path, pt_window_get_stamp(self)) ||
        (self->mentioned_stamp && !has_changed(path, self->mentioned_stamp)))
        return;
    g_free(self->mentioned_stamp);
    self->mentioned_stamp = pt_file_get_stamp(path);
    pt_window_offer_to_reopen(self, path);
}

static void write_file(gpointer data, GCancellable *cancellable)
{
    PtTransfer *transfer = data;
    if (pt_document_save_as(transfer->document, transfer->path, &pt_format_native, NULL,
                            &transfer->error))
        transfer->stamp = pt_file_get_stamp(transfer->path);
}

static void save_to(PtWindow *self, const char *path);

static void on_save_answered(GtkWindow *window, const char *answer)
{
    PtWindow *self = PT_WINDOW(window);
    g_autofree char *path = g_steal_pointer(&self->path_in_question);
    const gboolean again = g_str_equal(answer, "again");
    if (again && g_strcmp0(path, pt_workspace_get_path(self->workspace)) == 0) {
        pt_window_save(self);
    } else if (path && (again || g_str_equal(answer, "write"))) {
        save_to(self, path);
    } else if (g_str_equal(answer, "elsewhere")) {
        pt_window_save_as(self);
    } else {
        pt_window_forget_interrupted(self);
        if (path && g_str_equal(answer, "reopen"))
            pt_window_open_now(self, path);
    }
}

static void ask_about(PtWindow *self, const char *path, const char *heading, const char *body,
                      const PtAnswer *answers)
{
    g_free(self->path_in_question);
    self->path_in_question = g_strdup(path);
    pt_dialog_ask(GTK_WINDOW(self), heading, body, answers, on_save_answered);
}

static void confirm_saved(gpointer data)
{
    static const PtAnswer answers[] = {
        {"again", N_("_Try Again")},
        {"elsewhere", N_("Save _Elsewhere…"), ADW_RESPONSE_SUGGESTED},
        {NULL},
    };
    PtTransfer *transfer = data;
    g_autoptr(PtWindow) self = g_weak_ref_get(&transfer->window);
    if (!self || !self->workspace)
        return;
    if (transfer->error) {
        g_autofree char *body =
            g_strdup_printf(_("%s.\n\nYour work is still here, and no file has been changed."),
                            transfer->error->message);
        ask_about(self, transfer->path, _("Could Not Save"), body, answers);
        return;
    }
    pt_workspace_mark_saved(self->workspace, transfer->path, transfer->revision);
    pt_window_note_stamp(self, transfer->stamp);
    pt_library_add_recent(transfer->path);
    g_autofree char *name = g_filename_display_basename(transfer->path);
    g_autofree char *message = g_strdup_printf(_("Saved “%s”"), name);
    pt_window_toast(self, message);
    if (self->interrupted)
        pt_window_when_safe(self, self->interrupted, self->interrupted_argument);
}

static void save_to(PtWindow *self, const char *path)
{
    static const PtChore chore = {N_("Saving…"), PT_CHORE_SAVES, write_file, confirm_saved,
                                  pt_transfer_free};
    pt_window_commit_typing(self);
    pt_workspace_stop_recording(self->workspace);
    g_clear_pointer(&self->path_to_save, g_free);
    if (await_baking(self))
        self->path_to_save = g_strdup(path);
    else
        pt_transfer_start(self, &chore, path);
}

static void resume_after_baking(gpointer data)
{
    g_autoptr(PtWindow) self = data;
    g_autofree char *path = g_steal_pointer(&self->path_to_save);
    if (self->workspace && path)
        save_to(self, path);
    else if (self->workspace && self->interrupted)
        pt_window_when_safe(self, self->interrupted, self->interrupted_argument);
}

void pt_window_resume_if_baked(PtWindow *self)
{
    if (self->awaits_baking && !await_baking(self))
        g_idle_add_once(resume_after_baking, g_object_ref(self));
}

static void on_chosen_to_save(GtkWindow *window, const char *chosen)
{
    static const PtAnswer answers[] = {{"write", N_("_Replace"), ADW_RESPONSE_DESTRUCTIVE}, {NULL}};
    PtWindow *self = PT_WINDOW(window);
    if (!chosen) {
        pt_window_forget_interrupted(self);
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
    ask_about(self, path, _("Replace the File?"), body, answers);
}

void pt_window_ask_where(PtWindow *self, const char *extension, PtPathChosen chosen)
{
    const char *near = pt_window_get_nearby_path(self);
    g_autofree char *name =
        pt_dialog_suggest_name(near, pt_workspace_get_title(self->workspace), extension);
    pt_dialog_choose_to_save(GTK_WINDOW(self), near, name, chosen);
}

void pt_window_save_as(PtWindow *self)
{
    pt_window_ask_where(self, EXTENSION, on_chosen_to_save);
}

void pt_window_save(PtWindow *self)
{
    static const PtAnswer answers[] = {
        {"reopen", N_("_Discard My Changes"), ADW_RESPONSE_DESTRUCTIVE},
        {"write", N_("_Overwrite Theirs"), ADW_RESPONSE_DESTRUCTIVE},
        {"elsewhere", N_("Save _Elsewhere…"), ADW_RESPONSE_SUGGESTED},
        {NULL},
    };
    const char *path = pt_workspace_get_path(self->workspace);
    const PtChore *chore = pt_chores_get_current(pt_workspace_get_chores(self->workspace));
    if (!path) {
        pt_window_save_as(self);
    } else if ((chore && chore->work == write_file) ||
               !has_changed(path, pt_window_get_stamp(self))) {
        save_to(self, path);
    } else {
        g_autofree char *name = g_filename_display_basename(path);
        g_autofree char *body = g_strdup_printf(
            _("Another program has changed “%s” since it was opened or saved here."), name);
        ask_about(self, path, _("The File Has Changed"), body, answers);
    }
}

static void write_export(gpointer data, GCancellable *cancellable)
{
    PtTransfer *transfer = data;
    pt_document_save(transfer->document, transfer->path, transfer->warnings, &transfer->error);
}

void pt_window_confirm_exported(gpointer data)
{
    g_autoptr(PtWindow) self = pt_transfer_report(data, _("Could Not Export"));
    if (self)
        pt_window_toast(self, _("Exported"));
    if (self && self->interrupted)
        pt_window_when_safe(self, self->interrupted, self->interrupted_argument);
}

static void on_chosen_to_export(GtkWindow *window, const char *path)
{
    static const PtChore chore = {N_("Exporting…"), PT_CHORE_SAVES, write_export,
                                  pt_window_confirm_exported, pt_transfer_free};
    if (path)
        pt_transfer_start(PT_WINDOW(window), &chore, path);
}

void pt_window_export_graph(PtWindow *self, const char *extension)
{
    pt_window_ask_where(self, extension, on_chosen_to_export);
}
