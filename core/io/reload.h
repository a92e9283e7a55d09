/* Reading a document's source again. Each function makes a new document. */
#pragma once

#include "core/doc/document.h"
#include "core/io/format.h"

/* The source as it is now, with this document's edits, markers and settings. */
PtDocument *pt_document_reload(const PtDocument *document, GPtrArray *warnings, GError **error);

/* The same with another role for one of the source's layers, values or kinds of object. */
PtDocument *pt_document_remap(const PtDocument *document, const char *name, const char *role,
                              GError **error);

/* Another level of the same source, with only this document's roles and its way of moving. */
PtDocument *pt_document_open_platformer(const PtDocument *document, const char *level,
                                        GError **error);

/* Replaces a saved document that has a source with its reload. A source that is gone is only a
 * warning; on an error, the document stays. */
gboolean pt_document_catch_up(PtDocument **document, GPtrArray *warnings, GError **error);

/* With its pictures not yet loaded. NULL if the source has no artwork, or cannot be read. */
PtArtwork *pt_source_read_artwork(const PtSource *source);

/* A document may come from anyone, and may name any picture on this computer. Only those in its own
 * folder or project go into an export, unless the user agrees.
 *
 * `path` is absolute. Links are followed. TRUE for a file that is not there. */
gboolean pt_document_may_use(const PtDocument *document, const char *path);

/* When a source shrinks, as on switching branches, the markers and agents that the user has placed
 * beyond its edges wait in the source's `outside`, under the keys that the document has for them.
 *
 * Gives the document a grid that was made of `fresh`, in which what no longer fits is set aside. */
void pt_document_set_aside(PtDocument *document, const PtWorld *world, PtSource *fresh);

/* Takes back what fits again. The document's source must not be shared yet. */
void pt_document_take_back(PtDocument *document);

/* Cells, markers and agents. */
guint pt_source_count_outside(const PtSource *source);
