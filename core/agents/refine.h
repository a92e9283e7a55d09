#pragma once

#include "core/agents/puzzle.h"

/* Lowers the sum of costs of a solution, in place, until it stops improving or has had its tries.
 * FALSE if the time `until`, or a cancellation, came first. */
gboolean pt_refine(const PtPuzzle *puzzle, GPtrArray *courses, gint64 until, guint most_tries);
