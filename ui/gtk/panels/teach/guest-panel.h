/* A student's trace, and the first step at which it goes wrong. */
#pragma once

#include "ui/gtk/common/panel.h"

#define PT_TYPE_GUEST_PANEL (pt_guest_panel_get_type())
G_DECLARE_FINAL_TYPE(PtGuestPanel, pt_guest_panel, PT, GUEST_PANEL, PtPanel)
