/* Opening and saving the document, and keeping unsaved work safe. */
#pragma once

#include "core/desktop/recovery.h"
#include "ui/editor/tools/kind.h"

typedef struct {
    char *path; /* the native file that Save writes; or NULL */
    char *name; /* what the document is called if it has no title */

    /* What the user asked for before being asked about unsaved work. */
    PtReply interrupted;
    char *interrupted_argument;

    /* A save, or what was interrupted, may have to wait for an edit that is being baked. */
    gboolean awaits_baking;
    char *path_to_save;
    char *path_in_question; /* while the user is asked whether to write it */
    char *trace_to_play;    /* once the file that is being opened is there */

    GHashTable *stamps;    /* by path, of files as they were last read or written here */
    char *mentioned_stamp; /* of a change to the file that the user has been told of */

    char *last_export, *last_export_of; /* its path, and the nearby path at the time; or NULL */
} PtFileState;

/* NULL if the document has not been saved. */
const char *pt_editor_get_path(const PtEditor *self);

/* That, or else the file that it was imported from: where a file chooser should start. */
const char *pt_editor_get_nearby_path(const PtEditor *self);
const char *pt_editor_get_title(const PtEditor *self);

/* The title for clips and worksheets, in which a file's name has no extension. Interned. */
const char *pt_editor_get_heading(const PtEditor *self);

/* What is tried out in a lesson does not count. */
gboolean pt_editor_has_unsaved_work(const PtEditor *self);

/* Call when the window gets the focus. Offers to reopen a file that another program has changed. */
void pt_editor_check_file(PtEditor *self);

/* The name of `near` without its extension, or else the title; and then `ending`. The caller frees
 * it. */
char *pt_suggest_file_name(const char *near, const char *title, const char *ending);

/* open.c */

/* Offers to save first. A student's trace is played on the document instead. */
void pt_editor_open(PtEditor *self, const char *path);

typedef struct {
    const PtGenerator *generator;
    const PtWorldTools *kind; /* of an empty world, if there is no generator */
    int width, height;
    guint32 seed;
    PtMoves moves;
    gboolean is_new_document; /* otherwise it replaces the world, which can be undone */
} PtWorldOrder;

void pt_editor_make_world(PtEditor *self, const PtWorldOrder *order);

/* recovery.c */

typedef struct {
    PtRecovery *copy;     /* NULL while there is no unsaved work */
    guint64 kept_edition; /* that it holds, or is being given */
    guint timer;
    gboolean has_failed;
    PtRecovery *offered; /* left by a crash, while the user is asked about it; or NULL */
    PtRecoveryNote offered_note;
    GSList *passed_over; /* PtRecovery, held until all have been offered */
} PtRecoveryState;

/* Asks about each piece of unsaved work that a crash has left. */
void pt_editor_offer_recovery(PtEditor *self);

/* For the rest of the editor. */

/* Calls `action` once unsaved work has been saved or given up. */
void pt_editor_when_safe(PtEditor *self, PtReply action, const char *argument);
void pt_editor_forget_interrupted(PtEditor *self);
void pt_editor_open_now(PtEditor *self, const char *path);
void pt_editor_name_file(PtEditor *self, const char *path, const char *name); /* does not notify */
void pt_editor_mark_unsaved(PtEditor *self);
gboolean pt_editor_is_saving(const PtEditor *self);

/* FALSE while another document is on its way. */
gboolean pt_editor_can_save(const PtEditor *self);

/* Of the document's file; see pt_file_get_stamp(). */
void pt_editor_note_stamp(PtEditor *self, const char *stamp);
const char *pt_editor_get_stamp(const PtEditor *self);

/* For exporting to a file that is named like the document, and for the end of that job. */
void pt_editor_ask_where(PtEditor *self, const char *ending, PtReply chosen);
void pt_editor_confirm_export(PtEditor *self, PtJob *job);
