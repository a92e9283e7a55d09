#include "ui/editor/agents.h"

#include "core/doc/crowd-edit.h"
#include "ui/editor/editor-private.h"

const PtAgentsState *pt_editor_get_agents(const PtEditor *self)
{
    return &self->agents;
}

void pt_editor_drop_plan(PtEditor *self)
{
    g_clear_pointer(&self->agents.plan, pt_plan_unref);
    self->agents.resumes = FALSE;
}

static void reset(PtEditor *self)
{
    pt_editor_drop_plan(self);
    g_clear_pointer(&self->agents.evaluation, pt_evaluation_unref);
    self->agents.planning = NULL;
    self->display.agent = self->display.member = PT_NO_AGENT;
}

static void resume(PtEditor *self)
{
    self->playback.playing |= self->agents.resumes && self->playback.time < self->playback.length;
    self->agents.resumes &= pt_editor_is_evaluating(self);
}

const PtObserver pt_agents_observer = {
    .entering_view = reset, .evaluated = resume, .closing = reset};

/* Keeps following the same agent, if the new evaluation has it. */
void pt_editor_keep_following(PtEditor *self)
{
    PtDisplay *display = &self->display;
    if (!self->evaluation->results)
        return;
    const PtCrowdRun *run = self->evaluation->results->runs[0];
    if (display->member >= run->crowd->members->len)
        display->member = PT_NO_AGENT;
    if (display->member != PT_NO_AGENT && !pt_crowd_member(run->crowd, display->member)->spawns)
        display->agent = display->member;
    else if (display->agent >= run->agents->len ||
             pt_crowd_run_agent(run, display->agent)->member != display->member)
        display->agent = PT_NO_AGENT;
}

/* The old evaluation stays on show while it is still right up to some tick. */
PtChanges pt_editor_follow_crowd(PtEditor *self, gboolean same_places)
{
    const PtDocument *before = self->evaluation->document;
    const PtDocument *document = self->document;
    const gboolean same_agents =
        same_places && pt_crowd_starts_alike(before->crowd, document->crowd);
    const gboolean same_start = same_agents && before->world == document->world &&
                                pt_goals_equal(before->goals, document->goals);
    const gboolean is_still_true = same_start && !self->agents.plan;
    if (self->agents.plan && same_agents &&
        pt_crowd_has_same_policies(before->crowd, document->crowd))
        return 0;
    if (is_still_true && self->evaluation->n_panes == document->crowd->n_policies)
        return 0;
    if ((same_places || pt_world_has(document->world, PT_WORLD_BAKED)) && !same_start &&
        self->playback.time > 0)
        pt_editor_toast(self, _("Back to tick 0: that changes the whole run"));
    pt_editor_drop_plan(self);
    pt_editor_forget_evaluation(self, is_still_true ? self->evaluation : NULL);
    return PT_CHANGED_RUN | PT_CHANGED_PLAYBACK | PT_CHANGED_LAYOUT;
}

PtCrowdMoment pt_editor_look_at_crowd(const PtEditor *self, guint pane)
{
    const PtAgentsState *agents = &self->agents;
    const PtDisplay *display = &self->display;
    const PtCrowdResults *results = self->evaluation->results;
    if (agents->planning)
        return (PtCrowdMoment){agents->evaluation->results->runs[agents->pane],
                               agents->planning->tick,
                               0,
                               0,
                               display->agent,
                               display->member,
                               TRUE};
    if (!results || pane >= results->length)
        return (PtCrowdMoment){.agent = PT_NO_AGENT, .member = PT_NO_AGENT};
    const PtTime time = pt_editor_get_time(self);
    return (PtCrowdMoment){results->runs[pane],        time.steps,     time.seconds,
                           display->appearance.layers, display->agent, display->member};
}

PtCrowdMoment pt_editor_look_at_agents(const PtEditor *self)
{
    return pt_editor_look_at_crowd(self, self->display.pane);
}

void pt_editor_follow(PtEditor *self, guint agent, guint member)
{
    if (self->display.shown != PT_VIEW_AGENTS)
        return;
    self->display.agent = agent;
    self->display.member = member;
    pt_editor_notify(self, PT_CHANGED_LAYOUT);
}

void pt_editor_go_to_agent(PtEditor *self, guint agent)
{
    const PtCrowdMoment moment = pt_editor_look_at_agents(self);
    if (!moment.run || agent >= moment.run->agents->len)
        return;
    pt_editor_follow(self, agent, pt_crowd_run_agent(moment.run, agent)->member);
    const PtAgentState *stance = pt_crowd_run_look(moment.run, agent, (guint32)moment.time);
    if (stance)
        pt_editor_reveal(self, pt_world_get_position(self->document->world, stance->place));
}

void pt_editor_stroke_crowd(PtEditor *self, const PtCrowd *crowd)
{
    g_autoptr(GError) error = NULL;
    PtCommand *command = pt_command_set_crowd(self->document, crowd, &error);
    if (error) {
        pt_editor_end_stroke(self);
        pt_editor_refuse(self, _("That Cannot Be Done"), error);
        pt_editor_notify(self, PT_CHANGED_DOCUMENT); /* so that controls go back */
        return;
    }
    /* Agents that had come to a halt go on, to show what a change on the timeline does. */
    const guint32 parting = pt_crowd_find_parting(self->document->crowd, crowd);
    self->agents.resumes |=
        self->display.shown == PT_VIEW_AGENTS && parting != PT_NO_TICK &&
        parting >= self->playback.time &&
        (self->playback.playing || self->playback.time >= self->playback.length);
    pt_editor_extend_stroke(self, command);
}

void pt_editor_set_crowd(PtEditor *self, const PtCrowd *crowd)
{
    pt_editor_begin_stroke(self);
    pt_editor_stroke_crowd(self, crowd);
    pt_editor_end_stroke(self);
}

void pt_editor_set_aim(PtEditor *self, PtAim aim, guint quarry)
{
    g_autoptr(PtCrowd) crowd = pt_crowd_copy(self->document->crowd);
    if (aim == PT_AIM_AGENT && quarry >= pt_crowd_count_placed(crowd)) {
        pt_editor_toast(self, _("There is nobody to chase. Place another agent first"));
        pt_editor_notify(self, PT_CHANGED_LAYOUT); /* so that the control goes back */
        return;
    }
    pt_crowd_set_aim(crowd, self->document, self->display.member, aim, quarry);
    pt_editor_set_crowd(self, crowd);
}

gboolean pt_editor_edits_on_timeline(const PtEditor *self)
{
    const PtCrowdResults *results = self->evaluation->results;
    if (!results || self->agents.plan || self->playback.time == 0)
        return FALSE;
    /* If every agent has finished, a change on the timeline would have no effect. */
    gboolean goes_on = self->playback.time < self->playback.length ||
                       pt_crowd_has_aim(self->document->crowd, PT_AIM_TARGET);
    for (guint i = 0; i < results->length; i++)
        goes_on |= pt_crowd_outcome_is_stuck(results->runs[i]->outcome);
    return goes_on;
}

guint32 pt_editor_get_edit_tick(const PtEditor *self)
{
    return (guint32)MAX(ceil(self->playback.time), 1);
}

void pt_editor_change_places(PtEditor *self, const GArray *shape, gboolean blocked)
{
    g_autoptr(PtCrowd) crowd = pt_crowd_copy(self->document->crowd);
    pt_crowd_change_places(crowd, self->document->world, shape, blocked,
                           pt_editor_get_edit_tick(self));
    pt_editor_stroke_crowd(self, crowd);
}

typedef struct {
    PtCrowdRun *run;
    guint agent, planning;
    PtRun *search;
} Replan;

static void search_again(PtJob *job)
{
    Replan *replan = job->data;
    replan->search =
        pt_crowd_run_search_again(replan->run, replan->agent, replan->planning, &job->cancel);
}

static void enter_replan(PtEditor *self, PtJob *job)
{
    const Replan *replan = job->data;
    PtAgentsState *agents = &self->agents;
    if (!replan->run || agents->planning || self->display.agent != replan->agent ||
        self->in_stroke || pt_editor_is_evaluating(self) ||
        pt_editor_look_at_agents(self).run != replan->run)
        return;
    agents->planning =
        &g_array_index(replan->run->tracks[replan->agent].plannings, PtPlanning, replan->planning);
    pt_playback_seek(&self->playback, agents->planning->tick);
    agents->evaluation = pt_evaluation_ref(self->evaluation);
    agents->playback = self->playback;
    agents->pane = self->display.pane;

    pt_editor_show_evaluation(self, pt_evaluation_new_for_run(self->document, replan->search));
    pt_playback_choose_speed(&self->playback);
    pt_playback_seek(&self->playback, 0);
    pt_playback_toggle(&self->playback);
    pt_editor_notify(self, PT_CHANGED_EVERYTHING);
}

static void free_replan(gpointer data)
{
    Replan *replan = data;
    pt_crowd_run_unref(replan->run);
    g_clear_pointer(&replan->search, pt_run_unref);
    g_free(replan);
}

void pt_editor_show_replan(PtEditor *self, guint planning)
{
    static const PtJobType type = {N_("Searching…"), PT_JOB_OPTIONAL, search_again, enter_replan,
                                   .free_data = free_replan};
    const Replan replan = {pt_crowd_run_ref(pt_editor_look_at_agents(self).run),
                           self->display.agent, planning};
    PtJob *job = pt_job_new(self, &type, NULL);
    job->data = g_memdup2(&replan, sizeof replan);
    pt_job_start(job);
}

gboolean pt_editor_leave_replan(PtEditor *self)
{
    PtAgentsState *agents = &self->agents;
    if (!g_steal_pointer(&agents->planning))
        return FALSE;
    pt_editor_show_evaluation(self, g_steal_pointer(&agents->evaluation));
    self->display.pane = agents->pane;
    self->display.chosen = self->display.marked = PT_NO_PLACE;
    self->playback = agents->playback;
    return TRUE;
}
