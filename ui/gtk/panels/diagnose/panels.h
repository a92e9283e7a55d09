#pragma once

#include "ui/gtk/common/panel.h"

/* The agent's size and the expectations that the document holds. */
#define PT_TYPE_CHECKS_PANEL (pt_checks_panel_get_type())
G_DECLARE_FINAL_TYPE(PtChecksPanel, pt_checks_panel, PT, CHECKS_PANEL, PtPanel)

/* The findings of the Diagnose view, with their fixes, and the choice of overlay. */
#define PT_TYPE_FINDINGS_PANEL (pt_findings_panel_get_type())
G_DECLARE_FINAL_TYPE(PtFindingsPanel, pt_findings_panel, PT, FINDINGS_PANEL, PtPanel)

/* The levels of an imported map, and the role of each of its layers, values and kinds of object. */
#define PT_TYPE_SOURCE_PANEL (pt_source_panel_get_type())
G_DECLARE_FINAL_TYPE(PtSourcePanel, pt_source_panel, PT, SOURCE_PANEL, PtPanel)
