/* A document's grid as a platformer, and back; see level/side-view.h. Each makes a new document,
 * which keeps the source. */
#pragma once

#include "core/base/cancel.h"
#include "core/doc/document.h"
#include "core/world/platformer/design.h"

/* `like` gives the character and the other numbers, or is NULL. */
PtDocument *pt_document_to_level(const PtDocument *document, const PtDesign *like, PtCancel *cancel,
                                 GError **error);

/* The rest are for a platformer that has a source. What is not made of whole cells is left out. */
PtDocument *pt_document_to_top_down(const PtDocument *document, GError **error);

/* Made of `fresh`, with the same edits. Fills in the outside cells of `fresh`. */
PtDocument *pt_document_rebuild_level(const PtDocument *document, PtSource *fresh, GError **error);

/* With the platforms of its source alone. */
PtDocument *pt_document_revert_level(const PtDocument *document, PtCancel *cancel, GError **error);

/* As pt_source_list_edits(), for a grid or a platformer. */
char *pt_document_list_edits(const PtDocument *document);
