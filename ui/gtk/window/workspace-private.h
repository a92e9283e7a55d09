/* Shared by the files that make up the workspace. */
#pragma once

#include "core/story/scribe.h"
#include "ui/gtk/window/searcher.h"
#include "ui/gtk/window/workspace-agents.h"
#include "ui/gtk/window/workspace-artwork.h"
#include "ui/gtk/window/workspace-level.h"
#include "ui/gtk/window/workspace-story.h"
#include "ui/gtk/window/workspace-teaching.h"

typedef enum {
    NEXT_RUN_FOLLOWS_AN_EDIT,
    NEXT_RUN_IS_SHOWN,
    NEXT_RUN_IS_PLAYED,
} NextRun;

/* What the Agents view holds; all empty in the others. */
typedef struct {
    PtTrial *trial;
    PtPlan *plan;
    /* What was last asked for, to tell what an edit has changed: */
    PtDocument *asked;
    gboolean resumes; /* playing, once the trial for a change on the timeline is there */
    /* See pt_workspace_get_shown(). It borrows all but its world and goals: */
    PtDocument shown;
    guint n_changes_shown;
    /* In PT_MODE_REPLAN: */
    const PtPlanning *planning;
    PtPlayback interrupted;
    guint interrupted_pane;
} PtStage;

/* What editing and playing a platformer hold. */
typedef struct {
    PtDesign *draft;         /* an edit that takes too long to bake at once */
    guint64 drafts;          /* counts them */
    gboolean draft_waits;    /* for the stroke to end */
    PtDesign *earlier_draft; /* as the stroke found it; or NULL */
    PtChase *chase;
    PtControls held, tapped; /* a key that is down for less than a frame counts too */
    gboolean rewinds;
} PtWorkshop;

/* What the Diagnose view holds. */
typedef struct {
    PtDiagnosis *diagnosis; /* may be a moment older than the document; or NULL */
    guint64 edition;        /* that it is of */
    GCancellable *running;  /* or NULL */
    gboolean again;         /* once that has ended */
} PtClinic;

typedef struct {
    PtSource *source; /* whose artwork was last asked for; or NULL */
    GCancellable *loading;
    PtLoadedArtwork loaded;
    char *source_fault;
} PtGallery;

/* While the user's doings are being recorded; otherwise empty. */
typedef struct {
    PtScribe *scribe;
    guint timer;
    double began, sampled; /* on the monotonic clock, in seconds */
} PtTape;

typedef struct {
    PtAudit *audit;
    char *fault;
    GCancellable *running; /* or NULL */
    gboolean again;        /* once that has ended */
} PtAuditor;

struct _PtWorkspace {
    GObject parent;
    PtDocument *document;
    PtHistory *history;
    char *path;
    char *name;
    gboolean in_stroke;
    guint64 edition;
    guint64 searched_revision;
    PtWorld *searched_world;
    guint searched_panes;

    PtSearcher *searcher;
    PtTimeline *timeline;
    PtComparison *results;
    PtComparison *before_edit; /* what a repair starts from; a whole stroke is one edit */
    const char *absence;       /* why there are no results, or NULL while they are awaited */
    NextRun next_run;
    gint64 opening_step; /* at which the next run is shown; or -1 */
    PtChores chores;
    PtStage stage;
    PtWorkshop workshop;
    PtClinic clinic;
    PtGallery gallery;
    PtStudio studio;
    PtTape tape;
    PtQuiz quiz;
    PtAuditor auditor;
    PtGuest guest;
    PtTuition tuition;

    PtPlayback playback;
    PtTools tools;
    PtView view;
};

/* workspace.c */
void pt_workspace_show_results(PtWorkspace *self, const PtComparison *results, const char *absence);
void pt_workspace_start_playback(PtWorkspace *self);

/* Whether the document's world has the same places and edges, by the same numbers. */
gboolean pt_workspace_has_places_of(PtWorkspace *self, const PtWorld *world);

/* workspace-agents.c. Preparing brings the stage into line with the document without a word to the
 * watchers, and returns what they must be told. */
PtChanges pt_workspace_prepare_stage(PtWorkspace *self, gboolean same_places);
void pt_workspace_take_trial(const PtTrial *trial, gpointer workspace);
void pt_workspace_forget_shown(PtWorkspace *self);
void pt_workspace_clear_stage(PtWorkspace *self);

/* workspace-replan.c */
void pt_workspace_leave_replan(PtWorkspace *self);

/* workspace-level.c. None of these tells the watchers. */
void pt_workspace_drop_draft(PtWorkspace *self);
void pt_workspace_set_draft(PtWorkspace *self, const PtDesign *design); /* copies it; may be NULL */
void pt_workspace_bake_draft(PtWorkspace *self);
void pt_workspace_restart_chase(PtWorkspace *self); /* or outside Play, drops it */

/* workspace-diagnosis.c. Neither tells the watchers. */
void pt_workspace_diagnose(PtWorkspace *self);
void pt_workspace_forget_diagnosis(PtWorkspace *self);

/* workspace-artwork.c. NULL lets go of everything. */
void pt_workspace_follow_artwork(PtWorkspace *self, const PtSource *source);

/* workspace-story.c. Neither tells the watchers. */
void pt_workspace_refilm(PtWorkspace *self); /* or away from the story, drops the film */
PtMode pt_story_view_get_mode(PtStoryView view);

/* workspace-recording.c. Dropping keeps nothing of it. */
void pt_workspace_drop_recording(PtWorkspace *self);
void pt_workspace_record_cue(PtWorkspace *self, PtCue cue); /* only while recording */

/* Of teaching. None of these tells the watchers. */
void pt_workspace_reset_quiz(PtWorkspace *self);
void pt_workspace_hold_back(PtWorkspace *self); /* the timeline, while predicting */
void pt_workspace_audit(PtWorkspace *self);
void pt_workspace_forget_audit(PtWorkspace *self);
void pt_workspace_drop_guest(PtWorkspace *self);
PtChanges pt_workspace_follow_lesson(PtWorkspace *self);
void pt_tuition_clear(PtTuition *tuition);
