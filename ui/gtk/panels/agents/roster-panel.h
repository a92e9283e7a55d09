/* What every agent is doing now. */
#pragma once

#include "ui/gtk/common/panel.h"

#define PT_TYPE_ROSTER_PANEL (pt_roster_panel_get_type())
G_DECLARE_FINAL_TYPE(PtRosterPanel, pt_roster_panel, PT, ROSTER_PANEL, PtPanel)
