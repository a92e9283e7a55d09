/* A diagnosis on the map: the survey and the places that findings name, then the fixes. */
#pragma once

#include "core/doc/checks.h"
#include "ui/scene/painter.h"

PtColour pt_findings_get_rule_colour(const PtPalette *palette, PtRule rule);
PtColour pt_findings_get_level_colour(const PtPalette *palette, PtSurveyKind kind, guint level);

/* FALSE if the place is left as it is. */
gboolean pt_findings_get_tint(const PtFrame *frame, PtPlace place, PtColour *tint);

/* Straight into the pixels, over the cells. */
void pt_draw_tinted_cells(const PtPainter *painter, const PtGrid *grid);
void pt_draw_findings(const PtPainter *painter);

/* How much of its tint a cell takes, out of 256. */
guint pt_findings_get_tint_share(const PtFrame *frame);
