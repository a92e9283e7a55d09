/* The size of each search's frontier by step, as lines on one pair of axes. */
#pragma once

#include "core/search/comparison.h"
#include "ui/scene/palette.h"

typedef struct PtFrontierChart PtFrontierChart;

/* Samples at most PT_MOST_PANES runs, and keeps nothing of them. */
PtFrontierChart *pt_frontier_chart_new(const PtComparison *comparison);
void pt_frontier_chart_free(PtFrontierChart *chart);

/* `size` is in logical pixels. A rule marks `step`. */
void pt_frontier_chart_draw(PtFrontierChart *chart, cairo_t *cr, PtPoint size, int pixel_scale,
                            const PtPalette *palette, guint32 step);
