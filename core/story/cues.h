/* What storyboards need of a kind of world. A kind without a table can still be blocked, opened and
 * pointed at. */
#pragma once

#include "core/view/view.h"

typedef struct {
    const PtWorldClass *kind;
    /* Adds the cues that turn one world into the other. FALSE if some change has no cue. */
    gboolean (*add_differences)(GArray *cues, const PtWorld *before, const PtWorld *after);
    guint own_edits; /* 1 << kind, for each kind of cue that `apply` carries out */
    gboolean (*apply)(const PtCue *cue, PtDocument *document, PtCancel *cancel, GError **error);
    /* Shortcuts that may be NULL: pt_spot_spell(), and the places in an area. The second may thin
     * them to about `most` a side, but keeps the outermost. */
    const char *(*spell_point)(const PtWorld *world, PtPoint point);
    GArray *(*list_within)(const PtWorld *world, PtRect area, int most);
} PtWorldCues;

extern const PtWorldCues pt_grid_cues, pt_graph_cues, pt_platformer_cues;

/* Never NULL. */
const PtWorldCues *pt_world_get_cues(const PtWorld *world);

void pt_cues_add(GArray *cues, PtCue cue, const char *const *places, guint count);
void pt_cues_add_at(GArray *cues, PtCueKind kind, guint32 at, const PtWorld *world, PtPlace place);

/* Where in a world the places of a cue are.
 *
 * PtPlace. NULL, with the reason, if one is not there or there are too few. */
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

/* Carrying out the cues that change a document, and finding the cues that would make a change.
 *
 * FALSE, with the reason and nothing changed, if it no longer fits. Among agents, a `tick` above 0
 * makes it a change on their timeline, which pt_cue_is_live() must allow. */
gboolean pt_cue_apply(const PtCue *cue, PtDocument *document, PtView view, guint32 tick,
                      PtCancel *cancel, GError **error);

gboolean pt_cue_suits_view(PtCueKind kind, PtView view);

/* Whether the cue changes the map while agents move, instead of restarting them. */
gboolean pt_cue_is_live(const PtCue *cue, const PtWorld *world, PtView view, guint32 tick);

/* differences.c. Appends the PtCue that turn `before` into `after`: the live ones at their tick,
 * the others at 0. FALSE if something else has changed too, for which there is no cue. */
gboolean pt_cues_add_differences(GArray *cues, const PtDocument *before, const PtDocument *after,
                                 PtView view);
