#include <math.h>
#include <string.h>

#include "core/base/words.h"
#include "core/doc/crowd-edit.h"
#include "ui/gtk/window/workspace-private.h"

void pt_workspace_forget_shown(PtWorkspace *self)
{
    PtStage *stage = &self->stage;
    g_clear_pointer(&stage->shown.world, pt_world_unref);
    g_clear_pointer(&stage->shown.goals, g_array_unref);
}

void pt_workspace_clear_stage(PtWorkspace *self)
{
    PtStage *stage = &self->stage;
    pt_workspace_forget_shown(self);
    g_clear_pointer(&stage->trial, pt_trial_unref);
    g_clear_pointer(&stage->plan, pt_plan_unref);
    g_clear_pointer(&stage->asked, pt_document_free);
    *stage = (PtStage){0};
    self->view.agent = self->view.member = PT_NO_AGENT;
}

/* Takes the trial. Whoever was followed still is, if they are in it. */
static void show_trial(PtWorkspace *self, PtTrial *trial)
{
    PtView *view = &self->view;
    const PtCrowdRun *run = trial->runs[0];
    g_clear_pointer(&self->stage.trial, pt_trial_unref);
    pt_workspace_forget_shown(self);
    self->stage.trial = trial;
    self->absence = NULL;
    if (view->member >= run->crowd->members->len)
        view->member = PT_NO_AGENT;
    if (view->member != PT_NO_AGENT && !pt_crowd_member(run->crowd, view->member)->spawns)
        view->agent = view->member;
    else if (view->agent >= run->agents->len ||
             pt_crowd_run_agent(run, view->agent)->member != view->member)
        view->agent = PT_NO_AGENT;
    view->pane = MIN(view->pane, trial->length - 1);
    view->pointed_pane = MIN(view->pointed_pane, trial->length - 1);
    pt_playback_set_length(&self->playback, pt_trial_get_length(trial));
}

static void stand(PtWorkspace *self, const PtTrial *still_true)
{
    const PtDocument *document = self->document;
    pt_searcher_cancel(self->searcher);
    self->stage.resumes = FALSE;
    show_trial(
        self, pt_trial_new_standing(document->world, document->goals, document->crowd, still_true));
}

/* The old trial stays on show for as long as it is true up to some tick. */
PtChanges pt_workspace_prepare_stage(PtWorkspace *self, gboolean same_places)
{
    PtStage *stage = &self->stage;
    const PtDocument *document = self->document;
    g_autoptr(PtDocument) before = stage->asked;
    stage->asked = pt_document_copy(document);
    pt_workspace_forget_shown(self);
    const gboolean same_agents =
        same_places && before && pt_crowd_starts_alike(before->crowd, document->crowd);
    const gboolean same_start = same_agents && before->world == document->world &&
                                pt_goals_equal(before->goals, document->goals);
    const gboolean same_policies =
        same_agents && pt_crowd_has_same_policies(before->crowd, document->crowd);
    const gboolean had_plan = stage->plan != NULL;
    if (!same_policies)
        g_clear_pointer(&stage->plan, pt_plan_unref);
    if (stage->plan ||
        (same_start && !had_plan && stage->trial->length == document->crowd->n_policies))
        return 0;
    if ((same_places || pt_world_as_level(document->world)) && before && !same_start &&
        self->playback.time > 0)
        pt_workspace_tell(self, NULL, _("Back to tick 0: that changes the whole run"));
    stand(self, same_start && !had_plan ? stage->trial : NULL);
    return PT_CHANGED_RUN | PT_CHANGED_PLAYBACK | PT_CHANGED_LAYOUT;
}

/* With NULL, the work was cancelled. */
void pt_workspace_take_trial(const PtTrial *trial, gpointer workspace)
{
    PtWorkspace *self = workspace;
    const guint n_panes = self->stage.trial->length;
    if (trial) {
        show_trial(self, pt_trial_ref(trial));
    } else {
        g_clear_pointer(&self->stage.plan, pt_plan_unref);
        stand(self, NULL);
    }
    if (self->stage.resumes && self->playback.time < self->playback.length)
        self->playback.playing = TRUE;
    self->stage.resumes &= pt_searcher_is_busy(self->searcher);
    if (n_panes != self->stage.trial->length)
        pt_workspace_changed(self, PT_CHANGED_LAYOUT);
    pt_workspace_start_playback(self);
}

const PtTrial *pt_workspace_get_trial(PtWorkspace *self)
{
    return self->stage.trial;
}

const PtDocument *pt_workspace_get_shown(PtWorkspace *self)
{
    PtStage *stage = &self->stage;
    if (self->view.mode < PT_MODE_AGENTS)
        return self->document;
    const PtCrowd *crowd = stage->plan ? stage->trial->runs[0]->crowd : self->document->crowd;
    const guint n_changes =
        stage->planning ? 0 : pt_crowd_count_changes(crowd, (guint32)ceil(self->playback.time));
    PtWorld *world = stage->shown.world;
    GArray *goals = stage->shown.goals;
    const PtProblem *problem = stage->planning ? self->results->contenders[0].run->problem : NULL;
    if (!world || n_changes != stage->n_changes_shown) {
        pt_workspace_forget_shown(self);
        const gboolean shares =
            crowd->members->len == 0 || pt_crowd_has_aim(crowd, PT_AIM_SHARED_GOAL);
        world = problem ? pt_world_ref(problem->space->world)
                        : pt_crowd_change_world(crowd, self->document->world, n_changes);
        goals = problem || shares ? g_array_copy(problem ? problem->goals : self->document->goals)
                                  : pt_places_new();
    }
    stage->n_changes_shown = n_changes;
    stage->shown = *self->document;
    stage->shown.world = world;
    stage->shown.goals = goals;
    stage->shown.start = PT_NO_PLACE;
    return &stage->shown;
}

PtCrowdMoment pt_workspace_look_at_crowd(PtWorkspace *self, guint pane)
{
    const PtStage *stage = &self->stage;
    const PtView *view = &self->view;
    if (stage->planning)
        return (PtCrowdMoment){stage->trial->runs[stage->interrupted_pane],
                               stage->planning->tick,
                               0,
                               0,
                               view->agent,
                               view->member,
                               TRUE};
    if (!stage->trial || pane >= stage->trial->length)
        return (PtCrowdMoment){.agent = PT_NO_AGENT, .member = PT_NO_AGENT};
    return (PtCrowdMoment){stage->trial->runs[pane],
                           self->playback.time,
                           pt_playback_get_seconds(&self->playback),
                           view->layers,
                           view->agent,
                           view->member};
}

PtCrowdMoment pt_workspace_look_at_agents(PtWorkspace *self)
{
    return pt_workspace_look_at_crowd(self, self->view.pane);
}

void pt_workspace_follow(PtWorkspace *self, guint agent, guint member)
{
    if (self->view.mode != PT_MODE_AGENTS)
        return;
    self->view.agent = agent;
    self->view.member = member;
    pt_workspace_changed(self, PT_CHANGED_LAYOUT);
}

void pt_workspace_go_to_agent(PtWorkspace *self, guint agent)
{
    const PtCrowdMoment moment = pt_workspace_look_at_agents(self);
    if (!moment.run || agent >= moment.run->agents->len)
        return;
    pt_workspace_follow(self, agent, pt_crowd_run_agent(moment.run, agent)->member);
    const PtStance *stance = pt_crowd_run_look(moment.run, agent, (guint32)moment.time);
    if (stance && !self->view.fitted &&
        pt_camera_reveal(&self->view.camera,
                         pt_world_get_position(self->document->world, stance->place)))
        pt_workspace_changed(self, PT_CHANGED_VIEW);
}

void pt_workspace_stroke_crowd(PtWorkspace *self, const PtCrowd *crowd)
{
    g_autoptr(GError) error = NULL;
    PtCommand *command = pt_command_set_crowd(self->document, crowd, &error);
    if (error) {
        pt_workspace_end_stroke(self);
        pt_capitalise(error->message);
        pt_workspace_tell(self, _("That Cannot Be Done"), error->message);
        pt_workspace_changed(self, PT_CHANGED_DOCUMENT); /* so that controls go back */
        return;
    }
    /* Agents that had come to a halt go on, to show what a change on the timeline does. */
    const guint32 parting = pt_crowd_find_parting(self->document->crowd, crowd);
    self->stage.resumes |= self->view.mode == PT_MODE_AGENTS && parting != PT_NO_TICK &&
                           parting >= self->playback.time &&
                           (self->playback.playing || self->playback.time >= self->playback.length);
    pt_workspace_extend_stroke(self, command);
}

void pt_workspace_set_crowd(PtWorkspace *self, const PtCrowd *crowd)
{
    pt_workspace_end_stroke(self);
    pt_workspace_begin_stroke(self);
    pt_workspace_stroke_crowd(self, crowd);
    pt_workspace_end_stroke(self);
}

gboolean pt_workspace_edits_on_timeline(PtWorkspace *self)
{
    const PtTrial *trial = self->stage.trial;
    if (self->view.mode != PT_MODE_AGENTS || self->stage.plan || self->playback.time == 0)
        return FALSE;
    /* Once all is over for good, no change on the timeline would show. */
    gboolean goes_on = self->playback.time < self->playback.length ||
                       pt_crowd_has_aim(self->document->crowd, PT_AIM_TARGET);
    for (guint i = 0; i < trial->length; i++)
        goes_on |= trial->runs[i]->outcome > PT_CROWD_COLLIDED &&
                   trial->runs[i]->outcome < PT_CROWD_INVALID_PLAN;
    return goes_on;
}

guint32 pt_workspace_get_edit_tick(PtWorkspace *self)
{
    return (guint32)MAX(ceil(self->playback.time), 1);
}

void pt_workspace_change_places(PtWorkspace *self, const GArray *shape, gboolean blocked)
{
    g_autoptr(PtCrowd) crowd = pt_crowd_copy(self->document->crowd);
    pt_crowd_change_places(crowd, self->document->world, shape, blocked,
                           pt_workspace_get_edit_tick(self));
    pt_workspace_stroke_crowd(self, crowd);
}

void pt_workspace_play_plan(PtWorkspace *self, const PtPlan *plan)
{
    pt_workspace_set_mode(self, PT_MODE_AGENTS);
    g_clear_pointer(&self->stage.plan, pt_plan_unref);
    self->stage.plan = plan ? pt_plan_ref(plan) : NULL;
    self->view.member = PT_NO_AGENT;
    self->next_run = plan ? NEXT_RUN_IS_PLAYED : NEXT_RUN_IS_SHOWN;
    stand(self, NULL);
    pt_workspace_changed(self, PT_CHANGED_EVERYTHING);
    pt_workspace_search_afresh(self);
}

gboolean pt_workspace_plays_plan(PtWorkspace *self)
{
    return self->stage.plan != NULL;
}
