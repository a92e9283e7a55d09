#include "core/base/words.h"
#include "ui/gtk/window/workspace-private.h"

static void work(GTask *task, gpointer source, gpointer document, GCancellable *cancellable)
{
    GError *error = NULL;
    PtAudit *audit = pt_audit_new(document, cancellable, &error);
    if (audit)
        g_task_return_pointer(task, audit, (GDestroyNotify)pt_audit_free);
    else
        g_task_return_error(task, error);
}

static void on_finished(GObject *source, GAsyncResult *result, gpointer data)
{
    /* Forgetting cancels, so that a workspace that has gone is not touched. */
    if (g_cancellable_is_cancelled(g_task_get_cancellable(G_TASK(result))))
        return;
    PtWorkspace *self = data;
    g_autoptr(GError) error = NULL;
    PtAudit *audit = g_task_propagate_pointer(G_TASK(result), &error);
    pt_workspace_forget_audit(self);
    self->auditor.audit = audit;
    self->auditor.fault = error ? g_strdup_printf(_("Cannot audit: %s."), error->message) : NULL;
    if (self->auditor.again)
        pt_workspace_audit(self);
    pt_workspace_changed(self, PT_CHANGED_TEACHING | PT_CHANGED_BUSY);
}

void pt_workspace_audit(PtWorkspace *self)
{
    self->auditor.again = self->auditor.running != NULL;
    if (self->auditor.again || !self->view.auditing)
        return;
    self->auditor.running = g_cancellable_new();
    g_autoptr(GTask) task = g_task_new(NULL, self->auditor.running, on_finished, self);
    g_task_set_task_data(task, pt_document_copy(self->document), (GDestroyNotify)pt_document_free);
    g_task_run_in_thread(task, work);
}

void pt_workspace_forget_audit(PtWorkspace *self)
{
    g_cancellable_cancel(self->auditor.running);
    g_clear_object(&self->auditor.running);
    g_clear_pointer(&self->auditor.audit, pt_audit_free);
    g_clear_pointer(&self->auditor.fault, g_free);
}

void pt_workspace_set_auditing(PtWorkspace *self, gboolean auditing)
{
    if (auditing)
        pt_workspace_set_mode(self, PT_MODE_SEARCH);
    self->view.auditing = auditing;
    pt_workspace_forget_audit(self);
    pt_workspace_audit(self);
    pt_workspace_changed(self, PT_CHANGED_TEACHING | PT_CHANGED_LAYOUT | PT_CHANGED_BUSY);
}

const PtAudit *pt_workspace_get_audit(PtWorkspace *self, const char **fault)
{
    const PtAudit *audit = self->auditor.audit;
    if (fault)
        *fault = self->auditor.fault;
    /* An edit is drawn before the workspace has followed it. */
    return audit && pt_workspace_has_places_of(self, audit->problem->space->world) ? audit : NULL;
}
