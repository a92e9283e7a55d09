/* Reading a document's source again. Each function makes a new document. */
#pragma once

#include "core/doc/artwork.h"
#include "core/doc/document.h"

/* The source as it is now, with this document's edits, markers and settings. */
PtDocument *pt_document_reload(const PtDocument *document, GPtrArray *warnings, GError **error);

/* The same with another role for one of the source's layers, values or kinds of object. */
PtDocument *pt_document_remap(const PtDocument *document, const char *name, const char *role,
                              GError **error);

/* The same level with `count` cells along the side of a tile. It keeps what another level would. */
PtDocument *pt_document_split_tiles(const PtDocument *document, guint count, GError **error);

/* Another level of the same source, with only this document's roles and its way of moving. */
PtDocument *pt_document_open_level(const PtDocument *document, const char *level, GError **error);

/* Replaces a saved document that has a source with its reload. A source that is gone is only a
 * warning; on an error, the document stays. */
gboolean pt_document_catch_up(PtDocument **document, GPtrArray *warnings, GError **error);

/* With its pictures not yet loaded. NULL if the source has no artwork, or cannot be read. */
PtArtwork *pt_source_read_artwork(const PtSource *source);

/* Whether a picture may go into an export. A document may come from anyone and name any file, so
 * only pictures in its own folder or project may, unless the user agrees. `path` is absolute, and
 * links are followed. TRUE for a missing file. */
gboolean pt_document_may_use(const PtDocument *document, const char *path);

/* Gives the document a grid that was made from `fresh`. If the source has shrunk, as on switching
 * branches, markers and agents beyond its edges are kept in the source's `outside`. */
void pt_document_set_aside(PtDocument *document, const PtWorld *world, PtSource *fresh);

/* Takes back what fits again. The document's source must not be shared yet. */
void pt_document_take_back(PtDocument *document);

/* Cells, markers and agents. */
guint pt_source_count_outside(const PtSource *source);
