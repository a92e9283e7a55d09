/* The frontier in the order in which it will be taken. */
#pragma once

#include "ui/gtk/common/panel.h"

#define PT_TYPE_FRONTIER_PANEL (pt_frontier_panel_get_type())
G_DECLARE_FINAL_TYPE(PtFrontierPanel, pt_frontier_panel, PT, FRONTIER_PANEL, PtPanel)
