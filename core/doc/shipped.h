/* The level that ships is the source. What was edited here is not in it. */
#pragma once

#include "core/base/cancel.h"
#include "core/doc/document.h"

/* How the document differs from its source, as in "3 cells and the goal"; NULL if it does not, or
 * has none. Settings, expectations and added agents are no edits. The caller frees it. */
char *pt_document_sum_up_edits(const PtDocument *document);

/* A new document without the edits. NULL if a platformer cannot be baked. */
PtDocument *pt_document_as_shipped(const PtDocument *document, PtCancel *cancel, GError **error);
