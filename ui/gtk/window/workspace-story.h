/* The part of the workspace that storyboards add. */
#pragma once

#include "ui/gtk/window/filmer.h"
#include "ui/gtk/window/workspace.h"

#define PT_NO_CUE G_MAXUINT

/* The film exists only while the view is on the story. Watchers hear of its time moving on as
 * PT_CHANGED_PHASE, and of all else as PT_CHANGED_STORY. */
typedef struct {
    PtFilmer filmer;
    PtClip clip; /* that the film was asked for with */
    double seconds;
    gboolean playing;
    guint selected;   /* a cue; or PT_NO_CUE */
    gboolean picking; /* its places, on the picture */
    gboolean follows; /* the next film opens at that cue */
} PtStudio;

PtStudio *pt_workspace_get_studio(PtWorkspace *self);

/* Puts the film in place of the canvas, or back. */
void pt_workspace_show_story(PtWorkspace *self, gboolean shown);

/* What to export: with `with_story` and any cues, the storyboard as it is saved; otherwise what the
 * window shows, with no cues but the keys of a chase. The caller frees the document. */
PtDocument *pt_workspace_stage(PtWorkspace *self, gboolean with_story, PtClip *clip);

/* The storyboard to edit: the document's, or one that begins with what the window shows. The caller
 * clears it. */
PtStoryboard pt_workspace_copy_story(PtWorkspace *self);

/* As one step of undo, which leaves the searches alone. */
void pt_workspace_set_story(PtWorkspace *self, const PtStoryboard *storyboard);

/* Makes the window's mode the view of the story that is on show. */
void pt_workspace_retell_story(PtWorkspace *self);

/* At the moment that shows, be it the film's, the timeline's or a recording's. */
void pt_workspace_add_cue(PtWorkspace *self, PtCue cue);

/* NULL if none is. It lasts until the document changes. */
const PtCue *pt_workspace_get_cue(PtWorkspace *self);

/* Takes PT_NO_CUE too. */
void pt_workspace_select_cue(PtWorkspace *self, guint index);

/* Of the selected one. */
void pt_workspace_set_cue(PtWorkspace *self, const PtCue *cue);
void pt_workspace_move_cue(PtWorkspace *self, double seconds);
void pt_workspace_remove_cue(PtWorkspace *self);

/* Pauses there. */
void pt_workspace_seek_story(PtWorkspace *self, double seconds);
void pt_workspace_toggle_story(PtWorkspace *self);

/* While presenting, it pauses at each bookmark. */
void pt_workspace_advance_story(PtWorkspace *self, double seconds);

/* In the film or on the timeline. Without bookmarks, the timeline moves by a step. */
void pt_workspace_go_to_bookmark(PtWorkspace *self, int direction);

/* workspace-recording.c. Stopping puts the document back as it was, with the new storyboard. */
void pt_workspace_start_recording(PtWorkspace *self);
void pt_workspace_stop_recording(PtWorkspace *self);

/* In seconds; negative if nothing is being recorded. */
double pt_workspace_get_recorded(PtWorkspace *self);
