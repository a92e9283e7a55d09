/* The link between the two nodes that were picked, or why there is none. */
#pragma once

#include "ui/gtk/common/panel.h"

#define PT_TYPE_REACH_PANEL (pt_reach_panel_get_type())
G_DECLARE_FINAL_TYPE(PtReachPanel, pt_reach_panel, PT, REACH_PANEL, PtPanel)
