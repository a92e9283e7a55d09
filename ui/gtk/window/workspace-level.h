/* The part of the workspace that platformers add. */
#pragma once

#include "ui/gtk/window/workspace.h"

/* The design as last edited, which may not be baked yet; NULL for another kind of world. */
const PtDesign *pt_workspace_get_design(PtWorkspace *self);

/* Bakes a copy of `design` into the document: as the whole of the stroke so far, or else as one
 * step of undo. A large level is baked on a worker, once the stroke has ended. */
void pt_workspace_redesign(PtWorkspace *self, const PtDesign *design);

/* `selected` is as in PtLevelView. */
void pt_workspace_select_platform(PtWorkspace *self, guint selected);

/* With the chase at the playback's time. */
PtLevelView pt_workspace_look_at_level(PtWorkspace *self);

/* A key of the player's goes down or up. The first one sets the chase going. */
void pt_workspace_press(PtWorkspace *self, PtControls keys, gboolean down);

/* While this is set, playing runs backward. */
void pt_workspace_rewind_chase(PtWorkspace *self, gboolean rewinds);

/* Plays what was recorded, until that ends or a key takes over. */
void pt_workspace_advance_chase(PtWorkspace *self, double seconds);
