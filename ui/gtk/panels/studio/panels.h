#pragma once

#include "ui/editor/export-session.h"
#include "ui/gtk/common/panel.h"

/* Edits the selected cue. */
G_DECLARE_FINAL_TYPE(PtCuePanel, pt_cue_panel, PT, CUE_PANEL, PtPanel)

/* Puts the keyboard where a new cue needs it first. */
void pt_cue_panel_begin(PtCuePanel *self);

void pt_export_dialog_show(GtkWindow *parent, PtEditor *editor);

/* Shows that a recording is under way, and ends it. */
G_DECLARE_FINAL_TYPE(PtRecordingBar, pt_recording_bar, PT, RECORDING_BAR, PtPanel)

/* Plays the storyboard's clip, in place of the timeline. */
G_DECLARE_FINAL_TYPE(PtStoryBar, pt_story_bar, PT, STORY_BAR, PtPanel)

/* The storyboard's clip in place of the canvas. It keeps the clip's time, and lets a cue's places
 * be picked on the picture. */
G_DECLARE_FINAL_TYPE(PtStoryStage, pt_story_stage, PT, STORY_STAGE, PtPanel)

/* The storyboard along the clip's time. A cue can be clicked and dragged. */
G_DECLARE_FINAL_TYPE(PtStoryTrack, pt_story_track, PT, STORY_TRACK, PtPanel)

/* The settings of an export, as rows. */
G_DECLARE_FINAL_TYPE(PtClipForm, pt_clip_form, PT, CLIP_FORM, GtkBox)

/* What decides which rows there are. */
typedef struct {
    gboolean has_story, has_captions, is_zoomed;
    PtView view;
    const char *title;     /* the document's */
    double duration, rate; /* of the clip as it is, to start from; or 0 */
    gboolean has_rings;
} PtFormFacts;

/* Emits "changed" when the user changes a row, but not for this. */
void pt_clip_form_show(PtClipForm *self, const PtExportOrder *order, const PtFormFacts *facts);

PtExportOrder pt_clip_form_get_order(PtClipForm *self);
