/* Everything that the search does to the chosen place. */
#pragma once

#include "ui/gtk/common/panel.h"

#define PT_TYPE_PLACE_PANEL (pt_place_panel_get_type())
G_DECLARE_FINAL_TYPE(PtPlacePanel, pt_place_panel, PT, PLACE_PANEL, PtPanel)
