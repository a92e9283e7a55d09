/* The part of the workspace that the Agents view adds. */
#pragma once

#include "core/agents/trial.h"
#include "ui/gtk/window/workspace.h"

/* A run for each pane, which may be a moment older than the document or only stand and wait. NULL
 * in the other views. */
const PtTrial *pt_workspace_get_trial(PtWorkspace *self);

/* A pane's agents at the playback's time; in PT_MODE_REPLAN, at the time of that search. Its run is
 * NULL in the other views. */
PtCrowdMoment pt_workspace_look_at_crowd(PtWorkspace *self, guint pane);

/* The same for the active pane. */
PtCrowdMoment pt_workspace_look_at_agents(PtWorkspace *self);

/* Selects an agent, or a spawner alone, or with PT_NO_AGENT for both nobody. */
void pt_workspace_follow(PtWorkspace *self, guint agent, guint member);

/* Follows an agent of the active pane, if there is such a one, and brings it into view. */
void pt_workspace_go_to_agent(PtWorkspace *self, guint agent);

/* Both make `crowd` the document's, or tell the user why not: as one step of undo, or as part of
 * the stroke. */
void pt_workspace_set_crowd(PtWorkspace *self, const PtCrowd *crowd);
void pt_workspace_stroke_crowd(PtWorkspace *self, const PtCrowd *crowd);

/* Whether walls and the target now change on the timeline, rather than from the start; and at which
 * tick they would. */
gboolean pt_workspace_edits_on_timeline(PtWorkspace *self);
guint32 pt_workspace_get_edit_tick(PtWorkspace *self);

/* Blocks or opens the places of a shape from that tick on, as part of the stroke. */
void pt_workspace_change_places(PtWorkspace *self, const GArray *shape, gboolean blocked);

/* Plays a plan in place of the policies, until the agents are edited or this is called with NULL.
 * Keeps a reference. */
void pt_workspace_play_plan(PtWorkspace *self, const PtPlan *plan);
gboolean pt_workspace_plays_plan(PtWorkspace *self);

/* Enters PT_MODE_REPLAN for one of the followed agent's plannings, once that has been searched. */
void pt_workspace_show_replan(PtWorkspace *self, guint planning);

/* The planning that is shown in that mode. */
const PtPlanning *pt_workspace_get_replan(PtWorkspace *self);
