/* When a source shrinks, as on switching branches, the markers and agents that the user has placed
 * beyond its edges wait in the source's `outside`, under the keys that the document has for them.
 */
#pragma once

#include "core/doc/document.h"

/* Gives the document a grid that was made of `fresh`, in which what no longer fits is set aside. */
void pt_document_set_aside(PtDocument *document, const PtWorld *world, PtSource *fresh);

/* Takes back what fits again. The document's source must not be shared yet. */
void pt_document_take_back(PtDocument *document);

/* Cells, markers and agents. */
guint pt_source_count_outside(const PtSource *source);
