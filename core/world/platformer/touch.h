/* How a position that a designer gives relates to the places where the character can be. The
 * character touches a position while its body's box holds it. */
#pragma once

#include "core/world/platformer/platformer.h"

/* A node on a surface from which the character touches the position without jumping; or
 * PT_NO_PLACE. */
PtPlace pt_platformer_find_footing(const PtPlatformer *self, PtPoint position);

/* For a position that has no footing. */
PtSpot pt_platformer_survey_spot(const PtPlatformer *self, PtPoint position);

/* Appends a PtPlace for each surface from which one jump, fall or drop touches the position, the
 * nearest first. */
void pt_platformer_list_takeoffs(const PtPlatformer *self, PtPoint position, GArray *nodes);

/* A node in mid-air, at the lowest point from which the head touches the position. */
PtPlatformNode pt_platformer_aim_at(const PtPlatformer *self, PtPoint position);
