#include "ui/gtk/window/transfer.h"

#include "ui/gtk/common/dialogs.h"
#include "ui/gtk/window/window-private.h"

void pt_transfer_free(gpointer data)
{
    PtTransfer *transfer = data;
    g_weak_ref_clear(&transfer->window);
    g_free(transfer->path);
    g_free(transfer->origin);
    g_free(transfer->stamp);
    g_clear_pointer(&transfer->document, pt_document_free);
    g_clear_pointer(&transfer->plan, pt_plan_unref);
    g_clear_pointer(&transfer->run, pt_crowd_run_unref);
    g_ptr_array_unref(transfer->warnings);
    g_clear_error(&transfer->error);
    g_free(transfer);
}

PtTransfer *pt_transfer_new(PtWindow *self, const char *path)
{
    pt_window_commit_typing(self);
    PtTransfer *transfer = g_new0(PtTransfer, 1);
    g_weak_ref_init(&transfer->window, self);
    transfer->path = g_strdup(path);
    transfer->origin = g_strdup(pt_workspace_get_path(self->workspace));
    transfer->document = pt_document_copy(pt_workspace_get_document(self->workspace));
    transfer->revision = pt_history_get_revision(pt_workspace_get_history(self->workspace));
    transfer->edition = pt_workspace_get_edition(self->workspace);
    transfer->warnings = pt_warnings_new();
    return transfer;
}

void pt_transfer_start(PtWindow *self, const PtChore *chore, const char *path)
{
    pt_workspace_start_chore(self->workspace, chore, pt_transfer_new(self, path));
}

PtWindow *pt_transfer_report(PtTransfer *transfer, const char *failure)
{
    g_autoptr(PtWindow) self = g_weak_ref_get(&transfer->window);
    if (!self || !self->workspace)
        return NULL;
    pt_window_reveal(self);
    if (transfer->error) {
        pt_window_forget_interrupted(self);
        pt_dialog_tell(GTK_WINDOW(self), failure, transfer->error->message);
        return NULL;
    }
    if (transfer->warnings->len > 0)
        pt_dialog_tell_warnings(GTK_WINDOW(self), transfer->warnings);
    return g_steal_pointer(&self);
}
