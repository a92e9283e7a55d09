/* A platformer's character as its game's code has it: in pixels, or in Unity's units. */
#pragma once

#include "core/world/platformer/design.h"

/* Each is NAN unless it is given. */
typedef struct {
    double width, height;
    double run_speed, jump_velocity, gravity;
    double rate;          /* of the physics, in steps a second; 0 for exact arcs */
    double gravity_first; /* 1 if a step adds gravity before it moves, and 0 if after */
    double air_jumps, climb_speed, max_drop;
} PtEngineCharacter;

extern const PtSetting pt_character_settings[];

/* With nothing given. */
PtEngineCharacter pt_character_new(void);
gboolean pt_character_is_given(const PtEngineCharacter *self);
gboolean pt_character_equal(const PtEngineCharacter *a, const PtEngineCharacter *b);

/* Takes what `other` gives. */
void pt_character_update(PtEngineCharacter *self, const PtEngineCharacter *other);

/* Sets the numbers of the design that the character gives. `cell` is the size of one of the
 * design's units in the engine's. */
gboolean pt_design_take_character(PtDesign *design, const PtEngineCharacter *character,
                                  PtPoint cell, GError **error);

/* The reverse, for an engine that steps as `stepping` says. */
PtEngineCharacter pt_design_get_character(const PtDesign *design, const PtEngineCharacter *stepping,
                                          PtPoint cell);
