#pragma once

#include "ui/gtk/common/panel.h"

/* Edits the selected cue. */
#define PT_TYPE_CUE_PANEL (pt_cue_panel_get_type())
G_DECLARE_FINAL_TYPE(PtCuePanel, pt_cue_panel, PT, CUE_PANEL, PtPanel)

/* Puts the keyboard where a new cue needs it first. */
void pt_cue_panel_begin(PtCuePanel *self);

void pt_export_dialog_show(GtkWindow *parent, PtEditor *editor);

/* Shows that a recording is under way, and ends it. */
#define PT_TYPE_RECORDING_BAR (pt_recording_bar_get_type())
G_DECLARE_FINAL_TYPE(PtRecordingBar, pt_recording_bar, PT, RECORDING_BAR, PtPanel)

/* Plays the storyboard's clip, in place of the timeline. */
#define PT_TYPE_STORY_BAR (pt_story_bar_get_type())
G_DECLARE_FINAL_TYPE(PtStoryBar, pt_story_bar, PT, STORY_BAR, PtPanel)

/* The list of cues, and what can be done with a storyboard. */
#define PT_TYPE_STORY_PANEL (pt_story_panel_get_type())
G_DECLARE_FINAL_TYPE(PtStoryPanel, pt_story_panel, PT, STORY_PANEL, PtPanel)

/* The storyboard's clip in place of the canvas. It keeps the clip's time, and lets a cue's places
 * be picked on the picture. */
#define PT_TYPE_STORY_STAGE (pt_story_stage_get_type())
G_DECLARE_FINAL_TYPE(PtStoryStage, pt_story_stage, PT, STORY_STAGE, PtPanel)

/* The storyboard along the clip's time. A cue can be clicked and dragged. */
#define PT_TYPE_STORY_TRACK (pt_story_track_get_type())
G_DECLARE_FINAL_TYPE(PtStoryTrack, pt_story_track, PT, STORY_TRACK, PtPanel)
