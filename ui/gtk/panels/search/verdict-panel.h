/* A comparison in words and as a chart. */
#pragma once

#include "ui/gtk/common/panel.h"

#define PT_TYPE_VERDICT_PANEL (pt_verdict_panel_get_type())
G_DECLARE_FINAL_TYPE(PtVerdictPanel, pt_verdict_panel, PT, VERDICT_PANEL, PtPanel)
