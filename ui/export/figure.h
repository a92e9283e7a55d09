/* An exercise's world as a drawing for paper. */
#pragma once

#include <cairo.h>

#include "core/teach/exercise.h"

/* In the middle of the width, from the top of `room`, which is in points. Returns the height taken.
 */
double pt_draw_exercise_figure(cairo_t *cr, const PtExercise *exercise, gboolean with_key,
                               PtRect room);
