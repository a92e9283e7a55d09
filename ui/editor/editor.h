/* The editor is everything that a window does, without the window: the open document, what is shown
 * of it, the tools and the actions. A front end reads its state, watches it for changes, and
 * forwards input. Use it from the main thread only. */
#pragma once

#include "core/doc/history.h"
#include "ui/editor/display.h"
#include "ui/editor/playback.h"
#include "ui/editor/preferences.h"
#include "ui/editor/tools/tools.h"

typedef struct PtEditor PtEditor;
typedef struct PtJob PtJob;

/* What watchers are told. */
typedef enum {
    PT_CHANGED_DOCUMENT = 1 << 0, /* or its undo history */
    PT_CHANGED_FILE = 1 << 1,     /* the document's name, or whether it is saved */
    PT_CHANGED_RUN = 1 << 2,      /* the evaluation */
    PT_CHANGED_PLAYBACK = 1 << 3,
    PT_CHANGED_TOOLS = 1 << 4,
    PT_CHANGED_VIEW = 1 << 5, /* the camera or the appearance */
    PT_CHANGED_POINTER = 1 << 6,
    PT_CHANGED_BUSY = 1 << 7,   /* a job has started or ended */
    PT_CHANGED_PHASE = 1 << 8,  /* the picture has moved on, but not as far as another step */
    PT_CHANGED_LAYOUT = 1 << 9, /* the panes, the chosen place or the followed agent */
    PT_CHANGED_STORY = 1 << 10, /* the clip, the selected cue, or whether it plays or records */
    PT_CHANGED_TEACHING = 1 << 11,
    PT_CHANGED_PAGE = 1 << 12, /* Home, or what the inspector shows */
    PT_CHANGED_APPEARANCE =
        1 << 13, /* it comes with PT_CHANGED_VIEW, unless only the camera has moved */
    PT_CHANGED_EVERYTHING = (1 << 14) - 1,
} PtChanges;

/* What the editor asks its front end to do. Some come with a text. */
typedef enum {
    PT_REQUEST_NOTHING,
    PT_REQUEST_SHOW_WINDOW,
    PT_REQUEST_CLOSE_WINDOW,
    PT_REQUEST_COMMIT_TYPING, /* apply a value that has been typed but not entered */
    PT_REQUEST_FOCUS_CANVAS,
    PT_REQUEST_EDIT_SELECTION,
    PT_REQUEST_EDIT_CUE,
    PT_REQUEST_CONTEXT_MENU, /* see pt_editor_list_context() */
    PT_REQUEST_COPY,         /* the text */
    PT_REQUEST_PASTE,        /* pass the clipboard to pt_editor_paste() */
    PT_REQUEST_ADD_RECENT,   /* the text is a path */
    PT_REQUEST_OFFER_REOPEN, /* the text is a path; NULL withdraws the offer */
    PT_REQUEST_NEW_DIALOG,
    PT_REQUEST_GENERATE_DIALOG,
    PT_REQUEST_RESIZE_DIALOG,
    PT_REQUEST_TEXT_DIALOG, /* see typing.h */
    PT_REQUEST_PHRASES_DIALOG,
    PT_REQUEST_EXPORT_DIALOG,
    PT_REQUEST_WORKSHEET_DIALOG,
    PT_REQUEST_PAGE_DIALOG,
} PtRequest;

typedef struct {
    const char *id;
    const char *label; /* untranslated */
    enum {
        PT_ANSWER_PLAIN,
        PT_ANSWER_SUGGESTED,
        PT_ANSWER_DESTRUCTIVE
    } style;
} PtAnswer;

/* There is always an answer "cancel". It may be listed first, to give it another label. */
typedef struct {
    const char *heading, *body;
    const PtAnswer *answers; /* ends with a NULL id */
    const char *typed; /* instead of those: a line of text is asked for, which starts as this */
} PtQuestion;

typedef struct {
    const char *title;
    const char *filter;  /* what the files are called; NULL for all formats that can be opened */
    const char *pattern; /* for that: an extension with its dot, or a MIME type */
    const char *name;    /* to suggest for saving; NULL to open a file */
    const char *near;    /* a file in whose folder to start; or NULL */
    gboolean is_folder;  /* one is to be opened, and not a file */
} PtFileChoice;

/* Gets the id of an answer; or a path or a line of text, which is NULL if the user cancels. */
typedef void (*PtReply)(PtEditor *self, const char *text);

/* All text is plain and borrowed. */
typedef struct {
    /* Without a heading, the message is a passing one that needs no answer. */
    void (*tell)(gpointer data, const char *heading, const char *body);
    void (*ask)(gpointer data, const PtQuestion *question, PtReply reply);
    void (*choose_file)(gpointer data, const PtFileChoice *choice, PtReply reply);
    void (*request)(gpointer data, PtRequest request, const char *text);
    PtEditor *(*open_window)(gpointer data); /* another one, which owns its editor */
    void (*execute)(PtJob *job);             /* see jobs.h */
    const char *const *lacks; /* the actions that it cannot offer, ending with NULL; or NULL */
} PtFrontEnd;

/* Starts with a blank grid. Borrows all three until it is closed. */
PtEditor *pt_editor_new(const PtFrontEnd *front_end, gpointer data, PtPreferences *preferences);

/* Stops all work. Whoever made the editor calls this before releasing it. */
void pt_editor_close(PtEditor *self);

PtEditor *pt_editor_ref(PtEditor *self);
void pt_editor_unref(PtEditor *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtEditor, pt_editor_unref)

/* Calls `callback(watcher, changes)` now and after every change, until it is removed. */
typedef void (*PtWatch)(gpointer watcher, PtChanges changes);
void pt_editor_watch(PtEditor *self, PtWatch callback, gpointer watcher);
void pt_editor_unwatch(PtEditor *self, gpointer watcher);

/* Both pass a plain message to the front end. The second is a passing one. */
void pt_editor_tell(PtEditor *self, const char *heading, const char *body);
void pt_editor_toast(PtEditor *self, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Shows the strings, if there are any. */
void pt_editor_tell_warnings(PtEditor *self, const GPtrArray *warnings);

void pt_editor_request(PtEditor *self, PtRequest request, const char *text);

/* Applies whatever is being typed, and ends any stroke. */
void pt_editor_commit(PtEditor *self);

/* The state. Each result is borrowed, and valid until the next change. */
const PtDocument *pt_editor_get_document(const PtEditor *self);
const PtHistory *pt_editor_get_history(const PtEditor *self);
const PtDisplay *pt_editor_get_display(const PtEditor *self);
const PtPlayback *pt_editor_get_playback(const PtEditor *self);
const PtTools *pt_editor_get_tools(const PtEditor *self);
PtPreferences *pt_editor_get_preferences(const PtEditor *self);

/* edits.c */

/* Takes the document. `path` is the native file that Save writes, or NULL. `name` stands in for a
 * missing title. With `play`, its search is played from the start. */
void pt_editor_load(PtEditor *self, PtDocument *document, const char *path, const char *name,
                    gboolean play);

/* Takes the command, which may be NULL, as one step of undo. */
void pt_editor_edit(PtEditor *self, PtCommand *command);
/* NULL changes nothing. */
void pt_editor_set_title(PtEditor *self, const char *title);

/* A stroke is one step of undo that is made of many commands. Any other edit ends it. */
void pt_editor_begin_stroke(PtEditor *self);
void pt_editor_end_stroke(PtEditor *self);
gboolean pt_editor_is_in_stroke(const PtEditor *self);

/* evaluation.c */

/* Never NULL. On a large map it may be a moment older than the document, but it always has the same
 * places. */
const PtEvaluation *pt_editor_get_evaluation(const PtEditor *self);
void pt_editor_set_view(PtEditor *self, PtView view);

/* Evaluates again, without repairing an earlier search. */
void pt_editor_evaluate_afresh(PtEditor *self);

/* The document as the canvas shows it now; see pt_evaluation_show(). */
const PtDocument *pt_editor_get_shown(PtEditor *self);

/* A pane's search at the playback's time, and the active pane's. */
PtMoment pt_editor_look_at(const PtEditor *self, guint pane);
PtMoment pt_editor_look(const PtEditor *self);

/* Why a pane has no result. The caller frees it. */
char *pt_editor_explain_absence(const PtEditor *self, guint pane);

/* panes.c. The settings are those of the active pane. */
/* For an editor that is new: plays the first example, with a hint. */
void pt_editor_welcome(PtEditor *self);

guint pt_editor_count_panes(const PtEditor *self);
const PtSearchOptions *pt_editor_get_options(const PtEditor *self);
void pt_editor_set_options(PtEditor *self, const PtSearchOptions *options);

void pt_editor_set_moves(PtEditor *self, PtMoves moves);
void pt_editor_set_agent_size(PtEditor *self, int size);

/* algorithms.c. What can be picked: every algorithm, and A* with a weight. */

typedef struct {
    const char *name;  /* the target of the "algorithm" action */
    const char *title; /* untranslated */
    const char *brief; /* for one of the usual few, which have a chip each; otherwise NULL */
} PtAlgorithmChoice;

/* PtAlgorithmChoice. The caller frees the array. */
GArray *pt_list_algorithm_choices(void);
const char *pt_search_options_name_choice(const PtSearchOptions *options);
/* Whether any pane runs that choice. */
gboolean pt_editor_runs(const PtEditor *self, const char *name);
/* Gives the active pane that choice, and plays from the start. */
void pt_editor_set_algorithm(PtEditor *self, const char *name);

/* transport.c. Moving along the timeline pauses it. */
PtTime pt_editor_get_time(const PtEditor *self);
void pt_editor_seek(PtEditor *self, double step);
void pt_editor_seek_beat(PtEditor *self, guint32 step, int beat);
void pt_editor_play_until(PtEditor *self, guint32 step);

/* While the first is TRUE, the front end calls the second once a frame. */
gboolean pt_editor_is_moving(const PtEditor *self);
void pt_editor_advance(PtEditor *self, double seconds);

/* display.c. Pixels are logical ones. */
void pt_editor_set_style(PtEditor *self, PtStyle style);
void pt_editor_set_artwork_opacity(PtEditor *self, double opacity);
/* Whether the inspector is on show, and whether it has that section at all. */
gboolean pt_editor_shows_inspector(const PtEditor *self);
gboolean pt_editor_has_section(const PtEditor *self, PtSection section);

/* Arranges the panes in a canvas of that size. Watchers hear of it later, from the main loop. */
void pt_editor_resize(PtEditor *self, int width, int height);

/* The panes that are drawn: one if they are overlaid. */
guint pt_editor_count_drawn_panes(const PtEditor *self);

/* `pixel_scale` is device pixels a logical one. The frame is valid until the next call or change.
 */
PtFrame pt_editor_get_frame(PtEditor *self, guint pane, double pixel_scale);

/* The legend, as pt_list_legend() gives it. */
GArray *pt_editor_list_legend(const PtEditor *self);
/* See pt_describe_numbers(). */
char *pt_editor_describe_numbers(const PtEditor *self);

/* Both take PT_NO_PLACE too; see PtDisplay. */
void pt_editor_mark(PtEditor *self, PtPlace place);
void pt_editor_choose(PtEditor *self, PtPlace place);

/* Pans until a point of the world is in view. */
void pt_editor_reveal(PtEditor *self, PtPoint point);

/* tools/tools.c */
void pt_editor_set_tools(PtEditor *self, const PtTools *tools);

/* narration.c. The caller frees each. */

/* For screen readers, as plain text: the step, tick or findings, and what is pointed at. */
char *pt_editor_narrate(PtEditor *self);

/* As markup: the place that is pointed at, or NULL; and the step, for an audience. */
char *pt_editor_describe_pointed(PtEditor *self);
char *pt_editor_describe_step(PtEditor *self);

/* How to begin, while the canvas is empty or the first example untouched; otherwise NULL. It is
 * borrowed. */
const char *pt_editor_get_hint(const PtEditor *self);
/* As plain text: the kind and size of the world, and whether it is the level that ships. */
char *pt_editor_describe_document(PtEditor *self);
