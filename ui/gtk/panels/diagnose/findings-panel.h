/* The findings of the Diagnose view, with their fixes, and the choice of overlay. */
#pragma once

#include "ui/gtk/common/panel.h"

#define PT_TYPE_FINDINGS_PANEL (pt_findings_panel_get_type())
G_DECLARE_FINAL_TYPE(PtFindingsPanel, pt_findings_panel, PT, FINDINGS_PANEL, PtPanel)
