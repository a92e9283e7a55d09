/* Shared by the files that make up the editor. Only a feature's own files write its state. */
#pragma once

#include "ui/editor/agents.h"
#include "ui/editor/animator.h"
#include "ui/editor/diagnosis.h"
#include "ui/editor/files.h"
#include "ui/editor/game.h"
#include "ui/editor/story.h"
#include "ui/editor/teaching.h"
#include "ui/editor/tools/platformer/platformer-tools.h"
#include "ui/editor/typing.h"
#include "ui/export/page.h"

/* What to do with the playback when the next evaluation arrives. */
typedef struct {
    gboolean chooses_speed; /* a new search, and not the last one after an edit */
    gboolean plays;
    gboolean seeks; /* to `step` */
    guint32 step;
} PtOpening;

struct PtEditor {
    const PtFrontEnd *front_end; /* NULL once it is closed */
    gpointer front_end_data;
    PtPreferences *preferences;
    GHookList watchers;
    PtChanges postponed; /* see pt_editor_notify_later() */
    guint postponed_idle;
    GQueue jobs;                 /* PtJob, oldest first */
    void (*execute)(PtJob *job); /* the front end's; saves go on after it has gone */

    PtDocument *document;
    PtHistory *history;
    guint64 edition;           /* counts every change, including loading another document */
    guint64 followed_revision; /* of the history, when the rest last caught up with it */
    gboolean in_stroke;
    gboolean could_undo, could_redo; /* as the stroke began */

    PtEvaluation *evaluation;
    guint64 evaluations; /* how many have been shown */
    guint64 evaluated_edition;
    PtEvaluation *before_edit; /* what a repair starts from; or NULL */
    char *absence;             /* why there are no results; NULL while they are awaited */
    PtShownCache shown;
    PtOpening opening;

    PtDisplay display;
    PtPlayback playback;
    gboolean is_advancing; /* playback is moving by itself at this moment */
    PtAnimator animator;
    PtTools tools;
    PtGestures gestures;

    PtFileState files;
    PtRecoveryState recovery;
    PtSourceState source;
    PtGameState game;
    PtArtworkState artwork;
    PtAgentsState agents;
    PtPlatformerState platformer;
    PtStoryState story;
    PtRecorderState recorder;
    PtQuiz quiz;
    PtAuditState audit;
    PtStudentTrace trace;
    PtLessonState lesson;
    char *grades; /* the CSV of the class that was last marked; or NULL */
    PtTyping typing;
    PtPage page; /* while the user is asked where to write it */
};

/* How a feature keeps its own state in step with the editor's. Any callback may be NULL. Only
 * `leaving_view` and `changed` may notify, since the rest come in the middle of a change. */
typedef struct {
    void (*unloading)(PtEditor *self); /* the document is about to go */
    void (*leaving_view)(PtEditor *self);
    void (*entering_view)(PtEditor *self);
    void (*forgetting)(PtEditor *self); /* the evaluation no longer fits the document */
    void (*evaluating)(PtEditor *self);
    void (*evaluated)(PtEditor *self);
    void (*changed)(PtEditor *self, PtChanges changes); /* before the front end's watchers */
    void (*closing)(PtEditor *self);                    /* after `unloading` */
} PtObserver;

extern const PtObserver *const pt_observers[]; /* ends with NULL */
extern const PtObserver pt_agents_observer, pt_animator_observer, pt_artwork_observer,
    pt_audit_observer, pt_baking_observer, pt_chase_observer, pt_diagnosis_observer,
    pt_gestures_observer, pt_lesson_observer, pt_homework_observer, pt_quiz_observer,
    pt_typing_observer, pt_recorder_observer, pt_recovery_observer, pt_save_observer,
    pt_source_observer, pt_story_observer, pt_trace_observer, pt_game_observer;

/* Calls one of those callbacks on every observer. */
#define PT_OBSERVE(self, event) pt_editor_observe(self, offsetof(PtObserver, event))
void pt_editor_observe(PtEditor *self, gsize event);

/* Each ends with a NULL name. */
extern const PtEditorAction pt_agent_actions[], pt_algorithm_actions[], pt_context_actions[],
    pt_display_actions[], pt_edit_actions[], pt_keyboard_actions[], pt_lesson_actions[],
    pt_homework_actions[], pt_authoring_actions[], pt_open_actions[], pt_pane_actions[],
    pt_quiz_actions[], pt_typing_actions[], pt_save_actions[], pt_source_actions[],
    pt_story_actions[], pt_recorder_actions[], pt_tool_actions[], pt_trace_actions[],
    pt_audit_actions[], pt_sharing_actions[], pt_transport_actions[], pt_export_actions[],
    pt_game_actions[];

/* For PtEditorAction.state. */
#define PT_STATE(field) .state = offsetof(PtEditor, field)

/* editor.c */
void pt_editor_notify(PtEditor *self, PtChanges changes);

/* From the main loop, for a change that is made where watchers must not run. */
void pt_editor_notify_later(PtEditor *self, PtChanges changes);

void pt_editor_ask(PtEditor *self, PtQuestion question, PtReply reply);
void pt_editor_choose_file(PtEditor *self, PtFileChoice choice, PtReply reply);

/* Shows the error's message as a sentence. `heading` is as for pt_editor_tell(). */
void pt_editor_refuse(PtEditor *self, const char *heading, GError *error);

/* edits.c */

/* Rewinding takes back the stroke so far. The next extension, or the end, brings the rest along. */
void pt_editor_extend_stroke(PtEditor *self, PtCommand *command);
void pt_editor_rewind_stroke(PtEditor *self);

/* Takes a command that finishes the last load or edit, and so is no step of undo. */
void pt_editor_amend(PtEditor *self, PtCommand *command);

/* Takes a command that only changes what is being looked at. See pt_history_try(). */
void pt_editor_try(PtEditor *self, PtCommand *command);

/* Takes a command that picks algorithms or moves. That is an edit of a saved document, but in an
 * example or an import it is only tried. */
void pt_editor_choose_search(PtEditor *self, PtCommand *command);

/* The command that gives the active pane those options; NULL if it has them. */
PtCommand *pt_editor_command_options(PtEditor *self, const PtSearchOptions *options);

/* Opens the dialog of typing.h. `path` may be NULL. */
void pt_editor_begin_typing(PtEditor *self, const char *text, const char *path,
                            gboolean edits_graph);

/* Before Compare is entered: makes the search on show one of those compared. */
void pt_editor_seed_comparison(PtEditor *self);
/* Takes a command that cannot change the evaluation, which therefore stays. */
void pt_editor_annotate(PtEditor *self, PtCommand *command);

/* Makes the world, start and goals of `other` this document's, as one step of undo. */
void pt_editor_replace_world(PtEditor *self, const PtDocument *other);

/* Lets that picture go into exports or, for NULL, every one that the document names. */
void pt_editor_trust(PtEditor *self, const char *picture);

/* evaluation.c. The first three do not notify. Showing takes the evaluation. */
void pt_editor_show_evaluation(PtEditor *self, PtEvaluation *evaluation);
void pt_editor_enter_view(PtEditor *self, PtView view);

/* Stops evaluating, and shows a pending evaluation. It keeps the agents of `earlier`, if given. */
void pt_editor_forget_evaluation(PtEditor *self, const PtEvaluation *earlier);

/* `picks` are as in PtQuery, or NULL. */
void pt_editor_evaluate(PtEditor *self, GArray *picks);
gboolean pt_editor_is_evaluating(const PtEditor *self);

/* display.c */
void pt_editor_restore_appearance(PtEditor *self);
void pt_editor_remember_appearance(PtEditor *self);
void pt_editor_refit(PtEditor *self); /* if the camera follows the world; does not notify */
void pt_editor_select(PtEditor *self, PtPlace node, guint edge);

/* Leaves the Studio, shows the inspector, and folds its sections to make room. */
void pt_editor_open_inspector(PtEditor *self);
void pt_editor_show_start_page(PtEditor *self, gboolean shown);

/* transport.c. Call when the evaluation, or whether it plays by rings, has changed. */
void pt_editor_list_rings(PtEditor *self);

/* panes.c */
void pt_editor_set_pane(PtEditor *self, guint pane);
