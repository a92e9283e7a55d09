/* A document's grid as a platformer, and back; see level/side-view.h. Each makes a new document,
 * which keeps the source. */
#pragma once

#include "core/doc/document.h"
#include "core/level/design.h"

/* `like` gives the character and the other numbers, or is NULL. */
PtDocument *pt_document_to_level(const PtDocument *document, const PtDesign *like,
                                 GCancellable *cancellable, GError **error);

/* The rest are for a platformer that has a source. What is not made of whole cells is left out. */
PtDocument *pt_document_to_top_down(const PtDocument *document, GError **error);

/* With `fresh` for its source, and the same edits. `*n_lost` is as in pt_source_carry_edits(). */
PtDocument *pt_document_rebuild_level(const PtDocument *document, const PtSource *fresh,
                                      guint *n_lost, GError **error);

/* As pt_source_list_edits(), for a grid or a platformer. */
char *pt_document_list_edits(const PtDocument *document);
