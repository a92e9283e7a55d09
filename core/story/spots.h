/* Where in a world the places of a cue are. */
#pragma once

#include "core/doc/storyboard.h"

/* PtPlace. NULL, with the reason, if one is not there or there are too few. */
GArray *pt_cue_find_places(const PtCue *cue, const PtWorld *world, GError **error);

/* The same as PtPoint, in world units. On a platformer they are where they were given, and need not
 * be nodes. */
GArray *pt_cue_find_spots(const PtCue *cue, const PtWorld *world, GError **error);

/* What a camera must show to hold `spots` with some room; for none, the whole world. */
PtRect pt_spots_get_frame(const GArray *spots, const PtWorld *world);

/* Makes the cue's places the outermost ones within `area`. FALSE if there are none. */
gboolean pt_cue_frame_area(PtCue *cue, const PtWorld *world, PtRect area);

/* Makes them all the cells or nodes within it; on a platformer, its corners. */
gboolean pt_cue_fill_area(PtCue *cue, const PtWorld *world, PtRect area);

/* The place at `point`, or near it, as a cue spells it; or NULL. */
const char *pt_spot_spell(const PtWorld *world, PtPoint point);
