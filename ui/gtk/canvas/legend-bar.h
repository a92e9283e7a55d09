/* What the colours on the canvas mean, and the controls of the view. */
#pragma once

#include "ui/gtk/common/panel.h"

#define PT_TYPE_LEGEND_BAR (pt_legend_bar_get_type())
G_DECLARE_FINAL_TYPE(PtLegendBar, pt_legend_bar, PT, LEGEND_BAR, PtPanel)
