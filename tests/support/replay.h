/* A game's side of a platformer, written apart from the baker: a box among rectangles and
 * triangles, moved frame by frame by the inputs of an exported link. */
#pragma once

#include <jansson.h>

#include "core/world/platformer/design.h"

/* Whether a body with its feet there is sunk into a solid, or stands on something. */
gboolean replay_is_buried(const PtDesign *design, PtPoint feet);
gboolean replay_is_supported(const PtDesign *design, PtPoint feet);

/* Asserts that the link touches no solid, keeps to the character's limits and ends on its target.
 * `nodes` and `link` are as `bake` writes them. */
void replay_link(const PtDesign *design, json_t *nodes, json_t *link);

/* Overlapping platforms of every kind, and a character to suit or not. */
PtDesign *make_random_design(guint32 seed);
