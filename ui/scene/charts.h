/* Pictures of a search, other than the map. */
#pragma once

#include "core/search/comparison.h"
#include "ui/scene/palette.h"

/* The size of each search's frontier by step, as lines on one pair of axes. */
typedef struct PtFrontierChart PtFrontierChart;

/* Samples at most PT_MOST_PANES runs, and keeps nothing of them. */
PtFrontierChart *pt_frontier_chart_new(const PtComparison *comparison);
void pt_frontier_chart_free(PtFrontierChart *chart);

/* `size` is in logical pixels. A rule marks `step`. */
void pt_frontier_chart_draw(PtFrontierChart *chart, cairo_t *cr, PtPoint size, int pixel_scale,
                            const PtPalette *palette, guint32 step);

/* A search tree as boxes and lines, growing downwards. Lengths are logical pixels. */
typedef struct PtTreeDiagram PtTreeDiagram;

/* Holds the run. */
PtTreeDiagram *pt_tree_diagram_new(const PtRun *run, guint32 iteration_start);
void pt_tree_diagram_free(PtTreeDiagram *diagram);

/* Whether it is the one that this moment needs. */
gboolean pt_tree_diagram_fits(const PtTreeDiagram *diagram, const PtMoment *moment);

/* Whether the search has by then gone past the nodes that a tree has room for. */
gboolean pt_tree_diagram_is_outgrown(const PtTreeDiagram *diagram, const PtMoment *moment);

/* Call before showing a moment. A small tree holds still; a larger one is kept close as it grows.
 */
void pt_tree_diagram_arrange(PtTreeDiagram *diagram, const PtMoment *moment);

PtPoint pt_tree_diagram_get_size(const PtTreeDiagram *diagram);

/* The middle of the node that was taken last, or of the root. */
PtPoint pt_tree_diagram_find_current(const PtTreeDiagram *diagram, const PtMoment *moment);

/* The place of the node that shows at `point`, or PT_NO_PLACE. */
PtPlace pt_tree_diagram_pick(const PtTreeDiagram *diagram, const PtMoment *moment, PtPoint point);

/* Draws what is within the clip. The nodes of `marked`, which may be PT_NO_PLACE, stand out. */
void pt_tree_diagram_draw(const PtTreeDiagram *diagram, cairo_t *cr, const PtMoment *moment,
                          const PtPalette *palette, PtPlace marked);
