/* The agent's size and the expectations that the document holds. */
#pragma once

#include "ui/gtk/common/panel.h"

#define PT_TYPE_CHECKS_PANEL (pt_checks_panel_get_type())
G_DECLARE_FINAL_TYPE(PtChecksPanel, pt_checks_panel, PT, CHECKS_PANEL, PtPanel)
