/* The Agents view. */
#pragma once

#include "ui/editor/jobs.h"

typedef struct {
    PtPlan *plan;     /* that is played instead of the policies; or NULL */
    gboolean resumes; /* playing, once a change on the timeline has been evaluated */

    /* While one of an agent's searches is on show, the state to return to: */
    const PtPlanning *planning; /* NULL at other times */
    PtEvaluation *evaluation;
    PtPlayback playback;
    guint pane;
} PtAgentsState;

const PtAgentsState *pt_editor_get_agents(const PtEditor *self);

/* A pane's agents at the playback's time, and the active pane's. While one agent's search is on
 * show, they stand as it found them. In other views the run is NULL. */
PtCrowdMoment pt_editor_look_at_crowd(const PtEditor *self, guint pane);
PtCrowdMoment pt_editor_look_at_agents(const PtEditor *self);

/* Selects an agent, or a spawner alone. With PT_NO_AGENT for both, nobody. */
void pt_editor_follow(PtEditor *self, guint agent, guint member);

/* Follows an agent of the active pane, and brings it into view. */
void pt_editor_go_to_agent(PtEditor *self, guint agent);

/* Shows the search behind one of the followed agent's plannings. */
void pt_editor_show_replan(PtEditor *self, guint planning);

/* Both make `crowd` the document's, or tell the user why not: as one step of undo, or as part of
 * the stroke. */
void pt_editor_set_crowd(PtEditor *self, const PtCrowd *crowd);
void pt_editor_stroke_crowd(PtEditor *self, const PtCrowd *crowd);

/* Of the followed member. `quarry` counts only with PT_AIM_AGENT. */
void pt_editor_set_aim(PtEditor *self, PtAim aim, guint quarry);

/* For the rest of the editor. */

/* Whether walls and the target now change on the timeline, and not from the start; and at which
 * tick they would. */
gboolean pt_editor_edits_on_timeline(const PtEditor *self);
guint32 pt_editor_get_edit_tick(const PtEditor *self);

/* Blocks or opens the places of a shape from that tick on, as part of the stroke. */
void pt_editor_change_places(PtEditor *self, const GArray *shape, gboolean blocked);

/* A job whose `number` is how many agents the user wants and a check that its result still fits. */
void pt_editor_start_crowd_job(PtEditor *self, const PtJobType *type, const char *path);
gboolean pt_editor_refuse_outdated(PtEditor *self, const PtJob *job);

/* If the document is a scenario as it was opened, loads its agents. */
void pt_editor_take_opened_scenario(PtEditor *self);

/* None of these notifies. The first returns what watchers must be told after an edit. */
PtChanges pt_editor_follow_crowd(PtEditor *self, gboolean same_places);
void pt_editor_keep_following(PtEditor *self);
void pt_editor_drop_plan(PtEditor *self);
gboolean pt_editor_leave_replan(PtEditor *self);
