/* Smaller copies of a grid and of its search, for views with more cells than pixels. Level n has
 * one block for 2^n × 2^n cells. Sampling the full grid instead would lose thin walls. */
#pragma once

#include "core/world/grid/grid.h"
#include "ui/scene/figures.h"

typedef struct {
    int width, height;
    const guint32 *ground; /* the colour without walls, and in the top byte how much is wall */
    const PtSpan *spans;   /* from a block's first event to its last; NULL without a run */
} PtReduction;

typedef struct PtReduced PtReduced;

PtReduced *pt_reduced_new(void);
void pt_reduced_free(PtReduced *reduced);

/* Holds the grid and the run, which may be NULL, and forgets what was made from others. */
void pt_reduced_follow(PtReduced *reduced, const PtGrid *grid, const PtRun *run,
                       const PtPalette *palette);

/* By legend index. */
const PtLook *pt_reduced_get_looks(const PtReduced *reduced);

/* `level` is at least 1. Built on first use, and valid until the next pt_reduced_follow(). */
PtReduction pt_reduced_get_level(PtReduced *reduced, int level);

#define PT_REDUCED_LEVELS 14
