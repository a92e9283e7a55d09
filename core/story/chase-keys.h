/* The player's keys as cues, so that a chase can be played again. */
#pragma once

#include "core/agents/chase.h"
#include "core/doc/storyboard.h"

/* Reads text such as "right jump". */
gboolean pt_controls_parse(const char *text, PtControls *controls, GError **error);

/* Plays a new chase to its end, by the cues from `first` up to the next edit or finish. The end is
 * at the last of them; with no finish it is a little later. */
void pt_chase_replay(PtChase *chase, const PtStoryboard *storyboard, guint first);

/* Replaces the storyboard's keys, and its finish, with what was played up to `length`. */
void pt_storyboard_take_keys(PtStoryboard *storyboard, const PtChase *chase, guint32 length);
