/* What storyboards need of a kind of world. A kind without a table can still be blocked, opened and
 * pointed at. */
#pragma once

#include "core/doc/document.h"
#include "core/doc/storyboard.h"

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
