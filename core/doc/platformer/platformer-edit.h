/* Documents whose world is a platformer. */
#pragma once

#include "core/agents/chase.h"
#include "core/base/cancel.h"
#include "core/doc/command.h"
#include "core/doc/document.h"
#include "core/world/platformer/design.h"
#include "core/world/platformer/platformer.h"

/* Puts in a level that was baked from a changed design. Markers and agents go to their nearest
 * nodes. */
PtCommand *pt_command_set_platformer(const PtDocument *document, const PtWorld *platformer);

/* A level of that size with a floor, a start and a goal. */
PtDocument *pt_document_new_platformer(int width, int height);

/* From its start, or a suggested one. NULL if there is nowhere to stand. */
PtChase *pt_document_begin_chase(const PtDocument *document);

/* A document's grid as a platformer, and back; see level/side-view.h. Each makes a new document,
 * which keeps the source.
 *
 * `like` gives the character and the other numbers, or is NULL. */
PtDocument *pt_document_to_platformer(const PtDocument *document, const PtDesign *like,
                                      PtCancel *cancel, GError **error);

/* The rest are for a platformer that has a source. What is not made of whole cells is left out. */
PtDocument *pt_document_to_top_down(const PtDocument *document, GError **error);

/* Made of `fresh`, with the same edits. Fills in the outside cells of `fresh`. */
PtDocument *pt_document_rebuild_platformer(const PtDocument *document, PtSource *fresh,
                                           GError **error);

/* With the platforms of its source alone. */
PtDocument *pt_document_revert_platformer(const PtDocument *document, PtCancel *cancel,
                                          GError **error);

/* As pt_source_list_edits(), for a grid or a platformer. */
char *pt_document_list_edits(const PtDocument *document);
