/* The sliders of a platformer's character and level. */
#pragma once

#include "ui/gtk/common/panel.h"

#define PT_TYPE_LEVEL_PANEL (pt_level_panel_get_type())
G_DECLARE_FINAL_TYPE(PtLevelPanel, pt_level_panel, PT, LEVEL_PANEL, PtPanel)
