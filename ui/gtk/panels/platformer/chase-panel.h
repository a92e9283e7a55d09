/* The player's keys, and what each enemy is doing. */
#pragma once

#include "ui/gtk/common/panel.h"

#define PT_TYPE_CHASE_PANEL (pt_chase_panel_get_type())
G_DECLARE_FINAL_TYPE(PtChasePanel, pt_chase_panel, PT, CHASE_PANEL, PtPanel)
