/* Whether the estimate is admissible and consistent, and each inequality that fails. */
#pragma once

#include "ui/gtk/common/panel.h"

#define PT_TYPE_AUDIT_PANEL (pt_audit_panel_get_type())
G_DECLARE_FINAL_TYPE(PtAuditPanel, pt_audit_panel, PT, AUDIT_PANEL, PtPanel)
