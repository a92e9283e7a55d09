/* What goes on in the background, and cancelling it. */
#include "core/base/number.h"
#include "core/base/words.h"
#include "ui/gtk/window/workspace-private.h"

PtChores *pt_workspace_get_chores(PtWorkspace *self)
{
    return &self->chores;
}

void pt_workspace_start_chore(PtWorkspace *self, const PtChore *chore, gpointer data)
{
    pt_chores_start(&self->chores, chore, data);
}

char *pt_workspace_describe_activity(PtWorkspace *self, gboolean *can_cancel)
{
    const PtChore *chore = pt_chores_get_current(&self->chores);
    if (can_cancel)
        *can_cancel = !chore || chore->kind != PT_CHORE_SAVES;
    if (chore)
        return g_strdup(_(chore->activity));
    if (self->studio.filmer.running)
        return g_strdup(_("Preparing the clip…"));
    if (!pt_searcher_is_busy(self->searcher))
        return g_strdup(self->clinic.running    ? _("Diagnosing…")
                        : self->auditor.running ? _("Auditing…")
                        : self->guest.reading   ? _("Reading the trace…")
                                                : NULL);
    const guint count = pt_searcher_count_steps(self->searcher);
    if (self->view.mode != PT_MODE_AGENTS)
        return g_strdup_printf(_("Searching… %s steps"), pt_number_grouped(count).text);
    return count > 0
               ? g_strdup_printf(_("Moving the agents… tick %s"), pt_number_grouped(count).text)
               : g_strdup(self->document->crowd->refine ? _("Planning and refining…")
                                                        : _("Planning…"));
}

void pt_workspace_cancel_activity(PtWorkspace *self)
{
    if (pt_chores_get_current(&self->chores)) {
        pt_chores_cancel(&self->chores);
    } else if (self->studio.filmer.running) {
        pt_filmer_clear(&self->studio.filmer);
        self->studio.filmer.fault = g_strdup(_("Cancelled. Any edit starts it again."));
        pt_workspace_changed(self, PT_CHANGED_BUSY | PT_CHANGED_STORY);
    } else if (self->guest.reading) {
        pt_workspace_play_trace(self, NULL);
    } else if (self->auditor.running && !pt_searcher_is_busy(self->searcher)) {
        pt_workspace_set_auditing(self, FALSE);
    } else if (pt_searcher_is_busy(self->searcher) || self->clinic.running) {
        pt_workspace_forget_diagnosis(self);
        pt_searcher_cancel(self->searcher);
        if (self->view.mode == PT_MODE_AGENTS)
            pt_workspace_take_trial(NULL, self);
        pt_workspace_show_results(self, NULL, _("Cancelled. Any edit starts it again."));
        pt_workspace_changed(self, PT_CHANGED_BUSY | PT_CHANGED_RUN | PT_CHANGED_PLAYBACK);
    }
}
