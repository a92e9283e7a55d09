/* Watching one of an agent's searches, with the crowd set aside. */
#include "core/agents/replan-search.h"
#include "core/base/words.h"
#include "ui/gtk/window/workspace-private.h"

typedef struct {
    PtWorkspace *workspace; /* its chores hold it */
    PtCrowdRun *run;
    guint agent, planning;
    PtRun *search;
} Replan;

static void search_again(gpointer data, GCancellable *cancellable)
{
    Replan *replan = data;
    replan->search =
        pt_crowd_run_search_again(replan->run, replan->agent, replan->planning, cancellable);
}

static void enter_replan(gpointer data)
{
    const Replan *replan = data;
    PtWorkspace *self = replan->workspace;
    PtStage *stage = &self->stage;
    g_assert(replan->run);
    if (self->view.mode != PT_MODE_AGENTS || self->view.agent != replan->agent || self->in_stroke ||
        pt_searcher_is_busy(self->searcher) || pt_workspace_look_at_agents(self).run != replan->run)
        return;
    stage->planning =
        &g_array_index(replan->run->tracks[replan->agent].plannings, PtPlanning, replan->planning);
    pt_playback_seek(&self->playback, stage->planning->tick);
    stage->interrupted = self->playback;
    stage->interrupted_pane = self->view.pane;
    pt_workspace_forget_shown(self);
    self->view.mode = PT_MODE_REPLAN;
    self->view.pane = self->view.pointed_pane = 0;
    self->playback.in_ticks = FALSE;
    g_autoptr(PtComparison) results = pt_comparison_new_for_run(replan->search);
    pt_workspace_show_results(self, results, NULL);
    pt_playback_choose_speed(&self->playback);
    pt_playback_seek(&self->playback, 0);
    pt_playback_toggle(&self->playback);
    pt_workspace_changed(self, PT_CHANGED_EVERYTHING);
}

static void free_replan(gpointer data)
{
    Replan *replan = data;
    pt_crowd_run_unref(replan->run);
    g_clear_pointer(&replan->search, pt_run_unref);
    g_free(replan);
}

void pt_workspace_show_replan(PtWorkspace *self, guint planning)
{
    static const PtChore chore = {N_("Searching…"), PT_CHORE_IMPROVES, search_again, enter_replan,
                                  free_replan};
    const Replan replan = {self, pt_crowd_run_ref(pt_workspace_look_at_agents(self).run),
                           self->view.agent, planning};
    pt_workspace_start_chore(self, &chore, g_memdup2(&replan, sizeof replan));
}

const PtPlanning *pt_workspace_get_replan(PtWorkspace *self)
{
    return self->stage.planning;
}

void pt_workspace_leave_replan(PtWorkspace *self)
{
    PtStage *stage = &self->stage;
    if (!g_steal_pointer(&stage->planning))
        return;
    pt_workspace_forget_shown(self);
    pt_workspace_show_results(self, NULL, NULL);
    self->view.mode = PT_MODE_AGENTS;
    self->view.pane = stage->interrupted_pane;
    self->view.chosen = self->view.marked = PT_NO_PLACE;
    self->playback = stage->interrupted;
}
