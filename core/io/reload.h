/* Reading a document's source again. Each function makes a new document. */
#pragma once

#include "core/io/format.h"

/* The source as it is now, with this document's edits, markers and settings. */
PtDocument *pt_document_reload(const PtDocument *document, GPtrArray *warnings, GError **error);

/* The same with another role for one of the source's layers, values or kinds of object. */
PtDocument *pt_document_remap(const PtDocument *document, const char *name, const char *role,
                              GError **error);

/* Another level of the same source, with only this document's roles and its way of moving. */
PtDocument *pt_document_open_level(const PtDocument *document, const char *level, GError **error);

/* Replaces a saved document that has a source with its reload. A source that is gone is only a
 * warning; on an error, the document stays. */
gboolean pt_document_catch_up(PtDocument **document, GPtrArray *warnings, GError **error);

/* With its pictures not yet loaded. NULL if the source has no artwork, or cannot be read. */
PtArtwork *pt_source_read_artwork(const PtSource *source);
