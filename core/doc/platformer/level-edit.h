/* Documents whose world is a platformer. */
#pragma once

#include "core/agents/chase.h"
#include "core/doc/command.h"
#include "core/world/platformer/level.h"

/* Puts in a level that was baked from a changed design. Markers and agents go to their nearest
 * nodes. */
PtCommand *pt_command_set_level(const PtDocument *document, const PtWorld *level);

/* A level of that size with a floor, a start and a goal. */
PtDocument *pt_document_new_level(int width, int height);

/* From its start, or a suggested one. NULL if there is nowhere to stand. */
PtChase *pt_document_begin_chase(const PtDocument *document);
