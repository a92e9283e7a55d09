/* Documents whose world is a platformer. */
#pragma once

#include "core/agents/chase.h"
#include "core/doc/command.h"

/* Puts in a level that was baked from a changed design. Markers and agents go to their nearest
 * nodes. */
PtCommand *pt_command_set_platformer(const PtDocument *document, const PtWorld *platformer);

/* A level of that size with a floor, a start and a goal. */
PtDocument *pt_document_new_platformer(int width, int height);

/* From its start, or a suggested one. NULL if there is nowhere to stand. */
PtChase *pt_document_begin_chase(const PtDocument *document);

/* The document with its grid read as a side view, keeping the source. `like` gives the character
 * and the other settings, or is NULL. */
PtDocument *pt_document_to_platformer(const PtDocument *document, const PtDesign *like,
                                      PtCancel *cancel, GError **error);

/* The reverse. This and the rest need a platformer with a source. Platforms that are not made of
 * whole cells are left out. */
PtDocument *pt_document_to_top_down(const PtDocument *document, GError **error);

/* Made of `fresh`, with the same edits. Fills in the outside cells of `fresh`. */
PtDocument *pt_document_rebuild_platformer(const PtDocument *document, PtSource *fresh,
                                           GError **error);

/* With the platforms of its source alone. */
PtDocument *pt_document_revert_platformer(const PtDocument *document, PtCancel *cancel,
                                          GError **error);

/* In the engine's units; 1 × 1 for a document that has no engine. */
static inline PtPoint pt_document_get_cell_size(const PtDocument *document)
{
    return document->source && document->source->game.cell.x > 0 ? document->source->game.cell
                                                                 : (PtPoint){1, 1};
}

/* Gives a platformer the numbers that `character` has. A level keeps them for when it becomes one.
 * `*document` may be replaced. */
gboolean pt_document_set_character(PtDocument **document, const PtEngineCharacter *character,
                                   GError **error);

/* As pt_source_list_edits(), for a grid or a platformer. */
char *pt_document_list_edits(const PtDocument *document);

/* Whether it is a level that has just been imported as a grid, and seems to be seen from the side.
 */
static inline gboolean pt_document_looks_like_side_view(const PtDocument *document)
{
    return document->imported_from && document->source && document->source->side.is_guessed &&
           !document->source->side.is_on;
}
