/* Carrying out the cues that change a document, and finding the cues that would make a change. */
#pragma once

#include "core/doc/storyboard.h"
#include "core/view/view.h"

/* FALSE, with the reason and nothing changed, if it no longer fits. Among agents, a `tick` above 0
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
