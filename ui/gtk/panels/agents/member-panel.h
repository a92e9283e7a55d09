/* The settings of the selected agent or spawner. */
#pragma once

#include "ui/gtk/common/panel.h"

#define PT_TYPE_MEMBER_PANEL (pt_member_panel_get_type())
G_DECLARE_FINAL_TYPE(PtMemberPanel, pt_member_panel, PT, MEMBER_PANEL, PtPanel)
