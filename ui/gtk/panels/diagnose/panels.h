#pragma once

#include "ui/gtk/common/panel.h"

/* The agent's size and the expectations that the document holds. */
G_DECLARE_FINAL_TYPE(PtChecksPanel, pt_checks_panel, PT, CHECKS_PANEL, PtPanel)

/* The findings of the Diagnose view, with their fixes, and the choice of overlay. */
G_DECLARE_FINAL_TYPE(PtFindingsPanel, pt_findings_panel, PT, FINDINGS_PANEL, PtPanel)

/* The levels of an imported map, and the role of each of its layers, values and kinds of object. */
G_DECLARE_FINAL_TYPE(PtSourcePanel, pt_source_panel, PT, SOURCE_PANEL, PtPanel)
