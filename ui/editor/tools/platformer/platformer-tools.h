/* Editing and playing a platformer. */
#pragma once

#include "ui/editor/actions.h"

typedef struct {
    PtDesign *draft;         /* an edit that takes too long to bake at once; or NULL */
    guint n_drafts;          /* counts them, to tell whether a bake is of the latest */
    gboolean draft_waits;    /* for the stroke to end */
    PtDesign *marked_draft;  /* as the stroke found it; or NULL */
    PtControls held, tapped; /* a key that is down for less than a frame counts too */
    gboolean rewinds;
    gboolean has_come_close; /* the camera, since the Play view was entered */
    gboolean has_own_rate;   /* the user has set the steps a second of the engine's physics, to: */
    double rate;
} PtPlatformerState;

/* baking.c */

/* The design as last edited, which may not be baked yet. NULL for another kind of world. */
const PtDesign *pt_editor_get_design(const PtEditor *self);

/* Bakes a copy of `design` into the document: as the whole of the stroke so far, or else as one
 * step of undo. A large level is baked by a job, once the stroke has ended. */
void pt_editor_redesign(PtEditor *self, const PtDesign *design);

/* For edits.c. None of these notifies. Setting copies the design, which may be NULL. */
void pt_editor_drop_draft(PtEditor *self);
void pt_editor_set_draft(PtEditor *self, const PtDesign *design);
void pt_editor_mark_draft(PtEditor *self);
PtDesign *pt_editor_take_unbaked_draft(PtEditor *self);
void pt_editor_bake_later(PtEditor *self, const PtDesign *design);

/* actions.c. The setters tell the user of a value that is refused. */
void pt_editor_set_design_number(PtEditor *self, PtDesignNumber which, double value);

/* The same in the engine's units; see pt_character_settings. */
PtEngineCharacter pt_editor_get_character(const PtEditor *self);
void pt_editor_set_character_number(PtEditor *self, const PtSetting *setting, double value);

/* NULL if no platform is selected. */
const PtPlatform *pt_editor_get_platform(const PtEditor *self);
void pt_editor_set_platform(PtEditor *self, const PtPlatform *platform);

/* `selected` is as in PtPlatformerView. */
void pt_editor_select_platform(PtEditor *self, guint selected);
void pt_editor_remove_platform(PtEditor *self);
void pt_editor_nudge_platform(PtEditor *self, PtCell step);
extern const PtEditorAction pt_platformer_actions[];

/* chase.c */

/* What is drawn on the level, with the chase at the playback's time. */
PtPlatformerView pt_editor_look_at_platformer(const PtEditor *self);

/* The player's keys go down or up. The first one sets the chase going. */
void pt_editor_press_keys(PtEditor *self, PtControls keys, gboolean down);

/* While this is set, playing runs backward. */
void pt_editor_rewind_chase(PtEditor *self, gboolean rewinds);

/* Plays what was recorded, until that ends or a key takes over. */
void pt_editor_advance_chase(PtEditor *self, double seconds);

/* stroke.c and shape.c. Points are in the level's coordinates. */

typedef enum {
    PT_HOLDS_NOTHING,
    PT_HOLDS_MARKER,
    PT_HOLDS_ENEMY,
    PT_HOLDS_PLATFORM,
    PT_HOLDS_EDGES,
    PT_HOLDS_NEW_PLATFORM,
    PT_HOLDS_QUESTION, /* an end of the link that Why Not asks about */
} PtHold;

typedef struct {
    PtEditor *editor;
    PtHold hold;
    int index;          /* of the marker, enemy or platform */
    int side_x, side_y; /* of the edges: -1, 0 or 1, with y upward */
    PtPoint anchor;
    PtRect area;    /* of the platform, before the stroke */
    guint64 riders; /* a bit for each enemy on it */
    gboolean dragged;
} PtPlatformerStroke;

/* The step of snapping: half a unit, unless the level's unit is much smaller, such as a pixel. */
double pt_design_get_grain(const PtDesign *design);

/* The platform that a drag to `point` makes, snapped unless `freely`. */
PtPlatform pt_platformer_shape_new(const PtPlatformerStroke *stroke, PtPoint point,
                                   gboolean freely);
PtRect pt_platformer_shape_moved(const PtPlatformerStroke *stroke, PtPoint point, gboolean freely);
PtRect pt_platformer_shape_resized(const PtPlatformerStroke *stroke, PtPoint point,
                                   gboolean freely);
