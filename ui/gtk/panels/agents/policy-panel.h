/* How the agents move, and how that ends. */
#pragma once

#include "ui/gtk/common/panel.h"

#define PT_TYPE_POLICY_PANEL (pt_policy_panel_get_type())
G_DECLARE_FINAL_TYPE(PtPolicyPanel, pt_policy_panel, PT, POLICY_PANEL, PtPanel)
