/* What the step did and why, or the result; its neighbours; and the pseudocode. */
#pragma once

#include "ui/gtk/common/panel.h"

#define PT_TYPE_STEP_PANEL (pt_step_panel_get_type())
G_DECLARE_FINAL_TYPE(PtStepPanel, pt_step_panel, PT, STEP_PANEL, PtPanel)

/* Leaves out the neighbours and the pseudocode. Call it before binding. */
void pt_step_panel_make_brief(PtStepPanel *self);
