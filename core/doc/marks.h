/* The start, the goals and the enemies that a source itself places. A document follows them from
 * one reading to the next, except where the user has moved them. */
#pragma once

#include "core/doc/document.h"

extern const PtName pt_mark_names[];

typedef struct {
    PtMarkKind kind;
    PtCell cell;      /* in the editor's coordinates */
    const char *name; /* interned; or NULL. It is not compared */
    int depth;        /* of a goal: the rows below its cell that it fills too */
} PtMark;

GArray *pt_marks_new(void);
guint pt_marks_count(const GArray *marks, PtMarkKind kind);

/* `marks` may be NULL. */
gboolean pt_marks_have(const GArray *marks, const PtMark *mark);

/* Its position in a side view of `base`. A start or a spawn comes to rest on the ground, while a
 * goal is its lowest open cell. */
PtPoint pt_mark_locate(const PtMark *mark, const PtGrid *base);

/* Removes the agents on spawns that `fresh` no longer has. An agent that the user has changed stays
 * if it is beyond the new edges. */
void pt_document_drop_spawns(PtDocument *document, const PtSource *fresh);

/* Adds an agent on each free spawn of the source that is not `known`, which may be NULL. */
void pt_document_add_spawns(PtDocument *document, const GArray *known);

/* Takes up the start and the goals of the document's source that are new since `before`, which may
 * be NULL. With `insists`, a start or goals that the user has moved give way too. */
void pt_document_follow_marks(PtDocument *document, const PtDocument *before, gboolean insists);

/* Whether the source places the start, or the goals, and the document has them elsewhere. */
gboolean pt_document_has_moved_marker(const PtDocument *document, PtMarkKind kind);

/* The spawns of the source on which no agent starts. */
guint pt_document_count_removed_spawns(const PtDocument *document);

/* Puts the start, the goals and the enemies wherever the source has them. */
void pt_document_restore_marks(PtDocument *document);

/* As PtPlace, the document's goals that are exits of its source. The caller frees them. */
GArray *pt_document_list_exits(const PtDocument *document);
