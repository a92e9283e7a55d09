/* The followed agent: how it feels, what it does and why, and each time that it planned. */
#pragma once

#include "ui/gtk/common/panel.h"

#define PT_TYPE_AGENT_PANEL (pt_agent_panel_get_type())
G_DECLARE_FINAL_TYPE(PtAgentPanel, pt_agent_panel, PT, AGENT_PANEL, PtPanel)
