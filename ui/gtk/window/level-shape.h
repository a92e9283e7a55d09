/* The platform that a drag makes, snapped unless `freely`. `point` is in the level's coordinates.
 */
#pragma once

#include "ui/gtk/window/level-stroke.h"

/* The step of snapping: half a unit, unless the level is measured in something much smaller, such
 * as pixels. */
double pt_design_get_grain(const PtDesign *design);

PtPlatform pt_level_shape_new(const PtLevelStroke *stroke, PtPoint point, gboolean freely);
PtRect pt_level_shape_moved(const PtLevelStroke *stroke, PtPoint point, gboolean freely);
PtRect pt_level_shape_resized(const PtLevelStroke *stroke, PtPoint point, gboolean freely);
