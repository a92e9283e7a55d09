/* The active pane's algorithm and settings, and whether they guarantee the cheapest path. */
#pragma once

#include "ui/gtk/common/panel.h"

#define PT_TYPE_SETTINGS_PANEL (pt_settings_panel_get_type())
G_DECLARE_FINAL_TYPE(PtSettingsPanel, pt_settings_panel, PT, SETTINGS_PANEL, PtPanel)
