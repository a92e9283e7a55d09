/* The selected platform's kind, place and size. */
#pragma once

#include "ui/gtk/common/panel.h"

#define PT_TYPE_PLATFORM_PANEL (pt_platform_panel_get_type())
G_DECLARE_FINAL_TYPE(PtPlatformPanel, pt_platform_panel, PT, PLATFORM_PANEL, PtPanel)
