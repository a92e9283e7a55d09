/* Everything that the widgets of one window share. They change it through these functions and
 * learn of changes by watching it; they never talk to each other. */
#pragma once

#include <glib-object.h>

#include "core/doc/history.h"
#include "ui/gtk/window/chores.h"
#include "ui/gtk/window/playback.h"
#include "ui/gtk/window/tools.h"
#include "ui/gtk/window/view.h"

#define PT_TYPE_WORKSPACE (pt_workspace_get_type())
G_DECLARE_FINAL_TYPE(PtWorkspace, pt_workspace, PT, WORKSPACE, GObject)

typedef enum {
    PT_CHANGED_DOCUMENT = 1 << 0, /* or its history */
    PT_CHANGED_FILE = 1 << 1,     /* its name, or whether it is saved */
    PT_CHANGED_RUN = 1 << 2,
    PT_CHANGED_PLAYBACK = 1 << 3,
    PT_CHANGED_TOOLS = 1 << 4,
    PT_CHANGED_VIEW = 1 << 5,
    PT_CHANGED_POINTER = 1 << 6,
    PT_CHANGED_BUSY = 1 << 7,
    PT_CHANGED_PHASE = 1 << 8, /* playing has moved on, but not to another step */
    /* The mode, the active pane, the overlay, the tree, the chosen place or the followed agent. */
    PT_CHANGED_LAYOUT = 1 << 9,
    PT_CHANGED_STORY = 1 << 10, /* its film, the selected cue, or whether it plays or records */
    PT_CHANGED_TEACHING = 1 << 11,
    PT_CHANGED_EVERYTHING = (1 << 12) - 1,
} PtChanges;

/* Starts with a blank grid. */
PtWorkspace *pt_workspace_new(void);

/* Calls `callback(watcher, changes)` at once and after every change, until `watcher` is gone. */
typedef void (*PtWorkspaceWatch)(gpointer watcher, PtChanges changes);
void pt_workspace_watch(PtWorkspace *self, PtWorkspaceWatch callback, gpointer watcher);

/* Read these freely. After writing to one, say so with pt_workspace_changed(). */
PtPlayback *pt_workspace_get_playback(PtWorkspace *self);
PtTools *pt_workspace_get_tools(PtWorkspace *self);
PtView *pt_workspace_get_view(PtWorkspace *self);
void pt_workspace_changed(PtWorkspace *self, PtChanges changes);

/* Takes the document. `path` is the native file that Save writes, or NULL; `name` is what the
 * document is called if it has no title. With `play` its search is played from the start. */
void pt_workspace_load(PtWorkspace *self, PtDocument *document, const char *path, const char *name,
                       gboolean play);

const PtDocument *pt_workspace_get_document(PtWorkspace *self);
const PtHistory *pt_workspace_get_history(PtWorkspace *self);
const char *pt_workspace_get_path(PtWorkspace *self);
const char *pt_workspace_get_title(PtWorkspace *self);

/* The same for clips and worksheets, where a file's name goes without its extension. Interned. */
const char *pt_workspace_get_heading(PtWorkspace *self);
void pt_workspace_mark_saved(PtWorkspace *self, const char *path, guint64 revision);
void pt_workspace_mark_unsaved(PtWorkspace *self);

/* Lets that picture go into exports, or for NULL any that the document names. It is no edit. */
void pt_workspace_trust(PtWorkspace *self, const char *picture);

/* Takes the command, which may be NULL, as one step of undo, and searches again. */
void pt_workspace_edit(PtWorkspace *self, PtCommand *command);
void pt_workspace_undo(PtWorkspace *self);
void pt_workspace_redo(PtWorkspace *self);

/* A stroke is one step of undo, made of many commands. Any other edit ends it. After a rewind,
 * which takes back the stroke so far, the next extend or end searches again. */
void pt_workspace_begin_stroke(PtWorkspace *self);
gboolean pt_workspace_is_in_stroke(PtWorkspace *self);
void pt_workspace_rewind_stroke(PtWorkspace *self);
void pt_workspace_extend_stroke(PtWorkspace *self, PtCommand *command);
void pt_workspace_end_stroke(PtWorkspace *self);

void pt_workspace_set_mode(PtWorkspace *self, PtMode mode);

/* The searches or policies that the mode has side by side. */
guint pt_workspace_count_panes(PtWorkspace *self);

/* What Compare shows: the document's, or a played trace beside its search. */
PtLineup pt_workspace_get_lineup(PtWorkspace *self);

/* The document as the canvas shows it now, which among agents has the world of this tick and only
 * the markers that matter to them. It lasts until anything changes. */
const PtDocument *pt_workspace_get_shown(PtWorkspace *self);

/* The active pane's settings, and an edit of them. */
const PtSearchOptions *pt_workspace_get_options(PtWorkspace *self);
void pt_workspace_set_options(PtWorkspace *self, const PtSearchOptions *options);

/* Searches again, repairing nothing. */
void pt_workspace_search_afresh(PtWorkspace *self);

/* A contender for each pane; NULL while there are none. They may be a moment older than the
 * document. */
const PtComparison *pt_workspace_get_results(PtWorkspace *self);
const PtTimeline *pt_workspace_get_timeline(PtWorkspace *self);

/* A pane's search at the playback's time. Its run is NULL while there is none to show. */
PtMoment pt_workspace_look_at(PtWorkspace *self, guint pane);

/* The same for the active pane. */
PtMoment pt_workspace_look(PtWorkspace *self);

/* Why a pane has no run, which the caller frees. */
char *pt_workspace_explain_absence(PtWorkspace *self, guint pane);

/* Both take PT_NO_PLACE too; see PtView. */
void pt_workspace_mark(PtWorkspace *self, PtPlace place);
void pt_workspace_choose(PtWorkspace *self, PtPlace place);

/* Counts every change to the document, loading another included: for work that takes a while, to
 * tell whether the user has done anything meanwhile. */
guint64 pt_workspace_get_edition(PtWorkspace *self);

/* Makes the world, start and goals of `other` this document's, as one step of undo. */
void pt_workspace_replace_world(PtWorkspace *self, const PtDocument *other);

/* Takes a command that finishes what the last load or edit began, and is no step of its own. */
void pt_workspace_amend(PtWorkspace *self, PtCommand *command);

/* Selects one node, one edge, or nothing. */
void pt_workspace_select(PtWorkspace *self, PtPlace node, guint edge);

/* Emits "message" with two plain strings. Without a heading, the message is a passing one. */
void pt_workspace_tell(PtWorkspace *self, const char *heading, const char *body);

PtChores *pt_workspace_get_chores(PtWorkspace *self);

/* Takes `data`. */
void pt_workspace_start_chore(PtWorkspace *self, const PtChore *chore, gpointer data);

/* What is going on in the background, which the caller frees; NULL if nothing is. */
char *pt_workspace_describe_activity(PtWorkspace *self, gboolean *can_cancel);
void pt_workspace_cancel_activity(PtWorkspace *self);
