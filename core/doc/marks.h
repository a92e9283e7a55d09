/* The start, the goals and the enemies that a source itself places. A document follows them from
 * one reading to the next, except where the user has moved them. */
#pragma once

#include "core/doc/document.h"

typedef enum {
    PT_MARK_START,
    PT_MARK_GOAL,
    PT_MARK_SPAWN,
} PtMarkKind;

extern const PtName pt_mark_names[];

typedef struct {
    PtMarkKind kind;
    PtCell cell;      /* in the editor's coordinates */
    const char *name; /* interned; or NULL. It is not compared */
} PtMark;

GArray *pt_marks_new(void);
guint pt_marks_count(const GArray *marks, PtMarkKind kind);

/* `marks` may be NULL. */
gboolean pt_marks_have(const GArray *marks, const PtMark *mark);

/* Where the feet come to rest, in a side view of `base`, of one who is put at a mark within it. */
PtPoint pt_mark_locate(const PtMark *mark, const PtGrid *base);

/* Removes the agents that stand on spawns of the document's source which `fresh` lacks. */
void pt_document_drop_spawns(PtDocument *document, const GArray *fresh);

/* Takes up the marks of the document's source that are new since `before`, which may be NULL.
 * With `insists`, a start or goals that the user has moved give way too. Only while no other thread
 * has the document's world. */
void pt_document_follow_marks(PtDocument *document, const PtDocument *before, gboolean insists);
