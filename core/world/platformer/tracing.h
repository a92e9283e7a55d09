/* The first half of finding surfaces: where they run. For surfaces.c alone. */
#pragma once

#include "core/world/platformer/surfaces.h"

typedef struct {
    double from, to;
} PtInterval;

typedef struct {
    PtSurface surface; /* without nodes */
    gboolean open[2];  /* whether each end is a ledge, and not a wall */
    GArray *firm;      /* PtInterval along it: where the middle of the feet is on something */
} PtStretch;

/* An array of PtStretch, floors before ladders, which frees them with itself. It is incomplete if
 * the meter has stopped. */
GArray *pt_trace_stretches(const PtDesign *design, const PtObstacles *obstacles, PtMeter *meter);
